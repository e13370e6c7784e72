"""Choosing the next question for a student with 10,000 answers, against one with 100, in time and in queries."""

import os
import random
import sys
import time
from dataclasses import replace
from datetime import timedelta
from statistics import median
from typing import Any

import django

HISTORIES = (100, 10_000)
ROUNDS = 300
TARGET_RATIO = 1.5


def student_with(answers: int) -> Any:
    """The real policy chooses each question and real grades are recorded; only the marking is left out."""
    from django.db import transaction
    from django.utils import timezone

    from accounts.models import User
    from curriculum.pool import generate_into_pool
    from grading.exercises import set_exercise
    from grading.marking import record_grade
    from grading.models import Submission
    from grading.outcomes import Outcome
    from practice.choosing.planning import plan_next
    from practice.turns import ORIGIN, set_turn

    student, chance = User.objects.create(username=f"student-{answers}", name="Simulated"), random.Random(1)
    revisions = {}
    with transaction.atomic():
        for number in range(answers):
            at = timezone.now() - timedelta(hours=answers - number)
            request = plan_next(student, language="en", at=at).request
            if request not in revisions:
                revisions[request] = generate_into_pool(request, seed=1)
            exercise = set_turn(set_exercise(student, revisions[request], origin=ORIGIN, at=at)).exercise
            submission = Submission.objects.create(
                exercise=exercise, student=student, revision=exercise.revision, content={}, submitted_at=at
            )
            record_grade(submission, Outcome.scored(int(chance.random() < 0.8), 1), feedback="", max_marks=1)
    return student


def main() -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from django.core.management import call_command
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from curriculum.pool import take_from_pool
    from practice.choosing.planning import plan_next
    from practice.loop import personal_request

    def choose(student: Any) -> None:
        request = personal_request(student, plan_next(student, language="en").request)
        # Each shelf holds one question here, so it must not be avoided.
        take_from_pool(replace(request, avoid=frozenset()))

    call_command("migrate", verbosity=0)
    students = [student_with(answers) for answers in HISTORIES]
    seconds: list[list[float]] = [[] for _ in students]
    for _ in range(ROUNDS):
        for student, taken in zip(students, seconds, strict=True):
            start = time.process_time()
            choose(student)
            taken.append(time.process_time() - start)
    queries = []
    for answers, student, taken in zip(HISTORIES, students, seconds, strict=True):
        connection.queries_log.clear()
        with CaptureQueriesContext(connection) as captured:
            choose(student)
        queries.append(len(captured))
        print(f"{answers:6} answers: {1000 * median(taken):.2f} ms of CPU, {len(captured)} queries")
    ratio = median(seconds[1]) / median(seconds[0])
    print(f"ratio {ratio:.2f} (target at most {TARGET_RATIO})")
    return int(ratio > TARGET_RATIO or queries[1] > queries[0])


if __name__ == "__main__":
    sys.exit(main())
