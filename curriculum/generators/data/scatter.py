"""Scatter graphs and correlation."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import correlation
from typing import NamedTuple

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, filling, task
from curriculum.generators.data.charts import MISREAD_SCALE
from curriculum.generators.data.datasets import MARKS, WRONG_END, scale
from curriculum.generators.filling import Axis, Gap
from curriculum.generators.notation import decimal
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import BLANK, Figure
from questions.figures.distributions import scatter_graph
from questions.validator.tasks import association

Point = tuple[int, int]
TREND_MISREAD = Mistake(
    "trend-misread",
    _("Misreads the trend of a scatter graph"),
    _("Follow the points from left to right. Do they rise, fall, bend, or do none of these?"),
)
CORRELATION_AS_CAUSE = Mistake(
    "correlation-taken-as-cause",
    _("Takes correlation as proof of a cause"),
    _("A graph shows that two things go together. It cannot show that one causes the other."),
)
TREND_AS_RULE = Mistake(
    "trend-taken-as-exact",
    _("Takes a trend as an exact rule"),
    _("A trend holds only roughly, and only where there are data."),
)


class Pairing(NamedTuple):
    """Its axes run to 10 and to 100."""

    story: Message
    across: Message
    up: Message
    rises: bool
    estimated: Message
    counted: Message


PAIRINGS = (
    Pairing(
        _("The scatter graph shows some students' hours of revision and their test marks."),
        pgettext_lazy("axis", "Revision (hours)"),
        MARKS,
        True,
        _("the mark of a student who revises for {x} hours"),
        _("How many students revised for more than {x} hours and scored more than {y}?"),
    ),
    Pairing(
        _("The scatter graph shows the hours of sunshine and the ice creams sold on some days."),
        pgettext_lazy("axis", "Sunshine (hours)"),
        pgettext_lazy("axis", "Ice creams sold"),
        True,
        _("the ice creams sold on a day with {x} hours of sunshine"),
        _("On how many days were there more than {x} hours of sunshine and more than {y} ice creams sold?"),
    ),
    Pairing(
        _("The scatter graph shows how long some phones were used, and the charge that was left."),
        pgettext_lazy("axis", "Use (hours)"),
        pgettext_lazy("axis", "Charge left (%)"),
        False,
        _("the percentage of charge left after {x} hours"),
        _("How many phones were used for more than {x} hours and had more than {y}% left?"),
    ),
    Pairing(
        _("The scatter graph shows the hours of rain and the visitors to a park on some days."),
        pgettext_lazy("axis", "Rain (hours)"),
        pgettext_lazy("axis", "Visitors"),
        False,
        _("the visitors on a day with {x} hours of rain"),
        _("On how many days were there more than {x} hours of rain and more than {y} visitors?"),
    ),
)
_UNNAMED = PAIRINGS[0]._replace(across=pgettext_lazy("axis", "x"), up=pgettext_lazy("axis", "y"))


class Trend(NamedTuple):
    pairing: Pairing
    start: int
    rate: int
    points: list[Point]

    def at(self, x: int) -> int:
        return self.start + self.rate * x

    @property
    def ends(self) -> tuple[Point, Point]:
        return (0, self.start), (10, self.at(10))

    def figure(self, draw: Draw, *, fitted: bool = False, read_at: Sequence[int] = ()) -> Figure:
        return scattered(
            draw, self.pairing, self.points, [("", *self.ends)] * fitted, [(x, self.at(x)) for x in read_at]
        )


def scattered(
    draw: Draw,
    pairing: Pairing,
    points: Sequence[Point],
    lines: Sequence[tuple[str, Point, Point]] = (),
    read_at: Sequence[Point] = (),
) -> Figure:
    across, up = scale(draw, Axis(pairing.across)), scale(draw, Axis(pairing.up, 100, 5))
    return scatter_graph(points, across, up, draw.language, lines=lines, read_at=read_at)


def trending(draw: Draw, rate: int = 5) -> Trend:
    """Points on the grid, at 1 to 9, whose misses balance about the line."""
    pairing = draw.shape(PAIRINGS)
    low = 5 * draw.integer(2, (95 - 10 * rate) // 5)
    start, rate = (low, rate) if pairing.rises else (low + 10 * rate, -rate)
    misses = draw.pick(
        (
            (1, -1, -1, 1, 0, 1, -1, -1, 1),
            (-1, 1, 0, 1, -2, 1, 0, 1, -1),
            (0, 1, -2, 1, 0, 1, -2, 1, 0),
            (1, -2, 1, 0, 0, -1, 2, -1, 0),
        )
    )
    size = draw.pick((5, -5))
    points = [(x, start + rate * x + size * miss) for x, miss in enumerate(misses, 1)]
    draw.require(all(5 <= y <= 100 for _x, y in points))
    return Trend(pairing, start, rate, points)


scatter = Generator(
    "scatter-graphs",
    pgettext_lazy("skill", "Scatter graphs and correlation"),
    topic="statistics",
    grade=8,
    common_core="8.SP.A.1",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("line-graphs",),
    also_called=pgettext_lazy("also called", "scatter plots, scatter diagrams, association, bivariate data, causation"),
    has_figures=True,
)
_LEFT_TO_RIGHT = _("Look at the points as a whole, from left to right.")
_RISING = _("They rise, close to a straight line.")
_FALLING = _("They fall, close to a straight line.")


@scatter.lesson(
    _(
        "Each point of a scatter graph shows two facts about one person or thing. If the points rise from left to "
        "right, the correlation is positive. If they fall, it is negative. The closer they are to a straight line, "
        "the stronger it is. Correlation does not prove that one thing causes the other."
    ),
    drag=_("Tilt the points"),
    values=(-8, -4, 0, 4, 8),
)
def tilting_the_cloud(draw: Draw, rate: int) -> tuple[Figure, Message]:
    points = [(x, 50 + rate * (x - 5) + miss) for x, miss in enumerate((6, -9, 10, -4, -8, 9, -10, 8, -2), 1)]
    return scattered(draw, _UNNAMED, points), association.PATTERNS[
        "positive" if rate > 0 else "negative" if rate else "none"
    ]


@scatter.difficulty(1)
def kind_of_correlation(draw: Draw) -> Problem:
    kind, xs = draw.shape(list(association.PATTERNS)), range(1, 10)
    height, reason = {
        "positive": (lambda x: 10 + 8 * x, _RISING),
        "negative": (lambda x: 90 - 8 * x, _FALLING),
        "curved": (lambda x: 85 - 4 * (x - 5) ** 2, _("They rise and then fall, along a curve.")),
        "none": (lambda x: draw.integer(20, 80), _("They follow no line and no curve.")),
    }[kind]
    ys = [height(x) + draw.integer(-8, 8) for x in xs]
    draw.require(kind != "none" or max(abs(correlation(each, ys)) for each in (xs, [(x - 5) ** 2 for x in xs])) < 0.15)
    points = list(zip(xs, ys, strict=True))
    return Problem(
        _("What does this scatter graph show?"),
        figure=scattered(draw, _UNNAMED, points),
        answer=association.PATTERNS[kind],
        check=task("pattern of points", points=points),
        hints=[TREND_MISREAD.feedback],
        solution=[_LEFT_TO_RIGHT, reason, association.PATTERNS[kind]],
        mistakes=[TREND_MISREAD.gives(each) for each in association.PATTERNS.values()],
    )


@scatter.difficulty(1)
def plotting_more_points(draw: Draw) -> Problem:
    trend, places = trending(draw), sorted(draw.sample(range(9), 3))
    added = [trend.points[place] for place in places]
    reason = _("Go across to {x}, then up to {y}.")
    listed = Listed([f"$({x}, {y})$" for x, y in added])
    return Problem(
        draw.sentences(trend.pairing.story, _("Plot three more results: {points}.", points=listed)),
        part=filling.scatter_graph(
            draw,
            [Gap(point) if point in added else point for point in trend.points],
            Axis(trend.pairing.across),
            Axis(trend.pairing.up, 100, 5),
        ),
        marks=2,
        check=task("calculate each", expressions=added),
        hints=[_("The first number is across, and the second is up."), MISREAD_SCALE.feedback],
        solution=[reason.with_values(x=x, y=y) for x, y in added],
    )


@scatter.difficulty(2)
def the_point_that_does_not_fit(draw: Draw) -> Problem:
    trend, x = trending(draw), draw.pick((2, 3, 7, 8))
    y = trend.at(x) + (40 if trend.at(x) < trend.at(5) else -40)
    draw.require(5 <= y <= 100)
    points = [(at, y if at == x else height) for at, height in trend.points]
    question = _("One point is an outlier. It is at {across} across and {up} up.", across=BLANK, up=BLANK)
    return Problem(
        draw.sentences(trend.pairing.story, question),
        figure=scattered(draw, trend.pairing, points),
        answer=[x, y],
        check=task("stray point", points=points),
        solution=[
            _("Imagine a straight line through most of the points."),
            (
                _("An outlier lies far from that line."),
                "",
                scattered(draw, trend.pairing, points, [("", *trend.ends)], [(x, y)]),
            ),
            _("It is at $({x}, {y})$.", x=x, y=y),
        ],
    )


@scatter.difficulty(2)
def counting_by_both_axes(draw: Draw) -> Problem:
    trend, x = trending(draw), draw.integer(2, 5)
    y = 10 * (trend.at(7) // 10)
    right = [point for point in trend.points if point[0] > x]
    count = sum(height > y for _at, height in right)
    draw.require(1 < count < len(right))
    question = trend.pairing.counted.with_values(x=x, y=y)
    return Problem(
        draw.sentences(trend.pairing.story, question),
        figure=trend.figure(draw),
        answer=count,
        check=task("points where", points=trend.points, x_over=x, y_over=y),
        solution=[
            _("Keep only the points to the right of {x}.", x=x),
            _("Of those, keep the ones above {y}. A point on the line does not count.", y=y),
            (_("Count the points that are left."), str(count)),
        ],
        mistakes=[WRONG_END.gives(sum(at >= x and height >= y for at, height in trend.points))],
    )


@scatter.difficulty(3)
def estimating_the_coefficient(draw: Draw) -> Problem:
    sign, is_strong = draw.pick((1, -1)), draw.chance()
    size, other = (Fraction(9, 10), Fraction(2, 5))[:: 1 if is_strong else -1]
    rate, scattering = (7, 14) if is_strong else (3, 30)
    points = [(x, 50 + sign * rate * (x - 5) + draw.integer(-scattering, scattering)) for x in (*range(1, 10), 3, 5, 7)]
    draw.require(abs(correlation([x for x, _y in points], [y for _x, y in points]) - sign * size) < 0.05)
    strength = (
        _("The points lie close to a line, so its size is near 1.")
        if is_strong
        else _("The points are widely scattered, so its size is well below 1.")
    )
    return Problem(
        _(
            "The correlation coefficient $r$ runs from $-1$, for a perfect falling line, to $1$, for a perfect rising "
            "line. Which is the best estimate of $r$ here?"
        ),
        figure=scattered(draw, _UNNAMED, points),
        answer=sign * size,
        form="decimal",
        as_choice=True,
        check=task("nearest coefficient", points=points, options=["-0.9", "-0.4", "0.4", "0.9"]),
        hints=[_LEFT_TO_RIGHT, _("How close are the points to a straight line?")],
        solution=[
            _LEFT_TO_RIGHT,
            _("They tend to rise, so $r$ is positive.") if sign > 0 else _("They tend to fall, so $r$ is negative."),
            (strength, decimal(sign * size)),
        ],
        mistakes=[TREND_MISREAD.gives(-sign * size)],
        other_options=[other, -other],
    )


@scatter.difficulty(3)
def what_can_be_concluded(draw: Draw) -> Problem:
    trend = trending(draw)
    right, wrong = (
        association.TENDENCIES[kind]
        for kind in (("positive", "negative") if trend.rate > 0 else ("negative", "positive"))
    )
    return Problem(
        draw.sentences(trend.pairing.story, _("What can you conclude about the two quantities from the graph alone?")),
        figure=trend.figure(draw),
        answer=right,
        check=task("tendency", points=trend.points),
        hints=[_LEFT_TO_RIGHT, CORRELATION_AS_CAUSE.feedback],
        solution=[_LEFT_TO_RIGHT, _RISING if trend.rate > 0 else _FALLING, CORRELATION_AS_CAUSE.feedback, right],
        mistakes=[
            TREND_MISREAD.gives(wrong),
            CORRELATION_AS_CAUSE.gives(_("It proves that a change in one causes a change in the other.")),
            TREND_AS_RULE.gives(_("If you know one, you can work out the other exactly.")),
        ],
    )
