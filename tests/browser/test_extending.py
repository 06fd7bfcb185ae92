from playwright.sync_api import expect

from ..servers import Gunicorn


def test_a_slider_a_graph_and_callbacks_work_when_added_in_the_usual_way(visit):
    with Gunicorn("'tests.browser.extended_app:server()'", WEB_CONCURRENCY="1") as server:
        reader = visit(at=server.url)
        reader.click("middle", (0.2, 0.3, 0.5))
        expect(reader.find("#seen")).to_have_text("q=0.2,0.3,0.5")
        reader.find("#height [role=slider]").press("ArrowRight")
        expect(reader.find("#plot .gtitle")).to_have_text("0.2, 0.3, 0.5", timeout=20_000)
