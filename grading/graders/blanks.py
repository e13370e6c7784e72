import re
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy

from grading import keys
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome, Verdict
from grading.photos.written_answers import without_markup
from grading.said import gettext as _
from mathcore import Reading
from questions.answers import Answer
from questions.content import Key
from questions.parts import BlanksPart, ExpressionPart

BLANK_LABEL = re.compile(r"^\s*(?:\(\d\d?\)|\d\d?\)|[①-⑨])\s*(?=[^\s+×÷*/=^(])")


def _filled(part: BlanksPart, answer: Answer) -> list[tuple[Key, str]]:
    typed = dict(enumerate(answer.blanks or (answer.text,)))
    return [(key, typed.get(number, "")) for number, key in enumerate(part.blanks)]


def blanks_from(lines: Sequence[str], blank_keys: Sequence[Key]) -> Answer:
    """One blank a line, or all on the last line with commas between. Nothing where they cannot be told apart."""
    count = len(blank_keys)
    on_one_line = re.split(r"[,;，；、](?![^()]*\))", lines[-1])
    pieces = on_one_line if len(on_one_line) == count else lines if len(lines) == count else []
    texts = [BLANK_LABEL.sub("", piece).strip() if count > 1 else piece for piece in pieces]
    blanks = [without_markup(text) if key.is_text else text for key, text in zip(blank_keys, texts, strict=False)]
    return Answer.checked({"blanks": blanks})


@grades(BlanksPart)
class BlanksGrader(Grader[BlanksPart]):
    """The blanks share the marks equally."""

    name = "blanks"
    accepts_more_answers = True
    box_instruction = gettext_lazy("Write each blank's answer on a line of its own, inside the box.")
    photo_instruction = gettext_lazy("Write each blank's answer on a line of its own.")
    unread_advice = gettext_lazy("Give one line for each blank, and leave the other lines out.")

    def input_context(self, part: BlanksPart, draft: Answer) -> dict[str, Any]:
        boxes = [{"text": text, "is_maths": not key.is_text} for key, text in _filled(part, draft)]
        return {"boxes": boxes, "has_maths": any(box["is_maths"] for box in boxes)}

    def readings(self, marking: Marking[BlanksPart]) -> list[Reading]:
        filled = _filled(marking.part, marking.answer)
        return [keys.reading(key, text, marking) for key, text in filled if text and not key.is_text]

    def problem(self, marking: Marking[BlanksPart]) -> str:
        if marking.answer.is_empty:
            return _("Give an answer first.")
        problems = (keys.problem(key, text, marking) for key, text in _filled(marking.part, marking.answer) if text)
        return next(filter(None, problems), "")

    def mark(self, marking: Marking[BlanksPart]) -> Outcome:
        part, filled = marking.part, _filled(marking.part, marking.answer)
        if len(filled) == 1 and filled[0][1]:
            alone = ExpressionPart(prompt=part.prompt, marks=part.marks, given=part.given, key=filled[0][0])
            return keys.judge_final_answer(
                Marking(marking.question, alone, marking.answer, marking.language, marking.earlier), filled[0][1]
            )
        outcomes = [
            keys.judge(key, text, marks=1, language=marking.language, text=marking.text)
            if text
            else Outcome(Verdict.INCORRECT, 0)
            for key, text in filled
        ]
        findings = tuple(
            Finding(
                status="unsure" if outcome.review_reason else "right" if outcome.marks else "wrong",
                text=f"({number}) {text}",
            )
            for number, ((_key, text), outcome) in enumerate(zip(filled, outcomes, strict=True), 1)
        )
        if any(outcome.review_reason for outcome in outcomes):
            return Outcome.undecided(_("The checker could not settle this answer."), findings)
        marks = round(part.marks * sum(outcome.marks or 0 for outcome in outcomes) / len(outcomes), 2)
        message = next((outcome.message for outcome in outcomes if outcome.verdict == Verdict.WRONG_FORM), "")
        return Outcome.scored(marks, part.marks, findings=findings, message=message)

    def shown_key(self, part: BlanksPart) -> str:
        return "; ".join(map(keys.shown, part.blanks))

    def accepting(self, part: BlanksPart, answer: Answer) -> BlanksPart:
        return part.with_box_keys(tuple(keys.with_answer(*each) for each in _filled(part, answer)))

    def explanation(self, finding: Finding) -> str:
        if finding.line is None and finding.status == "wrong":
            return _("This is not what goes in the blank. Read the question again with your answer in its place.")
        return ""

    def box_millimetres(self, part: BlanksPart) -> int:
        return 8 + 14 * len(part.blanks)

    def answer_from(self, part: BlanksPart, lines: Sequence[str], order: Sequence[int]) -> Answer:
        return blanks_from(lines, part.blanks)

    def findings_on_lines(self, findings: Sequence[Finding], line_count: int) -> list[tuple[int, Finding]]:
        return list(enumerate(findings)) if len(findings) == line_count else []
