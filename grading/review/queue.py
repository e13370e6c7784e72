"""The answers that wait for a teacher, question by question."""

from django.db.models import Count, Min, Q, QuerySet

from accounts.models import User
from grading.models import Appeal, Submission
from grading.models.submission import SubmissionQuerySet


def waiting_for(teacher: User) -> SubmissionQuerySet:
    # As a union, each half has an index. With OR, the database reads every answer of the teacher's students.
    own = Submission.objects.markable_by(teacher)
    appealed = Appeal.objects.open().order_by().values("submission")
    return own.counting().filter(pk__in=own.awaiting_review().values("pk").union(appealed))


def questions_waiting(teacher: User) -> QuerySet:
    """A row for each part of a question, with the one that has waited longest first."""
    return (
        waiting_for(teacher)
        .values("revision", "part")
        .annotate(answers=Count("pk"), appeals=Count("appeal", filter=Q(appeal__decision=None)), first=Min("pk"))
        .order_by("first")
    )


def open_appeal_of(submission: Submission) -> Appeal | None:
    appeal: Appeal | None = getattr(submission, "appeal", None)
    return appeal if appeal and appeal.decision_id is None else None
