"""Entropy and eight distances.

Each takes arrays of shape [..., outcomes] and returns shape [...]. Inputs must be distributions:
nothing here validates, clips or renormalises. Infinity is `inf`.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .reduction import Array, evaluate, total
from .summed import Summed

_HUGE = np.finfo(np.float64).max
_TINY = np.finfo(np.float64).smallest_subnormal
# A sum of logarithms is off by about 1e-16, so above this it has twelve good digits.
_CANCELS = 1e-3
# Below this length, the squares that it is made of may have underflowed.
_UNDERFLOWS = 1e-140
# (x − ln(1 + x)) / x² = 1/2 − x/3 + x²/4 − …, highest power first; good to 1e-16 for |x| < 0.01.
_SERIES = [(-1) ** power / (power + 2) for power in reversed(range(8))]

_zeros_allowed = np.errstate(divide="ignore", over="ignore", under="ignore")


def entropy(p: ArrayLike) -> Array:
    """H(p) = −Σ pᵢ ln pᵢ, in nats, with 0 ln 0 = 0."""
    return cross_entropy(p, p)


@_zeros_allowed
def cross_entropy(p: ArrayLike, q: ArrayLike) -> Array:
    """H(p, q) = −Σ pᵢ ln qᵢ, in nats.

    An outcome with pᵢ = 0 adds nothing; one with qᵢ = 0 < pᵢ makes it infinite. H(p, p) = H(p).
    """
    return evaluate(_cross_entropy, p, q)


@_zeros_allowed
def kl_divergence(p: ArrayLike, q: ArrayLike) -> Array:
    """KL(p ‖ q) = Σ pᵢ ln(pᵢ/qᵢ), in nats. Zeros behave as in `cross_entropy`."""
    return evaluate(_kl, p, q, _kl_nearby, _CANCELS)


def euclidean(p: ArrayLike, q: ArrayLike) -> Array:
    """‖p − q‖ = √Σ(pᵢ − qᵢ)², from 0 to √2. Zeros are nothing special."""
    return evaluate(_euclidean, p, q, _euclidean_nearby, _UNDERFLOWS)


def squared_error(p: ArrayLike, q: ArrayLike) -> Array:
    """Σ(pᵢ − qᵢ)², from 0 to 2: a sum, not a mean. It is the Brier score when p is one-hot."""
    return evaluate(_squared_error, p, q)


def total_variation(p: ArrayLike, q: ArrayLike) -> Array:
    """½ Σ|pᵢ − qᵢ|, from 0 to 1, which it reaches when p and q share no outcome."""
    return evaluate(_total_variation, p, q)


def hellinger(p: ArrayLike, q: ArrayLike) -> Array:
    """‖√p − √q‖ / √2, from 0 to 1, which it reaches when p and q share no outcome."""
    return _chord(p, q) / math.sqrt(2)


@_zeros_allowed
def jensen_shannon(p: ArrayLike, q: ArrayLike) -> Array:
    """½ KL(p ‖ m) + ½ KL(q ‖ m) with m = (p + q)/2, in nats, from 0 to ln 2.

    This is the divergence, not its root, and it is finite at zeros.
    """
    return evaluate(_jensen_shannon, p, q, _jensen_shannon_nearby, _CANCELS)


def fisher_rao(p: ArrayLike, q: ArrayLike) -> Array:
    """2 arccos Σ√(pᵢqᵢ), from 0 to π, which it reaches when p and q share no outcome.

    Computed as 4 arcsin(‖√p − √q‖/2), because the arccosine has no digits left near 1.
    """
    return 4 * np.arcsin(_chord(p, q) / 2)


def _weighted_logs(p: Array, q: Array) -> Array:
    terms: Array = np.log(q if p.all() else q + (p == 0))
    terms *= p
    return terms


def _cross_entropy(p: Array, q: Array) -> Any:
    return 0.0 - total(_weighted_logs(p, q))  # Negating would give −0.0.


def _log_ratio(p: Array, q: Array) -> Array:
    """ln(q/p), made finite where p is 0 so that its product with p is 0."""
    ratio: Array = q + (p == 0)
    ratio /= p
    np.minimum(ratio, _HUGE, out=ratio)
    np.log(ratio, out=ratio)
    return ratio


def _kl(p: Array, q: Array) -> Any:
    terms = _log_ratio(p, q)
    terms *= p
    return 0.0 - total(terms)


def _kl_terms(p: Array, q: Array) -> Array:
    """Adding Σ(qᵢ − pᵢ) = 0 makes each term pᵢ(x − ln(1 + x)) ≥ 0, so nothing cancels."""
    step = q - p
    close = np.abs(step) < 0.01 * p
    x = np.divide(step, p, out=np.zeros_like(step), where=close)
    series = step * x * np.polyval(_SERIES, x)
    return np.where(close, series, step - p * _log_ratio(p, q))


def _kl_nearby(p: Array, q: Array) -> Any:
    return total(_kl_terms(p, q))


def _jensen_shannon_terms(p: Array, q: Array) -> Array:
    # Both ratios lie in [0, 2]. Adding the smallest float moves only those whose weight is 0.
    twice = p + q + _TINY
    terms: Array = p * np.log((p + p) / twice + _TINY)
    terms += q * np.log((q + q) / twice + _TINY)
    return terms


def _jensen_shannon(p: Array, q: Array) -> Any:
    return total(_jensen_shannon_terms(p, q)) / 2


def _jensen_shannon_nearby(p: Array, q: Array) -> Any:
    # Everything is doubled, because halving the smallest float would give a false zero.
    return (_kl_nearby(p + p, p + q) + _kl_nearby(q + q, p + q)) / 4


def _squares(p: Array, q: Array) -> Array:
    step = p - q
    step *= step
    return step


def _squared_error(p: Array, q: Array) -> Any:
    return total(_squares(p, q))


def _euclidean(p: Array, q: Array) -> Any:
    return _squared_error(p, q) ** 0.5


def _euclidean_nearby(p: Array, q: Array) -> Any:
    return np.hypot.reduce(p - q, axis=-1, initial=0.0)


def _gaps(p: Array, q: Array) -> Array:
    return np.abs(p - q)


def _total_variation(p: Array, q: Array) -> Any:
    return total(_gaps(p, q)) * 0.5


def _chord(p: ArrayLike, q: ArrayLike) -> Array:
    """‖√p − √q‖."""
    return evaluate(_chord_apart, p, q, _chord_nearby, _CANCELS)


def _root_squares(p: Array, q: Array) -> Array:
    return _squares(np.sqrt(p), np.sqrt(q))


def _chord_apart(p: Array, q: Array) -> Any:
    return total(_root_squares(p, q)) ** 0.5


def _chord_nearby(p: Array, q: Array) -> Any:
    return np.hypot.reduce(root_difference(p, q), axis=-1, initial=0.0)


def root_difference(p: Array, q: Array) -> Array:
    """√p − √q, without cancellation."""
    difference: Array = (p - q) / np.maximum(np.sqrt(p) + np.sqrt(q), _TINY)
    return difference


CROSS_ENTROPY_SUM = Summed(lambda a, b: 0.0 - _weighted_logs(a, b))
KL_SUM = Summed(_kl_terms)
EUCLIDEAN_SUM = Summed(_squares, np.square)
SQUARED_ERROR_SUM = Summed(_squares)
TOTAL_VARIATION_SUM = Summed(_gaps, lambda values: 2 * values)
HELLINGER_SUM = Summed(_root_squares, lambda values: 2 * values**2)
JENSEN_SHANNON_SUM = Summed(_jensen_shannon_terms, lambda values: 2 * values)
FISHER_RAO_SUM = Summed(_root_squares, lambda values: (2 * np.sin(values / 4)) ** 2)
