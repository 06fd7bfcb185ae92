"""The name, the unit and the Share menu."""

from dash import html
from dash.development.base_component import Component

from ..render.still import Updates
from . import elements, share
from .frame import Frame


def layout() -> Component:
    return html.Header(
        [
            html.H1("Simplex Lens"),
            html.P("How far apart are two probability distributions?"),
            elements.menu("unit", "Unit", {"nats": "nats", "bits": "bits"}),
            share.layout(),
        ],
        className="masthead page-only",
    )


def updates(frame: Frame) -> Updates:
    return elements.values(frame, "unit")
