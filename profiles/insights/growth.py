"""Week by week, for a class or for one student."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Case, Count, Q, Value, When

from accounts.models import User
from profiles.goals import start_of_today
from profiles.knowledge.answer import PASSING_CREDIT
from profiles.knowledge.learner import Learner
from profiles.models import Evidence

WEEKS = 12


@dataclass(frozen=True)
class Week:
    """`mastered` is the skills mastered by the week's end and still held, averaged over the students."""

    monday: date
    answers: int
    right: int
    active_students: int
    mastered: float

    @property
    def percent_right(self) -> int | None:
        return round(100 * self.right / self.answers) if self.answers else None


def first_monday() -> datetime:
    today = start_of_today()
    return today - timedelta(days=today.weekday(), weeks=WEEKS - 1)


def weeks_of(learners: Mapping[User, Learner]) -> list[Week]:
    """Oldest first, from the first of the last twelve weeks that has an answer."""
    today = start_of_today()
    mondays = [today - timedelta(days=today.weekday(), weeks=ago) for ago in range(WEEKS)]
    counted = (
        Evidence.objects.first_tries()
        .filter(student__in=list(learners), answered_at__gte=mondays[-1])
        .values(ago=Case(*(When(answered_at__gte=monday, then=Value(ago)) for ago, monday in enumerate(mondays))))
        .annotate(
            answers=Count("pk"),
            right=Count("pk", filter=Q(credit__gte=PASSING_CREDIT)),
            students=Count("student_id", distinct=True),
        )
    )
    counts = {row["ago"]: (row["answers"], row["right"], row["students"]) for row in counted}
    traces = [trace for learner in learners.values() for trace in learner.traces.values()]
    mastered_at = [trace.mastered_at or 0 for trace in traces if trace.is_mastered]

    def week(ago: int) -> Week:
        end = (mondays[ago] + timedelta(weeks=1)).timestamp()
        mastered = sum(moment < end for moment in mastered_at) / len(learners)
        return Week(mondays[ago].date(), *counts.get(ago, (0, 0, 0)), mastered)

    return [week(ago) for ago in range(max(counts, default=-1), -1, -1)]
