"""Processes and private files on Linux and macOS."""

import contextlib
import os
import resource
import signal
import stat
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

CAN_FORK = True
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
GROUP_AND_OTHERS = 0o077
# Its input is a pipe that only the supervisor holds, so the read ends when the supervisor does, even by SIGKILL.
WATCHDOG = ["/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]


class ProcessGroup:
    """A command and its children. A watchdog leads the group, and kills all of it if this process dies."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], niceness: int) -> None:
        self._watchdog = subprocess.Popen(WATCHDOG, stdin=subprocess.PIPE, process_group=0)
        group = self._watchdog.pid
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, process_group=group)
        if niceness:
            os.setpriority(os.PRIO_PGRP, group, os.getpriority(os.PRIO_PROCESS, 0) + niceness)

    def ask_to_stop(self) -> None:
        self.process.terminate()

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._watchdog.pid, signal.SIGKILL)
        self._watchdog.communicate()


def allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def make_new_files_private() -> None:
    os.umask(GROUP_AND_OTHERS)


def is_open_to_others(path: Path) -> bool:
    return bool(path.stat().st_mode & GROUP_AND_OTHERS)


def close_to_others(path: Path) -> None:
    path.chmod(stat.S_IMODE(path.stat().st_mode) & ~GROUP_AND_OTHERS)


def is_everyones_folder(path: Path) -> bool:
    return bool(path.stat().st_mode & stat.S_ISVTX)
