"""Respelt text, cut into numbers, letters, functions and signs."""

import re
from collections.abc import Collection, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from mathcore.errors import Unreadable
from mathcore.reading import problems
from mathcore.reading.numerals import read_number
from mathcore.reading.spelling import BLOCK_END, FUNCTIONS, GREEK, MATRIX_START, ROW_END, SYSTEM_START
from mathcore.tree import AllReals, Constant, SetOf, Symbol

NUMBER, ATOM, FUNCTION, UNIT, END = "number", "atom", "function", "unit", "end"
# Stands in the text for a unit. Respelling removes it from what is typed.
UNIT_MARK = "\ue000"


class Token(NamedTuple):
    """`kind` is one of the names above, or the sign itself."""

    kind: str
    value: Any
    start: int
    end: int


def _signs(spellings: dict[str, str]) -> dict[str, tuple[str, Any]]:
    return {word: (kind, None) for kind, words in spellings.items() for word in words.split("|")}


_PI, _INFINITY = (ATOM, Constant("pi")), (ATOM, Constant("infinity"))
_FUNCTION_ALIASES = {
    "lg": "lg", "cosec": "csc", "tg": "tan", "ceiling": "ceil", "hcf": "gcd", "binomial": "binom", "cosech": "csch",
    "arcos": "arccos", "arccosec": "arccsc", "arctg": "arctan", "arcosech": "arcsch", "gcf": "gcd",
    **{
        prefix + name: f"ar{name}"
        for prefix in ("a", "arc") for name in ("sinh", "cosh", "tanh", "sech", "csch", "coth")
    },
}  # fmt: skip
_SIGNS: dict[str, tuple[str, Any]] = {
    **{sign: (sign, None) for sign in "+-*/÷^()[]{}|,;:=<>±∓%‰°!'_√&∪∩∖∉" + SYSTEM_START + MATRIX_START},
    **{sign: (sign, None) for sign in (BLOCK_END, ROW_END, "\\frac")},
    **_signs(
        {
            "^": "**", "=": "==|等于", "<=": "<=|=<|≤|小于等于|小于或等于|不大于|不超过", "<": "小于", ">": "大于",
            ">=": ">=|=>|≥|大于等于|大于或等于|不小于|不少于", "!=": "!=|≠|<>|/=|=/=|不等于", "~=": "≈|约等于",
            "in": "∈|属于", "±": "+/-|+-|正负", "or": "∨|或|或者|或是", "and": "∧|&&|且|并且|而且|和|与|及", "°": "度",
            "-": "负|零下|减|减去", "+": "加|加上", "*": "乘|乘以", "÷": "除以", "√": "根号", ":": "比",
            "又": "又", "分之": "分之", "百分之": "百分之", "remainder": "余|余数|......|...|******|***",
            "squared": "的平方", "cubed": "的立方",
        }
    ),
    **{letter: (ATOM, Symbol(name)) for name, letter in GREEK.items()},
    "π": _PI, "∞": _INFINITY, "∅": (ATOM, SetOf(())), "ℝ": (ATOM, AllReals()),
}  # fmt: skip
_WORDS: dict[str, tuple[str, Any]] = {
    **{name: (FUNCTION, name) for name in FUNCTIONS},
    **{alias: (FUNCTION, name) for alias, name in _FUNCTION_ALIASES.items()},
    **{name: (ATOM, Symbol(name)) for name in GREEK if name.islower()},
    **_signs(
        {
            "or": "or", "and": "and", "√": "sqrt|root|square root of|square root", "cbrt": "cbrt|cube root of",
            "%": "percent|per cent|pct", "°": "degrees|degree|deg", "-": "minus|negative", "+": "plus",
            "±": "plus or minus", "*": "times|multiplied by", "÷": "divided by", "/": "over|out of", ":": "to",
            "=": "equals|equal to", "<": "less than", ">": "greater than|more than", "!=": "not equal to",
            "<=": "less than or equal to", ">=": "greater than or equal to", "remainder": "remainder|rem",
            "squared": "squared", "cubed": "cubed", "^": "to the power of|to the power", "∪": "union",
        }
    ),
    "pi": _PI, "infinity": _INFINITY, "inf": _INFINITY, "oo": _INFINITY,
}  # fmt: skip
_INSIDE_A_RUN = (
    "arcsin|arccosec|arccos|arctan|arcsec|arccsc|arccot|cosec|sinh|cosh|tanh|sin|cos|tan|cot|sec|csc|"
    "theta|alpha|beta|sqrt|log|exp|abs|and|ln|lg|pi|or"
)
NO_SOLUTION = (
    r"(?i:\b(?:no ?(?:real ?)?(?:solutions?|roots?)|(?:the )?empty set|none|dne|does not exist|^impossible$)\b)"
    r"|(?:无|没有)(?:实数?)?[解根]|空集|不存在"
)
EVERY_NUMBER = (
    r"(?i:\b(?:(?:all|any|every) ?real(?: ?numbers?| values?|s)?|(?:all|any) (?:numbers?|values?)"
    r"|infinite(?:ly many| number of)? solutions|always true)\b)"
    r"|(?:全体|一切|任意|任何|所有)实数|无数(?:多?个)?解"
)


