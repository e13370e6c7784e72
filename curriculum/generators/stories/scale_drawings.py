"""Stories about plans and maps."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.geometry.similarity import AREA_SCALED_AS_LENGTH
from curriculum.generators.notation import Number
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.stories.asides import PLAN
from curriculum.generators.stories.drawings import rectangle
from curriculum.generators.stories.mistakes import STOPPED_EARLY, UNITS_MIXED
from curriculum.generators.stories.settings import GROUNDS, OUTINGS
from curriculum.generators.stories.sketches import bars, equal, table
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

SCALED_BACKWARDS = Mistake(
    "scale-used-backwards-in-story",
    _("Uses a scale in the wrong direction"),
    _("Real lengths are larger than those on a plan. Should you multiply or divide?"),
)

scale = story_skill(
    "scale-drawing-problems",
    pgettext_lazy("skill", "Scale drawings"),
    "ratio",
    7,
    "7.G.A.1",
    "direct-proportion-problems",
    theme="transformations",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called", "map scales, scale factor, floor plans, blueprints, scale models, actual distance"
    ),
)


@scale.lesson(
    _(
        "A scale says what each unit on a drawing stands for. Multiply to go from the drawing to real life, and "
        "divide to go back. A scale such as 1 : 200 compares lengths in the same unit. For an area, scale both the "
        "length and the width."
    ),
    drag=_("Change the length on the plan"),
    values=(2, 3, 4, 5, 6),
)
def each_centimetre(draw: Draw, drawn: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(drawn, "1 cm", shaded=drawn), equal(drawn, "5 m", total=f"{5 * drawn} m"))
    return figure, _("At 1 cm to 5 m, a line of {drawn} cm stands for {real} m.").with_values(
        drawn=drawn, real=5 * drawn
    )


def _plan(draw: Draw, *, metric: bool = False) -> Story:
    s = Story(draw, GROUNDS, metric=metric)
    s.one, s.scale = 1, draw.pick((2, 4, 5, 10))
    s.long, s.wide = Fraction(draw.integer(6, 20), 2), draw.integer(2, 9)
    s.length, s.width = s.long * s.scale, s.wide * s.scale
    draw.require(s.wide < s.long <= 2 * s.wide)
    s.require_between(s.length, s.shortest, s.longest)
    s.require_between(s.width, s.shortest, s.longest)
    return s


def _scale_table(s: Story, drawn: Number | str, real: Number | str) -> Figure:
    return table(s.draw, [s.draw.unit("cm"), 1, drawn], [s.draw.unit("m"), s.scale, real])


@scale.difficulty(1)
def real_length(draw: Draw) -> Problem:
    s = _plan(draw)
    s.tell(
        _("On a plan of a {ground}, {one.cm} stands for {scale.m}. The {ground} is {long.cm} long on the plan."),
        _("{name} draws a {ground}, using {one.cm} for every {scale.m}. On the drawing it is {long.cm} long."),
        _("What is its real length, in {unit}?"),
        PLAN,
    )
    s.note(_("Each {one.cm} on the plan is another {scale.m}."), _scale_table(s, s.long, "?"))
    s.step(_("From the plan to real life, multiply."), "long*scale")
    s.check("key÷scale")
    return s.problem(
        "x=long*scale",
        SCALED_BACKWARDS.gives("long/scale"),
        ADDED_IN_PROPORTION.gives("long+scale-1"),
        unit="m",
        figure=rectangle(s, s.long, s.wide, s.label(s.long, "cm"), ""),
    )


@scale.difficulty(1)
def length_on_the_plan(draw: Draw) -> Problem:
    s = _plan(draw)
    s.tell(
        _("A {ground} is {length.m} long. {name} draws a plan on which {one.cm} stands for {scale.m}."),
        _("{name} uses a scale of {one.cm} to {scale.m} to draw a {ground} that is {length.m} long."),
        _("How long is it on the plan, in {unit}?"),
        PLAN,
    )
    s.note(_("Every {scale.m} takes up {one.cm} of the plan."), _scale_table(s, "?", s.length))
    s.step(_("From real life to the plan, divide."), "length÷scale")
    s.check("key*scale")
    return s.problem(
        "x*scale=length", SCALED_BACKWARDS.gives("length*scale"), ADDED_IN_PROPORTION.gives("length-scale+1"), unit="cm"
    )


@scale.difficulty(2)
def a_map_with_a_ratio(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS, metric=True)
    s.scale, s.drawn = draw.pick((20_000, 25_000, 50_000, 200_000)), draw.integer(4, 16)
    s.tell(
        _("A map has a scale of $1:{scale}$. On it, the {place} is {drawn.cm} from the school."),
        _("{name} measures {drawn.cm} from the school to the {place}, on a map whose scale is $1:{scale}$."),
        _("What is the real distance, in {unit}?"),
        PLAN,
    )
    s.step(_("Both sides of the ratio are in one unit, so this gives centimetres."), "real: drawn*scale")
    s.step(_("There are 100 centimetres in a metre."), "metres: real÷100")
    s.step(_("There are 1000 metres in a kilometre."), "metres÷1000")
    return s.problem("100000*x=drawn*scale", UNITS_MIXED.gives("real/1000"), STOPPED_EARLY.gives("metres"), unit="km")


@scale.difficulty(2)
def finding_the_scale(draw: Draw) -> Problem:
    s = _plan(draw, metric=True)
    s.tell(
        _("A {ground} is {length.m} long. On a plan it is {long.cm} long."),
        _("{name} draws a line of {long.cm} for the side of a {ground}, which is really {length.m}."),
        _("The scale is $1:n$. What is $n$?"),
        PLAN,
    )
    s.note(_("A ratio compares lengths in the same unit."))
    s.step(_("Change the real length to centimetres."), "real: length*100")
    s.step(
        _("Find what one centimetre on the plan stands for."),
        "real÷long",
        table(draw, [pgettext_lazy("scale", "Plan"), s.long, 1], [pgettext_lazy("scale", "Real"), s.real, "?"]),
    )
    return s.problem("long*x=100*length", UNITS_MIXED.gives("scale"), STOPPED_EARLY.gives("real"))


@scale.difficulty(3)
def real_area(draw: Draw) -> Problem:
    s = _plan(draw)
    s.area = s.long * s.wide
    s.tell(
        _("On a plan of a {ground}, {one.cm} stands for {scale.m}. Its area on the plan is {area.cm2}."),
        _("A {ground} covers {area.cm2} of a plan that is drawn at {one.cm} to {scale.m}."),
        _("What is its real area, in {unit}?"),
        PLAN,
    )
    side = s.label(s.scale, "m")
    s.note(
        _("A square of side {one.cm} on the plan stands for this real square."),
        rectangle(s, s.scale, s.scale, side, side),
    )
    s.step(_("Both sides are scaled, so square the scale."), "each: scale*scale")
    s.step(_("Multiply by the number of such squares."), "each*area")
    return s.problem(
        "x=area*scale^2", AREA_SCALED_AS_LENGTH.gives("area*scale"), STOPPED_EARLY.gives("each"), unit="m^2"
    )


@scale.difficulty(3)
def redrawn_to_another_scale(draw: Draw) -> Problem:
    s = _plan(draw)
    s.other = draw.pick([each for each in (2, 4, 5, 10) if each != s.scale])
    draw.require(2 <= s.length / s.other <= 25 and (10 * s.length / s.other).denominator == 1)
    s.tell(
        _(
            "A {ground} is {long.cm} long on a plan where {one.cm} stands for {scale.m}. {name} redraws it so that "
            "{one.cm} stands for {other.m}."
        ),
        _(
            "{name} copies a plan of a {ground}, changing {one.cm} from {scale.m} to {other.m}. It was {long.cm} long "
            "on the old plan."
        ),
        _("How long is it on the new plan?"),
        PLAN,
    )
    s.note(_("The real length is the same for both plans."))
    s.step(_("Use the old scale to find the real length."), "long*scale", _scale_table(s, s.long, "?"))
    s.step(_("Use the new scale to go back to a plan."), "length÷other")
    return s.problem(
        "x*other=long*scale",
        SCALED_BACKWARDS.gives("long*other/scale"),
        STOPPED_EARLY.gives("length"),
        unit="cm",
        figure=rectangle(s, s.long, s.wide, s.label(s.long, "cm"), ""),
    )
