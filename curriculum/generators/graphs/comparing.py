"""Which functions are linear, and how two compare when they are shown in different ways."""

from itertools import pairwise

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.algebra.linear import linear_steps, quotient
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    INPUT_OR_OUTPUT,
    METRES,
    RISE_ONLY,
    SECONDS,
    Line,
    any_line,
    choosing,
    difference,
    line_through,
    of_graph,
    paper,
    rate_between,
    skill,
    value_table,
)
from curriculum.generators.notation import fraction, signed
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling

comparing = skill(
    "comparing-functions",
    pgettext_lazy("skill", "Recognising and comparing linear functions"),
    8,
    "8.F.A.2",
    "gradient-and-intercept",
    pgettext_lazy(
        "also called",
        "linear or non-linear, comparing rates of change, comparing proportional relationships, multiple "
        "representations",
    ),
)

NOT_A_STEADY_RATE = Mistake(
    "linear-misjudged",
    _("Misjudges whether a function is linear"),
    _("A linear function has the form $y=mx+c$: equal steps in $x$ give equal steps in $y$."),
)

_RATE_IN_THE_TABLE = _("In the table, divide a change in $y$ by the change in $x$.")
_SUBTRACT = _("Take the smaller from the larger.")


@comparing.lesson(
    _(
        "A linear function changes at a steady rate, so its graph is straight. An equation, a table or a graph each "
        "tells you its rate and its starting value. To compare two functions, find those two numbers for each."
    )
)
def a_head_start_and_a_faster_rate(draw: Draw) -> tuple[Figure, Message]:
    figure = Plot(Ruling(0, 10)).line((0, 4), (2, 5), name="p").line((0, 1), (1, 3), name="q").figure(draw.language)
    return figure, _("Line $p$ starts higher, but line $q$ has the greater rate, so it overtakes.")


@comparing.difficulty(1)
def pick_the_linear_equation(draw: Draw) -> Problem:
    a, b = draw.sample(range(2, 10), 2)
    right = draw.pick((f"y={a}-{b}x", f"y={fraction('x', a)}+{b}", f"y={a}(x-{b})"))
    wrong = [
        NOT_A_STEADY_RATE.gives(each)
        for each in draw.sample((f"y={a}x^2+{b}", f"y={fraction(a, 'x')}+{b}", f"y=x(x-{b})", f"y={a}-x^3"), 3)
    ]
    solution: list[SolutionLine] = [
        _("A linear function can be written as $y=mx+c$."),
        _("Rule out any with a power of $x$, $x$ times $x$, or $x$ in a denominator."),
        (_("In the one that is left, $x$ is only multiplied or divided by a number."), right),
    ]
    return choosing(draw, _("Which of these functions is linear?"), right, wrong, task("choose linear"), solution)


@comparing.difficulty(1)
def is_the_table_linear(draw: Draw) -> Problem:
    line, is_linear = any_line(draw, 2, 4), draw.chance()
    xs = draw.pick(((0, 1, 2, 3), (1, 2, 4, 5), (0, 1, 3, 6)))
    ys = [line(x) for x in xs] if is_linear else [line(n) if xs[3] > 3 else line(n * n) for n in range(4)]
    points = list(zip(xs, ys, strict=True))
    each = (_RATE_IN_THE_TABLE, _("Do the same for the next two columns."), _("Then the last two."))
    return Problem(
        _("True or false: the table could come from a linear function."),
        figure=value_table(draw, points),
        answer=is_linear,
        check=task("is linear", graph=points),
        solution=[
            *((why, rate_between(*step)) for why, step in zip(each, pairwise(points), strict=True)),
            _("It is linear only if all these rates are equal."),
        ],
        mistakes=[NOT_A_STEADY_RATE.gives(not is_linear)],
    )


