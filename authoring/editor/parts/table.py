from django import forms
from django.utils.translation import gettext_lazy as _

from authoring.editor.fields import Lines
from authoring.editor.part_form import Values, edits
from authoring.editor.parts.gaps import GapsForm, as_typed, read_cell, split_at
from questions.parts import TablePart
from questions.parts.gaps import Cell
from questions.parts.table import MOST_COLUMNS


@edits(TablePart)
class TableForm(GapsForm[TablePart]):
    cells = Lines(
        _("Table"),
        rows=4,
        strip=False,
        help_text=_(
            "One row a line, with | between cells, or paste from a spreadsheet. "
            "Put ? before the answer of each gap: y | 1 | ?3 | ?5"
        ),
    )
    head_row = forms.BooleanField(label=_("The first row holds headings"), required=False)
    head_column = forms.BooleanField(label=_("The first column holds headings"), required=False)

    @classmethod
    def layout_values(cls, part: TablePart) -> Values:
        lines = (" | ".join(as_typed(part.cells[place]) for place in row) for row in part.places)
        return {"cells": "\n".join(lines), "head_row": part.head_row, "head_column": part.head_column}

    def layout(self, values: Values) -> Values:
        rows = [list(map(read_cell, split_at("|｜\t", line))) for line in values["cells"].splitlines() if line.strip()]
        # As in Markdown, every line may start and end with a bar.
        for end in (0, -1):
            if all(len(row) > 1 and row[end] == Cell() for row in rows):
                rows = [row[:-1] if end else row[1:] for row in rows]
        width = max(map(len, rows), default=1)
        # A table that is far too large is refused as it is, and not padded first.
        padded = [row + [Cell()] * (min(width, MOST_COLUMNS) - len(row)) for row in rows]
        cells = tuple(cell for row in padded for cell in row)
        return {"cells": cells, "column_count": width} | {name: values[name] for name in ("head_row", "head_column")}
