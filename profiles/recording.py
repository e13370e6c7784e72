"""Grades become evidence, and evidence the profile, whose row lock puts a student's answers in order."""

import json
import math
from collections.abc import Collection, Iterable
from typing import Any

from django.db import transaction

from accounts.sql import change, select
from curriculum.generators import catalogue
from grading.models import Exercise, Grade, Submission
from grading.outcomes import Verdict
from grading.policy import policy_for
from jobs.registry import job
from mathcore.working import Slip
from profiles.calibrating import profile_and_snapshot, shared_ratings_at
from profiles.knowledge.answer import TOP_DIFFICULTY, generated_item
from profiles.knowledge.attainment import attainment_on
from profiles.knowledge.learner import Learner
from profiles.knowledge.model import learn
from profiles.models import Evidence, Profile
from questions.content import Part
from questions.models import Item, Skill

# The right value in another form earns no marks, but shows most of the skill.
CREDIT_FOR_WRONG_FORM = 0.5
LARGEST_GUESS_CHANCE = 0.9
MOST_REPLAYED_IN_A_REQUEST = 300
SLIPS_OF_NO_PATTERN = (Slip.ARITHMETIC, Slip.UNKNOWN)
_EVIDENCE_BY_TRY = """
    SELECT s.attempt, e.id FROM grading_submission s LEFT JOIN profiles_evidence e ON e.submission_id = s.id
    WHERE s.exercise_id = %s AND s.part = %s AND NOT s.is_cleared"""


def record_evidence(grade: Grade, *, every_try_counts: bool = False) -> None:
    """Call in the grade's transaction. A first grade takes four queries; a changed one replays the student."""
    submission = grade.submission
    if submission.exercise.withdrawn_at or not _is_a_skill(submission.skill_id):
        return
    # A moving level would give a withheld mark away. Read afresh, in case it has only just been released.
    if submission.exercise.withholds_marks and not Submission.objects.released().filter(pk=submission.pk).exists():
        return
    credit = grade.share
    if credit is not None and grade.verdict == Verdict.WRONG_FORM:
        credit = max(credit, CREDIT_FOR_WRONG_FORM)
    misconception = "" if grade.misconception in SLIPS_OF_NO_PATTERN else grade.misconception
    state, snapshot = _lock(submission.student_id)
    evidence_by_try = dict(select(_EVIDENCE_BY_TRY, submission.exercise_id, submission.part))
    if evidence_by_try.get(submission.attempt) is None:
        is_replaced = any(attempt > submission.attempt for attempt in evidence_by_try)
        # An answer changed before its mark could be seen, as while marks are withheld, was only a draft.
        if credit is not None and (every_try_counts or not is_replaced):
            recorded = sum(each is not None for each in evidence_by_try.values())
            attempt = 1 if submission.attempt == 1 else 1 + recorded
            _add(state, _evidence_of(submission, attempt, credit, misconception), snapshot)
        return
    earlier = Evidence.objects.filter(submission=submission)
    if credit is None:
        earlier.delete()
        _follow_change(submission.student_id)
    elif earlier.exclude(credit=credit, misconception=misconception).update(credit=credit, misconception=misconception):
        _follow_change(submission.student_id)


def _follow_change(student_id: int) -> None:
    if Evidence.objects.filter(student_id=student_id)[MOST_REPLAYED_IN_A_REQUEST:].exists():
        rebuild_long_history.enqueue(key=str(student_id), student_id=student_id)
    else:
        rebuild_profile(student_id)


@job(max_attempts=10)
def rebuild_long_history(*, student_id: int) -> None:
    """The replay holds no lock, which would block the student's answers, and on SQLite everyone's."""
    history = Evidence.objects.filter(student_id=student_id).order_by("pk")
    learner, read = Learner(), list(history)
    _replay(learner, read)
    with transaction.atomic():
        if not profile_and_snapshot(student_id, is_locked=True):
            return
        attainment = history.values_list("pk", "credit", "misconception")[: len(read)]
        if not read or list(attainment) != [(each.pk, each.credit, each.misconception) for each in read]:
            rebuild_profile(student_id)
            return
        _replay(learner, history.filter(pk__gt=read[-1].pk))
        Profile.objects.filter(pk=student_id).update(state=learner.to_json())


def _replay(learner: Learner, history: Iterable[Evidence]) -> None:
    for evidence in history:
        learn(learner, evidence.answer, evidence.calibration_used)


