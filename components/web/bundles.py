"""Dash's and Plotly's scripts, compressed once and cached by the browser."""

import gzip
import hashlib
import pkgutil
from collections.abc import Callable
from functools import cache, partial

import brotli
import flask
from dash import Dash
from dash.fingerprint import check_fingerprint
from flask import abort, request

_ROUTE = "/_dash-component-suites/<string:package_name>/<path:fingerprinted_path>"
_YEAR, _DAY = 365 * 86_400, 86_400
# Brotli 9 takes 0.3 s over plotly.min.js. 11 would save a tenth of the bytes, and take 7 s.
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=9),
    "gzip": partial(gzip.compress, compresslevel=6, mtime=0),
    "identity": bytes,
}


def register(app: Dash) -> None:
    def serve(package_name: str, fingerprinted_path: str) -> flask.Response:
        path, fingerprinted = check_fingerprint(fingerprinted_path)
        if path not in app.registered_paths.get(package_name, ()) or not path.endswith(".js"):
            abort(404)
        encoding = request.accept_encodings.best_match(_ENCODERS, "identity")
        try:
            content, tag = _encoded(package_name, path, encoding)
        except FileNotFoundError:
            abort(404)
        response = flask.Response(content, mimetype="text/javascript")
        if encoding != "identity":
            response.content_encoding = encoding
        response.cache_control.public = True
        response.cache_control.max_age = _YEAR if fingerprinted else _DAY
        response.set_etag(tag)
        response.make_conditional(request)
        return response

    app.server.view_functions[_ROUTE] = serve


@cache  # Bounded by the number of scripts that Dash has.
def _encoded(package: str, path: str, encoding: str) -> tuple[bytes, str]:
    content = _ENCODERS[encoding](pkgutil.get_data(package, path) or b"")
    return content, hashlib.sha256(content).hexdigest()[:20]
