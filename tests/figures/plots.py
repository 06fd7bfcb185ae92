"""Reading a Plotly figure, whether it is a dict or a `go.Figure`."""

import base64

import numpy as np
from matplotlib.path import Path

from components.scene import triangle


def array(values):
    if not isinstance(values, dict):
        return np.asarray(values)
    flat = np.frombuffer(base64.b64decode(values["bdata"]), values["dtype"])
    return flat.reshape([int(size) for size in values.get("shape", "-1").split(",")])


def traces(figure, name):
    return [trace for trace in figure["data"] if trace["name"] == name]


def trace(figure, name):
    (found,) = traces(figure, name)
    return found


def colours_at(figure, q):
    """The colour that the bands paint at each q, or "" for none. Their fill is even-odd."""
    found = np.full(len(q), "", object)
    for band in traces(figure, "band"):
        outline = Path(triangle.to_plane(np.transpose([array(band[axis]) for axis in "abc"])))
        found[outline.contains_points(triangle.to_plane(q))] = band.fillcolor
    return found


def bar(figure):
    """The colour bar's bands, lowest first, and its ticks as {place in bands: text}."""
    marker = trace(figure, "colour bar").marker
    colours = [colour for _, colour in marker.colorscale[::2]]
    places = np.round(np.multiply(marker.colorbar.tickvals, len(colours)), 6).tolist()
    return colours, dict(zip(places, marker.colorbar.ticktext, strict=True))


def marked(figure, name):
    found = trace(figure, name)
    return np.transpose([found.a, found.b, found.c]), found.customdata


def rims(figure):
    """Each rim's edge, with its sign."""
    return {
        int(np.argmin(q)): text.replace("<br>", "").strip()
        for rim in traces(figure, "rim")
        for *q, text in zip(rim.a, rim.b, rim.c, rim.text, strict=True)
        if text
    }
