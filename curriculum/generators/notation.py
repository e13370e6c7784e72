"""Numbers and algebra in LaTeX as a textbook prints them: no `1x`, no `+ -3`, no `0.30000000000000004`."""

import math
from fractions import Fraction

from mathcore.evaluation import evaluate
from mathcore.reading import parse

Number = int | Fraction


def number(value: Number) -> str:
    """A whole number, or a fraction in lowest terms with its sign in front."""
    if value.denominator == 1:
        return str(value.numerator)
    return f"{'-' if value < 0 else ''}{fraction(abs(value.numerator), value.denominator)}"


def fraction(top: object, bottom: object) -> str:
    """A fraction exactly as given, not cancelled."""
    return rf"\frac{{{top}}}{{{bottom}}}"


def mixed(value: Number) -> str:
    whole, rest = divmod(abs(Fraction(value)), 1)
    if not whole or not rest:
        return number(value)
    return f"{'-' if value < 0 else ''}{whole}{number(rest)}"


def terminates(value: Number) -> bool:
    return pow(10, value.denominator.bit_length(), value.denominator) == 0


def rounded(value: Number | float, places: int = 0) -> Fraction:
    """Halves go away from zero, as at school."""
    scale = Fraction(10) ** places
    size = math.floor(abs(Fraction(value)) * scale + Fraction(1, 2)) / scale
    return -size if value < 0 else size


def decimal(value: Number, places: int | None = None) -> str:
    """The exact decimal, or the value rounded to `places` with its trailing zeros."""
    if places is None:
        if not terminates(value):
            raise ValueError(f"{value} has no exact decimal: say how many places.")
        places = next(count for count in range(value.denominator.bit_length()) if value * 10**count % 1 == 0)
    scaled = int(rounded(value, places) * 10**places)
    digits = str(abs(scaled)).rjust(places + 1, "0")
    return ("-" if scaled < 0 else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def plain(value: Number) -> str:
    """For conditions and tasks, where it is safe after any operator: `3`, `0.75`, `(2/3)`, `(-4)`."""
    text = decimal(value) if terminates(value) else str(value)
    return f"({text})" if value < 0 or "/" in text else text


def bracketed(value: Number | str) -> str:
    """In brackets if it starts with a minus sign, to follow an operator or carry a power."""
    text = value if isinstance(value, str) else number(value)
    if not text.startswith("-"):
        return text
    return rf"\left({text}\right)" if r"\frac" in text else f"({text})"


def power(base: str, exponent: int) -> str:
    """`x^2`, `x` for the first power, and nothing for the zeroth, so that it can follow a coefficient."""
    if exponent in (0, 1):
        return base * exponent
    return f"{base}^{exponent}" if 0 < exponent < 10 else f"{base}^{{{exponent}}}"


def term(coefficient: Number, letters: str = "") -> str:
    """`3x`, `x`, `-x`. `letters` may be anything that a number can multiply, such as `(x+1)` or `\\pi`."""
    if not letters or coefficient == 0:
        return number(coefficient)
    if abs(coefficient) == 1:
        return letters if coefficient == 1 else f"-{letters}"
    return f"{number(coefficient)}{letters}"


def signed(coefficient: Number, letters: str = "") -> str:
    """A term to follow another: `+3x`, `-x`, or nothing for zero."""
    if coefficient == 0:
        return ""
    return ("+" if coefficient > 0 else "") + term(coefficient, letters)


def terms(*summands: tuple[Number, str]) -> str:
    """A sum of (coefficient, letters) in the order given."""
    return "".join(signed(*summand) for summand in summands).removeprefix("+") or "0"


def polynomial(*coefficients: Number, letter: str = "x") -> str:
    """Highest power first: `polynomial(1, 0, -4)` is `x^2-4`."""
    degree = len(coefficients) - 1
    return terms(*((value, power(letter, degree - place)) for place, value in enumerate(coefficients)))


def surd(square: int, coefficient: Number = 1) -> str:
    """The square root in its simplest form: `surd(12)` is `2\\sqrt{3}`."""
    outside = max(factor for factor in range(1, math.isqrt(square) + 1) if square % factor**2 == 0)
    inside = square // outside**2
    return term(coefficient * outside, rf"\sqrt{{{inside}}}" if inside > 1 else "")


def worked(calculation: str, *, as_decimal: bool = False) -> str:
    """A calculation and its exact result, as a line of working: `worked("3^2+4")` is `3^2+4=13`."""
    value = evaluate(parse(calculation), {})
    if not isinstance(value, int | Fraction):
        raise TypeError(f"{calculation} is not rational.")
    is_decimal = (as_decimal or "frac" not in calculation) and terminates(value)
    return f"{calculation}={decimal(value) if is_decimal else number(value)}"
