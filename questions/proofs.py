"""How a proof is put to a student: its wording, its figure and its worked solution."""

import re
from contextlib import suppress
from itertools import pairwise

from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from mathcore.proofs import ExactProblem, Problem, Rule, exact_problem
from mathcore.proofs.facts import Equation, Names, Parallel, Perpendicular, size_of
from mathcore.proofs.figure import Figure as Plan
from mathcore.proofs.typesetting import as_markdown
from questions.content import Figure
from questions.figures.canvas import Crowded
from questions.figures.diagram import Diagram

_GIVEN = _("Given: {givens}.\n\n")
_PROVE = _("Prove that {goal}.")
_WITH_REASONS = _(" Give a reason for each step.")
_BARRED = _("\n\nDo not use: {theorems}.")
_COMMA = pgettext_lazy("in a proof", ", ")
_SEMICOLON = pgettext_lazy("in a proof", "; ")
_LINES = _("Straight lines, each by the points along it: {lines}.")
_CIRCLE = _("The circle with centre {centre} passes through {points}.")
_MOST_TICKS = 3


def statement_of(problem: Problem, language: str) -> str:
    """As Markdown."""
    givens = _SEMICOLON.say(language).join(map(as_markdown, problem.givens))
    opening = _GIVEN.say(language, givens=givens) if givens else ""
    closing = _WITH_REASONS.say(language) if problem.needs_reasons else ""
    closing += _BARRED.say(language, theorems=_SEMICOLON.say(language).join(problem.barred)) if problem.barred else ""
    return opening + _PROVE.say(language, goal=as_markdown(problem.goal)) + closing


def written_reason(rule: Rule | None, language: str) -> str:
    return pgettext_lazy("reason after a step", " ({reason})").say(language, reason=rule.say(language)) if rule else ""


def line_as_markdown(line: str) -> str:
    """The reason, in brackets at the end, stays as text."""
    statement, reason = re.findall(r"^(.*?)((?:\s\(|（)[^()]*[)）])?$", line, re.DOTALL)[0]
    return as_markdown(statement) + reason if "\\" not in line and "$" not in line else line


def figure_of(problem: Problem, language: str) -> Figure:
    """Raises `Crowded` where the labels cannot be kept apart even at the largest size."""
    with suppress(Crowded):
        return _drawn(exact_problem(problem), language, width=232, height=190)
    return _drawn(exact_problem(problem), language, width=280, height=280)


def _drawn(exact: ExactProblem, language: str, *, width: int, height: int) -> Figure:
    figure, comma = exact.figure.showing(exact.goal), _COMMA.say(language)
    circles = [(centre, size_of((centre, on[0]), figure.at)) for centre, on in figure.circles.items()]
    chains = sorted(figure.along(line) for line in figure.lines)
    diagram = Diagram(figure.at, circles, width=width, height=height)
    diagram.lines(*((chain[0], chain[-1]) for chain in chains)).name(list(figure.at))
    # A dot shows a point that no corner or crossing does.
    diagram.dots([name for name in figure.at if name in figure.circles or sum(name in c for c in chains) < 2])
    for label, angle in figure.labels.items():
        diagram.angle(angle, label, is_name=True)
    _mark_givens(diagram, exact)
    description = [_LINES.say(language, lines=comma.join(map("".join, chains)))]
    description += [_CIRCLE.say(language, centre=o, points=comma.join(on)) for o, on in figure.circles.items()]
    return diagram.figure(language, " ".join(description))


def _mark_givens(diagram: Diagram, exact: ExactProblem) -> None:
    figure = exact.figure
    equal_sides: list[set[Names]] = []
    arrows = 0
    for fact in exact.givens:
        match fact:
            case Equation(wording=Rule.RADII | Rule.TANGENT):
                continue
            case Parallel(first, second) if arrows < _MOST_TICKS:
                arrows += 1
                diagram.parallel(
                    _longest_piece(figure, first), _longest_piece(figure, second), arrows=arrows, along=0.4
                )
            case Perpendicular(first, second) if corner := figure.meeting(first, second):
                diagram.right_angle((min(set(first) - {corner}), corner, min(set(second) - {corner})))
            case Equation((((), -90), ((angle,), 1))) if len(angle) == 3:
                diagram.right_angle(angle)
            case Equation((((one,), x), ((other,), y))) if x == -y and _takes_ticks(figure, one, other):
                joined = [group for group in equal_sides if group & {one, other}]
                equal_sides = [group for group in equal_sides if group not in joined] + [{one, other}.union(*joined)]
    for ticks, sides in enumerate(equal_sides if len(equal_sides) <= _MOST_TICKS else (), 1):
        diagram.equal_sides(*sorted(sides), ticks=ticks)


def _longest_piece(figure: Plan, ends: Names) -> Names:
    inside = sorted(figure.between(*ends), key=lambda name: size_of((ends[0], name), figure.at))
    return max(pairwise((ends[0], *inside, ends[1])), key=lambda piece: size_of(piece, figure.at))


def _takes_ticks(figure: Plan, *sides: Names) -> bool:
    """On a side that another line cuts, a tick would seem to be about one piece of it."""
    chains = [figure.along(line) for line in figure.lines]
    return all(
        len(side) == 2 and not figure.between(*side) and figure.circles.keys().isdisjoint(side) for side in sides
    ) and not any(
        len({*side, *chain}) == len(chain) + 2
        and figure.is_left(side[0], chain) != figure.is_left(side[1], chain)
        and figure.is_left(chain[0], side) != figure.is_left(chain[-1], side)
        for side in sides
        for chain in chains
    )
