"""Stories about working together."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import fraction, number
from curriculum.generators.stories.mistakes import OTHER_QUANTITY
from curriculum.generators.stories.telling import Story, age_of, scene, story_skill, word_problem
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

TIMES_COMBINED = Mistake(
    "times-combined-instead-of-rates",
    _("Adds or averages times instead of rates"),
    _("Work with the fraction of the job that each does in a minute."),
)

work = story_skill(
    "work-rate-problems",
    pgettext_lazy("skill", "Working together"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-with-fractions",
    "inverse-proportion-problems",
)
EACH_MINUTE = _("What fraction of the job does each do in one minute?")
UNHINDERED = _("Each works at a steady rate, alone or together.")


def _job(draw: Draw) -> tuple[int, int, int]:
    """The minutes that the quicker and the slower take alone, and that they take together."""
    together = draw.integer(6, 40)
    quick = draw.pick([each for each in range(together + 2, 2 * together) if each * together % (each - together) == 0])
    slow = quick * together // (quick - together)
    draw.require(slow <= 120)
    return quick, slow, together


def _each_alone(draw: Draw, quick: int, slow: int, question: Message) -> Story:
    hobby, name, friend = scene(draw)
    things = hobby.collectable
    return Story(
        _(
            "{name} can sort a box of {things.many} in {minutes} minutes, and {friend} can sort it in {friend_minutes} "
            "minutes.",
            name=name,
            things=things,
            minutes=quick,
            friend=friend,
            friend_minutes=slow,
        ),
        _(
            "Working alone, {name} needs {minutes} minutes to label a set of {things.many}, and {friend} needs "
            "{friend_minutes}.",
            name=name,
            minutes=quick,
            things=things,
            friend=friend,
            friend_minutes=slow,
        ),
        question,
        UNHINDERED,
        age_of(draw, name),
    )


@work.difficulty(1)
def both_together(draw: Draw) -> Problem:
    quick, slow, together = _job(draw)
    story = _each_alone(draw, quick, slow, _("How many minutes do they take together?"))
    return word_problem(
        draw,
        story,
        f"x/{quick}+x/{slow}=1",
        together,
        unit="min",
        hints=[EACH_MINUTE],
        solution=[
            (_("Add their rates."), f"{fraction(1, quick)}+{fraction(1, slow)}={fraction(1, together)}"),
            rf"1\div{fraction(1, together)}={together}",
        ],
        mistakes=[TIMES_COMBINED.gives(Fraction(quick + slow, 2)), TIMES_COMBINED.gives(quick + slow)],
    )


@work.difficulty(2)
def the_other_alone(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (quick, slow, together), things = _job(draw), hobby.collectable
    story = Story(
        _(
            "{name} and {friend} sort a box of {things.many} together in {joint_minutes} minutes. "
            "Alone, {name} takes {minutes} minutes.",
            name=name,
            friend=friend,
            things=things,
            joint_minutes=together,
            minutes=quick,
        ),
        _(
            "{name} takes {minutes} minutes to label a set of {things.many}, but only {joint_minutes} minutes with "
            "help from {friend}.",
            name=name,
            minutes=quick,
            things=things,
            joint_minutes=together,
            friend=friend,
        ),
        _("How many minutes would {friend} take alone?", friend=friend),
        UNHINDERED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"1/{quick}+1/x=1/{together}",
        slow,
        unit="min",
        hints=[EACH_MINUTE],
        solution=[
            (_("Subtract the rates."), f"{fraction(1, together)}-{fraction(1, quick)}={fraction(1, slow)}"),
            rf"1\div{fraction(1, slow)}={slow}",
        ],
        mistakes=[TIMES_COMBINED.gives(quick - together), TIMES_COMBINED.gives(2 * together)],
    )


@work.difficulty(3)
def one_leaves_early(draw: Draw) -> Problem:
    quick, slow, together = _job(draw)
    shared = draw.integer(2, together - 2)
    rest = 1 - Fraction(shared, together)
    draw.require((rest * slow).denominator == 1)
    question = _(
        "They work together for {minutes} minutes, and then the slower one finishes alone. "
        "How many more minutes does that take?",
        minutes=shared,
    )
    return word_problem(
        draw,
        _each_alone(draw, quick, slow, question),
        f"{shared}/{quick}+({shared}+x)/{slow}=1",
        rest * slow,
        unit="min",
        hints=[EACH_MINUTE, _("What fraction is left when one of them stops?")],
        solution=[
            (
                pgettext_lazy("of a job", "Find the fraction left."),
                rf"1-{shared}\times\left({fraction(1, quick)}+{fraction(1, slow)}\right)={number(rest)}",
            ),
            rf"{number(rest)}\div{fraction(1, slow)}={rest * slow}",
        ],
        mistakes=[TIMES_COMBINED.gives(slow - shared), OTHER_QUANTITY.gives(rest * slow + shared)],
    )
