"""Nine o'clock: half the classes do an assignment under their teacher's live view, and half practise."""

import asyncio
import contextlib
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PIL import Image

from benchmarks.load.browser import Browser, Timing
from benchmarks.load.people import Student, Teacher
from benchmarks.load.school import CLASS_SIZE, classes, set_class_work
from questions.answers import Answer
from tests.handwritten import as_file, written_page

QUESTIONS = 12
ARRIVING_AT_ONCE = 3


def phone_photo(size: tuple[int, int]) -> bytes:
    """Three lines of working, with a sensor's grain, so that it is as large to send and decode as a browser's JPEG."""
    page = np.asarray(written_page("2x+3=11", "2x=8", "x=4").resize(size, Image.Resampling.BICUBIC), np.int16)
    grain = np.random.default_rng(1).integers(-6, 7, (*page.shape[:2], 1), np.int16)
    return as_file(Image.fromarray((page + grain).clip(0, 255).astype(np.uint8)), quality=85)


@dataclass
class Lesson:
    port: int
    timings: list[Timing] = field(default_factory=list)
    students: list[Student] = field(default_factory=list)
    teachers: list[Teacher] = field(default_factory=list)
    # The school's last class. It is not among `students`, and comes in when it is called.
    latecomers: list[Student] = field(default_factory=list)

    async def __aenter__(self) -> "Lesson":
        self.ended, chance = asyncio.Event(), random.Random(2)
        *on_time, late = classes()
        for number, classroom in enumerate(on_time):
            sittings = {}
            if number % 2 == 0:
                assignment = set_class_work(classroom, QUESTIONS, chance)
                sittings = dict(assignment.sittings.values_list("student", "pk"))
                teacher = classroom.teachers.get().username
                self.teachers.append(Teacher(self._browser(), teacher, assignment.get_absolute_url()))
            for student in classroom.students.all():
                self.students.append(Student(self._browser(), student.username, sittings.get(student.pk)))
        self.latecomers = [Student(self._browser(), student.username) for student in late.students.all()]
        return self

    async def __aexit__(self, *error: object) -> None:
        for person in (*self.students, *self.teachers, *self.latecomers):
            await person.browser.session.close()

    def _browser(self) -> Browser:
        return Browser(self.port, self.timings)

    async def let_in(self, people: Iterable[Student | Teacher]) -> None:
        await self.in_turn(people, lambda person: person.arrive(), ARRIVING_AT_ONCE)

    async def in_turn(self, people: Iterable[Any], act: Callable[[Any], Awaitable[object]], at_once: int = 1) -> None:
        queue = iter(people)

        async def take_turns() -> None:
            for person in queue:
                await act(person)

        await asyncio.gather(*(take_turns() for _ in range(at_once)))

    async def send_home_all_but(self, students: int) -> None:
        # Every other class has a teacher watching, from the first.
        teachers = (students // CLASS_SIZE + 1) // 2
        for person in (*self.students[students:], *self.teachers[teachers:]):
            await person.browser.session.close()
        del self.students[students:], self.teachers[teachers:]

    def acknowledged(self) -> dict[tuple[int, int, int], Answer]:
        """By exercise, part and attempt."""
        students = [*self.students, *self.latecomers]
        return {shown[1:]: answer for student in students for shown, answer in student.acknowledged.items()}

    @contextlib.asynccontextmanager
    async def under_way(self, *, every_seconds: float) -> AsyncIterator[asyncio.TaskGroup]:
        self.ended = asyncio.Event()
        async with asyncio.TaskGroup() as group:
            for student in self.students:
                group.create_task(student.work(every_seconds=every_seconds, until=self.ended))
            for teacher in self.teachers:
                group.create_task(teacher.watch(until=self.ended))
            yield group
            self.ended.set()
