"""A distance from one p to every q of a mesh: the only place that clips near the boundary."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .reduction import Array
from .registry import DISTANCES

_CLIP = 1e-300


class Field(NamedTuple):
    values: Array
    """Finite everywhere. Exact except where `infinite`, where it is fit only for drawing."""
    infinite: NDArray[np.bool_]


def field(distance_key: str, p: ArrayLike, mesh: ArrayLike, *, swap: bool = False) -> Field:
    """d(p, q), or d(q, p) if `swap`, for each q in `mesh`, of shape [..., outcomes]."""
    distance = DISTANCES[distance_key]
    mesh = np.asarray(mesh, np.float64)
    values = np.asarray(distance(p, mesh, swap))
    infinite = np.isinf(values)
    if infinite.any():
        values[infinite] = distance(np.maximum(p, _CLIP), np.maximum(mesh[infinite], _CLIP), swap)
    return Field(values, infinite)
