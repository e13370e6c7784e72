"""Tasks about moving shapes. A move is written as in `questions.geometry.moves`, and done here with matrices."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from i18n import Message
from questions.geometry.moves import KEPT, MOVE_NAMES, sequence_words
from questions.grids import Place, write_points
from questions.parts import TransformPart
from questions.parts.transform import outline
from questions.validator.registry import derives_key, judges_part
from questions.validator.report import the_only
from questions.validator.tasks.coordinates import Points, places

Moves = Sequence[Sequence[Any]]

# Each sends (x, y) to (ax + by, cx + dy), about the centre or a point of the mirror line.
_MATRICES: dict[object, tuple[int, int, int, int]] = {
    90: (0, -1, 1, 0),
    -90: (0, 1, -1, 0),
    180: (-1, 0, 0, -1),
    "x": (-1, 0, 0, 1),
    "y": (1, 0, 0, -1),
    "y=x": (0, 1, 1, 0),
    "y=-x": (0, -1, -1, 0),
}
# A lattice that holds every centre and every point that a question asks for.
_SEARCHED = places([(x, y) for x in range(-12, 13) for y in range(-12, 13)])


def _moved(place: Place, moves: Moves) -> Place:
    x, y = place
    for kind, first, *rest in moves:
        if kind in ("slide", "vector"):
            x, y = x + first, y + rest[0]
            continue
        a, b, c, d = (Fraction(first), 0, 0, Fraction(first)) if kind == "scale" else _MATRICES[first]
        p, q = rest[0], rest[-1]
        x, y = p + a * (x - p) + b * (y - q), q + c * (x - p) + d * (y - q)
    return x, y


def _takes(moves: Moves, points: Points, images: Points) -> bool:
    return all(_moved(point, moves) == image for point, image in zip(places(points), places(images), strict=True))


def _between(points: Points) -> list[Place]:
    return [(b[0] - a[0], b[1] - a[1]) for a, b in combinations(places(points), 2)]


def _squared_lengths(points: Points) -> list[Fraction]:
    return [x * x + y * y for x, y in _between(points)]


def _is_clockwise(points: Points) -> bool:
    (a, b), (c, d), *_rest = _between(points)
    return a * d < b * c


@judges_part("draw image", settings=("unsaid",))
def draw_image(part: TransformPart, points: Points, moves: Moves = (), unsaid: Moves = ()) -> bool:
    """`unsaid` is a move that the figure shows, and the text gives no numbers for."""
    return part.drawn_key == outline([complex(*_moved(place, [*moves, *unsaid])) for place in places(points)])


@derives_key("image", settings=("find",))
def image(point: Sequence[Any], moves: Moves, find: str = "image") -> str | Fraction:
    """A point's image, the `sum` of its coordinates, or the `original` that has this point as its image."""
    (place,) = places([point])
    if find == "original":
        return write_points([the_only([each for each in _SEARCHED if _moved(each, moves) == place])])
    return sum(_moved(place, moves), Fraction(0)) if find == "sum" else write_points([_moved(place, moves)])


@derives_key("image under the same translation")
def translated_alike(start: Sequence[int], end: Sequence[int], point: Sequence[int]) -> str:
    return write_points([[Fraction(p + e - s) for s, e, p in zip(start, end, point, strict=True)]])


@derives_key("move between", settings=("find",))
def move_between(find: str, points: Points, images: Points) -> str | Fraction | Message:
    """The `vector`, `factor`, `centre` or `kind` of the one transformation that gives these images."""
    ((x, y), *_rest), ((image_x, image_y), *_rest) = _between(points), _between(images)
    factor = (x * image_x + y * image_y) / (x * x + y * y)
    vector = [end - start for start, end in zip(places(points)[0], places(images)[0], strict=True)]
    is_slide = _takes([["slide", *vector]], points, images)
    if find == "kind":
        is_flipped = _is_clockwise(points) != _is_clockwise(images)
        is_rigid = _squared_lengths(points) == _squared_lengths(images)
        return MOVE_NAMES["slide" if is_slide else "mirror" if is_flipped else "turn" if is_rigid else "scale"]
    if find == "vector":
        return write_points([the_only([vector] * is_slide)])
    tries = [("turn", 90), ("turn", -90)] if factor == 0 else [("scale", factor)]
    near = [centre for centre in _SEARCHED if max(map(abs, centre)) <= 6]
    centre = the_only([centre for centre in near for move in tries if _takes([[*move, *centre]], points, images)])
    return {"centre": write_points([centre]), "factor": factor}[find]  # type: ignore[return-value]


@derives_key("which move", settings=("offered",))
def which_move(offered: Sequence[Moves], points: Points = (), images: Points = (), same_as: Moves = ()) -> Message:
    """The one that gives these images, or that does the same as a sequence of moves."""
    if same_as:
        points = [(0, 0), (1, 0), (0, 1)]
        images = [_moved(place, same_as) for place in places(points)]
    return sequence_words(the_only([moves for moves in offered if _takes(moves, points, images)]))


@derives_key("invariant points")
def invariant_points(points: Points, moves: Moves) -> int:
    return sum(_moved(place, moves) == place for place in places(points))


@derives_key("what is not kept", settings=("offered",))
def not_kept(moves: Moves, offered: Sequence[str]) -> Message:
    """Tried on a trapezium whose sides all slope."""
    before = places([(0, 0), (6, 2), (5, 5), (2, 4)])
    after = [_moved(place, moves) for place in before]
    lengths, sides = (_squared_lengths(before), _squared_lengths(after)), (_between(before), _between(after))

    def are_parallel(one: Place, other: Place) -> bool:
        return one[0] * other[1] == one[1] * other[0]

    kept = {
        "length": lengths[0] == lengths[1],
        "angle": len({new / old for old, new in zip(*lengths, strict=True)}) == 1,
        "parallel": are_parallel(sides[1][0], sides[1][-1]),
        "direction": all(map(are_parallel, *sides)),
        "sense": _is_clockwise(before) == _is_clockwise(after),
    }
    return KEPT[the_only([name for name in offered if not kept[name]])]


@derives_key("corresponding part")
def corresponding_part(names: str, images: str, given: dict[str, int], asked: str, factor: Any = 1) -> Fraction:
    """A side `DE` or an angle `<D` of a triangle's image. Two angles give the third."""
    wanted = "".join(sorted(asked.translate(str.maketrans(images, names))))
    if wanted[0] != "<":
        return given[wanted] * Fraction(factor)
    return Fraction(given.get(wanted) or 180 - sum(given[f"<{name}"] for name in names if name != wanted[1]))


@derives_key("shortest path")
def shortest_path(points: Points, letter: str, at: int) -> str:
    """Where it meets the line on which `letter` is `at`. It is found by search, with no reflection."""

    def stop(along: float) -> complex:
        return complex(at, along) if letter == "x" else complex(along, at)

    def length(along: float) -> float:
        return sum(abs(complex(x, y) - stop(along)) for x, y in points)

    low, high = -50.0, 50.0
    for _step in range(80):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (low, right) if length(left) < length(right) else (left, high)
    best = [Fraction(value).limit_denominator(60) for value in (stop(low).real, stop(low).imag)]
    return write_points([best])
