from django import template

from accounts.prepared import Prepared
from grading.explaining import Why
from grading.progress import PartProgress
from llmgateway.models import RoleModel
from llmgateway.roles import Role

register = template.Library()

# Most schools have none, and this is asked on every wrong answer.
_models_for = Prepared(lambda role: RoleModel.objects.filter(role=role).values_list("pk"))


@register.filter
def offers_rewording(progress: PartProgress) -> bool:
    """A right answer needs none, and so costs no query."""
    grade = progress.shown_grade
    why = Why.about(progress, grade.pk, 0) if grade and not progress.is_right else None
    return why is not None and bool(_models_for(Role.FEEDBACK.value)) and why.may_be_reworded
