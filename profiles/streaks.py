"""A streak of weeks with some mathematics in them. Weeks start on Monday, in the school's time zone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.utils import timezone

from accounts.models import User
from accounts.sql import places_for, read_time, select
from profiles.goals import QUESTIONS_TRIED, start_of_week

WEEK = timedelta(weeks=1)
MISSED_WEEKS_FORGIVEN = 1
# With fewer, a holiday cannot be told from a quiet week, and the streak would report on a classmate.
FEWEST_CLASSMATES = 6
MOST_MISSED_WEEKS_CHECKED = 60
_CLASSMATES = """
    SELECT DISTINCT e.student_id FROM accounts_enrolment own JOIN accounts_classroom c ON c.id = own.classroom_id
    JOIN accounts_enrolment e ON e.classroom_id = c.id AND e.student_id != own.student_id
    WHERE own.student_id = %s AND own.ended_at IS NULL AND c.archived_at IS NULL AND e.ended_at IS NULL"""


@dataclass(frozen=True)
class Streak:
    weeks: int
    best: int
    has_this_week: bool


def streak_of(student: User) -> Streak:
    """It starts again only after two school weeks running with no work. The present week is never a miss."""
    this_week = start_of_week().date()
    [(began,)] = select("SELECT MIN(submitted_at) FROM grading_submission WHERE student_id = %s", student.pk)
    days = (this_week - timezone.localdate(read_time(began))).days if began else 0
    mondays = [this_week - ago * WEEK for ago in range(math.ceil(days / 7), -1, -1)]
    worked = {monday for monday, count in _students_working(mondays, [student.pk]).items() if count}
    missed = [monday for monday in mondays if monday not in worked and monday != this_week]
    school_weeks = _school_weeks_among(missed[-MOST_MISSED_WEEKS_CHECKED:], student)
    weeks = best = misses = 0
    for monday in mondays:
        if monday in worked:
            weeks, misses = weeks + 1, 0
            best = max(best, weeks)
        elif monday in school_weeks and (misses := misses + 1) > MISSED_WEEKS_FORGIVEN:
            weeks = 0
    return Streak(weeks, best, this_week in worked)


def _school_weeks_among(mondays: Sequence[date], student: User) -> set[date]:
    """Those in which most classmates worked. Any other is taken for a holiday, so no calendar has to be kept."""
    if len(mondays) <= MISSED_WEEKS_FORGIVEN:
        return set()
    classmates = [pk for (pk,) in select(_CLASSMATES, student.pk)]
    if len(classmates) < FEWEST_CLASSMATES:
        return set()
    return {monday for monday, count in _students_working(mondays, classmates).items() if 2 * count > len(classmates)}


def _students_working(mondays: Sequence[date], student_ids: Sequence[int]) -> dict[date, int]:
    """One look at the index for each student and week, however many answers there are."""
    if not mondays:
        return {}
    zone = timezone.get_current_timezone()
    weeks = ", ".join(f"({place}, %s, %s)" for place in range(len(mondays)))
    bounds = [datetime.combine(day, time(), zone) for monday in mondays for day in (monday, monday + WEEK)]
    sql = f"""
        WITH weeks (place, starts_at, ends_at) AS (VALUES {weeks})
        SELECT place, (
            SELECT COUNT(*) FROM accounts_user u WHERE u.id IN ({places_for(student_ids)}) AND EXISTS (
                SELECT 1 FROM {QUESTIONS_TRIED} AND s.student_id = u.id
                AND s.submitted_at >= weeks.starts_at AND s.submitted_at < weeks.ends_at
            )
        ) FROM weeks"""
    return {mondays[place]: count for place, count in select(sql, *bounds, *student_ids)}
