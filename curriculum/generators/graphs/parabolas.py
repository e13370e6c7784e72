"""The vertex of a parabola."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.functions import INPUT_OR_OUTPUT
from curriculum.generators.graphs.graphing import X_THEN_Y, substituting
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, off_the_axes, pair
from curriculum.generators.graphs.quadratic_graphs import STRETCH_LEFT_OUT, SYMMETRY_MISUSED, vertex_form, with_vertex
from curriculum.generators.notation import bracketed, polynomial, signed
from curriculum.generators.problem import SolutionLine
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.axes import Axes
from questions.figures.plots import Plot, Ruling

VERTEX_SIGN = Mistake(
    "vertex-sign",
    _("Gets the sign of a vertex's position wrong"),
    _("The vertex is where the squared bracket equals zero."),
)

parabolas = Generator(
    "vertex-of-a-parabola",
    pgettext_lazy("skill", "The vertex of a parabola"),
    topic="graphs",
    grade=9,
    common_core="HSF-IF.C.8",
    china_standard=china(4, "functions"),
    prerequisites=("function-values", "completing-the-square"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "turning point, vertex form, maximum and minimum, axis of symmetry"),
)


@parabolas.lesson(
    _(
        "A square is never negative, so $(x-h)^2+k$ is least when the bracket is zero. That is at $x=h$, where $y=k$, "
        "so the vertex is $(h, k)$. With a minus sign in front, it is the highest point instead. Completing the "
        "square puts any quadratic in this form."
    ),
    drag=_("Change h"),
    values=range(-3, 4),
)
def following_the_vertex(draw: Draw, h: int) -> tuple[Figure, Message]:
    return _sketch(draw, 1, h, -3), _(
        "${curve}$ has its vertex at ${point}$.", curve=f"y={vertex_form(1, h, -3)}", point=pair((h, -3))
    )


def _sketch(draw: Draw, a: int, h: int, k: int) -> Figure:
    curve = with_vertex(a, h, k)
    plot = Plot() if max(abs(h), abs(k)) < REACH else Plot(Ruling(-8, 8), Ruling(-14, 14, 2))
    return plot.curve(curve, curve.at(h - 1, h + 1)).reading((h, k)).figure(draw.language)


_TURNS = _("A square is never negative, so the curve turns where the bracket is zero.")


def _at_the_vertex(draw: Draw, a: int, h: int, k: int) -> list[SolutionLine]:
    there = _("The bracket is zero when $x={x_value}$, and then $y={y_value}$.", x_value=h, y_value=k)
    return [_TURNS, there, (X_THEN_Y, pair((h, k)), _sketch(draw, a, h, k))]


@parabolas.difficulty(1)
def vertex_from_a_graph(draw: Draw) -> Problem:
    a, (h, k) = draw.either_sign(1, 2), off_the_axes(draw, 4)
    draw.require(a * k < 3)
    rule = vertex_form(a, h, k)
    axes = Axes(-REACH, REACH).curve(lambda x: a * (x - h) ** 2 + k)
    description = _("A parabola that opens upwards.") if a > 0 else _("A parabola that opens downwards.")
    return Problem(
        _("The figure shows $y={rule}$. Write down the coordinates of its vertex.", rule=rule),
        figure=axes.figure(draw.language, draw.say(description)),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[_("The vertex is the point where the curve turns."), _("Which value of $x$ makes the bracket zero?")],
        solution=_at_the_vertex(draw, a, h, k),
        mistakes=[VERTEX_SIGN.gives(pair((-h, k))), SWAPPED_COORDINATES.gives(pair((k, h)))],
    )


_COMPLETE_THE_SQUARE = _("Complete the square.")


@parabolas.difficulty(2)
def vertex_by_completing_the_square(draw: Draw) -> Problem:
    h, k = draw.either_sign(1, 6), draw.either_sign(1, 9)
    rule = polynomial(1, -2 * h, h * h + k)
    return Problem(
        _("Find the coordinates of the vertex of $y={rule}$.", rule=rule),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[_COMPLETE_THE_SQUARE, _("The number in the bracket is half the coefficient of $x$.")],
        solution=[(_COMPLETE_THE_SQUARE, f"y={vertex_form(1, h, k)}"), *_at_the_vertex(draw, 1, h, k)],
        mistakes=[VERTEX_SIGN.gives(pair((-h, k))), VERTEX_SIGN.gives(pair((-h, 4 * h * h + k)))],
    )


@parabolas.difficulty(3)
def greatest_or_least_value(draw: Draw) -> Problem:
    a, h, k = draw.either_sign(2, 3), draw.either_sign(1, 4), draw.either_sign(1, 12)
    rule = polynomial(a, -2 * a * h, a * h * h + k)
    extreme = (
        pgettext_lazy("value of a function", "least") if a > 0 else pgettext_lazy("value of a function", "greatest")
    )
    return Problem(
        _("Find the {least_or_greatest} value of $y={rule}$.", least_or_greatest=extreme, rule=rule),
        answer=k,
        check=task("parabola", find="extreme", expression=rule),
        hints=[
            _("It is the value of $y$ at the vertex."),
            _("Take out the coefficient of $x^2$, then complete the square."),
        ],
        solution=[
            (
                _("Take the coefficient of $x^2$ out of the first two terms."),
                f"{a}({polynomial(1, -2 * h, 0)}){signed(a * h * h + k)}",
            ),
            (_COMPLETE_THE_SQUARE, vertex_form(a, h, k)),
            (
                _(
                    "The {least_or_greatest} value comes when the bracket is zero, at $x={x_value}$.",
                    least_or_greatest=extreme,
                    x_value=h,
                ),
                f"y={k}",
            ),
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(h, _("That is where it happens. Now find $y$ there.")),
            VERTEX_SIGN.gives(4 * a * h * h + k),
        ],
    )


@parabolas.difficulty(1)
def vertex_from_its_form(draw: Draw) -> Problem:
    a, (h, k) = draw.either_sign(1, 4), off_the_axes(draw, 7)
    rule = vertex_form(a, h, k)
    return Problem(
        _("Find the coordinates of the vertex of $y={rule}$.", rule=rule),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[_TURNS],
        solution=_at_the_vertex(draw, a, h, k),
        mistakes=[
            VERTEX_SIGN.gives(pair((-h, k))),
            VERTEX_SIGN.gives(pair((h, -k)), _("The number outside the bracket keeps its sign.")),
        ],
    )


@parabolas.difficulty(2)
def the_equation_from_the_vertex(draw: Draw) -> Problem:
    a, (h, k), step = draw.either_sign(2, 4), off_the_axes(draw), draw.either_sign(1, 2)
    x, y = h + step, k + a * step * step
    return Problem(
        _(
            "A parabola has its vertex at ${vertex}$ and passes through ${point}$. Find its equation, in the form "
            "$y=a(x-h)^2+k$.",
            vertex=pair((h, k)),
            point=pair((x, y)),
        ),
        answer=f"y={vertex_form(a, h, k)}",
        check=task("fit", form=f"y=a*(x-({h}))^2+({k})", through=[(x, y)], find=f"y=a*(x-({h}))^2+({k})"),
        solution=[
            _("The vertex gives $h$ and $k$, so ${form}$.", form=f"y=a{vertex_form(1, h, k)}"),
            (
                _("Put in the other point, and undo the steps to find $a$."),
                rf"({y}-{bracketed(k)})\div({x}-{bracketed(h)})^2={a}",
            ),
            (_("Put that number in front of the brackets."), f"y={vertex_form(a, h, k)}"),
        ],
        mistakes=[STRETCH_LEFT_OUT.gives(f"y={vertex_form(1, h, k)}"), VERTEX_SIGN.gives(f"y={vertex_form(a, -h, k)}")],
    )


@parabolas.difficulty(3)
def the_greatest_value_in_a_range(draw: Draw) -> Problem:
    h, k, (left, right) = draw.either_sign(1, 3), draw.either_sign(1, 6), draw.sample(range(1, 5), 2)
    curve, (near, far) = with_vertex(1, h, k), sorted((h - left, h + right), key=lambda x: abs(x - h))
    return Problem(
        _(
            r"Find the greatest value of ${curve}$ for ${low}\le x\le {high}$.",
            curve=curve,
            low=h - left,
            high=h + right,
        ),
        answer=curve(far),
        check=task("greatest in region", expression=curve.rule, corners=[(h - left, 0), (h + right, 0)]),
        solution=[
            _("Complete the square: ${form}$. The vertex is the lowest point.", form=f"y={vertex_form(1, h, k)}"),
            _("So the greatest value is at the end of the range that is further from the vertex."),
            substituting(curve.rule, far),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(k, _("The vertex gives the least value here.")),
            SYMMETRY_MISUSED.gives(curve(near), _("Try the other end of the range too.")),
        ],
    )
