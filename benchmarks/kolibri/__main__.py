"""The most students that Stepmark and Kolibri each serve on the same cores, both on SQLite."""

import argparse
import contextlib
import sys
from pathlib import Path

import uvloop

from benchmarks.kolibri.server import Kolibri
from benchmarks.load.options import class_multiple, school_folder
from benchmarks.load.report import Report
from benchmarks.load.servers import Stepmark, django_on


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=class_multiple, default=1000, help="in each school")
    parser.add_argument("--seconds", type=float, default=20, help="timed at each step")
    parser.add_argument("--only", choices=("stepmark", "kolibri"), help="one side, with no ratio")
    parser.add_argument("--bound-ms", type=float, help="for the p95; 50 of Stepmark's floors unless given")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep Stepmark's school for the next run")
    parser.set_defaults(database="sqlite")
    options = parser.parse_args()
    if options.only == "kolibri" and (options.keep or not options.bound_ms):
        parser.error("Kolibri alone needs --bound-ms, as there is no floor, and has no school to --keep")
    return options


def main() -> int:
    options, report, ours, theirs = read_options(), Report(), None, None
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(school_folder(options))
        stack.enter_context(django_on(options.database, home, "benchmarks.load.settings"))
        from benchmarks.kolibri.comparing import compare
        from benchmarks.kolibri.sides import KolibriSide, StepmarkSide
        from benchmarks.load.school import CLASS_SIZE, build_school

        if options.only != "stepmark":
            kolibri = stack.enter_context(Kolibri(home / "kolibri", options.students // CLASS_SIZE, CLASS_SIZE))
        if options.only != "kolibri":
            build_school(options.students)
            ours = StepmarkSide(stack.enter_context(Stepmark(home / "serve.log")))
        if options.only != "stepmark":
            kolibri.start()
            theirs = KolibriSide(kolibri)
        sizes = {"school": options.students, "step_seconds": options.seconds, "bound_ms": options.bound_ms}
        uvloop.run(compare(ours, theirs, report, **sizes))
    return report.close("On the same cores:")


if __name__ == "__main__":
    sys.exit(main())
