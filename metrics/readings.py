"""Quantities that explain the distances: the walk to the boundary, code lengths, agreement."""

import numpy as np
from numpy.typing import ArrayLike

from .distances import cross_entropy, euclidean, kl_divergence, squared_error
from .reduction import Array


def boundary_point(p: ArrayLike, q: ArrayLike) -> Array | None:
    """Where the ray from p through q leaves the simplex, with exact zeros; None if q = p."""
    p, q = np.asarray(p, np.float64), np.asarray(q, np.float64)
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


def walk(p: ArrayLike, end: ArrayLike, gaps: ArrayLike) -> Array:
    """The points between p and `end` that are a Euclidean distance of `gaps` short of `end`."""
    p, end = np.asarray(p, np.float64), np.asarray(end, np.float64)
    share = np.asarray(gaps, np.float64)[..., None] / euclidean(p, end)
    points: Array = share * p + (1 - share) * end
    return points


def code_lengths(q: ArrayLike) -> Array:
    """−ln qᵢ for each outcome: its length, in nats, in the ideal code for q."""
    return code_costs(np.ones_like(q), q)


def code_costs(p: ArrayLike, q: ArrayLike) -> Array:
    """−pᵢ ln qᵢ for each outcome: its part of H(p, q), in nats."""
    return cross_entropy(np.expand_dims(p, -1), np.expand_dims(q, -1))


def agreement_ratio(p: ArrayLike, q: ArrayLike) -> Array:
    """(n/2)‖p − q‖² / KL(p ‖ q) for n outcomes: 0 where KL is infinite, and 1 at q = p.

    It tends to 1 from every direction only if p is uniform.
    """
    scaled = np.asarray(np.shape(p)[-1] / 2 * squared_error(p, q))
    divergence = kl_divergence(p, q)
    ratio: Array = np.divide(scaled, divergence, out=np.ones_like(scaled), where=divergence > 0)
    return ratio
