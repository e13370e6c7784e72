"""Column vectors."""

from collections.abc import Sequence
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import right_triangle_sides
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, Pair, off_the_axes, pair
from curriculum.generators.notation import bracketed, signed, terms, worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.transformations.describing import TYPE_A_VECTOR
from curriculum.generators.transformations.moving import ORIGIN, Move, fits, minus
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import ORANGE
from questions.figures.squares import Squares
from questions.geometry.moves import column, path_words

BACKWARDS = Mistake(
    "vector-backwards",
    _("Gets a vector's direction backwards"),
    _("Going against an arrow changes its sign. Check where you start and where you end."),
)
ONE_COMPONENT = Mistake(
    "one-component-scaled",
    _("Multiplies only one part of a vector"),
    _("The number multiplies both parts of the vector."),
)

_TOPS = _("Work with the top numbers, which go across.")
_BOTTOMS = _("Work with the bottom numbers, which go up.")
_WRITE = _("Write the move across first.")


def arrow(ends: str) -> str:
    return rf"\overrightarrow{{{ends}}}"


def vector_skill(
    skill: str, name: Message, grade: int, common_core: str, prerequisite: str, also_called: Message
) -> Generator:
    return Generator(
        skill,
        name,
        topic="vectors",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "shapes-and-coordinates"),
        prerequisites=(prerequisite,),
        also_called=also_called,
        has_figures=True,
    )


column_vectors = vector_skill(
    "column-vectors",
    pgettext_lazy("skill", "Column vectors"),
    9,
    "HSN-VM.B.4",
    "translations",
    pgettext_lazy(
        "also called",
        "vectors, adding vectors, vector arithmetic, scalar multiple, resultant, magnitude, component form",
    ),
)


@column_vectors.lesson(
    _(
        "A vector is a move: so far across, and so far up. In a column, the top number goes right and the bottom "
        "one goes up, and negative numbers go left and down. To add vectors, make one move after the other: add "
        "the tops, and add the bottoms. To multiply a vector by a number, multiply both parts."
    ),
    drag=_("Change the second vector"),
    values=(-5, -4, -3, 3, 4),
)
def nose_to_tail(draw: Draw, up: int) -> tuple[Figure, Message]:
    start, middle, end = (-4, -1), (1, 1), (3, 1 + up)
    grid = (
        Squares(REACH, has_axes=False)
        .arrow(start, middle, "a")
        .arrow(middle, end, "b")
        .arrow(start, end, colour=ORANGE)
    )
    total = f"{column(5, 2)}+{column(2, up)}={column(7, 2 + up)}"
    return grid.figure(draw.language), _("The orange arrow is the sum: ${total}$.", total=total)


def _vector(
    draw: Draw,
    text: Message,
    answer: Pair,
    across: str,
    up: str,
    opening: SolutionLine,
    slips: Sequence[tuple[Mistake, Pair]],
    **fields: Any,
) -> Problem:
    return Problem(
        draw.sentences(text, TYPE_A_VECTOR),
        answer=pair(answer),
        solution=[opening, (_TOPS, f"{across}={answer[0]}"), (_BOTTOMS, f"{up}={answer[1]}"), (_WRITE, pair(answer))],
        mistakes=[mistake.gives(pair(wrong)) for mistake, wrong in slips],
        **fields,
    )


@column_vectors.difficulty(1)
def read_a_vector(draw: Draw) -> Problem:
    start, vector = off_the_axes(draw), off_the_axes(draw)
    end = Move("slide", vector)(start)
    draw.require(fits([end]) and abs(complex(*vector)) > 2)
    return Problem(
        draw.sentences(_(r"Write the vector $\mathbf{a}$ in numbers."), TYPE_A_VECTOR),
        figure=Squares(REACH, has_axes=False).arrow(start, end, "a").figure(draw.language),
        answer=pair(vector),
        check=task("vector sum", terms=[(1, end), (-1, start)]),
        solution=[
            _("Start at the arrow's tail. Count squares across, and then up or down, to its head."),
            (
                _("The path is {path}.", path=path_words(*vector)),
                "",
                Squares(REACH, has_axes=False)
                .arrow(start, end)
                .trail(start, (end[0], start[1]), end)
                .figure(draw.language),
            ),
            (_("Right and up are positive. Left and down are negative."), pair(vector)),
        ],
        hints=[
            _("Start at the arrow's tail. Count squares across, and then up or down, to its head."),
            _("Right and up are positive. Left and down are negative."),
        ],
        mistakes=[BACKWARDS.gives(pair(minus(ORIGIN, vector))), SWAPPED_COORDINATES.gives(pair(vector[::-1]))],
    )


