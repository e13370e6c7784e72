"""Number lines with numbers or an interval already marked on them."""

from collections.abc import Mapping
from fractions import Fraction

from i18n import Message
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, Canvas, Label, Spot, numeral
from questions.grids import Interval

_RADIUS = 4.5


def _ruled(low: int, high: int, parts: int) -> tuple[Canvas, float, Message]:
    """The line, the pixels in one unit, and its description."""
    canvas, unit = Canvas(), 270 / (high - low)
    for step in range(low * parts, high * parts + 1):
        x, reach = step * unit / parts, 4j if step % parts else 7j
        canvas.mark([x - reach, x + reach])
        if not step % parts:
            canvas.label(Label(numeral(step // parts), [Spot(x, -1j, 10)], 13))
    canvas.mark([low * unit - 14, high * unit + 18], width=1.6)
    canvas.arrowhead(high * unit + 18, 1)
    steps = (high - low) * parts
    return (
        canvas,
        unit,
        _(
            "A number line from {low} to {high}, with {parts} equal steps.",
            low=numeral(low),
            high=numeral(high),
            parts=steps,
        ),
    )


def numbers_marked(low: int, high: int, parts: int, named: Mapping[str, Fraction], language: str) -> Figure:
    """Each number lies on a tick, with its name above it."""
    canvas, unit, line = _ruled(low, high, parts)
    said = [line]
    for name, value in named.items():
        canvas.dot(float(value) * unit, BLUE, _RADIUS)
        canvas.label(Label(name.replace("-", "−"), [Spot(float(value) * unit, 1j, gap) for gap in (10, 28)]))
        said.append(_("{name} is at step {count} from the left-hand end.", name=name, count=(value - low) * parts))
    return canvas.figure(" ".join(each.say(language) for each in said))


def interval_marked(low: int, high: int, interval: Interval, language: str) -> Figure:
    """The interval is drawn above the line, so that an open circle shows clearly."""
    canvas, unit, line = _ruled(low, high, 1)
    said, ends = [line], []
    for end, is_included, outwards in (
        (interval.low, interval.includes_low, -1),
        (interval.high, interval.includes_high, 1),
    ):
        if end is None:
            ends.append(complex((high if outwards > 0 else low) * unit + 10 * outwards, 20))
            canvas.arrowhead(ends[-1], outwards, BLUE)
            said.append(_("An arrow goes on to the right.") if outwards > 0 else _("An arrow goes on to the left."))
            continue
        centre = complex(end * unit, 20)
        canvas.arc(centre, _RADIUS, colour=BLUE, width=2)
        if is_included:
            canvas.dot(centre, BLUE, _RADIUS)
        ends.append(centre - outwards * _RADIUS)
        circle = _("There is a filled circle at {end}.") if is_included else _("There is an open circle at {end}.")
        said.append(circle.with_values(end=numeral(float(end))))
    canvas.mark(ends, BLUE, width=2.5)
    return canvas.figure(" ".join(each.say(language) for each in said))
