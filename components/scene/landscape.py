"""A field as a surface over the triangle, whose height is the distance.

Beside an infinite edge the surface is a wall, far thinner than a pixel of the flat view. So it is
not sampled on a grid: along each ray from the minimum, it has a point at each band's level.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..model.view import Triple
from . import panels, prose, triangle
from .panels import Panel
from .triangle import Array

TICKS = {"nats": (2.0, 4.0), "bits": (2.0, 4.0, 6.0)}
"""Up the ruler. Every landscape ends at the last, so that two side by side can be compared."""
FRONT = 0
"""The edge nearest the reader. A wall there is cut away, so that the reader can see in."""

# A place on a ray is given by its gap: the share of the ray that lies beyond it. The last one still
# fits a 32-bit float.
_GAPS = np.concatenate(
    [1 - np.linspace(0, 0.95, 32) ** 2, np.geomspace(0.08, 1e-3, 10), [1e-5, 1e-12, 1e-30]]
)
_FRONT_GAP = 0.05
_ALONG_EDGE = triangle.crowded(23)
_FEWEST_ROWS = 9


class Sheet(NamedTuple):
    """A grid of points on the surface."""

    q: Array
    """Shape (rows, columns, 3)."""
    places: Array
    """Shape (rows, columns, 2)."""
    heights: Array
    """Shape (rows, columns)."""


class Mark(NamedTuple):
    name: str
    q: Triple
    value: float
    """It may be infinite, or above the top."""


class Landscape(NamedTuple):
    """All values are in the shown unit. Whatever lies above `top` is left out of the picture."""

    unit: str
    """Empty for a distance that has none."""
    bottom: float
    top: float
    ticks: tuple[float, ...]
    levels: Array
    colours: tuple[str, ...]
    sheets: list[Sheet]
    """Each height is the true value at its q."""
    sheer: list[Sheet]
    """Walls that stand on an edge, too close to it for any q to be given. Their q is the edge's."""
    lip: Sheet | None
    """The single row along which the front wall is cut."""
    rims: tuple[int, ...]
    interior_infinite: bool
    corners: Array
    """The value at each corner."""
    marks: list[Mark]

    def height(self, value: float) -> float:
        """Where a mark or a line for this value is drawn: always just inside the picture."""
        margin = 1e-4 * (self.top - self.bottom)
        return float(np.fmin(np.fmax(value, self.bottom + margin), self.top - margin))


def ground(places: ArrayLike) -> tuple[Array, Array]:
    """Places in the plane as x and y from the triangle's centre, with y away from the reader."""
    x, y = np.moveaxis(np.subtract(places, triangle.CENTRE), -1, 0)
    return x, -y


def for_panel(panel: Panel, q: Triple | None) -> Landscape:
    top = TICKS[panel.unit][-1]
    levels = np.multiply(panel.scale.levels, prose.factor(panel.distance, panel.unit))
    corners = _values(panel, triangle.ONE_HOT)
    if panel.interior_infinite:
        mesh, plane = panels.finite_face(panel.p)
        sheets, sheer, lip = [Sheet(mesh, plane, _values(panel, mesh))], list[Sheet](), None
    else:
        sheets, sheer, lip = _surface(panel, levels, top)
    points = {"p": panel.p} if q is None else {"p": panel.p, "q": q}
    return Landscape(
        unit=panel.unit if panel.distance.information else "",
        bottom=0.0,
        top=top,
        ticks=TICKS[panel.unit],
        levels=levels,
        colours=panel.scale.colours,
        sheets=sheets,
        sheer=sheer,
        lip=lip,
        rims=panel.rims,
        interior_infinite=panel.interior_infinite,
        corners=corners,
        marks=[Mark(name, at, float(_values(panel, np.array(at)))) for name, at in points.items()],
    )


def _surface(
    panel: Panel, levels: Array, top: float
) -> tuple[list[Sheet], list[Sheet], Sheet | None]:
    """The sheets, the sheer walls and the lip. There is a sheet from the minimum to each edge."""
    lowest = np.array(panel.lowest)
    heights = np.append(levels[(levels > _values(panel, lowest)) & (levels < top)], top)
    sheets, sheer, lip = [], [], None
    for edge in np.flatnonzero(lowest).tolist():
        ends = triangle.edge_points(lowest, edge, _ALONG_EDGE)
        gaps = _gaps_at(panel, ends, heights)
        cut_away = edge == FRONT and edge in panel.rims
        q = _along(panel, ends, np.maximum(gaps, _FRONT_GAP) if cut_away else gaps)
        sheet = Sheet(q, triangle.to_plane(q), _values(panel, q))
        sheets.append(sheet)
        if cut_away:
            lip = Sheet(q[-1:], sheet.places[-1:], sheet.heights[-1:])
        elif edge in panel.rims and (gaps[-1] < 2 * _GAPS[-1]).any():
            rows = np.maximum(np.append(0, heights)[:, None], sheet.heights[-1])
            on_edge = np.broadcast_to(ends, (*rows.shape, 3))
            sheer.append(Sheet(on_edge, np.tile(sheet.places[-1], (len(rows), 1, 1)), rows))
    return sheets, sheer, lip


def _values(panel: Panel, q: Array) -> Array:
    nats = panel.distance(panel.p, q, panel.swap, check=False)
    return nats * prose.factor(panel.distance, panel.unit)


def _along(panel: Panel, ends: Array, gaps: Array) -> Array:
    points: Array = ends + gaps[..., None] * (panel.lowest - ends)
    return points


def _gaps_at(panel: Panel, ends: Array, heights: Array) -> Array:
    """Rows of gaps, one for each ray: the minimum, then where it reaches each height or its end."""
    rays = _values(panel, _along(panel, ends, _GAPS[:, None])).T
    heights = heights[: np.searchsorted(heights, rays.max(), side="right") + 1]
    # Up a wall, the height is a straight line in the logarithm of the gap.
    logs = np.log(_GAPS)
    gaps = np.exp([np.interp(heights, ray, logs) for ray in rays]).T
    gaps[(gaps < 2 * _GAPS[-1]) & np.isfinite(_values(panel, ends))] = 0
    gaps = np.vstack([np.ones(len(ends)), gaps])
    # A nearly flat field has few bands, but still needs points for the pointer to find.
    parts = -(-_FEWEST_ROWS // len(heights))
    shares = np.arange(parts)[:, None] / parts
    between = gaps[:-1, None] + shares * np.diff(gaps, axis=0)[:, None]
    return np.vstack([between.reshape(-1, len(ends)), gaps[-1]])
