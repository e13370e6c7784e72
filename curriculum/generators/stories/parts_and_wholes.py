"""Stories about fractions of a whole."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import fraction, number
from curriculum.generators.number.fraction_arithmetic import ADDED_DENOMINATORS
from curriculum.generators.stories.asides import (
    COLLECTION,
    MEMBERS,
    READING,
    WALKING,
)
from curriculum.generators.stories.mistakes import (
    COMPARISON_REVERSED,
    OTHER_QUANTITY,
    STOPPED_EARLY,
    WRONG_OPERATION,
)
from curriculum.generators.stories.settings import HOBBIES, VENUES
from curriculum.generators.stories.sketches import bar, bars, equal
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

WHOLE_MISTAKEN = Mistake(
    "fraction-of-the-wrong-whole",
    _("Takes a fraction of the wrong whole"),
    _("Ask what each fraction is a fraction of. That amount is the whole bar."),
)

adding = story_skill(
    "adding-fraction-problems",
    pgettext_lazy("skill", "Adding and subtracting fractions in stories"),
    "fractions",
    5,
    "5.NF.A.2",
    "adding-fractions",
    "adding-problems",
    also_called=pgettext_lazy(
        "also called", "fraction word problems, unlike denominators, what fraction is left, common denominator"
    ),
)


@adding.lesson(
    _(
        "Add or subtract as you would with whole numbers in the same story. First cut both fractions into parts of "
        "one size. When the story is about a whole book or job, that whole is 1."
    )
)
def a_half_and_a_third(draw: Draw) -> tuple[Figure, Message]:
    figure = bars(
        draw,
        bar(*[("1/2", 3)] * 2, shaded=1),
        bar(*[("1/3", 2)] * 3, shaded=1),
        bar(*[("1/6", 1)] * 6, shaded=3)._replace(also_shaded=2),
    )
    return figure, _(r"In sixths, $\frac{1}{2}+\frac{1}{3}=\frac{5}{6}$, which leaves $\frac{1}{6}$.")


SAME_PARTS = _("Only parts of one size can be added or subtracted. Use the denominator {common}.")
PRACTICE = Aside(_("All of this time counts."), _("{friend} spends {spare} hours {pastime} that week."), 2, 5)


def _two_fractions(s: Story) -> None:
    """The first is the larger."""
    s.second, s.first = sorted(s.draw.proper_fraction((2, 3, 4, 5, 6, 8, 10, 12)) for _each in range(2))
    s.common = math.lcm(s.first.denominator, s.second.denominator)
    s.draw.require(s.first.denominator != s.second.denominator and s.common <= 24)
    s.upper, s.lower = int(s.first * s.common), int(s.second * s.common)
    s.note(
        SAME_PARTS,
        equal(s.common, shaded=s.upper, name=str(s.first)),
        equal(s.common, shaded=s.lower, name=str(s.second)),
    )


def _combine(s: Story, reason: Message, sign: str, name: str = "result") -> None:
    s.key = s.value(f"first{sign}second")
    setattr(s, name, s.key)
    s.write(reason, f"{s.latex(f'first{sign}second')}={s.latex(f'upper/common{sign}lower/common')}={number(s.key)}")


def _across(s: Story, sign: int) -> Fraction | None:
    bottom = s.first.denominator + sign * s.second.denominator
    return Fraction(s.first.numerator + sign * s.second.numerator, bottom) if bottom else None


@adding.difficulty(1)
def two_sittings(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES, in_fractions=True)
    _two_fractions(s)
    s.tell(
        _("{name} spends {first} of an hour {pastime} in the morning, and {second} of an hour in the afternoon."),
        _("On Saturday {name} spends {second} of an hour {pastime}, and on Sunday {first} of an hour."),
        _("How many hours is that in all? Give a fraction in its simplest form."),
        PRACTICE,
    )
    _combine(s, _("The two times go together, so add."), "+")
    s.check("key-second")
    return s.problem(
        "x=first+second", ADDED_DENOMINATORS.gives(_across(s, 1)), WRONG_OPERATION.gives("first-second"), unit="h"
    )


@adding.difficulty(1)
def how_much_more(draw: Draw) -> Problem:
    s = Story(draw, in_fractions=True)
    _two_fractions(s)
    s.tell(
        _("{name} has read {first} of a book. {friend} has read {second} of the same book."),
        _("{friend} is {second} of the way through a book, and {name} is {first} of the way through it."),
        _("What fraction of the book has {name} read that {friend} has not? Give it in its simplest form."),
        READING,
    )
    _combine(s, _("To find a difference, subtract."), "-")
    s.check("key+second")
    return s.problem("x+second=first", ADDED_DENOMINATORS.gives(_across(s, -1)), WRONG_OPERATION.gives("first+second"))


@adding.difficulty(2)
def the_fraction_left(draw: Draw) -> Problem:
    s = Story(draw, in_fractions=True)
    _two_fractions(s)
    draw.require(s.first + s.second < 1)
    s.tell(
        _("{name} reads {first} of a book in one week, and {second} of the book in the next."),
        _("{name} reads {second} of a book at school, and {first} of the book at home."),
        _("What fraction of the book is left? Give it in its simplest form."),
        READING,
    )
    _combine(s, _("Add the two parts that have been read."), "+", "done")
    s.step(
        _("The whole book is 1. Take the part read from it."),
        "1-done",
        equal(s.common, shaded=s.upper, total=1)._replace(also_shaded=s.lower),
    )
    return s.problem(
        "x+first+second=1", STOPPED_EARLY.gives("done"), ADDED_DENOMINATORS.gives(1 - (_across(s, 1) or 0))
    )


@adding.difficulty(3)
def there_and_further(draw: Draw) -> Problem:
    s = Story(draw, VENUES, in_fractions=True)
    _two_fractions(s)
    s.tell(
        _(
            "{name} walks {first} {unit} to the {place}. That is {second} {unit} shorter than the way that {name} "
            "walks back."
        ),
        _("{name}'s walk to the {place} is {first} {unit}. The way back, through the park, is {second} {unit} longer."),
        _("How long is the whole walk? Give a fraction in its simplest form."),
        WALKING,
    )
    _combine(s, _("The way back is the longer, so add the difference."), "+", "back")
    s.step(_("Add the way there and the way back."), "first+back")
    return s.problem(
        "y-second=first; x=first+y", STOPPED_EARLY.gives("back"), COMPARISON_REVERSED.gives("2*first-second"), unit="km"
    )


@adding.difficulty(3)
def two_groups_that_overlap(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES, in_fractions=True)
    _two_fractions(s)
    draw.require(s.first + s.second > 1)
    s.tell(
        _(
            "In the {society}, {first} of the members come on Mondays and {second} come on Fridays. Everyone comes on "
            "at least one of these days."
        ),
        _(
            "Every member of the {society} comes on Mondays, Fridays or both. On Fridays {second} of them come, and "
            "on Mondays {first}."
        ),
        _("What fraction of the members come on both days? Give it in its simplest form."),
        MEMBERS._replace(constraint=_("Nobody joins or leaves.")),
    )
    _combine(s, _("Add the two days. Those who come on both are counted twice."), "+", "counted")
    s.step(_("The whole club is 1, so the amount over 1 is the overlap."), "counted-1")
    return s.problem("first+second-x=1", STOPPED_EARLY.gives("counted"), WRONG_OPERATION.gives("first-second"))


of_an_amount = story_skill(
    "fraction-of-amount-problems",
    pgettext_lazy("skill", "Fractions of an amount in stories"),
    "fractions",
    6,
    "5.NF.B.6",
    "dividing-fractions",
    "dividing-problems",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "fractions of a quantity, reverse fractions, find the whole, tape diagrams, fraction of the remainder",
    ),
)


@of_an_amount.lesson(
    _(
        "First find which amount is the whole, and draw it as a bar. The denominator cuts it into equal parts. If you "
        "know the whole, multiply by the fraction. If you know a part, divide by its fraction to get back to the "
        "whole."
    ),
    drag=_("Change the fraction"),
    values=(1, 2, 3, 4),
)
def fifths_of_forty(draw: Draw, parts: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(5, 8, total=40, shaded=parts))
    return figure, _("${share}$ of 40 is {amount}.").with_values(share=fraction(parts, 5), amount=8 * parts)


BOOK_LENGTH = _("How many pages does the book have?")
BACK_TO_THE_WHOLE = _("Divide the amount by its fraction, to get back to the whole.")


def _share(s: Story) -> None:
    s.share = s.draw.proper_fraction((3, 4, 5, 6, 7, 8))
    s.top, s.bottom = s.share.numerator, s.share.denominator


@of_an_amount.difficulty(1)
def a_fraction_given_away(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES, in_fractions=True)
    _share(s)
    draw.require(s.top > 1)
    s.total = s.bottom * draw.integer(6, 15)
    s.tell(
        _("{name} has {total.things}, and gives {share} of them to {friend}."),
        _("{friend} is given {share} of {name}'s {total.things}."),
        _("How many {things.many} does {friend} get?"),
        COLLECTION,
    )
    s.note(_("The whole is {name}'s collection, cut into {bottom} equal parts."))
    s.step(_("Divide by the denominator to find one part."), "part: total÷bottom")
    s.step(_("The numerator says how many parts to take."), "part*top")
    return s.problem(
        "x=share*total",
        STOPPED_EARLY.gives("part"),
        OTHER_QUANTITY.gives("total-key"),
        figure=bars(draw, equal(s.bottom, total=s.total, shaded=s.top)),
    )


@of_an_amount.difficulty(2)
def a_fraction_of_a_fraction(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES, in_fractions=True)
    _share(s)
    s.second, s.total = draw.proper_fraction((2, 3, 4, 5)), s.bottom * draw.integer(3, 15)
    draw.require(20 <= s.total <= 60 and (s.total * s.share * s.second).denominator == 1)
    s.tell(
        _(
            "The {society} has {total} members. Of these, {share} enter a competition, and {second} of those who "
            "enter win a prize."
        ),
        _(
            "Of the {total} members of the {society}, {share} take part in a competition. Prizes go to {second} of "
            "those taking part."
        ),
        _("How many members win a prize?"),
        MEMBERS,
    )
    s.note(_("The two fractions are of different wholes."), equal(s.bottom, total=s.total, shaded=s.top))
    s.step(_("The first is a fraction of all the members."), "entered: total*share")
    s.step(
        _("The second is a fraction of those who enter."),
        "entered*second",
        equal(s.second.denominator, total=s.entered, shaded=s.second.numerator),
    )
    return s.problem("x=total*share*second", STOPPED_EARLY.gives("entered"), WHOLE_MISTAKEN.gives("total*second"))


@of_an_amount.difficulty(2)
def the_whole_from_a_part(draw: Draw) -> Problem:
    s = Story(draw, in_fractions=True)
    _share(s)
    s.done = s.top * draw.integer(100 // s.bottom, 280 // s.bottom)
    s.tell(
        _("{name} has read {done} pages, which is {share} of a book."),
        _("After {done} pages, {name} is {share} of the way through a book."),
        BOOK_LENGTH,
        READING,
    )
    s.note(_("The whole book is unknown. The shaded part is {done} pages."), equal(s.bottom, total="?", shaded=s.top))
    s.step(BACK_TO_THE_WHOLE, "done÷share")
    s.check("key*share")
    return s.problem("share*x=done", WHOLE_MISTAKEN.gives("done*share"), OTHER_QUANTITY.gives("key-done"))


@of_an_amount.difficulty(3)
def a_fraction_more_than(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES, in_fractions=True)
    _share(s)
    s.own = (s.top + s.bottom) * draw.integer(6, 18)
    s.tell(
        _("{name} has {own.things}. That is {share} more than {friend} has."),
        _("{name}'s collection of {own.things} is bigger than {friend}'s by {share} of {friend}'s."),
        _("How many {things.many} does {friend} have?"),
        COLLECTION,
    )
    s.note(
        _("The fraction is of {friend}'s number, so that is the whole."),
        equal(s.bottom, name=s.friend, total="?", shaded=s.bottom),
        equal(s.bottom + s.top, name=s.name, total=s.own, shaded=s.bottom),
    )
    s.step(_("{name} has one whole and the extra fraction."), "times: 1+share")
    s.step(BACK_TO_THE_WHOLE, "own÷times")
    return s.problem("x+share*x=own", WHOLE_MISTAKEN.gives("own*(1-share)"), COMPARISON_REVERSED.gives("own*times"))


@of_an_amount.difficulty(3)
def the_whole_from_the_rest(draw: Draw) -> Problem:
    s = Story(draw, in_fractions=True)
    s.first, s.second = draw.proper_fraction((3, 4, 5)), draw.proper_fraction((2, 3, 4))
    parts = s.first.denominator * s.second.denominator
    s.left = int(parts * draw.integer(100 // parts, 300 // parts) * (1 - s.first) * (1 - s.second))
    s.tell(
        _(
            "{name} reads {first} of a book in one week, and {second} of the rest in the next. There are {left} pages "
            "left."
        ),
        _("{name} has {left} pages to go, after reading {first} of a book and then {second} of what remained."),
        BOOK_LENGTH,
        READING,
    )
    s.step(
        _("Find the fraction of the book left after the first part."),
        "rest: 1-first",
        equal(s.first.denominator, total="?", shaded=s.first.numerator),
    )
    s.step(
        _("The second fraction is of that rest. Find the fraction of the book left at the end."),
        "last: rest*(1-second)",
    )
    s.step(BACK_TO_THE_WHOLE, "left÷last")
    both = 1 - s.first - s.second
    return s.problem(
        "y=x-first*x; y-second*y=left",
        WHOLE_MISTAKEN.gives(s.left / both if both else None),
        STOPPED_EARLY.gives("left/(1-second)"),
    )
