"""Two learners that start at the probe, each descending its own panel's distance."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from .. import metrics
from ..model.view import FIELD_PANELS, View
from . import charts
from .charts import Chart, Plot, Point, Rule, Series
from .triangle import Array

CLOSE = 0.05
"""A learner has arrived when every entry of q is this close to p."""


@dataclass(frozen=True, eq=False)
class Learner:
    panel: str
    distance: metrics.Distance
    run: metrics.Run
    errors: Array
    """The largest |qᵢ − pᵢ| at each step."""
    losses: Array

    @property
    def arrival(self) -> int | None:
        close = np.flatnonzero(self.errors <= CLOSE)
        return int(close[0]) if close.size else None

    @property
    def first_gradient(self) -> float:
        return float(np.linalg.norm(self.run.first_gradient))


@dataclass(frozen=True)
class Training:
    view: View

    @cached_property
    def draws(self) -> NDArray[np.intp]:
        count = self.view.n if self.view.data == "finite" else self.view.steps + 1
        return metrics.draw(self.view.p, count, self.view.seed)

    @cached_property
    def target(self) -> Array:
        """What the learner's labels average to."""
        if self.view.data == "finite":
            return metrics.empirical(self.draws, 3)
        return np.array(self.view.p)

    @cached_property
    def learners(self) -> list[Learner]:
        """Only those whose loss is finite."""
        view, learners = self.view, []
        for panel, distance in zip(FIELD_PANELS, view.distances, strict=True):
            try:
                run = metrics.train(
                    distance.key,
                    self.target,
                    view.q,
                    rate=view.rate,
                    steps=view.steps,
                    swap=view.swap,
                    labels=self.draws if view.data == "sampled" else None,
                    energies=view.energies if view.model == "energy" else None,
                )
            except OverflowError:
                continue
            errors = np.abs(run.path - view.p).max(axis=-1)
            losses = distance(self.target, run.path, view.swap)
            learners.append(Learner(panel, distance, run, errors, losses))
        return learners

    @cached_property
    def warnings(self) -> list[str]:
        view, found = self.view, []
        running = {learner.distance: learner for learner in self.learners}
        if running and 0 in view.q:
            found.append("q is on the boundary, where logits are infinite: runs start just inside.")
        for distance in dict.fromkeys(view.distances):
            if distance not in running:
                source = {"exact": "p", "sampled": "a one-hot label", "finite": "the data"}
                found.append(
                    f"Swapped, {distance.name} is infinite at every q the model can reach, because "
                    f"{source[view.data]} rules out an outcome. There is no slope to descend."
                )
            elif trouble := self._trouble(running[distance]):
                found.append(f"The {distance.name} run {trouble}. Lower the learning rate.")
        return found

    def _trouble(self, learner: Learner) -> str:
        losses, noisy = learner.losses, self.view.data == "sampled"
        # Sampled labels push any learner about, so only a large rise counts against the rate.
        if np.isinf(losses).any() or losses[-1] > losses[0] + (0.5 if noisy else 1e-9):
            return "diverges: its steps overshoot and leave the loss higher than it began"
        if not noisy and np.ptp(learner.run.path[-3:], axis=0).max() > 1e-3:
            moves = np.diff(learner.run.path[-3:], axis=0)
            if moves[0] @ moves[-1] < 0:
                return "does not settle: each step overshoots the minimum"
        return ""

    def chart(self, step: int) -> Chart:
        steps = self.view.steps
        top, y_ticks = charts.axis_from_zero(max(each.errors.max() for each in self.learners) or 1)
        places = np.linspace(0, 1, steps + 1)
        spacing = max(int(charts.round_step(steps, 4)), 1)
        plot = Plot(
            x_title="steps",
            y_title="largest error in q",
            x_ticks=[(tick / steps, str(tick)) for tick in range(0, steps + 1, spacing)],
            y_ticks=y_ticks,
            series=[
                Series(
                    each.panel,
                    np.column_stack([places, each.errors / top]),
                    f"{each.distance.name} learner",
                )
                for each in self.learners
            ],
            points=[
                Point(each.panel, at / steps, float(each.errors[at]) / top, str(at))
                for each in self.learners
                if (at := each.arrival) is not None
            ],
            cursor=Rule(step / steps),
            threshold=Rule(CLOSE / top, str(CLOSE)) if top >= CLOSE else None,
        )
        return Chart("Training", f"The largest error in q against steps. {self.race}", [plot])

    @property
    def race(self) -> str:
        results = (
            f"{each.distance.name} "
            + (
                f"not by step {self.view.steps}"
                if each.arrival is None
                else f"after {each.arrival}"
            )
            for each in {each.distance: each for each in self.learners}.values()
        )
        return f"Steps to come within {CLOSE} of p: {', '.join(results)}."


def quoted_steps(view: View) -> list[int]:
    """The steps that the caption or the chart names, in order."""
    return sorted({each.arrival for each in of(view).learners if each.arrival is not None})


def of(view: View) -> Training:
    """Scrubbing through the steps, or changing how they look, reuses the run."""
    return _remembered(replace(view, step=None, unit="nats", lesson="training", theme="auto"))


_remembered = lru_cache(maxsize=16)(Training)
