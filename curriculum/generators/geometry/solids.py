"""Naming solids, and counting their faces, edges and vertices."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.geometry.measuring import measure
from curriculum.generators.geometry.prisms import CUBOID, VOLUME_OR_AREA, edges
from curriculum.generators.geometry.rectangles import STOPPED_EARLY
from curriculum.generators.geometry.working import marked, solved
from curriculum.generators.problem import WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.cubes import stack
from questions.figures.sketch import Corner, Sketch, box, outline, prism, pyramid, rectangle, regular
from questions.validator.tasks.solids import SOLIDS

PRISM_OR_PYRAMID = Mistake(
    "prism-or-pyramid",
    _("Confuses solids that come to a point with those that do not"),
    _("A prism or cylinder has two equal ends. A pyramid or cone has one base and comes to a point."),
)
PARTS_CONFUSED = Mistake(
    "faces-edges-or-vertices",
    _("Confuses faces, edges and vertices"),
    _("A face is a flat surface. Faces meet along edges, and edges meet at vertices."),
)
HIDDEN_PARTS = Mistake(
    "hidden-edges-missed",
    _("Leaves out edges that are hidden or not labelled"),
    _("A cuboid has four edges in each of its three directions."),
)

_HOW_MANY = {
    "faces": _("How many faces has it?"),
    "edges": _("How many edges has it?"),
    "vertices": _("How many vertices has it?"),
}
_MEANINGS = {
    "faces": _("A face is a flat surface of the solid."),
    "edges": _("An edge is a line where two faces meet."),
    "vertices": _("A vertex is a corner, where edges meet."),
}
# With a base of n sides: so many times n, so many more, and why.
_RULES = {
    ("prism", "faces"): (1, 2, _("There is a face on each side of the base, and there are two ends.")),
    ("prism", "edges"): (3, 0, _("Each end has that many edges, and as many again join the ends.")),
    ("prism", "vertices"): (2, 0, _("Each of the two ends has that many corners.")),
    ("pyramid", "faces"): (1, 1, _("There is a triangle on each side of the base, and there is the base.")),
    ("pyramid", "edges"): (2, 0, _("The base has that many edges, and as many again go up to the apex.")),
    ("pyramid", "vertices"): (1, 1, _("The base has that many corners, and there is the apex.")),
}
_OTHER_KIND = {"prism": "pyramid", "pyramid": "prism"}
KINDS = {
    "prism": _("Two equal ends joined by rectangles make a prism."),
    "pyramid": _("Triangles that rise from one base to a point make a pyramid."),
}
NAMED_BY_ITS_BASE = _("It is named after its base, which has {sides} sides.")

properties = Generator(
    "properties-of-solids",
    pgettext_lazy("skill", "Faces, edges and vertices"),
    topic="area-and-volume",
    grade=5,
    common_core="6.G.A.4",
    china_standard=china(4, "properties-of-shapes"),
    prerequisites=("perimeter",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "3D shapes, naming solids, prisms and pyramids, polyhedra, Euler's formula"
    ),
)


def _count(kind: str, part: str, sides: int) -> int:
    times, more, _reason = _RULES[kind, part]
    return times * sides + more


def _counted(kind: str, part: str, sides: int | str) -> tuple[Message, str]:
    times, more, reason = _RULES[kind, part]
    return reason, f"{sides}+{more}" if more else f"{times}*{sides}"


def _miscounts(kind: str, part: str, sides: int) -> list[WrongAnswer]:
    confused = [PARTS_CONFUSED.gives(_count(kind, other, sides)) for other in _HOW_MANY if other != part]
    return [*confused, PRISM_OR_PYRAMID.gives(_count(_OTHER_KIND[kind], part, sides))]


def solid_sketch(kind: str, sides: int) -> Sketch:
    if kind == "prism":
        return prism(rectangle(2, 1.3) if sides == 4 else regular(sides), 2.6 if sides < 6 else 3.4)
    # Turned so that no edge hides another.
    return pyramid(regular(sides, {3: 45, 4: 0, 5: 8, 6: 8}[sides]), 1.6)


def solid_figure(draw: Draw, kind: str, sides: int) -> Figure:
    described = {
        "prism": _("A solid with two equal ends of {sides} sides, joined by rectangles."),
        "pyramid": _("A solid with a base of {sides} sides, and triangles that meet at a point."),
    }
    return marked(draw, solid_sketch(kind, sides), described[kind].with_values(sides=sides))


def face_sides(kind: str, sides: int) -> list[int]:
    return [sides, sides, *[4] * sides] if kind == "prism" else [sides, *[3] * sides]


def other_names(kind: str, sides: int) -> list[Message]:
    return [SOLIDS[f"{each} {3 + (sides - 2) % 4}"] for each in (kind, _OTHER_KIND[kind])]


@properties.lesson(
    _(
        "A solid's flat surfaces are its faces. Two faces meet along an edge, and edges meet at a corner called a "
        "vertex. A prism has two equal ends joined by rectangles. A pyramid has one base, and triangles that meet at "
        "a point. Dashed lines show the edges at the back."
    ),
    drag=_("Change the sides of the base"),
    values=(3, 4, 5, 6),
)
def a_family_of_prisms(draw: Draw, sides: int) -> tuple[Figure, Message]:
    caption = _("This prism has {faces} faces, {edges} edges and {vertices} vertices.")
    return solid_figure(draw, "prism", sides), caption.with_values(
        **{part: _count("prism", part, sides) for part in _HOW_MANY}
    )


@properties.difficulty(1)
def naming_a_solid(draw: Draw) -> Problem:
    kind, sides = draw.pick(list(KINDS)), draw.integer(3, 6)
    return Problem(
        _("What is this solid called?"),
        figure=solid_figure(draw, kind, sides),
        answer=SOLIDS[f"{kind} {sides}"],
        check=task("solid with faces", sides=face_sides(kind, sides)),
        solution=[
            _("Look for two equal ends, or for a point at the top."),
            KINDS[kind],
            NAMED_BY_ITS_BASE.with_values(sides=sides),
        ],
        mistakes=[PRISM_OR_PYRAMID.gives(SOLIDS[f"{_OTHER_KIND[kind]} {sides}"])],
        other_options=other_names(kind, sides),
    )


def _counting(draw: Draw, opening: Message, kind: str, sides: int, figure: Figure | None = None) -> Problem:
    part = draw.pick(list(_HOW_MANY))
    return solved(
        draw,
        draw.sentences(opening, _HOW_MANY[part]),
        figure,
        unit=None,
        check=task("count parts", kind=kind, sides=sides, part=part),
        steps=[
            _MEANINGS[part],
            _("Start from the base, which has {sides} sides.", sides=sides),
            _counted(kind, part, sides),
        ],
        mistakes=_miscounts(kind, part, sides),
    )


@properties.difficulty(1)
def counting_from_a_picture(draw: Draw) -> Problem:
    kind, sides = draw.pick(list(KINDS)), draw.integer(3, 6)
    return _counting(draw, _("Look at this solid."), kind, sides, solid_figure(draw, kind, sides))


@properties.difficulty(2)
def counting_with_no_picture(draw: Draw) -> Problem:
    kind, sides = draw.pick(list(KINDS)), draw.integer(7, 12)
    opening = (
        _("Each end of a prism has {sides} sides.")
        if kind == "prism"
        else _("The base of a pyramid has {sides} sides.")
    )
    return _counting(draw, opening.with_values(sides=sides), kind, sides)


@properties.difficulty(2)
def a_solid_from_its_counts(draw: Draw) -> Problem:
    kind, sides = draw.pick(list(KINDS)), draw.integer(3, 6)
    counts = {part: _count(kind, part, sides) for part in _HOW_MANY}
    return Problem(
        _("Which solid has {faces} faces, {edges} edges and {vertices} vertices?", **counts),
        answer=SOLIDS[f"{kind} {sides}"],
        check=task("solid with counts", counts=counts),
        solution=[
            _("A pyramid has as many vertices as faces. A prism has more."),
            _("Take the base or the two ends from the faces, to find how many sides the base has."),
            (NAMED_BY_ITS_BASE.with_values(sides=sides), "", solid_figure(draw, kind, sides)),
        ],
        mistakes=[PRISM_OR_PYRAMID.gives(SOLIDS[f"{_OTHER_KIND[kind]} {sides}"])],
        other_options=other_names(kind, sides),
    )


@properties.difficulty(2)
def spinning_a_flat_shape(draw: Draw) -> Problem:
    profile, solid = draw.pick((("rectangle", "cylinder"), ("triangle", "cone"), ("semicircle", "sphere")))
    corners: dict[str, list[Corner]] = {
        "rectangle": rectangle(2, 4),
        "triangle": [(0, 0), (2, 0), (0, 4)],
        "semicircle": [(0, 0), (0, 4)],
    }
    sketch = outline(corners[profile], P=(0, -1), Q=(0, 5), O=(0, 2), R=(2, 2)).lines("PQ", dashed=True)
    if profile == "semicircle":
        sketch.arc("O", 2, -90, 180).shade_sector("O", 2, -90, 180)
    shape = {
        "rectangle": _("A rectangle with one side on the line."),
        "triangle": _("A right-angled triangle with one of its shorter sides on the line."),
        "semicircle": _("A semicircle with its diameter on the line."),
    }
    return Problem(
        _("This shape spins right round the dashed line. What solid does it sweep out?"),
        figure=marked(draw, sketch, shape[profile]),
        answer=SOLIDS[solid],
        check=task("solid of revolution", profile=profile),
        solution=[
            _("Each point goes round in a circle, so the solid has a curved surface."),
            _("The further a point is from the line, the wider its circle."),
            _(
                "Equal circles make a cylinder, circles that shrink steadily make a cone, and a semicircle makes a "
                "sphere."
            ),
        ],
        other_options=[
            SOLIDS[name] for name in ("cylinder", "cone", "sphere", "prism 3" if profile == "triangle" else "prism 4")
        ],
    )


@properties.difficulty(2)
def wire_for_a_frame(draw: Draw) -> Problem:
    length, width, height = edges(draw)
    return solved(
        draw,
        _("The edges of this cuboid are made of wire. How much wire is there?"),
        marked(draw, box(length, width, height), CUBOID, AB=length, BC=width, CG=height),
        unit="cm",
        check=measure("cuboid", "edges", length=length, width=width, height=height),
        steps=[
            _("A cuboid has 12 edges, in three sets of equal ones."),
            (_("Add one of each."), f"{length}+{width}+{height}"),
            (_("There are four of each."), "@*4"),
        ],
        mistakes=[HIDDEN_PARTS.gives("@1"), HIDDEN_PARTS.gives("3*@1"), VOLUME_OR_AREA.gives(length * width * height)],
    )


@properties.difficulty(3)
def from_edges_to_faces(draw: Draw) -> Problem:
    kind, sides, part = draw.pick(list(KINDS)), draw.integer(5, 14), draw.pick(("faces", "vertices"))
    total, each = _count(kind, "edges", sides), _RULES[kind, "edges"][0]
    opening = _("A prism has {count} edges.") if kind == "prism" else _("A pyramid has {count} edges.")
    return solved(
        draw,
        draw.sentences(opening.with_values(count=total), _HOW_MANY[part]),
        unit=None,
        check=task("count parts", kind=kind, part=part, known={"edges": total}),
        steps=[
            _("The solid has {each} edges for each side of its base.", each=each),
            (_("Divide to find how many sides the base has."), f"{total}/{each}"),
            _counted(kind, part, "@"),
        ],
        mistakes=[STOPPED_EARLY.gives(sides), *_miscounts(kind, part, sides)],
    )


@properties.difficulty(3)
def a_painted_cube(draw: Draw) -> Problem:
    edge, painted = draw.integer(3, 7), draw.integer(0, 2)
    asked, reason, working = (
        (_("How many have no paint?"), _("Those with no paint make a smaller cube inside."), "@*@*@"),
        (
            _("How many have paint on exactly one face?"),
            _("They make a square in the middle of each of the 6 faces."),
            "@*@*6",
        ),
        (
            _("How many have paint on exactly two faces?"),
            _("They lie along the 12 edges, between the corners."),
            "@*12",
        ),
    )[painted]
    return solved(
        draw,
        draw.sentences(
            _(
                "A large cube has {edge} small cubes along each edge. It is painted all over, then taken apart.",
                edge=edge,
            ),
            asked,
        ),
        stack([[edge] * edge] * edge, draw.language) if edge < 6 else None,
        unit=None,
        check=task("painted cubes", edge=edge, painted=painted),
        steps=[
            _("The paint on a small cube depends on where it is: at a vertex, on an edge, on a face or inside."),
            (_("Leave out the cube at each end of a row."), f"{edge}-2"),
            (reason, working),
        ],
        mistakes=[PARTS_CONFUSED.gives(count) for count in (12 * (edge - 2), 6 * (edge - 2) ** 2, (edge - 2) ** 3)],
    )
