"""Medals for effort, which come from the first day. They are counted afresh, and say nothing about mastery."""

from dataclasses import dataclass
from datetime import date, datetime

from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.sql import read_time, select
from practice.mistake_book import count_put_right
from profiles.goals import QUESTIONS_TRIED
from profiles.knowledge.answer import PASSING_CREDIT

STEPS = (1, 3, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)


@dataclass(frozen=True)
class Medal:
    name: str | Promise
    count: int

    @property
    def reached(self) -> int:
        return max((step for step in STEPS if step <= self.count), default=0)

    @property
    def next_step(self) -> int | None:
        return next((step for step in STEPS if step > self.count), None)


def medals_of(student: User) -> list[Medal]:
    return [Medal(name, now) for name, (now, _then) in _counts(student, timezone.now())]


def medals_won_since(student: User, moment: datetime) -> list[Medal]:
    pairs = ((Medal(name, now), Medal(name, then)) for name, (now, then) in _counts(student, moment))
    return [now for now, then in pairs if now.reached > then.reached]


def _counts(student: User, moment: datetime) -> list[tuple[str | Promise, tuple[int, int]]]:
    """Each in all, and before `moment`."""
    tried = f"""
        SELECT COUNT(DISTINCT s.exercise_id), COUNT(DISTINCT s.exercise_id) FILTER (WHERE s.submitted_at < %s)
        FROM {QUESTIONS_TRIED} AND s.student_id = %s"""
    right = f"""
        SELECT COUNT(*), COUNT(*) FILTER (WHERE e.answered_at < %s)
        FROM profiles_evidence e CROSS JOIN grading_submission s CROSS JOIN grading_exercise x
        WHERE e.student_id = %s AND e.attempt = 1 AND e.credit >= {PASSING_CREDIT}
        AND s.id = e.submission_id AND x.id = s.exercise_id AND NOT x.withholds_marks"""
    return [
        (_("Questions tried"), select(tried, moment, student.pk)[0]),
        (_("Right first time"), select(right, moment, student.pk)[0]),
        (_("Mistakes put right"), count_put_right(student, moment)),
        (_("Days of maths"), _count_days(student, moment)),
    ]


def _count_days(student: User, moment: datetime) -> tuple[int, int]:
    """A day of UTC meets at most two of the school's days, so its first and last answers tell which were worked."""
    sql = f"""
        SELECT s.submitted_at < %s, MIN(s.submitted_at), MAX(s.submitted_at)
        FROM {QUESTIONS_TRIED} AND s.student_id = %s GROUP BY DATE(s.submitted_at), 1"""
    zone, days, earlier_days = timezone.get_current_timezone(), set[date](), set[date]()
    for is_earlier, *times in select(sql, moment, student.pk):
        (earlier_days if is_earlier else days).update(read_time(each).astimezone(zone).date() for each in times)
    return len(days | earlier_days), len(earlier_days)
