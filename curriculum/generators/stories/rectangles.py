"""Stories about the edge and the area of a rectangle."""

from collections.abc import Mapping

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.stories.asides import BY_THE_WALL, GROUND
from curriculum.generators.stories.drawings import against_a_wall, bordered, rectangle, widened
from curriculum.generators.stories.mistakes import HALF_THE_EDGE, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.settings import GARDENS, GROUNDS, Ground
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import squares

EDGE_OR_AREA = Mistake(
    "edge-and-area-confused-in-story",
    _("Finds the area for the edge, or the edge for the area"),
    _("A fence goes round the edge. Grass or paving covers the area."),
)

rectangles = story_skill(
    "rectangle-problems",
    pgettext_lazy("skill", "Area and perimeter in stories"),
    "area-and-volume",
    4,
    "4.MD.A.3",
    "area-of-rectangles",
    "perimeter",
    theme="shapes-and-measurement",
    has_figures=True,
    also_called=pgettext_lazy("also called", "area and perimeter word problems, fencing, paths and borders, paving"),
)


@rectangles.lesson(
    _(
        "Ask whether the story goes round the edge or covers the inside. A fence goes round: add the sides. Grass "
        "covers: multiply the length by the width. Rectangles with the same perimeter can have different areas."
    ),
    drag=_("Change the width"),
    values=(1, 2, 3, 4, 5),
)
def the_same_fence(draw: Draw, width: int) -> tuple[Figure, Message]:
    figure = squares(10 - width, width, draw.language, rows=width)
    return figure, _(r"The perimeter is still 20. The area is ${length}\times{width}={area}$.").with_values(
        length=10 - width, width=width, area=width * (10 - width)
    )


ITS_AREA = _("What is the area of the {ground}?")
LENGTH_BY_WIDTH = _("The area is the length times the width.")


def rectangular_ground(draw: Draw, grounds: Mapping[str, Ground] = GROUNDS, *, metric: bool = False) -> Story:
    s = Story(draw, grounds, metric=metric)
    s.length, s.width = s.between(s.shortest, s.longest), s.between(s.shortest, s.longest)
    draw.require(s.width + 2 <= s.length <= 2 * s.width + 2)
    s.along, s.up = s.label(s.length, "m"), s.label(s.width, "m")
    return s


@rectangles.difficulty(1)
def fence_all_round(draw: Draw) -> Problem:
    s = rectangular_ground(draw)
    s.tell(
        _("A fence goes all round a rectangular {ground} that is {length.m} long and {width.m} wide."),
        _("A rectangular {ground} measures {length.m} by {width.m}. It is fenced on every side."),
        _("How long is the fence?"),
        GROUND,
    )
    s.note(_("The fence goes round the edge, so its length is the perimeter."))
    s.step(_("One length and one width go half of the way round."), "half: length+width")
    s.step(_("The other two sides are the same again."), "half*2")
    return s.problem(
        "x=length+width+length+width",
        HALF_THE_EDGE.gives("half"),
        EDGE_OR_AREA.gives("length*width"),
        unit="m",
        figure=rectangle(s, s.length, s.width, s.along, s.up),
    )


@rectangles.difficulty(1)
def a_side_from_the_area(draw: Draw) -> Problem:
    s = rectangular_ground(draw)
    s.area = s.length * s.width
    s.tell(
        _("A rectangular {ground} covers {area.m2}, and is {width.m} wide."),
        _("The width of a rectangular {ground} is {width.m}, and its area is {area.m2}."),
        _("How long is the {ground}?"),
        GROUND,
    )
    s.note(LENGTH_BY_WIDTH)
    s.step(_("Undo that: divide the area by the width."), "area÷width")
    s.check("key*width")
    return s.problem(
        "x*width=area",
        WRONG_OPERATION.gives("area-width"),
        EDGE_OR_AREA.gives("area/2-width"),
        unit="m",
        figure=rectangle(s, s.length, s.width, "?", s.up),
    )


