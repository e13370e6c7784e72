"""How a new line stands to what is known. Every statement here is normalised."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mathcore import tree
from mathcore.algebra import Overlap
from mathcore.algebra.approximation import Values
from mathcore.algebra.comparison import counterexamples, examples, implies, is_rearrangement
from mathcore.algebra.search import Search
from mathcore.algebra.statements import FALSE, TRUE, cases
from mathcore.tree import And, Node, Relation

_MAX_EXAMPLES = 60


def overlap(known: Node, line: Node) -> Overlap:
    """As `compare`, except that a line which tells only part of what a system does gains nothing by that."""
    if known == line or is_rearrangement(known, line):
        return Overlap.SAME
    if implies(known, line):
        return Overlap.WIDER if _adds_solutions(known, line) else Overlap.SAME
    if is_partial(known, line):
        return Overlap.NARROWER if is_possible(And((known, line))) else Overlap.DIFFERENT
    return Overlap.DIFFERENT if _adds_solutions(known, line) else Overlap.NARROWER


def is_same(known: Node, line: Node) -> bool:
    return known == line or is_rearrangement(known, line) or (implies(known, line) and not _adds_solutions(known, line))


def equation_count(statement: Node) -> int:
    """A chain such as a = b = c counts as one."""

    def count(case: Sequence[Relation]) -> int:
        equations = [each.sides for each in case if each.operators == ("=",)]
        return sum(not any(left is right for _, right in equations) for left, _ in equations)

    return min(map(count, cases(statement)), default=0)


def is_partial(known: Node, line: Node) -> bool:
    """Whether the line is fewer equations than the system has, and too few to fix its own letters."""
    count = equation_count(line)
    return 0 < count < min(len(tree.variables(line)), equation_count(known))


def _adds_solutions(known: Node, line: Node) -> bool:
    if is_partial(known, line):
        return False
    if tree.variables(known) <= tree.variables(line) or not tree.variables(line):
        return not implies(line, known)
    return not all(_extends(known, point) for point in islice(examples(line, TRUE), _MAX_EXAMPLES))


def _extends(statement: Node, point: Values) -> bool:
    letters = sorted(tree.variables(statement) - point.keys())
    return any(True for case in cases(statement) for _ in Search(case).points(letters, point))


def is_possible(statement: Node) -> bool:
    return _extends(statement, {})


def is_always_true(statement: Node) -> bool:
    return is_possible(statement) and implies(TRUE, statement)


def has_free_letter(statement: Node) -> bool:
    letters = sorted(tree.variables(statement))
    for case in cases(statement):
        search = Search(case)
        if any(search.free for _ in search.points(letters, {})):
            return True
    return False


def solutions_lost(known: Node, line: Node = FALSE) -> Iterator[Values]:
    return islice(counterexamples(known, line), _MAX_EXAMPLES)


def together(known: Node, line: Node) -> Node:
    """What is known once a line that loses or gains nothing unfairly is accepted."""
    if tree.variables(known) <= tree.variables(line) and not is_partial(known, line):
        return line
    return And((known, line))
