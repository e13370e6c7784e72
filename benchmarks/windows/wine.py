"""A stand-in for a teacher's laptop: Debian's Wine, with conda-forge's Python for Windows on its PATH.

Node.js 20 is there too, since the Node.js 24 that a build would otherwise fetch crashes under Wine 8.
"""

import contextlib
import os
import pty
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.cluster.servers import ROOT

LINKER = "x86_64-w64-mingw32-ld"
# Every Rust library asks Windows 10 for random bytes by this name, which Wine 8 lacks.
PROCESS_PRNG = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
# Ctrl-C ends Wine's cmd at once. The terminal must stay, as a window would, while Stepmark stops.
SHELL = 'trap : INT; "$@"; sleep 20'


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass
class Console:
    """A command in a terminal of its own, so that Ctrl-C can be typed."""

    process: subprocess.Popen[str]
    keyboard: int
    lines: list[str] = field(default_factory=list)

    @property
    def printed(self) -> str:
        return "".join(self.lines)

    def listen(self) -> None:
        for line in self.process.stdout or ():
            print(f"  | {line}", end="", flush=True)
            self.lines.append(line)

    def press_ctrl_c(self) -> None:
        os.write(self.keyboard, b"\x03")


class Laptop:
    def __init__(self, folder: Path) -> None:
        self.folder, self.checkout, self.home = folder, folder / "My Stepmark", folder / "学校 data"
        self.python = self.checkout / ".venv" / "Scripts" / "python.exe"
        not_ours = ("npm_", "PYTHON", "DJANGO_", "DATABASE_URL", "VIRTUAL_ENV", "PIP_FIND_LINKS", "UV_CACHE_DIR")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(not_ours)} | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # NumPy needs Microsoft's C library, which comes with that Python.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
            "WINEPATH": windows_path(folder / "python"),
            "npm_config_cache": windows_path(folder / "npm"),
            "npm_config_offline": "true",
            "LC_ALL": "C.UTF-8",
            "STEPMARK_HOME": windows_path(self.home),
        }

    def prepare(self) -> None:
        if not (shutil.which("wine") and shutil.which(LINKER)):
            packages = ["wine", "wine64", "binutils-mingw-w64-x86-64"]
            subprocess.run([ROOT / "scripts" / "install-system-packages", *packages], check=True)
        if not (self.folder / "python").exists():
            micromamba = shutil.which("micromamba") or sys.exit("`micromamba` is not on PATH.")
            create = [micromamba, "create", "--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge"]
            pins = Path(__file__).with_name("python.pins").read_text().split()
            subprocess.run([*create, "--prefix", str(self.folder / "python"), *pins], check=True)
        library = self.folder / "wine/drive_c/windows/system32/bcryptprimitives.dll"
        if not (self.folder / "wine").exists():
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.environment, check=True)
        if not library.exists():
            (self.folder / "random.def").write_text(PROCESS_PRNG)
            subprocess.run([LINKER, "-shared", "-e", "0", "-o", library, self.folder / "random.def"], check=True)
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir()
        self.home.chmod(0o755)
        for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]:
            (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, self.checkout / name)
        # Node.js cannot connect under Wine 8, so its cache is filled from outside.
        (fetching := self.folder / "npm" / "fetching").mkdir(parents=True, exist_ok=True)
        for name in ("package.json", "package-lock.json"):
            shutil.copy(ROOT / name, fetching)
        subprocess.run(["npm", "ci", "--ignore-scripts", "--cache", fetching.parent], cwd=fetching, check=True)

    def stepmark(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        words = [windows_path(word) if isinstance(word, Path) else str(word) for word in arguments]
        done = subprocess.run(
            ["wine", str(self.python.with_name("stepmark.exe")), *words],
            env=self.environment,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        print(f"stepmark {words[0]}: {done.stdout}", flush=True)
        return done

    @contextlib.contextmanager
    def start(self, *options: str) -> Iterator[Console]:
        keyboard, terminal = pty.openpty()
        process = subprocess.Popen(
            [
                "setsid",
                "--ctty",
                "sh",
                "-c",
                SHELL,
                "sh",
                "wine",
                r"C:\windows\system32\cmd.exe",
                "/c",
                r"scripts\start.cmd",
                *options,
            ],
            env=self.environment,
            cwd=self.checkout,
            stdin=terminal,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        console = Console(process, keyboard)
        threading.Thread(target=console.listen, daemon=True).start()
        try:
            yield console
        finally:
            # This ends the processes of this Wine folder, and no others.
            subprocess.run(["wineserver", "--kill"], env=self.environment, check=False)
            process.wait()
            os.close(keyboard)
            os.close(terminal)

    def pythons(self) -> dict[int, str]:
        """The command line of each Python that this laptop runs, by its process id on Linux."""
        found, mark = {}, f"WINEPREFIX={self.environment['WINEPREFIX']}\0".encode()
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (process / "cmdline").read_bytes().decode(errors="replace").replace("\0", " ")
                if "python.exe" in command and mark in (process / "environ").read_bytes():
                    found[int(process.name)] = command.strip()
        return found
