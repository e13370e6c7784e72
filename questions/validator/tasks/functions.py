"""Tasks about functions: what kind one is, and what it becomes when composed, undone or moved."""

import math
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore.printing import to_latex
from mathcore.tree import Quotient, Relation, Root, variables, walk
from questions.grids import write_points
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import the_only
from questions.validator.tasks.coordinates import Points, places
from questions.validator.tasks.formulas import value_of
from questions.validator.tasks.graphs import (
    Graph,
    gradient_of,
    height,
    lies_on,
    option,
    rule_of,
    turning_point,
    with_values,
)

FAMILIES = {
    "linear": pgettext_lazy("kind of function", "Linear"),
    "quadratic": pgettext_lazy("kind of function", "Quadratic"),
    "cubic": pgettext_lazy("kind of function", "Cubic"),
    "reciprocal": pgettext_lazy("kind of function", "Reciprocal"),
    "exponential": pgettext_lazy("kind of function", "Exponential"),
}
STARTING_VALUE = _("The amount at the start")
RATE_OF_CHANGE = _("The change in the amount each minute")


def graph_named(name: str) -> Message:
    return _("Graph {name}", name=name)


def translation(across: int, up: int) -> Message:
    sideways = _("right {count}") if across > 0 else _("left {count}")
    upright = _("up {count}") if up > 0 else _("down {count}")
    return _(
        "A translation {sideways} and {upright}",
        sideways=sideways.with_values(count=abs(across)),
        upright=upright.with_values(count=abs(up)),
    )


def _family(points: Sequence[Sequence[Fraction]]) -> str:
    if len({x * y for x, y in points}) == 1:
        return "reciprocal"
    xs, differences = zip(*points, strict=True)
    ratios = {(b[0] - a[0], b[1] / a[1]) if a[1] else None for a, b in pairwise(points)}
    if len(ratios) == 1:
        return "exponential"
    for degree, name in enumerate(("linear", "quadratic", "cubic"), 1):
        differences = tuple((b - a) / (xs[n + degree] - xs[n]) for n, (a, b) in enumerate(pairwise(differences)))
        if len(set(differences)) == 1:
            return name
    return ""


def _family_of(graph: Graph) -> str:
    return _family(
        [(Fraction(x), height(graph, x)) for x in range(1, 7)] if isinstance(graph, str | int) else places(graph)
    )


@derives_key("family")
def family(graph: Graph) -> Message:
    return FAMILIES[_family_of(graph)]


@derives_key("is linear")
def is_linear(graph: Graph) -> bool:
    return _family_of(graph) == "linear"


@derives_key("choose linear", settings=("offered",))
def choose_linear(offered: list[str]) -> Message:
    return option(filter(is_linear, offered))


@derives_key("is function")
def is_function(pairs: Points) -> bool:
    return len({x for x, _y in places(pairs)}) == len(set(places(pairs)))


@derives_key("sketch that is no function", settings=("sketches",))
def sketch_that_is_no_function(sketches: Mapping[str, Points]) -> Message:
    return graph_named(the_only(name for name, points in sketches.items() if not is_function(points)))


@derives_key("sketch of", settings=("sketches",), verbatim=("equation",))
def sketch_of(equation: str, sketches: Mapping[str, Points]) -> Message:
    return graph_named(the_only(name for name, points in sketches.items() if all(lies_on(equation, p) for p in points)))


@derives_key("variable", settings=("is_dependent",), verbatim=("formula",))
def variable(formula: str, is_dependent: bool) -> Message:
    return option(variables(read(formula.split("=")[not is_dependent])))


@derives_key("meaning in model", verbatim=("equation",))
def meaning_in_model(equation: str, number: Any) -> Message:
    meanings = ((height(equation, 0), STARTING_VALUE), (abs(gradient_of(equation)), RATE_OF_CHANGE))
    return the_only(meaning for value, meaning in meanings if value == Fraction(number))


@derives_key("domain", verbatim=("expression",))
def domain(expression: str) -> str:
    nodes = list(walk(read(expression)))
    needs = [Relation((each.radicand, read("0")), (">=",)) for each in nodes if isinstance(each, Root)]
    needs += [Relation((each.denominator, read("0")), ("!=",)) for each in nodes if isinstance(each, Quotient)]
    return " and ".join(map(to_latex, needs))


