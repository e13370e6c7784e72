from collections.abc import Iterator
from typing import Any

from grading.graders.gaps import GapsGrader, shown_cells
from grading.graders.protocol import grades
from grading.misfits import Filled, in_a_table
from grading.outcomes import Finding
from grading.said import gettext as _
from questions.answers import Answer
from questions.parts import TablePart


@grades(TablePart)
class TableGrader(GapsGrader[TablePart]):
    name = "table"
    answer_template = "grading/answers/table.html"
    laid_out_by = ("column_count", "head_row", "head_column")

    def input_context(self, part: TablePart, draft: Answer) -> dict[str, Any]:
        cells = shown_cells(part, draft)
        return {"rows": [[cells[place] for place in row] for row in part.places]}

    def misfits(self, part: TablePart, filled: Filled) -> Iterator[str]:
        return in_a_table(part, filled)

    def explanation(self, finding: Finding) -> str:
        return _(
            "Each gap must fit both its row and its column. Check it against their headings and the cells that are "
            "given."
        )
