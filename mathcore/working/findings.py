"""What is said about each line of working."""

from dataclasses import dataclass, replace
from enum import StrEnum

from mathcore.tree import Node
from mathcore.wording import Words
from mathcore.working.lines import Line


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
    UNKNOWN = "does-not-follow"


SLIP_MESSAGES = {
    Slip.SIGN_ON_MOVING: Words("A term changes its sign when it moves to the other side.", "移项时要变号。"),
    Slip.SIGN: Words("Nearly. Check the sign of each term.", "就差一点，请检查每一项的符号。"),
    Slip.MINUS_BEFORE_BRACKET: Words(
        "A minus before a bracket changes the sign of every term inside.", "括号前是负号，去括号时每一项都要变号。"
    ),
    Slip.TERM_MISSED: Words(
        "When you expand, multiply every term in the bracket.", "去括号时，括号里的每一项都要乘到。"
    ),
    Slip.SQUARE_OF_SUM: Words(
        "Squaring a bracket gives a middle term too. Write it as two brackets.", "完全平方展开后还有中间项，别漏掉。"
    ),
    Slip.ROOT_OF_SUM: Words("The root of a sum is not the sum of the roots.", "和的算术平方根不等于算术平方根的和。"),
    Slip.DENOMINATORS_ADDED: Words(
        "Denominators are not added or subtracted. Find a common one first.", "分母不能直接相加减，请先通分。"
    ),
    Slip.TERM_NOT_SCALED: Words(
        "Multiply or divide every term, on both sides.", "两边同乘或同除时，每一项都要算到，不能漏项。"
    ),
    Slip.TERM_CANCELLED: Words(
        "Only a factor of the whole top and the whole bottom can be cancelled.", "只有分子和分母的公因式才能约去。"
    ),
    Slip.NOT_INVERTED: Words(
        "To divide by a fraction, multiply by its reciprocal.", "除以一个分数，等于乘这个分数的倒数。"
    ),
    Slip.ORDER_OF_OPERATIONS: Words(
        "Check the order: brackets, powers, then × and ÷, then + and −.",
        "注意运算顺序：先括号，再乘方，再乘除，最后加减。",
    ),
    Slip.POWER: Words("Check the rule for powers here.", "请检查这里的幂运算。"),
    Slip.INVERSE_OPERATION: Words(
        "Undo a multiplication by dividing, and a division by multiplying.", "乘要用除来还原，除要用乘来还原。"
    ),
    Slip.INEQUALITY_NOT_FLIPPED: Words(
        "Multiplying or dividing by a negative number turns the inequality sign round.",
        "两边同乘或同除以负数，不等号要改变方向。",
    ),
    Slip.INEQUALITY_FLIPPED: Words("The inequality sign points the wrong way.", "不等号的方向不对。"),
    Slip.ROOT_SIGNS: Words("Check the signs: which value makes each bracket zero?", "请检查符号：哪个值能使括号为零？"),
    Slip.PRODUCT_NOT_ZERO: Words(
        "You can split a product into its factors only when it equals zero.", "只有乘积等于零时，才能令各因式分别求解。"
    ),
    Slip.ROOT_LOST: Words("A solution has been lost here.", "这一步丢了解。"),
    Slip.EXTRANEOUS_ROOT: Words(
        "This step lets in an extra root. Check each root in the original equation.",
        "这一步产生了增根，请代入原方程检验。",
    ),
    Slip.ROUNDING: Words("Check your rounding.", "请检查近似值取得对不对。"),
    Slip.UNMARKED_ROUNDING: Words(
        "This is rounded, so write ≈, or keep the exact value.", "这是近似值，请用 ≈，或保留准确值。"
    ),
    Slip.RUNNING_EQUALS: Words(
        "Both sides of = must be equal. Start the next calculation on a new line.",
        "等号两边必须相等，下一步计算请另起一行。",
    ),
    Slip.ARITHMETIC: Words("Check the arithmetic in this line.", "请检查这一行的计算。"),
    Slip.SET_UP: Words(
        "This equation does not match the problem. Read it again.", "这个方程与题意不符，请再读一遍题目。"
    ),
    Slip.UNKNOWN: Words("This line does not follow from the one before.", "这一行不能由上一步得到。"),
}
COULD_NOT_CHECK = Words("This line could not be checked automatically.", "这一行无法自动判断。")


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
