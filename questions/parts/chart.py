import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from mathcore import Verdict
from questions.answers import Answer
from questions.content import Key, Part
from questions.figures.canvas import Crowded
from questions.figures.chart_paper import Paper, Scale, chart_paper
from questions.parts.gaps import GapsPart, number_in
from questions.validator.report import Unsound, incomplete

# Any more, and a finger cannot pick one out on a phone.
MOST_STEPS, MOST_BOX_STEPS, MOST_COLUMNS = 20, 30, 12
# A step across, or a bar's number, and a step up.
Place = tuple[int, int]


class ChartPart(GapsPart):
    """Each cell is a height, a point `(3, 5)` of a scatter graph, or one of a box plot's five values."""

    type = "chart"
    label = gettext_lazy("Draw a chart")

    drawn_as: Literal["bars", "histogram", "line", "scatter", "box"] = "bars"
    # Bars and lines use only its title, and a box plot has no other.
    across: Scale = Scale()
    up: Scale = Scale()
    # Of a histogram's classes.
    bounds: tuple[str, ...] = ()

    @property
    def has_one_key(self) -> bool:
        return False

    @property
    def box_keys(self) -> tuple[Key, ...]:
        return ()

    @property
    def has_columns(self) -> bool:
        """Whether each cell has its own place across."""
        return self.drawn_as not in ("scatter", "box")

    @property
    def data_shown(self) -> list[str]:
        return [*filter(None, [self.across.title, self.up.title]), *self.bounds, *super().data_shown]

    def cell_names(self, language: str) -> list[str]:
        classes = [f"{low}–{high}" for low, high in pairwise(self.bounds)] if self.drawn_as == "histogram" else []
        return [cell.name or "".join(classes[place : place + 1]) for place, cell in enumerate(self.cells)]

    def outline(self, language: str) -> str:
        return ", ".join(self.data_shown)

    def paper(self, language: str) -> Paper:
        """Raises `Crowded` where the labels cannot be kept apart."""
        names = [cell.name for cell in self.cells] if self.drawn_as in ("bars", "line") else []
        bounds = [number_in(bound) or Fraction() for bound in self.bounds] if self.drawn_as == "histogram" else []
        return chart_paper(self.across, None if self.drawn_as == "box" else self.up, names, bounds, language)

    def place_of(self, text: str) -> Place | None:
        """None where it is off the grid. Across, a cell that has its own column is at 0."""
        if self.drawn_as == "scatter":
            first, _comma, second = re.sub(r"[()（）]", "", text).replace("，", ",").partition(",")
            x, y = self.across.steps_to(number_in(first)), self.up.steps_to(number_in(second))
        elif self.drawn_as == "box":
            x, y = self.across.steps_to(number_in(text)), 0
        else:
            x, y = 0, self.up.steps_to(number_in(text))
        return None if x is None or y is None else (x, y)

    def layout_faults(self) -> Iterator[Unsound]:
        most = MOST_BOX_STEPS if self.drawn_as == "box" else MOST_STEPS
        scales = [self.up] if self.has_columns else [self.across] + [self.up] * (self.drawn_as == "scatter")
        if not all(0 < scale.steps <= most for scale in scales):
            raise incomplete(_("An axis goes from its start to its end in 1 to {most} equal steps.", most=most))
        texts = [cell.answer or cell.text for cell in self.cells]
        places = [place for place in map(self.place_of, texts) if place]
        for text in (text for text in texts if not self.place_of(text)):
            raise incomplete(_("“{text}” is not on a line of the chart. Change the axis or its step.", text=text[:40]))
        if self.has_columns and len(places) > MOST_COLUMNS:
            raise incomplete(_("A chart has at most {most} bars or points.", most=MOST_COLUMNS))
        if self.drawn_as in ("bars", "line") and not all(cell.name for cell in self.cells):
            raise incomplete(_("Name each bar or point, as in Cats: ?4."))
        if self.drawn_as == "scatter" and len(set(places)) < len(places):
            raise incomplete(_("Two points are in the same place."))
        if self.drawn_as == "box" and not (len(self.gaps) == len(places) == 5 and places == sorted(set(places))):
            raise incomplete(_("A box plot needs five gaps, each larger than the one before."))
        if self.drawn_as == "histogram" and not self._has_classes():
            raise incomplete(_("Give the boundaries of the classes in rising order: one more than there are bars."))
        try:
            self.paper("en")
        except Crowded:
            yield incomplete(_("The labels do not fit on the chart. Shorten them, or use fewer."))

    def _has_classes(self) -> bool:
        bounds = [bound for bound in map(number_in, self.bounds) if bound is not None]
        return len(bounds) == len(self.bounds) == len(self.cells) + 1 and bounds == sorted(set(bounds))

    def verdicts(self, texts: Sequence[str], asked: str = "") -> list[Verdict]:
        if self.drawn_as != "scatter":
            return super().verdicts(texts, asked)
        key, places = {self.place_of(gap.answer) for gap in self.gaps}, list(map(self.place_of, texts))
        are_right = (place in key and place not in places[:at] for at, place in enumerate(places))
        return [Verdict.CORRECT if is_right else Verdict.INCORRECT for is_right in are_right]

    def _verdict(self, right: str, text: str, asked: str) -> Verdict:
        place = self.place_of(text)
        return Verdict.CORRECT if place and place == self.place_of(right) else Verdict.INCORRECT

    def _gives(self, wrong: Sequence[str], texts: Sequence[str]) -> bool:
        if self.drawn_as == "scatter":
            return {self.place_of(each) for each in wrong if each} <= set(map(self.place_of, texts))
        return super()._gives(wrong, texts)

    def is_keyed_to(self, derived: Any, language: str) -> bool:
        return len(derived) == len(self.gaps) and self._is_right(list(map(str, derived)))

    def wrong_response(self, answer: Any) -> str | None:
        can_be_drawn = all(each is None or self.place_of(str(each)) for each in answer)
        return super().wrong_response(answer) if can_be_drawn else None

    def _all_wrong(self) -> tuple[str, ...]:
        def moved(x: int, y: int) -> str:
            across, up = self.across.after(x), self.up.after(y)
            return up if self.has_columns else across if self.drawn_as == "box" else f"({across}, {up})"

        return tuple(moved(*self.place_of(gap.answer) or (0, 0)) for gap in self.gaps)

    def answers_fit(self, edited: Part) -> bool:
        return super().answers_fit(edited) and isinstance(edited, ChartPart) and self.drawn_as == edited.drawn_as

    def unreadable_answer(self) -> Answer:
        return Answer(blanks=("a",) * len(self.gaps))
