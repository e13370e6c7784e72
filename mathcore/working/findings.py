"""What is said about each line of working."""

from dataclasses import dataclass, replace
from enum import StrEnum

from i18n import gettext_lazy as _
from mathcore.algebra.approximation import value_or_none
from mathcore.methods.messages import LEADS_ELSEWHERE
from mathcore.reals import Real
from mathcore.tree import Node, Relation, Symbol, variables
from mathcore.working.lines import Line
from mathcore.working.shapes import is_equation, is_expression


class Status(StrEnum):
    # It starts the argument or adds to it, so there is nothing above to check it against.
    GIVEN = "given"
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"
    UNREADABLE = "unreadable"
    # Words, with no mathematics to judge.
    NOTE = "note"


class Slip(StrEnum):
    SIGN_ON_MOVING = "sign-on-moving"
    SIGN = "sign-error"
    MINUS_BEFORE_BRACKET = "minus-before-bracket"
    TERM_MISSED = "term-missed-in-expanding"
    SQUARE_OF_SUM = "square-of-a-sum"
    ROOT_OF_SUM = "root-of-a-sum"
    DENOMINATORS_ADDED = "denominators-added"
    TERM_NOT_SCALED = "term-not-scaled"
    TERM_CANCELLED = "term-cancelled"
    NOT_INVERTED = "divisor-not-inverted"
    ORDER_OF_OPERATIONS = "order-of-operations"
    POWER = "power-rule"
    INVERSE_OPERATION = "inverse-operation"
    INEQUALITY_NOT_FLIPPED = "inequality-not-flipped"
    INEQUALITY_FLIPPED = "inequality-flipped"
    ROOT_SIGNS = "root-signs"
    PRODUCT_NOT_ZERO = "product-not-zero"
    ROOT_LOST = "root-lost"
    EXTRANEOUS_ROOT = "extraneous-root"
    ROUNDING = "rounding"
    UNMARKED_ROUNDING = "unmarked-rounding"
    RUNNING_EQUALS = "running-equals"
    ARITHMETIC = "arithmetic"
    SET_UP = "set-up"
    METHOD = "wrong-method"
    UNKNOWN = "does-not-follow"


SLIP_MESSAGES = {
    Slip.SIGN_ON_MOVING: _("A term changes its sign when it moves to the other side."),
    Slip.SIGN: _("Nearly. Check the sign of each term."),
    Slip.MINUS_BEFORE_BRACKET: _("A minus before a bracket changes the sign of every term inside."),
    Slip.TERM_MISSED: _("When you expand, multiply every term in the bracket."),
    Slip.SQUARE_OF_SUM: _("Squaring a bracket gives a middle term too. Write it as two brackets."),
    Slip.ROOT_OF_SUM: _("The root of a sum is not the sum of the roots."),
    Slip.DENOMINATORS_ADDED: _("Denominators are not added or subtracted. Find a common one first."),
    Slip.TERM_NOT_SCALED: _("Multiply or divide every term, on both sides."),
    Slip.TERM_CANCELLED: _("Only a factor of the whole top and the whole bottom can be cancelled."),
    Slip.NOT_INVERTED: _("To divide by a fraction, multiply by its reciprocal."),
    Slip.ORDER_OF_OPERATIONS: _("Check the order: brackets, powers, then × and ÷, then + and −."),
    Slip.POWER: _("Check the rule for powers here."),
    Slip.INVERSE_OPERATION: _("Undo a multiplication by dividing, and a division by multiplying."),
    Slip.INEQUALITY_NOT_FLIPPED: _("Multiplying or dividing by a negative number turns the inequality sign round."),
    Slip.INEQUALITY_FLIPPED: _("The inequality sign points the wrong way."),
    Slip.ROOT_SIGNS: _("Check the signs: which value makes each bracket zero?"),
    Slip.PRODUCT_NOT_ZERO: _("You can split a product into its factors only when it equals zero."),
    Slip.ROOT_LOST: _("A solution has been lost here."),
    Slip.EXTRANEOUS_ROOT: _("This step lets in an extra root. Check each root in the original equation."),
    Slip.ROUNDING: _("Check your rounding."),
    Slip.UNMARKED_ROUNDING: _("This is rounded, so write ≈, or keep the exact value."),
    Slip.RUNNING_EQUALS: _("Both sides of = must be equal. Start the next calculation on a new line."),
    Slip.ARITHMETIC: _("Check the arithmetic in this line."),
    Slip.SET_UP: _("This equation does not match the problem. Read it again."),
    Slip.METHOD: LEADS_ELSEWHERE,
    Slip.UNKNOWN: _("This line does not follow from the one before."),
}
COULD_NOT_CHECK = _("This line could not be checked automatically.")


@dataclass(frozen=True)
class LineFinding:
    """`latex` is how the mathematics of the line was read."""

    line: Line
    status: Status
    latex: str = ""
    slip: Slip | None = None
    message: str = ""
    is_check: bool = False

    @property
    def text(self) -> str:
        return self.line.text

    @property
    def maths(self) -> list[Node]:
        return [claim.node for claim in self.line.claims]

    @property
    def ends(self) -> list[Node]:
        """What its calculations come to, as written. An equation that is still to be solved has none."""
        ends = []
        for node in self.maths:
            if is_expression(node):
                ends.append(node)
            elif isinstance(node, Relation) and is_equation(node):
                is_worked_out = isinstance(node.sides[0], Symbol) or not variables(node.sides[0])
                ends += node.sides[-1:] if is_worked_out else ()
        return ends

    @property
    def results(self) -> list[Real]:
        return [value for end in self.ends if (value := value_or_none(end, {})) is not None]


@dataclass(frozen=True)
class Working:
    lines: tuple[LineFinding, ...]
    # Where the working ends up: its last expression or unsolved statement, or else its solutions together.
    result: Node | None = None
    solutions: tuple[Node, ...] = ()
    # Each piece of arithmetic, with the result that was written for it.
    sums: tuple[tuple[Node, Node], ...] = ()

    def with_line(self, number: int, status: Status, slip: Slip | None = None, message: str = "") -> "Working":
        changed = replace(self.lines[number], status=status, slip=slip, message=message)
        return replace(self, lines=(*self.lines[:number], changed, *self.lines[number + 1 :]))

    def _numbers_of(self, *statuses: Status) -> list[int]:
        return [number for number, line in enumerate(self.lines) if line.status in statuses]

    @property
    def wrong_lines(self) -> list[int]:
        return self._numbers_of(Status.WRONG)

    @property
    def first_wrong(self) -> int | None:
        return next(iter(self.wrong_lines), None)

    @property
    def unsure_lines(self) -> list[int]:
        return self._numbers_of(Status.UNSURE, Status.UNREADABLE)
