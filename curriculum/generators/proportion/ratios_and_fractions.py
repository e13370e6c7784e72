"""One relationship as a ratio, a fraction and an equation."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.notation import fraction, number, term
from curriculum.generators.number.fraction_arithmetic import cancelling
from curriculum.generators.number.percentages import OTHER_PART
from curriculum.generators.number.ratios import (
    PART_AS_WHOLE,
    RATIO_REVERSED,
    as_ratio,
    ask_ratio,
    coprime_pair,
    share_bars,
)
from curriculum.generators.proportion.common import Steps, ask, ask_fraction, bars, minus, plus, strip
from curriculum.generators.proportion.parts_of_amounts import OF_THE_WRONG_WHOLE
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

DRAW_THE_SHARES = _("Draw the ratio, with one box for each share.")
WHOLE_OF_SHARES = _("The whole is all the shares together.")
PART_OR_WHOLE = _("A ratio compares a part with a part. A fraction of the whole compares a part with all the parts.")

linking = Generator(
    "ratios-and-fractions",
    pgettext_lazy("skill", "Ratios and fractions"),
    topic="ratio",
    grade=6,
    common_core="6.RP.A.1",
    china_standard=china(3, "quantitative-relations"),
    prerequisites=("simplifying-ratios", "multiplying-fractions"),
    also_called=pgettext_lazy(
        "also called",
        "ratio to fraction, fraction to ratio, part-to-part and part-to-whole, ratios as equations, multiplicative "
        "relationships",
    ),
)


@linking.lesson(
    _(
        "One picture shows a ratio and several fractions. The ratio compares the two bars. A fraction of the whole "
        "has all the boxes on the bottom. A fraction of the other part has only that part's boxes on the bottom. So "
        "always ask: a fraction of what?"
    ),
    drag=_("Change the second part"),
    values=(3, 5, 7, 9),
)
def two_against(draw: Draw, other: int) -> tuple[Figure, Message]:
    caption = _(
        "$A:B=2:{other}$. So $A$ is ${of_whole}$ of the whole, and ${of_other}$ of $B$.",
        other=other,
        of_whole=fraction(2, 2 + other),
        of_other=fraction(2, other),
    )
    return share_bars(draw, (2, other), names="AB"), caption


@linking.difficulty(1)
def fraction_of_the_whole(draw: Draw) -> Problem:
    a, b = draw.shuffled(coprime_pair(draw))
    text = _(
        "A bowl holds only apples and pears, in the ratio ${ratio}$. What fraction of the fruit is apples?",
        ratio=f"{a}:{b}",
    )
    steps: Steps = [
        (DRAW_THE_SHARES, "", share_bars(draw, (a, b))),
        (WHOLE_OF_SHARES, plus(a, b)),
        (_("Put the apples' shares over all the shares."), fraction(a, a + b)),
    ]
    return ask_fraction(
        text,
        Fraction(a, a + b),
        f"{a}/({a}+{b})",
        steps,
        PART_AS_WHOLE.gives(Fraction(a, b), PART_OR_WHOLE),
        OTHER_PART.gives(Fraction(b, a + b)),
    )


@linking.difficulty(1)
def ratio_from_a_fraction(draw: Draw) -> Problem:
    share = draw.proper_fraction(range(5, 13))
    top, bottom = share.as_integer_ratio()
    text = _(
        "${share}$ of the seats in a hall are taken. Write the ratio of taken seats to empty seats, in its simplest "
        "form.",
        share=number(share),
    )
    steps: Steps = [
        (
            _("The denominator counts all the shares, and the numerator counts the taken ones."),
            "",
            bars(draw, strip(bottom, top, bottom - top)),
        ),
        (_("The other shares are the empty seats."), minus(bottom, top)),
        (_("Write the parts in the order that is asked for."), f"{top}:{bottom - top}"),
    ]
    return ask_ratio(
        text, (top, bottom - top), (share, f"1-{share}"), steps, PART_AS_WHOLE.gives(f"{top}:{bottom}", PART_OR_WHOLE)
    )


@linking.difficulty(2)
def fraction_of_the_other_part(draw: Draw) -> Problem:
    (a, b), scale = coprime_pair(draw, 5), 2
    third = draw.pick((3, 5, 7, 9))
    ratio = (a * scale, third, b * scale)
    text = _(
        "Ropes A, B and C have lengths in the ratio ${ratio}$. What fraction of the length of C is the length of A? "
        "Give it in its simplest form.",
        ratio=as_ratio(ratio),
    )
    steps = [
        (DRAW_THE_SHARES, "", share_bars(draw, ratio, names="ABC")),
        (_("A is compared with C, not with the total. So C's shares go on the bottom."), fraction(ratio[0], ratio[2])),
        *cancelling(ratio[0], ratio[2]),
    ]
    return ask_fraction(
        text,
        Fraction(a, b),
        f"{ratio[0]}/{ratio[2]}",
        steps,
        OF_THE_WRONG_WHOLE.gives(Fraction(ratio[0], sum(ratio))),
        RATIO_REVERSED.gives(Fraction(b, a)),
    )


@linking.difficulty(2)
def a_fraction_more(draw: Draw) -> Problem:
    share, sign = draw.proper_fraction(range(3, 8)), draw.pick((1, -1))
    top, bottom = share.as_integer_ratio()
    first = bottom + sign * top
    text = (
        _(
            "Rope A is longer than rope B by ${share}$ of B's length. Write the ratio of A's length to B's, in its "
            "simplest form."
        )
        if sign > 0
        else _(
            "Rope A is shorter than rope B by ${share}$ of B's length. Write the ratio of A's length to B's, in its "
            "simplest form."
        )
    )
    steps: Steps = [
        _("The fraction is of B, so cut B into {parts} shares.", parts=bottom),
        (
            _("The numerator says by how many shares A differs."),
            f"{bottom}{sign * top:+}={first}",
            share_bars(draw, (first, bottom), names="AB"),
        ),
        (_("Write the parts in the order that is asked for."), f"{first}:{bottom}"),
    ]
    slip = OTHER_PART.gives(f"{top}:{bottom}", _("That compares only the difference with B. Use the whole of A."))
    return ask_ratio(
        text.with_values(share=number(share)), (first, bottom), (f"1{'+' if sign > 0 else '-'}{share}", 1), steps, slip
    )


@linking.difficulty(3)
def ratio_as_an_equation(draw: Draw) -> Problem:
    a, b = draw.shuffled(coprime_pair(draw))
    text = _("$x:y={ratio}$. Write $y$ in terms of $x$.", ratio=f"{a}:{b}")
    answer = f"y={term(Fraction(b, a), 'x')}"
    steps: Steps = [
        (DRAW_THE_SHARES, "", share_bars(draw, (a, b), names="xy")),
        _("$x$ is {shares} shares, so one share is ${share}$.", shares=a, share=fraction("x", a)),
        (_("$y$ is {shares} of those shares.", shares=b), answer),
    ]
    slips = (
        RATIO_REVERSED.gives(f"y={term(Fraction(a, b), 'x')}"),
        PART_AS_WHOLE.gives(f"y={term(Fraction(b, a + b), 'x')}", PART_OR_WHOLE),
    )
    return ask(text, answer, task("equation of a ratio", first=a, second=b), steps, *slips, form="solved")


@linking.difficulty(3)
def a_fraction_of_one_part(draw: Draw) -> Problem:
    (a, b), share = draw.shuffled(coprime_pair(draw, 7)), draw.proper_fraction((3, 4, 5, 6))
    part = Fraction(a, a + b)
    top, bottom = a * share.numerator, (a + b) * share.denominator
    text = _(
        "The ratio of children to adults at a show is ${ratio}$, and ${share}$ of the children are girls. What "
        "fraction of the audience is girls? Give it in its simplest form.",
        ratio=f"{a}:{b}",
        share=number(share),
    )
    steps = [
        (WHOLE_OF_SHARES, plus(a, b), share_bars(draw, (a, b))),
        (_("Write the children as a fraction of the audience."), number(part)),
        (
            _("The girls are a fraction of that fraction, so multiply."),
            rf"{number(part)}\times{number(share)}={fraction(top, bottom)}",
        ),
        *cancelling(top, bottom),
    ]
    return ask_fraction(
        text, part * share, f"{a}/({a}+{b})*{share}", steps, PART_AS_WHOLE.gives(Fraction(a, b) * share, PART_OR_WHOLE)
    )
