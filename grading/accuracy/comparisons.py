"""Pairs each teacher's mark with what the machine had said before it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Case, Exists, F, Func, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Concat
from django.utils.translation import gettext_lazy as _

from grading.accuracy.agreement import SURE, MarkPair
from grading.models import Grade, Submission
from grading.outcomes import Source

MOST_COMPARED = 5_000
MOST_COUNTED = 20_000
BATCH = 1000
NOT_MARKERS = ("", "gave_up")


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
    marked = submissions.filter(grade__source=Source.TEACHER, exercise__withdrawn_at=None).order_by("-grade_id")
    # Given a subquery in place of ids, PostgreSQL goes through every grade in the school.
    ids = list(marked.values_list("pk", flat=True)[:MOST_COMPARED])
    return [each for start in range(0, len(ids), BATCH) for each in _comparisons_in(ids[start : start + BATCH])]


def _comparisons_in(submission_ids: list[int]) -> list[Comparison]:
    grades = (
        Grade.objects.filter(submission__in=submission_ids, pk=_of_last_machine_grade("submission", F("pk")))
        .filter(submission__grade__source=Source.TEACHER, marks__isnull=False, max_marks__gt=0)
        .exclude(grader__in=NOT_MARKERS)
        .annotate(is_blind=F("submission__suggestion__is_blind"), question_type=type_of_part("submission__"))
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
    latest = submissions.filter(exercise__withdrawn_at=None).order_by("-submitted_at")
    was_sent = Case(When(review_reason="", then=Value("")), default=Value("sent"))
    said = _of_last_machine_grade("pk", Concat(was_sent, Value(" "), "grader", Value(" "), "version"))
    # Counted here, since to group them SQLite would copy each question's content.
    for (question_type, last_word), count in Counter(latest.values_list(type_of_part(), said)[:MOST_COUNTED]).items():
        is_sent, grader, version = (last_word or "  ").split(" ", 2)
        if grader not in NOT_MARKERS:
            marker = Marker(question_type or "", grader, version)
            marked[marker] += count
            sent[marker] += count * bool(is_sent)
    return marked, sent


class _TypeInContent(Func):
    """Takes a revision's content and the number of a part."""

    output_field = models.TextField()
    template, arg_joiner = "(%(expressions)s ->> 'type')", " -> 'parts' -> "

    def as_sqlite(self, compiler: Any, connection: Any, **options: Any) -> Any:
        template, joiner = "JSON_EXTRACT(%(expressions)s || '].type')", ", '$.parts[' || "
        return self.as_sql(compiler, connection, template=template, arg_joiner=joiner, **options)


def type_of_part(submission: str = "") -> Case:
    """The type of the part that a submission answers. `submission` is the path to it, ending in "__"."""
    revision = f"{submission}revision"
    # An item repeats the type of its first part, which saves reading most questions.
    is_repeated = Q(
        **{f"{submission}part": 0, f"{revision}__item__live": F(revision), f"{revision}__item__type__gt": ""}
    )
    return Case(
        When(is_repeated, then=f"{revision}__item__type"),
        default=_TypeInContent(f"{revision}__content", f"{submission}part"),
        output_field=models.TextField(),
    )


def _of_last_machine_grade(submission: str, column: Combinable) -> Subquery:
    """A grade given after a teacher's is left out, as it may have been made in the light of it."""
    teachers = Grade.objects.filter(submission=OuterRef("submission"), source=Source.TEACHER, pk__lte=OuterRef("pk"))
    unprompted = Grade.objects.filter(~Exists(teachers), submission=OuterRef(submission))
    return Subquery(unprompted.order_by("-pk").values_list(column)[:1])
