"""Lengths, areas and volumes of similar shapes, and segments in proportion."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, task
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT
from curriculum.generators.geometry.similarity import (
    ADDED_INSTEAD_OF_SCALING,
    AREA_SCALED_AS_LENGTH,
    WRONG_SIDES_MATCHED,
)
from curriculum.generators.geometry.working import marked, solved, stated
from curriculum.generators.notation import fraction, worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.shapes.asking import (
    STOPPED_EARLY,
    TAKE_THE_ROOT,
    known,
    length_wanted,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.diagram import Diagram
from questions.figures.pictures import squares
from questions.figures.plane import polar

VOLUME_NOT_CUBED = Mistake(
    "volume-scaled-as-length",
    _("Does not cube the scale factor for a volume"),
    _("Length, width and height are all scaled, so cube the scale factor."),
)
FACTOR = _("Use a pair of matching sides to find the scale factor.")
TWO_RECTANGLES = _("Rectangles ABCD and EFGH, side by side.")

similar = Generator(
    "similar-shapes",
    pgettext_lazy("skill", "Similar shapes, areas and volumes"),
    topic="similarity",
    grade=9,
    common_core="HSG-SRT.A.2",
    china_standard=china(4, "transformations"),
    prerequisites=("similar-triangles",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "area scale factor, volume scale factor, similar solids, similar polygons"
    ),
)


def _rectangles(a: int, b: int, c: int, d: int) -> Diagram:
    left = a + 0.45 * (a + c)
    points = {
        "A": (0, b),
        "B": (0, 0),
        "C": (a, 0),
        "D": (a, b),
        "E": (left, d),
        "F": (left, 0),
        "G": (left + c, 0),
        "H": (left + c, d),
    }
    return Diagram(points, width=220).polygon("ABCD").polygon("EFGH")


@similar.lesson(
    _(
        "Similar shapes have the same angles, and every length is multiplied by one scale factor. An area has two "
        "lengths in it, so it is multiplied by the factor twice. A volume has three, so it is multiplied three times."
    ),
    drag=_("Change the scale factor"),
    values=(1, 2, 3, 4),
)
def copies_that_fit_inside(draw: Draw, k: int) -> tuple[Figure, Message]:
    return squares(k, k, draw.language, shaded=1), _(
        "With scale factor {factor}, the area is multiplied by ${square}$.", factor=k, square=f"{k}^2={k * k}"
    )


@similar.difficulty(1)
def are_the_rectangles_similar(draw: Draw) -> Problem:
    (b, a), k, is_similar = sorted(draw.sample(range(3, 8), 2)), draw.integer(2, 3), draw.chance()
    c, d = a * k, b * k if is_similar else b + a * (k - 1)
    verdict = (
        _("The two factors are the same, so they are similar.")
        if is_similar
        else _("The two factors differ, so they are not similar.")
    )
    return Problem(
        _("True or false: these two rectangles are similar."),
        figure=marked(draw, _rectangles(a, b, c, d), TWO_RECTANGLES, BC=a, AB=b, FG=c, GH=d),
        answer=is_similar,
        check=task("are-similar", first=[a, b], second=[c, d]),
        solution=[
            (_("Compare the long sides."), worked(fraction(c, a))),
            (_("Compare the short sides."), worked(fraction(d, b))),
            verdict,
        ],
        mistakes=[] if is_similar else [ADDED_INSTEAD_OF_SCALING.gives(True)],
    )


def _factor(draw: Draw) -> tuple[int, int, Fraction]:
    """Two matching lengths, and the scale factor between them."""
    k, unit = Fraction(draw.pick(("2", "3", "3/2", "5/2"))), draw.integer(2, 6)
    return k.denominator * unit, k.numerator * unit, k


@similar.difficulty(1)
def a_perimeter_scales_as_a_length(draw: Draw) -> Problem:
    small, large, _k = _factor(draw)
    perimeter = 2 * draw.integer(2 * small, 3 * small)
    return solved(
        draw,
        _(
            "Two pentagons are similar. A pair of matching sides are {small} and {large}. The smaller has a perimeter "
            "of {perimeter}. Find the perimeter of the larger.",
            **stated(draw, "cm", small=small, large=large, perimeter=perimeter),
        ),
        unit="cm",
        check=measure("similar solids", "length", small=small, large=large, side=perimeter),
        steps=[
            (FACTOR, f"{large}/{small}"),
            _("A perimeter is a length, so it is scaled once."),
            (_("Multiply by the scale factor."), f"{perimeter}*@"),
        ],
        mistakes=[ADDED_INSTEAD_OF_SCALING.gives(perimeter + large - small)],
    )


@similar.difficulty(2)
def a_volume_from_two_heights(draw: Draw) -> Problem:
    small, large, k = _factor(draw)
    draw.require(small > 5)
    volume = 8 * (small**3 // 60 + draw.integer(0, 2))
    return solved(
        draw,
        _(
            "Two similar bottles are {small} and {large} tall. The smaller holds {volume}. How much does the larger "
            "hold?",
            **stated(draw, "cm", small=small, large=large),
            volume=draw.measure(volume, "cm^3"),
        ),
        unit="cm^3",
        check=measure("similar solids", "holds", small=small, large=large, volume=volume),
        steps=[
            (FACTOR, f"{large}/{small}"),
            (VOLUME_NOT_CUBED.feedback, "@^3"),
            (_("Multiply the volume by that."), f"{volume}*@"),
        ],
        mistakes=[VOLUME_NOT_CUBED.gives(volume * k), VOLUME_NOT_CUBED.gives(volume * k * k)],
    )


@similar.difficulty(3)
def a_length_from_two_areas(draw: Draw) -> Problem:
    small, _large, k = _factor(draw)
    draw.require(small * k <= 12)
    area = 4 * max(1, small * small // 5 + draw.integer(0, 2))
    covers = int(area * k * k)
    return solved(
        draw,
        _(
            "Two similar badges have areas of {area} and {covers}. The smaller is {small} wide. How wide is the "
            "larger?",
            **stated(draw, "cm^2", area=area, covers=covers),
            small=draw.measure(small, "cm"),
        ),
        unit="cm",
        check=measure("similar solids", "large", small=small, area=area, covers=covers),
        steps=[
            (_("Find what the area is multiplied by."), f"{covers}/{area}"),
            (_("That is the square of the scale factor."), r"\sqrt{@}"),
            (_("Multiply by the scale factor."), f"{small}*@"),
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(small * k * k)],
    )


segments = Generator(
    "proportional-segments",
    pgettext_lazy("skill", "Segments in proportion"),
    topic="similarity",
    grade=9,
    common_core="HSG-SRT.B.4",
    china_standard=china(4, "transformations"),
    prerequisites=("solving-proportions", "angles-in-parallel-lines"),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "intercept theorem, side-splitter theorem, triangle proportionality, golden ratio"
    ),
)
IN_ONE_RATIO = _("Parallel lines cut both lines in the same ratio.")
THREE_PARALLELS = _("Three parallel lines cut one line at A, B and C, and another at D, E and F.")
ARE_PARALLEL = _("$AD$, $BE$ and $CF$ are parallel.")


def _ladder(upper: int, lower: int, stretch: Fraction) -> Diagram:
    """The second line is `stretch` times as long as the first, between the same parallels."""
    left, whole = polar(1, -100), upper + lower
    right = complex(math.sqrt(float(stretch) ** 2 - left.imag**2), left.imag)
    points = {name: left * along for name, along in zip("ABC", (0, upper, whole), strict=True)}
    points |= {name: 0.45 * whole + right * along for name, along in zip("DEF", (0, upper, whole), strict=True)}
    return Diagram(points, width=220).polygon("ACFD").lines("BE").name("ABCDEF").parallel("AD", "BE", "CF")


def _cuts(draw: Draw) -> tuple[int, int, Fraction]:
    stretch = Fraction(draw.pick(("3/2", "4/3", "5/4")))
    upper, lower = (stretch.denominator * each for each in draw.sample(range(2, 6), 2))
    draw.require(max(upper, lower) <= 2 * min(upper, lower))
    return upper, lower, stretch


@segments.lesson(
    _(
        "When parallel lines cross two other lines, they cut both in the same ratio. If one line is cut 1 to 2, so is "
        "the other, however it slants. The same happens in a triangle, when a line is parallel to one side."
    ),
    drag=_("Move the middle line"),
    values=(4, 6, 8),
)
def cut_alike(draw: Draw, upper: int) -> tuple[Figure, Message]:
    lower = 12 - upper
    figure = marked(
        draw,
        _ladder(upper, lower, Fraction(3, 2)),
        THREE_PARALLELS,
        "",
        AB=upper,
        BC=lower,
        DE=upper * 3 // 2,
        EF=lower * 3 // 2,
    )
    return figure, _(
        "The ratios agree: ${ratios}$.", ratios=f"{fraction(upper, lower)}={fraction(upper * 3 // 2, lower * 3 // 2)}"
    )


@segments.difficulty(1)
def across_three_parallels(draw: Draw) -> Problem:
    upper, lower, k = _cuts(draw)
    de = int(upper * k)
    figure = marked(draw, _ladder(upper, lower, k), THREE_PARALLELS, AB=upper, BC=lower, DE=de, EF="?")
    steps: list[SolutionLine] = [
        IN_ONE_RATIO,
        (_("Compare $DE$ with $AB$."), fraction(de, upper)),
        (_("$EF$ compares with $BC$ in the same way."), f"{lower}*@"),
    ]
    check = measure("intercepts", "EF", AB=upper, BC=lower, DE=de)
    return length_wanted(
        draw,
        ARE_PARALLEL,
        "EF",
        figure,
        check,
        steps,
        ADDED_INSTEAD_OF_SCALING.gives(lower + de - upper),
        WRONG_SIDES_MATCHED.gives(lower / k),
    )


@segments.difficulty(2)
def a_part_of_the_whole_line(draw: Draw) -> Problem:
    upper, lower, k = _cuts(draw)
    whole = int((upper + lower) * k)
    figure = marked(draw, _ladder(upper, lower, k), THREE_PARALLELS, AB=upper, BC=lower, DE="?")
    steps = [
        (_("Find the whole of $AC$."), f"{upper}+{lower}"),
        (_("Find what fraction of it $AB$ is."), fraction(upper, "@")),
        (IN_ONE_RATIO, f"{whole}*@"),
    ]
    facts, check = (
        draw.sentences(ARE_PARALLEL, known(draw, DF=whole)),
        measure("intercepts", "DE", AB=upper, BC=lower, DF=whole),
    )
    return length_wanted(
        draw,
        facts,
        "DE",
        figure,
        check,
        steps,
        WRONG_SIDES_MATCHED.gives(Fraction(whole * upper, lower)),
        STOPPED_EARLY.gives(lower * k),
    )


@segments.difficulty(1)
def the_mean_proportional(draw: Draw) -> Problem:
    (p, q), k = sorted(draw.sample(range(1, 6), 2)), draw.integer(1, 3)
    a, c = k * p * p, k * q * q
    return solved(
        draw,
        _("Three lengths satisfy $a:b=b:c$. $a$ is {a} and $c$ is {c}. Find $b$.", **stated(draw, "cm", a=a, c=c)),
        unit="cm",
        check=conditions(f"{a}/b=b/{c}", unknowns={"b": "positive"}, answer={"b": k * p * q}),
        steps=[
            _("Cross-multiplying gives $b^2=ac$."),
            (_("Multiply the two lengths."), f"{a}*{c}"),
            (TAKE_THE_ROOT, r"\sqrt{@}"),
        ],
        mistakes=[ADDED_INSTEAD_OF_SCALING.gives(Fraction(a + c, 2)), NO_SQUARE_ROOT.gives(a * c)],
    )


@segments.difficulty(3)
def two_parallels_in_a_triangle(draw: Draw) -> Problem:
    (m, n), unit = draw.pick(((1, 2), (2, 1), (2, 3), (3, 2), (3, 4), (4, 3))), draw.integer(2, 5)
    base, a, share = (m + n) * unit, 0.35 + 0.75j, m / (m + n)
    points = {"A": a, "B": 0j, "C": 1 + 0j, "D": a - a * share, "E": a + (1 - a) * share, "F": complex(share)}
    figure = (
        Diagram(points)
        .polygon("ABC")
        .lines("DEF")
        .name("ABCDEF")
        .figure(draw.language, _("Triangle ABC, with D on AB, E on AC and F on BC."))
    )
    facts = draw.sentences(
        _("$DE$ is parallel to $BC$, $EF$ is parallel to $AB$, and $AD:DB={ratio}$.", ratio=f"{m}:{n}"),
        known(draw, BC=base),
    )
    steps: list[SolutionLine] = [
        _("$DE$ cuts $AC$ in the same ratio as $AB$. Then $EF$ cuts $BC$ in that ratio too."),
        (_("Find one share of $BC$."), f"{base}/({m}+{n})"),
        (_("$FC$ matches $DB$."), f"@*{n}"),
    ]
    return length_wanted(
        draw,
        facts,
        "FC",
        figure,
        measure("intercepts", "EF", AB=m, BC=n, DF=base),
        steps,
        STOPPED_EARLY.gives(m * unit),
    )
