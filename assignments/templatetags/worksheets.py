from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html_join

from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.models import Submission
from grading.option_orders import ShownOption
from grading.said import active_language
from grading.templatetags.exercises import given_answer
from questions.content import Part, Question
from questions.templatetags.richtext import maths

register = template.Library()


@register.simple_tag
def printed_key(part: Part, options: Sequence[ShownOption]) -> str:
    return grader_for(part).printed_key(part, {option.number: option.letter for option in options})


@register.filter
def is_drawn_in_its_box(part: Part) -> bool:
    return grader_for(part).is_drawn_in_its_box


@register.inclusion_tag("assignments/printed_stem.html")
def printed_stem(question: Question) -> dict[str, Any]:
    """The figure is printed once, unless a part that comes before the drawing needs it."""
    first = next((grader_for(part) for part in question.parts if part.is_answered), None)
    is_in_the_box = first and first.is_drawn_in_its_box and not first.is_filled_in
    return {"question": question.model_copy(update={"figure": None}) if is_in_the_box else question}


@register.simple_tag
def typeset_answer(submission: Submission) -> str:
    """For showing to a class. It falls back on what was typed unless every line reads as mathematics."""
    part, answer = submission.question_part, submission.answer
    readings = grader_for(part).readings(Marking(submission.revision.question, part, answer, active_language()))
    lines = answer.all_lines if answer.lines else answer.blanks or (answer.text,)
    if len(readings) != len(lines) or not all(reading.latex and not reading.problem for reading in readings):
        return given_answer(submission)
    return format_html_join("", '<div class="step-maths">{}</div>', ((maths(each.latex),) for each in readings))
