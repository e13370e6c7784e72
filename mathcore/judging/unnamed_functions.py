"""The f of f(2x) is a function, not a factor: f(2x) is not 2f(x)."""

from mathcore import tree
from mathcore.tree import Brackets, Node, Power, Product, Sum, Symbol

_FUNCTION_LETTERS = frozenset("fg")


def with_stand_in_functions(key: Node, response: Node) -> tuple[Node, Node]:
    """Both trees, with a cubic that has no symmetry for each of f and g that is only ever applied to a bracket."""
    letters = _FUNCTION_LETTERS & tree.variables(key)
    if not letters:
        return key, response
    parts = [*tree.walk(key), *tree.walk(response)]
    applied = [part.factors[at] for part in parts if isinstance(part, Product) for at in _applications(part)]
    functions = {Symbol(name) for name in letters if applied.count(Symbol(name)) == parts.count(Symbol(name))}
    return _replaced(key, functions), _replaced(response, functions)


def _applications(product: Product) -> list[int]:
    """Where a letter stands before a bracket. After another letter, as in mg(h + 1), it is a factor."""
    factors = product.factors
    return [
        at
        for at, factor in enumerate(factors[:-1])
        if isinstance(factor, Symbol)
        and isinstance(factors[at + 1], Brackets)
        and not (at and factor.name == "g" and isinstance(factors[at - 1], Symbol))
    ]


def _replaced(node: Node, functions: set[Symbol]) -> Node:
    node = tree.map_children(node, lambda child: _replaced(child, functions))
    if not isinstance(node, Product):
        return node
    factors = list(node.factors)
    for at in reversed(_applications(node)):
        if factors[at] in functions:
            letter, argument = factors[at : at + 2]
            # The argument appears once, or f(f(f(x))) would grow threefold at each step.
            shifted = Power(Sum((argument, letter, tree.number(7))), tree.number(3))
            factors[at : at + 2] = [Sum((shifted, Power(letter, tree.number(2))))]
    return Product(tuple(factors))
