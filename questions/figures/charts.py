"""Bar charts, line graphs, pie charts, spinners and box plots. The text alternative lists the values that are drawn."""

import math
from collections.abc import Sequence

from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE, SMALL_TEXT_SIZE, Canvas, Label, Spot, numeral, text_width
from questions.figures.plane import arc_points, polar

_WIDTH, _HEIGHT = 264, 180
_SECTOR_COLOURS = (BLUE, ORANGE, "#2e9e6b", "#9467bd", "#c9a400")

_BAR_CHART = _("A bar chart. {title}: {values}.")
_LINE_GRAPH = _("A graph of {up} against {across}. Straight lines join these points: {values}.")
_PIE_CHART = _("A circle divided into sectors: {values}.")
_SPINNER = _("A spinner with equal sectors, numbered {values}.")
_BOX_PLOT = _(
    "A box plot of {title}. The whiskers end at {low} and {high}. "
    "The box runs from {lower} to {upper}, with a line across it at {middle}."
)


def _small(text: str, *spots: Spot) -> Label:
    return Label(text, spots, SMALL_TEXT_SIZE)


def _value_axis(canvas: Canvas, title: str, greatest: float, step: int) -> float:
    """Draw both axes, with a line at every `step` and a number at every other one. Gives the pixels to a unit."""
    lines = 2 * math.ceil((greatest + step / 2) / step / 2)
    gap = _HEIGHT / lines
    canvas.rule([(1j * gap * line, _WIDTH + 1j * gap * line) for line in range(1, lines + 1)])
    canvas.mark([1j * _HEIGHT, 0, _WIDTH], width=1.4)
    for line in range(0, lines + 1, 2):
        canvas.label(_small(numeral(line * step), Spot(1j * gap * line, -1)))
    canvas.label(_small(title, Spot(complex(-20, _HEIGHT + 19), 1, 0)))
    return gap / step


def bar_chart(bars: Sequence[tuple[str, int]], step: int, language: str, title: str, across: str = "") -> Figure:
    canvas = Canvas()
    unit, slot = _value_axis(canvas, title, max(value for _, value in bars), step), _WIDTH / len(bars)
    for index, (name, value) in enumerate(bars):
        left, right, top = slot * (index + 0.2), slot * (index + 0.8), 1j * value * unit
        corners = [left, left + top, right + top, right]
        canvas.shade(corners, opacity=0.4)
        canvas.mark(corners, BLUE)
        canvas.label(_small(name, Spot((left + right) / 2, -1j), Spot((left + right) / 2, -1j, 18)))
    if across:
        canvas.label(_small(across, Spot(_WIDTH / 2, -1j, 22)))
    values = "; ".join(f"{name}: {value}" for name, value in bars)
    return canvas.figure(_BAR_CHART.say(language, title=f"{title} / {across}" if across else title, values=values))


def line_graph(
    points: Sequence[tuple[int, int]], steps: tuple[int, int], language: str, across: str, up: str
) -> Figure:
    """`steps` are the values between grid lines, across and up. The horizontal axis starts at the first point."""
    canvas = Canvas()
    unit = _value_axis(canvas, up, max(y for _, y in points), steps[1])
    first, last = points[0][0], points[-1][0]
    columns = {x: (x - first) * _WIDTH / (last - first) for x in range(first, last + 1, steps[0])}
    canvas.rule([(pixel, pixel + 1j * _HEIGHT) for pixel in columns.values()])
    for x, pixel in columns.items():
        canvas.label(_small(numeral(x), Spot(pixel, -1j, 8)))
    canvas.label(_small(across, Spot(_WIDTH / 2, -1j, 26)))
    pixels = [complex(columns[x], y * unit) for x, y in points]
    canvas.mark(pixels, BLUE, width=2)
    for corner in pixels:
        canvas.dot(corner, BLUE, 2.5)
    values = ", ".join(f"({x}, {y})" for x, y in points)
    return canvas.figure(_LINE_GRAPH.say(language, across=across, up=up, values=values))


def pie_chart(sectors: Sequence[tuple[str, float, str]], language: str) -> Figure:
    """Each sector has a name written outside it, a size, and a text written inside it."""
    canvas, whole = Canvas(), sum(size for _, size, _ in sectors)
    radius = min(92, 152 - max(text_width(name, 13) for name, _, _ in sectors))
    canvas.arc(0, radius)
    start = 90.0
    for index, (name, size, text) in enumerate(sectors):
        sweep = -360 * size / whole
        colour, middle = _SECTOR_COLOURS[index % len(_SECTOR_COLOURS)], start + sweep / 2
        canvas.shade([0, *arc_points(0, radius, start, sweep)], colour, 0.25)
        canvas.label(Label(name, [Spot(0, polar(1, middle), radius + 4)], 13))
        canvas.label(Label(text, [Spot(polar(radius * out, middle)) for out in (0.64, 0.72)], 14))
        canvas.line([0, polar(radius, start)])
        start += sweep
    values = "; ".join(f"{name}: {text}" for name, _, text in sectors)
    return canvas.figure(_PIE_CHART.say(language, values=values))


def spinner(numbers: Sequence[int], language: str) -> Figure:
    canvas, sweep, radius = Canvas(), 360 / len(numbers), 80
    canvas.arc(0, radius)
    for index, number in enumerate(numbers):
        canvas.line([0, polar(radius, 90 - sweep * index)])
        canvas.label(Label(str(number), [Spot(polar(radius * 0.72, 90 - sweep * (index + 0.5)))]))
    pointer = polar(1, 90 - sweep * 0.5)
    canvas.mark([0, 38 * pointer], ORANGE, width=2.5)
    canvas.arrowhead(38 * pointer, pointer, ORANGE)
    canvas.dot(0, ORANGE, 4)
    return canvas.figure(_SPINNER.say(language, values=", ".join(map(str, numbers))))


def box_plot(summary: Sequence[int], step: int, language: str, title: str) -> Figure:
    """`summary` is the least value, the three quartiles and the greatest. Grid lines are `step` apart."""
    canvas = Canvas()
    first, last = (summary[0] - step) // (5 * step) * 5 * step, -((-summary[-1] - step) // (5 * step)) * 5 * step
    columns = {value: (value - first) * 290 / (last - first) for value in range(first, last + 1, step)}
    canvas.rule([(x, x + 80j) for x in columns.values()])
    canvas.mark([0, columns[last]], width=1.4)
    for value in range(first, last + 1, 5 * step):
        canvas.mark([columns[value], columns[value] - 5j])
        canvas.label(_small(numeral(value), Spot(columns[value], -1j, 7)))
    canvas.label(_small(title, Spot(columns[last] / 2, -1j, 26)))
    low, lower, middle, upper, high = (columns[value] + 40j for value in summary)
    box = [lower - 18j, upper - 18j, upper + 18j, lower + 18j]
    canvas.shade(box)
    whiskers = [[low, lower], [upper, high], [low - 9j, low + 9j], [high - 9j, high + 9j]]
    for points in ([*box, box[0]], [middle - 18j, middle + 18j], *whiskers):
        canvas.mark(points, BLUE, width=2)
    values = dict(zip(("low", "lower", "middle", "upper", "high"), summary, strict=True))
    return canvas.figure(_BOX_PLOT.say(language, title=title, **values))
