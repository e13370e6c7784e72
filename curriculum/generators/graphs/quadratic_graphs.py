"""Drawing and reading the graph of a quadratic."""

import math
from dataclasses import dataclass
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.algebra.linear import EXPAND
from curriculum.generators.filling import Gap, table
from curriculum.generators.graphs.graphing import (
    INPUT_OR_OUTPUT,
    NEGATIVE_INPUT,
    ON_THE_X_AXIS,
    WORK_IT_OUT,
    WRONG_AXIS,
    WRONG_PART_OF_GRAPH,
    Spot,
    difference,
    of_graph,
    skill,
    substituting,
)
from curriculum.generators.graphs.placing import COORDINATE_SIGN, REACH, off_the_axes, pair
from curriculum.generators.notation import Number, bracketed, decimal, number, polynomial, rounded, signed, term
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.plots import Plot, Ruling

quadratics = skill(
    "quadratic-graphs",
    pgettext_lazy("skill", "Quadratic graphs"),
    9,
    "HSF-IF.C.7",
    "tables-of-values quadratics-by-factoring",
    pgettext_lazy(
        "also called", "parabolas, plotting quadratics, roots and intercepts, axis of symmetry, zeros of a quadratic"
    ),
)

ROOT_SIGNS = Mistake(
    "intercepts-from-bracket-signs",
    _("Reads the x-intercepts with the signs that are in the brackets"),
    _("The curve crosses where a bracket is zero: $x+2$ is zero at $x=-2$."),
)
STRETCH_LEFT_OUT = Mistake(
    "leading-coefficient-left-out",
    _("Assumes that the coefficient of x² is 1"),
    _("Many parabolas share those points. Use the other point to find the number in front."),
)
SYMMETRY_MISUSED = Mistake(
    "parabola-symmetry-misused",
    _("Misplaces a parabola's line of symmetry"),
    _("Two points at the same height are equally far from the line of symmetry."),
)

_MIRRORED = _("A parabola is symmetrical, so points at the same height lie either side of its middle.")


@dataclass(frozen=True)
class Parabola:
    """y = ax² + bx + c."""

    a: Number
    b: Number
    c: Number

    def __call__(self, x: Number) -> Number:
        return (self.a * x + self.b) * x + self.c

    def __str__(self) -> str:
        return f"y={self.rule}"

    @property
    def rule(self) -> str:
        return polynomial(self.a, self.b, self.c)

    def at(self, *xs: Number) -> list[Spot]:
        return [(x, self(x)) for x in xs]


def with_roots(a: Number, p: Number, q: Number) -> Parabola:
    return Parabola(a, -a * (p + q), a * p * q)


def with_vertex(a: Number, h: Number, k: Number) -> Parabola:
    return Parabola(a, -2 * a * h, a * h * h + k)


def vertex_form(a: Number, h: Number, k: Number) -> str:
    return term(a, f"(x{signed(-h)})^2" if h else "x^2") + signed(k)


def _roots(draw: Draw, widest: int = 4) -> tuple[int, int]:
    p, q = sorted(draw.sample((-5, -4, -3, -2, -1, 1, 2, 3, 4, 5), 2))
    draw.require(2 <= q - p <= widest and p + q)
    return p, q


@quadratics.lesson(
    _(
        "The graph of $y=ax^2+bx+c$ is a parabola: a symmetrical U, upside down if $a$ is negative. It crosses the "
        "$y$-axis at $c$. It meets the $x$-axis where $y=0$, so those points solve $ax^2+bx+c=0$."
    ),
    drag=_("Change c"),
    values=range(-3, 4),
)
def raising_the_parabola(draw: Draw, c: int) -> tuple[Figure, Message]:
    curve = Parabola(1, -2, c)
    caption = _("${curve}$. Points on the $x$-axis: {count}.", curve=curve, count=(c < 1) + (c <= 1))
    return Plot().curve(curve, curve.at(0, 1, 2)).figure(draw.language), caption


@quadratics.difficulty(1)
def a_table_for_a_parabola(draw: Draw) -> Problem:
    curve, xs = Parabola(1, draw.either_sign(1, 3), draw.either_sign(1, 4)), range(-2, 3)
    gaps = (-2, -1, 2)
    plot = Plot(Ruling(-4, 4), Ruling(-8, 14, 2)).curve(curve, curve.at(*xs)).dots(curve.at(*xs))
    return Problem(
        _("Complete the table of values for ${rule}$.", rule=curve),
        part=table(draw, [["$x$", *xs], ["$y$", *(Gap(curve(x)) if x in gaps else curve(x) for x in xs)]]),
        marks=2,
        check=task("table of values", rule=str(curve)),
        hints=[NEGATIVE_INPUT.feedback, WORK_IT_OUT],
        solution=[
            *(substituting(curve.rule, x) for x in gaps),
            (_("Check that the points lie on a smooth curve."), "", plot.figure(draw.language)),
        ],
        mistakes=[NEGATIVE_INPUT.gives([curve(x) - 2 * x * x * (x < 0) for x in gaps])],
    )


