"""Equivalent fractions."""

from curriculum.generators import Draw, Generator, Problem, china, task
from curriculum.generators.notation import (
    fraction,
)
from curriculum.generators.number.fraction_arithmetic import (
    ADDED_TO_SCALE,
    NOT_FULLY_CANCELLED,
    ONE_PART_SCALED,
    cancelling,
)
from curriculum.generators.problem import SolutionLine
from curriculum.generators.proportion.common import (
    ask,
    ask_fraction,
    bars,
    boxed,
    divide,
    minus,
    plus,
    strip,
    times,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import squares

SAME_TO_THE_TOP = _("Do the same to the numerator, so that the fraction keeps its size.")
SAME_TO_THE_BOTTOM = _("Do the same to the denominator, so that the fraction keeps its size.")
BOTTOM_SCALED = _("Find what the denominator was multiplied by.")
BOX = r"\square"


def _same_amount(draw: Draw, top: int, bottom: int, scale: int) -> list[SolutionLine]:
    if bottom * scale > 40:
        return []
    picture = bars(draw, strip(bottom, top), strip(bottom * scale, top * scale))
    return [(_("The same amount is shaded in both bars. Only the size of the parts differs."), "", picture)]


equivalent = Generator(
    "equivalent-fractions",
    pgettext_lazy("skill", "Equivalent fractions"),
    topic="fractions",
    grade=4,
    common_core="4.NF.A.1",
    china_standard=china(3, "numbers-and-operations"),
    prerequisites=("multiplying-whole-numbers", "dividing-whole-numbers"),
    also_called=pgettext_lazy(
        "also called",
        "simplifying fractions, cancelling, reducing fractions, lowest terms, simplest form, fraction wall",
    ),
    has_figures=True,
)


@equivalent.lesson(
    _(
        "Cut every part of a bar into smaller pieces, and the shaded amount stays the same. There are more "
        "pieces shaded, and more pieces altogether. So multiplying the top and bottom by the same number does "
        "not change a fraction. Nor does dividing both, which is called simplifying."
    ),
    drag=_("Cut each part into more pieces"),
    values=(2, 3, 4, 5, 6),
)
def finer_cuts(draw: Draw, scale: int) -> tuple[Figure, Message]:
    line = f"{fraction(2, 3)}={fraction(2 * scale, 3 * scale)}"
    return bars(draw, strip(3, 2), strip(3 * scale, 2 * scale)), _(
        "Top and bottom are both multiplied by {scale}: ${line}$.", scale=scale, line=line
    )


@equivalent.difficulty(1)
def scale_up(draw: Draw) -> Problem:
    (top, bottom), scale = draw.proper_fraction(range(2, 9)).as_integer_ratio(), draw.integer(2, 5)
    steps = [
        (BOTTOM_SCALED, divide(bottom * scale, bottom)),
        (SAME_TO_THE_TOP, times(top, scale)),
        *_same_amount(draw, top, bottom, scale),
    ]
    statement = f"{fraction(top, bottom)}={fraction(BOX, bottom * scale)}"
    return boxed(
        statement, top * scale, steps, ADDED_TO_SCALE.gives(top + bottom * scale - bottom), ONE_PART_SCALED.gives(top)
    )


@equivalent.difficulty(1)
def shaded_squares(draw: Draw) -> Problem:
    value, down = draw.proper_fraction(range(2, 8)), draw.integer(2, 4)
    shaded, total = value.numerator * down, value.denominator * down
    steps = [
        (_("The denominator is the number of squares altogether."), times(value.denominator, down)),
        (_("The numerator is the number that are shaded."), fraction(shaded, total)),
        *cancelling(shaded, total),
    ]
    return ask_fraction(
        _("What fraction of the grid is shaded? Give it in its simplest form."),
        value,
        f"{shaded}/({value.denominator}*{down})",
        steps,
        NOT_FULLY_CANCELLED.gives(fraction(shaded, total)),
        figure=squares(value.denominator, down, draw.language, shaded=shaded),
    )


@equivalent.difficulty(2)
def scale_down(draw: Draw) -> Problem:
    (top, bottom), scale = draw.proper_fraction(range(3, 10)).as_integer_ratio(), draw.integer(2, 9)
    steps = [
        (_("Find what the numerator was divided by."), divide(top * scale, top)),
        (SAME_TO_THE_BOTTOM, divide(bottom * scale, scale)),
        *_same_amount(draw, top, bottom, scale),
    ]
    statement = f"{fraction(top * scale, bottom * scale)}={fraction(top, BOX)}"
    return boxed(
        statement,
        bottom,
        steps,
        ADDED_TO_SCALE.gives((bottom - top) * scale + top),
        ONE_PART_SCALED.gives(bottom * scale),
    )


@equivalent.difficulty(2)
def are_they_equivalent(draw: Draw) -> Problem:
    (top, bottom), scale, is_equal = (
        draw.proper_fraction(range(3, 10)).as_integer_ratio(),
        draw.integer(2, 5),
        draw.chance(),
    )
    first, second = (
        fraction(top, bottom),
        fraction(top * scale if is_equal else top + bottom * (scale - 1), bottom * scale),
    )
    steps: list[SolutionLine] = [
        (BOTTOM_SCALED, divide(bottom * scale, bottom)),
        (SAME_TO_THE_TOP, f"{first}={fraction(top * scale, bottom * scale)}"),
        _("That is the second fraction, so they are equal.")
        if is_equal
        else _("That is not the second fraction, so they are not equal."),
    ]
    text = _("True or false? ${first}$ and ${second}$ are equivalent.", first=first, second=second)
    return ask(text, is_equal, task("same value", first=first, second=second), steps, ADDED_TO_SCALE.gives(True))


@equivalent.difficulty(2)
def lowest_terms(draw: Draw) -> Problem:
    value, scale = draw.proper_fraction((3, 4, 5, 7, 8, 9)), draw.pick((4, 6, 8, 9, 10, 12))
    top, bottom, factor = value.numerator * scale, value.denominator * scale, 3 if scale % 2 else 2
    shown, halfway = fraction(top, bottom), fraction(top // factor, bottom // factor)
    steps = [
        (
            _("Look for a number that goes into the top and the bottom. Start small, with {factor}.", factor=factor),
            f"{shown}={halfway}",
        ),
        *cancelling(top // factor, bottom // factor),
        _("Now only 1 goes into both, so this is the simplest form."),
    ]
    slips = NOT_FULLY_CANCELLED.gives(halfway), ONE_PART_SCALED.gives(fraction(top, value.denominator))
    return ask_fraction(
        _("Write ${expression}$ in its simplest form.", expression=shown),
        value,
        task("evaluate", expression=shown),
        steps,
        *slips,
        given=shown,
    )


@equivalent.difficulty(3)
def simplify_then_scale(draw: Draw) -> Problem:
    (top, bottom), (old, new) = draw.proper_fraction(range(3, 9)).as_integer_ratio(), draw.sample((2, 3, 5, 7), 2)
    steps = [
        _("Neither denominator is a multiple of the other, so simplify first."),
        *cancelling(top * old, bottom * old),
        (BOTTOM_SCALED, divide(bottom * new, bottom)),
        (SAME_TO_THE_TOP, times(top, new)),
    ]
    statement = f"{fraction(top * old, bottom * old)}={fraction(BOX, bottom * new)}"
    added = top * old + bottom * (new - old)
    return boxed(
        statement,
        top * new,
        steps,
        ADDED_TO_SCALE.gives(added if added > 0 else None),
        ONE_PART_SCALED.gives(top * old),
    )


@equivalent.difficulty(3)
def what_to_add(draw: Draw) -> Problem:
    (top, bottom), scale = draw.proper_fraction(range(3, 12)).as_integer_ratio(), draw.integer(3, 6)
    added, answer = top * (scale - 1), bottom * (scale - 1)
    steps = [
        (_("Find the new numerator."), plus(top, added)),
        (
            _("Fractions stay equal by multiplying. Find what the numerator was multiplied by."),
            divide(top * scale, top),
        ),
        (SAME_TO_THE_BOTTOM, times(bottom, scale)),
        (_("Find how much has been added to the denominator."), minus(bottom * scale, bottom)),
    ]
    statement = f"{fraction(top, bottom)}={fraction(f'{top}+{added}', f'{bottom}+{BOX}')}"
    return boxed(statement, answer, steps, ADDED_TO_SCALE.gives(added))
