from typing import Any

from django.utils.translation import gettext as _

from grading import keys
from grading.answers import Answer
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome, Verdict
from mathcore import Reading, read_answer
from questions.content import Key, Part, PartType


def _filled(part: Part, answer: Answer) -> list[tuple[Key, str]]:
    typed = dict(enumerate(answer.blanks or (answer.text,)))
    return [(key, typed.get(number, "")) for number, key in enumerate(part.blanks)]


@grades(PartType.BLANKS)
class BlanksGrader(Grader):
    """The blanks share the marks equally."""

    name = "blanks"
    input_template = "grading/inputs/blanks.html"

    def input_context(self, part: Part, draft: Answer) -> dict[str, Any]:
        boxes = [{"text": text, "is_maths": not key.is_text} for key, text in _filled(part, draft)]
        return {"boxes": boxes, "has_maths": any(box["is_maths"] for box in boxes)}

    def readings(self, part: Part, answer: Answer, language: str) -> list[Reading]:
        filled = _filled(part, answer)
        return [read_answer(text, unit=key.unit, language=language) for key, text in filled if text and not key.is_text]

    def mark(self, marking: Marking) -> Outcome:
        part, filled = marking.part, _filled(marking.part, marking.answer)
        if len(filled) == 1 and filled[0][1]:
            alone = part.model_copy(update={"key": filled[0][0]})
            return keys.judge_final_answer(
                Marking(marking.question, alone, marking.answer, marking.language, marking.earlier), filled[0][1]
            )
        outcomes = [
            keys.judge(key, text, marks=1, language=marking.language) if text else Outcome(Verdict.INCORRECT, 0)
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

    def shown_key(self, part: Part) -> str:
        return "; ".join(map(keys.shown, part.blanks))
