"""The demo class. Its history is made by simulated students going round the real loop."""

import random
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.classrooms import create_classroom, enrol_new_student, set_joining
from accounts.first_admin import remove_demo
from accounts.models import Classroom, User
from assignments.simulation import simulate_homework, simulate_past_homework
from assignments.weekly import save_weekly_homework, set_this_week
from jobs.registry import job
from jobs.running import report_progress
from operations.demo_progress import simulate_progress
from practice.models import ClassScheme
from practice.schemes.following import follow_starter, mark_taught_up_to
from practice.schemes.picking import curriculum_of
from practice.schemes.starters import starters
from practice.simulation import SimulatedStudent

HOSTS = {"teacher": "demo-teacher", "student": "demo-student-1"}
LEVELS = (6.6, 8.2, 5.0, 7.2, 6.0, 7.6, 4.2, 6.8)
DAYS_AGO = (21, 18, 14, 11, 7, 4, 1)
QUESTIONS_A_DAY = 7
HOMEWORK_QUESTIONS = 6


def is_ready() -> bool:
    return User.objects.filter(username=HOSTS["teacher"], is_demo=True).exists()


@job(max_attempts=1)
def build_demo(*, language: str, students: int = len(LEVELS), questions_a_day: int = QUESTIONS_A_DAY) -> None:
    with translation.override(language):
        classroom = _make_class(students)
        chance = random.Random(1)
        pupils = [
            SimulatedStudent(student, level, chance, language)
            for student, level in zip(classroom.students.order_by("pk"), LEVELS, strict=False)
        ]
        teacher = classroom.teachers.get()
        _follow_the_scheme(classroom, teacher)
        for day, days_ago in enumerate(DAYS_AGO):
            lesson = timezone.now() - timedelta(days=days_ago)
            for number, pupil in enumerate(pupils):
                report_progress(day * len(pupils) + number, len(DAYS_AGO) * len(pupils))
                for question in range(questions_a_day):
                    pupil.practise(lesson + timedelta(minutes=4 * question))
        simulate_homework(classroom, teacher, pupils, min(questions_a_day, HOMEWORK_QUESTIONS))
        simulate_progress(classroom, pupils, 2 * questions_a_day)
        with timezone.override(teacher.school.time_zone):
            save_weekly_homework(classroom, teacher=teacher, weekday=timezone.localdate().weekday())
        set_this_week(classroom.pk)
        _make_parallel_class(pupils, questions_a_day)


def _follow_the_scheme(classroom: Classroom, teacher: User) -> ClassScheme:
    """As far as its first unit."""
    following = follow_starter(classroom, starters()[f"{curriculum_of(None)}-{classroom.grade}"], teacher=teacher)
    units = following.scheme.units.filter(holds_earlier_years=False)
    mark_taught_up_to(following, units.first(), teacher=teacher)
    return following


def _make_parallel_class(pupils: Sequence[SimulatedStudent], questions: int) -> None:
    """A colleague's, one unit ahead, for the head of department to compare."""
    role = User.Role.TEACHER
    colleague = User.objects.create_user("demo-colleague", name=_("Demo colleague"), role=role, is_demo=True)
    classroom = create_classroom(teacher=colleague, name=_("Parallel class (simulated)"))
    set_joining(classroom, is_open=False)
    following = _follow_the_scheme(classroom, colleague)
    others = [
        SimulatedStudent(_enrol(classroom, len(pupils) + place), like.level - 0.5, like.chance, like.language)
        for place, like in enumerate(pupils[: len(pupils) // 2], 1)
    ]
    simulate_past_homework(classroom, colleague, others, min(questions, HOMEWORK_QUESTIONS))
    mark_taught_up_to(following, following.scheme.units.exclude(taught_to=following).first(), teacher=colleague)


@transaction.atomic
def _make_class(students: int) -> Classroom:
    remove_demo()
    teacher = User.objects.create_user(HOSTS["teacher"], name=_("Demo teacher"), role=User.Role.HEAD, is_demo=True)
    classroom = create_classroom(teacher=teacher, name=_("Demo class (simulated)"))
    set_joining(classroom, is_open=False)
    for number in range(1, students + 1):
        _enrol(classroom, number)
    return classroom


def _enrol(classroom: Classroom, number: int) -> User:
    name = _("Demo student %(number)d") % {"number": number}
    return enrol_new_student(classroom, name=name, username=f"demo-student-{number}", password=None)
