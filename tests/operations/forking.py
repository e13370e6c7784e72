"""Runs the `stepmark` command in a new process, forked from one that has imported what needs no settings."""

import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        *("pytest", "jwt", "requests", "psycopg", "markdown_it", "PIL.Image", "jinja2", "yaml"),
        *("django.contrib.admin", "django.core.management.commands.migrate", "django.test"),
        *("mathcore.working", "questions.validator", "curriculum.generators", "exchange.reading"),
    ]
)


def run_forked(arguments, environment, folder):
    """Its exit status, and all that it printed."""
    with tempfile.NamedTemporaryFile() as printed:
        process = FORKS.Process(target=_be_the_command, args=(arguments, environment, folder, printed.name))
        process.start()
        process.join(timeout=300)
        process.kill()
        return process.exitcode, Path(printed.name).read_text(encoding="utf-8")


def _be_the_command(arguments, environment, folder, printed):
    output = os.open(printed, os.O_WRONLY | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.argv = arguments

    from django.conf import settings
    from django.db import connections

    from config.cli import main

    assert not settings.configured, "A module that is imported in advance has read the settings."
    try:
        main()
    finally:
        # A fork ends without tidying up, which would leave SQLite's log beside the database.
        if settings.configured:
            connections.close_all()
