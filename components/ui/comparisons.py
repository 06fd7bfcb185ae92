"""Three ways to compare the distances: the walk, where they agree, and the same step twice."""

from dash import html
from dash.development.base_component import Component

from ..render import chart, text
from ..render.still import Updates
from ..scene import agreement, centred_step, walk
from .elements import disclosure, slot
from .frame import Frame


def layout() -> list[Component]:
    return [
        disclosure("walk", "Walking from p through q to the boundary", slot("walk")),
        disclosure("agree", "Where squared error agrees with KL", slot("agree")),
        disclosure("twin", "The same step at the centre", slot("twin", html.P, "note")),
    ]


def updates(frame: Frame) -> Updates:
    view = frame.view
    found: Updates = {}
    if not frame.moved:
        return found
    if frame.shows("walk"):
        drawn = walk.chart(view)
        found["walk"] = {
            "html": text.paragraphs([drawn], view)
            if isinstance(drawn, str)
            else chart.markup(drawn)
        }
    if frame.shows("agree"):
        claim = agreement.region(view.p, view.swap).claim
        found["agree"] = {"html": text.paragraphs([claim, agreement.REASON], view)}
    if frame.shows("twin"):
        found["twin"] = {"html": text.maths(centred_step.comparison(view))}
    return found
