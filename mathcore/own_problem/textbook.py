"""The answers to one-line problems in words, such as "Share £60 in the ratio 2:3". Every word must be accounted for.

In a wording, <a> and <b> are amounts, and a space may be left out or put in.
"""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import gcd, lcm
from statistics import mean, median

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.algebra.approximation import as_fraction
from mathcore.errors import TooLarge, Undefined, Unreadable
from mathcore.evaluation import evaluate
from mathcore.instructions import instruction_in
from mathcore.judging.question import question_of
from mathcore.languages import TABLES, WORDS
from mathcore.question_numbers import Given
from mathcore.reading import parse
from mathcore.units.conversion import WrongKindOfUnit, converted

_NUMBER = r"\d{1,12}(?:\.\d{1,12})?"
_GROUPING = r"(?<=\d),(?=\d{3}(?!\d))"
_MONEY = "[£$€¥]"
_AMOUNT = rf"(?P<{{0}}_sign>{_MONEY})?(?P<{{0}}>{_NUMBER}) ?(?P<{{0}}_unit>{WORDS.textbook_unit})?"
_SLOTS = {
    "<a>": _AMOUNT.replace("{0}", "a"),
    "<b>": _AMOUNT.replace("{0}", "b"),
    "<share>": rf"(?P<share>{_NUMBER} ?%|\d{{1,6}}/\d{{1,6}})",
    "<value>": rf"(?P<value>{_NUMBER}(?:/\d{{1,6}})?)",
    "<ratio>": rf"(?P<list>{_NUMBER}(?: ?: ?{_NUMBER}){{1,4}})",
    "<list>": rf"(?P<list>-?{_NUMBER}(?:(?:{WORDS.textbook_between_numbers}|, ?)-?{_NUMBER}){{1,30}})",
    "<measure>": rf"(?P<measure>{_NUMBER} ?{WORDS.textbook_measure})",
    "<unit>": f"(?P<unit>{WORDS.textbook_measure})",
    "<units>": rf"(?P<asked_unit>{WORDS.textbook_unit})?",
}
_PI = (as_fraction(evaluate(parse("pi"))), Fraction("3.14"), Fraction("3.142"), Fraction(22, 7))
_METHODS = {
    "share": _("Find one easy part of the amount first, such as a tenth. Then build up the share that is asked for."),
    "fraction": _("Divide the amount by the denominator, then multiply by the numerator."),
    "increase": _("Find that share of the amount, then add it on."),
    "decrease": _("Find that share of the amount, then take it away."),
    "whole": _("The amount that you are given is only a share. Work back from it to the whole."),
    "percentage": _("Divide the part by the whole, then write that as hundredths."),
    "as_percentage": _("Write it as a decimal, then count its hundredths."),
    "ratio": _("Count the parts in all, find the size of one part, and then find every share."),
    "mean": _("Add up the values, then divide by how many there are."),
    "median": _("Put the values in order, then find the middle."),
    "range": _("Take the smallest value from the largest."),
    "hcf": _("List the factors of each number, and look for the largest that they share."),
    "lcm": _("List the multiples of each number, and look for the first that they share."),
    "rectangle_area": _("The area of a rectangle is its length times its width."),
    "rectangle_perimeter": _("The perimeter goes all the way round, along every side."),
    "triangle_area": _("A triangle is half of the rectangle with the same base and height."),
    "circle_area": _("Square the radius, then multiply by π."),
    "circumference": _("Find the diameter, then multiply by π."),
    "conversion": _("How many of the smaller unit make the larger? Decide whether the number should grow or shrink."),
}


@dataclass(frozen=True)
class Sought:
    """Each of `answers` is asked for, and is any one of its values, as π may be taken in several ways."""

    answers: tuple[tuple[Fraction, ...], ...]
    method: Message | None = None
    # What 100% stands for.
    whole: Fraction | None = None
    is_a_percentage: bool = False
    # The problem's own numbers, on one of which a check would end.
    stated: frozenset[Fraction] = frozenset()


