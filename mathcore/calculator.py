"""A scientific calculator, in degrees, which reads what the answer box reads."""

from decimal import Context, Decimal

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra.approximation import as_fraction, is_exact
from mathcore.errors import TooLarge, Undefined, Unreadable
from mathcore.evaluation import evaluate
from mathcore.reading import parse
from mathcore.working.shapes import in_degrees, is_expression

MOST_CHARACTERS = 200
_TEN_FIGURES = Context(prec=10, rounding="ROUND_HALF_UP")
# Below this, an inexact value is what is left of cos 90° or √2² − 2.
_NEGLIGIBLE = Decimal("1e-60")

_TOO_LONG = _("The calculator takes up to {most} characters.", most=MOST_CHARACTERS)
_ONLY_NUMBERS = _("The calculator works out one calculation, with numbers only.")
_NO_VALUE = _("That has no value. Check for a division by zero, or a number that the function cannot take.")
_TOO_LARGE = _("That is too large for the calculator.")


class CannotCalculate(ValueError):
    """Its text is for the student."""


def calculate(typed: str, language: str) -> str:
    """To ten significant figures, written so that it can be typed again."""
    if len(typed) > MOST_CHARACTERS:
        raise CannotCalculate(_TOO_LONG.say(language))
    calculation = typed.strip().rstrip("=")
    try:
        node = parse(calculation + ")" * (calculation.count("(") - calculation.count(")")))
        if not is_expression(node) or tree.variables(node):
            raise CannotCalculate(_ONLY_NUMBERS.say(language))
        value = evaluate(in_degrees(node))
    except Unreadable as error:
        raise CannotCalculate(error.message(language)) from error
    except Undefined as error:
        raise CannotCalculate(_NO_VALUE.say(language)) from error
    except TooLarge as error:
        raise CannotCalculate(_TOO_LARGE.say(language)) from error
    fraction = as_fraction(value)
    shown = _TEN_FIGURES.divide(Decimal(fraction.numerator), Decimal(fraction.denominator)).normalize()
    if not is_exact(value) and abs(shown) < _NEGLIGIBLE:
        return "0"
    return f"{shown:f}" if -7 < shown.adjusted() < 10 else f"{shown.scaleb(-shown.adjusted()):f}×10^{shown.adjusted()}"
