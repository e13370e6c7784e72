"""Telling linear, quadratic, cubic, reciprocal, exponential and trigonometric graphs apart."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from curriculum.generators import Draw, Listed, Mistake, Problem, conditions, task
from curriculum.generators.draw import Text
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT
from curriculum.generators.graphs.graphing import Spot, choosing, difference, skill, value_table
from curriculum.generators.graphs.placing import pair
from curriculum.generators.notation import fraction, number, polynomial
from curriculum.generators.problem import SolutionLine
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.plots import Plot, Ruling, pieces, sketches
from questions.validator.tasks.functions import FAMILIES, graph_named

families = skill(
    "recognising-graphs",
    pgettext_lazy("skill", "Recognising graphs"),
    9,
    "HSF-IF.C.7",
    "quadratic-graphs",
    pgettext_lazy(
        "also called",
        "cubic graphs, reciprocal graphs, exponential graphs, trigonometric graphs, parent functions, matching graphs "
        "to equations",
    ),
)

WRONG_FAMILY = Mistake(
    "wrong-family-of-graph",
    _("Matches a graph with the wrong kind of equation"),
    _("Look at the whole shape: how often it turns, and whether it is in one piece."),
)
UPSIDE_DOWN_GRAPH = Mistake(
    "graph-upside-down",
    _("Matches a graph with its reflection"),
    _("The shape is right, but not the way up. Test the point where $x=1$."),
)
WAVE_SYMMETRY = Mistake(
    "symmetry-of-the-other-wave",
    _("Uses the symmetry of the wrong trigonometric graph"),
    _("Find the peak or trough that lies between the two solutions. They are equally far from it."),
)

_LOOKS = {
    "linear": _("A linear graph is a straight line."),
    "quadratic": _("A quadratic has $x^2$ as its highest power. Its graph is a U, or a U upside down."),
    "cubic": _("A cubic has $x^3$ as its highest power. One end of its graph goes up and the other down."),
    "reciprocal": _("A reciprocal divides by $x$. Its graph has two branches that never touch the axes."),
    "exponential": _(
        "An exponential has $x$ as the power. Its graph is steep at one end and flattens out at the other."
    ),
}
_CURVED = tuple(_LOOKS)[1:]


class Curve(NamedTuple):
    family: str
    rule: str
    height: Callable[[Any], Any]

    def __str__(self) -> str:
        return f"y={self.rule}"

    @property
    def points(self) -> list[Spot]:
        xs = (-2, -1, 1, 2, 4) if self.family == "reciprocal" else range(-2, 3)
        return [(x, Fraction(self.height(Fraction(x)))) for x in xs]

    def figure(self, draw: Draw) -> Figure:
        return Plot().curve(self.height, self.points).figure(draw.language)


def _curve(family: str, sign: int, size: int) -> Curve:
    minus = "-" * (sign < 0)
    rules: dict[str, tuple[str, Callable[[Any], Any]]] = {
        "linear": (polynomial(sign, size), lambda x: sign * x + size),
        "quadratic": (polynomial(sign, 0, -sign * size), lambda x: sign * (x * x - size)),
        "cubic": (polynomial(sign, 0, -sign * size, 0), lambda x: sign * (x**3 - size * x)),
        "reciprocal": (minus + fraction(size, "x"), lambda x: sign * size / x),
        "exponential": (f"{2 + size // 4 * 3}^{{{minus}x}}", lambda x: (2 + size // 4 * 3) ** (sign * x)),
    }
    return Curve(family, *rules[family])


@families.lesson(
    _(
        "Each kind of equation has its own shape of graph. Look at what happens to $x$: is it squared, cubed, divided "
        "by, or used as a power? Then test one point, to see which way up the graph is."
    ),
    drag=_("Change the kind of graph"),
    values=range(5),
)
def a_gallery(draw: Draw, place: int) -> tuple[Figure, Text]:
    curve = _curve(tuple(_LOOKS)[place], 1, 3)
    return curve.figure(draw), draw.sentences(_("This is ${curve}$.", curve=curve), _LOOKS[curve.family])


def _any_curve(draw: Draw) -> Curve:
    return _curve(draw.pick(_CURVED), draw.either_sign(1, 1), draw.integer(1, 4))


def _rivals(draw: Draw, curve: Curve) -> list[tuple[Mistake, Curve]]:
    """Its own kind the other way up, and another kind both ways up."""
    twins = (_curve(curve.family, sign, size) for size in range(1, 5) for sign in (1, -1))
    twin = next(
        b if a.rule == curve.rule else a for a, b in zip(twins, twins, strict=True) if curve.rule in (a.rule, b.rule)
    )
    family, size = draw.pick([each for each in _CURVED if each != curve.family]), draw.integer(1, 4)
    return [(UPSIDE_DOWN_GRAPH, twin), *((WRONG_FAMILY, _curve(family, sign, size)) for sign in (1, -1))]


def _testing(curve: Curve) -> SolutionLine:
    return _("Test $x=2$, to see which way up it is: there $y={y}$.", y=number(dict(curve.points)[2]))


@families.difficulty(1)
def name_the_graph(draw: Draw) -> Problem:
    curve = _any_curve(draw)
    return Problem(
        _("What kind of function has this graph?"),
        figure=curve.figure(draw),
        answer=FAMILIES[curve.family],
        check=task("family", graph=curve.points),
        solution=[
            _("See whether the graph is in one piece or two."),
            _("See where each end goes, and how often it turns."),
            _LOOKS[curve.family],
        ],
        mistakes=[WRONG_FAMILY.gives(FAMILIES[other], _LOOKS[other]) for other in _CURVED if other != curve.family],
    )


@families.difficulty(1)
def name_the_table(draw: Draw) -> Problem:
    family, a = draw.pick(("linear", "quadratic", "reciprocal", "exponential")), draw.integer(2, 5)
    ys = {
        "linear": [a * x + 3 for x in range(1, 5)],
        "quadratic": [x * x + a for x in range(1, 5)],
        "reciprocal": [12 * a // x for x in range(1, 5)],
        "exponential": [a * 2**x for x in range(4)],
    }
    patterns = {
        "linear": _("The differences are all equal, so it is linear."),
        "quadratic": _("The differences go up in equal steps, so it is quadratic."),
        "reciprocal": _("$x$ times $y$ is always the same, so it is reciprocal."),
        "exponential": _("Each $y$ is the same multiple of the one before, so it is exponential."),
    }
    points = list(enumerate(ys[family], 1))
    return Problem(
        _("Which kind of function fits this table?"),
        figure=value_table(draw, points),
        answer=FAMILIES[family],
        check=task("family", graph=points),
        solution=[
            _(
                "The differences between neighbouring values of $y$ are {differences}.",
                differences=Listed([f"${b - a}$" for a, b in pairwise(ys[family])]),
            ),
            _("If they show no pattern, try dividing neighbours, or multiplying $x$ by $y$."),
            patterns[family],
        ],
        mistakes=[
            WRONG_FAMILY.gives(FAMILIES[other], _("Compare the differences, the ratios and the products $xy$."))
            for other in ys
            if other != family
        ],
    )


@families.difficulty(2)
def the_equation_for_a_graph(draw: Draw) -> Problem:
    curve = _any_curve(draw)
    wrong = [mistake.gives(str(other)) for mistake, other in _rivals(draw, curve)]
    solution = [
        _("Decide what kind of graph it is from its shape."),
        _LOOKS[curve.family],
        _testing(curve),
        (_("Only one option of that kind gives this value."), str(curve)),
    ]
    return choosing(
        draw,
        _("Which equation has this graph?"),
        curve,
        wrong,
        task("choose equation", through=[point for point in curve.points if point[1] * 100 % 1 == 0]),
        solution,
        curve.figure(draw),
    )


@families.difficulty(2)
def the_sketch_for_an_equation(draw: Draw) -> Problem:
    curve, small = _any_curve(draw), Ruling(-4, 4)
    shown = dict(zip("PQRS", draw.shuffled([(WRONG_FAMILY, curve), *_rivals(draw, curve)]), strict=True))
    name = next(name for name, (_mistake, each) in shown.items() if each is curve)
    return Problem(
        _("Which is the graph of ${curve}$?", curve=curve),
        figure=sketches(
            {name: pieces(each.height, small, small) for name, (_mistake, each) in shown.items()}, draw.language
        ),
        answer=graph_named(name),
        check=task(
            "sketch of", equation=str(curve), sketches={name: each.points for name, (_mistake, each) in shown.items()}
        ),
        solution=[
            _LOOKS[curve.family],
            _testing(curve),
            _("Graph {name} has that shape and is that way up.", name=name),
        ],
        mistakes=[mistake.gives(graph_named(other)) for other, (mistake, _each) in shown.items() if other != name],
    )


@families.difficulty(3)
def an_exponential_through_two_points(draw: Draw) -> Problem:
    start, base = draw.integer(2, 9), draw.integer(2, 4)
    points, y = [(0, start), (2, start * base**2)], start * base**3
    return Problem(
        _(
            r"The curve $y=a\times b^x$, with $b>0$, passes through ${first}$ and ${second}$. Find $y$ when $x=3$.",
            first=pair(points[0]),
            second=pair(points[1]),
        ),
        answer=y,
        check=conditions(
            f"{start}*b^2={points[1][1]}", f"y={start}*b^3", unknowns={"b": "positive", "y": "real"}, answer={"y": y}
        ),
        solution=[
            (
                _("Since $b^0=1$, the first point gives $a$. Put that and the second point in."),
                f"{start}b^2={points[1][1]}",
            ),
            (_("Divide, and take the positive square root."), f"b={base}"),
            (_("Now use the equation."), rf"y={start}\times{base}^3={y}"),
        ],
        mistakes=[
            WRONG_FAMILY.gives(
                Fraction(3 * points[1][1] - start, 2), _("An exponential multiplies at each step. It does not add.")
            ),
            NO_SQUARE_ROOT.gives(start * base**4, _("The second point gives $b^2$. Take its square root.")),
        ],
    )


@families.difficulty(3)
def the_other_angle_on_a_wave(draw: Draw) -> Problem:
    name, angle = draw.pick(("sin", "cos")), 5 * draw.integer(3, 15)
    middle, wave = (90, math.sin) if name == "sin" else (180, math.cos)
    other = 2 * middle - angle

    def height(x: float) -> float:
        return wave(math.radians(x))

    plot = Plot(Ruling(0, 360, 45), Ruling(-1, 1, Fraction(1, 2))).curve(
        height, [(x, round(height(x))) for x in range(0, 361, 90)]
    )
    return Problem(
        _(
            r"The graph shows $y=\{name} x$, with $x$ in degrees. Find the other angle from 0° to 360° that gives the "
            r"same $y$ as {angle}°.",
            name=name,
            angle=angle,
        ),
        figure=plot.figure(draw.language),
        answer=other,
        unit="°",
        check=task("other angle", function=name, angle=angle),
        solution=[
            (
                _("Go across at the same height. The two points are mirror images in $x={middle}$.", middle=middle),
                "",
                plot.guide((angle, 0), (angle, height(angle)), (other, height(angle)), (other, 0)).figure(
                    draw.language
                ),
            ),
            (_("Find how far the known point is from the line of symmetry."), difference(middle, angle)),
            (_("Go the same distance on the other side."), f"{middle}+{middle - angle}={other}"),
        ],
        mistakes=[WAVE_SYMMETRY.gives(540 - 2 * middle - angle), WAVE_SYMMETRY.gives(180 + angle)],
    )
