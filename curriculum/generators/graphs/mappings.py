"""What a function is: one output for each input."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, conditions, task
from curriculum.generators.algebra.linear import SIGN_KEPT, checking, linear_steps
from curriculum.generators.graphs.graphing import INPUT_OR_OUTPUT, MAKE_Y_THE_SUBJECT, skill, value_table
from curriculum.generators.notation import fraction, polynomial, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine
from questions.figures.plots import sketches
from questions.validator.tasks.functions import graph_named

mappings = skill(
    "what-is-a-function",
    pgettext_lazy("skill", "What a function is"),
    8,
    "8.F.A.1",
    "substitution plotting-points",
    pgettext_lazy(
        "also called",
        "function machines, inputs and outputs, vertical line test, independent and dependent variables, domain",
    ),
)

OUTPUTS_REPEAT = Mistake(
    "function-misjudged",
    _("Misjudges whether each input has one output"),
    _("Two inputs may share an output. One input may not have two outputs."),
)
MACHINE_ORDER = Mistake(
    "machine-steps-out-of-order",
    _("Does a machine's steps in the wrong order"),
    _("Follow the arrows in order. Going backwards, undo the last step first."),
)
EDGE_OF_DOMAIN = Mistake(
    "edge-of-domain",
    _("Includes or leaves out the wrong end of a domain"),
    _("Try the end value. Zero has a square root, but nothing can be divided by zero."),
)

_ONE_OUTPUT = _("In a function, each value of $x$ has just one value of $y$.")


@mappings.lesson(
    _(
        "A function is a rule that gives exactly one output for each input. You choose the input, $x$, so it is the "
        "independent variable. The output, $y$, depends on it. On a function's graph, no upright line meets two "
        "points."
    ),
    drag=_("Change the input"),
    values=range(6),
)
def through_the_machine(draw: Draw, x: int) -> tuple[Figure, Message]:
    return machine([x, 3 * x, 3 * x + 2], ["×3", "+2"], draw.language), _(
        "The input {x} gives one output, {y}.", x=x, y=3 * x + 2
    )


@mappings.difficulty(1)
def output_of_a_machine(draw: Draw) -> Problem:
    x, plus, times = draw.sample(range(2, 10), 3)
    steps = [f"+{plus}", f"×{times}"]
    return Problem(
        _("Find the output of this function machine when the input $x$ is {x}.", x=x),
        figure=machine(["x", "", "y"], steps, draw.language),
        answer=(x + plus) * times,
        check=task("calculate", expression=f"({x}+{plus})*{times}"),
        solution=[
            (_("Do the first step to the input."), f"{x}+{plus}={x + plus}"),
            (
                _("Do the second step to that result."),
                worked(rf"{x + plus}\times{times}"),
                machine([x, x + plus, (x + plus) * times], steps, draw.language),
            ),
        ],
        mistakes=[MACHINE_ORDER.gives(x * times + plus), MACHINE_ORDER.gives(x + plus * times)],
    )


@mappings.difficulty(1)
def which_variable_depends(draw: Draw) -> Problem:
    rate, is_dependent = draw.integer(3, 15), draw.chance()
    story, result, cause = draw.shape(
        (
            (_("The cost $C$ of $n$ tickets is given by ${formula}$."), "C", "n"),
            (_("The volume $V$ of water in a bath after $t$ minutes is given by ${formula}$."), "V", "t"),
        )
    )
    formula = f"{result}={rate}{cause}"
    asked = _("Which is the dependent variable?") if is_dependent else _("Which is the independent variable?")
    right, other = (result, cause) if is_dependent else (cause, result)
    return Problem(
        draw.sentences(story.with_values(formula=formula), asked),
        answer=Message(f"${right}$"),
        other_options=[Message(f"${rate}$")],
        check=task("variable", formula=formula, is_dependent=is_dependent),
        solution=[
            _("A number that never changes is a constant, not a variable."),
            _("You choose the independent variable. The formula then gives the dependent one."),
            _("Here you choose ${cause}$, and ${result}$ depends on it.", cause=cause, result=result),
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(
                Message(f"${other}$"), _("Which one do you choose, and which does the formula work out?")
            )
        ],
    )


@mappings.difficulty(2)
def is_the_table_a_function(draw: Draw) -> Problem:
    repeating, different = draw.sample(range(1, 10), 4), draw.sample(range(1, 13), 5)
    repeating.insert(draw.integer(2, 4), repeating[0])
    is_function = draw.chance()
    points = list(zip(*((different, repeating) if is_function else (repeating, different)), strict=True))
    found = (
        _("No value of $x$ comes twice. It does not matter that {value} is an output twice.")
        if is_function
        else _("The input {value} has two different outputs.")
    )
    return Problem(
        _("True or false: in this table, $y$ is a function of $x$."),
        figure=value_table(draw, points),
        answer=is_function,
        check=task("is function", pairs=points),
        solution=[
            _ONE_OUTPUT,
            _("Look along the $x$ row for a value that comes twice."),
            found.with_values(value=repeating[0]),
        ],
        mistakes=[OUTPUTS_REPEAT.gives(not is_function)],
    )


@mappings.difficulty(2)
def the_vertical_line_test(draw: Draw) -> Problem:
    way, lift, ts = draw.either_sign(1, 1), draw.integer(1, 3), [Fraction(n, 4) for n in range(-12, 13)]
    bowl, vee = ([(t, way * (rule(t) - lift)) for t in ts] for rule in (lambda t: t * t / 2, abs))
    wave = [(t, way * (t**3 - 6 * t) / 3) for t in ts]
    functions = draw.sample(
        (bowl, vee, wave, [(t, way * t / lift) for t in ts], [(t, Fraction(way * lift)) for t in ts]), 3
    )
    odd = [(y, x) for x, y in draw.pick((bowl, vee))]
    graphs = dict(zip("PQRS", draw.shuffled([odd, *functions]), strict=True))
    name = next(name for name, graph in graphs.items() if graph is odd)
    return Problem(
        _("In which graph is $y$ not a function of $x$?"),
        figure=sketches({name: [graph] for name, graph in graphs.items()}, draw.language),
        answer=graph_named(name),
        check=task("sketch that is no function", sketches={name: graph[::6] for name, graph in graphs.items()}),
        solution=[
            _ONE_OUTPUT,
            _("Slide an upright ruler across each graph. It must never meet two points at once."),
            _("It meets graph {name} twice.", name=name),
        ],
        mistakes=[OUTPUTS_REPEAT.gives(graph_named(other)) for other in graphs if other != name],
    )


@mappings.difficulty(2)
def input_of_a_machine(draw: Draw) -> Problem:
    x, minus, times = draw.integer(6, 15), draw.integer(2, 9), draw.integer(2, 7)
    y, steps = x * times - minus, [f"×{times}", f"-{minus}"]
    back = machine([x, x * times, y], steps, draw.language, undo=[f"÷{times}", f"+{minus}"])
    return Problem(
        _("The output of this function machine is {y}. Find the input $x$.", y=y),
        figure=machine(["x", "", y], steps, draw.language),
        answer=x,
        check=conditions(f"{times}*x-{minus}={y}", unknowns={"x": "real"}, answer={"x": x}),
        solution=[
            (_("Go backwards. Undo the subtraction by adding."), f"{y}+{minus}={x * times}"),
            (_("Undo the multiplication by dividing."), rf"{x * times}\div{times}={x}", back),
            checking(f"{times}x-{minus}={y}", x=x),
        ],
        mistakes=[INPUT_OR_OUTPUT.gives(y * times - minus), MACHINE_ORDER.gives(Fraction(y, times) + minus)],
    )


@mappings.difficulty(3)
def the_inputs_that_are_allowed(draw: Draw) -> Problem:
    a, edge, is_below = draw.integer(2, 5), draw.either_sign(1, 6), draw.chance()
    inner = polynomial(a, -a * edge)
    rule = fraction(draw.integer(1, 5), rf"\sqrt{{{inner}}}") if is_below else rf"\sqrt{{{inner}}}"
    sign, other = (">", r"\ge ") if is_below else (r"\ge ", ">")
    because = (
        _("The number under the root cannot be negative. Nor can it be zero, since it is a divisor.")
        if is_below
        else _("The number under a square root cannot be negative.")
    )
    return Problem(
        _("For which inputs $x$ does $y={rule}$ have an output? Write an inequality.", rule=rule),
        answer=f"x{sign}{edge}",
        form="solved",
        check=task("domain", expression=rule),
        solution=[(because, f"{inner}{sign}0"), *linear_steps(a, -a * edge, 0, 0, sign=sign)],
        mistakes=[EDGE_OF_DOMAIN.gives(f"x{other}{edge}"), SIGN_KEPT.gives(f"x{sign}{-edge}")],
    )


@mappings.difficulty(3)
def a_function_from_a_shape(draw: Draw) -> Problem:
    perimeter = 2 * draw.integer(6, 30)
    return Problem(
        _(
            "An isosceles triangle has perimeter {perimeter}. Each of its equal sides is $x$ long, and its base is "
            "$y$. Write $y$ as a function of $x$.",
            perimeter=perimeter,
        ),
        answer=f"y={perimeter}-2x",
        check=task("graph through", find="equation", graph=f"x+x+y={perimeter}"),
        solution=[
            (_("The three sides add up to the perimeter."), f"x+x+y={perimeter}"),
            (_("Collect the equal sides."), f"2x+y={perimeter}"),
            (MAKE_Y_THE_SUBJECT, f"y={perimeter}-2x"),
        ],
        mistakes=[SIGN_KEPT.gives(f"y={perimeter}+2x"), INPUT_OR_OUTPUT.gives(f"y={fraction(f'{perimeter}-x', 2)}")],
    )
