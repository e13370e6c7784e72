"""Routes through a figure, in terms of two vectors."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.notation import Number, fraction, number, signed, terms
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.transformations.moving import minus
from curriculum.generators.transformations.vectors import BACKWARDS, arrow, vector_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, spots_around
from questions.figures.plane import Point, direction, polar

WRONG_SHARE = Mistake(
    "wrong-share-of-a-vector",
    _("Takes the wrong fraction of a line"),
    _("Find what fraction of the whole line you travel, and remember the way to its start."),
)

vector_geometry = vector_skill(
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
    route = rf"{arrow('OP')}=\mathbf{{a}}+{number(share)}(\mathbf{{b}}-\mathbf{{a}})"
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
        vector=arrow(ends),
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
            equation=f"{arrow('PQ')}=k{arrow('AB')}",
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
                route=rf"{arrow('PQ')}={number(share)}(\mathbf{{b}}-\mathbf{{a}})",
            ),
        ],
        mistakes=[WRONG_SHARE.gives(Fraction(near, far)), WRONG_SHARE.gives(1 - share), BACKWARDS.gives(-share)],
    )


@vector_geometry.difficulty(3)
def show_that_points_are_in_a_line(draw: Draw) -> Problem:
    near, far = draw.pick([(m, n) for m in range(1, 5) for n in range(1, 5) if m != n and math.gcd(m, n) == 1])
    whole, share = near + far, Fraction(near, near + far)
    to_p, to_c = _in_a_and_b(1 - share, share), _in_a_and_b(far, near)
    return Problem(
        _(
            "$P$ is on $AB$, and $AP:PB={near}:{far}$. ${given}$. Show that $O$, $P$ and $C$ are in a straight line, "
            "by finding $k$ such that ${wanted}$.",
            near=near,
            far=far,
            given=arrow("OC") + "=" + terms((far, arrow("OA")), (near, arrow("OB"))),
            wanted=f"{arrow('OC')}=k{arrow('OP')}",
        ),
        figure=_figure(draw, {"P": _A + float(share) * (_B - _A)}, "OABO", "OP"),
        answer=whole,
        check=task(
            "vector route",
            points={
                "P": ["between", "A", "B", near, far],
                "D": ["stretch", "O", "A", far],
                "E": ["stretch", "O", "B", near],
                "C": ["step", "D", "O", "E"],
            },
            route="OC",
            as_multiple_of="OP",
        ),
        hints=[_ACROSS, _("Write both vectors in terms of the same two, and compare them.")],
        solution=[
            _ACROSS,
            _("$AP$ is ${share}$ of $AB$, so ${route}$.", share=number(share), route=f"{arrow('OP')}={to_p}"),
            (
                _(
                    "Compare that with ${route}$. Both terms have the same multiplier, so the vectors lie along one "
                    "line through $O$.",
                    route=f"{arrow('OC')}={to_c}",
                ),
                rf"{far}\div{number(1 - share)}={whole}",
            ),
        ],
        mistakes=[WRONG_SHARE.gives(Fraction(1, whole), _("That is the multiplier the other way round."))],
    )
