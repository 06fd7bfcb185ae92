"""The three triangles: their bands, rims, colour bars and descriptions."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np

from .. import metrics
from ..model.view import UNIFORM, Triple, View
from . import contours, prose, scales, triangle
from .contours import Band
from .triangle import Array

RIM_OFFSET = 0.014
"""From an edge to the middle of its rim, in sides."""
_STRIP = 0.03


@dataclass(frozen=True)
class Picker:
    unit: str
    title = "Pick a distribution p"
    rims = ()
    interior_infinite = False

    @property
    def subtitle(self) -> str:
        return f"shaded by entropy, in {self.unit}"

    @property
    def bar_title(self) -> str:
        return f"entropy, {self.unit}"

    @property
    def scale(self) -> scales.Scale:
        return scales.for_entropy(self.unit)

    @property
    def bands(self) -> list[Band]:
        return _entropy_bands()

    def description(self, p: Triple) -> str:
        return (
            "The triangle of all distributions over {0} (top), {1} (left) and {2} (right), shaded "
            f"by entropy. p = {prose.point(p)} has entropy "
            f"{prose.information(metrics.entropy(p), self.unit)} {self.unit}."
        )


@dataclass(frozen=True)
class Panel:
    """One distance from p to every q. Equal panels look the same, so they need no redrawing."""

    distance: metrics.Distance
    p: Triple
    swap: bool
    unit: str

    @property
    def title(self) -> str:
        return self.distance.title

    @property
    def subtitle(self) -> str:
        return prose.formula(self.distance, self.swap, self.unit)

    @property
    def bar_title(self) -> str:
        return f"cost, {self.unit}" if self.distance.information else "cost"

    @property
    def aside(self) -> str:
        if self.distance.information:
            return f", in {self.unit}"
        return ", in either order" if self.distance.symmetric else ""

    @cached_property
    def scale(self) -> scales.Scale:
        return scales.for_field(self.distance, self.p, self.swap, self.unit)

    @property
    def _infinite(self) -> list[bool]:
        return _infinite_parts(self.distance, tuple(map(bool, self.p)), self.swap)

    @property
    def rims(self) -> tuple[int, ...]:
        """The edges along which the distance is infinite."""
        return tuple(edge for edge in range(3) if self._infinite[edge])

    @property
    def interior_infinite(self) -> bool:
        """The whole inside is infinite."""
        return self._infinite[3]

    @property
    def lowest(self) -> Triple:
        """Where the field has its minimum."""
        if self.swap and self.distance.linear:
            a, b, c = triangle.ONE_HOT[np.argmax(self.p)].tolist()
            return a, b, c
        return self.p

    def values(self, q: Array) -> Array:
        """The true value at each q, in the shown unit."""
        nats = self.distance(self.p, q, self.swap, check=False)
        return nats * prose.factor(self.distance, self.unit)

    @cached_property
    def bands(self) -> list[Band]:
        mesh, plane = finite_face(self.p) if self.interior_infinite else fan_around(self.lowest)
        values = metrics.field(self.distance, self.p, mesh, swap=self.swap, check=False).values
        return contours.bands(plane, values, self.scale.levels, self.scale.colours)

    def description(self, p: Triple) -> str:
        if self.interior_infinite:
            extent = "infinite everywhere but on the edge or corner that holds p"
        elif self.rims:
            extent = f"infinite on each edge where q rules out one of {prose.outcomes(self.rims)}"
        else:
            extent = "finite everywhere"
        lowest = float(self.distance(p, self.lowest, self.swap, check=False))
        return (
            f"{self.title} {prose.symbol(self.distance, self.swap)} for p = {prose.point(p)} and "
            f"every q. It is {extent}. Its lowest value is "
            f"{prose.number(lowest * prose.factor(self.distance, self.unit))}."
        )


def field_panels(view: View) -> tuple[Panel, Panel]:
    middle, right = (Panel(distance, view.p, swap, view.unit) for distance, swap in view.measures)
    return middle, right


def rim_line(edge: int) -> Array:
    """Just outside the edge, and long enough to meet its neighbours."""
    grown = triangle.CENTRE + (triangle.CORNERS - triangle.CENTRE) * (
        1 + RIM_OFFSET / (triangle.HEIGHT / 3)
    )
    line: Array = grown[list(triangle.EDGES[edge])]
    return line


def rim_label(edge: int) -> Array:
    place: Array = rim_line(edge).mean(axis=0) + 0.04 * triangle.outward(edge)
    return place


@lru_cache(maxsize=2)
def fan_around(centre: Triple) -> tuple[Array, Array]:
    """A mesh and its places in the plane. Both fields of a view usually share one."""
    mesh = triangle.fan(centre)
    return mesh, triangle.to_plane(mesh)


@lru_cache(maxsize=256)
def _infinite_parts(
    distance: metrics.Distance, allowed: tuple[bool, ...], swap: bool
) -> list[bool]:
    """For each edge, then the inside. It depends only on which outcomes p allows."""
    samples = np.vstack([triangle.EDGE_MIDDLES, UNIFORM])
    p = np.divide(allowed, sum(allowed))
    infinite: list[bool] = np.isinf(distance(p, samples, swap)).tolist()
    return infinite


def finite_face(p: Triple) -> tuple[Array, Array]:
    """The edge or corner that holds p, widened outward so that it can be seen."""
    if p.count(0) == 1:
        edge = p.index(0)
        mesh = triangle.along_edge(edge, np.linspace(0, 1, 201))
        inner = triangle.to_plane(mesh)
        outer = inner + _STRIP * triangle.outward(edge)
    else:
        mesh = np.tile(p, (49, 1))
        angles = np.linspace(0, 2 * np.pi, len(mesh))
        inner = triangle.to_plane(mesh)
        outer = inner + 1.6 * _STRIP * np.stack([np.cos(angles), np.sin(angles)], axis=-1)
    return np.stack([mesh, mesh]), np.stack([inner, outer])


@cache
def _entropy_bands() -> list[Band]:
    # Entropy falls away from the centre, so its negative nests as a distance does.
    scale = scales.for_entropy("nats")
    mesh, plane = fan_around(UNIFORM)
    levels = [-level for level in reversed(scale.levels)]
    return contours.bands(plane, -metrics.entropy(mesh), levels, scale.colours[::-1])
