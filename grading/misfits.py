"""Why filled gaps cannot be right, from the student's own numbers and those that are shown. No key is quoted."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from grading.languages import WORDS
from grading.said import gettext as _
from questions.parts import ChartPart, TablePart, TreePart, VennPart
from questions.parts.gaps import PASSED, GapsPart, number_in
from questions.parts.tree import LARGEST_FACTORISED, splits_of
from questions.parts.venn import is_within, members_in
from questions.richtext import as_literal

_TOTAL = re.compile(WORDS.total, re.IGNORECASE)


class Filled:
    """A part's cells as the student left them, by place."""

    def __init__(self, part: GapsPart, texts: Sequence[str], are_right: Sequence[bool]) -> None:
        gaps = [place for place, cell in enumerate(part.cells) if cell.answer]
        self.typed = dict(zip(gaps, texts, strict=True))
        self.wrong = [
            at for at, is_right in zip(gaps, are_right, strict=True) if not is_right and self.typed[at] not in PASSED
        ]
        self.shown = [as_literal(self.typed[at]) if cell.answer else cell.text for at, cell in enumerate(part.cells)]
        self.values = [number_in(self.typed.get(at, cell.text)) for at, cell in enumerate(part.cells)]
        self._key = [number_in(cell.answer or cell.text) for cell in part.cells]

    def misses(
        self, places: Sequence[int], total_at: int | None, combine: Callable[[Iterable[Fraction]], object] = sum
    ) -> bool:
        """Whether the key makes that cell, or else 1, and the student does not. A teacher's tree may be partial."""

        def makes(values: Sequence[Fraction | None]) -> bool | None:
            numbers = [value for at in places if (value := values[at]) is not None]
            total = 1 if total_at is None else values[total_at]
            return None if total is None or len(numbers) < len(places) else combine(numbers) == total

        is_involved = any(at in self.wrong for at in (*places, total_at))
        return len(places) > 1 and is_involved and makes(self._key) is True and makes(self.values) is False

    def sum_of(self, places: Sequence[int], total_at: int | None, sign: str = "+") -> dict[str, str]:
        total = "1" if total_at is None else self.shown[total_at]
        return {"sum": f" {sign} ".join(self.shown[at] for at in places), "total": total}


def in_a_tree(part: TreePart, filled: Filled) -> Iterator[str]:
    for place in filled.wrong:
        if (value := filled.values[place]) is not None and (reason := _cannot_be_on(part, place, value)):
            yield reason % {"number": filled.shown[place]}
    for place, below in enumerate(part.branches):
        if part.holds == "factors" and filled.misses(below, place, math.prod):
            yield _(
                "Two branches multiply to the number that they come from, but %(sum)s is not %(total)s."
            ) % filled.sum_of(below, place, "×")
        elif part.holds == "frequencies" and filled.misses(below, place):
            yield _("Branches add up to the number that they come from, but %(sum)s is not %(total)s.") % filled.sum_of(
                below, place
            )
        elif part.holds == "probabilities" and filled.misses(below, None):
            yield _("The branches from one point add up to 1, but %(sum)s does not.") % filled.sum_of(below, None)


def _cannot_be_on(part: TreePart, place: int, value: Fraction) -> str:
    key = number_in(part.cells[place].answer) or Fraction()
    if part.holds == "probabilities" and 0 <= key <= 1 and not 0 <= value <= 1:
        return _("A probability is from 0 to 1, so it cannot be %(number)s.")
    if part.holds != "probabilities" and _is_a_count(key) and not _is_a_count(value):
        return _("This tree holds whole numbers, so %(number)s cannot be in it.")
    if part.holds != "factors":
        return ""
    if value == 1:
        return _("%(number)s is not prime, and splits nothing off, so it is never in a factor tree.")
    ends_in_a_prime = not part.branches[place] and not splits_of(int(key))
    if ends_in_a_prime and value <= LARGEST_FACTORISED and splits_of(int(value)):
        return _("%(number)s is not prime, so a branch cannot end there.")
    return ""


def _is_a_count(value: Fraction) -> bool:
    return value >= 0 and value.denominator == 1


def in_a_table(part: TablePart, filled: Filled) -> Iterator[str]:
    kind, rows = part.task.kind if part.task else "", part.body
    columns = list(zip(*rows, strict=False))
    if kind == "two-way table" or any(_TOTAL.search(cell.text) for cell in part.cells):
        for *others, total in rows:
            if filled.misses(others, total):
                yield _("A row misses its total: %(sum)s is not %(total)s.") % filled.sum_of(others, total)
        for *others, total in columns:
            if filled.misses(others, total):
                yield _("A column misses its total: %(sum)s is not %(total)s.") % filled.sum_of(others, total)
    lines: Sequence[Sequence[int]] = columns if part.head_column else rows
    given = next((line for line in lines if not filled.typed.keys() & line), None)
    for place in filled.wrong:
        line = next((line for line in lines if place in line), ())
        if kind == "ratio table" and given and line:
            own, shown = (" : ".join(filled.shown[at] for at in each) for each in (line, given))
            yield _("%(own)s is not the same ratio as %(shown)s.") % {"own": own, "shown": shown}
        elif kind == "table of values" and len(line) == 2:
            yield _("The pair %(one)s and %(other)s does not fit the rule. Put both into it to see why.") % {
                "one": filled.shown[line[0]],
                "other": filled.shown[line[1]],
            }
        elif kind == "operation table" and (across := place % part.column_count) and place > across:
            yield _("%(one)s and %(other)s, the headings of its row and column, do not give %(own)s.") % {
                "one": filled.shown[place - across],
                "other": filled.shown[across],
                "own": filled.shown[place],
            }


def in_a_venn_diagram(part: VennPart, filled: Filled) -> Iterator[str]:
    if part.lists_members:
        yield from _among_members(part, filled)
        return
    totals = part.task.arguments.get("totals", {}) if part.task and part.task.kind == "venn" else {}
    for name, total in totals.items():
        places = [place for place, region in enumerate(part.regions) if is_within(region, name)]
        values = [value for at in places if (value := filled.values[at]) is not None]
        if len(values) == len(places) > 1 and number_in(str(total)) not in (None, sum(values)):
            added = {"sum": filled.sum_of(places, None)["sum"]}
            if name == "all":
                yield _("Your whole diagram holds %(sum)s, which is not how many there are in all.") % added
            elif len(name) == 1:
                yield _("One of your circles holds %(sum)s, which is not how many are in that set.") % added


def _among_members(part: VennPart, filled: Filled) -> Iterator[str]:
    placed = {place: members_in(text) for place, text in filled.typed.items()}
    for member in part.members_to_place:
        places, named = [at for at in placed if member in placed[at]], {"member": as_literal(member)}
        if len(places) > 1:
            yield _("%(member)s is written twice, but each member has just one region.") % named
        elif places and member not in members_in(part.cells[places[0]].answer):
            yield _("Test %(member)s against each set in turn: it does not belong where it is.") % named
            return


def in_a_chart(part: ChartPart, filled: Filled) -> Iterator[str]:
    for place in filled.wrong[:1]:
        drawn = {"value": filled.shown[place]}
        if part.drawn_as == "scatter":
            yield _("Your point %(value)s is not one that is needed. Go across first, then up.") % drawn
        else:
            scale = part.up if part.has_columns else part.across
            yield _(
                "One of your values reads %(value)s on the scale, which does not fit the data there. Each line of the "
                "scale is worth %(step)s."
            ) % (drawn | {"step": f"{scale.step:g}"})
