"""Tables written for Excel: Chinese and leading zeros survive, and text is never run as a formula."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import IO, Any

Cell = str | int | float | Decimal | datetime.date | None
Rows = Iterable[Sequence[Cell]]

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Text that Excel would turn into another number or a date: 007, 202609010001, 1/2, 7-1, 3E5.
CHANGED_BY_EXCEL = re.compile(r"0\d{1,200}|\d{12,200}|\d{1,4}(?:[/:-]\d{1,4}){1,2}|\d{1,9}[eE]\d{1,3}")
STARTS_A_FORMULA = re.compile(r"\s*[=+@＝＋＠－-]")
NOT_ALLOWED_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
ROWS_MEASURED = 100


def stream_csv(rows: Rows) -> Iterator[bytes]:
    """One chunk a row, header included, after the byte order mark by which Excel knows UTF-8."""
    yield "\ufeff".encode()
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(map(_csv_cell, row))
        yield line.getvalue().encode()


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, datetime.datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    if not isinstance(cell, str):
        return cell
    if CHANGED_BY_EXCEL.fullmatch(cell):
        return f'="{cell}"'
    return f"'{cell}" if STARTS_A_FORMULA.match(cell) else cell


def write_xlsx(sheets: Mapping[str, Rows], file: IO[bytes]) -> None:
    """Each sheet's first row is its header. Rows are not held in memory. Times are written as their clock shows."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(re.sub(r"[\\/*?:\[\]'\x00-\x1f]", " ", title)[:31].strip() or "Sheet")
        sheet.freeze_panes = "A2"
        remaining = iter(rows)
        top = list(islice(remaining, ROWS_MEASURED))
        for column in range(max(map(len, top), default=0)):
            widest = max(len(str(row[column] or "").encode("gb18030")) for row in top if column < len(row))
            sheet.column_dimensions[get_column_letter(column + 1)].width = min(max(widest + 2, 8), 60)
        for number, row in enumerate(chain(top, remaining)):
            sheet.append([_xlsx_cell(sheet, cell, is_header=number == 0) for cell in row])
    workbook.save(file)


def _xlsx_cell(sheet: Any, value: Cell, *, is_header: bool) -> Any:
    if isinstance(value, datetime.datetime):
        return value.replace(tzinfo=None)
    if not isinstance(value, str):
        return value
    text = NOT_ALLOWED_IN_XML.sub("", value)
    # Words stay text as they are, and a cell with a format takes twice as long to write.
    if (not text or text[0].isalpha()) and not is_header:
        return text

    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.number_format = "@"
    if is_header:
        cell.font = Font(bold=True)
    return cell
