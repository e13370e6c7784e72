"""The grammar above values: relations, lists, points, intervals, sets and systems."""

from itertools import pairwise

from mathcore import tree
from mathcore.errors import Unreadable
from mathcore.reading import problems
from mathcore.reading.expressions import ExpressionParser
from mathcore.reading.spelling import BLOCK_END, MATRIX_START, ROW_END, SYSTEM_START
from mathcore.reading.tokens import ATOM, END, Token
from mathcore.tree import And, Listing, Node, Or, Relation, SetOf, Symbol

_RELATIONS = frozenset(("=", "!=", "<", "<=", ">", ">=", "~=", "in", "∉"))
_SET_OPERATIONS = {"∪": "union", "∩": "intersection", "∖": "difference"}
# Loosest first, so that "x=1, y=2 or x=2, y=1" is two pairs.
_JOINS: tuple[tuple[str, type[Listing | Or | And]], ...] = ((";", Listing), ("or", Or), (",", Listing), ("and", And))
_JOINING = frozenset(kind for kind, _ in _JOINS)
_STATEMENTS = (Relation, Or, And)


class Parser(ExpressionParser):
    def whole(self) -> Node:
        if self.kind == END:
            raise Unreadable(problems.EMPTY)
        node = self.statement()
        if self.kind in (")", "]", "}"):
            raise Unreadable(problems.NOT_OPENED, self.token.start)
        if self.kind != END:
            raise self.out_of_place()
        return node

    def statement(self) -> Node:
        items, joins = [self.relation()], []
        while self.kind in _JOINING or self.kind == "&":
            join = self.take().kind.replace("&", "and")
            if join in ",;" and self.kind in ("or", "and"):
                join = self.take().kind
            joins.append(join)
            items.append(self.relation())
        return _joined(items, joins, 0)

    def relation(self) -> Node:
        first = self.set_expression()
        if self.kind not in _RELATIONS:
            return first
        sides, operators = [first], []
        while self.kind in _RELATIONS:
            operator = self.take().kind
            side = self.set_expression()
            if operator == "∉":
                operator, side = "in", tree.SetOperation("difference", (tree.AllReals(), _as_set(side)))
            operators.append(operator)
            sides.append(_as_set(side) if operator == "in" else side)
        return Relation(tuple(sides), tuple(operators))

    def set_expression(self) -> Node:
        node = self.ratio()
        depth = self.depth
        while self.kind in _SET_OPERATIONS:
            self.descend()
            sign, items = self.kind, [_as_set(node)]
            while self.skip(sign):
                items.append(_as_set(self.ratio()))
            node = tree.SetOperation(_SET_OPERATIONS[sign], tuple(items))
        self.depth = depth
        return node

    def ratio(self) -> Node:
        first = self.sum()
        if self.kind == "remainder":
            self.take()
            return tree.Remainder(self.value(first), self.value(self.sum()))
        if self.kind != ":":
            return first
        terms = [self.value(first)]
        while self.skip(":"):
            terms.append(self.value(self.sum()))
        return tree.Ratio(tuple(terms))

    def bracketed(self) -> Node:
        opening = self.take()
        bars, self.open_bars = self.open_bars, 0
        if opening.kind == "{":
            node = self.braces(opening)
        elif opening.kind == SYSTEM_START:
            node = self.system(opening)
        elif opening.kind == MATRIX_START:
            node = self.matrix(opening)
        else:
            node = self.round_or_square(opening)
        self.open_bars = bars
        return node

    def round_or_square(self, opening: Token) -> Node:
        opens_a_row = self.kind == "["
        inner = self.statement()
        closing = self.close(opening, ")", "]")
        pair = opening.kind + closing
        if pair == "[]" and opens_a_row and isinstance(inner, Listing) and (rows := _as_rows(inner.items)):
            return tree.Matrix(rows)
        if isinstance(inner, Listing) and len(inner.items) == 2 and not isinstance(inner.items[0], _STATEMENTS):
            low, high = inner.items
            if pair != "()" or tree.Constant("infinity") in tree.walk(inner):
                return tree.Interval(low, high, opening.kind == "[", closing == "]")
        if pair not in ("()", "[]"):
            raise Unreadable(problems.NOT_CLOSED, opening.start)
        if isinstance(inner, Listing):
            return inner if isinstance(inner.items[0], _STATEMENTS) else tree.Point(inner.items)
        if isinstance(inner, (*_STATEMENTS, tree.Point, tree.Interval, tree.SetOperation, tree.Matrix)):
            return inner
        return tree.Brackets(inner)

    def braces(self, opening: Token) -> Node:
        if self.skip("}"):
            return SetOf(())
        if self.kinds_ahead(4)[:3] == [ATOM, "in", ATOM] and self.ahead(2).value in (tree.AllReals(), Symbol("R")):
            del self.tokens[self.index + 1 : self.index + 3]
        if self.kinds_ahead(2) in ([ATOM, "|"], [ATOM, ":"]) and self.a_relation_comes_before_the_brace_closes():
            variable, _ = self.take().value, self.take()
            condition = self.statement()
            self.close(opening, "}")
            return tree.SetBuilder(variable, condition)
        inner = self.statement()
        items = inner.items if isinstance(inner, Listing) else (inner,)
        if isinstance(items[0], _STATEMENTS):
            # The brace of a system has no partner.
            if self.kind != END and self.kind != "or":
                self.close(opening, "}")
            return And(items) if len(items) > 1 else inner
        self.close(opening, "}")
        return SetOf(items)

    def a_relation_comes_before_the_brace_closes(self) -> bool:
        depth = 1
        for token in self.tokens[self.index :]:
            depth += (token.kind == "{") - (token.kind == "}")
            if not depth or token.kind in _RELATIONS:
                return bool(depth)
        return False

    def system(self, opening: Token) -> Node:
        self.tokens[self.index :] = _without_layout(self.tokens[self.index :])
        self.kind = self.token.kind
        rows = [self.statement()]
        while self.skip(ROW_END) and self.kind != BLOCK_END:
            rows.append(self.statement())
        self.close(opening, BLOCK_END)
        if not isinstance(rows[0], (*_STATEMENTS, Listing)):
            return tree.Matrix(tuple(tree.Point((row,)) for row in rows))
        return And(tuple(rows)) if len(rows) > 1 else rows[0]

    def matrix(self, opening: Token) -> Node:
        rows: list[tree.Point] = []
        while not rows or (self.skip(ROW_END) and self.kind != BLOCK_END):
            cells = [self.relation()]
            while self.skip("&"):
                cells.append(self.relation())
            rows.append(tree.Point(tuple(cells)))
        self.close(opening, BLOCK_END)
        if len({len(row.items) for row in rows}) > 1:
            raise Unreadable(problems.RAGGED_MATRIX, opening.start)
        if isinstance(rows[0].items[0], Relation):
            return And(tuple(cell for row in rows for cell in row.items))
        return tree.Matrix(tuple(rows))


