"""Where some working has got to, and so which kind of move comes next."""

from collections.abc import Iterator, Sequence

from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.equivalence import same_value
from mathcore.next_move.equations import solving_move
from mathcore.next_move.expressions import expression_move
from mathcore.next_move.moves import Move, move
from mathcore.next_move.systems import system_move
from mathcore.tree import Node, Relation, variables
from mathcore.working import Status, Working, read_working
from mathcore.working.shapes import is_equation, is_expression, is_solved, relations, subject_of

CPU_SECONDS = 0.5
_FINISHED = move(
    "finished",
    _(
        "There is nothing left to work out in your last line. Read the question again: is this what it asks for, in "
        "the form that it asks?"
    ),
)
_CHECK = move("check", _("Now check: put what you found back into the question, and see whether it works."))


def next_move_after(working: Working, *, given: str = "", form: str | None = None, unknown: str = "") -> Move | None:
    """From the last line before any wrong one, or from `given` if there is none. Unjudged lines count as sound."""
    start = read_working([given])[0].maths if given else []
    lines = [*start, *_sound_lines(working)]
    return next_move(lines[-1], earlier=lines[:-1], form=form, unknown=unknown) if lines else None


def last_sound_line(working: Working) -> Node | None:
    return next(reversed([*_sound_lines(working)]), None)


def _sound_lines(working: Working) -> Iterator[Node]:
    for line in working.lines[: working.first_wrong]:
        if line.status in (Status.RIGHT, Status.GIVEN, Status.NOTE) and not line.is_check:
            yield from (claim.node for claim in line.line.claims if not (claim.is_rejected or claim.is_denied))


def next_move(line: Node, *, earlier: Sequence[Node] = (), form: str | None = None, unknown: str = "") -> Move | None:
    """`form` is one of `mathcore.FORMS`, and `unknown` the letter to be found. None where no move is known."""
    try:
        with allowance(CPU_SECONDS):
            return _move_from(_end_of_chain(line), earlier, form, unknown)
    except (TooHard, ArithmeticError):
        return None


def _end_of_chain(line: Node) -> Node:
    """Of a = b = c, what is still being worked on."""
    if not (isinstance(line, Relation) and is_equation(line)):
        return line
    first, last = line.sides[0], line.sides[-1]
    if isinstance(first, tree.Number) and isinstance(last, tree.Product | tree.Power) and not variables(last):
        # A number that has been split into factors is not to be multiplied out again.
        return first
    if (
        not variables(line)
        or (variables(last) and same_value(first, last))
        or (not variables(first) and not variables(last))
    ):
        return last
    return Relation((first, last), ("=",))


def _move_from(line: Node, earlier: Sequence[Node], form: str | None, unknown: str) -> Move | None:
    if is_expression(line):
        return expression_move(line, form) or _FINISHED
    if not (statements := [each for each in relations(line) if variables(each)]):
        return None
    so_far = [each for node in (*earlier, line) for each in relations(node)]
    linked = [each for each in so_far if is_equation(each) and len(variables(each)) > 1]
    if statements[-1] in linked and (found := system_move(linked)):
        return found
    for statement in statements:
        if not (letter := _letter_sought(statement, unknown)):
            return None
        if found := solving_move(statement, letter, form):
            return found
    if not is_solved(line):
        return None
    if len(variables(statements[-1])) > 1:
        return _FINISHED
    known = {name for each in so_far if len(variables(each)) == 1 and is_solved(each) for name in variables(each)}
    if len(linked) > 1 and (missing := variables(tree.Listing(tuple(linked))) - known):
        return move(
            "substitute-back",
            _("Put the value that you found into one of the first equations, to find {letter}."),
            letter=min(missing),
        )
    if len(statements) > 1 and not any(map(is_equation, statements)) and not isinstance(line, tree.Or):
        return move("overlap", _("Draw the inequalities on one number line, and see where they overlap."))
    return _CHECK


def _letter_sought(statement: Relation, unknown: str) -> str:
    letters = variables(statement)
    if unknown in letters:
        return unknown
    if len(letters) == 1:
        return min(letters)
    return subject.name if (subject := subject_of(statement)) else ""
