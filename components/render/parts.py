"""Which parts, marks and sliders a view has on screen."""

from dataclasses import replace

from ..model.view import PANELS, TRIANGLES, View
from ..scene import overlays

OTHERS = tuple(name for name in PANELS if name not in TRIANGLES)
"""The bars and the charts."""
SLIDERS = ("step", "temperature", "smoothing")


def shown(view: View) -> tuple[str, ...]:
    """The full page always has the three triangles."""
    return view.panels if view.embed else TRIANGLES


def overlay(view: View, name: str) -> overlays.Overlay:
    """A field's marks, without those of a chart that is not on screen."""
    return overlays.for_panel(replace(view, panels=shown(view)), name)


def sliders(view: View) -> tuple[str, ...]:
    """By their keys in a link."""
    subjects = {*view.show, *shown(view)}
    return tuple(key for key in SLIDERS if ("train" if key == "step" else key) in subjects)
