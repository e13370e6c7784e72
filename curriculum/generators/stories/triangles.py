"""Stories about right triangles and similar triangles."""

from fractions import Fraction

from curriculum.generators import Draw, Problem
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.geometry.pythagoras import NO_SQUARE_ROOT, NO_SQUARES
from curriculum.generators.geometry.similarity import ADDED_INSTEAD_OF_SCALING, WRONG_SIDES_MATCHED
from curriculum.generators.notation import decimal, fraction, plain
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import Story, age_of, scene, story_skill, word_problem
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

LEVEL_GROUND = _("The ground is level, and everything on it stands upright.")
SKETCH = _("Sketch it, and find the right angle.")
TRIPLES = ((3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29), (9, 40, 41))

pythagoras = story_skill(
    "pythagoras-problems",
    pgettext_lazy("skill", "Pythagoras in stories"),
    "right-triangles",
    8,
    "8.G.B.7",
    "pythagoras",
    theme="properties-of-shapes",
)


def _right_triangle(draw: Draw, longest: int) -> tuple[Fraction, Fraction, Fraction]:
    scale = Fraction(draw.integer(1, 14), 2)
    a, b, c = (side * scale for side in draw.pick(TRIPLES))
    draw.require(a >= 3 and c <= longest)
    return a, b, c


