"""The bar models, tables and journeys that go with a story. They are sketches, not to scale."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw
from curriculum.generators.notation import Number
from i18n import Message, say
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.figures.canvas import BLUE, ORANGE, Canvas, Label, Spot, text_width
from questions.figures.pictures import Bar

Words = Message | str | Number
# A label and a size, or a number that is both.
Piece = Number | tuple[Words, Number]
# From, to, and a label. Places run from 0 to 1.
Stretch = tuple[float, float, str]

_MOST_LABELLED_PARTS = 7
_NARROWEST = Fraction(1, 6)
_ROAD = 280
_SMALL = 13
_ROUTE = _("A sketch of the route.")


def bar(*pieces: Piece, name: Words = "", total: Words = "", shaded: int = 0) -> Bar:
    labels: Any = [piece[0] if isinstance(piece, tuple) else piece for piece in pieces]
    sizes = [piece[1] if isinstance(piece, tuple) else piece for piece in pieces]
    return equal(0, name=name, total=total, shaded=shaded)._replace(parts=labels, sizes=sizes)


def equal(count: int, each: Any = "", *, name: Any = "", total: Any = "", shaded: int = 0) -> Bar:
    """A bar of equal parts, which are labelled if there is room."""
    return Bar([each if count <= _MOST_LABELLED_PARTS else ""] * count, name=name, total=total, shaded=shaded)


def bars(draw: Draw, *rows: Bar) -> Figure:
    """A small piece is widened to hold its label, so that the figure fits in every language or in none."""
    narrowest = max(sum(row.sizes) for row in rows) * _NARROWEST
    said = [
        row._replace(
            parts=[say(part, draw.language) for part in row.parts],
            sizes=[max(size, narrowest) if part else size for part, size in zip(row.parts, row.sizes, strict=False)],
            name=say(row.name, draw.language),
            total=say(row.total, draw.language),
        )
        for row in rows
    ]
    return pictures.bar_model(said, draw.language)


def table(draw: Draw, *rows: Sequence[Words], heads: str = "side") -> Figure:
    """`heads` is "side", "top" or "both"."""
    said = [[say(cell, draw.language) for cell in row] for row in rows]
    return pictures.table(said, draw.language, head_row=heads != "side", head_column=heads != "top")


def route(
    draw: Draw,
    stops: Mapping[float, str],
    moves: Sequence[Stretch],
    spans: Sequence[Stretch] = (),
    about: Message = _ROUTE,
) -> Figure:
    """A road with named stops. Each move is an arrow above it, and each span a bracket below."""
    canvas = Canvas()
    canvas.mark([0, _ROAD], width=2)

    def write(text: str, place: float, height: float) -> None:
        half = text_width(text, _SMALL) / 2
        across = min(max(place * _ROAD, half - 10), _ROAD + 10 - half)
        canvas.label(Label(text, [Spot(complex(across, height))], _SMALL))

    for place, name in stops.items():
        canvas.dot(place * _ROAD, BLUE, 3.5)
        if name:
            write(name, place, -15)
    for (start, end, text), row in zip(moves, _rows(moves), strict=True):
        tail, tip = (complex(place * _ROAD, 14 + 30 * row) for place in (start, end))
        canvas.mark([tail, tip], ORANGE, width=1.8)
        canvas.arrowhead(tip, 1 if end > start else -1, ORANGE)
        write(text, (start + end) / 2, tail.imag + 14)
    top = -28 if any(stops.values()) else -8
    for (start, end, text), row in zip(spans, _rows(spans), strict=True):
        left, right, level = start * _ROAD, end * _ROAD, top - 32 * row
        corners = ((left, level), (left, level - 6), (right, level - 6), (right, level))
        canvas.mark([complex(*corner) for corner in corners], BLUE)
        write(text, (start + end) / 2, level - 18)
    return canvas.figure(draw.sentences(about, *_described(moves, spans)))


def _rows(stretches: Sequence[Stretch]) -> list[int]:
    """A stretch takes a new row if it overlaps the one before."""
    rows: list[int] = []
    for place, (start, end, _text) in enumerate(stretches):
        before = sorted(stretches[place - 1][:2])
        overlaps = min(start, end) < before[1] and before[0] < max(start, end)
        rows.append(rows[-1] + overlaps if rows else 0)
    return rows


def _described(moves: Sequence[Stretch], spans: Sequence[Stretch]) -> list[Message]:
    right = _("An arrow to the right is marked {text}.")
    left = _("An arrow to the left is marked {text}.")
    arrows = [(right if end > start else left).with_values(text=text) for start, end, text in moves]
    return arrows + [_("A stretch is marked {text}.", text=text) for *_ends, text in spans]
