"""Drives Chromium. In a test module, or its conftest.py:

from tests.browser_support import chromium, open_page  # noqa: F401
"""

import shutil
from contextlib import contextmanager
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest

from tests.support import need

# A test is over before optimising Pyodide's WebAssembly could pay for itself.
OPTIONS = ["--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
PHONE = {
    "viewport": {"width": 390, "height": 740},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


@contextmanager
def launched_chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    need(path and find_spec("playwright"), "Chromium and playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OPTIONS)
        yield browser
        browser.close()


# Playwright holds an event loop while it lives, which would upset other modules' tests.
@pytest.fixture(scope="module")
def chromium():
    with launched_chromium() as browser:
        yield browser


@pytest.fixture
def open_page(chromium):
    """Give a function that opens a tab, taking the options of Playwright's new_context.

    The tab can reach only this computer. `page.errors` lists its uncaught exceptions, and
    `page.refused` the other addresses that it asked for.
    """
    contexts = []

    def open_page(**options):
        context = chromium.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.errors, page.refused = [], []
        page.on("pageerror", lambda error: page.errors.append(str(error)))

        def refuse(route):
            page.refused.append(route.request.url)
            route.abort()

        context.route(_is_remote, refuse)
        return page

    yield open_page
    for context in contexts:
        context.close()


def _is_remote(url):
    return urlsplit(url).hostname not in (None, "localhost", "127.0.0.1")
