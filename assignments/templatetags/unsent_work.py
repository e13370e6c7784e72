from django import template

from assignments.models import IssuedQuestion, Sitting
from assignments.release import marks_are_released
from grading.models import UncountedAnswer
from grading.progress import progress_of

register = template.Library()


@register.simple_tag
def with_unsent_edits(sitting: Sitting) -> list[IssuedQuestion]:
    """The questions whose saved answer is not what is in the box. Where marks are shown, that is a further try."""
    if marks_are_released(sitting):
        return []
    drafted = sitting.issued.filter(exercise__withholds_marks=True).exclude(exercise__drafts={})
    return [
        issued
        for issued in drafted.select_related("question", "exercise__revision").order_by("pk")
        if any(part.is_open and part.has_unsent_edit for part in progress_of(issued.exercise).parts)
    ]


@register.simple_tag
def uncounted_in(sitting: Sitting) -> list[UncountedAnswer]:
    kept = UncountedAnswer.objects.filter(exercise__issuedquestion__sitting=sitting)
    return list(kept.select_related("exercise__revision"))


@register.filter
def of_exercise(uncounted: list[UncountedAnswer], exercise_id: int) -> list[UncountedAnswer]:
    return [each for each in uncounted if each.exercise_id == exercise_id]
