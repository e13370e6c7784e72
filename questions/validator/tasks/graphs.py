"""Tasks about a graph, which is given by its equation or by points that it passes through.

Two points give a straight line, and three a parabola.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.algebra import is_true, solution_set, solve_system
from mathcore.errors import Undefined
from mathcore.printing import to_latex
from mathcore.tree import Brackets, Node, Symbol, substitute, variables
from questions.grids import write_points
from questions.parts import GridPart
from questions.validator.marking import read
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import the_only, undecided
from questions.validator.tasks.coordinates import Points, places
from questions.validator.tasks.formulas import solve, value_of

Graph = str | int | Points

PARALLEL = _("They are parallel")
PERPENDICULAR = _("They are perpendicular")
SLANTING = _("They cross, but not at right angles")


def with_values(formula: str, values: Mapping[str, Any]) -> Node:
    return substitute(read(formula), {letter: Brackets(read(str(value))) for letter, value in values.items()})


def rule_of(graph: Graph) -> str:
    """The height of the graph, as an expression in x."""
    if not isinstance(graph, str | int):
        points = places(graph)
        return "+".join(
            f"({y})" + "".join(f"*((x-({other}))/({x - other}))" for other, _y in points if other != x)
            for x, y in points
        )
    left, _sign, right = str(graph).rpartition("=")
    if not left or isinstance(read(left), Symbol):
        return to_latex(with_values(right, dict.fromkeys(variables(read(right)) - {"x"}, "x")))
    at_zero, at_one = (to_latex(with_values(f"({left})-({right})", {"y": y})) for y in (0, 1))
    return rf"\frac{{{at_zero}}}{{({at_zero})-({at_one})}}"


def height(graph: Graph, x: Any) -> Fraction:
    return Fraction(value_of(rule_of(graph), {"x": x}))


def gradient_of(graph: Graph) -> Fraction:
    return the_only({after - before for before, after in pairwise(height(graph, x) for x in range(1, 5))})


def meetings(graph: Graph, other: Graph = 0) -> list[Any]:
    """The x of each point that two graphs share, from left to right."""
    solutions = solution_set(read(f"{rule_of(graph)}={rule_of(other)}"), "x")
    if solutions is None or solutions.points is None:
        raise undecided()
    return list(solutions.points)


def turning_point(graph: Graph) -> tuple[Fraction, Fraction]:
    before, middle, after = (height(graph, x) for x in (-1, 0, 1))
    x = (before - after) / (2 * (before - 2 * middle + after))
    return x, height(graph, x)


def _triangle(graph: Graph, other: Graph) -> Fraction:
    """Between a line and the two axes, or between two lines and the x-axis."""
    if not other:
        return abs(the_only(meetings(graph)) * height(graph, 0)) / 2
    return (
        abs((the_only(meetings(graph)) - the_only(meetings(other))) * height(graph, the_only(meetings(graph, other))))
        / 2
    )


@derives_key("graph through", settings=("find", "sign"))
def feature(find: str, graph: Graph, at: Any = 0, other: Graph = 0, sign: str = "=") -> Any:
    """`at` is a value of x. `other` is a second graph or a height, and is the x-axis unless given."""
    features: dict[str, Callable[[], Any]] = {
        "equation": lambda: f"y={rule_of(graph)}",
        "gradient": lambda: gradient_of(graph),
        "y": lambda: height(graph, at),
        "point": lambda: write_points([(at, height(graph, at))]),
        "x": lambda: the_only(meetings(graph, other)),
        "last x": lambda: meetings(graph, other)[-1],
        "crossing": lambda: write_points([(x := the_only(meetings(graph, other)), height(graph, x))]),
        "crossings": lambda: len(meetings(graph, other)),
        "width": lambda: meetings(graph, other)[-1] - meetings(graph, other)[0],
        "solutions": lambda: solve(f"{rule_of(graph)}{sign}{rule_of(other)}"),
        "turning x": lambda: turning_point(graph)[0],
        "turning y": lambda: turning_point(graph)[1],
        "turning point": lambda: write_points([turning_point(graph)]),
        "triangle": lambda: _triangle(graph, other),
        "gap in rate": lambda: abs(gradient_of(graph) - gradient_of(other)),
        "gap": lambda: abs(height(graph, at) - height(other, at)),
    }
    return features[find]()


derives_key("graph of", settings=("find", "sign"), verbatim=("graph",))(feature)


@derives_key("fit")
def fit(find: str, form: str = "", through: Points = (), facts: Sequence[str] = ()) -> str:
    """`find`, with the values of the letters that take the graph of `form` through the points and meet the facts."""
    equations = [*(with_values(form, {"x": x, "y": y}) for x, y in through), *map(read, facts)]
    solutions = solve_system(equations, sorted(set().union(*map(variables, equations))))
    if solutions is None or solutions.free:
        raise undecided()
    return to_latex(with_values(find, the_only(solutions.points)))


@derives_key("line beside", settings=("find", "is_perpendicular"))
def line_beside(
    graph: Graph, through: Points = ((0, 0),), find: str = "equation", is_perpendicular: bool = False
) -> Any:
    """A feature of the line that is parallel or perpendicular to another, through the mean of some points."""
    x, y = (sum(values) / len(values) for values in zip(*places(through), strict=True))
    gradient = -1 / gradient_of(graph) if is_perpendicular else gradient_of(graph)
    return feature(find, f"({y})+({gradient})*(x-({x}))")


@derives_key("how lines meet")
def how_lines_meet(first: Graph, second: Graph) -> Message:
    if not meetings(first, second):
        return PARALLEL
    return PERPENDICULAR if gradient_of(first) * gradient_of(second) == -1 else SLANTING


def lies_on(statement: str, point: Sequence[Any]) -> bool:
    try:
        return is_true(read(statement), dict(zip("xy", map(Fraction, point), strict=True)))
    except Undefined:
        return False


def option(found: Iterable[str]) -> Message:
    return Message(f"${the_only(found)}$")


@derives_key("choose equation", settings=("offered",))
def choose_equation(offered: list[str], through: Points) -> Message:
    return option(each for each in offered if all(lies_on(each, point) for point in through))


@derives_key("choose point", settings=("offered",))
def choose_point(offered: list[str], statements: list[str]) -> Message:
    return option(each for each in offered if all(lies_on(one, each.strip("()").split(",")) for one in statements))


@derives_key("choose parallel", settings=("offered",), verbatim=("line",))
def choose_parallel(offered: list[str], line: str) -> Message:
    return option(each for each in offered if not meetings(each, line))


@derives_key("choose steepest", settings=("offered",))
def choose_steepest(offered: list[str]) -> Message:
    steepest = max(abs(gradient_of(each)) for each in offered)
    return option(each for each in offered if abs(gradient_of(each)) == steepest)


@derives_key("odd point out", verbatim=("equation",))
def odd_point_out(equation: str, points: Points) -> Fraction:
    return Fraction(the_only(point for point in points if not lies_on(equation, point))[0])


@derives_key("values of letter", settings=("sign",), verbatim=("equation",))
def values_of_letter(equation: str, sign: str) -> str:
    """The values of the third letter for which a line's gradient has a sign."""
    at_one, at_zero = (to_latex(with_values(equation.removeprefix("y="), {"x": x})) for x in (1, 0))
    return f"({at_one})-({at_zero}){sign}0"


@judges_part("plot on graph")
def plot_on_graph(part: GridPart, graph: Graph, at: Sequence[Any] = (), other: Graph = 0) -> bool:
    """The points with these values of x, or else those where it meets `other`."""
    return part.grid.key == {(Fraction(x), height(graph, x)) for x in at or meetings(graph, other)}
