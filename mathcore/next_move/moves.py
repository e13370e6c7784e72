"""What a move is, and the questions about a line that every kind of move asks."""

from dataclasses import dataclass

from i18n import Message
from mathcore import tree
from mathcore.judging.simplest import factors_of, unsigned
from mathcore.printing import to_latex
from mathcore.tree import Node


@dataclass(frozen=True)
class Move:
    """`message` is Markdown with LaTeX between dollar signs."""

    name: str
    message: Message

    @property
    def is_finished(self) -> bool:
        """Nothing is left to do to this line, which need not mean that it answers the question."""
        return self.name in ("finished", "check")


def move(name: str, message: Message, **quoted: Node | str) -> Move:
    """`quoted` are pieces of the student's line, or letters."""
    nodes = {place: tree.Symbol(each) if isinstance(each, str) else each for place, each in quoted.items()}
    return Move(name, message.with_values(**{place: f"${to_latex(each)}$" for place, each in nodes.items()}))


def terms_of(node: Node) -> tuple[Node, ...]:
    node = tree.unbracket(node)
    return node.terms if isinstance(node, tree.Sum) else (node,)


def is_negative(node: Node) -> bool:
    return isinstance(tree.unbracket(node), tree.Negative)


def base_of(factor: Node) -> Node:
    return tree.unbracket(factor.base) if isinstance(factor, tree.Power) else factor


def sums_in(term: Node) -> list[Node]:
    """The factors that are a bracket of several terms, or a power of one."""
    return [factor for factor in factors_of(term) if isinstance(base_of(factor), tree.Sum)]


def denominators_in(term: Node) -> list[Node]:
    return [each.denominator for each in factors_of(term) if isinstance(each, tree.Quotient)]


def has(node: Node, kind: type[Node]) -> bool:
    return any(isinstance(part, kind) for part in tree.walk(node))


def is_zero(node: Node) -> bool:
    return unsigned(node) == tree.number(0)
