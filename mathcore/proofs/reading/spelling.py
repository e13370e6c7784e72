"""Brings the many ways of writing a line to one: symbols for relations, and no spaces inside a formula."""

import re
import unicodedata
from collections.abc import Collection

from mathcore.proofs.facts import Names

POINT = "[A-Z][′₁₂]?"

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
    | dict.fromkeys("[【", "(")
    | dict.fromkeys("]】", ")")
    | dict.fromkeys('$&|"“”\t\u200b', " ")
    | {"÷": "/", "∶": ":", "‖": "∥", "⟂": "⊥", "丄": "⊥", "□": "▱", "、": ",", "。": ";", "’": "'"}
)
_IS = r"\s*(?:\b(?:is|are) )?"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^\s*(?:(?i:step) ?\d+[.:)]?|\(\d+\)|\d+[.):,](?!\d))\s*(?![-+*/=])", ""),
        (r"(?<=[A-Z])(?:\^\{?′\}?|')(?!s\b)", "′"),
        (r"(?<=[A-Z])_\{?1\}?", "₁"),
        (r"(?<=[A-Z])_\{?2\}?", "₂"),
        (r"\^\s*(?:\{\s*°\s*\}|°)|(?<=\d)\s*(?:degrees?\b|deg\b|度)", "°"),
        (r"(?<=\d)\s*(?:cm|mm|厘米)(?![a-z])", ""),
        (r"(?<![A-Za-z])[A-Z](?: [A-Z](?![A-Za-z]))+", lambda letters: letters[0].replace(" ", "")),
        (r"(?<=[A-Z\d]) x (?=[A-Z]{2}|∠)", "*"),
        (r"(?i:\bc\.p\.c\.t\.?(?:c\b\.?)?)|≅ ?△s", " cpctc"),
        (r"\b([AS])\.([AS])\.([AS])\.?", r"\1\2\3"),
        (r"(?<![A-Za-z∠△])(?:[AS]{3}|AA|CPCTC?|Q\.?E\.?D)(?![A-Za-z])", lambda letters: letters[0].lower()),
        (rf"(?:\b(?i:angles?)|(?<!三)角)\s*(?=(?:{POINT}){{1,3}}(?![A-Za-z])|\d\d?(?![\d°]))", "∠"),
        (r"(?:^|(?<=[\s=+\-,(∵∴]))<(?=[A-Za-z]{1,3}\b|\d\b)|\bm∠", "∠"),
        (rf"(?:\b(?i:triangles?)|三角形)\s*△?(?=(?:{POINT}){{3}}(?![A-Za-z]))", "△"),
        (r"(?:R[Tt]|直角|\bright(?:-angled)? )\s*△", "△"),
        (r"(?:\b(?i:arc)|弧)\s*(?=[A-Z]{2})", "⌒"),
        (
            r"(?:\b(?i:sides?|lines?|segments?|rays?|chords?|points?) "
            r"|线段|直线|射线|(?<![中交切])点)(?=[A-Z](?![a-z]))",
            "",
        ),
        (r"(?:\bcircle|(?<![半同])圆)\s*(?=[A-Z](?![A-Za-z]))", "⊙"),
        (rf"{_IS}(?:(?:equal and parallel|parallel and equal) to|平行且[相]?等于)\s*(?=[A-Z]{{2}})", "∥="),
        (rf"//|{_IS}(?:parallel to|平行于?)\s*(?=[A-Z]{{2}})", "∥"),
        (rf"{_IS}(?:perpendicular to|垂直于?)\s*(?=[A-Z]{{2}})", "⊥"),
        (rf"{_IS}(?:congruent to|全等于?)\s*(?=[△∠A-Z])|∽=|=∽", "≅"),
        (rf"{_IS}(?:similar to|相似于?)\s*(?=△|[A-Z]{{3}})", "∽"),
        (rf"(?<=[A-Z\d°′]){_IS}(?:equals?(?: to)?\b|等于)\s*(?=[∠A-Z\d])", "="),
        (r"(?<=[A-Z\d])\s*(?:is|是|为)\s*(?=\d+°)", "="),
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
    text = _without_latex(unicodedata.normalize("NFKC", text)).replace("||", "∥").replace("=>", "∴").replace("->", "∴")
    text = _with_capitals(text.translate(_SYMBOLS), points)
    for letters in ("HL", "RHS"):
        if not set(letters) <= set(points):
            text = re.sub(rf"(?<![A-Za-z]){letters}(?![A-Za-z])", letters.lower(), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:begin|end)\{\w+\}(?:\{[lcr]+\})?|\\\\", ";", text)
    text = re.sub(r"\\(?:overset\{\\frown\}|overarc|overparen|wideparen)\s*\{([^{}]*)\}", r"⌒\1", text)
    text = re.sub(r"\\(?:widehat|hat)\s*\{([A-Z]{3})\}", r"∠\1", text)
    text = re.sub(r"([A-Z])\\hat\s*\{([A-Z])\}([A-Z])", r"∠\1\2\3", text)
    text = re.sub(r"\\(?:mathrm|mathit|mathbf|overline|operatorname)\s*\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\\(?:text\w*|mbox)\s*\{([^{}]*)\}", r" \1 ", text)
    text = re.sub(r"\\[,;: {}]|\\right\.", " ", text.replace(r"\!", "").replace(r"\|", "∥"))
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], command[0]), text)
    return re.sub(r"\s*([\u4e00-\u9fff])\s*", r"\1", text)


def _with_capitals(text: str, points: Collection[str]) -> str:
    """For those who type ab=ac. A word is taken for points only beside a symbol."""

    def raised(found: re.Match[str]) -> str:
        letters = found["letters"].upper()
        is_points = len(set(letters)) == len(letters) and set(letters) <= set(points)
        return found[0].replace(found["letters"], letters) if is_points else found[0]

    text = re.sub(r"(?:[∠△<]|\b(?:tri)?angle |角形?)(?P<letters>[a-z]{1,3})(?![a-z])", raised, text)
    text = re.sub(r"(?:[=+∥⊥≅∽]|//) ?\d?(?P<letters>[a-z]{2,3})(?![a-z])", raised, text)
    return re.sub(r"(?<![A-Za-z\\])(?P<letters>[a-z]{2,3})(?= ?(?:[=+∥⊥≅∽]|//))", raised, text)
