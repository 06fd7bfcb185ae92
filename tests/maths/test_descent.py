import numpy as np
import pytest

import metrics

START, ONE_HOT = (0.001, 0.998, 0.001), (1, 0, 0)
every_order = pytest.mark.parametrize("swap", [False, True])
every_key = pytest.mark.parametrize("key", metrics.DISTANCES)


@pytest.mark.parametrize(
    ("key", "arrival", "gradient"), [("cross-entropy", 14, 1.4121), ("squared-error", 151, 0.0075)]
)
def test_cross_entropy_leaves_a_wrong_corner_first(key, arrival, gradient):
    path = metrics.descend(key, ONE_HOT, START, rate=1, steps=200)
    assert path.shape == (201, 3)
    assert tuple(path[0]) == START
    assert np.argmax(np.abs(path - ONE_HOT).max(axis=1) <= 0.05) == arrival
    assert np.linalg.norm(metrics.gradient(key, ONE_HOT, START)) == pytest.approx(
        gradient, abs=5e-5
    )


@every_key
@every_order
@pytest.mark.parametrize("outcomes", [3, 5])
def test_gradients_match_finite_differences(key, swap, outcomes):
    distance, nudges = metrics.DISTANCES[key], np.eye(outcomes) * 1e-6
    for p, q in np.random.default_rng(1).dirichlet(np.ones(outcomes), (10, 2)):
        up, down = (distance(p, metrics.softmax(np.log(q) + n), swap) for n in (nudges, -nudges))
        expected = pytest.approx((up - down) / 2e-6, abs=1e-7)
        assert metrics.gradient(key, p, q, swap=swap) == expected


def test_the_mean_of_one_hot_gradients_is_the_exact_one():
    p, q = np.array([0.5, 0.2, 0.3]), np.array([0.1, 0.6, 0.3])
    each = [metrics.gradient("cross-entropy", label, q) for label in np.eye(3)]
    assert p @ each == pytest.approx(q - p)


def test_a_data_set_leads_to_its_maximum_likelihood_estimate():
    draws = [0] * 7 + [1] * 2 + [2]
    data, q = metrics.empirical(draws, 3), (0.2, 0.3, 0.5)
    assert metrics.code_lengths(q)[draws].mean() == pytest.approx(1.436716, abs=5e-7)
    assert metrics.cross_entropy(data, q) == pytest.approx(1.436716, abs=5e-7)
    end = metrics.descend("cross-entropy", data, q, rate=1, steps=500)[-1]
    assert end == pytest.approx([0.7, 0.2, 0.1])
    assert metrics.cross_entropy(data, end) == pytest.approx(0.801819, abs=5e-7)


def test_the_energy_model_stops_where_mean_energies_match():
    p, energies = np.array([0.5, 0.2, 0.3]), (0, 1, 2)
    run = metrics.train("cross-entropy", p, (0.1, 0.2, 0.7), rate=1, steps=200, energies=energies)
    assert run.parameters[-1, 0] == pytest.approx(0.304618, abs=5e-7)
    assert run.path[-1] == pytest.approx([0.43837, 0.32326, 0.23837], abs=5e-6)
    assert metrics.kl_divergence(p, run.path[-1]) == pytest.approx(0.038730, abs=5e-7)
    assert -run.first_gradient[0] == pytest.approx((run.path[0] - p) @ energies)


def test_a_seed_replays_for_ever():
    # The Mersenne Twister's first numbers for seed 0 are .549, .715, .603, .545, .424 and .646.
    assert metrics.draw((0.5, 0.2, 0.3), 6, seed=0).tolist() == [1, 2, 1, 1, 0, 1]
    assert set(metrics.draw((0.5, 0, 0.5), 1000, seed=3)) == {0, 2}


def test_sampled_labels_are_the_targets():
    path = metrics.descend("cross-entropy", ONE_HOT, START, rate=1, steps=50, labels=[2] * 50)
    assert path[-1, 2] > 0.95


@every_key
@every_order
@pytest.mark.parametrize("energies", [None, (-100, 0, 100), (1, 1, 1), (0, 1e-310, 0)])
def test_wild_runs_from_the_boundary_stay_distributions(key, swap, energies):
    p = (0.5, 0.5, 1e-300)
    path = metrics.descend(key, p, (0, 0, 1), rate=100, steps=30, swap=swap, energies=energies)
    assert (path >= 0).all()
    assert path.sum(axis=1) == pytest.approx(1)


def test_an_infinite_loss_is_refused():
    with pytest.raises(OverflowError, match="infinite"):
        metrics.descend("kl", ONE_HOT, START, rate=1, steps=5, swap=True)
