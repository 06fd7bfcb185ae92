import itertools

from playwright.sync_api import expect

from ..images import share_changed
from ..servers import Gunicorn
from .reader import Reader

START, END = (0.8, 0.1, 0.1), (0.1, 0.45, 0.45)


def drag(reader, steps):
    reader.hover("picker", START)
    reader.page.mouse.down()
    reader.hover("picker", END, steps=steps)


def test_a_slow_network_repaints_during_the_drag_in_order(visit):
    reader = visit("embed=1")
    reader.throttle(latency=100)
    shown, redraws = reader.record("p-text"), reader.record("middle-field")
    drag(reader, steps=60)
    assert reader.mark_is_off_by("middle", "p", reader.place("middle", END)) < 1
    assert len(redraws()) >= 3
    reader.page.mouse.up()
    reader.expect_link("p=0.1,0.45,0.45&embed=1")
    heights = [float(text[1:].split(",")[0]) for text in shown()]
    assert heights == sorted(heights, reverse=True)
    assert reader.fields() == visit("p=0.1,0.45,0.45&embed=1", plotly=False).fields()


def test_two_servers_can_take_turns_and_a_dead_one_is_outlived(visit, server):
    with Gunicorn() as other:
        reader, expected = (
            visit(at=other.url),
            visit("p=0.1,0.45,0.45&swap=1", plotly=False).fields(),
        )
        turns, used = itertools.cycle([server.url, other.url]), []

        def balance(route):
            used.append(next(turns))
            route.fulfill(response=route.fetch(url=f"{used[-1]}_dash-update-component"))

        reader.page.route("**/_dash-update-component", balance)
        reader.find("#swap label").last.click()
        drag(reader, steps=10)
        reader.expect_link("p=0.1,0.45,0.45&swap=1")
        assert len(set(used)) == 2
        assert reader.fields() == expected
        reader.page.unroute_all(behavior="wait")

        other.workers()[0].kill()
        reader.hover("picker", (0.3, 0.3, 0.4), steps=10)
        reader.expect_link("p=0.3,0.3,0.4&swap=1")

        kept = reader.fields()
        other.stop()
        reader.hover("picker", END, steps=5)
        reader.page.mouse.up()
        reader.expect_text("#notice", "not answering")
        assert reader.fields() == kept
        other.start()
        reader.expect_link("p=0.1,0.45,0.45&swap=1")
        expect(reader.page.locator("#notice")).to_have_text("")
        assert reader.fields() == expected


def test_the_figure_shows_with_scripts_off(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(f"{server.url}?p=.2,.3,.5&swap=1")
    expect(page.locator(".middle-panel .field svg")).to_be_visible()
    expect(page.get_by_text("Loading...")).to_be_hidden()
    page.get_by_role("link", name="One-hot targets").click()
    expect(page.locator(".caption")).to_contain_text("the floor H(p) is 0")


def test_the_page_works_before_dash_arrives_and_does_not_jump_when_it_does(new_page, server):
    page, held = new_page(), []
    page.route("**/_dash-layout*", lambda route: held.append(route))
    with page.expect_request("**/_dash-layout*"):
        page.goto(f"{server.url}?unit=bits&show=walk,train")
    reader = Reader(page)
    reader.type("q", "1 1 1")
    reader.click("picker", (0.2, 0.3, 0.5))
    reader.expect_link("p=0.2,0.3,0.5&q=1/3,1/3,1/3&unit=bits&show=walk,train")
    page.mouse.move(2, 2)
    before = page.screenshot(full_page=True)
    held[0].continue_()
    reader.wait_for_dash()
    expect(reader.part("picker-plot")).to_be_focused()
    assert share_changed(page.screenshot(full_page=True), before) < 2e-5
