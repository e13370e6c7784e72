"""A whole school at nine o'clock over real HTTP, against a bare view."""

import sys

import uvloop

from benchmarks.load.options import DATABASES, parser_for, run_again, school_folder
from benchmarks.load.report import Report
from benchmarks.load.servers import Stepmark, django_on


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of steady work")
    options, report = parser.parse_args(), Report()
    if not options.database:
        return max(run_again("benchmarks.load", "--database", database) for database in DATABASES)
    with school_folder(options) as home, django_on(options.database, home, "benchmarks.load.settings") as postgres:
        from benchmarks.load.school import build_school
        from benchmarks.load.speed import Speed

        build_school(options.students)
        with Stepmark(home / "serve.log", options.serve) as server:
            uvloop.run(Speed(server, postgres, report).measure(options.seconds))
    return report.close(f"On {options.database}:")


if __name__ == "__main__":
    sys.exit(main())