@column_vectors.difficulty(1)
def add_two_vectors(draw: Draw) -> Problem:
    a, b = off_the_axes(draw, 8), off_the_axes(draw, 8)
    text = _("Work out ${sum}$.", sum=f"{column(*a)}+{column(*b)}")
    opening = _("Adding vectors is making one move after the other.")
    across, up = (f"{one}+{bracketed(other)}" for one, other in zip(a, b, strict=True))
    return _vector(
        draw,
        text,
        Move("slide", b)(a),
        across,
        up,
        opening,
        [(BACKWARDS, minus(a, b))],
        check=task("vector sum", terms=[(1, a), (1, b)]),
    )


@column_vectors.difficulty(2)
def vector_between_two_points(draw: Draw) -> Problem:
    a, b = off_the_axes(draw, 8), off_the_axes(draw, 8)
    draw.require(a != b)
    text = _("$A$ is ${a}$ and $B$ is ${b}$. Find the vector ${name}$.", a=pair(a), b=pair(b), name=arrow("AB"))
    opening = _("The move goes from $A$ to $B$, so take the start from the end.")
    across, up = (f"{end}-{bracketed(start)}" for start, end in zip(a, b, strict=True))
    return _vector(
        draw,
        text,
        minus(b, a),
        across,
        up,
        opening,
        [(BACKWARDS, minus(a, b))],
        check=task("vector sum", terms=[(1, b), (-1, a)]),
    )


def _given(a: Pair, b: Pair) -> dict[str, str]:
    return {"a": rf"\mathbf{{a}}={column(*a)}", "b": rf"\mathbf{{b}}={column(*b)}"}


@column_vectors.difficulty(2)
def combine_multiples(draw: Draw) -> Problem:
    a, b, first, second = off_the_axes(draw), off_the_axes(draw), draw.integer(2, 4), draw.either_sign(2, 3)
    answer = (first * a[0] + second * b[0], first * a[1] + second * b[1])
    text = _(
        "${a}$ and ${b}$. Work out ${sum}$.", sum=terms((first, r"\mathbf{a}"), (second, r"\mathbf{b}")), **_given(a, b)
    )
    opening = _("A number in front of a vector multiplies both of its parts.")
    across, up = (
        rf"{first}\times{bracketed(one)}{signed(second)}\times{bracketed(other)}"
        for one, other in zip(a, b, strict=True)
    )
    slips = [(ONE_COMPONENT, (answer[0], a[1] + b[1] * second // abs(second)))]
    return _vector(
        draw, text, answer, across, up, opening, slips, check=task("vector sum", terms=[(first, a), (second, b)])
    )


@column_vectors.difficulty(3)
def missing_vector(draw: Draw) -> Problem:
    a, c, times = off_the_axes(draw), off_the_axes(draw), draw.integer(2, 4)
    b = (a[0] + times * c[0], a[1] + times * c[1])
    text = _(
        "${a}$, ${b}$ and ${equation}$. Find ${c}$.",
        equation=rf"\mathbf{{a}}+{times}\mathbf{{c}}=\mathbf{{b}}",
        c=r"\mathbf{c}",
        **_given(a, b),
    )
    opening = _("Solve it as an equation: take the first vector from the second, and then divide.")
    across, up = (rf"({end}-{bracketed(start)})\div{times}" for start, end in zip(a, b, strict=True))
    slips = [(BACKWARDS, minus(ORIGIN, c)), (ONE_COMPONENT, (c[0], times * c[1]))]
    return _vector(
        draw, text, c, across, up, opening, slips, check=task("vector sum", terms=[(1, b), (-1, a)], over=times)
    )


@column_vectors.difficulty(3)
def parallel_vectors(draw: Draw) -> Problem:
    (x, y), times = (draw.integer(2, 6), draw.either_sign(2, 7)), draw.either_sign(2, 5)
    return Problem(
        _("${first}$ is parallel to ${second}$. Find $k$.", first=column(x, y), second=column(times * x, "k")),
        answer=times * y,
        check=task("parallel vector", vector=(x, y), across=times * x),
        solution=[
            _("Parallel vectors are multiples of each other."),
            (_("The top numbers give the multiplier."), worked(rf"{times * x}\div{x}")),
            (_("The bottom number is multiplied by the same."), worked(rf"{times}\times{bracketed(y)}")),
        ],
        mistakes=[ONE_COMPONENT.gives(y + times * x - x), BACKWARDS.gives(-times * y)],
    )


@column_vectors.difficulty(3)
def length_of_a_vector(draw: Draw) -> Problem:
    across, up, length = right_triangle_sides(draw, 26)
    x, y = -across, up * draw.pick((1, -1))
    return Problem(
        _("Find the length of the vector ${vector}$.", vector=column(x, y)),
        answer=length,
        check=task("distance", points=[ORIGIN, (x, y)]),
        solution=[
            _("The moves across and up are the short sides of a right-angled triangle."),
            (_("Add their squares. A square is never negative."), worked(f"{bracketed(x)}^2+{bracketed(y)}^2")),
            (_("The vector is the hypotenuse, so take the square root."), rf"\sqrt{{{length**2}}}={length}"),
        ],
        mistakes=[NO_SQUARE_ROOT.gives(length**2), NO_SQUARES.gives(across + up)],
    )
