"""The lesson, with photos and a teacher's overrides, while the saboteur works; then the audit."""

import asyncio
import contextlib
import os
import time
from collections import Counter
from collections.abc import Sized

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Max

from benchmarks.faults import audit
from benchmarks.faults.saboteur import NoRecoveryError, Saboteur, wait_until
from benchmarks.faults.tripwires import POISONED_WIDTH
from benchmarks.load.browser import ASKED_TO_RETRY, RefusedError
from benchmarks.load.lesson import Lesson, phone_photo
from benchmarks.load.people import Student
from benchmarks.load.report import Report
from benchmarks.load.servers import Postgres, Stepmark
from grading.marking import override_grade
from grading.models import PhotoAnswer, Submission
from jobs.models import Job
from tests.scripted_model import ScriptedModel

PHOTOGRAPHERS, PHOTO_SECONDS, OVERRIDE_SECONDS = 4, 10, 3
MODEL_TIMEOUT_SECONDS = 5
SETTLING_SECONDS = 240


class Drill:
    def __init__(self, server: Stepmark, postgres: Postgres | None, report: Report, kills: int) -> None:
        self.report, self.lesson = report, Lesson(server.port)
        self.saboteur = Saboteur(
            server, postgres, lambda: len(self.lesson.acknowledged()), self._answers_put_off, kills
        )
        self.submissions = Submission.objects.filter(pk__gt=Submission.objects.aggregate(last=Max("pk"))["last"])
        self.overridden: dict[int, int] = {}

    def _answers_put_off(self) -> int:
        return sum(each.kind == "answer" and each.error == ASKED_TO_RETRY for each in self.lesson.timings)

    async def run(self, every_seconds: float, students: int) -> None:
        lesson = self.lesson
        with ScriptedModel() as model:
            model.serve("vision", timeout_seconds=MODEL_TIMEOUT_SECONDS)
            model.always("vision", self.saboteur.model_reply)
            async with lesson:
                await lesson.send_home_all_but(students)
                poisoner, *photographers = lesson.latecomers[: PHOTOGRAPHERS + 1]
                await lesson.let_in([*lesson.teachers, *lesson.students, poisoner, *photographers])
                await poisoner.photograph(phone_photo((POISONED_WIDTH, 700)))
                began = time.monotonic()
                async with lesson.under_way(every_seconds=every_seconds) as group:
                    group.create_task(self._override_marks())
                    for student in photographers:
                        group.create_task(self._hand_in_photos(student))
                    await self.saboteur.run()
                    ended = time.monotonic()
            connection.close()
            with contextlib.suppress(NoRecoveryError):
                await wait_until(self._has_settled, "the last answers to be marked", SETTLING_SECONDS)
        self.report.say(
            f"Faults for {ended - began:.0f} s, settled {time.monotonic() - ended:.0f} s later; "
            f"load average {os.getloadavg()[0]:.1f}"
        )
        self._audit(poisoned=poisoner.photos[0])

    async def _hand_in_photos(self, student: Student) -> None:
        jpeg, ended = phone_photo((1200, 900)), self.lesson.ended
        while not ended.is_set():
            try:
                await student.photograph(jpeg)
            except RefusedError:
                # On a busy machine every try can be cut short by a kill. Nothing was acknowledged.
                await asyncio.sleep(PHOTO_SECONDS)
                continue
            await student.wait_for_reading(until=ended)
            await student.hand_in_photo()
            await asyncio.sleep(PHOTO_SECONDS)

    async def _override_marks(self) -> None:
        """On a newest answer, so that the student's profile is rebuilt while they go on."""
        while not self.lesson.ended.is_set():
            await asyncio.sleep(OVERRIDE_SECONDS)
            try:
                if answer := self.submissions.with_details().filter(grade__marks=0).order_by("pk").last():
                    teacher = answer.student.enrolments.get().classroom.teachers.get()
                    self.overridden[answer.pk] = override_grade(answer, teacher=teacher, marks=1).pk
            except DatabaseError:
                connection.close()

    def _has_settled(self) -> bool:
        unread = PhotoAnswer.objects.filter(status=PhotoAnswer.Status.READING)
        return not (self.submissions.filter(grade=None).exists() or unread.exists())

    def _audit(self, poisoned: int) -> None:
        report, saboteur, submissions, sent = self.report, self.saboteur, self.submissions, self.lesson.acknowledged()
        failures = Counter(f"{each.kind}: {each.error}" for each in self.lesson.timings if each.error)
        given_up = Counter(Job.objects.filter(status=Job.Status.FAILED).values_list("name", flat=True))
        report.say(f"Kills: {dict(saboteur.kills)}")
        report.say(f"Requests that had to be sent again: {dict(failures)}\nJobs given up: {dict(given_up)}")
        report.say(f"In the review queue: {submissions.awaiting_review().count()}")

        def none_of(count: int, what: str, faulty: Sized) -> None:
            report.judge(count > 0 and not faulty, f"Of {count} {what}: {faulty or 'none'}")

        students = set(submissions.values_list("student", flat=True))
        photos = [pk for student in self.lesson.latecomers for pk in student.photos]
        current = dict(submissions.filter(pk__in=self.overridden).values_list("pk", "grade"))
        undone = [pk for pk, grade in self.overridden.items() if current.get(pk) != grade]
        stored = submissions.count()
        report.judge(saboteur.is_done, f"Processes killed: {saboteur.kills.total()}")
        report.judge(saboteur.has_caused_every_outage, f"Outages: {dict(saboteur.outages)}")
        none_of(len(sent), "acknowledged answers, lost or doubled", audit.lost_or_doubled(sent, submissions))
        none_of(stored, "stored answers, without one current grade", audit.without_one_current_grade(submissions))
        none_of(stored, "grades, at odds with their evidence", audit.at_odds_with_evidence(submissions))
        none_of(len(self.overridden), "overrides, undone", undone)
        none_of(len(students), "profiles, unlike their rebuild", audit.unlike_their_rebuild(students))
        none_of(len(photos), "acknowledged photos, lost or unread", audit.lost_or_unread_photos(photos))
        is_with_teacher = submissions.awaiting_review().filter(photo=poisoned, photo__trouble="unread").exists()
        report.judge(is_with_teacher, f"The photo that kills its reader is in the review queue: {is_with_teacher}")
