"""The two schools, each of which can put any number of its classes to work."""

import asyncio
import contextlib
import time
from collections.abc import Coroutine
from typing import Any, Protocol

import psutil

from benchmarks.kolibri.learner import Learner
from benchmarks.kolibri.server import Kolibri
from benchmarks.load.browser import Browser, Timing
from benchmarks.load.people import Student
from benchmarks.load.report import Report
from benchmarks.load.school import CLASS_SIZE
from benchmarks.load.servers import Stepmark
from benchmarks.load.speed import EVERY_SECONDS, Speed

Work = list[Coroutine[Any, Any, None]]


class Side(Protocol):
    name: str
    process: psutil.Process
    timings: list[Timing]

    async def arrive(self, closing: contextlib.AsyncExitStack) -> None: ...

    async def work(self, students: int, until: asyncio.Event) -> Work:
        """Gets them ready, and leaves the caller to start them."""

    def answered_at(self) -> list[float]: ...


class StepmarkSide:
    name = "Stepmark"

    def __init__(self, server: Stepmark) -> None:
        # Its own report, since the load benchmark's targets are not judged here.
        self.speed = Speed(server, None, Report())
        self.process, self.lesson, self.timings = server.process, self.speed.lesson, self.speed.lesson.timings

    async def arrive(self, closing: contextlib.AsyncExitStack) -> None:
        await closing.enter_async_context(self.lesson)
        await self.lesson.let_in([*self.lesson.teachers, *self.lesson.students])

    async def floor_seconds(self) -> float:
        return await self.speed.answer_alone()

    async def work(self, students: int, until: asyncio.Event) -> Work:
        # Every other class has a teacher watching, from the first.
        at_work, watching = self.lesson.students[:students], self.lesson.teachers[: (students // CLASS_SIZE + 1) // 2]
        await self.lesson.in_turn(at_work, Student.go_on)
        work = [student.work(every_seconds=EVERY_SECONDS, until=until) for student in at_work]
        return work + [teacher.watch(until=until) for teacher in watching]

    def answered_at(self) -> list[float]:
        return [each.began for each in self.timings if each.kind in ("answer", "give up") and not each.error]


class KolibriSide:
    name = "Kolibri"

    def __init__(self, server: Kolibri) -> None:
        self.server, self.process, self.timings, self.learners = server, server.process, [], []

    async def arrive(self, closing: contextlib.AsyncExitStack) -> None:
        for place in self.server.places():
            browser = Browser(self.server.port, self.timings)
            await closing.enter_async_context(browser.session)
            self.learners.append(learner := Learner(browser, **place))
            await learner.arrive()

    async def work(self, students: int, until: asyncio.Event) -> Work:
        for learner in self.learners:
            if learner.heartbeat_due < time.monotonic():
                await learner.send_heartbeat()
        return [learner.work(every_seconds=EVERY_SECONDS, until=until) for learner in self.learners[:students]]

    def answered_at(self) -> list[float]:
        return [moment for learner in self.learners for moment in learner.answered_at]

    def judge_logs(self, report: Report) -> None:
        logged = self.server.logged_tries()
        acknowledged = [each for learner in self.learners for each in learner.acknowledged.items()]
        sent = sum(tries for _, tries in acknowledged)
        found = sum(min(tries, logged.get(attempt, 0)) for attempt, tries in acknowledged)
        report.judge(0 < found == sent, f"Kolibri's database holds {found} of the {sent} tries that it acknowledged")
