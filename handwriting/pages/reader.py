"""The local reader for a whole page. What it leaves out is still listed, so that a person can put it back."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from handwriting.cleaning import CleanPage
from handwriting.local.blots import Blot, merged, symbol_size
from handwriting.local.lines import writing_in
from handwriting.local.reader import LocalReader, place_of
from handwriting.pages.clusters import without
from handwriting.pages.columns import columns_in, rows_in
from handwriting.pages.crossings import crossings_in
from handwriting.pages.drawings import drawings_in
from handwriting.reading import Aside, Expectation, ReadLine
from i18n.languages import UNSPACED

RELATION = re.compile(r"[=<>]|\\(leq|geq|neq|approx)")
NOT_A_LETTER = re.compile(r"\\text\{[^{}]*\}|\\[a-zA-Z]+|(?<=\d)x(?=\d)")
# The strokes of one Chinese character can pass for a root or a fraction.
ONE_CHARACTER = rf"\{{\\text\{{[{UNSPACED}]\}}\}}"
TAKEN_APART = re.compile(rf"\\sqrt{ONE_CHARACTER}|\\frac({ONE_CHARACTER}|\{{[^{{}}]{{1,2}}\}}){ONE_CHARACTER}")


class PageReader:
    name = LocalReader.name

    def read(self, page: CleanPage, expectation: Expectation) -> Sequence[ReadLine]:
        blots = writing_in(page.ink)
        if not blots or expectation.is_prose:
            return LocalReader().read(page, expectation)
        size, asides = symbol_size(blots), []
        gone: list[Blot] = []
        for aside, find in ((Aside.DRAWING, drawings_in), (Aside.CROSSED_OUT, crossings_in)):
            for group in find(blots, size):
                asides.append(ReadLine("", place_of(merged(group), page), 0, aside=aside))
                blots, gone = [blot for blot in blots if blot not in group], gone + group
        page = without(page, gone)
        lines = in_columns(page, blots, size, expectation) or lines_on(page, expectation)
        for line in asides:
            lines = with_aside(lines, line)
        return lines


def lines_on(page: CleanPage, expectation: Expectation) -> list[ReadLine]:
    lines = list(LocalReader().read(page, expectation))
    if not any(TAKEN_APART.search(line.latex) for line in lines):
        return lines
    as_prose = {line.place: line for line in LocalReader().read(page, replace(expectation, is_prose=True))}
    return [as_prose[line.place] if TAKEN_APART.search(line.latex) else line for line in lines]


def with_aside(lines: list[ReadLine], aside: ReadLine) -> list[ReadLine]:
    """A line level with what was left out may have lost a part of itself."""
    lines = [replace(line, sure=False) if are_level(line, aside) else line for line in lines]
    above = [
        at for at, line in enumerate(lines) if line.place.top < aside.place.top and line.place.left < aside.place.right
    ]
    at = above[-1] + 1 if above else 0
    return [*lines[:at], aside, *lines[at:]]


def are_level(line: ReadLine, other: ReadLine) -> bool:
    return line.place.top < other.place.bottom and other.place.top < line.place.bottom


def in_columns(page: CleanPage, blots: list[Blot], size: float, expectation: Expectation) -> list[ReadLine]:
    """Empty where the page is to be read row by row."""

    def read(part: list[Blot]) -> list[ReadLine]:
        return lines_on(without(page, [blot for blot in blots if blot not in part]), expectation)

    if not blots:
        return []
    columns, heading = columns_in(blots, size), []
    if len(columns) == 1 and len(rows := rows_in(blots, size)) > 2:
        columns = columns_in(list(chain(*rows[1:])), size)
        heading = read(rows[0]) if len(columns) > 1 else []
        if not heading or not all(map(is_words, heading)):
            return []
    if len(columns) == 1:
        return []
    read_columns = [lines for lines in map(read, columns) if lines]
    main = max(read_columns, key=weight_as_working, default=[])
    if not any(map(states_something, main)):
        return []
    lines, beside = heading, []
    for column in read_columns:
        if column is not main and goes_across(column, main):
            return []
        if column is not main and is_side_working(column, main):
            beside += [replace(line, sure=False, aside=Aside.SIDE_WORKING, alternatives=()) for line in column]
        else:
            # Which column comes first is a guess.
            lines += [replace(column[0], sure=column[0].sure and column is main), *column[1:]]
    return lines + beside


def weight_as_working(column: list[ReadLine]) -> tuple[int, int]:
    statements = list(filter(states_something, column))
    return sum(map(has_letters, statements)), len(statements)


def states_something(line: ReadLine) -> bool:
    return bool(RELATION.search(line.latex))


def has_letters(line: ReadLine) -> bool:
    return bool(re.search("[a-zA-Z]", NOT_A_LETTER.sub("", line.latex)))


def is_words(line: ReadLine) -> bool:
    return bool(line.words) and not states_something(line)


def goes_across(column: list[ReadLine], main: list[ReadLine]) -> bool:
    """Whether each row is one line with a wide gap in it: before its equals sign, or before a proof's reason."""
    if not all(any(are_level(line, other) for other in main) for line in column):
        return False
    is_before = column[0].place.left < main[0].place.left
    is_half = is_before and not any(map(states_something, column)) and all(RELATION.match(line.latex) for line in main)
    return is_half or 2 * sum(map(is_words, column)) > len(column)


def is_side_working(column: list[ReadLine], main: list[ReadLine]) -> bool:
    """Sums in columns, notes such as ÷3, or bare arithmetic beside algebra. A lone value may be the answer."""
    if not any(map(states_something, column)):
        return len(column) > 1 or bool(re.match(r"[-+]|\\(times|div)|\d+(\+|-|\\times|\\div)", column[0].latex))
    return weight_as_working(main)[0] > 1 and not any(map(has_letters, column)) and not RELATION.match(column[0].latex)
