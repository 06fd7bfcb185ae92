import re
from urllib.parse import urlencode

import brotli
import pytest
from hypothesis import given

from components.model.parsing import InputError
from components.web.application import create_app

from ..examples import MARKUP_NAMES, queries
from ..images import pixels
from .markup import Document

PLOTLY = "/_dash-component-suites/plotly/package_data/plotly.min.js"


def test_the_first_response_is_the_links_own_view(client):
    page = Document(client.get("/?p=.2,.3,.5&swap=1").text)
    assert page.meta("og:title") == "Cross-entropy and Euclidean distance to p = (0.2, 0.3, 0.5)"
    assert "H(q, p) = 1.609 nats" in page.meta("og:description")
    assert page.meta("og:image").startswith("http://localhost/figure.png?p=0.2,0.3,0.5&swap=1")
    assert page.meta("twitter:card") == "summary_large_image"
    assert "0.2, 0.3, 0.5" in page.texts
    assert "1.609" in page.texts


@given(queries)
def test_any_query_gives_a_page(client, query):
    reply = client.get("/", environ_overrides={"QUERY_STRING": query.encode().decode("latin-1")})
    assert Document(reply.text).meta("og:url").startswith("http://localhost/")


@pytest.mark.parametrize("names", MARKUP_NAMES)
@pytest.mark.parametrize("route", ["/", "/figure.html"])
def test_names_add_no_element_to_a_page(client, route, names):
    def page(labels):
        query = urlencode({"labels": ",".join(labels), "show": "outcomes"})
        return Document(client.get(f"{route}?{query}").text)

    named = page(names)
    assert [tag for tag, _ in named.tags] == [tag for tag, _ in page("xyz").tags]
    assert set(names) <= set(named.texts)
    if route == "/":
        assert all(name in named.meta("og:image:alt") for name in names)


def test_a_card_gives_its_pictures_true_size(client):
    page = Document(client.get("/?panels=middle&caption=0").text)
    height, width, _ = pixels(client.get(page.meta("og:image")).data).shape
    assert (page.meta("og:image:width"), page.meta("og:image:height")) == (str(width), str(height))


def test_addresses_are_https_behind_a_proxy(client):
    reply = client.get("/", headers={"Host": "lens.example", "X-Forwarded-Proto": "https"})
    assert Document(reply.text).meta("og:url") == "https://lens.example/"


def test_a_public_address_sets_the_host_and_the_prefix(monkeypatch):
    monkeypatch.setenv("SIMPLEX_LENS_URL", "https://example.org/tools/lens")
    page = Document(create_app().server.test_client().get("/?swap=1").text)
    assert page.meta("og:url") == "https://example.org/tools/lens/?swap=1"
    sources = [script["src"] for script in page.all("script") if "src" in script]
    assert sources
    assert all(
        source.startswith(("/tools/lens/_dash", "/tools/lens/assets/")) for source in sources
    )


def test_a_bad_public_address_stops_the_start(monkeypatch):
    monkeypatch.setenv("SIMPLEX_LENS_URL", "example.org")
    with pytest.raises(InputError, match="SIMPLEX_LENS_URL"):
        create_app()


def test_oembed_is_discovered_and_answers(client):
    (found,) = [
        each for each in Document(client.get("/?swap=1").text).all("link") if "title" in each
    ]
    assert found["type"] == "application/json+oembed"
    answer = client.get(found["href"]).json
    assert (answer["version"], answer["type"], answer["thumbnail_width"]) == ("1.0", "rich", 1200)
    (frame,) = Document(answer["html"]).all("iframe")
    assert frame["src"] == "http://localhost/?swap=1&theme=light&embed=1"

    small = client.get(f"{found['href']}&maxwidth=400&maxheight=500").json
    (frame,) = Document(small["html"]).all("iframe")
    assert (small["width"], small["height"], frame["width"], frame["height"]) == (
        400,
        500,
        "400",
        "500",
    )
    assert "thumbnail_url" not in small


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/oembed", 400),
        ("/oembed?url=http://localhost/&maxwidth=-1", 400),
        ("/oembed?url=http://localhost/&format=xml", 501),
        ("/oembed?url=http://example.org/", 404),
        ("/oembed?url=http://localhost/other", 404),
        ("/oembed?url=http://localhost/%3Fp%3Dnan", 404),
        ("/oembed?url=http://[", 404),
        ("/missing", 404),
        ("/assets/missing.css", 404),
        ("/tables/missing/0", 404),
        ("/tables/kl/2", 404),
        ("/_reload-hash", 404),
        ("/_dash-component-suites/dash/missing.js", 404),
        ("/_dash-component-suites/missing/missing.js", 404),
        ("/_dash-component-suites/dash/dash-renderer/build/dash_renderer.min.js.map", 404),
        ("/_dash-update-component", 404),
        ("/healthz", 200),
    ],
)
def test_statuses(client, path, status):
    reply = client.get(path)
    assert (reply.status_code, reply.mimetype) == (status, "text/plain")


@pytest.mark.parametrize("path", ["/", "/_dash-layout", "/figure.svg", "/figure.html", "/missing"])
def test_headers_allow_framing_and_no_third_party(client, path):
    headers = client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not re.search(
        r"frame-ancestors|\*|https?:|unsafe-eval", policy.replace("http://localhost", "")
    )
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert not {"Set-Cookie", "X-Frame-Options"} & set(headers.keys())


def test_scripts_are_compressed_and_cached(client):
    source = next(s["src"] for s in Document(client.get("/").text).all("script") if "src" in s)
    assert client.get(source).cache_control.max_age == 365 * 86_400
    reply = client.get(PLOTLY, headers={"Accept-Encoding": "gzip, br"})
    assert brotli.decompress(reply.data) == client.get(PLOTLY).data
    assert reply.cache_control.max_age == 86_400
    again = client.get(
        PLOTLY, headers={"Accept-Encoding": "br", "If-None-Match": reply.headers["ETag"]}
    )
    assert again.status_code == 304
