import pytest

from .reader import Reader

PHONE = {"size": (390, 740), "has_touch": True, "is_mobile": True}
OWN = ("http://127.0.0.1:", "http://localhost:", "file:", "blob:", "data:")


@pytest.fixture
def new_page(browser):
    """A test fails if a page throws, breaks its own policy or contacts a third party."""
    contexts, faults = [], []

    def outside(request):
        if not request.url.startswith(OWN):
            faults.append(request.url)

    def make(size=(1280, 800), **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(20_000)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", outside)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        return page

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visit(new_page, server):
    def open_link(query="", at=server.url, **options):
        page = new_page(**options)
        page.goto(f"{at}?{query}".removesuffix("?"))
        return Reader(page).wait_until_live()

    return open_link
