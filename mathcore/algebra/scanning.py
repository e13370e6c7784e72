"""Zeros that no formula gives, found along a grid of floats and then refined to full precision."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from mathcore import tree
from mathcore.algebra.approximation import Values, as_fraction, from_approximation, value_or_none
from mathcore.algebra.effort import TooHard, check_allowance
from mathcore.evaluation import evaluate
from mathcore.reals import PI, Real, inexact
from mathcore.tree import Node

Curve = Callable[[float], float]

TRIGONOMETRY: dict[str, Curve] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "sec": lambda x: 1 / math.cos(x),
    "csc": lambda x: 1 / math.sin(x),
    "cot": lambda x: 1 / math.tan(x),
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **TRIGONOMETRY,
    "abs": abs,
    "exp": math.exp,
    "ln": math.log,
    "log": lambda x, *base: math.log(x, *base) if base else math.log10(x),
    "arcsin": math.asin,
    "arccos": math.acos,
    "arctan": math.atan,
    "sinh": math.sinh,
    "cosh": math.cosh,
    "tanh": math.tanh,
}
_MAX_ZEROS = 80
# The shift keeps the grid off the round numbers at which school equations have their zeros and gaps.
_UNIT_GRID = [(step + 0.37) / 250 for step in range(-250, 250)]
_FAR_GRID = [sign * 20 * 1.25 ** (step**1.3 / 2) for step in range(1, 140) for sign in (1, -1)]
_NEAR_EDGE = [sign * 0.1 / 3**step for step in range(24) for sign in (1, -1)]


def periodic_arguments(expression: Node, names: frozenset[str]) -> list[Node]:
    calls = (part for part in tree.walk(expression) if isinstance(part, tree.Call) and part.name in TRIGONOMETRY)
    return [call.arguments[0] for call in calls if tree.variables(call) & names]


def scan_for_zeros(expression: Node, name: str, values: Values, edges: Sequence[Real]) -> list[Real]:
    """`edges` are where the domain may end. Of a periodic expression, two turns either side of 0 are scanned."""
    curve = _curve(expression, name, values)
    grid = _grid(expression, name, values)
    grid += [float(edge) + offset for edge in (0, *edges) for offset in _NEAR_EDGE]
    check_allowance()
    samples = [(x, height) for x in sorted(grid) if (height := _height(curve, x))]

    def exact_height(x: Real) -> Real | None:
        height = value_or_none(expression, {**values, name: x})
        return None if height is None else inexact(height)

    def exact_slope(x: Real) -> Real | None:
        step = inexact(Fraction(1, 10**32))
        before, after = exact_height(x - step), exact_height(x + step)
        return None if before is None or after is None else after - before

    zeros = []
    for x, touches in _estimates(curve, samples):
        check_allowance()
        if touches and (angle := _as_share_of_pi(x)) and exact_height(angle) == 0:
            zeros.append(angle)
        elif (zero := _refine(exact_slope if touches else exact_height, x)) is not None:
            zeros.append(zero)
        if len(zeros) > _MAX_ZEROS:
            raise TooHard
    return zeros


def _as_share_of_pi(estimate: float) -> Real | None:
    """Where a curve only touches the axis, as cos²x - 1 does, refining finds too few digits."""
    share = Fraction(estimate / math.pi).limit_denominator(60)
    return inexact(share) * PI if abs(share * math.pi - estimate) < 1e-5 else None


def _grid(expression: Node, name: str, values: Values) -> list[float]:
    angles = [_angle(each, name, values) for each in periodic_arguments(expression, frozenset([name]))]
    rates = [abs(_height(angle, 2) - _height(angle, 1)) for angle in angles]
    if rates := [rate for rate in rates if rate > 0]:
        return [x * 4.1 * math.pi / min(rates) for x in _UNIT_GRID]
    return [x * 20 for x in _UNIT_GRID] + _FAR_GRID


def _height(curve: Curve, x: float) -> float:
    try:
        return curve(x)
    except (ArithmeticError, ValueError):
        return math.nan


def _estimates(curve: Curve, samples: list[tuple[float, float]]) -> Iterator[tuple[float, bool]]:
    """Each place where the curve crosses the axis or touches it, and whether it touches."""
    for (left, before), (right, after) in pairwise(samples):
        if before < 0 < after or after < 0 < before:
            yield _bisect(curve, left, right), False
    for (left, before), (_, height), (right, after) in zip(samples, samples[1:], samples[2:], strict=False):
        if before / height > 1 and after / height > 1 and (before + after) / height > 2.01:
            x = _lowest(curve, left, right, math.copysign(1, height))
            depth = _height(curve, x) / height
            if abs(depth) < 1e-6 or _height(curve, x) == 0:
                yield x, True
            elif depth < 0:
                yield _bisect(curve, left, x), False
                yield _bisect(curve, right, x), False


def _bisect(curve: Curve, start: float, end: float) -> float:
    starts_above = _height(curve, start) > 0
    for _ in range(50):
        middle = (start + end) / 2
        start, end = (middle, end) if (_height(curve, middle) > 0) == starts_above else (start, middle)
    return start


def _lowest(curve: Curve, left: float, right: float, sign: float) -> float:
    for _ in range(45):
        third = (right - left) / 3
        if sign * _height(curve, left + third) < sign * _height(curve, right - third):
            right -= third
        else:
            left += third
    return left


def _refine(height: Callable[[Real], Real | None], estimate: float) -> Real | None:
    """The secant method. None where it runs away, as it does from an asymptote."""
    round_number = Fraction(estimate).limit_denominator(1000)
    if abs(round_number - estimate) < 1e-5 and height(inexact(round_number)) == 0:
        return round_number
    scale = abs(estimate) or 1
    previous, x = inexact(Fraction(estimate + scale * 1e-11)), inexact(Fraction(estimate))
    before = height(previous)
    for _ in range(12):
        now = height(x)
        if now is None or before is None or abs(x - estimate) > scale * 1e-4:
            return None
        if now in (0, before):
            break
        previous, before, x = x, now, x - now * (x - previous) / (now - before)
    return from_approximation(as_fraction(x))


def _angle(argument: Node, name: str, values: Values) -> Curve:
    curve = _curve(argument, name, values)
    if any(isinstance(part, tree.Degrees) for part in tree.walk(argument)):
        return lambda x: math.radians(curve(x))
    return curve


def _curve(node: Node, name: str, values: Values) -> Curve:
    if name not in tree.variables(node):
        constant = float(inexact(evaluate(node, values)))
        return lambda _: constant
    if isinstance(node, tree.Call) and node.name in TRIGONOMETRY:
        parts = [_angle(node.arguments[0], name, values)]
    else:
        parts = [_curve(child, name, values) for child in tree.children(node)]
    if not parts:
        return lambda x: x
    operation = _operation(node)
    return lambda x: operation(*[part(x) for part in parts])


def _operation(node: Node) -> Callable[..., float]:
    match node:
        case tree.Brackets() | tree.Degrees():
            return lambda x: x
        case tree.Negative():
            return lambda x: -x
        case tree.Percent():
            return lambda x: x / 100
        case tree.Sum():
            return _sum
        case tree.Product():
            return lambda *factors: math.prod(factors)
        case tree.Quotient() | tree.Ratio((_, _)):
            return lambda top, bottom: top / bottom
        case tree.Power():
            return math.pow
        case tree.Root(_, degree):
            return lambda x: math.copysign(math.pow(abs(x) if degree % 2 else x, 1 / degree), x)
        case tree.Call(function) if function in _FUNCTIONS:
            return _FUNCTIONS[function]
    raise TooHard


def _sum(*terms: float) -> float:
    total = sum(terms)
    return 0.0 if abs(total) < 1e-13 * abs(terms[0]) else total
