"""What each sentence about agreement, slopes, temperature and smoothing means, as assertions."""

import math

import numpy as np
from scipy import special

from .facts import (
    CORNERS,
    CROSS_ENTROPY,
    Loss,
    claim,
    entropy,
    logs,
    outcomes,
    shows,
    where,
)

SAMPLE = np.random.default_rng(0).dirichlet(np.ones(3), 20_000)


def ratios(f, points, swap):
    return 1.5 * ((f.p - points) ** 2).sum(axis=-1) / Loss("kl", swap)(f.p, points)


def around_p(f):
    angles = np.linspace(0, 2 * np.pi, 2000)[:, None]
    steps = np.cos(angles) * (1, -1, 0) / 2**0.5 + np.sin(angles) * (1, 1, -2) / 6**0.5
    return 3 / (steps**2 / np.maximum(f.p, 1e-30)).sum(axis=-1)


def assert_share(f, text, swap):
    share = (np.abs(ratios(f, SAMPLE, swap) - 1) <= 0.1).mean()
    assert abs(float(text.removeprefix("under ").rstrip("%")) / 100 - share) < 0.016


@claim("Hatched: (3/2)‖p − q‖² is within 10% of <loss> on <any> of the triangle.")
def hatched(f, name, share):
    swap = name == "KL(q ‖ p)"
    ordered = [loss.swap for loss in f.losses if loss.key in ("kl", "cross-entropy")]
    assert swap in (ordered or [f.view.swap])
    assert_share(f, share, swap)


@claim(
    "Hatched: (3/2)‖p − q‖² is within 10% of <loss> on <any> of the triangle. In the other order, "
    "on <any>."
)
def _(f, name, share, other):
    hatched(f, name, share)
    assert_share(f, other, name != "KL(q ‖ p)")


@claim(
    "None of it touches p: the two only happen to cross further out, so a larger share is no "
    "better match."
)
def _(f):
    assert around_p(f).max() < 0.9


@claim("Close to this p, the ratio runs from <n> to <n> with the direction.")
def _(f, low, high):
    if f.p.min() > 1e-3:  # Nearer an edge, the highest is too narrow a peak to sample.
        assert shows(low, around_p(f).min(), 1e-3)
        assert shows(high, around_p(f).max(), 1e-3)


@claim("Two outcomes make one edge, where <outcomes> has probability 0.")
def _(f, name):
    (absent,) = outcomes(name)
    assert f.p[absent] == f.q[absent] == 0
    f.moved = int(absent == 0)


@claim("The logit of <outcomes> moves q along the dashed line.")
def _(f, name):
    (f.moved,) = outcomes(name)


@claim("q is at the end of it, where the logit of <outcomes> is infinite.")
def _(f, name):
    assert outcomes(name) == [f.moved]
    assert f.q[f.moved] in (0, 1)


@claim("Each loss is infinite all along it, so there is no slope.")
def _(f):
    assert all(math.isinf(loss(f.p, f.q)) for loss in f.losses)


@claim("Both losses are infinite all along the line through q, so there is no slope.")
def _(f):
    assert not (f.p.all() and f.q.all())


@claim("At q, whose logit is <n>, the gradient is <any>.")
def _(f, logit, gradients):
    assert shows(logit, math.log(f.q[f.moved] / np.delete(f.q, f.moved).sum()))
    for clause in gradients.split(" and "):
        text, name = clause.split(" for ")
        loss = f.named(name)
        # At q = p a norm has a kink, across which the two slopes cancel but for the step's size.
        assert shows(text, f.shown(loss, loss.slope(f.p, logs(f.q), CORNERS[f.moved])), 1e-6)


@claim("Though q is far off, <loss> hardly pulls.")
def _(f, name):
    assert abs(f.q - f.p).max() >= 0.5
    assert abs(f.named(name).slope(f.p, logs(f.q), CORNERS[f.moved])) < 0.05


def untempered(f):
    return logs(f.view.untempered or f.q)


@claim(
    "Temperature divides the logits, so it cannot move this q: a zero stays a zero, and equal "
    "probabilities stay equal.",
    "Every temperature gives this same q. Move q off its corner, or away from the middle.",
)
def _(f):
    assert np.allclose(special.softmax(untempered(f) * 50), f.q)


@claim(
    "Temperature T divides the logits, and slides q along the dashed curve: toward <any> as T "
    "falls, and <any> as it rises."
)
def _(f, cold, hot):
    for place, temperature in ((cold, 1e-20), (hot, 1e20)):
        middle = CORNERS[outcomes(place) or [0, 1, 2]].mean(axis=0)
        assert np.allclose(special.softmax(untempered(f) / temperature), middle)


@claim("A zero stays a zero.")
def _(f):
    assert where(f.q == 0) == where(np.isinf(untempered(f))) != []


@claim("At T = <n>, <loss> is <n>.")
def tempered(f, temperature, name, value):
    loss = f.named(name)
    assert shows(temperature, f.view.temperature)
    assert shows(value, f.shown(loss, loss.of_logits(f.p, untempered(f) / f.view.temperature)))


@claim("At T = <n>, <loss> is <n>; it is lowest near T = <n>.")
def _(f, temperature, name, value, best):
    tempered(f, temperature, name, value)
    temperatures = np.geomspace(0.01, 100, 2000)
    costs = f.named(name).of_logits(f.p, untempered(f) / temperatures[:, None])
    assert costs[np.abs(temperatures / float(best) - 1) < 0.06].min() <= costs.min() + 1e-9


def unsmoothed(f):
    return np.array(f.view.unsmoothed or f.p)


def gap(p):
    return np.ptp(logs(p))


@claim("Smoothing moves p toward the centre, and this p is there already.")
def _(f):
    assert np.allclose(unsmoothed(f), 1 / 3)


@claim("With no smoothing, predicting p exactly takes <any> between logits.")
def _(f, words):
    assert not f.view.smoothing
    assert shows("∞" if "infinite" in words else words.split()[-1], gap(f.p))


@claim(
    "Smoothing by ε = <n> moves p <any> the centre. <any> rises to <n> <unit>, and predicting p "
    "takes a gap of <n> between logits, where it was <any>."
)
def _(f, amount, how_far, subject, floor, unit, now, was):
    before, epsilon = unsmoothed(f), f.view.smoothing
    assert shows(amount, epsilon)
    assert np.allclose(f.p, (1 - epsilon) * before + epsilon / 3)
    assert (how_far == "to") == (epsilon == 1)
    assert shows(floor, entropy(f.p) * f.per_nat)
    assert entropy(f.p) > entropy(before)
    assert shows(now, gap(f.p))
    assert shows(was.replace("infinite", "∞"), gap(before))
    assert "floor" not in subject or CROSS_ENTROPY in f.losses
    if "rim" in subject:
        rims = {
            tuple(int(np.isinf(loss(p, (1 - CORNERS) / 2)).sum()) for p in (before, f.p))
            for loss in f.losses
        }
        assert (1 if "one edge" in subject else 2, 3) in rims
