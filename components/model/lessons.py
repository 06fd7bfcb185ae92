"""The lessons: each is a view, and `scene.captions` has its sentence."""

from dataclasses import replace
from typing import NamedTuple

from .view import UNIFORM, View


class Lesson(NamedTuple):
    title: str
    view: View


LESSONS = {
    lesson.view.lesson: lesson
    for lesson in (
        Lesson("Close, yet infinitely far", View()),
        Lesson("Order matters", View(lesson="order", swap=True)),
        Lesson(
            "Same step, anywhere",
            View(lesson="step", p=(0.6, 0.24, 0.16), q=(0.6, 0.39, 0.01), show=frozenset({"twin"})),
        ),
        Lesson(
            "Where they agree",
            View(
                lesson="agree",
                p=UNIFORM,
                q=(0.45, 0.3, 0.25),
                middle="kl",
                right="squared-error",
                show=frozenset({"agree"}),
            ),
        ),
        Lesson("One-hot targets", View(lesson="one-hot", p=(1.0, 0.0, 0.0), q=(0.05, 0.9, 0.05))),
        Lesson(
            "The cost in bits",
            View(lesson="bits", q=UNIFORM, unit="bits", show=frozenset({"outcomes"})),
        ),
        Lesson(
            "Training",
            View(
                lesson="training",
                p=(1.0, 0.0, 0.0),
                q=(0.001, 0.998, 0.001),
                right="squared-error",
                show=frozenset({"train"}),
            ),
        ),
    )
}


def opened(key: str, view: View) -> View:
    """The lesson's view, keeping the reader's names, theme and layout."""
    return replace(LESSONS[key].view, labels=view.labels, theme=view.theme, embed=view.embed)
