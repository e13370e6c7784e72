"""Pairs each teacher's mark with what the machine had said before it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db import models
from django.db.models import Case, Exists, OuterRef, QuerySet, When
from django.db.models.fields.json import KeyTextTransform, KeyTransform
from django.utils.translation import gettext_lazy as _

from grading.accuracy.agreement import SURE, MarkPair
from grading.models import Grade, Submission
from grading.outcomes import Source

MOST_COMPARED = 5_000
MOST_COUNTED = 20_000
MOST_PARTS = 26
BATCH = 1000


class Check(models.TextChoices):
    """A teacher who has seen a mark leans towards it, and one who looks again has a reason to, so none are pooled."""

    BLIND = "blind", _("Blind checks")
    CONFIRMED = "confirmed", _("Suggestion seen")
    LOOKED_AGAIN = "looked_again", _("Final mark looked at again")
    REPLAYED = "replayed", _("Replayed")


class Marker(NamedTuple):
    question_type: str
    grader: str
    version: str


@dataclass(frozen=True)
class Comparison:
    submission_id: int
    marker: Marker
    check: Check
    total: MarkPair
    was_sure: bool = False
    # Known where both markers split their marks between the method and the final answer.
    steps: MarkPair | None = None
    final_answer: MarkPair | None = None


def comparisons_of(submissions: QuerySet[Submission]) -> list[Comparison]:
    """The latest answer that a teacher has marked comes first."""
    marked = submissions.filter(grade__source=Source.TEACHER).order_by("-grade_id")
    return [comparison for batch in _batches(marked, MOST_COMPARED) for comparison in _comparisons_in(batch)]


def _comparisons_in(batch: dict[int, int]) -> list[Comparison]:
    grades = (
        _last_machine_grades(batch)
        .filter(submission__grade__source=Source.TEACHER, marks__isnull=False, max_marks__gt=0)
        .annotate(is_blind=models.F("submission__suggestion__is_blind"))
        .select_related("submission__grade")
        .defer("details", "feedback", "submission__content", "submission__grade__details")
        .order_by("-submission__grade_id")
    )
    comparisons = []
    for grade in grades:
        check = Check.LOOKED_AGAIN if grade.is_settled else Check.BLIND if grade.is_blind else Check.CONFIRMED
        marker = Marker(grade.question_type or "", grade.grader, grade.version)
        comparisons.append(compare(grade, grade.submission, marker, check))
    return comparisons


def compare(machine: Grade, submission: Submission, marker: Marker, check: Check) -> Comparison:
    teacher = submission.grade
    assert teacher and teacher.marks is not None and machine.marks is not None
    out_of = machine.max_marks
    # The question's marks may have been edited in between.
    scale = out_of / (teacher.max_marks or out_of)

    def pair(one: float | None, other: float | None) -> MarkPair | None:
        return None if one is None or other is None else MarkPair(one, other * scale, out_of)

    return Comparison(
        submission.pk,
        marker,
        check,
        MarkPair(machine.marks, teacher.marks * scale, out_of),
        machine.certainty >= SURE,
        pair(machine.step_marks, teacher.step_marks),
        pair(machine.answer_marks, teacher.answer_marks),
    )


def review_counts(submissions: QuerySet[Submission]) -> tuple[Counter[Marker], Counter[Marker]]:
    """Of the latest answers, how many each marker had the last word on, and how many of those it sent to a teacher."""
    marked: Counter[Marker] = Counter()
    sent: Counter[Marker] = Counter()
    for batch in _batches(submissions.order_by("-submitted_at"), MOST_COUNTED):
        grades = _last_machine_grades(batch).values_list("question_type", "grader", "version", "review_reason")
        for question_type, grader, version, reason in grades:
            marker = Marker(question_type or "", grader, version)
            marked[marker] += 1
            sent[marker] += bool(reason)
    return marked, sent


def type_of_part(submission: str = "", among: Iterable[int] = range(MOST_PARTS)) -> Case:
    """The type of the part that a submission answers. `submission` is the path to it, ending in "__"."""
    parts = KeyTransform("parts", f"{submission}revision__content")
    return Case(
        *(When(**{f"{submission}part": n}, then=KeyTextTransform("type", KeyTransform(str(n), parts))) for n in among),
        output_field=models.TextField(),
    )


def _batches(submissions: QuerySet[Submission], most: int) -> list[dict[int, int]]:
    """Their parts by their ids. Given a subquery in place of ids, PostgreSQL goes through every grade in the school."""
    ids = list(submissions.filter(exercise__withdrawn_at=None).values_list("pk", "part")[:most])
    return [dict(ids[start : start + BATCH]) for start in range(0, len(ids), BATCH)]


def _last_machine_grades(batch: dict[int, int]) -> QuerySet:
    """A grade given after a teacher's is left out, as it may have been made in the light of it."""
    of_answer = Grade.objects.filter(submission=OuterRef("submission"))
    earlier_teachers = Exists(of_answer.filter(source=Source.TEACHER, pk__lt=OuterRef("pk")))
    unprompted = Grade.objects.exclude(source=Source.TEACHER).filter(~earlier_teachers)
    return (
        unprompted.filter(submission__in=list(batch))
        .filter(~Exists(unprompted.filter(submission=OuterRef("submission"), pk__gt=OuterRef("pk"))))
        .exclude(grader__in=["", "gave_up"])
        .annotate(question_type=type_of_part("submission__", set(batch.values())))
    )
