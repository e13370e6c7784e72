"""Equal ratios: in tables, and as proportions to solve."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.algebra.linear import linear_steps, solving
from curriculum.generators.filling import Gap, table
from curriculum.generators.notation import decimal, fraction, polynomial
from curriculum.generators.number.ratios import (
    ADDED_IN_PROPORTION,
    CROSSED_WRONGLY,
    ONE_SHARE,
    RATIO_REVERSED,
    ask_ratio,
    cancelling_ratio,
    coprime_pair,
    share_bars,
)
from curriculum.generators.proportion.common import Steps, ask, boxed, columns, difference, divide, plus, times
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

BLUE, YELLOW = pgettext_lazy("cans of paint", "Blue"), pgettext_lazy("cans of paint", "Yellow")
SAME_GREEN = _("Every column shows cans of paint that mix to the same shade of green. Complete the table.")
FIND_THE_MULTIPLIER = _("Find what the amount that you know has been multiplied by.")
SAME_TO_THE_OTHER = _("Do the same to the other amount, to keep the ratio.")

tables = Generator(
    "ratio-tables",
    pgettext_lazy("skill", "Ratio tables"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.3a",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios",),
    also_called=pgettext_lazy(
        "also called",
        "equivalent ratios, tables of equivalent ratios, double number lines, scaling recipes, comparing ratios",
    ),
    has_figures=True,
)


@tables.lesson(
    _(
        "Each column of a ratio table has the same ratio. To make a new column, multiply or divide both numbers of a "
        "column by the same thing, or add two columns together. Adding the same number to both does not work: it "
        "changes the mixture."
    ),
    drag=_("Make more batches"),
    values=(2, 3, 4, 5, 6),
)
def batches_of_green(draw: Draw, batches: int) -> tuple[Figure, Message]:
    picture = columns(draw, [BLUE, *range(2, 2 * batches + 1, 2)], [YELLOW, *range(3, 3 * batches + 1, 3)])
    return picture, _(
        "Both are multiplied by {scale}: ${line}$.", scale=batches, line=f"2:3={2 * batches}:{3 * batches}"
    )


@tables.difficulty(1)
def scaling_up(draw: Draw) -> Problem:
    (a, b), (m, n) = draw.shuffled(coprime_pair(draw, 7)), sorted(draw.sample(range(2, 9), 2))
    return Problem(
        SAME_GREEN,
        part=table(draw, [[BLUE, a, a * m, Gap(a * n)], [YELLOW, b, Gap(b * m), b * n]]),
        marks=2,
        check=task("ratio table"),
        solution=[
            (FIND_THE_MULTIPLIER, divide(a * m, a)),
            (SAME_TO_THE_OTHER, times(b, m)),
            (_("In the last column, the bottom number is the one that you know."), divide(b * n, b)),
            (SAME_TO_THE_OTHER, times(a, n)),
        ],
        mistakes=[ADDED_IN_PROPORTION.gives([a + b * n - b, b + a * m - a])],
    )


@tables.difficulty(1)
def scaling_down(draw: Draw) -> Problem:
    people, scale, each = draw.integer(2, 4), draw.integer(2, 4), 10 * draw.integer(4, 12)
    rice = people * scale * each
    heads = _("People"), _("Rice (g)")
    text = _(
        "A recipe for {many} people uses {rice} g of rice. How many grams are needed for {few} people?",
        many=people * scale,
        rice=rice,
        few=people,
    )
    steps: Steps = [
        (
            _("Set out what you know in a ratio table."),
            "",
            columns(draw, [heads[0], people * scale, people], [heads[1], rice, "?"]),
        ),
        (_("Find what the number of people has been divided by."), divide(people * scale, people)),
        (SAME_TO_THE_OTHER, divide(rice, scale)),
    ]
    return ask(
        text,
        people * each,
        f"{rice}/{people * scale}*{people}",
        steps,
        ADDED_IN_PROPORTION.gives(rice - people * scale + people),
        ONE_SHARE.gives(each),
        unit="g",
    )


@tables.difficulty(2)
def down_then_up(draw: Draw) -> Problem:
    (a, b), (m, n) = draw.shuffled(coprime_pair(draw, 7)), draw.shuffled(coprime_pair(draw, 7))
    return Problem(
        SAME_GREEN,
        part=table(draw, [[BLUE, a * m, a, a * n], [YELLOW, b * m, Gap(b), Gap(b * n)]]),
        marks=2,
        check=task("ratio table"),
        solution=[
            (_("Go down to the small column first. Find what the top was divided by."), divide(a * m, a)),
            (SAME_TO_THE_OTHER, divide(b * m, m)),
            (_("Now go up from the small column."), divide(a * n, a)),
            (SAME_TO_THE_OTHER, times(b, n)),
        ],
        mistakes=[ADDED_IN_PROPORTION.gives([b * m + a - a * m, b * m + a * n - a * m])],
    )


@tables.difficulty(2)
def adding_columns(draw: Draw) -> Problem:
    each, (m, n) = draw.integer(13, 39), coprime_pair(draw)
    text = _(
        "The table shows how many pages a printer prints at a steady rate. How many pages does it print in {minutes} "
        "minutes?",
        minutes=m + n,
    )
    steps: Steps = [
        (_("Look for columns that add up to the time that you want."), plus(m, n)),
        _("Printing for one time and then for the other prints both lots of pages."),
        (_("So add the pages in the same columns."), plus(m * each, n * each)),
    ]
    figure = columns(draw, [_("Minutes"), m, n], [_("Pages printed"), m * each, n * each])
    return ask(
        text, (m + n) * each, f"{m * each}/{m}*{m + n}", steps, ADDED_IN_PROPORTION.gives(n * each + m), figure=figure
    )


@tables.difficulty(3)
def with_a_row_of_totals(draw: Draw) -> Problem:
    (a, b), (m, n) = draw.shuffled(coprime_pair(draw, 7)), (draw.integer(2, 3), draw.integer(4, 11))
    draw.require(n % m)
    total = (a + b) * n
    return Problem(
        SAME_GREEN,
        part=table(
            draw,
            [
                [BLUE, a * m, Gap(a * n)],
                [YELLOW, b * m, Gap(b * n)],
                [pgettext_lazy("cans of paint", "Total"), (a + b) * m, total],
            ],
        ),
        marks=2,
        check=task("ratio table"),
        solution=[
            (
                _("Simplify the full column, to get the smallest batch."),
                f"{a * m}:{b * m}={a}:{b}",
                share_bars(draw, (a, b)),
            ),
            (_("Find how many of those batches make the new total."), rf"{total}\div({a}+{b})={n}"),
            (_("Multiply the blue by that."), times(a, n)),
            (_("Multiply the yellow by that too."), times(b, n)),
        ],
        mistakes=[RATIO_REVERSED.gives([b * n, a * n])],
    )


@tables.difficulty(3)
def comparing_mixtures(draw: Draw) -> Problem:
    (a, b), (c, d), (first, second) = coprime_pair(draw), coprime_pair(draw), draw.people(2)
    draw.require(a != c and max(a, c) <= 5 and 1 < abs(b * c - a * d) <= 9)
    text = _(
        "{first} mixes {a} cups of juice with {b} of water. {second} mixes {c} cups of juice with {d} of water. Each "
        "keeps to their recipe, and uses {juice} cups of juice. How many more cups of water are in the weaker drink?",
        first=first,
        second=second,
        a=a,
        b=b,
        c=c,
        d=d,
        juice=a * c,
    )
    juice, water = pgettext_lazy("cups", "Juice"), pgettext_lazy("cups", "Water")
    why = _("For {name}, the juice is multiplied by {scale}, so the water is too.")
    steps: Steps = [
        (why.with_values(name=first, scale=c), times(b, c), columns(draw, [juice, a, a * c], [water, b, b * c])),
        (why.with_values(name=second, scale=a), times(d, a), columns(draw, [juice, c, a * c], [water, d, d * a])),
        (
            _("With equal juice, the drink with more water is weaker. Subtract."),
            difference(b * c, a * d),
        ),
    ]
    return ask(
        text,
        abs(b * c - a * d),
        f"abs({a * c}/{a}*{b}-{a * c}/{c}*{d})",
        steps,
        ADDED_IN_PROPORTION.gives(abs(b - a - d + c)),
    )


proportions = Generator(
    "solving-proportions",
    pgettext_lazy("skill", "Solving proportions"),
    topic="ratio",
    grade=7,
    common_core="7.RP.A.2",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios", "one-step-equations"),
    also_called=pgettext_lazy(
        "also called",
        "cross multiplication, cross products, equal ratios, missing values in ratios, means and extremes",
    ),
)
CROSS = _("Multiply both sides by both denominators. That is cross-multiplying.")
OUTER_AND_INNER = _("In equal ratios, the two outer numbers have the same product as the two inner ones.")


@proportions.lesson(
    _(
        "A proportion says that two ratios are equal. Write them as fractions and multiply both sides by both "
        "denominators: each top ends up multiplied by the other bottom. So the two diagonals of the table have the "
        "same product, and that gives an equation for a missing number."
    ),
    drag=_("Change the second ratio"),
    values=(2, 3, 4, 5, 6),
)
def diagonals(draw: Draw, scale: int) -> tuple[Figure, Message]:
    line = rf"3\times{4 * scale}=4\times{3 * scale}={12 * scale}"
    return columns(draw, [BLUE, 3, 3 * scale], [YELLOW, 4, 4 * scale]), _(
        "Multiply along each diagonal: ${line}$.", line=line
    )


@proportions.difficulty(1)
def equal_ratios(draw: Draw) -> Problem:
    (a, b), scale = draw.shuffled(coprime_pair(draw)), draw.integer(2, 9)
    steps: Steps = [
        (_("Equal ratios have the same shares, in a different size."), "", share_bars(draw, (a, b))),
        (FIND_THE_MULTIPLIER, divide(a * scale, a)),
        (SAME_TO_THE_OTHER, times(b, scale)),
    ]
    return boxed(rf"{a}:{b}={a * scale}:\square", b * scale, steps, ADDED_IN_PROPORTION.gives(b + a * scale - a))


@proportions.difficulty(1)
def is_it_a_proportion(draw: Draw) -> Problem:
    (a, b), (m, n), is_equal = coprime_pair(draw, 7), coprime_pair(draw, 5), draw.chance()
    first, second = (a * m, b * m), (a * n, b * n if is_equal else b * m + a * n - a * m)
    text = _(
        "True or false? ${first}$ and ${second}$ are equal ratios.",
        first="{}:{}".format(*first),
        second="{}:{}".format(*second),
    )
    steps: Steps = [
        OUTER_AND_INNER,
        (_("Multiply the outer numbers."), times(first[0], second[1])),
        (_("Multiply the inner numbers."), times(first[1], second[0])),
        _("The products match, so the ratios are equal.")
        if is_equal
        else _("The products differ, so the ratios are not equal."),
    ]
    return ask(
        text,
        is_equal,
        task("same value", first="{}/{}".format(*first), second="{}/{}".format(*second)),
        steps,
        ADDED_IN_PROPORTION.gives(True),
    )


@proportions.difficulty(2)
def unknown_denominator(draw: Draw) -> Problem:
    (a, b), (m, n) = draw.shuffled(coprime_pair(draw, 7)), draw.shuffled(coprime_pair(draw, 7))
    return solving(
        f"{fraction(a * m, b * m)}={fraction(a * n, 'x')}",
        "x",
        b * n,
        steps=[(CROSS, f"{a * m}x={a * n * b * m}"), *linear_steps(a * m, 0, 0, a * n * b * m)],
        mistakes=[CROSSED_WRONGLY.gives(Fraction(a * a * n, b)), ADDED_IN_PROPORTION.gives(b * m + a * n - a * m)],
    )


@proportions.difficulty(2)
def write_the_proportion(draw: Draw) -> Problem:
    pole, shadow, scale = (
        draw.pick((2, 3)),
        draw.pick((Fraction(6, 5), Fraction(3, 2), Fraction(8, 5), Fraction(12, 5))),
        draw.integer(3, 7),
    )
    long, height = shadow * scale, pole * scale
    text = _(
        "A pole {pole} tall casts a shadow {shadow} long. At the same moment, a tree beside it casts a shadow {long} "
        "long. Heights and shadows are in the same ratio. How tall is the tree?",
        pole=draw.measure(pole, "m"),
        shadow=draw.measure(shadow, "m"),
        long=draw.measure(long, "m"),
    )
    steps: Steps = [
        (
            _("Call the tree's height $x$. Put height over shadow on both sides."),
            f"{fraction('x', decimal(long))}={fraction(pole, decimal(shadow))}",
        ),
        (CROSS, f"{decimal(shadow)}x={decimal(pole * long)}"),
        (_("Divide both sides by the number in front of $x$."), f"x={height}"),
    ]
    slips = ADDED_IN_PROPORTION.gives(pole + long - shadow), CROSSED_WRONGLY.gives(long * shadow / pole)
    return ask(text, height, f"x/{decimal(long)}={pole}/{decimal(shadow)}", steps, *slips, unit=draw.unit("m"))


@proportions.difficulty(3)
def ratio_from_equal_products(draw: Draw) -> Problem:
    (a, b), scale = draw.shuffled(coprime_pair(draw)), draw.integer(2, 6)
    text = _(
        "${equation}$, and neither letter is 0. Write $x:y$ in its simplest form.",
        equation=f"{b * scale}x={a * scale}y",
    )
    steps = [
        OUTER_AND_INNER,
        _(
            "$x$ is an outer number, so {outer} is the other one. That leaves {inner} inside, next to $y$.",
            outer=b * scale,
            inner=a * scale,
        ),
        *cancelling_ratio(draw, (a * scale, b * scale)),
    ]
    return ask_ratio(text, (a, b), (f"1/{b * scale}", f"1/{a * scale}"), steps)


@proportions.difficulty(3)
def unknown_on_both_sides(draw: Draw) -> Problem:
    (a, b), scale = coprime_pair(draw), draw.integer(2, 8)
    gap = (b - a) * scale
    expand = _("Multiply the whole of the bracket.")
    return solving(
        f"{fraction('x', polynomial(1, gap))}={fraction(a, b)}",
        "x",
        a * scale,
        steps=[(CROSS, f"{b}x={a}(x+{gap})"), (expand, f"{b}x={a}x+{a * gap}"), *linear_steps(b, 0, a, a * gap)],
        mistakes=[CROSSED_WRONGLY.gives(-b * scale)],
        shows_working=True,
    )
