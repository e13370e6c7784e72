"""Stories about the area and perimeter of rectangles."""

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import Story, age_of, founding_of, scene, story_skill, word_problem
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

HALF_THE_EDGE = Mistake(
    "two-sides-for-perimeter",
    _("Counts only two sides of a rectangle"),
    _("A rectangle has two lengths and two widths."),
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
)
FLAT = _("The ground is flat.")


def _sides(draw: Draw) -> tuple[int, int]:
    width = draw.integer(5, 16)
    return width + draw.integer(2, 14), width


@rectangles.difficulty(1)
def rope_round(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    ground, (length, width) = hobby.ground, _sides(draw)
    long, wide = draw.measure(length, "m"), draw.measure(width, "m")
    story = Story(
        _(
            "A rectangular {ground} is {length} long and {width} wide. {name} puts a rope all round its edge.",
            ground=ground,
            length=long,
            width=wide,
            name=name,
        ),
        _(
            "{name} ropes off a rectangular {ground} that measures {length} by {width}.",
            name=name,
            ground=ground,
            length=long,
            width=wide,
        ),
        _("How long is the rope?"),
        _("The ends of the rope just meet."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x=2*({length}+{width})",
        2 * (length + width),
        unit=draw.unit("m"),
        hints=[_("The rope goes along all four sides.")],
        solution=[(_("Find the perimeter."), rf"({length}+{width})\times2={2 * (length + width)}")],
        mistakes=[HALF_THE_EDGE.gives(length + width), OTHER_QUANTITY.gives(length * width)],
    )


@rectangles.difficulty(2)
def area_from_perimeter(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    ground, (length, width) = hobby.ground, _sides(draw)
    edge = 2 * (length + width)
    around, long = draw.measure(edge, "m"), draw.measure(length, "m")
    story = Story(
        _(
            "A rectangular {ground} is {length} long, and its perimeter is {perimeter}.",
            ground=ground,
            length=long,
            perimeter=around,
        ),
        _(
            "{name} walks {perimeter} once round the edge of a rectangular {ground} that is {length} long.",
            name=name,
            perimeter=around,
            ground=ground,
            length=long,
        ),
        _("What is its area?"),
        FLAT,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"2*({length}+w)={edge}; x={length}*w",
        length * width,
        others={"w": "positive"},
        unit=draw.unit("m^2"),
        hints=[_("Find the width first."), _("Half the perimeter is one length and one width.")],
        solution=[
            (_("Find the width."), rf"{edge}\div2-{length}={width}"),
            (_("Find the area."), rf"{length}\times{width}={length * width}"),
        ],
        mistakes=[STOPPED_EARLY.gives(width), HALF_THE_EDGE.gives(length * (edge - length))],
    )


@rectangles.difficulty(3)
def made_wider(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    ground, (length, width), more = hobby.ground, _sides(draw), draw.integer(2, 5)
    area, wide, added = draw.measure(length * width, "m^2"), draw.measure(width, "m"), draw.measure(more, "m")
    story = Story(
        _(
            "A rectangular {ground} has an area of {area}, and is {width} wide. "
            "It is made {added} wider, and its length stays the same.",
            ground=ground,
            area=area,
            width=wide,
            added=added,
        ),
        _(
            "A rectangular {ground} was {width} wide. Its width grows by {added}, and its length does not change. "
            "Its area was {area}.",
            ground=ground,
            width=wide,
            added=added,
            area=area,
        ),
        _("What is its area now?"),
        FLAT,
        founding_of(draw, hobby.society),
    )
    new = length * (width + more)
    return word_problem(
        draw,
        story,
        f"{width}*y={length * width}; x=y*({width}+{more})",
        new,
        others={"y": "positive"},
        unit=draw.unit("m^2"),
        hints=[_("Use the old area to find the length.")],
        solution=[
            (_("Find the length."), rf"{length * width}\div{width}={length}"),
            (_("Use the new width."), rf"{length}\times({width}+{more})={new}"),
        ],
        mistakes=[OTHER_QUANTITY.gives(length * more), WRONG_OPERATION.gives(length * width + more)],
    )
