"""Straight lines that stand for costs, amounts and rates."""

from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import LAST_STEP_MISSED, SIGN_KEPT, finding, linear_steps
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.graphs.graphing import (
    CONSTANT_LEFT_OUT,
    GRADIENT_OR_INTERCEPT,
    GRADIENT_SIGN,
    INPUT_OR_OUTPUT,
    READING_FOR_CHANGE,
    RISE_ONLY,
    Line,
    difference,
    line_through,
    of_graph,
    paper,
    rate_between,
    skill,
    substituting,
)
from curriculum.generators.notation import signed
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling
from questions.validator.tasks.functions import RATE_OF_CHANGE, STARTING_VALUE

models = skill(
    "linear-models",
    pgettext_lazy("skill", "Straight lines in real life"),
    8,
    "8.F.B.4",
    "equation-of-a-line",
    pgettext_lazy(
        "also called",
        "real-life graphs, linear models, rate of change and initial value, interpreting gradient, fixed charge and "
        "rate",
    ),
)

ONE_RATE_THROUGHOUT = Mistake(
    "one-rate-throughout",
    _("Keeps one rate after the graph has changed its gradient"),
    _("The rate changes where the graph bends. Work on from that point."),
)

_HOURS = pgettext_lazy("axis", "Time (hours)")
_MINUTES = pgettext_lazy("axis", "Time (minutes)")
_RATE_IS_GRADIENT = _("The rate is the gradient: the change in the amount divided by the change in time.")


def _cost(draw: Draw) -> Message:
    # A lone dollar sign would open a formula in the text alternative.
    currency = _("dollars") if draw.currency.written == "$" else draw.currency.written
    return pgettext_lazy("axis", "Cost ({currency})", currency=currency)


@models.lesson(
    _(
        "When something changes at a steady rate, its graph is a straight line. The intercept is the amount at the "
        "start, such as a fixed charge. The gradient is the rate, such as the cost of each hour."
    ),
    drag=_("Change the number of hours"),
    values=range(1, 7),
)
def a_fee_and_a_rate(draw: Draw, hours: int) -> tuple[Figure, Message]:
    line = Line(5, 10)
    figure = (
        paper(draw, _HOURS, 6, _cost(draw), 45).line(*line.at(0, 1)).reading((hours, line(hours))).figure(draw.language)
    )
    return figure, _("A boat costs 10, plus 5 for each hour: ${working}$.", working=rf"10+5\times{hours}={line(hours)}")


@models.difficulty(1)
def a_formula_from_words(draw: Draw) -> Problem:
    rate, fee = line = Line(5 * draw.integer(4, 9), 10 * draw.integer(5, 9))
    return Problem(
        _(
            "A plumber charges {fee} to come out, plus {rate} for each hour. Write a formula for the cost $y$ of a "
            "job that takes $x$ hours.",
            fee=draw.money(fee),
            rate=draw.money(rate),
        ),
        answer=str(line),
        check=task("fit", form="y=a*x+b", through=[(0, fee), (1, f"{fee}+{rate}")], find="y=a*x+b"),
        solution=[
            _("The hourly charge is paid $x$ times, so it multiplies $x$."),
            _("The charge for coming out is paid once, so it is the intercept."),
            (_("Add the two parts."), str(line)),
        ],
        mistakes=[
            GRADIENT_OR_INTERCEPT.gives(str(Line(fee, rate))),
            CONSTANT_LEFT_OUT.gives(str(Line(rate, 0))),
            GRADIENT_OR_INTERCEPT.gives(str(Line(rate + fee, 0))),
        ],
    )


@models.difficulty(1)
def what_a_number_means(draw: Draw) -> Problem:
    rate, start = draw.either_sign(3, 12), 10 * draw.integer(6, 20)
    draw.require(start != rate * rate)
    shown = f"y={start}{signed(rate, 'x')}"
    asked, answer, other = draw.pick(
        ((start, STARTING_VALUE, RATE_OF_CHANGE), (abs(rate), RATE_OF_CHANGE, STARTING_VALUE))
    )
    return Problem(
        _(
            "After $x$ minutes, a tank holds $y$ {unit} of water, where ${rule}$. What does the {number} stand for?",
            unit=draw.unit_name("L"),
            rule=shown,
            number=asked,
        ),
        answer=answer,
        other_options=[_("The amount after one minute"), _("The number of minutes that it takes")],
        check=task("meaning in model", equation=shown, number=asked),
        solution=[
            (_("At the start, $x=0$."), substituting(shown[2:], 0)[1]),
            (_("A minute later, $x=1$."), substituting(shown[2:], 1)[1]),
            _("So the tank starts with {start}, and this changes by {rate} each minute.", start=start, rate=abs(rate)),
        ],
        mistakes=[GRADIENT_OR_INTERCEPT.gives(other)],
    )


