"""Giving a student their own exercise for each question of an assignment."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.db import transaction

from assignments.models import AssignedQuestion, Assignment, IssuedQuestion, Sitting
from assignments.models.assignment import marks_by_part
from assignments.personal import personal_requests
from assignments.release import ORIGIN, marks_are_released
from curriculum import pool
from grading.exercises import set_exercise
from grading.models import Exercise
from practice.loop import recent_fingerprints
from questions.models import Revision
from questions.request import GenerationRequest
from questions.versions import NoSoundVersionError, version_for

TRIES_FOR_A_TWIN = 12

Picks = Sequence[tuple[AssignedQuestion, Revision]]


def questions_of(assignment: Assignment) -> list[AssignedQuestion]:
    return list(assignment.questions.select_related("item__live", "item__skill", "skill"))


def issue_questions(sitting: Sitting, *, language: str, picks: Picks | None = None, version: int | None = None) -> None:
    """Only the first call counts. The exercises stay sealed until the sitting starts.

    Sheets of one printed `version` have their options in one order, so that one key fits them all.
    """
    if sitting.assignment.is_until_mastered or sitting.issued.exists():
        return
    picks = pick_questions(sitting, language) if picks is None else picks
    with transaction.atomic():
        lock(sitting)
        if not sitting.issued.exists():
            # Picking takes time, in which a question may have been withdrawn.
            withdrawn = set(sitting.assignment.questions.exclude(withdrawn_at=None))
            for question, revision in picks:
                if question not in withdrawn:
                    issue_question(sitting, question, revision, version=version)


def lock(sitting: Sitting) -> None:
    Sitting.objects.select_for_update(no_key=True).values("pk").get(pk=sitting.pk)


def issue_question(
    sitting: Sitting, question: AssignedQuestion, revision: Revision, *, version: int | None = None
) -> IssuedQuestion:
    order_seed = f"{sitting.assignment_id}/{version}" if version else None
    exercise = set_exercise(
        sitting.student, revision, origin=ORIGIN, classroom_id=sitting.assignment.classroom_id, order_seed=order_seed
    )
    exercise.is_sealed, exercise.withholds_marks = sitting.started_at is None, not marks_are_released(sitting)
    exercise.save(update_fields=["is_sealed", "withholds_marks"])
    return sitting.issued.create(exercise=exercise, question=question, part_marks=marks_by_part(revision.question))


def pick_questions(sitting: Sitting, language: str) -> Picks:
    classmates_have = Exercise.objects.filter(issuedquestion__question__assignment=sitting.assignment_id)
    met = set(classmates_have.values_list("revision__item__fingerprint", flat=True)) | recent_fingerprints(
        sitting.student
    )
    picks: list[tuple[AssignedQuestion, Revision]] = []
    questions = questions_of(sitting.assignment)
    needs = personal_requests(sitting.student, language, also=[each.skill_id for each in questions if each.skill_id])
    for question in questions:
        held = {revision.item.fingerprint for _, revision in picks}
        if question.is_personal and (own := _own_question(next(needs, None), held, met)):
            picks.append((question, own))
        elif question.item and question.skill_id:
            request = GenerationRequest(
                question.skill_id,
                question.item.difficulty,
                language,
                recent_mistakes=(question.misconception,) if question.misconception else (),
                # The sample is kept back for the teacher to show.
                avoid=frozenset({question.item.fingerprint} | held | met),
                conventions=pool.conventions_of(sitting.student.school),
                shape=pool.shape_of(question.item),
            )
            # A question that is withdrawn in all its numbers counts for nobody.
            with suppress(pool.NoSoundQuestionError):
                picks.append((question, _twin_of(question, request, held)))
        elif not question.is_withdrawn:
            with suppress(NoSoundVersionError):
                picks.append((question, _own_version(question, sitting)))
    return picks


def _own_question(need: GenerationRequest | None, held: set[str], met: set[str]) -> Revision | None:
    if need:
        with suppress(pool.NoSoundQuestionError):
            return pool.generate_into_pool(replace(need, avoid=frozenset(met), reserved=frozenset(held)))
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
