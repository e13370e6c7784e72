"""Plans and elevations."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.filling import Axis, Gap, histogram
from curriculum.generators.geometry.circles import HALVE_THE_DIAMETER, RADIUS_OR_DIAMETER
from curriculum.generators.geometry.measuring import measure, size
from curriculum.generators.geometry.solids import PRISM_OR_PYRAMID
from curriculum.generators.geometry.working import solved
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.cubes import Cell, Heights, columns, patterns, stack
from questions.figures.views import front_and_plan
from questions.validator.tasks.solids import DRAWING, SOLIDS

WRONG_DIRECTION = Mistake(
    "view-from-the-wrong-direction",
    _("Looks at a solid from the wrong direction"),
    _("Check where you are standing, and which end is then on your left."),
)
HIDDEN_CUBES = Mistake(
    "cubes-counted-from-one-view",
    _("Counts the squares of a view instead of the cubes"),
    _("One square of a view can hide several cubes. Write each pile's height on the plan."),
)

_VIEWS = {
    "front": pgettext_lazy("view", "Front"),
    "left": pgettext_lazy("view", "Left side"),
    "plan": pgettext_lazy("view", "Plan"),
}
_HOW_TO_LOOK = {
    "front": _("From the front, the piles in each line from front to back hide one another."),
    "left": _("From the left side, the back row is on your left and the front row is on your right."),
    "plan": _("From above, the back row is at the top and the front row is at the bottom."),
}
_TALLEST = _("Each column of the view is as high as the tallest pile in that line.")
_ONE_SQUARE = _("Each pile shows as one square, however high it is.")

views = Generator(
    "plans-and-elevations",
    pgettext_lazy("skill", "Plans and elevations"),
    topic="area-and-volume",
    grade=8,
    common_core="HSG-GMD.B.4",
    china_standard=china(4, "transformations"),
    prerequisites=("properties-of-solids",),
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "front elevation, side elevation, plan view, top view, orthographic views"
    ),
)


def _piles(draw: Draw) -> list[list[int]]:
    """No pile is taller than the one behind it, so that the picture hides none."""
    back = [draw.integer(1, 3) for _across in range(3)]
    front = [draw.integer(0, min(pile, 2)) for pile in back]
    draw.require(0 in front and 0 < max(front) < max(back) and back != back[::-1] and front != front[::-1])
    return [back, front]


def _tallest(heights: Heights, view: str) -> list[int]:
    return [max(line) for line in (zip(*heights, strict=True) if view == "front" else heights)]


def _plan(heights: Heights, *, numbered: bool = False) -> dict[Cell, str]:
    return {
        (x, y): str(pile) * numbered for y, row in enumerate(reversed(heights)) for x, pile in enumerate(row) if pile
    }


def _seen(heights: Heights, view: str) -> dict[Cell, str]:
    return _plan(heights) if view == "plan" else columns(_tallest(heights, view))


def _drawn(draw: Draw, heights: Heights, *names: str) -> Figure:
    return patterns({draw.say(_VIEWS[view]): _seen(heights, view) for view in names}, draw.language)


def _numbered(draw: Draw, heights: Heights) -> Figure:
    return patterns({"": _plan(heights, numbered=True)}, draw.language)


@views.lesson(
    _(
        "A view shows what you see when you look straight at a solid, with no depth. The plan is the view from above. "
        "The front elevation is from the front, and a side elevation is from one side. One view can fit many solids, "
        "so you need them together."
    ),
    drag=_("Look from each direction"),
    values=("solid", *_VIEWS),
)
def one_solid_three_views(draw: Draw, view: str) -> tuple[Figure, Message]:
    heights = [[3, 1, 2], [1, 1, 0]]
    if view == "solid":
        return stack(heights, draw.language, shows_front=True), _("This solid is made of eight cubes.")
    return _drawn(draw, heights, view), _HOW_TO_LOOK[view]


def _choosing_a_view(draw: Draw, view: str, asked: Message) -> Problem:
    heights = _piles(draw)
    mirrored = [row[::-1] for row in heights]
    wrong = [
        _seen(heights[::-1] if view == "left" else mirrored, view),
        *(_seen(heights, other) for other in _VIEWS if other != view),
    ]
    right = _seen(heights, view)
    drawings = dict(zip("1234", draw.shuffled([right, *wrong]), strict=True))
    draw.require(len({frozenset(cells) for cells in drawings.values()}) == 4)
    return Problem(
        draw.sentences(_("This solid is made of cubes."), asked),
        figure=stack(heights, draw.language, shows_front=True, drawings=drawings),
        answer=next(DRAWING.with_values(name=name) for name, cells in drawings.items() if cells == right),
        check=task(
            "view among", heights=heights, view=view, drawings={name: sorted(cells) for name, cells in drawings.items()}
        ),
        solution=[
            _HOW_TO_LOOK[view],
            _ONE_SQUARE if view == "plan" else _TALLEST,
            (_("So this is the view."), "", _drawn(draw, heights, view)),
        ],
        mistakes=[
            WRONG_DIRECTION.gives(DRAWING.with_values(name=name)) for name, cells in drawings.items() if cells != right
        ],
    )


@views.difficulty(1)
def the_front_elevation(draw: Draw) -> Problem:
    return _choosing_a_view(draw, "front", _("Which drawing is its front elevation?"))


@views.difficulty(1)
def the_plan(draw: Draw) -> Problem:
    return _choosing_a_view(draw, "plan", _("Which drawing is its plan, with the front at the bottom?"))


@views.difficulty(1)
def a_solid_from_its_views(draw: Draw) -> Problem:
    known = {
        "cylinder": ("rectangle", "circle"),
        "cone": ("triangle", "circle"),
        "prism 4": ("rectangle", "square"),
        "pyramid 4": ("triangle", "square"),
        "prism 3": ("rectangle", "triangle"),
    }
    solid = draw.pick(list(known))
    front, plan = known[solid]
    return Problem(
        _("These are the front elevation and plan of a solid. Which solid is it?"),
        figure=front_and_plan(front, plan, 4, 5, draw.language),
        answer=SOLIDS[solid],
        check=task("solid with views", front=front, plan=plan),
        solution=[
            _("The plan shows the shape of the base."),
            _("The front elevation shows whether it narrows towards the top."),
            _("It comes to a point, above that base.")
            if front == "triangle"
            else _("It has the same shape as its base all the way up."),
        ],
        mistakes=[
            PRISM_OR_PYRAMID.gives(SOLIDS[other]) for other, seen in known.items() if seen[1] == plan and other != solid
        ],
        other_options=[SOLIDS[other] for other in ("pyramid 3", *known)],
    )


@views.difficulty(2)
def the_side_elevation(draw: Draw) -> Problem:
    return _choosing_a_view(draw, "left", _("Which drawing is its elevation from the left side?"))


@views.difficulty(2)
def drawing_an_elevation(draw: Draw) -> Problem:
    heights, view = (
        [[draw.integer(0 if (x + row) % 2 == 0 and x != 1 else 1, 4) for x in range(3)] for row in range(3)],
        draw.pick(("front", "left")),
    )
    seen = _tallest(heights, view)
    draw.require(seen != seen[::-1] and _tallest(heights, "front") != _tallest(heights, "left"))
    asked = _("Draw the front elevation.") if view == "front" else _("Draw the elevation from the left side.")
    return Problem(
        draw.sentences(
            _(
                "This is the plan of a solid, with its front at the bottom. Each number is how many cubes are piled "
                "there."
            ),
            asked,
        ),
        figure=_numbered(draw, heights),
        part=histogram(
            draw, [0, 1, 2, 3], [Gap(height) for height in seen], Axis(_("Cubes high"), high=5), _VIEWS[view]
        ),
        check=task("columns of a view", heights=heights, view=view),
        marks=2,
        solution=[_HOW_TO_LOOK[view], _TALLEST, (_("So this is the view."), "", _drawn(draw, heights, view))],
        mistakes=[
            WRONG_DIRECTION.gives(seen[::-1]),
            WRONG_DIRECTION.gives(_tallest(heights, "left" if view == "front" else "front")),
        ],
    )


@views.difficulty(2)
def volume_from_the_views(draw: Draw) -> Problem:
    radius = draw.integer(2, 8)
    height = draw.integer(radius + 2, 3 * radius)
    return solved(
        draw,
        _("These are the front elevation and plan of a cylinder. Find its volume."),
        front_and_plan(
            "rectangle", "circle", 2 * radius, height, draw.language, (size(draw, 2 * radius), size(draw, height))
        ),
        unit="cm^3",
        check=measure("cylinder", "volume", diameter=2 * radius, height=height),
        steps=[
            _("The width of the front elevation is the diameter of the base."),
            (HALVE_THE_DIAMETER, f"{2 * radius}/2"),
            (_("A cylinder's volume is its base area times its height."), f"π*@^2*{height}"),
        ],
        mistakes=[RADIUS_OR_DIAMETER.gives("4*@")],
    )


@views.difficulty(3)
def counting_cubes_from_three_views(draw: Draw) -> Problem:
    heights = draw.shuffled(_piles(draw))
    front, left = _tallest(heights, "front"), _tallest(heights, "left")
    low = min(heights, key=max)
    draw.require(max(low) == 1)
    return solved(
        draw,
        _("These are three views of a solid made of cubes. How many cubes has it?"),
        _drawn(draw, heights, *_VIEWS),
        unit=None,
        check=task(
            "cubes from views",
            plan=[[min(pile, 1) for pile in row] for row in heights],
            front=front,
            left=left,
            wanted="only",
        ),
        steps=[
            _("The plan shows where the piles stand. The side view shows that one row is only one cube high."),
            (
                _("So the front view gives the heights in the other row. Write them on the plan."),
                "",
                _numbered(draw, heights),
            ),
            (_("Add the piles."), "+".join(_plan(heights, numbered=True).values())),
        ],
        mistakes=[HIDDEN_CUBES.gives(len(_plan(heights))), HIDDEN_CUBES.gives(sum(front))],
    )


@views.difficulty(3)
def the_most_or_fewest_cubes(draw: Draw) -> Problem:
    front, wanted, gap = [draw.integer(1, 3) for _across in range(3)], draw.pick(("most", "fewest")), draw.integer(0, 2)
    most = [front, [0 if across == gap else pile for across, pile in enumerate(front)]]
    fewest = [front, [min(pile, 1) for pile in most[1]]]
    draw.require(most != fewest)
    asked, reason, heights = {
        "most": (
            _("What is the greatest number of cubes that it could have?"),
            _("Make every pile as tall as the front view allows."),
            most,
        ),
        "fewest": (
            _("What is the least number of cubes that it could have?"),
            _("Only one pile in each line needs the full height. The others can be one cube."),
            fewest,
        ),
    }[wanted]
    return solved(
        draw,
        draw.sentences(_("These are the front elevation and plan of a solid made of cubes."), asked),
        _drawn(draw, heights, "front", "plan"),
        unit=None,
        check=task(
            "cubes from views", plan=[[min(pile, 1) for pile in row] for row in heights], front=front, wanted=wanted
        ),
        steps=[
            _TALLEST,
            (reason, "", _numbered(draw, heights)),
            (_("Add the piles."), "+".join(_plan(heights, numbered=True).values())),
        ],
        mistakes=[HIDDEN_CUBES.gives(len(_plan(heights))), HIDDEN_CUBES.gives(sum(front))],
    )
