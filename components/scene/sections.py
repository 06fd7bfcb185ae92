"""What stands under the triangles: a chart or a table that makes the point, and then notes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..model.view import View
from . import agreement, centred_step, prose, readout, slope, training, training_notes, walk
from .charts import Chart
from .prose import Note

TITLES = {
    "walk": "Walk to the edge",
    "outcomes": "Outcome by outcome",
    "agree": "Where they agree",
    "twin": "The same step twice",
    "train": "Training",
    "slope": "Loss and gradient",
    "temperature": "Temperature",
    "smoothing": "Label smoothing",
}


class Section(NamedTuple):
    """Its parts, in the order in which they are shown."""

    chart: Chart | None = None
    table: Sequence[Sequence[str]] = ()
    """The first row and the first column are headings."""
    notes: Sequence[Note] = ()


def section(view: View, name: str) -> Section:
    return _SECTIONS[name](view)


def chart(view: View, name: str) -> Chart | str:
    """The chart `walk`, `slope` or `train`, or why there is none."""
    return _CHARTS[name](view)


def _charted(drawn: Chart | str) -> Section:
    return Section(notes=[Note(drawn)]) if isinstance(drawn, str) else Section(drawn)


def _train_chart(view: View) -> Chart | str:
    run = training.of(view)
    return run.chart(view.shown_step) if run.learners else run.warnings[-1]


def _train(view: View) -> Section:
    drawn = _train_chart(view)
    if isinstance(drawn, str):
        return _charted(drawn)
    notes = [*training.of(view).warnings, *training_notes.sentences(view)]
    return Section(drawn, training_notes.table(view), list(map(Note, notes)))


def _outcomes(view: View) -> Section:
    outcomes, total = readout.outcomes(view)
    truth, prediction = prose.arguments(view.swap)
    head = ["", f"{truth}ᵢ", f"{prediction}ᵢ", f"−log₂ {prediction}ᵢ", f"× {truth}ᵢ", "Share"]
    body = [[prose.outcomes([index]), *outcome] for index, outcome in enumerate(outcomes)]
    note = (
        f"Compressing draws from {truth} with a code built for {prediction} costs {total} bits a "
        f"draw: entropy, which no model removes, plus KL, the extra surprise. The code lengths "
        f"−log₂ {prediction}ᵢ are ideal ones, reached by coding long blocks."
    )
    return Section(table=[head, *body], notes=[Note(note)])


def _agree(view: View) -> Section:
    return Section(notes=[Note(agreement.region(view.p, view.swap).claim), Note(agreement.REASON)])


_CHARTS: dict[str, Callable[[View], Chart | str]] = {
    "walk": walk.chart,
    "slope": slope.chart,
    "train": _train_chart,
}
_SECTIONS: dict[str, Callable[[View], Section]] = {
    "walk": lambda view: _charted(walk.chart(view)),
    "outcomes": _outcomes,
    "agree": _agree,
    "twin": lambda view: Section(notes=[Note(centred_step.comparison(view))]),
    "train": _train,
    "slope": lambda view: _charted(slope.chart(view)),
    "temperature": _outcomes,
    "smoothing": _outcomes,
}
