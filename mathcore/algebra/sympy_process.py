"""SymPy, in a process of its own that is started on first use and killed when it overruns."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

TIMEOUT_SECONDS = 1.2
# On Windows a worker is asked to stop by a Ctrl-Break to its group. Its last job may still need a child.
OWN_GROUP: int = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class SympyProcess:
    """Threads take turns. Starting SymPy counts against a caller's time, but is not a reason to kill it."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, task: str, *arguments: object, timeout_seconds: float = TIMEOUT_SECONDS) -> Any:
        """The result of a task of `sympy_tasks`, or None if there was none in time."""
        deadline = time.monotonic() + timeout_seconds
        if not self._turn.acquire(timeout=timeout_seconds):
            return None
        try:
            if self._process is None or self._process.poll() is not None:
                self._start()
            if not self._is_ready.wait(deadline - time.monotonic()):
                return None
            return self._exchange((task, arguments), deadline)
        except (OSError, Empty):
            self.stop()
            return None
        finally:
            self._turn.release()

    def _exchange(self, request: object, deadline: float) -> Any:
        assert self._process and self._process.stdin
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()
        return self._replies.get(timeout=max(deadline - time.monotonic(), 0))

    def _start(self) -> None:
        self.stop()
        # Not multiprocessing: a queue worker is a daemon, and may have no children of that kind.
        self._process = subprocess.Popen(
            [sys.executable, "-m", "mathcore.algebra.sympy_tasks"],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=OWN_GROUP,
        )
        self._is_ready = threading.Event()
        self._replies: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=_listen, args=(self._process, self._is_ready, self._replies), daemon=True).start()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()


def _listen(process: "subprocess.Popen[bytes]", is_ready: threading.Event, replies: "SimpleQueue[Any]") -> None:
    assert process.stdout
    with process.stdout, suppress(EOFError, pickle.UnpicklingError):
        pickle.load(process.stdout)
        is_ready.set()
        while True:
            replies.put(pickle.load(process.stdout))
    is_ready.set()
    replies.put(None)


_shared = SympyProcess()
ask_sympy = _shared.ask
atexit.register(_shared.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared._forget)
