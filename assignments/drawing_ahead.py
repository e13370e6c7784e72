"""Generating each student's questions before they start, since a whole class starts at once.

Nothing is issued. A start takes those that still suit, and generates the rest itself.
"""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from assignments.models import AssignedQuestion, Sitting
from assignments.models.sitting import SittingQuerySet
from assignments.student_questions import pick_questions
from questions.models import Revision

DRAWN_BEFORE_OPENING = timedelta(hours=12)
# One job's share, so that a photo never waits long for the worker.
SITTINGS_AT_ONCE = 10


def waiting_to_be_drawn() -> SittingQuerySet:
    now = timezone.now()
    coming = AssignedQuestion.objects.filter(
        assignment__opens_at__lte=now + DRAWN_BEFORE_OPENING,
        assignment__due_at__gt=now,
        skill__isnull=False,
        item__isnull=False,
    )
    return Sitting.objects.filter(
        assignment__in=coming.values("assignment"),
        drawn_ahead__isnull=True,
        started_at=None,
        handed_in_at=None,
        stopped_at=None,
        issued=None,
    )


def draw_ahead(assignment_id: int) -> bool:
    """Says whether any students may be left."""
    drawn = Sitting.objects.filter(assignment=assignment_id).values_list("drawn_ahead", flat=True)
    revisions = Revision.objects.filter(pk__in=[pk for each in drawn if each for pk in each.values()])
    spoken_for = set(revisions.values_list("item__fingerprint", flat=True))
    waiting = waiting_to_be_drawn().filter(assignment=assignment_id).with_details().order_by("pk")[:SITTINGS_AT_ONCE]
    for sitting in waiting:
        picks = pick_questions(sitting, _likely_language(sitting), spoken_for=spoken_for)
        generated = {question.pk: revision for question, revision in picks if question.is_generated}
        spoken_for |= {revision.item.fingerprint for revision in generated.values()}
        Sitting.objects.filter(pk=sitting.pk).update(drawn_ahead={pk: each.pk for pk, each in generated.items()})
    return len(waiting) == SITTINGS_AT_ONCE


def _likely_language(sitting: Sitting) -> str:
    """One who has chosen none reads their browser's, which their last answer tells."""
    last_used = sitting.student.submissions.order_by("-pk").values_list("language", flat=True)
    author = sitting.assignment.author
    return sitting.student.language or last_used.first() or (author and author.language) or settings.LANGUAGE_CODE
