from django import template

from assignments.models import DealtQuestion
from assignments.scores import score_of
from assignments.steps import Step, steps_of

register = template.Library()


@register.simple_tag
def steps_around(dealt: DealtQuestion) -> list[Step]:
    return steps_of(score_of(dealt.sitting))
