"""Students' one-tap ratings of drafted questions."""

from django.core.exceptions import PermissionDenied

from accounts.models import User
from authoring.models import Rating
from grading.models import Exercise


def rate_question(exercise: Exercise, *, student: User, **taps: bool) -> Rating:
    """`taps` are `is_clear` and `is_interesting`. A second tap replaces the first."""
    if exercise.student_id != student.pk:
        raise PermissionDenied
    return Rating.objects.update_or_create(exercise=exercise, defaults=taps)[0]
