"""The lines of working in a typed answer, judged beside its key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

import mathcore
from grading import keys
from grading.graders.protocol import Marking
from grading.outcomes import Finding, Outcome, Verdict
from grading.said import gettext as _
from mathcore import Reading
from mathcore.working import LineFinding, MarkedWorking, Status, mark_working, read_working
from questions.calculations import calculation_of, final_key
from questions.parts.typed import TypedPart

Sign = Literal["right", "wrong", "unsure", "note"]

_LINE_SIGNS: dict[Status, Sign] = {
    Status.GIVEN: "note",
    Status.NOTE: "note",
    Status.RIGHT: "right",
    Status.WRONG: "wrong",
    Status.UNSURE: "unsure",
    Status.UNREADABLE: "unsure",
}


def marked_working(marking: Marking[TypedPart]) -> tuple[MarkedWorking, Outcome]:
    """With the outcome of the answer that it ends on. The part has a key, and the answer has a line."""
    assert marking.part.key
    lines, key = lines_of(marking), final_key(marking.part.key)
    marking = replace(marking, part=marking.part.model_copy(update={"key": key}))

    @cache
    def outcome_of(response: str) -> Outcome:
        return keys.judge_final_answer(marking, response)

    def verdict_on(response: str) -> mathcore.Verdict:
        if keys.reading(key, response, marking).problem:
            return mathcore.Verdict.INVALID
        verdict = outcome_of(response).verdict
        return mathcore.Verdict.INCORRECT if verdict == Verdict.PARTIAL else mathcore.Verdict(verdict)

    calculation = calculation_of(marking.question, marking.part, followed=keys.followed_key(marking))
    marked = mark_working(lines, calculation, verdict_on, language=marking.language)
    is_readable = marked.answer.verdict is not mathcore.Verdict.INVALID
    return marked, outcome_of(marked.answer.response) if is_readable else Outcome(Verdict.INCORRECT, 0)


def lines_of(marking: Marking[TypedPart]) -> list[str]:
    lines = marking.answer.all_lines
    return [keys.in_the_questions_letters(marking, line) for line in lines] if marking.part.given else lines


def readings_of_lines(marking: Marking[TypedPart], typed: Sequence[str]) -> list[Reading]:
    """One for each line, in order."""
    part = marking.part
    key = part.key.answers[0] if part.key and not part.key.unit else ""
    lines = read_working(typed, given=part.given, language=marking.language, story=not part.given, key=key)
    # With no working above it, the last line is only an answer, and each of its words counts.
    is_answered_below = len(typed) < len(marking.answer.all_lines)
    has_working = is_answered_below or any(line.latex or line.line.mentions for line in lines[:-1])
    alone = lines[-1] if lines and not has_working else None
    readings = [_reading(line, marking, is_alone=line is alone) for line in lines]
    if lines and (denied := lines[-1].line.denies) and denied == lines[-1].line.mentions:
        # It says only what the answer is not.
        closing = keys.reading(part.key, lines[-1].text, marking)
        readings[-1] = closing if closing.problem else readings[-1]
    return readings


def _reading(line: LineFinding, marking: Marking[TypedPart], *, is_alone: bool) -> Reading:
    if is_alone or not line.latex:
        as_answer = keys.reading(marking.part.key, line.text, marking)
        if as_answer.latex and (is_alone or line.line.mentions):
            return as_answer if is_alone or line.status is Status.NOTE else Reading(problem=line.message)
        if is_alone and not line.latex:
            return as_answer
    if line.status is Status.UNREADABLE:
        return Reading(problem=line.message)
    return Reading(line.latex or r"\text{" + _("a note") + "}")


def findings_on_lines(marked: MarkedWorking) -> tuple[Finding, ...]:
    return tuple(
        Finding(
            status=_sign(marked, number),
            text=line.text,
            latex=_typeset(line),
            message=line.message,
            line=number,
            slip=line.slip or "",
        )
        for number, line in enumerate(marked.working.lines)
    )


def _sign(marked: MarkedWorking, number: int) -> Sign:
    """A closing sentence is crossed when it is the only thing that is wrong."""
    line = marked.working.lines[number]
    is_the_closing_sentence = number == marked.answer.line and line.status is Status.NOTE and line.line.mentions
    is_only_fault = marked.answer.verdict is mathcore.Verdict.INCORRECT and not marked.working.wrong_lines
    return "wrong" if is_the_closing_sentence and is_only_fault else _LINE_SIGNS[line.status]


def _typeset(line: LineFinding) -> str:
    """A line with words is shown as it was written, so that they are kept."""
    if not line.line.has_words:
        return line.latex
    return line.text if "\\" in line.text else ""
