"""Keeps the web server and the workers running together, and stops them together."""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from django.conf import settings

from operations.systems import system

logger = logging.getLogger(__name__)

GRACE_SECONDS = 8


def python_module(*arguments: str) -> list[str]:
    # -P keeps a folder named `config` or `jobs` in the current directory from hiding ours.
    return [sys.executable, "-P", "-m", *arguments]


@dataclass
class Program:
    """A command run in a process group of its own, so that its children can be stopped with it."""

    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    niceness: int = 0
    group: system.ProcessGroup | None = None

    def start(self) -> None:
        ours = {"DJANGO_SETTINGS_MODULE": str(settings.SETTINGS_MODULE), "PYTHONUTF8": "1", **self.environment}
        self.group = system.ProcessGroup(self.command, os.environ | ours, self.niceness)

    @property
    def is_running(self) -> bool:
        return self.group is not None and self.group.process.poll() is None

    def kill_group(self) -> None:
        if self.group:
            self.group.kill()
            self.group = None


def event_set_by_stop_signals() -> threading.Event:
    stopping = threading.Event()
    for number in system.STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())
    return stopping


def run_together(programs: Sequence[Program], *, is_ready: Callable[[], bool], on_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM. A program that dies meanwhile is started again."""
    stopping = event_set_by_stop_signals()
    try:
        for program in programs:
            program.start()
        announced = False
        while not stopping.wait(1 if announced else 0.1):
            if not announced and is_ready():
                on_ready()
                announced = True
            for program in programs:
                if not program.is_running and not stopping.wait(1):
                    logger.warning("The %s stopped, and is being started again.", program.name)
                    program.kill_group()
                    program.start()
    finally:
        _stop(programs)


def _stop(programs: Sequence[Program]) -> None:
    for program in programs:
        if program.group and program.is_running:
            program.group.ask_to_stop()
    deadline = time.monotonic() + GRACE_SECONDS
    while any(program.is_running for program in programs) and time.monotonic() < deadline:
        time.sleep(0.05)
    # A job cut short here is taken up again when its lease lapses.
    for program in programs:
        program.kill_group()
