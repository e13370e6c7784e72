from typing import Any

from django.utils.translation import gettext as _

from grading.answers import Answer
from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome
from questions.content import Pair, Part, PartType


def _asked(part: Part) -> list[Pair]:
    return [pair for pair in part.pairs if pair.left]


@grades(PartType.MATCHING)
class MatchingGrader(Grader):
    name = "matching"
    input_template = "grading/inputs/matching.html"
    answer_template = "grading/answers/matching.html"

    def input_context(self, part: Part, draft: Answer) -> dict[str, Any]:
        chosen = dict(enumerate(draft.matches))
        return {"rows": [(pair.left, chosen.get(n, "")) for n, pair in enumerate(_asked(part))]}

    def problem(self, part: Part, answer: Answer, language: str) -> str:
        return "" if any(answer.matches) else _("Choose a match for each row first.")

    def mark(self, marking: Marking) -> Outcome:
        pairs, chosen = _asked(marking.part), dict(enumerate(marking.answer.matches))
        is_right = [chosen.get(row) == pair.right.strip() for row, pair in enumerate(pairs)]
        findings = tuple(
            Finding(status="right" if right else "wrong", text=_("Row %(number)d") % {"number": row + 1})
            for row, right in enumerate(is_right)
        )
        marks = round(marking.part.marks * sum(is_right) / len(pairs), 2)
        return Outcome.scored(marks, marking.part.marks, findings=findings)

    def shown_key(self, part: Part) -> str:
        return "\n".join(f"{pair.left} → {pair.right}" for pair in _asked(part))
