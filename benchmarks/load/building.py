"""Builds a school that is to be kept, or brings it up to date."""

import sys
from pathlib import Path

from benchmarks.load.servers import django_on

if __name__ == "__main__":
    database, home, students = sys.argv[1:]
    with django_on(database, Path(home), "config.settings"):
        from benchmarks.load.school import build_school

        build_school(int(students))
