"""Lines of best fit: choosing one, and what it predicts."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.datasets import divided, minus
from curriculum.generators.data.scatter import PAIRINGS, TREND_AS_RULE, TREND_MISREAD, Trend, scattered, trending
from curriculum.generators.notation import polynomial, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.validator.tasks import association
from questions.validator.tasks.distributions import NAMES

POINT_FOR_LINE = Mistake(
    "actual-or-predicted",
    _("Confuses an actual value and a predicted one"),
    _("A point is what was measured. The line is what is predicted."),
)
START_OR_RATE = Mistake(
    "model-intercept-or-gradient",
    _("Confuses a model's starting value and its rate"),
    _("The number that multiplies $x$ is the change for each unit. The other is the value when $x$ is 0."),
)

best_fit = Generator(
    "lines-of-best-fit",
    pgettext_lazy("skill", "Lines of best fit"),
    topic="statistics",
    grade=8,
    common_core="8.SP.A.2",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("scatter-graphs",),
    also_called=pgettext_lazy(
        "also called", "trend lines, linear models, regression line, interpolation, extrapolation, residuals"
    ),
    has_figures=True,
)
_CLOSE = _("A line of best fit follows the trend, with the points close to it on both sides.")


@best_fit.lesson(
    _(
        "A line of best fit runs through the middle of the points, as close to them all as it can. It need not pass "
        "through any of them, or through the origin. Use it to estimate one quantity from the other, but only within "
        "the range of the data. Its gradient is the change for each unit across."
    ),
    drag=_("Turn the line"),
    values=(1, 3, 5, 7, 9),
)
def turning_the_line(draw: Draw, rate: int) -> tuple[Figure, Message]:
    points = [(x, 25 + 5 * x + 5 * miss) for x, miss in enumerate((1, -1, -1, 1, 0, 1, -1, -1, 1), 1)]
    line = Trend(PAIRINGS[0], 50 - 5 * rate, rate, points)
    caption = _(
        "Altogether, the points are {total} marks above or below this line.",
        total=sum(abs(y - line.at(x)) for x, y in points),
    )
    return line.figure(draw, fitted=True), caption


@best_fit.difficulty(1)
def which_line_fits(draw: Draw) -> Problem:
    trend = trending(draw)
    shift = 20 if trend.at(5) <= 50 else -20
    flat = ((0, trend.at(5)), (10, trend.at(5)))
    shifted = ((0, trend.start + shift), (10, trend.at(10) + shift))
    draw.require(abs(shifted[1][1] - flat[1][1]) >= 10 and all(0 <= y <= 100 for _x, y in shifted))
    lines = draw.shuffled([trend.ends, flat, shifted])
    best, level, aside = (NAMES[lines.index(line)] for line in (trend.ends, flat, shifted))
    return Problem(
        draw.sentences(trend.pairing.story, _("Which line fits the points best?")),
        figure=scattered(
            draw,
            trend.pairing,
            trend.points,
            [(draw.say(name), *line) for name, line in zip(NAMES, lines, strict=False)],
        ),
        answer=best,
        check=task("line that fits best", points=trend.points, lines=lines),
        hints=[_CLOSE],
        solution=[
            _CLOSE,
            _(
                "{level} does not follow the trend, and {aside} has all the points on one side.",
                level=level,
                aside=aside,
            ),
            _("So {name} fits best.", name=best),
        ],
        mistakes=[TREND_MISREAD.gives(level), TREND_MISREAD.gives(aside, _CLOSE)],
    )


@best_fit.difficulty(1)
def estimate_from_the_line(draw: Draw) -> Problem:
    trend, x = trending(draw), draw.integer(2, 8)
    seen = dict(trend.points)[x]
    draw.require(seen != trend.at(x))
    question = _("Use the line of best fit to estimate {what}.", what=trend.pairing.estimated.with_values(x=x))
    return Problem(
        draw.sentences(trend.pairing.story, question),
        figure=trend.figure(draw, fitted=True),
        answer=trend.at(x),
        tolerance={"absolute": 2.0},
        check=task("read a graph", points=trend.ends, x=x),
        solution=[
            _("Go up from {x} to the line, not to a point.", x=x),
            _("Each step of the scale is {step}.", step=5),
            (_("Go across, and read the scale."), str(trend.at(x)), trend.figure(draw, fitted=True, read_at=[x])),
        ],
        mistakes=[POINT_FOR_LINE.gives(seen)],
    )


@best_fit.difficulty(2)
def can_it_be_trusted(draw: Draw) -> Problem:
    trend, is_within = trending(draw), draw.chance()
    x = draw.integer(3, 7) if is_within else draw.integer(15, 18)
    right, wrong = (association.WITHIN, association.BEYOND) if is_within else (association.BEYOND, association.WITHIN)
    question = _(
        "The line is used to estimate {what}. Is that likely to be reliable?",
        what=trend.pairing.estimated.with_values(x=x),
    )
    return Problem(
        draw.sentences(trend.pairing.story, question),
        figure=trend.figure(draw, fitted=True),
        answer=right,
        check=task("is estimate reliable", points=trend.points, x=x),
        solution=[TREND_AS_RULE.feedback, _("The data run from 1 hour to 9 hours."), right],
        mistakes=[TREND_AS_RULE.gives(wrong)],
    )


def _model(draw: Draw) -> tuple[Trend, str]:
    trend = trending(draw, draw.integer(3, 7))
    line = _(
        "With $x$ across and $y$ up, the line of best fit is $y={rule}$.", rule=polynomial(trend.rate, trend.start)
    )
    return trend, draw.sentences(trend.pairing.story, line)


@best_fit.difficulty(2)
def meaning_of_a_number(draw: Draw) -> Problem:
    (trend, story), asks_rate = _model(draw), draw.chance()
    number = trend.rate if asks_rate else trend.start
    meanings = association.AT_ZERO.with_values(value=number), association.PER_UNIT.with_values(change=number)
    return Problem(
        draw.sentences(story, _("What does the ${number}$ tell you?", number=number)),
        figure=trend.figure(draw, fitted=True),
        answer=meanings[asks_rate],
        check=task("meaning in a model", gradient=trend.rate, intercept=trend.start, number=number),
        hints=[_("Work out $y$ when $x$ is 0, and when $x$ is 1.")],
        solution=[
            *(
                (_("Put $x={x}$ into the equation.", x=x), worked(rf"{trend.rate}\times{x}+{trend.start}"))
                for x in (0, 1)
            ),
            meanings[asks_rate],
        ],
        mistakes=[START_OR_RATE.gives(meanings[not asks_rate])],
        other_options=[_("When $y$ is 0, $x$ is ${value}$.", value=number)],
    )


@best_fit.difficulty(3)
def gradient_of_the_line(draw: Draw) -> Problem:
    trend = trending(draw, draw.pick((3, 4, 6, 7)))
    low, high = sorted((trend.start, trend.at(10)))
    question = (
        _("By how much does the line of best fit rise for each extra hour?")
        if trend.rate > 0
        else _("By how much does the line of best fit fall for each extra hour?")
    )
    return Problem(
        draw.sentences(trend.pairing.story, question),
        figure=trend.figure(draw, fitted=True),
        answer=abs(trend.rate),
        tolerance={"absolute": 0.25},
        check=task("calculate", expression=f"({high}-{low})/(10-0)"),
        solution=[
            _(
                "Read two points on the line that are far apart: $(0, {first})$ and $(10, {last})$.",
                first=trend.start,
                last=trend.at(10),
            ),
            (_("Find the change in height."), minus(high, low)),
            (_("Share it among the hours."), divided(high - low, 10)),
        ],
        mistakes=[
            START_OR_RATE.gives(trend.start),
            START_OR_RATE.gives(high - low, _("That is the change over all ten hours.")),
        ],
    )


@best_fit.difficulty(3)
def residual_of_a_point(draw: Draw) -> Problem:
    trend, story = _model(draw)
    x, y = draw.pick([(x, y) for x, y in trend.points if y != trend.at(x)])
    question = _("One point is $({x}, {y})$. Find its residual: the actual value minus the predicted value.", x=x, y=y)
    return Problem(
        draw.sentences(story, question),
        figure=trend.figure(draw, fitted=True),
        answer=y - trend.at(x),
        check=task("calculate", expression=f"{y}-({trend.rate}*{x}+{trend.start})"),
        solution=[
            (_("Put $x={x}$ into the equation.", x=x), worked(rf"{trend.rate}\times{x}+{trend.start}")),
            _("A point above the line has a positive residual, and one below has a negative residual."),
            (_("Take the predicted value from the actual one."), minus(y, trend.at(x))),
        ],
        mistakes=[POINT_FOR_LINE.gives(trend.at(x) - y), POINT_FOR_LINE.gives(trend.at(x))],
    )