@pythagoras.difficulty(1)
def across_the_diagonal(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    ground, (a, b, c) = hobby.ground, _right_triangle(draw, 45)
    long, wide = draw.measure(b, "m"), draw.measure(a, "m")
    story = Story(
        _(
            "A rectangular {ground} is {length} long and {width} wide. "
            "{name} stretches a rope from one corner to the opposite one.",
            ground=ground,
            length=long,
            width=wide,
            name=name,
        ),
        _(
            "{name} lays a rope along the diagonal of a rectangular {ground} that measures {length} by {width}.",
            name=name,
            ground=ground,
            length=long,
            width=wide,
        ),
        _("How long is the rope?"),
        _("The rope is straight."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x^2={plain(a)}^2+{plain(b)}^2",
        c,
        unit=draw.unit("m"),
        hints=[SKETCH, _("The rope is the hypotenuse.")],
        solution=[
            (_("Use Pythagoras' theorem."), f"x^2={decimal(a)}^2+{decimal(b)}^2={decimal(c * c)}"),
            f"x={decimal(c)}",
        ],
        mistakes=[NO_SQUARES.gives(a + b), NO_SQUARE_ROOT.gives(c * c)],
    )


@pythagoras.difficulty(2)
def height_from_a_cable(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    tall, (a, b, c) = hobby.upright, _right_triangle(draw, 30)
    cable, away = draw.measure(c, "m"), draw.measure(a, "m")
    story = Story(
        _(
            "A straight cable {cable} long runs from the top of a {tall_thing} to the ground, {distance} from the "
            "point directly below the top.",
            cable=cable,
            tall_thing=tall,
            distance=away,
        ),
        _(
            "{name} stands {distance} from the foot of a {tall_thing}. "
            "From the ground there, it is {cable} in a straight line to the top.",
            name=name,
            distance=away,
            tall_thing=tall,
            cable=cable,
        ),
        _("How tall is the {tall_thing}?", tall_thing=tall),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x^2+{plain(a)}^2={plain(c)}^2",
        b,
        unit=draw.unit("m"),
        hints=[SKETCH, _("The height is one of the shorter sides.")],
        solution=[
            (_("Use Pythagoras' theorem."), f"x^2={decimal(c)}^2-{decimal(a)}^2={decimal(b * b)}"),
            f"x={decimal(b)}",
        ],
        mistakes=[NO_SQUARES.gives(c - a), NO_SQUARE_ROOT.gives(b * b)],
    )


@pythagoras.difficulty(3)
def rope_longer_than_the_height(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    tall, spare, away = hobby.upright, draw.integer(1, 6), draw.integer(4, 20)
    height = Fraction(away**2 - spare**2, 2 * spare)
    draw.require(height.denominator <= 2 and 5 <= height <= 25)
    longer, far = draw.measure(spare, "m"), draw.measure(away, "m")
    story = Story(
        _(
            "A rope hangs from the top of a {tall_thing}, and is {difference} longer than its height. "
            "Pulled straight, the end just touches the ground {distance} from the foot.",
            tall_thing=tall,
            difference=longer,
            distance=far,
        ),
        _(
            "{name} pulls a rope tight from the top of a {tall_thing} to the ground {distance} from its foot. "
            "The rope is {difference} longer than the height.",
            name=name,
            tall_thing=tall,
            distance=far,
            difference=longer,
        ),
        _("How tall is the {tall_thing}?", tall_thing=tall),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    naming = _("Call the height $x$.")
    return word_problem(
        draw,
        story,
        f"x^2+{away}^2=(x+{spare})^2",
        height,
        unit=draw.unit("m"),
        marks=3,
        hints=[SKETCH, naming, _("Write the rope's length with $x$.")],
        solution=[
            (naming, f"(x+{spare})^2=x^2+{away}^2"),
            (_("Expand, and cancel $x^2$."), f"{2 * spare}x+{spare**2}={away**2}"),
            *linear_steps(2 * spare, spare**2, 0, away**2),
        ],
        mistakes=[OTHER_QUANTITY.gives(height + spare)],
    )


shadows = story_skill(
    "shadow-problems",
    pgettext_lazy("skill", "Measuring heights with similar triangles"),
    "similarity",
    9,
    "HSG.SRT.B.5",
    "similar-triangles",
    "solving-proportions",
    theme="transformations",
)
SAME_SHAPE = _("The two triangles are similar, so their sides are in proportion.")


def _small_triangle(draw: Draw, uprights: tuple[int, ...]) -> tuple[Fraction, Fraction, int]:
    """A height and a base of about a person's size, and how many times larger the big triangle is."""
    height = Fraction(draw.pick(uprights), 10)
    return (
        height,
        draw.pick([base for tenths in (8, 12, 15, 20, 25, 30) if (base := Fraction(tenths, 10)) != height]),
        draw.integer(4, 12),
    )


@shadows.difficulty(1)
def two_shadows(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    tall, (pole, shadow, scale) = hobby.upright, _small_triangle(draw, (12, 15, 18, 20))
    high, short, long = (draw.measure(each, "m") for each in (pole, shadow, shadow * scale))
    story = Story(
        _(
            "A pole {height} tall casts a shadow {pole_shadow} long. "
            "At the same time, a {tall_thing} casts a shadow {shadow} long.",
            height=high,
            pole_shadow=short,
            tall_thing=tall,
            shadow=long,
        ),
        _(
            "{name} measures two shadows at the same moment: {shadow} for a {tall_thing}, and {pole_shadow} for a pole "
            "{height} tall.",
            name=name,
            shadow=long,
            tall_thing=tall,
            pole_shadow=short,
            height=high,
        ),
        _("How tall is the {tall_thing}?", tall_thing=tall),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x/{plain(shadow * scale)}={plain(pole)}/{plain(shadow)}",
        pole * scale,
        unit=draw.unit("m"),
        hints=[SKETCH, SAME_SHAPE],
        solution=[
            (SAME_SHAPE, f"{fraction('x', decimal(shadow * scale))}={fraction(decimal(pole), decimal(shadow))}"),
            f"x={decimal(pole * scale)}",
        ],
        mistakes=[
            ADDED_INSTEAD_OF_SCALING.gives(shadow * scale + pole - shadow),
            WRONG_SIDES_MATCHED.gives(shadow * scale * shadow / pole),
        ],
    )


@shadows.difficulty(2)
def shadows_that_end_together(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    tall, (pole, shadow, scale) = hobby.upright, _small_triangle(draw, (12, 15, 18, 20))
    gap = shadow * (scale - 1)
    high, short, far = (draw.measure(each, "m") for each in (pole, shadow, gap))
    story = Story(
        _(
            "A pole {height} tall stands {distance} from a {tall_thing}, so that both shadows end at the same point. "
            "The pole's shadow is {pole_shadow} long.",
            height=high,
            distance=far,
            tall_thing=tall,
            pole_shadow=short,
        ),
        _(
            "{name} moves a pole {height} tall until the tip of its shadow meets the tip of the shadow of a "
            "{tall_thing}. The pole is then {pole_shadow} from the tip and {distance} from the {tall_thing}.",
            name=name,
            height=high,
            tall_thing=tall,
            pole_shadow=short,
            distance=far,
        ),
        _("How tall is the {tall_thing}?", tall_thing=tall),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    whole = decimal(shadow * scale)
    return word_problem(
        draw,
        story,
        f"x/({plain(gap)}+{plain(shadow)})={plain(pole)}/{plain(shadow)}",
        pole * scale,
        unit=draw.unit("m"),
        hints=[_("How long is the whole of the longer shadow?"), SAME_SHAPE],
        solution=[
            (_("Find the longer shadow."), f"{decimal(gap)}+{decimal(shadow)}={whole}"),
            (SAME_SHAPE, f"{fraction('x', whole)}={fraction(decimal(pole), decimal(shadow))}"),
            f"x={decimal(pole * scale)}",
        ],
        mistakes=[WRONG_SIDES_MATCHED.gives(pole * (scale - 1)), STOPPED_EARLY.gives(shadow * scale)],
    )


@shadows.difficulty(3)
def shadow_on_a_wall(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    tall, (pole, shadow, scale), climb = (
        hobby.upright,
        _small_triangle(draw, (10, 12, 15, 20)),
        Fraction(draw.integer(8, 25), 10),
    )
    high, short, long, up = (draw.measure(each, "m") for each in (pole, shadow, shadow * scale, climb))
    above_the_wall = fraction(f"x-{decimal(climb)}", decimal(shadow * scale))
    story = Story(
        _(
            "The shadow of a {tall_thing} runs {shadow} along the ground, and then {wall_height} up a wall. "
            "At the same time a pole {height} tall casts a shadow {pole_shadow} long.",
            tall_thing=tall,
            shadow=long,
            wall_height=up,
            height=high,
            pole_shadow=short,
        ),
        _(
            "When a pole {height} tall has a shadow of {pole_shadow}, {name} sees the shadow of a {tall_thing} reach "
            "{wall_height} up a wall that is {shadow} away from it.",
            height=high,
            pole_shadow=short,
            name=name,
            tall_thing=tall,
            wall_height=up,
            shadow=long,
        ),
        _("How tall is the {tall_thing}?", tall_thing=tall),
        LEVEL_GROUND,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"(x-{plain(climb)})/{plain(shadow * scale)}={plain(pole)}/{plain(shadow)}",
        pole * scale + climb,
        unit=draw.unit("m"),
        hints=[_("Draw a level line from the top of the shadow on the wall."), SAME_SHAPE],
        solution=[
            (SAME_SHAPE, f"{above_the_wall}={fraction(decimal(pole), decimal(shadow))}"),
            f"x-{decimal(climb)}={decimal(pole * scale)}",
            f"x={decimal(pole * scale + climb)}",
        ],
        mistakes=[
            STOPPED_EARLY.gives(pole * scale),
            WRONG_SIDES_MATCHED.gives((shadow * scale + climb) * pole / shadow),
        ],
    )
