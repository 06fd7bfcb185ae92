"""The Plotly layer of a panel: a grid of probabilities, shown while the reader points at it.

It never changes. A Plotly redraw costs more than a whole frame, so the fields lie beneath it.
"""

from itertools import product
from typing import Any

from ..scene import triangle

MARGIN = 0.08
"""How far the graph reaches past the triangle on each side, as a share of its size."""
CONFIG: Any = {"staticPlot": True, "displayModeBar": False, "responsive": True}
_LEVELS = (0.2, 0.4, 0.6, 0.8)


def figure() -> dict[str, Any]:
    points: list[list[float] | list[None]] = []
    for outcome, level in product(range(3), _LEVELS):
        others = triangle.ONE_HOT[list(triangle.EDGES[outcome])]
        ends = level * triangle.ONE_HOT[outcome] + (1 - level) * others
        points += [*triangle.to_plane(ends).round(5).tolist(), [None, None]]
    x, y = zip(*points, strict=True)
    clear, height = "rgba(0,0,0,0)", triangle.HEIGHT
    return {
        "data": [{"type": "scatter", "mode": "lines", "x": x, "y": y, "line": {"width": 1}}],
        "layout": {
            "xaxis": {"range": [-MARGIN, 1 + MARGIN], "visible": False},
            "yaxis": {"range": [height * (1 + MARGIN), -height * MARGIN], "visible": False},
            "margin": dict.fromkeys("lrtb", 0),
            "paper_bgcolor": clear,
            "plot_bgcolor": clear,
        },
    }
