"""Transformations, and how a question on one is set, whichever it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, Pair, pair
from curriculum.generators.notation import bracketed, number, signed
from curriculum.generators.problem import SolutionLine
from i18n import Message
from i18n import gettext_lazy as _
from questions.figures.canvas import ORANGE
from questions.figures.squares import Squares
from questions.geometry.moves import path_words, sequence_words
from questions.parts import TransformPart

WRONG_DIRECTION = Mistake(
    "transformed-the-wrong-way",
    _("Moves or turns a shape the wrong way"),
    _("The amount is right, but check the direction."),
)
WRONG_MIRROR = Mistake(
    "wrong-mirror-line",
    _("Reflects in the wrong line"),
    _("Find the mirror line first. Each image is as far behind it as its point is in front."),
)
REFLECTED_INSTEAD = Mistake(
    "reflected-instead-of-rotating",
    _("Reflects instead of rotating"),
    _("That is a mirror image. A rotation turns the shape without flipping it."),
)
WRONG_CENTRE = Mistake(
    "wrong-centre", _("Uses the wrong centre"), _("Measure each point from the centre that the question gives.")
)
HALF_A_TRANSLATION = Mistake(
    "half-a-translation",
    _("Translates in one direction only"),
    _("There is a move across and a move up or down. Make both."),
)
MOVED_FORWARDS = Mistake(
    "image-for-original",
    _("Transforms the image again, instead of undoing the move"),
    _("The point that you are given is where it ends. Work backwards."),
)
WRONG_ORDER = Mistake(
    "transformations-in-wrong-order",
    _("Does two transformations in the wrong order"),
    _("The order matters. Do the first one first."),
)
STOPPED_HALFWAY = Mistake(
    "one-of-two-transformations",
    _("Does only the first of two transformations"),
    _("That is after the first transformation. Now do the second."),
)

ORIGIN = (0, 0)
NAMES = "ABCD"
# None has any symmetry, so that only one transformation gives each image.
SHAPES = (
    ((0, 0), (3, 0), (0, 2)),
    ((0, 0), (2, 0), (0, 1)),
    ((0, 0), (3, 0), (1, 2)),
    ((0, 0), (4, 0), (1, 2)),
    ((0, 0), (3, 0), (1, 2), (0, 2)),
    ((0, 0), (2, 0), (2, 1), (0, 3)),
)
SMALL_SHAPES = (((0, 0), (2, 0), (0, 1)), ((0, 0), (1, 0), (2, 2)), ((0, 0), (2, 0), (1, 1), (0, 1)))
FLAG = ((1, 1), (4, 1), (1, 3))

_RULES = {
    "slide": _("Every point moves the same distance in the same direction."),
    "vector": _("The top number moves a point right, and the bottom one up. A negative number goes the other way."),
    "mirror": _("Each image is as far from the mirror line as its point, on the other side."),
    "turn": _("Trace a path along the grid from the centre to a point, and turn that path about the centre."),
    "scale": _("Count across and up from the centre to a point, and multiply both counts by the scale factor."),
    "scale back": _(
        "Count across and up from the centre to a point, and multiply both counts. The factor is negative, so go the "
        "opposite way from the centre."
    ),
}


def transformation_skill(
    skill: str, name: Message, grade: int, common_core: str, prerequisite: str, also_called: Message
) -> Generator:
    return Generator(
        skill,
        name,
        topic="transformations",
        grade=grade,
        common_core=common_core,
        china_standard=china(4, "transformations"),
        prerequisites=(prerequisite,),
        also_called=also_called,
        has_figures=True,
    )


@dataclass(frozen=True)
class Move:
    """`size` is a vector, a mirror line's letter or equation, degrees anticlockwise, or a scale factor."""

    kind: str
    size: Any
    # A mirror line x=2 or y=2 has the centre (2, 2).
    centre: Pair = ORIGIN

    def __call__(self, point: Sequence[Any]) -> Pair:
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        if self.kind == "scale":
            x, y = (int(value) if value.denominator == 1 else value for value in (x * self.size, y * self.size))
        elif self.kind == "turn":
            x, y = {90: (-y, x), -90: (y, -x), 180: (-x, -y)}[self.size]
        elif self.kind == "mirror":
            x, y = {"x": (-x, y), "y": (x, -y), "y=x": (y, x), "y=-x": (-y, -x)}[self.size]
        else:
            x, y = x + self.size[0], y + self.size[1]
        return x + self.centre[0], y + self.centre[1]

    @property
    def stored(self) -> list[Any]:
        if self.is_slide:
            return [self.kind, *self.size]
        return [self.kind, self.size, *self.centre[: 1 if self.kind == "mirror" else 2]]

    @property
    def is_slide(self) -> bool:
        return self.kind in ("slide", "vector")

    @property
    def rule(self) -> Message:
        return _RULES["scale back" if self.kind == "scale" and self.size < 0 else self.kind]

    @property
    def undone(self) -> "Move":
        if self.is_slide:
            return replace(self, size=(-self.size[0], -self.size[1]))
        if self.kind == "scale":
            return replace(self, size=1 / Fraction(self.size))
        return replace(self, size=-self.size) if self.size in (90, -90) else self

    @property
    def mirror_line(self) -> tuple[Pair, Pair]:
        along = {"x": (0, 1), "y": (1, 0), "y=x": (1, 1), "y=-x": (1, -1)}[self.size]
        return self.centre, Move("slide", along)(self.centre)

    def slips(self) -> list[tuple[Mistake, "Move"]]:
        """What is done instead by mistake."""
        if self.is_slide:
            across, up = self.size
            sizes = [(WRONG_DIRECTION, size) for size in ((-across, -up), (-across, up), (across, -up))]
            sizes += [
                (SWAPPED_COORDINATES, (up, across)),
                (HALF_A_TRANSLATION, (across, 0)),
                (HALF_A_TRANSLATION, (0, up)),
            ]
            return [(mistake, replace(self, size=size)) for mistake, size in sizes]
        if self.kind == "mirror":
            other = {"x": "y", "y": "x", "y=x": "y=-x", "y=-x": "y=x"}[self.size]
            return [(WRONG_MIRROR, replace(self, size=other)), (WRONG_MIRROR, replace(self, centre=ORIGIN))]
        elsewhere = (WRONG_CENTRE, replace(self, centre=ORIGIN))
        if self.kind == "turn":
            flips = [(REFLECTED_INSTEAD, mirror(letter, at)) for letter, at in zip("xy", self.centre, strict=True)]
            return [(WRONG_DIRECTION, self.undone), elsewhere, *flips]
        added = (ADDED_INSTEAD_OF_SCALING, Move("slide", (self.size, self.size)))
        return [elsewhere, (WRONG_DIRECTION, replace(self, size=-self.size)), added]


