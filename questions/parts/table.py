from collections.abc import Iterator

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from questions.content import BLANK
from questions.parts.gaps import GapsPart
from questions.validator.report import Unsound, incomplete

MOST_ROWS, MOST_COLUMNS = 15, 10


class TablePart(GapsPart):
    """Its cells are listed row by row."""

    type = "table"
    label = gettext_lazy("Fill a table")

    column_count: int = 1
    head_row: bool = False
    head_column: bool = False

    @property
    def places(self) -> list[range]:
        """Of each row's cells."""
        count, width = len(self.cells), max(self.column_count, 1)
        return [range(start, min(start + width, count)) for start in range(0, count, width)]

    @property
    def body(self) -> list[range]:
        """`places`, without the headings."""
        return [row[self.head_column :] for row in self.places[self.head_row :]]

    def cell_names(self, language: str) -> list[str]:
        def name(row: range, down: int, across: int) -> str:
            at = _("row {row}, column {column}", row=down + 1, column=across + 1).say(language)
            return ", ".join(filter(None, [self.cells[row[0]].text, self.cells[across].text, at]))

        return [name(row, down, across) for down, row in enumerate(self.places) for across in range(len(row))]

    def outline(self, language: str) -> str:
        texts = [BLANK if cell.answer else cell.text.replace("|", r"\|") for cell in self.cells]
        first, *others = (f"| {' | '.join(texts[place] for place in row)} |" for row in self.places or [range(0)])
        return "\n".join([first, "|" + " --- |" * self.column_count, *others])

    def layout_faults(self) -> Iterator[Unsound]:
        if not 0 < self.column_count <= MOST_COLUMNS or len(self.places) > MOST_ROWS:
            yield incomplete(
                _("A table has at most {rows} rows and {columns} columns.", rows=MOST_ROWS, columns=MOST_COLUMNS)
            )
        elif len(self.cells) % self.column_count:
            yield incomplete(_("Give every row the same number of cells."))
