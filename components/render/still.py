"""A Dash layout and its updates as plain HTML: what the reader sees before any script runs."""

from collections.abc import Collection, Mapping
from typing import Any, TypedDict

from dash import dcc
from dash.development.base_component import Component
from markupsafe import Markup, escape


class Update(TypedDict, total=False):
    """What to change in every element with one `data-part`. `assets/paint.js` reads it too."""

    html: str
    attrs: Mapping[str, str | None]
    """None removes the attribute."""
    value: str
    """For the input, menu or radio buttons inside."""


Updates = dict[str, Update]
_DASH_ONLY = ("children", "disable_n_clicks", "debounce")


def markup(
    layout: Component, updates: Updates, *, ids: bool = False, omit: Collection[str] = ()
) -> Markup:
    """`omit` names the classes to leave out. Ids belong to the live page, where there is one."""

    def write(node: Any, value: str | None) -> str:
        if isinstance(node, list):
            return "".join(write(child, value) for child in node)
        if not isinstance(node, Component):
            return "" if node is None else str(escape(node))
        if isinstance(node, dcc.Store):
            return ""
        props = node.to_plotly_json()["props"]
        if any(name in omit for name in props.get("className", "").split()):
            return ""
        if isinstance(node, dcc.Graph):
            props = {key: props[key] for key in ("id", "className")}
        update = updates.get(props.get("data-part"), {})
        value = update.get("value", value)
        attrs = {
            "class" if key == "className" else key.lower(): setting
            for key, setting in props.items()
            if key not in _DASH_ONLY and (ids or key != "id")
        }
        attrs |= update.get("attrs", {})
        tag = "div" if isinstance(node, dcc.Graph) else type(node).__name__.lower()
        if tag == "input":
            return f'<div class="dash-input"><input{attributes(attrs | {"value": value})}></div>'
        if tag == "option" and attrs["value"] == value:
            attrs["selected"] = ""
        inside = update["html"] if "html" in update else write(props.get("children"), value)
        return f"<{tag}{attributes(attrs)}>{inside}</{tag}>"

    return Markup(write(layout, None))


def attributes(attrs: Mapping[str, object]) -> Markup:
    return Markup(
        "".join(f' {key}="{escape(value)}"' for key, value in attrs.items() if value is not None)
    )
