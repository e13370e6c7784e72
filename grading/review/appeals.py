"""A student asks for a mark to be looked at again. `deciding.decide` gives the reply."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from grading.models import Appeal, Submission
from grading.models.review import MOST_COMMENT_CHARACTERS

MOST_OPEN_APPEALS = 20


def has_marks_to_win(submission: Submission) -> bool:
    grade = submission.grade
    gave_up = not submission.content and submission.medium == Submission.Medium.TYPED
    return grade is not None and grade.share is not None and grade.share < 1 and not gave_up


def appeal_mark(submission: Submission, *, student: User, reason: str) -> Appeal:
    """An answer can be appealed once. Until the reply, appealing again rewords the reason."""
    if submission.student_id != student.pk:
        raise PermissionDenied
    # One message for both, so that trying to appeal does not give a withheld mark away.
    if submission.exercise.withholds_marks or submission.exercise.withdrawn_at or not has_marks_to_win(submission):
        raise ValidationError(_("There is no mark here to appeal against."), code="no_mark")
    if not 0 < len(reason.strip()) <= MOST_COMMENT_CHARACTERS:
        raise ValidationError(_("Say why, in at most %(most)d characters.") % {"most": MOST_COMMENT_CHARACTERS})
    others = Appeal.objects.visible_to(student).open().exclude(submission=submission)
    if others.filter(submission__exercise__withdrawn_at=None).count() >= MOST_OPEN_APPEALS:
        raise ValidationError(_("Wait until your teacher has replied to your other appeals."), code="too_many")
    assert submission.grade is not None
    appeal, _is_new = Appeal.objects.get_or_create(
        submission=submission, defaults={"contested": submission.grade, "reason": reason.strip()}
    )
    if not Appeal.objects.open().filter(pk=appeal.pk).update(reason=reason.strip()):
        raise ValidationError(_("Your teacher has already replied to this appeal."), code="decided")
    appeal.refresh_from_db()
    return appeal
