"""Why an edit was refused, or what was rescaled."""

from dash import html
from dash.development.base_component import Component
from markupsafe import Markup

from ..render.still import Updates
from .elements import slot
from .frame import Frame


def layout() -> Component:
    messages = [slot("offline", html.P, "refusal"), slot("messages")]
    return html.Div(messages, id="notice", className="notice", role="status", disable_n_clicks=True)


def updates(frame: Frame) -> Updates:
    if not frame.moved:
        return {}
    if frame.view.embed and frame.before:
        # An embed's only notice is its link's. Emptying it would resize the triangles mid-drag.
        return {"messages": {"attrs": {"style": "visibility:hidden"}}}
    lines = [("refusal", line) for line in frame.refusals.values()]
    lines += [("remark", line) for line in frame.remarks]
    paragraph = Markup('<p class="{}">{}</p>')
    return {"messages": {"html": Markup().join(paragraph.format(*line) for line in lines)}}
