"""A word problem as it is put together: its setting and numbers, its words, its working and its conditions.

    s = Story(draw, HOBBIES)
    s.boxes, s.each = draw.integer(4, 9), draw.integer(12, 48)
    s.tell(facts, reworded, question, COLLECTION)
    s.step(reason, "each*boxes")
    return s.problem("x=boxes*each", WRONG_OPERATION.gives("boxes+each"))

Every message and formula may use every value of the story, by name. The quantity asked for is always x.
"""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from fractions import Fraction
from types import SimpleNamespace
from typing import Any, NamedTuple

from curriculum.generators import Draw, Problem, conditions
from curriculum.generators.notation import Number, decimal, number, rounded, terminates
from curriculum.generators.problem import SolutionLine, WrongAnswer
from curriculum.generators.stories import formulas
from curriculum.generators.stories.sketches import bars
from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Conditions, Figure
from questions.figures.pictures import Bar

MONEY, PERCENT = "money", "%"
# For money, and for a wrong answer that does not work out exactly.
PLACES = 2
_UNITS = {"m2": "m^2", "cm2": "cm^2", "kmh": "km/h", "ms": "m/s", "ml": "mL"}
# About how many of the US unit that replaces it make one of each metric unit.
_IN_US_UNITS = {"m": Fraction(3), "km": Fraction(5, 8), "km/h": Fraction(5, 8)}
_RELATION = re.compile("[=<>]")


class Aside(NamedTuple):
    """What a variation may add: what goes without saying, and a fact of this story whose `{spare}` is no help."""

    constraint: Message
    unneeded: Message
    least: int
    most: int


@dataclass(frozen=True)
class Amount:
    """A number in a sentence: `{price}`, `{price.money}`, `{width.m}`, or counted as `{count.things}`."""

    value: Number
    story: "Story"

    def __format__(self, _spec: str) -> str:
        is_decimal = self.value.denominator == 1 or (terminates(self.value) and not self.story.in_fractions)
        return decimal(self.value) if is_decimal else f"${number(self.value)}$"

    def __getattr__(self, kind: str) -> str:
        if kind == "say" or kind.startswith("_"):
            raise AttributeError(kind)
        draw = self.story.draw
        if kind == MONEY:
            return draw.money(self.value)
        if kind in ("things", "goods"):
            return draw.count(self.value, getattr(self.story, kind))
        return draw.measure(self.value, _UNITS.get(kind, kind))


