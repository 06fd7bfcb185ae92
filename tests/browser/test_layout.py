import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from components.model import lessons, link

EVERYTHING = "show=walk,outcomes,agree,twin,train&data=finite&model=energy&q=.2,.3,.5&right=kl"
OVERFLOWS = "element => element.scrollHeight > element.clientHeight + 1"


@pytest.mark.parametrize("size", [(1280, 800), (1920, 1080)])
def test_the_first_screen_holds_the_triangles_the_swap_and_the_readout(visit, size):
    reader = visit("right=kl", size=size)
    for name in ("picker", "middle", "right", "swap", "readout"):
        expect(reader.find(f"#{name}")).to_be_in_viewport(ratio=1)
    assert reader.box("middle")["width"] > size[0] / 5
    expect(reader.page.locator(".modebar")).to_have_count(0)


def test_nothing_overflows_from_a_phone_upward(visit):
    reader = visit(f"{EVERYTHING}&labels=Golden retriever puppies,{'W' * 24},c")
    for width in (360, 639, 640, 900, 1100, 2560):
        reader.page.set_viewport_size({"width": width, "height": 800})
        reader.page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")
        assert reader.box("right")["width"] > 120


@pytest.mark.parametrize(("width", "query"), [(360, ""), (640, ""), (900, ""), (340, "embed=1")])
def test_every_caption_fits_and_leaves_the_triangles_in_place(new_page, server, width, query):
    page, tops = new_page((width, 530), java_script_enabled=False), set()
    for lesson in lessons.LESSONS.values():
        page.goto(f"{server.url}?{link.query(lesson.view)}&{query}")
        assert not page.locator(".caption").evaluate(OVERFLOWS)
        tops.add(page.locator(".picker-panel").bounding_box()["y"])
    assert len(tops) == 1


@pytest.mark.parametrize(
    ("query", "scheme"),
    [(EVERYTHING, "light"), (f"{EVERYTHING}&p=x", "dark"), ("embed=1", "light")],
)
def test_axe_finds_nothing_serious(visit, query, scheme):
    reader = visit(query, color_scheme=scheme, bypass_csp=True)
    reader.page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    found = Axe().run(reader.page).response["violations"]
    assert [each for each in found if each["impact"] in ("serious", "critical")] == []


def test_the_links_theme_outranks_the_devices(visit):
    expect(visit(plotly=False, color_scheme="dark").find("html")).to_have_css(
        "background-color", "rgb(16, 20, 29)"
    )
    light = visit("theme=light", plotly=False, color_scheme="dark")
    expect(light.find("html")).to_have_css("background-color", "rgb(255, 255, 255)")
