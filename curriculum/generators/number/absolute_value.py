"""Absolute value: the distance of a number from zero."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.notation import decimal
from curriculum.generators.number.asking import Rewriting, asked, in_steps, marked, ordering
from curriculum.generators.number.negatives import SIGN_OF_SUM
from curriculum.generators.problem import SolutionLine
from curriculum.generators.vocabulary import OR
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures

BARS_IGNORED = Mistake(
    "absolute-value-ignored",
    _("Treats absolute-value bars as brackets"),
    _("An absolute value is a distance, so it is never negative."),
)
SIGNS_DROPPED_INSIDE = Mistake(
    "signs-dropped-inside-bars",
    _("Makes every number inside the bars positive"),
    _("Work out what is inside the bars first, and only then take its size."),
)
OUTSIDE_SIGN_DROPPED = Mistake(
    "sign-outside-bars-dropped",
    _("Drops a minus sign that is outside the bars"),
    _("The bars act only on what is inside them. A minus sign outside stays."),
)

absolute_value = Generator(
    "absolute-value",
    pgettext_lazy("skill", "Absolute value"),
    topic="negatives",
    grade=7,
    common_core="6.NS.C.7c",
    china_standard=china(4, "numbers-and-expressions"),
    prerequisites=("negatives-in-context",),
    also_called=pgettext_lazy("also called", "modulus, magnitude, distance from zero, opposites"),
)
DISTANCE = _("An absolute value is a distance from zero.")
INSIDE_FIRST = _("Work out what is inside the bars first.")


@absolute_value.lesson(
    _(
        "The absolute value of a number is its distance from zero, written between bars. A distance is never "
        "negative. Opposite numbers, such as $-3$ and $3$, are equally far from zero, so they have the same absolute "
        "value."
    ),
    drag=_("Move the number"),
    values=(-5, -3, -1, 1, 3, 5),
)
def the_distance_from_zero(draw: Draw, value: int) -> tuple[Figure, Message]:
    figure = pictures.jumps([0, value], [abs(value)], draw.language, also=[-5, 5])
    return figure, _("The arrow shows ${working}$.", working=f"|{value}|={abs(value)}")


@absolute_value.difficulty(1)
def sum_of_sizes(draw: Draw) -> Problem:
    a, b = -draw.integer(2, 25), draw.either_sign(2, 25)
    steps: list[Rewriting] = [
        (DISTANCE, f"{-a}+|{b}|", pictures.jumps([0, a], [-a], draw.language)),
        (BARS_IGNORED.feedback, f"{-a}+{abs(b)}"),
        (_("Add the two distances."), abs(b) - a),
    ]
    return in_steps(f"|{a}|+|{b}|", steps, [BARS_IGNORED.gives(a + b)])


@absolute_value.difficulty(1)
def closest_to_the_standard(draw: Draw) -> Problem:
    sizes = sorted(draw.sample([Fraction(each, 10) for each in range(3, 40)], 4))
    best, *others = (
        size * sign for size, sign in zip(sizes, (draw.pick((1, -1)), 1, *draw.shuffled((1, -1))), strict=True)
    )
    shown = [f"{'+' if each > 0 else ''}{decimal(each)}" for each in (best, *others)]
    text = _(
        "Four balls are weighed. Grams over the standard are positive, and grams under are negative. Which result is "
        "closest to the standard?"
    )
    solution: list[SolutionLine] = [
        _("Over or under does not matter here, only the distance from zero."),
        (_("Compare their distances from zero."), "<".join(map(decimal, sizes))),
        (_("The least absolute value is the closest."), decimal(best)),
    ]
    nearest = _("The lowest number is not the closest. Compare the distances from zero.")
    mistakes = [BARS_IGNORED.gives(min(shown, key=Fraction), nearest)]
    return asked(
        text,
        shown[0],
        task("nearest offered", expression="0", offered=[best, *others]),
        solution,
        mistakes,
        other_options=shown[1:],
        as_choice=True,
    )


@absolute_value.difficulty(2)
def size_of_a_difference(draw: Draw) -> Problem:
    a, gap, c = draw.integer(2, 15), draw.integer(2, 12), draw.integer(2, 15)
    steps: list[Rewriting] = [(INSIDE_FIRST, f"|-{gap}|-|-{c}|"), (DISTANCE, f"{gap}-{c}"), (SIGN_OF_SUM, gap - c)]
    return in_steps(
        f"|{a}-{a + gap}|-|-{c}|", steps, [BARS_IGNORED.gives(c - gap), SIGNS_DROPPED_INSIDE.gives(2 * a + gap - c)]
    )


@absolute_value.difficulty(2)
def signs_inside_and_outside(draw: Draw) -> Problem:
    a, b, c, d = sorted(draw.sample(range(1, 13), 4))
    values = {f"-|-{c}|": -c, f"-{a}": -a, f"|-{b}|": b, f"-(-{d})": d}
    reasons: list[SolutionLine] = [
        (DISTANCE, f"|-{b}|={b}"),
        (OUTSIDE_SIGN_DROPPED.feedback, f"-|-{c}|=-{c}"),
        (_("The opposite of a negative number is positive."), f"-(-{d})={d}"),
    ]
    return ordering(
        draw, list(values), reasons, [OUTSIDE_SIGN_DROPPED.gives([1, 2, 0, 3]), BARS_IGNORED.gives([2, 1, 0, 3])]
    )


@absolute_value.difficulty(3)
def both_sides_of_a_point(draw: Draw) -> Problem:
    centre, gap = draw.either_sign(1, 9), draw.integer(2, 12)
    inside = f"x{-centre:+}"
    return Problem(
        _("Find every $x$ for which $|{expression}|={value}$.", expression=inside, value=gap),
        answer=f"x={centre + gap}{draw.say(OR)}x={centre - gap}",
        form="solved",
        given=f"|{inside}|={gap}",
        check=task("solve", statement=f"|{inside}|={gap}"),
        hints=[DISTANCE, _("Two numbers have that absolute value.")],
        solution=[
            (_("What is inside may be positive or negative."), rf"{inside}=\pm{gap}"),
            (
                _("So $x$ is that far from ${centre}$, on either side.", centre=centre),
                rf"x_1={centre + gap},\ x_2={centre - gap}",
                marked(draw, centre - gap, centre, centre + gap),
            ),
        ],
        mistakes=[BARS_IGNORED.gives(f"x={centre + gap}", _("That is one value. There is another."))],
    )


@absolute_value.difficulty(3)
def two_sizes_that_total_zero(draw: Draw) -> Problem:
    a, b = draw.integer(1, 9), -draw.integer(1, 9)
    statement = f"|a-{a}|+|b+{-b}|=0"
    text = _("${statement}$. Find the value of $a-b$.", statement=statement)
    solution: list[SolutionLine] = [
        _("Neither absolute value can be negative, so both must be zero."),
        (_("Only zero has absolute value zero."), f"a={a}"),
        f"b={b}",
        (_("Put both values in."), f"a-b={a}-({b})={a - b}"),
    ]
    opposite = _("Each letter must make what is inside its bars zero.")
    mistakes = [SIGNS_DROPPED_INSIDE.gives(a + b, opposite), SIGNS_DROPPED_INSIDE.gives(b - a, opposite)]
    return asked(text, a - b, task("sizes that total zero", statement=statement, expression="a-b"), solution, mistakes)
