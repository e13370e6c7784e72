"""The command line that the load and the faults share."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

DATABASES = ("sqlite", "postgresql")


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--database", choices=DATABASES, help="both, one after the other, unless given")
    parser.add_argument("--students", type=class_multiple, default=1000, help="at work; one more class comes late")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the built school for the next run")
    parser.add_argument("--serve", default="", help="options for the server, as in --serve='--web-threads 8'")
    return parser


def class_multiple(text: str) -> int:
    if int(text) % 50 or not 50 <= int(text) <= 4000:
        raise argparse.ArgumentTypeError("give a multiple of 50, up to 4000")
    return int(text)


def run_again(module: str, *arguments: str) -> int:
    """Django is set up once in a process, so each database gets a process of its own."""
    return subprocess.call([sys.executable, "-m", module, *sys.argv[1:], *arguments])


@contextmanager
def school_folder(
    options: argparse.Namespace, mounted: Callable[[Path], AbstractContextManager] = nullcontext
) -> Iterator[Path]:
    """A throwaway folder, which starts as a copy of the kept school if one is asked for."""
    with tempfile.TemporaryDirectory(prefix="stepmark-bench-") as folder, mounted(Path(folder)):
        Path(folder).chmod(0o711)
        home = Path(folder) / "home"
        if options.keep:
            kept = options.keep.resolve() / f"{options.database}-{options.students}"
            building = [sys.executable, "-m", "benchmarks.load.building", options.database, kept, str(options.students)]
            subprocess.run(building, check=True)
            shutil.copytree(kept, home)
            os.sync()
        yield home
