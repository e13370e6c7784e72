"""The load benchmark's school, in which one class also has a bank of questions and this week's homework."""

import random
from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle

from django.db import transaction
from django.utils import timezone

from accounts.models import Classroom, User
from assignments.composing import generated_questions
from assignments.doing import start_sitting
from assignments.editing import set_assignment
from assignments.models import Assignment, Kind, Release
from assignments.worksheets import issue_versions
from authoring.importing import carry_out_import, confirm_import, hold_import
from benchmarks.interfaces.inputs import numbered_questions
from benchmarks.load.history import let_time_pass
from benchmarks.load.school import LEVELS, add_earlier_terms, build_school, classes
from exchange.reading import read_questions
from jobs.running import run_waiting_jobs
from practice.simulation import SimulatedStudent
from questions.models import Skill
from tests.cast import Cast

THIS_WEEK = "This week's homework"
QUESTIONS_THIS_WEEK, QUESTIONS_IN_THE_BANK = 10, 200


@dataclass
class School(Cast):
    """The tests' cast, played by people with a history."""

    chance: random.Random
    homework: Assignment


def cast_of_school(chance: random.Random) -> School:
    classroom, other = classes()[:2]
    # The same two in every run, since the students' histories differ in length.
    student, classmate = classroom.students.order_by("pk")[1:3]
    people = User.objects.get(username="admin"), classroom.teachers.get(), student, classmate, other.teachers.get()
    return School(*people, classroom, other, chance, classroom.assignments.get(title=THIS_WEEK))


def build(students: int, terms: int) -> None:
    build_school(students)
    if Assignment.objects.filter(title=THIS_WEEK).exists():
        return
    chance, classroom = random.Random(2), classes()[0]
    with transaction.atomic():
        add_earlier_terms(range(1, terms))
        _fill_bank(classroom.teachers.get(), chance)
        _do_homework(classroom, chance)
        run_waiting_jobs()
    let_time_pass()


def set_homework(classroom: Classroom, chance: random.Random, title: str, **settings: object) -> Assignment:
    """Each student gets numbers of their own."""
    teacher, skills = classroom.teachers.get(), some_skills(chance)
    questions = generated_questions(skills, count=QUESTIONS_THIS_WEEK, teacher=teacher)
    usual = {"kind": Kind.GENERATED, "solutions_release": Release.AT_ONCE, "due_at": timezone.now() + timedelta(days=7)}
    return set_assignment(teacher=teacher, classroom=classroom, title=title, questions=questions, **usual | settings)


def some_skills(chance: random.Random) -> list[Skill]:
    return chance.sample(list(Skill.objects.filter(is_generated=True, grade=7).order_by("pk")), 5)


def _fill_bank(teacher: User, chance: random.Random) -> None:
    held = hold_import(read_questions(numbered_questions(QUESTIONS_IN_THE_BANK, chance)), teacher=teacher, name="bank")
    confirm_import(held, skill=None, is_shared=False)
    carry_out_import(held.pk)


def _do_homework(classroom: Classroom, chance: random.Random) -> None:
    now = timezone.now()
    homework = set_homework(classroom, chance, THIS_WEEK, opens_at=now - timedelta(days=1))
    issue_versions(homework, teacher=classroom.teachers.get(), versions=None, language="en")
    for sitting, level in zip(homework.sittings.order_by("student"), cycle(LEVELS)):
        start_sitting(sitting, language="en")
        for issued in sitting.issued.select_related("exercise__revision__item__skill").order_by("pk"):
            SimulatedStudent(sitting.student, level, chance).work_on(issued.exercise, now - timedelta(hours=1))
