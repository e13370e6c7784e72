"""Shadows as projections: parallel, central, and at right angles to the surface."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.geometry.measuring import measure, right_triangle_sides
from curriculum.generators.geometry.pythagoras import by_pythagoras, leg_of, slips
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.right_triangles import ADJACENT
from curriculum.generators.geometry.solving_triangles import side_of
from curriculum.generators.geometry.trigonometry import WRONG_RATIO
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.notation import decimal, fraction, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plane import polar
from questions.figures.sketch import Sketch
from questions.validator.tasks.solids import LAMP, SUN

KIND_OF_LIGHT = Mistake(
    "parallel-or-central-projection",
    _("Confuses parallel and central projection"),
    _("The sun's rays are parallel. A lamp's rays spread out from one point."),
)
PART_OF_THE_BASE = Mistake(
    "projection-measured-from-the-object",
    _("Uses part of a side of the large triangle"),
    _("The large triangle goes all the way from the lamp to the shadow."),
)
NOT_SQUARED = Mistake(
    "shadow-area-scaled-as-a-length",
    _("Scales an area by the factor for lengths"),
    _("Find the shadow's side first, and then its area."),
)

_UNDER_A_LAMP = _("A lamp L is above O. The upright AB casts the shadow AS.")
_ROD = _("A rod AB above level ground. Upright lines from its ends meet the ground at C and D.")

projections = Generator(
    "projections",
    pgettext_lazy("skill", "Parallel and central projection"),
    topic="similarity",
    grade=9,
    common_core="HSG-SRT.B.5",
    china_standard=china(4, "transformations"),
    prerequisites=("similar-triangles", "solving-right-triangles"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "shadows, orthogonal projection, point source of light"),
)


def _lamp(lamp: float, person: float, away: float, **others: complex) -> Sketch:
    tip = away * lamp / (lamp - person)
    points = {"O": 0j, "L": complex(0, lamp), "A": complex(away, 0), "B": complex(away, person), "S": complex(tip, 0)}
    return (
        Sketch(points | others, width=240, height=170).lines("LOA", "AB").lines("LS", dashed=True).trace("AS").dots("L")
    )


def _rod(across: float, rise: float, low: float) -> Sketch:
    points = {"A": (0, low), "B": (across, low + rise), "C": (0, 0), "D": (across, 0), "E": (across, low)}
    return Sketch(points, width=200).lines("AB").lines("AC", "BD", dashed=True).trace("CD").name("ABCD")


@projections.lesson(
    _(
        "A shadow is a projection. The sun's rays are parallel, so at one moment every upright object has the same "
        "ratio of height to shadow. A lamp's rays spread from a point, which is a central projection: the shadow "
        "changes as the object moves. Parallel rays at right angles to the surface give an orthogonal projection."
    ),
    drag=_("Move away from the lamp"),
    values=(2, 4, 6, 8),
)
def walking_from_a_lamp(draw: Draw, away: int) -> tuple[Figure, Message]:
    figure = marked(draw, _lamp(6, 2, away, G=12 + 0j).lines("SG"), _UNDER_A_LAMP, "", LO=6, OA=away, AS=away // 2)
    return figure, _("The further from the lamp, the longer the shadow.")


@projections.difficulty(1)
def sun_or_lamp(draw: Draw) -> Problem:
    (first, second), slope, is_sun = sorted(draw.sample((2, 3, 4), 2)), Fraction(draw.integer(2, 3), 2), draw.chance()
    shadows = first * slope, second * slope + (0 if is_sun else draw.integer(1, 3))
    ratios = [
        worked(fraction(decimal(shadow), height)) for shadow, height in zip(shadows, (first, second), strict=True)
    ]
    text = _(
        "Two upright poles on level ground are {first} and {second} tall. One light gives them shadows {one} and "
        "{other} long, which point the same way. Could it be the sun, or must it be a lamp?"
    )
    return Problem(
        text.with_values(**stated(draw, "m", first=first, second=second, one=shadows[0], other=shadows[1])),
        answer=SUN if is_sun else LAMP,
        check=task("light that casts", poles=[[first, shadows[0]], [second, shadows[1]]]),
        solution=[
            (_("Divide the first shadow by its pole's height."), ratios[0]),
            (_("Do the same for the second pole."), ratios[1]),
            _("The ratios are equal, so the rays are parallel.")
            if is_sun
            else _("The ratios differ, so the rays are not parallel."),
        ],
        mistakes=[KIND_OF_LIGHT.gives(LAMP if is_sun else SUN)],
    )


@projections.difficulty(1)
def the_projection_of_a_rod(draw: Draw) -> Problem:
    (across, rise, rod), low = right_triangle_sides(draw, 50), draw.integer(6, 15)
    draw.require(rod > 12 and across > rise / 2)
    level = marked(draw, _rod(across, rise, low).lines("AE", dashed=True).right_angle("AEB").name("E"), _ROD)
    return solved(
        draw,
        _(
            "Light falls straight down on a rod {rod} long. Its ends are {low} and {high} above a level table. How "
            "long is its shadow $CD$?",
            **stated(draw, "cm", rod=rod, low=low, high=low + rise),
        ),
        marked(draw, _rod(across, rise, low), _ROD),
        unit="cm",
        check=leg_of(rod, f"{low + rise}-{low}"),
        steps=[
            (
                _("Draw $AE$ level, so that it equals the shadow. Find how far the rod rises."),
                f"{low + rise}-{low}",
                level,
            ),
            *by_pythagoras("AE", rod, "-", rise),
        ],
        mistakes=[*slips(rod, "-", rise), STOPPED_EARLY.gives(rise)],
    )


@projections.difficulty(2)
def a_shadow_under_a_lamp(draw: Draw) -> Problem:
    person, times, shadow = Fraction(draw.integer(15, 18), 10), draw.integer(3, 5), Fraction(draw.integer(3, 8), 2)
    lamp, away = person * times, shadow * (times - 1)
    h, p, d = map(decimal, (lamp, person, away))
    return solved(
        draw,
        _(
            "A lamp is {lamp} high. A post {person} tall stands {away} from the point below it. How long is the "
            "post's shadow?",
            **stated(draw, "m", lamp=lamp, person=person, away=away),
        ),
        marked(draw, _lamp(float(lamp), float(person), float(away)), _UNDER_A_LAMP, "m", LO=lamp, OA=away, AS="x"),
        unit="m",
        check=conditions(f"x*{h}={p}*(x+{d})", unknowns={"x": "positive"}, answer={"x": shadow}),
        steps=[
            (
                _("The two triangles that share the shadow's tip are similar."),
                f"{fraction('x', p)}={fraction(f'x+{d}', h)}",
            ),
            (_("Clear the fractions."), f"{h}x={p}x+{decimal(person * away)}"),
            (_("Solve the equation."), f"x={decimal(person * away)}/({h}-{p})"),
        ],
        mistakes=[PART_OF_THE_BASE.gives(away / times)],
    )


@projections.difficulty(2)
def a_tilted_square(draw: Draw) -> Problem:
    side, angle = draw.integer(6, 20), 5 * draw.integer(5, 13)
    top = polar(side, angle)
    edge_on = (
        Sketch({"A": 0j, "B": top, "C": (top.real, 0)}, height=140)
        .lines("AB")
        .lines("BC", dashed=True)
        .trace("AC")
        .angle("BAC", f"{angle}°")
    )
    return solved(
        draw,
        _(
            "A square card of side {side} has one edge on a table, and is tilted at {angle}° to it. Light falls "
            "straight down. Find the area of the shadow.",
            side=draw.measure(side, "cm"),
            angle=angle,
        ),
        unit="cm^2",
        places=1,
        check=combined("s*w", s=side, w=side_of(ADJACENT, angle, hypotenuse=side)),
        steps=[
            _("The edges parallel to the table keep their length, so the shadow is a rectangle."),
            (
                _("The sloping edges are shortened. Use cosine."),
                rf"{side}*\cos{angle}°",
                marked(draw, edge_on, _("Triangle ABC."), AB=side),
            ),
            (_("Area is length times width."), f"{side}*@"),
        ],
        mistakes=[WRONG_RATIO.gives(rf"{side}^2*\sin{angle}°"), STOPPED_EARLY.gives("@1")],
    )


@projections.difficulty(3)
def the_shadow_of_a_card(draw: Draw) -> Problem:
    side, near, factor = (
        draw.integer(3, 9),
        10 * draw.integer(2, 4),
        draw.pick((Fraction(3, 2), Fraction(2), Fraction(5, 2), Fraction(3))),
    )
    behind, k = near * (factor - 1), float(factor)
    points = {"L": 0j, "A": 2 + 1j, "B": 2 - 1j, "C": (2 + 1j) * k, "D": (2 - 1j) * k}
    sketch = Sketch(points, height=140).lines("AB").lines("CLD", dashed=True).trace("CD").dots("L").name("LABCD")
    return solved(
        draw,
        _(
            "A square card of side {side} is {near} from a small lamp. A wall is parallel to the card, {behind} "
            "further on. Find the area of the shadow on the wall.",
            **stated(draw, "cm", side=side, near=near, behind=behind),
        ),
        unit="cm^2",
        check=combined("a", s=side, n=near, b=behind, w="s*(n+b)/n", a=measure("square", "area", side="w")),
        steps=[
            (
                _("The shadow is an enlargement from the lamp. Divide the two distances from the lamp."),
                f"({near}+{decimal(behind)})/{near}",
                marked(draw, sketch, _("Rays from L pass the card AB and make the shadow CD.")),
            ),
            (_("Find the side of the shadow."), f"{side}*@"),
            (_("A square's area is its side times itself."), "@^2"),
        ],
        mistakes=[
            NOT_SQUARED.gives(side**2 * factor),
            PART_OF_THE_BASE.gives((side * (factor - 1)) ** 2),
            KIND_OF_LIGHT.gives(side**2),
        ],
    )


@projections.difficulty(3)
def the_height_of_a_lamp(draw: Draw) -> Problem:
    person, times, first = Fraction(draw.integer(15, 18), 10), draw.integer(3, 5), draw.integer(1, 2)
    growth = Fraction(draw.integer(1, 4), 2)
    second, walked = first + growth, growth * (times - 1)
    p, s, w = map(decimal, (person, second, walked))
    return solved(
        draw,
        _(
            "Near a street lamp, someone {person} tall has a shadow {first} long. After walking {walked} straight "
            "away from the lamp, their shadow is {second} long. How high is the lamp?",
            **stated(draw, "m", person=person, first=first, walked=walked, second=second),
        ),
        unit="m",
        check=conditions(
            f"h*{first}={p}*(d+{first})",
            f"h*{s}={p}*(d+{w}+{s})",
            unknowns={"h": "positive", "d": "positive"},
            answer={"h": person * times},
        ),
        steps=[
            (
                _(
                    "By similar triangles, the tip's distance from the lamp post is always the same multiple of the "
                    "shadow."
                ),
                "",
                marked(draw, _lamp(times, 1, times - 1).name("LOABS"), _UNDER_A_LAMP),
            ),
            (_("Find how much the shadow grows."), f"{s}-{first}"),
            (_("Divide the distance that the tip moves by that, to find the multiple."), f"({w}+@)/@"),
            (_("The lamp is the same multiple of the person's height."), f"{p}*@"),
        ],
        mistakes=[PART_OF_THE_BASE.gives(person * (times - 1))],
    )
