from dataclasses import replace

import numpy as np
import pytest

import metrics

P, MESH = (0.6, 0.4, 0), np.array([(0.7, 0.3, 0), (0, 0.5, 0.5), (0.2, 0.3, 0.5)])


def test_a_function_of_two_arguments_takes_them_in_either_order():
    def first_gap(p, q):
        return p[..., 0] - q[..., 0]

    assert metrics.field(first_gap, P, MESH).values == pytest.approx([-0.1, 0.6, 0.4])
    assert metrics.field(first_gap, P, MESH, swap=True).values == pytest.approx([0.1, -0.6, -0.4])


def test_a_record_is_used_as_given():
    record = replace(metrics.DISTANCES["kl"], function=metrics.total_variation)
    assert metrics.field(record, P, MESH).values == pytest.approx([0.1, 0.6, 0.5])


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("function", [lambda q: -np.log(q[:, 0]), lambda q: q[:, 0] ** -5.0])
def test_infinity_gets_a_finite_stand_in_with_its_sign(function, sign):
    values, infinite = metrics.field(lambda q: sign * function(q), None, MESH)
    assert infinite.tolist() == [False, True, False]
    assert 600 < sign * values[1] < np.inf


def test_nan_is_reported():
    result = metrics.field(lambda p, q: -(p * np.log(q)).sum(axis=-1), P, MESH)
    assert result.undefined.tolist() == [True, False, False]
    assert result.infinite.tolist() == [False, True, False]


@pytest.mark.parametrize("function", [np.sum, np.sqrt, lambda q: q.sum(axis=0), lambda q: q[0]])
def test_a_result_of_the_wrong_shape_is_refused(function):
    with pytest.raises(ValueError, match="one number for each point"):
        metrics.field(function, None, MESH)


def test_fields_broadcast():
    result = metrics.field("kl", MESH[:, None], MESH)
    assert (result.infinite == np.isinf(metrics.kl_divergence(MESH[:, None], MESH))).all()
    assert metrics.field("kl", P, MESH[1]).infinite.shape == ()
