"""From a student's profile to the request for their next question."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from django.utils import timezone

from accounts.models import Classroom, User
from accounts.sql import select
from curriculum.generators import catalogue
from grading.models import Submission
from practice.choosing.askings import askings_for
from practice.choosing.choice import BRISK, STEADY, Choice, Reason, Situation
from practice.choosing.policy import choose
from practice.choosing.syllabus import SkillNode, Syllabus
from practice.schemes import taught_skill_ids
from profiles.calibrating import profile_and_shared_ratings
from profiles.knowledge.habits import Habit, habits_of, recurring_misconceptions
from profiles.knowledge.learner import Learner
from profiles.models import Evidence
from profiles.reports import profile_of
from questions.request import Asking, GenerationRequest


@dataclass(frozen=True)
class Plan:
    """The caller fills in the request's `avoid` and `conventions`."""

    request: GenerationRequest
    reason: Reason
    # What to ask for in place of the answer, where the skill allows it. The first choice is first.
    askings: tuple[Asking, ...] = ()


@cache
def syllabus() -> Syllabus:
    generators = catalogue().values()
    return Syllabus(SkillNode(each.skill, each.topic, each.grade, each.prerequisites) for each in generators)


def plan_next(
    student: User, *, language: str, topic: str = "", at: datetime | None = None, without: frozenset[str] = frozenset()
) -> Plan:
    """`topic` is a topic or a skill. One that is unknown, or not yet taught, is ignored. `without` names skills."""
    profile, shared = profile_and_shared_ratings(student)
    learner = profile.learner()
    classrooms = Classroom.objects.current().with_student(student.pk)
    settable = frozenset(syllabus().skills) - without
    situation = Situation(
        learner,
        shared,
        syllabus(),
        now=(at or timezone.now()).timestamp(),
        grade=max((classroom.grade for classroom in classrooms), default=None),
        taught=(settable & _taught_in(classrooms)) or settable,
        topic=topic,
        pace=BRISK if profile.likes_brisk_pace else STEADY,
        awaiting_marks=_skills_awaiting_marks(student),
    )
    return _plan(choose(situation), learner, profile.interests, language)


def _skills_awaiting_marks(student: User) -> frozenset[str]:
    # Most students have none, and `awaiting_review` is a far larger query.
    if not select("SELECT 1 FROM grading_submission WHERE student_id = %s AND needs_review LIMIT 1", student.pk):
        return frozenset()
    flagged = Submission.objects.filter(student=student)
    return frozenset(flagged.awaiting_review().values_list("revision__item__skill_id", flat=True))


def taught_to(student: User) -> frozenset[str]:
    """The skills that their practice is confined to, or else all of them."""
    return _taught_in(Classroom.objects.current().with_student(student.pk))


def _taught_in(classrooms: Iterable[Classroom]) -> frozenset[str]:
    every_skill = frozenset(syllabus().skills)
    taught = {skill for classroom in classrooms for skill in taught_skill_ids(classroom) or ()}
    return (every_skill & taught) or every_skill


def plan_retry(mistake: Evidence, *, language: str) -> Plan:
    """The same skill and difficulty as a mistake, and the same trap, with fresh numbers."""
    profile = profile_of(mistake.student_id)
    choice = Choice(mistake.skill_id, mistake.difficulty, Reason.RETRY)
    return _plan(choice, profile.learner(), profile.interests, language, trap=mistake.misconception)


def _plan(choice: Choice, learner: Learner, interests: list[str], language: str, trap: str = "") -> Plan:
    habits = habits_of(learner)
    is_struggling = choice.reason in (Reason.EASIER, Reason.WORKED_EXAMPLE, Reason.PREREQUISITE)
    request = GenerationRequest(
        skill=choice.skill,
        difficulty=choice.difficulty,
        language=language,
        interests=tuple(interests),
        recent_mistakes=(trap,) if trap else tuple(each.name for each in recurring_misconceptions(learner)),
        # A struggling student meets the skill in their stronger form; otherwise the weaker gets its practice too.
        prefers_figures=Habit.BETTER_WITH_FIGURES in habits
        or (Habit.BETTER_WITH_SYMBOLS in habits and not is_struggling),
    )
    return Plan(request, choice.reason, askings_for(choice, learner))
