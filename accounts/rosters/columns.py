"""Finding a roster's columns, by their headers or, in a bare list, by what they hold."""

import re
from collections.abc import Sequence

from accounts.languages import HEADERS, WORDS
from accounts.rosters.oneroster import read_oneroster
from accounts.rosters.sections import class_headed, with_sections
from i18n import gettext_lazy as _
from userfiles.sheets import read_sheets
from userfiles.tables import MissingColumns, Row, Table, read_table

LIST_MARK = re.compile(r"^(?:\d{1,3}[.)、．]|[-•*])\s*(?=\D)")
NUMBER_THEN_NAME = re.compile(r"([A-Za-z]{0,3}\d[\d.+E-]*)\s+(\D+)")


def read_columns(content: bytes | str) -> Table:
    if table := read_oneroster(content):
        return table
    for required in (["name"], ["first"]):
        try:
            return with_sections(read_table(content, HEADERS, required=required, shared=["class", "grade"]))
        except MissingColumns:
            continue
    if table := _read_bare_list(content):
        return with_sections(table)
    raise MissingColumns(
        _("No column of names was found. Put a header row above the students, such as: Student number, Name, Class.")
    )


def _read_bare_list(content: bytes | str) -> Table | None:
    sheets = [sheet for sheet in read_sheets(content) if sheet.rows]
    if len(sheets) != 1:
        return None
    lines = [row for row in sheets[0].rows if not class_headed(row.cells)]
    headings = [Row(row.number, "", {}, {"": "".join(row.cells)}) for row in sheets[0].rows if class_headed(row.cells)]
    rows = [(row.number, cells) for row in lines for cells in _students_in(row.cells)]
    if len({len(cells) for _number, cells in rows}) != 1:
        return None
    kinds = [_kind_of(column) for column in zip(*(cells for _number, cells in rows), strict=True)]
    if "name" not in kinds or "" in kinds or len(set(kinds)) < len(kinds):
        return None
    students = [Row(number, "", dict(zip(kinds, cells, strict=True)), {}) for number, cells in rows]
    if "class" in kinds:
        return Table(tuple(students), {"class": ""})
    return Table(tuple(sorted(students + headings, key=lambda row: row.number)), {})


def _students_in(cells: Sequence[str]) -> list[Sequence[str]]:
    if len(cells) > 1:
        return [cells]
    line = LIST_MARK.sub("", cells[0])
    if both := NUMBER_THEN_NAME.fullmatch(line):
        return [both.groups()]
    return [(name,) for name in line.split("、") if name.strip()]


def _kind_of(cells: Sequence[str]) -> str:
    if all(re.fullmatch(r"[^\W\d_][^\d@:：<>{}=]*", cell) for cell in cells):
        return "name"
    if all(re.fullmatch(r"[A-Za-z]{0,3}\d{3}[\d-]*|\d+|\d[.,]\d+E\+\d+", cell) for cell in cells):
        return "counter"
    return "class" if all(re.fullmatch(WORDS.class_name, cell) for cell in cells) else ""