@models.difficulty(2)
def the_rate_from_a_graph(draw: Draw) -> Problem:
    line, hours = Line(draw.pick((5, 15, 20, 25)), 10 * draw.integer(1, 4)), draw.pick((2, 4))
    draw.require(line.m != line.c and line(4) <= 120)
    a, b = line.at(0, hours)
    plot = paper(draw, _HOURS, 5, _cost(draw), max(line(4), 70)).line(a, b).dots([a, b])
    return Problem(
        _(
            "The graph shows the cost of hiring a boat: a fixed charge, plus the same amount for each hour. Find the "
            "cost of each extra hour."
        ),
        figure=plot.figure(draw.language),
        answer=line.m,
        unit=draw.currency.symbol,
        check=of_graph("gradient", [a, b]),
        solution=[
            _RATE_IS_GRADIENT,
            (
                _("Find how much the cost rises between the two marked points."),
                difference(b[1], a[1]),
                plot.step(a, b).figure(draw.language),
            ),
            (_("Share that among the hours between them."), rf"{b[1] - a[1]}\div{hours}={line.m}"),
        ],
        mistakes=[
            READING_FOR_CHANGE.gives(Fraction(b[1], hours)),
            RISE_ONLY.gives(b[1] - a[1]),
            GRADIENT_OR_INTERCEPT.gives(line.c),
        ],
    )


@models.difficulty(2)
def when_it_runs_out(draw: Draw) -> Problem:
    rate, end, seen = draw.pick((5, 10)), 2 * draw.integer(6, 11), draw.pick((4, 6, 8))
    a, b = line_through((end, 0), -rate).at(0, seen)
    draw.require(a[1] <= 120 or a[1] % 20 == b[1] % 20 == 0)
    water = pgettext_lazy("axis", "Water ({unit})", unit=draw.unit_name("L"))
    return Problem(
        _(
            "A tank drains at a steady rate. The graph shows the first few minutes. How many minutes does it take to "
            "empty, from the start?"
        ),
        figure=paper(draw, _MINUTES, 10, water, a[1]).join([a, b]).dots([a, b]).figure(draw.language),
        answer=end,
        unit="min",
        check=of_graph("x", [a, b]),
        solution=[
            (_("Read how much water has gone so far."), difference(a[1], b[1])),
            (_RATE_IS_GRADIENT, rf"{rate * seen}\div{seen}={rate}"),
            (_("All the water at the start must go at that rate."), rf"{a[1]}\div{rate}={end}"),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(end - seen, _("That is the time still to go. Count from the start.")),
            INPUT_OR_OUTPUT.gives(a[1]),
        ],
    )


@models.difficulty(2)
def predict_from_two_readings(draw: Draw) -> Problem:
    line = Line(draw.integer(2, 4), draw.integer(8, 15))
    a, b, (load, length) = line.at(*sorted(draw.sample(range(1, 10), 3)))
    draw.require(b[0] - a[0] > 1)
    return Problem(
        _(
            "A spring gets longer by the same amount for each weight hung on it. With {first} on it, it is {short} "
            "long. With {second}, it is {long} long. How long is it with {load}?",
            first=draw.measure(a[0], "kg"),
            short=draw.measure(a[1], "cm"),
            second=draw.measure(b[0], "kg"),
            long=draw.measure(b[1], "cm"),
            load=draw.measure(load, "kg"),
        ),
        answer=length,
        unit=draw.unit("cm"),
        check=of_graph("y", [a, b], at=load),
        solution=[
            (_("Find the stretch for each unit of mass."), rate_between(a, b)),
            (_("Take off the stretch, to find its length with no load."), rf"{a[1]}-{line.m}\times{a[0]}={line.c}"),
            (_("Add the stretch for the new load."), substituting(line.rule, load)[1]),
        ],
        mistakes=[CONSTANT_LEFT_OUT.gives(line.m * load), READING_FOR_CHANGE.gives(Fraction(b[1] * load, b[0]))],
    )


