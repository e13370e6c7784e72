"""A sitting's marks. Every page and export takes its figures from here, in a few queries for a whole class."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from accounts.sql import places_for, read_time, select
from assignments.models import AssignedQuestion, Assignment, IssuedQuestion, Kind, Sitting
from assignments.models.sitting import GRACE
from grading.models import Submission

# Their answers are all in memory together.
SITTINGS_AT_ONCE = 2_000
_PAPER = Submission.Medium.PAPER.value


class Status(models.TextChoices):
    NOT_STARTED = "not_started", _("Not started")
    WORKING = "working", _("In progress")
    MISSING = "missing", _("Missing")
    EXCUSED = "excused", _("Excused")
    INCOMPLETE = "incomplete", _("Incomplete")
    AWAITING = "awaiting", _("Awaiting review")
    MARKED = "marked", _("Marked")
    NOT_COUNTED = "not_counted", _("Does not count")


class Try(NamedTuple):
    """`marks` is None until the grade is settled, and is before any late penalty."""

    submission_id: int | None
    marks: float | None
    out_of: int
    at: datetime
    is_late: bool
    needs_review: bool = False


@dataclass(slots=True)
class PartScore:
    question_id: int
    number: int
    out_of: int
    tries: Sequence[Try] = ()
    counted: Try | None = None
    # After any late penalty.
    marks: float = 0
    is_awaiting: bool = False
    # Without those that were replaced while marks were withheld.
    candidates: Sequence[Try] = ()

    @property
    def is_right(self) -> bool:
        return self.counted is not None and (self.counted.marks or 0) >= self.out_of

    @property
    def wrong_tries(self) -> list[Try]:
        return [each for each in self.candidates if each.marks is not None and each.marks < each.out_of]


@dataclass
class Tally:
    parts: Sequence[PartScore]

    @cached_property
    def marks(self) -> float:
        return round(sum([part.marks for part in self.parts]), 2)

    @cached_property
    def out_of(self) -> int:
        return sum([part.out_of for part in self.parts])

    @property
    def answered(self) -> int:
        return sum([part.counted is not None for part in self.parts])

    @property
    def is_complete(self) -> bool:
        return self.answered == len(self.parts)

    @property
    def is_awaiting(self) -> bool:
        return any(part.is_awaiting for part in self.parts)

    @property
    def is_only_being_marked(self) -> bool:
        """It waits for the marker, and nothing has been passed to the teacher."""
        waiting = [each for part in self.parts if part.is_awaiting for each in part.candidates]
        return bool(waiting) and not any(each.needs_review for each in waiting)

    @property
    def is_right(self) -> bool:
        return all(part.is_right for part in self.parts)

    @property
    def is_late(self) -> bool:
        return any(part.counted and part.counted.is_late for part in self.parts)


@dataclass
class Score(Tally):
    """Withdrawn questions are left out. Whether the student may see it is for `release` to say."""

    sitting: Sitting = field(kw_only=True)

    @cached_property
    def status(self) -> Status:
        sitting = self.sitting
        if sitting.is_excused:
            return Status.EXCUSED
        if not self.parts:
            return Status.NOT_COUNTED
        # On paper, a part with no answer has not been seen: its page is missing, or its mark is not entered.
        if sitting.paper_received_at and not self.is_complete:
            return Status.INCOMPLETE
        is_over = sitting.is_over
        has_tried = self.answered or (sitting.started_at and sitting.assignment.is_until_mastered)
        if not has_tried and is_over:
            return Status.MISSING
        if not (is_over or self.is_complete):
            return Status.WORKING if sitting.started_at else Status.NOT_STARTED
        return Status.AWAITING if self.is_awaiting else Status.MARKED

    @property
    def percent(self) -> float | None:
        return round(100 * self.marks / self.out_of, 1) if self.status == Status.MARKED and self.out_of else None

    def on(self, question: AssignedQuestion) -> Tally:
        return Tally(self._parts_by_question.get(question.pk, []))

    @cached_property
    def _parts_by_question(self) -> dict[int, list[PartScore]]:
        parts = defaultdict(list)
        for part in self.parts:
            parts[part.question_id].append(part)
        return parts


def score_of(sitting: Sitting) -> Score:
    if not sitting.assignment.is_until_mastered and (rows := answers_where("q.sitting_id = %s", sitting.pk)):
        return Score(issued_scores(sitting, iter(rows)), sitting=sitting)
    return next(each_score([sitting]))


def scores_of(sittings: QuerySet[Sitting]) -> Iterator[Score]:
    """In order of id."""
    return each_score(list(sittings.select_related("assignment", "student").order_by("pk")))


def scores_in(sittings: QuerySet[Sitting], assignments: Iterable[Assignment]) -> Iterator[Score]:
    """For many assignments that are loaded already, where no student's name is needed."""
    by_id = {assignment.pk: assignment for assignment in assignments}
    loaded = list(
        sittings.filter(assignment__in=by_id).defer("drawn_ahead", "settle_at", "was_collected").order_by("pk")
    )
    for sitting in loaded:
        sitting.assignment = by_id[sitting.assignment_id]
    return each_score(loaded)


