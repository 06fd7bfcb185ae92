"""Where bands begin, their colours, and the colour bar.

No scale stretches to fit a field, so that a colour means the same as p moves.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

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


class Steps(NamedTuple):
    """The bands of a field, whatever p is."""

    levels: tuple[float, ...]
    """Between the bands, in nats."""
    colours: tuple[str, ...]
    """One more than the levels."""
    above_floor: bool
    """The levels are counted from d(p, p), not from 0."""


def steps(distance: metrics.Distance, swap: bool) -> Steps:
    if math.isfinite(distance.upper):
        return _even_steps(distance.upper, palette.NEAR_TO_FAR)
    if swap and distance.linear:
        return _even_steps(_LINEAR_TOP, palette.NEAR_TO_FAR, overflow=True)
    return Steps(_ABOVE_FLOOR, palette.sample(palette.NEAR_TO_FAR, len(_ABOVE_FLOOR) + 1), True)


def for_entropy(unit: str) -> Scale:
    top = math.log(3)
    return _even(_even_steps(top, palette.SURE_TO_UNSURE), top, prose.per_nat(unit))


def for_field(distance: metrics.Distance, p: Triple, swap: bool, unit: str) -> Scale:
    factor = prose.factor(distance, unit)
    bands = steps(distance, swap)
    if not bands.above_floor:
        overflow = math.isinf(distance.upper)
        return _even(bands, bands.levels[-1] if overflow else distance.upper, factor, overflow)
    floor = float(distance(p, p, check=False))
    edges = (floor, *(floor + step for step in bands.levels))
    stops = tuple(index / len(edges) for index in range(len(edges) + 1))
    ticks = [(stops[index], _tick(edges[index] * factor)) for index in (0, 3, 6, 10)]
    # Swapped, the field does not climb to infinity: it is finite or it jumps there.
    if not swap:
        ticks.append((1.0, "∞"))
    return Scale(edges[1:], bands.colours, stops, tuple(ticks), overflow=swap)


def for_levels(
    levels: Sequence[float], colours: tuple[str, ...], low: float, high: float, factor: float = 1
) -> Scale:
    """A bar of equal bands. The levels and the field's bounds are given in the shown unit."""
    stops = tuple(index / len(colours) for index in range(len(colours) + 1))
    ticks = [(at, printed(level, 10)) for at, level in zip(stops[1:], levels, strict=False)]
    ticks = ticks[:: math.ceil(len(ticks) / _MOST_BANDS)]
    if low < levels[0]:
        ticks.insert(0, (0.0, _apart(low, levels[0])))
    if high > levels[-1]:
        ticks.append((1.0, _apart(high, levels[-1])))
    return Scale(tuple(level / factor for level in levels), colours, stops, tuple(ticks))


def printed(value: float, digits: int) -> str:
    """A value of any size, such as a user's function may have."""
    if math.isnan(value):
        return "undefined"
    text = f"{value + 0.0:.{digits}g}"
    return text.replace("inf", "∞").replace("e-0", "e-").replace("e+0", "e").replace("-", "−")


def _apart(bound: float, level: float) -> str:
    """With enough digits to tell it from the level beside it."""
    gap = abs(bound - level)
    if math.isinf(bound) or abs(bound) < 1e-6 * gap:
        return printed(bound if math.isinf(bound) else 0, 3)
    return printed(bound, max(3, 2 + math.ceil(math.log10(abs(bound) / gap))))


@lru_cache(maxsize=64)
def _even_steps(top: float, ramp: tuple[str, ...], overflow: bool = False) -> Steps:
    widths = (0.05, 0.1, 0.125, 0.2, 0.25)
    step = next((s for s in widths if top / s <= _MOST_BANDS), top / _MOST_BANDS)
    levels = tuple(step * index for index in range(1, math.ceil(top / step) + overflow))
    return Steps(levels, palette.sample(ramp, len(levels) + 1), False)


@lru_cache(maxsize=64)
def _even(bands: Steps, top: float, factor: float, overflow: bool = False) -> Scale:
    length = top + bands.levels[0] if overflow else top
    shown = top * factor
    spacing = next(s for s in (0.25, 0.5, 1, 2, shown) if shown / s <= 4)
    values = [spacing * index for index in range(5) if spacing * index <= 0.81 * shown]
    return Scale(
        bands.levels,
        bands.colours,
        (0.0, *(level / length for level in bands.levels), 1.0),
        tuple((value / factor / length, _tick(value)) for value in (*values, shown)),
        overflow,
    )


def _tick(value: float) -> str:
    return f"{value:.2g}" if 0 < value < 0.005 else f"{round(value, 2):g}"
