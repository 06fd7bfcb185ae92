"""Where bands begin, their colours, and the colour bar.

No scale stretches to fit a field, so that a colour means the same as p moves.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

from .. import metrics
from ..model.view import Triple
from . import palette, prose

# Above the floor d(p, p): fine near it, where the shape of the minimum shows.
_ABOVE_FLOOR = (0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.4, 2.0, 2.8, 4.0)
_LINEAR_TOP = 4.0
_MOST_BANDS = 16


@dataclass(frozen=True)
class Scale:
    levels: tuple[float, ...]
    """Between the bands, in nats."""
    colours: tuple[str, ...]
    stops: tuple[float, ...]
    """The ends of the bands along the bar, from 0 to 1."""
    ticks: tuple[tuple[float, str], ...]
    """A place along the bar and the true value there, in the shown unit."""
    overflow: bool = False
    """The last band holds finite values past the last level."""


def for_entropy(unit: str) -> Scale:
    return _even(math.log(3), prose.per_nat(unit), palette.SURE_TO_UNSURE)


def for_field(distance: metrics.Distance, p: Triple, swap: bool, unit: str) -> Scale:
    factor = prose.factor(distance, unit)
    if math.isfinite(distance.upper):
        return _even(distance.upper, factor, palette.NEAR_TO_FAR)
    if swap and distance.linear:
        return _even(_LINEAR_TOP, factor, palette.NEAR_TO_FAR, overflow=True)
    floor = float(distance(p, p))
    edges = (floor, *(floor + step for step in _ABOVE_FLOOR))
    stops = tuple(index / len(edges) for index in range(len(edges) + 1))
    ticks = [(stops[index], _tick(edges[index] * factor)) for index in (0, 3, 6, 10)]
    colours = palette.sample(palette.NEAR_TO_FAR, len(edges))
    # Swapped, the field does not climb to infinity: it is finite or it jumps there.
    return Scale(edges[1:], colours, stops, (*ticks, *[(1.0, "∞")] * (not swap)), overflow=swap)


@lru_cache(maxsize=64)
def _even(top: float, factor: float, ramp: tuple[str, ...], overflow: bool = False) -> Scale:
    step = next(s for s in (0.05, 0.1, 0.125, 0.2, 0.25, top) if top / s <= _MOST_BANDS)
    levels = tuple(step * index for index in range(1, math.ceil(top / step) + overflow))
    length = top + step * overflow
    shown = top * factor
    spacing = next(s for s in (0.25, 0.5, 1, 2, shown) if shown / s <= 4)
    values = [spacing * index for index in range(5) if spacing * index <= 0.81 * shown]
    return Scale(
        levels,
        palette.sample(ramp, len(levels) + 1),
        (0.0, *(level / length for level in levels), 1.0),
        tuple((value / factor / length, _tick(value)) for value in (*values, shown)),
        overflow,
    )


def _tick(value: float) -> str:
    return f"{value:.2g}" if 0 < value < 0.005 else f"{round(value, 2):g}"
