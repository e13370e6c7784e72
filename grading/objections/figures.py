"""What a figure's own rules say about a wrong length, angle or area."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from grading.objections.attempt import shown
from i18n import Message
from i18n import gettext_lazy as _
from mathcore import parse, tree
from mathcore.algebra.approximation import value_or_none
from mathcore.evaluation import close, evaluate
from mathcore.reals import Real
from questions.validator.tasks.measures import rules_of

_WOULD_BE = {
    "area": _("With your answer, the area would be {found}, not {stated}."),
    "perimeter": _("With your answer, the perimeter would be {found}, not {stated}."),
    "volume": _("With your answer, the volume would be {found}, not {stated}."),
    "surface": _("With your answer, the surface area would be {found}, not {stated}."),
}


def measure(value: Fraction, task: Mapping[str, Any], *, is_rounded: bool) -> Iterator[Message]:
    find = task["find"]
    read = {name: value_or_none(parse(str(each)), {}) for name, each in task["given"].items() if name != "pi"}
    given = {name: each for name, each in read.items() if each is not None}
    if len(given) < len(read):
        return
    if value <= 0:
        yield _("A measure of this figure must be greater than zero.")
        return
    if task["figure"] == "right triangle":
        yield from _right_triangle(value, find, given, is_rounded=is_rounded)
    if is_rounded:
        return
    values = {**given, find: value}
    for left, right in rules_of(task["figure"], str(task["given"].get("pi", "pi"))):
        letters = tree.variables(left) | tree.variables(right)
        if find not in letters or not letters <= values.keys():
            continue
        first, second = evaluate(left, values), evaluate(right, values)
        if close(first, second):
            continue
        if isinstance(left, tree.Sum) and isinstance(right, tree.Number):
            yield _(
                "With your answer, the angles add up to {found}°. They must add up to {total}°.",
                found=shown(first),
                total=shown(second),
            )
        elif isinstance(left, tree.Symbol) and left.name in _WOULD_BE and left.name != find:
            yield _WOULD_BE[left.name].with_values(found=shown(second), stated=shown(first))


def _right_triangle(value: Fraction, find: str, given: Mapping[str, Real], *, is_rounded: bool) -> Iterator[Message]:
    legs = [given[name] for name in ("opposite", "adjacent") if name in given]
    if find == "hypotenuse" and legs:
        if value <= max(legs):
            yield _("The hypotenuse is the longest side, so it must be longer than {side}.", side=shown(max(legs)))
        elif legs[1:] and value >= sum(legs):
            yield _("A side of a triangle must be shorter than the other sides put together.")
    elif find in ("opposite", "adjacent") and "hypotenuse" in given:
        if value >= given["hypotenuse"]:
            yield _("This side must be shorter than the hypotenuse, which is {side}.", side=shown(given["hypotenuse"]))
        elif legs and not is_rounded and not close(squares := value**2 + legs[0] ** 2, given["hypotenuse"] ** 2):
            yield _(
                "With your answer, the shorter sides' squares add up to {found}, but the hypotenuse squared is "
                "{square}.",
                found=shown(squares),
                square=shown(given["hypotenuse"] ** 2),
            )
    elif find == "angle" and value >= 90:
        yield _("Beside the right angle, each angle of the triangle must be acute.")
    elif find in ("sine", "cosine") and value >= 1:
        yield _(
            "This ratio divides a shorter side by the hypotenuse, so it cannot be as large as {value}.",
            value=shown(value),
        )
