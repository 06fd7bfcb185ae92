"""The names, ticks, ∞ signs and marks of a landscape, as Plotly annotations that turn with it."""

import unicodedata

import numpy as np

from ..model.view import Labels
from ..scene import landscape, palette, prose, triangle
from ..scene.landscape import Landscape, Mark
from ..scene.triangle import Array
from . import plotly_parts as parts
from .plotly_parts import Colours, Json


def annotations(scene: Landscape, labels: Labels, colours: Colours) -> list[Json]:
    notes = _corner_names(scene, labels) + _ticks(scene, colours) + _infinities(scene, colours)
    return notes + [note for mark in scene.marks for note in _mark(scene, mark, labels, colours)]


def _note(scene: Landscape, text: str, place: Array, value: float, **style: object) -> Json:
    x, y = landscape.ground(place)
    at = {"x": float(x), "y": float(y), "z": scene.height(value)}
    return {"text": text, **at, "showarrow": False, "borderpad": 0, **style}


def _corner_names(scene: Landscape, labels: Labels) -> list[Json]:
    """The far corner's name stands above the surface, which would hide its place on the floor."""
    styles: list[Json] = [
        {"yanchor": "bottom", "yshift": 5},
        {"yanchor": "top", "yshift": -5, "xanchor": "left", "xshift": -6},
        {"yanchor": "top", "yshift": -5, "xanchor": "right", "xshift": min(6 * len(labels[2]), 24)},
    ]
    heights = (scene.corners[0], scene.bottom, scene.bottom)
    return [
        _note(scene, f"<b>{parts.plain(name)}</b>", corner, height, **style)
        for name, corner, height, style in zip(
            labels, triangle.CORNERS, heights, styles, strict=True
        )
    ]


def _ticks(scene: Landscape, colours: Colours) -> list[Json]:
    style = {"xanchor": "left", "font": {"size": 11, "color": colours["muted"]}}
    return [
        _note(scene, f"– {parts.short(value)}", triangle.CORNERS[2], value, xshift=-1, **style)
        for value in scene.ticks
    ]


def _infinities(scene: Landscape, colours: Colours) -> list[Json]:
    if scene.interior_infinite:
        font = {"size": 28, "color": colours["infinite"]}
        return [_note(scene, "∞", triangle.to_plane((0.25, 0.5, 0.25)), scene.top, font=font)]
    arrow: Json = {"showarrow": True, "arrowside": "start", "startarrowhead": 2, "arrowwidth": 1.3}
    arrow |= {"ax": 0, "ay": -22, "height": 12}
    # Each sign keeps clear of the far corner's name, and of the middle of the bowl.
    places = triangle.to_plane([(0, 0.62, 0.38), (0.3, 0, 0.7), (0.4, 0.6, 0)])
    shifts = (0, 5, 0)
    notes = []
    for edge in scene.rims:
        in_front = edge == landscape.FRONT and scene.lip
        colour = front_colour(scene, colours) if in_front else colours["infinite"]
        style = {"arrowcolor": colour, "font": {"size": 18, "color": colour}, **arrow}
        notes.append(_note(scene, "∞", places[edge], scene.top, xshift=shifts[edge], **style))
    return notes


def front_colour(scene: Landscape, colours: Colours) -> str:
    """In a whole bowl, the front wall is seen against the far ones, which are dark in any theme."""
    return palette.colour("infinite", "dark") if len(scene.rims) == 3 else colours["infinite"]


def _mark(scene: Landscape, mark: Mark, labels: Labels, colours: Colours) -> list[Json]:
    """Its shape and its letter. They are text, because the surface would half bury a marker."""
    shape, fill, casing = {"p": ("●", "mark", "casing"), "q": ("◆", "casing", "mark")}.get(
        mark.name, ("✚", "mark", "casing")
    )
    place = triangle.to_plane(mark.q)
    point = "<br>".join(
        f"{parts.plain(name)}: {prose.probability(share)}"
        for name, share in zip(labels, mark.q, strict=True)
    )
    value = f"{prose.number(mark.value)} {scene.unit}".strip()
    font = {"size": 13, "color": colours[fill], "shadow": parts.halo(colours[casing])}
    notes = [
        _note(scene, shape, place, mark.value, font=font, hovertext=f"<b>{value}</b><br>{point}")
    ]
    if mark.name in ("p", "q"):
        # An arrow says that the mark belongs higher than the plot reaches.
        letter = parts.variable(mark.name) + (" ↑" if mark.value > scene.top else "")
        side = (
            {"xanchor": "right", "xshift": -7}
            if mark.name == "p"
            else {"xanchor": "left", "xshift": 7}
        )
        font = {"size": 15, "color": colours["casing"], "shadow": parts.halo(colours["mark"])}
        notes.append(_note(scene, letter, place, mark.value, font=font, **side))
    return notes


def shortened(name: str, room: int) -> str:
    widths = np.cumsum([1 + (unicodedata.east_asian_width(letter) in "WF") for letter in name])
    return name if widths[-1] <= room else name[: np.searchsorted(widths, room)].rstrip() + "…"
