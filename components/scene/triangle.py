"""The equilateral triangle, of side 1 with y pointing down, and the mesh that covers it."""

import math

import numpy as np
from numpy.typing import ArrayLike

from .. import metrics

Array = metrics.Array

HEIGHT = math.sqrt(3) / 2
CORNERS = np.array([[0.5, 0.0], [0.0, HEIGHT], [1.0, HEIGHT]])
CENTRE = CORNERS.mean(axis=0)
AREA = HEIGHT / 2
ONE_HOT = np.eye(3)
EDGES = ((1, 2), (2, 0), (0, 1))
"""The corners at the ends of edge i, on which outcome i has probability 0."""
EDGE_MIDDLES = (1 - ONE_HOT) / 2
PIXEL = math.sqrt(2) / 400
"""One pixel of a 400 px triangle, as a Euclidean distance between distributions."""


def _crowded(count: int) -> Array:
    """0 to 1, spaced as cosines: logarithms and roots change fastest at the ends."""
    places: Array = (1 - np.cos(np.linspace(0, math.pi, count))) / 2
    return places


_ALONG_EDGE = _crowded(37)[:-1]
# The ring at 1e-6 gives a direction to ratios that are 0/0 at the centre. The last two but one
# keep contours that hug an infinite edge within a fraction of a pixel.
_OUTWARD = np.sort(np.append(_crowded(25), [1e-6, 1 - 2e-3, 1 - 4e-4]))[:, None]


def to_plane(distributions: ArrayLike) -> Array:
    places: Array = np.asarray(distributions, np.float64) @ CORNERS
    return places


def outward(edge: int) -> Array:
    """The unit normal of an edge."""
    normal: Array = (to_plane(EDGE_MIDDLES[edge]) - CORNERS[edge]) / HEIGHT
    return normal


def along_edge(edge: int, shares: Array) -> Array:
    start, end = EDGES[edge]
    points = np.zeros((len(shares), 3))
    points[:, start], points[:, end] = 1 - shares, shares
    return points


def fan(centre: ArrayLike) -> Array:
    """Rays from `centre` to the boundary, shape (rings, rays, 3), with exact zeros at their ends.

    Every field grows outward from its minimum, and norms grow linearly, so a fan around the
    minimum puts their contours exactly. The lines on which one outcome keeps its probability are
    rays too, because total variation has its corners there.
    """
    centre = np.asarray(centre, np.float64)
    boundary = [
        along_edge(edge, np.sort(np.append(_ALONG_EDGE, [centre[end], 1 - centre[start]])))
        for edge, (start, end) in enumerate(EDGES)
    ]
    ends = np.concatenate([*boundary, boundary[0][:1]])
    # Flat rows, because NumPy is slow to broadcast over a last axis of three.
    mesh: Array = _OUTWARD * ends.ravel() + (1 - _OUTWARD) * np.tile(centre, len(ends))
    return mesh.reshape(len(_OUTWARD), len(ends), 3)
