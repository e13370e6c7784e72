"""Column vectors, and routes through a figure in terms of two vectors."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import right_triangle_sides
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, Pair, off_the_axes, pair
from curriculum.generators.notation import Number, bracketed, fraction, number, signed, terms, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.transformations.describing import TYPE_A_VECTOR
from curriculum.generators.transformations.moving import ORIGIN, Move, fits, minus
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, spots_around
from questions.figures.plane import Point, direction, polar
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
WRONG_SHARE = Mistake(
    "wrong-share-of-a-vector",
    _("Takes the wrong fraction of a line"),
    _("Find what fraction of the whole line you travel, and remember the way to its start."),
)

_TOPS = _("Work with the top numbers, which go across.")
_BOTTOMS = _("Work with the bottom numbers, which go up.")
_WRITE = _("Write the move across first.")


def _skill(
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


column_vectors = _skill(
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
    text = _("$A$ is ${a}$ and $B$ is ${b}$. Find the vector ${name}$.", a=pair(a), b=pair(b), name=_arrow("AB"))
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


vector_geometry = _skill(
    "vector-geometry",
    pgettext_lazy("skill", "Vector geometry"),
    10,
    "HSN-VM.B.4",
    "column-vectors",
    pgettext_lazy(
        "also called",
        "vector proof, vectors in terms of a and b, vector paths, position vectors, collinear points, parallel vectors",
    ),
)

_A, _B = 190 + 0j, 60 + 125j
_AGAINST = _("Any route gives the same vector. Going against an arrow changes its sign.")
_ACROSS = _(r"From $A$, go back to $O$ and on to $B$: $\overrightarrow{AB}=\mathbf{b}-\mathbf{a}$.")


def _arrow(ends: str) -> str:
    return rf"\overrightarrow{{{ends}}}"


def _figure(draw: Draw, points: Mapping[str, Point], *lines: str, route: str = "") -> Figure:
    at, canvas = {"O": 0j, "A": _A, "B": _B, **points}, Canvas()
    middle = sum(at.values()) / len(at)
    for chain in lines:
        canvas.line([at[name] for name in chain])
    if route:
        canvas.mark([at[name] for name in route], ORANGE, width=3)
    for name, side in (("A", -1j), ("B", 1j)):
        along = direction(at[name])
        canvas.arrowhead(0.4 * at[name], along, BLUE)
        canvas.label(Label(name.lower(), [Spot(0.36 * at[name], along * side, 7)]))
    for name, point in at.items():
        canvas.dot(point, radius=2.5)
        outwards = point - middle if abs(point - middle) > 1 else 1j
        canvas.label(Label(name, [*spots_around(point, outwards), *spots_around(point, outwards, 14)]))
    return canvas.figure(draw.say(_("The lines {lines}. OA is marked a, and OB is marked b.", lines=", ".join(lines))))


@vector_geometry.lesson(
    _(
        "A vector says how to get from one point to another, and any route will do. So travel along lines whose "
        "vectors you know, and add them. Going against an arrow changes its sign, and going part of the way "
        "takes that fraction. If one vector is a multiple of another, the two lines are parallel."
    ),
    drag=_("Move P along AB"),
    values=(Fraction(1, 4), Fraction(1, 3), Fraction(1, 2), Fraction(2, 3), Fraction(3, 4)),
)
def along_a_side(draw: Draw, share: Fraction) -> tuple[Figure, Message]:
    route = rf"{_arrow('OP')}=\mathbf{{a}}+{number(share)}(\mathbf{{b}}-\mathbf{{a}})"
    figure = _figure(draw, {"P": _A + float(share) * (_B - _A)}, "OABO", route="OAP")
    return figure, _("Go to $A$, and then part of the way to $B$: ${route}$.", route=route)


def _in_a_and_b(a: Number, b: Number) -> str:
    return terms((a, "a"), (b, "b"))


def _route(
    draw: Draw,
    facts: Message,
    ends: str,
    answer: tuple[Number, Number],
    steps: Sequence[SolutionLine],
    figure: Figure,
    points: Mapping[str, Any],
    *slips: WrongAnswer,
) -> Problem:
    given = _(r"$\overrightarrow{OA}=\mathbf{a}$ and $\overrightarrow{OB}=\mathbf{b}$.")
    asked = _(
        "Write ${vector}$ in terms of ${a}$ and ${b}$, as simply as you can.",
        vector=_arrow(ends),
        a=r"\mathbf{a}",
        b=r"\mathbf{b}",
    )
    return Problem(
        draw.sentences(facts, given, asked),
        figure=figure,
        answer=_in_a_and_b(*answer),
        check=task("vector route", points=points, route=ends),
        hints=[_AGAINST, _("Find a route along lines whose vectors you know.")],
        solution=steps,
        mistakes=[BACKWARDS.gives(_in_a_and_b(-answer[0], -answer[1])), *slips],
    )


def _walked(
    draw: Draw,
    facts: Message,
    why: Message,
    places: Mapping[str, tuple[int, int]],
    walk: str,
    figure: Figure,
    points: Mapping[str, Any],
) -> Problem:
    """`places` are multiples of a and b, and `walk` goes along one of them at each step."""
    legs = [minus(places[end], places[start]) for start, end in pairwise(walk)]
    answer = minus(places[walk[-1]], places[walk[0]])
    written = "".join(signed(a, "a") + signed(b, "b") for a, b in legs).removeprefix("+")
    steps: list[SolutionLine] = [
        why,
        _AGAINST,
        (_("Go by the route ${walk}$, and add its steps.", walk=r"\to ".join(walk)), written),
    ]
    if written != _in_a_and_b(*answer):
        steps.append((_("Collect the terms."), _in_a_and_b(*answer)))
    return _route(
        draw,
        facts,
        walk[0] + walk[-1],
        answer,
        steps,
        figure,
        points,
        BACKWARDS.gives(_in_a_and_b(answer[0], -answer[1])),
    )


_CORNERS = {"O": (0, 0), "A": (1, 0), "B": (0, 1)}
_EQUAL_SIDES = _("Sides that are parallel and equally long have the same vector.")


@vector_geometry.difficulty(1)
def across_a_parallelogram(draw: Draw) -> Problem:
    walk = draw.pick(("OAC", "CAO", "AOB", "BOA"))
    facts = _("$OACB$ is a parallelogram.")
    return _walked(
        draw,
        facts,
        _EQUAL_SIDES,
        _CORNERS | {"C": (1, 1)},
        walk,
        _figure(draw, {"C": _A + _B}, "OACBO"),
        {"C": ["step", "A", "O", "B"]},
    )


@vector_geometry.difficulty(1)
def along_extended_sides(draw: Draw) -> Problem:
    first, second = draw.sample((2, 3, 4), 2)
    facts = _(
        "$OA$ is extended to $C$, and $OB$ to $D$, so that $OC={first}OA$ and $OD={second}OB$.",
        first=first,
        second=second,
    )
    why = _("A line that is some times as long, in the same direction, has that multiple of the vector.")
    figure = _figure(draw, {"A": 1.3 * _A / first, "B": 1.4 * _B / second, "C": 1.3 * _A, "D": 1.4 * _B}, "OCDO")
    points = {"C": ["stretch", "O", "A", first], "D": ["stretch", "O", "B", second]}
    return _walked(
        draw,
        facts,
        why,
        _CORNERS | {"C": (first, 0), "D": (0, second)},
        draw.pick(("COD", "DOC", "AOD", "COB")),
        figure,
        points,
    )


@vector_geometry.difficulty(2)
def round_a_hexagon(draw: Draw) -> Problem:
    places = _CORNERS | {"C": (-1, 1), "D": (-1, 0), "E": (0, -1), "F": (1, -1)}
    points = {
        "C": ["step", "B", "A", "O"],
        "D": ["step", "O", "A", "O"],
        "E": ["step", "O", "B", "O"],
        "F": ["step", "A", "B", "O"],
    }
    figure = _figure(
        draw, {name: polar(105, 60 * place) for place, name in enumerate("ABCDEF")}, "ABCDEFA", "AD", "BE", "CF"
    )
    walk = draw.pick(("AOBC", "CBOA", "FAOB", "BOAF", "DOB", "EOA", "CBOEF", "EODC", "DOAF"))
    return _walked(
        draw, _("$ABCDEF$ is a regular hexagon with centre $O$."), _EQUAL_SIDES, places, walk, figure, points
    )


def _part_way(draw: Draw, facts: Message, near: int, far: int, ends: str) -> Problem:
    share, sign = Fraction(near, near + far), 1 if ends == "OP" else -1
    route = f"a+{number(share)}(b-a)" if sign > 0 else f"-{number(share)}(b-a)-a"
    answer = (sign * (1 - share), sign * share)
    steps: list[SolutionLine] = [
        _ACROSS,
        (_("$AP$ is ${share}$ of $AB$. Go by way of $A$.", share=number(share)), route),
        (_("Expand the bracket, and collect the terms."), _in_a_and_b(*answer)),
    ]
    figure = _figure(draw, {"P": _A + float(share) * (_B - _A)}, "OABO", "OP")
    slips = [WRONG_SHARE.gives(_in_a_and_b(*wrong)) for wrong in (answer[::-1], (-sign * share, sign * share))]
    return _route(draw, facts, ends, answer, steps, figure, {"P": ["between", "A", "B", near, far]}, *slips)


@vector_geometry.difficulty(2)
def to_a_midpoint(draw: Draw) -> Problem:
    return _part_way(draw, _("$P$ is the midpoint of $AB$."), 1, 1, draw.pick(("OP", "PO")))


@vector_geometry.difficulty(3)
def to_a_point_in_a_ratio(draw: Draw) -> Problem:
    near, far = draw.pick([(m, n) for m in range(1, 6) for n in range(1, 6) if m != n and math.gcd(m, n) == 1])
    return _part_way(draw, _("$P$ is on $AB$, and $AP:PB={near}:{far}$.", near=near, far=far), near, far, "OP")


@vector_geometry.difficulty(3)
def show_that_lines_are_parallel(draw: Draw) -> Problem:
    near, far = draw.pick([(m, n) for m in range(1, 6) for n in range(1, 5) if 2 * m > n and math.gcd(m, n) == 1])
    share = Fraction(near, near + far)
    ends = {"P": float(share) * _A, "Q": float(share) * _B}
    return Problem(
        _(
            "$P$ is on $OA$ and $Q$ is on $OB$, with $OP:PA=OQ:QB={near}:{far}$. Show that $PQ$ is parallel to "
            "$AB$, by finding $k$ such that ${equation}$.",
            near=near,
            far=far,
            equation=f"{_arrow('PQ')}=k{_arrow('AB')}",
        ),
        figure=_figure(draw, ends, "OABO", "PQ"),
        answer=share,
        check=task(
            "vector route",
            points={"P": ["between", "O", "A", near, far], "Q": ["between", "O", "B", near, far]},
            route="PQ",
            as_multiple_of="AB",
        ),
        hints=[_AGAINST, _ACROSS],
        solution=[
            _ACROSS,
            (
                _("Find what fraction $OP$ is of $OA$. $OQ$ is the same fraction of $OB$."),
                f"{fraction(near, f'{near}+{far}')}={number(share)}",
            ),
            _(
                "By way of $O$, ${route}$. It is a multiple of the first vector, so the lines are parallel.",
                route=rf"{_arrow('PQ')}={number(share)}(\mathbf{{b}}-\mathbf{{a}})",
            ),
        ],
        mistakes=[WRONG_SHARE.gives(Fraction(near, far)), WRONG_SHARE.gives(1 - share), BACKWARDS.gives(-share)],
    )
