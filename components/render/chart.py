"""A line chart as HTML that stretches to any width while its text and lines keep their size."""

from markupsafe import Markup

from ..scene.charts import Chart
from .text import maths
from .triangle_svg import SIDE, path


def markup(chart: Chart) -> Markup:
    parts = []
    if chart.shade:
        start, text = chart.shade
        parts.append(f'<div class="shade" style="left:{start:.1%}">{text}</div>')
    parts += [
        f'<span class="y" style="bottom:{at:.1%}">{text}</span>' for at, text in chart.y_ticks
    ]
    parts += [f'<span class="x" style="left:{at:.1%}">{text}</span>' for at, text in chart.x_ticks]
    parts.append(f'<span class="x-title">{chart.x_title}</span>')
    if chart.cursor:
        at, text = chart.cursor
        parts.append(f'<span class="cursor" style="left:{at:.1%}">{maths(text)}</span>')
    lines = "".join(
        f'<path class="{series.panel}" d="{path([series.points * (1, -1) + (0, 1)])}"/>'
        for series in chart.series
        if len(series.points)
    )
    parts.append(f'<svg viewBox="0 0 {SIDE} {SIDE}" preserveAspectRatio="none">{lines}</svg>')
    parts += [
        f'<span class="end {series.panel}" style="bottom:{at:.1%}">{maths(series.label)}</span>'
        for series, at in zip(chart.series, chart.label_heights, strict=True)
    ]
    return Markup('<div class="chart" role="img" aria-label="{}">{}</div>').format(
        chart.description, Markup("".join(parts))
    )
