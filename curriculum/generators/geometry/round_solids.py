"""Volumes of cylinders, cones and spheres."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china
from curriculum.generators.geometry.circles import HALVE_THE_DIAMETER, RADIUS_OR_DIAMETER, SQUARED_THE_DIFFERENCE
from curriculum.generators.geometry.measuring import measure, times_pi
from curriculum.generators.geometry.prisms import VOLUME_OR_AREA
from curriculum.generators.geometry.rectangles import STOPPED_EARLY, WHOLE_SHAPE
from curriculum.generators.geometry.working import combined, marked, solved, stated
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import solids
from questions.figures.sketch import Sketch

FORGOT_THE_THIRD = Mistake(
    "third-in-volume-formula",
    _("Leaves the third out of a volume formula"),
    _("The formula for this solid has a division by three in it."),
)

CONE = _("A cone with apex V, height VO and base radius OA.")
CYLINDER = _("A cylinder with radius OA and height AB.")
_BASE_FIRST = _("Find the area of the circular base first.")
_CYLINDER_RULE = _("A cylinder's volume is its base area times its height.")
_A_THIRD = _("A cone holds a third as much as the cylinder with its base and height.")
_SPHERE_RULE = _(r"A sphere's volume is $\frac{4}{3}\pi r^3$.")

round_solids = Generator(
    "volume-of-round-solids",
    pgettext_lazy("skill", "Volume of cylinders, cones and spheres"),
    topic="area-and-volume",
    grade=8,
    common_core="8.G.C.9",
    china_standard=china(3, "shapes-and-measurement"),
    prerequisites=("area-of-circles", "volume-of-prisms"),
    has_figures=True,
    version=3,
    also_called=pgettext_lazy(
        "also called", "volume of a cylinder, volume of a cone, volume of a sphere, hemisphere, composite solids"
    ),
)


def _cone_in_its_cylinder(radius: float, height: float) -> Sketch:
    points = {"O": (0, 0), "A": (radius, 0), "B": (radius, height), "C": (-radius, height), "D": (-radius, 0)}
    sketch = (
        Sketch(points | {"V": (0, height)}, width=170, height=150)
        .lines("AB", "CD")
        .trace("AVD")
        .lines("OA", dashed=True)
    )
    return sketch.oval("O", radius, hides_back=True).oval("V", radius).tint("AVD")


_CONE_IN_CYLINDER = _("A cone inside a cylinder with the same base and height.")


@round_solids.lesson(
    _(
        r"A cylinder is like a prism: its volume is its base area times its height, $\pi r^2h$. A cone with the same "
        r"base and height holds exactly a third as much, $\frac{1}{3}\pi r^2h$. A sphere's volume is $\frac{4}{3}\pi "
        r"r^3$."
    ),
    drag=_("Change the height"),
    values=(3, 4, 5, 6),
)
def a_third_of_a_cylinder(draw: Draw, height: int) -> tuple[Figure, Message]:
    caption = _(
        r"The radius is 3. The cylinder holds ${whole}\pi$, and the cone ${third}\pi$.",
        whole=9 * height,
        third=3 * height,
    )
    return marked(draw, _cone_in_its_cylinder(3, height), _CONE_IN_CYLINDER, "", AB=height), caption


@round_solids.difficulty(1)
def cylinder(draw: Draw) -> Problem:
    radius = draw.integer(3, 10)
    height = draw.integer(radius + 1, 2 * radius + 1)
    return solved(
        draw,
        _("Find the volume of the cylinder."),
        marked(draw, solids.cylinder(radius, height), CYLINDER, OA=radius, AB=height),
        unit="cm^3",
        check=measure("cylinder", "volume", radius=radius, height=height),
        steps=[_CYLINDER_RULE, (_BASE_FIRST, f"π*{radius}^2"), (_("Multiply by the height."), f"@*{height}")],
        mistakes=[VOLUME_OR_AREA.gives(f"2*π*{radius * height}"), RADIUS_OR_DIAMETER.gives("4*@")],
    )


@round_solids.difficulty(1)
def cone(draw: Draw) -> Problem:
    radius = draw.integer(3, 12)
    height = draw.integer(radius + 1, 2 * radius)
    draw.require(radius * height % 3 == 0)
    around = marked(draw, _cone_in_its_cylinder(radius, height), _CONE_IN_CYLINDER, AB=height)
    return solved(
        draw,
        _("Find the volume of the cone."),
        marked(draw, solids.cone(radius, height), CONE, OA=radius, VO=height),
        unit="cm^3",
        check=measure("cone", "volume", radius=radius, height=height),
        steps=[(_BASE_FIRST, f"π*{radius}^2"), (_CYLINDER_RULE, f"@*{height}", around), (_A_THIRD, "@/3")],
        mistakes=[FORGOT_THE_THIRD.gives("@2"), RADIUS_OR_DIAMETER.gives("4*@")],
    )


@round_solids.difficulty(2)
def sphere(draw: Draw) -> Problem:
    diameter = draw.integer(4, 24)
    return solved(
        draw,
        draw.sentences(
            _SPHERE_RULE,
            _("Find the volume of a ball whose diameter is {diameter}.", diameter=draw.measure(diameter, "cm")),
        ),
        unit="cm^3",
        places=0,
        check=measure("sphere", "volume", diameter=diameter),
        steps=[
            (HALVE_THE_DIAMETER, f"{diameter}/2"),
            (_("Cube the radius before you multiply."), "@^3"),
            (_("Put that into the formula."), r"\frac{4}{3}*π*@"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("8*@"), FORGOT_THE_THIRD.gives("3*@"), VOLUME_OR_AREA.gives("@/@1")],
    )


@round_solids.difficulty(2)
def height_of_a_cylinder(draw: Draw) -> Problem:
    radius = draw.integer(3, 9)
    height = draw.integer(radius + 1, 3 * radius)
    total = times_pi(draw, radius**2 * height)
    return solved(
        draw,
        _("This cylinder has a volume of ${total}$ {unit}. Find its height.", total=total, unit=draw.unit_name("cm^3")),
        marked(draw, solids.cylinder(radius, height), CYLINDER, OA=radius, AB="?"),
        unit="cm",
        check=measure("cylinder", "height", radius=radius, volume=total),
        steps=[_CYLINDER_RULE, (_BASE_FIRST, f"π*{radius}^2"), (_("Divide the volume by it."), f"{total}/@")],
        mistakes=[VOLUME_OR_AREA.gives(radius * height), VOLUME_OR_AREA.gives(Fraction(radius * height, 2))],
    )


@round_solids.difficulty(2)
def a_cone_carved_from_a_cylinder(draw: Draw) -> Problem:
    kept = draw.integer(8, 60)
    return solved(
        draw,
        _(
            "The largest possible cone is carved from a wooden cylinder, and {waste} of wood is cut away. Find the "
            "volume of the cylinder.",
            waste=draw.measure(2 * kept, "cm^3"),
        ),
        unit="cm^3",
        check=combined(
            "w/(1-k/c)",
            w=2 * kept,
            k=measure("cone", "volume", radius=1, height=1),
            c=measure("cylinder", "volume", radius=1, height=1),
        ),
        steps=[
            (_A_THIRD, "", marked(draw, _cone_in_its_cylinder(3, 6), _CONE_IN_CYLINDER)),
            (_("So two thirds are cut away. Find one third."), f"{2 * kept}/2"),
            (_("The cylinder is all three thirds."), "@*3"),
        ],
        mistakes=[
            STOPPED_EARLY.gives(kept),
            FORGOT_THE_THIRD.gives(6 * kept, _("The cone is a third of the cylinder. The part cut away is the rest.")),
        ],
    )


@round_solids.difficulty(3)
def a_cone_on_a_cylinder(draw: Draw) -> Problem:
    radius, wall, roof = draw.integer(3, 5), draw.integer(4, 8), 3
    points = {
        "O": (0, wall),
        "A": (radius, wall),
        "B": (radius, 0),
        "C": (-radius, 0),
        "D": (-radius, wall),
        "P": (0, 0),
    }
    sketch = Sketch(points | {"V": (0, wall + roof)}, height=220).lines("BAVDC").lines("PB", dashed=True).dots("P")
    sketch.oval("P", radius, 0.3, hides_back=True).arc("O", radius, 180, 180, squash=0.3)
    return solved(
        draw,
        _(
            "A grain store is a cylinder of radius {radius} and height {wall}, with a cone on top. Its total height "
            "is {total}. Find its volume.",
            **stated(draw, "m", radius=radius, wall=wall, total=wall + roof),
        ),
        marked(draw, sketch, _("A cone on top of a cylinder of height AB."), "m", AB=wall),
        unit="m^3",
        check=combined(
            "c+k",
            c=measure("cylinder", "volume", radius=radius, height=wall),
            k=measure("cone", "volume", radius=radius, height=f"{wall + roof}-{wall}"),
        ),
        steps=[
            (_CYLINDER_RULE, f"π*{radius}^2*{wall}"),
            (_("The cone has the rest of the height."), f"{wall + roof}-{wall}"),
            (_A_THIRD, f"π*{radius}^2*@/3"),
            (_("Add the two volumes."), "@1+@3"),
        ],
        mistakes=[FORGOT_THE_THIRD.gives("@1+3*@3"), STOPPED_EARLY.gives("@1")],
    )


@round_solids.difficulty(3)
def metal_in_a_pipe(draw: Draw) -> Problem:
    inner, thick, length = draw.integer(2, 6), draw.integer(1, 2), 10 * draw.integer(3, 9)
    outer = inner + thick
    return solved(
        draw,
        _(
            "A steel pipe is {length} long. Its outside diameter is {outer} and its inside diameter is {inner}. Find "
            "the volume of steel.",
            **stated(draw, "cm", length=length, outer=2 * outer, inner=2 * inner),
        ),
        unit="cm^3",
        check=combined(
            "a-b",
            a=measure("cylinder", "volume", diameter=2 * outer, height=length),
            b=measure("cylinder", "volume", diameter=2 * inner, height=length),
        ),
        steps=[
            (_("Halve the outside diameter."), f"{2 * outer}/2"),
            (_("Halve the inside diameter."), f"{2 * inner}/2"),
            (_("The cross-section is a ring. Find its area."), "π*(@1^2-@2^2)"),
            (_("The cross-section is the same all the way along, so multiply by the length."), f"@*{length}"),
        ],
        mistakes=[
            RADIUS_OR_DIAMETER.gives("4*@"),
            SQUARED_THE_DIFFERENCE.gives(f"π*{thick**2 * length}"),
            WHOLE_SHAPE.gives(f"π*{outer**2 * length}"),
        ],
    )


@round_solids.difficulty(3)
def poured_from_a_cone_into_a_cylinder(draw: Draw) -> Problem:
    radius, height, other = draw.integer(3, 9), 3 * draw.integer(2, 8), draw.integer(2, 6)
    draw.require(radius != other and radius**2 * height % (3 * other**2) == 0 and radius**2 * height < 75 * other**2)
    return solved(
        draw,
        _(
            "A cone of radius {radius} and height {height} is full of water. It is all poured into a tall, empty "
            "cylinder of radius {other}. How deep is the water?",
            **stated(draw, "cm", radius=radius, height=height, other=other),
        ),
        unit="cm",
        check=combined(
            "h",
            v=measure("cone", "volume", radius=radius, height=height),
            h=measure("cylinder", "height", radius=other, volume="v"),
        ),
        steps=[
            (_("The volume of water does not change. Find it from the cone."), f"π*{radius}^2*{height}/3"),
            (_("Find the area of the cylinder's base."), f"π*{other}^2"),
            (_("Divide the volume by it."), "@1/@2"),
        ],
        mistakes=[FORGOT_THE_THIRD.gives("3*@"), VOLUME_OR_AREA.gives(Fraction(radius * height, 3 * other))],
    )
