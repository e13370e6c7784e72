from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome, Verdict
from grading.photos.notation import as_typed
from grading.said import gettext as _
from mathcore import Reading
from mathcore.errors import Unreadable
from mathcore.proofs import (
    FLAW_LABELS,
    CheckedLine,
    CheckedProof,
    Problem,
    Status,
    check_proof,
    is_an_attempt,
    line_for_teacher,
    marks_for,
    read_proof,
)
from mathcore.proofs.typesetting import as_latex
from questions.answers import Answer
from questions.parts import ProofPart

_SIGNS: dict[Status, Literal["right", "wrong", "partial", "unsure", "note"]] = {
    Status.NOTE: "note",
    Status.FOLLOWS: "right",
    Status.BAD_REASON: "partial",
    Status.NOT_UNDERSTOOD: "unsure",
    Status.NOT_SHOWN: "wrong",
    Status.FALSE: "wrong",
}


@grades(ProofPart)
class ProofGrader(Grader[ProofPart]):
    """A proof in geometry, one line at a time. A line that is not understood goes to the teacher."""

    name = "proof"
    asks_a_model = marks_each_line = True

    def readings(self, marking: Marking[ProofPart]) -> list[Reading]:
        part, answer, language = marking.part, marking.answer, marking.language
        try:
            lines = read_proof(part.problem, answer.all_lines, language)
        except (Unreadable, ValueError):
            # A teacher's question that is still being written. The editor says what is wrong with it.
            return []
        return [_reading(line) for line in lines]

    def problem(self, marking: Marking[ProofPart]) -> str:
        part, answer = marking.part, marking.answer
        if not answer.all_lines:
            return _("Give an answer first.")
        try:
            if is_an_attempt(part.problem, answer.all_lines):
                return ""
        except (Unreadable, ValueError):
            return ""
        return _("There is no proof here yet. Write down what you are given, then one thing that follows from it.")

    def input_context(self, part: ProofPart, draft: Answer) -> dict[str, Any]:
        return {"lines": draft.all_lines or [""], "points": sorted(part.proof.points)}

    def mark(self, marking: Marking[ProofPart]) -> Outcome:
        problem = marking.part.problem
        proof = check_proof(problem, marking.answer.all_lines, marking.language)
        return outcome_of(proof, problem, marking.part.marks)

    def key_lines(self, part: ProofPart) -> Sequence[str]:
        return part.proof.solution

    def explanation(self, finding: Finding) -> str:
        if finding.line is None:
            return ""
        return _("Each line needs a reason, and may use only what is given or already shown. Check both.")

    def box_millimetres(self, part: ProofPart) -> int:
        return 110


def is_beyond_the_rules(problem: Problem) -> bool:
    """If the checker cannot follow the model proof, its failing to follow a student's says nothing."""
    return not check_proof(problem, problem.solution).is_proved


def outcome_of(proof: CheckedProof, problem: Problem, out_of: int) -> Outcome:
    marks = marks_for(proof, out_of)
    habits = [line.flaw for line in proof.lines if line.flaw in FLAW_LABELS and marks < out_of]
    outcome = Outcome.scored(
        marks,
        out_of,
        message=_message(proof),
        findings=tuple(_finding(number, line) for number, line in enumerate(proof.lines)),
        misconception=str(habits[0]) if habits else "",
        step_marks=marks,
    )
    if reason := _doubt(proof, problem):
        return replace(outcome, verdict=Verdict.UNDECIDED, certainty=0.5, review_reason=reason)
    return outcome


def _doubt(proof: CheckedProof, problem: Problem) -> str:
    number = line_for_teacher(proof)
    if number is not None and proof.lines[number].needs_teacher:
        return _("Line %(number)d could not be checked automatically.") % {"number": number + 1}
    if number is not None:
        return _("Line %(number)d skips steps. The rest of the proof is sound.") % {"number": number + 1}
    if not proof.is_proved and is_beyond_the_rules(problem):
        return _("This proof may need theorems that the checker does not know.")
    return ""


def _reading(line: CheckedLine) -> Reading:
    if line.unread:
        return Reading(problem=" ".join([line.unread, _("If you leave it, your teacher will read it.")]))
    return Reading(r",\ \allowbreak ".join(map(as_latex, line.statements)) or r"\text{" + _("a note") + "}")


def _finding(number: int, line: CheckedLine) -> Finding:
    is_latex = "\\" in line.text
    return Finding(
        status=_SIGNS[line.status],
        text=as_typed(line.text) if is_latex else line.text,
        latex=line.text if is_latex else "",
        message=line.message,
        line=number,
        slip=line.flaw or "",
    )


def _message(proof: CheckedProof) -> str:
    costly = [Status.FALSE, Status.BAD_REASON] if proof.is_proved else [Status.FALSE, Status.NOT_SHOWN]
    faulty = [number for status in costly for number in proof.lines_that_are(status)]
    if faulty and proof.is_proved:
        return _("Your proof reaches the goal, but look again at line %(number)d.") % {"number": min(faulty) + 1}
    if faulty:
        return _("Look again at line %(number)d.") % {"number": min(faulty) + 1}
    return "" if proof.is_proved else _("Your proof has not reached the goal yet. End by stating it.")
