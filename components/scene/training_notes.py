"""What the reader is told about a training run at one step."""

import numpy as np

from .. import metrics
from ..model.view import View
from . import prose, training
from .training import Learner, Training


def table(view: View) -> list[list[str]]:
    """A heading, then one cell for each learner, row by row."""
    learners, step = training.of(view).learners, view.shown_step
    rows = {
        "Descending": [each.distance.title for each in learners],
        "Size of the first gradient": [prose.number(each.first_gradient) for each in learners],
        f"Steps to within {training.CLOSE} of p": [
            f"not in {view.steps}" if each.arrival is None else str(each.arrival)
            for each in learners
        ],
        f"q at step {step}": [prose.point(each.run.path[step].tolist()) for each in learners],
    }
    if view.model == "energy":
        rows["θ"] = [
            prose.number(round(float(each.run.parameters[step, 0]), 12)) for each in learners
        ]
    return [[heading, *cells] for heading, cells in rows.items()]


def sentences(view: View) -> list[str]:
    run = training.of(view)
    # The classical results hold for the learner that maximises likelihood.
    classical = [each for each in run.learners if each.distance.logit_gradient and not view.swap]
    learner = classical[0] if classical else None
    notes = [_data(view, run, learner), _model(view, run, learner)]
    return [note for note in notes if note]


def _data(view: View, run: Training, learner: Learner | None) -> str:
    if view.data == "sampled":
        label = prose.outcomes([int(run.draws[view.shown_step])])
        mean = " Under cross-entropy the mean of these gradients is the exact one, q − p."
        return f"Each step sees one label drawn from p; now it is {label}.{mean * bool(learner)}"
    if view.data == "exact":
        return ""
    counts = ", ".join(str(round(share * view.n)) for share in run.target)
    note = f"The draws have counts ({counts}), so the data is {prose.point(run.target.tolist())}."
    if learner is None:
        return f"{note} It takes the place of p in the loss."
    q = learner.run.path[view.shown_step]
    likelihood = prose.information(metrics.code_lengths(q)[run.draws].mean(), view.unit)
    entropy = prose.information(metrics.cross_entropy(run.target, q), view.unit)
    return (
        f"{note} Their mean negative log-likelihood, {likelihood} {view.unit}, is the "
        f"cross-entropy H(data, q) = {entropy}. So training ends at the maximum-likelihood "
        "estimate, which need not be p."
    )


def _model(view: View, run: Training, learner: Learner | None) -> str:
    curve = "The model reaches only the dashed curve, and starts there with the mean energy of q."
    if learner is None:
        return curve * (view.model == "energy")
    step, name = view.shown_step, {"exact": "p", "sampled": "label", "finite": "data"}[view.data]
    q = learner.run.path[step]
    target = np.eye(3)[int(run.draws[step])] if view.data == "sampled" else run.target
    if view.model == "logits":
        gradient = metrics.gradient(learner.distance.key, target, q).round(12)
        return (
            f"Over the logits, the gradient of {learner.distance.name} is "
            f"{learner.distance.logit_gradient.replace('p', name)} = {prose.vector(gradient)}."
        )
    model, data = float(q @ view.energies), float(target @ view.energies)
    return (
        f"{curve} Minus the gradient of {learner.distance.name} over θ is E_q[E] − E_{name}[E] = "
        f"{prose.number(model)} − {prose.number(data)} = {prose.number(round(model - data, 9))}, "
        "the contrast between model and data. Training stops where they match, with "
        f"KL(p ‖ q) now {prose.information(metrics.kl_divergence(view.p, q), view.unit)} "
        f"{view.unit}."
    )
