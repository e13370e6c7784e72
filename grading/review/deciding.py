"""A teacher's decision on one answer or several."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, Unpack

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import audit
from accounts.models import User
from grading.marking import ChangedMeanwhileError, override_grade
from grading.models import Appeal, Grade, SavedComment, Submission
from grading.written.breakdown import Breakdown

MOST_SAVED_COMMENTS = 30


class Decision(TypedDict):
    teacher: User
    marks: float
    comment: NotRequired[str]
    breakdown: NotRequired[Breakdown | None]


@transaction.atomic
def decide(submission: Submission, *, seen_grade_id: int | None = None, **decision: Unpack[Decision]) -> Grade:
    """Give the mark. If the student has appealed, the comment is the reply."""
    before = submission.grade
    grade = override_grade(submission, seen_grade_id=seen_grade_id, **decision)
    Appeal.objects.open().filter(submission=submission).update(
        decision=grade, reply=decision.get("comment", "").strip()
    )
    if before and before.is_settled and before.marks != grade.marks:
        detail = f"#{submission.pk}: {before.marks:g} → {grade.marks:g}"
        audit.record(audit.Action.MARK_CHANGED, by=decision["teacher"], student=submission.student, detail=detail)
    return grade


def decide_together(
    seen: Mapping[Submission, int | None], **decision: Unpack[Decision]
) -> dict[Submission, ValidationError]:
    """`seen` holds the grade that the teacher saw on each. Returns those that another teacher has marked since."""
    clashes: dict[Submission, ValidationError] = {}
    for submission, seen_grade_id in seen.items():
        try:
            decide(submission, seen_grade_id=seen_grade_id, **decision)
        except ChangedMeanwhileError as clash:
            clashes[submission] = clash
    return clashes


def note_comment(text: str, *, teacher: User, keep: bool) -> None:
    """Brings a saved comment to the front, or with `keep` saves a new one in place of the longest unused."""
    saved = SavedComment.objects.visible_to(teacher)
    if text and not saved.filter(text=text).update(used_at=timezone.now()) and keep:
        SavedComment.objects.create(teacher=teacher, text=text)
        saved.filter(pk__in=list(saved.values_list("pk", flat=True)[MOST_SAVED_COMMENTS:])).delete()
