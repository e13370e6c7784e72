"""The textbook's way to construct each locus. It gives the sample answer, and a solution's pictures."""

from collections.abc import Sequence

from questions.figures.plane import Point, bearing, direction, polar
from questions.geometry.curves import Circle, Line, crossings
from questions.geometry.loci import Locus
from questions.geometry.sheet import MIDDLE, is_on_sheet
from questions.geometry.steps import Stroke, stroke


def construction_of(loci: Sequence[Locus], *, marks_point: bool, joined_to: str) -> list[Stroke]:
    """It may leave the sheet, or fall short, where the loci cannot be constructed."""
    steps = [step for locus in loci for step in steps_for(locus)]
    if marks_point and (point := meeting_point(loci)) is not None:
        steps.append(stroke("mark", point))
        steps += [stroke("line", corner, point) for corner in loci[0].sheet.at(joined_to)]
    return steps


def meeting_point(loci: Sequence[Locus]) -> Point | None:
    if len(loci) == 1:
        candidates = [_point_of(loci[0])]
    else:
        candidates = [point for one in loci[0].curves for other in loci[1].curves for point in crossings(one, other)]
    fitting = [point for point in candidates if is_on_sheet(point) and all(locus.holds_at(point) for locus in loci)]
    return min(fitting, key=lambda point: abs(point - MIDDLE), default=None)


def steps_for(locus: Locus) -> list[Stroke]:
    sheet, wanted = locus.sheet, locus.curves[0]

    def ruled(start: Point, end: Point) -> list[Stroke]:
        return [] if sheet.has_line(Line(start, end)) else [stroke("line", start, end)]

    if isinstance(wanted, Circle):
        if locus.size is None:
            return [stroke("copy", *sheet.at(locus.names[1:]), wanted.centre)]
        return [stroke("circle", wanted.centre, _point_of(locus))] if "compasses" in sheet.instruments else []
    if locus.is_measured:
        return [stroke("line", wanted.start, _point_of(locus))]
    match locus.kind, sheet.at(locus.names):
        case "perpendicular-bisector", [a, b]:
            first, second = Circle(a, 0.65 * abs(b - a)), Circle(b, 0.65 * abs(b - a))
            arcs = [stroke("circle", a, a + 0.65 * (b - a)), stroke("again", b)]
            return [*arcs, stroke("line", *crossings(first, second))]
        case "angle-bisector", [a, b, c]:
            return [*ruled(b, a), *ruled(b, c), *_bisected(a, b, c)]
        case "perpendicular", [a, b, c]:
            return [*ruled(b, c), *_perpendicular(a, Line(b, c))]
        case "parallel", [a, b, c]:
            step = 2.5 * direction(c - b)
            arcs = [stroke("copy", b, b + step, a), stroke("copy", b, a, b + step)]
            return [*ruled(b, c), *arcs, stroke("line", a, a + step)]
        case "angle", [a, b]:
            return [*ruled(a, b), *_special_angle(Line(a, b), bearing(wanted.along / (b - a)))]
        case "angle", [a, b, c, d, e]:
            near, far, start = d + 1.9 * direction(c - d), d + 1.9 * direction(e - d), a + 1.9 * direction(b - a)
            arcs = [stroke("circle", d, near), stroke("again", a), stroke("copy", near, far, start)]
            return [*ruled(a, b), *ruled(d, c), *ruled(d, e), *arcs, stroke("line", a, a + 1.9 * wanted.along)]
        case "line-to-image", [_, b, c, d]:
            return [stroke("circle", c, b), stroke("circle", d, b), stroke("line", *wanted)]
    return [stroke("line", *wanted)]


def _point_of(locus: Locus) -> Point:
    curve = locus.curves[0]
    if isinstance(curve, Circle):
        return curve.nearest(MIDDLE)
    return next((point for reach in (3.6, 2.5) if is_on_sheet(point := curve.start + reach * curve.along)), curve.end)


def _bisected(a: Point, vertex: Point, c: Point) -> list[Stroke]:
    radius = min(2.2, 0.7 * abs(a - vertex), 0.7 * abs(c - vertex))
    one, other = (vertex + radius * direction(end - vertex) for end in (a, c))
    arcs = [stroke("circle", vertex, one), stroke("again", one), stroke("again", other)]
    return [*arcs, stroke("line", vertex, one + other - vertex)]


def _perpendicular(point: Point, line: Line) -> list[Stroke]:
    foot = line.nearest(point)
    one, other = foot - 1.3 * line.along, foot + 1.3 * line.along
    if abs(point - foot) > 0.8:
        arcs, far = [stroke("again", one), stroke("again", other)], line.mirrored(point)
    else:
        arcs = [stroke("circle", one, other), stroke("again", other)]
        far = min(crossings(Circle(one, 2.6), Circle(other, 2.6)), key=lambda each: abs(each - MIDDLE))
    return [stroke("circle", point, one), *arcs, stroke("line", point, far)]


def _special_angle(arm: Line, turn: float) -> list[Stroke]:
    """60° is an equilateral triangle's, and 90° a perpendicular's. 30° and 45° are their halves."""
    vertex, size = arm.start, round(abs(turn), 6)
    if size in (30, 45):
        whole = _special_angle(arm, 2 * turn)
        return [*whole, *_bisected(arm.end, vertex, vertex + 2.8 * arm.along * polar(1, 2 * turn))]
    if size == 90:
        return _perpendicular(vertex, arm)
    along = vertex + 2.8 * arm.along
    apex = vertex + 2.8 * arm.along * polar(1, 60 if turn > 0 else -60)
    return [stroke("circle", vertex, along), stroke("again", along), stroke("line", vertex, apex)]
