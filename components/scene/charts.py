"""A small line chart as plain data. Places run from 0 to 1, rightward and upward."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from .triangle import Array

Ticks = list[tuple[float, str]]
_LABEL_HEIGHT = 0.17


class Series(NamedTuple):
    panel: str
    points: Array
    label: str


@dataclass(frozen=True)
class Chart:
    series: list[Series]
    x_ticks: Ticks
    y_ticks: Ticks
    x_title: str
    description: str
    cursor: tuple[float, str] | None = None
    shade: tuple[float, str] | None = None
    """From this place to the right-hand end."""

    @property
    def label_heights(self) -> list[float]:
        """Level with the end of each line, moved apart where they would overlap."""
        heights = [float(s.points[-1, 1]) if len(s.points) else 1.0 for s in self.series]
        if len(heights) == 2 and abs(heights[0] - heights[1]) < _LABEL_HEIGHT:
            low = min(max((sum(heights) - _LABEL_HEIGHT) / 2, 0), 1 - _LABEL_HEIGHT)
            apart = [low + _LABEL_HEIGHT, low]
            return apart if heights[0] >= heights[1] else apart[::-1]
        return heights


def round_step(length: float, most: int) -> float:
    """The smallest 1, 2 or 5 times a power of ten that covers `length` in `most` steps."""
    power = 10.0 ** math.floor(math.log10(length / most))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit * most >= length)


def axis_from_zero(highest: float) -> tuple[float, Ticks]:
    """A round top for the axis, and its ticks."""
    highest = max(highest, 1e-30)
    step = round_step(highest, 3)
    count = math.ceil(highest / step)
    return step * count, [(index / count, f"{step * index:g}") for index in range(count + 1)]
