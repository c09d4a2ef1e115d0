"""Fixtures for the built book and for a browser that reports whatever goes wrong on a page."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from built import SITE, unavailable
from chromium import find_chromium

DESKTOP = {"viewport": {"width": 1400, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}

# Chromium without its tabs and toolbar, which take time to open and to draw even when nobody sees them.
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
# Where only the whole browser is installed, this at least leaves out the pages behind its address bar.
UNUSED_FEATURES = [
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    # This list replaces Playwright's, so it repeats those that disturb a test or use the network.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
]


@pytest.fixture(scope="session")
def site():
    """The folder of the built book."""
    if not (SITE / "index.html").exists():
        unavailable("the book is not built: run `make book`")
    return SITE


@pytest.fixture(scope="session")
def chromium_path():
    try:
        return find_chromium(*HEADLESS_SHELLS)
    except FileNotFoundError as error:
        unavailable(str(error))


@pytest.fixture(scope="module")  # Playwright holds the event loop, which other modules' tests need
def browser(chromium_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium_path, args=[f"--disable-features={','.join(UNUSED_FEATURES)}"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, request):
    """`visit(where, phone=False, dark=False)` opens a page of the book by name, a file, or a local URL.

    The test fails on a console error, a script error, a missing file or an outside request.
    """
    problems, contexts = [], []

    def refuse(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def is_outside(url):
        return urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname != "127.0.0.1"

    def visit(where, *, phone=False, dark=False):
        if isinstance(where, str) and "://" not in where:
            where = request.getfixturevalue("site") / "book" / f"{where}.html"
        context = browser.new_context(
            **(PHONE if phone else DESKTOP), color_scheme="dark" if dark else "light"
        )
        contexts.append(context)
        context.route(is_outside, refuse)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
        page.on("console", lambda m: m.type == "error" and problems.append(f"{m.text} {m.location['url']}"))
        page.goto(where.as_uri() if isinstance(where, Path) else where, timeout=120_000)
        page.evaluate("window.MathJax?.startup?.promise")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def show(visit, tmp_path):
    """`show(html, phone=False, dark=False)` opens a fragment of HTML, or an object that has one."""

    def show(html, **options):
        path = tmp_path / "fragment.html"
        body = html if isinstance(html, str) else html._repr_html_()
        path.write_text(f'<!DOCTYPE html><meta charset="utf-8"><title>Test</title><div>{body}</div>', "utf-8")
        return visit(path, **options)

    return show
