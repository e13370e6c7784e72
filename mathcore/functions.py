"""The values of the named functions."""

import math
from collections.abc import Callable
from fractions import Fraction

from mathcore import reals
from mathcore.errors import Imprecise, TooLarge, Undefined
from mathcore.reals import ONE, ZERO, Real, context, divide, inexact, magnitude

TRIGONOMETRIC = frozenset(("sin", "cos", "tan", "cot", "sec", "csc"))
_MAX_FACTORIAL = 3000


def _checked(value: Real) -> Real:
    """Far from 1 in size, these functions differ from simpler ones only in digits that are not carried."""
    if value and not -100 < magnitude(value) < 60:
        raise Imprecise
    return inexact(value)


def _wave(function: Callable[[Real], Real]) -> Callable[[Real], Real]:
    def value_at(angle: Real) -> Real:
        value = function(_checked(angle))
        # sin(7π) comes out as rounding error.
        return ZERO if not value or magnitude(value) < -250 else value

    return value_at


_sin, _cos = _wave(context.sin), _wave(context.cos)


def _within_one(value: Real) -> Real:
    side = reals.compare(abs(value), ONE)
    if side > 0:
        raise Undefined
    return _checked(value) if side else context.mpf(1 if value > 0 else -1)


def _log(value: Real, base: Real = Fraction(10)) -> Real:
    result = divide(reals.logarithm(value), reals.logarithm(base))
    rounded = reals.whole(result)
    return result if rounded is None else Fraction(rounded)


def _log_of_sum_with_root(value: Real, shift: Real) -> Real:
    root = reals.power(reals.add([reals.multiply(value, value), shift]), Fraction(1, 2))
    return reals.logarithm(reals.add([value, root]))


def _whole_numbers(*values: Real) -> list[int]:
    numbers = [number for value in values if (number := reals.whole(value)) is not None]
    if len(numbers) < len(values):
        raise Undefined
    return numbers


def _factorial(value: Real) -> Real:
    (count,) = _whole_numbers(value)
    if count < 0:
        raise Undefined
    if count > _MAX_FACTORIAL:
        raise TooLarge
    return Fraction(math.factorial(count))


def _binomial(total: Real, chosen: Real) -> Real:
    count, taken = _whole_numbers(total, chosen)
    if count < 0 or taken < 0:
        raise Undefined
    if count > _MAX_FACTORIAL:
        raise TooLarge
    return Fraction(math.comb(count, taken))


def _floor(value: Real) -> Real:
    rounded = reals.whole(value)
    if rounded is None:
        rounded = math.floor(value) if type(value) is Fraction else int(context.floor(value))
    return Fraction(rounded)


_OF_ONE_VALUE: dict[str, Callable[[Real], Real]] = {
    "sin": _sin,
    "cos": _cos,
    "tan": lambda angle: divide(_sin(angle), _cos(angle)),
    "cot": lambda angle: divide(_cos(angle), _sin(angle)),
    "sec": lambda angle: divide(ONE, _cos(angle)),
    "csc": lambda angle: divide(ONE, _sin(angle)),
    "arcsin": lambda value: context.asin(_within_one(value)),
    "arccos": lambda value: context.acos(_within_one(value)),
    "arctan": lambda value: context.atan(_checked(value)),
    "sinh": lambda value: divide(reals.add([reals.exponential(value), -reals.exponential(-value)]), Fraction(2)),
    "cosh": lambda value: divide(reals.add([reals.exponential(value), reals.exponential(-value)]), Fraction(2)),
    "tanh": lambda value: divide(FUNCTIONS["sinh"](value), FUNCTIONS["cosh"](value)),
    "sech": lambda value: divide(ONE, FUNCTIONS["cosh"](value)),
    "csch": lambda value: divide(ONE, FUNCTIONS["sinh"](value)),
    "coth": lambda value: divide(FUNCTIONS["cosh"](value), FUNCTIONS["sinh"](value)),
    "arsinh": lambda value: _log_of_sum_with_root(value, ONE),
    "arcosh": lambda value: _log_of_sum_with_root(value, -ONE),
    "artanh": lambda value: reals.logarithm(divide(reals.add([ONE, value]), reals.add([ONE, -value]))) / 2,
    "exp": reals.exponential,
    "ln": reals.logarithm,
    "abs": abs,
    "floor": _floor,
    "ceil": lambda value: -_floor(-value),
    "factorial": _factorial,
}
FUNCTIONS: dict[str, Callable[..., Real]] = {
    **_OF_ONE_VALUE,
    "log": _log,
    "min": lambda *values: min(values, key=inexact),
    "max": lambda *values: max(values, key=inexact),
    "gcd": lambda *values: Fraction(math.gcd(*_whole_numbers(*values))),
    "lcm": lambda *values: Fraction(math.lcm(*_whole_numbers(*values))),
    "binom": _binomial,
}
