import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from components.web.application import create_app

from . import chromium, servers

pytest_plugins = ["tests.wheel"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def client():
    return create_app().server.test_client()


@pytest.fixture(scope="session")
def server():
    with servers.Gunicorn() as gunicorn:
        yield gunicorn


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def site(tmp_path):
    """The address of a static site that serves `tmp_path`."""
    with servers.static_site(tmp_path) as address:
        yield address
