"""What goes without saying: domains, named rules such as `triangle(a,b,c)`, and what a question's own words imply."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from i18n import comma_separated
from i18n import gettext_lazy as _
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import evaluate
from mathcore.languages import WORDS
from mathcore.reals import Real, add, compare, inexact
from mathcore.tree import Negative, Number, Product, Relation, Sum
from questions.validator.report import Code, Unsound


class Domain(NamedTuple):
    is_whole: bool = False
    least: int | None = None
    excludes_least: bool = False


DOMAINS = {
    "real": Domain(),
    "positive": Domain(least=0, excludes_least=True),
    "nonnegative": Domain(least=0),
    "integer": Domain(is_whole=True),
    "positive_integer": Domain(is_whole=True, least=1),
    "nonnegative_integer": Domain(is_whole=True, least=0),
}


class Meaning(NamedTuple):
    """A rule as ordinary constraints, and the expressions that it requires to be whole numbers."""

    statements: Sequence[str] = ()
    whole: Sequence[str] = ()


def _each(*patterns: str) -> Callable[..., Meaning]:
    return lambda *values: Meaning([pattern.format(value) for value in values for pattern in patterns])


def _triangle(a: str, b: str, c: str) -> Meaning:
    return Meaning([f"{a}+{b}>{c}", f"{a}+{c}>{b}", f"{b}+{c}>{a}"])


def _right_triangle(a: str, b: str, hypotenuse: str) -> Meaning:
    return Meaning([f"{a}^2+{b}^2={hypotenuse}^2", f"{a}>0", f"{b}>0", f"{hypotenuse}>0"])


def _isosceles(a: str, b: str, c: str) -> Meaning:
    return Meaning([f"{a}={b} or {a}={c} or {b}={c}", *_triangle(a, b, c).statements])


def _adding_to(total: int, *angles: str) -> Meaning:
    return Meaning([f"{'+'.join(angles)}={total}", *(f"{angle}>0" for angle in angles)])


def _triangle_angles(a: str, b: str, c: str) -> Meaning:
    return _adding_to(180, a, b, c)


RULES: dict[str, Callable[..., Meaning]] = {
    "triangle": _triangle,
    "right_triangle": _right_triangle,
    "isosceles": _isosceles,
    "triangle_angles": _triangle_angles,
    "polygon_angles": lambda *angles: _adding_to(180 * (len(angles) - 2), *angles),
    "angles_on_line": lambda *angles: _adding_to(180, *angles),
    "angles_at_point": lambda *angles: _adding_to(360, *angles),
    "acute": _each("{}>0", "{}<90"),
    "obtuse": _each("{}>90", "{}<180"),
    "length": _each("{}>0"),
    "positive": _each("{}>0"),
    "probability": _each("{}>=0", "{}<=1"),
    "people": lambda *counts: Meaning([f"{count}>=0" for count in counts], counts),
    "integer": lambda *values: Meaning(whole=values),
    "digit": lambda *values: Meaning(_each("{}>=0", "{}<=9")(*values).statements, values),
    "even": lambda *values: Meaning(whole=[f"{value}/2" for value in values]),
    "odd": lambda *values: Meaning(whole=[f"({value}+1)/2" for value in values]),
    "distinct": lambda *values: Meaning([f"{one}!={other}" for one, other in combinations(values, 2)]),
}

_CALL = re.compile(r"\s*([a-z_]{3,})\s*\((.*)\)\s*")


def meaning_of(constraint: str) -> Meaning | None:
    """None for a constraint that is not a named rule."""
    call = _CALL.fullmatch(constraint)
    if not call or re.search("[<>=]", constraint):
        return None
    name, arguments = call[1], [f"({argument})" for argument in call[2].split(",")]
    try:
        return RULES[name](*arguments)
    except (KeyError, TypeError) as error:
        raise Unsound(
            Code.UNREADABLE,
            _(
                "There is no rule {name} of {count} values. The rules are: {rules}.",
                name=name,
                count=len(arguments),
                rules=comma_separated(list(RULES)),
            ),
        ) from error


_ASKS_HEADCOUNT = re.compile(WORDS.asks_for_a_count)
_ASKS_PROBABILITY = re.compile(WORDS.asks_for_a_probability)
_ASKS_SIZE = re.compile(WORDS.asks_for_a_size)
_IS_A_RATE = re.compile(rf"%|{WORDS.rate}")


def common_sense(text: str, answer: Real) -> Iterator[Unsound]:
    """Holds a lone answer to what the closing question asks for, whatever domain its author declared."""
    asked = re.split(r"[.?!]\s+|[。？！．；，]", text.lower().strip().rstrip(".?!。？！．"))[-1]
    is_count = isinstance(answer, Fraction) and answer.denominator == 1 and answer >= 0
    if _ASKS_HEADCOUNT.search(asked) and not _IS_A_RATE.search(asked) and not is_count:
        yield Unsound(
            Code.OUT_OF_DOMAIN,
            _("The question asks for a count, but the answer is not a whole number. Change the numbers."),
        )
    if (
        _ASKS_PROBABILITY.search(asked)
        and not _IS_A_RATE.search(re.sub(WORDS.looks_like_a_rate, "", asked))
        and not 0 <= answer <= 1
    ):
        yield Unsound(
            Code.OUT_OF_DOMAIN, _("The question asks for a probability, but the answer is not between 0 and 1.")
        )
    if _ASKS_SIZE.search(asked) and answer < 0:
        yield Unsound(
            Code.OUT_OF_DOMAIN, _("The question asks for a size or a length of time, but the answer is negative.")
        )


_TRIANGLES_PERIMETER = re.compile(f"(?=.*{WORDS.any_triangle})(?=.*{WORDS.perimeter})", re.DOTALL)
_OTHER_SUMS = re.compile(rf"°|{WORDS.sum_other_than_sides}")
_HAS_EQUAL_SIDES = re.compile(WORDS.equal_sides)


def impossible_triangles(text: str, equations: Sequence[Relation], solution: Mapping[str, Real]) -> Iterator[Unsound]:
    """A triangle's perimeter, written as three sides, obeys the triangle inequality even if no constraint says so."""
    text = text.lower()
    if not _TRIANGLES_PERIMETER.match(text) or _OTHER_SUMS.search(text):
        return
    # In 2x + x + 3, the 2x may be two sides and the 3 part of one.
    unclear = (Negative, Product) if _HAS_EQUAL_SIDES.search(text) else (Negative,)
    totals = [side for equation in equations for side in equation.sides if isinstance(side, Sum)]
    for equation in equations if re.search(WORDS.isosceles, text) else ():
        match equation.sides:
            case (Sum((Product((Number(_, "2"), leg)), base)), Number()):
                totals.append(Sum((leg, leg, base)))
    for total in totals:
        if len(total.terms) != 3 or any(isinstance(side, unclear) for side in total.terms):
            continue
        try:
            shortest, middle, longest = sorted((evaluate(side, solution) for side in total.terms), key=inexact)
        except (Undefined, TooLarge):
            continue
        if compare(add((shortest, middle)), longest) <= 0:
            yield Unsound(
                Code.OUT_OF_DOMAIN,
                _("These sides make no triangle: the two shorter must add up to more than the longest."),
            )
