"""Solids: their names and parts, their nets, their views and their slices."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise, product
from typing import Any

from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound, the_only

Vector = tuple[Any, ...]

SOLIDS: Mapping[str, Message] = {
    "prism 3": pgettext_lazy("solid", "Triangular prism"),
    "prism 4": pgettext_lazy("solid", "Cuboid"),
    "prism 5": pgettext_lazy("solid", "Pentagonal prism"),
    "prism 6": pgettext_lazy("solid", "Hexagonal prism"),
    "pyramid 3": pgettext_lazy("solid", "Triangular pyramid"),
    "pyramid 4": pgettext_lazy("solid", "Square-based pyramid"),
    "pyramid 5": pgettext_lazy("solid", "Pentagonal pyramid"),
    "pyramid 6": pgettext_lazy("solid", "Hexagonal pyramid"),
    "cylinder": pgettext_lazy("solid", "Cylinder"),
    "cone": pgettext_lazy("solid", "Cone"),
    "sphere": pgettext_lazy("solid", "Sphere"),
}
FLAT: Mapping[str, Message] = {
    "circle": pgettext_lazy("flat shape", "Circle"),
    "triangle": pgettext_lazy("flat shape", "Triangle"),
    "square": pgettext_lazy("flat shape", "Square"),
    "rectangle": pgettext_lazy("flat shape", "Rectangle that is not a square"),
    "trapezium": pgettext_lazy("flat shape", "Trapezium"),
    "pentagon": pgettext_lazy("flat shape", "Pentagon"),
    "hexagon": pgettext_lazy("flat shape", "Hexagon"),
}
DRAWING = _("Drawing {name}")
FACE = _("Face {name}")

# A round solid is swept out by turning one of these about the upright axis.
_PROFILES = {"rectangle": "cylinder", "triangle": "cone", "semicircle": "sphere"}
_ACROSS_THE_AXIS = {"cylinder": "rectangle", "cone": "triangle", "sphere": "circle"}


def _faces(solid: str) -> list[list[int]]:
    """Each as its vertices, for `prism 5` or `pyramid 8`."""
    kind, sides = solid.split()
    ring = list(range(int(sides)))
    if kind == "pyramid":
        return [ring, *([at, ring[at - 1], -1] for at in ring)]
    top = [at + len(ring) for at in ring]
    return [ring, top, *([at, ring[at - 1], top[at - 1], top[at]] for at in ring)]


def _counts(solid: str) -> dict[str, int]:
    faces = _faces(solid)
    edges = {frozenset(edge) for face in faces for edge in pairwise([*face, face[0]])}
    return {"faces": len(faces), "edges": len(edges), "vertices": len(set().union(*edges))}


@derives_key("count parts", settings=("kind", "sides"))
def count_parts(kind: str, part: str, sides: int = 0, known: Mapping[str, int] | None = None) -> int:
    """Of the prism or pyramid whose base has `sides`, or that has the `known` counts."""
    counts = (_counts(f"{kind} {each}") for each in ([sides] if sides else range(3, 60)))
    return the_only([each[part] for each in counts if (known or {}).items() <= each.items()])


@derives_key("solid with counts")
def solid_with_counts(counts: Mapping[str, int]) -> Message:
    return SOLIDS[the_only([solid for solid in SOLIDS if " " in solid and counts.items() <= _counts(solid).items()])]


@derives_key("solid with faces", settings=("sides", "circles"))
def solid_with_faces(sides: Sequence[int] = (), circles: int = 0) -> Message:
    """`sides` has the number of sides of each face. With none, it has a curved surface and `circles`."""
    if not sides:
        return SOLIDS[("sphere", "cone", "cylinder")[circles]]
    return SOLIDS[
        the_only([each for each in SOLIDS if " " in each and sorted(map(len, _faces(each))) == sorted(sides)])
    ]


@derives_key("solid of revolution")
def solid_of_revolution(profile: str) -> Message:
    return SOLIDS[_PROFILES[profile]]


@derives_key("solid with views")
def solid_with_views(front: str, plan: str) -> Message:
    """The plan is the base. A prism's front is a rectangle, and a pyramid's a triangle."""
    if plan == "circle":
        return SOLIDS[the_only([solid for solid, seen in _ACROSS_THE_AXIS.items() if seen == front])]
    sides = {"triangle": 3, "square": 4, "pentagon": 5, "hexagon": 6}[plan]
    return SOLIDS[f"{ {'rectangle': 'prism', 'triangle': 'pyramid'}[front] } {sides}"]


@derives_key("painted cubes", settings=("painted",))
def painted_cubes(edge: int, painted: int) -> int:
    return sum(sum(at in (0, edge - 1) for at in cube) == painted for cube in product(range(edge), repeat=3))


def _folded(rows: Sequence[str]) -> dict[tuple[int, int], Vector]:
    """The way that each square faces once folded. A dot in a row is a gap."""
    cells = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
    frames: dict[tuple[int, int], tuple[Vector, Vector, Vector]] = {min(cells): ((0, 0, 1), (1, 0, 0), (0, 1, 0))}
    waiting = [min(cells)]
    while waiting:
        x, y = waiting.pop()
        out, right, down = frames[x, y]
        turned = {
            (x + 1, y): (right, _times(out, -1), down),
            (x - 1, y): (_times(right, -1), out, down),
            (x, y + 1): (down, right, _times(out, -1)),
            (x, y - 1): (_times(down, -1), right, out),
        }
        for cell in turned.keys() & cells - frames.keys():
            frames[cell] = turned[cell]
            waiting.append(cell)
    return {cell: frame[0] for cell, frame in frames.items()}


@derives_key("folds into a cube")
def folds_into_a_cube(rows: Sequence[str]) -> bool:
    facing = _folded(rows)
    return len(set(facing.values())) == len(facing) == 6


@derives_key("net among")
def net_among(drawings: Mapping[str, Sequence[str]], folds: bool) -> Message:
    return DRAWING.with_values(
        name=the_only([name for name, rows in drawings.items() if folds_into_a_cube(rows) == folds])
    )


def _opposite(rows: Sequence[str], mark: str) -> str:
    if not folds_into_a_cube(rows):
        raise Unsound(Code.OUT_OF_DOMAIN, _("No such figure can be drawn."))
    facing = {rows[y][x]: way for (x, y), way in _folded(rows).items()}
    return the_only([other for other, way in facing.items() if way == _times(facing[mark], -1)])


@derives_key("opposite face")
def opposite_face(rows: Sequence[str], to: str) -> Message:
    return FACE.with_values(name=_opposite(rows, to))


@derives_key("equal opposite totals", settings=("rows",))
def equal_opposite_totals(rows: Sequence[str]) -> int:
    """The x on a net of digits, x and y, whose opposite faces all have one total."""
    pairs = [(mark, _opposite(rows, mark)) for mark in "".join(rows) if mark.isdigit()]
    total = the_only(list({int(one) + int(other) for one, other in pairs if other.isdigit()}))
    return total - int(_opposite(rows, "x"))


def _squares_seen(heights: Sequence[Sequence[int]], view: str) -> set[tuple[int, int]]:
    """Across and up. `heights` has the back row first."""
    cubes = [(x, up, row) for row, piles in enumerate(heights) for x, pile in enumerate(piles) for up in range(pile)]
    return {{"front": (x, up), "left": (row, up), "plan": (x, len(heights) - 1 - row)}[view] for x, up, row in cubes}


@derives_key("columns of a view", settings=("heights",))
def columns_of_a_view(heights: Sequence[Sequence[int]], view: str) -> list[int]:
    seen = [across for across, _up in _squares_seen(heights, view)]
    return [seen.count(across) for across in range(max(seen) + 1)]


@derives_key("view among", settings=("heights", "drawings"))
def view_among(heights: Sequence[Sequence[int]], view: str, drawings: Mapping[str, Sequence[Sequence[int]]]) -> Message:
    seen = _squares_seen(heights, view)
    return DRAWING.with_values(
        name=the_only([name for name, cells in drawings.items() if set(map(tuple, cells)) == seen])
    )


@derives_key("cubes from views", settings=("plan", "front", "left"))
def cubes_from_views(plan: Sequence[Sequence[int]], front: Sequence[int], wanted: str, left: Sequence[int] = ()) -> int:
    """The `most`, the `fewest` or the `only` number, by trying every solid on the plan's squares."""
    totals = set()
    for piles in product(*(range(1, max(front) + 1) if used else [0] for row in plan for used in row)):
        heights = [piles[at : at + len(front)] for at in range(0, len(piles), len(front))]
        if list(map(max, zip(*heights, strict=True))) == list(front) and list(left) in ([], list(map(max, heights))):
            totals.add(sum(piles))
    return the_only(list(totals)) if wanted == "only" else {"most": max, "fewest": min}[wanted](totals)


