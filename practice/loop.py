"""The practice loop: the profile gives a plan, the plan a question, and its grade changes the profile."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import transaction

from accounts.models import User
from accounts.sql import for_update, select, select_rows
from authoring.drafting.serving import drafted_for
from curriculum import pool
from curriculum.generators import catalogue
from curriculum.generators.generating import Generated, can_ask
from grading.exercises import set_exercise
from grading.models.exercise import find_exercise
from grading.progress import progress_of
from practice import tasks
from practice.choosing.choice import Reason
from practice.choosing.planning import Plan, plan_next
from practice.models import Turn
from practice.reserved import is_reserved, reserved_fingerprints
from practice.runs import place_after
from practice.turns import ORIGIN, set_turn
from profiles.knowledge.answer import TOP_DIFFICULTY
from profiles.reports import profile_of
from questions.models import Revision
from questions.request import Asking, GenerationRequest

RECENT_QUESTIONS = 200
_SHOWN_SINCE = """
    SELECT * FROM practice_turn WHERE student_id = %s AND NOT is_ahead AND exercise_id > %s ORDER BY exercise_id"""


def next_turn(student: User, *, language: str, topic: str | None = None, at: datetime | None = None) -> Turn:
    """The unfinished question, or else a new one. With no `topic` given, the last one chosen carries on."""
    return turn_after(latest_turn(student), student, language=language, topic=topic, at=at)


def turn_after(
    latest: Turn | None,
    student: User,
    *,
    language: str,
    topic: str | None,
    at: datetime | None = None,
    avoid: frozenset[str] = frozenset(),
) -> Turn:
    """`avoid` holds the fingerprints of questions whose answers the student has just been shown."""
    if (
        latest
        and topic in (None, "", latest.topic)
        and not progress_of(latest.exercise).is_finished
        and not is_reserved(latest.exercise)
    ):
        return latest
    return new_turn(latest, student, language=language, topic=topic, at=at, avoid=avoid)


def new_turn(
    latest: Turn | None,
    student: User,
    *,
    language: str,
    topic: str | None,
    at: datetime | None = None,
    avoid: frozenset[str] = frozenset(),
    is_ahead: bool = False,
) -> Turn:
    if topic is None:
        topic = latest.topic if latest else ""
    place = place_after(latest, at)
    withdrawn: frozenset[str] = frozenset()
    while True:
        plan = plan_next(student, language=language, topic=topic, at=at, without=withdrawn)
        plan = replace(plan, request=replace(plan.request, avoid=avoid))
        try:
            return start_turn(
                student,
                plan,
                topic=topic,
                place_in_run=place,
                at=at,
                is_ahead=is_ahead,
                unless=lambda: _turn_begun_since(student, latest),
            )
        except pool.NoSoundQuestionError:
            if plan.request.skill in withdrawn:
                raise
            withdrawn |= {plan.request.skill}


def turn_like(student: User, example: Generated, *, language: str, avoid: frozenset[str]) -> Turn:
    """A question of the shape that a lesson has just taught."""
    latest = latest_turn(student)
    if latest and latest.topic == example.skill and not progress_of(latest.exercise).is_finished:
        return turn_after(latest, student, language=language, topic=example.skill, avoid=avoid)
    interests = tuple(profile_of(student.pk).interests)
    request = GenerationRequest(
        example.skill, example.difficulty, language, interests, avoid=avoid, shape=example.shape
    )
    try:
        return start_turn(
            student,
            Plan(request, Reason.KEEP_GOING),
            topic=example.skill,
            place_in_run=place_after(latest, None),
            unless=lambda: _turn_begun_since(student, latest),
        )
    except pool.NoSoundQuestionError:
        return turn_after(latest, student, language=language, topic=example.skill, avoid=avoid)


def start_turn(
    student: User,
    plan: Plan,
    *,
    topic: str = "",
    place_in_run: int = 1,
    at: datetime | None = None,
    is_ahead: bool = False,
    unless: Callable[[], Turn | None] = lambda: None,
) -> Turn:
    """`unless` is asked under the student's lock, and a turn that it returns is used instead."""
    request = personal_request(student, plan.request)
    revision = _recast_question(request, plan.askings) or question_for(student, request)
    with transaction.atomic():
        select(for_update("SELECT 1 FROM accounts_user WHERE id = %s", no_key=True), student.pk)
        return unless() or set_turn(
            set_exercise(student, revision, origin=ORIGIN, at=at),
            reason=plan.reason,
            topic=topic,
            place_in_run=place_in_run,
            is_ahead=is_ahead,
        )


def recent_fingerprints(student: User) -> frozenset[str]:
    recent = """
        SELECT i.fingerprint FROM grading_exercise x JOIN questions_revision r ON r.id = x.revision_id
        JOIN questions_item i ON i.id = r.item_id WHERE x.student_id = %s ORDER BY x.id DESC LIMIT %s"""
    return frozenset(fingerprint for (fingerprint,) in select(recent, student.pk, RECENT_QUESTIONS))


def personal_request(student: User, request: GenerationRequest) -> GenerationRequest:
    seen = recent_fingerprints(student)
    reserved = reserved_fingerprints(student.pk, request.skill)
    return replace(
        request, avoid=request.avoid | seen, reserved=reserved, conventions=pool.conventions_of(student.school)
    )


def question_for(student: User, request: GenerationRequest) -> Revision:
    """The class's own drafts, then the pool. Failing both, one is generated now, in case no worker is running."""
    if request.shape:
        return pool.take_from_pool(request) or pool.generate_into_pool(request)
    if revision := drafted_for(student, request) or pool.take_from_pool(request):
        return revision
    wanted: dict[str, Any] = {
        "skill": request.skill,
        "language": request.language,
        "interests": sorted(request.interests),
    }
    tasks.restock_skill.enqueue(key=" ".join(map(str, wanted.values())), **wanted)
    return _generated_near(request)


def _recast_question(request: GenerationRequest, askings: tuple[Asking, ...]) -> Revision | None:
    """One that asks for a mistake or a reason. It is never of the hardest kind, which earns the star."""
    difficulty = min(request.difficulty, TOP_DIFFICULTY - 1)
    for asking in askings:
        traps = request.recent_mistakes if asking == Asking.SLIP else ()
        wanted = replace(request, asking=asking, difficulty=difficulty, recent_mistakes=traps, prefers_figures=False)
        with suppress(pool.NoSoundQuestionError):
            if can_ask(request.skill, difficulty, asking):
                return pool.question_for(wanted)
    return None


def _generated_near(request: GenerationRequest) -> Revision:
    """At the nearest difficulty whose questions have not all been withdrawn."""
    for difficulty in sorted(catalogue()[request.skill].difficulties, key=lambda each: abs(each - request.difficulty)):
        with suppress(pool.NoSoundQuestionError):
            return pool.generate_into_pool(replace(request, difficulty=difficulty))
    raise pool.NoSoundQuestionError(request.skill)


def latest_turn(student: User) -> Turn | None:
    for turn in select_rows(Turn, f"{_SHOWN_SINCE} DESC LIMIT 1", student.pk, 0):
        if exercise := find_exercise(turn.pk, student, with_item=False):
            turn.exercise = exercise
        return turn
    return None


def _turn_begun_since(student: User, latest: Turn | None) -> Turn | None:
    """The one that a double click, or a second tab, has just begun."""
    return next(iter(select_rows(Turn, f"{_SHOWN_SINCE} LIMIT 1", student.pk, latest.pk if latest else 0)), None)
