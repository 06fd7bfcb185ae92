"""What every request must pass, and the headers of every response."""

from typing import Literal

import flask
import pydantic
from dash import Dash
from flask import abort, request
from werkzeug.exceptions import HTTPException

from ..model.parsing import InputError
from ..render import document
from ..ui.page import Ask

MAX_BODY = 32_768
_CALLBACK = "/_dash-update-component"
# Dash answers any path with the app, and has routes for tools that are not in use.
_UNUSED = ("/<path:path>", "/_reload-hash", "/_favicon.ico", "/assets/<path:filename>")


class _Exact(pydantic.BaseModel, extra="forbid", strict=True):
    pass


class _Input(_Exact):
    id: Literal["ask"]
    property: Literal["data"]
    value: Ask


class _Output(_Exact):
    id: Literal["reply"]
    property: Literal["data"]


class _Call(_Exact):
    """The one callback body that there is. Dash trusts whatever it is handed."""

    output: Literal["reply.data"]
    outputs: _Output
    inputs: tuple[_Input]
    changedPropIds: list[Literal["ask.data"]]
    parsedChangedPropsIds: list[Literal["ask.data"]] = []


def register(app: Dash) -> None:
    server: flask.Flask = app.server
    hashes = [*map(document.script_hash, (document.LIVE, document.STANDALONE)), *app.csp_hashes()]
    headers = {
        # With no `frame-ancestors`, any page may frame the app, even a sandboxed or local one.
        "Content-Security-Policy": (
            f"default-src 'none'; script-src 'self' {' '.join(hashes)}; connect-src 'self'; "
            "style-src 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        # A sandboxed frame has no origin. Nothing here is private, and there are no cookies.
        "Access-Control-Allow-Origin": "*",
    }

    @server.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(headers)
        response.headers.setdefault("Cache-Control", "no-cache")
        if request.method == "OPTIONS":
            response.access_control_allow_headers = ["Content-Type"]  # type: ignore[assignment]
            response.access_control_max_age = 7200
        return response

    server.before_request(_check)
    server.register_error_handler(HTTPException, _refusal)
    server.register_error_handler(InputError, lambda error: _plain(str(error), 400))


def _check() -> None:
    if request.url_rule and request.url_rule.rule in _UNUSED:
        abort(404)
    if "Content-Encoding" in request.headers:
        abort(415, "Compressed request bodies are not accepted.")
    if request.path == _CALLBACK and request.method == "POST":
        try:
            _Call.model_validate_json(request.get_data())
        except pydantic.ValidationError:
            abort(400, "The body is not a call of this app's callback.")


def _refusal(error: HTTPException) -> flask.Response:
    response = _plain(error.description or error.name, error.code or 500)
    response.headers.extend((k, v) for k, v in error.get_headers() if k != "Content-Type")
    return response


def _plain(message: str, status: int) -> flask.Response:
    return flask.Response(f"{message}\n", status, mimetype="text/plain")
