"""Pairs of quantities whose product stays the same."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.filling import Gap, table
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.functions import DIRECT_FOR_INVERSE
from curriculum.generators.graphs.graphing import (
    MAKE_Y_THE_SUBJECT,
    READING_FOR_CHANGE,
    SECONDS,
    difference,
    paper,
    skill,
)
from curriculum.generators.graphs.mappings import EDGE_OF_DOMAIN
from curriculum.generators.graphs.placing import Pair
from curriculum.generators.notation import decimal, fraction, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

models = skill(
    "inverse-proportion-models",
    pgettext_lazy("skill", "Inverse proportion in real life"),
    9,
    "HSA-CED.A.2",
    "inverse-proportion-graphs",
    pgettext_lazy(
        "also called", "inverse variation, reciprocal graphs in context, Boyle's law, levers, pressure and area"
    ),
)

LIMIT_REVERSED = Mistake(
    "inverse-limit-not-reversed",
    _("Forgets that one quantity falls as the other rises"),
    _("A greater $x$ gives a smaller $y$, so the inequality turns round."),
)

_PRODUCT_STAYS = _("In inverse proportion, the product of the two quantities stays the same.")
_DIVIDE_THE_PRODUCT = _("Divide that product by the new value.")


@models.lesson(
    _(
        r"Go twice as fast and a journey takes half the time: speed times time stays the same. Whenever $xy=k$, the "
        r"rule is $y=\frac{k}{x}$. One pair of values gives $k$, and $k$ gives every other pair."
    ),
    drag=_("Change the speed"),
    values=(2, 3, 4, 6, 8, 12),
)
def rectangles_of_one_area(draw: Draw, speed: int) -> tuple[Figure, Message]:
    time = 24 // speed
    plot = (
        paper(draw, pgettext_lazy("axis", "Speed (m/s)"), 12, SECONDS, 12)
        .curve(lambda x: 24 / x, [(4, 6)])
        .reading((speed, time))
    )
    return plot.shade([(0, 0), (speed, 0), (speed, time), (0, time)]).figure(draw.language), _(
        "24 m at {speed} m/s takes {time} s. The shaded area is always 24.", speed=speed, time=time
    )


def _two_pairs(draw: Draw, products: Sequence[int], low: int, high: int) -> tuple[int, Pair, Pair]:
    k = draw.pick(products)
    first, second = draw.sample([x for x in range(low, high + 1) if k % x == 0], 2)
    draw.require(first * second != k)
    return k, (first, k // first), (second, k // second)


def _product(point: Pair) -> str:
    return worked(rf"{point[0]}\times{point[1]}")


@models.difficulty(1)
def a_formula_for_a_journey(draw: Draw) -> Problem:
    speed, hours = 10 * draw.integer(4, 9), draw.integer(2, 6)
    answer = f"y={fraction(speed * hours, 'x')}"
    return Problem(
        _(
            "A lorry's journey takes {hours} at an average speed of {speed}. Write a formula for the time $y$ that it "
            "takes at an average speed of $x$, in the same units.",
            hours=draw.measure(hours, "h"),
            speed=draw.measure(speed, "km/h"),
        ),
        answer=answer,
        check=task("fit", form="x*y=k", through=[(speed, hours)], find="y=k/x"),
        solution=[
            (_("The distance stays the same. It is speed times time."), _product((speed, hours))),
            (_("That holds at any speed."), f"xy={speed * hours}"),
            (MAKE_Y_THE_SUBJECT, answer),
        ],
        mistakes=[
            DIRECT_FOR_INVERSE.gives(f"y={speed * hours}x"),
            DIRECT_FOR_INVERSE.gives(f"y={fraction('x', speed * hours)}"),
        ],
    )


@models.difficulty(1)
def a_table_of_rectangles(draw: Draw) -> Problem:
    k = draw.pick((24, 36, 48, 60, 72))
    a, b, c = sorted(draw.sample([x for x in range(2, 13) if k % x == 0], 3))
    draw.require(k not in (a * b, a * c, b * c))
    return Problem(
        _("Some rectangles all have the same area. Each has sides $x$ and $y$. Complete the table."),
        part=table(draw, [["$x$", a, b, Gap(c)], ["$y$", k // a, Gap(k // b), k // c]]),
        marks=2,
        check=task("table of values", rule=f"x*y={a}*{k // a}"),
        solution=[
            (_("The full column gives the area."), _product((a, k // a))),
            (_("Divide the area by one side to find the other."), rf"{k}\div{b}={k // b}"),
            (_("Do the same for the last column."), rf"{k}\div{k // c}={c}"),
        ],
        mistakes=[DIRECT_FOR_INVERSE.gives([None, Fraction(k // a * b, a)])],
    )


def _current(draw: Draw, point: Pair) -> Figure:
    across, up = pgettext_lazy("axis", "Resistance x (ohms)"), pgettext_lazy("axis", "Current y (amps)")
    return (
        paper(draw, across, 12, up, 12)
        .curve(lambda x: point[0] * point[1] / x, [point])
        .points({"P": point})
        .figure(draw.language)
    )


_CIRCUIT = _(
    "The current $y$ from a battery is inversely proportional to the resistance $x$. The graph passes through $P$."
)


@models.difficulty(2)
def beyond_the_graph(draw: Draw) -> Problem:
    k, point, _other = _two_pairs(draw, (12, 18, 24, 36, 48), 3, 9)
    x = draw.pick((15, 16, 20, 24, 30, 40))
    draw.require(10 * k % x == 0 and point[1] < 12)
    return Problem(
        draw.sentences(_CIRCUIT, _("Find the current, in amps, when the resistance is {ohms} ohms.", ohms=x)),
        figure=_current(draw, point),
        answer=Fraction(k, x),
        form="decimal",
        check=task("hyperbola", find="y", point=point, x=x),
        solution=[
            _PRODUCT_STAYS,
            (_("Read the coordinates of $P$, and multiply them."), _product(point)),
            (_DIVIDE_THE_PRODUCT, worked(rf"{k}\div{x}")),
        ],
        mistakes=[DIRECT_FOR_INVERSE.gives(Fraction(point[1] * x, point[0]))],
    )


@models.difficulty(2)
def balancing_a_lever(draw: Draw) -> Problem:
    load, near, far = (
        100 * draw.integer(4, 15),
        Fraction(draw.integer(2, 6), 10),
        Fraction(draw.pick((12, 15, 16, 20, 24)), 10),
    )
    force = load * near / far
    draw.require(force % 1 == 0)
    return Problem(
        _(
            "A lever balances when force times distance from the pivot is the same on both sides. A rock presses with "
            "{load} newtons, {near} m from the pivot. How many newtons are needed {far} m from the pivot?",
            load=load,
            near=decimal(near),
            far=decimal(far),
        ),
        answer=force,
        check=task("hyperbola", find="y", point=(near, load), x=far),
        solution=[
            (_("Find the product on the rock's side."), worked(rf"{load}\times{decimal(near)}")),
            (
                _("The other side must have the same product, so divide by its distance."),
                worked(rf"{decimal(load * near)}\div{decimal(far)}"),
            ),
            _("A longer arm needs a smaller force, as it should."),
        ],
        mistakes=[DIRECT_FOR_INVERSE.gives(load * far / near)],
    )


@models.difficulty(3)
def keeping_within_a_limit(draw: Draw) -> Problem:
    k, point, (edge, limit) = _two_pairs(draw, (12, 18, 24, 36, 48), 2, 11)
    draw.require(point[1] < 12 and edge != limit)
    return Problem(
        draw.sentences(
            _CIRCUIT, _("The current must not be more than {limit} amps. Write an inequality for $x$.", limit=limit)
        ),
        figure=_current(draw, point),
        answer=rf"x\ge {edge}",
        form="solved",
        check=task("within a limit", point=point, most=limit),
        solution=[
            (_("Read the coordinates of $P$, and multiply them."), _product(point)),
            (_("Find the resistance that gives exactly the greatest current."), rf"{k}\div{limit}={edge}"),
            (_("More resistance gives less current."), rf"x\ge {edge}"),
        ],
        mistakes=[
            LIMIT_REVERSED.gives(rf"x\le {edge}"),
            EDGE_OF_DOMAIN.gives(f"x>{edge}", _("The current may equal the limit.")),
        ],
    )


@models.difficulty(3)
def finishing_sooner(draw: Draw) -> Problem:
    k, *pairs = _two_pairs(draw, (120, 180, 240, 360), 4, 15)
    (days, rate), (fewer, faster) = sorted(pairs, reverse=True)
    return Problem(
        _(
            "Dockers can unload a ship in {days} days, at {rate} tonnes a day. They are asked to finish in {fewer} "
            "days. How many more tonnes must they unload each day?",
            days=days,
            rate=rate,
            fewer=fewer,
        ),
        answer=faster - rate,
        check=conditions(f"({rate}+x)*{fewer}={rate}*{days}", unknowns={"x": "positive"}, answer={"x": faster - rate}),
        solution=[
            (_("The cargo stays the same. It is the rate times the number of days."), _product((rate, days))),
            (_DIVIDE_THE_PRODUCT, rf"{k}\div{fewer}={faster}"),
            (_("Compare that with the old rate."), difference(faster, rate)),
        ],
        mistakes=[
            STOPPED_EARLY.gives(faster, _("That is the new rate. How much more is it?")),
            DIRECT_FOR_INVERSE.gives(Fraction(rate * (days - fewer), days)),
        ],
    )


@models.difficulty(3)
def rising_and_then_fading(draw: Draw) -> Problem:
    time, peak, level = draw.integer(2, 6), draw.integer(6, 10), draw.integer(2, 4)
    start, end = Fraction(level * time, peak), Fraction(time * peak, level)
    draw.require(start * 2 % 1 == end * 2 % 1 == 0 and end > 12)
    up = pgettext_lazy("axis", "Spray (mg/m³)")
    plot = (
        paper(draw, pgettext_lazy("axis", "Time (minutes)"), 12, up, 12)
        .curve(lambda x: peak * min(x / time, time / max(x, time)), [(0, 0), (time, peak)])
        .points({"P": (time, peak)})
    )
    return Problem(
        _(
            "A room is sprayed with disinfectant. The amount in the air is proportional to the time until $P$, and "
            "inversely proportional to it afterwards. For how many minutes is there at least {level} mg/m³?",
            level=level,
        ),
        figure=plot.figure(draw.language),
        answer=end - start,
        form="decimal",
        unit="min",
        check=conditions(
            f"a*{peak}={level}*{time}",
            f"b*{level}={time}*{peak}",
            "t=b-a",
            unknowns=dict.fromkeys("abt", "positive"),
            answer={"t": end - start},
        ),
        solution=[
            (
                _("Use direct proportion to find when it first reaches that level."),
                worked(rf"{time}\times{level}\div{peak}"),
            ),
            (
                _("After $P$ the product stays the same. Find when it falls back to that level."),
                worked(rf"{time}\times{peak}\div{level}"),
            ),
            (_("Subtract the two times."), worked(f"{decimal(end)}-{decimal(start)}")),
        ],
        mistakes=[READING_FOR_CHANGE.gives(end), READING_FOR_CHANGE.gives(end - time)],
    )
