"""From a tree to a quotient of polynomials. A part that is no polynomial, such as √x, becomes a letter of its own."""

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from operator import add, mul

from mathcore import tree
from mathcore.algebra.approximation import Values, is_exact
from mathcore.algebra.effort import TooHard, undecided_if_too_hard
from mathcore.algebra.polynomial import ONE, Polynomial
from mathcore.errors import Undefined
from mathcore.evaluation import evaluate
from mathcore.tree import Node

_MAX_ROOT_DEGREE = 12


@dataclass(frozen=True, slots=True)
class RationalFunction:
    """Common factors are not cancelled, but a denominator that is a number is always 1."""

    numerator: Polynomial
    denominator: Polynomial = ONE

    def __add__(self, other: "RationalFunction") -> "RationalFunction":
        if self.denominator.terms == other.denominator.terms:
            return RationalFunction(self.numerator + other.numerator, self.denominator)
        numerator = self.numerator * other.denominator + other.numerator * self.denominator
        return RationalFunction(numerator, self.denominator * other.denominator)

    def __neg__(self) -> "RationalFunction":
        return RationalFunction(-self.numerator, self.denominator)

    def __mul__(self, other: "RationalFunction") -> "RationalFunction":
        return RationalFunction(self.numerator * other.numerator, self.denominator * other.denominator)

    def __pow__(self, exponent: int) -> "RationalFunction":
        base = self if exponent >= 0 else self.reciprocal()
        return RationalFunction(base.numerator ** abs(exponent), base.denominator ** abs(exponent))

    def reciprocal(self) -> "RationalFunction":
        if not self.numerator:
            raise Undefined
        if self.numerator.letters:
            return RationalFunction(self.denominator, self.numerator)
        inverse = Polynomial({(): 1 / self.numerator.constant_term}, self.numerator.exact)
        return RationalFunction(self.denominator * inverse)

    @property
    def is_polynomial(self) -> bool:
        return not self.denominator.letters

    def spelling(self) -> str:
        return f"{sorted(self.numerator.terms.items())}/{sorted(self.denominator.terms.items())}"


@dataclass(frozen=True, slots=True)
class Atom:
    """`kind` is "root", "power" (of base and exponent), or the name of a function."""

    kind: str
    node: Node
    arguments: tuple[RationalFunction, ...]
    degree: int = 0


class Translator:
    """With `values`, even an empty mapping, irrational numbers are approximated. Without, they become letters."""

    def __init__(self, values: Values | None = None) -> None:
        self.approximates = values is not None
        self.values = values or {}
        # An atom comes after every atom inside it.
        self.atoms: dict[str, Atom] = {}

    def translate(self, node: Node) -> RationalFunction:
        match node:
            case tree.Number(value):
                return RationalFunction(Polynomial.constant(value))
            case tree.Symbol(name):
                known = name in self.values
                return RationalFunction(Polynomial.constant(self.values[name]) if known else Polynomial.letter(name))
            case tree.Brackets(inner) | tree.Degrees(inner):
                return self.translate(inner)
            case tree.Negative(operand):
                return -self.translate(operand)
            case tree.Sum(terms):
                return reduce(add, map(self.translate, terms))
            case tree.Product(factors):
                return reduce(mul, map(self.translate, factors))
            case tree.Quotient(numerator, denominator) | tree.Ratio((numerator, denominator)):
                return self.translate(numerator) * self.translate(denominator).reciprocal()
            case tree.Percent(operand):
                return self.translate(operand) * RationalFunction(Polynomial.constant(Fraction(1, 100)))
        if self._is_known(node):
            value = evaluate(node, self.values)
            if self.approximates or is_exact(value):
                return RationalFunction(Polynomial.constant(value))
        return self._translate_function(node)

    def _is_known(self, node: Node) -> bool:
        return tree.variables(node) <= self.values.keys()

    def _translate_function(self, node: Node) -> RationalFunction:
        match node:
            case tree.Power(base, exponent):
                power = evaluate(exponent, self.values) if self._is_known(exponent) else None
                if not isinstance(power, Fraction) or power.denominator > _MAX_ROOT_DEGREE:
                    return self._atom("power", node, (base, exponent))
                root = base if power.denominator == 1 else tree.Root(base, power.denominator)
                return self.translate(root) ** power.numerator
            case tree.Root(radicand, degree):
                return self._atom("root", node, (radicand,), degree)
            case tree.Call(name, arguments):
                return self._atom(name, node, arguments)
            case tree.Constant(name):
                return self._atom(name, node, ())
        raise TooHard

    def _atom(self, kind: str, node: Node, arguments: tuple[Node, ...], degree: int = 0) -> RationalFunction:
        atom = Atom(kind, node, tuple(map(self.translate, arguments)), degree)
        in_degrees = any(isinstance(part, tree.Degrees) for part in tree.walk(node))
        name = f"{kind}{degree}{'°' * in_degrees}({','.join(each.spelling() for each in atom.arguments)})"
        self.atoms.setdefault(name, atom)
        return RationalFunction(Polynomial.letter(name))


@undecided_if_too_hard
def rational_function_of(expression: Node) -> RationalFunction | None:
    """None if the expression has no value, or is too large to multiply out."""
    try:
        return Translator().translate(expression)
    except Undefined:
        return None


def polynomial_of(expression: Node) -> Polynomial | None:
    function = rational_function_of(expression)
    return function.numerator if function and function.is_polynomial else None