def _longest_first(spellings: Collection[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


MATHS_WORD = re.compile(rf"(?i:{_longest_first(_WORDS)})(?![a-zA-Z])")
CHINESE_SIGNS = frozenset(sign for sign in _SIGNS if "一" <= sign[0] <= "鿿")
_TOKEN = re.compile(
    r"[ $]*(?:(?P<number>\d|\.(?=\d))"
    r"|(?P<simple>[-^(){},;_]|[+*/](?![-*/=]))"
    r"|(?P<letter>(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z]))"
    rf"|(?P<none>{NO_SOLUTION})|(?P<every>{EVERY_NUMBER})"
    r"|(?P<inverse>(?<![a-zA-Z])a(?:sin|cos|tan|sec|csc|cot)(?=\())"
    rf"|(?P<word>(?<![a-zA-Z]){MATHS_WORD.pattern}|{_INSIDE_A_RUN}|Sin|Cos|Tan)"
    r"|(?P<run>[a-zA-Z])|(?P<angle>∠ *[A-Z\d]{1,3})"
    rf"|(?P<sign>{_longest_first([sign for sign in _SIGNS if len(sign) > 1])}|.)|$)",
    re.DOTALL,
)
_NAME = re.compile(r" *([^\W\d]\w*)")
_EXPONENT = re.compile(r"[eE]([-+]?)(\d{1,5})(?![\d.a-zA-Z(^])")
_REMAINDER = re.compile(r"(?<=\d) *[rR]\.? *(?=\d+[ .$]*$)")
_X_AS_A_LETTER = re.compile(rf"(?<![\d}} {UNIT_MARK}]) *[xX]|^ *[xX]|[xX](?! *\d)")
_ARGUMENT_FOLLOWS = frozenset(("\\frac", "^", "_", "√"))
_LETTERS = {letter: Symbol(letter) for letter in "abcdfghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"}
_E = Constant("e")


def tokenise(text: str, names: Collection[str] | None, units: Mapping[int, str]) -> list[Token]:
    tokens: list[Token] = []
    # For each open bracket, whether a comma inside it may group digits, as in \frac{1,000}{3} but not (1,234).
    commas_group = [names is None]
    position = 0
    while True:
        if names is not None and (named := _declared(text, position, names)):
            tokens.append(named)
            position = named.end
            continue
        found = _TOKEN.match(text, position)
        if not found or not (group := found.lastgroup):
            tokens.append(Token(END, None, len(text.rstrip()), len(text)))
            return tokens
        start, position = found.span(group)
        if group == "number":
            position = _add_number(tokens, text, start, commas_group[-1])
            continue
        kind, value = _meaning(group, found[group], text, start, units)
        if kind in ("(", "[", "{"):
            is_argument = bool(tokens) and (tokens[-1].kind in _ARGUMENT_FOLLOWS or tokens[-1].kind == "}")
            commas_group.append(kind == "{" and is_argument)
        elif kind in (")", "]", "}") and len(commas_group) > 1:
            commas_group.pop()
        elif kind in ("±", "!=") and (pair := _two_signs(found[group], tokens, text, position)):
            tokens.append(Token(pair[0], None, start, start + 1))
            kind, start = pair[1], start + 1
        tokens.append(Token(kind, value, start, position))


def _meaning(group: str, found: str, text: str, start: int, units: Mapping[int, str]) -> tuple[str, Any]:
    match group:
        case "simple":
            return found, None
        case "letter" | "run":
            if found in "xX" and not _X_AS_A_LETTER.search(text):
                return "*", None
            if (
                found in "uU"
                and text[:start].rstrip()[-1:] in (")", "]")
                and re.match(r" *[(\[].*,", text[start + 1 :])
            ):
                return "∪", None
            return ATOM, _LETTERS.get(found, _E)
        case "word":
            return (ATOM, Symbol(found)) if found in GREEK else _WORDS[found.lower()]
        case "inverse":
            return FUNCTION, "arc" + found[1:]
        case "none" | "every":
            return _SIGNS["∅" if group == "none" else "ℝ"]
        case "angle":
            return ATOM, Symbol(found.replace(" ", ""))
    if found in _SIGNS:
        return _SIGNS[found]
    if found == UNIT_MARK:
        return UNIT, units[start]
    raise Unreadable(problems.BAD_DECIMAL if found == "." else problems.UNKNOWN_SIGN, start, sign=found)


_A_ROOT = re.compile(r" *\d* *\*? *(?:√|sqrt|root)")


def _two_signs(found: str, tokens: list[Token], text: str, end: int) -> str:
    """3+-2 adds a negative, though x=+-2 and 1+-√7 mean ±; and 5!=120 has a factorial, though x!=5 does not."""
    if found == "+-" and tokens and tokens[-1].kind not in ("=", ",", "(", "{", "or"):
        is_a_sum_of_roots = any(token.kind == "√" for token in takewhile(_is_in_one_value, reversed(tokens)))
        return "" if _A_ROOT.match(text, end) and not is_a_sum_of_roots else found
    if found == "!=" and " !=" not in text and not re.search(r"[^\W\d]", text):
        return found
    return ""


def _is_in_one_value(token: Token) -> bool:
    return token.kind not in ("=", ",", "or")


def _add_number(tokens: list[Token], text: str, start: int, commas_group: bool) -> int:
    if tokens and tokens[-1].kind == "_" and (digits := re.match(r"\d+(?= )", text[start:])):
        # The base in log_2 128 is not the start of 2 128.
        text = text[: start + digits.end()]
    number, end = read_number(text, start, commas_group=commas_group)
    tokens.append(Token(NUMBER, number, start, end))
    if end == len(text) or text[end] not in "eErR ":
        return end
    if exponent := _EXPONENT.match(text, end):
        tokens.append(Token("E", int(exponent[1] + exponent[2]), end, exponent.end()))
        return exponent.end()
    if remainder := _REMAINDER.match(text, end):
        tokens.append(Token("remainder", None, end, remainder.end()))
        return remainder.end()
    return end


def _declared(text: str, position: int, names: Collection[str]) -> Token | None:
    """A declared name, whole. Any other run of letters must be a function, a constant or declared letters."""
    found = _NAME.match(text, position)
    if not found:
        return None
    name, start = found[1], found.start(1)
    if name in names:
        return Token(ATOM, Symbol(name), start, found.end())
    if all(letter in names for letter in name):
        return Token(ATOM, Symbol(name[0]), start, start + 1)
    word = MATHS_WORD.match(text, start)
    if (word and not isinstance(_WORDS[word[0].lower()][1], Symbol)) or re.fullmatch(
        "e|a(?:sin|cos|tan|sec|csc|cot)", name
    ):
        return None
    if name[0] in "π或且":
        return None
    raise Unreadable(problems.UNKNOWN_NAME, start, name=name)