def mirror(line: str, at: int = 0) -> Move:
    return Move("mirror", line, (at, at))


def any_slide(draw: Draw, kind: str = "slide") -> Move:
    return Move(kind, (draw.either_sign(2, 6), draw.either_sign(2, 6)))


def quarter_turn(draw: Draw, centre: Pair = ORIGIN) -> Move:
    return Move("turn", draw.pick((90, -90)), centre)


def words(*moves: Move) -> Message:
    return sequence_words(stored(*moves))


def stored(*moves: Move) -> list[list[Any]]:
    return [move.stored for move in moves]


def after(point: Pair, *moves: Move) -> Pair:
    for move in moves:
        point = move(point)
    return point


def minus(end: Pair, start: Pair) -> Pair:
    return end[0] - start[0], end[1] - start[1]


def difference(end: int, start: int) -> str:
    return f"{end}-{bracketed(start)}={end - start}"


def fits(points: Sequence[Pair]) -> bool:
    return all(abs(value) <= REACH and value % 1 == 0 for point in points for value in point)


def are_apart(one: Sequence[Pair], other: Sequence[Pair]) -> bool:
    spans = (([point[axis] for point in one], [point[axis] for point in other]) for axis in (0, 1))
    return any(max(first) < min(second) or max(second) < min(first) for first, second in spans)


def a_shape(draw: Draw, *moves: Move, among: Sequence[Sequence[Pair]] = SHAPES, stretch: int = 1) -> list[Pair]:
    """Placed so that it, and its image after each move, is on the grid and clear of the one before."""
    turn = draw.pick([mirror("x"), mirror("y"), mirror("y=x"), *(Move("turn", size) for size in (90, -90, 180))])
    corners = [after(corner, turn, Move("scale", stretch)) for corner in draw.pick(among)]
    for shift in draw.shuffled((x, y) for x in range(-REACH, REACH + 1) for y in range(-REACH, REACH + 1)):
        first = shape = [*map(Move("slide", shift), corners)]
        is_clear = all(abs(value) < REACH for point in first for value in point)
        for move in moves:
            before, shape = shape, [*map(move, shape)] if is_clear else shape
            is_clear = is_clear and fits(shape) and are_apart(before, shape) and are_apart(first, shape)
        if is_clear:
            return first
    draw.require(False)
    return []


def named(points: Sequence[Pair], mark: str = "") -> dict[str, Pair]:
    return {name + mark: point for name, point in zip(NAMES, points, strict=False)}


def grid_of(points: Sequence[Pair], *moves: Move, has_axes: bool = True) -> Squares:
    """The shape, and the mirror line or centre of each move."""
    grid = Squares(REACH, has_axes=has_axes)
    for move in moves:
        if move.kind == "mirror":
            grid.mirror(*move.mirror_line)
        elif not move.is_slide and move.centre not in points and (move.centre != ORIGIN or not has_axes):
            grid.points({"P": move.centre})
    return grid.polygon(named(points))


def with_trail(grid: Squares, point: Pair, move: Move) -> Squares:
    image = move(point)
    if move.is_slide:
        return grid.trail(point, (image[0], point[1]), image)
    if move.kind == "turn":
        bend = (point[0], move.centre[1])
        return grid.trail(point, bend, move.centre, move(bend), image)
    return grid.trail(point, *([move.centre] if move.kind == "scale" else []), image)


