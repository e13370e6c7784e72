"""Separate installations of the real command, each with its own data folder and database."""

import json
import os
import subprocess
import sys
import time
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

import psycopg

from tests.operations.forking import run_forked

ROOT = Path(__file__).parents[2]
STEPMARK = Path(sys.executable).with_name("stepmark")
FROZEN = sorted((ROOT / "tests" / "frozen").glob("*.zip"), key=lambda path: [*map(int, path.stem.split("."))])


@dataclass
class Installation:
    home: Path
    variables: dict = field(default_factory=dict)

    def _environment(self):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DATABASE_URL", "DJANGO_", "STEPMARK_"))}
        return inherited | {"STEPMARK_HOME": str(self.home)} | self.variables

    def start(self, *arguments):
        self.home.mkdir(exist_ok=True)
        return subprocess.Popen(
            [STEPMARK, *map(str, arguments)],
            env=self._environment(),
            cwd=self.home,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *arguments, status=0):
        self.home.mkdir(exist_ok=True)
        ended_with, printed = run_forked([str(STEPMARK), *map(str, arguments)], self._environment(), self.home)
        assert ended_with == status, printed
        return printed

    def python(self, code):
        return self.run("shell", "--verbosity", "0", "--command", code).strip()

    def contents(self):
        self.run("backup", self.home / "contents.zip")
        return contents_of(self.home / "contents.zip")


def contents_of(backup):
    """Every row, file and last id, and the secret key."""
    with zipfile.ZipFile(backup) as archive:
        tables = json.loads(archive.read("manifest.json"))["tables"]
        found = {name: archive.read(name) for name in archive.namelist() if name.startswith(("files/", "secret"))}
        for table, entry in tables.items():
            lines = archive.read(f"tables/{table}.jsonl").splitlines()
            rows = [json.dumps(dict(zip(entry["columns"], json.loads(x), strict=True)), sort_keys=True) for x in lines]
            found[table] = sorted(rows), entry["last_id"]
    return found


def new_database(server_url):
    name = f"school_{os.getpid()}_{time.time_ns()}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server_url.rpartition('/')[0]}/{name}"
