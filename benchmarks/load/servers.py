"""The real servers, on loopback, in a throwaway folder."""

import contextlib
import os
import resource
import shlex
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

import psutil

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
START_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Postgres:
    """With PostgreSQL's own defaults, so every commit is flushed to disk."""

    folder: Path
    port: int = field(default_factory=free_port)

    @property
    def url(self) -> str:
        """Through its socket, as for any database on the same machine."""
        return f"postgresql://stepmark@{quote(str(self.folder), safe='')}:{self.port}/postgres"

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(int((self.folder / "data" / "postmaster.pid").read_text().split()[0]))

    @property
    def is_running(self) -> bool:
        return (self.folder / "data" / "postmaster.pid").exists() and self.process.is_running()

    def start(self) -> None:
        self.folder.mkdir(exist_ok=True)
        if os.getuid() == 0:
            self.folder.parent.chmod(0o711)
            subprocess.run(["chown", "-R", "postgres", self.folder], check=True)
        if not (self.folder / "data").exists():
            self._run("initdb", "--username=stepmark", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self._run("pg_ctl", "start", "--log=log", f"--options=-h 127.0.0.1 -p {self.port} -k {self.folder}")

    def stop(self, mode: str = "fast") -> None:
        """The mode `immediate` is a crash: the next start recovers from the log."""
        self._run("pg_ctl", "stop", f"--mode={mode}")

    def _run(self, program: str, *arguments: str) -> None:
        if not _postgres_programs():
            subprocess.run([SCRIPTS / "install-system-packages", "postgresql"], check=True)
        # PostgreSQL refuses to run as root.
        owner = "postgres" if os.getuid() == 0 else None
        command = [_postgres_programs()[-1] / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=owner, stdout=subprocess.DEVNULL, check=True)


def _postgres_programs() -> list[Path]:
    found = [*map(Path, filter(None, [shutil.which("initdb")])), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return sorted(program.parent for program in found)


@contextlib.contextmanager
def django_on(database: str, home: Path, settings: str) -> Iterator[Postgres | None]:
    """Points this process, and the servers that it starts, at the school in `home`."""
    import django
    from django.core.management import call_command
    from django.core.management.commands import migrate
    from django.db import connections

    # No database, bucket or address of a real school may come in from the caller's environment.
    for name in [name for name in os.environ if name.startswith("STEPMARK_") or name == "DATABASE_URL"]:
        del os.environ[name]
    # Beside PostgreSQL's folder, since the data folder is closed to the user that PostgreSQL runs as.
    os.environ.update(STEPMARK_HOME=str(home / "data"), DJANGO_SETTINGS_MODULE=settings, DJANGO_ALLOW_ASYNC_UNSAFE="1")
    home.mkdir(parents=True, exist_ok=True)
    postgres = Postgres(home / "postgres") if database == "postgresql" else None
    if postgres:
        postgres.start()
        os.environ["DATABASE_URL"] = postgres.url
    try:
        django.setup()
        # Django's own, since the product's would first back the school up.
        call_command(migrate.Command(), verbosity=0)
        yield postgres
    finally:
        connections.close_all()
        if postgres:
            postgres.stop()


@dataclass
class Stepmark:
    """`stepmark serve`, as a school runs it."""

    log: Path
    options: str = ""
    port: int = field(default_factory=free_port)

    def __enter__(self) -> "Stepmark":
        # Each simulated browser keeps a connection open.
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
        command = [sys.executable, "-c", "from config.cli import main; main()", "serve", f"--port={self.port}"]
        command += shlex.split(self.options)
        paths = os.pathsep.join(filter(None, [str(SCRIPTS.parent), os.environ.get("PYTHONPATH")]))
        with self.log.open("w") as log:
            self.process = psutil.Popen(command, stdout=log, stderr=log, env=os.environ | {"PYTHONPATH": paths})
        deadline = time.monotonic() + START_SECONDS
        while "Stepmark is running" not in self.log.read_text():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise SystemExit("The server did not start.")
            time.sleep(0.2)
        return self

    def __exit__(self, *error: object) -> None:
        self.process.terminate()
        self.process.wait()
        print(f"\nThe server's log ends:\n{self.log.read_text()[-2000:]}")

    def processes(self) -> dict[str, list[psutil.Process]]:
        """Only descendants of the process that was started here."""
        found: dict[str, list[psutil.Process]] = {"supervisor": [self.process]}
        for program in self.process.children():
            with contextlib.suppress(psutil.Error):
                kind = "web" if "granian" in " ".join(program.cmdline()) else "worker"
                found.setdefault(f"{kind} parent", []).append(program)
                for child in program.children(recursive=True):
                    is_ours = "resource_tracker" not in " ".join(child.cmdline())
                    found.setdefault(kind if is_ours else f"{kind} parent", []).append(child)
        return found
