"""Dot plots, histograms, scatter graphs and other pictures of data. The text alternative lists what is drawn."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.canvas import BLUE, INK, ORANGE, SMALL_TEXT_SIZE, Canvas, Label, Spot, numeral, text_width
from questions.figures.chart_paper import Scale
from questions.figures.plane import Point, arc_points

Number = int | Fraction
Pair = Sequence[Number]
_WIDTH, _HEIGHT = 260, 200
_DOT_GAP = 12
# Translators: "character" has tallies drawn as the five strokes of zheng. Anything else has them drawn as gates.
_FIVE = pgettext_lazy("five tally marks", "gate")
_MARKED = _("A dashed line is at {value}.")


def _numerals(values: Sequence[Number]) -> str:
    return ", ".join(numeral(float(value)) for value in values)


def _pairs(points: Sequence[Pair]) -> str:
    return "; ".join(f"({_numerals(point)})" for point in points)


def _write(canvas: Canvas, text: str, *spots: Spot) -> None:
    if text:
        canvas.label(Label(text, spots, SMALL_TEXT_SIZE))


def _box(canvas: Canvas, left: float, right: float, bottom: float, top: float, colour: str = BLUE) -> None:
    corners = [complex(left, bottom), complex(left, top), complex(right, top), complex(right, bottom)]
    canvas.shade(corners, colour, 0.3)
    canvas.mark([*corners, corners[0]], colour, width=1.6)


class _Plot:
    """Numbered axes. Without `up`, heights are in pixels."""

    def __init__(self, across: Scale, up: Scale | None = None, *, numbers_across: bool = True) -> None:
        self.canvas, self.across, self.up = Canvas(), across, up
        self.canvas.mark([1j * _HEIGHT if up else 0, 0, _WIDTH], width=1.4)
        _write(self.canvas, across.title, Spot(_WIDTH / 2, -1j, 26))
        if numbers_across:
            room = max(text_width(number, SMALL_TEXT_SIZE) for number in across.numbers) + 8
            for value in self._numbered(across, _WIDTH, room):
                self.canvas.mark([self.x(value), self.x(value) - 4j])
                _write(self.canvas, numeral(value), Spot(self.x(value), -1j, 9))
        if up:
            self.canvas.rule([(1j * self.y(float(y)), complex(_WIDTH, self.y(float(y)))) for y in up.numbers])
            for value in self._numbered(up, _HEIGHT, 19):
                self.canvas.mark([1j * self.y(value), 1j * self.y(value) - 3])
                _write(self.canvas, numeral(value), Spot(1j * self.y(value), -1, 6))
            _write(self.canvas, up.title, Spot(complex(-20, _HEIGHT + 19), 1, 0))

    @staticmethod
    def _numbered(scale: Scale, length: float, room: float) -> list[float]:
        choices = (1, 5) if scale.steps % 10 == 5 and scale.low % (5 * scale.step) == 0 else (1, 2, 5)
        every = next((each for each in choices if each * length / scale.steps >= room), 10)
        return [float(number) for number in scale.numbers[::every]]

    def x(self, value: float | Number) -> float:
        return _WIDTH * self._share(self.across, value)

    def y(self, value: float | Number) -> float:
        return _HEIGHT * self._share(self.up, value) if self.up else float(value)

    @staticmethod
    def _share(scale: Scale, value: float | Number) -> float:
        if not scale.low <= float(value) <= scale.high:
            raise ValueError(f"{value} is off an axis that runs from {scale.low} to {scale.high}.")
        return (float(value) - scale.low) / (scale.high - scale.low)

    def at(self, point: Pair) -> Point:
        return complex(self.x(point[0]), self.y(point[1]))

    def rule_columns(self, height: float = _HEIGHT) -> None:
        self.canvas.rule([(self.x(float(x)), complex(self.x(float(x)), height)) for x in self.across.numbers])

    def name_row(self, name: str, height: float) -> None:
        _write(self.canvas, name, Spot(1j * height, -1, 12))

    def guide(self, point: Pair) -> None:
        """From each axis to the point."""
        pixel = self.at(point)
        self.canvas.mark([pixel.real, pixel, 1j * pixel.imag], ORANGE, dashed=True, width=1.8)

    def figure(self, *sentences: str) -> Figure:
        return self.canvas.figure(" ".join(filter(None, sentences)))


def dot_plots(
    groups: Sequence[tuple[str, Sequence[int]]], across: Scale, language: str, *, marked: Number | None = None
) -> Figure:
    """Named groups, one above another on one scale. A lone group needs no name."""
    plot, base = _Plot(across), 0.0
    for place, (name, values) in reversed(list(enumerate(groups))):
        counts = Counter(values)
        plot.canvas.mark([1j * base, complex(_WIDTH, base)])
        plot.name_row(name, base + 14)
        for value, count in counts.items():
            for row in range(count):
                plot.canvas.dot(complex(plot.x(value), base + 9 + row * _DOT_GAP), (BLUE, ORANGE)[place % 2], 4.5)
        base += max(counts.values()) * _DOT_GAP + 20
    plot.rule_columns(base - 10)
    if marked is not None:
        plot.canvas.mark([plot.x(marked), complex(plot.x(marked), base)], INK, dashed=True, width=1.6)
    listed = "; ".join(f"{name}: {_numerals(sorted(values))}".removeprefix(": ") for name, values in groups)
    said = _("A dot plot. {title}: there is a dot at each of {values}.")
    return plot.figure(
        said.say(language, title=across.title, values=listed),
        "" if marked is None else _MARKED.say(language, value=_numerals([marked])),
    )


def box_plots(groups: Sequence[tuple[str, Sequence[Number]]], across: Scale, language: str) -> Figure:
    """Each group has its least value, its three quartiles and its greatest."""
    plot = _Plot(across)
    plot.rule_columns(56 * len(groups) + 8)
    for row, (name, summary) in enumerate(reversed(groups)):
        height = 32 + 56 * row
        low, lower, middle, upper, high = (complex(plot.x(value), height) for value in summary)
        _box(plot.canvas, lower.real, upper.real, height - 15, height + 15)
        ends = ([end - reach, end + reach] for end, reach in ((low, 8j), (middle, 15j), (high, 8j)))
        for stroke in ([low, lower], [upper, high], *ends):
            plot.canvas.mark(stroke, BLUE, width=2)
        plot.name_row(name, height)
    listed = "; ".join(f"{name}: {_numerals(summary)}".removeprefix(": ") for name, summary in groups)
    said = _("A box plot. {title}: from left to right, the five marks are at {values}.")
    return plot.figure(said.say(language, title=across.title, values=listed))


def histogram(bounds: Sequence[int], heights: Sequence[Number], across: Scale, up: Scale, language: str) -> Figure:
    """A class of height 0 has no bar."""
    plot = _Plot(across, up)
    plot.rule_columns()
    bars = [(low, high, height) for (low, high), height in zip(pairwise(bounds), heights, strict=True)]
    for low, high, height in bars:
        if height:
            _box(plot.canvas, plot.x(low), plot.x(high), 0, plot.y(height))
    bar, gap = _("from {low} to {high}, {height}"), _("no bar").say(language)
    listed = "; ".join(
        bar.say(language, low=low, high=high, height=_numerals([height]) if height else gap)
        for low, high, height in bars
    )
    said = _("A histogram of {across}. {up}: {values}.")
    return plot.figure(said.say(language, across=across.title, up=up.title, values=listed))


def scatter_graph(
    points: Sequence[Pair],
    across: Scale,
    up: Scale,
    language: str,
    *,
    lines: Sequence[tuple[str, Pair, Pair]] = (),
    read_at: Sequence[Pair] = (),
) -> Figure:
    """Each line has a name, which may be empty, and its two ends."""
    plot = _Plot(across, up)
    plot.rule_columns()
    for name, start, end in lines:
        plot.canvas.mark([plot.at(start), plot.at(end)], ORANGE, width=1.8)
        _write(plot.canvas, name, Spot(plot.at(end), 1, 5))
    for point in read_at:
        plot.guide(point)
    for point in points:
        plot.canvas.dot(plot.at(point), BLUE, 3.2)
    said = _("A scatter graph of {up} against {across}, with these points: {values}.")
    line = _("A straight line {name} joins {ends}.")
    return plot.figure(
        said.say(language, across=across.title, up=up.title, values=_pairs(points)),
        *(" ".join(line.say(language, name=name, ends=_pairs(ends)).split()) for name, *ends in lines),
    )


def joined_points(
    points: Sequence[Pair], across: Scale, up: Scale, language: str, *, read_at: Sequence[Pair] = ()
) -> Figure:
    """A time series or a cumulative frequency graph."""
    plot = _Plot(across, up)
    plot.rule_columns()
    plot.canvas.mark([plot.at(point) for point in points], BLUE, width=2)
    for point in points:
        plot.canvas.dot(plot.at(point), BLUE, 2.5)
    for point in read_at:
        plot.guide(point)
    said = _("A graph of {up} against {across}. Straight lines join these points: {values}.")
    return plot.figure(said.say(language, across=across.title, up=up.title, values=_pairs(points)))


def paired_bars(names: Sequence[str], groups: Sequence[tuple[str, Sequence[int]]], up: Scale, language: str) -> Figure:
    """Two groups side by side. The second's bars are striped, so that colour is not needed to tell them apart."""
    plot, slot = _Plot(Scale(), up, numbers_across=False), _WIDTH / len(names)

    def bar(side: int, left: float, right: float, bottom: float, top: float) -> None:
        _box(plot.canvas, left, right, bottom, top, (BLUE, ORANGE)[side])
        for share in (0.25, 0.5, 0.75) if side else ():
            x = left + (right - left) * share
            plot.canvas.mark([complex(x, bottom), complex(x, top)], ORANGE, width=0.8)

    for place, name in enumerate(names):
        _write(plot.canvas, name, Spot(slot * (place + 0.5), -1j, 5))
    for side, (group, counts) in enumerate(groups):
        for place, count in enumerate(counts):
            left = slot * (place + 0.15 + 0.35 * side)
            bar(side, left, left + 0.35 * slot, 0, plot.y(count))
        bar(side, 50 + 100 * side, 66 + 100 * side, -42, -30)
        _write(plot.canvas, group, Spot(complex(66 + 100 * side, -36), 1, 5))
    listed = "; ".join(
        f"{name}, {group}: {counts[place]}" for place, name in enumerate(names) for group, counts in groups
    )
    return plot.figure(_("A bar chart. {title}: {values}.").say(language, title=up.title, values=listed))


