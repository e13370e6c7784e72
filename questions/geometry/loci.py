"""What a construction must produce, written as text: `perpendicular-bisector AB; distance C 3.5`."""

import re
from dataclasses import dataclass
from functools import cached_property

from i18n import Message
from i18n import gettext_lazy as _
from questions.figures.plane import Point, bearing, direction, polar
from questions.geometry.curves import Circle, Curve, Line, gap
from questions.geometry.replay import EXACT
from questions.geometry.sheet import MIDDLE, Sheet
from questions.validator.report import incomplete

# What examiners allow in a measured drawing.
SLACK_CM, SLACK_DEGREES = 0.2, 2
MOST_LOCI = 4

# By kind, then how many points name it and whether it has a size.
FORMS: dict[tuple[str, int, bool], Message] = {
    ("line", 2, False): _("the line through {a} and {b}"),
    ("perpendicular-bisector", 2, False): _("the perpendicular bisector of {a}{b}"),
    ("angle-bisector", 3, False): _("the bisector of angle {a}{b}{c}"),
    ("perpendicular", 3, False): _("the perpendicular through {a} to {b}{c}"),
    ("parallel", 3, False): _("the line through {a} parallel to {b}{c}"),
    ("distance", 1, True): _("the circle with centre {a} and radius {size} cm"),
    ("distance", 3, False): _("the circle with centre {a} and radius {b}{c}"),
    ("angle", 2, True): _("a line from {a} at {size}° to {a}{b}"),
    ("angle", 5, False): _("a line from {a} that makes with {a}{b} an angle equal to {c}{d}{e}"),
    ("bearing", 1, True): _("the line from {a} on a bearing of {size}°"),
    ("line-to-image", 4, False): _("the line from {a} to the reflection of {b} in {c}{d}"),
}
_LOCUS = re.compile(r"([a-z-]+) ([A-Z]{1,5})(?: ([0-9]{1,3}(?:\.[0-9]{1,3})?))?")


@dataclass(frozen=True)
class Locus:
    sheet: Sheet
    kind: str
    names: str
    size: float | None = None

    def __str__(self) -> str:
        return f"{self.kind} {self.names}" + ("" if self.size is None else f" {self.size:g}")

    @property
    def words(self) -> Message:
        form = FORMS[self.kind, len(self.names), self.size is not None]
        return form.with_values(size=f"{self.size or 0:g}", **dict(zip("abcde", self.names, strict=False)))

    @property
    def is_ray(self) -> bool:
        return self.kind in ("angle", "bearing")

    @property
    def is_measured(self) -> bool:
        """Whether it is drawn with a ruler or a protractor, and so cannot be exact."""
        needed = "protractor" if self.is_ray else "ruler"
        return (self.is_ray or self.kind == "distance") and needed in self.sheet.instruments

    @cached_property
    def curves(self) -> list[Curve]:
        """An angle may be on either side of its arm. The side with more room comes first."""
        match self.kind, self.sheet.at(self.names):
            case "perpendicular-bisector", [a, b]:
                return [Line((a + b) / 2, (a + b) / 2 + 1j * (b - a))]
            case "angle-bisector", [a, b, c]:
                return [Line(b, b + (a - b) * polar(1, bearing((c - b) / (a - b)) / 2))]
            case "perpendicular" | "parallel", [a, b, c]:
                return [Line(a, a + (c - b) * (1 if self.kind == "parallel" else 1j))]
            case "distance", [a, *ends]:
                return [Circle(a, abs(ends[1] - ends[0]) if ends else self.size or 0)]
            case "angle", [a, b, *copied]:
                turn = bearing((copied[2] - copied[1]) / (copied[0] - copied[1])) if copied else self.size or 0
                tips = [a + direction(b - a) * polar(1, side * turn) for side in (1, -1)]
                return [Line(a, tip) for tip in sorted(tips, key=lambda tip: abs(tip - MIDDLE))]
            case "bearing", [a]:
                return [Line(a, a + polar(1, 90 - (self.size or 0)))]
            case "line-to-image", [a, b, c, d]:
                return [Line(a, Line(c, d).mirrored(b))]
            case _, ends:
                return [Line(*ends)]

    def holds_at(self, point: Point, *, roughly: bool = False) -> bool:
        """`roughly` allows as much as for a measured drawing."""
        is_loose = roughly or self.is_measured
        for curve in self.curves:
            if self.is_ray and isinstance(curve, Line):
                off = abs(bearing((point - curve.start) / curve.along))
                if abs(point - curve.start) > SLACK_CM and off <= (SLACK_DEGREES + 1e-3 if is_loose else 100 * EXACT):
                    return True
            elif gap(point, curve) <= (SLACK_CM + 1e-4 if is_loose else EXACT):
                return True
        return False

    def is_drawn_by(self, drawn: Curve, *, roughly: bool = False) -> bool:
        wanted, slack = self.curves[0], SLACK_CM + 1e-4 if roughly or self.is_measured else EXACT
        if isinstance(wanted, Circle) or isinstance(drawn, Circle):
            return type(wanted) is type(drawn) and all(abs(a - b) <= slack for a, b in zip(wanted, drawn, strict=True))
        if not self.is_ray:
            return all(self.holds_at(end, roughly=roughly) for end in drawn)
        ends = [end for end in drawn if self.holds_at(end, roughly=roughly)]
        return bool(ends) and gap(wanted.start, drawn) <= slack


def read_loci(text: str, sheet: Sheet) -> list[Locus]:
    """Raises `Unsound`."""
    pieces = [" ".join(piece.split()) for piece in text.split(";") if piece.strip()]
    if not 1 <= len(pieces) <= MOST_LOCI:
        raise incomplete(_("Give from 1 to {most} things to construct.", most=MOST_LOCI))
    loci = []
    for piece in pieces:
        found = _LOCUS.fullmatch(piece)
        if not found or (found[1], len(found[2]), bool(found[3])) not in FORMS:
            raise incomplete(
                _("“{locus}” has the wrong number of points, or the wrong size. Follow the example.", locus=piece[:40])
            )
        sheet.check_names(found[2])
        loci.append(Locus(sheet, found[1], found[2], float(found[3]) if found[3] else None))
    return loci
