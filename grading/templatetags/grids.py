import json

from django import template

from grading.graders.grid import board, described
from questions.content import Part

register = template.Library()


@register.filter
def board_of(part: Part) -> str:
    return json.dumps(board(part))


register.filter(described)
