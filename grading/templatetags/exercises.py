import re
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.fragments import fragment
from curriculum.solutions import Solution, laid_out
from curriculum.translations import shown_question
from grading.calculators import allows_a_calculator
from grading.current_answers import shown_answer
from grading.exercises import draft_stamp
from grading.graders import grader_for
from grading.marking import unsent_marking
from grading.models import Exercise, Submission
from grading.option_orders import ShownOption, in_order, order_of
from grading.progress import PartProgress
from mathcore import read_answer
from questions.answers import Answer
from questions.content import Alternative, Part, Question
from questions.templatetags.richtext import maths, rich_inline

register = template.Library()
register.filter("draft_stamp", draft_stamp)
register.filter("shown_question", shown_question)


@register.simple_tag(takes_context=True)
def answer_input(
    context: template.Context, part: Part, draft: Answer, number: int, exercise: Exercise | None = None
) -> SafeString:
    grader = grader_for(part)
    values = {"part": part, "grader": grader, "draft": draft, "field_id": f"answer-{number}"} | grader.input_context(
        part, draft
    )
    with context.push(values, options=shown_options(part, number, exercise)):
        return context.template.engine.get_template(grader.input_template).render(context)  # type: ignore[union-attr]


@register.simple_tag
def shown_options(part: Part, number: int, exercise: Exercise | None = None) -> list[ShownOption]:
    """As the exercise's student sees them, or else as the author wrote them."""
    return in_order(part, order_of(exercise, number) if exercise else ())


@register.inclusion_tag("grading/lettered_options.html")
def lettered_options(exercise: Exercise, number: int) -> dict[str, Any]:
    """What the letters in a photo stand for."""
    return {"options": shown_options(shown_question(exercise.revision).parts[number], number, exercise)}


@register.filter
def matched(part: Part, answer: Answer) -> list[tuple[str, str]]:
    return list(grader_for(part).input_context(part, answer)["rows"])


@register.inclusion_tag("grading/readings.html")
def readings(state: PartProgress) -> dict[str, Any]:
    if state.draft.is_empty:
        return {}
    marking = unsent_marking(state.exercise, state.number, state.draft, get_language() or "en")
    return {"readings": state.grader.readings(marking)}


@register.simple_tag
def given_answer(submission: Submission) -> str:
    part, answer = submission.shown_part, shown_answer(submission)
    if answer.is_empty and submission.source_photo:
        return _("Written by hand") if submission.source_photo.strokes else _("Photographed")
    if answer.is_empty:
        return _("On paper") if submission.medium == Submission.Medium.PAPER else _("No answer")
    return written_answer(part, answer)


@register.simple_tag
def answer_beside_input(submission: Submission) -> str:
    part = submission.question_part
    summary = grader_for(part).summary(part, submission.answer)
    return format_html("<p>{}</p>", rich_inline(summary)) if summary else given_answer(submission)


@register.filter
def photo_instruction(part: Part) -> str:
    return str(grader_for(part).photo_instruction)


@register.simple_tag
def written_answer(part: Part, answer: Answer) -> str:
    return render_to_string(grader_for(part).answer_template, {"part": part, "answer": answer})


@register.simple_tag
def layout_of(part: Part, answer: Answer) -> dict[str, Any]:
    return grader_for(part).input_context(part, answer)


@register.simple_tag
def unfilled(part: Part) -> str:
    """A part's own table or diagram, where there is no input."""
    return written_answer(part, Answer()) if grader_for(part).is_filled_in else ""


@register.inclusion_tag("grading/uncounted.html", takes_context=True)
def uncounted_answers(context: template.Context, exercise: Exercise, part: int) -> dict[str, Any]:
    return {"uncounted": exercise.uncounted.filter(part=part), "user": context.get("user")}


@register.simple_tag
def laid_out_solution(question: Question | None, part: Part) -> Solution:
    """A part with no question round it is in the reader's language."""
    return laid_out(question or Question(language=get_language() or "en", parts=(part,)), part)


@register.simple_tag
def shown_key(part: Part) -> str:
    return grader_for(part).shown_key(part)


@register.inclusion_tag("grading/model_answer.html")
def model_answer(question: Question, part: Part) -> dict[str, Any]:
    """What `shown_key` cannot say in a line: a proof, or a drawing."""
    grader = grader_for(part)
    return {"lines": grader.key_lines(part), "figure": grader.key_figure(question, part), "language": question.language}


@register.filter
def also_accepted(part: Part) -> list[tuple[int, Alternative]]:
    """Each with the number of its blank, or 0 where there is only one box."""
    keys = enumerate(part.box_keys, int(len(part.box_keys) > 1))
    return [(blank, each) for blank, key in keys for each in key.alternatives if each.answer and each.credit]


@register.filter
def as_written(text: str) -> str:
    """What a student typed, as they typed it. LaTeX, which comes from photos and the API, is typeset."""
    return (
        maths(text)
        if re.search(r"\\[a-zA-Z]{2}|[\^_]\{", text) and not read_answer(text.lstrip("= ")).problem
        else text
    )


@register.simple_tag(takes_context=True)
def keypad(context: template.Context, part: Part) -> SafeString:
    """The three letter keys are the question's own unknowns where it shows any."""
    question = getattr(context.get("progress"), "question", None) or context.get("question")
    text = f"{part.prompt} {question.stem if question else ''}"
    # Teachers often leave out the dollar signs, so a letter that touches a digit or an operator counts too.
    plain = re.findall(r"(?<=[\d+=(×÷*^])[a-z]{1,2}(?![a-z])|(?<![a-zA-Z'])[a-z](?= ?[+=×÷*^²³)]| [-−] )", text)
    shown = " ".join([part.given, *re.findall(r"(?<!\\)\$(.+?)\$", text), *plain])
    letters = re.findall(r"[a-z]", re.sub(r"\\text\{.*?\}|\\[a-zA-Z]+|[a-z]{3,}", "", shown))
    return fragment(
        "grading/keypad.html",
        letters=tuple(dict.fromkeys([*letters, "x", "y", "n"]))[:3],
        takes_working=part.takes_working,
        has_ratios=bool(question and part.takes_working and allows_a_calculator(question, part)),
    )


@register.filter
def letter(number: int) -> str:
    return chr(ord("A") + number)
