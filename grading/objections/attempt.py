"""An answer as the checks see it, and how they write numbers."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from mathcore import parse, to_latex, tree
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.judging.question import question_of
from mathcore.judging.solutions import solutions_of
from mathcore.reals import Real
from mathcore.tree import Node
from mathcore.units.conversion import converted
from questions.content import Part, Question

_MOST_PLACES = 4
_LONGEST_DENOMINATOR = 1000
_LARGEST_SHOWN = 10**12


@dataclass(frozen=True)
class Attempt:
    """`node` is in the key's unit."""

    question: Question
    part: Part
    node: Node

    @cached_property
    def solutions(self) -> list[dict[str, Node]]:
        """By letter. A value that names none is under the empty name."""
        return [dict(each) for each in solutions_of(self.node) or ()]

    @cached_property
    def expression(self) -> Node | None:
        values = [value for solution in self.solutions for value in solution.values()]
        return values[0] if len(values) == 1 else None

    @cached_property
    def value(self) -> Fraction | None:
        """Where the answer is one number."""
        if self.expression is None or isinstance(self.expression, tree.Ratio):
            return None
        value = value_or_none(self.expression, {})
        return None if value is None or abs(value) > _LARGEST_SHOWN else as_fraction(value)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.part.task.arguments if self.part.task else {}

    @cached_property
    def given(self) -> Node | None:
        """What is set, where the student can see it."""
        return parse(self.part.given) if self.part.given else None

    @property
    def is_rounded(self) -> bool:
        return bool(self.part.single_key and self.part.single_key.tolerance)


def attempts_at(question: Question, part: Part, response: str) -> tuple[Attempt, Attempt] | None:
    """The student's, and the key's."""
    key = part.single_key
    if key is None or key.is_text or len(key.answers) == 0:
        return None
    asked = question_of(key.answers, key.unit, question.text_of(part), part.given)
    nodes = [asked.read(response).tree, asked.keys[0]]
    if units := asked.context.units:
        nodes = [converted(node, units) for node in nodes]
    return Attempt(question, part, nodes[0]), Attempt(question, part, nodes[1])


def latex_of(value: Real) -> str:
    """Exactly, as a short decimal or a fraction. Raises OverflowError for a number that cannot be written so."""
    exact = as_fraction(value)
    if abs(exact) < _LARGEST_SHOWN and (exact * 10**_MOST_PLACES).denominator == 1:
        whole, places = divmod(int(abs(exact) * 10**_MOST_PLACES), 10**_MOST_PLACES)
        return "-" * (exact < 0) + f"{whole}.{places:0{_MOST_PLACES}}".rstrip("0").rstrip(".")
    if abs(exact) < _LARGEST_SHOWN and exact.denominator <= _LONGEST_DENOMINATOR:
        return to_latex(tree.number(exact))
    raise OverflowError


def shown(value: Real | Node) -> str:
    return f"${to_latex(value) if isinstance(value, Node) else latex_of(value)}$"