class Story(SimpleNamespace):
    """Starts with two people, `name` and `friend`, and the fields of the setting for the student's interest."""

    def __init__(
        self, draw: Draw, settings: Mapping[str, Any] | None = None, *, in_fractions: bool = False, metric: bool = False
    ) -> None:
        """`metric` is for a story that converts between units, and so cannot swap them for US ones."""
        self.name, self.friend = draw.people(2)
        if settings:
            vars(self).update(draw.for_interest(settings)._asdict())
        self.draw, self.in_fractions = draw, in_fractions
        if metric:
            self.draw = copy(draw)
            self.draw.conventions = replace(draw.conventions, us_units=False)
        self._lines: list[tuple[Message, str, Figure | None]] = []

    # Numbers

    def bounds(self, least: Number, most: Number, metric: str = "m") -> tuple[int, int]:
        """The same real sizes, in the school's units."""
        factor = _IN_US_UNITS[metric] if self.draw.conventions.us_units else 1
        return round(least * factor), round(most * factor)

    def between(self, least: Number, most: Number, metric: str = "m", step: int = 1) -> int:
        low, high = self.bounds(least, most, metric)
        return step * self.draw.integer(-(-low // step), high // step)

    def require_between(self, value: Number, least: Number, most: Number, metric: str = "m") -> None:
        low, high = self.bounds(least, most, metric)
        self.draw.require(low <= value <= high)

    def value(self, formula: str, **unknowns: Number) -> Number:
        return formulas.value_of(formula, vars(self), **unknowns)

    def latex(self, formula: str) -> str:
        return formulas.in_latex(formula, vars(self), in_fractions=self.in_fractions)

    def shown(self, value: Number) -> str:
        return formulas.shown(value, in_fractions=self.in_fractions)

    def label(self, value: Number, metric: str) -> str:
        """For a figure: `5 m`."""
        return f"{decimal(value)} {self.draw.unit(metric)}"

    # Words and working

    def tell(self, facts: Message, reworded: Message, question: Message, aside: Aside) -> None:
        self._words = facts, reworded, question, aside

    def note(self, reason: Message, *picture: Bar | Figure) -> None:
        """A step with no mathematics of its own."""
        self.write(reason, "", *picture)

    def step(self, reason: Message, formula: str, *picture: Bar | Figure) -> None:
        """A calculation, to which its result is added. `total: a+b` names the result. The last is the key."""
        name, _colon, formula = formula.rpartition(": ")
        if _RELATION.search(formula):
            self.write(reason, self.latex(formula), *picture)
            return
        self.key = self.value(formula)
        self.write(reason, f"{self.latex(formula)}={self.shown(self.key)}", *picture)
        if name:
            setattr(self, name, self.key)

    def percentage(self, reason: Message, formula: str) -> None:
        """A last calculation, whose result is written as a percentage."""
        self.key = 100 * self.value(formula)
        self.write(reason, rf"{self.latex(formula)}\times100\%={self.shown(self.key)}\%")

    def choose(self, reason: Message, value: Number, *picture: Bar | Figure) -> None:
        """A last step that takes one of the results above as the key."""
        self.key = value
        self.write(reason, self.shown(value), *picture)

    def check(self, formula: str) -> None:
        """Puts the answer, `key`, back into the story."""
        line = f"{self.latex(formula)}={self.shown(self.value(formula))}"
        self.note(_("Check it against the story: ${line}$.", line=line))

    def write(self, reason: Message, latex: str, *picture: Bar | Figure) -> None:
        rows = [row for row in picture if isinstance(row, Bar)]
        figure = bars(self.draw, *rows) if rows else next((each for each in picture if isinstance(each, Figure)), None)
        self._lines.append((reason, latex, figure))

    # The problem

    def problem(
        self,
        facts: str,
        *mistakes: WrongAnswer,
        unit: str = "",
        whole: str = "",
        figure: Figure | None = None,
        places: int | None = None,
        exactly: str = "",
    ) -> Problem:
        """`facts` are equations and inequalities, parted by semicolons. A mistake gives a number or a formula.

        Unknowns are positive. Those listed in `whole` are whole numbers, as x is where there is no unit.
        An answer that is rounded to `places` is a formula `exactly`.
        """
        key = self.key if places is None else rounded(self.key, places)
        stated = formulas.numbers_in(facts, vars(self))
        # A child who copies a number from the question must not be right.
        self.draw.require(key not in stated)
        facts_said, reworded, question, aside = self._words
        self.spare = self.draw.integer(aside.least, aside.most, but={key, *stated})
        values = self._values(unit)

        def filled(message: Message) -> Message:
            return message.with_values(**values | dict(message.values))

        told = self.draw.wording(filled(facts_said), filled(reworded))
        text = self.draw.story(
            told, filled(question), constraint=filled(aside.constraint), unneeded=filled(aside.unneeded)
        )
        solution: list[SolutionLine] = [
            (filled(reason), latex, picture) if picture else (filled(reason), latex) if latex else filled(reason)
            for reason, latex, picture in self._lines
        ]
        exact = formulas.in_plain(exactly, vars(self), in_fractions=self.in_fractions) if exactly else key
        is_counted = not unit and key.denominator == 1
        return Problem(
            text,
            answer=self._written(key, unit, places),
            check=self._conditions(facts.split("; "), whole + "x" * is_counted, exact),
            solution=solution,
            mistakes=[wrong._replace(answer=self._wrong(wrong.answer, unit, places)) for wrong in mistakes],
            unit={"": None, MONEY: self.draw.currency.symbol, PERCENT: PERCENT}.get(unit, self.draw.unit(unit)),
            tolerance=None if places is None else {"decimal_places": places},
            figure=figure,
        )

    def _values(self, unit: str) -> dict[str, Any]:
        """`{unit}` is the answer's, in words."""
        values = {
            name: Amount(value, self) if isinstance(value, int | Fraction) else value
            for name, value in vars(self).items()
            if not name.startswith("_") and name != "draw"
        }
        if unit not in ("", PERCENT):
            values["unit"] = self.draw.currency.written if unit == MONEY else self.draw.unit_name(unit)
        return values

    def _conditions(self, facts: Sequence[str], whole: str, key: Number | str) -> Conditions:
        plain = [formulas.in_plain(fact, vars(self), in_fractions=self.in_fractions) for fact in facts]
        letters = sorted(set(re.findall(r"\b[a-z]\b", " ".join(plain))))
        return conditions(
            *(fact for fact in plain if not re.search("[<>]", fact)),
            unknowns={letter: "positive_integer" if letter in whole else "positive" for letter in letters},
            answer={"x": key},
            constraints=[fact for fact in plain if re.search("[<>]", fact)],
        )

    def _written(self, value: Number, unit: str, places: int | None) -> str:
        if places is not None:
            return decimal(value, places)
        # Not `draw.amount`: a key must be the same in every language.
        return decimal(value, PLACES) if unit == MONEY and value.denominator > 1 else self.shown(value)

    def _wrong(self, answer: Any, unit: str, places: int | None) -> str | None:
        value = self.value(answer) if isinstance(answer, str) else answer
        # A count or a size that is negative is given only as the root of an equation.
        if value is None or (value <= 0 and answer != "rejected"):
            return None
        return self._written(value if self.in_fractions else rounded(value, PLACES), unit, places)
