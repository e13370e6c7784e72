"""The next move in an expression with no letters."""

from math import gcd

from i18n import gettext_lazy as _
from mathcore import has_form, tree
from mathcore.evaluation import evaluate
from mathcore.judging.simplest import Fault, faults_of, is_whole_number, unsigned
from mathcore.next_move.moves import Move, has, is_negative, move
from mathcore.next_move.powers import (
    index_move,
    is_a_multiple_of_a_power_of_ten,
    is_split_surd,
    is_surd,
    power_move,
    surd_move,
)
from mathcore.tree import Mixed, Node, Power, Product, Quotient, Root, Sum, unbracket

_TO_FORM = {
    "mixed_number": _(
        "Divide the top by the bottom: the quotient is the whole number, and the remainder stays on top."
    ),
    "decimal": _("Write it as a decimal. For a fraction, divide the top by the bottom."),
    "lowest_terms": _("Write it as one fraction, then cancel it down."),
    "scientific": _(
        "Move the point to just after the first digit that is not zero, and make up for it in the power of ten."
    ),
}


def arithmetic_move(node: Node, form: str | None = None) -> Move | None:
    node = unbracket(node)
    if isinstance(node, tree.Ratio):
        return _ratio_move(node)
    if form in ("scientific", "factored") and has_form(node, form):
        return None
    if form == "factored":
        return move("split-factors", _("Split any factor that is not prime into smaller factors."))
    if form == "scientific" and is_a_multiple_of_a_power_of_ten(node):
        return move("change-form", _TO_FORM[form])
    if found := index_move(node) or _first_operation(node) or surd_move(node):
        return found
    if Fault.UNCANCELLED in faults_of(node):
        if _is_fraction(node) and evaluate(node).denominator == 1:
            return move("divide-out", _("The fraction bar means divide: work out {part}."), part=node)
        return move("cancel", _("Find a number that divides both the top and the bottom, and cancel it."))
    if form in _TO_FORM and not has_form(node, form):
        return move("change-form", _TO_FORM[form])
    return None


def _is_fraction(node: Node) -> bool:
    node = unsigned(node)
    if not isinstance(node, Quotient) or node.obelus:
        return isinstance(node, Mixed)
    return is_whole_number(unsigned(node.numerator)) and is_whole_number(unsigned(node.denominator))


def _is_number(node: Node) -> bool:
    return isinstance(unsigned(node), tree.Number | tree.Percent | tree.Degrees) or _is_fraction(node)


def _first_operation(node: Node) -> Move | None:
    """In the order of operations."""
    if _is_number(node) or is_split_surd(node):
        return None
    inner = [unsigned(child) for child in tree.children(node) if not _is_number(child)]
    for child in tree.children(node):
        if has(child, tree.Brackets) and (group := _first_bracket(child)):
            if (found := _first_operation(group)) and not _is_plain_sum_or_product(group):
                return found
            if found:
                return move("brackets-first", _("Brackets come first: work out {part}."), part=group)
    for child in sorted(inner, key=lambda each: not (has(each, Power) or has(each, Root))):
        if found := _first_operation(child):
            if isinstance(node, Sum) and found.name == "calculate" and isinstance(child, Product | Quotient):
                return move(
                    "multiply-first",
                    _("Multiplying and dividing come before adding and subtracting: work out {part} first."),
                    part=child,
                )
            return found
    if not inner:
        return _operation(node)
    numbers = tuple(filter(_is_number, tree.children(node)))
    if isinstance(node, Sum | Product) and len(numbers) > 1:
        return _operation(Sum(numbers) if isinstance(node, Sum) else Product(numbers, explicit=True))
    return None


def _first_bracket(node: Node) -> Node | None:
    groups = (part.inner for part in tree.walk(node) if isinstance(part, tree.Brackets))
    return next((unbracket(group) for group in groups if not _is_number(group)), None)


def _is_plain_sum_or_product(node: Node) -> bool:
    return all(isinstance(unsigned(child), tree.Number) for child in tree.children(node))


def _operation(node: Node) -> Move | None:
    """All that it works on are numbers."""
    operands = tree.children(node)
    if isinstance(node, Power):
        return power_move(node)
    if isinstance(node, Root):
        return (
            None
            if is_surd(node)
            else move(
                "root",
                _("Work out {part}: which number, raised to that power, gives what is under the root?"),
                part=node,
            )
        )
    if isinstance(node, tree.Call):
        if node.name == "abs":
            return move("absolute-value", _("Work out {part}: it is that number's distance from zero."), part=node)
        return move(
            "function-value", _("Find the value of {part}. Keep all its digits until the last step."), part=node
        )
    if not isinstance(node, Sum | Product | Quotient):
        return None
    if percent := next((each for each in map(unsigned, operands) if isinstance(each, tree.Percent)), None):
        return move("percent-as-decimal", _("Write {part} as a decimal or a fraction first."), part=percent)
    if any(map(_is_fraction, operands)):
        return _fraction_move(node)
    if isinstance(node, Sum):
        for term in node.terms[1:]:
            if isinstance(term, tree.Negative) and is_negative(term.operand):
                return move(
                    "subtract-negative",
                    _("Subtracting a negative number is the same as adding. Rewrite it as an addition."),
                )
        if len(node.terms) > 2:
            return move(
                "left-to-right",
                _("Add and subtract from left to right, starting with {part}."),
                part=Sum(node.terms[:2]),
            )
    elif any(map(is_negative, operands)):
        return move("sign-first", _("For {part}, decide the sign first, then work with the numbers alone."), part=node)
    return move("calculate", _("Work out {part} next."), part=node)


def _fraction_move(node: Sum | Product | Quotient) -> Move:
    operands = [unsigned(each) for each in tree.children(node)]
    if mixed := next((each for each in operands if isinstance(each, Mixed)), None):
        return move("improper-fraction", _("Write {part} as an improper fraction first."), part=mixed)
    if isinstance(node, Quotient):
        return move("reciprocal", _("To divide by {part}, multiply by its reciprocal."), part=node.denominator)
    if isinstance(node, Product):
        return move(
            "multiply-fractions", _("Multiply the tops together and the bottoms together. Cancel first if you can.")
        )
    bottoms = {evaluate(each.denominator) if isinstance(each, Quotient) else 1 for each in operands}
    if len(bottoms) > 1:
        return move("common-denominator", _("Find a common denominator, and rewrite each fraction with it."))
    return move(
        "combine-numerators", _("The denominators match. Add or subtract the numerators, and keep the denominator.")
    )


def _ratio_move(ratio: tree.Ratio) -> Move | None:
    if not all(map(_is_number, ratio.terms)):
        return next(filter(None, map(arithmetic_move, ratio.terms)), None)
    if not all(map(is_whole_number, ratio.terms)):
        return move("whole-ratio", _("Multiply every part of the ratio by the same number, to make them all whole."))
    if gcd(*(int(evaluate(term)) for term in ratio.terms)) > 1:
        return move("cancel-ratio", _("Divide every part of the ratio by a factor that they share."))
    return None
