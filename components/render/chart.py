"""A chart as HTML that stretches to any box while its text and lines keep their size.

`assets/sections.css` lays it out. The cursor's place is the variable `--cursor` of `.chart`.
"""

from markupsafe import Markup

from ..model.view import View
from ..scene import prose
from ..scene.charts import Chart, Plot, Point, Series
from .text import sentence

_SIDE = 1000
_DEFAULT = View()


def markup(chart: Chart, view: View = _DEFAULT) -> Markup:
    legend = "".join(
        f'<span class="{_kind(line)}">{sentence(line.label, view)}</span>' for line in chart.legend
    )
    plots = "".join(_plot(plot, view) for plot in chart.plots)
    return Markup(
        '<div class="chart" role="img" aria-label="{}" data-plots="{}"{}>'
        '<div class="chart-legend">{}</div><div class="chart-plots">{}</div></div>'
    ).format(
        prose.plain(chart.description, view),
        len(chart.plots),
        Markup(_cursor_style(chart.plots[0])),
        Markup(legend),
        Markup(plots),
    )


def _cursor_style(plot: Plot) -> str:
    return f' style="--cursor:{plot.cursor.at:.4f}"' if plot.cursor else ""


def _plot(plot: Plot, view: View) -> str:
    def piece(kind: str, style: str, label: str) -> str:
        return f'<div class="{kind}" style="{style}"><span>{sentence(label, view)}</span></div>'

    parts = []
    if plot.shade:
        parts.append(piece("chart-shade", f"left:{plot.shade.at:.1%}", plot.shade.label))
    parts += [piece("chart-y", f"bottom:{at:.1%}", text) for at, text in plot.y_ticks]
    parts += [piece("chart-x", f"left:{at:.1%}", text) for at, text in plot.x_ticks]
    if rule := plot.threshold:
        parts.append(piece("chart-threshold", f"bottom:{rule.at:.1%}", rule.label))
    if plot.cursor:
        parts.append(piece("chart-cursor", "", plot.cursor.label))
    for bar in plot.bars:
        box = f"left:{bar.left:.1%};width:{bar.width:.1%};height:{bar.height:.1%}"
        parts.append(piece(f"chart-bar tint-{bar.colour}", box, bar.label))
    lines = "".join(map(_line, plot.series))
    parts.append(f'<svg viewBox="0 0 {_SIDE} {_SIDE}" preserveAspectRatio="none">{lines}</svg>')
    parts += [
        piece(_point_kind(point), f"left:{point.x:.1%};bottom:{point.y:.1%}", point.label)
        for point in plot.points
    ]
    widest = max((len(text) for _, text in plot.y_ticks), default=0)
    return (
        f'<div class="chart-plot" style="--tick-width:{widest}ch">'
        f'<div class="chart-y-title">{sentence(plot.y_title, view)}</div>'
        f'<div class="chart-area">{"".join(parts)}</div>'
        f'<div class="chart-x-title">{sentence(plot.x_title, view)}</div></div>'
    )


def _kind(line: Series) -> str:
    return f"tint-{line.colour} dashed" if line.dashed else f"tint-{line.colour}"


def _line(line: Series) -> str:
    places = ((line.points * (1, -1) + (0, 1)) * _SIDE).round().astype(int)
    numbers = " ".join(map(str, places.ravel().tolist()))
    return f'<polyline class="{_kind(line)}" points="{numbers}"/>'


def _point_kind(point: Point) -> str:
    sides = [side for side, on in (("below", point.below), ("leftward", point.leftward)) if on]
    return " ".join(["chart-point", f"tint-{point.colour}", *sides])
