"""A run: up to ten questions at one sitting, and the summary that follows it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import User
from practice.models import Turn
from profiles.knowledge.answer import PASSING_CREDIT
from profiles.knowledge.attainment import Stage
from profiles.knowledge.learner import Learner
from profiles.models import Evidence
from profiles.reports import SkillMastery, attainments

RUN_LENGTH = 10
LONGEST_PAUSE = timedelta(minutes=45)


def place_after(latest: Turn | None, at: datetime | None) -> int:
    """The next question's place in its run, from 1."""
    if latest is None or (at or timezone.now()) - latest.exercise.started_at > LONGEST_PAUSE:
        return 1
    return latest.place_in_run % RUN_LENGTH + 1


@dataclass(frozen=True)
class Change:
    mastery: SkillMastery
    percent_before: int | None
    is_newly_mastered: bool

    @property
    def gain(self) -> int:
        now = self.mastery.attainment.percent
        return 0 if now is None or self.percent_before is None else max(now - self.percent_before, 0)


@dataclass(frozen=True)
class RunSummary:
    """The counts are of questions. One of several parts is right only if every part is."""

    answered: int
    right_first_time: int
    put_right: int
    changes: list[Change]
    topic: str
    began_at: datetime


def latest_run(student: User, learner: Learner) -> RunSummary | None:
    turns = list(
        Turn.objects.shown().filter(student=student).select_related("exercise").order_by("-exercise")[:RUN_LENGTH]
    )
    turns = turns[: turns[0].place_in_run] if turns else []
    in_run = Evidence.objects.filter(submission__exercise__in=[turn.pk for turn in turns])
    evidence = list(in_run.select_related("submission", "skill").order_by("pk"))
    if not evidence:
        return None
    answered = {each.submission.exercise_id for each in evidence}
    slipped = {each.submission.exercise_id for each in evidence if each.credit < PASSING_CREDIT}
    last_tries = {(each.submission.exercise_id, each.submission.part): each.credit for each in evidence}
    still_wrong = {exercise for (exercise, _), credit in last_tries.items() if credit < PASSING_CREDIT}

    before = {each.skill: each.percent_before for each in reversed(evidence)}
    began_at = turns[-1].exercise.started_at
    began = began_at.timestamp()
    changes = [
        Change(
            each,
            before[each.skill],
            each.attainment.stage == Stage.MASTERED and (learner.traces[each.skill.pk].mastered_at or 0) >= began,
        )
        for each in attainments(learner, before)
    ]
    changes.sort(key=lambda change: (not change.is_newly_mastered, -change.gain))
    return RunSummary(
        len(answered), len(answered - slipped), len(slipped - still_wrong), changes, turns[0].topic, began_at
    )
