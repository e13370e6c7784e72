"""Which lengths make a triangle, what kind it is, and what makes two triangles congruent."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, permutations

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.proofs import Rule
from questions.validator.registry import derives_key
from questions.validator.tasks.drawings import either, formula, the_only

NOT_ENOUGH = _("These facts are not enough")
KINDS = {
    "acute": pgettext_lazy("kind of triangle", "acute-angled"),
    "right": pgettext_lazy("kind of triangle", "right-angled"),
    "obtuse": pgettext_lazy("kind of triangle", "obtuse-angled"),
}


def closes(sides: Sequence[int]) -> bool:
    return all(first + second > third for first, second, third in permutations(sides))


def lengths(sides: Sequence[int]) -> Message:
    return _("{a}, {b} and {c}", **dict(zip("abc", sides, strict=True)))


@derives_key("which make a triangle", settings=("options",))
def which_close(options: list[list[int]]) -> Message:
    return lengths(the_only(filter(closes, options)))


@derives_key("triangles from sticks")
def from_sticks(sticks: list[int]) -> int:
    return sum(map(closes, combinations(sticks, 3)))


@derives_key("whole third sides", settings=("find", "options"))
def third_sides(sides: list[int], find: str, options: Sequence[int] = ()) -> int | list[int]:
    possible = [third for third in range(2 * max(sides) + 1) if closes([*sides, third])]
    if find == "option":
        return the_only(option for option in options if option in possible)
    if find == "bounds":
        return [possible[0] - 1, possible[-1] + 1]
    return sum(sides) + max(third for third in possible if third % 2 == (find == "greatest perimeter, odd"))


@derives_key("isosceles perimeters")
def isosceles_perimeters(sides: list[int]) -> Message:
    return either(*(sum(sides) + third for third in sides if closes([*sides, third])))


@derives_key("isosceles apex angles")
def apex_angles(angle: int) -> Message:
    fitting = (apex for apex in range(1, 180) if angle in (apex, Fraction(180 - apex, 2)))
    return either(*fitting, is_an_angle=True)


@derives_key("kind of triangle")
def kind_of_triangle(angles: Sequence[int] = (), ratio: Sequence[int] = ()) -> Message:
    """From two of its angles, or from the ratio of all three."""
    largest = Fraction(180 * max(ratio), sum(ratio)) if ratio else max(*angles, 180 - sum(angles))
    return KINDS["acute" if largest < 90 else "right" if largest == 90 else "obtuse"]


@derives_key("diagonals")
def diagonals(sides: int) -> int:
    return sum(other - one not in (1, sides - 1) for one, other in combinations(range(sides), 2))


@derives_key("matching part", settings=("part",))
def matching_part(one: str, other: str, part: str) -> Message:
    return formula(part.translate(str.maketrans(one, other)))


def _test_met(parts: Sequence[str], right_angle: str) -> Rule | None:
    """`parts` are those of one triangle that equal the other's: AB for a side, and B for an angle."""
    sides, angles = {frozenset(part) for part in parts if len(part) == 2}, {part for part in parts if len(part) == 1}
    if len(sides) == 3:
        return Rule.SSS
    if len(sides) == 2 and angles & frozenset.intersection(*sides):
        return Rule.SAS
    if len(sides) == 2 and right_angle in angles:
        return Rule.HL
    if sides and len(angles) > 1:
        return Rule.ASA if any(side <= angles for side in sides) else Rule.AAS
    return None


@derives_key("test for congruence")
def congruence_test(parts: list[str], right_angle: str = "") -> Message:
    rule = _test_met(parts, right_angle)
    return rule.value if rule else NOT_ENOUGH


@derives_key("condition for congruence")
def condition_for_congruence(parts: list[str], options: dict[str, str], enough: bool) -> Message:
    """`options` gives the part that each statement makes equal."""
    return formula(the_only(shown for shown, part in options.items() if bool(_test_met([*parts, part], "")) == enough))
