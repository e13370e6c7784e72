"""Does a student's steps again, so that only what follows from the given points comes out exact."""

from collections.abc import Sequence

from i18n import gettext_lazy as _
from questions.figures.plane import Point, polar
from questions.geometry.curves import Circle, Curve, Line, crossings, gap
from questions.geometry.sheet import Sheet, is_on_sheet
from questions.geometry.steps import UNREADABLE, Stroke, read_steps
from questions.grids import Misplaced

# In centimetres. A point that is written this near to a known one is that point.
_SAME_POINT = 5e-3
# A point chosen by eye is moved this far, so that no luck or care can make it exact.
_NUDGE = 1e-5
EXACT = 1e-9
_GOLDEN_ANGLE = 137.50776


def tools_on(sheet: Sheet) -> list[str]:
    return ["line", *(["circle", "again", "copy"] if "compasses" in sheet.instruments else []), "mark"]


class Drawing:
    def __init__(self, sheet: Sheet, text: str) -> None:
        """Raises `Misplaced`."""
        self.drawn: list[Curve] = []
        # Only the last mark stands.
        self.mark: Point | None = None
        self._given = sheet.at("".join(sheet.points))
        self._known: list[Point] = []
        self._curves: list[Curve] = []
        self._by_eye = 0
        for line in sheet.segments + sheet.north_lines:
            self._add(line)
        for step in read_steps(text, tools_on(sheet)):
            self._take(step)

    @property
    def lines(self) -> list[Line]:
        return [curve for curve in self.drawn if isinstance(curve, Line)]

    @property
    def circles(self) -> list[Circle]:
        return [curve for curve in self.drawn if isinstance(curve, Circle)]

    def _take(self, step: Stroke) -> None:
        points = [self._point(written) for written in step.points]
        if step.tool == "mark":
            self.mark = points[0]
            return
        self.drawn.append(self._curve(step.tool, points))
        self._add(self.drawn[-1])

    def _curve(self, tool: str, points: Sequence[Point]) -> Curve:
        if tool == "again" and self.circles:
            return Circle(points[0], self.circles[-1].radius)
        if tool == "again" or abs(points[1] - points[0]) < _SAME_POINT:
            raise Misplaced(UNREADABLE)
        if tool == "line":
            return Line(*points)
        return Circle(points[2 if tool == "copy" else 0], abs(points[1] - points[0]))

    def _add(self, curve: Curve) -> None:
        self._known += [point for other in self._curves for point in crossings(curve, other)]
        self._curves.append(curve)

    def _point(self, written: Point) -> Point:
        if not is_on_sheet(written):
            raise Misplaced(_("Keep your drawing on the sheet."))
        for known in (*self._given, *reversed(self._known)):
            if abs(known - written) < _SAME_POINT:
                return known
        self._by_eye += 1
        point = written + polar(_NUDGE, _GOLDEN_ANGLE * self._by_eye)
        under = min(self._curves, key=lambda curve: gap(written, curve), default=None)
        if under and gap(written, under) < _SAME_POINT:
            point = under.nearest(point)
        self._known.append(point)
        return point
