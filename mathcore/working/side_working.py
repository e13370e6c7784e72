"""Leaving an expression to work out a piece of it, and coming back.

A line with no sign of equality claims nothing. It is taken for the next form of the line above only by custom, so it
is spared when it is plainly something else.
"""

from collections.abc import Sequence
from itertools import islice

from mathcore import tree
from mathcore.equivalence import same_value
from mathcore.tree import Node
from mathcore.working.findings import Status
from mathcore.working.lines import Line
from mathcore.working.pieces import Pieces
from mathcore.working.shapes import is_expression

_MAX_FOLLOWED = 30


class SideWorking:
    def __init__(self, lines: Sequence[Line]) -> None:
        # The expression that the working has left for now.
        self.left: Node | None = None
        self._results: list[Node] = []
        # What the expression becomes if a slip in one of its pieces is carried into it.
        self._with_slips: list[Node] = []
        self._ending = _last_value(lines)

    def leave(self, chain: Node, piece: Node) -> None:
        self.left = self.left or chain
        self._results += filter(is_expression, [piece])

    def forget(self) -> None:
        self.left, self._results, self._with_slips = None, [], []

    def is_whole(self, node: Node) -> bool:
        total = tree.Sum(tuple(self._results)) if self._with_slips and len(self._results) > 1 else None
        return any(same_value(whole, node) for whole in filter(None, (self.left, total, *self._with_slips)))

    def rejoins(self, node: Node) -> bool:
        if found := self.is_whole(node):
            self.forget()
        return found

    def ends_on(self, node: Node) -> bool:
        return self._ending is not None and same_value(self._ending, node) is True

    def as_piece(self, chain: Node, node: Node) -> Status | None:
        """None unless it is a piece. One that is only copied, or only goes into the whole, is no step forward."""
        for pieces in map(Pieces, (self.left or chain, *self._with_slips[:3])):
            if pieces.is_copied(node):
                return Status.NOTE
            if pieces.is_worked_out(node):
                return Status.RIGHT
            if pieces.is_a_factor(node):
                return Status.NOTE
        return None

    def carry(self, chain: Node, piece: Node | None, wrong: Node) -> None:
        """`wrong` was written for `piece`, or for any piece if that is not known."""
        wholes = (*self._with_slips, self.left or chain)
        changed = (
            tree.replaced(whole, part, wrong if is_plain else tree.Negative(wrong))
            for whole in wholes
            for part in tree.walk(whole)
            if is_expression(part) and part is not whole
            for is_plain in (True, False)
            if piece is None or same_value(part if is_plain else tree.Negative(part), piece)
        )
        # A term that appears only on multiplying out has no place in the tree.
        as_a_term = [tree.Sum((wholes[0], tree.Negative(piece), wrong))] if piece else []
        self._with_slips = [*islice(changed, _MAX_FOLLOWED), *as_a_term, *self._with_slips][: 2 * _MAX_FOLLOWED]


def _last_value(lines: Sequence[Line]) -> Node | None:
    for line in reversed(lines):
        if values := [claim.node for claim in line.claims if not claim.is_supposed] or line.mentions:
            last = values[-1].sides[-1] if isinstance(values[-1], tree.Relation) else values[-1]
            return last if is_expression(last) else None
    return None
