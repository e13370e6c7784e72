"""The next move in solving an equation or an inequality for one letter."""

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra import polynomial_of
from mathcore.algebra.critical import difference
from mathcore.algebra.scanning import TRIGONOMETRY
from mathcore.judging.simplest import factors_of, unsigned
from mathcore.next_move.arithmetic import arithmetic_move
from mathcore.next_move.expressions import expanding_move, factorising_move, has_rational_roots, tidying_move
from mathcore.next_move.moves import Move, base_of, denominators_in, has, is_negative, is_zero, move, terms_of
from mathcore.tree import Node, Power, Quotient, Relation, Sum, unbracket, variables
from mathcore.working.shapes import is_equation

_MAY_WAIT = ("cancel", "simplify-root", "rationalise")


def solving_move(relation: Relation, letter: str, form: str | None = None) -> Move | None:
    """None once the letter is alone and its value is worked out."""
    sides = [unbracket(side) for side in relation.sides]
    holding = [side for side in sides if letter in variables(side)]
    others = [side for side in sides if letter not in variables(side)]
    if holding == [tree.Symbol(letter)]:
        moves = (tidying_move(side) if variables(side) else arithmetic_move(side, form) for side in others)
        return next(filter(None, moves), None)
    if len(sides) > 2:
        return move(
            "all-parts",
            _("Get {letter} alone in the middle, by doing the same thing to all three parts."),
            letter=letter,
        )
    for side in others:
        if (
            not variables(side)
            and not has(side, tree.Call)
            and (found := arithmetic_move(side))
            and found.name not in _MAY_WAIT
        ):
            return found
    if found := _curved_move(relation, holding, others, letter):
        return found
    return _linear_move(relation, holding, letter)


def _curved_move(relation: Relation, holding: list[Node], others: list[Node], letter: str) -> Move | None:
    """Where the letter is squared, or inside a root, an index or a function."""
    if len(holding) == 1 and (found := _undoing_move(holding[0], others[0], letter, relation)):
        return found
    polynomial = polynomial_of(difference(*relation.sides))
    places = sum(part == tree.Symbol(letter) for part in tree.walk(relation))
    if polynomial is None or polynomial.degree(letter) < 2 or places < 2:
        return None
    if not any(map(is_zero, others)):
        if found := _either_side(relation):
            return found
        if polynomial.degree(letter) > 2 or polynomial.coefficients(letter)[1]:
            return move("make-zero", _("Move every term to one side, so that the other side is zero."))
        return None
    side = holding[0]
    if not isinstance(unsigned(side), Sum):
        if is_equation(relation):
            return move(
                "zero-product", _("A product is zero only when a factor is zero. Set each factor equal to zero.")
            )
        return move(
            "critical-values",
            _("Find where each factor is zero, then use a sketch to see which stretches have the sign that you want."),
        )
    if found := _either_side(relation):
        return found
    if polynomial.letters == {letter} and polynomial.degree() == 2 and not has_rational_roots(polynomial, letter):
        return move(
            "formula",
            _(
                "This does not factorise. Write down the three coefficients with their signs, and work out the "
                "discriminant for the quadratic formula."
            ),
        )
    return factorising_move(side)


def _either_side(relation: Relation) -> Move | None:
    return next(filter(None, (find(side) for find in (expanding_move, tidying_move) for side in relation.sides)), None)


def _undoing_move(side: Node, other: Node, letter: str, relation: Relation) -> Move | None:
    """Where one whole side is a power, a root or a function of the letter."""
    match side:
        case Power(base, exponent) if letter in variables(exponent) and not variables(base):
            return move(
                "same-base",
                _("Write both sides as powers of the same base and compare the indices, or take logarithms."),
            )
        case Power(_base, exponent) if exponent == tree.number(2):
            if not is_equation(relation):
                return move(
                    "critical-values",
                    _("Find where the two sides are equal, then test a value in each stretch of the number line."),
                )
            if is_negative(other) and not variables(other):
                return move("negative-square", _("Before you take a root, think which signs a square can have."))
            return move(
                "square-root",
                _("Undo the square: take the square root of both sides. Think whether a negative root fits too."),
            )
        case Power():
            return move("take-root", _("Undo the power: take the matching root of both sides."))
        case tree.Root():
            return move(
                "undo-root", _("Undo the root by raising both sides to its power. Check your answers afterwards.")
            )
        case tree.Call(name) if name in TRIGONOMETRY:
            return move(
                "inverse-trig", _("You have the ratio and want the angle, so use the inverse function on both sides.")
            )
        case tree.Call("abs"):
            return move(
                "two-cases", _("What is inside the bars may be positive or negative. Write a line for each case.")
            )
        case tree.Call("log" | "ln"):
            return move("undo-logarithm", _("Rewrite the logarithm as a statement about a power of its base."))
    return None


