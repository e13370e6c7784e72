"""A school with a term behind it: classes, passwords, a stocked pool, and about 160 answers from each student."""

import random
from datetime import timedelta
from itertools import cycle, islice

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.classrooms import create_classroom
from accounts.enrolment import enrol
from accounts.models import Classroom, School, User
from assignments.composing import chosen_question
from assignments.doing import start_sitting
from assignments.editing import change_assignment, set_assignment
from assignments.models import Assignment, Kind, Release
from benchmarks.load.history import ORIGINALS, copy_term, let_time_pass
from curriculum import pool
from curriculum.generators import catalogue
from jobs.registry import PERIODIC_KEY, TASKS
from jobs.running import run_waiting_jobs
from operations.backups.daily import start_backup_if_due
from practice.simulation import SimulatedStudent
from profiles.calibrating import refresh_snapshot
from questions.request import GenerationRequest

PASSWORD = "nine o'clock on Monday"
CLASS_SIZE = 50
LEVELS = (5.5, 6.5, 7.0, 7.5, 8.5)
LESSONS_A_TERM, QUESTIONS_A_LESSON = 7, 10
HOMEWORKS_A_TERM, QUESTIONS_A_HOMEWORK = 20, 3
HOUR = timedelta(hours=1)


def classes() -> list[Classroom]:
    return list(Classroom.objects.exclude(name="Originals").order_by("pk"))


def build_school(students: int) -> None:
    """With one class more than `students`, on a server that has been running since the night before."""
    if not User.objects.exists():
        _fill_school(students)
    _put_off_housekeeping()


def _put_off_housekeeping() -> None:
    """A server that has just been started would make its first backup, and run every hourly job, all at once."""
    for task in TASKS.values():
        if task is start_backup_if_due or (task.every_seconds or 0) >= HOUR.total_seconds():
            task.cancel(PERIODIC_KEY)
            task.enqueue(key=PERIODIC_KEY, run_at=timezone.now() + HOUR)


def _fill_school(students: int) -> None:
    """In one transaction, so that a kept folder holds a whole school or none."""
    password = make_password(PASSWORD)
    with transaction.atomic():
        User.objects.create(username="admin", name="Admin", role=User.Role.ADMIN, password=password)
        originals = _make_class("Originals", ORIGINALS, password)
        for number in range(students // CLASS_SIZE + 1):
            _make_class(f"7-{number + 1}", CLASS_SIZE, password)
        _simulate_term(originals)
        run_waiting_jobs()
        refresh_snapshot()
        copy_term(originals, classes(), 0)
    let_time_pass()


def add_earlier_terms(terms: range) -> None:
    for terms_ago in terms:
        copy_term(Classroom.objects.get(name="Originals"), classes(), terms_ago)


def set_class_work(classroom: Classroom, questions: int, chance: random.Random, **settings: object) -> Assignment:
    skills = [skill for skill, generator in catalogue().items() if generator.grade == 7]
    conventions, items = pool.conventions_of(School.current()), {}
    for skill in islice(cycle(chance.sample(skills, len(skills))), questions):
        request = GenerationRequest(skill, catalogue()[skill].difficulties[0], conventions=conventions)
        item = pool.generate_into_pool(request, chance.getrandbits(30)).item
        items[item.pk] = item
    return set_assignment(
        teacher=classroom.teachers.get(),
        classroom=classroom,
        kind=Kind.CHOSEN,
        title="Mixed questions",
        questions=[chosen_question(item) for item in items.values()],
        solutions_release=Release.AT_ONCE,
        **settings,
    )


def _make_class(name: str, size: int, password: str) -> Classroom:
    def person(username: str, role: str) -> User:
        return User.objects.create(username=username.lower(), name=username, role=role, password=password)

    classroom = create_classroom(teacher=person(f"Teacher-{name}", User.Role.TEACHER), name=name)
    enrol(classroom, *(person(f"Student-{name}-{number}", User.Role.STUDENT) for number in range(size)))
    return classroom


def _simulate_term(classroom: Classroom) -> None:
    chance, now, teacher = random.Random(1), timezone.now(), classroom.teachers.get()
    pupils = [SimulatedStudent(*each, chance) for each in zip(classroom.students.order_by("pk"), LEVELS, strict=True)]
    for number in range(HOMEWORKS_A_TERM, 0, -1):
        set_at = now - timedelta(days=4 * number + 3)
        homework = set_class_work(classroom, QUESTIONS_A_HOMEWORK, chance, opens_at=set_at)
        for pupil in pupils:
            sitting = homework.sittings.get(student=pupil.student)
            start_sitting(sitting, language="en")
            for issued in sitting.issued.select_related("exercise__revision__item__skill"):
                pupil.work_on(issued.exercise, set_at + timedelta(days=1))
        change_assignment(homework, teacher=teacher, due_at=set_at + timedelta(days=3), late_days=0)
    for lesson in range(LESSONS_A_TERM, 0, -1):
        for pupil in pupils:
            for question in range(QUESTIONS_A_LESSON):
                pupil.practise(now - timedelta(days=13 * lesson - 12, minutes=-4 * question))
