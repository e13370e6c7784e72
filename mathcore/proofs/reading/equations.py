"""Reads a chain of equal lengths, angles, ratios or products."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice, pairwise, product

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.languages.shape import POINT
from mathcore.proofs.facts import Equation, Fact, Names, Product, equation, is_flat, size_of
from mathcore.proofs.figure import Figure
from mathcore.proofs.reading.spelling import names_in
from mathcore.reading import parse

ANGLE = rf"∠(?:(?:{POINT}){{3}}|{POINT}|\d\d?|[a-zα-ω])(?![A-Z])"
MEASURE = rf"{ANGLE}|⌒?(?<![A-Z])(?:{POINT}){{2}}(?![a-z])|(?:{POINT}){{2}}(?![a-z])"
LETTER = r"(?<![A-Za-z\\])[a-zα-ω](?![A-Za-z])"
FORMULA = re.compile(rf"(?:{MEASURE}|\\frac|\\sqrt|sqrt|{LETTER}|\d+(?:\.\d+)?|[-+*/^(){{}}:√°=≅])+")
MOST_READINGS = 40
MOST_TERMS = 60

NOT_A_FORMULA = _("“{text}” could not be read.")
NO_SUCH_ANGLE = _("The figure has no {text}. Name it with three letters.")

Terms = list[tuple[Product, float]]
Quotient = tuple[Terms, Terms]
_ONE: Terms = [((), 1)]


@dataclass
class Vocabulary:
    """What names mean in one proof. `letters` grows as the student writes "let ∠A = x"."""

    figure: Figure
    letters: dict[str, Quotient] = field(default_factory=dict)
    # The two that the student is comparing, as a sentence about them would open.
    triangles: str = ""
    # With the student's own lines. Their new points have no coordinates yet.
    drawn: Figure = field(init=False)

    def __post_init__(self) -> None:
        self.drawn = self.figure

    def draw(self, facts: Iterable[Fact]) -> None:
        self.drawn = self.drawn.granting(facts)

    def angles(self, text: str) -> list[Names]:
        """One letter may mean several angles. The widest comes first."""
        name, figure = text.removeprefix("∠"), self.figure
        if name in figure.labels:
            return [figure.labels[name]]
        names = names_in(name)
        if len(set(names)) == 3:
            return [names]
        if len(names) == 1 and name in figure.at:
            angles = [(one, name, other) for one, other in combinations(figure.arms(name), 2)]
            if angles := [angle for angle in angles if not is_flat(angle, figure.at)]:
                return sorted(angles, key=lambda angle: -size_of(angle, figure.at))
        if len(names) == 1:
            arms = [sorted(line - {name}) for line in self.drawn.lines if name in line]
            if len(arms) > 1:
                return [(a, name, b) for pair in combinations(arms, 2) for a, b in product(*pair)]
        raise Unreadable(NO_SUCH_ANGLE, text=text)

    def measures(self, text: str) -> list[Names]:
        if text.startswith("∠"):
            return self.angles(text)
        one, other = names_in(text)
        if not text.startswith("⌒") and one != other:
            return [(one, other)]
        # An arc is measured by its angle at the centre.
        if arcs := [(one, centre, other) for centre, on in self.figure.circles.items() if {one, other} <= set(on)]:
            return list(arcs)
        raise Unreadable(NOT_A_FORMULA, text=text)


def read_equations(text: str, vocabulary: Vocabulary) -> list[list[Equation]]:
    """Each way of reading the chain, as one equation for each equals sign."""
    named = list(dict.fromkeys(re.findall(MEASURE, text)))
    plain = re.sub(MEASURE, lambda found: f" q_{{{named.index(found[0])}}} ", text).replace("°", "")
    try:
        sides = _without_roots([parse(side) for side in re.split("[=≅]", plain)])
    except Unreadable as error:
        raise Unreadable(NOT_A_FORMULA, text=text) from error
    readings = []
    for measures in islice(product(*map(vocabulary.measures, named)), MOST_READINGS):
        values: dict[str, Quotient] = {f"q_{n}": ([((measure,), 1.0)], _ONE) for n, measure in enumerate(measures)}
        try:
            _name_letters(sides, values, vocabulary)
            quotients = [_quotient(side, values | vocabulary.letters) for side in sides]
            readings.append([_equated(*pair) for pair in pairwise(quotients)])
        except (ValueError, KeyError, ArithmeticError) as error:
            raise Unreadable(NOT_A_FORMULA, text=text) from error
    return readings


def _without_roots(sides: list[tree.Node]) -> list[tree.Node]:
    """AC=√(AB²+BC²) is read as its square, which says the same where no side can be negative."""
    roots = [side for side in sides if isinstance(side, tree.Root) and side.degree == 2 and tree.variables(side)]
    if not roots or not all(isinstance(side, tree.Root | tree.Symbol | tree.Number) for side in sides):
        return sides
    return [
        side.radicand if isinstance(side, tree.Root) and side.degree == 2 else tree.Product((side, side))
        for side in sides
    ]


def _name_letters(sides: Sequence[tree.Node], values: dict[str, Quotient], vocabulary: Vocabulary) -> None:
    for label, angle in vocabulary.figure.labels.items():
        vocabulary.letters.setdefault(label, ([((angle,), 1.0)], _ONE))
    known = values | vocabulary.letters
    settled = [side for side in sides if tree.variables(side) and tree.variables(side) <= known.keys()]
    for side in sides:
        if settled and len(new := tree.variables(side) - known.keys()) == 1:
            (letter,) = new
            vocabulary.letters[letter] = _solved(side, letter, _quotient(settled[0], known), known)


def _solved(side: tree.Node, letter: str, value: Quotient, known: dict[str, Quotient]) -> Quotient:
    """The letter for which the side has that value, where the side is the letter or a multiple such as 2x."""
    top, bottom = (equation(terms).terms for terms in _quotient(side, known | {letter: ([((("?",),), 1.0)], _ONE)}))
    match top, bottom:
        case [([("?",)], times)], [((), parts)]:
            return _times([((), parts / times)], value[0]), value[1]
    raise ValueError("A letter is named by itself, or by a multiple of it.")


def _equated(left: Quotient, right: Quotient) -> Equation:
    difference = equation(_times(left[0], right[1]) + _times([((), -1)], _times(right[0], left[1])))
    sizes = {len(measure) for measure in difference.measures}
    is_linear = all(len(measures) < 2 for measures, _ in difference.terms)
    if (3 in sizes and (2 in sizes or not is_linear)) or not (equation(left[1]).terms and equation(right[1]).terms):
        raise ValueError("Angles are only added and scaled, and nothing is divided by zero.")
    return difference


def _times(one: Terms, other: Terms) -> Terms:
    terms = list(equation((a + b, x * y) for a, x in one for b, y in other).terms)
    if len(terms) > MOST_TERMS or any(len(measures) > 8 or not abs(times) < 1e12 for measures, times in terms):
        raise OverflowError
    return terms


def _quotient(node: tree.Node, values: dict[str, Quotient]) -> Quotient:
    match node:
        case tree.Number(value):
            return [((), float(value))], _ONE
        case tree.Symbol(name):
            return values[name]
        case tree.Brackets(inner):
            return _quotient(inner, values)
        case tree.Negative(operand):
            top, bottom = _quotient(operand, values)
            return _times([((), -1)], top), bottom
        case tree.Sum(terms):
            top, bottom = [], _ONE
            for above, below in (_quotient(term, values) for term in terms):
                top, bottom = _times(top, below) + _times(above, bottom), _times(bottom, below)
            return top, bottom
        case tree.Product(factors):
            top, bottom = _ONE, _ONE
            for above, below in (_quotient(factor, values) for factor in factors):
                top, bottom = _times(top, above), _times(bottom, below)
            return top, bottom
        case tree.Quotient(first, second) | tree.Ratio((first, second)):
            (a, b), (c, d) = _quotient(first, values), _quotient(second, values)
            return _times(a, d), _times(b, c)
        case tree.Power(base, tree.Number(exponent)) if exponent in (2, 3, 4):
            return _quotient(tree.Product((base,) * int(exponent)), values)
        case tree.Root(radicand, 2) if not tree.variables(radicand):
            top, bottom = _quotient(radicand, values)
            return [((), math.sqrt(sum(x for _, x in top) / sum(x for _, x in bottom)))], _ONE
    raise ValueError("This is not arithmetic on lengths or angles.")
