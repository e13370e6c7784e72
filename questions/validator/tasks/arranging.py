"""Tasks that put things in order, or sort data into the values of a table or a chart."""

import statistics
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from i18n import gettext_lazy as _
from mathcore.evaluation import compare, evaluate
from questions.parts import OrderPart
from questions.validator.marking import read
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import Code, Unsound
from questions.validator.tasks.formulas import value_of


@judges_part("order")
def order(part: OrderPart, descending: bool = False) -> bool:
    """By the value that each item shows, or else by the part's `sizes`."""
    values = [evaluate(read(text.strip("$"))) for text in part.sizes or part.items]
    steps = {compare(values[one], values[other]) for one, other in pairwise(part.right_order)}
    if 0 in steps:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Two of the values are equal."))
    return steps == {1 if descending else -1}


@derives_key("calculate each")
def calculate_each(expressions: Sequence[Any]) -> list[Fraction | str]:
    """One for each gap. A pair is a point of a scatter graph."""
    return [
        f"({', '.join(str(value_of(str(one))) for one in each)})" if isinstance(each, list) else value_of(str(each))
        for each in expressions
    ]


@derives_key("frequencies", settings=("values", "includes", "find"))
def frequencies(
    data: Sequence[Any] = (),
    values: Sequence[Any] = (),
    bounds: Sequence[Any] = (),
    counts: Sequence[int] = (),
    includes: str = "lower",
    find: str = "frequency",
    with_total: bool = False,
) -> list[Fraction]:
    """Of each of `values`, or of the classes between `bounds`, in `data`; or the `counts` that the text gives."""
    classes = list(pairwise(map(Fraction, bounds)))
    if data and classes:
        end = {"lower": 0, "upper": 1}[includes]
        numbers = list(map(Fraction, data))
        counts = [sum(each[0] < x < each[1] or x == each[end] for x in numbers) for each in classes]
    elif data:
        counts = list(map(list(data).count, values))
    if data and sum(counts) != len(data):
        raise Unsound(Code.CONTRADICTION, _("Some of the data belong in no class."))
    found = list(map(Fraction, counts))
    if find == "density":
        return [count / (high - low) for count, (low, high) in zip(found, classes, strict=True)]
    shares = [count / sum(found) for count in found]
    found = {
        "frequency": found,
        "cumulative": list(accumulate(found)),
        "relative": shares,
        "angle": [360 * share for share in shares],
    }[find]
    return found + [sum(found, Fraction())] * with_total


@derives_key("five numbers")
def five_numbers(data: Sequence[Any]) -> list[Fraction]:
    """Books differ on quartiles, so it refuses data for which the (n+1)/4th value is not the lower half's median."""
    values = sorted(map(Fraction, data))
    half, quartiles = len(values) // 2, statistics.quantiles(values)
    if quartiles[::2] != [statistics.median(values[:half]), statistics.median(values[-half:])]:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("The usual ways to find quartiles disagree for these data."))
    return [values[0], *quartiles, values[-1]]
