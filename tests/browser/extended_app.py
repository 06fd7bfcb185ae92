"""The app, with what a Dash developer might add to it."""

from dash import Input, Output, State, callback, dcc, html

from components.web.application import create_app


def server():
    app = create_app()
    page = app.layout
    added = [dcc.Slider(0, 5, 1, value=1, id="height"), dcc.Graph(id="plot"), html.P(id="seen")]
    app.layout = lambda: html.Div([page(), *added])

    @callback(Output("plot", "figure"), Input("height", "value"), State("q-input", "value"))
    def plot(height, q):
        return {"data": [{"type": "bar", "y": [height]}], "layout": {"title": {"text": q}}}

    app.clientside_callback("link => link", Output("seen", "children"), Input("gate", "link"))
    return app.server
