"""Giving a student their own exercise for each question of an assignment."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from django.db import transaction
from django.db.models import prefetch_related_objects

from accounts.sql import places_for, select, select_rows
from assignments.models import AssignedQuestion, Assignment, IssuedQuestion, Sitting
from assignments.models.assignment import marks_by_part
from assignments.personal import personal_requests
from assignments.release import ORIGIN, marks_are_released
from curriculum import pool
from grading.exercises import set_exercises
from grading.models import Exercise
from practice.loop import recent_fingerprints
from questions.models import Item, Revision
from questions.request import GenerationRequest
from questions.versions import NoSoundVersionError, version_for

TRIES_FOR_A_TWIN = 12
_WITHDRAWN = "SELECT id FROM assignments_assignedquestion WHERE assignment_id = %s AND withdrawn_at IS NOT NULL"

Picks = Sequence[tuple[AssignedQuestion, Revision]]


def questions_of(assignment: Assignment) -> list[AssignedQuestion]:
    return list(assignment.questions.select_related("item__live", "item__skill", "skill"))


def issue_questions(sitting: Sitting, *, language: str, picks: Picks | None = None, version: int | None = None) -> None:
    """Only the first call counts. The exercises stay sealed until the sitting starts.

    Sheets of one printed `version` have their options in one order, so that one key fits them all.
    """
    if sitting.assignment.is_until_mastered or _has_questions(sitting):
        return
    picks = pick_questions(sitting, language) if picks is None else picks
    with transaction.atomic():
        lock(sitting)
        if not _has_questions(sitting):
            # Picking takes time, in which a question may have been withdrawn.
            withdrawn = {pk for (pk,) in select(_WITHDRAWN, sitting.assignment_id)}
            _issue(sitting, [pick for pick in picks if pick[0].pk not in withdrawn], version)


def _has_questions(sitting: Sitting) -> bool:
    return bool(select("SELECT 1 FROM assignments_issuedquestion WHERE sitting_id = %s LIMIT 1", sitting.pk))


def lock(sitting: Sitting) -> None:
    Sitting.objects.select_for_update(no_key=True).values("pk").get(pk=sitting.pk)


def issue_question(
    sitting: Sitting, question: AssignedQuestion, revision: Revision, *, version: int | None = None
) -> IssuedQuestion:
    return _issue(sitting, [(question, revision)], version)[0]


def _issue(sitting: Sitting, picks: Picks, version: int | None) -> list[IssuedQuestion]:
    exercises = [
        Exercise(
            student=sitting.student,
            revision=revision,
            origin=ORIGIN,
            classroom_id=sitting.assignment.classroom_id,
            is_sealed=sitting.started_at is None,
            withholds_marks=not marks_are_released(sitting),
        )
        for _, revision in picks
    ]
    set_exercises(exercises, order_seed=f"{sitting.assignment_id}/{version}" if version else None)
    return IssuedQuestion.objects.bulk_create(
        IssuedQuestion(sitting=sitting, exercise=each, question=question, part_marks=marks_by_part(revision.question))
        for each, (question, revision) in zip(exercises, picks, strict=True)
    )


def pick_questions(sitting: Sitting, language: str, *, spoken_for: Collection[str] = ()) -> Picks:
    """`spoken_for` holds the fingerprints of those that were drawn ahead for classmates."""
    picks: list[tuple[AssignedQuestion, Revision]] = []
    questions, drawn = list(sitting.assignment.questions.select_related("item")), _drawn_ahead(sitting)
    prefetch_related_objects([each.item for each in questions if each.item and not each.skill_id], "live")
    avoided = cache(lambda: _met(sitting).union(spoken_for))
    needs = personal_requests(sitting.student, language, also=[each.skill_id for each in questions if each.skill_id])
    for question in questions:
        held = {revision.item.fingerprint for _, revision in picks}
        ready = drawn.get(question.pk)
        if ready and ready.item.fingerprint in held:
            ready = None
        if question.is_personal and (own := _own_question(next(needs, None), ready, held, avoided)):
            picks.append((question, own))
        elif question.item and question.skill_id:
            request = GenerationRequest(
                question.skill_id,
                question.item.difficulty,
                language,
                recent_mistakes=(question.misconception,) if question.misconception else (),
                conventions=pool.conventions_of(sitting.student.school),
                shape=pool.shape_of(question.item),
            )
            if ready and _suits(ready, request) and marks_by_part(ready.question) == question.part_marks:
                picks.append((question, ready))
                continue
            # The sample is kept back for the teacher to show.
            request = replace(request, avoid=avoided() | {question.item.fingerprint} | held)
            # A question that is withdrawn in all its numbers counts for nobody.
            with suppress(pool.NoSoundQuestionError):
                picks.append((question, _twin_of(question, request, held)))
        elif not question.is_withdrawn:
            with suppress(NoSoundVersionError):
                picks.append((question, _own_version(question, sitting)))
    return picks


def _met(sitting: Sitting) -> frozenset[str]:
    classmates_have = Exercise.objects.filter(issuedquestion__question__assignment=sitting.assignment_id)
    return recent_fingerprints(sitting.student).union(
        classmates_have.values_list("revision__item__fingerprint", flat=True)
    )


def _drawn_ahead(sitting: Sitting) -> dict[int, Revision]:
    """By the assigned question's id. They wait in the pool, so any that the class has met since is left out."""
    if not sitting.drawn_ahead:
        return {}
    assignment, ids = sitting.assignment, sitting.drawn_ahead.values()
    unmet = f"""
        SELECT r.* FROM questions_revision r WHERE r.id IN ({places_for(ids)}) AND NOT EXISTS (
            SELECT 1 FROM grading_exercise x CROSS JOIN accounts_enrolment e
            WHERE x.revision_id = r.id AND x.started_at >= %s AND e.student_id = x.student_id AND e.classroom_id = %s
        )"""
    revisions = select_rows(Revision, unmet, *ids, assignment.created_at, assignment.classroom_id)
    usable = {each.pk: each for each in revisions if each.may_be_set}
    published = f"SELECT * FROM questions_item WHERE live_id IN ({places_for(usable)}) AND status = %s"
    items = {each.live_id: each for each in select_rows(Item, published, *usable, Item.Status.PUBLISHED.value)}
    drawn = {int(question): usable[pk] for question, pk in sitting.drawn_ahead.items() if pk in items}
    for revision in drawn.values():
        revision.item = items[revision.pk]
    return drawn


