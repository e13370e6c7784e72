"""Tasks that work out the gaps of a table, a tree or a Venn diagram from the cells that it shows.

`stated` gives the gaps that the text settles: each one's number, from 1, and its value or its calculation.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from i18n import gettext_lazy as _
from mathcore.algebra import is_true, solve_system
from mathcore.printing import to_latex
from mathcore.tree import Brackets, Node, Symbol, substitute
from questions.parts import TablePart, TreePart, VennPart
from questions.parts.gaps import GapsPart, number_in
from questions.parts.tree import splits_of
from questions.parts.venn import is_within, members_in
from questions.validator.marking import agrees, read
from questions.validator.registry import judges_part
from questions.validator.report import Code, Unsound, undecided
from questions.validator.tasks.formulas import value_of

Stated = Mapping[str, Any] | None


class _Cells:
    """Equations among a part's cells, in which each gap is an unknown."""

    def __init__(self, part: GapsPart, stated: Stated = None) -> None:
        self.part = part
        gaps = [place for place, cell in enumerate(part.cells) if cell.answer]
        self.unknowns = {place: f"g{chr(97 + n // 26)}{chr(97 + n % 26)}" for n, place in enumerate(gaps)}
        self.equations: list[Node] = []
        for number, value in (stated or {}).items():
            self.hold(f"a={value}", a=gaps[int(number) - 1])

    def hold(self, equation: str, **places: int) -> None:
        """Each letter of the equation stands for the cell at a place."""
        cells = {letter: self._cell(place) for letter, place in places.items()}
        self.equations.append(substitute(read(equation), cells))

    def add_up(self, places: Iterable[int], total: Any = "", *, at: int | None = None) -> None:
        """To `total`, or to the cell `at`."""
        named = dict(zip("abcdfhjkmnpqrsu", places, strict=False))
        self.hold(f"{'+'.join(named)}={total if at is None else 't'}", **named, **({} if at is None else {"t": at}))

    def _cell(self, place: int) -> Node:
        if place in self.unknowns:
            return Symbol(self.unknowns[place])
        return Brackets(read(self.part.cells[place].text.strip("$")))

    def give_the_key(self) -> bool:
        solutions = solve_system(self.equations, list(self.unknowns.values()))
        if solutions is None:
            raise undecided()
        if solutions.free or len(solutions.points) > 1:
            raise Unsound(Code.NO_UNIQUE_SOLUTION, _("The gaps can be filled in more than one way."))
        if not solutions.points:
            raise Unsound(Code.CONTRADICTION, _("No way of filling the gaps fits what is shown."))
        return self.part.is_keyed_to([solutions.points[0][name] for name in self.unknowns.values()], "en")


def _lines(part: TablePart) -> list[Sequence[int]]:
    """Each holds values that belong together: a column where the headings are down the side, or else a row."""
    return [*zip(*part.body, strict=True)] if part.head_column else [*part.body]


@judges_part("table of values", settings=("letters",))
def table_of_values(part: TablePart, rule: str | Sequence[str], letters: str = "xy", stated: Stated = None) -> bool:
    """`letters` name the headings in turn. With more than two, there may be several rules."""
    cells = _Cells(part, stated)
    for line in _lines(part):
        for each in [rule] if isinstance(rule, str) else rule:
            cells.hold(each, **dict(zip(letters, line, strict=True)))
    return cells.give_the_key()


@judges_part("ratio table")
def ratio_table(part: TablePart, stated: Stated = None) -> bool:
    cells, lines = _Cells(part, stated), _lines(part)
    full = min(lines, key=lambda line: sum(place in cells.unknowns for place in line))
    for line in (line for line in lines if line != full):
        for (a, b), (c, d) in combinations(zip(line, full, strict=True), 2):
            cells.hold("a*d=b*c", a=a, b=b, c=c, d=d)
    return cells.give_the_key()