@quadratics.difficulty(1)
def roots_from_the_graph(draw: Draw) -> Problem:
    p, q = _roots(draw)
    curve = with_roots(draw.either_sign(1, 1), p, q)
    points = curve.at(p, p + 1, q)
    return Problem(
        _("The graph shows $y=ax^2+bx+c$. Find the values of $x$ for which $y=0$."),
        figure=Plot().curve(curve, points).figure(draw.language),
        answer=either(draw, p, q),
        form="solved",
        check=of_graph("solutions", points),
        solution=[
            _("$y$ is zero on the $x$-axis."),
            (
                _("Find both places where the curve crosses it."),
                "",
                Plot().curve(curve, points).dots(points[::2]).figure(draw.language),
            ),
            (_("Read $x$ at each."), either(draw, p, q)),
        ],
        mistakes=[WRONG_AXIS.gives(f"x={curve.c}"), COORDINATE_SIGN.gives(either(draw, -q, -p))],
    )


def either(draw: Draw, p: Number, q: Number) -> str:
    return f"x={number(p)}{draw.say(OR)}x={number(q)}"


@quadratics.difficulty(2)
def intercepts_by_factorising(draw: Draw) -> Problem:
    p, q = _roots(draw, 10)
    curve = with_roots(1, p, q)
    return Problem(
        _("Find the values of $x$ at which ${curve}$ crosses the $x$-axis.", curve=curve),
        answer=either(draw, p, q),
        form="solved",
        check=of_graph("solutions", str(curve)),
        solution=[
            (ON_THE_X_AXIS, f"{curve.rule}=0"),
            (_("Factorise."), f"(x{-p:+})(x{-q:+})=0"),
            (_("A product is zero when one of its brackets is."), either(draw, p, q)),
        ],
        mistakes=[ROOT_SIGNS.gives(either(draw, -q, -p)), WRONG_AXIS.gives(f"x={curve.c}")],
    )


@quadratics.difficulty(2)
def the_other_crossing(draw: Draw) -> Problem:
    p, middle = draw.either_sign(1, 7), draw.either_sign(1, 5)
    q, gap = 2 * middle - p, abs(middle - p)
    draw.require(gap > 1 and q)
    return Problem(
        _(
            "A parabola has the line of symmetry $x={middle}$, and crosses the $x$-axis at $({p}, 0)$ and $(t, 0)$. "
            "Find $t$.",
            middle=middle,
            p=p,
        ),
        answer=q,
        check=task("fit", facts=[f"t-({middle})=({middle})-({p})"], find="t"),
        solution=[
            _MIRRORED,
            (
                _("Find how far the known point is from the line of symmetry."),
                difference(max(p, middle), min(p, middle)),
            ),
            (_("Go the same distance on the other side."), f"{middle}{q - middle:+}={q}"),
        ],
        mistakes=[SYMMETRY_MISUSED.gives(-p), SYMMETRY_MISUSED.gives(Fraction(p + middle, 2))],
    )


@quadratics.difficulty(2)
def estimate_a_solution(draw: Draw) -> Problem:
    h, k, level = draw.integer(-1, 2), draw.integer(-5, -2), draw.integer(1, 4)
    curve, root = with_vertex(1, h, k), h + math.sqrt(level - k)
    draw.require(root % 1)
    x, points = rounded(root, 1), curve.at(h - 1, h, h + 1)

    def plot() -> Plot:
        return Plot(Ruling(-4, 6, Fraction(1, 2)), Ruling(-6, 6)).curve(curve, points)

    return Problem(
        _(
            "The graph shows ${curve}$. Use it to estimate the larger value of $x$ that gives $y={level}$, to 1 "
            "decimal place.",
            curve=curve,
            level=level,
        ),
        figure=plot().figure(draw.language),
        answer=x,
        form="decimal",
        tolerance={"absolute": 0.21},
        check=of_graph("last x", str(curve), other=level),
        solution=[
            (
                _("Draw a level line at that height. It meets the curve twice."),
                "",
                plot().line((0, level), (1, level)).reading((x, level)).figure(draw.language),
            ),
            _("The larger value is at the crossing on the right."),
            (_("Go straight to the $x$-axis, and read the value there."), decimal(x)),
        ],
        mistakes=[
            INPUT_OR_OUTPUT.gives(curve(level)),
            OTHER_QUANTITY.gives(2 * h - x, _("That is the smaller of the two values.")),
        ],
    )


