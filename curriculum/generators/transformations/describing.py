"""Saying which transformation gives an image, and doing one after another."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem, task
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING
from curriculum.generators.graphs.placing import REACH, SWAPPED_COORDINATES, off_the_axes, pair
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from curriculum.generators.transformations.moving import (
    FLAG,
    NAMES,
    ORIGIN,
    REFLECTED_INSTEAD,
    SHAPES,
    SMALL_SHAPES,
    STOPPED_HALFWAY,
    WRONG_CENTRE,
    WRONG_DIRECTION,
    WRONG_MIRROR,
    WRONG_ORDER,
    Move,
    a_shape,
    after,
    any_slide,
    coordinates_step,
    difference,
    drawn_image,
    grid_of,
    minus,
    mirror,
    named,
    point_steps,
    quarter_turn,
    stored,
    transformation_skill,
    with_trail,
    words,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.canvas import BLUE, ORANGE
from questions.figures.squares import Squares
from questions.geometry.moves import MOVE_NAMES
from questions.parts import TransformPart

WRONG_FACTOR = Mistake(
    "wrong-scale-factor-of-an-image",
    _("Misreads the scale factor of an enlargement"),
    _("Divide a side of the image by the matching side of the shape."),
)

TYPE_A_VECTOR = _("Type it as (across, up).")
_SIGNS = {
    "slide": _("It is the same size and faces the same way, so it has only slid."),
    "mirror": _("It is the same size, but its corners go round the other way, so it has been flipped."),
    "turn": _("It is the same size and has not been flipped, but it faces another way, so it has turned."),
    "scale": _("It is the same shape but another size, so it has been enlarged."),
}
_COMPARE = _("Compare the two shapes: their size, the way that they face, and the way that their letters go round.")
_TRY_A_CORNER = _("Try each option on one corner. If it works, try another corner.")


class _Both:
    """A shape and its image on one grid."""

    def __init__(self, draw: Draw, *moves: Move) -> None:
        self.draw, self.moves = draw, moves
        self.points = a_shape(draw, *moves, among=SMALL_SHAPES if any(m.kind == "scale" for m in moves) else SHAPES)
        self.images = [after(point, *moves) for point in self.points]
        self.given = {"points": self.points, "images": self.images}
        self.figure = self.grid().figure(draw.language)

    def grid(self) -> Squares:
        return grid_of(self.points).image(named(self.images, "′"))

    def text(self, question: Message, *more: Message) -> str:
        names = NAMES[: len(self.points)]
        opening = _("${image}$ is the image of ${shape}$.", shape=names, image="'".join(names) + "'")
        return self.draw.sentences(opening, question, *more)

    def shown(self, reason: Message, corners: int = 1) -> SolutionLine:
        grid = Squares(REACH).outline(self.points).outline(self.images, ORANGE)
        for point in self.points[:corners]:
            for move in self.moves:
                with_trail(grid, point, move)
                point = move(point)
        return reason, "", grid.figure(self.draw.language)

    def chosen(self, question: Message, wrong: Sequence[tuple[Mistake, Sequence[Move]]]) -> Problem:
        wrong = [(slip, moves) for slip, moves in wrong if [after(p, *moves) for p in self.points] != self.images]
        lands = _("After {move}, every corner lands on its image.", move=words(*self.moves))
        return Problem(
            self.text(question),
            figure=self.figure,
            answer=words(*self.moves),
            check=task(
                "which move", offered=[stored(*self.moves), *(stored(*moves) for _slip, moves in wrong)], **self.given
            ),
            solution=[_COMPARE, _TRY_A_CORNER, self.shown(lands)],
            mistakes=[slip.gives(words(*moves)) for slip, moves in wrong],
        )


describing = transformation_skill(
    "describing-transformations",
    pgettext_lazy("skill", "Describing transformations"),
    9,
    "8.G.A.2",
    "rotations",
    pgettext_lazy(
        "also called",
        "describe fully the single transformation, identify a transformation, find the centre of rotation, find "
        "the mirror line",
    ),
)


@describing.lesson(
    _(
        "First decide which transformation it is: has the shape slid, flipped, turned or changed size? Then give "
        "its details. A translation needs a vector, and a reflection needs its mirror line. A rotation needs an "
        "angle, a direction and a centre. An enlargement needs a scale factor and a centre."
    ),
    drag=_("Try another transformation"),
    values=(Move("slide", (-6, -5)), mirror("x"), Move("turn", 90), Move("scale", 2, (4, 5))),
)
def telling_them_apart(draw: Draw, move: Move) -> tuple[Figure, Message]:
    return Squares(REACH).outline(FLAG).outline([*map(move, FLAG)], ORANGE).figure(draw.language), _SIGNS[move.kind]


@describing.difficulty(1)
def name_the_transformation(draw: Draw) -> Problem:
    move = draw.pick(
        [any_slide(draw), mirror(draw.pick("xy")), quarter_turn(draw), Move("scale", 2, off_the_axes(draw))]
    )
    both = _Both(draw, move)
    return Problem(
        both.text(_("Which kind of transformation is it?")),
        figure=both.figure,
        answer=MOVE_NAMES[move.kind],
        other_options=[*MOVE_NAMES.values()],
        check=task("move between", find="kind", **both.given),
        solution=[_COMPARE, both.shown(_SIGNS[move.kind])],
        mistakes=[REFLECTED_INSTEAD.gives(MOVE_NAMES["mirror"], _COMPARE)] if move.kind == "turn" else [],
    )


@describing.difficulty(1)
def vector_of_a_translation(draw: Draw) -> Problem:
    move = any_slide(draw)
    both = _Both(draw, move)
    (x, y), (image_x, image_y) = both.points[0], both.images[0]
    return Problem(
        both.text(_("Find the vector of the translation."), TYPE_A_VECTOR),
        figure=both.figure,
        answer=pair(move.size),
        check=task("move between", find="vector", **both.given),
        solution=[
            both.shown(_("Follow one corner to its own image: $A$ to $A'$.")),
            (_("Find the move across. Left is negative."), difference(image_x, x)),
            (_("Find the move up. Down is negative."), difference(image_y, y)),
            (_("Write the move across first."), pair(move.size)),
        ],
        mistakes=[mistake.gives(pair(wrong.size)) for mistake, wrong in move.slips()],
    )


@describing.difficulty(2)
def find_the_mirror_line(draw: Draw) -> Problem:
    move = draw.pick([mirror(letter, draw.either_sign(1, 2)) for letter in "xy"] + [mirror("y=x"), mirror("y=-x")])
    both = _Both(draw, move)
    return Problem(
        both.text(_("It is a reflection. Draw the mirror line.")),
        figure=both.figure,
        part=TransformPart(draws_lines=True, answer=TransformPart(draws_lines=True).written(move.mirror_line)),
        check=task("draw mirror lines", corners=both.points, images=both.images),
        solution=[
            both.shown(_("Join each corner to its image."), 3),
            _("The mirror line is halfway between them, so find the middle of each join."),
            (
                _("Draw the line through those middles."),
                "",
                both.grid().mirror(*move.mirror_line).figure(draw.language),
            ),
        ],
        mistakes=[mistake.gives([*wrong.mirror_line]) for mistake, wrong in move.slips()],
    )


@describing.difficulty(2)
def describe_a_rotation(draw: Draw) -> Problem:
    move = quarter_turn(draw, draw.pick([ORIGIN, off_the_axes(draw, 1)]))
    other = replace(move, centre=off_the_axes(draw, 2))
    wrong = [(WRONG_DIRECTION, [move.undone]), (WRONG_CENTRE, [other]), (REFLECTED_INSTEAD, [mirror(draw.pick("xy"))])]
    return _Both(draw, move).chosen(_("Which describes the transformation fully?"), wrong)


@describing.difficulty(2)
def find_the_scale_factor(draw: Draw) -> Problem:
    factor = draw.integer(2, 3)
    both = _Both(draw, Move("scale", factor, (draw.either_sign(3, 6), draw.either_sign(3, 6))))
    side = max(map(abs, minus(*both.points[:2])))
    return Problem(
        both.text(_("It is an enlargement. Find its scale factor.")),
        figure=both.figure,
        answer=factor,
        check=task("move between", find="factor", **both.given),
        hints=[_("Count the squares along one side, and along its image.")],
        solution=[
            _("Count squares along matching sides: $AB={side}$ and $A'B'={image}$.", side=side, image=side * factor),
            (_("The scale factor is the new length divided by the old."), worked(rf"{side * factor}\div{side}")),
        ],
        mistakes=[
            WRONG_DIRECTION.gives(Fraction(1, factor), _("Divide the new length by the old one.")),
            ADDED_INSTEAD_OF_SCALING.gives(side * factor - side),
        ],
    )


def _centre_of(draw: Draw, move: Move, question: Message, idea: Message, test: Message) -> Problem:
    both = _Both(draw, move)
    return Problem(
        both.text(question),
        figure=both.figure,
        answer=pair(move.centre),
        check=task("move between", find="centre", **both.given),
        solution=[idea, both.shown(test, 1 if move.kind == "turn" else 3), coordinates_step(move.centre)],
        mistakes=[SWAPPED_COORDINATES.gives(pair(move.centre[::-1])), WRONG_CENTRE.gives(pair(ORIGIN), idea)],
    )


@describing.difficulty(3)
def find_the_centre_of_rotation(draw: Draw) -> Problem:
    return _centre_of(
        draw,
        quarter_turn(draw, off_the_axes(draw, 2)),
        _("It is a rotation. Find the coordinates of its centre."),
        _("The centre is as far from $A$ as from $A'$, and as far from $B$ as from $B'$."),
        _("Test your point: the L-shaped path from it to $A$ must turn onto the path to $A'$."),
    )


@describing.difficulty(3)
def find_the_centre_of_enlargement(draw: Draw) -> Problem:
    return _centre_of(
        draw,
        Move("scale", draw.pick((2, 2, 3)), (draw.either_sign(2, 6), draw.either_sign(2, 6))),
        _("It is an enlargement. Find the coordinates of its centre."),
        _("A corner, its image and the centre are always in a straight line."),
        _("Draw a line through each corner and its image. The lines meet at the centre."),
    )


combining = transformation_skill(
    "combining-transformations",
    pgettext_lazy("skill", "Combining transformations"),
    9,
    "8.G.A.4",
    "enlargements",
    pgettext_lazy(
        "also called",
        "sequence of transformations, composition of transformations, congruence by rigid motions, similarity "
        "transformations, invariant points",
    ),
)


@combining.lesson(
    _(
        "Do one transformation at a time, and start the second from the first one's image. The order usually "
        "matters. If slides, flips and turns take one shape onto another, the two are congruent. If you need an "
        "enlargement as well, they are similar."
    ),
    drag=_("Swap the order"),
    values=(1, -1),
)
def one_after_another(draw: Draw, order: int) -> tuple[Figure, Message]:
    first, second = [mirror("y"), Move("slide", (-6, 2))][::order]
    grid = (
        Squares(REACH)
        .outline(FLAG)
        .outline([*map(first, FLAG)], BLUE)
        .outline([after(p, first, second) for p in FLAG], ORANGE)
    )
    grid.trail(FLAG[2], first(FLAG[2]), after(FLAG[2], first, second))
    return grid.figure(draw.language), _("The orange shape is the image after {move}.", move=words(first, second))


def _rigid_pair(draw: Draw) -> list[Move]:
    return draw.shuffled([mirror(draw.pick("xy")), draw.pick([any_slide(draw), quarter_turn(draw)])])


@combining.difficulty(1)
def point_moved_twice(draw: Draw) -> Problem:
    point, (first, second) = off_the_axes(draw), draw.shuffled([mirror(draw.pick("xy")), any_slide(draw)])
    draw.require(0 not in first(point))
    return Problem(
        _(
            "Find the coordinates of the image of $A{point}$ after {move}.",
            point=pair(point),
            move=words(first, second),
        ),
        answer=pair(after(point, first, second)),
        check=task("image", point=point, moves=stored(first, second)),
        hints=[first.rule, second.rule],
        solution=[
            *point_steps(point, first),
            _("The point is now at ${point}$. The second transformation starts from there.", point=pair(first(point))),
            *point_steps(first(point), second),
            coordinates_step(after(point, first, second)),
        ],
        mistakes=[WRONG_ORDER.gives(pair(after(point, second, first))), STOPPED_HALFWAY.gives(pair(first(point)))],
    )


@combining.difficulty(1)
def design_a_pattern_by_turning(draw: Draw) -> Problem:
    degrees = draw.pick((15, 18, 20, 24, 30, 36, 40, 45, 60, 72, 90, 120))
    return Problem(
        _(
            "A pattern is made by turning one petal {degrees}° about a point, again and again, until it is back "
            "where it began. How many petals has the pattern?",
            degrees=degrees,
        ),
        answer=360 // degrees,
        check=task("copies round a point", degrees=degrees),
        solution=[
            _("Turns about one point add up. The petal is back after a full turn, 360°."),
            (_("There is one petal for each turn, so see how many turns fit."), worked(rf"360\div{degrees}")),
        ],
        mistakes=[STOPPED_HALFWAY.gives(Fraction(180, degrees), _("A full turn is 360°, not 180°."))],
    )


@combining.difficulty(2)
def shape_moved_twice(draw: Draw) -> Problem:
    moves = _rigid_pair(draw)
    return drawn_image(draw, a_shape(draw, *moves), *moves)


def _wrong_sequences(first: Move, second: Move) -> list[tuple[Mistake, Sequence[Move]]]:
    wrong: list[tuple[Mistake, Sequence[Move]]] = [(WRONG_ORDER, [second, first])]
    wrong += [(slip, [move, second]) for slip, move in first.slips()[:2] if move.kind == first.kind]
    if second.kind == "scale":
        return [*wrong, (WRONG_FACTOR, [first, replace(second, size=second.size + 1)])]
    return wrong + [(slip, [first, move]) for slip, move in second.slips()[:2]]


@combining.difficulty(2)
def sequence_that_shows_congruence(draw: Draw) -> Problem:
    moves = _rigid_pair(draw)
    return _Both(draw, *moves).chosen(
        _("Which sequence shows that the shapes are congruent?"), _wrong_sequences(*moves)
    )


@combining.difficulty(3)
def sequence_that_shows_similarity(draw: Draw) -> Problem:
    first, second = draw.pick([mirror(draw.pick("xy")), quarter_turn(draw), any_slide(draw)]), Move("scale", 2)
    wrong = _wrong_sequences(first, second)
    if not first.is_slide:
        other = (WRONG_MIRROR, [mirror("y=x"), second])
        wrong.append(other if first.kind == "mirror" else (REFLECTED_INSTEAD, [mirror(draw.pick("xy")), second]))
    return _Both(draw, first, second).chosen(_("Which sequence shows that the shapes are similar?"), wrong)


@combining.difficulty(3)
def single_transformation_for_two(draw: Draw) -> Problem:
    singles = [*map(mirror, ("x", "y", "y=x", "y=-x")), *(Move("turn", degrees) for degrees in (90, -90, 180))]
    first, second, point = draw.pick(singles[:4]), draw.pick(singles), (3, 1)
    draw.require(first != second)
    end = after(point, first, second)
    right = next(move for move in singles if move(point) == end)
    others = draw.sample([move for move in singles if move != right], 3)
    return Problem(
        _("A shape is moved by {move}. Which single transformation does the same?", move=words(first, second)),
        answer=words(right),
        other_options=[words(move) for move in others],
        check=task("which move", offered=[stored(move) for move in (right, *others)], same_as=stored(first, second)),
        solution=[
            _("Follow a point that is on no axis or diagonal, such as $(3, 1)$."),
            _("It goes to ${middle}$, and then to ${end}$.", middle=pair(first(point)), end=pair(end)),
            _("Only {move} takes it there in one step.", move=words(right)),
        ],
        mistakes=[WRONG_ORDER.gives(words(move)) for move in others if move(point) == after(point, second, first)],
    )


@combining.difficulty(3)
def invariant_corners(draw: Draw) -> Problem:
    points, letter = a_shape(draw), draw.pick("xy")
    axis = "xy".index(letter)
    at, half = draw.pick(points)[axis], draw.either_sign(1, 2)
    draw.require(abs(at - half) < REACH)
    moves = [mirror(letter, at - half), Move("vector", (2 * half, 0)[:: 1 - 2 * axis])]
    count = sum(point[axis] == at for point in points)
    return Problem(
        _(
            "${shape}$ is moved by {move}. How many of its corners are invariant: they end where they began?",
            shape=NAMES[: len(points)],
            move=words(*moves),
        ),
        figure=grid_of(points).figure(draw.language),
        answer=count,
        check=task("invariant points", points=points, moves=stored(*moves)),
        solution=[
            _("Take each corner through both transformations, and compare it with where it began."),
            _("Together they are the same as {move}.", move=words(mirror(letter, at))),
            (
                _("A reflection leaves only the points of its mirror line where they are. Count the corners on it."),
                str(count),
            ),
        ],
        mistakes=[STOPPED_HALFWAY.gives(sum(point[axis] == at - half for point in points))],
    )
