import itertools

import pytest
from playwright.sync_api import expect

from components.scene import palette

from ..servers import until
from .conftest import PHONE
from .reader import Reader

PLOT = "name => document.querySelector(`#${name}-graph .js-plotly-plot`)"
SAME_ANGLE = """() => new Set([...document.querySelectorAll(".js-plotly-plot")].map(
    plot => plot._fullLayout.scene._scene.getCamera().eye.x.toFixed(2))).size === 1"""
NO_WEBGL = """const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, ...rest);
}"""


def eye(reader, name):
    return reader.page.evaluate(f"({PLOT})('{name}')._fullLayout.scene._scene.getCamera().eye")


def wait_for_new_surface(reader, act):
    reader.page.evaluate(f"window.before = JSON.stringify(({PLOT})('middle').data)")
    act()
    reader.page.wait_for_function(f"() => JSON.stringify(({PLOT})('middle').data) !== before")


def test_plotly_comes_on_demand_and_the_surfaces_turn_together(new_page, server):
    reader, held = Reader(new_page((1280, 700))), []
    page = reader.page
    page.route("**/plotly.min.js", lambda route: held.append(route))
    page.goto(server.url)
    reader.wait_for_tables()
    assert not held
    with page.expect_request("**/plotly.min.js"):
        reader.tick("#landscape", "Landscape")
    progress = "box => getComputedStyle(box, '::after').content"
    assert "Loading" in reader.find("#middle-landscape").evaluate(progress)
    held[0].continue_()
    for name in ("middle", "right"):
        page.wait_for_selector(f"#{name}-graph canvas")
    expect(page.locator("#middle")).to_be_hidden()
    reader.expect_link("show=walk,landscape")
    wait_for_new_surface(reader, reader.swap)

    opening, box = eye(reader, "right"), reader.find("#middle-graph").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    across = itertools.count(x, 10)
    until(lambda: page.mouse.move(next(across), y) or eye(reader, "right") != opening, seconds=15)
    page.mouse.up()
    page.wait_for_function(SAME_ANGLE)
    turned = eye(reader, "middle")
    assert turned != opening
    wait_for_new_surface(reader, lambda: reader.click("picker", (0.6, 0.4, 0)))
    for name in ("middle", "right"):
        assert abs(eye(reader, name)["x"] - turned["x"]) < 0.05

    page.mouse.dblclick(x, y)
    until(lambda: eye(reader, "right") == pytest.approx(opening))

    page.mouse.wheel(0, 80)
    page.wait_for_function("() => scrollY > 40")
    reader.tick("#landscape", "Flat")
    expect(reader.find("#middle")).to_have_attribute("data-p", "0.6,0.4,0")


def test_an_embed_opens_on_the_landscape(visit):
    reader = visit("embed=1&show=landscape&panels=middle&p=0.6,0.4,0", size=(400, 500))
    reader.page.wait_for_selector("#middle-graph canvas")
    wait_for_new_surface(reader, reader.swap)


def test_the_landscape_takes_a_new_theme_and_prints_flat(visit):
    reader = visit("show=landscape")
    reader.page.wait_for_selector("#middle-graph canvas")
    reader.open_menu("more")
    reader.tick("#theme", "dark")
    inked = f"ink => ({PLOT})('middle').layout.font.color === ink"
    reader.page.wait_for_function(inked, arg=palette.colour("ink", "dark"))
    reader.page.emulate_media(media="print")
    expect(reader.page.locator("#middle")).to_be_visible()
    expect(reader.page.locator("#middle-graph")).to_be_hidden()


def test_without_webgl_the_fields_stay_flat_and_the_page_says_why(new_page, server):
    reader, requests = Reader(new_page()), []
    reader.page.add_init_script(NO_WEBGL)
    reader.page.on("request", lambda request: requests.append(request.url))
    reader.page.goto(f"{server.url}?show=landscape")
    reader.wait_until_live().expect_text("#notice", "needs WebGL")
    reader.click("middle", (0.2, 0.3, 0.5))
    reader.expect_link("q=0.2,0.3,0.5&show=landscape")
    assert not [url for url in requests if "plotly.min" in url]


def test_on_a_phone_a_sideways_swipe_turns_both_and_an_upward_one_scrolls(visit):
    reader = visit("show=landscape,walk", **PHONE)
    reader.page.wait_for_selector("#right-graph canvas")
    opening, box = eye(reader, "right"), reader.find("#middle-graph").bounding_box()
    centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    reader.swipe(centre, across=60)
    until(lambda: eye(reader, "right") != opening)
    reader.swipe(centre, down=-120)
    reader.page.wait_for_function("() => scrollY > 40")