@quadratics.difficulty(3)
def the_equation_from_three_points(draw: Draw) -> Problem:
    (p, q), a = _roots(draw, 6), draw.either_sign(2, 3)
    curve, brackets = with_roots(a, p, q), f"(x{-p:+})(x{-q:+})"
    points = curve.at(p, q, 0)
    return Problem(
        _(
            "A parabola passes through ${first}$, ${second}$ and ${third}$. Find its equation, in the form "
            "$y=ax^2+bx+c$.",
            first=pair(points[0]),
            second=pair(points[1]),
            third=pair(points[2]),
        ),
        answer=str(curve),
        check=of_graph("equation", points),
        solution=[
            _("The two points on the $x$-axis give the factors: $y=a{brackets}$.", brackets=brackets),
            (_("Put in the third point, and divide to find $a$."), rf"{curve.c}\div({-p}\times{bracketed(-q)})={a}"),
            (_("Put that number in front of the brackets."), f"y={a}{brackets}"),
            (EXPAND, str(curve)),
        ],
        mistakes=[STRETCH_LEFT_OUT.gives(str(with_roots(1, p, q))), ROOT_SIGNS.gives(str(with_roots(a, -p, -q)))],
    )


@quadratics.difficulty(3)
def between_the_roots(draw: Draw) -> Problem:
    (p, q), a = _roots(draw, 8), draw.either_sign(1, 1)
    curve, sign = with_roots(a, p, q), "<" if a > 0 else ">"
    sketch = (
        Plot(Ruling(-6, 6), Ruling(-18, 18, 3)).curve(curve, curve.at(p, q)).dots(curve.at(p, q)).figure(draw.language)
    )
    return Problem(
        _(
            "For which values of $x$ is $y{sign}0$ on the graph of ${curve}$? Write an inequality.",
            curve=curve,
            sign=sign,
        ),
        answer=f"{p}<x<{q}",
        form="solved",
        check=of_graph("solutions", str(curve), sign=sign),
        solution=[
            (_("Factorise, to see where the curve crosses the $x$-axis."), f"{term(a, f'(x{-p:+})(x{-q:+})')}{sign}0"),
            (_("Sketch it. The sign of the $x^2$ term says which way up it is."), "", sketch),
            (_("The part that is wanted lies between the crossings."), f"{p}<x<{q}"),
        ],
        mistakes=[WRONG_PART_OF_GRAPH.gives(f"x<{p}{draw.say(OR)}x>{q}"), ROOT_SIGNS.gives(f"{-q}<x<{-p}")],
    )


@quadratics.difficulty(3)
def signs_from_a_sketch(draw: Draw) -> Problem:
    (h, k), a = off_the_axes(draw, 3), draw.either_sign(1, 1)
    curve = with_vertex(a, h, k)
    b, c = int(curve.b), int(curve.c)
    draw.require(0 < abs(c) < REACH)

    def signs(*values: Number) -> Message:
        return Message(
            ", ".join(f"${letter}{'>' if value > 0 else '<'}0$" for letter, value in zip("abc", values, strict=True))
        )

    points = curve.at(h - 1, h, h + 1)
    return Problem(
        _("The graph shows $y=ax^2+bx+c$. What are the signs of $a$, $b$ and $c$?"),
        figure=Plot().curve(curve, points).figure(draw.language),
        answer=signs(a, b, c),
        other_options=[signs(a, b, -c), signs(a, -b, -c)],
        check=task("signs of coefficients", through=points),
        solution=[
            _("$a$ is positive if the curve opens upwards."),
            _("$c$ is the height at which it crosses the $y$-axis."),
            _(
                r"It turns at $x=-\frac{b}{2a}$. So $b$ has the sign of $a$ if it turns left of the $y$-axis, and the "
                r"other sign if right."
            ),
            signs(a, b, c),
        ],
        mistakes=[
            SYMMETRY_MISUSED.gives(
                signs(a, -b, c), _(r"The line of symmetry is $x=-\frac{b}{2a}$. Mind the minus sign.")
            )
        ],
    )
