from typing import Any

from django import template

from grading.answers import Answer
from grading.graders import grader_for
from grading.templatetags.exercises import letter
from questions.content import Part

register = template.Library()


@register.simple_tag
def matching_lists(part: Part) -> dict[str, Any]:
    """In the order that a screen shows them."""
    return grader_for(part).input_context(part, Answer())


@register.simple_tag
def printed_key(part: Part) -> str:
    """On paper, options and matches are answered by their letters."""
    if part.pairs:
        rights = matching_lists(part)["rights"]
        asked = [pair for pair in part.pairs if pair.left]
        return ", ".join(f"{row}{letter(rights.index(pair.right.strip()))}" for row, pair in enumerate(asked, 1))
    key = grader_for(part).shown_key(part)
    letters = "".join(letter(number) for number, option in enumerate(part.options) if option.credit > 0)
    return f"**{letters}** · {key}" if letters else key
