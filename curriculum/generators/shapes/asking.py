"""What the generators of quadrilaterals, circles and similar shapes share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.draw import Text
from curriculum.generators.geometry.angles import find_angle
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.geometry.working import solved
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure, Task
from questions.figures.diagram import Diagram
from questions.figures.plane import Point, polar

HALF_OR_WHOLE = Mistake(
    "half-taken-for-whole",
    _("Confuses a length with its half"),
    _("Check whether you need the whole length or only half of it."),
)
STOPPED_EARLY = Mistake(
    "other-length-given",
    _("Gives a length found on the way, not the one asked for"),
    _("That is another length in the figure. Use it to find the one asked for."),
)
PYTHAGORAS = _("Use Pythagoras' theorem in the right-angled triangle.")
TAKE_THE_ROOT = _("Take the square root to find the length.")
EQUAL_RADII = _("Two radii are equal, so they make an isosceles triangle with equal base angles.")
IN_A_CIRCLE = _("A circle with centre O.")


def angle_wanted(
    draw: Draw, facts: Text, name: str, figure: Figure, check: Task, steps: Sequence[SolutionLine], *wrong: WrongAnswer
) -> Problem:
    text = draw.sentences(facts, find_angle(name))
    return replace(solved(draw, text, figure, unit=None, check=check, steps=steps, mistakes=wrong), unit=DEGREES)


def length_wanted(
    draw: Draw, facts: Text, name: str, figure: Figure, check: Task, steps: Sequence[SolutionLine], *wrong: WrongAnswer
) -> Problem:
    text = draw.sentences(facts, _("Find the length of ${side}$.", side=name))
    problem = solved(draw, text, figure, unit="cm", check=check, steps=steps, mistakes=wrong)
    if "sqrt" in str(problem.answer):
        return replace(problem, text=draw.sentences(text, _("Give an exact answer.")))
    return problem


def known(draw: Draw, **lengths: int) -> Message:
    """Lengths that a figure has no room for."""
    said = (
        _("${first}$ is {a}."),
        _("${first}$ is {a} and ${second}$ is {b}."),
        _("${first}$ is {a}, ${second}$ is {b} and ${third}$ is {c}."),
    )
    sides = dict(zip(("first", "second", "third"), lengths, strict=False))
    sizes = {name: draw.measure(each, "cm") for name, each in zip("abc", lengths.values(), strict=False)}
    return said[len(lengths) - 1].with_values(**sides, **sizes)


def round_about_o(radius: float, points: Mapping[str, Point], size: int = 200) -> Diagram:
    return Diagram({"O": 0j, **points}, [("O", radius)], width=size, height=200).dots("O").name(["O", *points])


def on_a_circle(**bearings: float) -> Diagram:
    return round_about_o(1, {name: polar(1, degrees) for name, degrees in bearings.items()})
