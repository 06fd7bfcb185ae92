"""Builds the Dash app and its Flask server."""

from typing import Any

import flask
from dash import Dash
from flask_compress import Compress
from markupsafe import Markup

from ..model import link
from ..render import document, still
from ..ui import page
from ..ui.frame import Frame
from . import bundles, exports, guards, previews
from .site import Site, query


class Lens(Dash):
    site: Site

    def interpolate_index(self, *_: Any, **pieces: str) -> str:
        """The first response is the link's own view, whole, so that it needs no script to show."""
        view, refusals, remarks = link.parse(query())
        base = self.site.base()
        updates = page.updates(Frame(view, base, refusals=refusals, remarks=remarks))
        return document.page(
            document.LIVE,
            updates,
            link=link.query(view),
            still=still.markup(page.layout(), updates),
            preview=previews.card(base, view),
            dash={name: Markup(html) for name, html in pieces.items()},
        )


def create_app() -> Dash:
    site = Site.from_environment()
    server = flask.Flask(__name__, static_folder=None)
    server.config.update(
        MAX_CONTENT_LENGTH=guards.MAX_BODY,
        COMPRESS_ALGORITHM=["br", "gzip"],
        # The defaults take a seventh of a callback's time, to save 4% of its bytes.
        COMPRESS_BR_LEVEL=3,
        COMPRESS_BR_WINDOW=18,
    )
    Compress(server)
    app = Lens(
        __name__,
        server=server,  # type: ignore[arg-type]
        routes_pathname_prefix="/",
        requests_pathname_prefix=site.prefix,
        include_assets_files=False,
        update_title=None,
        shared_storage=None,
    )
    app.site = site
    app.layout = page.layout()
    page.register(app, site.base)
    bundles.register(app)
    exports.register(server, site)
    previews.register(server, site)
    server.add_url_rule(
        "/healthz", "healthz", lambda: flask.Response("ok\n", mimetype="text/plain")
    )
    guards.register(app)
    return app
