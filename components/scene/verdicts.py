"""What became of one training run. Every sentence about the run is built from this."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from .. import metrics
from ..model.view import Measure, Triple
from .triangle import Array

CLOSE = 0.05
"""A learner is at p when every entry of q is this close to it."""
RECENT = 10
"""How many steps a learner must keep something up, for it to be more than chance."""
STILL = 1e-3
"""A learner stands still if no entry of q changes by more over the recent steps."""
AT_MINIMUM = 5e-3
FADED = 0.02
"""A gradient smaller than this has faded."""
BOUNDARY = 0.02
"""A probability below this puts a learner at an edge."""


class Kind(Enum):
    ARRIVED = auto()
    """Close to p from some step to the end."""
    SETTLED = auto()
    """Still, at a minimum of its loss that is not close to p."""
    STUCK = auto()
    """Hardly moving, far from a minimum, because its gradient has faded."""
    WANDERING = auto()
    """Pushed about by sampled labels."""
    UNSTABLE = auto()
    """Its steps overshoot."""
    MOVING = auto()


class Verdict(NamedTuple):
    kind: Kind
    step: int | None = None
    """The step from which a learner that arrived stays close to p."""


class Task(NamedTuple):
    """What a learner was asked to do."""

    measure: Measure
    target: Array
    """What its labels average to."""
    rate: float
    noisy: bool
    """Its label changes from step to step."""
    energies: Triple | None


def judge(task: Task, run: metrics.Run, errors: Array, losses: Array) -> Verdict:
    """`errors` is the largest |qᵢ − pᵢ| at each step, and `losses` the distance from the target."""
    steps = len(errors) - 1
    # Overshooting can come in bursts, with calm stretches between them.
    late = slice(-max(RECENT, steps // 4) - 1, None)
    recent = slice(-RECENT - 1, None)

    far = np.flatnonzero(errors > CLOSE)
    arrival = int(far[-1]) + 1 if far.size else 0
    if arrival <= steps:
        held = steps - arrival
        if task.noisy:
            lasting = held >= max(RECENT, steps / 2)
        else:
            lasting = held >= RECENT or not _overshoots(run.path[recent], losses[recent])
        if lasting or arrival == 0:
            return Verdict(Kind.ARRIVED, arrival)

    window = late if task.noisy else recent
    still = np.ptp(run.path[window], axis=0).max() <= STILL
    if still and not task.noisy and _near_minimum(task, run, AT_MINIMUM):
        return Verdict(Kind.SETTLED)
    if _faded(task, run, window) and not _near_minimum(task, run, CLOSE):
        return Verdict(Kind.STUCK)
    if task.noisy:
        drifting = losses[-1] < losses[late][0] < losses[0] and errors.min() > 2 * CLOSE
        gentle = np.abs(np.diff(run.path[late], axis=0)).max() < CLOSE / 2
        return Verdict(Kind.MOVING if still or (drifting and gentle) else Kind.WANDERING)
    if _overshoots(run.path[late], losses[late]) or losses[-1] > losses[0] + 1e-9:
        return Verdict(Kind.UNSTABLE)
    return Verdict(Kind.MOVING)


def curve_parameters(energies: Triple) -> Array:
    """θ along an energy model's curve: even near 0, then geometric until close energies part."""
    theta: Array = np.sinh(np.linspace(-9, 9, 181)) / max(np.ptp(energies), 1e-300)
    return theta


def _overshoots(path: Array, losses: Array) -> bool:
    """A step raised the loss, or undid a visible one."""
    moves = np.diff(path, axis=0)
    turns = (moves[:-1] * moves[1:]).sum(axis=-1)
    return bool((np.diff(losses) > 1e-9).any() or (turns < -(STILL**2)).any())


def _faded(task: Task, run: metrics.Run, window: slice) -> bool:
    """Throughout the window it lies at the boundary with little gradient, or has none at all."""
    gradient = np.linalg.norm(np.diff(run.parameters[window], axis=0), axis=-1).max() / task.rate
    path = run.path[window]
    pinned = path.max(axis=0).min() < BOUNDARY and np.ptp(path, axis=0).max() < BOUNDARY / 2
    return bool(gradient < 1e-9 or (gradient < FADED and pinned))


def _near_minimum(task: Task, run: metrics.Run, reach: float) -> bool:
    end = run.path[-1]
    if task.energies is not None:
        return _lowest_nearby(task, task.energies, run, reach)
    if task.measure.swap and task.measure.distance.linear:
        # This minimum lies on the boundary, which a softmax only ever creeps toward.
        return bool(end[task.target < task.target.max()].sum() <= max(reach, BOUNDARY))
    return bool(np.abs(end - task.target).max() <= reach)


def _lowest_nearby(task: Task, energies: Triple, run: metrics.Run, reach: float) -> bool:
    """Whether the loss is no lower `reach` along the curve, in either direction."""
    theta, end = run.parameters[-1, 0], run.path[-1]
    offsets = np.geomspace(1e-3, 10, 40) / max(np.ptp(energies), 1e-300)
    thetas = np.sort(np.concatenate([curve_parameters(energies), theta - offsets, theta + offsets]))
    curve = metrics.softmax(-thetas[:, None] * energies, check=False)
    away = np.abs(curve - end).max(axis=-1) >= reach
    neighbours = np.vstack(
        [end, curve[away & (thetas < theta)][-1:], curve[away & (thetas > theta)][:1]]
    )
    losses = task.measure(task.target, neighbours)
    return bool(np.isfinite(losses[0]) and losses[0] <= losses.min() + 1e-12)
