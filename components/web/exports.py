"""The `/figure.*` routes."""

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
        response = flask.Response(worker.file(order), mimetype=export.MEDIA_TYPES[suffix])
        if order.download:
            response.headers.set("Content-Disposition", "attachment", filename=f"figure.{suffix}")
        response.cache_control.public = True
        response.cache_control.max_age = 86_400
        response.add_etag(weak=True)
        response.make_conditional(request)
        return response
