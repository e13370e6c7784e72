"""Nets: which solid they make, which faces end up opposite, and what they measure."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.areas import FORGOT_THE_HALF
from curriculum.generators.geometry.compound_shapes import ONE_BORDER
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.prisms import MISSED_FACES, VOLUME_OR_AREA
from curriculum.generators.geometry.pyramids import PYRAMID_NET, faces_of_a_pyramid
from curriculum.generators.geometry.solids import KINDS, PRISM_OR_PYRAMID, face_sides
from curriculum.generators.geometry.surfaces import CUBOID_NET, faces_in_pairs
from curriculum.generators.geometry.working import combined, marked, solved, stated
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.cubes import patterns
from questions.figures.nets import cone_net, cuboid_net, cylinder_net, prism_net, pyramid_net
from questions.figures.sketch import outline
from questions.validator.tasks.solids import DRAWING, FACE, SOLIDS

NEIGHBOUR_FOR_OPPOSITE = Mistake(
    "neighbouring-face-for-opposite",
    _("Takes a neighbouring face of a net as the opposite one"),
    _("Those two faces meet when the net is folded. Opposite faces never touch."),
)
ANY_SIX_SQUARES = Mistake(
    "net-not-folded",
    _("Judges a net without following each fold"),
    _("Choose one square as the bottom, and follow where each of the others goes."),
)

# Each square has the place that it folds to: up, down, left, right, front or back. A dot is a gap.
_NETS = (
    "U... LFRB D...", "U... LFRB .D..", "U... LFRB ..D.", "U... LFRB ...D", ".U.. LFRB .D..", ".U.. LFRB ..D.",
    "LU.. .FRB .D..", "LU.. .FRB ..D.", "LU.. .FRB ...D", "LU.. .FR. ..DB", "DLU.. ..FRB",
)  # fmt: skip
_NOT_NETS = (
    "UU.. LFRB",
    "U.U. LFRB",
    "U..U LFRB",
    ".UU. LFRB",
    "LFRBL .D...",
    "LFRBL ..D..",
    "U.. LFR D.D",
    "U.U LFR .D.",
)
_OPPOSITE = dict(zip("UDLRFB", "DURLBF", strict=True))
_PLACES = {
    "U": pgettext_lazy("face of a cube", "Top"),
    "D": pgettext_lazy("face of a cube", "Base"),
    "L": pgettext_lazy("face of a cube", "Left"),
    "R": pgettext_lazy("face of a cube", "Right"),
    "F": pgettext_lazy("face of a cube", "Front"),
    "B": pgettext_lazy("face of a cube", "Back"),
}
_FOLD = _("Hold one square still as the front, and fold the others round it.")
_OUTCOMES = {
    True: _("Each square lands in a different place, so the cube closes."),
    False: _("Two squares land in the same place, which leaves a gap."),
}
_IN_A_LINE = _("In a straight line of squares, those with one square between them end up opposite.")

nets = Generator(
    "nets",
    pgettext_lazy("skill", "Nets of solids"),
    topic="area-and-volume",
    grade=6,
    common_core="6.G.A.4",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("properties-of-solids", "area-of-triangles", "volume-of-cuboids"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "nets of a cube, unfolding, surface area from a net, opposite faces"),
)


def _turned(draw: Draw, net: str) -> list[str]:
    """Its rows, perhaps reflected, with the places renamed to match."""
    rows = net.split()
    if draw.chance():
        rows = [row[::-1].translate(str.maketrans("LR", "RL")) for row in rows]
    return [row.translate(str.maketrans("UD", "DU")) for row in reversed(rows)] if draw.chance() else rows


def _written(rows: list[str], marks: dict[str, str]) -> list[str]:
    return [row.translate(str.maketrans(marks)) for row in rows]


def _blank(rows: list[str]) -> list[str]:
    return _written(rows, dict.fromkeys(_OPPOSITE, "#"))


def _cells(rows: list[str], marks: dict[str, str]) -> dict[tuple[int, int], str]:
    return {
        (x, y): marks.get(place, "")
        for y, row in enumerate(reversed(rows))
        for x, place in enumerate(row)
        if place != "."
    }


def _folded(draw: Draw, rows: list[str]) -> Figure:
    return patterns({"": _cells(rows, {place: draw.say(name) for place, name in _PLACES.items()})}, draw.language)


def _folding(draw: Draw, rows: list[str], folds: bool) -> list[SolutionLine]:
    return [_FOLD, (_("Write on each square where it goes."), "", _folded(draw, rows)), _OUTCOMES[folds]]


@nets.lesson(
    _(
        "A net is a solid cut along some edges and laid flat. It has every face exactly once, so its area is the "
        "solid's surface area. To test a net, hold one face still and imagine folding the others. A cube has 11 "
        "different nets."
    ),
    drag=_("See each net of a cube"),
    values=range(len(_NETS)),
)
def the_nets_of_a_cube(draw: Draw, which: int) -> tuple[Figure, Message]:
    return _folded(draw, _NETS[which].split()), _OUTCOMES[True]


@nets.difficulty(1)
def the_solid_that_a_net_makes(draw: Draw) -> Problem:
    solid, sketch, faces, reason = draw.pick(
        (
            ("prism 3", prism_net(4, 3, 6), _("It has two triangles and three rectangles."), KINDS["prism"]),
            ("prism 4", cuboid_net(5, 3, 2), _("It has six rectangles."), KINDS["prism"]),
            ("pyramid 4", pyramid_net(4, 4), _("It has a square and four triangles."), KINDS["pyramid"]),
            (
                "cylinder",
                cylinder_net(1, 3),
                _("It has a rectangle and two circles."),
                _("The rectangle rolls into a tube, and the circles close its ends."),
            ),
            (
                "cone",
                cone_net(1, 3),
                _("It has a sector and a circle."),
                _("The sector rolls up to a point, and the circle is the base."),
            ),
        )
    )
    kind, _space, sides = solid.partition(" ")
    confused = {
        "prism 3": "pyramid 3",
        "prism 4": "pyramid 4",
        "pyramid 4": "prism 3",
        "cylinder": "cone",
        "cone": "cylinder",
    }
    return Problem(
        _("Which solid does this net make?"),
        figure=marked(draw, sketch, faces),
        answer=SOLIDS[solid],
        check=task("solid with faces", sides=face_sides(kind, int(sides)))
        if sides
        else task("solid with faces", circles=1 + (kind == "cylinder")),
        solution=[_("Each piece of the net is one surface of the solid."), faces, reason],
        mistakes=[PRISM_OR_PYRAMID.gives(SOLIDS[confused[solid]])],
        other_options=[SOLIDS[name] for name in ("pyramid 3", "prism 3", "pyramid 4", "prism 4")],
    )


@nets.difficulty(1)
def is_it_a_net_of_a_cube(draw: Draw) -> Problem:
    folds = draw.chance()
    rows = _turned(draw, draw.pick(_NETS[:6] if folds else _NOT_NETS))
    return Problem(
        _("True or false? This folds into a cube."),
        figure=patterns({"": _cells(rows, {})}, draw.language),
        answer=folds,
        check=task("folds into a cube", rows=_blank(rows)),
        solution=_folding(draw, rows, folds),
        mistakes=[ANY_SIX_SQUARES.gives(not folds)],
    )


@nets.difficulty(2)
def the_one_that_does_not_fold(draw: Draw) -> Problem:
    odd = _turned(draw, draw.pick(_NOT_NETS))
    drawings = dict(
        zip("1234", draw.shuffled([odd, *(_turned(draw, net) for net in draw.sample(_NETS, 3))]), strict=True)
    )
    return Problem(
        _("Which of these is **not** a net of a cube?"),
        figure=patterns({name: _cells(rows, {}) for name, rows in drawings.items()}, draw.language),
        answer=next(DRAWING.with_values(name=name) for name, rows in drawings.items() if rows == odd),
        check=task("net among", drawings={name: _blank(rows) for name, rows in drawings.items()}, folds=False),
        solution=_folding(draw, odd, False),
        mistakes=[
            ANY_SIX_SQUARES.gives(DRAWING.with_values(name=name)) for name, rows in drawings.items() if rows != odd
        ],
    )


@nets.difficulty(2)
def the_opposite_face(draw: Draw) -> Problem:
    rows, marks, place = (
        _turned(draw, draw.pick(_NETS)),
        dict(zip(_OPPOSITE, draw.shuffled("PQRSTV"), strict=True)),
        draw.pick("UDLRFB"),
    )
    others = [mark for each, mark in marks.items() if each not in (place, _OPPOSITE[place])]
    found = _(
        "The two faces are marked “{one}” and “{other}”, so they are opposite.",
        one=_PLACES[place],
        other=_PLACES[_OPPOSITE[place]],
    )
    return Problem(
        _("This net is folded into a cube. Which face is opposite face {name}?", name=marks[place]),
        figure=patterns({"": _cells(rows, marks)}, draw.language),
        answer=FACE.with_values(name=marks[_OPPOSITE[place]]),
        check=task("opposite face", rows=_written(rows, marks), to=marks[place]),
        hints=[_IN_A_LINE, _FOLD],
        solution=[*_folding(draw, rows, True)[:2], found],
        mistakes=[NEIGHBOUR_FOR_OPPOSITE.gives(FACE.with_values(name=mark)) for mark in others],
    )


@nets.difficulty(2)
def area_of_the_net_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = draw.integer(5, 9), draw.integer(3, 6), draw.integer(2, 4)
    return solved(
        draw,
        _("This is the net of a cuboid. Find the cuboid's surface area."),
        marked(draw, cuboid_net(length, width, height), CUBOID_NET, AB=length, BC=height, DE=width),
        unit="cm^2",
        check=measure("cuboid", "surface", length=length, width=width, height=height),
        steps=faces_in_pairs(draw, length, width, height),
        mistakes=[MISSED_FACES.gives("@/2"), VOLUME_OR_AREA.gives(length * width * height)],
    )


@nets.difficulty(2)
def area_of_the_net_of_a_pyramid(draw: Draw) -> Problem:
    side = draw.integer(4, 12)
    slant = draw.integer(side, side + 3)
    return solved(
        draw,
        _("This net is a square and four equal triangles. Find the surface area of the pyramid that it makes."),
        marked(draw, pyramid_net(side, slant), PYRAMID_NET, AB=side, VM=slant),
        unit="cm^2",
        check=measure("square pyramid", "surface", side=side, slant=slant),
        steps=faces_of_a_pyramid(side, slant),
        mistakes=[MISSED_FACES.gives("@2"), FORGOT_THE_HALF.gives("@+@2")],
    )


@nets.difficulty(3)
def equal_totals_on_opposite_faces(draw: Draw) -> Problem:
    rows, (one, other, third), (a, b, c, d) = (
        _turned(draw, draw.pick(_NETS)),
        draw.shuffled("ULF"),
        draw.sample(range(1, 10), 4),
    )
    draw.require(a + b > max(c, d) and a + b - c not in (a, b, c, d))
    marks = {
        one: str(a),
        _OPPOSITE[one]: str(b),
        other: str(c),
        _OPPOSITE[other]: "x",
        third: str(d),
        _OPPOSITE[third]: "y",
    }
    return solved(
        draw,
        _("When this net is folded into a cube, every pair of opposite faces has the same total. Find $x$."),
        patterns({"": _cells(rows, marks)}, draw.language),
        unit=None,
        check=task("equal opposite totals", rows=_written(rows, marks)),
        steps=[
            (_FOLD, "", _folded(draw, rows)),
            (_("One pair of opposite faces has two numbers. That gives the total."), f"{a}+{b}"),
            (_("Take away the number opposite $x$."), f"@-{c}"),
        ],
        mistakes=[
            NEIGHBOUR_FOR_OPPOSITE.gives(a + b - d),
            NEIGHBOUR_FOR_OPPOSITE.gives(a + d - c),
            NEIGHBOUR_FOR_OPPOSITE.gives(b + d - c),
        ],
    )


@nets.difficulty(3)
def a_tray_from_a_sheet(draw: Draw) -> Problem:
    length, width, cut = draw.integer(20, 32), draw.integer(14, 19), draw.integer(3, 5)
    right, top = length - cut, width - cut
    cross = [
        (cut, 0),
        (right, 0),
        (right, cut),
        (length, cut),
        (length, top),
        (right, top),
        (right, width),
        (cut, width),
        (cut, top),
        (0, top),
        (0, cut),
        (cut, cut),
    ]
    return solved(
        draw,
        _(
            "A sheet of card is {length} by {width}. A square of side {cut} is cut from each corner, and the sides "
            "are folded up to make a tray. Find its volume.",
            **stated(draw, "cm", length=length, width=width, cut=cut),
        ),
        marked(draw, outline(cross).lines("LCFIL", dashed=True), _("A rectangle with a square cut from each corner.")),
        unit="cm^3",
        check=combined(
            "v", v=measure("cuboid", "volume", length=f"{length}-{cut}-{cut}", width=f"{width}-{cut}-{cut}", height=cut)
        ),
        steps=[
            (_("The length loses a square at each end."), f"{length}-2*{cut}"),
            (_("So does the width."), f"{width}-2*{cut}"),
            (_("The height is the side of a square. Multiply the three edges."), f"@1*@2*{cut}"),
        ],
        mistakes=[ONE_BORDER.gives(right * top * cut), VOLUME_OR_AREA.gives(length * width - 4 * cut**2)],
    )
