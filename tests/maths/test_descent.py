from dataclasses import replace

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


@every_key
@every_order
def test_gradients_broadcast(key, swap):
    p, q = np.random.default_rng(2).dirichlet(np.ones(3), (2, 3))
    alone = [[metrics.gradient(key, a, b, swap=swap) for b in q] for a in p]
    np.testing.assert_allclose(metrics.gradient(key, p[:, None], q, swap=swap), alone, atol=1e-15)
    np.testing.assert_allclose(metrics.gradient(key, p[0], q, swap=swap), alone[0], atol=1e-15)


@every_key
@every_order
@pytest.mark.parametrize("rate", [1, 100])
@pytest.mark.parametrize(
    ("p", "energies"),
    [((0.5, 0.3, 0.2), None), ((0.7, 0.2, 0.0999), None), ((4 / 7, 2 / 7, 1 / 7), (0, 1, 2))],
)
def test_a_learner_that_starts_at_the_answer_stays_there(key, swap, rate, p, energies):
    path = metrics.descend(key, p, p, rate=rate, steps=60, swap=swap, energies=energies)
    # Swapped cross-entropy is least at a corner, so p is not its answer.
    assert np.ptp(path, axis=0).any() == (swap and key == "cross-entropy")


def test_losses_stay_finite_where_the_path_underflows():
    p = (0.9, 0.05, 0.05)
    run = metrics.train("kl", p, (0.2, 0.3, 0.5), rate=1, steps=200, energies=(0, 50, 100))
    assert not run.path.all()
    assert np.exp(run.log_path) == pytest.approx(run.path)
    # With θ this large, ln q is −θ·energies, and the mean energy under p is 7.5.
    step = run.parameters.argmax()
    expected = 7.5 * run.parameters[step, 0] - metrics.entropy(p)
    assert metrics.DISTANCES["kl"].from_logits(p, run.log_path)[step] == pytest.approx(expected)


def test_a_record_is_used_as_given():
    double = replace(metrics.DISTANCES["kl"], slope=lambda p, q: -2 * p, swapped_slope=None)
    path = metrics.descend(double, ONE_HOT, START, rate=1, steps=5)
    assert path == pytest.approx(metrics.descend("kl", ONE_HOT, START, rate=2, steps=5))
    with pytest.raises(ValueError, match="no swapped_slope"):
        metrics.gradient(double, START, START, swap=True)
