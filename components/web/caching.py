"""Scripts, styles and tables are the same for everyone: compressed once, and kept by the browser.

Flask-Compress would compress each of them again for every request, which takes 0.1 s for Plotly.
"""

import gzip
import hashlib
from collections.abc import Callable
from functools import lru_cache, partial

import brotli
import flask
from flask import request

_FOLDERS = ("/_dash-component-suites/", "/assets/", "/tables/")
_YEAR, _DAY = 365 * 86_400, 86_400
# Brotli 9 takes 0.3 s over plotly.min.js. 11 would save a tenth of the bytes, and take 7 s.
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=9),
    "gzip": partial(gzip.compress, compresslevel=6, mtime=0),
    "identity": bytes,
}


def register(server: flask.Flask) -> None:
    @server.after_request
    def keep(response: flask.Response) -> flask.Response:
        if response.status_code != 200 or not request.path.startswith(_FOLDERS):
            return response
        encoding = request.accept_encodings.best_match(_ENCODERS, "identity")
        response.direct_passthrough = False
        content, tag = _encoded(response.get_data(), encoding)
        response.set_data(content)
        if encoding != "identity":
            response.content_encoding = encoding
        response.set_etag(tag)
        # Dash puts `m`, the time of the last change, in the address of each asset that it links.
        if "m" in request.args or response.cache_control.max_age:
            response.headers["Cache-Control"] = f"public, max-age={_YEAR}"
        elif not request.path.startswith("/assets/"):
            response.headers["Cache-Control"] = f"public, max-age={_DAY}"
        response.make_conditional(request)
        return response


@lru_cache(maxsize=256)
def _encoded(content: bytes, encoding: str) -> tuple[bytes, str]:
    encoded = _ENCODERS[encoding](content)
    return encoded, hashlib.sha256(encoded).hexdigest()[:20]
