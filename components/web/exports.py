"""The `/figure.*` routes."""

import socket

import flask
from flask import request

from .. import export
from .export_worker import ExportWorker
from .site import Site, query


def register(server: flask.Flask, site: Site) -> None:
    worker = ExportWorker()

    @server.get("/figure.<suffix>")
    def figure(suffix: str) -> flask.Response:
        order = export.request(suffix, query(), site.base())
        content = worker.file(order, _client_left)
        response = flask.Response(content, mimetype=export.MEDIA_TYPES[suffix])
        if order.download:
            response.headers.set("Content-Disposition", "attachment", filename=f"figure.{suffix}")
        response.cache_control.public = True
        response.cache_control.max_age = 86_400
        response.add_etag(weak=True)
        response.make_conditional(request)
        return response


def _client_left() -> bool:
    """Whether the request's connection has been closed from the other end."""
    connection = request.environ.get("gunicorn.socket") or request.environ.get("werkzeug.socket")
    if connection is None:
        return False
    timeout = connection.gettimeout()
    connection.settimeout(0)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except ConnectionError:
        return True
    except (BlockingIOError, ValueError):  # Nothing has come, or it is TLS, which allows no peek.
        return False
    finally:
        connection.settimeout(timeout)
