"""Naming a slip, by making each common one on the line before and seeing which gives the line that was written."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import combinations, islice

from mathcore import tree
from mathcore.algebra import polynomial_of
from mathcore.algebra.approximation import value_or_none
from mathcore.algebra.critical import difference
from mathcore.algebra.effort import TooHard, allowance, check_allowance
from mathcore.algebra.statements import comparison, comparisons
from mathcore.equivalence import same_value
from mathcore.errors import TooLarge
from mathcore.tree import Negative, Node, Power, Product, Quotient, Relation, Sum, unbracket
from mathcore.working.entailment import is_same
from mathcore.working.findings import Slip
from mathcore.working.rounding import rounds_to
from mathcore.working.shapes import assigned_values, has_decimal, is_plain_number, is_solved

Mistake = tuple[Slip, Node]

_CPU_SECONDS = 0.15
_MAX_MISTAKES = 80
_TURNED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}


def name_expression_slip(before: Node, after: Node) -> Slip:
    mistakes = [*_anywhere(before), *((Slip.SIGN, each) for each in _with_one_sign_changed(before))]
    if slip := _first_that_fits(mistakes, lambda mistaken: same_value(mistaken, after) is True):
        return slip
    if tree.variables(before) or tree.variables(after):
        return Slip.ARITHMETIC if _differ_in_one_number(before, after) else Slip.UNKNOWN
    return Slip.UNMARKED_ROUNDING if _is_decimal(after) and rounds_to(before, after) else Slip.ARITHMETIC


def name_statement_slip(before: Node, after: Node) -> Slip:
    """Of two normalised statements."""
    mistakes = [*_misread_inequality(before), *_anywhere(before)]
    if isinstance(before, Relation):
        mistakes += [*_mishandled_sides(before, after), *_mishandled_factors(before)]
    if slip := _first_that_fits(mistakes, lambda mistaken: is_same(mistaken, after)):
        return slip
    if isinstance(before, Relation) and isinstance(after, Relation) and tree.variables(before) == tree.variables(after):
        for name, value in assigned_values(after).items():
            if _is_decimal(value) and (exact := _only_root(before, name)) and rounds_to(exact, value):
                return Slip.UNMARKED_ROUNDING
        is_last_step = is_solved(after) and all(len(_terms(side)) == 1 for side in before.sides)
        if is_last_step or _differ_in_one_number(difference(*before.sides), difference(*after.sides)):
            return Slip.ARITHMETIC
    return Slip.UNKNOWN


def with_a_slip(before: Node, after: Node) -> list[Node]:
    """`before`, with each common slip that could be made on the way to `after`."""
    mistakes = _anywhere(before)
    if isinstance(before, Relation):
        mistakes += _mishandled_sides(before, after) if len(before.sides) == 2 else ()
    elif len(_terms(before)) > 1 and (tree.variables(before) or _has_a_negative_number(before)):
        mistakes += ((Slip.SIGN, each) for each in _with_one_sign_changed(before))
    return [mistaken for _, mistaken in mistakes]


def _has_a_negative_number(node: Node) -> bool:
    inside = (part.inner for part in tree.walk(node) if isinstance(part, tree.Brackets))
    return any(isinstance(_terms(each)[0], Negative) for each in (node, *inside))


def _first_that_fits(mistakes: list[Mistake], fits: Callable[[Node], bool]) -> Slip | None:
    try:
        with allowance(_CPU_SECONDS):
            for slip, mistaken in mistakes:
                check_allowance()
                if fits(mistaken):
                    return slip
    except (TooHard, TooLarge):
        return None
    return None


def _is_decimal(node: Node) -> bool:
    return is_plain_number(node) and has_decimal(node)


def _only_root(equation: Relation, name: str) -> Node | None:
    polynomial = polynomial_of(difference(*equation.sides))
    if polynomial is None or polynomial.letters != {name} or polynomial.degree() != 1:
        return None
    return tree.number(-polynomial.constant_term / polynomial.coefficient(name))


def _differ_in_one_number(before: Node, after: Node) -> bool:
    first, second = polynomial_of(before), polynomial_of(after)
    if first is None or second is None or first.terms.keys() != second.terms.keys():
        return False
    return min(len((first - second).terms), len((first + second).terms)) == 1


def _terms(node: Node) -> tuple[Node, ...]:
    node = unbracket(node)
    return node.terms if isinstance(node, Sum) else (node,)


def _unsigned(term: Node) -> tuple[bool, Node]:
    return (True, unbracket(term.operand)) if isinstance(term, Negative) else (False, unbracket(term))


def _signed(is_negative: bool, term: Node) -> Node:
    return Negative(term) if is_negative else term


def _swap(items: tuple[Node, ...], place: int, item: Node) -> tuple[Node, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _with_one_sign_changed(side: Node) -> Iterator[Node]:
    terms = _terms(side)
    return (Sum(_swap(terms, place, Negative(term))) for place, term in enumerate(terms))


def _anywhere(whole: Node) -> list[Mistake]:
    found = ((slip, part, wrong) for part in tree.walk(whole) for slip, wrong in _mistakes_in(part))
    return [(slip, tree.replaced(whole, part, wrong)) for slip, part, wrong in islice(found, _MAX_MISTAKES)]


def _mistakes_in(node: Node) -> Iterator[Mistake]:
    match node:
        case Negative(operand):
            *scale, last = operand.factors if isinstance(operand, Product) else (operand,)
            first, *rest = _terms(last)
            if rest:
                yield Slip.MINUS_BEFORE_BRACKET, Product((*scale, Sum((Negative(first), *rest))))
            elif isinstance(operand, Power):
                yield Slip.POWER, operand
            yield from _minus_on_first_term_only(operand)
        case Product():
            yield from _mistakes_in_product(node)
        case Power(base, exponent):
            if len(terms := _terms(base)) == 2:
                yield Slip.SQUARE_OF_SUM, Sum(tuple(Power(term, exponent) for term in terms))
                yield Slip.SQUARE_OF_SUM, Sum(tuple(_signed(s, Power(t, exponent)) for s, t in map(_unsigned, terms)))
            if isinstance(inner := unbracket(base), Power):
                yield Slip.POWER, Power(inner.base, Sum((inner.exponent, exponent)))
            if not tree.variables(base):
                yield Slip.POWER, Product((base, exponent))
        case tree.Root(radicand, degree) if len(terms := _terms(radicand)) > 1:
            yield Slip.ROOT_OF_SUM, Sum(tuple(_signed(s, tree.Root(t, degree)) for s, t in map(_unsigned, terms)))
        case Quotient(top, bottom):
            yield from _mistakes_in_quotient(unbracket(top), unbracket(bottom))
        case Sum(terms):
            yield from _mistakes_in_sum(terms)


def _minus_on_first_term_only(operand: Node) -> Iterator[Mistake]:
    """-(x - 1)(x + 1) written as -x² - 1."""
    polynomial = polynomial_of(operand)
    if polynomial and len(polynomial.terms) > 1 and polynomial.letters <= tree.variables(operand):
        monomial = max(polynomial.terms, key=lambda each: sum(power for _, power in each))
        powers = (Power(tree.Symbol(name), tree.number(power)) for name, power in monomial)
        yield (
            Slip.MINUS_BEFORE_BRACKET,
            Sum((operand, Product((tree.number(-2 * polynomial.terms[monomial]), *powers)))),
        )


def _mistakes_in_product(product: Product) -> Iterator[Mistake]:
    if len(product.factors) != 2:
        return
    left, right = map(unbracket, product.factors)
    if isinstance(left, Sum) and isinstance(right, Sum):
        yield Slip.TERM_MISSED, Sum(tuple(Product(pair) for pair in zip(left.terms, right.terms, strict=False)))
        for missed in (Product((a, b)) for a in left.terms for b in right.terms):
            yield Slip.TERM_MISSED, difference(product, missed)
    elif isinstance(left, Sum) or isinstance(right, Sum):
        scale, terms = (right, _terms(left)) if isinstance(left, Sum) else (left, _terms(right))
        scaled = tuple(Product((scale, term)) for term in terms)
        yield from ((Slip.TERM_MISSED, Sum(_swap(scaled, place, term))) for place, term in enumerate(terms))
    elif isinstance(left, Power) and isinstance(right, Power) and left.base == right.base:
        yield Slip.POWER, Power(left.base, Product((left.exponent, right.exponent)))


def _mistakes_in_quotient(top: Node, bottom: Node) -> Iterator[Mistake]:
    if isinstance(bottom, Quotient):
        yield Slip.NOT_INVERTED, Product((top, bottom))
    if isinstance(top, Power) and isinstance(bottom, Power) and top.base == bottom.base:
        yield Slip.POWER, Power(top.base, Quotient(top.exponent, bottom.exponent))
    if isinstance(top, Sum):
        for place, term in enumerate(top.terms):
            yield Slip.TERM_CANCELLED, Sum(_swap(top.terms, place, Quotient(term, bottom)))
            others = [tuple(each for each in _terms(side) if each != term) for side in (top, bottom)]
            if term in _terms(bottom) and all(others):
                yield Slip.TERM_CANCELLED, Quotient(Sum(others[0]), Sum(others[1]))


def _mistakes_in_sum(terms: tuple[Node, ...]) -> Iterator[Mistake]:
    for first, second in islice(combinations(range(len(terms)), 2), _MAX_MISTAKES):
        (a_negative, a), (b_negative, b) = _unsigned(terms[first]), _unsigned(terms[second])
        rest = tuple(term for place, term in enumerate(terms) if place not in (first, second))
        if isinstance(a, Quotient) and isinstance(b, Quotient):
            top = Sum((_signed(a_negative, a.numerator), _signed(b_negative, b.numerator)))
            bottom = Sum((a.denominator, _signed(b_negative, b.denominator)))
            yield Slip.DENOMINATORS_ADDED, Sum((Quotient(top, bottom), *rest))
        if isinstance(a, tree.Root) and isinstance(b, tree.Root):
            inside = Sum((_signed(a_negative, a.radicand), _signed(b_negative, b.radicand)))
            yield Slip.ROOT_OF_SUM, Sum((tree.Root(inside, a.degree), *rest))
    if not tree.variables(Sum(terms)):
        yield Slip.ORDER_OF_OPERATIONS, reduce(_left_to_right, terms)


def _left_to_right(total: Node, term: Node) -> Node:
    is_negative, term = _unsigned(term)
    if isinstance(term, Product):
        return Product((_left_to_right(total, _signed(is_negative, term.factors[0])), *term.factors[1:]))
    if isinstance(term, Quotient) and term.obelus:
        return replace(term, numerator=_left_to_right(total, _signed(is_negative, term.numerator)))
    return Sum((total, _signed(is_negative, term)))


def _misread_inequality(before: Node) -> Iterator[Mistake]:
    found = comparisons(before)
    if found and all(each.operators[0] in _TURNED for each in found):
        turned = tree.And(tuple(Relation(each.sides, (_TURNED[each.operators[0]],)) for each in found))
        letter_sides = [side for side in found[0].sides if tree.variables(side)]
        polynomial = polynomial_of(reduce(difference, letter_sides)) if letter_sides else None
        has_negative = polynomial and any(polynomial.coefficient(name) < 0 for name in polynomial.letters)
        yield Slip.INEQUALITY_NOT_FLIPPED if has_negative else Slip.INEQUALITY_FLIPPED, turned


def _mishandled_sides(before: Relation, after: Node) -> Iterator[Mistake]:
    denominators = {part.denominator for part in tree.walk(before) if isinstance(part, Quotient) and part.denominator}
    scales = _likely_scales(before, denominators)
    for place, side in enumerate(before.sides):
        terms, other = _terms(side), before.sides[1 - place]

        def with_side(new: Node, place: int = place) -> Node:
            return Relation(_swap(before.sides, place, new), before.operators)

        has_moves = len(terms) > 1 or len(_terms(other)) > 1
        yield from (
            (Slip.SIGN_ON_MOVING if has_moves else Slip.SIGN, with_side(each)) for each in _with_one_sign_changed(side)
        )
        if not has_moves and is_solved(after) and (coefficient := _coefficient(side)):
            letter = Quotient(side, coefficient)
            inverse = Quotient(tree.number(1), coefficient)
            for wrong in (Sum((letter, coefficient)), difference(letter, coefficient), Product((letter, inverse))):
                yield Slip.INVERSE_OPERATION, with_side(wrong)
        for scale in scales if has_moves else ():
            for index, term in enumerate(terms):
                yield Slip.TERM_NOT_SCALED, with_side(Sum(_swap(terms, index, Quotient(term, scale))))


def _coefficient(side: Node) -> Node | None:
    polynomial = polynomial_of(side)
    if not polynomial or len(polynomial.terms) != 1 or polynomial.degree() != 1:
        return None
    return tree.number(next(iter(polynomial.terms.values())))


def _likely_scales(before: Relation, denominators: set[Node]) -> list[Node]:
    """What the student may have multiplied by: a common denominator, or the reciprocal of a coefficient."""
    numbers = [value for each in denominators if isinstance(value := value_or_none(each, {}), Fraction) and value]
    scales: list[Node] = [Product(tuple(denominators))] if denominators else []
    if numbers:
        scales.append(tree.Call("lcm", tuple(tree.number(abs(value.numerator)) for value in numbers * 2)))
    coefficients = (_coefficient(term) for side in before.sides for term in _terms(side))
    return scales + [Quotient(tree.number(1), each) for each in coefficients if each and each != tree.number(1)]


def _mishandled_factors(before: Relation) -> Iterator[Mistake]:
    left, right = map(unbracket, before.sides)
    if before.operators != ("=",) or not isinstance(left, Product) or tree.variables(right):
        return
    factors = [factor for factor in left.factors if tree.variables(factor)]
    if len(factors) < 2:
        return
    if value_or_none(right, {}) != 0:
        yield Slip.PRODUCT_NOT_ZERO, tree.Or(tuple(comparison(factor, "=", right) for factor in factors))
        return
    mirror = {name: Negative(tree.Symbol(name)) for name in tree.variables(left)}
    yield Slip.ROOT_SIGNS, tree.substitute(before, mirror)
    for place, factor in enumerate(left.factors):
        yield (
            Slip.ROOT_SIGNS,
            comparison(Product(_swap(left.factors, place, tree.substitute(factor, mirror))), "=", right),
        )
