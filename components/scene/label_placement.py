"""Where the labels of p and q go, so that q's covers neither p nor the next panel."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import triangle

# The label's size on a phone, and how far it may pass a corner, as fractions of a side.
_LENGTH, _CLEARANCE, _OVERHANG = 0.4, 0.09, 0.15


def is_above(dot: ArrayLike, q: ArrayLike) -> bool:
    """Whether a dot's label goes over it, since q's label or the base's names lie just under it."""
    drop, to_q = (triangle.to_plane(each)[1] for each in (dot, q))
    near_base = drop > triangle.HEIGHT - 2 * _CLEARANCE
    return bool(near_base or (drop > _CLEARANCE and 0 <= to_q - drop < 2 * _CLEARANCE))


def side(p: ArrayLike, q: ArrayLike) -> NDArray[np.str_]:
    """For each q, where its label lies: "right", "left" or "up". p's lies the opposite way."""
    place = triangle.to_plane(q)
    across, down = (triangle.to_plane(p) - place).T
    near = (np.abs(down) < _CLEARANCE) & (np.abs(across) < _LENGTH)
    x = place[..., 0]
    right = (x + _LENGTH < 1 + _OVERHANG) & ~(near & (across > 1e-9))
    left = (x - _LENGTH > -_OVERHANG) & ~(near & (across < -1e-9))
    return np.select([right, left], ["right", "left"], "up")
