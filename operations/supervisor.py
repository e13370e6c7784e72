"""Keeps the web server and the workers running together, and stops them together."""

import contextlib
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from django.conf import settings

logger = logging.getLogger(__name__)

GRACE_SECONDS = 8
# Its input is a pipe that only the supervisor holds, so the read ends when the supervisor does, even by SIGKILL.
WATCHDOG = ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]


def python_module(*arguments: str) -> list[str]:
    # -P keeps a folder named `config` or `jobs` in the current directory from hiding ours.
    return [sys.executable, "-P", "-m", *arguments]


@dataclass
class Program:
    """A command run in a process group of its own, so that its children can be stopped with it.

    A watchdog leads the group, and kills all of it if the supervisor dies.
    """

    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    niceness: int = 0
    process: subprocess.Popen[bytes] | None = None
    watchdog: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        environment = os.environ | {"DJANGO_SETTINGS_MODULE": str(settings.SETTINGS_MODULE)} | dict(self.environment)
        self.watchdog = subprocess.Popen(WATCHDOG, stdin=subprocess.PIPE, process_group=0)
        group = self.watchdog.pid
        self.process = subprocess.Popen(self.command, env=environment, stdin=subprocess.DEVNULL, process_group=group)
        if self.niceness:
            os.setpriority(os.PRIO_PGRP, group, os.getpriority(os.PRIO_PROCESS, 0) + self.niceness)

    @property
    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def kill_group(self) -> None:
        if self.watchdog:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.watchdog.pid, signal.SIGKILL)
            self.watchdog.communicate()
            self.watchdog = None


def run_together(programs: Sequence[Program], *, is_ready: Callable[[], bool], on_ready: Callable[[], None]) -> None:
    """Returns after Ctrl-C or SIGTERM. A program that dies meanwhile is started again."""
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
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
        if program.process and program.is_running:
            program.process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    while any(program.is_running for program in programs) and time.monotonic() < deadline:
        time.sleep(0.05)
    # A job cut short here is taken up again when its lease lapses.
    for program in programs:
        program.kill_group()
