"""One spelling for Unicode, LaTeX and plain text, remembering where each character was typed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from mathcore.errors import Unreadable
from mathcore.reading import problems

GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "zeta": "ζ", "eta": "η", "theta": "θ",
    "kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν", "xi": "ξ", "rho": "ρ", "sigma": "σ", "tau": "τ", "phi": "φ",
    "chi": "χ", "psi": "ψ", "omega": "ω", "Gamma": "Γ", "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Sigma": "Σ",
    "Phi": "Φ", "Omega": "Ω",
}  # fmt: skip
FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "cot", "sec", "csc", "sinh", "cosh", "tanh", "arcsin", "arccos", "arctan"}
    | {"sech", "csch", "coth", "arsinh", "arcosh", "artanh"}
    | {"ln", "log", "exp", "abs", "floor", "ceil", "min", "max", "gcd", "lcm", "binom", "factorial"}
)
RECURRING_DOT = "\u0307"
SYSTEM_START, MATRIX_START, BLOCK_END, ROW_END = "⎧", "⎡", "⎦", "⏎"


def _each(spellings: dict[str, str]) -> dict[str, str]:
    return {name: spelt for names, spelt in spellings.items() for name in names.split()}


_COMMANDS = {
    **GREEK,
    **{name: f" {name}" for name in (*FUNCTIONS, "lg", "cosec")},
    **_each(
        {
            "frac dfrac tfrac cfrac": "\\frac", "dbinom tbinom": " binom", "sqrt surd": "√", "pi": "π", "infty": "∞",
            "times cdot ast centerdot bullet": "*", "div": "÷", "slash": "/", "pm": "±", "mp": "∓", "colon": ":",
            "le leq leqslant leqq": "≤", "ge geq geqslant geqq": "≥", "lt": "<", "gt": ">", "ne neq": "≠",
            "approx doteq simeq": "≈", "equiv": "=", "in": "∈", "notin": "∉", "cup": "∪", "cap": "∩",
            "setminus backslash smallsetminus": "∖", "emptyset varnothing empty": "∅", "R Reals": "ℝ",
            "lor vee": "∨", "land wedge": "∧", "circ degree textdegree": "°", "prime": "'", "doubleprime": "''",
            "lparen": "(", "rparen": ")", "lbrack": "[", "rbrack": "]", "lbrace {": "{", "rbrace }": "}",
            "vert mid |": "|", "lvert": " abs(", "lfloor": " floor(", "lceil": " ceil(", "rvert rfloor rceil": ")",
            "ldots cdots dots dotsc": "...", "% percent": "%", "permil": "‰", "$": "$", "pounds": "£", "yen": "¥",
            "euro": "€", "exponentialE": " e", "imaginaryI": " i", "differentialD": " d", "angle": "∠",
            "triangle": "△", "therefore": "∴", "because": "∵", "Rightarrow implies": "⇒", "\\ newline": ROW_END,
            "varphi": "φ", "vartheta": "θ", "varepsilon": "ε", "ell": "l", "_": "_", "&": "&",
            ", ; : quad qquad enspace thinspace space": " ",
            "! ( ) [ ] left right mleft mright middle big Big bigg Bigg bigl bigr Bigl Bigr": "",
            "displaystyle textstyle limits rm bf it": "",
        }
    ),
    " ": " ",
}  # fmt: skip
_CHARACTERS = {
    **_each(
        {
            "− – — ‐ ‑ ‒ ― ﹣ ➖ ˗": "-", "× · ⋅ ∙ • ∗ ✕ ✖ ⨯ ・ ･": "*", "➕": "+", "➗": "÷", "⁄ ∕": "/",
            "≦ ⩽": "≤", "≧ ⩾": "≥", "≒ ≐": "≈", "∶ ︰": ":", "º ˚ ∘": "°", "′ ’ ‘": "'", "″ \" ” “": "''",
            "【 〔": "[", "】 〕": "]", "《 〈": "<", "》 〉": ">", "∣ 丨 │": "|", "Ø ø ⌀": "∅", "… ⋯": "...",
            "。": ".", "ℝ": "ℝ", "∛": "√[3]", "∜": "√[4]", "✓": "√", "ϕ": "φ", "∆": "Δ", "兀 Π ∏": "π", "х": "x",
            "ˆ ＾": "^", "у": "y", "а": "a", "с": "c", "⌊": " floor(", "⌈": " ceil(", "⌋ ⌉": ")",
            "、": ", ", "\u0305 \u0304": RECURRING_DOT,
        }
    ),
    "~": " ",
    "\n": " ",
    "\r": " ",
    "\t": " ",
}  # fmt: skip
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵃᵇᵐᵏᵗ"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋ₙₓₐₖ"
_NEEDS_RESPELLING = re.compile(r"[^ !#-\[\]-}]|\{[,.]\}")
_PIECE = re.compile(
    rf"""
      (?P<degree>\^\s*(?:\\circ|\{{\s*(?:\\circ|°)\s*\}}|°))
    | (?P<grouping>(?<=\d)(?:\{{,\}}|,\\!\s*)(?=\d{{3}}(?!\d)))
    | (?P<decimal>(?<=\d)\{{[,.]\}}(?=\d))
    | (?P<reals>\\mathbb\s*(?:\{{R\}}|R))
    | \\(?:dot|overline|bar)\s*(?P<recurring>\{{\d+\}}|\d)
    | (?P<wrapper>\\(?:text(?:rm|bf|it|normal)?|math(?:rm|bf|it|sf)|mbox|operatorname|boxed|fbox|boldsymbol)\s*\{{)
    | (?P<begin>(?:\\left\s*\\(?:\{{|lbrace)\s*)?\\begin\{{(?P<block>[a-zA-Z]+)\*?\}}(?:\{{[lcr]+\}})?)
    | (?P<end>\\end\{{[a-zA-Z]+\*?\}})
    | \\m?(?P<bar>left|right)\s*(?:\||\\[lr]?vert)
    | (?P<nothing>\\(?:left|right)\.)
    | (?P<negated>\\not\s*=)
    | \\(?P<command>[a-zA-Z]+|.)
    | (?P<fraction>[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+)
    | (?P<raised>[{_RAISED}]+)(?P<root>√)?
    | (?P<lowered>[{_LOWERED}]+)
    | (?P<other>[^ !#-\[\]-|])
    """,
    re.VERBOSE | re.DOTALL,
)
_FIXED = {"degree": "°", "grouping": "", "decimal": ".", "reals": "ℝ", "end": BLOCK_END, "nothing": "", "negated": "≠"}


class Spelling(NamedTuple):
    text: str
    # For each character of `text`, and for its end, the position in what was typed.
    origins: Sequence[int]


def respell(typed: str) -> Spelling:
    if not _NEEDS_RESPELLING.search(typed):
        return Spelling(typed, range(len(typed) + 1))
    pieces: list[str] = []
    origins: list[int] = []
    unwrapped: set[int] = set()
    done = 0
    for match in _PIECE.finditer(typed):
        start = match.start()
        if match.lastgroup == "wrapper":
            unwrapped.add(_closing_brace(typed, match.end()))
            spelt = " "
        else:
            spelt = "" if start in unwrapped else _spelt(match)
        pieces += typed[done:start], spelt
        origins += range(done, start)
        origins += [start] * len(spelt)
        done = match.end()
    pieces.append(typed[done:])
    origins += range(done, len(typed) + 1)
    return Spelling("".join(pieces), origins)


def _spelt(match: re.Match[str]) -> str:
    kind = match.lastgroup or ""
    found = match[kind]
    match kind:
        case "command":
            return _command(found, match.start())
        case "other":
            return _character(found)
        case "recurring":
            return "".join(digit + RECURRING_DOT for digit in found.strip("{}"))
        case "begin":
            is_grid = match["block"] in ("matrix", "pmatrix", "bmatrix", "array") and found.startswith("\\begin")
            return MATRIX_START if is_grid else SYSTEM_START
        case "bar":
            return " abs(" if found == "left" else ")"
        case "fraction":
            return "\\frac{{{}}}{{{}}}".format(*_flat(found).split("/"))
        case "root":
            follows_a_value = match.string[: match.start()][-1:].isalnum() or match.string[: match.start()][-1:] == ")"
            return ("^{{{}}}√" if follows_a_value else "√[{}]").format(_flat(match["raised"]))
        case "raised":
            return f"^{{{_flat(found)}}}"
        case "lowered":
            return f"_{{{_flat(found)}}}"
    return _FIXED[kind]


def _command(name: str, position: int) -> str:
    if name in _COMMANDS:
        return _COMMANDS[name]
    if name == "placeholder":
        raise Unreadable(problems.EMPTY_BOX, position)
    # People leave out the space that LaTeX needs: \pir^2, \lex.
    if len(name) > 2 and name[:-1] in _COMMANDS:
        return f"{_COMMANDS[name[:-1]]} {name[-1]}"
    raise Unreadable(problems.UNKNOWN_SIGN, position, sign="\\" + name[:20] if name.isprintable() else "\\")


def _character(char: str) -> str:
    if char in _CHARACTERS:
        return _CHARACTERS[char]
    category = unicodedata.category(char)
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return ""
    if category[0] == "Z":
        return " "
    if category[0] == "C":
        return "\ufffd"
    if category == "Nd":
        return str(unicodedata.digit(char))
    plain = _flat(char)
    if category == "No":
        # A circled ① labels an equation; it is not the number 1.
        return "\\frac{{{}}}{{{}}}".format(*plain.split("/")) if "/" in plain else char
    return re.sub(r"(?<=[a-z])(?=[23]$)", "^", plain)


def _flat(text: str) -> str:
    return "".join(_CHARACTERS.get(char, char) for char in unicodedata.normalize("NFKC", text))


def _closing_brace(text: str, start: int) -> int:
    depth = 1
    for position in range(start, len(text)):
        if text[position] in "{}" and text[position - 1] != "\\":
            depth += 1 if text[position] == "{" else -1
            if not depth:
                return position
    raise Unreadable(problems.NOT_CLOSED, start - 1)
