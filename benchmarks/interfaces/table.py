"""The timings, worst first, against their targets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from benchmarks.load.report import Report


class Kind(StrEnum):
    STUDENT = "student"
    TEACHER = "teacher"
    # An import, an export, or a whole class's printing.
    BULK = "bulk"
    JOB = "job"
    COMMAND = "command"


MOST_FLOORS = {Kind.STUDENT: 10, Kind.TEACHER: 50}
MOST_SECONDS_A_REQUEST = 2
MOST_GROWTH = 1.5
# Less than this between the schools is within the noise.
NOISE_FLOORS = 5


@dataclass(frozen=True)
class Timing:
    name: str
    kind: Kind
    seconds: float
    floor_seconds: float
    megabytes: float
    queries: int = 0
    # The bytes that a request shows, or the answers that a command reads.
    size: int = 0

    @property
    def floors(self) -> float:
        return self.seconds / self.floor_seconds


def growth_of(small: Timing, large: Timing) -> float:
    """Beyond that of what it shows or reads."""
    return large.floors / small.floors / max(large.size / (small.size or 1), 1)


def judge(schools: Mapping[str, Sequence[Timing]], report: Report) -> None:
    rows: dict[str, dict[str, Timing]] = {}
    for school, timings in schools.items():
        for timing in timings:
            rows.setdefault(timing.name, {})[school] = timing
    worst = [max(row.values(), key=lambda each: each.floors) for row in rows.values()]
    worst.sort(key=lambda each: -each.floors)
    for kind in Kind:
        if of_kind := [each for each in worst if each.kind == kind]:
            report.say(f"\n{kind:10}{''.join(f'{school:>9}' for school in schools)}       ms  queries  peak MB")
        for each in of_kind:
            floors = (
                f"{rows[each.name][name].floors:9.1f}" if name in rows[each.name] else " " * 9 for name in schools
            )
            figures = f"{each.seconds * 1000:9.1f}{each.queries or '':>9}{each.megabytes:9.1f}"
            report.say(f"{'floors':>10}{''.join(floors)}{figures}  {each.name}")

    def judge_all(claim: str, among: Sequence[object], misses: Mapping[str, float]) -> None:
        listed = "".join(f"\n      {figure:7.1f}  {name}" for name, figure in misses.items())
        if among:
            report.verdicts.append((not misses, f"{len(among) - len(misses)} of {len(among)} {claim}{listed}"))

    for kind, most in MOST_FLOORS.items():
        pages = [each for each in worst if each.kind == kind]
        over = {each.name: each.floors for each in pages if each.floors > most}
        judge_all(f"{kind}s' requests take at most {most} floors", pages, over)
    requests = [each for each in worst if each.kind not in (Kind.JOB, Kind.COMMAND)]
    long = {each.name: each.seconds for each in requests if each.seconds > MOST_SECONDS_A_REQUEST}
    judge_all(f"requests take at most {MOST_SECONDS_A_REQUEST} s", requests, long)
    pairs = [(row["small"], row["large"]) for row in rows.values() if len(row) == 2]
    growing = {
        small.name: growth_of(small, large)
        for small, large in pairs
        if growth_of(small, large) > MOST_GROWTH and large.floors - small.floors > NOISE_FLOORS
    }
    judge_all(f"grow at most {MOST_GROWTH} times as fast as what they show or read", pairs, growing)
