"""Reading and using conversion graphs."""

from fractions import Fraction
from typing import NamedTuple

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.notation import worked
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import Steps, ask, divide, minus, times
from curriculum.generators.proportion.parts_of_amounts import UNITS_NOT_MATCHED
from curriculum.generators.proportion.rates import RATE_UPSIDE_DOWN
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.rate_graphs import Place, Ruling, rate_graph

WRONG_AXIS = Mistake(
    "conversion-from-wrong-axis",
    _("Starts from the wrong axis of a graph"),
    _("Read the titles of the axes. Start on the one with the unit that you are given."),
)
NOT_FROM_THE_ORIGIN = Mistake(
    "scaled-a-line-not-through-origin",
    _("Scales up a reading from a line that misses the origin"),
    _("The line does not start at zero, so doubling one amount does not double the other."),
)


class Conversion(NamedTuple):
    """The line runs from the origin to the top right corner of the paper."""

    across: Message
    up: Message
    # Each axis's highest value, its step between grid lines, and its step between numbers.
    across_scale: tuple[int, int, int]
    up_scale: tuple[int, int, int]
    # The symbols that an answer may carry.
    units: tuple[str, str]

    @property
    def rate(self) -> Fraction:
        return Fraction(self.up_scale[0], self.across_scale[0])

    @property
    def written_rate(self) -> str:
        return f"({self.up_scale[0]}/{self.across_scale[0]})"

    def crossing(self, draw: Draw) -> tuple[int, int]:
        """A point where the line meets two grid lines, so that it can be read exactly."""
        high, step, _numbered = self.across_scale
        x = draw.pick([x for x in range(2 * step, high, step) if x * self.rate % self.up_scale[1] == 0])
        return x, int(x * self.rate)

    def graph(self, draw: Draw, *readings: Place) -> Figure:
        across, up = Ruling(draw.say(self.across), *self.across_scale), Ruling(draw.say(self.up), *self.up_scale)
        return rate_graph(across, up, ((0, 0), (across.high, up.high)), draw.language, readings)


MILES = Conversion(
    pgettext_lazy("on an axis", "miles"),
    pgettext_lazy("on an axis", "kilometres"),
    (50, 5, 10),
    (80, 4, 20),
    ("mi", "km"),
)
LENGTHS = (
    MILES,
    Conversion(
        pgettext_lazy("on an axis", "inches"),
        pgettext_lazy("on an axis", "centimetres"),
        (20, 2, 4),
        (50, 5, 10),
        ("in", "cm"),
    ),
)
POUNDS, EUROS, DOLLARS = (
    pgettext_lazy("on an axis", "British pounds"),
    pgettext_lazy("on an axis", "euros"),
    pgettext_lazy("on an axis", "US dollars"),
)
CONVERSIONS = (
    *LENGTHS,
    Conversion(POUNDS, DOLLARS, (200, 20, 40), (250, 25, 50), ("£", "$")),
    Conversion(POUNDS, EUROS, (50, 5, 10), (60, 4, 20), ("£", "€")),
    Conversion(EUROS, DOLLARS, (100, 10, 20), (120, 10, 20), ("€", "$")),
)
CONVERT = _("Use the graph to change {amount} {unit} to {to}.")

graphs = Generator(
    "conversion-graphs",
    pgettext_lazy("skill", "Conversion graphs"),
    topic="ratio",
    grade=7,
    common_core="7.RP.A.2",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("unit-rates", "line-graphs"),
    also_called=pgettext_lazy(
        "also called",
        "currency graphs, exchange rates, miles and kilometres, Celsius and Fahrenheit, reading real-life graphs",
    ),
    has_figures=True,
)


