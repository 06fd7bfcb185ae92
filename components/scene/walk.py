"""Both distances along the ray from p through q, as the gap to the boundary shrinks."""

import math

import numpy as np

from .. import metrics
from ..model.view import FIELD_PANELS, View
from . import charts, prose, triangle
from .charts import Chart, Plot, Rule, Series

_LAST_POWER = -12
# Crowded at the start, where the distances bend; beyond that they are straight.
_PLACES = np.linspace(0, 1, 48) ** 2


def chart(view: View) -> Chart | str:
    """The chart, or why there is none."""
    end = metrics.boundary_point(view.p, view.q)
    if end is None:
        return "q is at p, so there is no direction to walk in. Move q."
    whole = float(metrics.euclidean(view.p, end))
    if whole < 10.0 ** (_LAST_POWER + 1):
        return "In this direction p is already within 1e-11 of the boundary. Move q."
    first = math.log10(whole)

    def place(gap: float) -> float:
        return min(max((first - math.log10(gap)) / (first - _LAST_POWER), 0), 1) if gap else 1

    points = metrics.walk(view.p, end, whole * (10.0**_LAST_POWER / whole) ** _PLACES)
    lines = {}
    for panel, distance in zip(FIELD_PANELS, view.distances, strict=True):
        factor = prose.factor(distance, view.unit)
        values = distance(view.p, points, view.swap) * factor
        limit = prose.number(float(distance(view.p, end, view.swap)) * factor)
        symbol = prose.symbol(distance, view.swap)
        if np.isinf(values[1:]).any():
            lines[panel] = values[:0], f"{symbol} = ∞ all along"
        else:
            lines[panel] = values, f"{symbol} → {limit}"

    top, y_ticks = charts.axis_from_zero(max(v.max(initial=0) for v, _ in lines.values()) or 1)
    gap = float(metrics.euclidean(view.q, end))
    powers = [power for power in (-1, -4, -8, -12) if power <= first]
    plot = Plot(
        series=[
            Series(panel, np.column_stack([_PLACES[: len(values)], values / top]), label)
            for panel, (values, label) in lines.items()
        ],
        x_ticks=[(place(10.0**power), f"1e−{-power}") for power in powers],
        y_ticks=y_ticks,
        x_title="gap left",
        y_title="distance from p",
        cursor=Rule(place(gap), "q") if gap >= 10.0**_LAST_POWER else None,
        shade=Rule(place(triangle.PIXEL), "inside the last pixel"),
    )
    description = f"Walking from p through q to {prose.point(end.tolist())}: " + prose.listed(
        label for _, label in lines.values()
    )
    return Chart("Walking from p through q to the edge", description, [plot])
