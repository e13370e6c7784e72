"""What the generators of equations and inequalities share: the wording, the steps and the usual errors."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions
from curriculum.generators.notation import Number, number, polynomial, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from mathcore.printing import to_plain
from mathcore.reading import parse
from mathcore.wording import Words

REVERSED = {"=": "=", "<": ">", ">": "<", r"\le ": r"\ge ", r"\ge ": r"\le "}

SIGN_KEPT = Mistake(
    "sign-kept-when-moving-term",
    Words("Moves a term across without changing its sign", "移项没有变号"),
    Words(
        "To remove a term from one side, do the opposite to both sides: subtract what was added, add what was taken.",
        "把一项移到另一边时要变号：加变减，减变加。",
    ),
)
MULTIPLIED_TO_UNDO = Mistake(
    "multiplied-instead-of-dividing",
    Words("Multiplies by the coefficient instead of dividing", "系数化为1时把除法做成乘法"),
    Words("The letter has been multiplied by a number. Undo that by dividing.", "未知数乘了一个数，要用除法把它消去。"),
)
LAST_STEP_MISSED = Mistake(
    "coefficient-not-divided",
    Words("Stops before dividing by the coefficient", "没有把系数化为1"),
    Words(
        "You are nearly there. Divide by the number in front of the letter.", "就差一步了：两边还要除以未知数的系数。"
    ),
)
FIRST_TERM_ONLY = Mistake(
    "multiplied-first-term-only",
    Words("Multiplies only the first term in a bracket", "去括号时漏乘"),
    Words("The number outside multiplies every term in the bracket.", "括号外的数要与括号里的每一项相乘。"),
)
MINUS_BEFORE_BRACKET = Mistake(
    "minus-before-bracket",
    Words("Misses a sign change after a minus before a bracket", "括号前是负号，去括号没有变号"),
    Words("A minus before a bracket changes the sign of every term in it.", "括号前是负号，去括号后每一项都要变号。"),
)

EXPAND = Words("Expand the brackets.", "去括号。")
KEEP_BALANCE = Words(
    "Do the same to both sides, until the letter is on its own.", "两边同时做相同的运算，直到一边只剩下未知数。"
)


def unknown_letter(draw: Draw) -> str:
    return draw.shape("xxxxyna")


def removing(coefficient: Number, letters: str = "") -> Words:
    """The instruction that clears this term from its side."""
    size = term(abs(Fraction(coefficient)), letters)
    if coefficient > 0:
        return Words(f"Subtract ${size}$ from both sides.", f"两边同时减去${size}$。")
    return Words(f"Add ${size}$ to both sides.", f"两边同时加上${size}$。")


def dividing(divisor: Number) -> Words:
    return Words(f"Divide both sides by ${number(divisor)}$.", f"两边同时除以${number(divisor)}$。")


def multiplying(factor: object) -> Words:
    return Words(f"Multiply both sides by ${factor}$.", f"两边同时乘${factor}$。")


def linear_steps(a: int, b: int, c: int, d: int, letter: str = "x", sign: str = "=") -> list[SolutionLine]:
    """From ax + b = cx + d to the letter alone. `sign` may be an inequality's."""
    slope = a - c
    steps: list[SolutionLine] = []
    if c:
        steps.append((removing(c, letter), f"{polynomial(slope, b, letter=letter)}{sign}{d}"))
    if b:
        steps.append((removing(b), f"{term(slope, letter)}{sign}{d - b}"))
    if slope != 1:
        instruction = dividing(slope)
        if slope < 0 and sign != "=":
            sign = REVERSED[sign]
            instruction = Words(f"{instruction.en} This reverses the sign.", f"{instruction.zh}不等号的方向改变。")
        steps.append((instruction, f"{letter}{sign}{number(Fraction(d - b, slope))}"))
    return steps


def in_plain(formula: str) -> str:
    return to_plain(parse(formula))


def solving(
    equation: str,
    letter: str,
    root: Number,
    *,
    hints: Sequence[Words],
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    shows_working: bool = False,
) -> Problem:
    """An equation with one root. Each mistake gives the number that it leads to."""
    text = Words(f"Solve ${equation}$.", f"解方程：${equation}$。")
    return Problem(
        text,
        answer=f"{letter}={number(root)}",
        form="solved",
        given=equation,
        check=conditions(in_plain(equation), unknowns={letter: "real"}, answer={letter: root}),
        hints=hints,
        solution=steps,
        mistakes=[
            wrong._replace(answer=f"{letter}={number(wrong.answer)}")
            for wrong in mistakes
            if isinstance(wrong.answer, int | Fraction)
        ],
        shows_working=shows_working,
        marks=3 if shows_working else 1,
    )


def quotient(top: Number, bottom: Number) -> Fraction | None:
    """None where a mistake would divide by zero, and so gives no answer."""
    return Fraction(top, bottom) if bottom else None
