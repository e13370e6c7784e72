"""Every page, API route and command, on a small school and on one ten times the usual size, worst first."""

import argparse
import multiprocessing
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.interfaces.table import Timing, judge
from benchmarks.load.options import DATABASES
from benchmarks.load.report import Report
from benchmarks.load.servers import django_on

# Students, beside one more class, and terms of history. The usual school has 600 and one.
SCHOOLS = {"small": (50, 1), "large": (600, 10)}


def build_school(size: str, database: str, home: Path) -> None:
    with django_on(database, home, "config.settings"):
        from benchmarks.interfaces.schools import build

        build(*SCHOOLS[size])


def measure_school(size: str, options: argparse.Namespace, home: Path) -> tuple[list[Timing], list[str]]:
    with django_on(options.database, home, "benchmarks.load.settings"):
        # For its tuning of the garbage collector.
        import config.wsgi  # noqa: F401
        from benchmarks.interfaces.measuring import measure

        del os.environ["SERVES_WEB_REQUESTS"]
        return measure(is_small=size == "small", only=options.only, seed=options.seed, profiles=options.profile)


def apart(function: Callable, *arguments: Any) -> Any:
    """Django is set up once in a process."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(function, *arguments).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    parser.add_argument("--school", choices=SCHOOLS, help="both unless given")
    parser.add_argument("--only", default="", metavar="PATTERN", help="a regular expression for the rows' names")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the built schools for the next run")
    parser.add_argument("--seed", type=int, default=random.getrandbits(20), help="for the inputs; new unless given")
    parser.add_argument("--profile", action="store_true", help="print each request's queries and profile")
    options, report, schools, untimed = parser.parse_args(), Report(), {}, {}
    for size in [options.school] if options.school else SCHOOLS:
        with tempfile.TemporaryDirectory(prefix="stepmark-bench-") as folder:
            Path(folder).chmod(0o711)
            home = Path(folder) / "home"
            built = options.keep.resolve() / f"{options.database}-{size}" if options.keep else home
            apart(build_school, size, options.database, built)
            if options.keep:
                shutil.copytree(built, home)
            schools[size], missed = apart(measure_school, size, options, home)
            untimed |= dict.fromkeys(missed)
    judge(schools, report)
    report.verdicts.append((not untimed, "Without a timing: " + ("".join(f"\n  {each}" for each in untimed) or "none")))
    return report.close(f"On {options.database}, with seed {options.seed}:")


if __name__ == "__main__":
    sys.exit(main())
