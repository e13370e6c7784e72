import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext_lazy

from grading.graders.gaps import GapsGrader, shown_cells
from grading.graders.protocol import Marking, grades
from grading.misfits import Filled, in_a_chart
from grading.outcomes import Finding
from grading.said import active_language
from grading.said import gettext as _
from questions.answers import Answer
from questions.figures.canvas import Crowded
from questions.parts import ChartPart


@grades(ChartPart)
class ChartGrader(GapsGrader[ChartPart]):
    name = "chart"
    answer_template = "grading/answers/chart.html"
    takes_photos = False
    is_drawn_in_its_box = True
    box_instruction = gettext_lazy("Draw your answer on the figure in the box.")
    laid_out_by = ("drawn_as", "across", "up", "bounds")

    def input_context(self, part: ChartPart, draft: Answer) -> dict[str, Any]:
        """`board` says nothing of the key but how many gaps it has."""
        try:
            paper = part.paper(active_language())
        except Crowded:
            return {}
        cells = shown_cells(part, draft)
        board = {
            "kind": part.drawn_as,
            "xs": paper.xs,
            "ys": paper.ys,
            "edges": paper.edges,
            "across": [cell.where for cell in cells] if part.has_columns else part.across.numbers,
            "up": part.up.numbers,
            "cells": [
                {"isGap": bool(cell.number), "place": part.place_of(cell.text) if cell.text else None} for cell in cells
            ],
        }
        return {"figure": paper.figure, "board": json.dumps(board), "cells": cells}

    def problem(self, marking: Marking[ChartPart]) -> str:
        part, texts = marking.part, marking.part.filled(marking.answer)
        if not all(texts):
            counts = {"done": sum(map(bool, texts)), "all": len(texts)}
            return _("Finish the chart first. You have marked %(done)d of %(all)d values.") % counts
        return "" if all(map(part.place_of, texts)) else _("Put each value on a line of the chart.")

    def labelled(self, part: ChartPart, texts: Sequence[str]) -> list[str]:
        names = [name for name, cell in zip(part.cell_names(active_language()), part.cells, strict=True) if cell.answer]
        return [f"{name}: {text or '–'}" if name else text or "–" for name, text in zip(names, texts, strict=True)]

    def explanation(self, finding: Finding) -> str:
        return _("This is not in the right place. Check the value, and what each step of the scale is worth.")

    def box_millimetres(self, part: ChartPart) -> int:
        return 44 if part.drawn_as == "box" else 76

    def misfits(self, part: ChartPart, filled: Filled) -> Iterator[str]:
        return in_a_chart(part, filled)
