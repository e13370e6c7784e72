"""What the training lines say: the generators' working, and random school-like formulas.

Every digit is drawn afresh, so hardly any line is true and there is no arithmetic to learn.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from handwriting.local.grammar import LATEX
from handwriting.local.network import BAR, CHINESE, FOREIGN, STRAY
from scripts.train_reader.glyphs import folded

NAMES = ("sin", "cos", "tan", "log")
SYMBOLS = (
    *"0123456789abcdefghijklmnopqrstuvwxyzABDEFGHIJLMNQRTYπθαβ+-=×÷/()[]{}|<>≤≥≠≈±%.,:·√∠△°∵∴⊥∥≅∽∞∈∪!?",
    *(CHINESE, FOREIGN, STRAY, BAR),
)
COMMANDS = {latex.strip(): symbol for symbol, latex in LATEX.items()} | {rf"\{name}": name for name in NAMES}
COMMANDS |= {r"\le": "≤", r"\ge": "≥", r"\ne": "≠"}
MOST_TOKENS = 34
NUMBERS = {"0": 50, "00": 24, "000": 9, "0000": 2, "0.0": 3, "0.00": 3, "00.0": 2, "0.0000": 0.6, "0,0": 1}


class Group(NamedTuple):
    """A fraction, a root, a power or an index."""

    kind: str
    parts: list["Row"]


Row = list[str | Group]


def parsed(latex: str) -> Row:
    """Raises ValueError for what cannot be written with SYMBOLS."""
    plain = re.sub(r"\\(left|right|[,; ])", "", re.sub(r"\^\{?\\circ\}?", "°", latex))
    return row_from(iter(re.findall(r"\\[a-zA-Z]+|\\.|\S", plain)), "")


def row_from(tokens: Iterator[str], end: str) -> Row:
    row: Row = []
    for token in tokens:
        if token == end:
            break
        row += item_from(token, tokens)
    if not row:
        raise ValueError("An empty group")
    return row


def item_from(token: str, tokens: Iterator[str]) -> Row:
    def argument() -> Row:
        return item_from(next(tokens, ""), tokens)

    if token == "{":
        return row_from(tokens, "}")
    if token == r"\frac":
        return [Group("fraction", [argument(), argument()])]
    if token == r"\sqrt":
        first = next(tokens, "")
        return [Group("root", [row_from(tokens, "]"), argument()] if first == "[" else [item_from(first, tokens)])]
    if token in ("^", "_"):
        return [Group(token, [argument()])]
    if folded(symbol := COMMANDS.get(token, token)) not in (*SYMBOLS, *NAMES):
        raise ValueError(token)
    return [symbol]


def working_in(items: Path) -> list[str]:
    """The distinct shapes of line in the output of `stepmark generate`."""
    found = set()
    for item in map(json.loads, items.read_text(encoding="utf-8").splitlines()):
        for latex in [*re.findall(r"\$([^$]+)\$", " ".join(item["solution"])), *(item["working"] or ())]:
            try:
                parsed(latex)
            except ValueError:
                continue
            if len(re.findall(r"\\[a-zA-Z]+|[^\s{}]", latex)) <= MOST_TOKENS:
                found.add(re.sub(r"\d", "0", latex))
    return sorted(found)


class Formulas:
    def __init__(self, working: list[str], dice: Random) -> None:
        self.working, self.dice = working, dice
        self.letters = "x"

    def next(self) -> Row:
        dice = self.dice
        pools = ("x", "xy", "xyz", "abc", "abnnnmtkijr", "abcdefghijklmnpqrstuvwxyz", "ABCDEFGHIJLMNPQRSTVXYππππθθαβ")
        self.letters = "".join(dice.choice(pool) for pool in dice.choices(pools, (3, 3, 3, 3, 4, 6, 3), k=3))
        kind = dice.random()
        if kind < 0.18:
            latex = dice.choice(self.working)
        elif kind < 0.31:
            latex = self.arithmetic()
        elif kind < 0.33:
            latex = " ".join(dice.choices([each for each in SYMBOLS if each not in "{}√" + STRAY + BAR], k=6))
        else:
            latex = self.statement()
        if dice.random() < 0.025:
            words = CHINESE * dice.randint(1, 3)
            latex = dice.choice([words + latex, words + ":" + latex, latex + words, f"{latex}({words})"])
        return parsed(re.sub(r"(?<![\d.])0(?=\d)|0", self.digit, latex))

    def digit(self, match: re.Match[str]) -> str:
        leads = not re.search(r"[\d.]$", match.string[: match.start()]) and match.string[match.end() :][:1] != "."
        return self.dice.choices("0123456789", (0.4 if leads else 1.7, 1.7, 1.7, 1.1, 1, 1, 1, 1, 1, 1))[0]

    def number(self) -> str:
        return self.dice.choices(list(NUMBERS), list(NUMBERS.values()))[0]

    def arithmetic(self) -> str:
        dice = self.dice
        terms = [dice.choice([self.number(), self.number(), "00"]) for _ in range(dice.randint(2, 4))]
        if len(terms) > 2 and dice.random() < 0.4:
            at = dice.randrange(len(terms) - 1)
            terms[at], terms[at + 1] = "(" + terms[at], terms[at + 1] + ")"
        left = terms[0] + "".join(dice.choice("+++---×××÷÷÷/±") + term for term in terms[1:])
        return left + (dice.choice("==========<>≤≤≥≥≠≠≈") + self.number()) * (dice.random() < 0.75)

    def statement(self) -> str:
        sides = [self.expression(0) for _ in range(self.dice.choices((1, 2, 3), (10, 10, 1))[0])]
        return "=" * (self.dice.random() < 0.05) + self.dice.choice("===========<>≤≥≠,").join(sides)

    def expression(self, depth: int) -> str:
        dice = self.dice
        count = dice.choices((1, 2, 3), (5 + 4 * depth, 4, 1.5 / (1 + depth)))[0]
        rest = "".join(
            dice.choices("+-×÷/±·", (20, 16, 3, 1, 2, 1, 1.5))[0] + self.term(depth) for _ in range(count - 1)
        )
        return dice.choices(("", "-", "±", "+"), (86, 12, 1, 1))[0] + self.term(depth) + rest

    def term(self, depth: int) -> str:
        kind = self.dice.random()
        if kind > 0.95:
            return self.dice.choice("ffffghuyP") + "(" + self.dice.choice([*self.letters, "0", "x", "x,y", "0,0"]) + ")"
        if kind < 0.27:
            return self.number() + self.power() * (kind < 0.06) + "!" * (kind > 0.265)
        coefficient = self.dice.choice(["0", "0", "00"]) * (kind < 0.5)
        return coefficient + "".join(self.factor(depth) for _ in range(1 + (self.dice.random() < 0.2)))

    def power(self) -> str:
        dice, letter = self.dice, self.dice.choice(self.letters + "n")
        powers = ["2", "3", "0", "00", "-0", letter, f"0{letter}", f"{letter}+0", f"{letter}-0", f"-{letter}"]
        powers += (r"\frac{0}{0}", f"({letter}-0)", letter + dice.choice("+-") + dice.choice(self.letters))
        if dice.random() < 0.04:
            return "^{" + dice.choice(("", "", "-", f"{letter}+")) + rf"\frac{{{self.plain()}}}{{{self.plain()}}}}}"
        return "^{" + dice.choices(powers, (12, 4, 8, 2, 3.5, 5, 1.5, 1.5, 1.5, 1, 2, 0.5, 1))[0] + "}"

    def plain(self) -> str:
        return self.dice.choice(["1", "0", *self.letters, self.letters[0] + "+0"])

    def factor(self, depth: int) -> str:
        dice, letter = self.dice, self.dice.choice(self.letters)
        kind = dice.random() * (1, 0.84, 0.68, 0.54)[depth]
        if kind < 0.54:
            index = "_{" + dice.choice(["0", "0", "0", "00", *"nijk", "n+0", "n-0", letter, self.letters[:2]]) + "}"
            return letter + index * (dice.random() < 0.2) + self.power() * (dice.random() < 0.3)
        if kind < 0.64:
            degree = f"[{dice.choice('330n')}]" * (dice.random() < 0.2)
            inside = dice.choice([self.number(), self.expression(depth + 1), self.expression(depth + 1)])
            if depth < 2 and dice.random() < 0.15:
                inside = dice.choice([rf"0+\sqrt{{{inside}}}", rf"\frac{{{self.part(2)}}}{{{self.part(2)}}}"])
            return rf"\sqrt{degree}{{{inside}}}"
        if kind < 0.72:
            name = dice.choice(NAMES)
            script = ("_{" + dice.choice("00ab") + "}" if name == "log" else "^2") * (dice.random() < 0.25)
            return rf"\{name}{script} " + dice.choice([letter, "θ", "x", f"0{letter}", f"({self.expression(2)})"])
        if kind < 0.86:
            return rf"\frac{{{self.part(depth)}}}{{{self.part(depth)}}}"
        left, right = dice.choices((("(", ")"), ("[", "]"), ("|", "|"), (r"\{", r"\}")), (30, 3, 3.5, 1))[0]
        inside = self.expression(depth + 1) + "".join(
            f",{self.term(3)}" for _ in range(dice.choice((0, 0, 0, 0, 1, 1, 2)))
        )
        function = dice.choice("fffgP" + letter) * (dice.random() < 0.35)
        return function + left + inside + right + self.power() * (kind > 0.97)

    def part(self, depth: int) -> str:
        return self.dice.choice(["1", "0", "00"]) if self.dice.random() < 0.45 else self.expression(depth + 1)
