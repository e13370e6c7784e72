"""The steps from a story's equation to its root, as a textbook sets them out."""

import math
import re
from fractions import Fraction

from curriculum.generators.notation import Number, mixed, polynomial, terminates, terms
from curriculum.generators.stories.story import Story
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

_SIGNS = {"=": "=", "<": "<", ">": ">", "<=": r"\le ", ">=": r"\ge "}
_REVERSED = {"=": "=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_TIDY = _("Multiply out, and collect like terms on each side.")
_TIDY_INEQUALITY = pgettext_lazy("inequality", "Multiply out, and collect like terms on each side.")
_GATHER = _("Gather the $x$ terms on one side, and the numbers on the other.")
_DIVIDE = _("Divide both sides by ${divisor}$, to leave one $x$.")
_DIVIDE_AND_REVERSE = _("Divide both sides by ${divisor}$. It is negative, so the sign turns round.")


def solve(s: Story, reason: Message, statement: str) -> None:
    """Writes a linear equation or inequality in x, and solves it. The root or bound becomes the key."""
    s.step(reason, statement)
    left, sign, right = re.split("([<>]=?|=)", statement)
    (a, b), (c, d) = _line(s, left), _line(s, right)
    s.draw.require(a != c)
    written = s.latex(statement).replace(" ", "")

    def add(why: Message, line: str) -> None:
        nonlocal written
        if line.replace(" ", "") != written:
            s.write(why, line)
        written = line.replace(" ", "")

    if (scale := math.lcm(*(int(s.value(name)) for name in re.findall("/([a-z_]+)", statement)))) > 1:
        a, b, c, d = (scale * each for each in (a, b, c, d))
        why = _("Multiply both sides by {scale} to clear the fractions, and tidy up.", scale=scale)
        add(why, f"{_linear(s, a, b)}{_SIGNS[sign]}{_linear(s, c, d)}")
    elif "(" in statement:
        add(_TIDY if sign == "=" else _TIDY_INEQUALITY, f"{_linear(s, a, b)}{_SIGNS[sign]}{_linear(s, c, d)}")
    slope, rest = (c - a, b - d) if sign == "=" and a < c else (a - c, d - b)
    add(_GATHER, f"{_linear(s, slope, 0)}{_SIGNS[sign]}{s.shown(rest)}")
    s.key = _exact(Fraction(rest) / slope)
    why = (_DIVIDE if slope > 0 else _DIVIDE_AND_REVERSE).with_values(divisor=s.shown(slope))
    # A mixed number shows which whole numbers a bound lies between.
    root = s.shown(s.key) if terminates(s.key) else mixed(s.key)
    add(why, f"x{_SIGNS[sign if slope > 0 else _REVERSED[sign]]}{root}")


def whole_number(s: Story, reason: Message, value: int) -> None:
    """After an inequality: the whole number that the story wants."""
    s.key = value
    s.write(reason, f"x={value}")


def write_system(s: Story, reason: Message, first: str, second: str) -> None:
    s.write(reason, rf"\begin{{cases}}{s.latex(first)}\\{s.latex(second)}\end{{cases}}")


def solve_system(s: Story, reason: Message, first: str, second: str) -> None:
    """Writes two linear equations in x and y, and eliminates y. The value of x becomes the key."""
    write_system(s, reason, first, second)
    (a, b, c), (d, e, f) = _plane(s, first), _plane(s, second)
    s.draw.require(a * e != b * d)
    ratio = abs(Fraction(e) / b)
    one, other, sign = ratio.numerator, ratio.denominator, -1 if b * e > 0 else 1
    slope, rest = one * a + sign * other * d, one * c + sign * other * f
    scaled = [_FIRST_TIMES.with_values(times=one) if one > 1 else _FIRST]
    scaled += [_SECOND_TIMES.with_values(times=other) if other > 1 else _SECOND]
    if slope < 0:
        slope, rest, scaled = -slope, -rest, scaled[::-1]
    why = (_ADDING if sign > 0 else _SUBTRACTING).with_values(one=scaled[0], other=scaled[1])
    s.write(why, f"{_linear(s, slope, 0)}={s.shown(rest)}")
    s.key = _exact(Fraction(rest) / slope)
    if slope != 1:
        s.write(_DIVIDE.with_values(divisor=s.shown(slope)), f"x={s.shown(s.key)}")
    why = _("Put this into the first equation: $y={other}$. Both values fit the story.")
    s.note(why.with_values(other=s.shown((c - a * s.key) / Fraction(b))))


_FIRST, _SECOND = _("the first equation"), _("the second equation")
_FIRST_TIMES = _("{times} times the first equation")
_SECOND_TIMES = _("{times} times the second equation")
_ADDING = _("Add {one} and {other}, so that $y$ cancels.")
_SUBTRACTING = _("Take {other} from {one}, so that $y$ cancels.")


def solve_quadratic(s: Story, reason: Message, equation: str, root: int, because: Message) -> None:
    """Writes a quadratic with whole roots, and factorises it. `because` says why `{rejected}` cannot be."""
    s.step(reason, equation)
    left, right = equation.split("=")
    below, c, above = (s.value(left, x=x) - s.value(right, x=x) for x in (-1, 0, 1))
    a, b = Fraction(above + below, 2) - c, Fraction(above - below, 2)
    s.key, s.rejected = root, _exact(-b / a - root)
    s.draw.require(s.rejected.denominator == 1 and s.rejected not in (0, root))
    s.write(_("Multiply out, and tidy up to make one side 0."), f"{polynomial(1, b / a, c / a)}=0")
    why = _("Factorise. One of the brackets must be 0.")
    s.write(why, f"({polynomial(1, -root)})({polynomial(1, -s.rejected)})=0")
    s.write(because, f"x={root}")


def _exact(value: Fraction) -> Number:
    return value.numerator if value.denominator == 1 else value


def _line(s: Story, side: str) -> tuple[Number, Number]:
    constant = s.value(side, x=0)
    return s.value(side, x=1) - constant, constant


def _plane(s: Story, equation: str) -> tuple[Number, Number, Number]:
    """a, b and c of ax + by = c."""
    left, right = equation.split("=")
    origin, across, up = (s.value(left, x=x, y=y) - s.value(right, x=x, y=y) for x, y in ((0, 0), (1, 0), (0, 1)))
    return across - origin, up - origin, -origin


def _linear(s: Story, slope: Number, constant: Number) -> str:
    """With decimals where the story has them, and a positive term first."""
    pieces = [(value, letter) for value, letter in ((slope, "x"), (constant, "")) if value]
    written = [
        terms((value, letter)) if value.denominator == 1 else s.shown(value) + letter for value, letter in pieces
    ]
    return "+".join(written[::-1] if slope < 0 else written).replace("+-", "-") or "0"
