"""What translating, reflecting and stretching a graph does to its equation."""

from collections.abc import Sequence

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import MINUS_BEFORE_BRACKET
from curriculum.generators.graphs.graphing import (
    GRADIENT_OR_INTERCEPT,
    NEGATIVE_INPUT,
    X_THEN_Y,
    Line,
    Spot,
    any_line,
    skill,
    substituting,
)
from curriculum.generators.graphs.placing import Pair, off_the_axes, pair
from curriculum.generators.graphs.quadratic_graphs import Parabola, vertex_form, with_vertex
from curriculum.generators.graphs.tables import ADDED_FIRST
from curriculum.generators.notation import polynomial
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling
from questions.validator.tasks.functions import translation

moving = skill(
    "transforming-graphs",
    pgettext_lazy("skill", "Transforming graphs"),
    9,
    "HSF-BF.B.3",
    "function-notation vertex-of-a-parabola",
    pgettext_lazy(
        "also called",
        "graph transformations, translating graphs, reflecting graphs, shifts of functions, f(x+a), f(x)+a",
    ),
    has_figures=False,
)

SHIFTED_THE_WRONG_WAY = Mistake(
    "graph-shifted-the-wrong-way",
    _("Moves a graph the wrong way sideways"),
    _("A change to $x$ works the opposite way: $x-2$ moves the graph 2 to the right."),
)
INSIDE_OR_OUTSIDE = Mistake(
    "inside-or-outside-the-function",
    _("Confuses a change to x with a change to y"),
    _("A change inside the bracket acts sideways. A change outside it acts up or down."),
)

_SIDEWAYS = _("To move it right, subtract from $x$. To move it left, add to $x$.")
_UPRIGHT = _("To move it up, add to the whole rule. To move it down, subtract.")
_FOLLOW_THE_VERTEX = _("The shape stays the same, so follow the vertex. It starts at ${point}$.")


@moving.lesson(
    _(
        "Adding to a function, as in $f(x)+2$, lifts every point by 2. Changing its input, as in $f(x-2)$, makes each "
        "output come 2 later, so the graph moves right. $-f(x)$ reflects it in the $x$-axis, and $f(-x)$ in the "
        "$y$-axis."
    ),
    drag=_("Slide the graph"),
    values=range(-3, 4),
)
def sliding_sideways(draw: Draw, h: int) -> tuple[Figure, Message]:
    return _before_and_after(draw, with_vertex(1, 0, 0), with_vertex(1, h, 0)), _(
        "${curve}$ has its vertex at ${point}$.", curve=f"y={vertex_form(1, h, 0)}", point=pair((h, 0))
    )


def _before_and_after(draw: Draw, before: Parabola, after: Parabola) -> Figure:
    return Plot().curve(before, before.at(-1, 0, 1), dashed=True).curve(after, after.at(-1, 0, 1)).figure(draw.language)


@moving.difficulty(1)
def a_line_moved_up_or_down(draw: Draw) -> Problem:
    line, up = any_line(draw, 2, 3, 4), draw.either_sign(2, 5)
    moved = Line(line.m, line.c + up)
    upwards = _("The line ${line}$ is moved up by {count}. Find its new equation.")
    downwards = _("The line ${line}$ is moved down by {count}. Find its new equation.")
    figure = Plot(Ruling(-10, 10, 2)).line(*line.at(0, 1), dashed=True).line(*moved.at(0, 1)).figure(draw.language)
    return Problem(
        (upwards if up > 0 else downwards).with_values(line=line, count=abs(up)),
        answer=str(moved),
        check=task("moved graph", equation=str(line), up=up),
        solution=[
            _("Every $y$ changes by the same amount, so the gradient stays the same."),
            (_UPRIGHT, f"{line}{up:+}"),
            (_("Collect the numbers."), str(moved), figure),
        ],
        mistakes=[
            INSIDE_OR_OUTSIDE.gives(str(Line(line.m, line(up))), _UPRIGHT),
            GRADIENT_OR_INTERCEPT.gives(str(Line(line.m + up, line.c))),
        ],
    )


def _image(
    shown: str, point: Pair, image: Spot, inside: Message, outside: Message, mistakes: Sequence[WrongAnswer]
) -> Problem:
    return Problem(
        _(
            "The point ${point}$ is on the graph of $y=f(x)$. Find the matching point on ${graph}$.",
            point=pair(point),
            graph=shown,
        ),
        answer=pair(image),
        check=task("image under", equation=shown, point=point),
        solution=[inside, outside, (X_THEN_Y, pair(image))],
        mistakes=mistakes,
    )


_X_STAYS = _("Nothing has changed inside the bracket, so $x$ stays the same.")
_Y_STAYS = _("Nothing has changed outside the bracket, so $y$ stays the same.")
_X_SHIFTS = _("The bracket must keep its old value, so $x$ changes by ${change}$.")


@moving.difficulty(1)
def a_point_after_one_shift(draw: Draw) -> Problem:
    (x, y), a = off_the_axes(draw), draw.either_sign(2, 7)
    if draw.chance():
        lifts = _("The number outside the bracket changes $y$ by ${change}$.", change=f"{a:+}")
        return _image(
            f"y=f(x){a:+}",
            (x, y),
            (x, y + a),
            _X_STAYS,
            lifts,
            [INSIDE_OR_OUTSIDE.gives(pair((x + way * a, y))) for way in (1, -1)],
        )
    mistakes = [SHIFTED_THE_WRONG_WAY.gives(pair((x + a, y))), INSIDE_OR_OUTSIDE.gives(pair((x, y + a)))]
    return _image(f"y=f(x{a:+})", (x, y), (x - a, y), _X_SHIFTS.with_values(change=f"{-a:+}"), _Y_STAYS, mistakes)


