import math

import pytest

import metrics


def test_temperature_flattens_and_a_zero_stays_a_zero():
    assert metrics.softmax([2, 1, 0], 2) == pytest.approx([0.506480, 0.307196, 0.186324], abs=5e-7)
    curve = metrics.softmax([2, 1, -math.inf], temperature=[1e-320, 1, 1e300])
    assert curve[[0, 2]].tolist() == [[1, 0, 0], [0.5, 0.5, 0]]


def test_smoothing_raises_the_floor_and_bounds_the_best_logits():
    p = metrics.smooth([1, 0, 0], 0.1)
    assert metrics.entropy(p) == pytest.approx(0.291140, abs=5e-7)
    assert math.log(p[0] / p[1]) == pytest.approx(3.332205, abs=5e-7)
    assert metrics.smooth([1, 0], [0, 1]).tolist() == [[1, 0], [0.5, 0.5]]
