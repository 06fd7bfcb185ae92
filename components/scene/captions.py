"""The sentence above the triangles. Each candidate says nothing unless it is true of the view."""

import math
from collections.abc import Callable
from typing import NamedTuple

from .. import metrics
from ..model.view import UNIFORM, View
from . import agreement, centred_step, prose, training

_CROSS_ENTROPY = metrics.DISTANCES["cross-entropy"]
_LESSON_OF_SECTION = {"train": "training", "agree": "agree", "twin": "step"}


class Caption(NamedTuple):
    text: str
    lesson: str | None = None
    """The lesson that it teaches."""
    offer: prose.Offer | None = None


def caption(view: View) -> Caption:
    if text := _surprise(view):
        return Caption(text)
    shown = [lesson for section, lesson in _LESSON_OF_SECTION.items() if section in view.show]
    for lesson in (view.lesson, *shown, "order", "close"):
        # The opening lesson is in every link that names no other, so it must not hide an overlay.
        if not (lesson == "close" and shown) and (text := _LESSONS.get(lesson, _close)(view)):
            return Caption(text, lesson)
    return Caption(_ruled_out(view) or _general(view))


def follows_pointer(view: View) -> bool:
    """Not while the caption speaks of marks that were drawn from the pinned q."""
    return view.show.isdisjoint({"train", "twin"})


def without_probe(view: View) -> str:
    """A sentence that holds for every q but p itself, or for that one if q is there."""
    return _surprise(view) or _order(view) or _general(view)


def _unbounded(view: View) -> metrics.Distance | None:
    return next((d for d in view.distances if math.isinf(d.upper)), None)


def _bounded(view: View) -> metrics.Distance | None:
    return next((d for d in view.distances if math.isfinite(d.upper)), None)


def _entropy(view: View) -> str:
    return f"{prose.information(metrics.entropy(view.p), view.unit)} {view.unit}"


def _surprise(view: View) -> str:
    distance, zeros = _unbounded(view), [i for i in range(3) if view.p[i] == 0]
    if view.swap and distance and zeros:
        return (
            f"Swapped, p is the prediction and it rules out {prose.outcomes(zeros)}, so "
            f"{prose.symbol(distance, True)} is infinite everywhere but "
            f"{'on the edge that holds p' if len(zeros) == 1 else 'at the corner p itself'}."
        )
    if not view.has(_CROSS_ENTROPY.key):
        return ""
    if view.swap and view.p == UNIFORM:
        return (
            "Swapped, the field is flat: the uniform prediction p costs "
            f"log 3 = {_entropy(view)} whatever the truth q is."
        )
    if view.q != view.p:
        return ""
    if len(zeros) == 2:
        return "At q = p, cross-entropy is the entropy of p. That is 0 only because p is one-hot."
    return (
        f"At q = p, cross-entropy is not 0 but the entropy of p, {_entropy(view)}: "
        "even a perfect prediction is unsure of the outcome."
    )


def _ruled_out(view: View) -> str:
    distance, other = _unbounded(view), _bounded(view)
    ruled_out = [i for i in range(3) if view.q[i] == 0 < view.p[i]]
    if view.swap or not distance or not ruled_out:
        return ""
    cause = f"The prediction q rules out {prose.outcomes(ruled_out)}, which the truth p allows."
    if other is None:
        return f"{cause} That makes {distance.name} infinite."
    return (
        f"{cause} {prose.capital(other.name)} calls them {prose.reading(other, view, False)} "
        f"apart; {distance.name} calls it infinite."
    )


def _close(view: View) -> str:
    return _ruled_out(view) if metrics.euclidean(view.p, view.q) < 0.25 else ""


def _order(view: View) -> str:
    if not (view.swap and view.has(_CROSS_ENTROPY.key)):
        return ""
    likeliest = [i for i in range(3) if view.p[i] == max(view.p)]
    place = "at the corner" if len(likeliest) == 1 else "all along the edge between"
    return (
        "Swapped, the ∞ rim is gone. Cross-entropy is linear in its first argument, so the "
        f"contours are straight and the minimum is {place} {prose.outcomes(likeliest)}, not at p."
    )


def _step(view: View) -> str:
    return centred_step.comparison(view) if "twin" in view.show else ""


def _agree(view: View) -> str:
    if "agree" not in view.show:
        return ""
    return (
        f"{agreement.region(view.p, view.swap).claim} Squared error approximates KL, up to a "
        "factor, and does so all round p only if p is uniform."
    )


def _one_hot(view: View) -> str:
    if view.p.count(0) != 2 or view.swap or not view.has(_CROSS_ENTROPY.key):
        return ""
    return (
        "For a one-hot p the floor H(p) is 0. Near a wrong corner cross-entropy is sharp and "
        "Euclid blunt; near the right one both are linear, and only squared error is flat."
    )


def _bits(view: View) -> str:
    if view.unit != "bits" or view.swap or not view.has(_CROSS_ENTROPY.key) or _ruled_out(view):
        return ""
    cost = f"{prose.reading(_CROSS_ENTROPY, view, False)} bits per draw from p"
    if view.q == UNIFORM:
        return (
            f"An ideal code for uniform q spends log₂ 3 = {cost}, whatever p is. "
            f"A code built for p would spend {_entropy(view)}."
        )
    return f"An ideal code for q spends {cost}. A code built for p would spend {_entropy(view)}."


def _training(view: View) -> str:
    if "train" not in view.show:
        return ""
    run = training.of(view)
    if len(run.learners) < 2:
        return run.warnings[-1]
    return f"Two learners start at q, and each descends its own field. {run.race}"


def _general(view: View) -> str:
    distance, other = _unbounded(view), _bounded(view)
    if distance is None:
        return "These distances are symmetric and bounded: order changes nothing, and no q is at ∞."
    if view.swap:
        return (
            f"Swapped, p is the prediction. It rules out no outcome, so {distance.name} is finite "
            "for every q, even on the boundary."
        )
    floor = f"H(p) = {_entropy(view)}" if distance.linear else "0"
    return (
        f"{prose.capital(distance.name)} is infinite only where q rules out an outcome that p "
        f"allows: the ∞ rim. Its floor, at q = p, is {floor}."
        + (f" {prose.capital(other.name)} stays finite." if other else "")
    )


_LESSONS: dict[str, Callable[[View], str]] = {
    "close": _close,
    "order": _order,
    "step": _step,
    "agree": _agree,
    "one-hot": _one_hot,
    "bits": _bits,
    "training": _training,
}
