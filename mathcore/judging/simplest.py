"""What is left to do before an expression, as it was typed, is in its simplest form."""

import math
from collections.abc import Hashable, Iterator
from enum import Enum, auto
from fractions import Fraction

from mathcore import algebra, reals, tree
from mathcore.algebra.effort import TooHard
from mathcore.evaluation import evaluate
from mathcore.judging.precision import exponent_of_ten
from mathcore.tree import Mixed, Negative, Node, Number, Power, Product, Quotient, Root, Sum, unbracket, variables

_LARGEST_FACTOR_TRIED = 2000


class Fault(Enum):
    LIKE_TERMS = auto()
    UNCANCELLED = auto()
    UNFINISHED = auto()
    ROOT_TOO_BIG = auto()
    # These three are a matter of taste, so they pass where the key has them too.
    ROOT_IN_DENOMINATOR = auto()
    POWER_OF_A_NUMBER = auto()
    BRACKETS_AMONG_TERMS = auto()


MATTERS_OF_TASTE = frozenset((Fault.ROOT_IN_DENOMINATOR, Fault.POWER_OF_A_NUMBER, Fault.BRACKETS_AMONG_TERMS))


def faults_of(node: Node) -> set[Fault]:
    return set(_faults(node))


def unsigned(node: Node) -> Node:
    while isinstance(node, Negative | tree.PlusMinus | tree.Brackets):
        (node,) = tree.children(node)
    return node


def is_whole_number(node: Node) -> bool:
    return isinstance(node, Number) and node.text.isdigit()


def is_plain_number(node: Node) -> bool:
    """A decimal, a fraction or a mixed number, with or without a sign."""
    node = unsigned(node)
    if isinstance(node, Quotient) and not node.obelus:
        return is_whole_number(unsigned(node.numerator)) and is_whole_number(unsigned(node.denominator))
    return isinstance(node, Number | Mixed)


def factors_of(node: Node) -> list[Node]:
    node = unsigned(node)
    return [part for factor in node.factors for part in factors_of(factor)] if isinstance(node, Product) else [node]


def _faults(node: Node) -> Iterator[Fault]:
    match node:
        case Mixed(whole, top, bottom):
            if math.gcd(top, bottom) > 1:
                yield Fault.UNCANCELLED
            if not whole or not 0 < top < bottom:
                yield Fault.UNFINISHED
        case Negative(operand) if isinstance(unbracket(operand), Negative) or operand == tree.number(0):
            yield Fault.UNFINISHED
        case Negative(Quotient(Negative(), _) | Quotient(_, Negative())):
            yield Fault.UNFINISHED
        case Sum(terms):
            yield from _sum_faults(terms)
        case Product((Number(), power)) if isinstance(power, Power) and exponent_of_ten(power) is not None:
            return
        case Product() | Quotient():
            yield from _term_faults(node)
        case Power():
            yield from _power_faults(node)
        case Root():
            yield from _root_faults(node)
        case tree.Call() if _is_rational(node):
            yield Fault.UNFINISHED
    for child in tree.children(node):
        yield from _faults(child)


def _is_rational(node: Node) -> bool:
    try:
        value = evaluate(node)
        return isinstance(value, Fraction) or reals.whole(value * 60) is not None
    except ArithmeticError:
        return False


def _sum_faults(terms: tuple[Node, ...]) -> Iterator[Fault]:
    kinds = [_kind_of_term(term) for term in terms]
    if len(set(kinds)) < len(kinds):
        yield Fault.LIKE_TERMS if any(map(variables, terms)) else Fault.UNFINISHED
    for term in terms:
        bare = unsigned(term)
        if isinstance(bare, Sum) or (isinstance(bare, Number) and not bare.value):
            yield Fault.UNFINISHED
        elif any(isinstance(_base(factor), Sum) for factor in _above_and_below(term)[0]):
            yield Fault.BRACKETS_AMONG_TERMS


def _above_and_below(term: Node) -> tuple[list[Node], list[Node]]:
    above, below = [], []
    for factor in factors_of(term):
        if isinstance(factor, Quotient):
            above += factors_of(factor.numerator)
            below += factors_of(factor.denominator)
        else:
            above.append(factor)
    return above, below


def _kind_of_term(term: Node) -> Hashable:
    """The same for like terms: 2xy and yx/3."""
    return tuple(
        frozenset(outline(factor) for factor in part if not is_plain_number(factor)) for part in _above_and_below(term)
    )


