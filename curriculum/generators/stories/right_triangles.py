"""Stories for Pythagoras' theorem."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.notation import decimal, rounded
from curriculum.generators.stories.asides import (
    GROUND,
    LEVEL_GROUND,
)
from curriculum.generators.stories.drawings import (
    rectangle,
    right_triangle,
)
from curriculum.generators.stories.mistakes import (
    OTHER_QUANTITY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.modelling import solve
from curriculum.generators.stories.settings import GARDENS, MASTS
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

pythagoras = story_skill(
    "pythagoras-problems",
    pgettext_lazy("skill", "Pythagoras in stories"),
    "right-triangles",
    8,
    "8.G.B.7",
    "pythagoras",
    theme="properties-of-shapes",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "Pythagorean theorem word problems, ladder problems, applying Pythagoras, shortest distance, diagonals",
    ),
)


@pythagoras.lesson(
    _(
        "Look for the right angle: a wall and the ground, a corner, north and east. Sketch the triangle, and find the "
        "side opposite that angle. Add the squares to find that longest side, and subtract to find a shorter one."
    ),
    drag=_("Slide the foot of the ladder"),
    values=(7, 15, 20, 24),
)
def a_sliding_ladder(draw: Draw, foot: int) -> tuple[Figure, Message]:
    height = math.isqrt(25**2 - foot**2)
    figure = right_triangle(Story(draw), foot, height, str(foot), str(height), "25")
    return figure, _("The ladder stays the same length: ${foot}^2+{height}^2=25^2$.").with_values(
        foot=foot, height=height
    )


_TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29))
ROOT = _("That is the square of the length, so take its square root.")
LONGEST = _("For the longest side, add the squares of the other two.")
SHORTER = _("For a shorter side, subtract from the square of the longest.")
HOW_TALL = _("How tall is the {upright}?")
RIGGING = Aside(LEVEL_GROUND, _("A light is fixed {spare.cm} below the top."), 20, 60)


def _triple(s: Story, least: int, most: int) -> tuple[int, ...]:
    """Whole sides, the middle one of which is a real size in this range."""
    low, high = s.bounds(least, most)
    return s.draw.pick([(a * k, b * k, c * k) for a, b, c in _TRIPLES for k in range(1, 40) if low <= b * k <= high])


@pythagoras.difficulty(1)
def across_the_diagonal(draw: Draw) -> Problem:
    s = Story(draw, GARDENS)
    s.width, s.length, _diagonal = _triple(s, s.shortest, s.longest)
    s.require_between(s.width, s.shortest, s.longest)
    s.tell(
        _("A rectangular {ground} is {length.m} long and {width.m} wide. A straight path joins two opposite corners."),
        _("A straight path runs along the diagonal of a rectangular {ground} that measures {length.m} by {width.m}."),
        _("How long is the path?"),
        GROUND,
    )
    s.note(_("The path and two sides make a right-angled triangle."))
    s.step(LONGEST, "square: length^2+width^2")
    s.step(ROOT, "sqrt(square)")
    return s.problem(
        "x^2=length^2+width^2",
        NO_SQUARES.gives("length+width"),
        NO_SQUARE_ROOT.gives("square"),
        unit="m",
        figure=rectangle(s, s.length, s.width, s.label(s.length, "m"), s.label(s.width, "m"), "?"),
    )


@pythagoras.difficulty(1)
def height_from_a_cable(draw: Draw) -> Problem:
    s = Story(draw, MASTS)
    s.foot, height, s.cable = _triple(s, s.lowest, s.highest)
    s.tell(
        _(
            "A straight cable {cable.m} long runs from the top of a {upright} to a point level with its foot, "
            "{foot.m} away."
        ),
        _(
            "A {upright} is held by a tight {cable.m} cable from its top. The cable is fixed {foot.m} from its foot, "
            "on the level."
        ),
        HOW_TALL,
        RIGGING,
    )
    s.note(_("The cable is opposite the right angle, so it is the longest side."))
    s.step(SHORTER, "square: cable^2-foot^2")
    s.step(ROOT, "sqrt(square)")
    return s.problem(
        "x^2+foot^2=cable^2",
        NO_SQUARES.gives("cable-foot"),
        NO_SQUARE_ROOT.gives("square"),
        unit="m",
        figure=right_triangle(s, s.foot, height, s.label(s.foot, "m"), "?", s.label(s.cable, "m")),
    )


@pythagoras.difficulty(2)
def distance_saved(draw: Draw) -> Problem:
    s = Story(draw)
    s.east, s.north, _direct = (10 * side for side in _triple(s, 8, 40))
    s.tell(
        _(
            "{name} walks {east.m} due east along the edge of a park, and then {north.m} due north. {friend} goes "
            "straight across the park between the same two points."
        ),
        _(
            "Two sides of a rectangular park are {east.m} and {north.m} long. {name} walks along both, while {friend} "
            "takes the diagonal."
        ),
        _("How much shorter is {friend}'s route?"),
        Aside(_("The park is flat."), _("{name} passes {spare} benches."), 3, 9),
    )
    s.step(LONGEST, "square: east^2+north^2", rectangle(s, s.east, s.north, str(s.east), str(s.north), "?"))
    s.step(ROOT, "direct: sqrt(square)")
    s.step(_("Compare it with the way round the two sides."), "east+north-direct")
    return s.problem(
        "y^2=east^2+north^2; x=east+north-y",
        STOPPED_EARLY.gives("direct"),
        WRONG_OPERATION.gives("direct-north"),
        unit="m",
    )


@pythagoras.difficulty(2)
def a_ladder_to_one_place(draw: Draw) -> Problem:
    s = Story(draw)
    s.ladder = s.between(4, 8)
    s.foot = Fraction(draw.integer(2 * s.ladder + 1, 3 * s.ladder), 10)
    s.tell(
        _("A ladder {ladder.m} long leans against a wall. Its foot is {foot.m} from the wall."),
        _("{name} stands a ladder {foot.m} out from a wall, and leans it on the wall. The ladder is {ladder.m} long."),
        _("How high up the wall does it reach? Round to 1 decimal place."),
        Aside(LEVEL_GROUND, _("The ladder has {spare} rungs."), 14, 20),
    )
    s.note(_("The ladder is opposite the right angle, so it is the longest side."))
    s.step(SHORTER, "square: ladder^2-foot^2")
    height = math.sqrt(s.square)
    s.key = rounded(height, 1)
    s.write(_("Take the square root, and round only now."), rf"{s.latex('sqrt(square)')}\approx{decimal(s.key, 1)}")
    figure = right_triangle(s, s.foot, height, s.label(s.foot, "m"), "?", s.label(s.ladder, "m"))
    return s.problem(
        "x^2+foot^2=ladder^2",
        NO_SQUARES.gives("ladder-foot"),
        NO_SQUARE_ROOT.gives("square"),
        WRONG_OPERATION.gives(rounded(math.hypot(s.ladder, s.foot), 1)),
        unit="m",
        figure=figure,
        places=1,
        exactly="sqrt(ladder^2-foot^2)",
    )


@pythagoras.difficulty(3)
def rope_longer_than_the_height(draw: Draw) -> Problem:
    s = Story(draw)
    s.upright = MASTS["sport"].upright
    s.foot, height, rope = _triple(s, 8, 18)
    s.extra = rope - height
    s.require_between(s.extra, 1, 3)
    s.tell(
        _(
            "A rope hangs from the top of a flagpole, and is {extra.m} longer than the pole. Pulled straight, its end "
            "just touches the ground {foot.m} from the foot."
        ),
        _(
            "{name} finds that a flagpole's rope reaches the ground with {extra.m} to spare. It is just tight when "
            "its end is on the ground {foot.m} from the pole."
        ),
        HOW_TALL,
        RIGGING,
    )
    s.note(_("Let the height be $x$. The rope, $x+{extra}$, is the longest side."))
    s.step(_("Use Pythagoras' theorem."), equation := "x^2+foot^2=(x+extra)^2")
    s.twice, s.small, s.large = 2 * s.extra, s.extra**2, s.foot**2
    solve(s, _("Multiply out. The $x^2$ terms cancel."), "twice*x+small=large")
    return s.problem(
        equation,
        OTHER_QUANTITY.gives(rope),
        NO_SQUARES.gives("foot-extra"),
        unit="m",
        figure=right_triangle(s, s.foot, height, s.label(s.foot, "m"), "?"),
    )


@pythagoras.difficulty(3)
def a_snapped_tree(draw: Draw) -> Problem:
    s = Story(draw)
    stump, s.foot, fallen = _triple(s, 4, 12)
    s.height = stump + fallen
    s.tell(
        _(
            "A tree {height.m} tall snaps in a storm. The top stays joined at the break, and its tip touches the "
            "ground {foot.m} from the foot."
        ),
        _(
            "The tip of a snapped tree rests on the ground {foot.m} from its foot. The two parts are still joined, "
            "and the tree was {height.m} tall."
        ),
        _("How high above the ground is the break?"),
        Aside(LEVEL_GROUND, _("The trunk is {spare.cm} thick."), 18, 35),
    )
    s.note(_("Let the break be at height $x$. The fallen part, ${height}-x$, is the longest side."))
    s.step(_("Use Pythagoras' theorem."), equation := "x^2+foot^2=(height-x)^2")
    s.twice, s.small, s.large = 2 * s.height, s.foot**2, s.height**2
    solve(s, _("Multiply out. The $x^2$ terms cancel."), "small=large-twice*x")
    return s.problem(
        equation,
        OTHER_QUANTITY.gives(fallen),
        NO_SQUARES.gives("height-foot"),
        unit="m",
        figure=right_triangle(s, s.foot, stump, s.label(s.foot, "m"), "?"),
    )
