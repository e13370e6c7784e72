from typing import Any

from grading.graders.gaps import GapsGrader, shown_cells
from grading.graders.protocol import grades
from questions.answers import Answer
from questions.parts import TablePart


@grades(TablePart)
class TableGrader(GapsGrader[TablePart]):
    name = "table"
    answer_template = "grading/answers/table.html"

    def input_context(self, part: TablePart, draft: Answer) -> dict[str, Any]:
        cells = shown_cells(part, draft)
        return {"rows": [[cells[place] for place in row] for row in part.places]}
