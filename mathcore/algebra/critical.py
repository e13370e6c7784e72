"""Where an expression in one letter can change sign: its zeros, and the edges of its domain."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction, ascending, from_approximation, value_or_none
from mathcore.algebra.elimination import without_radicals
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Atom, Translator
from mathcore.algebra.real_roots import real_roots
from mathcore.algebra.scanning import scan_for_zeros
from mathcore.errors import Undefined
from mathcore.reals import Real
from mathcore.tree import Node

_ONE = tree.number(1)
# Not a name that the parser can give.
_LEVEL = tree.Symbol("level!")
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
            elif (simpler := _undo_functions(branch, translator.atoms, values)) is not None:
                for equation, level in simpler:
                    zeros += self._zeros(equation, name, {**values, _LEVEL.name: level}, edges)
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


def _undo_functions(polynomial: Polynomial, atoms: dict[str, Atom], values: Values) -> list[tuple[Node, Real]] | None:
    """Simpler equations, each with the value of its `_LEVEL`, when logarithms or exponentials can be undone."""
    if not polynomial.letters <= atoms.keys():
        return None
    if len(polynomial.letters) > 1:
        return _combine_logarithms(polynomial, atoms, values) or _take_logarithms(polynomial, atoms, values)
    (letter,) = polynomial.letters
    inverse = _inverse(atoms[letter].node, values)
    if inverse is None:
        return None
    inner, undo = inverse
    levels = (value_or_none(undo, {**values, _LEVEL.name: root}) for root in real_roots(polynomial, letter))
    return [(difference(inner, _LEVEL), level) for level in levels if level is not None]


def _inverse(node: Node, values: Values) -> tuple[Node, Node] | None:
    """The argument of the function, and its value when the function's is `_LEVEL`."""
    if logarithm := _as_logarithm(node, values):
        return logarithm[0], tree.Power(logarithm[1], _LEVEL)
    if exponential := _as_exponential(node, values):
        return exponential[1], tree.Call("log", (_LEVEL, exponential[0]))
    return None


def _as_logarithm(node: Node, values: Values) -> tuple[Node, Node] | None:
    """Its argument and its known base."""
    match node:
        case tree.Call("ln", (inner,)):
            return inner, tree.Constant("e")
        case tree.Call("log", (inner,)):
            return inner, tree.number(10)
        case tree.Call("log", (inner, base)) if tree.variables(base) <= values.keys():
            return inner, base
    return None


def _as_exponential(node: Node, values: Values) -> tuple[Node, Node] | None:
    """Its known base and its exponent."""
    match node:
        case tree.Call("exp", (inner,)):
            return tree.Constant("e"), inner
        case tree.Power(base, inner) if tree.variables(base) <= values.keys():
            return base, inner
    return None


def _combine_logarithms(sum_: Polynomial, atoms: dict[str, Atom], values: Values) -> list[tuple[Node, Real]] | None:
    """2 ln u - ln v + c = 0 gives u²/v = exp(-c)."""
    if sum_.degree() > 1:
        return None
    weights: dict[Node, Fraction] = {}
    for letter in sorted(sum_.letters):
        logarithm = _as_logarithm(atoms[letter].node, values)
        if not logarithm or not (scale := value_or_none(tree.Call("ln", (logarithm[1],)), values)):
            return None
        weights[logarithm[0]] = weights.get(logarithm[0], 0) + sum_.coefficient(letter) / as_fraction(scale)
    unit = min(filter(None, weights.values()), key=abs, default=Fraction(1))
    powers = {inner: from_approximation(weight / unit) for inner, weight in weights.items()}
    if not all(isinstance(power, Fraction) and power.denominator <= 4 and abs(power) <= 8 for power in powers.values()):
        return None
    product = tree.Product(tuple(tree.Power(inner, tree.number(power)) for inner, power in powers.items()))
    level = value_or_none(tree.Call("exp", (_LEVEL,)), {_LEVEL.name: from_approximation(-sum_.constant_term / unit)})
    return [(difference(product, _LEVEL), level)]


def _take_logarithms(sum_: Polynomial, atoms: dict[str, Atom], values: Values) -> list[tuple[Node, Real]] | None:
    """p aᵘ = q bᵛ gives u ln a - v ln b = ln(q/p)."""
    if len(sum_.terms) != 2:
        return None
    terms: list[Node] = []
    for sign, monomial in zip((1, -1), sum_.terms, strict=True):
        for letter, power in monomial:
            if not (exponential := _as_exponential(atoms[letter].node, values)):
                return None
            terms.append(tree.Product((tree.number(sign * power), exponential[1], tree.Call("ln", exponential[:1]))))
    first, second = sum_.terms.values()
    level = value_or_none(tree.Call("ln", (_LEVEL,)), {_LEVEL.name: from_approximation(-second / first)})
    return None if level is None else [(difference(tree.Sum(tuple(terms)), _LEVEL), level)]
