"""Runs the lesson while processes die, and the database, the model, storage and the disk fail. Nothing may be lost."""

import asyncio
import sys

from benchmarks.faults.disk import small_disk
from benchmarks.load.options import DATABASES, class_multiple, parser_for, run_again, school_folder
from benchmarks.load.report import Report
from benchmarks.load.servers import Stepmark, django_on


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--at-work", type=class_multiple, default=400, help="how many of the students")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--every", type=float, default=20, help="seconds between one student's answers")
    options, report = parser.parse_args(), Report()
    if not options.database:
        return max(run_again("benchmarks.faults", "--database", database) for database in DATABASES)
    with (
        school_folder(options, small_disk) as home,
        django_on(options.database, home, "benchmarks.faults.settings") as postgres,
    ):
        from benchmarks.faults.drill import Drill
        from benchmarks.load.school import build_school

        build_school(options.students)
        with Stepmark(home / "serve.log", options.serve) as server:
            asyncio.run(Drill(server, postgres, report, options.kills).run(options.every, options.at_work))
    return report.close(f"On {options.database}:")


if __name__ == "__main__":
    sys.exit(main())
