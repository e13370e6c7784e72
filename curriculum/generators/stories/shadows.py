"""Stories that measure what cannot be reached, with similar triangles."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING, WRONG_SIDES_MATCHED
from curriculum.generators.notation import Number
from curriculum.generators.stories.asides import SUNSHINE
from curriculum.generators.stories.drawings import Sketch, labelled, sketched
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import LANDMARKS
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram

shadows = story_skill(
    "shadow-problems",
    pgettext_lazy("skill", "Measuring heights with similar triangles"),
    "similarity",
    9,
    "HSG.SRT.B.5",
    "similar-triangles",
    "solving-proportions",
    theme="transformations",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "indirect measurement, shadow problems, mirror method, similar triangles word problems, width of a river",
    ),
)


@shadows.lesson(
    _(
        "At one moment, the sun's rays meet the ground at one angle. So every upright thing makes a similar triangle "
        "with its shadow, and height ÷ shadow is the same for all. Measure a small triangle to find a side of a large "
        "one."
    ),
    drag=_("Let the sun sink"),
    values=(2, 3, 4),
)
def the_sun_sinks(draw: Draw, short: int) -> tuple[Figure, Message]:
    figure = _side_by_side(Story(draw), 2, short, ("2", str(short), "6", str(3 * short)))
    return figure, _("Three times the height casts three times the shadow.")


HOW_TALL = _("How tall is the {upright}?")
MATCHING_SIDES = _("Matching sides of similar triangles are in the same ratio.")


def _side_by_side(s: Story, pole: Number, short: Number, labels: tuple[str, str, str, str]) -> Figure:
    """The small triangle is enlarged, so that it can be labelled."""
    slope = float(short / Fraction(pole))
    start = slope + max(slope, 1) / 2
    points = {
        "A": 1j,
        "B": 0j,
        "C": complex(slope),
        "D": complex(start, 0.45),
        "E": complex(start),
        "F": complex(start + 0.45 * slope),
    }
    diagram = (
        Sketch(points, height=150)
        .polygon("ABC", shaded=True)
        .polygon("DEF", shaded=True)
        .lines("CE")
        .right_angle("ABC")
    )
    description = _("AB and DE stand upright, with shadows BC and EF.")
    return sketched(s, diagram, description, **dict(zip(("DE", "EF", "AB", "BC"), labels, strict=True)))


def _landmark(draw: Draw) -> tuple[Story, int]:
    s = Story(draw, LANDMARKS)
    s.pole = draw.pick((5, 6)) if draw.conventions.us_units else Fraction(draw.pick((15, 16, 18, 20)), 10)
    s.short = s.pole * Fraction(draw.pick((3, 4, 5, 6)), 4 if draw.chance() else 5)
    height = s.between(s.lowest, s.highest)
    s.long = height * s.short / s.pole
    draw.require(s.short != s.pole and (10 * s.short).denominator == (10 * s.long).denominator == 1)
    return s, height


def _proportion(s: Story, equation: str, unknown: str) -> None:
    s.step(MATCHING_SIDES, equation)
    s.key = s.value(unknown)
    s.step(_("Multiply, to leave $x$ on its own."), f"x={unknown}")
    s.step(_("Work it out."), "x=key")


@shadows.difficulty(1)
def two_shadows(draw: Draw) -> Problem:
    s, _height = _landmark(draw)
    s.tell(
        _(
            "A pole {pole.m} tall casts a shadow {short.m} long. At the same moment, the shadow of a {upright} is "
            "{long.m} long."
        ),
        _(
            "{name} measures two shadows at the same moment: {long.m} for a {upright}, and {short.m} for a pole "
            "{pole.m} tall."
        ),
        HOW_TALL,
        SUNSHINE,
    )
    s.note(_("Let the height be $x$. The sun's rays are parallel, so the triangles are similar."))
    _proportion(s, equation := "x/long=pole/short", "long*pole÷short")
    figure = _side_by_side(s, s.pole, s.short, (s.label(s.pole, "m"), s.label(s.short, "m"), "?", s.label(s.long, "m")))
    return s.problem(
        equation,
        WRONG_SIDES_MATCHED.gives("long*short/pole"),
        ADDED_INSTEAD_OF_SCALING.gives("long+pole-short"),
        unit="m",
        figure=figure,
    )


@shadows.difficulty(1)
def the_length_of_a_shadow(draw: Draw) -> Problem:
    s, height = _landmark(draw)
    s.height = height
    s.tell(
        _("A {upright} is {height.m} tall. Beside it, a pole {pole.m} tall casts a shadow {short.m} long."),
        _(
            "When a pole {pole.m} tall has a shadow of {short.m}, {name} looks at the shadow of a {upright} that is "
            "{height.m} tall."
        ),
        _("How long is the shadow of the {upright} at that moment?"),
        SUNSHINE,
    )
    s.note(_("Let the shadow be $x$. The sun's rays are parallel, so the triangles are similar."))
    _proportion(s, equation := "x/height=short/pole", "height*short÷pole")
    figure = _side_by_side(
        s, s.pole, s.short, (s.label(s.pole, "m"), s.label(s.short, "m"), s.label(s.height, "m"), "?")
    )
    return s.problem(
        equation,
        WRONG_SIDES_MATCHED.gives("height*pole/short"),
        ADDED_INSTEAD_OF_SCALING.gives("height+short-pole"),
        unit="m",
        figure=figure,
    )


@shadows.difficulty(2)
def shadows_that_end_together(draw: Draw) -> Problem:
    s, _height = _landmark(draw)
    s.apart = s.long - s.short
    s.tell(
        _(
            "A pole {pole.m} tall stands {apart.m} from a {upright}. Their shadows end at the same point, {short.m} "
            "beyond the pole."
        ),
        _(
            "{name} moves a pole {pole.m} tall until the tip of its shadow meets the tip of the shadow of a "
            "{upright}. The pole is then {short.m} from the tip, and {apart.m} from the {upright}."
        ),
        HOW_TALL,
        SUNSHINE,
    )
    s.step(_("The large triangle's base is the whole shadow, not just the part up to the pole."), "apart+short")
    s.note(
        _(
            "Let the height be $x$. Both triangles have a right angle and share the angle at the tip, so they are "
            "similar."
        )
    )
    _proportion(s, "x/long=pole/short", "long*pole÷short")
    slope = float(s.short / s.pole)
    points = {"A": 1j, "B": 0j, "C": complex(slope), "D": complex(0.65 * slope, 0.35), "E": complex(0.65 * slope)}
    diagram = Sketch(points, height=190).polygon("ABC", shaded=True).lines("DE").right_angle("ABC")
    labels = {"AB": "?", "BE": s.label(s.apart, "m"), "EC": s.label(s.short, "m"), "DE": s.label(s.pole, "m")}
    figure = sketched(s, diagram, _("AB and the pole DE stand upright. Both shadows end at C."), **labels)
    return s.problem(
        "x/(apart+short)=pole/short",
        WRONG_SIDES_MATCHED.gives("apart*pole/short"),
        ADDED_INSTEAD_OF_SCALING.gives("apart+pole"),
        unit="m",
        figure=figure,
    )


@shadows.difficulty(2)
def seen_in_a_mirror(draw: Draw) -> Problem:
    s, _height = _landmark(draw)
    draw.require(s.pole == 5 or s.pole <= Fraction(8, 5))
    s.tell(
        _(
            "{name} lays a mirror on the ground {long.m} from a {upright}, and steps back {short.m} from it to see "
            "the top in it. {name}'s eyes are {pole.m} above the ground."
        ),
        _(
            "A mirror lies on the ground between {name} and a {upright}, {short.m} from {name} and {long.m} from the "
            "{upright}. From an eye height of {pole.m}, {name} sees the top in it."
        ),
        HOW_TALL,
        SUNSHINE,
    )
    s.note(
        _(
            "Let the height be $x$. Light leaves a mirror at the angle at which it arrives, so the triangles are "
            "similar."
        )
    )
    _proportion(s, equation := "x/long=pole/short", "long*pole÷short")
    slope = float(s.short / s.pole)
    points = {"A": 1j, "B": 0j, "C": complex(slope), "D": complex(1.4 * slope, 0.4), "E": complex(1.4 * slope)}
    diagram = Sketch(points).lines("ABED").lines("ACD", dashed=True).dots("C").equal_angles("ACB", "DCE")
    labels = {"AB": "?", "BC": s.label(s.long, "m"), "CE": s.label(s.short, "m"), "DE": s.label(s.pole, "m")}
    figure = sketched(
        s, diagram, _("Light from the top of AB meets a mirror at C, and reaches an eye at D, above E."), **labels
    )
    return s.problem(
        equation,
        WRONG_SIDES_MATCHED.gives("(long+short)*pole/short"),
        WRONG_SIDES_MATCHED.gives("long*short/pole"),
        unit="m",
        figure=figure,
    )


@shadows.difficulty(3)
def shadow_on_a_wall(draw: Draw) -> Problem:
    s, lower = _landmark(draw)
    s.climb = s.between(1, 3)
    s.require_between(lower + s.climb, s.lowest, s.highest)
    s.tell(
        _(
            "A pole {pole.m} tall has a shadow of {short.m}. At the same moment, the shadow of a {upright} runs "
            "{long.m} along the ground, and then {climb.m} up a wall."
        ),
        _(
            "When a pole {pole.m} tall has a shadow of {short.m}, the shadow of a {upright} reaches {climb.m} up a "
            "wall that is {long.m} away from it."
        ),
        HOW_TALL,
        SUNSHINE,
    )
    s.note(
        _("Draw a level line from the top of the shadow on the wall. The triangle above it is similar to the pole's.")
    )
    s.step(_("Scale the pole's triangle, to find the height above that line."), "upper: long*pole÷short")
    s.step(_("The part below the line is as high as the shadow on the wall."), "upper+climb")
    slope = float(s.short / s.pole)
    points = {"A": 1.25j, "B": 0j, "C": complex(slope), "D": complex(slope, 0.25), "W": complex(slope, 0.6)}
    diagram = Sketch(points).lines("ABCW").lines("AD", dashed=True).dots("D").right_angle("ABC")
    figure = sketched(
        s,
        diagram,
        _("The shadow of AB runs along the ground BC, and up a wall to D."),
        AB="?",
        BC=s.label(s.long, "m"),
        CD=s.label(s.climb, "m"),
    )
    return s.problem(
        "(x-climb)/long=pole/short",
        STOPPED_EARLY.gives("upper"),
        WRONG_SIDES_MATCHED.gives("(long+climb)*pole/short"),
        unit="m",
        figure=figure,
    )


@shadows.difficulty(3)
def the_width_of_a_river(draw: Draw) -> Problem:
    s = Story(draw)
    width, s.back, s.near = s.between(30, 90, step=5), s.between(15, 45, step=5), s.between(30, 70, step=5)
    s.far = Fraction(s.near * (width + s.back), width)
    draw.require(s.far.denominator == 1 and width <= 3 * s.back and s.back < width and s.near * 2 > width)
    s.tell(
        _(
            "A tree P stands across a river, straight opposite Q. {name} walks {back.m} straight back from Q to S. R "
            "is {near.m} along the bank from Q, and T is {far.m} from S, parallel to the bank. P, R and T are in line."
        ),
        _(
            "PQ is the width of a river, and is extended {back.m} to S. QR and ST are both at right angles to PS, "
            "with R on PT. QR is {near.m}, and ST is {far.m}."
        ),
        _("How wide is the river?"),
        Aside(_("The banks are straight and parallel."), _("The river is {spare.m} deep."), 3, 8),
    )
    s.note(_("Let the width be $x$. QR is parallel to ST, so triangles PQR and PST are similar."))
    s.step(MATCHING_SIDES, equation := "x/(x+back)=near/far")
    solve(s, _("Cross-multiply, to clear the fractions."), "far*x=near*(x+back)")
    diagram = Diagram({"P": (0, width + s.back), "Q": (0, s.back), "R": (s.near, s.back), "S": (0, 0), "T": (s.far, 0)})
    diagram.polygon("PST").lines("QR").name("PQRST").right_angle("PQR").right_angle("PST")
    figure = labelled(
        s,
        diagram,
        _("Triangle PST, with Q on PS and R on PT."),
        QS=s.label(s.back, "m"),
        QR=s.label(s.near, "m"),
        ST=s.label(s.far, "m"),
    )
    return s.problem(
        equation, WRONG_SIDES_MATCHED.gives("back*near/far"), OTHER_QUANTITY.gives("key+back"), unit="m", figure=figure
    )
