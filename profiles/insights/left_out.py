"""Work that a profile does not hold: its question has no skill, or its mark is still to be given or released."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, OuterRef

from accounts.models import User
from grading.models import Submission
from profiles.models import Evidence


def answers_left_out(students: Iterable[User], *, since: datetime | None = None) -> int:
    """Several tries at one part are one answer."""
    answers = Submission.objects.counting().filter(student__in=list(students), attempt=1)
    if since:
        answers = answers.filter(submitted_at__gte=since)
    of_any_try = Evidence.objects.filter(submission__exercise=OuterRef("exercise"), submission__part=OuterRef("part"))
    return answers.exclude(Exists(of_any_try)).count()
