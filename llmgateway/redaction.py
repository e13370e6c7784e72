"""Taking a student's name and number out of text, without harming the mathematics around them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

PLACEHOLDER = "[student]"
# A seat number such as 12 identifies nobody, and is far likelier to be part of a sum.
FEWEST_DIGITS = 4
# Names that are also words of a solution: these are removed only where they have a capital.
EVERYDAY_WORDS = frozenset(
    "an cos de do he ln log long man mark max may min mu no per pi ray sec sin so sum tan to van will xi".split()  # noqa: SIM905
)
_CHINESE = re.compile(r"[\u3400-\u9fff]+")
_LETTER = r"[^\W\d_\u3400-\u9fff]"


class Redactor:
    def __init__(self, names_and_numbers: Iterable[str]) -> None:
        if isinstance(names_and_numbers, str):
            names_and_numbers = [names_and_numbers]
        terms = {term for given in names_and_numbers for term in _terms(given)}
        patterns = [_pattern(term) for term in sorted(terms, key=len, reverse=True)]
        self._pattern = re.compile("|".join(patterns), re.IGNORECASE) if patterns else None

    def text(self, text: str) -> str:
        return self._pattern.sub(PLACEHOLDER, unicodedata.normalize("NFC", text)) if self._pattern else text

    def values(self, value: Any) -> Any:
        """Redact every value in a JSON structure. Its keys are the caller's own words."""
        if isinstance(value, dict):
            return {key: self.values(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.values(item) for item in value]
        if isinstance(value, str):
            return self.text(value)
        return PLACEHOLDER if type(value) is int and self.text(str(value)) != str(value) else value


def _terms(given: str) -> set[str]:
    whole = " ".join(unicodedata.normalize("NFKC", given).split())
    terms = {whole, *re.split(r"[\s,·]+", whole)}
    if _CHINESE.fullmatch(joined := whole.replace(" ", "")):
        terms |= {joined, joined[-2:]}
    return {term for term in terms if len(term) >= (FEWEST_DIGITS if term.isdigit() else 2)}


def _pattern(term: str) -> str:
    if _CHINESE.fullmatch(term):
        return r"\s?".join(term)
    body = "".join(map(_any_width, term))
    if term.isdigit():
        return rf"(?<!\d)(?<!\d\.){body}(?!\.?\d)"
    capital = r"(?-i:(?=[A-Z]))" if term.lower() in EVERYDAY_WORDS else ""
    return rf"(?<!{_LETTER})(?<!\\){capital}{body}(?!{_LETTER})"


def _any_width(character: str) -> str:
    """A Chinese keyboard may type letters and digits at full width."""
    if character == " ":
        return r"\s*"
    if character.isascii() and character.isalnum():
        return f"[{character}{chr(ord(character) + 0xFEE0)}]"
    return re.escape(character)
