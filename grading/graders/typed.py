import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy

from grading import keys
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome, Verdict
from grading.photos.written_answers import final_answer, without_markup
from grading.said import gettext as _
from grading.working import findings_on_lines, marked_working, readings_of_lines
from mathcore import Reading
from mathcore.working import Slip
from questions.answers import Answer
from questions.parts import ExpressionPart, NumericPart
from questions.parts.typed import TypedPart

# As in "Δy/Δx = 3". A digit or a sign there would make it an equation to solve.
_NAME_OF_A_VALUE = re.compile(r"^[^\d=+\-^²³√|<>]+=")
_DOUBTFUL_BESIDE_A_RIGHT_ANSWER = frozenset((Slip.UNKNOWN, Slip.SET_UP, Slip.ROOT_LOST, Slip.UNMARKED_ROUNDING))


@grades(NumericPart, ExpressionPart)
class TypedGrader(Grader[TypedPart]):
    """One box, compared with the key, and perhaps lines of working above it."""

    name = "typed"
    accepts_more_answers = may_be_explained_before_the_solution = last_line_counts = True
    box_instruction = gettext_lazy("Write inside the box, with your answer on the last line.")

    def readings(self, marking: Marking[TypedPart]) -> list[Reading]:
        """One for each line of working, and then the answer's."""
        key, answer = marking.part.key, marking.answer
        if key and key.is_text:
            return []
        of_lines = readings_of_lines(marking, answer.lines) if marking.part.takes_working else []
        return [*of_lines, keys.reading(key, answer.text, marking)] if answer.text else of_lines

    def problem(self, marking: Marking[TypedPart]) -> str:
        """Working that cannot be read is no reason to turn an answer back."""
        response = _response(marking)
        problem = keys.problem(marking.part.key, response, marking) if response else _("Give an answer first.")
        is_unfinished = problem and response and not marking.answer.text
        return _("Write your answer in the box under your working.") if is_unfinished else problem

    def input_context(self, part: TypedPart, draft: Answer) -> dict[str, Any]:
        return {"lines": draft.lines or [""]}

    def mark(self, marking: Marking[TypedPart]) -> Outcome:
        outcome = keys.judge_final_answer(marking, _response(marking))
        has_working = _has_working(marking) and len(marking.answer.all_lines) > 1
        return _with_working(outcome, marking) if has_working else outcome

    def shown_key(self, part: TypedPart) -> str:
        return keys.shown(part.key) if part.key else ""

    def accepting(self, part: TypedPart, answer: Answer) -> TypedPart:
        text = answer.text or "".join(answer.lines[-1:])
        slip = keys.known_error(part, text)
        slips = tuple(each for each in part.misconceptions if each != slip)
        key = part.key and keys.with_answer(part.key, text, part.given)
        return part.model_copy(update={"key": key, "misconceptions": slips})

    def box_millimetres(self, part: TypedPart) -> int:
        return 42 if part.takes_working else 36

    def answer_from(self, part: TypedPart, lines: Sequence[str], order: Sequence[int]) -> Answer:
        return Answer.checked(
            {"text": without_markup(lines[-1]) if part.key and part.key.is_text else final_answer(lines)}
        )


def _has_working(marking: Marking[TypedPart]) -> bool:
    key = marking.part.key
    return marking.part.takes_working and any(marking.answer.lines) and bool(key and key.answers and not key.is_text)


def _response(marking: Marking[TypedPart]) -> str:
    """Working that ends on the answer need not repeat it in the box."""
    answer = marking.answer
    if answer.text or not _has_working(marking):
        return answer.text
    last = final_answer([line for line in answer.lines if line])
    for stated in dict.fromkeys((last, _NAME_OF_A_VALUE.sub("", last) if marking.part.asks_for_a_number else last)):
        is_right = keys.judge_final_answer(marking, stated).verdict == Verdict.CORRECT
        if is_right and not keys.problem(marking.part.key, stated, marking):
            return stated
    return marked_working(marking)[0].answer.response or last


def _with_working(outcome: Outcome, marking: Marking[TypedPart]) -> Outcome:
    """The answer alone decides the marks, so that showing working can cost nothing."""
    is_right = outcome.verdict == Verdict.CORRECT
    findings = [_as_advice(each, is_right=is_right) for each in findings_on_lines(marked_working(marking)[0])]
    if marking.answer.text:
        findings[-1] = _as_the_answer(findings[-1], outcome)
    slips = (each.slip for each in findings if each.slip and each.slip != Slip.UNKNOWN)
    outcome = replace(outcome, findings=tuple(findings))
    if not is_right:
        return replace(outcome, misconception=outcome.misconception or next(slips, ""))
    if wrong := [number for number, each in enumerate(findings, 1) if each.status == "wrong"]:
        said = _("Your answer is right, but the working goes wrong at line %(number)d.") % {"number": wrong[0]}
        return replace(outcome, message=said)
    return outcome


def _as_advice(finding: Finding, *, is_right: bool) -> Finding:
    """No teacher will settle a doubtful line, so it gets no sign."""
    if finding.status == "unsure" or (is_right and finding.slip in _DOUBTFUL_BESIDE_A_RIGHT_ANSWER):
        return finding.model_copy(update={"status": "note", "message": "", "slip": ""})
    return finding


def _as_the_answer(finding: Finding, outcome: Outcome) -> Finding:
    """Its sign is the verdict's, even where it follows from a wrong line above."""
    if outcome.verdict == Verdict.INCORRECT and finding.status == "wrong":
        return finding
    status = "right" if outcome.verdict == Verdict.CORRECT else "note"
    return finding.model_copy(update={"status": status, "message": "", "slip": ""})
