"""What each sentence about the fields means, as assertions."""

import math
import re

import numpy as np

import metrics
from components.scene import scales

from .facts import (
    CROSS_ENTROPY,
    GRID,
    INSIDE,
    SWAPPED,
    claim,
    entropy,
    outcomes,
    shows,
    where,
)


@claim(
    "<swapped>, p is the prediction and it rules out <outcomes>, so <loss> is infinite everywhere "
    "but <any>."
)
def _(f, zeros, name, place):
    loss = next(each for each in f.losses if each.swap) if name == "that" else f.named(name)
    assert outcomes(zeros) == where(f.p == 0)
    assert (np.isfinite(loss(f.p, GRID)) == (GRID[:, f.p == 0] == 0).all(axis=-1)).all()
    assert ("edge" in place) == (len(outcomes(zeros)) == 1)


@claim(
    "<swapped>, the field is flat: the uniform prediction p costs log 3 = <n> <unit> whatever the "
    "truth q is."
)
def _(f, cost, unit):
    values = SWAPPED(f.p, GRID) * f.per_nat
    assert SWAPPED in f.losses
    assert shows(cost, values.min())
    assert shows(cost, values.max())
    assert unit == f.view.unit


@claim("At q = p, cross-entropy is the entropy of p. That is 0 only because p is one-hot.")
def _(f):
    assert (f.p == f.q).all()
    assert f.p.max() == 1


@claim(
    "At q = p, cross-entropy is not 0 but the entropy of p, <n> <unit>: even a perfect prediction "
    "is unsure of the outcome."
)
def _(f, value, unit):
    assert (f.p == f.q).all()
    assert value != "0"
    assert shows(value, entropy(f.p) * f.per_nat)


@claim("The prediction q rules out <outcomes>, which the truth p allows.")
def _(f, names):
    assert outcomes(names) == where((f.q == 0) & (f.p > 0))


@claim("That makes <loss> infinite.")
def _(f, name):
    assert math.isinf(f.named(name)(f.p, f.q))


@claim("<loss> calls them <n> apart; <loss> calls it infinite.")
def _(f, finite, value, infinite):
    assert shows(value, f.shown(f.named(finite), f.named(finite)(f.p, f.q)))
    assert math.isinf(f.named(infinite)(f.p, f.q))


def assert_lowest(f, loss, place):
    values = loss(f.p, GRID)
    if "not at p" in place:
        lowest = GRID[values < values.min() + 1e-12]
        assert where(lowest.any(axis=0)) == outcomes(place)
        assert ("corner" in place) == (len(lowest) == 1)
        assert values.min() < loss(f.p, f.p)
    else:
        assert loss(f.p, f.p) <= values.min() + 1e-12


@claim(
    "Both orders at once. <loss> is infinite on the ∞ rim, where q rules out an outcome, and "
    "lowest at p. <loss> is finite for every q, and lowest <any>."
)
def _(f, first, second, place):
    assert (np.isinf(f.named(first)(f.p, GRID)) == (GRID == 0).any(axis=-1)).all()
    assert np.isfinite(f.named(second)(f.p, GRID)).all()
    assert_lowest(f, f.named(first), "at p")
    assert_lowest(f, f.named(second), place)


_LINEAR = "<swapped>, the ∞ rim is gone. Cross-entropy is linear in its first argument, so "


@claim(_LINEAR + "its minimum is <any>.")
def linear(f, place):
    assert SWAPPED in f.losses
    assert all(np.isfinite(loss(f.p, GRID)).all() for loss in f.losses)
    assert_lowest(f, SWAPPED, place)


@claim(_LINEAR + "the contours are straight and the minimum is <any>.")
def _(f, place):
    linear(f, place)
    scale = scales.for_field(metrics.DISTANCES[SWAPPED.key], f.view.p, True, f.view.unit)
    assert np.ptp(np.searchsorted(scale.levels, SWAPPED(f.p, INSIDE))) > 0


def power_near_target(f, loss):
    far, near = (loss(f.p, (1 - error) * f.p + error * (1 - f.p) / 2) for error in (1e-5, 1e-6))
    return round(math.log10(far / near), 1)


_ONE_HOT = "For a one-hot p the floor H(p) is 0. Near a wrong corner cross-entropy has no limit"


@claim(_ONE_HOT + "; near the right one it is linear in the error.")
def one_hot(f):
    assert f.p.max() == 1
    assert CROSS_ENTROPY in f.losses
    assert power_near_target(f, CROSS_ENTROPY) == 1