def _joined(items: list[Node], joins: list[str], level: int) -> Node:
    if not joins:
        return items[0]
    kind, build = _JOINS[level]
    if kind not in joins:
        return _joined(items, joins, level + 1)
    cuts = [-1, *(index for index, join in enumerate(joins) if join == kind), len(joins)]
    spans = pairwise(cuts)
    return build(tuple(_joined(items[low + 1 : high + 1], joins[low + 1 : high], level + 1) for low, high in spans))


def _as_rows(items: tuple[Node, ...]) -> tuple[tree.Point, ...]:
    """Of [[1, 2], [3, 4]], whose rows were read as intervals. Empty unless the items are rows of one length."""
    rows = [tree.Point(tuple(tree.children(item))) for item in items if isinstance(item, tree.Point | tree.Interval)]
    return tuple(rows) if len(rows) == len(items) and len({len(row.items) for row in rows}) == 1 else ()


def _as_set(node: Node) -> Node:
    if isinstance(node, tree.Point) and len(node.items) == 2:
        return tree.Interval(node.items[0], node.items[1], False, False)
    return tree.AllReals() if node == Symbol("R") else node


def _without_layout(tokens: list[Token]) -> list[Token]:
    """Drops the alignment marks of a system, and the punctuation that ends its rows."""
    end = next((index for index, token in enumerate(tokens) if token.kind == BLOCK_END), 0)
    return [
        token
        for index, token in enumerate(tokens)
        if index >= end
        or not (token.kind == "&" or (token.kind in ",;" and tokens[index + 1].kind in (ROW_END, BLOCK_END)))
    ]
