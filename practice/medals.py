"""Medals for effort, which come from the first day. They are counted afresh, and say nothing about mastery."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from practice.mistake_book import mistakes_put_right
from profiles.goals import questions_tried_by
from profiles.knowledge.answer import PASSING_CREDIT
from profiles.models import Evidence
from profiles.streaks import days_worked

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


def medals_of(student: User, *, before: datetime | None = None) -> list[Medal]:
    tried = questions_tried_by(student)
    if before:
        tried = tried.filter(submitted_at__lt=before)
    right = Evidence.objects.first_tries().filter(
        student=student, credit__gte=PASSING_CREDIT, submission__exercise__withholds_marks=False
    )
    return [
        Medal(_("Questions tried"), tried.values("exercise").distinct().count()),
        Medal(_("Right first time"), (right.filter(answered_at__lt=before) if before else right).count()),
        Medal(_("Mistakes put right"), mistakes_put_right([student], before=before).count()),
        Medal(_("Days of maths"), len(days_worked(tried))),
    ]


def medals_won_since(student: User, moment: datetime) -> list[Medal]:
    pairs = zip(medals_of(student), medals_of(student, before=moment), strict=True)
    return [now for now, then in pairs if now.reached > then.reached]
