from typing import Any

from django import template

from accounts.sql import select_rows
from grading.models import Appeal, Submission
from grading.outcomes import Source
from grading.progress import PartProgress
from grading.review.appeals import has_marks_to_win

register = template.Library()
_OF_A_PART = """
    SELECT a.* FROM grading_submission s JOIN grading_appeal a ON a.submission_id = s.id
    WHERE s.exercise_id = %s AND s.part = %s AND NOT s.is_cleared ORDER BY a.id"""


@register.inclusion_tag("grading/review/appeals_of_part.html")
def appeals_of(state: PartProgress) -> dict[str, Any]:
    if not state.policy.shows_marks or state.exercise.withdrawn_at:
        return {}
    open_to_appeal = [each for each in state.submissions if has_marks_to_win(each)]
    # Most answers are right by rule, and their page need not look for appeals.
    if not open_to_appeal and not any(_may_have_been_changed(each, state) for each in state.submissions):
        return {}
    appeals = select_rows(Appeal, _OF_A_PART, state.exercise.pk, state.number)
    appealed = {appeal.submission_id for appeal in appeals}
    offered = [each for each in open_to_appeal if each.pk not in appealed and not state.is_right]
    return {"appeals": appeals, "offered": offered[-1] if offered else None}


def _may_have_been_changed(submission: Submission, state: PartProgress) -> bool:
    """By a teacher, or by a mended key."""
    is_by_hand = submission.grade is not None and submission.grade.source == Source.TEACHER
    return is_by_hand or state.exercise.revision.number > 1
