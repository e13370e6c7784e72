"""Questions about a figure that is drawn to scale: its measures, what follows in it, and how its angles lie."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TypeVar

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.validator.drawing import Drawing
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound

T = TypeVar("T")
Points = Mapping[str, Sequence[float]]

_FIGURE = ("points", "lines")
_SIGNS = str.maketrans(
    {"∠": r"\angle ", "△": r"\triangle ", "∥": r"\parallel ", "⊥": r"\perp ", "°": r"^\circ ", "×": r"\times "}
    | {"÷": r"\div ", "≅": r"\cong ", "≠": r"\ne "}
)

PAIRS = {
    "vertical": pgettext_lazy("pair of angles", "vertically opposite angles"),
    "adjacent": pgettext_lazy("pair of angles", "adjacent angles on a straight line"),
    "corresponding": pgettext_lazy("pair of angles", "corresponding angles"),
    "alternate": pgettext_lazy("pair of angles", "alternate angles"),
    "co-interior": pgettext_lazy("pair of angles", "co-interior angles"),
}


def latex(statement: str) -> str:
    return statement.translate(_SIGNS).strip()


def formula(statement: str) -> Message:
    """As an option, which is then matched by its text and not by its value."""
    return _("${statement}$", statement=latex(statement))


def the_only(found: Iterable[T]) -> T:
    if len(listed := list(found)) != 1:
        raise Unsound(Code.NO_UNIQUE_SOLUTION, _("Exactly one option must be right."))
    return listed[0]


@derives_key("measure in a figure", settings=(*_FIGURE, "find"))
def measure_in(points: Points, lines: list[str], facts: list[str], find: str) -> Fraction:
    return Drawing(points, lines, facts).value_of(find)


@derives_key("what follows", settings=(*_FIGURE, "options"))
def what_follows(points: Points, lines: list[str], facts: list[str], options: dict[str, str]) -> Message:
    """`options` gives what each option means, with its angles named by three points."""
    drawing = Drawing(points, lines, facts)
    return formula(the_only(shown for shown, meant in options.items() if drawing.implies(meant)))


@derives_key("whether it follows", settings=(*_FIGURE, "claim"))
def whether_it_follows(points: Points, lines: list[str], facts: list[str], claim: str) -> bool:
    return Drawing(points, lines, facts).implies(claim)


@derives_key("what is enough", settings=(*_FIGURE, "options", "goal"))
def what_is_enough(
    points: Points, lines: list[str], facts: list[str], options: dict[str, str], goal: str, enough: bool = True
) -> Message:
    """Every option must hold in the drawing."""
    settles = {shown: Drawing(points, lines, [*facts, meant]).implies(goal) for shown, meant in options.items()}
    return formula(the_only(shown for shown in options if settles[shown] == enough))


def kind_of_pair(points: Points, one: str, other: str) -> str:
    """A key of `PAIRS`, or empty. Each angle is named by three points."""
    at = {name: complex(*place) for name, place in points.items()}
    arms = [[at[end] - at[angle[1]] for end in angle[::2]] for angle in (one, other)]

    def way(arm: complex, along: complex) -> int:
        """1 with it, -1 against it, and 0 across it."""
        turn = arm / along
        return 0 if abs(turn.imag) > 1e-6 * abs(turn) else 1 if turn.real > 0 else -1

    if one[1] == other[1]:
        ways = sorted(filter(None, (way(first, second) for first in arms[0] for second in arms[1])))
        return "vertical" if ways == [-1, -1] else "adjacent" if ways == [-1, 1] else ""
    transversal = at[other[1]] - at[one[1]]
    facing = [sum(way(arm, transversal) for arm in each) for each in arms]
    sides = [sum((arm / transversal).imag for arm in each) > 0 for each in arms]
    if 0 in facing:
        return ""
    if facing == [1, -1]:
        return "co-interior" if sides[0] == sides[1] else "alternate"
    return "corresponding" if facing[0] == facing[1] and sides[0] == sides[1] else ""


@derives_key("kind of pair", settings=("points",))
def name_of_pair(points: Points, one: str, other: str) -> Message:
    return PAIRS[kind_of_pair(points, one, other)]


@derives_key("partner of an angle", settings=("points", "options"))
def partner(points: Points, angle: str, kind: str, options: dict[str, str]) -> Message:
    return formula(
        the_only(shown for shown, meant in options.items() if kind_of_pair(points, angle, meant.strip("∠")) == kind)
    )


@derives_key("transversal of a pair")
def transversal_of(lines: list[str], one: str, other: str) -> Message:
    shared = (
        line for line in lines if all(len({*line} & {*angle}) == 2 and angle[1] in line for angle in (one, other))
    )
    line = the_only(shared)
    return formula(line[0] + line[-1])


@derives_key("pairs of a kind", settings=("points",))
def count_pairs(points: Points, lines: list[str], kind: str) -> int:
    angles = []
    for vertex in points:
        arms = [(line, end) for line in lines if vertex in line for end in (line[0], line[-1]) if end != vertex]
        angles += [one + vertex + other for (first, one), (second, other) in combinations(arms, 2) if first != second]
    return sum(kind_of_pair(points, one, other) == kind for one, other in combinations(angles, 2))


@derives_key("distance to a line", settings=("points",))
def distance_to(points: Points, point: str, line: str) -> Fraction:
    start, end, place = (complex(*points[name]) for name in line + point)
    return Fraction(f"{abs(((place - start) / (end - start)).imag * abs(end - start)):.6f}")


@derives_key("measure in each figure", settings=("figures", "lines", "find"))
def measure_in_each(figures: list[Points], lines: list[str], facts: list[str], find: str) -> Message:
    """For facts that can be drawn in more than one way."""
    return either(*(Drawing(points, lines, facts).value_of(find) for points in figures), is_an_angle="∠" in find)


def either(*values: Fraction | int, is_an_angle: bool = False) -> Message:
    first, *others = (f"{float(value):g}{'°' * is_an_angle}" for value in sorted(set(values)))
    return _("{one} or {other}", one=first, other=others[0]) if others else formula(first)


@derives_key("parts of a line", settings=("kind",))
def parts_of_a_line(points: list[str], kind: str) -> int:
    """A ray starts at a point and runs one way or the other. A ticket is a segment with a direction."""
    found: dict[str, Sequence[object]] = {
        "segments": list(combinations(points, 2)),
        "rays": [(start, way) for start in points for way in (-1, 1)],
        "tickets": [(start, end) for start in points for end in points if start != end],
    }
    return len(found[kind])


@derives_key("the same ray", settings=("options",))
def the_same_ray(line: str, ray: str, options: list[str]) -> Message:
    def meaning(name: str) -> tuple[str, bool]:
        return name[0], line.index(name[1]) > line.index(name[0])

    return ray_named(the_only(option for option in options if meaning(option) == meaning(ray)))


def ray_named(name: str) -> Message:
    return _("ray ${name}$", name=name)


@derives_key("angle between the hands", settings=("hour", "minute"))
def between_the_hands(hour: int, minute: int) -> Fraction:
    turns = (Fraction(hour * 60 + minute, 720) - Fraction(minute, 60)) % 1
    return 360 * min(turns, 1 - turns)


@derives_key("degrees and minutes", settings=("signs",))
def degrees_and_minutes(angles: list[list[str | int]], signs: list[int]) -> list[Fraction]:
    """The signed sum of angles that are each given as degrees and minutes."""
    sizes = (Fraction(degrees) * 60 + Fraction(minutes) for degrees, minutes in angles)
    return [Fraction(each) for each in divmod(sum(sign * size for sign, size in zip(signs, sizes, strict=True)), 60)]
