"""Every colour, named once. The style sheet gets them as variables."""

from functools import cache

import numpy as np

THEME = {
    # name: (light, dark)
    "paper": ("#ffffff", "#10141d"),
    "ink": ("#111827", "#eef1f6"),
    "muted": ("#525d70", "#a3adbf"),
    "line": ("#d3d9e3", "#343d4f"),
    "wash": ("#f1f4f9", "#1b2230"),
    "infinite": ("#067a96", "#3fd0f0"),
    "infinite-wash": ("#c8ecf4", "#12414f"),
    "middle": ("#b5307a", "#ff8ac2"),
    "right": ("#33415c", "#c5d0e6"),
    "entropy": ("#4f9bd0", "#4f9bd0"),
    "alert": ("#b42318", "#ff9c92"),
    # Marks lie on the fields, whose colours are the same in both themes.
    "mark": ("#ffffff", "#ffffff"),
    "casing": ("#111827", "#111827"),
}

# Lightness falls steadily along both ramps, so they read under any colour blindness and in grey.
# The first is magma, by Stéfan van der Walt and Nathaniel Smith (CC0), reversed and short of black.
NEAR_TO_FAR = (
    "#fcfdbf", "#feca8d", "#fd9668", "#f1605d", "#cd4071",
    "#9e2f7f", "#721f81", "#440f76", "#1d1147",
)  # fmt: skip
SURE_TO_UNSURE = ("#f0f6fd", "#cfe2f4", "#9cc8e6", "#4f9bd0")
SERIES = ("#ffffff", "#5ee6a8", "#7db8ff", "#ffe14d", "#b9bfca")
"""For sets of points and paths. They lie on a field, in a dark casing."""


def in_theme(theme: str) -> dict[str, str]:
    return {name: colour(name, theme) for name in THEME}


def colour(name: str, theme: str) -> str:
    return THEME[name][theme == "dark"]


@cache
def sample(ramp: tuple[str, ...], count: int) -> tuple[str, ...]:
    channels = np.array([list(bytes.fromhex(stop[1:])) for stop in ramp]).T
    places = np.linspace(0, len(ramp) - 1, count)
    mixed = np.array([np.interp(places, range(len(ramp)), channel) for channel in channels])
    return tuple("#" + bytes(rgb.tolist()).hex() for rgb in mixed.T.round().astype(int))
