"""While a student can still change an answer whose mark is hidden, a moving level would give the mark away."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from grading.models import Grade, Submission
from grading.outcomes import Source
from grading.policy import policy_for
from profiles.recording import record_evidence

LONGEST_WAIT = timedelta(days=120)


def must_wait(grade: Grade) -> bool:
    if grade.source == Source.TEACHER:
        return False
    policy = policy_for(grade.submission.exercise)
    return policy.accepts_answers and not policy.shows_marks


def record_released(student_id: int) -> bool:
    """Record what has waited long enough, and say whether anything waits still."""
    unrecorded = Submission.objects.counting().filter(
        student_id=student_id, evidence=None, needs_review=False, submitted_at__gte=timezone.now() - LONGEST_WAIT
    )
    is_any_waiting = False
    for submission_id in list(unrecorded.exclude(grade=None).order_by("pk").values_list("pk", flat=True)):
        with transaction.atomic():
            # The lock that marking takes, so that the grade read here is the one that stands.
            submission = Submission.objects.select_for_update().filter(pk=submission_id).first()
            if submission and (grade := submission.grade):
                grade.submission = submission
                if must_wait(grade):
                    is_any_waiting = True
                else:
                    record_evidence(grade)
    return is_any_waiting
