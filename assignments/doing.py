"""What a student does with an assignment, apart from answering."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from assignments.deadlines import next_deadline, settle
from assignments.models import Sitting
from assignments.student_questions import issue_questions


def start_sitting(sitting: Sitting, *, language: str) -> None:
    """Issues the questions and starts any timer. Starting again changes nothing."""
    if sitting.started_at:
        return
    if not sitting.assignment.has_opened or sitting.stopped_at or sitting.ends_at <= timezone.now():
        raise ValidationError(_("This assignment is not open."), code="closed")
    issue_questions(sitting, language=language)
    sitting.started_at = now = timezone.now()
    timer_ends_at = now + timedelta(minutes=sitting.allowed_minutes) if sitting.allowed_minutes else None
    sitting.timer_ends_at = timer_ends_at
    unstarted = Sitting.objects.filter(pk=sitting.pk, started_at=None)
    unstarted.update(started_at=now, timer_ends_at=timer_ends_at, settle_at=next_deadline(sitting))
    sitting.refresh_from_db()
    settle(sitting)


def hand_in(sitting: Sitting) -> None:
    """Closes the work, drafts included."""
    settle(sitting)
    if sitting.started_at is None:
        raise ValidationError(_("Start the assignment first."), code="not_started")
    if sitting.stopped_at:
        raise ValidationError(_("This assignment is not open."), code="closed")
    now = timezone.now()
    Sitting.objects.filter(pk=sitting.pk, handed_in_at=None).update(handed_in_at=now, settle_at=now)
    sitting.refresh_from_db()
    settle(sitting)
