"""What every student asks for all lesson. Each repeat is another generated question, and is committed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import timezone

from assignments.doing import start_sitting
from benchmarks.interfaces.schools import School, set_homework
from benchmarks.interfaces.table import Kind
from benchmarks.interfaces.timing import FORM, Case, Trial, Work, asking, client_of
from benchmarks.load.people import fields_of, likely_answer
from grading.models import Exercise
from grading.progress import progress_of
from practice.loop import next_turn
from practice.simulation import SimulatedStudent

REPEATS, STUDENTS = 24, 10


class Shown(NamedTuple):
    exercise: Exercise
    page: str
    next_page: str


def _practising(school: School) -> Iterator[Shown]:
    for student in cycle(school.chance.sample(list(school.other_classroom.students.order_by("pk")), STUDENTS)):
        exercise = next_turn(student, language="en").exercise
        yield Shown(exercise, reverse("practice:turn", args=[exercise.pk]), reverse("practice:next"))


def _doing_homework(school: School) -> Iterator[Shown]:
    homework = set_homework(school.other_classroom, school.chance, "In the lesson")
    for sitting in homework.sittings.order_by("student"):
        start_sitting(sitting, language="en")
        for issued in sitting.issued.select_related("exercise__revision__item__skill").order_by("pk"):
            ids = [sitting.pk, issued.pk]
            yield Shown(issued.exercise, *(reverse(f"assignments:{name}", args=ids) for name in ("question", "onward")))


def _finish(shown: Shown, school: School) -> None:
    exercise = Exercise.objects.get(pk=shown.exercise.pk)
    SimulatedStudent(exercise.student, 7, school.chance).work_on(exercise, timezone.now())


def _sending(route: str, shown: Shown, school: School) -> Work | None:
    if not (state := progress_of(shown.exercise).first_open) or (route == "grading:ticks" and not state.ticks_lines):
        return None
    answer = likely_answer(state.part, state.next_attempt, school.chance)
    form = urlencode([("attempt", state.next_attempt), *fields_of(answer)])
    address = reverse(route, args=[shown.exercise.pk, state.number])
    return asking(
        client_of(shown.exercise.student), "post", address, form, content_type=FORM, headers={"HX-Request": "true"}
    )


def _opening(shown: Shown, school: School) -> Work:
    return asking(client_of(shown.exercise.student), "get", shown.page)


def _going_on(shown: Shown, school: School) -> Work:
    _finish(shown, school)
    return asking(client_of(shown.exercise.student), "get", f"{shown.next_page}?here")


@contextmanager
def _trial(
    questions: Iterator[Shown], request: Callable[[Shown, School], Work | None], school: School
) -> Iterator[Work]:
    while not (work := request(shown := next(questions), school)):
        _finish(shown, school)
    yield work
    _finish(shown, school)


def lesson_cases() -> Iterator[Case]:
    def case(name: str, route: str, questions: Callable[[School], Iterator[Shown]], request: Callable) -> Case:
        def stage(school: School) -> nullcontext[Trial]:
            return nullcontext(partial(_trial, questions(school), request, school))

        return Case(f"lesson: {name}", Kind.STUDENT, stage, route, REPEATS)

    yield case("ticks in practice", "grading:ticks", _practising, partial(_sending, "grading:ticks"))
    for work, questions, page, next_page in (
        ("practice", _practising, "practice:turn", "practice:next"),
        ("homework", _doing_homework, "assignments:question", "assignments:onward"),
    ):
        yield case(f"a question of {work}", page, questions, _opening)
        yield case(f"typing in {work}", "grading:draft", questions, partial(_sending, "grading:draft"))
        yield case(f"an answer in {work}", "grading:answer", questions, partial(_sending, "grading:answer"))
        yield case(f"next in {work}", next_page, questions, _going_on)
