"""Brings the many ways of writing a line to one: symbols for relations, and no spaces inside a formula."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from mathcore.languages import TABLES, WORDS
from mathcore.languages.shape import POINT
from mathcore.proofs.facts import Names

_COMMANDS = {
    "because": "∵", "therefore": "∴", "angle": "∠", "measuredangle": "∠", "triangle": "△", "bigtriangleup": "△",
    "vartriangle": "△", "Delta": "△", "parallel": "∥", "perp": "⊥", "bot": "⊥", "cong": "≅", "equiv": "≅",
    "sim": "∽", "backsim": "∽", "circ": "°", "degree": "°", "cdot": "*", "times": "*", "div": "/", "odot": "⊙",
    "Rightarrow": "∴", "rightarrow": "∴", "implies": "∴", "to": "∴", "prime": "′", "alpha": "α", "beta": "β",
    "gamma": "γ", "theta": "θ", "square": "▱", "Box": "▱", "parallelogram": "▱", "neq": "≠", "ne": "≠", "quad": " ",
    "qquad": " ", "left": "", "right": "", "displaystyle": "", "dfrac": r"\frac", "tfrac": r"\frac", "blacksquare": "",
}  # fmt: skip
_BEFORE_WIDTHS = str.maketrans({"²": "^2", "½": "(1/2)", "º": "°", "˚": "°", "₁": "_1", "₂": "_2", "″": "′"})
_SYMBOLS = str.maketrans(
    dict.fromkeys("≌≡", "≅")
    | dict.fromkeys("∼~", "∽")
    | dict.fromkeys("Δ∆▲▵", "△")
    | dict.fromkeys("·⋅×•∙", "*")
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("⇒→⟹", "∴")
    | dict.fromkeys("∡∢", "∠")
    | dict.fromkeys('$&|"“”\t\u200b', " ")
    | {"÷": "/", "∶": ":", "‖": "∥", "⟂": "⊥", "□": "▱", "[": "(", "]": ")", "’": "'"}
    | TABLES.look_alikes_in_proofs
)
_TYPED = {"|||": "∽", "||": "∥", "_|_": "⊥", "=>": "∴", "->": "∴", "=~": "≅", "~=": "≅"}
_IS = rf"\s*{WORDS.is_before_a_relation}?"
_REWRITES: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^\s*(?:(?i:step) ?\d+[.:)]?|\(\d+\)|\d+[.):,](?!\d))\s*(?![-+*/=])", ""),
        (r"(?<=[A-Z])(?:\^\{?′\}?|')(?!s\b)", "′"),
        (r"(?<=[A-Z])_\{?1\}?", "₁"),
        (r"(?<=[A-Z])_\{?2\}?", "₂"),
        (rf"\^\s*(?:\{{\s*°\s*\}}|°)|(?<=\d)\s*{WORDS.degrees}", "°"),
        (rf"(?<=\d)\s*(?:cm|mm|{WORDS.length_unit})(?![a-z])", ""),
        (r"(?<![A-Za-z])[A-Z](?: [A-Z](?![A-Za-z]))+", lambda letters: letters[0].replace(" ", "")),
        (r"(?<=[A-Z\d]) ?x ?(?=[A-Z]{2}|∠)", "*"),
        (r"(?<![A-Z=])([A-Z]{2})\.(?=[A-Z]{2} ?=)", r"\1*"),
        (r"(= ?[A-Z]{2})\.(?=[A-Z]{2}(?![A-Za-z]| ?[=∥⊥]))", r"\1*"),
        *TABLES.first_in_proofs.items(),
        (r"\b([AS])[.-]([AS])[.-]([AS])\b\.?", r"\1\2\3"),
        (r"(?<=\(1/2\)) (?=[A-Z]{2}|∠|\()", ""),
        (f" ?= ?{WORDS.equal_radii}", " (radii)"),
        (r"(?<![A-Za-z∠△])(?:[AS]{3}|AA|VOA|CPCTC?|Q\.?E\.?D)(?![A-Za-z])", lambda letters: letters[0].lower()),
        (rf"{WORDS.angle}\s*(?=(?:{POINT}){{1,3}}(?![A-Za-z])|\d\d?(?![\d°]))", "∠"),
        (r"(?:^|(?<=[\s=+\-,(∵∴]))<(?=[A-Za-z]{1,3}\b|\d\b)|\bm∠", "∠"),
        (rf"{WORDS.triangle}\s*△?(?=(?:{POINT}){{3}}(?![A-Za-z]))", "△"),
        (rf"(?:R[Tt]|{WORDS.right_angled})\s*△", "△"),
        (rf"{WORDS.arc}\s*(?=[A-Z]{{2}})", "⌒"),
        (rf"{WORDS.before_a_name}(?=[A-Z](?![a-z]))", ""),
        (rf"(?<=[A-Z]){WORDS.after_a_name}", ""),
        (rf"{WORDS.circle}\s*(?=[A-Z](?![A-Za-z]))", "⊙"),
        (rf"{_IS}{WORDS.equal_and_parallel_to}\s*(?=[A-Z]{{2}})", "∥="),
        (rf"//|{_IS}{WORDS.parallel_to}\s*(?=[A-Z]{{2}})", "∥"),
        (rf"{_IS}{WORDS.perpendicular_to}\s*(?=[A-Z]{{2}})", "⊥"),
        (rf"{_IS}{WORDS.congruent_to}\s*(?=[△∠A-Z])|∽=|=∽", "≅"),
        (rf"{_IS}{WORDS.similar_to}\s*(?=△|[A-Z]{{3}})", "∽"),
        (rf"(?<=[A-Z\d°′]){_IS}{WORDS.equal_to}\s*(?=[∠A-Z\d])", "="),
        *TABLES.last_in_proofs.items(),
        (rf"(?<=[A-Z\d])\s*{WORDS.is_before_degrees}\s*(?=\d+°)", "="),
        (r"([∠△⌒⊙▱])\s+", r"\1"),
        (r"\s*([=+*/^∥⊥≅∽])\s*", r"\1"),
        (r"\s*([-:])\s*(?=[∠\d(\\]|[A-Z]{2}(?![A-Za-z=∥⊥])|[a-zα-ω]\b)", r"\1"),
        (r"(?<![a-z])([A-Z]{2})-\s+(?=[A-Z]{2})|(?<![a-z])([A-Z]{2})\s+-\s+(?=[A-Z]{2})", r"\1\2-"),
        (r"(?<![\d∠])(\d)\s+(?=[∠\\]|[A-Z]{2})", r"\1"),
        (r"(?<=[{(])\s+|\s+(?=[{})°])|(?<=\})\s+(?=[∠\\(]|[A-Z]{2})", ""),
        (r"\s+", " "),
    )
]


def names_in(text: str) -> Names:
    return tuple(re.findall(POINT, text))


def respell(line: str, points: Collection[str]) -> str:
    text = re.sub("[①-⑳]", " ", line).translate(_BEFORE_WIDTHS)
    text = _without_latex(unicodedata.normalize("NFKC", text))
    for typed, symbol in _TYPED.items():
        text = text.replace(typed, symbol)
    text = _with_capitals(text.translate(_SYMBOLS), points)
    for letters in ("HL", "RHS"):
        if not set(letters) <= set(points):
            text = re.sub(rf"(?<![A-Za-z]){letters}(?![A-Za-z])", letters.lower(), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _with_angle_signs(text.strip(), points)


def _with_angle_signs(text: str, points: Collection[str]) -> str:
    """For those who write ABC=72° or B=C. Beside a test for congruence, three letters are a triangle."""
    if re.search(r"\b(?:[as]{3}|rhs|hl)\b", text):
        return re.sub(r"(?<![A-Z∠△])△?([A-Z]{3})=△?(?=[A-Z]{3}\b)", r"△\1≅△", text)

    def signed(found: re.Match[str]) -> str:
        beside = text[found.start() - 1 : found.start()] + text[found.end() : found.end() + 1]
        is_angle = set(beside) & set("=+") and (len(found[0]) == 3 or found[0] in points)
        return f"∠{found[0]}" if is_angle else found[0]

    bare = r"(?<![A-Za-z∠△⊙⌒▱_′₁₂])(?:[A-Z]{3}|[A-Z])(?![A-Za-z△_′₁₂])"
    return text if re.search(r"△[A-Z]{3}=|=△", text) else re.sub(bare, signed, text)


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:begin|end)\{\w+\}(?:\{[lcr]+\})?|\\\\", ";", text)
    text = re.sub(r"\\(?:overset\{\\frown\}|overarc|overparen|wideparen)\s*\{([^{}]*)\}", r"⌒\1", text)
    text = re.sub(r"\\(?:widehat|hat)\s*\{([A-Z]{3})\}", r"∠\1", text)
    text = re.sub(r"([A-Z])\\hat\s*\{([A-Z])\}([A-Z])", r"∠\1\2\3", text)
    text = re.sub(r"\\(?:mathrm|mathit|mathbf|overline|operatorname)\s*\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\\(?:text\w*|mbox)\s*\{([^{}]*)\}", r" \1 ", text)
    text = re.sub(r"\\[,;: {}]|\\right\.", " ", text.replace(r"\!", "").replace(r"\|", "∥"))
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], command[0]), text)
    return re.sub(rf"\s*({WORDS.character})\s*", r"\1", text)


def _with_capitals(text: str, points: Collection[str]) -> str:
    """For those who type ab=ac. A word is taken for points only beside a symbol."""

    def raised(found: re.Match[str]) -> str:
        letters = found["letters"].upper()
        is_points = len(set(letters)) == len(letters) and set(letters) <= set(points)
        return found[0].replace(found["letters"], letters) if is_points else found[0]

    text = re.sub(rf"(?:[∠△<]|{WORDS.before_letters})(?P<letters>[a-z]{{1,3}})(?![a-z])", raised, text)
    text = re.sub(r"(?:[=+∥⊥≅∽]|//) ?\d?(?P<letters>[a-z]{2,3})(?![a-z])", raised, text)
    return re.sub(r"(?<![A-Za-z\\])(?P<letters>[a-z]{2,3})(?= ?(?:[=+∥⊥≅∽]|//))", raised, text)