@judges_part("two-way table")
def two_way_table(part: TablePart, stated: Stated = None) -> bool:
    """Its last row and its last column are totals."""
    cells = _Cells(part, stated)
    for *others, total in (*part.body, *zip(*part.body, strict=True)):
        cells.add_up(others, at=total)
    return cells.give_the_key()


@judges_part("operation table", settings=("rule",))
def operation_table(part: TablePart, rule: str) -> bool:
    """Each cell is `rule` of its row's heading `a` and its column's `b`: a sample space, or a grid for multiplying."""

    def heading(place: int) -> str:
        return (part.cells[place].answer or part.cells[place].text).strip("$")

    return all(
        agrees(_applied(rule, heading(row[0]), heading(place - row[0])), heading(place))
        for row in part.places[1:]
        for place in row[1:]
    )


def _applied(rule: str, a: str, b: str) -> str:
    return to_latex(substitute(read(rule), {"a": Brackets(read(a)), "b": Brackets(read(b))}))


@judges_part("tree", settings=("replaced",))
def tree(part: TreePart, stated: Stated = None, counts: Sequence[int] = (), replaced: bool = True) -> bool:
    """With `counts`, each level is one pick from that many of each kind, which the branches take in turn."""
    if part.holds == "factors":
        return _ends_in_primes(part)
    cells, branches = _Cells(part, stated), part.branches
    for route, below in zip(part.routes, branches, strict=True):
        if below:
            cells.add_up(below, 1, at=route[-1] if part.holds == "frequencies" else None)
        if below and counts:
            taken = [] if replaced else [branches[route[at]].index(place) for at, place in enumerate(route[1:])]
            left = [count - taken.count(kind) for kind, count in enumerate(counts)]
            for place, count in zip(below, left, strict=True):
                cells.hold(f"a={Fraction(count, sum(left))}", a=place)
    return cells.give_the_key()


def _ends_in_primes(part: TreePart) -> bool:
    """The part has checked its own products. Its number must be shown, or else all of its ends."""
    ends = [cell for cell, below in zip(part.cells, part.branches, strict=True) if not below]
    is_settled = not part.cells[0].answer or not any(cell.answer for cell in ends)
    return is_settled and not any(splits_of(int(number_in(cell.answer or cell.text) or 0)) for cell in ends)


@judges_part("venn")
def venn(part: VennPart, totals: Mapping[str, Any]) -> bool:
    """`totals` says how many there are in "all", or in a set such as "A", "A and B", "A or C" or "A and not B"."""
    cells = _Cells(part)
    for name, total in totals.items():
        cells.add_up([place for place, region in enumerate(part.regions) if is_within(region, name)], total)
    return cells.give_the_key() and all((number_in(gap.answer) or 0) >= 0 for gap in part.gaps)


@judges_part("sort into sets")
def sort_into_sets(part: VennPart, sets: Sequence[str | Sequence[Any]]) -> bool:
    """A set is a list of its members, a statement about `x`, or words that `_belongs` knows."""
    return all(
        region == "".join(letter for letter, each in zip("ABC", sets, strict=False) if _belongs(member, each))
        for region, cell in zip(part.regions, part.cells, strict=True)
        for member in members_in(cell.answer or cell.text)
    )


def _belongs(member: str, described: str | Sequence[Any]) -> bool:
    if not isinstance(described, str):
        return member in map(str, described)
    x = Fraction(value_of(member))
    match described.split():
        case ["even" | "odd" as parity]:
            return x % 2 == (parity == "odd")
        case ["prime"]:
            return x > 1 and x.denominator == 1 and not splits_of(int(x))
        case ["square"]:
            return x >= 0 and math.isqrt(int(x)) ** 2 == x
        case ["multiple", "of", number]:
            return x % int(number) == 0
        case ["factor", "of", number]:
            return x > 0 and int(number) % x == 0
    return is_true(read(described), {"x": x})
