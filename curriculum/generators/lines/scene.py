"""A figure drawn to scale, from which a question's text, marks, check and illustrated solution are all made."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Problem, task
from curriculum.generators.draw import Text
from curriculum.generators.geometry.measuring import DEGREES
from curriculum.generators.lines.facts import Given, as_fact, in_the_figure
from curriculum.generators.lines.places import Points, fan
from curriculum.generators.lines.reasons import ONE_CASE
from curriculum.generators.notation import decimal
from curriculum.generators.problem import SolutionLine, WrongAnswer, maths_of
from i18n import Message
from i18n import gettext_lazy as _
from mathcore.evaluation import evaluate
from mathcore.reading import parse
from questions.content import Figure, Task
from questions.figures.canvas import Crowded
from questions.figures.diagram import Diagram
from questions.figures.plane import bearing
from questions.validator.drawing import angle_at
from questions.validator.tasks.drawings import either, formula, latex

_ANGLE = re.compile(r"∠([A-Z]{3})")
_LENGTH = re.compile(r"[A-Z]{2}")
_VALUE = re.compile(r"[\d.]+°?|\?|\(?[-+\d]*x[-+\d]*\)?°?")
_CALCULATION = re.compile(r"[\d.°()]+(?:[-+×÷][\d.°()]+)+")
_ROUND_A_POINT = _("Anticlockwise round {vertex}: {ends}.")


def value_of(calculation: str) -> Fraction:
    value = evaluate(parse(calculation.replace("°", "")), {})
    if not isinstance(value, Fraction):
        raise TypeError(f"{calculation} has no exact value.")
    return value


def finished(line: str) -> str:
    """`∠B=180°-50°` gains its result."""
    last = line.rpartition("=")[2]
    return f"{line}={decimal(value_of(last))}{'°' * ('°' in last)}" if _CALCULATION.fullmatch(last) else line


def written(steps: Sequence[SolutionLine]) -> list[SolutionLine]:
    """With each calculation finished and set as LaTeX."""
    return [_set(step) for step in steps]


def _set(step: SolutionLine) -> SolutionLine:
    if not isinstance(step, tuple):
        return step
    maths = latex(finished(step[1]))
    return (step[0], maths, step[2]) if len(step) == 3 else (step[0], maths)


def result_of(steps: Sequence[SolutionLine]) -> Fraction:
    last = next(maths_of(step) for step in reversed(steps) if not isinstance(step, Message))
    return value_of(last.rpartition("=")[2])


def plausible(mistakes: Sequence[WrongAnswer]) -> list[WrongAnswer]:
    """Nobody hands in a negative length or angle."""
    return [wrong for wrong in mistakes if not isinstance(wrong.answer, int | Fraction) or wrong.answer > 0]


def asking_for(wanted: str) -> Message:
    if wanted == "x":
        return _("Find the value of $x$.")
    if wanted.startswith("∠"):
        return _(r"Find $\angle {angle}$.", angle=latex(wanted[1:]))
    if wanted.startswith("["):
        return _(r"Find the area of triangle ${name}$.", name=wanted[1:-1])
    if len(sides := wanted.split("+")) == 3:
        name = "".join(side[0] for side in sides)
        return _(r"Find the perimeter of triangle ${name}$.", name=name)
    return _("Find the length of ${side}$.", side=wanted)


@dataclass(frozen=True)
class Scene:
    """`lines` names the points along each straight line, in order: `"AOB COD OE"`."""

    points: Points
    lines: str
    # Angles that the figure labels by a number: {"1": "AOC"}.
    numbered: Mapping[str, str] = field(default_factory=dict)
    dashed: str = ""
    unnamed: str = ""
    # Points that only say how far a line is drawn.
    ends: str = ""

    def find(
        self,
        draw: Draw,
        givens: Sequence[Given],
        wanted: str,
        steps: Sequence[SolutionLine],
        mistakes: Sequence[WrongAnswer] = (),
        *,
        text: Text = "",
        helper: "Scene | None" = None,
    ) -> Problem:
        """The key is the value that the last step ends on.

        `text` replaces the sentence that lists the givens. `helper` is the figure with the solution's own lines added.
        """
        return Problem(
            draw.sentences(text or in_the_figure(draw, givens), asking_for(wanted)),
            figure=self.figure(draw, [*givens, f"{wanted}=?"]),
            answer=result_of(steps),
            form="decimal",
            unit=DEGREES if wanted.startswith("∠") else None,
            check=self.task("measure in a figure", givens, find=self.spelt_out(wanted)),
            solution=written(list((helper or self)._illustrated(draw, givens, steps))),
            mistakes=plausible(mistakes),
        )

    def choose(
        self,
        draw: Draw,
        givens: Sequence[Given],
        question: Text,
        right: str,
        wrong: Sequence[WrongAnswer],
        steps: Sequence[SolutionLine],
        *,
        hint: Message,
        goal: str = "",
        enough: bool = True,
    ) -> Problem:
        """Which statement follows from the givens or, with a `goal`, is enough to show that."""
        options = self.options(right, *(str(each.answer) for each in wrong))
        if goal:
            check = self.task("what is enough", givens, options=options, goal=goal, enough=enough)
        else:
            check = self.task("what follows", givens, options=options)
        return Problem(
            draw.sentences(in_the_figure(draw, givens), question),
            figure=self.figure(draw, givens),
            answer=formula(right),
            check=check,
            hints=[hint],
            solution=written(steps),
            mistakes=[each._replace(answer=formula(str(each.answer))) for each in wrong],
        )

    def with_dashed(self, lines: str, **points: complex) -> "Scene":
        return replace(self, points=self.points | points, dashed=lines)

    def options(self, *statements: str) -> dict[str, str]:
        return {statement: self.spelt_out(statement) for statement in sorted(statements)}

    @property
    def places(self) -> dict[str, list[float]]:
        return {name: [round(at.real, 10), round(at.imag, 10)] for name, at in self.points.items()}

    def task(self, kind: str, givens: Sequence[Given], **arguments: Any) -> Task:
        facts = [re.sub("[()°]", "", fact) for fact in self._holding(givens)]
        return task(kind, points=self.places, lines=self._chains, facts=facts, **arguments)

    def spelt_out(self, statement: str) -> str:
        """∠1 and ∠B become angles named by three points."""

        def in_full(found: re.Match[str]) -> str:
            if found[1] in self.numbered:
                return "∠" + self.numbered[found[1]]
            first, last = self._arms(found[1])
            return f"∠{first}{found[1]}{last}"

        return re.sub(r"∠(\d|[A-Z](?![A-Z]))", in_full, statement)

    def figure(self, draw: Draw, givens: Sequence[Given] = (), *, found: Sequence[str] = ()) -> Figure:
        """What has been `found` is marked even on a numbered angle, or on one that a line divides."""
        diagram = Diagram(self.points, width=264, height=200)
        diagram.lines(*self.lines.split()).lines(*self.dashed.split(), dashed=True)
        named = [name for name in self.points if name not in self.unnamed + self.ends]
        is_a_row = all(abs(at.imag) < 1e-9 for at in self.points.values())
        diagram.name(named, side=-1j * is_a_row).dots([name for name in named if is_a_row or self._needs_a_dot(name)])
        stated = [fact.split("=") for fact in self._holding(givens) if "=" in fact]
        values = {sides[0]: sides[-1] for sides in stated if _VALUE.fullmatch(sides[-1])}
        labels = {name: text for name, text in values.items() if self._is_undivided(name)}
        labels |= {f"∠{angle}": number for number, angle in self.numbered.items()}
        labels |= dict(self.spelt_out(fact).split("=") for fact in found)
        by_place = {self._place_of(name): (name, text) for name, text in labels.items()}
        for name, text in by_place.values():
            self._label(diagram, name, text)
        self._mark_equals(diagram, stated, set(by_place))
        self._mark_directions(diagram, self._holding(givens))
        return diagram.figure(draw.language, self._description(draw))

    @property
    def _chains(self) -> list[str]:
        return [*self.lines.split(), *self.dashed.split()]

    def _holding(self, givens: Sequence[Given]) -> list[str]:
        return [self.spelt_out(fact) for given in givens for fact in as_fact(given).holds]

    def _arms(self, vertex: str) -> list[str]:
        """The next point along each line from it, anticlockwise."""
        pairs = (chain[place : place + 2] for chain in self._chains for place in range(len(chain) - 1))
        ends = [pair.replace(vertex, "") for pair in pairs if vertex in pair]
        return sorted(ends, key=lambda end: bearing(self.points[end] - self.points[vertex]))

    def _needs_a_dot(self, name: str) -> bool:
        through = [chain for chain in self._chains if name in chain]
        return not through or (len(through) == 1 and name in through[0][1:-1])

    def _place_of(self, name: str) -> frozenset[object]:
        """The same for every name of one angle or one segment."""
        if not _ANGLE.fullmatch(name):
            return frozenset(name)
        return frozenset(
            [name[2], *(round(bearing(self.points[end] - self.points[name[2]])) % 360 for end in name[1::2])]
        )

    def _is_undivided(self, name: str) -> bool:
        """A label on an angle or a segment that is cut in two would seem to be about one piece."""
        if _LENGTH.fullmatch(name):
            return name[1] in self._arms(name[0])
        if not _ANGLE.fullmatch(name):
            return False
        first, vertex, last = list(name[1:])
        whole = angle_at(self.points, name[1:])
        pieces = ([angle_at(self.points, end + vertex + arm) for end in (first, last)] for arm in self._arms(vertex))
        return not any(min(pair) > 0.01 and sum(pair) < whole + 0.01 for pair in pieces)

    def _label(self, diagram: Diagram, name: str, text: str) -> None:
        if _LENGTH.fullmatch(name):
            diagram.length(sorted(name, key=lambda end: self.points[end].real), text.replace("-", "−"))
        elif text == "90°":
            diagram.right_angle(name[1:])
        else:
            diagram.angle(name[1:], text.replace("-", "−"), is_name=text in self.numbered)

    def _mark_equals(self, diagram: Diagram, stated: list[list[str]], labelled: set[frozenset[object]]) -> None:
        clear = [sides for sides in stated if all(map(self._is_undivided, sides))]
        for ticks, sides in enumerate((sides for sides in clear if _LENGTH.fullmatch(sides[0])), 1):
            diagram.equal_sides(*sides, ticks=ticks)
        bare = (sides for sides in clear if sides[0][0] == "∠" and labelled.isdisjoint(map(self._place_of, sides)))
        for arcs, sides in enumerate(bare, 1):
            diagram.equal_angles(*(side[1:] for side in sides), arcs=arcs)

    def _mark_directions(self, diagram: Diagram, facts: list[str]) -> None:
        for arrows, fact in enumerate((fact for fact in facts if "∥" in fact), 1):
            diagram.parallel(*map(self._longest_piece, fact.split("∥")), arrows=arrows)
        for fact in (fact for fact in facts if "⊥" in fact):
            one, other = map(self._chain_through, fact.split("⊥"))
            for corner in set(one) & set(other):
                diagram.right_angle([one.replace(corner, "")[-1], corner, other.replace(corner, "")[-1]])

    def _chain_through(self, ends: str) -> str:
        return next(chain for chain in self._chains if set(ends) <= set(chain))

    def _longest_piece(self, ends: str) -> str:
        chain = self._chain_through(ends)
        first, last = sorted(map(chain.index, ends))
        pieces = (chain[place : place + 2] for place in range(first, last))
        return max(pieces, key=lambda piece: round(abs(self.points[piece[0]] - self.points[piece[1]]), 6))

    def _description(self, draw: Draw) -> str:
        chains = ("".join(name for name in chain if name not in self.ends) for chain in self._chains)
        lines = _("Straight lines, each by the points along it: {lines}.", lines=", ".join(chains))
        busy = {vertex: ends for vertex in self.points if len(ends := self._arms(vertex)) > 3}
        return draw.sentences(
            lines, *(_ROUND_A_POINT.with_values(vertex=vertex, ends=", ".join(ends)) for vertex, ends in busy.items())
        )

    def _illustrated(
        self, draw: Draw, givens: Sequence[Given], steps: Sequence[SolutionLine]
    ) -> Iterator[SolutionLine]:
        """A step that finds an angle or a length shows it on the figure, with those found before it."""
        found: list[str] = []
        for step in steps[:-1]:
            if isinstance(step, tuple) and len(step) == 2 and "=" in step[1]:
                name, *_between, value = self.spelt_out(finished(step[1])).split("=")
                is_drawn = all(letter in self.points for letter in name.strip("∠"))
                if is_drawn and re.fullmatch(r"[\d.]+°?", value) and self._is_undivided(name):
                    with suppress(Crowded):
                        step = (*step, self.figure(draw, givens, found=[*found, f"{name}={value}"]))
                        found.append(f"{name}={value}")
            yield step
        yield steps[-1]


def rays(**bearings: float) -> Scene:
    return Scene(fan(**bearings), " ".join("O" + name for name in bearings))


def standing_on_a_line(**bearings: float) -> Scene:
    """Rays from the point O of a level line AB."""
    return Scene(fan(A=180, B=0, **bearings), " ".join(["AOB", *("O" + name for name in bearings)]))


def in_two_cases(
    text: Text,
    scenes: Sequence[Scene],
    facts: Sequence[str],
    wanted: str,
    values: Sequence[int],
    steps: Sequence[SolutionLine],
    other: int,
) -> Problem:
    """A question with no figure, whose facts can be drawn in two ways. `other` is a likely wrong value."""
    is_an_angle = wanted.startswith("∠")
    lines = [chain for chain in scenes[0].lines.split() if len(chain) > 2]
    return Problem(
        text,
        answer=either(*values, is_an_angle=is_an_angle),
        check=task(
            "measure in each figure", figures=[scene.places for scene in scenes], lines=lines, facts=facts, find=wanted
        ),
        hints=[_("There is no figure. In how many ways can you draw one?")],
        solution=written(steps),
        mistakes=[ONE_CASE.gives(either(value, is_an_angle=is_an_angle)) for value in values],
        other_options=[either(values[0], other, is_an_angle=is_an_angle)],
    )