def status_counts(sittings: QuerySet[Sitting], assignments: Iterable[Assignment]) -> dict[int, Counter[str]]:
    """By assignment. Most past work is handed in with all its answers marked, and so is counted without being read."""
    by_id = {assignment.pk: assignment for assignment in assignments}
    sittings = sittings.filter(assignment__in=by_id)
    answers = Submission.objects.counting().filter(exercise__issuedquestion__sitting=OuterRef("pk"))
    is_marked = (
        Q(handed_in_at__isnull=False, is_excused=False, paper_received_at=None)
        & ~Q(assignment__kind=Kind.MASTERY)
        & Exists(answers)
        & ~_has_an_answer(needs_review=True)
        & ~_has_an_answer(grade=None)
    )
    counts: dict[int, Counter[str]] = {pk: Counter() for pk in by_id}
    others = []
    for pk, assignment_id, is_plain in sittings.annotate(is_plain=is_marked).values_list(
        "pk", "assignment", "is_plain"
    ):
        if is_plain:
            counts[assignment_id][Status.MARKED.value] += 1
        else:
            others.append(pk)
    for score in scores_in(Sitting.objects.filter(pk__in=others), by_id.values()):
        counts[score.sitting.assignment_id][score.status.value] += 1
    return counts


def _has_an_answer(**rare: Any) -> Q:
    """Of a kind that is rare and has an index, and so is quicker to list for the whole school."""
    answers = Submission.objects.filter(**rare)
    return Q(pk__in=IssuedQuestion.objects.filter(pk__in=answers.values("exercise")).values("sitting"))


def each_score(loaded: Sequence[Sitting]) -> Iterator[Score]:
    """`loaded` is in order of id, with the assignments."""
    for start in range(0, len(loaded), SITTINGS_AT_ONCE):
        yield from _batch_of_scores(loaded[start : start + SITTINGS_AT_ONCE])


def _batch_of_scores(loaded: Sequence[Sitting]) -> Iterator[Score]:
    """Given a subquery in place of the ids, PostgreSQL joins every answer in the school before it looks at it."""
    # Issued questions carry their own marks, so these are read only if a sitting has none.
    questions = cache(partial(_standing_questions, {sitting.assignment_id for sitting in loaded}))
    ids = [sitting.pk for sitting in loaded]
    answers = groupby(answers_where(f"q.sitting_id IN ({places_for(ids)})", *ids), itemgetter(0))
    sitting_id, rows = next(answers, (None, iter(())))
    for sitting in loaded:
        while sitting_id is not None and sitting_id < sitting.pk:
            sitting_id, rows = next(answers, (None, iter(())))
        if sitting.assignment.is_until_mastered:
            parts = [_skill_score(sitting, question) for question in questions()[sitting.assignment_id]]
        elif sitting_id == sitting.pk:
            parts = issued_scores(sitting, rows)
        else:
            parts = [
                PartScore(question.pk, number, marks)
                for question in questions()[sitting.assignment_id]
                for number, marks in enumerate(question.part_marks)
                if marks
            ]
        yield Score(parts, sitting=sitting)