def outline(node: Node) -> Hashable:
    """The same for trees that differ only in brackets, the spelling of signs, and the order of terms and factors."""
    node = unbracket(node)
    if isinstance(node, Sum | Product):
        parts = [outline(child) for child in tree.children(node)]
        return type(node).__name__, frozenset((part, parts.count(part)) for part in parts)
    if isinstance(node, Quotient):
        # 3/4 is an answer to 3 ÷ 4, not a copy of it.
        return Quotient, node.obelus, *map(outline, tree.children(node))
    return tree.map_children(node, outline)  # type: ignore[arg-type]


def _base(factor: Node) -> Node:
    return unsigned(factor.base) if isinstance(factor, Power) else factor


def _term_faults(term: Product | Quotient) -> Iterator[Fault]:
    above, below = _above_and_below(term)
    parts = [unbracket(part) for part in tree.children(term)]
    if isinstance(term, Product):
        numbers = [factor for factor in factors_of(term) if is_plain_number(factor)]
        has_idle_number = any(isinstance(each, Number) and each.value in (0, 1) for each in numbers)
        if has_idle_number or len(numbers) > 1 or any(isinstance(part, Negative) for part in parts[1:]):
            yield Fault.UNFINISHED
    elif term.obelus or all(isinstance(part, Negative) for part in parts):
        yield Fault.UNFINISHED
    elif unsigned(term.denominator) == tree.number(1) or unsigned(term.numerator) == tree.number(0):
        yield Fault.UNCANCELLED
    bases = [outline(_base(factor)) for factor in above + below if not is_plain_number(factor)]
    square_roots = [
        factor for factor in above if isinstance(factor, Root) and factor.degree == 2 and not variables(factor)
    ]
    if len(set(bases)) < len(bases) or len(square_roots) > 1:
        yield Fault.UNCANCELLED if below else Fault.UNFINISHED
    if below:
        yield from _fraction_faults(above, below)


def _fraction_faults(above: list[Node], below: list[Node]) -> Iterator[Fault]:
    terms = [term for factor in above + below for term in (factor.terms if isinstance(factor, Sum) else (factor,))]
    pieces = [piece for term in terms for piece in factors_of(term)]
    has_decimal = any(isinstance(piece, Number) and piece.value.denominator > 1 for piece in pieces)
    if any(isinstance(piece, Quotient | Mixed) for piece in pieces) or (
        has_decimal and any(map(is_plain_number, below))
    ):
        yield Fault.UNFINISHED
        return
    if any(isinstance(part, Root) and not variables(part) for factor in below for part in tree.walk(factor)):
        yield Fault.ROOT_IN_DENOMINATOR
    if all(map(is_whole_number, above + below)):
        if math.gcd(*(int(evaluate(Product(tuple(part)))) for part in (above, below))) > 1:
            yield Fault.UNCANCELLED
        return
    top, bottom = (algebra.polynomial_of(Product(tuple(map(_with_fixed_signs, part)))) for part in (above, below))
    if top and bottom:
        shares_a_factor = algebra.have_common_factor(top, bottom)
        if shares_a_factor is None:
            raise TooHard
        if shares_a_factor or math.gcd(top.content().numerator, bottom.content().numerator) > 1:
            yield Fault.UNCANCELLED


def _with_fixed_signs(node: Node) -> Node:
    return tree.sign_choices(node)[0]


def _power_faults(power: Power) -> Iterator[Fault]:
    base, exponent = unbracket(power.base), unbracket(power.exponent)
    if isinstance(exponent, Number) and exponent.value in (0, 1):
        yield Fault.UNFINISHED
    elif is_plain_number(base) and not variables(exponent):
        if is_whole_number(unsigned(exponent)) or _is_rational(power):
            yield Fault.POWER_OF_A_NUMBER
    elif isinstance(unsigned(base), Power) or (
        is_whole_number(unsigned(exponent)) and isinstance(base, Product | Quotient | Negative | Root)
    ):
        yield Fault.UNFINISHED
    elif isinstance(base, Sum) and not variables(power) and is_whole_number(exponent):
        yield Fault.BRACKETS_AMONG_TERMS


def _root_faults(root: Root) -> Iterator[Fault]:
    if _is_rational(root):
        yield Fault.ROOT_TOO_BIG
    for factor in factors_of(root.radicand):
        match factor:
            case Number(value) if value.denominator == 1:
                largest = min(_LARGEST_FACTOR_TRIED, math.isqrt(value.numerator)) if root.degree < 20 else 0
                if any(value.numerator % base**root.degree == 0 for base in range(2, largest + 1)):
                    yield Fault.ROOT_TOO_BIG
            case Power(_, Number(exponent)) if exponent >= root.degree:
                yield Fault.ROOT_TOO_BIG
            case Number() | Quotient() | Mixed() if not variables(factor):
                yield Fault.ROOT_IN_DENOMINATOR