@models.difficulty(3)
def where_two_plans_cost_the_same(draw: Draw) -> Problem:
    member, saving, visits = draw.integer(3, 8), draw.integer(2, 5), draw.integer(6, 15)
    fee, guest = saving * visits, member + saving
    plot = (
        paper(draw, pgettext_lazy("axis", "Visits"), 20, _cost(draw), 20 * guest)
        .line((0, 0), (1, guest))
        .line(*Line(member, fee).at(0, 1))
    )
    same = _("Write each cost for $x$ visits. Their graphs cross where they are equal.")
    equation = f"{guest}x={member}x+{fee}"
    problem = finding(
        _(
            "A pool charges {guest} a visit. Members pay {fee} to join, and then {member} a visit. For how many "
            "visits is the total cost the same either way?",
            guest=draw.money(guest),
            fee=draw.money(fee),
            member=draw.money(member),
        ),
        equation,
        "x",
        visits,
        [],
        [SIGN_KEPT.gives(Fraction(fee, guest + member)), LAST_STEP_MISSED.gives(fee)],
    )
    return replace(
        problem, solution=[(same, equation, plot.figure(draw.language)), *linear_steps(guest, 0, member, fee)]
    )


@models.difficulty(3)
def a_tariff_in_two_stages(draw: Draw) -> Problem:
    cheap, dear, bend, used = draw.pick((1, 2)), draw.pick((3, 4, 5)), draw.pick((10, 20)), draw.integer(33, 48)
    points = [(0, 0), (bend, cheap * bend), (30, cheap * bend + dear * (30 - bend))]
    extra = dear * (used - bend)
    water = pgettext_lazy("axis", "Water used (m³)")
    return Problem(
        _(
            "The graph shows a month's water bill. Beyond the bend, the higher price carries on. Find the bill for "
            "{used} m³.",
            used=used,
        ),
        figure=Plot(Ruling(0, 30, 5, draw.say(water)), Ruling(0, points[2][1], 10, draw.say(_cost(draw))))
        .join(points)
        .dots(points[1:])
        .figure(draw.language),
        answer=cheap * bend + extra,
        unit=draw.currency.symbol,
        check=of_graph("y", points[1:], at=used),
        solution=[
            (_("The higher price is the gradient of the second stage."), rate_between(*points[1:])),
            (_("Only the water beyond the bend costs that much."), rf"({used}-{bend})\times{dear}={extra}"),
            (_("Add the cost up to the bend."), f"{cheap * bend}+{extra}={cheap * bend + extra}"),
        ],
        mistakes=[
            ONE_RATE_THROUGHOUT.gives(dear * used),
            ONE_RATE_THROUGHOUT.gives(cheap * used),
            CONSTANT_LEFT_OUT.gives(extra),
        ],
    )


@models.difficulty(3)
def the_best_end_of_a_range(draw: Draw) -> Problem:
    (low, high), times, most = sorted(draw.sample(range(4, 16), 2)), draw.integer(3, 5), 5 * draw.integer(3, 10)
    total, profit = most * (times + 1), Line(high - low, low * most * (times + 1))
    return Problem(
        _(
            "A shop orders {total} bags and sells them all. It makes {high} on each large bag and {low} on each small "
            "one. It must order at least {times} times as many small bags as large. Find the greatest possible profit.",
            total=total,
            high=draw.money(high),
            low=draw.money(low),
            times=times,
        ),
        answer=profit(most),
        unit=draw.currency.symbol,
        check=task(
            "greatest in region",
            expression=f"{high}*x+{low}*y",
            corners=[(0, total), (f"{total}/({times}+1)", f"{total}*{times}/({times}+1)")],
        ),
        solution=[
            _(
                "With $x$ large bags, the profit is ${sum}$, which is ${rule}$.",
                sum=f"{high}x+{low}({total}-x)",
                rule=profit.rule,
            ),
            (
                _(
                    "The gradient is positive, so make $x$ as large as ${limit}$ allows.",
                    limit=rf"{total}-x\ge {times}x",
                ),
                rf"{total}\div({times}+1)={most}",
            ),
            (_("Find the profit there."), rf"{high}\times{most}+{low}\times({total}-{most})={profit(most)}"),
        ],
        mistakes=[
            GRADIENT_SIGN.gives(low * total, _("Each large bag in place of a small one adds to the profit.")),
            STOPPED_EARLY.gives(most),
        ],
    )
