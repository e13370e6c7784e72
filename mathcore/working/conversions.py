"""Lines that change an amount from one unit to another: 2 m = 200 cm, 1 h 20 min = 80 min."""

import re
from fractions import Fraction

from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.evaluation import evaluate
from mathcore.languages import WORDS
from mathcore.reading import parse_answer
from mathcore.units.conversion import WrongKindOfUnit, converted
from mathcore.units.table import MEANINGS
from mathcore.units.vocabulary import vocabulary_for

_LAST_UNIT = re.compile(
    rf"=.*\d *(?P<unit>{WORDS.power_joined_to_a_unit}?(?P<name>[a-zA-Z]+|{WORDS.character}+)"
    r"(?:\^\{?[23]\}?)?(?:/[a-z]+)?)[ .]*$"
)
_CLOCK = re.compile(r"(\d\d?):([0-5]\d)")
_CLOCK_SUM = re.compile(r" *\d\d?:[0-5]\d *[-+][^=:]*(?::[0-5]\d *)?=[^=]+")
# As in "5 miles = 8 km".
_RULE_OF_THUMB_WITHIN = Fraction(3, 100)
# Further apart than this, "1 cm = 5 km" is the scale of a map.
_SMALLEST_SCALE = 20


def converts_truly(line: str, letters: set[str]) -> bool | None:
    """None unless the `spelt` line is just two amounts of one kind, in more than one unit. `letters` are no units."""
    if _CLOCK_SUM.fullmatch(line):
        line = _CLOCK.sub(r"\1 hours \2 minutes", line)
    last = _LAST_UNIT.search(line)
    if not last or last["name"] not in MEANINGS or last["name"] in letters:
        return None
    units = vocabulary_for(last["unit"], frozenset(letters))
    try:
        sides = [parse_answer(side, units) for side in line.split("=")]
        amounts = [term for side in sides for term in _amounts(side)]
        if len(sides) != 2 or len({amount.unit for amount in amounts}) < 2:
            return None
        smaller, larger = sorted(Fraction(evaluate(converted(side, units))) for side in sides)
    except (Unreadable, WrongKindOfUnit, ArithmeticError, TypeError, _NotAnAmount):
        return None
    if any(not isinstance(side, tree.Quantity | tree.Sum) for side in sides):
        # A product that is not exactly true may have been rounded, which the rest of the line is checked for.
        return None if 0 < larger - smaller <= abs(larger) * _RULE_OF_THUMB_WITHIN else larger == smaller
    if units.meaning("m") and larger >= _SMALLEST_SCALE * smaller and len(amounts) == 2:
        return None
    sizes = [meaning.size for amount in amounts if (meaning := units.meaning(amount.unit))]
    is_exact = (max(sizes) / min(sizes)).denominator == 1 and (smaller * 1000).denominator == 1 == (
        larger * 1000
    ).denominator
    return larger - smaller <= (0 if is_exact else abs(larger) * _RULE_OF_THUMB_WITHIN)


class _NotAnAmount(Exception):
    pass


def _amounts(side: tree.Node) -> list[tree.Quantity]:
    if isinstance(side, tree.Quantity):
        return [side]
    if not isinstance(side, tree.Sum | tree.Negative | tree.Product | tree.Quotient):
        raise _NotAnAmount
    return [amount for part in tree.children(side) for amount in _amounts(part)]
