"""The converse of Pythagoras' theorem."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF, SLANT_FOR_HEIGHT
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.pythagoras import NO_SQUARES, WRONG_HYPOTENUSE, by_pythagoras, leg_of
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import LETTERS
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import Number, decimal, worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Place
from questions.figures.plane import direction, polar
from questions.figures.sketch import Sketch
from questions.validator.tasks.right_angles import ACUTE, ANGLE_AT, OBTUSE, RIGHT, THREE_LENGTHS

NEARLY_EQUAL = Mistake(
    "nearly-right-angled",
    _("Takes a nearly right-angled triangle as right-angled"),
    _("The two amounts must be exactly equal. Work them both out."),
)
COMPARISON_REVERSED = Mistake(
    "acute-or-obtuse-from-squares",
    _("Reads the comparison of the squares the wrong way round"),
    _("The wider the angle, the longer the side opposite it."),
)

_VERDICTS = {
    -1: _("The longest side is too short for a right angle, so the largest angle is acute."),
    0: _("They are equal, so the angle opposite the longest side is a right angle."),
    1: _("The longest side is too long for a right angle, so the largest angle is obtuse."),
}

converse = Generator(
    "converse-of-pythagoras",
    pgettext_lazy("skill", "The converse of Pythagoras' theorem"),
    topic="right-triangles",
    grade=8,
    common_core="8.G.B.6",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("pythagoras",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "Pythagorean triples, testing for a right angle, converse of the Pythagorean theorem, 3-4-5 rule"
    ),
)


def _excess(sides: list[Number]) -> int:
    """The sign of the longest side's square less the other two."""
    a, b, c = sorted(sides)
    return (c * c > a * a + b * b) - (c * c < a * a + b * b)


def _tested(sides: list[Number]) -> list[SolutionLine]:
    a, b, c = map(decimal, sorted(sides))
    return [
        (_("Only the longest side could be a hypotenuse. Square it."), worked(f"{c}^2")),
        (_("Add the squares of the other two sides."), worked(f"{a}^2+{b}^2")),
        _VERDICTS[_excess(sides)],
    ]


def _sides(draw: Draw, off_by: int, longest: int = 30) -> list[Number]:
    a, b, c = right_triangle_sides(draw, longest)
    draw.require(max(a, b) < c + off_by < a + b)
    return [*draw.shuffled((a, b, c + off_by))]


@converse.lesson(
    _(
        "Pythagoras' theorem also works backwards. If the square of the longest side equals the sum of the squares of "
        "the other two, the triangle has a right angle, opposite the longest side. If it is less, that angle is "
        "acute. If it is more, the angle is obtuse."
    ),
    drag=_("Change the third side"),
    values=(8, 9, 10, 11, 12),
)
def opening_the_angle(draw: Draw, third: int) -> tuple[Figure, Message]:
    angle = math.degrees(math.acos((100 - third**2) / 96))
    sketch = Sketch({"A": polar(6, angle), "B": (8, 0), "C": 0j, "L": (-3, 6)}).polygon("ABC").name("ABC")
    sketch.right_angle("ACB") if third == 10 else sketch.angle("ACB", f"{angle:.0f}°")
    comparison = f"{third}^2{'<=>'[_excess([6, 8, third]) + 1]}6^2+8^2"
    return marked(draw, sketch, _("Triangle ABC."), "", AC=6, BC=8, AB=third), _(
        "Here ${comparison}$.", comparison=comparison
    )


@converse.difficulty(1)
def is_it_right_angled(draw: Draw) -> Problem:
    sides = _sides(draw, draw.pick((0, 0, 1, -1)))
    is_right = _excess(sides) == 0
    return Problem(
        _(
            "True or false? A triangle with sides {sides} is right-angled.",
            sides=Listed([draw.measure(side, "cm") for side in sides]),
        ),
        answer=is_right,
        check=task("is right-angled", sides=sides),
        solution=_tested(sides),
        mistakes=[(WRONG_HYPOTENUSE if is_right else NEARLY_EQUAL).gives(not is_right)],
    )


@converse.difficulty(1)
def where_the_right_angle_is(draw: Draw) -> Problem:
    name, sides = draw.pick(LETTERS), _sides(draw, 0, 41)
    opposite = dict(zip(name, sides, strict=True))
    facts = Listed([f"${name.replace(corner, '')}={side}$" for corner, side in opposite.items()])
    right = name[sides.index(max(sides))]
    return Problem(
        _("In triangle ${name}$, {facts}. Which angle, if any, is a right angle?", name=name, facts=facts),
        answer=ANGLE_AT.with_values(corner=right),
        check=task("right angle at", opposite=opposite),
        solution=_tested(sides),
        mistakes=[WRONG_HYPOTENUSE.gives(ANGLE_AT.with_values(corner=corner)) for corner in name if corner != right],
        other_options=[_("None of them")],
    )


