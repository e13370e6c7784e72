"""Ink and labels in pixels. Labels are placed last, each at the first of its spots that touches nothing.

The content security policy forbids inline styles, so everything is a presentation attribute.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from questions.content import Figure
from questions.figures.plane import Box, Point, Segment, arc_points, direction, polar, segments_cross

# What a 360 px phone has left inside the page's margins, so that text is never shrunk there.
MAX_WIDTH = 328
TEXT_SIZE = 15
SMALL_TEXT_SIZE = 12
# Both have at least 3:1 contrast on white and on near-black.
BLUE = "#2f7ed8"
ORANGE = "#d2691e"
INK = "currentColor"

_FONT = "Arial, 'Liberation Sans', Helvetica, sans-serif"
_WIDTHS_IN_EMS = {" .,:/'′ijlftI": 0.3, "()r-°²³": 0.4, "mwMW%": 0.92, "ABCDEFGHJKLNOPQRSTUVXYZ": 0.76}
_WIDTH_OF = {character: width for characters, width in _WIDTHS_IN_EMS.items() for character in characters}


class Crowded(Exception):
    """A label has no clear place. Other numbers will give another shape."""


class Spot(NamedTuple):
    """A place for a label: `gap` pixels from `anchor` in the direction `towards`, or centred on it."""

    anchor: Point
    towards: Point = 0
    gap: float = 3
    # How far the label must stay from the lines that its anchor is not on, so as not to seem theirs.
    aloof: float = 0


@dataclass(frozen=True)
class Label:
    text: str
    spots: Iterable[Spot]
    size: int = TEXT_SIZE
    # A number on an axis gives way to a graph, since its neighbours still give the scale.
    may_be_dropped: bool = False


def spots_around(anchor: Point, best: Point, gap: float = 4) -> Iterable[Spot]:
    """Spots on every side of a point, nearest to the direction `best` first."""
    turns = (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180)
    return (Spot(anchor, direction(best) * polar(1, turn), gap + extra) for extra in (0, 5) for turn in turns)


def text_width(text: str, size: int) -> float:
    return size * sum(1 if east_asian_width(each) in ("W", "F") else _WIDTH_OF.get(each, 0.58) for each in text)


def numeral(value: float) -> str:
    """A number as a label shows it, with a true minus sign."""
    return f"{round(float(value), 6) + 0:g}".replace("-", "−")


def _pixels(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _pair(point: Point) -> str:
    return f"{_pixels(point.real)} {_pixels(-point.imag)}"


def _stroke(colour: str, dashed: bool, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width}"' + (' stroke-dasharray="5 4"' if dashed else "")


class Canvas:
    def __init__(self) -> None:
        self._background: list[str] = []
        self._ink: list[str] = []
        self._obstacles: list[Segment] = []
        self._walls: list[Segment] = []
        self._circles: list[tuple[Point, float]] = []
        self._extent: list[Point] = []
        self._labels: list[Label] = []

    def line(self, points: Sequence[Point], colour: str = INK, *, dashed: bool = False, width: float = 1.6) -> None:
        """A line of the figure itself. No label touches it, or is parted by it from the thing it names."""
        self.mark(points, colour, dashed=dashed, width=width)
        self._walls += pairwise(points)

    def mark(self, points: Sequence[Point], colour: str = INK, *, dashed: bool = False, width: float = 1.2) -> None:
        """A tick, an arrowhead or the like. No label touches it."""
        self._ink.append(f'<path d="M{"L".join(map(_pair, points))}" {_stroke(colour, dashed, width)}/>')
        self._avoid(points)

    def arc(
        self,
        centre: Point,
        radius: float,
        start: float = 0,
        sweep: float = 360,
        *,
        squash: float = 1,
        colour: str = INK,
        dashed: bool = False,
        width: float = 1.6,
    ) -> None:
        """An arc anticlockwise from `start` degrees."""
        points = arc_points(centre, radius, start, sweep, squash)
        curve = f"A{_pixels(radius)} {_pixels(radius * squash)} 0 0 0 "
        # Steps of about 60°, because a half turn between rounded ends bulges visibly.
        ends = [*points[4:-1:4], points[-1]]
        path = f"M{_pair(points[0])}" + "".join(curve + _pair(end) for end in ends)
        self._ink.append(f'<path d="{path}" {_stroke(colour, dashed, width)}/>')
        self._avoid(points)

    def circle(self, centre: Point, radius: float) -> None:
        """A circle of the figure itself. Like a `line`, it never parts a label from the thing it names."""
        self.arc(centre, radius)
        self._circles.append((centre, radius))

    def shade(self, corners: Sequence[Point], colour: str = BLUE, opacity: float = 0.14) -> None:
        outline = "L".join(map(_pair, corners))
        self._background.append(f'<path d="M{outline}Z" fill="{colour}" fill-opacity="{opacity}"/>')

    def tile(self, corners: Sequence[Point], colour: str, edge: str) -> None:
        """An opaque face, which hides whatever was drawn before it."""
        self._ink.append(f'<path d="M{"L".join(map(_pair, corners))}Z" fill="{colour}" {_stroke(edge, False, 1.2)}/>')
        self._avoid([*corners, corners[0]])

    def rule(self, segments: Sequence[Segment]) -> None:
        """Faint grid lines, which labels may cover."""
        path = "".join(f"M{_pair(start)}L{_pair(end)}" for start, end in segments)
        self._background.append(f'<path d="{path}" stroke="{INK}" stroke-opacity="0.22"/>')
        self._extent += [end for segment in segments for end in segment]

    def dot(self, centre: Point, colour: str = INK, radius: float = 3) -> None:
        self._ink.append(
            f'<circle cx="{_pixels(centre.real)}" cy="{_pixels(-centre.imag)}" r="{radius}" fill="{colour}"/>'
        )
        self._avoid(arc_points(centre, radius, 0, 360)[::6])

    def arrowhead(self, tip: Point, towards: Point, colour: str = INK) -> None:
        self.mark([tip - towards * polar(8, 28), tip, tip - towards * polar(8, -28)], colour, width=1.5)

    def leave_room(self, point: Point) -> None:
        """Keep this point inside the figure, though nothing is drawn there."""
        self._extent.append(point)

    def label(self, label: Label) -> None:
        self._labels.append(label)

    def figure(self, alt: str) -> Figure:
        """The finished figure, cropped to what was drawn. Raises `Crowded` rather than let labels collide."""
        texts, corners = [], list(self._extent)
        for label, box in self._place_labels():
            texts.append(self._text(label, box.centre))
            reach = complex(box.half_width, box.half_height)
            corners += [box.centre - reach, box.centre + reach]
        left, right = min(p.real for p in corners) - 3, max(p.real for p in corners) + 3
        bottom, top = min(p.imag for p in corners) - 3, max(p.imag for p in corners) + 3
        if right - left > MAX_WIDTH:
            raise Crowded(f"The figure is {right - left:.0f} px wide with its labels.")
        width, height = _pixels(right - left), _pixels(top - bottom)
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_pair(complex(left, top))} {width} {height}" '
            f'width="{width}" height="{height}" role="img" aria-label="{escape(alt)}">'
            f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(self._background + self._ink)}</g>'
            f'<g fill="{INK}" font-family="{_FONT}" text-anchor="middle">{"".join(texts)}</g></svg>'
        )
        return Figure(svg=svg, alt=alt)

    def _avoid(self, points: Sequence[Point]) -> None:
        self._obstacles += pairwise(points)
        self._extent += points

    def _place_labels(self) -> list[tuple[Label, Box]]:
        placed: list[tuple[Label, Box]] = []
        for label in sorted(self._labels, key=lambda label: label.may_be_dropped):
            tail = 1.5 * ("Q" in label.text)
            shape = Box(0, text_width(label.text, label.size) / 2 + 1.5, label.size / 2 + 1 + tail)
            for spot in label.spots:
                box = shape.beside(spot.anchor, spot.towards, spot.gap)
                if not any(box.overlaps(other) for _, other in placed) and self._is_clear(box, spot):
                    placed.append((label, box))
                    break
            else:
                if not label.may_be_dropped:
                    raise Crowded(f"There is no clear place for the label {label.text}.")
        return placed

    def _is_clear(self, box: Box, spot: Spot) -> bool:
        if any(map(box.is_cut_by, self._obstacles)) or self._parts(spot.anchor, box.centre):
            return False
        around, anchor = (
            Box(box.centre, box.half_width + spot.aloof, box.half_height + spot.aloof),
            Box(spot.anchor, 1, 1),
        )
        return not spot.aloof or all(anchor.is_cut_by(wall) for wall in filter(around.is_cut_by, self._walls))

    def _parts(self, anchor: Point, label: Point) -> bool:
        """Whether a line or a circle runs between the two. One that the anchor lies on does not."""
        for centre, radius in self._circles:
            near, far = sorted((abs(anchor - centre), abs(label - centre)))
            if near < radius - 0.5 and far > radius + 0.5:
                return True
        return any(segments_cross((anchor, label), wall) for wall in self._walls)

    @staticmethod
    def _text(label: Label, centre: Point) -> str:
        letters = label.text.rstrip("°′")
        slant = ' font-style="italic"' if len(letters) == 1 and letters.isascii() and letters.isalpha() else ""
        baseline = -centre.imag + label.size * 0.35
        return (
            f'<text x="{_pixels(centre.real)}" y="{_pixels(baseline)}" font-size="{label.size}"{slant}>'
            f"{escape(label.text)}</text>"
        )
