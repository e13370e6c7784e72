"""One person's browser: cookies, a kept connection, a cache of static files, and a record of every request."""

import asyncio
import contextlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import aiohttp

from benchmarks.load.school import PASSWORD

# As in the pages' own scripts.
TIMEOUT_SECONDS, RETRY_SECONDS = 20, 3
UPLOAD_TIMEOUT_SECONDS = 300
# The page itself never gives up, and in the fault drill the server is down more often than up.
MOST_TRIES = 200
ASKED_TO_RETRY = "HTTP 503"
STATIC_FILE = re.compile(r'(?:href|src)="(/(?:static|bundles)/[^"]+)"')


class Timing(NamedTuple):
    kind: str
    began: float
    seconds: float
    error: str


class Page(NamedTuple):
    path: str
    text: str

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.text)
        return found[1] if found else ""


class RefusedError(Exception):
    """An answer from the server that asking again would not change."""


@dataclass
class Browser:
    port: int
    timings: list[Timing]
    fresh_until: dict[str, float] = field(default_factory=dict)
    etags: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.session = aiohttp.ClientSession(
            f"http://127.0.0.1:{self.port}",
            connector=aiohttp.TCPConnector(keepalive_timeout=300),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
        )

    async def sign_in(self, username: str) -> Page:
        await self.open("sign-in page", "/sign-in/")
        return await self.open("sign in", "/sign-in/", {"username": username, "password": PASSWORD})

    async def open(self, kind: str, path: str, form: Any = None) -> Page:
        """Follows redirects, and the time is for all of them together."""
        page = await self.request(kind, path, form)
        for address in STATIC_FILE.findall(page.text):
            if self.fresh_until.get(address, 0) < time.monotonic():
                await self._fetch_static(address)
        return page

    async def swap(self, kind: str, path: str, form: Any = None) -> Page:
        return await self.request(kind, path, form, {"HX-Request": "true"})

    async def ask_once(self, kind: str, path: str, form: Any = None) -> Page | None:
        """For what the pages' scripts do without, if it fails."""
        with contextlib.suppress(RefusedError):
            return await self.request(kind, path, form, {"HX-Request": "true"}, tries=1)
        return None

    async def upload(self, path: str, jpeg: bytes) -> Page:
        def form() -> aiohttp.FormData:
            fields = aiohttp.FormData()
            fields.add_field("pages", jpeg, filename="photo.jpg", content_type="image/jpeg")
            return fields

        return await self.request("upload", path, form, {"Accept": "application/json"}, UPLOAD_TIMEOUT_SECONDS)

    async def request(
        self,
        kind: str,
        path: str,
        form: Any | Callable[[], Any] = None,
        headers: dict[str, str] | None = None,
        timeout_seconds: float = TIMEOUT_SECONDS,
        tries: int = MOST_TRIES,
    ) -> Page:
        """Each failure is recorded, and the request sent again, as a student or the page's script would."""
        for tries_left in reversed(range(tries)):
            token = next((cookie.value for cookie in self.session.cookie_jar if cookie.key == "csrftoken"), "")
            began, status, wait = time.monotonic(), 0, RETRY_SECONDS
            try:
                async with self.session.request(
                    "GET" if form is None else "POST",
                    path,
                    data=form() if callable(form) else form,
                    headers={"X-CSRFToken": token} | (headers or {}),
                    timeout=aiohttp.ClientTimeout(timeout_seconds),
                ) as response:
                    page, status = Page(response.url.path, await response.text()), response.status
                    wait = int(response.headers.get("Retry-After", wait))
                error = "" if status in (200, 204) else f"HTTP {status}"
            except (aiohttp.ClientError, TimeoutError) as failure:
                error = type(failure).__name__
            self.timings.append(Timing(kind, began, time.monotonic() - began, error))
            if not error:
                return page
            if 0 < status < 500 or not tries_left:
                break
            await asyncio.sleep(wait)
        raise RefusedError(f"{path}: {error}")

    async def _fetch_static(self, address: str) -> None:
        began, headers = time.monotonic(), {"If-None-Match": self.etags.get(address, "")}
        try:
            async with self.session.get(address, headers=headers, raise_for_status=True) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as failure:
            self.timings.append(Timing("static", began, time.monotonic() - began, type(failure).__name__))
        else:
            age = re.search(r"max-age=(\d+)", response.headers.get("Cache-Control", ""))
            self.fresh_until[address] = began + (int(age[1]) if age else 0)
            self.etags[address] = response.headers.get("ETag", "")
