"""Naming triangles and quadrilaterals by their properties."""

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.polygons import ANGLE_SUM
from curriculum.generators.geometry.working import stated
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.diagram import Diagram
from questions.figures.plane import polar
from questions.validator.tasks import classifying as kinds

JUDGED_BY_LOOK = Mistake(
    "shape-named-by-look",
    _("Names a shape without checking its properties"),
    _("Check each side and each angle against the definition."),
)
FEATURES = {
    "one pair parallel": _("exactly one pair of parallel sides"),
    "two pairs parallel": _("two pairs of parallel sides"),
    "four equal sides": _("four equal sides"),
    "right angles": _("four right angles"),
    "diagonals bisect": _("diagonals that bisect each other"),
    "diagonals equal": _("equal diagonals"),
    "diagonals perpendicular": _("perpendicular diagonals"),
}
NOUNS = {
    "parallelogram": pgettext_lazy("in a sentence", "parallelogram"),
    "rectangle": pgettext_lazy("in a sentence", "rectangle"),
    "rhombus": pgettext_lazy("in a sentence", "rhombus"),
    "square": pgettext_lazy("in a sentence", "square"),
}
DEFINITIONS = {
    "trapezium": _("A trapezium has one pair of parallel sides."),
    "parallelogram": _("A parallelogram has two pairs of parallel sides."),
    "rectangle": _("A rectangle is a parallelogram with right angles."),
    "rhombus": _("A rhombus is a parallelogram with four equal sides."),
    "square": _("A square is both a rectangle and a rhombus."),
}
QUADRILATERAL = _("Quadrilateral ABCD.")

classifying = Generator(
    "classifying-shapes",
    pgettext_lazy("skill", "Kinds of triangle and quadrilateral"),
    topic="triangles",
    grade=4,
    common_core="4.G.A.2",
    china_standard=china(2, "shapes-and-measurement"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "properties of 2D shapes, scalene, equilateral, trapezoid, rhombus, kite"),
)


def example_of(kind: str, turn: float = 0) -> Diagram:
    """With the marks that define it."""
    corners = {name: point * polar(1, turn) for name, point in zip("ABCD", kinds.EXAMPLES[kind], strict=True)}
    diagram, features = Diagram(corners, height=140).polygon("ABCD").name("ABCD"), kinds.properties_of(kind)
    if "four equal sides" in features:
        diagram.equal_sides("AB", "BC", "CD", "DA")
    if "right angles" in features:
        return diagram.right_angle("ABC").right_angle("BCD").right_angle("CDA").right_angle("DAB")
    if kind != "rhombus":
        diagram.parallel("AD", "BC")
    return diagram.parallel("BA", "CD", arrows=2) if kind == "parallelogram" else diagram


@classifying.lesson(
    _(
        "A shape is named by its sides and angles, however it is turned. Ticks mark equal sides, arrows mark parallel "
        "sides, and a small square marks a right angle. One shape can have several names: a square is also a "
        "rectangle."
    ),
    drag=_("Add a property"),
    values=tuple(DEFINITIONS),
)
def one_kind_after_another(draw: Draw, kind: str) -> tuple[Figure, Message]:
    return example_of(kind).figure(draw.language, QUADRILATERAL), DEFINITIONS[kind]


def _triangle_by_sides(text: Message, sides: list[int], check: Task, first: SolutionLine) -> Problem:
    names = (kinds.EQUILATERAL, kinds.ISOSCELES, kinds.SCALENE)
    reasons = (_("All three sides are equal."), _("Exactly two sides are equal."), _("No two sides are equal."))
    place = len(set(sides)) - 1
    wrong = [JUDGED_BY_LOOK.gives(name) for name in names if name != names[place]]
    hint = _("Count how many sides are the same length.")
    return Problem(
        text, answer=names[place], check=check, hints=[hint], solution=[first, reasons[place]], mistakes=wrong
    )


