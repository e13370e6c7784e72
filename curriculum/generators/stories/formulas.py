"""Formulas written with a story's names for its numbers: `count*price+fee`. A single letter is an unknown."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from curriculum.generators.notation import Number, decimal, number, terminates
from mathcore.evaluation import evaluate
from mathcore.printing import to_latex
from mathcore.reading import parse

_NAME = re.compile(r"\b(?!(?:or|and|sqrt|lcm|gcd)\b)[a-z_]{2,}")
# A textbook leaves out the sign before a letter, and before a bracket that holds one.
_BEFORE_ALGEBRA = re.compile(r"\*(?=[a-z]\b|\([^()]*\b[a-z]\b)")
_SIGN_BEFORE_LETTER = re.compile(r"(?<=\d) \\times (?=[a-z]\b)")
_UNIT_COEFFICIENT = re.compile(r"(?<![\d./^])1(?=[a-z(])")


def shown(value: Number, *, in_fractions: bool = False) -> str:
    return decimal(value) if terminates(value) and not in_fractions else number(value)


def numbers_in(formula: str, values: Mapping[str, Any]) -> set[Number]:
    return {values[name] for name in _NAME.findall(formula)}


def in_plain(formula: str, values: Mapping[str, Any], *, in_fractions: bool = False) -> str:
    def written(name: re.Match[str]) -> str:
        value = values[name[0]]
        is_decimal = value.denominator == 1 or (terminates(value) and not in_fractions)
        return decimal(value) if is_decimal else f"({value})"

    return _NAME.sub(written, formula).replace("÷", "/")


def in_latex(formula: str, values: Mapping[str, Any], *, in_fractions: bool = False) -> str:
    """`÷` stays a sign, and `/` makes a fraction."""
    filled = _NAME.sub(lambda name: shown(values[name[0]], in_fractions=in_fractions), formula)
    filled = _UNIT_COEFFICIENT.sub("", _BEFORE_ALGEBRA.sub("", filled))
    return _SIGN_BEFORE_LETTER.sub("", to_latex(parse(filled.replace("*", "×"))))


def value_of(formula: str, values: Mapping[str, Any], **unknowns: Number) -> Number:
    value = evaluate(parse(in_plain(formula, values)), {name: Fraction(each) for name, each in unknowns.items()})
    if not isinstance(value, int | Fraction):
        raise TypeError(f"{formula} is not rational.")
    return value.numerator if value.denominator == 1 else value
