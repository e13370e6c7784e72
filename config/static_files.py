"""Each static file's address names its content, so a browser can keep it, and still sees an upgrade at once."""

import zlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


class VersionedStaticFiles(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return _address.__wrapped__(name) if settings.DEBUG else _address(name)


@cache
def _address(name: str) -> str:
    address, path = StaticFilesStorage().url(name), Path(finders.find(name) or "")
    return f"{address}?v={zlib.crc32(path.read_bytes()):x}" if path.is_file() else address