@converse.difficulty(2)
def choosing_a_triple(draw: Draw) -> Problem:
    right, start = sorted(_sides(draw, 0)), draw.integer(4, 9)
    others: list[list[Number]] = [sorted(_sides(draw, 1)), sorted(_sides(draw, -1)), [start, start + 1, start + 2]]
    draw.require(all(map(_excess, others)))
    offered = draw.shuffled([right, *others])

    def option(sides: list[Number]) -> Message:
        return THREE_LENGTHS.with_values(a=sides[0], b=sides[1], c=sides[2])

    return Problem(
        _("Which three lengths make a right-angled triangle?"),
        answer=option(right),
        check=task("right-angled among", offered=offered),
        solution=_tested(right),
        mistakes=[NEARLY_EQUAL.gives(option(sides)) for sides in others],
    )


@converse.difficulty(2)
def checking_a_corner(draw: Draw) -> Problem:
    sides = sorted(Fraction(side, 10) for side in _sides(draw, draw.pick((0, 1, -1)), 40))
    draw.require(sides[0] > Fraction(7, 10))
    kinds, excess = (ACUTE, RIGHT, OBTUSE), _excess([*sides])
    text = _(
        "To check a corner, a builder marks {first} along one wall and {second} along the other. The marks are "
        "{apart} apart. What kind of angle is the corner?"
    )
    return Problem(
        text.with_values(**stated(draw, "m", first=sides[0], second=sides[1], apart=sides[2])),
        answer=kinds[excess + 1],
        check=task("largest angle", sides=sides),
        solution=_tested([*sides]),
        mistakes=[NEARLY_EQUAL.gives(RIGHT), COMPARISON_REVERSED.gives(kinds[1 - excess])],
        other_options=kinds,
    )


@converse.difficulty(2)
def area_from_three_sides(draw: Draw) -> Problem:
    sides = _sides(draw, 0, 41)
    a, b, c = sorted(sides)
    return solved(
        draw,
        _("A triangle has sides {sides}. Find its area.", sides=Listed([draw.measure(side, "cm") for side in sides])),
        unit="cm^2",
        check=task("area from sides", triangles=[sides]),
        steps=[*_tested(sides), (_("So the two shorter sides are a base and a height."), f"{a}*{b}/2")],
        mistakes=[
            FORGOT_THE_HALF.gives(a * b),
            SLANT_FOR_HEIGHT.gives(Fraction(a * c, 2)),
            SLANT_FOR_HEIGHT.gives(Fraction(b * c, 2)),
        ],
    )


@converse.difficulty(3)
def area_of_a_quadrilateral(draw: Draw) -> Problem:
    a, b, shared = right_triangle_sides(draw, 30)
    far = draw.pick([side for side in range(shared // 2, 5 * shared // 2) if math.hypot(side, shared).is_integer()])
    last, c = math.isqrt(far**2 + shared**2), complex(a, b)
    points: dict[str, Place] = {"A": 0j, "B": (a, 0), "C": c, "D": c + 1j * far * direction(c)}
    shown, cut = (
        Sketch(points, height=210).polygon("ABCD", shaded=True).right_angle("ABC").name("ABCD") for _copy in range(2)
    )
    described = _("Quadrilateral ABCD.")
    return solved(
        draw,
        _("Find the area of this plot of land."),
        marked(draw, shown, described, "m", AB=a, BC=b, CD=far, DA=last),
        unit="m^2",
        check=task("area from sides", triangles=[[a, b, "d"], ["d", far, last]], legs=[a, b]),
        steps=[
            (
                _("Join $AC$, and find it by Pythagoras' theorem."),
                rf"AC=\sqrt{{{a}^2+{b}^2}}",
                marked(draw, cut.trace("AC"), described),
            ),
            (_("Test triangle $ACD$: add the squares of its two shorter sides."), f"@^2+{far}^2"),
            (_("That equals $AD^2$, so angle $ACD$ is a right angle."), f"{last}^2"),
            (_("Add the areas of the two right-angled triangles."), f"{a}*{b}/2+@1*{far}/2"),
        ],
        mistakes=[FORGOT_THE_HALF.gives("2*@"), SLANT_FOR_HEIGHT.gives(Fraction(a * b + far * last, 2))],
    )


@converse.difficulty(3)
def a_hidden_right_angle(draw: Draw) -> Problem:
    foot, height, side = right_triangle_sides(draw, 30)
    rest = draw.pick(
        [each for each in range(height // 2, 2 * height) if each != foot and math.hypot(each, height).is_integer()]
    )
    other = math.isqrt(rest**2 + height**2)
    sketch = (
        Sketch({"A": (0, height), "B": (-foot, 0), "C": (rest, 0), "D": 0j}, width=250)
        .polygon("ABC")
        .lines("AD")
        .name("ABCD")
    )
    return solved(
        draw,
        _("$D$ is a point on $BC$. Find the length of $DC$."),
        marked(draw, sketch, _("Triangle ABC, with D on BC."), "", AB=side, BD=foot, AD=height, AC=other),
        unit=None,
        check=combined(
            "l",
            h=measure("right triangle", "opposite", opposite=height, adjacent=foot, hypotenuse=side),
            l=leg_of(other, "h"),
        ),
        steps=[
            (_("No right angle is given, so test triangle $ABD$."), f"{foot}^2+{height}^2"),
            (_("That equals $AB^2$, so both angles at $D$ are right angles."), f"{side}^2"),
            *by_pythagoras("DC", other, "-", height),
        ],
        mistakes=[NO_SQUARES.gives(other - height), STOPPED_EARLY.gives("@3")],
    )
