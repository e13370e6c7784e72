"""Where an expression in one letter can change sign: its zeros, and the edges of its domain."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction, ascending
from mathcore.algebra.elimination import without_radicals
from mathcore.algebra.logarithms import LEVEL, undo_functions
from mathcore.algebra.rational import Translator
from mathcore.algebra.real_roots import real_roots
from mathcore.algebra.scanning import scan_for_zeros
from mathcore.errors import Undefined
from mathcore.reals import Real
from mathcore.tree import Node

_ONE = tree.number(1)
_OFF_CENTRE = Fraction(53, 112)


class CriticalPoints:
    """Finds a superset of the critical points. `scanned` records that some were sought by a search, not derived."""

    def __init__(self) -> None:
        self.scanned = False

    def of(self, expression: Node, name: str, values: Values) -> list[Real]:
        edges: list[Real] = []
        # Innermost first, so that each scan knows the edges of its own domain.
        for guard in reversed(list(guards(expression))):
            if name in tree.variables(guard):
                edges = ascending([*edges, *self._zeros(guard, name, values, edges)])
        return ascending([*edges, *self._zeros(expression, name, values, edges)])

    def _zeros(self, expression: Node, name: str, values: Values, edges: Sequence[Real]) -> list[Real]:
        if (factors := _factors(expression)) != [expression]:
            return [zero for factor in factors for zero in self._zeros(factor, name, values, edges)]
        translator = Translator(values)
        try:
            numerator = translator.translate(expression).numerator
        except Undefined:
            return []
        zeros: list[Real] = []
        for branch in without_radicals(numerator, translator.atoms):
            if branch.letters <= {name}:
                zeros += real_roots(branch, name)
            elif (simpler := undo_functions(branch, translator.atoms, name, values)) is not None:
                for inner, level in simpler:
                    zeros += self._zeros(difference(inner, LEVEL), name, {**values, LEVEL.name: level}, edges)
            else:
                self.scanned = True
                return scan_for_zeros(expression, name, values, edges)
        return zeros


def _factors(expression: Node) -> list[Node]:
    """As written, so that a product need not be multiplied out."""
    match expression:
        case tree.Sum((inner, tree.Negative(tree.Number(0)))) | tree.Brackets(inner) | tree.Negative(inner):
            return _factors(inner)
        case tree.Power(base, tree.Number()):
            return _factors(base)
        case tree.Product(factors):
            return [each for factor in factors for each in _factors(factor)]
    return [expression]


def difference(left: Node, right: Node) -> Node:
    return tree.Sum((left, tree.Negative(right)))


def guards(expression: Node) -> Iterator[Node]:
    """The parts at whose zeros the expression may stop being defined, or turn a corner."""
    for part in tree.walk(expression):
        match part:
            case tree.Quotient(_, inner) | tree.Ratio((_, inner)) | tree.Root(inner) | tree.Call("abs", (inner,)):
                yield inner
            case tree.Call("ln" | "log", (inner,)):
                yield inner
            case tree.Call("log", (inner, base)):
                yield from (inner, base, difference(base, _ONE))
            case tree.Power(base, exponent):
                if not (isinstance(exponent, tree.Number) and exponent.value.denominator == 1 and exponent.value):
                    yield base
            case tree.Call("tan" | "sec", arguments):
                yield tree.Call("cos", arguments)
            case tree.Call("cot" | "csc", arguments):
                yield tree.Call("sin", arguments)
            case tree.Call("arcsin" | "arccos", (inner,)):
                yield from (difference(inner, _ONE), tree.Sum((inner, _ONE)))


def between(points: Sequence[Real]) -> list[Fraction]:
    """One number in each stretch that the ascending `points` cut the line into."""
    ends = [as_fraction(point) for point in points] or [Fraction(0)]
    inside = [low + (high - low) * _OFF_CENTRE for low, high in pairwise(ends)]
    short = [
        rounded if low < (rounded := middle.limit_denominator(10**4)) < high else middle
        for middle, (low, high) in zip(inside, pairwise(ends), strict=True)
    ]
    outside = ends[0] // 1 - _OFF_CENTRE, ends[-1] // 1 + 1 + _OFF_CENTRE
    return [outside[0], *short, outside[1]] if points else [outside[1]]
