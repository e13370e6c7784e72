from collections.abc import Mapping
from typing import Any

from grading.graders.protocol import Grader, Marking, grades
from grading.outcomes import Finding, Outcome
from grading.said import gettext as _
from questions.answers import Answer
from questions.parts import MatchingPart


@grades(MatchingPart)
class MatchingGrader(Grader[MatchingPart]):
    name = "matching"
    answer_template = "grading/answers/matching.html"
    takes_photos = False

    def input_context(self, part: MatchingPart, draft: Answer) -> dict[str, Any]:
        chosen = dict(enumerate(draft.matches))
        return {"rows": [(pair.left, chosen.get(n, "")) for n, pair in enumerate(part.asked)]}

    def layout(self, part: MatchingPart) -> dict[str, Any]:
        return {"rows": part.row_texts}

    def problem(self, marking: Marking[MatchingPart]) -> str:
        answer = marking.answer
        return "" if any(answer.matches) else _("Choose a match for each row first.")

    def mark(self, marking: Marking[MatchingPart]) -> Outcome:
        pairs, chosen = marking.part.asked, dict(enumerate(marking.answer.matches))
        is_right = [chosen.get(row) == pair.right.strip() for row, pair in enumerate(pairs)]
        findings = tuple(
            Finding(status="right" if right else "wrong", text=_("Row %(number)d") % {"number": row + 1})
            for row, right in enumerate(is_right)
        )
        marks = round(marking.part.marks * sum(is_right) / len(pairs), 2)
        return Outcome.scored(marks, marking.part.marks, findings=findings)

    def shown_key(self, part: MatchingPart) -> str:
        return "\n".join(f"{pair.left} → {pair.right}" for pair in part.asked)

    def printed_key(self, part: MatchingPart, letters: Mapping[int, str]) -> str:
        letter_of = {text: letters[number] for number, text in enumerate(part.option_texts)}
        return ", ".join(f"{row}{letter_of[pair.right.strip()]}" for row, pair in enumerate(part.asked, 1))

    def explanation(self, finding: Finding) -> str:
        return _("These two do not go together. Work this row out by itself, then look for its match.")

    def box_millimetres(self, part: MatchingPart) -> int:
        return 8 + 14 * len(part.pairs)
