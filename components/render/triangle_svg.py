"""A triangle as HTML. Shapes are SVG and scale with it; text is HTML and keeps its size."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import orjson
from markupsafe import Markup

from ..model.view import Labels, Triple
from ..scene import panels, triangle
from ..scene.overlays import Overlay
from ..scene.panels import Panel, Picker
from ..scene.scales import Scale
from ..scene.triangle import Array

# Whole numbers are quick to print and compress well. A unit is 0.1 px of a 400 px triangle.
SIDE = 4000
_OPEN = f'<svg viewBox="0 0 {SIDE} {SIDE * triangle.HEIGHT:.1f}" aria-hidden="true">'


def path(lines: Iterable[Array], end: str = "") -> str:
    """Path data in relative steps. `end` is "z" for rings."""
    parts = []
    for line in lines:
        steps = np.rint(line * SIDE).astype(np.int32, order="C")
        steps[1:] -= steps[:-1].copy()
        numbers = orjson.dumps(steps.ravel(), option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].decode()
        parts.append(f"M0,0m{numbers}{end}")
    return "".join(parts)


_OUTLINE = path([triangle.CORNERS], "z")
_RIMS = [path([panels.rim_line(edge)]) for edge in range(3)]


def field(panel: Panel | Picker) -> Markup:
    shapes = [f'<path fill="{band.colour}" d="{path(band.rings, "z")}"/>' for band in panel.bands]
    rim = f'<path class="rim" d="{"".join(_RIMS[edge] for edge in panel.rims)}"/>'
    if panel.interior_infinite:
        shapes = [f'<path class="void" d="{_OUTLINE}"/>', rim, '<g class="face">', *shapes, "</g>"]
    else:
        shapes += [f'<path class="outline" d="{_OUTLINE}"/>', rim * bool(panel.rims)]
    return Markup(f"{_OPEN}{''.join(shapes)}</svg>")


def infinities(panel: Panel) -> Markup:
    """The ∞ beside each rim, and across the inside if that is infinite too."""
    return _infinities(panel.rims, panel.interior_infinite)


@cache
def _infinities(rims: tuple[int, ...], void: bool) -> Markup:
    signs = [(f"edge-{edge}", panels.rim_label(edge)) for edge in rims]
    signs += [("inside", triangle.CENTRE)] * void
    return Markup(
        "".join(f'<span class="infinity {kind}" style="{_at(at)}">∞</span>' for kind, at in signs)
    )


def corners(labels: Labels) -> Markup:
    return Markup().join(Markup('<bdi title="{0}">{0}</bdi>').format(name) for name in labels)


def bar(scale: Scale) -> Markup:
    stops = ",".join(
        f"{colour} 0 {end:.1%}" for colour, end in zip(scale.colours, scale.stops[1:], strict=True)
    )
    ticks = "".join(f'<span style="left:{at:.1%}">{text}</span>' for at, text in scale.ticks)
    kind = "ramp overflow" if scale.overflow else "ramp"
    return Markup(
        f'<div class="{kind}" style="background:linear-gradient(90deg,{stops})"></div>{ticks}'
    )


def overlay(drawn: Overlay) -> Markup:
    shapes = [f'<path class="hatched" d="{path(drawn.hatched, "z")}"/>'] if drawn.hatched else []
    for points, (width, dashed) in drawn.lines:
        data, dashes = path([points]), ' stroke-dasharray="5 5"' * dashed
        shapes += [
            f'<path class="{kind}" stroke-width="{width + extra}"{dashes} d="{data}"/>'
            for kind, extra in (("casing", 1.5), ("line", 0))
        ]
    dots = "".join(
        f'<span class="dot {shape}" style="{_at(place)}">{label and f"<b>{label}</b>"}</span>'
        for place, shape, label in drawn.dots
    )
    return Markup(f"{_OPEN}{''.join(shapes)}</svg>{dots}" if shapes or dots else "")


def mark_style(point: Triple) -> str:
    """The style sheet places a mark from these, and the scripts read and write them."""
    return "--a:{!r};--b:{!r};--c:{!r}".format(*point)


def _at(place: Array) -> str:
    return f"left:{place[0]:.2%};top:{place[1] / triangle.HEIGHT:.2%}"
