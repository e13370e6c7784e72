"""The daily goal, and the other things that a student chooses for themselves."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.utils import timezone

from accounts.models import User
from grading.models import Submission
from profiles.models import Profile
from questions.request import INTERESTS

DAILY_GOALS = (5, 10, 15, 20, 30)
DAYS_SHOWN = 7
# In SQL, the first tries `s`, right or wrong, so that nothing counted from them can give a withheld mark away.
QUESTIONS_TRIED = """
    grading_submission s CROSS JOIN grading_exercise x
    WHERE s.attempt = 1 AND NOT s.is_cleared AND x.id = s.exercise_id AND NOT x.is_sealed"""


@dataclass(frozen=True)
class Day:
    date: date
    questions: int
    goal: int

    @property
    def is_met(self) -> bool:
        return self.questions >= self.goal

    @property
    def percent(self) -> int:
        return min(100, 100 * self.questions // self.goal)

    @property
    def remaining(self) -> int:
        return max(self.goal - self.questions, 0)


def start_of_today() -> datetime:
    """In the school's time zone, which each request has active."""
    return timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)


def start_of_week() -> datetime:
    today = start_of_today()
    return today - timedelta(days=today.weekday())


def past_week(profile: Profile) -> list[Day]:
    """Today last. A question counts once it has been tried, right or wrong: the goal rewards effort."""
    today = start_of_today()
    starts = [today - timedelta(days=ago) for ago in reversed(range(DAYS_SHOWN))]
    tried = Submission.objects.filter(student_id=profile.pk, submitted_at__gte=starts[0], attempt=1)
    by_day = defaultdict(set)
    for exercise_id, at in tried.values_list("exercise_id", "submitted_at"):
        by_day[at.astimezone(today.tzinfo).date()].add(exercise_id)
    return [Day(start.date(), len(by_day[start.date()]), profile.daily_goal) for start in starts]


def set_preferences(
    student: User, *, interests: Iterable[str], daily_goal: int, likes_brisk_pace: bool = False
) -> None:
    wanted = set(interests)
    chosen = {
        "interests": [interest for interest in INTERESTS if interest in wanted],
        "daily_goal": daily_goal,
        "likes_brisk_pace": likes_brisk_pace,
    }
    Profile.objects.update_or_create(student=student, defaults=chosen)
