"""The lowest points of a function that nothing is known about."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..model.view import Triple
from . import triangle
from .triangle import Array

Function = Callable[[Array], Array]
"""From distributions of shape (..., 3) to values of shape (...)."""

LATTICE = 96
"""The search starts from points 1/96 apart, so it can miss a dip that is narrower than that."""
_MOST_STARTS = 24
_MOST_TIES = 8
"""As many equal minima as this are taken for samples of a valley with a level floor."""
_APART = 0.005

_ACROSS, _UP = np.mgrid[-3:4, -3:4].reshape(2, -1)
_STEPS = np.stack([_ACROSS, _UP, -_ACROSS - _UP], axis=-1)
_STEPS = _STEPS[np.argsort(np.abs(_STEPS).max(axis=-1), kind="stable")][:37] / 3
"""A hexagon of moves, three rings wide, with staying put first."""
_OUTER_RING = 19


class Minimum(NamedTuple):
    q: Triple
    value: float
    lowest: bool
    """No other point is lower."""


def minima(function: Function, on_lattice: Array) -> tuple[float, list[Minimum]]:
    """The least value, and each minimum that is a single point, lowest first.

    `on_lattice` holds the values at `triangle.lattice(LATTICE)`. The list is empty if the function
    falls without end, or is lowest along a line or over a region.
    """

    def height(q: Array) -> Array:
        return np.nan_to_num(function(q), nan=np.inf, posinf=np.inf, neginf=-np.inf)

    if np.isneginf(on_lattice).any():
        return -np.inf, []
    points, values = _descend(height, _starts(on_lattice))
    order = np.argsort(values, kind="stable")
    points, values = points[order], values[order]
    near = np.abs(points[:, None] - points).max(axis=-1) < _APART
    first = ~np.tril(near, -1).any(axis=1)
    points, values = points[first], values[first]

    around = _moved(points, np.full(len(points), _APART))
    elsewhere = np.abs(around - points[:, None]).max(axis=-1) > _APART / 10
    level = height(around) <= (values + 1e-12 * np.abs(values))[:, None]
    single = ~(level & elsewhere).any(axis=1)
    spread = np.ptp(np.percentile(on_lattice[np.isfinite(on_lattice)], [0, 90]))
    lowest = values <= values[0] + 1e-7 * spread
    if not single[0] or lowest.sum() >= _MOST_TIES:
        return float(values[0]), []
    found = zip(points[single].tolist(), values[single].tolist(), lowest[single], strict=True)
    return float(values[0]), [
        Minimum((a, b, c), value, bool(low)) for (a, b, c), value, low in found
    ]


def _starts(values: Array) -> Array:
    """The lowest of the lattice's points that have no lower neighbour."""
    points = triangle.lattice(LATTICE)
    row, column = np.rint(points[:, :2] * LATTICE).astype(int).T + 1
    grid = np.full((LATTICE + 3, LATTICE + 3), np.inf)
    grid[row, column] = values
    steps = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
    lower = np.any([grid[row + down, column + right] < values for down, right in steps], axis=0)
    dips = np.flatnonzero(~lower & np.isfinite(values))
    starts: Array = points[dips[np.argsort(values[dips], kind="stable")[:_MOST_STARTS]]]
    return starts


def _descend(height: Function, points: Array) -> tuple[Array, Array]:
    """Move each point to the best place in a hexagon around it, which shrinks as it closes in.

    That needs no gradient, so it copes with kinks, and it reaches an edge exactly.
    """
    each, reach = np.arange(len(points)), np.full(len(points), 1 / LATTICE)
    for _ in range(200):
        around = _moved(points, reach)
        values = height(around)
        best = values.argmin(axis=1)
        points = around[each, best]
        reach = np.where(best < _OUTER_RING, reach / 2, np.minimum(reach * 2, 1 / LATTICE))
        if reach.max() < 1e-9:
            break
    # A minimum often lies at round numbers, and its value there has no trace of the search.
    rounded = points.round(7)
    around = np.stack([rounded / rounded.sum(axis=-1, keepdims=True), points], axis=1)
    values = height(around)
    best = values.argmin(axis=1)
    return around[each, best], values[each, best]


def _moved(points: Array, reach: Array) -> Array:
    around: Array = np.maximum(points[:, None] + reach[:, None, None] * _STEPS, 0)
    around /= around.sum(axis=-1, keepdims=True)
    return around
