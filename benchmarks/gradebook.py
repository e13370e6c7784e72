"""The gradebook at a term's full size: its CPU time against merely reading the marks, and its export's memory."""

import os
import sys
import time
import tracemalloc
from collections.abc import Callable

import django

from accounts.enrolment import end_enrolment

ASSIGNMENTS, QUESTIONS = 100, 6
FEW_STUDENTS, MANY_STUDENTS = 10, 50
WHOLE_TERM = {"since": "2000-01-01"}
MOST_MEMORY_GROWTH = 1.5
MOST_TIMES_READING = 1.5


def cpu_seconds(work: Callable[[], object]) -> float:
    """The better of two runs."""
    times = []
    for _ in range(2):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return min(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.core.management import call_command
    from django.urls import reverse

    from grading.models import Submission
    from tests.assignments.term import fill_term
    from tests.cast import make_cast, signed_in

    settings.ALLOWED_HOSTS = ["testserver"]
    call_command("migrate", verbosity=0)
    cast = make_cast()
    fill_term(cast, students=MANY_STUDENTS, assignments=ASSIGNMENTS, questions=QUESTIONS)
    client = signed_in(cast.teacher)

    def fetch(name: str, *arguments: str) -> None:
        response = client.get(reverse(f"assignments:{name}", args=[cast.classroom.pk, *arguments]), WHOLE_TERM)
        if response.status_code != 200:
            raise SystemExit(f"The {name} page answered {response.status_code}.")
        response.close()

    reading = cpu_seconds(lambda: [each.grade for each in Submission.objects.select_related("grade").iterator()])
    page = cpu_seconds(lambda: fetch("gradebook"))
    many = peak_megabytes(lambda: fetch("export", "csv"))
    end_enrolment(cast.classroom, *cast.classroom.students.all()[FEW_STUDENTS:])
    few = peak_megabytes(lambda: fetch("export", "csv"))

    print(f"{MANY_STUDENTS} students, {ASSIGNMENTS} assignments, {Submission.objects.count()} answers")
    print(f"Gradebook page: {page:.2f} s of CPU, {page / reading:.2f} times loading the answers with their grades")
    print(f"CSV export's peak memory: {many:.1f} MB, {many / few:.2f} times that for {FEW_STUDENTS} students")
    return int(page / reading > MOST_TIMES_READING or many / few > MOST_MEMORY_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
