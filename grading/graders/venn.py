from collections.abc import Iterator, Sequence
from typing import Any

from grading.graders.blanks import BLANK_LABEL
from grading.graders.gaps import GapsGrader, shown_cells
from grading.graders.protocol import Marking, grades
from grading.misfits import Filled, in_a_venn_diagram
from grading.outcomes import Finding
from grading.photos.written_answers import without_markup
from grading.said import gettext as _
from questions.answers import Answer
from questions.parts import VennPart


@grades(VennPart)
class VennGrader(GapsGrader[VennPart]):
    name = "venn"
    answer_template = "grading/answers/venn.html"
    laid_out_by = ("sets", "lists_members")

    def input_context(self, part: VennPart, draft: Answer) -> dict[str, Any]:
        return {"regions": list(zip(part.regions, shown_cells(part, draft), strict=False))}

    def layout(self, part: VennPart) -> dict[str, Any]:
        return super().layout(part) | {"regions": part.regions, "members": part.members_to_place}

    def problem(self, marking: Marking[VennPart]) -> str:
        part, texts = marking.part, marking.part.filled(marking.answer)
        if not part.lists_members:
            return super().problem(marking)
        if strangers := part.strangers(texts):
            return _("“%(text)s” is not in the list. Put commas between the members.") % {"text": strangers[0][:40]}
        if unplaced := part.unplaced(texts):
            return _("Still to place: %(members)s") % {"members": ", ".join(unplaced)}
        return ""

    def answer_from(self, part: VennPart, lines: Sequence[str], order: Sequence[int]) -> Answer:
        if not part.lists_members:
            return super().answer_from(part, lines, order)
        texts = [without_markup(BLANK_LABEL.sub("", line)) for line in lines]
        return Answer.checked({"blanks": texts if len(texts) == len(part.gaps) else []})

    def misfits(self, part: VennPart, filled: Filled) -> Iterator[str]:
        return in_a_venn_diagram(part, filled)

    def explanation(self, finding: Finding) -> str:
        return _(
            "A region holds only what is inside the circles round it and outside the others. Start where the circles "
            "overlap."
        )
