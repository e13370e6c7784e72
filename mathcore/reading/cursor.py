"""A place in a list of tokens, and the errors that point at it."""

from mathcore.errors import Unreadable
from mathcore.limits import MAX_NESTING
from mathcore.reading import problems
from mathcore.reading.numerals import decimal
from mathcore.reading.tokens import END, NUMBER, Token


class Cursor:
    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text = text
        self.tokens = tokens
        self.index = 0
        self.kind = tokens[0].kind
        self.depth = 0

    @property
    def token(self) -> Token:
        return self.tokens[self.index]

    def ahead(self, steps: int) -> Token:
        return self.tokens[min(self.index + steps, len(self.tokens) - 1)]

    def kinds_ahead(self, count: int) -> list[str]:
        return [token.kind for token in self.tokens[self.index : self.index + count]]

    def take(self) -> Token:
        token = self.tokens[self.index]
        if token.kind != END:
            self.index += 1
            self.kind = self.tokens[self.index].kind
        return token

    def skip(self, kind: str) -> bool:
        if self.kind != kind:
            return False
        self.take()
        return True

    def touches_previous(self) -> bool:
        return self.tokens[self.index - 1].end == self.token.start

    def split_first_digit(self) -> None:
        r"""LaTeX takes one digit as an argument: \frac12."""
        _, number, start, end = self.token
        if self.kind == NUMBER and len(number.text) > 1 and number.text[:2].isdigit() and "(" not in number.text:
            self.tokens[self.index : self.index + 1] = [
                Token(NUMBER, decimal(number.text[0]), start, start + 1),
                Token(NUMBER, decimal(number.text[1:]), start + 1, end),
            ]

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Unreadable(problems.TOO_DEEP, self.token.start, limit=MAX_NESTING)

    def close(self, opening: Token, *closers: str) -> str:
        if self.kind in closers:
            return self.take().kind
        if self.kind in (END, ")", "]", "}"):
            raise Unreadable(problems.NOT_CLOSED, opening.start)
        raise self.out_of_place()

    def out_of_place(self) -> Unreadable:
        token = self.token
        if token.kind == END:
            return Unreadable(problems.MISSING, token.start)
        return Unreadable(problems.OUT_OF_PLACE, token.start, sign=self.text[token.start : token.end])
