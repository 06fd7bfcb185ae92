import io
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from xml.etree import ElementTree

import pypdf
import pytest

from components import command, export
from components.render import snippets
from components.scene import palette

from ..examples import MARKUP_NAMES, view
from ..images import pixels
from ..servers import fetch

# No font has these: they are not assigned to any character.
UNDRAWABLE = urlencode({"labels": "a,b,\U000d0001"})


def count(png, colour):
    return (pixels(png) == list(bytes.fromhex(colour[1:]))).all(axis=-1).sum()


def svg_texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_png_is_card_sized_and_shows_the_rim_in_one_order_only(client):
    plain, swapped = (client.get(f"/figure.png?swap={swap}").data for swap in "01")
    assert pixels(plain).shape == (630, 1200, 3)
    assert count(plain, palette.colour("infinite", "light")) > 1500
    assert count(swapped, palette.colour("infinite", "light")) == 0


def test_width_and_theme(client):
    image = pixels(client.get("/figure.png?width=2400&theme=dark").data)
    assert image.shape == (1260, 2400, 3)
    assert bytes(image[0, 0]).hex() == palette.colour("paper", "dark")[1:]


@pytest.mark.parametrize("section", ["agree", "twin", "train"])
def test_overlays_appear_in_pictures(client, section):
    bare, drawn = (
        pixels(client.get(f"/figure.png?p=.4,.3,.3&q=.2,.6,.2&show={show}").data)[190:460, 440:760]
        for show in ("none", section)
    )
    assert (bare != drawn).any(axis=-1).sum() > 150


@pytest.mark.parametrize("names", MARKUP_NAMES)
def test_names_stay_text_in_svg_and_pdf(client, names):
    query = urlencode({"labels": ",".join(names)})
    assert set(names) <= set(svg_texts(client.get(f"/figure.svg?{query}").data))
    (page,) = pypdf.PdfReader(io.BytesIO(client.get(f"/figure.pdf?{query}").data)).pages
    assert all(name in page.extract_text() for name in names)


def test_names_stay_text_in_markdown():
    written = snippets.markdown("https://x.example/", view(urlencode({"labels": "](a),$x$,<b>"})))
    assert re.fullmatch(r"\[!\[[^\]\[$<>]+\]\([^()\s]+\)\]\([^()\s]+\)", written)


def test_a_name_that_no_font_has_never_becomes_boxes(client):
    refused = client.get(f"/figure.png?{UNDRAWABLE}")
    assert refused.status_code == 400
    assert "No installed font" in refused.text
    assert client.get(f"/figure.png?{UNDRAWABLE}&preview=1").mimetype == "image/png"
    assert "\U000d0001" in svg_texts(client.get(f"/figure.svg?{UNDRAWABLE}").data)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("png?p=nan,1,1", "not a finite number"),
        ("html?middle=cosine", "not one of"),
        ("svg?steps=1000000", "from 1 to 1000"),
        ("png?width=99999", "from 600 to 3600"),
        ("gif", "file type"),
    ],
)
def test_a_bad_request_gets_its_cause_and_no_picture(client, path, cause):
    reply = client.get(f"/figure.{path}")
    assert reply.status_code == 400
    assert cause in reply.text


def test_files_are_cacheable_and_downloadable(client):
    reply = client.get("/figure.svg?download=1")
    assert reply.cache_control.public
    assert reply.headers["Content-Disposition"] == "attachment; filename=figure.svg"
    assert (
        client.get("/figure.svg", headers={"If-None-Match": reply.headers["ETag"]}).status_code
        == 304
    )


@pytest.mark.parametrize("query", ["", "middle=kl&right=cross-entropy&p=.31,.22,.47"])
def test_the_interactive_file_is_under_a_megabyte(client, query):
    assert 100_000 < len(client.get(f"/figure.html?{query}").data) < 1_000_000


def test_concurrent_requests_each_get_their_own_picture(server):
    queries = [f"p={weight},2,3" for weight in range(6)]
    with ThreadPoolExecutor(6) as pool:
        served = list(pool.map(lambda query: fetch(f"{server.url}figure.png?{query}"), queries))
    assert served == [export.render(export.request("png", query)) for query in queries]


def test_exports_go_on_after_their_helper_dies(server):
    fetch(f"{server.url}figure.svg?p=1,2,3")
    helpers = [helper for worker in server.workers() for helper in worker.children()]
    assert helpers
    for helper in helpers:
        helper.kill()
        helper.wait(10)
    assert any(
        "(0.5, 0.25, 0.25)" in text for text in svg_texts(fetch(f"{server.url}figure.svg?p=2,1,1"))
    )


def test_the_command_writes_what_the_route_serves(client, tmp_path):
    command.main(["export", str(tmp_path / "figure.SVG"), "https://example.org/?swap=1"])
    assert (tmp_path / "figure.SVG").read_bytes() == client.get("/figure.svg?swap=1").data


@pytest.mark.parametrize(
    ("name", "link", "cause"),
    [
        ("old.png", "p=1", "found 1"),
        ("old.png", "0.7,0.2,0.1", "sets nothing"),
        ("old.png", UNDRAWABLE, "No installed font"),
        ("new.gif", "", "file type"),
        ("missing/new.svg", "", "no folder"),
    ],
)
def test_a_failed_command_leaves_the_folder_as_it_was(tmp_path, name, link, cause):
    (tmp_path / "old.png").write_text("old")
    with pytest.raises(SystemExit, match=cause):
        command.main(["export", str(tmp_path / name), link])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
