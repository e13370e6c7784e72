"""How much a string looks like school mathematics, and its LaTeX.

Only spelling counts here. Nothing is evaluated, so a false line is as likely as a true one.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from handwriting.languages import LISTS
from handwriting.local.network import ON_LINE
from i18n.languages import UNSPACED, is_unspaced

FUNCTIONS = ("sin", "cos", "tan", "log", "ln")
WORDS = (*LISTS.longer_words, *(word.title() for word in LISTS.longer_words), *LISTS.short_words)
UNITS = ("cm", "mm", "km", "kg", "ml", "min")
# Joined-up writing runs these names together.
SLURRED = {"sim": "sin", "siu": "sin", "sm": "sin", "sn": "sin", "tam": "tan", "bg": "log"}
TOKEN = re.compile("|".join([*FUNCTIONS, *SLURRED, *WORDS, *UNITS, r"\d+(?:\.\d+)?", f"[{UNSPACED}]+", "."]))
LETTER_COSTS = {"x": 0.6, "yab": 1.2, "n": 1.3, "cfz": 1.7, "dekmprstuvghπ": 2.1, "iqwθAB": 2.6, "jα": 3.6, "lo": 5}
SIGN_COSTS = {"=": 0, "+-": 0.3, "×÷()": 0.7, "<>≤≥/": 1.4, "≠≈±": 2, "[],%°∠△·": 2.6, "|:.": 3.2, "√": 6, "#": 0}
COSTS = {symbol: cost for symbols, cost in (LETTER_COSTS | SIGN_COSTS).items() for symbol in symbols}
KINDS = {"operator": "+×÷/·:.⊥∥∪", "minus": "-±", "relation": "=<>≤≥≠≈≅∽∈", "open": "([{√∠△∵∴", "close": ")]}%°!"}
KIND = {symbol: kind for kind, symbols in KINDS.items() for symbol in symbols} | {",": "comma", ";": "comma"}
NEEDS_OPERAND = ("operator", "minus", "relation", "open", "function", "comma", "start")
LATEX = {
    "π": r"\pi ", "θ": r"\theta ", "α": r"\alpha ", "β": r"\beta ", "×": r"\times ", "÷": r"\div ", "·": r"\cdot ",
    "≤": r"\leq ", "≥": r"\geq ", "≠": r"\neq ", "≈": r"\approx ", "±": r"\pm ", "%": r"\%", "∠": r"\angle ",
    "△": r"\triangle ", "°": r"^{\circ}", "∵": r"\because ", "∴": r"\therefore ", "⊥": r"\perp ", "∥": r"\parallel ",
    "≅": r"\cong ", "∽": r"\sim ", "∞": r"\infty ", "∈": r"\in ", "∪": r"\cup ", "{": r"\{", "}": r"\}",
}  # fmt: skip


class Token(NamedTuple):
    text: str
    kind: str
    level: str


def kind_of(text: str) -> str:
    if text in FUNCTIONS or text in SLURRED:
        return "function"
    if text in WORDS or is_unspaced(text):
        return "word"
    if text[0].isdigit():
        return "number"
    return "letter" if text.isalpha() else KIND.get(text, "other")


def tokens_of(text: str, levels: str) -> Iterator[Token]:
    for level, run in groupby(zip(text, levels, strict=True), key=lambda pair: pair[1]):
        for piece in TOKEN.findall("".join(symbol for symbol, _ in run)):
            yield Token(piece, kind_of(piece), level)


def oddness(tokens: Sequence[Token], letters: str) -> float:
    """A cost, on the scale of a negative log chance. `letters` are those that the question uses."""
    seen = set(letters)
    cost = 0.0
    previous, letters_in_a_row = Token("", "start", ON_LINE), 0
    for token in tokens:
        cost += own_cost(token, seen) + cost_of_following(previous, token)
        letters_in_a_row = letters_in_a_row + 1 if token.kind == "letter" else 0
        cost += 0.8 * (letters_in_a_row > 2)
        seen.add(token.text)
        previous = token
    cost += 4 * (previous.kind in NEEDS_OPERAND)
    texts = [token.text for token in tokens]
    # Between bare numbers these signs are rare, and one of the digits is likelier to be a letter.
    cost += 4 * (not any(token.kind == "letter" for token in tokens) and any(sign in texts for sign in "≤≥≠"))
    return cost + 3.5 * unmatched_brackets(texts)


def own_cost(token: Token, seen: set[str]) -> float:
    if token.kind == "number":
        return 0.5 + 0.3 * len(token.text) + 3.5 * bool(re.match(r"0\d", token.text))
    if token.kind == "function":
        return 1.5 if token.text in SLURRED else -1
    if token.kind == "word":
        return 3
    cost = COSTS.get(token.text, 1.8 if token.text in UNITS else 3.4 if token.kind == "letter" else 4.5)
    return min(cost, 0.6 + cost / 6) if token.kind == "letter" and token.text in seen else cost


def cost_of_following(previous: Token, token: Token) -> float:
    if previous.kind == "word":
        return -2 * (token.text in ":,")
    if previous.kind in NEEDS_OPERAND:
        if previous.kind == "start" and token.kind == "relation":
            return 1.5
        if (previous.text, token.kind) in (("×", "letter"), (".", "number")):
            return 2
        if (previous.text, token.kind) == ("·", "number"):
            return 1.5
        if previous.text in tuple("∠△") and token.kind == "minus":
            return 4
        if token.kind == "minus":
            return 3 * (previous.kind in ("operator", "minus", "function"))
        return 5 * (token.kind in ("operator", "relation", "close", "comma"))
    if token.level != previous.level:
        return 2.5 * (token.kind == "number") if token.level == ON_LINE else 1.5 * (token.text in "zsq")
    if token.kind == "number" and previous.kind in ("letter", "close"):
        return 3.5
    if (token.text, previous.kind) in (("×", "letter"), ("x", "close")):
        return 1.2
    return 1.5 * (token.kind == "letter" and token.text == previous.text)


def unmatched_brackets(texts: Sequence[str]) -> int:
    opened: list[str] = []
    unmatched = 0.0
    for text in texts:
        if text in ("(", "[", "{"):
            opened.append(text)
        elif text in (")", "]", "}"):
            # Only an interval opens with one kind of bracket and closes with another.
            unmatched += 1 if not opened else opened.pop() + text not in ("()", "[]", "{}") and "," not in texts
    return int(unmatched + len(opened) + texts.count("|") % 2)


def with_capitals(tokens: Sequence[Token], letters: str) -> list[Token]:
    """C and c differ only in size. A letter is a capital where the question's is, or in a name such as ABC."""
    result = list(tokens)
    for is_letter, run in groupby(range(len(tokens)), key=lambda at: tokens[at].kind == "letter"):
        places = list(run)
        before = tokens[places[0] - 1].text if places[0] else ""
        is_name = before in ("∠", "△") or (len(places) < 5 and any(tokens[at].text.isupper() for at in places))
        for at in places if is_letter else ():
            text = tokens[at].text
            is_asked = text.upper() in letters and text not in letters
            if text in tuple("ckopsuvwxz") and (is_asked or (is_name and text not in letters and text != "x")):
                result[at] = tokens[at]._replace(text=text.upper())
    return result


def latex_of(tokens: Sequence[Token], compounds: Sequence[str]) -> str:
    """`compounds` is the LaTeX of the row's fractions and roots, in order."""
    waiting = list(compounds)
    latex = ""
    for level, run in groupby(tokens, key=lambda token: token.level):
        pieces = [waiting.pop(0) if token.text == "#" and waiting else token_latex(token) for token in run]
        for at in reversed(range(len(pieces))):
            if pieces[at] == "√":
                pieces[at : at + 2] = [r"\sqrt{" + "".join(pieces[at + 1 : at + 2]).strip() + "}"]
        latex += "".join(pieces) if level == ON_LINE else level + "{" + "".join(pieces).strip() + "}"
    return latex.strip()


def token_latex(token: Token) -> str:
    if token.kind == "function":
        return f"\\{SLURRED.get(token.text, token.text)} "
    if token.kind == "word":
        return rf"\text{{ {token.text} }}" if token.text.isascii() else rf"\text{{{token.text}}}"
    return LATEX.get(token.text, token.text)
