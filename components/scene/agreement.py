"""Where scaled squared error is a good stand-in for KL divergence."""

from functools import lru_cache
from typing import NamedTuple

from .. import metrics
from ..model.view import Triple
from . import contours, panels, prose, triangle
from .triangle import Array

TOLERANCE = 0.1
REASON = "Near p, KL ≈ ½ Σ (qᵢ − pᵢ)²/pᵢ, which is a multiple of squared error only for uniform p."


class Agreement(NamedTuple):
    rings: list[Array]
    lines: list[Array]
    share: float
    """Of the triangle's area."""
    claim: str


@lru_cache(maxsize=8)
def region(p: Triple, swap: bool) -> Agreement:
    mesh, plane = panels.fan_around(p)
    ratio = metrics.agreement_ratio(mesh, p) if swap else metrics.agreement_ratio(p, mesh)
    # At p itself the ratio is 0/0: each ray takes its limit, from the next ring out.
    ratio[0] = ratio[1]
    rings, lines = contours.between(plane, ratio, 1 - TOLERANCE, 1 + TOLERANCE)
    share = contours.area(rings) / triangle.AREA
    divergence = prose.symbol(metrics.DISTANCES["kl"], swap)
    claim = (
        f"Hatched: (3/2)‖p − q‖² is within {TOLERANCE:.0%} of {divergence} "
        f"on {prose.percent(share)} of the triangle."
    )
    return Agreement(rings, lines, share, claim)
