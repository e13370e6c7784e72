"""One student's profile, read for pages and the API."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from accounts.models import User
from accounts.sql import find_row, places_for, select
from profiles.knowledge.attainment import UNAIDED_FOR_MASTERY, Attainment, Stage, attainment_on
from profiles.knowledge.habits import Recurring, habits_of, recurring_misconceptions
from profiles.knowledge.learner import Learner
from profiles.models import Profile
from profiles.topics import in_teaching_order, topic_name
from profiles.wording import JUST_STARTED, STAGE_NAMES, HabitInWords, habit_in_words
from questions.models import Skill

_COLUMNS = [field.attname for field in Skill._meta.fields]


@dataclass(frozen=True, slots=True)
class SkillMastery:
    skill: Skill
    attainment: Attainment

    @property
    def stage_name(self) -> str:
        return str(STAGE_NAMES[self.attainment.stage])

    @property
    def stage_name_at_home(self) -> str:
        """For the student and their parents."""
        return str(JUST_STARTED) if self.attainment.stage == Stage.UNSURE else self.stage_name

    @property
    def steps_to_star(self) -> list[bool]:
        """One for each unaided right answer that a star needs."""
        return [step < self.attainment.unaided for step in range(UNAIDED_FOR_MASTERY)]


def profile_of(student_id: int) -> Profile:
    """Unsaved and empty for a student who has not begun."""
    return find_row(Profile, student_id) or Profile(student_id=student_id)


def mastery_of(student: User) -> list[SkillMastery]:
    """Every built-in skill, and any other that the student has answered on."""
    return mastery_from(profile_of(student.pk).learner())


def mastery_from(learner: Learner) -> list[SkillMastery]:
    tried = [skill for skill, trace in learner.traces.items() if trace.answers]
    sql = f"SELECT {', '.join(_COLUMNS)} FROM questions_skill WHERE is_generated OR id IN ({places_for(tried)})"
    return attainments(learner, in_teaching_order(map(_skill_in, select(sql, *tried))))


@lru_cache(maxsize=1024)
def _skill_in(row: tuple[Any, ...]) -> Skill:
    """A page lists hundreds, and they rarely change. The whole row is the key, so a changed one is made again."""
    values = dict(zip(_COLUMNS, row, strict=True))
    values |= {"names": json.loads(values["names"]), "is_generated": bool(values["is_generated"])}
    return Skill.from_db(DEFAULT_DB_ALIAS, _COLUMNS, list(values.values()))


def attainments(learner: Learner, skills: Iterable[Skill]) -> list[SkillMastery]:
    now = timezone.now().timestamp()
    return [SkillMastery(skill, attainment_on(learner, skill.pk, now)) for skill in skills]


def lately_practised(learner: Learner, mastery: list[SkillMastery]) -> list[SkillMastery]:
    """Newest first."""
    tried = [each for each in mastery if each.attainment.answers]
    return sorted(tried, key=lambda each: -learner.traces[each.skill.pk].last_turn)


@dataclass(frozen=True)
class TopicMastery:
    slug: str
    skills: list[SkillMastery]

    @property
    def name(self) -> str:
        return topic_name(self.slug)

    @property
    def tried(self) -> list[SkillMastery]:
        return [each for each in self.skills if each.attainment.answers]

    @property
    def mastered(self) -> int:
        return sum(each.attainment.stage == Stage.MASTERED for each in self.skills)

    @property
    def can_be_practised(self) -> bool:
        return any(each.skill.is_generated for each in self.skills)


def by_topic(mastery: list[SkillMastery]) -> list[TopicMastery]:
    return [TopicMastery(topic, list(skills)) for topic, skills in groupby(mastery, key=lambda each: each.skill.topic)]


@dataclass(frozen=True)
class Summary:
    """`strengths` is newest first, and `to_work_on` weakest first."""

    tried: int
    strengths: list[SkillMastery]
    to_work_on: list[SkillMastery]
    due: list[SkillMastery]
    habits: list[HabitInWords]
    misconceptions: list[Recurring]


def summary_of(learner: Learner, mastery: list[SkillMastery]) -> Summary:
    mastered = [each for each in mastery if each.attainment.stage == Stage.MASTERED]
    unfinished = [each for each in mastery if each.attainment.stage in (Stage.LEARNING, Stage.NEARLY)]
    return Summary(
        tried=sum(each.attainment.answers > 0 for each in mastery),
        strengths=sorted(mastered, key=lambda each: -(learner.traces[each.skill.pk].mastered_at or 0)),
        to_work_on=sorted(unfinished, key=lambda each: each.attainment.level or 0),
        due=[each for each in mastered if each.attainment.is_due],
        habits=[habit_in_words(habit, support) for habit, support in habits_of(learner).items()],
        misconceptions=recurring_misconceptions(learner),
    )
