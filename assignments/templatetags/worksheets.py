from typing import Any

from django import template
from django.utils.html import format_html_join

from grading.answers import Answer
from grading.graders import grader_for
from grading.models import Submission
from grading.templatetags.exercises import given_answer, letter
from questions.content import Part
from questions.templatetags.richtext import maths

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


@register.simple_tag
def typeset_answer(submission: Submission) -> str:
    """For showing to a class. It falls back on what was typed unless every line reads as mathematics."""
    part, answer = submission.question_part, submission.answer
    readings = grader_for(part).readings(part, answer, submission.language)
    lines = answer.lines or answer.blanks or (answer.text,)
    if len(readings) != len(lines) or not all(reading.latex and not reading.problem for reading in readings):
        return given_answer(submission)
    return format_html_join("", '<div class="step-maths">{}</div>', ((maths(each.latex),) for each in readings))
