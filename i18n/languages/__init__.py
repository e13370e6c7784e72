"""How each language is written."""

import re

from i18n import SOURCE_LANGUAGE, closest
from i18n.languages.shape import Writing
from i18n.modules import language_modules

LANGUAGES: dict[str, Writing] = language_modules(__name__)
# For use inside [], as in f"[{UNSPACED}]+".
UNSPACED = "".join(each.unspaced for each in LANGUAGES.values())
_UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")


def writing_of(language: str) -> Writing:
    return LANGUAGES[closest(language, LANGUAGES)]


def is_unspaced(word: str) -> bool:
    return _UNSPACED_CHARACTER.match(word) is not None


def language_by_script(text: str) -> str:
    """The language whose own characters are in `text`, or else the source language."""
    found = (code for code, each in LANGUAGES.items() if each.unspaced and re.search(f"[{each.unspaced}]", text))
    return next(found, SOURCE_LANGUAGE)
