"""A roster that has no column of classes, but a heading above each class's students."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from userfiles.tables import Row, Table

LABEL = re.compile(r"^(?:class|form|班级|班級) ?[:：] ?(?=\S)", re.IGNORECASE)
HEADING = re.compile(
    r"(?:class|form|set|group|year|grade) (?:\d.{0,20}|[a-z]\d?)|(?:1[0-3]|[1-9]) ?[a-z]{1,2}\d?"
    r"|[^:：]{0,12}[\d一二三四五六七八九十][)）]? ?班",
    re.IGNORECASE,
)


def class_headed(cells: Iterable[str]) -> str:
    """The class that a row is the heading of, if it is one."""
    filled = [cell for cell in cells if cell]
    if len(filled) == 1 and (LABEL.match(filled[0]) or HEADING.fullmatch(filled[0])):
        return LABEL.sub("", filled[0]).rstrip(":：")
    return ""


def _heading_in(row: Row) -> str:
    """A note beside a heading, in a column that is not read, does not spoil it."""
    return class_headed(row.values.values() if any(row.values.values()) else row.others.values())


def with_sections(table: Table) -> Table:
    """The headings become a column."""
    if "class" in table.columns:
        return table
    rows: list[Row] = []
    for sheet, group in groupby(table.rows, lambda row: row.sheet):
        headed = [(row, _heading_in(row)) for row in group]
        if not any(heading for _row, heading in headed):
            rows += [row for row, _heading in headed]
            continue
        # Where each class repeats the header under its heading, the first heading is above the table.
        section = next(filter(None, map(class_headed, reversed(table.above.get(sheet, ())))), "")
        for row, heading in headed:
            section = heading or section
            if not heading:
                rows.append(replace(row, values={**row.values, "class": section}))
    return replace(table, rows=tuple(rows))
