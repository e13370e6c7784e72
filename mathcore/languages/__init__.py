"""What each language must know to be read. A module here is found by being here, and is named for its language.

Whatever is typed is read in all the languages at once, so `WORDS`, `LISTS` and `TABLES` each hold them all, by role.
"""

import importlib
import pkgutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import chain
from types import SimpleNamespace
from typing import Any

from i18n import language_code
from mathcore.languages.shape import Language, Script

LANGUAGES: dict[str, Language] = {
    language_code(module.name): importlib.import_module(f"{__name__}.{module.name}").LANGUAGE
    for module in pkgutil.iter_modules(__path__)
    if module.name != "shape"
}
_SCRIPTS = [language.script for language in LANGUAGES.values() if language.script]


def _merged(declarations: Iterable[Mapping[str, Any]], merge: Callable[[list[Any]], Any]) -> SimpleNamespace:
    by_role = defaultdict(list)
    for declared in declarations:
        for role, value in declared.items():
            by_role[role].append(value)
    return SimpleNamespace(**{role: merge(values) for role, values in by_role.items()})


# Each is one group, which matches any language's pattern.
WORDS = _merged((each.patterns for each in LANGUAGES.values()), lambda patterns: f"(?:{'|'.join(patterns)})")
LISTS = _merged((each.lists for each in LANGUAGES.values()), lambda lists: tuple(chain(*lists)))
TABLES = _merged((each.tables for each in LANGUAGES.values()), lambda tables: dict(chain(*map(dict.items, tables))))


def script_of(word: str) -> Script | None:
    """None for a word of a language that has spaces."""
    return next((script for script in _SCRIPTS if script.character.match(word)), None)


def numbers_in_words(text: str) -> Iterator[Fraction]:
    """`text` is in lower case. "two thirds" gives 2, 3 and 2/3; "twenty-five" gives 25 alone."""
    for language in LANGUAGES.values():
        yield from language.numbers_in(text)
