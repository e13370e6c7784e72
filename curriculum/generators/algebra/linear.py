"""What the generators of equations and inequalities share: the wording, the steps and the usual errors."""

import re
from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions
from curriculum.generators.draw import Text
from curriculum.generators.notation import Number, bracketed, number, polynomial, term
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _
from mathcore.printing import to_plain
from mathcore.reading import parse

REVERSED = {"=": "=", "<": ">", ">": "<", r"\le ": r"\ge ", r"\ge ": r"\le "}

SIGN_KEPT = Mistake(
    "sign-kept-when-moving-term",
    _("Moves a term across without changing its sign"),
    _("To remove a term from one side, do the opposite to both sides: subtract what was added, add what was taken."),
)
MULTIPLIED_TO_UNDO = Mistake(
    "multiplied-instead-of-dividing",
    _("Multiplies by the coefficient instead of dividing"),
    _("The letter has been multiplied by a number. Undo that by dividing."),
)
LAST_STEP_MISSED = Mistake(
    "coefficient-not-divided",
    _("Stops before dividing by the coefficient"),
    _("You are nearly there. Divide by the number in front of the letter."),
)
FIRST_TERM_ONLY = Mistake(
    "multiplied-first-term-only",
    _("Multiplies only the first term in a bracket"),
    _("The number outside multiplies every term in the bracket."),
)
MINUS_BEFORE_BRACKET = Mistake(
    "minus-before-bracket",
    _("Misses a sign change after a minus before a bracket"),
    _("A minus before a bracket changes the sign of every term in it."),
)

EXPAND = _("Expand the brackets.")
AS_EQUATION = _("Write what you know as an equation.")
KEEP_BALANCE = _("Do the same to both sides, until the letter is on its own.")


def unknown_letter(draw: Draw) -> str:
    return draw.shape("xxxxyna")


def removing(coefficient: Number, letters: str = "") -> Message:
    """The instruction that clears this term from its side."""
    size = term(abs(Fraction(coefficient)), letters)
    if coefficient > 0:
        return _("Subtract ${size}$ from both sides, to undo adding it.", size=size)
    return _("Add ${size}$ to both sides, to undo taking it away.", size=size)


def dividing(divisor: Number) -> Message:
    return _("Divide both sides by ${divisor}$, to undo multiplying by it.", divisor=number(divisor))


def multiplying(factor: object) -> Message:
    return _("Multiply both sides by ${factor}$, to clear the fraction.", factor=factor)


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
            instruction = _("{instruction} This reverses the sign.", instruction=instruction)
        steps.append((instruction, f"{letter}{sign}{number(Fraction(d - b, slope))}"))
    return steps


def in_plain(formula: str) -> str:
    """For conditions, where kx would be one name."""
    return re.sub(r"\b([a-z])([a-z])\b", r"\1*\2", to_plain(parse(formula)))


def put_in(formula: str, **values: Number) -> str:
    """With numbers in place of letters: `3x+2` becomes `3\\times4+2`."""

    def replaced(found: re.Match[str]) -> str:
        if found[1] not in values:
            return found[0]
        before = formula[: found.start()]
        is_multiplied = bool(re.search(r"(?:[\d})]|(?<![\\a-z])[a-z])$", before))
        is_bare = not is_multiplied and before[-1:] in "({=<>" and formula[found.end() :][:1] != "^"
        return (r"\times " if is_multiplied else "") + (number if is_bare else bracketed)(values[found[1]])

    return re.sub(r"\\[a-z]+|([a-z])", replaced, formula)


def checking(equation: str, **values: Number) -> Message:
    return _("Check by putting it back in: ${check}$.", check=put_in(equation, **values))


def finding(
    text: Text,
    equation: str,
    letter: str,
    root: Number,
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    because: Message = AS_EQUATION,
) -> Problem:
    """A number that the student must first write an equation for."""
    return Problem(
        text,
        answer=root,
        check=conditions(in_plain(equation), unknowns={letter: "real"}, answer={letter: root}),
        solution=[(because, equation), *steps],
        mistakes=mistakes,
    )


def solving(
    equation: str,
    letter: str,
    root: Number,
    *,
    hints: Sequence[Message] = (),
    steps: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    shows_working: bool = False,
) -> Problem:
    """An equation with one root. Each mistake gives the number that it leads to."""
    text = _("Solve ${equation}$.", equation=equation)
    return Problem(
        text,
        answer=f"{letter}={number(root)}",
        form="solved",
        given=equation,
        check=conditions(in_plain(equation), unknowns={letter: "real"}, answer={letter: root}),
        hints=hints,
        solution=[*steps, checking(equation, **{letter: root})],
        mistakes=[
            wrong._replace(answer=f"{letter}={number(wrong.answer)}")
            for wrong in mistakes
            if isinstance(wrong.answer, int | Fraction)
        ],
        marks=3 if shows_working else 1,
    )


def quotient(top: Number, bottom: Number) -> Fraction | None:
    """None where a mistake would divide by zero, and so gives no answer."""
    return Fraction(top, bottom) if bottom else None
