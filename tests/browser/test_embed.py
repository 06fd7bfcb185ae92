import pytest
from playwright.sync_api import expect

from components.render import snippets

from ..examples import view
from .reader import Reader

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""


@pytest.fixture
def post(new_page, site, tmp_path):
    def publish(*frames):
        body = f'<!DOCTYPE html><body style="margin:0">{"".join(frames)}<p style="height:200vh">'
        (tmp_path / "index.html").write_text(body, encoding="utf-8")
        page = new_page((700, 1400))
        page.add_init_script(NO_STORAGE)
        page.goto(site)
        frames = [each.content_frame() for each in page.query_selector_all("iframe")]
        for frame in frames:
            frame.wait_for_url("**embed=1")
        return [Reader(page, frame).wait_for_dash() for frame in frames]

    return publish


def test_the_snippet_fits_every_column(post, server):
    (reader,) = post(snippets.iframe(server.url, view("right=kl&q=.123,.456,.421")))
    for width in (340, 450, 559, 560, 720, 1000):
        reader.page.set_viewport_size({"width": width, "height": 900})
        fits = (
            f"() => innerWidth === {width} && Math.abs(innerHeight - {snippets.height(width)}) <= 1"
        )
        reader.frame.wait_for_function(fits)
        for selector in ("#swap", "#readout", ".full-page", ".right-panel .bar", ".picker-panel"):
            expect(reader.find(selector)).to_be_in_viewport(ratio=1)
        assert not reader.find("#readout ul").evaluate(
            "list => list.scrollWidth > list.clientWidth"
        )
        assert reader.find("#readout").bounding_box()["height"] < 30
        body, triangle = (
            reader.find(".middle-panel .panel-body").bounding_box(),
            reader.box("middle"),
        )
        assert triangle["width"] > 0.75 * body["width"]
        assert body["height"] - triangle["height"] < 115


def test_three_embeds_one_sandboxed_leave_the_post_alone(post, server):
    frames = [snippets.iframe(server.url, view(query)) for query in ("", "swap=1", "show=agree")]
    frames[0] = frames[0].replace("<iframe", '<iframe sandbox="allow-scripts"')
    sandboxed, swapped, hatched = post(*frames)
    page = sandboxed.page
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    history = page.evaluate("history.length")

    for tenths in range(10):
        sandboxed.click("picker", (0.05 * tenths + 0.1, 0.2, 0.7 - 0.05 * tenths))
    sandboxed.expect_text(".p-cell", "(0.55, 0.2, 0.25)")
    expect(sandboxed.find(".full-page")).to_have_attribute("href", f"{server.url}?p=0.55,0.2,0.25")
    swapped.expect_text(".p-cell", "(0.9, 0.05, 0.05)")
    expect(hatched.find(".hatched")).to_have_count(2)
    assert page.evaluate("history.length") == history

    swapped.hover("middle", (0.3, 0.3, 0.4))
    page.mouse.wheel(0, 200)
    page.wait_for_function("() => scrollY > 100")


def test_a_links_notice_goes_without_moving_the_triangles(visit):
    reader = visit("embed=1&p=2,1,1", plotly=False, size=(700, snippets.height(700)))
    expect(reader.find("#notice p")).to_contain_text("rescaled")
    place = reader.place("picker", (0.1, 0.8, 0.1))
    reader.page.mouse.click(*place)
    expect(reader.find("#notice p")).to_have_count(0)
    assert reader.mark_is_off_by("picker", "p", place) < 1
