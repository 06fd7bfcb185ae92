"""Gradient descent of q = softmax(logits) on a distance."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .distributions import softmax
from .reduction import Array
from .registry import DISTANCES, Distance

INSIDE = 1e-3
"""A start on the boundary has no finite logits, so its zeros are raised to this."""


@dataclass(frozen=True, eq=False)
class Run:
    path: Array
    """q before each step and after the last: shape (steps + 1, outcomes)."""
    parameters: Array
    """The logits, or θ alone, at each point of the path."""
    first_gradient: Array
    """Over the parameters, at the start."""


def gradient(distance_key: str, p: ArrayLike, q: ArrayLike, *, swap: bool = False) -> Array:
    """The gradient of d(p, q), or d(q, p) if `swap`, over the logits of q, for one pair."""
    p, q = np.asarray(p, np.float64), np.asarray(q, np.float64)
    distance = DISTANCES[distance_key]
    _require_finite(distance, p, swap)
    return _gradient(distance, p, q, swap)


def draw(p: ArrayLike, count: int, seed: int) -> NDArray[np.intp]:
    """`count` outcomes drawn from p. NumPy has frozen this stream, so a seed replays for ever."""
    cumulative = np.cumsum(p)
    uniform = np.random.RandomState(seed).random_sample(count)
    return np.searchsorted(cumulative / cumulative[-1], uniform, side="right")


def empirical(draws: ArrayLike, outcomes: int) -> Array:
    """The share of `draws` that each outcome has: the maximum-likelihood estimate."""
    draws = np.asarray(draws)
    return np.bincount(draws, minlength=outcomes) / len(draws)


def descend(
    distance_key: str,
    p: ArrayLike,
    start: ArrayLike,
    *,
    rate: float,
    steps: int,
    swap: bool = False,
    labels: ArrayLike | None = None,
    energies: ArrayLike | None = None,
) -> Array:
    """The path of q from `start`, of shape (steps + 1, outcomes). See `train`."""
    return train(
        distance_key, p, start, rate=rate, steps=steps, swap=swap, labels=labels, energies=energies
    ).path


def train(
    distance_key: str,
    p: ArrayLike,
    start: ArrayLike,
    *,
    rate: float,
    steps: int,
    swap: bool = False,
    labels: ArrayLike | None = None,
    energies: ArrayLike | None = None,
) -> Run:
    """Descend d(p, q), or d(q, p) if `swap`, by `steps` plain gradient steps.

    With `labels`, one outcome per step, each step's target is that one-hot label and not p.
    With `energies`, logits = −θ·energies and θ is the only parameter; the path then begins at the
    reachable distribution with the mean energy of `start`. A start on the boundary is moved
    `INSIDE`. Raises OverflowError if the loss is infinite, since there is then no gradient.
    """
    p, start = np.asarray(p, np.float64), np.asarray(start, np.float64)
    if p.ndim != 1 or p.shape != start.shape:
        raise ValueError("p and start must be two distributions over the same outcomes")
    if steps < 0 or not 0 <= rate < math.inf:
        raise ValueError("steps and rate must be finite and not negative")
    distance = DISTANCES[distance_key]
    targets = np.tile(p, (max(steps, 1), 1)) if labels is None else _one_hot(labels, len(p))
    if len(targets) < max(steps, 1):
        raise ValueError("labels must hold one outcome for each step")
    _require_finite(distance, targets[0], swap)

    if not start.all():
        zero = start == 0
        lift = min(INSIDE, 0.5 / zero.sum())
        start = np.where(zero, lift, start * (1 - lift * zero.sum()))
    # Logits are `design @ parameters`, so backpropagation is a product with its transpose.
    design = None if energies is None else -np.asarray(energies, np.float64)[:, None]
    now = np.log(start) if design is None else _matching_theta(design[:, 0], start)

    def descent_at(target: Array, q: Array) -> Array:
        over_logits = _gradient(distance, target, q, swap)
        return over_logits if design is None else over_logits @ design

    path, parameters = np.empty((steps + 1, len(p))), np.empty((steps + 1, len(now)))
    path[0] = start if design is None else softmax(design @ now)
    parameters[0] = now
    for step in range(steps):
        parameters[step + 1] = now = now - rate * descent_at(targets[step], path[step])
        path[step + 1] = softmax(now if design is None else design @ now)
    return Run(path, parameters, descent_at(targets[0], path[0]))


def _gradient(distance: Distance, p: Array, q: Array, swap: bool) -> Array:
    slope = ((swap and distance.swapped_slope) or distance.slope)(p, q)
    over_logits: Array = slope - q * slope.sum()
    return over_logits


def _require_finite(distance: Distance, target: Array, swap: bool) -> None:
    # A softmax has no zeros, so if the loss is infinite at one such q it is at all of them.
    if np.isinf(distance(target, np.full_like(target, 1 / len(target)), swap)):
        raise OverflowError(f"swapped, {distance.name} is infinite: the target has a zero")


def _one_hot(labels: ArrayLike, outcomes: int) -> Array:
    return np.array(np.asarray(labels)[:, None] == np.arange(outcomes), np.float64)


def _matching_theta(direction: Array, q: Array) -> Array:
    """The θ at which softmax(θ·direction) and q give `direction` the same mean, by bisection."""
    spread = np.ptp(direction)
    if spread < 1e-300:
        return np.zeros(1)
    low, high = -700 / spread, 700 / spread
    for _ in range(60):
        theta = (low + high) / 2
        excess = (softmax(theta * direction) - q) @ (direction - q @ direction)
        if excess == 0:
            break
        low, high = (theta, high) if excess < 0 else (low, theta)
    return np.array([theta])
