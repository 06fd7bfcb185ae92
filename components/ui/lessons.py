"""The lesson chips and the caption."""

from typing import Any

from dash import html
from dash.development.base_component import Component

from ..model import lessons, link
from ..render import text
from ..render.still import Updates
from ..scene import captions
from .elements import part, slot
from .frame import Frame


def layout() -> list[Component]:
    chips = [
        part(f"{key}-chip", html.A, "chip", lesson.title, data_lesson=key)
        for key, lesson in lessons.LESSONS.items()
    ]
    named: dict[str, Any] = {"aria-label": "Lessons"}
    return [html.Nav(chips, className="chips page-only", **named), slot("caption", html.P)]


def updates(frame: Frame) -> Updates:
    view = frame.view
    pinned = captions.caption(view)
    follows = frame.hover is not None and captions.follows_pointer(view)
    shown = captions.caption(frame.probed) if follows else pinned
    found: Updates = {"caption": {"html": text.sentence(shown.text, view)}}
    if frame.moved and not view.embed:
        for key in lessons.LESSONS:
            attrs = {"aria-current": "true" if key == pinned.lesson else None}
            if frame.changed("labels", "theme"):
                attrs["href"] = f"?{link.query(lessons.opened(key, view))}"
            found[f"{key}-chip"] = {"attrs": attrs}
    return found
