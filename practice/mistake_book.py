"""A student's wrong first tries. Each stays until a question like it, with fresh numbers, is answered rightly."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Count, Max, QuerySet
from django.db.models.expressions import RawSQL

from accounts.models import User
from accounts.sql import array_length, places_for, select, select_rows
from practice.choosing.choice import Reason
from practice.choosing.planning import plan_retry
from practice.loop import latest_turn, start_turn
from practice.models import Turn
from practice.reserved import reserved_among
from practice.runs import place_after
from profiles.knowledge.answer import PASSING_CREDIT
from profiles.models import Evidence

# Each mistake is `m`, with its submission `ms`. A miss on the part that was being tried again belongs to the mistake
# that it followed, so it is not entered.
_MISTAKES = f"""
    profiles_evidence m CROSS JOIN grading_submission ms CROSS JOIN grading_exercise mx
    WHERE m.attempt = 1 AND m.credit < {PASSING_CREDIT} AND ms.id = m.submission_id AND mx.id = ms.exercise_id
    AND NOT mx.withholds_marks AND NOT mx.is_sealed
    AND NOT EXISTS (
        SELECT 1 FROM practice_turn t CROSS JOIN profiles_evidence e CROSS JOIN grading_submission es
        WHERE t.exercise_id = mx.id AND t.reason = '{Reason.RETRY}'
        AND e.student_id = m.student_id AND e.skill_id = m.skill_id AND e.attempt = 1
        AND e.retry_id >= mx.id AND e.id < m.id AND es.id = e.submission_id AND es.part = ms.part
    )"""


@dataclass(frozen=True)
class Entry:
    """The newest of `times` mistakes with one slip on one skill."""

    mistake: Evidence
    times: int
    # A practice question that has since been set for marks. Its feedback would help with that.
    is_put_away: bool


def _put_right_at() -> str:
    """When `m` was first put right, or NULL, in SQL.

    That is by the same part of its retry, or of another question on the skill that is as hard and was begun later.
    A retry may have fewer parts than the mistake had, and then its last part decides.
    """
    parts = f"(SELECT {array_length('content', 'parts')} FROM questions_revision WHERE id = rs.revision_id)"
    return f"""(
        SELECT r.answered_at FROM profiles_evidence r CROSS JOIN grading_submission rs CROSS JOIN grading_exercise rx
        WHERE r.student_id = m.student_id AND r.skill_id = m.skill_id AND r.answered_at >= m.answered_at
        AND r.attempt = 1 AND r.credit >= {PASSING_CREDIT} AND (r.difficulty >= m.difficulty OR m.retry_id IS NOT NULL)
        AND rs.id = r.submission_id AND rx.id = rs.exercise_id AND NOT rx.withholds_marks AND NOT rx.is_sealed
        AND (
            rs.part = ms.part AND r.difficulty >= m.difficulty AND rx.started_at > m.answered_at
                AND rs.revision_id != ms.revision_id
            OR rx.id = m.retry_id AND (rs.part = ms.part OR rs.part < ms.part AND rs.part + 1 = {parts})
        )
        ORDER BY r.answered_at LIMIT 1
    )"""


def _mistakes(students: Iterable[User], condition: str, *values: int) -> QuerySet[Evidence]:
    ids = [student.pk for student in students]
    chosen = f"SELECT m.id FROM {_MISTAKES} AND m.student_id IN ({places_for(ids)}) AND {condition}"
    return Evidence.objects.filter(pk__in=RawSQL(chosen, [*ids, *values])).order_by("-answered_at", "-pk")


def open_mistakes(students: Iterable[User]) -> QuerySet[Evidence]:
    """Newest first."""
    return _mistakes(students, f"{_put_right_at()} IS NULL")


def open_mistake(student: User, submission_id: int) -> QuerySet[Evidence]:
    """One or none, without reading the rest of the book."""
    return _mistakes([student], f"m.submission_id = %s AND {_put_right_at()} IS NULL", submission_id)


def mistakes_put_right(students: Iterable[User]) -> QuerySet[Evidence]:
    return _mistakes(students, f"{_put_right_at()} IS NOT NULL")


def count_put_right(student: User, moment: datetime) -> tuple[int, int]:
    """In all, and before `moment`."""
    sql = f"SELECT {_put_right_at()} < %s, COUNT(*) FROM {_MISTAKES} AND m.student_id = %s GROUP BY 1"
    counts = dict(select(sql, moment, student.pk))
    return counts.get(True, 0) + counts.get(False, 0), counts.get(True, 0)


def entries_for(mistakes: QuerySet[Evidence], start: int, most: int) -> tuple[list[Entry], bool]:
    """`mistakes` are one student's. Also says whether there are older ones, without counting a whole history."""
    groups = mistakes.values("skill", "misconception").annotate(
        newest=Max("pk"), times=Count("pk"), at=Max("answered_at")
    )
    listed = list(groups.order_by("-at", "-newest").values_list("newest", "times")[start : start + most + 1])
    times = dict(listed[:most])
    detailed = Evidence.objects.select_related("skill", "submission__exercise__revision__item", "submission__grade")
    found = detailed.in_bulk(times)
    exercises = [each.submission.exercise for each in found.values()]
    practised = [each for each in exercises if each.classroom_id is None]
    reserved, entries = reserved_among(practised[0].student_id, practised) if practised else set(), []
    for mistake in (found[pk] for pk in times if pk in found):
        mistake.submission.revision = mistake.submission.exercise.revision
        entries.append(Entry(mistake, times[mistake.pk], mistake.submission.exercise_id in reserved))
    return entries, len(listed) > most


def retry_mistake(mistake: Evidence, *, language: str) -> Turn:
    """A retry that is still unanswered is returned again, so a double click sets one question."""

    def unanswered() -> Turn | None:
        retries = """
            SELECT t.* FROM profiles_evidence m JOIN practice_turn t ON t.exercise_id = m.retry_id
            JOIN grading_exercise x ON x.id = t.exercise_id WHERE m.id = %s AND x.withdrawn_at IS NULL
            AND NOT EXISTS (SELECT 1 FROM grading_submission s WHERE s.exercise_id = x.id)"""
        return next(iter(select_rows(Turn, retries, mistake.pk)), None)

    plan, place = plan_retry(mistake, language=language), place_after(latest_turn(mistake.student), None)
    with transaction.atomic():
        turn = unanswered() or start_turn(mistake.student, plan, place_in_run=place, unless=unanswered)
        Evidence.objects.filter(pk=mistake.pk).update(retry=turn.pk)
    return turn
