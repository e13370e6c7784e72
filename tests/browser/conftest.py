"""A real Chromium against a real server.

A script error, a blocked resource, LaTeX left raw, or a field that hides a property of its form
fails the test.
"""

import os
import shutil
import threading
from pathlib import Path

import pytest
from django.conf import settings
from django.core.signals import request_finished, request_started
from playwright.sync_api import expect, sync_playwright

from tests.cast import signed_in

# Playwright runs an event loop on the test's thread, which Django would take for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
PATIENCE_MILLISECONDS = 30_000
# The headless shell opens a page three times as fast.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
FAULTS = ("Content Security Policy", "Page fault")


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert program, "The browser tests need Chromium on PATH; ./scripts/test installs it."
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


def new_window(browser, address, errors, *, width, language, **options):
    context = browser.new_context(
        base_url=address,
        viewport={"width": width, "height": 800},
        locale="zh-CN" if language == "zh-hans" else "en-GB",
        **options,
    )
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    context.add_init_script(path=Path(__file__).with_name("page_faults.js"))
    context.on("weberror", lambda thrown: errors.append(str(thrown.error)))
    context.on("console", lambda line: any(fault in line.text for fault in FAULTS) and errors.append(line.text))
    return context.new_page()


def sign_in(page, user, address):
    if user:
        session = signed_in(user).cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": session.key, "value": session.value, "url": address}])


@pytest.fixture
def requests_finish():
    """A page fetches its next question unasked, which must not write to the database while that is being emptied."""
    serving, changed = set(), threading.Condition()

    def note(signal, **details):
        with changed:
            (serving.add if signal is request_started else serving.discard)(threading.current_thread())
            changed.notify()

    for signal in (request_started, request_finished):
        signal.connect(note)
    yield
    with changed:
        changed.wait_for(lambda: serving <= {threading.current_thread()}, PATIENCE_MILLISECONDS / 1000)


@pytest.fixture
def visit(browser, live_server, transactional_db, requests_finish):
    """visit(user, "/path/", width=360, language="zh-hans") gives a page. With no user, nobody is signed in."""
    contexts, errors = [], []

    def open_page(user, path="/", *, width=1280, language="en", **options):
        page = new_window(browser, live_server.url, errors, width=width, language=language, **options)
        contexts.append(page.context)
        sign_in(page, user, live_server.url)
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="module")
def chinese_phone(browser, live_server):
    errors = []
    page = new_window(browser, live_server.url, errors, width=360, language="zh-hans")
    yield page, errors
    page.context.close()


@pytest.fixture
def glance(chinese_phone, live_server):
    """As `visit`, for a page that is only looked at. A new window costs more than a page, so one serves them all."""
    page, errors = chinese_phone
    errors.clear()

    def open_page(user, path):
        page.context.clear_cookies()
        page.set_viewport_size({"width": 360, "height": 800})
        sign_in(page, user, live_server.url)
        page.goto(path)
        return page

    yield open_page
    # A page that polls must not reach the database while it is being emptied.
    page.goto("/static/img/logo.svg")
    assert errors == []
