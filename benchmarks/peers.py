"""Two stock Dash apps that draw the same two fields, at the same size, compressed.

They get every advantage that is still stock: a fixed mesh, binary arrays, static plots, no
template, and a bare pointer listener in place of a third graph and its `clickData`.
"""

import numpy as np
import plotly.figure_factory
import plotly.graph_objects as go
from dash import Dash, Input, Output, dcc, html

from components.scene.triangle import HEIGHT
from metrics import cross_entropy, euclidean

SIDE = 324
_LAYOUT = {"width": SIDE, "height": round(SIDE * HEIGHT), "margin": dict.fromkeys("lrtb", 0)}

_x, _up = np.meshgrid(np.linspace(0, 1, 300), np.linspace(0, 1, round(300 * HEIGHT)))
_raster = np.stack([_up, 1 - _x - _up / 2, _x - _up / 2], axis=-1)
_INSIDE = (_raster > 0).all(axis=-1)
_PIXELS = _raster[_INSIDE]
_MESH = np.array([(a, b, 30 - a - b) for a in range(31) for b in range(31 - a)]) / 30 * 0.97 + 0.01


def _heatmap(distance, p):
    z = np.full(_INSIDE.shape, np.nan, np.float32)
    z[_INSIDE] = distance(p, _PIXELS, check=False)
    hidden = {"visible": False}
    layout = {**_LAYOUT, "template": "none", "xaxis": hidden, "yaxis": hidden}
    return go.Figure(go.Heatmap(z=z, showscale=False, hoverinfo="skip"), layout)


def _contour(distance, p):
    figure = plotly.figure_factory.create_ternary_contour(
        _MESH.T, distance(p, _MESH, check=False), ncontours=13, interp_mode="cartesian"
    )
    return figure.update_layout(**_LAYOUT, template="none")


def _server(draw):
    app = Dash(__name__, compress=True, update_title=None, include_assets_files=False)
    graphs = [dcc.Graph(id=name, config={"staticPlot": True}) for name in ("middle", "right")]
    picker = html.Div(
        id="picker", className="triangle", style={"width": SIDE, "height": SIDE * HEIGHT}
    )
    store = dcc.Store(id="p", data=[0.9, 0.05, 0.05])
    app.layout = html.Div([picker, *graphs, store], style={"display": "flex"})

    @app.callback(Output("middle", "figure"), Output("right", "figure"), Input("p", "data"))
    def fields(p):
        return draw(cross_entropy, p), draw(euclidean, p)

    return app.server


def heatmap():
    return _server(_heatmap)


def contour():
    return _server(_contour)


def call(p):
    outputs = [{"id": name, "property": "figure"} for name in ("middle", "right")]
    return {
        "output": "..middle.figure...right.figure..",
        "outputs": outputs,
        "inputs": [{"id": "p", "property": "data", "value": p.tolist()}],
        "changedPropIds": ["p.data"],
    }


APPS = {
    "`go.Heatmap`": "'benchmarks.peers:heatmap()'",
    "`create_ternary_contour`": "'benchmarks.peers:contour()'",
}
