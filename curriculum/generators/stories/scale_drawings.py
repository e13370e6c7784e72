"""Stories about scale drawings."""

from curriculum.generators import Draw, Problem
from curriculum.generators.geometry.similarity import AREA_SCALED_AS_LENGTH
from curriculum.generators.notation import decimal, plain
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION
from curriculum.generators.stories.mistakes import STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import Story, age_of, scene, story_skill, word_problem
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

scale = story_skill(
    "scale-drawing-problems",
    pgettext_lazy("skill", "Scale drawings"),
    "ratio",
    7,
    "7.G.A.1",
    "direct-proportion-problems",
    theme="transformations",
)
TO_SCALE = _("The plan is accurate.")


def _plan(draw: Draw, detail: Message, question: Message, metres: int) -> Story:
    hobby, name, _friend = scene(draw)
    ground, one, real = hobby.ground, draw.measure(1, "cm"), draw.measure(metres, "m")
    return Story(
        _(
            "On a plan of a rectangular {ground}, {plan_length} stands for {real_length}. {detail}",
            ground=ground,
            plan_length=one,
            real_length=real,
            detail=detail,
        ),
        _(
            "{name} draws a rectangular {ground}, using {plan_length} for every {real_length}. {detail}",
            name=name,
            ground=ground,
            plan_length=one,
            real_length=real,
            detail=detail,
        ),
        question,
        TO_SCALE,
        age_of(draw, name),
    )


@scale.difficulty(1)
def real_length(draw: Draw) -> Problem:
    metres, drawn = draw.integer(2, 5), draw.decimal(3, 9)
    detail = _("On the plan it is {drawn} long.", drawn=draw.measure(drawn, "cm"))
    story = _plan(draw, detail, _("What is its real length, in {unit}?", unit=draw.unit_name("m")), metres)
    return word_problem(
        draw,
        story,
        f"x={plain(drawn)}*{metres}",
        drawn * metres,
        unit=draw.unit("m"),
        hints=[_("Every unit on the plan stands for the same real length.")],
        solution=[(_("Multiply by the scale."), rf"{decimal(drawn)}\times{metres}={decimal(drawn * metres)}")],
        mistakes=[WRONG_OPERATION.gives(drawn / metres), ADDED_IN_PROPORTION.gives(drawn + metres - 1)],
    )


@scale.difficulty(2)
def perimeter_on_the_plan(draw: Draw) -> Problem:
    metres, (b, a) = draw.integer(2, 5), sorted(draw.sample(range(2, 10), 2))
    long, wide = draw.measure(a * metres, "m"), draw.measure(b * metres, "m")
    question = _("What is its perimeter on the plan, in {unit}?", unit=draw.unit_name("cm"))
    story = _plan(draw, _("The real one is {length} by {width}.", length=long, width=wide), question, metres)
    edge = 2 * (a + b)
    return word_problem(
        draw,
        story,
        f"{metres}*x=2*({a * metres}+{b * metres})",
        edge,
        unit=draw.unit("cm"),
        hints=[_("Find the real perimeter, then scale it down.")],
        solution=[
            (_("Find the real perimeter."), rf"({a * metres}+{b * metres})\times2={edge * metres}"),
            rf"{edge * metres}\div{metres}={edge}",
        ],
        mistakes=[STOPPED_EARLY.gives(edge * metres), WRONG_OPERATION.gives(edge * metres**2)],
    )


@scale.difficulty(3)
def real_area(draw: Draw) -> Problem:
    metres, drawn = draw.integer(2, 5), draw.integer(6, 30)
    detail = _("On the plan its area is {drawn}.", drawn=draw.measure(drawn, "cm^2"))
    question = _("What is its real area, in {unit}?", unit=draw.unit_name("m^2"))
    return word_problem(
        draw,
        _plan(draw, detail, question, metres),
        f"x={drawn}*{metres}^2",
        drawn * metres**2,
        unit=draw.unit("m^2"),
        hints=[_("What real area does one unit square on the plan stand for?")],
        solution=[
            (_("Scale one unit square."), rf"{metres}\times{metres}={metres**2}"),
            rf"{drawn}\times{metres**2}={drawn * metres**2}",
        ],
        mistakes=[AREA_SCALED_AS_LENGTH.gives(drawn * metres)],
    )
