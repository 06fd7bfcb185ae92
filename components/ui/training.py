"""The training section, and the scrubber that sits under the triangles while it is open."""

from dash import html
from dash.development.base_component import Component

from ..model.view import View
from ..render import chart, text
from ..render.still import Updates
from ..scene import training, training_notes
from . import elements
from .elements import menu, part, slot, text_field
from .frame import Frame

_DATA = {"exact": "the exact p", "sampled": "sampled labels", "finite": "a finite data set"}
_MODELS = {"logits": "three free logits", "energy": "energy model, one θ"}


def layout() -> Component:
    settings = [
        menu("data", "Given", _DATA),
        text_field("n", "Draws", "short if-finite"),
        text_field("seed", "Seed", "short if-random"),
        menu("model", "Model", _MODELS),
        text_field("energies", "Energies", "if-energy"),
        text_field("rate", "Learning rate", "short"),
        text_field("steps", "Steps", "short"),
    ]
    return elements.disclosure(
        "train",
        "Training by gradient descent",
        slot("race"),
        part("training-settings", html.Div, "settings", settings),
        slot("training-notes"),
    )


def scrubber() -> Component:
    controls = [
        part("play", html.Button, "button play", slot("play-label", html.Span)),
        slot("step", html.Span, data_key="step"),
        slot("step-text", html.Span),
    ]
    return part("scrubber", html.Div, "scrubber live-only", controls)


def updates(frame: Frame) -> Updates:
    view = frame.view
    found = elements.values(frame, "data", "n", "seed", "model", "energies", "rate", "steps")
    if frame.before is None:
        found["play-label"] = {"html": "Play"}
    if frame.changed("show"):
        found["scrubber"] = {"attrs": {"hidden": None if "train" in view.show else ""}}
    if frame.changed("data", "model"):
        found["training-settings"] = {"attrs": {"data-data": view.data, "data-model": view.model}}
    if frame.changed("steps"):
        found["step"] = {
            "html": f'<input type="range" min="0" max="{view.steps}" value="{view.shown_step}" '
            'aria-label="Training step">'
        }
    elif frame.touched("step"):
        found["step"] = {"value": str(view.shown_step)}
    if frame.changed("step", "steps"):
        found["step-text"] = {"html": f"step {view.shown_step} of {view.steps}"}
    if frame.moved and frame.shows("train"):
        found |= _results(view)
    return found


def _results(view: View) -> Updates:
    run = training.of(view)
    race, notes = text.paragraphs(run.warnings, view, "note warning"), ""
    if run.learners:
        race += text.paragraphs(["Error: the largest |qᵢ − pᵢ|"], view, "note axis-title")
        race += chart.markup(run.chart(view.shown_step))
        notes = text.table(training_notes.table(view), view)
        notes += text.paragraphs(training_notes.sentences(view), view)
    return {"race": {"html": race}, "training-notes": {"html": notes}}
