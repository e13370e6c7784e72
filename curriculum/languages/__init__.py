"""What a language must know to tell a story and set out its solution, beyond the sentences in its catalogue.

Each module here is named for its language, and holds a `LANGUAGE` of the shape below.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from i18n import closest
from i18n.modules import language_modules

# A seed picks people by their places, so every language names this many.
PEOPLE = 16


@dataclass(frozen=True)
class NounForms:
    """A message writes `{things}` for one and `{things.many}` for several.

    A language adds the forms that its own translations need, such as a classifier, an article or a case.
    """

    one: str
    many: str

    def __str__(self) -> str:
        return self.one


class Language(ABC):
    """Amounts arrive already written in digits. Nouns and units are known by their English singular."""

    people: tuple[str, ...]
    # The ISO code of the money in a story, where the school has chosen none.
    usual_currency: str
    # By ISO code, for the currencies that are written as a word and not as their symbol.
    currency_words: Mapping[str, str] = {}
    # Whether twelve and a half is 12.50 or 12.5.
    pads_money: bool
    # What a worked solution and a proof start with.
    solution_opening = proof_opening = ""
    equation_labels: tuple[str, ...] = ("(1)", "(2)", "(3)", "(4)")

    def citing_equations(self, reason: str) -> str:
        """A step's reason, once the equations of its system have their labels."""
        return reason

    def answer_sentence(self, asked: str, amount: str, unit: str) -> str:
        """What closes the solution of the word problem `asked`. Empty where the answer is just stated."""
        return ""

    @abstractmethod
    def noun(self, name: str) -> NounForms: ...

    @abstractmethod
    def count(self, amount: str, name: str) -> str:
        """So many of a noun: `3 tickets`."""

    @abstractmethod
    def ordinal(self, place: int) -> str: ...

    @abstractmethod
    def money(self, amount: str, currency: str) -> str:
        """`currency` is its word in this language, or else its symbol."""

    @abstractmethod
    def unit_name(self, name: str, power: int) -> str:
        """As in "Give the area in square metres"."""

    @abstractmethod
    def measure(self, amount: str, symbol: str, name: str, power: int) -> str:
        """So many of a unit, whose `symbol` comes without its power."""


@cache
def languages() -> Mapping[str, Language]:
    return language_modules(__name__)


@lru_cache(maxsize=64)
def language_for(code: str) -> Language:
    return languages()[closest(code, languages())]