@rectangles.difficulty(2)
def area_from_perimeter(draw: Draw) -> Problem:
    s = rectangular_ground(draw)
    s.edge = 2 * (s.length + s.width)
    s.tell(
        _("A rectangular {ground} is {length.m} long, and its perimeter is {edge.m}."),
        _("It takes {edge.m} of fence to go all round a rectangular {ground} that is {length.m} long."),
        ITS_AREA,
        GROUND,
    )
    s.step(_("Half of the perimeter is one length and one width."), "half: edge÷2")
    s.step(_("Take off the length to find the width."), "half-length")
    s.step(LENGTH_BY_WIDTH, "length*width")
    return s.problem(
        "y+y+length+length=edge; x=length*y",
        HALF_THE_EDGE.gives("length*(edge-length)"),
        STOPPED_EARLY.gives("width"),
        unit="m^2",
        figure=rectangle(s, s.length, s.width, s.along, ""),
    )


@rectangles.difficulty(2)
def one_side_is_a_wall(draw: Draw) -> Problem:
    s = rectangular_ground(draw)
    s.fence = s.length + 2 * s.width
    s.tell(
        _(
            "A rectangular {ground} has a wall along one long side, and {fence.m} of fence on the other three. It is "
            "{width.m} wide."
        ),
        _(
            "A wall is one long side of a rectangular {ground} that is {width.m} wide. The other sides take {fence.m} "
            "of fence."
        ),
        ITS_AREA,
        BY_THE_WALL,
    )
    s.step(_("The fence makes two widths but only one length. Find the two widths."), "ends: width*2")
    s.step(_("The rest of the fence is the length."), "fence-ends")
    s.step(LENGTH_BY_WIDTH, "length*width")
    return s.problem(
        "y+width+width=fence; x=width*y",
        WRONG_OPERATION.gives("width*(fence/2-width)"),
        STOPPED_EARLY.gives("length"),
        unit="m^2",
        figure=against_a_wall(s, s.length, s.width, "", s.up),
    )


@rectangles.difficulty(3)
def made_wider(draw: Draw) -> Problem:
    s = rectangular_ground(draw)
    s.area, s.extra = s.length * s.width, draw.integer(max(2, s.width // 4), s.length - s.width)
    s.tell(
        _(
            "A rectangular {ground} covers {area.m2}, and is {width.m} wide. It is made {extra.m} wider, and its "
            "length stays the same."
        ),
        _(
            "The width of a rectangular {ground} grows by {extra.m} from {width.m}, with no change in length. Its "
            "area was {area.m2}."
        ),
        _("What is its area after the change?"),
        GROUND,
    )
    s.step(_("The length does not change. Find it from the old area."), "area÷width")
    s.step(_("Find the new width."), "wider: width+extra")
    s.step(LENGTH_BY_WIDTH, "length*wider")
    return s.problem(
        "y*width=area; x=y*(width+extra)",
        WRONG_OPERATION.gives("area+extra"),
        OTHER_QUANTITY.gives("length*extra"),
        unit="m^2",
        figure=widened(s, s.length, s.width, s.extra, "", s.up, s.label(s.extra, "m")),
    )


@rectangles.difficulty(3)
def a_path_round_the_edge(draw: Draw) -> Problem:
    s = rectangular_ground(draw, GARDENS)
    s.path = draw.integer(*s.bounds(1, 3))
    draw.require(s.width >= 4 * s.path)
    s.tell(
        _(
            "A rectangular {ground} is {length.m} long and {width.m} wide. A path {path.m} wide is laid all round the "
            "inside of its edge."
        ),
        _(
            "A path {path.m} wide runs round the inside edge of a rectangular {ground} that measures {length.m} by "
            "{width.m}."
        ),
        _("What is the area of the path?"),
        GROUND,
    )
    s.step(_("Find the whole area, with the path in it."), "outer: length*width")
    s.step(
        _("The path takes its width off both ends of each side. Find the area inside it."),
        "inner: (length-2*path)*(width-2*path)",
    )
    s.step(_("The path is what is left."), "outer-inner")
    figure = bordered(s, s.length, s.width, s.path, s.along, s.up, "")
    return s.problem(
        "x=length*width-(length-path-path)*(width-path-path)",
        OTHER_QUANTITY.gives("inner"),
        HALF_THE_EDGE.gives("outer-(length-path)*(width-path)"),
        unit="m^2",
        figure=figure,
    )
