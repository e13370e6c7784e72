"""Weekly homework: the class's current unit, and each student's own gaps and reviews."""

from datetime import date, datetime, time, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.enrolment import check_teaches
from accounts.models import Classroom, School, User
from assignments.composing import generated_questions
from assignments.editing import USUAL_DUE_HOUR, set_assignment
from assignments.models import AssignedQuestion, Assignment, Kind, Release, WeeklyHomework
from assignments.units import generated_skills
from practice.schemes.places import Place, place_of
from questions.models import Skill

PERSONAL_SHARE = 0.4
WEEK = timedelta(weeks=1)


@transaction.atomic
def save_weekly_homework(classroom: Classroom, *, teacher: User, **choices: int | bool) -> WeeklyHomework:
    """Turns it on, changes, pauses or resumes it. Weeks that were paused are not made up."""
    check_teaches(teacher, classroom.pk)
    classroom.check_is_running()
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    weekly = WeeklyHomework.objects.filter(classroom=classroom).first() or WeeklyHomework(classroom=classroom)
    was_on = weekly.weekday if weekly.pk and not weekly.is_paused else None
    for name, value in choices.items():
        setattr(weekly, name, value)
    weekly.teacher, weekly.language = teacher, translation.get_language() or "en"
    if weekly.weekday != was_on:
        today = timezone.localdate()
        day = today + timedelta(days=(weekly.weekday - today.weekday()) % 7)
        weekly.next_on = day + WEEK if classroom.assignments.filter(week=_monday_of(day)).exists() else day
    weekly.full_clean()
    weekly.save()
    return weekly


def stop_weekly_homework(classroom: Classroom, *, teacher: User) -> None:
    """What is already set stays."""
    check_teaches(teacher, classroom.pk)
    WeeklyHomework.objects.filter(classroom=classroom).delete()


def skills_to_set(place: Place | None) -> list[Skill]:
    """The current unit's, or if it has no generated skill, those of the last unit taught that has."""
    if place is None or place.current is None:
        return []
    units = [place.current, *reversed(place.taught)]
    return next(filter(None, (generated_skills(unit.skill_ids) for unit in units)), [])


def waiting_to_be_set() -> QuerySet[WeeklyHomework]:
    with timezone.override(School.current().time_zone):
        today = timezone.localdate()
    return WeeklyHomework.objects.filter(is_paused=False, classroom__archived_at=None, next_on__lte=today)


@transaction.atomic
def set_this_week(classroom_id: int) -> Assignment | None:
    """Once only, however often it is called. After a stoppage it sets the latest week, if there is a day to do it."""
    weekly = waiting_to_be_set().filter(classroom=classroom_id).first()
    if weekly is None:
        return None
    with timezone.override(School.current().time_zone), translation.override(weekly.language):
        today = timezone.localdate()
        day = today - timedelta(days=(today.weekday() - weekly.weekday) % 7)
        if not WeeklyHomework.objects.filter(pk=weekly.pk, next_on=weekly.next_on).update(next_on=day + WEEK):
            return None
        due_on = day + timedelta(days=weekly.days_to_do)
        if due_on <= today or weekly.classroom.assignments.filter(week=_monday_of(day)).exists():
            return None
        return _set(weekly, day, timezone.make_aware(datetime.combine(due_on, time(USUAL_DUE_HOUR))))


def _set(weekly: WeeklyHomework, day: date, due_at: datetime) -> Assignment | None:
    teachers = list(weekly.classroom.teachers.filter(is_active=True))
    teacher = weekly.teacher if weekly.teacher in teachers else next(iter(teachers), None)
    skills = skills_to_set(place_of(weekly.classroom))
    if teacher is None or not skills:
        return None
    personal = round(PERSONAL_SHARE * weekly.count)
    shared = weekly.count - personal
    # A unit with more skills than there are questions is gone round, week by week.
    first = day.toordinal() // 7 * shared % len(skills) if len(skills) > shared else 0
    questions = _questions_on(skills[first:] + skills[:first], teacher, count=weekly.count, personal=personal)
    if not questions:
        return None
    return set_assignment(
        teacher=teacher,
        classroom=weekly.classroom,
        kind=Kind.GENERATED,
        title=_("Weekly homework, %(day)s") % {"day": date_format(day, "MONTH_DAY_FORMAT")},
        questions=questions,
        week=_monday_of(day),
        due_at=due_at,
        solutions_release=Release.AT_ONCE,
    )


def _questions_on(skills: list[Skill], teacher: User, *, count: int, personal: int) -> list[AssignedQuestion]:
    """On the first few skills. Nobody is there to be told that one's questions have all been withdrawn."""
    try:
        return generated_questions(skills[: count - personal], count=count, personal=personal, teacher=teacher)
    except ValidationError:
        usable = [skill for skill in skills if _has_questions(skill, teacher)][: count - personal]
        return generated_questions(usable, count=count, personal=personal, teacher=teacher)


def _has_questions(skill: Skill, teacher: User) -> bool:
    try:
        return bool(generated_questions([skill], count=1, teacher=teacher))
    except ValidationError:
        return False


def _monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
