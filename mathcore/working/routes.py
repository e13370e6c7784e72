"""How far a piece of working has got along a sound route to the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mathcore import tree
from mathcore.algebra.approximation import as_fraction, value_or_none
from mathcore.equivalence import same_value
from mathcore.judging.verdicts import Verdict
from mathcore.printing import to_plain
from mathcore.reals import Real
from mathcore.tree import Node
from mathcore.working.final_answers import FinalAnswer, Judge
from mathcore.working.findings import Status, Working
from mathcore.working.progress import reaches, steps_forward
from mathcore.working.shapes import has_equation, is_plain_number, is_solved, is_statement, relations
from mathcore.working.word_problems import SetUp, numbers_in


@dataclass(frozen=True)
class Route:
    """`has_method` when there is a sound step other than the answer itself. `is_whole` when it runs to an answer."""

    has_method: bool
    is_whole: bool


def route_from(start: Node, working: Working, answer: FinalAnswer) -> Route:
    """From the expression or equation that was set."""
    steps = steps_forward(start, working.lines)
    if answer.verdict is Verdict.CORRECT and not working.wrong_lines:
        earlier = [working.lines[step].maths for step in steps if step < answer.line]
        solves_a_part = any(not has_equation(node) and is_statement(node) for maths in earlier for node in maths)
        works_a_piece = not is_statement(start) and any(
            is_plain_number(node) and same_value(start, node) is False for maths in earlier for node in maths
        )
        return Route(
            solves_a_part or works_a_piece or any(not _only_states(working.lines[step].maths) for step in steps), True
        )
    return Route(
        bool(steps), _is_finished(working) and (bool(working.wrong_lines) or answer.verdict is Verdict.CORRECT)
    )


def _only_states(maths: Sequence[Node]) -> bool:
    """Whether a line gives a value, with no working out."""
    sides = [side for node in maths for each in relations(node) for side in each.sides] or maths
    return all(isinstance(side, tree.Symbol) or is_plain_number(side) for side in sides)


def _is_finished(working: Working) -> bool:
    result = working.result
    if result is None or is_statement(result):
        return result is not None and is_solved(result)
    return bool(tree.variables(result)) or is_plain_number(result) or not isinstance(result, tree.Sum)


def route_through_story(
    working: Working,
    answer: FinalAnswer,
    judge: Judge,
    set_up: SetUp | None,
    numbers: set[Real],
    landmarks: Sequence[Node],
) -> Route:
    """Where no first line was set. `numbers` are the question's, and `landmarks` lie on the way to its answer."""
    nodes = [node for line in working.lines if not line.is_check for node in line.maths]
    calculations = [node for node in nodes if not _only_states([node])]
    uses_question = any(not numbers or (numbers_in(node) & numbers) - {0, 1} for node in calculations)
    if not uses_question:
        return Route(False, False)
    if answer.verdict in (Verdict.CORRECT, Verdict.WRONG_FORM):
        return Route(True, True)
    if set_up and set_up.equations:
        has_method = set_up.is_true or bool(steps_forward(None, working.lines))
        return Route(has_method, _is_finished(working) and bool(working.wrong_lines))
    if (
        working.wrong_lines
        and (mended := _with_arithmetic_mended(working))
        and judge(to_plain(mended)) is Verdict.CORRECT
    ):
        return Route(True, True)
    sound = [node for line in working.lines if line.status is not Status.WRONG for node in line.maths]
    is_on_the_way = any(
        reaches(node, landmark) for node in sound if node in calculations or len(sound) > 1 for landmark in landmarks
    )
    has_equations = any(tree.variables(node) for node in calculations)
    return Route(is_on_the_way, is_on_the_way and has_equations and _is_finished(working) and bool(working.wrong_lines))


def _with_arithmetic_mended(working: Working) -> Node | None:
    """The last result as it would be if every sum had been done correctly."""
    mended: dict[Fraction, Node] = {}

    def mend(node: Node) -> Node:
        return mended.get(node.value, node) if isinstance(node, tree.Number) else tree.map_children(node, mend)

    result = None
    for calculation, written in working.sums:
        true_value, written_value = value_or_none(mend(calculation), {}), value_or_none(written, {})
        if true_value is None or written_value is None:
            return None
        result = tree.number(as_fraction(true_value))
        if is_plain_number(written):
            mended[as_fraction(written_value)] = result
    return result
