"""The whole page: its layout, and the one callback that answers every change."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import pydantic
from dash import Dash, Input, Output, dcc, html
from dash.development.base_component import Component

from ..model import lessons, link
from ..model.view import SECTIONS
from ..render.still import Updates
from . import (
    appearance,
    arguments,
    comparisons,
    header,
    notice,
    readout,
    share,
    training,
    triangles,
)
from . import lessons as lesson_row
from .frame import Frame

_PARTS = (
    appearance, arguments, comparisons, header, lesson_row, notice, readout, share, training,
    triangles,
)  # fmt: skip


class Ask(pydantic.BaseModel, extra="forbid", strict=True):
    """All that the server knows of a reader, so any worker can answer."""

    link: Annotated[str, pydantic.Field(max_length=link.MAX_QUERY)]
    """The query of the view that the page shows."""
    edits: dict[str, str] = {}
    """Link keys and their new text. A `lesson` opens that lesson before the rest apply."""
    hover: str | None = None


@cache
def layout() -> Component:
    values, outcomes = readout.layout()
    walk, agree, twin = comparisons.layout()
    left = [values, appearance.layout()]
    right = [walk, training.layout(), outcomes, agree, twin]
    stage = [
        *lesson_row.layout(),
        *triangles.layout(),
        *arguments.layout(),
        training.scrubber(),
        notice.layout(),
        html.Div(left, className="left-column"),
        html.Div(right, className="right-column page-only"),
        share.full_page_link(),
    ]
    stores = [dcc.Store(id="ask"), dcc.Store(id="reply")]
    return html.Div([header.layout(), html.Main(stage), *stores], className="lens")


def updates(frame: Frame) -> Updates:
    found: Updates = {}
    if frame.touched("show"):
        for section in SECTIONS:
            is_open = section in frame.view.show
            found[f"{section}-section"] = {"attrs": {"open": "" if is_open else None}}
    for part in _PARTS:
        found |= part.updates(frame)
    return found


def answer(ask: Ask, base: str) -> dict[str, Any]:
    before = start = link.parse(ask.link).view
    if ask.edits.get("lesson") in lessons.LESSONS:
        start = lessons.opened(ask.edits["lesson"], before)
    view, refusals, remarks = link.edit(start, ask.edits.items())
    hover = link.edit(view, [("q", ask.hover)]).view.q if ask.hover else None
    frame = Frame(view, base, before, ask.edits.keys(), hover, refusals, remarks)
    return {"link": link.query(view), "refused": list(refusals), "updates": updates(frame)}


def register(app: Dash, base: Callable[[], str]) -> None:
    @app.callback(Output("reply", "data"), Input("ask", "data"), prevent_initial_call=True)
    def reply(ask: object) -> dict[str, Any]:
        return answer(Ask.model_validate(ask), base())
