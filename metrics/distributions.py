"""Ways to make a distribution."""

import numpy as np
from numpy.typing import ArrayLike

from .reduction import Array


@np.errstate(over="ignore", under="ignore")
def softmax(logits: ArrayLike, temperature: ArrayLike = 1) -> Array:
    """exp(logits / temperature), scaled to add up to 1. A logit of −inf gives an exact zero.

    `temperature` is positive, and broadcasts against the leading axes of `logits`.
    """
    logits = np.asarray(logits, np.float64)
    shifted = logits - logits.max(axis=-1, keepdims=True)
    weights: Array = np.exp(shifted / np.asarray(temperature)[..., None])
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights


def smooth(p: ArrayLike, epsilon: ArrayLike) -> Array:
    """Label smoothing: (1 − ε)p + ε/n for n outcomes. ε broadcasts against p's leading axes."""
    p, epsilon = np.asarray(p, np.float64), np.asarray(epsilon, np.float64)[..., None]
    mixed: Array = (1 - epsilon) * p + epsilon / p.shape[-1]
    return mixed
