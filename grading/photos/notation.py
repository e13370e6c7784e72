"""A read line as a person sees it: typeset, and in the notation that they would type."""

import re

from grading.photos.written_answers import without_markup
from handwriting.reading import words_as_latex
from mathcore import Unreadable, parse, to_latex

SIGNS = {
    "times": "×", "div": "÷", "cdot": "·", "leq": "≤", "le": "≤", "geq": "≥", "ge": "≥", "neq": "≠", "approx": "≈",
    "pm": "±", "pi": "π", "theta": "θ", "alpha": "α", "beta": "β", "angle": "∠", "triangle": "△", "circ": "°",
    "because": "∵", "therefore": "∴", "perp": "⊥", "parallel": "∥", "cong": "≅", "infty": "∞", "left": "", "right": "",
    "sin": "sin ", "cos": "cos ", "tan": "tan ", "log": "log ", "ln": "ln ",
}  # fmt: skip


def as_typed(latex: str) -> str:
    """School notation, so that a child need not edit LaTeX. It works on lines that do not parse, which need it most."""
    if "\\" not in latex and "{" not in latex:
        return latex
    text = re.sub(r"\\([a-zA-Z]+) ?", lambda name: SIGNS.get(name[1], name[0].strip()), latex).replace(r"\%", "%")
    previous = None
    while text != previous:
        previous, text = text, without_markup(text.replace("^{°}", "°"))
        text = re.sub(r"(?<=\d)\\d?frac\{(\d+)\}\{(\d+)\}", r" \1/\2", text)
        text = re.sub(r"([\w)]?)\\d?frac\{([^{}]*)\}\{([^{}]*)\}(?=(.?))", typed_fraction, text)
        text = re.sub(r"\\sqrt\{([^{}]*)\}", r"√(\1)", text)
        text = re.sub(r"([\^_])\{([^{}]*)\}(?=(.?))", lambda script: script[1] + grouped(script[2], script[3]), text)
    return text


def exactly_as_typed(latex: str) -> str:
    """Empty where typing has no sure way to say the same."""
    latex = re.sub(r"\s+(?=\\d?frac)|(?<=\})\s+", "", latex.replace(r"^\circ", r"^{\circ}"))
    if re.search(r"(\^|_|sin|cos|tan|log|ln)\\d?frac|(?<!\^\{)\\circ|\\(left|right)\.", latex):
        return ""
    typed = as_typed(re.sub(r"\\([,; ]|q?quad)", " ", latex.replace(r"\underline{\qquad}", "____")))
    return "" if re.search(r"[\\{}]", typed) else typed


def typed_fraction(fraction: re.Match[str]) -> str:
    before, top, bottom, after = fraction.groups()
    typed = f"{grouped(top)}/{grouped(bottom)}"
    is_factor = before or re.match(r"[\w(^\\√]", after) or fraction.string[: fraction.start()].endswith(("÷", "/"))
    return f"{before}({typed})" if is_factor else typed


def grouped(text: str, following: str = "") -> str:
    is_one_thing = re.fullmatch(r"\d+(\.\d+)?|[^\W\d]", text) and not following.isalnum()
    return text if is_one_thing else f"({text})"


def typeset(line: str) -> str:
    """LaTeX for a line, which is either the reader's LaTeX or what a person typed."""
    if "\\" in line or "{" in line:
        return line
    with_words = words_as_latex(line)
    if r"\text" in re.sub(r"\\text\{ (sqrt|sin|cos|tan|log) \}", "", with_words):
        return with_words
    lead = "=" if line.startswith("=") else ""
    try:
        return lead + to_latex(parse(line.removeprefix(lead)))
    except Unreadable:
        return with_words
