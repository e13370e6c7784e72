"""A real Kolibri with its defaults, on loopback, in a throwaway home."""

import contextlib
import importlib.util
import json
import os
import sqlite3
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from benchmarks.load.servers import START_SECONDS, free_port


@dataclass
class Kolibri:
    """Entering only begins to provision it, so that Stepmark's school can be built meanwhile."""

    home: Path
    classes: int
    class_size: int
    port: int = field(default_factory=free_port)

    def __enter__(self) -> "Kolibri":
        self.home.mkdir()
        self.log, self.roll = self.home / "output.log", self.home / "roll.json"
        self._run(Path(__file__).with_name("provision.py"), self.roll, self.classes, self.class_size)
        return self

    def __exit__(self, *error: object) -> None:
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(30)
            except psutil.TimeoutExpired:
                self.process.kill()

    def start(self) -> None:
        if self.process.wait():
            raise SystemExit(f"Kolibri was not provisioned:\n{self._output()[-2000:]}")
        self._run("-m", "kolibri", "start", "--foreground")
        deadline = time.monotonic() + START_SECONDS
        while "Kolibri running on" not in self._output():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"Kolibri did not start:\n{self._output()[-2000:]}")
            time.sleep(0.2)

    def places(self) -> list[dict[str, str | None]]:
        """Each learner's name and work, class by class."""
        return json.loads(self.roll.read_text(encoding="utf-8"))

    def logged_tries(self) -> dict[str, int]:
        """By attempt, straight from its database."""
        with contextlib.closing(sqlite3.connect(f"{(self.home / 'db.sqlite3').as_uri()}?mode=ro", uri=True)) as logs:
            return dict(logs.execute("SELECT id, json_array_length(interaction_history) FROM logger_attemptlog"))

    def _output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def _run(self, *arguments: object) -> None:
        itself = f"http://127.0.0.1:{self.port}"
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "PYTHONPATH": str(Path(importlib.util.find_spec("kolibri").origin).parents[1]),
            "KOLIBRI_HOME": str(self.home),
            "KOLIBRI_LISTEN_ADDRESS": "127.0.0.1",
            "KOLIBRI_HTTP_PORT": str(self.port),
            "KOLIBRI_DISABLE_PING": "True",
            "KOLIBRI_ZEROCONF_ENABLED": "False",
            # These two cannot be switched off.
            "KOLIBRI_CENTRAL_CONTENT_BASE_URL": itself,
            "KOLIBRI_DATA_PORTAL_SYNCING_BASE_URL": itself,
        }
        # Kolibri bundles its own Django. -S hides our packages from it, and -P our source.
        command = [sys.executable, "-S", "-P", *map(str, arguments)]
        with self.log.open("wb") as log:
            self.process = psutil.Popen(command, stdout=log, stderr=log, env=environment, cwd=self.home)
