"""Who needs help today, and with what."""

from dataclasses import dataclass
from datetime import timedelta

from accounts.models import User
from grading.models import Submission
from profiles.insights.picture import Picture
from profiles.knowledge.attainment import MISSES_WHEN_STUCK
from profiles.knowledge.habits import Habit, Recurring, Support, habits_of, recurring_misconceptions
from profiles.knowledge.learner import Learner
from questions.models import Skill

# Older trouble is for the heat map, not for today's list.
CURRENT_DAYS = 14
ABSENT_DAYS = 7
SHOWN_EACH = 3


@dataclass(frozen=True)
class Concern:
    """`stuck_on` pairs each skill with the wrong answers in a row on it."""

    student: User
    stuck_on: list[tuple[Skill, int]]
    misconceptions: list[Recurring]
    guessing: Support | None

    @property
    def skills(self) -> list[str]:
        return [skill.pk for skill, _ in self.stuck_on] + [each.skill for each in self.misconceptions]

    @property
    def urgency(self) -> tuple[int, int]:
        return sum(misses for _, misses in self.stuck_on), sum(each.times for each in self.misconceptions)


def concerns(picture: Picture) -> list[Concern]:
    """The most urgent first."""
    found = [_concern(picture, student, learner) for student, learner in picture.learners.items()]
    worrying = [each for each in found if each.stuck_on or each.misconceptions or each.guessing]
    return sorted(worrying, key=lambda each: each.urgency, reverse=True)


def _concern(picture: Picture, student: User, learner: Learner) -> Concern:
    now = picture.now.timestamp()
    current = {
        skill: trace
        for skill, trace in learner.traces.items()
        if trace.answers and trace.days_idle(now) <= CURRENT_DAYS
    }
    stuck = [skill for skill, trace in current.items() if trace.misses >= MISSES_WHEN_STUCK]
    stuck.sort(key=lambda skill: -current[skill].last_turn)
    return Concern(
        student,
        [(picture.skills[skill], current[skill].misses) for skill in stuck[:SHOWN_EACH]],
        [each for each in recurring_misconceptions(learner) if each.skill in current][:SHOWN_EACH],
        habits_of(learner).get(Habit.RAPID_GUESSING) if current else None,
    )


def absentees(picture: Picture) -> list[User]:
    """Those with no answer this past week, whether or not its question has a skill and it has a mark."""
    now, since = picture.now.timestamp(), picture.now - timedelta(days=ABSENT_DAYS)
    recent = Submission.objects.filter(student__in=list(picture.learners), submitted_at__gte=since)
    active = set(recent.values_list("student", flat=True).distinct())
    return [
        student
        for student, learner in picture.learners.items()
        if student.pk not in active
        and not any(trace.answers and trace.days_idle(now) <= ABSENT_DAYS for trace in learner.traces.values())
    ]