def deviations(values: Sequence[int], centre: Number, language: str, *, reach: int = 0) -> Figure:
    """Each value on a row of its own, joined to the centre by a line that is labelled with its length.

    `reach` holds the scale still, that far each side of the centre.
    """
    low, high = min(min(values) - 1, int(centre) - reach), max(max(values) + 1, int(centre) + reach)
    step = 1 if high - low <= 20 else 2
    plot = _Plot(Scale(low=low // step * step, high=-(-high // step) * step, step=step))
    middle, top = plot.x(centre), 20 * len(values) + 10
    plot.rule_columns(top)
    plot.canvas.mark([middle, complex(middle, top)], INK, dashed=True, width=1.6)
    for row, value in enumerate(reversed(values)):
        end = complex(plot.x(value), 14 + 20 * row)
        if value != centre:
            plot.canvas.mark([complex(middle, end.imag), end], ORANGE, width=2.5)
        plot.canvas.dot(end, BLUE, 4)
        _write(plot.canvas, numeral(abs(float(value - centre))), Spot(end, 1 if value >= centre else -1, 7))
    said = _("The values {values}, each joined to a dashed line at {centre}.")
    return plot.figure(said.say(language, values=_numerals(values), centre=_numerals([centre])))


def tally_chart(rows: Sequence[tuple[str, int]], language: str) -> Figure:
    """Fives are gates, or the five strokes of zheng where the catalogue says that its readers tally so."""
    gate = [*((complex(x, -9), complex(x, 9)) for x in (0, 6, 12, 18)), (-3 - 6j, 21 + 6j)]
    character = [(1 + 9j, 19 + 9j), (10 + 9j, 10 - 9j), (10 + 1j, 17 + 1j), (4 + 2j, 4 - 9j), (-1 - 9j, 21 - 9j)]
    canvas, strokes = Canvas(), character if _FIVE.say(language) == "character" else gate
    for row, (name, count) in enumerate(rows):
        start = -32j * row
        canvas.label(Label(name, [Spot(start, -1, 14)]))
        canvas.rule([(start - 80 - 16j, start + 170 - 16j)])
        for mark in range(count):
            canvas.mark([start + 34 * (mark // 5) + end for end in strokes[mark % 5]], BLUE, width=1.8)
    row_said = _("{name}: fives {fives}, single marks {ones}")
    listed = "; ".join(row_said.say(language, name=name, fives=count // 5, ones=count % 5) for name, count in rows)
    return canvas.figure(_("A tally chart, in groups of 5. {values}.").say(language, values=listed))


def pictogram(rows: Sequence[tuple[str, Number]], language: str) -> Figure:
    """Each row has a number of circles, of which the last may be a half."""
    canvas = Canvas()
    for row, (name, circles) in enumerate(rows):
        canvas.label(Label(name, [Spot(-32j * row, -1, 20)]))
        for place in range(-int(-circles // 1)):
            outline = arc_points(28 * place - 32j * row, 11, 90, 360 if place + 1 <= circles else 180)
            canvas.shade(outline, opacity=0.5)
            canvas.mark([*outline, outline[0]], BLUE)
    listed = "; ".join(f"{name}: {_numerals([circles])}" for name, circles in rows)
    return canvas.figure(_("A pictogram. Circles in each row: {values}.").say(language, values=listed))