@moving.difficulty(2)
def a_parabola_moved_both_ways(draw: Draw) -> Problem:
    a, (h, k) = draw.either_sign(1, 3), off_the_axes(draw, 4)
    shown = f"y={vertex_form(a, 0, 0)}"
    return Problem(
        _("{move} is applied to ${curve}$. Find the new equation.", move=translation(h, k), curve=shown),
        answer=f"y={vertex_form(a, h, k)}",
        check=task("moved graph", equation=shown, across=h, up=k),
        solution=[
            _SIDEWAYS,
            _UPRIGHT,
            (
                _("The number in front stays, because the shape is the same."),
                f"y={vertex_form(a, h, k)}",
                _before_and_after(draw, with_vertex(a, 0, 0), with_vertex(a, h, k)),
            ),
        ],
        mistakes=[
            SHIFTED_THE_WRONG_WAY.gives(f"y={vertex_form(a, -h, k)}"),
            INSIDE_OR_OUTSIDE.gives(f"y={vertex_form(a, -k, h)}"),
        ],
    )


@moving.difficulty(2)
def a_point_after_a_reflection(draw: Draw) -> Problem:
    x, y = off_the_axes(draw, 9)
    draw.require(abs(x) != abs(y))
    if draw.chance():
        flips = _("The minus sign outside changes the sign of $y$: a reflection in the $x$-axis.")
        return _image("y=-f(x)", (x, y), (x, -y), _X_STAYS, flips, [INSIDE_OR_OUTSIDE.gives(pair((-x, y)))])
    flips = _("The minus sign inside changes the sign of $x$: a reflection in the $y$-axis.")
    return _image("y=f(-x)", (x, y), (-x, y), flips, _Y_STAYS, [INSIDE_OR_OUTSIDE.gives(pair((x, -y)))])


@moving.difficulty(3)
def describe_the_translation(draw: Draw) -> Problem:
    (h, k), (new_h, new_k) = off_the_axes(draw, 3), off_the_axes(draw, 3)
    across, up = new_h - h, new_k - k
    draw.require(across and up)
    before, after = f"y={vertex_form(1, h, k)}", with_vertex(1, new_h, new_k)
    return Problem(
        _("Which translation takes ${before}$ to ${after}$?", before=before, after=after),
        answer=translation(across, up),
        other_options=[translation(across, -up), translation(-across, -up)],
        check=task("translation between graphs", before=before, after=str(after)),
        solution=[
            _FOLLOW_THE_VERTEX.with_values(point=pair((h, k))),
            (_("Complete the square, to find the new vertex."), f"y={vertex_form(1, new_h, new_k)}"),
            (
                _("The vertex has moved to ${point}$.", point=pair((new_h, new_k))),
                "",
                _before_and_after(draw, with_vertex(1, h, k), after),
            ),
        ],
        mistakes=[SHIFTED_THE_WRONG_WAY.gives(translation(-across, up))],
    )


@moving.difficulty(3)
def the_equation_of_a_reflection(draw: Draw) -> Problem:
    a, b, c = draw.integer(1, 3), draw.either_sign(2, 6), draw.either_sign(1, 7)
    curve = Parabola(a, b, c)
    in_x, in_y, is_in_x = Parabola(-a, -b, -c), Parabola(a, -b, c), draw.chance()
    swap = (
        _("A reflection in the $x$-axis changes the sign of $y$, so of the whole rule.")
        if is_in_x
        else _("A reflection in the $y$-axis puts $-x$ in place of $x$.")
    )
    written = f"y=-({curve.rule})" if is_in_x else str(curve).replace("x", "(-x)")
    return Problem(
        _(
            "The graph of ${curve}$ is reflected in the ${axis}$-axis. Find the new equation, without brackets.",
            curve=curve,
            axis="x" if is_in_x else "y",
        ),
        answer=str(in_x if is_in_x else in_y),
        form="expanded",
        check=task("moved graph", equation=str(curve), signs=(1, -1) if is_in_x else (-1, 1)),
        solution=[
            (swap, written),
            (_("Remove the brackets, taking care with each sign."), str(in_x if is_in_x else in_y)),
        ],
        mistakes=[
            INSIDE_OR_OUTSIDE.gives(str(in_y if is_in_x else in_x), swap),
            MINUS_BEFORE_BRACKET.gives(str(Parabola(-a, b, c)) if is_in_x else None),
            NEGATIVE_INPUT.gives(str(Parabola(-a, -b, c))),
        ],
    )


@moving.difficulty(3)
def a_point_after_a_stretch_and_shifts(draw: Draw) -> Problem:
    (x, y), (h, k), times = off_the_axes(draw), off_the_axes(draw), draw.pick((-2, 2, 3))
    outside = _(
        "Outside the bracket, multiply $y$ first and then add: ${working}$.",
        working=substituting(polynomial(times, k), y)[1],
    )
    mistakes = [
        SHIFTED_THE_WRONG_WAY.gives(pair((x - h, times * y + k))),
        ADDED_FIRST.gives(pair((x + h, times * (y + k))), _("Multiply $y$ first. Add or subtract afterwards.")),
    ]
    return _image(
        f"y={times}f(x{-h:+}){k:+}",
        (x, y),
        (x + h, times * y + k),
        _X_SHIFTS.with_values(change=f"{h:+}"),
        outside,
        mistakes,
    )
