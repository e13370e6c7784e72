"""A whole school at nine o'clock over real HTTP, against a bare view and the released commit."""

import sys

import uvloop

from benchmarks.load.options import DATABASES, class_multiple, parser_for, run_again, school_folder
from benchmarks.load.released import floors_to_accept_photos
from benchmarks.load.report import Report
from benchmarks.load.servers import Stepmark, django_on

MOST_SHARE_OF_THE_RELEASE = 0.1


def main() -> int:
    parser = parser_for(__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of steady work")
    parser.add_argument("--at-work", type=class_multiple, help="how many of the students; all unless given")
    parser.add_argument("--without-release", action="store_true", help="leave out the released commit's run")
    options, report = parser.parse_args(), Report()
    if not options.database:
        return max(run_again("benchmarks.load", "--database", database) for database in DATABASES)
    before = None if options.without_release else floors_to_accept_photos(options)
    with school_folder(options) as home, django_on(options.database, home, "benchmarks.load.settings") as postgres:
        from benchmarks.load.school import build_school
        from benchmarks.load.speed import Speed

        build_school(options.students)
        with Stepmark(home / "serve.log", options.serve) as server:
            speed = Speed(server, postgres, report)
            uvloop.run(speed.measure(options.seconds, options.at_work or options.students))
    if before:
        share = speed.photo_seconds / speed.floor_seconds / before
        report.judge(
            share <= MOST_SHARE_OF_THE_RELEASE,
            f"The last photo is accepted after {speed.photo_seconds:.0f} s: in floors, {share:.2f} of the released "
            f"commit's time (at most {MOST_SHARE_OF_THE_RELEASE})",
        )
    return report.close(f"On {options.database}:")


if __name__ == "__main__":
    sys.exit(main())
