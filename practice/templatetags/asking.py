from django import template

from grading.progress import Progress
from practice.asking.questions import is_offered_to
from practice.asking.vetting import can_be_guarded, secret_parts

register = template.Library()


@register.filter
def may_be_asked_about(progress: Progress) -> bool:
    """The page that it leads to says if asking is closed just now."""
    if not is_offered_to(progress.exercise.student_id):
        return False
    return all(can_be_guarded(state.part) for state in secret_parts(progress))