def _standing_questions(assignment_ids: set[int]) -> dict[int, list[AssignedQuestion]]:
    questions = defaultdict(list)
    assigned = AssignedQuestion.objects.filter(assignment__in=assignment_ids, withdrawn_at=None)
    for question in assigned.only("assignment", "skill", "part_marks"):
        questions[question.assignment_id].append(question)
    return questions


def answers_where(condition: str, *values: int, also: Sequence[str] = (), order: str = "q.exercise_id") -> list[Any]:
    """A row for each try at an issued question `q`, and one for each without any. `also` are columns to end it with."""
    sql = f"""
        SELECT q.sitting_id, q.question_id, q.part_marks, x.withdrawn_at IS NOT NULL, CAST(s.submitted_at AS text),
            s.id, s.is_cleared, s.part, s.medium, s.needs_review, g.marks, {", ".join(["g.max_marks", *also])}
        FROM assignments_issuedquestion q JOIN grading_exercise x ON x.id = q.exercise_id
        JOIN assignments_assignedquestion a ON a.id = q.question_id
        LEFT JOIN grading_submission s ON s.exercise_id = q.exercise_id LEFT JOIN grading_grade g ON g.id = s.grade_id
        WHERE {condition} AND a.item_id IS NOT NULL ORDER BY q.sitting_id, {order}, s.attempt"""
    return select(sql, *values)


def issued_scores(sitting: Sitting, rows: Iterator[Any]) -> list[PartScore]:
    late_from, assignment, parts = sitting.due_at + GRACE, sitting.assignment, []
    for (question_id, written_marks, is_withdrawn), of_question in groupby(rows, itemgetter(1, 2, 3)):
        if is_withdrawn:
            continue
        part_marks = _read_marks(written_marks)
        tries: dict[int, list[Try]] = {}
        for row in of_question:
            written_at, submission_id, is_cleared, number, medium, needs_review, marks, out_of = row[4:12]
            if submission_id and not is_cleared:
                at = read_time(written_at)
                is_late = at > late_from and medium != _PAPER
                settled = None if needs_review else marks
                tries.setdefault(number, []).append(
                    Try(submission_id, settled, out_of or part_marks[number], at, is_late, needs_review)
                )
        for number, out_of in enumerate(part_marks):
            if out_of:
                parts.append(_part_score(assignment, question_id, number, out_of, tries.get(number)))
    return parts


@lru_cache(maxsize=256)
def _read_marks(written: str) -> tuple[int, ...]:
    return tuple(json.loads(written))


def _skill_score(sitting: Sitting, question: AssignedQuestion) -> PartScore:
    tries = []
    if (seconds := sitting.mastered.get(question.skill_id)) is not None:
        at = datetime.fromtimestamp(seconds, UTC)
        tries.append(Try(None, 1, 1, at, is_late=at > sitting.due_at + GRACE))
    return _part_score(sitting.assignment, question.pk, 0, 1, tries)


def _part_score(
    assignment: Assignment, question_id: int, number: int, out_of: int, tries: Sequence[Try] | None
) -> PartScore:
    if not tries:
        return PartScore(question_id, number, out_of)
    counted = tries[-1]
    candidates, is_awaiting = [counted], counted.marks is None
    if len(tries) > 1 and assignment.best_try_counts:
        # A try that was replaced before it had a mark is never marked.
        candidates = [each for each in tries if each.marks is not None or each.at >= tries[-1].at]
        counted = max(candidates, key=lambda each: (_earned(each, assignment), each.marks is None))
        is_awaiting = any(each.marks is None for each in candidates)
    is_awaiting = is_awaiting and (counted.marks or 0) < counted.out_of
    marks = _earned(counted, assignment)
    return PartScore(question_id, number, counted.out_of, tries, counted, marks, is_awaiting, candidates)


def _earned(attempt: Try, assignment: Assignment) -> float:
    return (attempt.marks or 0) * (1 - assignment.late_penalty_percent / 100 if attempt.is_late else 1)
