"""The vertex of a parabola."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.graphs.functions import INPUT_OR_OUTPUT
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, off_the_axes, pair
from curriculum.generators.notation import polynomial, signed, term
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.figures.axes import Axes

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
)


def _vertex_form(a: int, h: int, k: int) -> str:
    return term(a, f"(x{signed(-h)})^2") + signed(k)


@parabolas.difficulty(1)
def vertex_from_a_graph(draw: Draw) -> Problem:
    a, (h, k) = draw.either_sign(1, 2), off_the_axes(draw, 4)
    draw.require(a * k < 3)
    rule = _vertex_form(a, h, k)
    axes = Axes(-REACH, REACH).curve(lambda x: a * (x - h) ** 2 + k)
    description = _("A parabola that opens upwards.") if a > 0 else _("A parabola that opens downwards.")
    return Problem(
        _("The figure shows $y={rule}$. Write down the coordinates of its vertex.", rule=rule),
        figure=axes.figure(draw.language, draw.say(description)),
        answer=pair((h, k)),
        check=task("parabola", find="vertex", expression=rule),
        hints=[_("The vertex is the point where the curve turns."), _("Which value of $x$ makes the bracket zero?")],
        solution=[
            (_("The bracket is zero when $x={x_value}$, and then $y={y_value}$.", x_value=h, y_value=k), pair((h, k)))
        ],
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
        solution=[(_COMPLETE_THE_SQUARE, f"y={_vertex_form(1, h, k)}"), (_("The vertex is"), pair((h, k)))],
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
            (_COMPLETE_THE_SQUARE, _vertex_form(a, h, k)),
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
