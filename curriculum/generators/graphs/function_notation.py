"""Functions written as f(x): their values, composites and inverses."""

import math

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import EXPAND, FIRST_TERM_ONLY, SIGN_KEPT, finding, linear_steps, put_in
from curriculum.generators.algebra.sequences import ONE_STEP_OUT
from curriculum.generators.graphs.graphing import (
    INPUT_OR_OUTPUT,
    NEGATIVE_INPUT,
    Line,
    any_line,
    of_graph,
    skill,
    substituting,
)
from curriculum.generators.graphs.mappings import MACHINE_ORDER
from curriculum.generators.graphs.placing import COORDINATE_SIGN
from curriculum.generators.notation import Number, bracketed, fraction, polynomial, signed, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine
from questions.figures.plots import Plot

notation = skill(
    "function-notation",
    pgettext_lazy("skill", "Function notation"),
    9,
    "HSF-IF.A.2",
    "function-values expanding-brackets",
    pgettext_lazy(
        "also called",
        "f(x), composite functions, inverse functions, evaluating functions, piecewise functions, recursive sequences",
    ),
)

COMPOSED_BACKWARDS = Mistake(
    "composed-in-the-wrong-order",
    _("Applies two functions in the wrong order"),
    _("In $f(g(x))$, the inner function $g$ comes first."),
)
FUNCTIONS_MULTIPLIED = Mistake(
    "function-taken-as-a-factor",
    _("Reads a function's bracket as multiplication"),
    _("The bracket holds the input. It does not mean multiply."),
)
INVERSE_AS_RECIPROCAL = Mistake(
    "inverse-function-as-reciprocal",
    _("Takes an inverse function for a reciprocal"),
    _("The inverse undoes the function. It is not 1 divided by it."),
)
WRONG_PIECE = Mistake(
    "wrong-piece-of-function",
    _("Uses the wrong rule of a piecewise function"),
    _("Check which condition each input meets before you choose a rule."),
)

_THE_INPUT = _("The bracket holds the input, which takes the place of $x$.")
_INNER_FIRST = _("Start with the inner function, $g$.")
_TWO_FUNCTIONS = _("$f(x)={f}$ and $g(x)={g}$. Find $f(g({x}))$.")


@notation.lesson(
    _(
        "$f(x)=2x+1$ names a function $f$ and gives its rule. $f(3)$ is its output when the input is 3. In $f(g(x))$, "
        "the output of $g$ becomes the input of $f$. The inverse, $f^{-1}$, goes back from output to input."
    ),
    drag=_("Change the input"),
    values=range(-2, 5),
)
def there_and_back(draw: Draw, x: int) -> tuple[Figure, Message]:
    figure = machine([x, 2 * x, 2 * x + 1], ["×2", "+1"], draw.language, undo=["÷2", "-1"])
    return figure, _("$f({x})={y}$, so $f^{{-1}}({y})={x}$.", x=x, y=2 * x + 1)


@notation.difficulty(1)
def a_value_from_the_rule(draw: Draw) -> Problem:
    b, c, x = draw.either_sign(2, 5), draw.either_sign(1, 9), draw.either_sign(2, 6)
    rule, y = polynomial(1, b, c), x * x + b * x + c
    return Problem(
        _("$f(x)={rule}$. Find $f({x})$.", rule=rule, x=x),
        answer=y,
        check=task("evaluate", expression=rule, values={"x": x}),
        solution=[
            (_THE_INPUT, put_in(rule, x=x)),
            (_("Work out the power and the product."), f"={x * x}{b * x:+}{c:+}"),
            (_("Then add and subtract."), f"={y}"),
        ],
        mistakes=[NEGATIVE_INPUT.gives(y - 2 * x * x if x < 0 else None), FUNCTIONS_MULTIPLIED.gives(x * y)],
    )


@notation.difficulty(1)
def a_value_from_the_graph(draw: Draw) -> Problem:
    points = list(zip((-5, -3, -1, 2, 4), draw.sample((-4, -3, -2, -1, 1, 2, 3, 4, 5), 5), strict=True))
    x, y = draw.pick(points[1:-1])
    draw.require(x != y)
    return Problem(
        _("The graph shows $y=f(x)$. Find $f({x})$.", x=x),
        figure=Plot().join(points).figure(draw.language),
        answer=y,
        check=of_graph("y", points, at=x),
        solution=[
            _("The input is a value of $x$, so start on the $x$-axis."),
            (_("Go up or down to the graph."), "", Plot().join(points).reading((x, y)).figure(draw.language)),
            (_("The output is the height there."), str(y)),
        ],
        mistakes=[INPUT_OR_OUTPUT.gives(next((a for a, b in points if b == x), None)), COORDINATE_SIGN.gives(-y)],
    )


@notation.difficulty(2)
def the_input_for_an_output(draw: Draw) -> Problem:
    line, x = any_line(draw), draw.either_sign(2, 9)
    text = _("$f(x)={rule}$ and $f(a)={y}$. Find $a$.", rule=line.rule, y=line(x))
    steps = linear_steps(int(line.m), int(line.c), 0, int(line(x)), "a")
    return finding(
        text,
        f"{polynomial(*line, letter='a')}={line(x)}",
        "a",
        x,
        steps,
        [INPUT_OR_OUTPUT.gives(line(line(x)))],
        _THE_INPUT,
    )


