"""Comparing pictures."""

import io

import numpy as np
from PIL import Image


def pixels(png):
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def share_changed(one, other):
    """Of the pixels, leaving aside the small differences of antialiasing."""
    return (np.abs(pixels(one).astype(int) - pixels(other)).max(axis=-1) > 40).mean()
