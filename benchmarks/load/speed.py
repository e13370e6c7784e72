"""The timed lesson: an answer against the floor, the whole school at work, two rushes, and too much work."""

import asyncio
import contextlib
import gc
import os
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import psutil

from benchmarks.faults.audit import lost_or_doubled
from benchmarks.load.browser import ASKED_TO_RETRY, Timing
from benchmarks.load.lesson import Lesson, phone_photo
from benchmarks.load.people import Student
from benchmarks.load.report import Report
from benchmarks.load.servers import Postgres, Stepmark
from grading.models import PhotoAnswer, Submission

MOST_TIMES_FLOOR, MOST_TIMES_FLOOR_AT_95 = 5, 50
# Up to a second, a wait does not break a train of thought.
STALL_SECONDS = 1
EVERY_SECONDS = 20
ANSWERS_ALONE = 200
TOO_MANY_STUDENTS, OVERLOAD_SECONDS = 3000, 20
AT_WORK = ("answer", "typing", "ticks", "next question", "shown", "lesson", "live view", "give up")
# static/js/framing.js shrinks a phone's photo to this.
SENT_SIZE = (2000, 1500)


def percentile(timings: Sequence[Timing], rank: int) -> float:
    return statistics.quantiles([each.seconds for each in timings], n=100, method="inclusive")[rank - 1]


def spread(timings: Sequence[Timing]) -> str:
    ranks = ", ".join(f"p{rank} {percentile(timings, rank) * 1000:.1f}" for rank in (50, 95, 99))
    return f"{len(timings)} requests, {ranks}, longest {max(each.seconds for each in timings) * 1000:.0f} ms"


def errors_in(timings: Iterable[Timing]) -> dict[str, int]:
    return dict(Counter(f"{each.kind}: {each.error}" for each in timings if each.error))


