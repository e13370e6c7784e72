"""Saying a limit as an inequality, and what may be done to one."""

from collections.abc import Sequence

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.algebra.inequalities import (
    AT_LEAST,
    AT_MOST,
    ENDS_MISCOUNTED,
    NEEDLESSLY_REVERSED,
    NOT_REVERSED,
)
from curriculum.generators.algebra.linear import (
    REVERSED,
)
from curriculum.generators.notation import (
    polynomial,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import jumps

WRONG_WAY_ROUND = Mistake(
    "inequality-points-the-wrong-way",
    _("Writes the inequality sign the wrong way round"),
    _("The wide end of the sign faces the larger amount. Test it with a number that should be allowed."),
)
SIGNS = {"at least": AT_LEAST, "at most": AT_MOST, "more than": ">", "less than": "<"}
OTHER_END = {AT_LEAST: ">", AT_MOST: "<", ">": AT_LEAST, "<": AT_MOST}
PHRASES = {
    "at least": _("at least {limit}"),
    "at most": _("at most {limit}"),
    "more than": _("more than {limit}"),
    "less than": _("less than {limit}"),
}
MEANINGS = {
    "at least": _("“At least” allows the limit and anything above it."),
    "at most": _("“At most” allows the limit and anything below it."),
    "more than": _("“More than” allows anything above the limit, but not the limit itself."),
    "less than": _("“Less than” allows anything below the limit, but not the limit itself."),
}
JOIN = _("Join the amount and its limit with that sign.")

writing = Generator(
    "writing-inequalities",
    pgettext_lazy("skill", "Writing inequalities"),
    topic="inequalities",
    grade=6,
    common_core="6.EE.B.8",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("testing-solutions",),
    also_called=pgettext_lazy(
        "also called", "inequality symbols, at least, at most, properties of inequalities, forming inequalities"
    ),
)


@writing.lesson(
    _(
        r"An inequality sets a limit. The wide end of the sign faces the larger amount. A line under the sign "
        r"means that the limit itself is allowed. So “more than 5” is $n>5$, “at least 5” is $n\ge5$, and “at "
        r"most 5” is $n\le5$."
    )
)
def the_numbers_allowed(draw: Draw) -> tuple[Figure, Message]:
    return jumps([5, 6, 7, 8], [], draw.language, also=[2, 3, 4]), _(
        r"The dots show whole numbers with $n\ge5$. They include 5, and go on for ever."
    )


def _limit(
    draw: Draw, text: Message, quantity: str, limit: int, first: Message, phrases: Sequence[str] = tuple(SIGNS)
) -> Problem:
    phrase = draw.pick(phrases)
    sign, said = SIGNS[phrase], draw.say(PHRASES[phrase].with_values(limit=limit))
    return Problem(
        draw.sentences(text.with_values(limit=said), _("Write this as an inequality.")),
        answer=f"{quantity}{sign}{limit}",
        form=None,
        check=task("in-symbols", quantity=quantity, phrases=[phrase], limits=[limit]),
        hints=[_("Is the limit itself allowed?"), MEANINGS[phrase]],
        solution=[first, MEANINGS[phrase], (JOIN, f"{quantity}{sign}{limit}")],
        mistakes=[
            WRONG_WAY_ROUND.gives(f"{quantity}{REVERSED[sign]}{limit}"),
            ENDS_MISCOUNTED.gives(f"{quantity}{OTHER_END[sign]}{limit}"),
        ],
    )


@writing.difficulty(1)
def a_simple_limit(draw: Draw) -> Problem:
    text = _("The number of people on a bus, $n$, is {limit}.")
    return _limit(draw, text, "n", draw.integer(12, 60), _("The amount that is limited is $n$."))


@writing.difficulty(2)
def a_limit_on_an_expression(draw: Draw) -> Problem:
    a, b = draw.integer(2, 9), draw.integer(1, 12)
    text = _("When $x$ is multiplied by {a} and then {b} is added, the result is {limit}.", a=a, b=b)
    first = _("First write the amount: ${quantity}$.", quantity=f"{a}x+{b}")
    return _limit(draw, text, f"{a}x+{b}", draw.integer(15, 50), first)


@writing.difficulty(3)
def a_limit_in_a_story(draw: Draw) -> Problem:
    each, driver = 5 * draw.integer(3, 8), draw.integer(55, 85)
    text = _(
        "A person of mass {driver} kg takes $n$ boxes of {each} kg each into a lift. Their total mass in "
        "kilograms must be {limit}.",
        driver=driver,
        each=each,
    )
    first = _("First write the amount: ${quantity}$.", quantity=f"{each}n+{driver}")
    return _limit(draw, text, f"{each}n+{driver}", 50 * draw.integer(8, 20), first, ("at most", "less than"))


@writing.difficulty(2)
def between_two_limits(draw: Draw) -> Problem:
    low, high = draw.integer(2, 12), draw.integer(15, 30)
    phrases = [draw.pick(("at least", "more than")), draw.pick(("at most", "less than"))]
    lower, upper = (
        draw.say(PHRASES[each].with_values(limit=limit)) for each, limit in zip(phrases, (low, high), strict=True)
    )
    left, right = REVERSED[SIGNS[phrases[0]]], SIGNS[phrases[1]]
    return Problem(
        _(
            "The number of players, $n$, must be {lower} and {upper}. Write this as one inequality, with $n$ in "
            "the middle.",
            lower=lower,
            upper=upper,
        ),
        answer=f"{low}{left}n{right}{high}",
        form=None,
        check=task("in-symbols", quantity="n", phrases=phrases, limits=[low, high]),
        solution=[
            MEANINGS[phrases[0]],
            MEANINGS[phrases[1]],
            (_("Write the smaller end first."), f"{low}{left}n{right}{high}"),
        ],
        mistakes=[
            ENDS_MISCOUNTED.gives(f"{low}{OTHER_END[left]}n{right}{high}"),
            ENDS_MISCOUNTED.gives(f"{low}{left}n{OTHER_END[right]}{high}"),
        ],
    )


@writing.difficulty(3)
def what_follows_from_an_inequality(draw: Draw) -> Problem:
    sign, k, b = draw.pick("<>"), draw.either_sign(2, 7), draw.either_sign(1, 9)
    left, right, now = polynomial(k, b, letter="a"), polynomial(k, b, letter="b"), sign if k > 0 else REVERSED[sign]
    scaling = (
        _("Multiplying by a positive number keeps the order.")
        if k > 0
        else _("Multiplying by a negative number reverses the order.")
    )
    return Problem(
        _(
            "You know that ${known}$. How does ${left}$ compare with ${right}$?",
            known=f"a{sign}b",
            left=left,
            right=right,
        ),
        answer=f"{left}{now}{right}",
        as_choice=True,
        other_options=[f"{left}={right}"],
        check=task("sign-between", known=f"a{sign}b", left=left, right=right),
        solution=[
            (_("Start from what you know."), f"a{sign}b"),
            (scaling, f"{k}a{now}{k}b"),
            (_("Adding or subtracting the same number keeps the order."), f"{left}{now}{right}"),
        ],
        mistakes=[(NEEDLESSLY_REVERSED if k > 0 else NOT_REVERSED).gives(f"{left}{REVERSED[now]}{right}")],
    )
