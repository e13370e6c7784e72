"""What a generator draws on: seeded chance, the student's language and the school's conventions."""

import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from curriculum.generators.notation import Number, decimal, mixed, terminates
from curriculum.generators.vocabulary import UNITS, US_UNITS, Currency, Noun, currency_named
from curriculum.languages import PEOPLE, language_for
from i18n import Message
from i18n.languages import writing_of
from questions.request import GenerationRequest

T = TypeVar("T")
Text = Message | str


@dataclass(frozen=True)
class Variation:
    """Ways to vary the question that a seed gives, each leaving the rest of it alone."""

    # Another phrasing of the same story and numbers, for each value from 1 up.
    wording: int = 0
    # Other numbers in the same story and phrasing, for each value from 1 up.
    numbers: int = 0
    states_constraint: bool = False
    # None leaves it to chance, from the third difficulty on.
    unneeded_number: bool | None = None
    interest: str = ""
    as_choice: bool = False
    # One of the difficulty's shapes, by name, in place of the one that the seed picks.
    shape: str = ""


class Redraw(Exception):
    """These numbers make a poor question."""


class Draw:
    """Numbers, story and phrasing come from separate streams, and none depends on the language."""

    def __init__(self, request: GenerationRequest, seed: int, variation: Variation) -> None:
        self.language = request.language
        self.conventions = request.conventions
        self.prefers_figures = request.prefers_figures
        self.variation = variation
        # Set once the story has been given a setting.
        self.interest = ""
        self._request = request
        self._grammar = language_for(request.language)
        self._between_sentences = writing_of(request.language).between_sentences
        self._name = f"{request.skill}/{request.difficulty}/{seed}"
        self._numbers = random.Random(f"{self._name}/numbers/{variation.numbers}")

    @cached_property
    def _story(self) -> random.Random:
        return random.Random(f"{self._name}/story")

    def restart_story(self) -> None:
        """After a redraw the numbers move on, and the story starts again as it was."""
        self.__dict__.pop("_story", None)

    # Numbers

    def integer(self, low: int, high: int, *, but: Collection[Number] = ()) -> int:
        """From `low` to `high` inclusive."""
        if but:
            return self.pick([value for value in range(low, high + 1) if value not in but])
        self.require(low <= high)
        return self._numbers.randint(low, high)

    def either_sign(self, low: int, high: int) -> int:
        """A number whose size is from `low` to `high`."""
        return self.integer(low, high) * self.pick((1, -1))

    def decimal(self, low: Number, high: Number, places: int = 1) -> Fraction:
        """A number that needs all of its places."""
        scale = 10**places
        while (scaled := self.integer(int(low * scale), int(high * scale))) % 10 == 0:
            self.require(high * scale - low * scale >= 1)
        return Fraction(scaled, scale)

    def proper_fraction(self, denominators: Sequence[int] = (2, 3, 4, 5, 6, 8, 10, 12)) -> Fraction:
        """In lowest terms, over one of `denominators`."""
        bottom = self.pick(denominators)
        return self.pick([value for top in range(1, bottom) if (value := Fraction(top, bottom)).denominator == bottom])

    def pick(self, choices: Sequence[T]) -> T:
        self.require(bool(choices))
        return self._numbers.choice(choices)

    def sample(self, choices: Sequence[T], count: int) -> list[T]:
        return self._numbers.sample(choices, count)

    def shuffled(self, values: Iterable[T]) -> list[T]:
        listed = list(values)
        return self.sample(listed, len(listed))

    def chance(self, probability: float = 0.5) -> bool:
        return self._numbers.random() < probability

    def require(self, condition: object) -> None:
        """Start again with other numbers unless `condition` holds."""
        if not condition:
            raise Redraw

    # The story

    def shape(self, choices: Sequence[T]) -> T:
        """A choice that belongs to the story, and so stays when the numbers or the phrasing vary."""
        return choices[int(self._story.random() * len(choices))]

    def for_interest(self, settings: Mapping[str, T]) -> T:
        """The setting for one of the student's interests, or for any if there is none for theirs."""
        wanted = (self.variation.interest,) if self.variation.interest else self._request.interests
        chosen = self.shape([self.interest] if self.interest in settings else _among(wanted, settings))
        # A setting that was not wanted is not recorded, so the pool treats the story as one for anybody.
        self.interest = chosen if chosen in wanted or not wanted else ""
        return settings[chosen]

    def people(self, count: int) -> list[str]:
        return [self._grammar.people[place] for place in self._story.sample(range(PEOPLE), count)]

    def person(self) -> str:
        return self.people(1)[0]

    def wording(self, *phrasings: Text) -> str:
        """One of several ways to say the same thing."""
        first = self.shape(range(len(phrasings)))
        return self.say(phrasings[(first + self.variation.wording) % len(phrasings)])

    def story(self, facts: Text, question: Text, *, constraint: Text, unneeded: Text) -> str:
        """A word problem. `constraint` says what goes without saying; `unneeded` gives a number that is no help."""
        by_chance = self._story.random() < 0.3 and self._request.difficulty >= 3
        distracts = by_chance if self.variation.unneeded_number is None else self.variation.unneeded_number
        return self.sentences(
            facts, unneeded if distracts else "", constraint if self.variation.states_constraint else "", question
        )

    # Words

    def say(self, text: Text) -> str:
        return text if isinstance(text, str) else text.say(self.language)

    def sentences(self, *texts: Text) -> str:
        """A sentence that is translated as a space is left out."""
        return self._between_sentences.join(said for text in texts if (said := self.say(text)).strip())

    def count(self, amount: Number, noun: Noun) -> str:
        """`1 apple`, `3 apples`."""
        return self._grammar.count(_in_text(amount), noun.name)

    def ordinal(self, place: int) -> str:
        return self._grammar.ordinal(place)

    # The school's conventions

    @cached_property
    def currency(self) -> Currency:
        return currency_named(self.conventions.currency or self._grammar.usual_currency, self._grammar)

    def amount(self, value: Number) -> str:
        """A sum of money with no symbol, as for a key: `12`, `12.50`."""
        is_exact = value.denominator == 1 or (not self._grammar.pads_money and value * 100 % 1 == 0)
        return decimal(value, None if is_exact else 2)

    def money(self, value: Number) -> str:
        """For text, outside dollar signs: `\\$12.50`."""
        return self._grammar.money(self.amount(value), self.currency.written)

    def unit(self, metric: str) -> str:
        """The symbol for a key or a figure: `cm^2`, or `in^2` where the school uses US units."""
        base, caret, exponent = metric.partition("^")
        return (US_UNITS.get(base, base) if self.conventions.us_units else base) + caret + exponent

    def unit_name(self, metric: str) -> str:
        """`square centimetres`."""
        symbol, _, power = self.unit(metric).partition("^")
        return self._grammar.unit_name(UNITS[symbol].name, int(power or 1))

    def measure(self, value: Number, metric: str) -> str:
        """For text, outside dollar signs: `5 cm²`, `1 hour`."""
        symbol, _, power = self.unit(metric).partition("^")
        return self._grammar.measure(_in_text(value), symbol, UNITS[symbol].name, int(power or 1))

    @property
    def pi(self) -> Fraction | None:
        """3.14 where the school takes it so. None where answers are left in terms of π."""
        return Fraction(314, 100) if self.conventions.pi_is_3_14 else None


def _among(wanted: Sequence[str], settings: Mapping[str, object]) -> list[str]:
    return [interest for interest in wanted if interest in settings] or list(settings)


def _in_text(value: Number) -> str:
    return decimal(value) if terminates(value) else f"${mixed(value)}$"