@derives_key("slice a round solid")
def slice_a_round_solid(solid: str, through_the_axis: bool) -> Message:
    """Otherwise at right angles to the axis."""
    return FLAT[_ACROSS_THE_AXIS[solid] if through_the_axis else "circle"]


@derives_key("slice", settings=("vertices", "through"))
def slice_through(vertices: Sequence[Sequence[Any]], through: Sequence[Sequence[Any]]) -> Message:
    """Where the plane through three points meets the convex solid that has these vertices."""
    points, (origin, first, second) = ([tuple(map(Fraction, each)) for each in group] for group in (vertices, through))
    along = _less(first, origin)
    normal = _cross(along, _less(second, origin))
    above = {point: _dot(normal, _less(point, origin)) for point in points}
    met = {point for point in points if not above[point]}
    for one, other in combinations(points, 2):
        if above[one] * above[other] < 0:
            met.add(_less(one, _times(_less(one, other), above[one] / (above[one] - above[other]))))
    sides = [_less(end, start) for start in met for end in met if _is_a_side(start, end, met, normal)]
    if len(sides) != 4:
        return FLAT[{3: "triangle", 5: "pentagon", 6: "hexagon"}[len(sides)]]
    parallel_pairs = sum(not any(_cross(*pair)) for pair in combinations(sides, 2))
    if sum(not _dot(*pair) for pair in combinations(sides, 2)) == 4:
        return FLAT["square" if len({_dot(side, side) for side in sides}) == 1 else "rectangle"]
    return FLAT[{1: "trapezium"}[parallel_pairs]]


def _is_a_side(start: Vector, end: Vector, points: set[Vector], normal: Vector) -> bool:
    """Every other point is to its left, or on it between its ends."""

    def fits(point: Vector) -> bool:
        turn = _dot(normal, _cross(_less(end, start), _less(point, start)))
        return bool(turn > 0 or (turn == 0 and _dot(_less(point, start), _less(point, end)) <= 0))

    return start != end and all(map(fits, points))


def _times(vector: Vector, factor: Any) -> Vector:
    return tuple(factor * each for each in vector)


def _less(one: Vector, other: Vector) -> Vector:
    return tuple(a - b for a, b in zip(one, other, strict=True))


def _dot(one: Vector, other: Vector) -> Any:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _cross(one: Vector, other: Vector) -> Vector:
    return tuple(one[at - 2] * other[at - 1] - one[at - 1] * other[at - 2] for at in range(3))


SUN = _("The sun: a parallel projection")
LAMP = _("A lamp: a central projection")


@derives_key("light that casts")
def light_that_casts(poles: Sequence[Sequence[Any]]) -> Message:
    """Each upright pole's height and shadow. Parallel rays all have one slope."""
    return SUN if len({Fraction(height) / Fraction(shadow) for height, shadow in poles}) == 1 else LAMP