@claim(_ONE_HOT + ", while <loss> stops at <n>. Near the right one <any>.")
def _(f, name, most, near):
    one_hot(f)
    other = f.named(name)
    assert shows(most, f.shown(other, other(f.p, GRID).max()))
    ending = {0.5: f"{name} steeper", 1: "both are linear in the error", 2: f"{name} flat"}
    assert near.endswith(ending[power_near_target(f, other)])


@claim("An ideal code for q spends <n> bits per draw from p.")
def _(f, cost):
    assert shows(cost, CROSS_ENTROPY(f.p, f.q) / math.log(2))


@claim("An ideal code for uniform q spends log₂ 3 = <n> bits per draw from p, whatever p is.")
def _(f, cost):
    assert all(shows(cost, bits) for bits in -np.log2(f.q))


@claim("A code built for p would spend <n> bits.")
def _(f, cost):
    assert shows(cost, entropy(f.p) / math.log(2))


@claim(
    "<swapped>, p is the prediction. It rules out no outcome, so <loss> is finite for every q, "
    "even on the boundary."
)
def _(f, name):
    assert f.named(name).swap
    assert np.isfinite(f.named(name)(f.p, GRID)).all()


@claim("These distances are symmetric and bounded: order changes nothing, and no q is at ∞.")
def _(f):
    for loss in f.losses:
        assert np.allclose(loss(f.p, GRID), loss(GRID, f.p))
        assert loss(f.p, GRID).max() < 4


@claim(
    "<loss> is infinite only where q rules out an outcome that p allows: the ∞ rim. Its floor, at "
    "q = p, is <any>."
)
def _(f, name, floor):
    loss = f.named(name)
    assert (np.isinf(loss(f.p, GRID)) == (GRID[:, f.p > 0] == 0).any(axis=-1)).all()
    assert_lowest(f, loss, "at p")
    assert shows(floor.removeprefix("H(p) = ").split()[0], loss(f.p, f.p) * f.per_nat)


@claim("<loss> stays finite.")
def _(f, name):
    assert np.isfinite(f.named(name)(f.p, GRID)).all()


@claim("The same step again at the centre. It changes <any>.")
def _(f, clauses):
    half = (f.q - f.p) / 2
    for clause in clauses.split("; "):
        pattern = r"(.+) by (\S+) (?:in both places|at p, (\S+) there)"
        name, here, there = re.fullmatch(pattern, clause).groups()
        loss = f.named(name)
        for text, (p, q) in ((here, (f.p, f.q)), (there or here, (1 / 3 - half, 1 / 3 + half))):
            assert shows(text, f.shown(loss, loss(p, q) - loss(p, p)))
            assert not re.search(r"e-1[5-7]", text)


@claim("Put q a short step away from p, and the same step appears at the centre.")
def _(f):
    assert not 1e-8 < np.abs(f.q - f.p).max() < 0.66


@claim(
    "Compressing draws from <any> with a code built for <any> costs <n> bits a draw: entropy, "
    "which no model removes, plus KL, the extra surprise."
)
def _(f, truth, prediction, cost):
    points = {"p": f.p, "q": f.q}
    assert shows(cost, CROSS_ENTROPY(points[truth], points[prediction]) / math.log(2))


@claim("q is at p, so there is no direction to walk in. Move q.")
def _(f):
    assert np.allclose(f.p, f.q, rtol=0, atol=1e-15)


def walk_end(f):
    falling = f.q < f.p
    end = f.p + (f.q - f.p) * (f.p[falling] / (f.p - f.q)[falling]).min()
    return np.where(end <= 1e-12 * f.p, 0, end)


@claim("In this direction p is already within a billionth of the edge. Move q.")
def _(f):
    assert f.p[walk_end(f) == 0].max() <= 1e-9


@claim(
    "Near the edge, each such step adds about <n> <unit> to <loss>, and there is always another."
)
def _(f, gain, unit, name):
    far, near = (f.named(name)(f.p, walk_end(f) + share * f.p) for share in (1e-30, 1e-33))
    assert shows(gain, (near - far) * f.per_nat)
    assert unit == f.view.unit


@claim(
    "Raise ε to move p along the dashed line, toward the centre.",
    "The chart zooms in: from one “1 in …” to the next, q comes 1,000 times nearer the edge.",
    "The code lengths <any> are ideal ones, reached by coding long blocks.",
    "Euclidean distance sees only the step, q − p. Cross-entropy sees the ratios <any>.",
    "Squared error approximates KL, up to a factor, all round p only if p is uniform.",
    "Near p, KL ≈ <any> only for uniform p.",
    "With N outcomes, uniform p and a random q, <any> is Euler's constant.",
    "Smoothing trains on <any>. The best prediction is the target itself, <any>. If that is <any>.",
    "A lower learning rate gives a steadier run.",
)
def _(f, *_):
    """These say nothing about the view."""
