"""Makes a common slip in one line of sound working, and carries it through the rest as a student would.

These are only proposals: `check_working` decides whether exactly that line is wrong.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from mathcore import tree
from mathcore.algebra.approximation import value_or_none
from mathcore.algebra.critical import difference
from mathcore.errors import Unreadable
from mathcore.printing import to_latex
from mathcore.reading import parse
from mathcore.tree import Node, Relation, variables
from mathcore.working.shapes import is_plain_number
from mathcore.working.slips import with_a_slip

Shuffle = Callable[[Iterable[Any]], list[Any]]
# How far a line is from saying what the slip has led to.
Gap = Callable[[Node], Fraction | None]

# Not an index, a power or the degree of a root.
_NUMBER = re.compile(r"(?<![\d.^_\[])(?<![\^_]\{)([+-]?)(\d+(?:\.\d+)?)(?![\d.])")
_LAST_SIDE = re.compile(r"(.*(?:[=<>]|\\[lg]eq?(?![a-z])))?(.*)", re.DOTALL)
_LARGEST_DENOMINATOR = 60


def miswork(lines: Sequence[str], place: int, given: str, shuffled: Shuffle) -> Iterator[list[str]]:
    """`lines` are LaTeX. With a `given`, each rewrites the one before, and otherwise each is a sum of its own."""
    if any(r"\text" in line or _read(line) is None for line in lines):
        return
    found = _rewritten([given, *lines], place, shuffled) if given else _recalculated(lines, place, shuffled)
    yield from (each for each in found if each and each[place] != lines[place])


def _read(line: str) -> Node | None:
    try:
        return parse(line.removeprefix("="))
    except Unreadable:
        return None


def _value(node: Node | None, at: Fraction = Fraction(0)) -> Fraction | None:
    """Of a relation, the difference of its sides."""
    if isinstance(node, Relation):
        node = difference(*node.sides) if len(node.sides) == 2 else None
    if node is None:
        return None
    value = value_or_none(node, {name: at + place for place, name in enumerate(sorted(variables(node)))})
    return value if isinstance(value, Fraction) else None


def _zero_of(function: Callable[[Fraction], Fraction | None]) -> Fraction | None:
    """If it is linear."""
    first, second = function(Fraction(2)), function(Fraction(3))
    return None if first is None or second is None or first == second else 2 - first / (second - first)


def _written(value: Fraction, like: str) -> str | None:
    """None for a number that would give the slip away by its look."""
    if value.denominator == 1:
        return str(value)
    if "." in like:
        return f"{float(value):.3f}".rstrip("0") if (value * 1000).denominator == 1 else None
    return to_latex(tree.number(value)) if value.denominator <= _LARGEST_DENOMINATOR else None


def _sides(line: str) -> tuple[str, str]:
    """Up to the last sign of relation, and what follows it."""
    found = _LAST_SIDE.fullmatch(line)
    assert found
    return found[1] or "", found[2]


def _sizes(line: str) -> list[str]:
    return [found[2] for found in _NUMBER.finditer(line)]


def _carried(line: str, changed: dict[str, str]) -> str:
    return _NUMBER.sub(lambda found: found[1] + changed.get(found[2], found[2]), line)


# Lines that are each a sum


def _recalculated(lines: Sequence[str], place: int, shuffled: Shuffle) -> Iterator[list[str] | None]:
    sums = [node.sides for node in map(_read, lines) if isinstance(node, Relation) and set(node.operators) == {"="}]
    if len(sums) < len(lines) or any(variables(side) for sides in sums for side in sides[-2:]):
        return
    right = _value(sums[place][-1])
    if right is None or not is_plain_number(sums[place][-1]):
        return
    values = map(_value, shuffled(with_a_slip(sums[place][-2], sums[place][-1])))
    by_a_slip = [value for value in values if value and abs(right) / 5 <= abs(value) <= abs(right) * 5]
    miscounts = (1, -1, 2, -2) if abs(right) < 30 else (10, -10)
    miscounted = [right + each for each in shuffled(miscounts)] if right.denominator == 1 else [right * 10, right / 10]
    for wrong in (*by_a_slip, *miscounted):
        if wrong != right:
            yield _carrying_on(lines, place, wrong)


def _carrying_on(lines: Sequence[str], place: int, wrong: Fraction) -> list[str] | None:
    written, changed = list(lines[:place]), dict[str, str]()
    for line in lines[place:]:
        working, result = _sides(line)
        # Where a changed number is used twice, one of the two may be another quantity.
        if any(_sizes(working).count(size) > 1 for size in changed) and working.count("=") == 1:
            return None
        carried = _carried(working, changed)
        if changed and carried == working:
            written.append(line)
            continue
        right = _value(_read(result))
        value = _value(_read(_sides(carried.removesuffix("="))[1])) if changed else wrong
        if value is None or right is None or value * right <= 0:
            return None
        # An answer in whole numbers may turn into a short decimal, as it would on a calculator.
        shown = _written(value, like=result if "frac" in result else ".")
        if shown is None or ("frac" in shown and line is not lines[-1]):
            return None
        changed[result.lstrip("-")] = shown.lstrip("-")
        written.append(carried + shown)
    return written


# Lines that each rewrite the one before


def _rewritten(lines: Sequence[str], place: int, shuffled: Shuffle) -> Iterator[list[str] | None]:
    """`lines` begins with what was given, so the line before the slip is at `place`."""
    start, before, after = _read(lines[0]), _read(lines[place]), _read(lines[place + 1])
    if start is None or before is None or after is None:
        return
    is_equation = isinstance(start, Relation)
    if not is_equation and isinstance(before, Relation):
        before = before.sides[-1]
    for mistaken in shuffled(with_a_slip(before, after)):
        gap = _gap_to_root(mistaken) if is_equation else _gap_to_value(mistaken)
        written, changed = list(lines[1 : place + 1]), dict[str, str]()
        for above, line in zip(lines[place:], lines[place + 1 :], strict=False):
            carried = _carried(line, changed)
            if not (refitted := carried if gap(_read(carried) or after) == 0 else _refitted(carried, above, gap)):
                break
            if len(_sizes(line)) == len(_sizes(refitted)):
                changed = {old: new for old, new in zip(_sizes(line), _sizes(refitted), strict=True) if old != new}
            written.append(refitted)
        else:
            yield written


def _gap_to_root(mistaken: Node) -> Gap:
    root = _zero_of(lambda at: _value(mistaken, at)) if len(variables(mistaken)) == 1 else None
    return lambda line: None if root is None else _value(line, root)


def _gap_to_value(mistaken: Node) -> Gap:
    def gap(line: Node) -> Fraction | None:
        if isinstance(line, Relation):
            line = line.sides[-1]
        # Where the two differ in more than one number, this point gives no whole number to write.
        return _value(difference(line, mistaken), Fraction(1009, 997))

    return gap


def _refitted(line: str, above: str, gap: Gap) -> str | None:
    """With one number changed so that the gap closes: one that this line works out, and the last that will do."""

    def gap_of(text: str) -> Fraction | None:
        node = _read(text)
        return gap(node) if node else None

    def number_between(start: str, end: str) -> Fraction | None:
        return _zero_of(lambda value: gap_of(f"{start}{value}{end}"))

    working, result = _sides(line)
    node = _read(result)
    if node and is_plain_number(node) and not _sizes(working):
        value = number_between(working, "")
        return working + shown if value is not None and (shown := _written(value, like=result)) else None
    for found in sorted(_NUMBER.finditer(line), key=lambda each: (each[2] in _sizes(above), -each.start())):
        start, end = line[: found.start()], line[found.end() :]
        opens = not start or start[-1] in "=<>({"
        plus = "+" if found[1] and not opens else ""
        value = number_between(start + plus, end)
        shown = _written(value, like=found[2]) if value else None
        if not (value and shown) or "frac" in shown or (value < 0 and not (opens or plus)):
            continue
        # A number that is only copied from the line above can lose its sign, but not become another.
        if found[2] in _sizes(above) and shown.lstrip("-") != found[2]:
            continue
        refitted = (
            start + (plus if value > 0 else "") + (shown[:-1] if abs(value) == 1 and end[:1].isalpha() else shown) + end
        )
        if gap_of(refitted) == 0:
            return refitted
    return None
