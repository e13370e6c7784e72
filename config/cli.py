"""The `stepmark` command: Django's management commands, spelled with hyphens or underscores."""

import atexit
import gc
import io
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from operations.systems import system


def main() -> None:
    # Most of what a command makes is code, which stays. Searching it for garbage took a third of the time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # Whatever this process and its children create is private, the database included.
    system.make_new_files_private()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = list(sys.argv)
    name_at = 2 if arguments[1:2] == ["help"] else 1
    if len(arguments) > name_at and not arguments[name_at].startswith("-"):
        arguments[name_at] = arguments[name_at].replace("-", "_")
    try:
        # Read here, or Django would hide a wrong setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(arguments)
    except (ImproperlyConfigured, OperationalError) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(f"The database cannot be used: {error}" if isinstance(error, OperationalError) else str(error))