def _three_sides(draw: Draw) -> list[int]:
    a, b, c = draw.sample(range(6, 12), 3)
    return draw.shuffled(draw.pick(([a, a, a], [a, a, b], [a, b, c])))


@classifying.difficulty(1)
def a_triangle_by_its_sides(draw: Draw) -> Problem:
    sides = _three_sides(draw)
    text = _(
        "A triangle has sides of {sides}. What kind is it?", sides=Listed([draw.measure(each, "cm") for each in sides])
    )
    return _triangle_by_sides(text, sides, task("triangle-by-sides", sides=sides), _("Compare the three lengths."))


@classifying.difficulty(1)
def a_quadrilateral_by_its_marks(draw: Draw) -> Problem:
    kind = draw.pick(list(DEFINITIONS))
    shown = kinds.properties_of(kind) & {"one pair parallel", "two pairs parallel", "four equal sides", "right angles"}
    read = _("Read the marks: ticks for equal sides, arrows for parallel sides, squares for right angles.")
    return Problem(
        _("Which name fits this shape most exactly?"),
        figure=example_of(kind, draw.integer(-40, 40)).figure(draw.language, QUADRILATERAL),
        answer=kinds.QUADRILATERALS[kind],
        check=task("quadrilateral-with", properties=sorted(shown)),
        hints=[read],
        solution=[read, DEFINITIONS[kind]],
        mistakes=[
            JUDGED_BY_LOOK.gives(kinds.QUADRILATERALS[other])
            for other in draw.sample([each for each in DEFINITIONS if each != kind], 3)
        ],
    )


@classifying.difficulty(2)
def a_triangle_by_two_angles(draw: Draw) -> Problem:
    third, first = draw.pick((90, draw.integer(95, 130), draw.integer(60, 85))), draw.integer(20, 70)
    second, names = 180 - third - first, (kinds.ACUTE, kinds.RIGHT, kinds.OBTUSE)
    draw.require(15 < second < 90)
    place = 1 + (third > 90) - (third < 90)
    reasons = (
        _("All three angles are less than 90°."),
        _("One angle is exactly 90°."),
        _("One angle is more than 90°."),
    )
    return Problem(
        _("Two angles of a triangle are {first}° and {second}°. What kind is it?", first=first, second=second),
        answer=names[place],
        check=task("triangle-by-angles", angles=[first, second]),
        solution=[
            (_("Add the two angles that you know."), worked(f"{first}+{second}")),
            (ANGLE_SUM, worked(f"180-{first + second}")),
            reasons[place],
        ],
        mistakes=[JUDGED_BY_LOOK.gives(name) for name in names if name != names[place]],
    )


@classifying.difficulty(3)
def a_triangle_by_its_perimeter(draw: Draw) -> Problem:
    a, b, c = sides = _three_sides(draw)
    text = _(
        "A triangle has a perimeter of {perimeter}. Two of its sides are {a} and {b}. What kind is it?",
        **stated(draw, "cm", perimeter=a + b + c, a=a, b=b),
    )
    first = (_("Take the two sides from the perimeter to find the third."), worked(f"{a + b + c}-{a}-{b}"))
    return _triangle_by_sides(text, sides, task("triangle-by-sides", sides=[a, b], perimeter=a + b + c), first)


@classifying.difficulty(3)
def is_every_one_of_these_that(draw: Draw) -> Problem:
    shape, other = draw.sample(list(NOUNS), 2)
    is_true = other == "parallelogram" or shape == "square"
    verdict = (
        _("So the first has every property that the second needs.")
        if is_true
        else _("This one lacks a property that the second needs.")
    )
    return Problem(
        _("True or false: every {shape} is a {other}.", shape=NOUNS[shape], other=NOUNS[other]),
        answer=is_true,
        check=task("always-is", shape=shape, other=other),
        hints=[_("Try to draw one of the first kind that is not of the second.")],
        solution=[
            DEFINITIONS[shape],
            DEFINITIONS[other],
            (verdict, "", example_of(shape).figure(draw.language, QUADRILATERAL)),
        ],
    )
