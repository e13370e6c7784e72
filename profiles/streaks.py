"""A streak of weeks with some mathematics in them. Weeks start on Monday, in the school's time zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from accounts.models import Classroom, User
from grading.models import Submission
from profiles.goals import questions_tried_by, start_of_week

WEEK = timedelta(weeks=1)
MISSED_WEEKS_FORGIVEN = 1
# With fewer, a holiday cannot be told from a quiet week, and the streak would report on a classmate.
FEWEST_CLASSMATES = 6
MOST_MISSED_WEEKS_CHECKED = 60


@dataclass(frozen=True)
class Streak:
    weeks: int
    best: int
    has_this_week: bool


def days_worked(submissions: QuerySet[Submission]) -> set[date]:
    return set(submissions.annotate(day=TruncDate("submitted_at")).values_list("day", flat=True).distinct())


def streak_of(student: User) -> Streak:
    """It starts again only after two school weeks running with no work. The present week is never a miss."""
    this_week = start_of_week().date()
    worked = {day - timedelta(days=day.weekday()) for day in days_worked(questions_tried_by(student))}
    first = min(worked, default=this_week)
    mondays = [first + number * WEEK for number in range((this_week - first) // WEEK + 1)]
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

    def worked_in(monday: date) -> Q:
        start = timezone.make_aware(datetime.combine(monday, time()))
        theirs = Submission.objects.filter(student=OuterRef("pk"))
        return Q(Exists(theirs.filter(submitted_at__gte=start, submitted_at__lt=start + WEEK)))

    classmates = User.objects.enrolled_in(Classroom.objects.current().with_student(student.pk)).exclude(pk=student.pk)
    counts = classmates.aggregate(
        everyone=Count("pk"), **{f"{monday:week%Y%m%d}": Count("pk", filter=worked_in(monday)) for monday in mondays}
    )
    if counts["everyone"] < FEWEST_CLASSMATES:
        return set()
    return {monday for monday in mondays if 2 * counts[f"{monday:week%Y%m%d}"] > counts["everyone"]}
