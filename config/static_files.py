"""Our own static files: joined so that a page asks for few, compressed, and kept by browsers for a year.

Each address names its content, so an upgrade is seen at once. It is all done in memory, because a school runs no
`collectstatic`, without which WhiteNoise compresses nothing. WhiteNoise serves the files of other people's apps.
"""

import gzip
import posixpath
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static

_SHEETS = ("stepmark", "exercise", "photos", "gaps", "grid", "working", "proof", "geometry")
_OF_AN_EXERCISE = ("keypad", "kept-forms", "exercise", "working", "ticks", "calculator", "reworded", "palette")
BUNDLES = {
    "bundles/page.css": ["vendor/katex/katex.min.css", *(f"css/{name}.css" for name in _SHEETS)],
    "bundles/page.js": [
        "js/old-browsers.js",
        "vendor/htmx/htmx.min.js",
        "vendor/katex/katex.min.js",
        *(f"js/{name}.js" for name in ("stepmark", "kept-work", "sign-out")),
    ],
    "bundles/exercise.js": [f"js/{name}.js" for name in (*_OF_AN_EXERCISE, "next-question")],
    "bundles/boards.mjs": [f"js/{name}.js" for name in ("grid", "geometry", "order", "chart")],
}
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
# The block keeps a module's names to itself.
_IN_A_BUNDLE = {".css": b"%b\n", ".js": b"%b\n;\n", ".mjs": b"{\n%b\n}\n"}
# KaTeX lists each font in older formats too, which are not shipped.
_FONT = re.compile(rb"url\((fonts/[\w-]+\.woff2)\)[^;}]*")


@dataclass(frozen=True)
class StaticFile:
    content: bytes

    @cached_property
    def version(self) -> str:
        return f"{zlib.crc32(self.content):x}"

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@cache
def own_files() -> dict[str, str]:
    """Their names, by their paths."""
    folder = settings.ASSETS / "static"
    found = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.suffix in _TYPES)
    return {_path(name): name for name in (*found, *BUNDLES)}


def _path(name: str) -> str:
    """Django's development and test servers answer all of STATIC_URL themselves, and only from the disk."""
    return f"/{name}" if name in BUNDLES else StaticFilesStorage().url(name)


def static_file(name: str) -> StaticFile:
    return _static_file.__wrapped__(name) if settings.DEBUG else _static_file(name)


@cache
def _static_file(name: str) -> StaticFile:
    if name in BUNDLES:
        return StaticFile(b"".join(_IN_A_BUNDLE[Path(name).suffix] % _read(each) for each in BUNDLES[name]))
    return StaticFile(_read(name))


def _read(name: str) -> bytes:
    def from_the_root(font: re.Match[bytes]) -> bytes:
        return f"url({static(posixpath.join(posixpath.dirname(name), font[1].decode()))})".encode()

    path = Path(finders.find(name) or "")
    content = path.read_bytes() if path.is_file() else b""
    return _FONT.sub(from_the_root, content) if path.suffix == ".css" else content


class VersionedStaticFiles(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return _address.__wrapped__(name) if settings.DEBUG else _address(name)


@cache
def _address(name: str) -> str:
    address, file = _path(name), static_file(name)
    return f"{address}?v={file.version}" if file.content else address


def own_static_files(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        name = own_files().get(request.path)
        if request.method not in ("GET", "HEAD") or name is None:
            return respond(request)
        file, suffix = static_file(name), Path(name).suffix
        # During an upgrade, one machine may be asked for another's version.
        is_named = request.GET.get("v") == file.version
        headers = {"Cache-Control": "max-age=31536000, immutable" if is_named else "no-cache"}
        headers |= {"Content-Type": _TYPES[suffix], "Vary": "Accept-Encoding"}
        content = file.content
        if suffix != ".woff2" and "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = file.compressed, "gzip"
        return HttpResponse(content, headers=headers | {"Content-Length": str(len(content))})

    return middleware