def _suits(drawn: Revision, request: GenerationRequest) -> bool:
    """The student's language or needs, or the school's conventions, may have changed since it was drawn."""
    return drawn.item.shelf == pool.shelf_for(request) and request.shape in ("", drawn.item.shape)


def _own_question(
    need: GenerationRequest | None, ready: Revision | None, held: set[str], avoided: Callable[[], frozenset[str]]
) -> Revision | None:
    if need and ready and _suits(ready, need):
        return ready
    if need:
        with suppress(pool.NoSoundQuestionError):
            return pool.generate_into_pool(replace(need, avoid=avoided(), reserved=frozenset(held)))
    return None


def _own_version(question: AssignedQuestion, sitting: Sitting) -> Revision:
    if not question.revision.has_random_numbers:
        return question.revision
    taken = set(question.issued.values_list("exercise__revision__drawn", flat=True))
    return version_for(question.revision, f"{sitting.assignment_id}/{sitting.student_id}/{question.pk}", avoid=taken)


def _twin_of(question: AssignedQuestion, request: GenerationRequest, held: set[str]) -> Revision:
    """One with the sample's parts and marks, so that every student's total is out of the same."""
    for tried in range(TRIES_FOR_A_TWIN):
        # Not taken from the shelf, where students who start at the same moment would all find the same one.
        candidate = pool.question_for(request) if request.shape else pool.generate_into_pool(request)
        if marks_by_part(candidate.question) == question.part_marks and candidate.item.fingerprint not in held:
            return candidate
        # Where a generator has few such questions, sharing one with a classmate is the lesser harm.
        avoid = held if tried == TRIES_FOR_A_TWIN // 2 else request.avoid | {candidate.item.fingerprint}
        request = replace(request, avoid=frozenset(avoid))
    sample = question.revision
    is_usable = sample.may_be_set and sample.question.language == request.language
    return sample if is_usable and sample.item.fingerprint not in held else candidate