@notation.difficulty(2)
def a_composite_value(draw: Draw) -> Problem:
    f, c, x = any_line(draw, 2, 4), draw.either_sign(1, 6), draw.either_sign(2, 4)
    g, inner = polynomial(1, 0, c), x * x + c
    return Problem(
        _TWO_FUNCTIONS.with_values(f=f.rule, g=g, x=x),
        answer=f(inner),
        check=task("compose", rules={"f": f.rule, "g": g}, order="fg", of=x),
        solution=[
            (_INNER_FIRST, substituting(g, x)[1]),
            (_("That output is the input of $f$."), substituting(f.rule, inner)[1]),
        ],
        mistakes=[COMPOSED_BACKWARDS.gives(f(x) ** 2 + c), FUNCTIONS_MULTIPLIED.gives(f(x) * inner)],
    )


@notation.difficulty(2)
def a_sequence_as_a_function(draw: Draw) -> Problem:
    step, first = Line(draw.integer(2, 3), draw.either_sign(1, 5)), draw.integer(2, 7)
    values: list[Number] = [first]
    for _place in range(3):
        values.append(step(values[-1]))
    draw.require(values[1] > first)
    return Problem(
        _(
            "A sequence has $f(1)={first}$ and $f(n+1)={rule}$. Find $f(4)$.",
            first=first,
            rule=f"{step.m}f(n){signed(step.c)}",
        ),
        answer=values[3],
        check=task("compose", rules={"s": step.rule}, order="sss", of=first),
        solution=[
            (_("Find $f({next})$ from $f({last})$.", next=n + 2, last=n + 1), substituting(step.rule, values[n])[1])
            for n in range(3)
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(step(3), _("The rule uses the term before, not its position.")),
            ONE_STEP_OUT.gives(step(values[3]), _("From $f(1)$ to $f(4)$ is three steps.")),
        ],
    )


@notation.difficulty(2)
def a_function_in_two_pieces(draw: Draw) -> Problem:
    below, c, edge = any_line(draw, 2, 4), draw.either_sign(1, 6), draw.integer(2, 4)
    above, x = polynomial(1, 0, c), -draw.integer(1, 5)
    first, second = below(x), edge * edge + c
    return Problem(
        _(
            r"$f(x)={below}$ when $x<{edge}$, and $f(x)={above}$ when $x\ge {edge}$. Find $f({x})+f({edge})$.",
            below=below.rule,
            above=above,
            edge=edge,
            x=x,
        ),
        answer=first + second,
        check=task("piecewise", pieces={f"x<{edge}": below.rule, f"x>={edge}": above}, inputs=[x, edge]),
        solution=[
            (_("The first input is below the boundary, so it takes the first rule."), substituting(below.rule, x)[1]),
            (_("The boundary itself belongs to the second rule."), substituting(above, edge)[1]),
            (_("Add the two outputs."), worked(f"{first}+{bracketed(second)}")),
        ],
        mistakes=[WRONG_PIECE.gives(first + below(edge)), WRONG_PIECE.gives(x * x + c + second)],
    )


@notation.difficulty(3)
def a_composite_rule(draw: Draw) -> Problem:
    f, g = any_line(draw, 2, 5), any_line(draw, 2, 4)
    answer = polynomial(f.m * g.m, f(g.c))
    return Problem(
        draw.sentences(_TWO_FUNCTIONS.with_values(f=f.rule, g=g.rule, x="x"), _("Simplify your answer.")),
        answer=answer,
        form="expanded",
        check=task("compose", rules={"f": f.rule, "g": g.rule}, order="fg"),
        solution=[
            (_("Put the whole of $g(x)$, in brackets, in place of $x$ in $f$."), f"{f.m}({g.rule}){signed(f.c)}"),
            (EXPAND, f"={polynomial(f.m * g.m, f.m * g.c)}{signed(f.c)}"),
            (_("Collect the numbers."), f"={answer}"),
        ],
        mistakes=[
            COMPOSED_BACKWARDS.gives(polynomial(f.m * g.m, g(f.c))),
            FIRST_TERM_ONLY.gives(polynomial(f.m * g.m, g.c + f.c)),
        ],
    )


@notation.difficulty(3)
def an_inverse_rule(draw: Draw) -> Problem:
    a, b = draw.integer(2, 9), draw.either_sign(1, 9)
    draw.require(math.gcd(a, b) == 1)
    rule, answer = polynomial(a, b), fraction(f"x{-b:+}", a)
    undone = machine(["x", f"{a}x", rule], [f"×{a}", f"{b:+}"], draw.language, undo=[f"÷{a}", f"{-b:+}"])
    return Problem(
        _("$f(x)={rule}$. Find the inverse function, $f^{{-1}}(x)$.", rule=rule),
        answer=answer,
        check=task("inverse", rule=rule),
        solution=[
            (_("The inverse undoes each step of $f$, starting with the last."), "", undone),
            _("First undo the adding or subtracting, which gives ${step}$.", step=f"x{-b:+}"),
            (_("Then divide all of that, to undo the multiplying."), answer),
        ],
        mistakes=[
            INVERSE_AS_RECIPROCAL.gives(fraction(1, rule)),
            MACHINE_ORDER.gives(f"{fraction('x', a)}{-b:+}"),
            SIGN_KEPT.gives(fraction(f"x{b:+}", a)),
        ],
    )
