"""Reading a Plotly figure, whether it is a dict or a `go.Figure`."""

import base64

import numpy as np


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
