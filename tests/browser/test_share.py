from playwright.sync_api import expect

from .reader import Reader

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(reader, name):
    expect(reader.find("#share")).not_to_have_attribute("data-stale", "")
    reader.find(f"[data-copy={name}]").click()
    reader.expect_text("#copied", "Copied")
    return reader.page.evaluate("navigator.clipboard.readText()")


def test_share_copies_the_current_view_and_previews_the_chosen_parts(visit, server):
    reader = visit(**CLIPBOARD)
    reader.swap()
    reader.open_menu("share")
    reader.expect_text("#snippets", "readers cannot reach it")
    assert copied(reader, "link") == f"{server.url}?swap=1"
    with reader.page.expect_download() as download:
        reader.find("[data-file=svg]").click()
    assert "rim is gone" in download.value.path().read_text(encoding="utf-8")

    for title in ("Picker", "Right", "Walk"):
        reader.tick("#parts", title)
    reader.expect_text("[data-snippet=iframe]", "swap=1&amp;theme=light&amp;panels=middle,walk&")
    preview = Reader(reader.page, reader.find(".preview iframe").element_handle().content_frame())
    expect(preview.find(".panel")).to_have_class(["panel middle-panel", "panel walk-panel"])


def test_in_an_outage_share_does_not_copy_the_old_view(visit, server):
    reader = visit(**CLIPBOARD)
    reader.open_menu("share")
    assert copied(reader, "link") == server.url
    reader.page.route("**/_dash-update-component*", lambda route: route.abort())
    reader.click("picker", (0.2, 0.3, 0.5))
    reader.open_menu("share")
    reader.find("[data-copy=link]").click()
    reader.expect_text("#copied", "Not copied")
    reader.page.unroute_all()
    assert copied(reader, "link") == f"{server.url}?p=0.2,0.3,0.5"

    reader.page.route("**/_dash-update-component*", lambda route: route.abort())
    reader.tick("#parts", "Picker")
    reader.find("[data-copy=iframe]").click()
    reader.expect_text("#copied", "Not copied")
    reader.page.unroute_all()
    assert "panels=middle,right" in copied(reader, "iframe")


def test_a_refused_clipboard_leaves_the_text_selected(visit):
    reader = visit()
    reader.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    reader.open_menu("share")
    reader.find("[data-copy=iframe]").click()
    reader.expect_text("#copied", "refused")
    snippet = reader.find("[data-snippet=iframe]").text_content()
    assert reader.page.evaluate("String(getSelection())") == snippet
