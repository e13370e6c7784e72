"""Parabolas that stand for flights, areas, profits and arches."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.algebra.linear import EXPAND, dividing, in_plain, put_in
from curriculum.generators.graphs.comparing import NOT_A_STEADY_RATE
from curriculum.generators.graphs.graphing import (
    CONSTANT_LEFT_OUT,
    NEGATIVE_INPUT,
    READING_FOR_CHANGE,
    RISE_ONLY,
    SECONDS,
    WRONG_AXIS,
    of_graph,
    paper,
    rate_between,
    skill,
    substituting,
)
from curriculum.generators.graphs.quadratic_graphs import ROOT_SIGNS, Parabola, with_roots, with_vertex
from curriculum.generators.notation import decimal, number
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling

models = skill(
    "quadratic-models",
    pgettext_lazy("skill", "Quadratic graphs in real life"),
    9,
    "HSF-IF.B.4",
    "vertex-of-a-parabola quadratic-graphs",
    pgettext_lazy(
        "also called",
        "projectile problems, maximum area, maximum profit, quadratic word problems, optimisation, average rate of "
        "change",
    ),
    has_figures=False,
)

WHEN_FOR_HOW_MUCH = Mistake(
    "place-of-maximum-for-its-value",
    _("Gives where a maximum happens instead of its value"),
    _("That is where it happens. Now find $y$ there."),
)
SIDES_MISCOUNTED = Mistake(
    "sides-miscounted-in-a-model",
    _("Shares a length among the wrong number of sides"),
    _("Sketch the rectangle, and mark the sides that make up the length."),
)
HALF_THE_WIDTH = Mistake(
    "half-the-width-of-a-parabola",
    _("Gives the distance from the middle instead of the whole width"),
    _("That reaches from the middle to one side. The width goes across both."),
)

_THROWN = _(
    "A ball is thrown upwards from a building. After $x$ seconds it is $y$ metres above the ground, where ${curve}$."
)
_HALFWAY = _("The parabola's highest point is halfway between the values of $x$ that make it zero.")
_HEIGHT = pgettext_lazy("axis", "Height (m)")
_VALUE_THERE = _("Find the value there.")


@models.lesson(
    _(
        "A thrown ball, a fenced area and a shop's profit can each follow a parabola. Write the quantity as a "
        "function of $x$. Its greatest value is at the vertex, which is halfway between the two values of $x$ that "
        "make it zero."
    ),
    drag=_("Change the width"),
    values=range(1, 10),
)
def areas_with_one_perimeter(draw: Draw, x: int) -> tuple[Figure, Message]:
    area = with_roots(-1, 0, 10)
    figure = (
        Plot(Ruling(0, 10), Ruling(0, 30, 5)).curve(area, area.at(0, 5, 10)).reading((x, area(x))).figure(draw.language)
    )
    return figure, _(
        "A rectangle with perimeter 20 and width {x} has area ${working}$.",
        x=x,
        working=rf"{x}\times{10 - x}={area(x)}",
    )


def _flight(draw: Draw) -> tuple[Parabola, int, int]:
    """The height, and the times before the throw and after it at which it is zero."""
    before, lands = -draw.integer(1, 2), draw.integer(3, 6)
    return with_roots(-5, before, lands), before, lands


@models.difficulty(1)
def height_at_a_time(draw: Draw) -> Problem:
    curve, _before, lands = _flight(draw)
    x = draw.integer(2, lands - 1)
    return Problem(
        draw.sentences(_THROWN.with_values(curve=curve), _("How high is it after {seconds} seconds?", seconds=x)),
        answer=curve(x),
        unit="m",
        check=of_graph("y", str(curve), at=x),
        solution=[
            (_("The time is $x$, so put it into the formula."), put_in(curve.rule, x=x)),
            (_("Square first, and then multiply."), f"={-5 * x * x}+{curve.b * x}+{curve.c}"),
            (_("Then add and subtract."), f"={curve(x)}"),
        ],
        mistakes=[
            NEGATIVE_INPUT.gives(curve(x) + 10 * x * x, _("Only $x$ is squared, so that term stays negative.")),
            CONSTANT_LEFT_OUT.gives(curve(x) - curve.c),
        ],
    )


@models.difficulty(1)
def a_formula_for_an_area(draw: Draw) -> Problem:
    half = draw.integer(8, 40)
    return Problem(
        _(
            "A rectangle has perimeter {perimeter}, and one side is $x$ long. Write a formula for its area $y$ in "
            "terms of $x$.",
            perimeter=2 * half,
        ),
        answer=f"y={half}x-x^2",
        check=task("graph through", find="equation", graph=f"y=x*({2 * half}-x-x)/2"),
        solution=[
            (_("Two neighbouring sides make half of the perimeter."), rf"{2 * half}\div2={half}"),
            (_("Take $x$ from that for the other side, and multiply the two sides."), f"y=x({half}-x)"),
            (EXPAND, f"y={half}x-x^2"),
        ],
        mistakes=[SIDES_MISCOUNTED.gives(f"y={2 * half}x-x^2", _("The perimeter goes round all four sides."))],
    )


@models.difficulty(2)
def when_it_lands(draw: Draw) -> Problem:
    curve, before, lands = _flight(draw)
    return Problem(
        draw.sentences(_THROWN.with_values(curve=curve), _("After how many seconds does it hit the ground?")),
        answer=lands,
        unit="s",
        check=conditions(f"{in_plain(curve.rule)}=0", unknowns={"x": "positive"}, answer={"x": lands}),
        solution=[
            (_("On the ground, the height is zero."), f"{curve.rule}=0"),
            (dividing(-5), f"{with_roots(1, before, lands).rule}=0"),
            (_("Factorise."), f"(x+{-before})(x-{lands})=0"),
            (_("A negative time is before the throw, so keep the positive one."), f"x={lands}"),
        ],
        mistakes=[ROOT_SIGNS.gives(-before), WRONG_AXIS.gives(curve.c)],
    )


@models.difficulty(2)
def the_greatest_height(draw: Draw) -> Problem:
    top, start = draw.integer(1, 3), draw.integer(4, 30)
    curve = Parabola(-5, 10 * top, start)
    plot = (
        paper(draw, SECONDS, 2 * top + 2, _HEIGHT, curve(top) + 2)
        .curve(curve, curve.at(0, top))
        .reading((top, curve(top)))
    )
    return Problem(
        draw.sentences(_THROWN.with_values(curve=curve), _("Find its greatest height.")),
        answer=curve(top),
        unit="m",
        check=of_graph("turning y", str(curve)),
        solution=[
            _("The $x^2$ term is negative, so the vertex is the highest point."),
            (_(r"The vertex is at $x=-\frac{b}{2a}$."), rf"{-curve.b}\div(2\times(-5))={top}"),
            (_VALUE_THERE, substituting(curve.rule, top)[1], plot.figure(draw.language)),
        ],
        mistakes=[
            WHEN_FOR_HOW_MUCH.gives(top),
            OTHER_QUANTITY.gives(start),
            CONSTANT_LEFT_OUT.gives(curve(top) - start),
        ],
    )


@models.difficulty(2)
def an_average_rate(draw: Draw) -> Problem:
    curve = Parabola(draw.integer(1, 3), draw.integer(1, 4), 0)
    a, b = curve.at(*sorted(draw.sample(range(1, 7), 2)))
    draw.require(b[0] - a[0] > 1)
    return Problem(
        _(
            "A sledge has slid $y$ metres after $x$ seconds, where ${curve}$. Find its average speed from $x={start}$ "
            "to $x={end}$, in m/s.",
            curve=curve,
            start=a[0],
            end=b[0],
        ),
        answer=Fraction(b[1] - a[1], b[0] - a[0]),
        unit="m/s",
        check=task("fit", form="y=a*x+b", through=[(x, put_in(curve.rule, x=x)) for x in (a[0], b[0])], find="a"),
        solution=[
            substituting(curve.rule, a[0]),
            substituting(curve.rule, b[0]),
            (_("Divide the distance between them by the time between them."), rate_between(a, b)),
        ],
        mistakes=[READING_FOR_CHANGE.gives(Fraction(b[1], b[0])), RISE_ONLY.gives(b[1] - a[1])],
    )


@models.difficulty(3)
def the_largest_pen_against_a_wall(draw: Draw) -> Problem:
    best = draw.integer(4, 15)
    fence, rule = 4 * best, f"x({4 * best}-2x)"
    return Problem(
        _(
            "A farmer uses {fence} m of fence for three sides of a rectangular pen. A long wall is the fourth side. "
            "Find the greatest possible area.",
            fence=fence,
        ),
        answer=2 * best * best,
        unit="m^2",
        check=task("graph through", find="turning y", graph=f"x*({fence}-x-x)"),
        solution=[
            _("If each side that meets the wall is $x$, the area is ${rule}$.", rule=rule),
            (_HALFWAY, rf"({fence}\div2)\div2={best}"),
            (_VALUE_THERE, rf"{best}\times({fence}-2\times{best})={2 * best * best}"),
        ],
        mistakes=[
            WHEN_FOR_HOW_MUCH.gives(best),
            SIDES_MISCOUNTED.gives(best * best, _("Only three sides need fence.")),
        ],
    )


@models.difficulty(3)
def the_greatest_profit(draw: Draw) -> Problem:
    cost, margin, lost, rise = 5 * draw.integer(3, 8), draw.integer(6, 15), draw.pick((2, 5, 10)), draw.integer(2, 8)
    sales, best = lost * (margin + 2 * rise), lost * (margin + rise) ** 2
    return Problem(
        _(
            "A shop buys caps for {cost} each. At a price of {price} it sells {sales} a week. Each rise of {one} in "
            "the price loses {lost} sales a week. Find the greatest possible weekly profit.",
            cost=draw.money(cost),
            price=draw.money(cost + margin),
            sales=sales,
            one=draw.money(1),
            lost=lost,
        ),
        answer=best,
        unit=draw.currency.symbol,
        check=task("graph through", find="turning y", graph=f"({cost + margin}+x-{cost})*({sales}-{lost}*x)"),
        solution=[
            _(
                "After a rise of $x$, the profit on each cap times the number sold is ${rule}$.",
                rule=f"({margin}+x)({sales}-{lost}x)",
            ),
            (_HALFWAY, rf"(-{margin}+{sales}\div{lost})\div2={rise}"),
            (_VALUE_THERE, rf"({margin}+{rise})\times({sales}-{lost}\times{rise})={best}"),
        ],
        mistakes=[
            WHEN_FOR_HOW_MUCH.gives(rise),
            WHEN_FOR_HOW_MUCH.gives(cost + margin + rise),
            OTHER_QUANTITY.gives(margin * sales, _("That is the profit with no rise in the price.")),
        ],
    )


@models.difficulty(3)
def water_under_an_arch(draw: Draw) -> Problem:
    half, narrow, top = draw.pick((4, 6, 8, 10, 12)), draw.integer(2, 9), draw.integer(2, 9)
    curve = with_vertex(Fraction(-top, half * half), 0, top)
    rise = curve(narrow)
    draw.require(narrow < half and rise * 4 % 1 == 0 and top <= half)
    plot = (
        Plot(Ruling(-12, 12, 2), Ruling(0, 10)).curve(curve, curve.at(-half, 0, half)).join(curve.at(-narrow, narrow))
    )
    return Problem(
        _(
            "A bridge's arch is a parabola. It is {width} m wide at the water, and its top is {top} m above the "
            "water. The water rises {rise} m. How wide is the arch at the water now?",
            width=2 * half,
            top=top,
            rise=decimal(rise),
        ),
        answer=2 * narrow,
        unit="m",
        check=task("graph through", find="width", graph=f"{top}*(1-((x+x)/{2 * half})^2)", other=decimal(rise)),
        solution=[
            (
                _(
                    "Put the origin on the water, under the top. Then $y=ax^2+{top}$, and the point $({half}, 0)$ "
                    "gives $a$.",
                    top=top,
                    half=half,
                ),
                rf"-{top}\div{half}^2={number(curve.a)}",
                plot.figure(draw.language),
            ),
            (
                _("Put the new level in for $y$, and solve for the positive $x$."),
                rf"\sqrt{{({top}-{decimal(rise)})\div{number(-curve.a)}}}={narrow}",
            ),
            (_("The water reaches that far on both sides."), rf"2\times{narrow}={2 * narrow}"),
        ],
        mistakes=[
            HALF_THE_WIDTH.gives(narrow),
            NOT_A_STEADY_RATE.gives(
                2 * half * (1 - Fraction(rise) / top),
                _("The arch is curved, so its width is not in proportion to its height."),
            ),
        ],
    )