def _linear_move(relation: Relation, holding: list[Node], letter: str) -> Move | None:
    terms = [term for side in relation.sides for term in terms_of(side)]
    carrying = [term for term in terms if letter in variables(term)]
    bottoms = [unbracket(each) for term in carrying for each in denominators_in(term)]
    if below := next((each for each in bottoms if letter in variables(each)), None):
        if not is_equation(relation):
            return move(
                "sign-of-denominator",
                _("{part} may be positive or negative, so take each case separately before you multiply by it."),
                part=below,
            )
        return move(
            "clear-denominator",
            _("The unknown is in a denominator. Multiply every term on both sides by {part}."),
            part=below,
        )
    if any(isinstance(side, tree.Ratio) for side in relation.sides):
        return move(
            "cross-multiply",
            _("In equal ratios, the product of the outer terms equals the product of the inner terms."),
        )
    if bottoms and len(carrying) > 1:
        return move(
            "clear-fractions",
            _("Clear the fractions: multiply every term on both sides by a common multiple of the denominators."),
        )
    is_wrapped = len(carrying) == 1 and any(
        isinstance(each, Power) and letter in variables(each) for each in factors_of(carrying[0])
    )
    is_factorised = len(variables(relation)) > 1 and len(terms) == 2 and tree.Symbol(letter) in factors_of(carrying[0])
    if not (is_wrapped or is_factorised or bottoms) and (found := _either_side(relation)):
        return found
    if len(holding) > 1:
        return move(
            "gather",
            _(
                "{letter} is on both sides. Add or subtract a term in {letter} on both sides, so that it is left on "
                "only one."
            ),
            letter=letter,
        )
    side = holding[0]
    if isinstance(side, Sum):
        loose = next((term for term in side.terms if letter not in variables(term)), None)
        if loose is None:
            return move(
                "factor-out-letter",
                _("Take {letter} out as a common factor, so that it appears only once."),
                letter=letter,
            )
        if not variables(loose) and (found := arithmetic_move(loose)) and found.name not in _MAY_WAIT:
            return found
        if is_negative(loose):
            return move("add", _("Undo the subtraction: add {part} to both sides."), part=unsigned(loose))
        return move("subtract", _("Undo the addition: subtract {part} from both sides."), part=loose)
    return _scaling_move(side, letter, is_an_inequality=not is_equation(relation))


def _scaling_move(term: Node, letter: str, *, is_an_inequality: bool) -> Move | None:
    bare = unsigned(term)
    if is_an_inequality and (is_negative(term) or any(map(is_negative, tree.children(bare)))):
        return move(
            "divide-by-negative",
            _(
                "Get {letter} alone by multiplying or dividing both sides. That number is negative, so think what "
                "happens to the inequality sign."
            ),
            letter=letter,
        )
    if isinstance(bare, Quotient):
        return move("multiply", _("Undo the division: multiply both sides by {part}."), part=bare.denominator)
    factors = bare.factors if isinstance(bare, tree.Product) else ()
    if rest := tuple(each for each in factors if letter not in variables(base_of(each))):
        divisor = rest[0] if len(rest) == 1 else tree.Product(rest, explicit=getattr(bare, "explicit", False))
        if letter in variables(divisor):
            return None
        return move(
            "divide",
            _("Undo the multiplication: divide both sides by {part}."),
            part=tree.Negative(divisor) if is_negative(term) else divisor,
        )
    if is_negative(term):
        return move("change-signs", _("Change the sign of both sides, to get rid of the minus."))
    return None