def _reading(draw: Draw, conversion: Conversion, x: int, y: int, *, from_the_side: bool = False) -> list[SolutionLine]:
    why = (
        _("Find {start} on the vertical axis. Go across to the line, then straight down.", start=y)
        if from_the_side
        else _("Find {start} on the horizontal axis. Go straight up to the line, then across.", start=x)
    )
    across, up = conversion.across_scale[1], conversion.up_scale[1]
    return [
        _("Check the scales first. One square is worth {across} across and {up} up.", across=across, up=up),
        (why, "", conversion.graph(draw, (x, y))),
        (
            _("Count the squares from zero on the axis that you reach."),
            times(x // across, across) if from_the_side else times(y // up, up),
        ),
    ]


def _handy_point(draw: Draw, conversion: Conversion, x: int, y: int) -> SolutionLine:
    why = _(
        "Read a point where the line crosses the grid exactly: {x} {across} is {y} {up}.",
        x=x,
        y=y,
        across=conversion.across,
        up=conversion.up,
    )
    return why, "", conversion.graph(draw, (x, y))


@graphs.lesson(
    _(
        "Every point on a conversion graph shows one amount in two units. Start on the axis of the unit that you "
        "have, go to the line, then turn and go to the other axis. If the line goes through the origin, you can also "
        "convert amounts that are off the graph: read a smaller one and scale it up."
    ),
    drag=_("Change the number of miles"),
    values=(10, 15, 20, 25, 30, 35, 40, 45),
)
def miles_to_kilometres(draw: Draw, miles: int) -> tuple[Figure, Message]:
    far = miles * MILES.rate
    return MILES.graph(draw, (miles, far)), _(
        "{miles} miles is about {kilometres} kilometres.", miles=miles, kilometres=far
    )


@graphs.difficulty(1)
def up_and_across(draw: Draw) -> Problem:
    x, y = (conversion := draw.pick(CONVERSIONS)).crossing(draw)
    text = CONVERT.with_values(amount=x, unit=conversion.across, to=conversion.up)
    return ask(
        text,
        y,
        f"{x}*{conversion.written_rate}",
        _reading(draw, conversion, x, y),
        WRONG_AXIS.gives(x / conversion.rate),
        unit=conversion.units[1],
        figure=conversion.graph(draw),
    )


@graphs.difficulty(1)
def across_and_down(draw: Draw) -> Problem:
    x, y = (conversion := draw.pick(CONVERSIONS)).crossing(draw)
    text, steps = (
        CONVERT.with_values(amount=y, unit=conversion.up, to=conversion.across),
        _reading(draw, conversion, x, y, from_the_side=True),
    )
    return ask(
        text,
        x,
        f"{y}/{conversion.written_rate}",
        steps,
        WRONG_AXIS.gives(y * conversion.rate),
        unit=conversion.units[0],
        figure=conversion.graph(draw),
    )


@graphs.difficulty(2)
def beyond_the_graph(draw: Draw) -> Problem:
    (x, y), scale = (conversion := draw.pick(CONVERSIONS)).crossing(draw), draw.pick((10, 10, 20, 100))
    steps: Steps = [
        _("That amount is off the graph. But the line goes through the origin, so you can scale up a smaller one."),
        _handy_point(draw, conversion, x, y),
        (_("Find how many times as large your amount is."), divide(x * scale, x)),
        (_("Multiply the reading by the same number."), times(y, scale)),
    ]
    text = CONVERT.with_values(amount=x * scale, unit=conversion.across, to=conversion.up)
    slips = WRONG_AXIS.gives(x * scale / conversion.rate), ADDED_IN_PROPORTION.gives(x * scale + y - x)
    return ask(
        text,
        y * scale,
        f"{x * scale}*{conversion.written_rate}",
        steps,
        *slips,
        unit=conversion.units[1],
        figure=conversion.graph(draw),
    )


@graphs.difficulty(2)
def the_conversion_factor(draw: Draw) -> Problem:
    x, y = (conversion := draw.pick(CONVERSIONS)).crossing(draw)
    text = _(
        "Use the graph to find the number that you multiply by, to change {unit} to {to}.",
        unit=conversion.across,
        to=conversion.up,
    )
    steps: Steps = [
        _("The multiplier is what one unit is worth. That is too small to read well, so use a larger amount."),
        _handy_point(draw, conversion, x, y),
        (_("Divide, to find what one is worth. This is the gradient of the line."), divide(y, x)),
    ]
    return ask(
        text,
        conversion.rate,
        conversion.written_rate,
        steps,
        RATE_UPSIDE_DOWN.gives(1 / conversion.rate),
        figure=conversion.graph(draw),
    )


@graphs.difficulty(3)
def compare_in_two_units(draw: Draw) -> Problem:
    (x, y), gap = (conversion := draw.pick(CONVERSIONS[2:])).crossing(draw), draw.integer(3, 9)
    draw.require(y - gap > x)
    text = _(
        "A watch costs {first} {unit} in one country, and {second} {to} in another. Use the graph to find the "
        "difference in price, in {to}.",
        first=x,
        unit=conversion.across,
        second=y - gap,
        to=conversion.up,
    )
    steps = [
        *_reading(draw, conversion, x, y),
        (_("Now both prices are in the same money, so subtract."), minus(y, y - gap)),
    ]
    return ask(
        text,
        gap,
        f"{x}*{conversion.written_rate}-{y - gap}",
        steps,
        UNITS_NOT_MATCHED.gives(y - gap - x),
        unit=conversion.units[1],
        figure=conversion.graph(draw),
    )


def _thermometers(draw: Draw, *readings: Place) -> Figure:
    return rate_graph(Ruling("°C", 50, 5, 10), Ruling("°F", 120, 10, 20), ((0, 30), (45, 120)), draw.language, readings)


@graphs.difficulty(3)
def not_through_the_origin(draw: Draw) -> Problem:
    celsius = 5 * draw.integer(11, 19)
    text = _(
        "The graph shows a rough rule for changing °C to °F. The line carries on straight. What does the rule give "
        "for {celsius} °C, in °F?",
        celsius=celsius,
    )
    steps: Steps = [
        (
            _("The line misses the origin, so you cannot just scale up. Read where it starts, and one more point."),
            "",
            _thermometers(draw, (20, 70)),
        ),
        (_("Find how far the line rises for each degree across."), worked(r"(70-30)\div20")),
        (_("Add the whole rise to the starting value."), worked(rf"30+2\times{celsius}")),
    ]
    slips = NOT_FROM_THE_ORIGIN.gives(2 * celsius + 60), NOT_FROM_THE_ORIGIN.gives(2 * celsius)
    return ask(
        text, 30 + 2 * celsius, f"30+(120-30)/45*{celsius}", steps, *slips, unit="°F", figure=_thermometers(draw)
    )
