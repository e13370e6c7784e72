"""The laws of indices, and surds."""

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.evaluation import evaluate
from mathcore.judging.precision import exponent_of_ten
from mathcore.judging.simplest import Fault, factors_of, faults_of, is_whole_number, unsigned
from mathcore.next_move.moves import Move, base_of, has, is_negative, is_zero, move, sums_in, terms_of
from mathcore.reals import whole
from mathcore.tree import Node, Power, Product, Quotient, Root, Sum, unbracket, variables


def index_move(node: Node) -> Move | None:
    """The innermost law that applies."""
    if standard := _standard_form_move(node):
        return standard
    return next(filter(None, map(_law_for, reversed([*tree.walk(node)]))), None)


def _bases(term: Node) -> list[Node]:
    return [base_of(each) for each in factors_of(term) if isinstance(each, Power | tree.Symbol)]


def _law_for(node: Node) -> Move | None:
    match node:
        case Power(base, _exponent) if isinstance(unsigned(base), Power):
            return move("power-of-power", _("{part} is a power of a power: multiply the indices."), part=node)
        case Power(base, _exponent) if isinstance(unsigned(base), Product) and (variables(base) or has(base, Root)):
            return move(
                "power-of-product",
                _("In {part}, raise every factor in the bracket to the power, the number too."),
                part=node,
            )
        case Product() if len(set(bases := _bases(node))) < len(bases) and not sums_in(node):
            return move(
                "add-indices", _("In {part}, multiply powers of the same base by adding their indices."), part=node
            )
        case Quotient(top, bottom) if set(_bases(top)) & set(_bases(bottom)) and not sums_in(top):
            return move(
                "subtract-indices",
                _("In {part}, divide powers of the same base by subtracting their indices."),
                part=node,
            )
    return None


def _is_a_power_of_ten(node: Node) -> bool:
    return isinstance(node, Power) and exponent_of_ten(node) is not None


def is_a_multiple_of_a_power_of_ten(node: Node) -> bool:
    first, *rest = factors_of(node)
    return isinstance(first, tree.Number) and len(rest) == 1 and _is_a_power_of_ten(rest[0])


def _standard_form_move(node: Node) -> Move | None:
    if sum(map(_is_a_power_of_ten, tree.walk(node))) < 2 or variables(node):
        return None
    if isinstance(node, Sum):
        return move(
            "same-power-of-ten",
            _("Write the numbers with the same power of ten, or in full, before you add or subtract."),
        )
    if any(isinstance(part, tree.Brackets) and isinstance(part.inner, Product) for part in tree.walk(node)):
        return move("group-powers-of-ten", _("Deal with the numbers in front and the powers of ten separately."))
    return None


def power_move(power: Power) -> Move:
    """Of a number."""
    exponent = unbracket(power.exponent)
    if is_zero(exponent):
        return move("zero-index", _("For {part}, think what you get when you divide a power by itself."), part=power)
    if is_negative(exponent):
        return move(
            "negative-index",
            _("A negative index means a reciprocal. Rewrite {part} with a positive index."),
            part=power,
        )
    if not is_whole_number(exponent):
        return move(
            "fractional-index",
            _("In {part}, the bottom of the index is a root and the top is a power. Take the root first."),
            part=power,
        )
    return move("power", _("Work out the power {part} next, by multiplying the base by itself."), part=power)


def is_surd(node: Node) -> bool:
    return isinstance(node, Root) and is_whole_number(node.radicand) and whole(evaluate(node)) is None


def is_split_surd(node: Node) -> bool:
    """As the root of 16 × 5 is: one factor has an exact root, and the whole has none."""
    if not (isinstance(node, Root) and isinstance(inside := unbracket(node.radicand), Product)):
        return False
    if not all(map(is_whole_number, inside.factors)) or whole(evaluate(node)) is not None:
        return False
    return not all(is_surd(Root(factor, node.degree)) for factor in inside.factors)


def surd_move(node: Node) -> Move | None:
    for part in tree.walk(node):
        if isinstance(part, Quotient) and any(map(is_surd, tree.walk(part.denominator))):
            if len(terms_of(part.denominator)) > 1:
                return move(
                    "conjugate",
                    _("Multiply the top and the bottom by {part} with its middle sign changed."),
                    part=unbracket(part.denominator),
                )
            if is_surd(unbracket(part.numerator)):
                return move("divide-roots", _("Write {part} as one root, and divide under it."), part=part)
            return move("rationalise", _("Multiply the top and the bottom by the root that is in the denominator."))
        if isinstance(part, Product) and sum(map(is_surd, factors_of(part))) > 1:
            return move(
                "multiply-roots",
                _("In {part}, multiply the numbers under the roots, and any outside them separately."),
                part=part,
            )
    for part in tree.walk(node):
        if is_surd(part) and Fault.ROOT_TOO_BIG in faults_of(part):
            return move(
                "simplify-root",
                _("Look for a factor under {part} whose root is a whole number, and take it outside."),
                part=part,
            )
        if is_split_surd(part):
            return move(
                "split-root", _("Split {part} into separate roots, and work out the one that is exact."), part=part
            )
    roots = [root for term in terms_of(node) for root in factors_of(term) if is_surd(root)]
    if len(set(roots)) < len(roots):
        return move("collect-roots", _("Collect the terms that have the same root, as you would like terms."))
    return None