@comparing.difficulty(2)
def a_table_against_an_equation(draw: Draw) -> Problem:
    shown, hidden = (Line(m, draw.integer(1, 12)) for m in draw.sample(range(2, 10), 2))
    step = draw.integer(2, 4)
    points, rates = hidden.at(step, 2 * step, 3 * step), sorted((shown.m, hidden.m), reverse=True)
    return Problem(
        _(
            "One linear function is ${line}$. The table shows another. Find the difference between their rates of "
            "change.",
            line=shown,
        ),
        figure=value_table(draw, points),
        answer=rates[0] - rates[1],
        check=of_graph("gap in rate", shown, other=points),
        solution=[
            _("In the equation, the rate is the number that multiplies $x$."),
            (_RATE_IN_THE_TABLE, rate_between(*points[:2])),
            (_SUBTRACT, difference(*rates)),
        ],
        mistakes=[
            RISE_ONLY.gives(abs(int(hidden.m * step - shown.m))),
            GRADIENT_OR_INTERCEPT.gives(abs(int(hidden.m - shown.c))),
        ],
    )


@comparing.difficulty(2)
def a_graph_against_words(draw: Draw) -> Problem:
    drawn, told, seconds = draw.pick((3, 4, 5)), draw.integer(2, 7), draw.pick((12, 15, 20, 30))
    draw.require(drawn != told)
    first, second = draw.people(2)
    points, rates = [(0, 0), (10, 10 * drawn)], sorted((drawn, told), reverse=True)
    plot = paper(draw, SECONDS, 12, METRES, 60).line(*points).dots(points[1:])
    return Problem(
        _(
            "The graph shows {first} running. {second} runs {distance} m in {seconds} seconds, at a steady speed. "
            "Find the difference between their speeds, in m/s.",
            first=first,
            second=second,
            distance=told * seconds,
            seconds=seconds,
        ),
        figure=plot.figure(draw.language),
        answer=rates[0] - rates[1],
        unit="m/s",
        check=of_graph("gap in rate", points, other=[(0, 0), (seconds, told * seconds)]),
        solution=[
            (_("On the graph, the speed is the gradient. Use the marked point."), rf"{10 * drawn}\div10={drawn}"),
            (_("Divide the other runner's distance by the time."), rf"{told * seconds}\div{seconds}={told}"),
            (_SUBTRACT, difference(*rates)),
        ],
        mistakes=[RISE_ONLY.gives(abs(told * seconds - 10 * drawn))],
    )


@comparing.difficulty(3)
def when_one_catches_up(draw: Draw) -> Problem:
    (slow, fast), meeting = sorted(draw.sample(range(2, 10), 2)), draw.integer(7, 15)
    behind = Line(fast, draw.integer(1, 9))
    ahead = line_through((meeting, behind(meeting)), slow)
    points = ahead.at(0, 2, 4)
    return Problem(
        _(
            "One linear function is ${line}$. The table shows another. For what value of $x$ are they equal?",
            line=behind,
        ),
        figure=value_table(draw, points),
        answer=meeting,
        check=of_graph("x", behind, other=points),
        solution=[
            (_RATE_IN_THE_TABLE, rate_between(*points[:2])),
            (
                _("The table's first column gives its starting value. Set the two rules equal."),
                f"{behind.rule}={ahead.rule}",
            ),
            *linear_steps(fast, int(behind.c), slow, int(ahead.c)),
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(behind(meeting)),
            RISE_ONLY.gives(quotient(ahead.c - behind.c, fast - 2 * slow)),
        ],
    )


@comparing.difficulty(3)
def making_it_proportional(draw: Draw) -> Problem:
    a = draw.either_sign(2, 9)
    shown = f"y=(a{signed(a)})x+a^2-{a * a}"
    return Problem(
        _("In ${line}$, $y$ is directly proportional to $x$, and is not always zero. Find $a$.", line=shown),
        answer=a,
        check=conditions(f"a^2-{a * a}=0", unknowns={"a": "real"}, constraints=[f"a{signed(a)}!=0"], answer={"a": a}),
        solution=[
            (_("A proportional graph passes through the origin, so its intercept is zero."), f"a^2-{a * a}=0"),
            (_("This has two solutions, with opposite signs."), f"a^2={a * a}"),
            (_("One of them makes the gradient zero too, so keep the other."), f"a={a}"),
        ],
        mistakes=[GRADIENT_OR_INTERCEPT.gives(-a, _("That makes the gradient zero, so $y$ would always be zero."))],
    )
