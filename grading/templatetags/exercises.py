import re
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from grading.answers import Answer
from grading.graders import grader_for
from grading.handwriting.outcomes import photo_of, shown_answer
from grading.models import Exercise, Submission
from mathcore import read_answer
from questions.content import Part
from questions.templatetags.richtext import maths

register = template.Library()


@register.simple_tag(takes_context=True)
def answer_input(context: template.Context, part: Part, draft: Answer, number: int) -> SafeString:
    grader = grader_for(part)
    values = {"part": part, "draft": draft, "field_id": f"answer-{number}"} | grader.input_context(part, draft)
    with context.push(values):
        return context.template.engine.get_template(grader.input_template).render(context)  # type: ignore[union-attr]


@register.inclusion_tag("grading/readings.html")
def readings(part: Part, answer: Answer) -> dict[str, Any]:
    return {"readings": grader_for(part).readings(part, answer, get_language() or "en")}


@register.simple_tag
def given_answer(submission: Submission) -> str:
    part, answer = submission.question_part, shown_answer(submission)
    if answer.is_empty and photo_of(submission):
        return _("Photographed")
    if answer.is_empty:
        return _("On paper") if submission.medium == Submission.Medium.PAPER else _("No answer")
    return written_answer(part, answer)


@register.simple_tag
def written_answer(part: Part, answer: Answer) -> str:
    return render_to_string(grader_for(part).answer_template, {"part": part, "answer": answer})


@register.inclusion_tag("grading/uncounted.html", takes_context=True)
def uncounted_answers(context: template.Context, exercise: Exercise, part: int) -> dict[str, Any]:
    return {"uncounted": exercise.uncounted.filter(part=part), "user": context.get("user")}


@register.simple_tag
def shown_key(part: Part) -> str:
    return grader_for(part).shown_key(part)


@register.filter
def as_written(text: str) -> str:
    """What a student typed, as they typed it. LaTeX, which comes from photos and the API, is typeset."""
    return (
        maths(text)
        if re.search(r"\\[a-zA-Z]{2}|[\^_]\{", text) and not read_answer(text.lstrip("= ")).problem
        else text
    )


@register.inclusion_tag("grading/keypad.html", takes_context=True)
def keypad(context: template.Context, part: Part) -> dict[str, Any]:
    """The three letter keys are the question's own unknowns where it shows any."""
    question = getattr(context.get("progress"), "question", None) or context.get("question")
    text = f"{part.prompt} {question.stem if question else ''}"
    shown = " ".join([part.given, *re.findall(r"(?<!\\)\$(.+?)\$", text)])
    letters = re.findall(r"[a-z]", re.sub(r"\\text\{.*?\}|\\[a-zA-Z]+|[a-z]{3,}", "", shown))
    return {"letters": list(dict.fromkeys([*letters, "x", "y", "n"]))[:3]}


@register.filter
def letter(number: int) -> str:
    return chr(ord("A") + number)
