"""Checking a student's own letters and equations against a problem."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from mathcore import tree
from mathcore.algebra import is_true, solve_system
from mathcore.algebra.approximation import Values, ascending, order, value_or_none
from mathcore.algebra.effort import check_allowance
from mathcore.errors import Unreadable
from mathcore.reading import parse
from mathcore.reals import Real
from mathcore.tree import Node
from mathcore.working.findings import Status, Working
from mathcore.working.shapes import assigned_values, is_statement, relations

_MAX_MAPPINGS = 1500


@dataclass(frozen=True)
class WordProblem:
    """In plain notation. `unknowns` gives each name's domain, and `answer` the values that are asked for."""

    unknowns: Mapping[str, str]
    equations: Sequence[str]
    constraints: Sequence[str]
    answer: Mapping[str, str]

    def _trees(self, texts: Sequence[str]) -> list[Node]:
        trees = []
        for text in texts:
            try:
                trees.append(parse(text, names=self.unknowns))
            except Unreadable:
                # A named rule, such as triangle(a, b, c). The stated answer already obeys it.
                continue
        return trees

    @cached_property
    def solution(self) -> Values:
        """The values of all the unknowns, or failing that of those asked for."""
        trees = dict(zip(self.answer, self._trees(list(self.answer.values())), strict=False))
        asked = {name: value for name, node in trees.items() if (value := value_or_none(node, {})) is not None}
        statements = [each for each in self._trees([*self.equations, *self.constraints]) if is_statement(each)]
        solutions = solve_system(statements, list(self.unknowns), asked)
        points = solutions.points if solutions else ()
        if not points and (exact := solve_system(statements, list(self.unknowns))) and exact.points and not exact.free:
            # The stated answer is rounded, so it fits no equation.
            return min(exact.points, key=lambda at: sum(abs(float(at[name]) - float(asked[name])) for name in asked))
        is_natural = (point for point in points if all(order(value, 0) >= 0 for value in point.values()))
        return next(is_natural, points[0] if points else asked)

    @cached_property
    def quantities(self) -> list[Real]:
        """The unknowns first, and then whatever else the equations work out, since a letter may stand for that."""
        parts = [part for equation in self._trees(self.equations) for part in tree.walk(equation)]
        worked_out = [value_or_none(part, self.solution) for part in parts if tree.children(part)]
        others = ascending(abs(value) for value in worked_out if value)
        named = list(self.solution.values())
        return [*named, *(value for value in others if all(order(value, each) for each in named))]

    @cached_property
    def numbers(self) -> set[Real]:
        return numbers_in(tree.Listing(tuple(self._trees(self.equations))))


@dataclass(frozen=True)
class SetUp:
    """The student's equations by line, and the values of their letters that make the most of them true."""

    equations: Sequence[tuple[int, Node]]
    values: Values
    false_lines: Sequence[int]

    @property
    def is_true(self) -> bool:
        return bool(self.equations) and not self.false_lines

    @property
    def is_enough(self) -> bool:
        """Whether the equations pin down at least one of the letters."""
        solutions = solve_system([equation for _, equation in self.equations], list(self.values))
        if solutions is None or not solutions.free:
            return True
        return any(len(ascending(point[name] for point in solutions.points)) == 1 for name in self.values)


def numbers_in(node: Node) -> set[Real]:
    return {part.value for part in tree.walk(node) if isinstance(part, tree.Number)}


def set_up_of(working: Working, problem: WordProblem) -> SetUp:
    equations: list[tuple[int, Node]] = [
        (number, relation)
        for number, line in enumerate(working.lines)
        if line.status is Status.GIVEN
        for node in line.maths
        for relation in relations(node)
        if tree.variables(relation) and not _only_states_a_number(relation)
    ]
    letters = sorted(frozenset().union(*(tree.variables(equation) for _, equation in equations)))
    named = list(problem.solution.values())
    choices = [*islice(product(named, repeat=len(letters)), _MAX_MAPPINGS)]
    choices += islice(product(problem.quantities, repeat=len(letters)), _MAX_MAPPINGS)
    best: SetUp | None = None
    for choice in choices:
        check_allowance()
        values = dict(zip(letters, choice, strict=True))
        false_lines = [number for number, equation in equations if not _holds(equation, values)]
        if best is None or len(false_lines) < len(best.false_lines):
            best = SetUp(equations, values, false_lines)
        if not false_lines:
            break
    return best or SetUp(equations, {}, [])


def _holds(equation: Node, values: Values) -> bool:
    """With ±, either sign will do."""

    def signed(node: Node, is_minus: bool) -> Node:
        node = tree.map_children(node, lambda each: signed(each, is_minus))
        if not isinstance(node, tree.PlusMinus):
            return node
        return tree.Negative(node.operand) if is_minus else node.operand

    return any(is_true(each, values) for each in {signed(equation, False), signed(equation, True)})


def _only_states_a_number(relation: tree.Relation) -> bool:
    """As an answer or a constraint does. With something to work out, as in x = 15/5, it is a set-up."""
    return (
        all(isinstance(side, tree.Symbol | tree.Number) for side in relation.sides)
        and len(tree.variables(relation)) == 1
    )


def stated_values(working: Working) -> dict[str, Node]:
    return {name: value for solution in working.solutions for name, value in assigned_values(solution).items()}
