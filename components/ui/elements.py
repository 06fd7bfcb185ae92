"""The building blocks of the layout.

`data-part` names an element for updates. `data-key` ties it to a key of the link: the scripts send
its edits under that key, and leave it alone while the reader is ahead of the server.
"""

from collections.abc import Callable, Mapping
from typing import Any

from dash import dcc, html
from dash.development.base_component import Component

from ..model import link
from ..render.still import Updates
from ..scene import prose
from .frame import Frame

Tag = Callable[..., Component]


def part(name: str, tag: Tag, kind: str, children: Any = None, **props: Any) -> Component:
    """Underscores in `props` stand for hyphens."""
    props = {key.replace("_", "-"): value for key, value in props.items()}
    return tag(children, className=kind, disable_n_clicks=True, **{"data-part": name}, **props)


def slot(name: str, tag: Tag = html.Div, kind: str = "", **props: Any) -> Component:
    """An element whose content comes from updates."""
    return part(name, tag, kind or name, data_slot="", **props)


def maths(text: str) -> list[Any]:
    pieces = prose.VARIABLE.split(text)
    return [html.Var(piece) if index % 2 else piece for index, piece in enumerate(pieces) if piece]


def text_field(key: str, label: str, kind: str = "") -> Component:
    box = dcc.Input(
        id=f"{key}-input", type="text", debounce=True, autoComplete="off", spellCheck="false"
    )
    return part(key, html.Label, f"control {kind}", [html.Span(maths(label)), box], data_key=key)


def select(label: str, options: Mapping[str, str]) -> Component:
    choices = [html.Option(title, value=value) for value, title in options.items()]
    named: dict[str, Any] = {"aria-label": label}
    return html.Select(choices, **named)


def menu(key: str, label: str, options: Mapping[str, str]) -> Component:
    return part(
        key, html.Label, "control", [html.Span(label), select(label, options)], data_key=key
    )


def disclosure(section: str, title: str, *children: Component) -> Component:
    """Open when the link's `show` holds `section`."""
    content = [html.Summary(html.Span(maths(title))), *children]
    return part(
        f"{section}-section", html.Details, "page-only", content, data_key="show", data_show=section
    )


def values(frame: Frame, *keys: str) -> Updates:
    return {
        key: {"value": link.text(frame.view, key).replace(",", ", ")}
        for key in keys
        if frame.touched(key)
    }
