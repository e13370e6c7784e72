"""Undoing the logarithms and exponentials in an equation in one letter."""

from fractions import Fraction

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction, from_approximation, value_or_none
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Atom, RationalFunction
from mathcore.algebra.real_roots import real_roots
from mathcore.reals import Real
from mathcore.tree import Node

Levels = list[tuple[Node, Real]]

# Stands for a value that has no tree. It is not a name that the parser can give.
LEVEL = tree.Symbol("level!")
_MAX_POWER = 8


def undo_functions(polynomial: Polynomial, atoms: dict[str, Atom], name: str, values: Values) -> Levels | None:
    """Simpler expressions, each with the value that it has at some zero of the polynomial. None if there are none."""
    if not polynomial.letters <= atoms.keys():
        return None
    if len(polynomial.letters) > 1:
        levels = _combine_logarithms(polynomial, atoms, values) or _take_logarithms(polynomial, atoms, values)
        return levels or _in_one_base(polynomial, atoms, name, values)
    (letter,) = polynomial.letters
    inverse = _inverse(atoms[letter].node, values)
    if inverse is None:
        return None
    inner, undo = inverse
    undone = (value_or_none(undo, {**values, LEVEL.name: root}) for root in real_roots(polynomial, letter))
    return [(inner, level) for level in undone if level is not None]


def _inverse(node: Node, values: Values) -> tuple[Node, Node] | None:
    """The argument of the function, and its value when the function's is `LEVEL`."""
    if logarithm := _as_logarithm(node, values):
        return logarithm[0], tree.Power(logarithm[1], LEVEL)
    if exponential := _as_exponential(node, values):
        return exponential[1], tree.Call("log", (LEVEL, exponential[0]))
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


def _combine_logarithms(sum_: Polynomial, atoms: dict[str, Atom], values: Values) -> Levels | None:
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
    if not all(
        isinstance(power, Fraction) and power.denominator <= 4 and abs(power) <= _MAX_POWER for power in powers.values()
    ):
        return None
    product = tree.Product(tuple(tree.Power(inner, tree.number(power)) for inner, power in powers.items()))
    level = value_or_none(tree.Call("exp", (LEVEL,)), {LEVEL.name: from_approximation(-sum_.constant_term / unit)})
    return [(product, level)]


def _take_logarithms(sum_: Polynomial, atoms: dict[str, Atom], values: Values) -> Levels | None:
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
    level = value_or_none(tree.Call("ln", (LEVEL,)), {LEVEL.name: from_approximation(-second / first)})
    return None if level is None else [(tree.Sum(tuple(terms)), level)]


def _in_one_base(sum_: Polynomial, atoms: dict[str, Atom], name: str, values: Values) -> Levels | None:
    """4ˣ - 3·2ˣ + 2 is a quadratic in 2ˣ."""
    starts: dict[str, Real] = {}
    rates: dict[str, Fraction] = {}
    for letter in sum_.letters:
        atom = atoms[letter]
        exponential = _as_exponential(atom.node, values)
        if not exponential or not _is_linear(atom.arguments[-1], name):
            return None
        if not (logarithm := value_or_none(tree.Call("ln", exponential[:1]), values)):
            return None
        starts[letter] = value_or_none(atom.node, {**values, name: Fraction(0)})
        rates[letter] = as_fraction(logarithm) * atom.arguments[-1].numerator.coefficient(name)
    unit = min(rates.values(), key=abs)
    powers = {letter: from_approximation(rate / unit) for letter, rate in rates.items()}
    if not all(power in range(-_MAX_POWER, _MAX_POWER + 1) for power in powers.values()):
        return None
    base, total = RationalFunction(Polynomial.letter(name)), RationalFunction(Polynomial({}))
    for monomial, coefficient in sum_.terms.items():
        term = RationalFunction(Polynomial({(): coefficient}, sum_.exact))
        for letter, power in monomial:
            term *= (RationalFunction(Polynomial.constant(starts[letter])) * base ** int(powers[letter])) ** power
        total += term
    exponent = tree.Quotient(tree.Call("ln", (LEVEL,)), tree.Symbol(name))
    roots = real_roots(total.numerator, name)
    found = (value_or_none(exponent, {LEVEL.name: root, name: from_approximation(unit)}) for root in roots)
    return [(tree.Symbol(name), level) for level in found if level is not None]


def _is_linear(exponent: RationalFunction, name: str) -> bool:
    return exponent.is_polynomial and exponent.numerator.letters == {name} and exponent.numerator.degree() == 1