class Speed:
    floor_seconds: float
    photo_seconds: float

    def __init__(self, server: Stepmark, postgres: Postgres | None, report: Report) -> None:
        self.server, self.postgres, self.report, self.lesson = server, postgres, report, Lesson(server.port)

    async def measure(self, seconds: float, students: int) -> None:
        lesson = self.lesson
        async with lesson:
            await lesson.send_home_all_but(students)
            with self.phase("Arriving"):
                await lesson.let_in([*lesson.teachers, *lesson.students])
                # Now, so that an overloaded server cannot keep them from their photos.
                await lesson.let_in(lesson.latecomers)
                await lesson.in_turn(lesson.latecomers, Student.reach_camera)
            floor = self.floor_seconds = await self.answer_alone()
            # This program shares the cores, and its pauses would be counted as the server's.
            gc.freeze()
            async with lesson.under_way(every_seconds=EVERY_SECONDS) as group:
                with self.phase(f"{len(lesson.students)} students at work") as timings:
                    await asyncio.sleep(seconds)
                self.judge_steady(timings, floor, seconds)
                await self.sign_in_at_once(floor)
                await self.send_photos_at_once(floor, group)
                with self.phase("The photos are being read") as timings:
                    await asyncio.sleep(seconds / 4)
                self.judge_rush(timings, floor, "While photos are read")
                self.report.say(f"  {PhotoAnswer.objects.exclude(status='reading').count()} read so far")
                self.say_memory()
            errors = errors_in(lesson.timings)
            self.report.judge(not errors, f"Errors in {len(lesson.timings)} requests: {errors or 'none'}")
            await self.overload(floor)

    async def sign_in_at_once(self, floor: float) -> None:
        for late in self.lesson.latecomers:
            late.browser.session.cookie_jar.clear()
            late.browser.fresh_until.clear()
        with self.phase(f"{len(self.lesson.latecomers)} more sign in at once") as timings:
            await asyncio.gather(*(late.browser.sign_in(late.username) for late in self.lesson.latecomers))
        self.judge_rush(timings, floor, "While they sign in", MOST_TIMES_FLOOR_AT_95 * floor)

    async def send_photos_at_once(self, floor: float, group: asyncio.TaskGroup) -> None:
        lesson, jpeg = self.lesson, await asyncio.to_thread(phone_photo, SENT_SIZE)

        async def send_photo(late: Student) -> None:
            await late.photograph(jpeg)
            await late.wait_for_check()
            group.create_task(late.wait_for_reading(until=lesson.ended))

        with self.phase(f"They each send a {len(jpeg) / 1e6:.1f} MB photo, and await its check") as timings:
            began = time.monotonic()
            await asyncio.gather(*map(send_photo, lesson.latecomers))
            self.photo_seconds = time.monotonic() - began
        self.judge_rush(timings, floor, f"For the {self.photo_seconds:.0f} s until the last photo is accepted")

    async def overload(self, floor: float) -> None:
        """The same students, at the pace of a far larger school. Afterwards the first timing is taken again."""
        lesson = self.lesson
        every_seconds = EVERY_SECONDS * len(lesson.students) / TOO_MANY_STUDENTS
        with self.phase(f"The work of {TOO_MANY_STUDENTS} students, until all has gone through") as timings:
            async with lesson.under_way(every_seconds=every_seconds):
                await asyncio.sleep(OVERLOAD_SECONDS)
        errors = errors_in(each for each in timings if each.error != ASKED_TO_RETRY)
        retries = sum(each.error == ASKED_TO_RETRY for each in timings)
        answers = [each for each in timings if each.kind == "answer"]
        self.report.judge(
            retries > 0 and not errors,
            f"Past capacity, {retries} of {len(timings)} requests are asked to retry, and an answer's p95 is "
            f"{percentile(answers, 95):.1f} s. Time-outs and other errors: {errors or 'none'}",
        )
        async with lesson.under_way(every_seconds=EVERY_SECONDS):
            with self.phase("Back to the usual pace") as timings:
                await asyncio.sleep(EVERY_SECONDS)
        self.judge_steady(timings, floor, EVERY_SECONDS, "Straight afterwards, at")
        sent = lesson.acknowledged()
        lost = lost_or_doubled(sent, Submission.objects.filter(exercise__in={exercise for exercise, _, _ in sent}))
        self.report.judge(not lost, f"Of {len(sent)} acknowledged answers, lost or doubled: {lost or 'none'}")

    async def answer_alone(self) -> float:
        """In turn on the otherwise idle server, so that whatever slows one slows the other."""
        students = self.lesson.students
        with self.phase("One request at a time") as timings:
            for number in range(ANSWERS_ALONE):
                student = students[number * 7 % len(students)]
                answer = await student.think()
                await student.browser.swap("floor", "/floor/", {"text": "5/6"})
                await student.send(answer)
                await student.go_on()
        floor, answer = (
            percentile([each for each in timings if each.kind == kind], 50) for kind in ("floor", "answer")
        )
        figure = f"An answer: {answer / floor:.1f} times the floor (at most {MOST_TIMES_FLOOR})"
        self.report.judge(answer <= MOST_TIMES_FLOOR * floor, figure)
        return floor

    def judge_steady(self, timings: Sequence[Timing], floor: float, seconds: float, when: str = "At") -> None:
        answers, errors = [each for each in timings if each.kind == "answer"], errors_in(timings)
        served = [each for each in timings if not each.error]
        of_all, of_answers = percentile(served, 95) / floor, percentile(answers, 95) / floor
        self.report.judge(
            max(of_all, of_answers) <= MOST_TIMES_FLOOR_AT_95 and not errors,
            f"{when} {len(answers) / seconds:.1f} answers a second, p95 is {of_all:.0f} times the floor for all "
            f"requests, and {of_answers:.0f} for answers (at most {MOST_TIMES_FLOOR_AT_95}). "
            f"Errors: {errors or 'none'}",
        )

    def judge_rush(self, timings: Sequence[Timing], floor: float, rush: str, most: float = STALL_SECONDS) -> None:
        # A refusal is quick, and would flatter the figure.
        wait = percentile([each for each in timings if each.kind in AT_WORK and not each.error], 95)
        errors = sum(errors_in(timings).values())
        self.report.judge(
            wait <= most and not errors,
            f"{rush}, the others' p95 is {wait * 1000:.0f} ms, {wait / floor:.0f} times the floor "
            f"(at most {most / floor:.0f}), with {errors} errors",
        )

    @contextlib.contextmanager
    def phase(self, title: str) -> Iterator[list[Timing]]:
        """The list is filled afterwards, with the requests that ended meanwhile."""
        timings: list[Timing] = []
        first, began, cpu_before = len(self.lesson.timings), time.monotonic(), self.cpu_seconds()
        yield timings
        timings += self.lesson.timings[first:]
        seconds, cpu = time.monotonic() - began, self.cpu_seconds()
        cpu.subtract(cpu_before)
        cores = ", ".join(f"{kind} {spent / seconds:.2f}" for kind, spent in cpu.items() if spent > 0.005 * seconds)
        self.report.say(f"\n{title}: {seconds:.0f} s; cores used: {cores}; load average {os.getloadavg()[0]:.1f}")
        for kind in sorted({each.kind for each in timings}):
            if len(of_kind := [each for each in timings if each.kind == kind]) > 1:
                self.report.say(f"  {kind}: {spread(of_kind)}")

    def processes(self) -> dict[str, list[psutil.Process]]:
        database = [self.postgres.process, *self.postgres.process.children()] if self.postgres else []
        return self.server.processes() | {"PostgreSQL": database}

    def cpu_seconds(self) -> Counter[str]:
        spent = Counter({"this program": time.process_time()})
        for kind, processes in self.processes().items():
            for process in processes:
                with contextlib.suppress(psutil.Error):
                    spent[kind] += sum(process.cpu_times()[:2])
        return spent

    def say_memory(self) -> None:
        self.report.say("\nMemory in MB, with shared pages divided among their users (PSS):")
        for kind, processes in self.processes().items():
            sizes = []
            for process in processes:
                with contextlib.suppress(psutil.Error):
                    sizes.append(round(process.memory_full_info().pss / 1e6))
            if sizes:
                self.report.say(f"  {kind}: {sum(sizes)} = {' + '.join(map(str, sorted(sizes, reverse=True)))}")
