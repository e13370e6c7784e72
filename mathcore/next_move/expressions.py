"""The next move in simplifying, expanding or factorising."""

from math import isqrt

from i18n import gettext_lazy as _
from mathcore import has_form, tree
from mathcore.algebra import Polynomial, is_fully_factored, polynomial_of
from mathcore.judging.simplest import Fault, factors_of, faults_of, is_plain_number, outline, unsigned
from mathcore.next_move.arithmetic import arithmetic_move
from mathcore.next_move.moves import Move, base_of, denominators_in, has, is_negative, move, sums_in, terms_of
from mathcore.next_move.powers import index_move
from mathcore.tree import Node, Power, Product, Quotient, Sum, unbracket, variables


def expression_move(node: Node, form: str | None = None) -> Move | None:
    node = unbracket(node)
    if not variables(node):
        return arithmetic_move(node, form) or (expanding_move(node) if has(node, tree.Root) else None)
    if form == "factored":
        return factorising_move(node)
    if form == "completed_square":
        return _square_move(node)
    return _fraction_move(node) or expanding_move(node) or tidying_move(node)


def expanding_move(node: Node) -> Move | None:
    terms = terms_of(node)
    for term in terms:
        sums = sums_in(term)
        if not sums or (len(terms) == 1 and isinstance(term, Sum)):
            continue
        first = base_of(sums[0])
        if inner := expanding_move(first):
            return inner
        if isinstance(sums[0], Power):
            if not isinstance(sums[0].exponent, tree.Number) or sums[0].exponent.value < 2:
                continue
            return move(
                "expand-power", _("Write {part} as the bracket multiplied by itself, then multiply out."), part=sums[0]
            )
        if len(sums) > 1:
            return move(
                "expand-pair",
                _("In {part}, multiply each term of one bracket by each term of the next."),
                part=unsigned(term),
            )
        if is_negative(term):
            return move(
                "expand-negative",
                _("Remove the bracket in {part}. The minus in front changes the sign of every term inside."),
                part=term,
            )
        if len(factors_of(term)) == 1:
            return move(
                "drop-brackets", _("Nothing multiplies {part}, so write its terms without the bracket."), part=term
            )
        return move("expand", _("Multiply out {part}: every term inside the bracket is multiplied."), part=term)
    return None


def tidying_move(node: Node) -> Move | None:
    if found := index_move(node):
        return found
    for part in tree.walk(node):
        if isinstance(part, Product | Power | Sum) and not variables(part) and (found := arithmetic_move(part)):
            return found
        if isinstance(part, Product) and sum(map(is_plain_number, factors_of(part))) > 1:
            return move(
                "multiply-terms", _("In {part}, multiply the numbers, then write the letters after them."), part=part
            )
    faults = faults_of(node)
    if Fault.LIKE_TERMS in faults:
        return move("collect", _("Collect the like terms. Each keeps the sign that is in front of it."))
    if Fault.UNCANCELLED in faults:
        return move("cancel", _("Cancel the factor that the whole top and the whole bottom share."))
    return None


def _fraction_move(node: Node) -> Move | None:
    bottoms = [denominators_in(term) for term in terms_of(node)]
    if not any(bottoms):
        return None
    if len(bottoms) > 1:
        if sum(map(bool, bottoms)) < 2 and not any(variables(each) for some in bottoms for each in some):
            return None
        if len({tuple(map(outline, each)) for each in bottoms}) > 1:
            return move("common-denominator", _("Find a common denominator, and rewrite each fraction with it."))
        return move(
            "combine-numerators", _("The denominators match. Add or subtract the numerators, and keep the denominator.")
        )
    term = unsigned(node)
    if isinstance(term, Product):
        is_a_product_of_fractions = len(bottoms[0]) > 1
        return (
            move(
                "multiply-fractions", _("Multiply the tops together and the bottoms together. Cancel first if you can.")
            )
            if is_a_product_of_fractions
            else None
        )
    if not isinstance(term, Quotient):
        return None
    if denominators_in(term.denominator):
        return move("reciprocal", _("To divide by {part}, multiply by its reciprocal."), part=term.denominator)
    top, bottom = unbracket(term.numerator), unbracket(term.denominator)
    if isinstance(top, Sum) and (found := expanding_move(top) or tidying_move(top)):
        return found
    if Fault.UNCANCELLED in faults_of(term):
        for side in (top, bottom):
            if isinstance(side, Sum) and is_fully_factored(side) is False:
                return move(
                    "factorise-to-cancel", _("Only factors can be cancelled, so factorise {part} first."), part=side
                )
    return None


def factorising_move(node: Node) -> Move | None:
    for factor in map(base_of, factors_of(node)):
        if isinstance(factor, Sum) and not is_fully_factored(factor):
            return _factorising_a_sum(factor)
    return tidying_move(node)


def _factorising_a_sum(node: Sum) -> Move | None:
    brackets = [{outline(base_of(each)) for each in sums_in(term)} for term in node.terms]
    if set.intersection(*brackets):
        return move("common-bracket", _("The terms share a bracket. Take that whole bracket out as a factor."))
    if (polynomial := polynomial_of(node)) is None:
        return None
    shares_a_letter = set.intersection(*({name for name, _power in each} for each in polynomial.terms or [()]))
    if shares_a_letter or polynomial.content().numerator > 1:
        return move(
            "common-factor",
            _("Look for the highest factor that every term of {part} shares, and take it outside a bracket."),
            part=node,
        )
    if (
        len(node.terms) == 2
        and is_negative(node.terms[0]) != is_negative(node.terms[1])
        and polynomial.degree() % 2 == 0
    ):
        return move(
            "difference-of-squares",
            _("{part} is a difference of two squares. Ask what is squared to give each term."),
            part=node,
        )
    if any(brackets):
        return expanding_move(node)
    if len(node.terms) == 4:
        return move("group", _("Group the terms in pairs, and take a common factor out of each pair."))
    if len(node.terms) != 3:
        return tidying_move(node)
    if _leading(polynomial) == 1:
        return move(
            "find-pair",
            _(
                "To factorise {part}, look for two numbers whose product is the constant term and whose sum is the "
                "middle coefficient."
            ),
            part=node,
        )
    return move(
        "split-middle",
        _(
            "To factorise {part}, multiply the first and last coefficients. Look for two numbers with that product "
            "whose sum is the middle coefficient."
        ),
        part=node,
    )


def _leading(polynomial: Polynomial) -> object:
    letter = min(polynomial.letters)
    return polynomial.coefficients(letter)[-1].constant_term


def has_rational_roots(quadratic: Polynomial, letter: str) -> bool:
    c, b, a = (each.constant_term for each in quadratic.tidied().coefficients(letter))
    discriminant = b * b - 4 * a * c
    return quadratic.exact and discriminant >= 0 and isqrt(int(discriminant)) ** 2 == discriminant


def _square_move(node: Node) -> Move | None:
    if has_form(node, "completed_square"):
        return None
    if any(isinstance(part, Power) and isinstance(base_of(part), Sum) for part in tree.walk(node)):
        return move("tidy-square", _("Keep the squared bracket, and combine the numbers outside it."))
    polynomial = polynomial_of(node)
    if polynomial and polynomial.letters and _leading(polynomial) != 1 and not has(node, tree.Brackets):
        return move(
            "factor-for-square", _("Take the coefficient of the squared term out of the terms that have the letter.")
        )
    return move(
        "complete-square",
        _("Halve the middle coefficient to make the squared bracket, then take away the extra that its square brings."),
    )
