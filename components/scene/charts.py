"""A small chart as plain data. Places run from 0 to 1, rightward and upward.

Any text may hold `{0}`, `{1}` and `{2}` for the outcome names, as sentences do. A colour is a name
in `palette.THEME`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .triangle import Array

Ticks = list[tuple[float, str]]


class Series(NamedTuple):
    colour: str
    points: Array
    """Shape (count, 2). A line that is infinite all along has none, and its label says so."""
    label: str
    """For the legend, which names each label of a chart once."""

    @property
    def dashed(self) -> bool:
        """So that the two panels' lines differ in greyscale, and both show where they coincide."""
        return self.colour == "right"


class Point(NamedTuple):
    """A dot on a line, with its label beside it."""

    colour: str
    x: float
    y: float
    label: str = ""
    below: bool = False
    """The label goes under the dot, and not over it."""

    @property
    def leftward(self) -> bool:
        """The label ends at the dot, and does not start there."""
        return self.x > 0.7


class Bar(NamedTuple):
    """It rises from the bottom, and has its label on top."""

    colour: str
    left: float
    width: float
    height: float
    label: str


class Rule(NamedTuple):
    """A labelled place along one axis."""

    at: float
    label: str = ""


@dataclass(frozen=True)
class Plot:
    x_title: str
    y_title: str
    """It is written level, above the plot."""
    x_ticks: Ticks
    y_ticks: Ticks
    series: Sequence[Series] = ()
    points: Sequence[Point] = ()
    bars: Sequence[Bar] = ()
    cursor: Rule | None = None
    """An upright line."""
    threshold: Rule | None = None
    """A level line."""
    shade: Rule | None = None
    """From this place to the right-hand end."""


@dataclass(frozen=True)
class Chart:
    title: str
    description: str
    """For a reader who cannot see it."""
    plots: Sequence[Plot]
    """One or two: side by side in a wide box, and stacked in a tall one."""

    @property
    def legend(self) -> list[Series]:
        lines = (series for plot in self.plots for series in plot.series)
        return list({(line.colour, line.label): line for line in lines if line.label}.values())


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
