"""Quantities that explain the distances: the walk to the boundary, code lengths, agreement."""

import numpy as np
from numpy.typing import ArrayLike

from . import checks, distances, formulas
from .reduction import Array


def boundary_point(p: ArrayLike, q: ArrayLike, *, check: bool = True) -> Array | None:
    """Where the ray from p through q leaves the simplex, with exact zeros; None if q = p.

    Args:
        p, q: one distribution each, of shape [outcomes].
        check: False skips the checks.

    Returns shape [outcomes]. Raises ValueError unless p and q are one distribution each.

    >>> boundary_point([0.5, 0.25, 0.25], [0.5, 0.375, 0.125])
    array([0.5, 0.5, 0. ])
    """
    p, q = _arrays(p, q, check)
    if check and max(p.ndim, q.ndim) > 1:
        raise ValueError(f"p and q must be one row each, not shapes {p.shape} and {q.shape}.")
    falling = q < p
    if not falling.any():
        return None
    if (q[falling] == 0).any():
        return q
    reach = np.divide(p, p - q, out=np.full_like(p, np.inf), where=falling)
    end: Array = p + reach.min() * (q - p)
    # Outcomes that run out together, but for rounding, all end at 0.
    end[reach <= reach.min() * (1 + 1e-12)] = 0.0
    # If q differs from p by rounding alone, every outcome may have run out.
    return end / end.sum() if end.any() else None


def walk(p: ArrayLike, end: ArrayLike, gaps: ArrayLike, *, check: bool = True) -> Array:
    """The points between p and `end` that are a Euclidean distance of `gaps` short of `end`.

    Args:
        p, end: two different distributions, of shape [outcomes].
        gaps: shape [...], each from 0 to ‖p − end‖.
        check: False skips the checks.

    Returns shape [..., outcomes]. Raises ValueError if the arguments are not as above.

    >>> walk([0.5, 0.5], [1, 0], [0, 0.5**0.5])
    array([[1. , 0. ],
           [0.5, 0.5]])
    """
    p, end = _arrays(p, end, check, "end")
    gaps, length = np.asarray(gaps, np.float64), distances.euclidean(p, end, check=False)
    if check:
        checks.require("The distance from p to end", length, length > 0, "positive")
        allowed = (gaps >= 0) & (gaps <= length * (1 + 1e-12))
        checks.require("gaps", gaps, allowed, "from 0 to the distance from p to end")
    share = np.minimum(gaps / length, 1)[..., None]
    points: Array = share * p + (1 - share) * end
    return points


def code_lengths(q: ArrayLike, *, check: bool = True) -> Array:
    """−ln qᵢ for each outcome: its length, in nats, in the ideal code for q.

    Args:
        q: distributions, of shape [..., outcomes].
        check: False skips the checks.

    Returns shape [..., outcomes]. Raises ValueError if q is no distribution.

    >>> code_lengths([0.5, 0.5, 0]).round(3)
    array([0.693, 0.693,   inf])
    """
    q = checks.distribution("q", q) if check else np.asarray(q, np.float64)
    return 0.0 - formulas.careful_log(q)


def code_costs(p: ArrayLike, q: ArrayLike, *, check: bool = True) -> Array:
    """−pᵢ ln qᵢ for each outcome: its part of H(p, q), in nats.

    Args:
        p, q: distributions, of shape [..., outcomes], which broadcast.
        check: False skips the checks.

    Returns shape [..., outcomes]. Raises ValueError if p or q is no distribution.

    >>> code_costs([1, 0], [0.5, 0.5]).round(3)
    array([0.693, 0.   ])
    """
    return formulas.careful_costs(*_arrays(p, q, check))


def agreement_ratio(p: ArrayLike, q: ArrayLike, *, check: bool = True) -> Array:
    """(n/2)‖p − q‖² / KL(p ‖ q) for n outcomes: 0 where KL is infinite, and 1 at q = p.

    It tends to 1 from every direction only if p is uniform.

    Args:
        p, q: distributions, of shape [..., outcomes], which broadcast.
        check: False skips the checks.

    Returns shape [...]. Raises ValueError if p or q is no distribution.

    >>> agreement_ratio([0.5, 0.5], [[0.51, 0.49], [1, 0]]).round(3)
    array([1., 0.])
    """
    p, q = _arrays(p, q, check)
    scaled = np.asarray(p.shape[-1] / 2 * distances.squared_error(p, q, check=False))
    divergence = distances.kl_divergence(p, q, check=False)
    ratio: Array = np.divide(scaled, divergence, out=np.ones_like(scaled), where=divergence != 0)
    return ratio


def _arrays(p: ArrayLike, q: ArrayLike, check: bool, name: str = "q") -> tuple[Array, Array]:
    if check:
        return checks.pair(p, q, name)
    return np.asarray(p, np.float64), np.asarray(q, np.float64)