def drawn_image(
    draw: Draw, points: list[Pair], *moves: Move, text: Message | None = None, shows_move: bool = False
) -> Problem:
    """With its own `text`, the grid has no axes, and the figure shows the move."""
    has_axes, first = text is None, moves[0]
    images, halfway = ([after(point, *done) for point in points] for done in (moves, [first]))
    corner = max(points, key=lambda point: abs(complex(*minus(first(point), point))))
    trail = with_trail(grid_of(points, first, has_axes=has_axes), corner, first)
    result = grid_of(points, *moves, has_axes=has_axes)
    if len(moves) == 1:
        slips = [mistake.gives([*map(wrong, points)]) for mistake, wrong in first.slips()]
        middle: list[SolutionLine] = [
            (
                _(
                    "Start with one corner, ${name}$. The dashed line shows where it goes.",
                    name=NAMES[points.index(corner)],
                ),
                "",
                trail.figure(draw.language),
            )
        ]
    else:
        slips = [WRONG_ORDER.gives([after(point, *moves[::-1]) for point in points]), STOPPED_HALFWAY.gives(halfway)]
        middle = [
            (
                _("Draw the first image lightly. The second transformation starts from it."),
                "",
                trail.outline(halfway, ORANGE).figure(draw.language),
            ),
            moves[1].rule,
        ]
    asked = _("Draw the image of ${shape}$ after {move}.", move=words(*moves))
    part = TransformPart()
    return Problem(
        (text or asked).with_values(shape=NAMES[: len(points)]),
        part=TransformPart(answer=part.written(images)),
        figure=grid_of(points, *(moves if shows_move or not has_axes else ()), has_axes=has_axes).figure(draw.language),
        check=task("draw image", points=points, **{"moves" if has_axes else "unsaid": stored(*moves)}),
        hints=[
            *dict.fromkeys(move.rule for move in moves),
            _("Move one corner at a time, and then join the new corners."),
        ],
        solution=[
            first.rule,
            *middle,
            (
                _("Do the same for every corner, and join the new corners in order."),
                "",
                result.outline(images, ORANGE).figure(draw.language),
            ),
        ],
        mistakes=slips,
    )


def point_steps(point: Pair, move: Move) -> list[SolutionLine]:
    (x, y), image = point, move(point)
    if move.is_slide:
        return [
            (_("Moving right adds to $x$, and moving left takes away."), f"{x}{signed(move.size[0])}={image[0]}"),
            (_("Moving up adds to $y$, and moving down takes away."), f"{y}{signed(move.size[1])}={image[1]}"),
        ]
    if move.kind == "scale" and move.centre == ORIGIN:
        across, up = (rf"{bracketed(move.size)}\times{bracketed(value)}={number(move.size * value)}" for value in point)
        return [
            (_("The centre is the origin, so multiply $x$ by the scale factor."), across),
            (_("Do the same to $y$."), up),
        ]
    if move.kind == "mirror" and move.size in ("x", "y"):
        at, axis = move.centre[0], "xy".index(move.size)
        kept = _("The point goes straight across the mirror line, so only ${letter}$ changes.", letter=move.size)
        if not at:
            return [
                kept,
                _("It ends as far from the axis on the other side, so ${letter}$ changes sign.", letter=move.size),
            ]
        return [
            kept,
            (_("Find the step from the point to the mirror line."), difference(at, point[axis])),
            (_("Take the same step again, beyond the line."), f"{at}{signed(at - point[axis])}={image[axis]}"),
        ]
    if move.kind == "mirror":
        return [move.rule]
    return [
        _("From the centre, the path to the point is {path}.", path=path_words(*minus(point, move.centre))),
        _("After the transformation, the path from the centre is {path}.", path=path_words(*minus(image, move.centre))),
    ]


def coordinates_step(point: Pair) -> SolutionLine:
    return _("Write the coordinates, with $x$ first."), pair(point)


def image_of_point(point: Pair, move: Move, text: Message | None = None) -> Problem:
    asked = _("Find the coordinates of the image of $A{point}$ after {move}.", move=words(move))
    return Problem(
        (text or asked).with_values(point=pair(point)),
        answer=pair(move(point)),
        check=task("image", point=point, moves=stored(move)),
        hints=[_("Sketch the axes, and mark the point."), move.rule],
        solution=[*point_steps(point, move), coordinates_step(move(point))],
        mistakes=[mistake.gives(pair(wrong(point))) for mistake, wrong in move.slips()],
    )


def original_of_point(point: Pair, move: Move) -> Problem:
    image = move(point)
    return Problem(
        _(
            "After {move}, the image of $A$ is ${image}$. Find the coordinates of $A$.",
            move=words(move),
            image=pair(image),
        ),
        answer=pair(point),
        check=task("image", point=image, moves=stored(move), find="original"),
        hints=[_("Which move would take the image back to where it began?"), move.rule],
        solution=[
            _("Work backwards from the image, with {move}.", move=words(move.undone)),
            *point_steps(image, move.undone),
            coordinates_step(point),
        ],
        mistakes=[MOVED_FORWARDS.gives(pair(move(image)))],
    )
