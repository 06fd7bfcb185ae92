"""Outcome names and the theme."""

from dash import html
from dash.development.base_component import Component
from markupsafe import escape

from ..model.parsing import MAX_NAME
from ..render.still import Updates
from ..scene import summary
from . import elements
from .frame import Frame

_THEMES = {"auto": "as the device", "light": "light", "dark": "dark"}


def layout() -> Component:
    settings = [elements.text_field("labels", "Names"), elements.menu("theme", "Theme", _THEMES)]
    hint = f"Three names with commas between them, each of up to {MAX_NAME} characters."
    content = [
        html.Summary("Outcome names and theme"),
        html.Div(settings, className="settings"),
        html.P(hint, className="note"),
    ]
    return elements.part("appearance", html.Details, "page-only", content)


def updates(frame: Frame) -> Updates:
    view = frame.view
    found = elements.values(frame, "labels", "theme")
    if frame.changed("theme"):
        found["root"] = {
            "attrs": {"data-theme": view.theme, "data-embed": "" if view.embed else None}
        }
    if frame.moved:
        found["title"] = {"html": escape(f"{summary.title(view)} · Simplex Lens")}
    return found
