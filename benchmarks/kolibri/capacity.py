"""Finds the most classes that a server serves, by bisection."""

import asyncio
import contextlib
import math
import time
from collections import Counter
from dataclasses import dataclass, field

import psutil

from benchmarks.kolibri.sides import Side
from benchmarks.load.browser import RefusedError, Timing
from benchmarks.load.report import Report
from benchmarks.load.school import CLASS_SIZE
from benchmarks.load.speed import EVERY_SECONDS, percentile

# Until then the students are not yet spread over typing, answering and going on.
WARM_UP_SECONDS = 5
QUIET_CORES, MOST_SETTLING_SECONDS = 0.2, 20


def cpu_seconds(server: psutil.Process) -> float:
    """With all its descendants, living and dead."""
    spent = 0.0
    for process in (server, *server.children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            spent += sum(process.cpu_times()[:4])
    return spent


@dataclass
class Step:
    students: int
    seconds: float
    timings: list[Timing]
    answers: int
    cpu_seconds: float

    @property
    def p95_seconds(self) -> float:
        """Of all requests or of answers, whichever is worse."""
        answers = [each for each in self.timings if each.kind == "answer"]
        return max(percentile(self.timings, 95), percentile(answers, 95)) if len(answers) > 1 else math.inf

    def faults(self, bound_seconds: float) -> list[str]:
        errors = Counter(each.error for each in self.timings if each.error)
        faults = [f"{count} times {error}" for error, count in errors.items()]
        due = self.students * self.seconds / EVERY_SECONDS
        # Chance moves some answers over the step's edges.
        if self.answers < due - 2 * math.sqrt(due):
            faults.append("behind the clock")
        if self.p95_seconds > bound_seconds:
            faults.append("too slow")
        return faults

    def __str__(self) -> str:
        cores, each = self.cpu_seconds / self.seconds, self.cpu_seconds / max(self.answers, 1)
        return (
            f"{self.answers / self.seconds:.1f} answers a second, p95 {self.p95_seconds * 1000:.0f} ms, "
            f"{cores:.2f} cores, {each:.4f} CPU s an answer"
        )


@dataclass
class Search:
    """Searches that run together take turns at the cores, so that a slow minute falls on both."""

    report: Report
    bound_seconds: float
    step_seconds: float
    cores: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def most_served(self, side: Side, school: int) -> Step | None:
        best, served, too_many = None, 0, school // CLASS_SIZE + 1
        while too_many - served > 1:
            classes = (served + too_many) // 2
            step = await self.step(side, classes * CLASS_SIZE)
            faults = step.faults(self.bound_seconds)
            self.report.say(f"{side.name}, {step.students} students: {step}: {', '.join(faults) or 'served'}")
            if faults:
                too_many = classes
            else:
                best, served = step, classes
        return best

    async def step(self, side: Side, students: int) -> Step:
        until = asyncio.Event()
        async with self.cores:
            at_work = asyncio.gather(*await side.work(students, until), return_exceptions=True)
            await asyncio.sleep(WARM_UP_SECONDS)
            began, cpu_before = time.monotonic(), cpu_seconds(side.process)
            await asyncio.sleep(self.step_seconds)
            ended, cpu = time.monotonic(), cpu_seconds(side.process) - cpu_before
            until.set()
            await _settle(side.process)
        # Requests that were still waiting count too. A refusal is already among the timings.
        for failure in await at_work:
            if failure and not isinstance(failure, RefusedError):
                raise failure
        timings = [each for each in side.timings if began <= each.began < ended]
        answers = sum(began <= moment < ended for moment in side.answered_at())
        return Step(students, ended - began, timings, answers, cpu)


async def _settle(server: psutil.Process) -> None:
    """So that one server's backlog does not slow the other's step."""
    for _ in range(MOST_SETTLING_SECONDS):
        before = cpu_seconds(server)
        await asyncio.sleep(1)
        if cpu_seconds(server) - before < QUIET_CORES:
            return
