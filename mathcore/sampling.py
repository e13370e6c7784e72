"""Values of the letters at which two different expressions will show it."""

import random
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import cycle

from mathcore import reals, tree
from mathcore.evaluation import evaluate
from mathcore.reals import Real
from mathcore.tree import Call, Node, Power, Root, variables

Sample = dict[str, Real]

_SMOOTH_FUNCTIONS = frozenset(("sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "exp"))
_WHOLE_NUMBER_FUNCTIONS = frozenset(("factorial", "binom", "gcd", "lcm"))
_MAX_LANDMARKS = 16
_chance = random.Random(20_260_101)
# Between 0 and 1. The denominators are even and otherwise prime, so that no school formula treats them specially.
_GENERIC = [
    Fraction(_chance.randrange(prime // 2, 2 * prime) * 2 - 1, 4 * prime) for prime in (1009, 1013, 1019, 1021) * 32
]
_MODERATE = [value * 3 + place % 3 for place, value in enumerate(_GENERIC)]
_LARGE_WHOLE = [Fraction(_chance.randrange(10**4, 10**6)) for _ in range(128)]
_SCALES = [Fraction(scale) for scale in ("1", "3", "1/4", "2", "6", "12", "1/50", "40", "300")]
_NUDGE = _GENERIC[0] / 10**6


def is_piecewise(part: Node) -> bool:
    """Whether this node may have a corner, a jump or an edge to its domain."""
    if isinstance(part, Root):
        return bool(variables(part.radicand))
    if isinstance(part, Power):
        exponent = part.exponent.operand if isinstance(part.exponent, tree.Negative) else part.exponent
        if isinstance(exponent, tree.Number) and exponent.value.denominator == 1:
            return False
        return not isinstance(part.base, tree.Number | tree.Constant) and bool(variables(part))
    return isinstance(part, Call) and part.name not in _SMOOTH_FUNCTIONS and bool(variables(part))


def counting_letters(parts: Sequence[Node]) -> frozenset[str]:
    """The letters that can only be whole numbers: the n of n! and of (-1)^n."""
    found: frozenset[str] = frozenset()
    for part in parts:
        if isinstance(part, Call) and part.name in _WHOLE_NUMBER_FUNCTIONS:
            found |= variables(part)
        elif isinstance(part, Power):
            with suppress(ArithmeticError):
                found |= variables(part.exponent) if evaluate(part.base) < 0 else frozenset()
    return found


def large_whole_samples(names: Sequence[str]) -> list[Sample]:
    """Two different rational functions agree at both of these only by a chance too small to matter."""
    values = cycle(_LARGE_WHOLE)
    return [dict(zip(names, values, strict=False)) for _ in range(2)]


def moderate_samples(names: Sequence[str], count: int) -> list[Sample]:
    values = cycle(_MODERATE)
    return [dict(zip(names, values, strict=False)) for _ in range(count)]


def value_for(name: str, place: int) -> Fraction:
    """A value that depends on the letter itself, not on which others stand beside it."""
    return _MODERATE[(zlib.crc32(name.encode()) + 37 * place) % 127] + Fraction(ord(name[0]), 1031)


def counting_samples(names: Sequence[str], counting: frozenset[str]) -> Iterator[Sample]:
    chance = random.Random(1)
    for size, sample in enumerate(moderate_samples(names, 24)):
        yield sample | {name: Fraction(chance.randint(size // 2, size + 1)) for name in names if name in counting}


def spread_samples(names: Sequence[str], parts: Sequence[Node]) -> Iterator[Sample]:
    """Both signs, every scale, and either side of each place where something might change."""
    chance, generic = random.Random(1), cycle(_GENERIC)
    for scale in _SCALES:
        for sign in (1, -1):
            yield {name: next(generic) * scale * sign for name in names}
    if len(names) > 1:
        for round_number in range(30):
            scales, signs = _SCALES[: 3 + round_number // 4], (1,) if round_number % 3 == 0 else (1, -1)
            yield {name: next(generic) * chance.choice(scales) * chance.choice(signs) for name in names}
    for name in names[:4]:
        others = {other: next(generic) for other in names}
        for landmark in _landmarks(name, others, parts):
            for nudge in (_NUDGE, -_NUDGE, _GENERIC[1] / 4):
                yield others | {name: landmark + nudge}


def _landmarks(name: str, others: Sample, parts: Sequence[Node]) -> list[Fraction]:
    constants, corners = [], []
    for part in parts:
        with suppress(ArithmeticError):
            if isinstance(part, tree.Number) or not variables(part):
                constants.append(abs(_rational(evaluate(part))))
            elif is_piecewise(part):
                inner = tree.children(part)[0]
                at_zero, at_one = (_rational(evaluate(inner, others | {name: Fraction(place)})) for place in (0, 1))
                corners.append(at_zero / (at_zero - at_one))
    sizes = sorted({size for size in constants if size})
    beyond = 7 * max([Fraction(1), *sizes]) ** 2 / min([Fraction(1), *sizes])
    found = [beyond, -beyond, *corners, *(size * sign for size in sizes for sign in (1, -1))]
    return list(dict.fromkeys(found))[:_MAX_LANDMARKS]


def _rational(value: Real) -> Fraction:
    return value if isinstance(value, Fraction) else Fraction(float(reals.inexact(value)))