@derives_key("compose", settings=("order",))
def compose(rules: Mapping[str, str], order: str, of: Any = "x") -> str:
    """`order` names the functions as they are written, so the last is applied first."""
    for name in reversed(order):
        of = to_latex(with_values(rules[name], {"x": of}))
    return str(of)


@derives_key("inverse", verbatim=("rule",))
def inverse(rule: str) -> str:
    return f"(x-({height(rule, 0)}))/({gradient_of(rule)})"


@derives_key("piecewise")
def piecewise(pieces: Mapping[str, str], inputs: Sequence[Any]) -> Fraction:
    """The sum of the function's values. `pieces` has the rule for each condition on x."""
    return sum(
        (height(the_only(pieces[each] for each in pieces if lies_on(each, (x, 0))), x) for x in inputs), Fraction(0)
    )


@derives_key("moved graph", settings=("signs",), verbatim=("equation",))
def moved_graph(equation: str, across: Any = 0, up: Any = 0, signs: Sequence[int] = (1, 1)) -> str:
    """Each coordinate is multiplied by its sign, and then the graph is translated."""
    moved = to_latex(with_values(rule_of(equation), {"x": f"({signs[0]})*(x-({across}))"}))
    return f"y=({signs[1]})*({moved})+({up})"


@derives_key("translation between graphs", verbatim=("before", "after"))
def move_between(before: str, after: str) -> Message:
    (x, y), (new_x, new_y) = turning_point(before), turning_point(after)
    return translation(int(new_x - x), int(new_y - y))


@derives_key("image under", verbatim=("equation",))
def image_under(equation: str, point: Sequence[Any]) -> str:
    """Where a point of y = f(x) is found on a graph such as y = 2f(x - 1) + 3."""
    before, argument, after = re.split(r"f\(|\)", equation.removeprefix("y="))
    x, y = point
    return write_points(
        [(Fraction(value_of(inverse(argument), {"x": x})), Fraction(value_of(f"{before}({y}){after}")))]
    )


@derives_key("other angle", settings=("function",))
def other_angle(function: str, angle: int) -> int:
    """The other whole number of degrees, up to a full turn, with the same sine or cosine."""
    ratio = {"sin": math.sin, "cos": math.cos}[function]
    value = ratio(math.radians(angle))
    return the_only(each for each in range(361) if each != angle and math.isclose(ratio(math.radians(each)), value))


@derives_key("stages", settings=("find",))
def stages(find: str, points: Points) -> Fraction:
    """A measure of a graph that is made of straight stages."""
    corners = places(points)
    area = sum(((b[0] - a[0]) * (a[1] + b[1]) / 2 for a, b in pairwise(corners)), Fraction(0))
    time = corners[-1][0] - corners[0][0]
    travelled = sum((abs(b[1] - a[1]) for a, b in pairwise(corners)), Fraction(0))
    fastest = max(abs(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(corners))
    return {"area": area, "mean height": area / time, "travelled": travelled, "greatest rate": fastest}[find]


@derives_key("signs of coefficients")
def signs_of_coefficients(through: Points) -> Message:
    before, c, after = (height(through, x) for x in (-1, 0, 1))
    values = {"a": before + after - 2 * c, "b": after - before, "c": c}
    return Message(", ".join(f"${letter}{'>' if value > 0 else '<'}0$" for letter, value in values.items()))


@derives_key("within a limit")
def within_a_limit(point: Sequence[Any], most: Any) -> str:
    """The positive x for which the curve xy = k through a point is no higher than `most`."""
    return f"x>0 and ({point[0]})*({point[1]})/x<={most}"


@derives_key("top speed")
def top_speed(times: Sequence[int], distance: int) -> Fraction:
    """Of a run from rest to rest: speeding up, steady, and slowing down. The distance is in proportion to it."""
    return distance / stages("area", list(zip([0, *accumulate(times)], (0, 1, 1, 0), strict=True)))


@derives_key("sketch of journey", settings=("paces", "sketches"))
def sketch_of_journey(paces: list[str], sketches: Mapping[str, Points]) -> Message:
    def paces_of(points: Points) -> list[str]:
        rates = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(places(points))]
        slowest = min(map(abs, filter(None, rates)))
        return ["back" if rate < 0 else {0: "stop", slowest: "slow"}.get(rate, "fast") for rate in rates]

    return graph_named(the_only(name for name, points in sketches.items() if paces_of(points) == paces))
