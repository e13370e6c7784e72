"""The flat shapes that are made by slicing solids."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.circles import RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.prisms import CUBOID, edges
from curriculum.generators.geometry.rectangles import AREA_RULE, STOPPED_EARLY
from curriculum.generators.geometry.round_solids import CONE, CYLINDER
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import solids
from questions.figures.sketch import Sketch, Vertex, box, outline, pyramid, rectangle
from questions.validator.tasks.solids import FLAT

ANOTHER_SLICE = Mistake(
    "slice-in-another-direction",
    _("Pictures a slice in another direction"),
    _("Follow the cut across each surface that it meets. Those lines are the sides of the slice."),
)
ONE_FACE_A_CUT = Mistake(
    "one-new-face-for-each-cut",
    _("Counts one new face for each cut"),
    _("Each cut makes two new faces, one on each piece."),
)

_WHAT_SHAPE = _("What shape is the cross-section?")
_A_SIDE_FOR_EACH_FACE = _("The slice has one side for each face that the cut crosses.")
_THE_SLICE = _("The solid, with the cross-section coloured.")
_CUBE = [(x, y, z) for x in (0, 2) for y in (0, 2) for z in (0, 2)]
# The corners of each slice of a cube of edge 2, in order. The first three lie on different edges, and fix it.
_CUBE_SLICES: tuple[tuple[str, tuple[Vertex, ...]], ...] = (
    ("triangle", ((1, 2, 0), (2, 1, 0), (2, 2, 1))),
    ("triangle", ((0, 2, 0), (2, 0, 0), (2, 2, 2))),
    ("square", ((0, 1, 0), (2, 1, 0), (2, 1, 2), (0, 1, 2))),
    ("square", ((1, 0, 0), (1, 2, 0), (1, 2, 2), (1, 0, 2))),
    ("rectangle", ((0, 2, 0), (2, 0, 0), (2, 0, 2), (0, 2, 2))),
    ("rectangle", ((1, 2, 0), (2, 1, 0), (2, 1, 2), (1, 2, 2))),
    ("trapezium", ((0, 2, 0), (1, 0, 0), (2, 0, 1), (2, 2, 2))),
    ("hexagon", ((0, 1, 0), (1, 0, 0), (2, 0, 1), (2, 1, 2), (1, 2, 2), (0, 2, 1))),
)

cross_sections = Generator(
    "cross-sections",
    pgettext_lazy("skill", "Cross-sections of solids"),
    topic="area-and-volume",
    grade=7,
    common_core="7.G.A.3",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("properties-of-solids", "volume-of-cuboids"),
    has_figures=True,
    also_called=pgettext_lazy("also called", "slicing solids, plane sections, slices of prisms and pyramids"),
)


def _named(corners: tuple[Vertex, ...]) -> dict[str, Vertex]:
    return dict(zip("PQRSTU", corners, strict=False))


def _coloured(draw: Draw, sketch: Sketch, corners: int) -> Figure:
    names = "PQRSTU"[:corners]
    return marked(draw, sketch.tint(names).trace(names + "P"), _THE_SLICE)


def _sides_counted(count: int) -> Message:
    return _("Here the cut crosses {count} faces.", count=count)


@cross_sections.lesson(
    _(
        "Slice a solid with one flat cut, and the new face is a cross-section. It has a side for each face that the "
        "cut crosses. A cut parallel to the base has the same shape as the base: the same size in a prism, and "
        "smaller in a pyramid. Other cuts give other shapes."
    ),
    drag=_("Tilt the cut"),
    values=(2, 4, 0, 6, 7),
)
def slices_of_a_cube(draw: Draw, which: int) -> tuple[Figure, Message]:
    shape, corners = _CUBE_SLICES[which]
    return _coloured(draw, box(2, 2, 2, **_named(corners)), len(corners)), FLAT[shape]


@cross_sections.difficulty(1)
def slicing_a_round_solid(draw: Draw) -> Problem:
    solid, is_upright = draw.pick(("cylinder", "cone")), draw.chance()
    upright = {"cylinder": "rectangle", "cone": "triangle"}[solid]
    cut = (
        _("This solid is cut straight down through the centre of its base.")
        if is_upright
        else _("This solid is cut parallel to its base.")
    )
    down = _("The cut crosses the base in a diameter, and runs up the curved surface in two straight lines.")
    ending = {
        "cylinder": _("Those lines are upright, and the top closes the shape."),
        "cone": _("Those lines meet at the apex."),
    }
    level = [
        _("The cut meets only the curved surface, so the slice has no straight sides."),
        _("A cut parallel to the base has the same shape as the base."),
    ]
    return Problem(
        draw.sentences(cut, _WHAT_SHAPE),
        figure=marked(draw, solids.cylinder(2, 6), CYLINDER)
        if solid == "cylinder"
        else marked(draw, solids.cone(3, 6), CONE),
        answer=FLAT[upright if is_upright else "circle"],
        check=task("slice a round solid", solid=solid, through_the_axis=is_upright),
        solution=[down, ending[solid]] if is_upright else level,
        mistakes=[ANOTHER_SLICE.gives(FLAT["circle" if is_upright else upright])],
        other_options=[FLAT[shape] for shape in ("triangle", "rectangle", "trapezium")],
    )


@cross_sections.difficulty(1)
def area_of_a_slice_of_a_cuboid(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    x, y = length / 2, height / 2
    corners, sides = draw.pick(
        (
            (((0, y, 0), (length, y, 0), (length, y, width), (0, y, width)), (length, width)),
            (((x, 0, 0), (x, 0, width), (x, height, width), (x, height, 0)), (width, height)),
        )
    )
    sketch = box(length, width, height, **_named(corners)).tint("PQRS").trace("PQRSP")
    cut = (
        _("The cut is parallel to the base.")
        if sides[0] == length
        else _("The cut is parallel to the right-hand face.")
    )
    return solved(
        draw,
        draw.sentences(_("A cuboid is sliced as shown."), cut, _("Find the area of the cross-section.")),
        marked(draw, sketch, CUBOID, AB=length, BC=width, CG=height),
        unit="cm^2",
        check=measure("rectangle", "area", length=sides[0], width=sides[1]),
        steps=[
            _("The slice is the same as the face that it is parallel to."),
            _("That face is {length} by {width}.", **stated(draw, "cm", length=sides[0], width=sides[1])),
            (AREA_RULE, f"{sides[0]}*{sides[1]}"),
        ],
        mistakes=[ANOTHER_SLICE.gives(area) for area in (length * width, length * height, width * height)],
    )


@cross_sections.difficulty(2)
def slicing_a_pyramid(draw: Draw) -> Problem:
    cuts: tuple[tuple[str, Message, tuple[Vertex, ...]], ...] = (
        ("square", _("The cut is parallel to the base."), ((1, 2, 1), (3, 2, 1), (3, 2, 3), (1, 2, 3))),
        (
            "triangle",
            _("The cut goes straight down through the apex, parallel to one edge of the base."),
            ((0, 0, 2), (4, 0, 2), (2, 4, 2)),
        ),
        (
            "triangle",
            _("The cut goes through the apex and two opposite corners of the base."),
            ((4, 0, 0), (0, 0, 4), (2, 4, 2)),
        ),
        (
            "trapezium",
            _("The cut goes straight down, parallel to one edge of the base, and misses the apex."),
            ((0, 0, 1), (4, 0, 1), (3, 2, 1), (1, 2, 1)),
        ),
    )
    shape, cut, corners = draw.pick(cuts)
    base = rectangle(4, 4)
    return Problem(
        draw.sentences(
            _("A square-based pyramid, with its apex above the centre of its base, is sliced."), cut, _WHAT_SHAPE
        ),
        figure=marked(draw, pyramid(base, 4), _("A square-based pyramid.")),
        answer=FLAT[shape],
        check=task("slice", vertices=[*((x, 0, z) for x, z in base), (2, 4, 2)], through=corners[:3]),
        solution=[
            _("Follow the cut across the surface, until it comes back to where it began."),
            (
                _("The slice has {count} sides. Check whether any are parallel or equal.", count=len(corners)),
                "",
                _coloured(draw, pyramid(base, 4, **_named(corners)), len(corners)),
            ),
        ],
        mistakes=[ANOTHER_SLICE.gives(FLAT[other]) for other in ("square", "triangle", "trapezium") if other != shape],
        other_options=[FLAT["rectangle"]],
    )


@cross_sections.difficulty(2)
def a_slice_through_the_axis(draw: Draw) -> Problem:
    radius = draw.integer(3, 9)
    height = draw.integer(radius + 1, 2 * radius + 3)
    opened = marked(
        draw, outline(rectangle(2 * radius, height), height=130), _("A rectangle ABCD."), AB=2 * radius, BC=height
    )
    return solved(
        draw,
        draw.sentences(
            _("This solid is cut straight down through the centre of its base."),
            _("Find the area of the cross-section."),
        ),
        marked(draw, solids.cylinder(radius, height), CYLINDER, OA=radius, AB=height),
        unit="cm^2",
        check=combined(
            "a",
            d=measure("circle", "diameter", radius=radius),
            a=measure("rectangle", "area", length="d", width=height),
        ),
        steps=[
            _("The slice is a rectangle as high as the cylinder."),
            (_("Its width is a diameter of the base."), f"2*{radius}", opened),
            (AREA_RULE, f"@*{height}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives(radius * height), ANOTHER_SLICE.gives(f"π*{radius}^2")],
    )


@cross_sections.difficulty(3)
def a_cube_cut_through_three_points(draw: Draw) -> Problem:
    shape, corners = draw.pick(_CUBE_SLICES)
    described = _(
        "A cube with one vertex at (0, 0, 0) and the opposite one at (2, 2, 2). P, Q and R are at {places}.",
        places=", ".join(map(str, corners[:3])),
    )
    return Problem(
        draw.sentences(
            _(
                "A flat cut goes right through this cube, and through $P$, $Q$ and $R$. Each is a vertex or the "
                "midpoint of an edge."
            ),
            _WHAT_SHAPE,
        ),
        figure=marked(draw, box(2, 2, 2, **_named(corners)).dots("PQR").name("PQR"), described),
        answer=FLAT[shape],
        check=task("slice", vertices=_CUBE, through=corners[:3]),
        solution=[
            _("Join the points that share a face. On opposite faces, the cut makes parallel lines."),
            _A_SIDE_FOR_EACH_FACE,
            (_sides_counted(len(corners)), "", _coloured(draw, box(2, 2, 2, **_named(corners)), len(corners))),
        ],
        other_options=[
            FLAT[other] for other in ("triangle", "rectangle", *draw.shuffled(("square", "trapezium", "hexagon")))
        ],
    )


@cross_sections.difficulty(3)
def new_faces_from_cuts(draw: Draw) -> Problem:
    pieces, section, length = draw.integer(3, 6), draw.integer(9, 40), 10 * draw.integer(6, 20)
    gained = 2 * (pieces - 1) * section
    return solved(
        draw,
        _(
            "A wooden prism is {length} long. It is sawn into {pieces} pieces, with cuts parallel to its ends. The "
            "total surface area goes up by {gained}. Find the volume of the wood.",
            length=draw.measure(length, "cm"),
            pieces=pieces,
            gained=draw.measure(gained, "cm^2"),
        ),
        unit="cm^3",
        check=combined(
            "v", g=gained, n=pieces, s="g/(2*(n-1))", v=measure("prism", "volume", section="s", length=length)
        ),
        steps=[
            (_("There is one cut fewer than there are pieces, and each cut makes two new faces."), f"({pieces}-1)*2"),
            (_("Each new face is a cross-section. Find its area."), f"{gained}/@"),
            (_("The cross-section is the same all the way along, so multiply by the length."), f"@*{length}"),
        ],
        mistakes=[ONE_FACE_A_CUT.gives("2*@"), STOPPED_EARLY.gives(section)],
    )
