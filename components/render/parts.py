"""Which parts and sliders a view has on screen."""

from ..model.view import PANELS, TRIANGLES, View

OTHERS = tuple(name for name in PANELS if name not in TRIANGLES)
"""The bars and the charts."""
SLIDERS = ("step", "temperature", "smoothing")


def shown(view: View) -> tuple[str, ...]:
    """The full page always has the three triangles."""
    return view.panels if view.embed else TRIANGLES


def sliders(view: View) -> tuple[str, ...]:
    """By their keys in a link."""
    subjects = {*view.show, *shown(view)}
    return tuple(key for key in SLIDERS if ("train" if key == "step" else key) in subjects)
