"""What being photographed changes about marking: which reading is marked, and when the mark must wait."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from django.core.exceptions import ValidationError
from django.utils import translation

from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.line_signs import ticks_of
from grading.models import PhotoAnswer, PhotoLine, Submission
from grading.option_orders import order_of
from grading.outcomes import Finding, Outcome, Source, Verdict
from grading.photos.notation import as_typed
from grading.photos.written_answers import answer_from, is_prose, written_lines
from grading.said import gettext as _
from grading.said import said_by
from questions.answers import Answer
from questions.parts.typed import TypedPart


def answer_written(photo: PhotoAnswer, texts: Sequence[str]) -> Answer:
    order = () if photo.is_on_own_paper else order_of(photo.exercise, photo.part)
    return answer_from(photo.question_part, texts, order)


def answer_as_read(photo: PhotoAnswer) -> Answer:
    try:
        return answer_written(photo, [line.text for line in photo.lines()])
    except ValidationError:
        return Answer()


def answer_as_if_typed(photo: PhotoAnswer) -> Answer:
    """With a reader's LaTeX put into the notation that a student types."""
    answer = answer_as_read(photo)
    lines, blanks = tuple(map(as_typed, answer.lines)), tuple(map(as_typed, answer.blanks))
    text = "\n".join(map(as_typed, answer.text.splitlines()))
    return answer.model_copy(update={"text": text, "lines": lines, "blanks": blanks})


def page_images(submission: Submission) -> list[bytes]:
    """Each page as a JPEG, for graders that look at the photo itself."""
    photo = submission.source_photo
    images = []
    for page in photo.pages.exclude(original="") if photo else ():
        with page.shown.open("rb") as file:
            images.append(file.read())
    return images


def allowing_for_reading(outcome: Outcome, photo: PhotoAnswer, marking: Marking) -> Outcome:
    if marking.part.is_drawn and not photo.trouble:
        return outcome
    lines = photo.lines()
    with translation.override(marking.language):
        if grader_for(marking.part).is_drawn_in_its_box and not photo.trouble:
            return Outcome.undecided(_("A teacher marks drawings."))
        if grader_for(marking.part).problem(marking) or marking.answer.is_empty:
            return Outcome.undecided(
                said_by(photo.get_trouble_display) or _("The writing could not be read as an answer.")
            )
        if grader_for(marking.part).last_line_counts and not is_prose(marking.part):
            outcome = replace(outcome, findings=findings_on_working(marking, lines) or outcome.findings)
        reason = outcome.review_reason or said_by(photo.get_trouble_display) or doubt(photo, lines, outcome)
    certainty = 1 if photo.is_confirmed else min((line.confidence for line in lines), default=0)
    return replace(outcome, review_reason=reason, certainty=min(outcome.certainty, certainty))


def doubt(photo: PhotoAnswer, lines: list[PhotoLine], outcome: Outcome) -> str:
    if photo.is_confirmed:
        return ""
    if outcome.verdict != Verdict.CORRECT or outcome.source != Source.RULE:
        return _("Marks would be lost on a reading that nobody has confirmed.")
    if any(line.rivals for line in lines):
        return _("A symbol could be read in two ways, and the mark depends on it.")
    return "" if all(line.is_sure for line in lines) else _("The handwriting was hard to read.")


def findings_on_working(marking: Marking, lines: list[PhotoLine]) -> tuple[Finding, ...]:
    """Only the final answer earns marks here, but the working above it still gets its ticks and crosses."""
    texts = [text for _number, text in written_lines([line.text for line in lines])]
    key = marking.part.single_key
    if len(texts) < 2 or not (key and key.answers):
        return ()
    written = replace(cast(Marking[TypedPart], marking), answer=Answer.model_construct(lines=tuple(texts)))
    return tuple(each for each in ticks_of(written) if each.status != "note")
