import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from mathcore import Verdict
from questions.content import Part
from questions.parts.gaps import GapsPart, number_in
from questions.validator.report import Code, Unsound, incomplete

MOST_NODES, MOST_LEVELS = 40, 6
LARGEST_FACTORISED = 100_000


class TreePart(GapsPart):
    """Its cells are listed from the root, each before those that branch from it."""

    type = "tree"
    label = gettext_lazy("Complete a tree")

    holds: Literal["probabilities", "frequencies", "factors"] = "probabilities"
    # Of each cell. The root's is 0.
    depths: tuple[int, ...] = ()

    @property
    def has_one_key(self) -> bool:
        return self.holds != "factors"

    @property
    def routes(self) -> list[list[int]]:
        """For each cell, the places from the root to it."""
        routes: list[list[int]] = [[]]
        for place in range(len(self.cells)):
            depth = self.depths[place] if place < len(self.depths) else 1
            routes.append([*routes[-1][: max(1, min(depth, MOST_LEVELS))], place])
        return routes[1:]

    @property
    def branches(self) -> list[list[int]]:
        """For each cell, the places of those that branch from it."""
        routes = self.routes
        return [[route[-1] for route in routes if route[:-1] == parent] for parent in routes]

    def cell_names(self, language: str) -> list[str]:
        branches = self.branches

        def name(route: list[int]) -> str:
            steps = (
                self.cells[place].name or _("branch {number}", number=branches[parent].index(place) + 1).say(language)
                for parent, place in pairwise(route)
            )
            return " → ".join(steps) or self.cells[0].name or _("Start of the tree").say(language)

        return list(map(name, self.routes))

    def layout_faults(self) -> Iterator[Unsound]:
        if len(self.cells) > MOST_NODES or max(self.depths, default=0) > MOST_LEVELS:
            yield incomplete(
                _("A tree has at most {lines} lines and {levels} levels.", lines=MOST_NODES, levels=MOST_LEVELS)
            )
        elif len(self.cells) < 2 or self.depths != tuple(len(route) - 1 for route in self.routes):
            yield incomplete(_("A tree has one start, and each branch is one level below the line that it comes from."))
        elif self.holds == "factors" and not self._multiplies_out():
            message = _(
                "In a factor tree, each number up to {most} splits into two whole numbers above 1 whose product it is."
            )
            yield Unsound(Code.WRONG_ANSWER, message.with_values(most=LARGEST_FACTORISED))

    def _whole_numbers(self) -> list[int]:
        """0 for any other."""
        numbers = (number_in(cell.answer or cell.text) for cell in self.cells)
        return [int(number) if number and number.denominator == 1 else 0 for number in numbers]

    def _multiplies_out(self) -> bool:
        numbers = self._whole_numbers()
        return all(
            1 < number <= LARGEST_FACTORISED
            and (not pair or (len(pair) == 2 and number == numbers[pair[0]] * numbers[pair[1]]))
            for number, pair in zip(numbers, self.branches, strict=True)
        )

    def verdicts(self, texts: Sequence[str], asked: str = "") -> list[Verdict]:
        if self.has_one_key or not self._multiplies_out():
            return super().verdicts(texts, asked)
        nearest = self._nearest_factors(texts)
        return [self._verdict(str(right), text, asked) for right, text in zip(nearest, texts, strict=True)]

    def _nearest_factors(self, texts: Sequence[str]) -> tuple[int, ...]:
        """Of all the ways to complete this factor tree, the one that is most like the student's."""
        key, branches = self._whole_numbers(), self.branches
        gaps = (place for place, cell in enumerate(self.cells) if cell.answer)
        typed = dict(zip(gaps, map(number_in, texts), strict=True))

        @cache
        def best(place: int, number: int) -> tuple[float, tuple[int, ...]]:
            """How many gaps agree from this cell on, and what is in them."""
            ends_too_soon = not branches[place] and not splits_of(key[place]) and splits_of(number)
            if ends_too_soon or (place not in typed and number != key[place]):
                return -math.inf, ()
            agreeing, own = int(typed.get(place) == number), (number,) * (place in typed)
            if not branches[place]:
                return agreeing, own
            left, right = branches[place]
            ways = [(best(left, factor), best(right, number // factor)) for factor in splits_of(number)]
            found = [(agreeing + one[0] + other[0], own + one[1] + other[1]) for one, other in ways]
            return max(found, default=(-math.inf, ()))

        return best(0, key[0])[1]

    def answers_fit(self, edited: Part) -> bool:
        return super().answers_fit(edited) and isinstance(edited, TreePart) and self.depths == edited.depths


def splits_of(number: int) -> set[int]:
    """Its factors other than 1 and itself."""
    small = [factor for factor in range(2, math.isqrt(number) + 1) if number % factor == 0]
    return {*small, *(number // factor for factor in small)}
