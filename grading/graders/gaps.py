"""Marks the gaps of a table, a tree, a Venn diagram or a chart."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from django.utils.translation import gettext_lazy

import mathcore
from grading import keys
from grading.graders.blanks import blanks_from
from grading.graders.protocol import Grader, Marking
from grading.misfits import Filled
from grading.outcomes import Finding, Outcome
from grading.said import active_language
from grading.said import gettext as _
from i18n import composed
from questions.answers import Answer
from questions.parts.gaps import MOST_GAP_CHARACTERS, PASSED, GapsPart
from questions.richtext import as_literal

P = TypeVar("P", bound=GapsPart)
MOST_REASONS = 2


@dataclass(frozen=True)
class ShownCell:
    """All that a page is told of a cell. `number` counts the gaps from 1, and is 0 for any other."""

    number: int
    name: str
    where: str
    text: str
    most_characters = MOST_GAP_CHARACTERS


def shown_cells(part: GapsPart, answer: Answer) -> list[ShownCell]:
    typed, shown = enumerate(part.filled(answer), 1), []
    for cell, where in zip(part.cells, part.cell_names(active_language()), strict=True):
        number, text = next(typed) if cell.answer else (0, cell.text)
        shown.append(ShownCell(number, cell.name, where.replace("$", ""), text))
    return shown


def _in_turn(*sentences: str) -> str:
    return " ".join(sentences).replace("。 ", "。")


class GapsGrader(Grader[P]):
    """The gaps share the marks equally."""

    # The fields of the part that say where its cells go.
    laid_out_by: tuple[str, ...] = ()
    is_filled_in = True
    box_instruction = gettext_lazy("Copy each gap's answer into the box, in the order of their numbers, one on a line.")
    photo_instruction = gettext_lazy("Write each blank's answer on a line of its own.")
    unread_advice = gettext_lazy("Give one line for each blank, and leave the other lines out.")

    def input_context(self, part: P, draft: Answer) -> dict[str, Any]:
        return {"cells": shown_cells(part, draft)}

    def layout(self, part: P) -> dict[str, Any]:
        cells = [asdict(cell) for cell in shown_cells(part, Answer())]
        return part.model_dump(mode="json", include=set(self.laid_out_by)) | {"cells": cells}

    def problem(self, marking: Marking[P]) -> str:
        texts = marking.part.filled(marking.answer)
        if not all(texts) or set(texts) <= PASSED:
            return _("Fill every gap first. Put - in any that you cannot do.")
        for number, (key, text) in enumerate(zip(marking.part.box_keys, texts, strict=True), 1):
            if len(text) > MOST_GAP_CHARACTERS:
                return _("Gap %(number)d holds at most %(most)d characters.") % {
                    "number": number,
                    "most": MOST_GAP_CHARACTERS,
                }
            if text not in PASSED and (problem := keys.problem(key, text, marking)):
                return _("Gap %(number)d: %(problem)s") % {"number": number, "problem": problem}
        return ""

    def mark(self, marking: Marking[P]) -> Outcome:
        part, texts = marking.part, marking.part.filled(marking.answer)
        verdicts = part.verdicts(texts, marking.text)
        statuses: dict[mathcore.Verdict, Any] = {
            mathcore.Verdict.CORRECT: "right",
            mathcore.Verdict.UNDECIDED: "unsure",
        }
        findings = tuple(
            Finding(status=statuses.get(verdict, "wrong"), text=text)
            for verdict, text in zip(verdicts, self.labelled(part, texts), strict=True)
        )
        if not verdicts or mathcore.Verdict.UNDECIDED in verdicts:
            return Outcome.undecided(_("The checker could not settle this answer."), findings)
        marks = round(part.marks * part.share_right(texts, verdicts), 2)
        if marks < part.marks and (error := part.known_error(texts)):
            return Outcome.scored(
                marks, part.marks, findings=findings, message=error.feedback, misconception=error.name
            )
        is_unfinished = mathcore.Verdict.WRONG_FORM in verdicts
        message = _("Work out each gap fully, and write it simply.") if is_unfinished else ""
        if marks < part.marks and not message:
            are_right = [each in (mathcore.Verdict.CORRECT, mathcore.Verdict.WRONG_FORM) for each in verdicts]
            reasons = list(dict.fromkeys(self.misfits(part, Filled(part, texts, are_right))))[:MOST_REASONS]
            message = composed(_in_turn, *reasons) if reasons else ""
        return Outcome.scored(marks, part.marks, findings=findings, message=message)

    def misfits(self, part: P, filled: Filled) -> Iterator[str]:
        """Why the answer cannot be right, the most telling reason first."""
        return iter(())

    def labelled(self, part: P, texts: Sequence[str]) -> list[str]:
        return [f"({number}) {text or '–'}" for number, text in enumerate(texts, 1)]

    def shown_key(self, part: P) -> str:
        shown = list(map(keys.shown, part.box_keys)) or [as_literal(gap.answer) for gap in part.gaps]
        return "; ".join(self.labelled(part, shown))

    def summary(self, part: P, answer: Answer) -> str:
        return as_literal("; ".join(self.labelled(part, part.filled(answer))))

    def box_millimetres(self, part: P) -> int:
        return 8 + 11 * len(part.gaps)

    def answer_from(self, part: P, lines: Sequence[str], order: Sequence[int]) -> Answer:
        return blanks_from(lines, part.box_keys)

    def findings_on_lines(self, findings: Sequence[Finding], line_count: int) -> list[tuple[int, Finding]]:
        return list(enumerate(findings)) if len(findings) == line_count else []
