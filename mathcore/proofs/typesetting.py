"""Sets the symbols of a statement as LaTeX."""

import re

from mathcore.languages import WORDS

_RUN = re.compile(r"[∠△⊙▱]?(?:[A-Z](?![a-z])|\d)(?:[A-Z](?![a-z])|[\d∠△′₁₂=+\-*·/^²°∥⊥≅≌∽]|\.(?=\d))*")
_COMMANDS = str.maketrans(
    {
        "∠": r"\angle ",
        "△": r"\triangle ",
        "⊙": r"\odot ",
        "∥": r"\parallel ",
        "⊥": r"\perp ",
        "≅": r"\cong ",
        "≌": r"\cong ",
        "∽": r"\sim ",
        "*": r"\cdot ",
        "·": r"\cdot ",
        "°": r"^\circ ",
        "²": "^2",
        "′": "'",
        "₁": "_1",
        "₂": "_2",
    }
)


def as_markdown(statement: str) -> str:
    return _RUN.sub(lambda run: f"${run[0].translate(_COMMANDS).strip()}$", statement)


def as_latex(statement: str) -> str:
    """For a statement as it was read. One that is put in words stays text."""
    if re.search(rf"(?<![\\a-z])[a-z]{{2}}|{WORDS.character}|[⌒▱]", statement):
        return r"\text{" + re.sub(r"[\\{}^_]", "", statement) + "}"
    return statement.translate(_COMMANDS)
