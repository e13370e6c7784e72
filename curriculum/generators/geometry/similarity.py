"""Lengths and areas in similar triangles."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import measure, size
from curriculum.generators.geometry.working import marked
from curriculum.generators.notation import fraction, number
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    TAKE_THE_ROOT,
    known,
    length_wanted,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.plane import Point, polar

ADDED_INSTEAD_OF_SCALING = Mistake(
    "added-instead-of-scaling",
    _("Adds a difference instead of scaling"),
    _("Sides of similar shapes are multiplied by the same number, not increased by it."),
)
WRONG_SIDES_MATCHED = Mistake(
    "wrong-corresponding-sides",
    _("Matches the wrong sides of similar shapes"),
    _("Compare each whole side with the whole side that matches it."),
)
AREA_SCALED_AS_LENGTH = Mistake(
    "area-scaled-as-length",
    _("Scales an area by the length scale factor"),
    _("Areas are multiplied by the square of the scale factor."),
)

_SIMILAR = _("Triangle $ABC$ is similar to triangle $DEF$.")
_SIDE_BY_SIDE = _("Triangles ABC and DEF, side by side.")
_FIND_THE_FACTOR = _("Use a pair of matching sides to find the scale factor.")
_FACTOR = _("Find the scale factor.")

similarity = Generator(
    "similar-triangles",
    pgettext_lazy("skill", "Similar triangles"),
    topic="similarity",
    grade=9,
    common_core="HSG-SRT.B.5",
    china_standard=china(4, "transformations"),
    prerequisites=("enlargements", "angles-in-parallel-lines", "solving-proportions"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "similarity, AA similarity, scale factors, corresponding sides"),
)


def _pair(a: Point, base: int, factor: Fraction) -> Diagram:
    """Triangle ABC with B at the origin and BC along the base, and its enlargement DEF beside it."""
    scale = float(factor)
    e = base * (1.2 + 0.35 * scale)
    points = {"A": a, "B": 0j, "C": complex(base), "D": e + a * scale, "E": complex(e), "F": complex(e + base * scale)}
    return Diagram(points, width=256).polygon("ABC").polygon("DEF").name("ABCDEF")


def _scale_factor(draw: Draw) -> Fraction:
    return Fraction(draw.pick(("2", "3", "3/2", "5/2", "4/3", "5/3")))


@similarity.difficulty(1)
def matching_side(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    base, side = (factor.denominator * units for units in draw.sample(range(2, 8), 2))
    draw.require(base < 2 * side < 3 * base)
    large_base, answer = int(base * factor), int(side * factor)
    diagram = _pair(polar(side, 65), base, factor).length("BC", size(draw, base)).length("AB", size(draw, side))
    diagram.length("EF", size(draw, large_base)).length("DE", "?")
    return Problem(
        draw.sentences(_SIMILAR, _("Find the length of $DE$.")),
        figure=diagram.figure(draw.language, _SIDE_BY_SIDE),
        answer=answer,
        unit=draw.unit("cm"),
        check=measure("similar triangles", "DE", AB=side, BC=base, EF=large_base),
        hints=[_FIND_THE_FACTOR, _("$DE$ matches $AB$.")],
        solution=[
            _("$DE$ matches $AB$."),
            (_FACTOR, rf"{large_base}\div{base}={number(factor)}"),
            (_("Multiply $AB$ by it."), rf"{side}\times{number(factor)}={answer}"),
        ],
        mistakes=[ADDED_INSTEAD_OF_SCALING.gives(side + large_base - base), WRONG_SIDES_MATCHED.gives(side / factor)],
    )


@similarity.difficulty(2)
def one_inside_another(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    upper, inner = (factor.denominator * units for units in draw.sample(range(2, 8), 2))
    draw.require(upper < 1.3 * inner < 2 * upper)
    whole, answer = int(upper * factor), int(inner * factor)
    a, share = polar(whole, 62), float(1 / factor)
    points = {"A": a, "B": 0j, "C": complex(answer), "D": a - a * share, "E": a + (answer - a) * share}
    diagram = Diagram(points, height=200).polygon("ABC").lines("DE").name("ABCDE").parallel("DE", "BC", along=0.8)
    diagram.length("AD", size(draw, upper)).length("DB", size(draw, whole - upper))
    diagram.length("DE", size(draw, inner)).length("BC", "?")
    return Problem(
        _("$DE$ is parallel to $BC$. Find the length of $BC$."),
        figure=diagram.figure(draw.language, _("Triangle ABC, with D on AB and E on AC.")),
        answer=answer,
        unit=draw.unit("cm"),
        check=measure("nested triangles", "BC", AD=upper, DB=whole - upper, DE=inner),
        hints=[_("Triangles $ADE$ and $ABC$ are similar."), _("$AD$ matches the whole of $AB$.")],
        solution=[
            _("The parallel lines make equal corresponding angles, so the triangles are similar."),
            (_("Find $AB$."), f"{upper}+{whole - upper}={whole}"),
            (
                _("Triangles $ADE$ and $ABC$ are similar, so scale $DE$."),
                rf"{inner}\times\frac{{{whole}}}{{{upper}}}={answer}",
            ),
        ],
        mistakes=[
            WRONG_SIDES_MATCHED.gives(inner * (factor - 1)),
            ADDED_INSTEAD_OF_SCALING.gives(inner + whole - upper),
        ],
    )


@similarity.difficulty(3)
def matching_area(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    base = factor.denominator * draw.integer(2, 6)
    area = factor.denominator**2 * draw.integer(1, 20)
    draw.require(base**2 <= 4 * area <= 2.4 * base**2)
    large_base, answer = int(base * factor), int(area * factor**2)
    diagram = _pair(complex(0.35 * base, 2 * area / base), base, factor)
    diagram.length("BC", size(draw, base)).length("EF", size(draw, large_base))
    question = _(
        "The area of triangle $ABC$ is {area}. Find the area of triangle $DEF$.", area=draw.measure(area, "cm^2")
    )
    return Problem(
        draw.sentences(_SIMILAR, question),
        figure=diagram.figure(draw.language, _SIDE_BY_SIDE),
        answer=answer,
        unit=draw.unit("cm^2"),
        check=measure("similar triangles", "DEF", ABC=area, BC=base, EF=large_base),
        hints=[_FIND_THE_FACTOR, _("Both the base and the height are scaled.")],
        solution=[
            (_FACTOR, rf"{large_base}\div{base}={number(factor)}"),
            _("Both the base and the height are scaled."),
            (_("Multiply the area by the square of the scale factor."), rf"{area}\times{number(factor**2)}={answer}"),
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(area * factor), ADDED_INSTEAD_OF_SCALING.gives(area + large_base - base)],
    )


@similarity.lesson(
    _(
        "Triangles with the same angles are similar: one is an enlargement of the other. Two equal angles are enough "
        "to tell. Sides opposite equal angles match, and one scale factor turns each side into its match."
    ),
    drag=_("Change the scale factor"),
    values=(Fraction(3, 2), Fraction(2), Fraction(5, 2)),
)
def an_enlarged_copy(draw: Draw, factor: Fraction) -> tuple[Figure, Message]:
    figure = marked(draw, _pair(polar(4, 65), 6, factor), _SIDE_BY_SIDE, "", AB=4, BC=6, DE=4 * factor, EF=6 * factor)
    return figure, _("Every side is multiplied by ${factor}$.", factor=number(factor))


@similarity.difficulty(1)
def are_three_sides_in_proportion(draw: Draw) -> Problem:
    first, k, is_similar = sorted(draw.sample(range(4, 9), 3)), draw.integer(2, 4), draw.chance()
    second = [each * k if is_similar else each + first[0] * (k - 1) for each in first]
    comparing = (
        _("Compare the shortest sides."),
        _("Compare the middle sides."),
        _("Compare the longest sides. Similar triangles give one ratio all three times."),
    )
    return Problem(
        _(
            "True or false: a triangle with sides {first} is similar to one with sides {second}.",
            first=Listed(first),
            second=Listed(draw.shuffled(second)),
        ),
        answer=is_similar,
        check=task("are-similar", first=first, second=second),
        solution=[
            (words, rf"{b}\div{a}={number(Fraction(b, a))}")
            for words, a, b in zip(comparing, first, second, strict=True)
        ],
        mistakes=[] if is_similar else [ADDED_INSTEAD_OF_SCALING.gives(True)],
    )


@similarity.difficulty(2)
def in_an_hourglass(draw: Draw) -> Problem:
    factor = _scale_factor(draw)
    top, arm = (factor.denominator * units for units in draw.sample(range(3, 8), 2))
    draw.require(factor < 3 and 0.7 * arm < top < 1.5 * arm)
    b, bottom = polar(arm, 58), int(top * factor)
    points = {"A": b - top, "B": b, "C": (top - b) * float(factor), "D": -b * float(factor), "O": 0j}
    diagram = Diagram(points, height=220).polygon("ABO").polygon("CDO").name("ABCDO")
    steps: list[SolutionLine] = [
        _("Alternate angles are equal, so triangles $ABO$ and $CDO$ are similar."),
        (_FIND_THE_FACTOR, fraction(bottom, top)),
        (_("$OD$ matches $OB$."), f"{arm}*@"),
    ]
    facts = _("$AB$ is parallel to $DC$, and $AC$ and $BD$ cross at $O$.")
    figure = marked(draw, diagram, _("Triangles ABO and CDO, which meet at O."), AB=top, CD=bottom, OB=arm, OD="?")
    return length_wanted(
        draw,
        facts,
        "OD",
        figure,
        measure("hourglass", "OD", AB=top, CD=bottom, OB=arm),
        steps,
        ADDED_INSTEAD_OF_SCALING.gives(arm + bottom - top),
        WRONG_SIDES_MATCHED.gives(arm / factor),
    )


@similarity.difficulty(3)
def the_height_to_a_hypotenuse(draw: Draw) -> Problem:
    (p, q), k = draw.pick(((1, 2), (2, 3), (3, 4), (2, 1), (3, 2), (4, 3))), draw.integer(1, 3)
    left, right = k * p * p, k * q * q
    diagram = (
        Diagram({"A": complex(-left), "B": complex(right), "C": 1j * k * p * q, "D": 0j}, width=260)
        .polygon("ABC")
        .lines("CD")
        .name("ABCD")
        .right_angle("ACB")
        .right_angle("CDB")
    )
    steps: list[SolutionLine] = [
        _(r"$\angle ACD$ and $\angle B$ each make 90° with $\angle A$. So triangles $ACD$ and $CBD$ are similar."),
        (_("So $AD:CD=CD:DB$, and the square of $CD$ is $AD$ times $DB$."), f"{left}*{right}"),
        (TAKE_THE_ROOT, r"\sqrt{@}"),
    ]
    figure, check = (
        diagram.figure(draw.language, _("Triangle ABC.")),
        measure("height to a hypotenuse", "height", first=left, second=right),
    )
    return length_wanted(
        draw,
        known(draw, AD=left, DB=right),
        "CD",
        figure,
        check,
        steps,
        ADDED_INSTEAD_OF_SCALING.gives(Fraction(left + right, 2)),
    )
