"""A cheap phone on a poor network, and the bare page that ours is timed beside."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Page

CPU_SLOWDOWN = 4
# Chromium's own preset: 400 kbit/s, and 2 s before each reply begins.
SLOW_3G = {"offline": False, "latency": 2000, "downloadThroughput": 50_000, "uploadThroughput": 50_000}


@contextmanager
def handset(browser: Browser, address: str, *, is_slow: bool = True) -> Iterator[Page]:
    """With nothing in its cache."""
    screen = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
    with browser.new_context(base_url=address, **screen) as context:
        context.set_default_timeout(60_000)
        context.add_init_script(path=Path(__file__).with_name("watching.js"))
        page = context.new_page()
        # A phone's browser is already running, so starting its process is not timed.
        page.goto("/health/")
        if is_slow:
            controls = context.new_cdp_session(page)
            controls.send("Network.enable")
            controls.send("Network.emulateNetworkConditions", SLOW_3G)
            controls.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page


@contextmanager
def bare_page(text: str) -> Iterator[str]:
    """The address of a page with that text, a box and a button, and no style or script."""
    form = '<form data-draft="bare"><input name="text"><button class="primary">OK</button></form>'
    head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    body = gzip.compress(f'{head}<div class="exercise"><p>{escape(text)}</p>{form}</div>'.encode())

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *said: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