def sought_in(text: str) -> Sought | None:
    text = re.sub(WORDS.textbook_aside, "", text, flags=re.IGNORECASE)
    # A superscript or a fraction sign would otherwise join the digits before it.
    plain = unicodedata.normalize("NFKC", re.sub("([²³¼-¾⅐-⅞])", r" \1", re.sub(_GROUPING, "", text)))
    plain = " ".join(plain.translate(str.maketrans("⁄。−", "/.-")).lower().split()).strip(" .?,")
    try:
        for wording, kind in TABLES.textbook_wordings.items():
            # In a list, a comma before three digits may or may not part two numbers.
            if (found := _pattern(wording).fullmatch(plain)) and not (
                "<list>" in wording and re.search(_GROUPING, text)
            ):
                sought = _solved(kind, {name: said for name, said in found.groupdict().items() if said})
                return sought and replace(sought, stated=frozenset(Given(text).stated))
        return _as_an_instruction(text)
    except (ArithmeticError, TooLarge, Undefined, Unreadable, WrongKindOfUnit):
        return None


@cache
def _pattern(wording: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"<[a-z]+>", lambda slot: f" ?{_SLOTS[slot[0]]} ?", wording))


def _as_an_instruction(text: str) -> Sought | None:
    """But for its signs of money, or an aside."""
    found = instruction_in(re.sub(rf"{_MONEY}(?=\d)", "", text)) if len({*re.findall(_MONEY, text)}) < 2 else None
    if not found or found.kind not in ("work_out", "evaluate") or found.form or found.tolerance:
        return None
    return Sought(((as_fraction(evaluate(found.answer)),),), stated=frozenset(Given(text).stated))


def _solved(kind: str, said: Mapping[str, str]) -> Sought | None:
    if len({unit for name, unit in said.items() if name.endswith(("_unit", "_sign"))}) > 1:
        return None
    a, b, share, value = (as_fraction(evaluate(parse(said.get(name, "0")))) for name in ("a", "b", "share", "value"))
    numbers = [Fraction(each) for each in re.findall(f"-?{_NUMBER}", said.get("list", ""))]
    method = _METHODS["fraction" if kind == "share" and "/" in said["share"] else kind]
    match kind:
        case "share" | "increase" | "decrease":
            factor = {"share": share, "increase": 1 + share, "decrease": 1 - share}[kind]
            return Sought(((a * factor,),), method, whole=a)
        case "whole":
            return Sought(((a / share,),), method, whole=a / share)
        case "percentage":
            return Sought(((a / b * 100,),), method, whole=b, is_a_percentage=True)
        case "as_percentage":
            return Sought(((value * 100,),), method, is_a_percentage=True)
        case "ratio":
            return Sought(tuple((a * each / sum(numbers),) for each in numbers), method)
        case "circle_area" | "circumference":
            return Sought((tuple(pi * a * (a if kind == "circle_area" else 2) for pi in _PI),), method)
        case "conversion":
            answer = _converted(said["measure"], said["unit"])
        case "rectangle_area" | "rectangle_perimeter" | "triangle_area":
            answer = {"rectangle_area": a * b, "rectangle_perimeter": 2 * (a + b), "triangle_area": a * b / 2}[kind]
        case "hcf" | "lcm":
            are_counts = all(each > 0 and each.denominator == 1 for each in numbers)
            answer = Fraction((gcd if kind == "hcf" else lcm)(*map(int, numbers))) if are_counts else None
        case _statistic:
            answer = {"mean": mean(numbers), "median": median(numbers), "range": max(numbers) - min(numbers)}[kind]
    return None if answer is None else Sought(((answer,),), method)


def _converted(measure: str, unit: str) -> Fraction | None:
    asked = question_of(("1",), unit, "")
    units = asked.context.units
    return as_fraction(evaluate(converted(asked.read(measure).tree, units))) if units else None
