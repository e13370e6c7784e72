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
_TYPED = {"|||": "∽", "||": "∥", "_|_": "⊥", "=>": "∴", "->": "∴", "=~": "≅", "~=": "≅"}
_IS = r"\s*(?:\b(?:is|are|be|must be) (?:also )?)?"
_ANGLE = r"∠(?:[A-Z]{3}|[A-Z]|\d\d?)"
_MEASURE = rf"(?:{_ANGLE}|[A-Z]{{2}})"
_LIE = r"(?:alternate(?: interior| exterior)?|corresponding|co-?interior)(?: angles)?"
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
        (r"(?<=[A-Z\d]) ?x ?(?=[A-Z]{2}|∠)", "*"),
        (r"(?<![A-Z=])([A-Z]{2})\.(?=[A-Z]{2} ?=)", r"\1*"),
        (r"(= ?[A-Z]{2})\.(?=[A-Z]{2}(?![A-Za-z]| ?[=∥⊥]))", r"\1*"),
        (r"(?i:\bc\.p\.c\.t\.?(?:c\b\.?)?)|≅ ?△'?s", " cpctc"),
        (r"∽ ?△'?s\b", " similar triangles"),
        # In EF∥GM the last two letters are points.
        (r"(?://|∥) ?(?i:o?gram)\b|(?<![A-Za-z])(?<![A-Z]{2} )(?://|∥) ?gm\b", " parallelogram"),
        (r"∠'?s\b", " angles"),
        (r"\bH\.L\b\.?|\bR\.H\.S\b\.?", "rhs"),
        (r"\b([AS])[.-]([AS])[.-]([AS])\b\.?", r"\1\2\3"),
        (r"\b([A-Z]) (?:is |be )?half-? ?way between ([A-Z]) and ([A-Z])\b", r"\1 is the midpoint of \2\3"),
        (r"(?<=\(1/2\)) (?=[A-Z]{2}|∠|\()", ""),
        (r"△'?s (?=[A-Z]{3})|\b[Hh]yp\. ?(?=[A-Z]{2})", lambda found: "△" * found[0].startswith("△")),
        (r"(?i:\b(?:past|beyond|through)) [A-Z] (?=to )", ""),
        (r"\b([A-Z]{4})( is an? [^A-Z]*(?:so|hence|therefore|and) )it(?= is a)", r"\1\2\1"),
        (r"\bmid[- ]point|\bmiddle(?= of [A-Z]{2})", "midpoint"),
        (r" ?= ?(?:(?:the )?radi(?:us|i)\b|半径)", " (radii)"),
        (r"(?<![A-Za-z∠△])(?:[AS]{3}|AA|VOA|CPCTC?|Q\.?E\.?D)(?![A-Za-z])", lambda letters: letters[0].lower()),
        (rf"(?:\b(?i:angles?)|(?<!三)角)\s*(?=(?:{POINT}){{1,3}}(?![A-Za-z])|\d\d?(?![\d°]))", "∠"),
        (r"(?:^|(?<=[\s=+\-,(∵∴]))<(?=[A-Za-z]{1,3}\b|\d\b)|\bm∠", "∠"),
        (rf"(?:\b(?i:triangles?|tri\.?)|三角形)\s*△?(?=(?:{POINT}){{3}}(?![A-Za-z]))", "△"),
        (r"(?:R[Tt]|直角|\bright(?:-angled)? )\s*△", "△"),
        (r"(?:\b(?i:arc)|弧)\s*(?=[A-Z]{2})", "⌒"),
        (
            r"(?:\b(?i:sides?|lines?|segments?|rays?|chords?|points?|diagonals?|hypotenuse) "
            r"|线段|直线|射线|(?<![中交切])点)(?=[A-Z](?![a-z]))",
            "",
        ),
        (r"(?<=[A-Z])点(?=[作做在是为])", ""),
        (r"(?:\bcircle|(?<![半同])圆)\s*(?=[A-Z](?![A-Za-z]))", "⊙"),
        (rf"{_IS}(?:(?:equal and parallel|parallel and equal) to|平行且[相]?等于)\s*(?=[A-Z]{{2}})", "∥="),
        (rf"//|{_IS}(?:parallel to|平行于?)\s*(?=[A-Z]{{2}})", "∥"),
        (rf"{_IS}(?:perpendicular to|at right angles to|垂直于?)\s*(?=[A-Z]{{2}})", "⊥"),
        (rf"{_IS}(?:congruent to|全等于?)\s*(?=[△∠A-Z])|∽=|=∽", "≅"),
        (rf"{_IS}(?:similar to|相似于?)\s*(?=△|[A-Z]{{3}})", "∽"),
        (rf"(?<=[A-Z\d°′]){_IS}(?:equals?(?: to)?\b|the same (?:size |length )?as|等于)\s*(?=[∠A-Z\d])", "="),
        (rf"(?<=[A-Z\d]) ?(?:is|=) ?half (?:of )?(?={_MEASURE})", "=(1/2)"),
        (rf"(?<=[A-Z\d]) ?(?:is|=) ?(?:twice|double) (?={_MEASURE})", "=2"),
        (rf"(?<=[A-Z\d])[是为=]({_MEASURE})的一半", r"=(1/2)\1"),
        (rf"(?<=[A-Z\d])[是为=]({_MEASURE})的[2两二]倍", r"=2\1"),
        # How two angles lie is a reason, and no claim about their size.
        (rf"({_ANGLE}) and ({_ANGLE}) are ({_LIE}),? (?:(?:and|so) )+(?:they )?(?:are )?equal", r"\1=\2, \3"),
        (rf"{_ANGLE} and {_ANGLE} are ({_LIE})", r"\1"),
        (rf"{_ANGLE}[和与,]{_ANGLE}都?(?:是|互为)(内错角|同位角|同旁内角)", r"\1"),
        (rf"{_ANGLE}[和与,]{_ANGLE}都?[是为]⌒[A-Z]{{2}}(?=所对)", "同弧"),
        (rf"{_ANGLE}(?:[是为]△[A-Z]{{3}}的(?:一个)?外角| is an exterior angle of △?[A-Z]{{3}})", " exterior angle "),
        (r"\bboth ?∥ ?[A-Z]{2}", "parallel to the same line"),
        (r"\bboth ?⊥ ?[A-Z]{2}", "perpendicular to the same line"),
        (
            r"\b([A-Z]) (?:be|is) (?:the point )?where (.*? (?:meets?|cuts|cross(?:es)?|intersects?)(?: [A-Z]{2})?)",
            r"\2 at \1",
        ),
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
