"""The questions that can still earn marks in a student's classes. Their keys are kept from that student."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.utils import timezone

from accounts.sql import places_for, select, select_rows
from assignments.models import Kind
from assignments.models.sitting import GRACE
from assignments.open_sittings import open_after
from curriculum.generators.variety import variety_of
from grading.models import Exercise
from questions.models import Revision

# Issuing a question tries a limited number of seeds, so it can repeat itself well before a generator runs out.
SPARE_VARIETY = 2
_WITHOUT_QUESTIONS = """
    SELECT 1 FROM assignments_sitting s JOIN assignments_assignment a ON a.id = s.assignment_id
    WHERE a.id = %s AND NOT EXISTS (SELECT 1 FROM assignments_issuedquestion q WHERE q.sitting_id = s.id)"""
_ALIKE_IN_ALL_SITTINGS = """
    SELECT COUNT(*) FROM assignments_assignedquestion q JOIN questions_item i ON i.id = q.item_id
    JOIN assignments_sitting s ON s.assignment_id = q.assignment_id
    WHERE q.assignment_id = %s AND q.skill_id = %s AND i.difficulty = %s"""


def fingerprints_in_play(student_id: int, skill: str) -> frozenset[str]:
    return frozenset(fingerprint for fingerprint, _, _ in _in_play(student_id, "i.skill_id = %s", [skill])) - {""}


def is_in_play(exercise: Exercise) -> bool:
    """Somewhere other than in this exercise."""
    return bool(in_play_among(exercise.student_id, [exercise]))


def in_play_among(student_id: int, exercises: Collection[Exercise]) -> set[int]:
    """The ids of those that are in play. An item is known by its fingerprint, or with none by its id."""
    items = {each.pk: each.revision.item for each in exercises}
    wanted: dict[str, set[Any]] = {
        "i.fingerprint": {item.fingerprint for item in items.values() if item.fingerprint},
        "i.id": {item.pk for item in items.values() if not item.fingerprint},
    }
    is_wanted = " OR ".join(f"{column} IN ({places_for(each)})" for column, each in wanted.items() if each)
    values = [value for each in wanted.values() for value in each]
    places = defaultdict(set)
    for fingerprint, item_id, exercise_id in _in_play(student_id, is_wanted, values) if values else ():
        places[fingerprint or item_id].add(exercise_id)
    return {pk for pk, item in items.items() if places[item.fingerprint or item.pk] - {pk}}


def has_a_test_open(student_id: int) -> bool:
    """A test is work that is timed or offers no hints. It is open from its start until it is handed in or closes."""
    sittings, parameters = _own_open_sittings(student_id)
    is_begun = "s.started_at IS NOT NULL AND s.stopped_at IS NULL"
    is_a_test = "a.time_limit_minutes IS NOT NULL OR NOT a.offers_hints"
    return bool(select(f"{sittings} AND {is_begun} AND ({is_a_test})", *parameters))


def wordings_in_play(student_id: int) -> list[str]:
    sittings, parameters = _own_open_sittings(student_id)
    issued = f"""
        SELECT r.id, r.content FROM assignments_issuedquestion q
        JOIN grading_exercise x ON x.id = q.exercise_id JOIN questions_revision r ON r.id = x.revision_id
        WHERE q.sitting_id IN ({sittings}) AND x.withdrawn_at IS NULL"""
    questions = (revision.question for revision in select_rows(Revision, issued, *parameters))
    return [
        wording
        for question in questions
        for part in question.parts
        for wording in (
            f"{question.stem} {part.prompt}",
            question.figure and question.text_of(part),
            part.given and f"${part.given}$",
        )
        if wording
    ]


def _own_open_sittings(student_id: int) -> tuple[str, list[Any]]:
    """Without the skills to be mastered, whose questions are practice."""
    is_open, parameters = open_after(timezone.now() - GRACE)
    sql = f"""
        SELECT s.id FROM assignments_sitting s JOIN assignments_assignment a ON a.id = s.assignment_id
        WHERE s.student_id = %s AND a.kind != %s AND {is_open}"""
    return sql, [student_id, Kind.MASTERY.value, *parameters]


def _in_play(student_id: int, is_wanted: str, values: Sequence[Any]) -> list[tuple[str, int, int | None]]:
    """The fingerprint and id of each item `i` that `is_wanted`, with the exercise in which it was issued, if any.

    SQLite keeps the order of a CROSS JOIN. Left to choose, it starts from all the school's exercises on the skill.
    """
    cutoff = timezone.now() - GRACE
    is_open, times = open_after(cutoff)
    is_own = "own.student_id = %s AND own.ended_at IS NULL AND a.classroom_id = own.classroom_id"
    sql = f"""
        SELECT i.fingerprint, i.id, NULL FROM accounts_enrolment own CROSS JOIN assignments_assignment a
        CROSS JOIN assignments_assignedquestion q CROSS JOIN questions_item i
        WHERE {is_own} AND q.assignment_id = a.id AND i.id = q.item_id AND ({is_wanted})
        AND (a.due_at > %s OR EXISTS (SELECT 1 FROM assignments_sitting s WHERE s.assignment_id = a.id AND {is_open}))
        UNION ALL
        SELECT i.fingerprint, i.id, x.id FROM accounts_enrolment own CROSS JOIN assignments_assignment a
        CROSS JOIN assignments_sitting s CROSS JOIN assignments_issuedquestion q CROSS JOIN grading_exercise x
        CROSS JOIN questions_revision r CROSS JOIN questions_item i
        WHERE {is_own} AND a.kind != %s AND s.assignment_id = a.id AND {is_open}
        AND q.sitting_id = s.id AND x.id = q.exercise_id AND r.id = x.revision_id AND i.id = r.item_id
        AND ({is_wanted})"""
    return select(sql, student_id, *values, cutoff, *times, student_id, Kind.MASTERY.value, *times, *values)


def may_be_issued_again(exercise: Exercise, assignment_id: int) -> bool:
    """A classmate has yet to start, and the generator has too few questions to promise them other numbers."""
    item = exercise.revision.item
    is_open, times = open_after(timezone.now() - GRACE)
    if not select(f"{_WITHOUT_QUESTIONS} AND {is_open} LIMIT 1", assignment_id, *times):
        return False
    [(needed,)] = select(_ALIKE_IN_ALL_SITTINGS, assignment_id, item.skill_id, item.difficulty)
    return needed > 0 and variety_of(str(item.skill_id), item.difficulty) < SPARE_VARIETY * needed
