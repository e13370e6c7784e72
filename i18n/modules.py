"""A package keeps what it must know of a language in `languages/`, in a module named for the language.

A module is found by being there, and holds a `LANGUAGE`. What users write is read in all the languages at once, so the
functions here merge them, role by role.
"""

import importlib
import pkgutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from types import SimpleNamespace
from typing import Any

from i18n import closest, language_code


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    """Each is keyed by role. A role that a language leaves out is not read in it."""

    patterns: Mapping[str, str] = field(default_factory=dict)
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    tables: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    # By column. Commas part the spellings, and " > " their ranks: any language's first rank beats every second.
    headers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Header:
    """The spellings of a column's header, best first. It is said as a language's own best."""

    ranks: Mapping[str, Sequence[Sequence[str]]]

    def __iter__(self) -> Iterator[str]:
        for rank in zip_longest(*self.ranks.values(), fillvalue=()):
            yield from chain(*rank)

    def say(self, language: str) -> str:
        return next(chain(*self.ranks.get(closest(language, self.ranks), ()), self))


def language_modules(package: str) -> dict[str, Any]:
    """Each module's `LANGUAGE`, by code. The module `shape` is no language: it declares what they hold."""
    names = [module.name for module in pkgutil.iter_modules(importlib.import_module(package).__path__)]
    return {
        language_code(name): importlib.import_module(f"{package}.{name}").LANGUAGE for name in names if name != "shape"
    }


def merged_patterns(languages: Mapping[str, Vocabulary]) -> SimpleNamespace:
    """Each is one group, which matches any language's pattern."""
    return _merged((each.patterns for each in languages.values()), lambda patterns: f"(?:{'|'.join(patterns)})")


def merged_lists(languages: Mapping[str, Vocabulary]) -> SimpleNamespace:
    return _merged((each.lists for each in languages.values()), lambda lists: tuple(chain(*lists)))


def merged_tables(languages: Mapping[str, Vocabulary]) -> SimpleNamespace:
    return _merged((each.tables for each in languages.values()), lambda tables: dict(chain(*map(dict.items, tables))))


def merged_headers(languages: Mapping[str, Vocabulary]) -> dict[str, Header]:
    columns: dict[str, dict[str, list[list[str]]]] = defaultdict(dict)
    for code, language in languages.items():
        for column, spelt in language.headers.items():
            columns[column][code] = [rank.split(",") if rank else [] for rank in spelt.split(" > ")]
    return {column: Header(ranks) for column, ranks in columns.items()}


def each_word(words: str) -> list[str]:
    return words.split()


def by_spelling(spellings: Mapping[Any, str]) -> dict[str, Any]:
    return {spelling: meaning for meaning, spelt in spellings.items() for spelling in spelt.split("|")}


def _merged(declarations: Iterable[Mapping[str, Any]], merge: Callable[[list[Any]], Any]) -> SimpleNamespace:
    by_role = defaultdict(list)
    for declared in declarations:
        for role, value in declared.items():
            by_role[role].append(value)
    return SimpleNamespace(**{role: merge(values) for role, values in by_role.items()})
