from dataclasses import replace
from typing import Any

from grading import keys
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome, Verdict
from grading.said import gettext as _
from grading.working import Sign, findings_on_lines, marked_working, readings_of_lines
from mathcore import Reading
from mathcore.working import LineFinding, MarkedWorking, Showing, Slip
from questions.answers import Answer
from questions.parts import CalculationPart
from questions.richtext import as_literal

_LOOSE_WRITING = frozenset((Slip.UNKNOWN, Slip.SET_UP, Slip.ARITHMETIC, Slip.ROOT_LOST, Slip.UNMARKED_ROUNDING))
_ASPECT_SIGNS: dict[Showing, Sign] = {Showing.MET: "right", Showing.MISSED: "wrong", Showing.NOT_SHOWN: "note"}


@grades(CalculationPart)
class CalculationGrader(Grader[CalculationPart]):
    """Working, one line at a time, with marks for the method and for the answer."""

    name = "calculation"
    has_answer_marks = marks_each_line = may_be_explained_before_the_solution = True

    def readings(self, marking: Marking[CalculationPart]) -> list[Reading]:
        return readings_of_lines(marking, marking.answer.all_lines)

    def problem(self, marking: Marking[CalculationPart]) -> str:
        readings = self.readings(marking)
        for number, reading in enumerate(readings, 1):
            if reading.problem:
                where = _("Line %(number)d: %(problem)s") % {"number": number, "problem": reading.problem}
                return where if len(readings) > 1 else reading.problem
        return "" if readings else _("Give an answer first.")

    def input_context(self, part: CalculationPart, draft: Answer) -> dict[str, Any]:
        return {"lines": draft.all_lines or [""]}

    def shown_key(self, part: CalculationPart) -> str:
        return keys.shown(part.key) if part.key else ""

    def box_millimetres(self, part: CalculationPart) -> int:
        return 80

    def mark(self, marking: Marking[CalculationPart]) -> Outcome:
        lines = marking.answer.all_lines
        if marking.part.key is None or marking.part.key.is_text or not lines:
            return keys.judge_final_answer(marking, "".join(lines[-1:]))
        return _outcome(*marked_working(marking), marking.part.marks)


def _outcome(marked: MarkedWorking, final: Outcome, out_of: int) -> Outcome:
    slips = [line.slip for line in marked.working.lines if line.slip and line.slip is not Slip.UNKNOWN]
    # The key's other answers may carry part marks of their own.
    part_marks = (final.marks or 0) if final.verdict == Verdict.PARTIAL else 0
    answer_marks = max(marked.answer_marks, part_marks - marked.step_marks)
    outcome = Outcome.scored(
        marked.step_marks + answer_marks,
        out_of,
        message=_message(marked, final),
        findings=_findings(marked),
        misconception=final.misconception or next(map(str, slips), ""),
        step_marks=marked.step_marks,
        answer_marks=answer_marks,
        certainty=marked.certainty,
    )
    if reason := final.review_reason or _doubt(marked):
        return replace(outcome, verdict=Verdict.UNDECIDED, certainty=0.5, review_reason=reason)
    if final.verdict == Verdict.WRONG_FORM and not marked.working.wrong_lines:
        return replace(outcome, verdict=Verdict.WRONG_FORM)
    return outcome


def _doubt(marked: MarkedWorking) -> str:
    if marked.working.unsure_lines:
        return _("Line %(number)d could not be checked automatically.") % {"number": marked.working.unsure_lines[0] + 1}
    if marked.may_be_right_by_chance:
        return _("The answer is right, but the working leaves out numbers that the worked solution needs.")
    if marked.is_unsure:
        return _("The answer is not right, and the question has nothing to check this method against.")
    if marked.is_right_from_wrong_working and all(map(_may_be_sound, marked.working.lines)):
        return _("The answer is right, but line %(number)d does not seem to follow.") % _first_wrong(marked)
    return ""


def _may_be_sound(line: LineFinding) -> bool:
    """Of a line on the way to a right answer: an unknown method, side working, or shorthand."""
    return line.slip is None or line.slip in _LOOSE_WRITING or line.line.is_bare


def _message(marked: MarkedWorking, final: Outcome) -> str:
    if marked.is_right_from_wrong_working:
        return _("Your answer is right, but the working goes wrong at line %(number)d.") % _first_wrong(marked)
    if marked.lacks_working:
        return _("Your answer is right. Show your working to earn the other marks.")
    # The question's own word on this very answer says more than a line's number.
    is_foreseen = final.misconception and all(line.slip in (None, Slip.METHOD) for line in marked.working.lines)
    if marked.working.wrong_lines and len(marked.working.lines) > 1 and not is_foreseen:
        return _("Look again at line %(number)d.") % _first_wrong(marked)
    unmet = (each.message for each in marked.aspects if each.marks == 0 and marked.answer_marks)
    return final.message or as_literal(next(unmet, ""))


def _first_wrong(marked: MarkedWorking) -> dict[str, int]:
    return {"number": marked.working.wrong_lines[0] + 1}


def _findings(marked: MarkedWorking) -> tuple[Finding, ...]:
    """A bare answer has none: the verdict says it all."""
    lines = marked.working.lines
    if len(lines) == 1 and not lines[0].slip and not any(each.marks is not None for each in marked.aspects):
        return ()
    of_aspects = (
        Finding(status=_ASPECT_SIGNS[each.showing], text=each.name, message=each.message, marks=each.marks)
        for each in marked.aspects
    )
    return (*findings_on_lines(marked), *of_aspects)
