"""What the geometry generators share: labels, π, and the task that names a figure's rules."""

from fractions import Fraction

from curriculum.generators import Draw, task
from curriculum.generators.notation import Number, decimal, term
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Task
from questions.figures.diagram import Diagram
from questions.figures.plane import apex

DEGREES = "°"
TRIANGLE = _("Triangle ABC.")

_TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (20, 21, 29), (7, 24, 25))


def measure(figure: str, find: str, /, **given: Number | str) -> Task:
    """`figure` names the validator's rules for a shape; `find` and `given` name quantities in them."""
    return task("measure", figure=figure, find=find, given=given)


def size(draw: Draw, value: Number, unit: str = "cm") -> str:
    """A length as a figure labels it."""
    return f"{decimal(value)} {draw.unit(unit)}"


def pi(draw: Draw) -> str:
    return decimal(draw.pi) if draw.pi else r"\pi"


def times_pi(draw: Draw, coefficient: Number, plus: int = 0) -> str:
    """`6\\pi+12`, or `30.84` where the school takes π as 3.14."""
    if draw.pi:
        return decimal(Fraction(round((coefficient * draw.pi + plus) * 10**4), 10**4))
    return term(coefficient, r"\pi") + (f"+{plus}" if plus else "")


def about_pi(draw: Draw) -> Message:
    if draw.pi:
        return _(r"Take $\pi$ as 3.14.")
    return _(r"Give your answer in terms of $\pi$.")


def right_triangle_sides(draw: Draw, longest: int = 40) -> tuple[int, int, int]:
    """Two whole legs, in either order, and their whole hypotenuse."""
    scaled = [(a * k, b * k, c * k) for a, b, c in _TRIPLES for k in range(1, longest // c + 1)]
    first, second, hypotenuse = draw.pick(scaled)
    return (first, second, hypotenuse) if draw.chance() else (second, first, hypotenuse)


def triangle_with_angles(at_b: float, at_c: float) -> Diagram:
    return Diagram({"A": apex(0, 1, at_b, at_c), "B": 0j, "C": 1 + 0j}).polygon("ABC").name("ABC")
