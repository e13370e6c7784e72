"""A request's CPU time, against the floor's either side of it."""

import cProfile
import pstats
import time
import tracemalloc
from collections.abc import Callable, Container, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median, median_low
from typing import Any

from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from benchmarks.interfaces.schools import School
from benchmarks.interfaces.table import Kind, Timing
from jobs.models import Job
from jobs.registry import PERIODIC_KEY
from jobs.running import run_waiting_jobs

# A case is repeated until it has taken this long, or this often.
SECONDS_A_CASE, REPEATS = 0.15, 3
# Beside this, warming up counts for little, and tracing memory would take too long.
SECONDS_FOR_ONE_RUN = 1.0

FORM = "application/x-www-form-urlencoded"

# Makes one request, and gives the number of bytes that came back.
Work = Callable[[], int]
Trial = Callable[[], AbstractContextManager[Work]]


@dataclass(frozen=True)
class Case:
    name: str
    kind: Kind
    # Sets the scene, and gives what makes each repeat ready.
    stage: Callable[[School], AbstractContextManager[Trial]]
    route: str
    # With a number, that many repeats whatever they take, after a quarter as many to warm up.
    repeats: int = 0
    has_jobs: bool = False


@cache
def client_of(user: User | None) -> Client:
    client = Client(headers={"Host": "localhost"})
    if user:
        client.force_login(user)
    return client


def asking(
    client: Client,
    method: str,
    address: str,
    data: Any = None,
    *,
    statuses: Container[int] = (200, 302),
    **options: Any,
) -> Work:
    def ask() -> int:
        response = getattr(client, method)(address, data, **options)
        if response.status_code not in statuses:
            raise ValueError(f"{address} answered {response.status_code}")
        return sum(map(len, response))

    return ask


@contextmanager
def undone() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def cpu_seconds() -> float:
    """This process's and its database server's."""
    if connection.vendor == "sqlite":
        return time.process_time()
    server = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return time.process_time() + int(server.read_text().split()[0]) / 1e9


def cpu_seconds_of(work: Callable[[], object]) -> float:
    began = cpu_seconds()
    work()
    return cpu_seconds() - began


def floor_seconds(school: School, repeats: int = 5) -> float:
    floor = asking(client_of(school.admin), "post", "/floor/", "text=5", content_type=FORM)
    return median(cpu_seconds_of(floor) for _ in range(repeats))


def time_case(case: Case, school: School, *, profiles: bool) -> Iterator[Timing]:
    floors = [floor_seconds(school)]
    with case.stage(school) as trial:
        with trial() as work, _queries_made() as queries, _resident_megabytes() as resident:
            began, shown = cpu_seconds(), work()
            seconds = [cpu_seconds() - began]
        megabytes, fewest = resident[1] - resident[0], 1
        if seconds[0] < SECONDS_FOR_ONE_RUN or case.repeats > 1:
            fewest = 2
            for _ in range(case.repeats // 4):
                with trial() as work:
                    work()
            with trial() as work, _queries_made() as queries:
                megabytes = _traced_megabytes(work)
            seconds = []
        if profiles:
            _profile(case, trial)
        # Two at least, since one may hold a full collection of garbage.
        while len(seconds) < (case.repeats or (REPEATS if sum(seconds) < SECONDS_A_CASE else fewest)):
            if case.has_jobs:
                Job.objects.due().exclude(key=PERIODIC_KEY).delete()
            with trial() as work:
                seconds.append(cpu_seconds_of(work))
            if case.repeats:
                floors.append(floor_seconds(school, 3))
    floor = median([*floors, floor_seconds(school)])
    yield Timing(case.name, case.kind, median_low(seconds), floor, megabytes, len(queries), shown)
    if case.has_jobs:
        yield _time_jobs(f"{case.name}: its jobs", floor)


def _time_jobs(name: str, floor: float) -> Timing:
    with _resident_megabytes() as resident:
        seconds = cpu_seconds_of(run_waiting_jobs)
    if failed := Job.objects.exclude(error="").exclude(status=Job.Status.DONE).first():
        raise ValueError(f"{failed} failed: {failed.error}")
    return Timing(name, Kind.JOB, seconds, floor, resident[1])


@contextmanager
def _queries_made() -> Iterator[list[str]]:
    queries = []

    def note(execute: Callable, sql: str, *rest: Any) -> Any:
        began = cpu_seconds()
        found = execute(sql, *rest)
        if "SAVEPOINT" not in sql and sql != "BEGIN IMMEDIATE":
            queries.append(f"{(cpu_seconds() - began) * 1000:7.2f} ms  {sql}")
        return found

    with connection.execute_wrapper(note):
        yield queries


@contextmanager
def _resident_megabytes() -> Iterator[list[float]]:
    """The process's memory before, and then its peak."""
    # Linux then counts the peak from now.
    Path("/proc/self/clear_refs").write_text("5")
    found = [peak_megabytes()]
    yield found
    found.append(peak_megabytes())


def peak_megabytes(status: Path = Path("/proc/self/status")) -> float:
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1e3


def _traced_megabytes(work: Work) -> float:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def _profile(case: Case, trial: Trial) -> None:
    profile = cProfile.Profile()
    with trial() as work, _queries_made() as queries:
        work()
    for _ in range(case.repeats // 2 or 1):
        with trial() as work:
            profile.runcall(work)
    print(f"== {case.name}", *queries, sep="\n")
    pstats.Stats(profile).sort_stats("cumulative").print_stats(400)
