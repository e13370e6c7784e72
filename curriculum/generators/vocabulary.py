"""Nouns, lists, units and currencies, as a generator names them before it knows the language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from curriculum.languages import Language, NounForms, language_for, languages
from i18n import Message, pgettext_lazy, say

COMMA = pgettext_lazy("between the items of a list", ", ")
AND = pgettext_lazy("before the last item of a list", " and ")
OR = pgettext_lazy("between solutions", r"\text{ or }")


@dataclass(frozen=True)
class Noun:
    """Known by its English singular. Each module in `curriculum/languages` has the words for it."""

    name: str

    def say(self, language: str) -> NounForms:
        return language_for(language).noun(self.name)


@dataclass(frozen=True)
class Listed:
    """`3, 5 and 8`."""

    items: Sequence[object]
    between: Message = COMMA
    before_last: Message = AND

    def say(self, language: str) -> str:
        *others, last = (str(say(item, language)) for item in self.items)
        return self.between.say(language).join(others) + self.before_last.say(language) + last if others else last


class Currency(NamedTuple):
    symbol: str
    # What a sentence calls it: a word where the language has one, and otherwise the symbol.
    written: str


UNITS = {
    "mm": Noun("millimetre"),
    "cm": Noun("centimetre"),
    "m": Noun("metre"),
    "km": Noun("kilometre"),
    "g": Noun("gram"),
    "kg": Noun("kilogram"),
    "mL": Noun("millilitre"),
    "L": Noun("litre"),
    "km/h": Noun("kilometre per hour"),
    "m/s": Noun("metre per second"),
    "in": Noun("inch"),
    "ft": Noun("foot"),
    "yd": Noun("yard"),
    "mi": Noun("mile"),
    "oz": Noun("ounce"),
    "lb": Noun("pound"),
    "gal": Noun("gallon"),
    "mph": Noun("mile per hour"),
    "ft/s": Noun("foot per second"),
    "s": Noun("second"),
    "min": Noun("minute"),
    "h": Noun("hour"),
}

# The number stays as it is: these stand in for each other in a story, and are not conversions.
US_UNITS = {"cm": "in", "m": "ft", "km": "mi", "g": "oz", "kg": "lb", "L": "gal", "km/h": "mph", "m/s": "ft/s"}

_CURRENCY_SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€", "CNY": "¥"}


def currency_named(name: str, language: Language) -> Currency:
    """By its ISO code, its symbol or its word in any language. Any other is written as the school gave it."""
    for code, symbol in _CURRENCY_SYMBOLS.items():
        if name.upper() in (code, symbol) or any(
            each.currency_words.get(code) == name for each in languages().values()
        ):
            return Currency(symbol, language.currency_words.get(code, symbol))
    return Currency(name, name)
