"""Assignments for the demo class, done by its simulated students."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from assignments.composing import generated_questions
from assignments.doing import start_sitting
from assignments.editing import change_assignment, set_assignment
from assignments.models import Assignment, Kind, Release
from assignments.weekly import skills_to_set
from practice.schemes.places import place_of
from practice.simulation import SimulatedStudent

SKILLS_IN_A_HOMEWORK = 2


def simulate_homework(classroom: Classroom, teacher: User, pupils: Sequence[SimulatedStudent], questions: int) -> None:
    """One that is over, with a student missing, and one that is open, which the first student has yet to start."""
    simulate_past_homework(classroom, teacher, pupils[:-1], questions)
    _set_and_do(classroom, teacher, _("Second homework on the unit"), pupils[1::2], questions)


def simulate_past_homework(
    classroom: Classroom, teacher: User, pupils: Sequence[SimulatedStudent], questions: int
) -> None:
    past = _set_and_do(classroom, teacher, _("First homework on the unit"), pupils, questions)
    change_assignment(past, teacher=teacher, due_at=timezone.now() - timedelta(hours=1), late_days=0)


def _set_and_do(
    classroom: Classroom, teacher: User, title: str, pupils: Sequence[SimulatedStudent], questions: int
) -> Assignment:
    skills = skills_to_set(place_of(classroom))[: min(SKILLS_IN_A_HOMEWORK, questions)]
    assignment = set_assignment(
        teacher=teacher,
        classroom=classroom,
        kind=Kind.GENERATED,
        title=title,
        questions=generated_questions(skills, count=questions, teacher=teacher),
        opens_at=timezone.now() - timedelta(days=7),
        solutions_release=Release.AT_ONCE,
    )
    for pupil in pupils:
        sitting = assignment.sittings.get(student=pupil.student)
        start_sitting(sitting, language=pupil.language)
        for issued in sitting.issued.select_related("exercise__revision__item__skill").order_by("pk"):
            pupil.work_on(issued.exercise, timezone.now() - timedelta(hours=3))
    return assignment
