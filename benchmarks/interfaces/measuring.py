"""Times the cases on one school."""

import random
import re
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from django.urls import get_resolver

from benchmarks.interfaces.commands import ONLY_STARTED, command_runs, own_commands, time_run
from benchmarks.interfaces.heavy import heavy_cases
from benchmarks.interfaces.lesson import lesson_cases
from benchmarks.interfaces.routes import route_cases
from benchmarks.interfaces.schools import cast_of_school
from benchmarks.interfaces.table import Timing
from benchmarks.interfaces.timing import client_of, time_case
from tests.access.test_every_route import route_names


def measure(*, is_small: bool, only: str, seed: int, profiles: bool) -> tuple[list[Timing], list[str]]:
    """Also gives what has no timing."""
    school, timings = cast_of_school(random.Random()), []
    # Here, since a session that a case made would be rolled back.
    for user in (school.admin, school.teacher, school.student):
        client_of(user)
    cases, runs = [*route_cases(), *lesson_cases(), *heavy_cases()], list(command_runs(school))
    worked = {run.command for run in runs if run.arguments != "--help"} | ONLY_STARTED
    routes = set(route_names(get_resolver().url_patterns))
    untimed = sorted((routes - {case.route for case in cases}) | (own_commands() - worked))

    def measures(folder: Path) -> Iterator[tuple[str, Callable[[], Iterable[Timing]]]]:
        yield from ((case.name, partial(time_case, case, school, profiles=profiles)) for case in cases)
        for run in runs:
            if is_small or run.opens_the_school:
                yield run.name, lambda run=run: [time_run(run, school, folder)]

    with tempfile.TemporaryDirectory() as folder:
        for name, timed in measures(Path(folder)):
            if re.search(only, name):
                # Both schools get the same inputs, whatever else is timed.
                school.chance.seed(f"{seed} {name}")
                try:
                    for timing in timed():
                        timings.append(timing)
                        print(f"{timing.floors:9.1f}  {timing.name}", file=sys.stderr, flush=True)
                except Exception as error:
                    untimed.append(f"{name}: {error!r}")
    return timings, untimed