def _add(state: dict[str, Any], evidence: Evidence, snapshot: Any) -> None:
    evidence.snapshot_version, shared = shared_ratings_at(snapshot)
    answer = evidence.answer
    learner = Learner.from_json(state, only=[answer.skill, *answer.prerequisites])
    evidence.calibration = shared.calibration(answer)
    evidence.percent_before = attainment_on(learner, answer.skill, evidence.answered_at.timestamp()).percent
    evidence.save(force_insert=True)
    learn(learner, answer, evidence.calibration)
    changed = learner.to_json()
    changed["traces"] = state.get("traces", {}) | changed["traces"]
    change("UPDATE profiles_profile SET state = %s WHERE student_id = %s", json.dumps(changed), evidence.student_id)


def replayed(student_id: int) -> Learner:
    learner = Learner()
    _replay(learner, Evidence.objects.filter(student_id=student_id).order_by("pk"))
    return learner


@transaction.atomic
def rebuild_profile(student_id: int) -> bool:
    """Replay the student's evidence, and say whether that changed anything."""
    state = _lock(student_id)[0]
    learner = replayed(student_id)
    Profile.objects.filter(pk=student_id).update(state=learner.to_json())
    return learner != Learner.from_json(state)


def forget_answers_to(revision_id: int, *, most_replayed: float = math.inf) -> None:
    """Those in withdrawn exercises. Stops before the student who would take it past `most_replayed` answers."""
    evidence = Evidence.objects.filter(
        submission__revision_id=revision_id, submission__exercise__withdrawn_at__isnull=False
    )
    # In order of id, so that two withdrawals cannot deadlock.
    for student_id in list(evidence.order_by("student_id").values_list("student_id", flat=True).distinct()):
        with transaction.atomic():
            most_replayed -= Learner.from_json(_lock(student_id)[0], only=()).turns
            if most_replayed < 0:
                return
            evidence.filter(student_id=student_id).delete()
            rebuild_profile(student_id)


def recall_answers(exercise_ids: Collection[int]) -> None:
    """Learn again from exercises whose withdrawal has been undone."""
    answered = Exercise.objects.filter(pk__in=exercise_ids, submissions__isnull=False).distinct()
    # In order of student, as `forget_answers_to` locks them.
    for exercise in answered.order_by("student_id", "pk"):
        every_try_counts = policy_for(exercise).best_try_counts
        with transaction.atomic():
            for submission in exercise.submissions.exclude(grade=None).with_details().order_by("pk"):
                assert submission.grade
                submission.grade.submission = submission
                record_evidence(submission.grade, every_try_counts=every_try_counts)


def _lock(student_id: int) -> tuple[Any, Any]:
    """The state, held until the transaction ends, and the newest snapshot."""
    while not (found := profile_and_snapshot(student_id, is_locked=True)):
        Profile.objects.bulk_create([Profile(student_id=student_id)], ignore_conflicts=True)
    return found[0].state, found[1]


def _evidence_of(submission: Submission, attempt: int, credit: float, misconception: str) -> Evidence:
    item, skill = submission.revision.item, str(submission.skill_id)
    difficulty = min(max(item.difficulty, 1), TOP_DIFFICULTY)
    is_generated = item.source == Item.Source.GENERATOR
    return Evidence(
        submission=submission,
        student_id=submission.student_id,
        skill_id=skill,
        answered_at=submission.submitted_at,
        item=generated_item(skill, difficulty) if is_generated else f"{item.pk}.{submission.part}",
        credit=credit,
        difficulty=difficulty,
        attempt=attempt,
        hints_used=submission.hints_used,
        guess_chance=guess_chance(submission.question_part, attempt),
        # The time to change an answer is not the time to find one.
        seconds_taken=submission.seconds_taken if attempt == submission.attempt else None,
        has_figure=submission.revision.question.figure is not None,
        misconception=misconception,
        prerequisites=list(_prerequisites_of(skill)),
    )


def _is_a_skill(skill: str | None) -> bool:
    return skill is not None and (skill in catalogue() or Skill.objects.filter(pk=skill).exists())


def _prerequisites_of(skill: str) -> Collection[str]:
    if generator := catalogue().get(skill):
        return generator.prerequisites
    return Skill.objects.filter(leads_to=skill).values_list("pk", flat=True)


def guess_chance(part: Part, attempt: int) -> float:
    return min(part.guess_chance(attempt), LARGEST_GUESS_CHANCE)
