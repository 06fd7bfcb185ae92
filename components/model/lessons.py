"""The lessons, in the order of the tour: each is a view, and `scene.captions` has its sentence."""

from dataclasses import replace
from typing import NamedTuple

from .view import UNIFORM, View


class Lesson(NamedTuple):
    title: str
    short: str
    """A word or two, so that all of them fit in one row."""
    view: View


_ONE_HOT = (1.0, 0.0, 0.0)
_TOUR = (
    Lesson("Close, yet infinitely far", "Infinity", View()),
    Lesson(
        "Two outcomes first",
        "Two outcomes",
        View(
            lesson="two-outcomes",
            p=(0.7, 0.3, 0.0),
            q=(0.4, 0.6, 0.0),
            right="squared-error",
            show=frozenset({"slope"}),
        ),
    ),
    Lesson("Order matters", "Order", View(lesson="order", swap=True)),
    Lesson(
        "Same step, anywhere",
        "Same step",
        View(lesson="step", p=(0.6, 0.24, 0.16), q=(0.6, 0.39, 0.01), show=frozenset({"twin"})),
    ),
    Lesson(
        "Where they agree",
        "Agreement",
        View(
            lesson="agree",
            p=UNIFORM,
            q=(0.45, 0.3, 0.25),
            middle="kl",
            right="squared-error",
            show=frozenset({"agree"}),
        ),
    ),
    Lesson(
        "The cost in bits",
        "Bits",
        View(lesson="bits", q=UNIFORM, unit="bits", show=frozenset({"outcomes"})),
    ),
    Lesson("One-hot targets", "One-hot", View(lesson="one-hot", p=_ONE_HOT, q=(0.05, 0.9, 0.05))),
    Lesson(
        "Label smoothing",
        "Smoothing",
        View(lesson="smoothing", p=_ONE_HOT, q=(0.7, 0.2, 0.1), show=frozenset({"smoothing"})),
    ),
    Lesson(
        "Temperature",
        "Temperature",
        View(
            lesson="temperature",
            p=(0.6, 0.3, 0.1),
            q=(0.665, 0.245, 0.09),
            show=frozenset({"temperature"}),
        ),
    ),
    Lesson(
        "Training",
        "Training",
        View(
            lesson="training",
            p=_ONE_HOT,
            q=(0.001, 0.998, 0.001),
            right="squared-error",
            show=frozenset({"train"}),
        ),
    ),
    Lesson(
        "Cover or choose",
        "Cover",
        View(
            lesson="cover",
            p=(0.55, 0.01, 0.44),
            q=(0.6, 0.25, 0.15),
            middle="kl",
            right="kl",
            opposite=True,
            model="energy",
            show=frozenset({"train"}),
        ),
    ),
)
LESSONS = {lesson.view.lesson: lesson for lesson in _TOUR}


def opened(key: str, view: View) -> View:
    """The lesson's view, keeping the reader's names, theme and layout."""
    lesson = LESSONS[key].view
    return replace(
        lesson,
        show=lesson.show | (view.show & {"landscape"}),
        labels=view.labels,
        theme=view.theme,
        embed=view.embed,
        panels=view.panels,
        caption=view.caption,
    )
