"""Stories about fractions, and about common multiples."""

import math
from fractions import Fraction

from curriculum.generators import Draw, Listed, Problem
from curriculum.generators.notation import number
from curriculum.generators.number.factors import FACTOR_OR_MULTIPLE, common_multiple_steps
from curriculum.generators.number.fraction_arithmetic import ADDED_DENOMINATORS
from curriculum.generators.number.percentages import WRONG_WHOLE
from curriculum.generators.stories.mistakes import EXTRA_IGNORED, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import (
    WHOLE,
    WHOLE_THINGS,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

THE_WHOLE = _("What is the fraction a fraction of?")

of_an_amount = story_skill(
    "fraction-of-amount-problems",
    pgettext_lazy("skill", "Fractions of an amount in stories"),
    "fractions",
    6,
    "5.NF.B.6",
    "dividing-fractions",
    "dividing-problems",
)


@of_an_amount.difficulty(1)
def a_fraction_given_away(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, share = hobby.collectable, draw.proper_fraction((3, 4, 5, 6, 8))
    total = share.denominator * draw.integer(4, 15)
    had, part = draw.count(total, things), f"${number(share)}$"
    story = Story(
        _(
            "{name} has {all_things}, and gives {fraction} of them to {friend}.",
            name=name,
            all_things=had,
            fraction=part,
            friend=friend,
        ),
        _(
            "{friend} is given {fraction} of {name}'s {all_things}.",
            friend=friend,
            fraction=part,
            name=name,
            all_things=had,
        ),
        _(
            # Translators: you may also use {things}.
            "How many does {friend} get?",
            friend=friend,
            things=things,
        ),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={share}*{total}",
        total * share,
        domain=WHOLE,
        hints=[THE_WHOLE, _("Divide by the denominator, and multiply by the numerator.")],
        solution=[(_("Multiply."), rf"{total}\times{number(share)}={total * share}")],
        mistakes=[OTHER_QUANTITY.gives(total - total * share), STOPPED_EARLY.gives(total // share.denominator)],
    )


@of_an_amount.difficulty(2)
def a_fraction_of_a_fraction(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    first, second = draw.proper_fraction((3, 4, 5)), draw.proper_fraction((2, 3, 4, 5))
    total = first.denominator * second.denominator * draw.integer(2, 5)
    some, fewer = f"${number(first)}$", f"${number(second)}$"
    story = Story(
        _(
            "The {society} has {total} members. "
            "Of these, {first_fraction} enter a competition, and {second_fraction} of those who enter win a prize.",
            society=society,
            total=total,
            first_fraction=some,
            second_fraction=fewer,
        ),
        _(
            "Prizes go to {second_fraction} of those who enter a competition. "
            "The entrants are {first_fraction} of the {total} members of the {society}.",
            second_fraction=fewer,
            first_fraction=some,
            total=total,
            society=society,
        ),
        _("How many members win a prize?"),
        _("Nobody wins twice."),
        founding_of(draw, society),
    )
    entered = total * first
    return word_problem(
        draw,
        story,
        f"y={first}*{total}; x={second}*y",
        entered * second,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[_("Find how many enter first."), THE_WHOLE],
        solution=[
            (_("Find the entrants."), rf"{total}\times{number(first)}={entered}"),
            (_("Find the winners."), rf"{entered}\times{number(second)}={entered * second}"),
        ],
        mistakes=[STOPPED_EARLY.gives(entered), WRONG_WHOLE.gives(total * second)],
    )


@of_an_amount.difficulty(3)
def the_whole_from_the_rest(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    share = draw.proper_fraction((3, 4, 5, 7, 8))
    total = share.denominator * draw.integer(5, 18)
    left = total * (1 - share)
    part, rest, place = f"${number(share)}$", draw.money(left), hobby.club
    story = Story(
        _(
            "{name} spends {fraction} of some savings at the {place}, and has {rest} left.",
            name=name,
            fraction=part,
            place=place,
            rest=rest,
        ),
        _(
            "A trip to the {place} uses up {fraction} of {name}'s savings. The remaining amount is {rest}.",
            place=place,
            fraction=part,
            name=name,
            rest=rest,
        ),
        _("How much did {name} have at first?", name=name),
        _("Nothing else is spent."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x-{share}*x={left}",
        total,
        unit=draw.currency.symbol,
        hints=[_("What fraction of the savings is left?"), _("Divide the amount by its fraction.")],
        solution=[
            (_("Find the fraction left."), f"1-{number(share)}={number(1 - share)}"),
            rf"{left}\div{number(1 - share)}={total}",
        ],
        mistakes=[WRONG_WHOLE.gives(left * (1 + share)), OTHER_QUANTITY.gives(total * share)],
    )


adding = story_skill(
    "adding-fraction-problems",
    pgettext_lazy("skill", "Adding and subtracting fractions in stories"),
    "fractions",
    5,
    "5.NF.A.2",
    "adding-fractions",
    "adding-problems",
)
COMMON_DENOMINATOR = _("Use a common denominator.")


def _unlike(draw: Draw) -> tuple[Fraction, Fraction]:
    a, b = (draw.proper_fraction((bottom,)) for bottom in draw.sample((2, 3, 4, 5, 6, 10, 12), 2))
    return a, b


def _tops_and_bottoms(a: Fraction, b: Fraction) -> Fraction:
    return Fraction(a.numerator + b.numerator, a.denominator + b.denominator)


@adding.difficulty(1)
def two_sittings(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    (a, b), doing = _unlike(draw), hobby.pastime
    story = Story(
        _(
            "{name} spends ${first_fraction}$ of an hour {pastime} in the morning, and ${second_fraction}$ of an hour "
            "in the evening.",
            name=name,
            first_fraction=number(a),
            pastime=doing,
            second_fraction=number(b),
        ),
        _(
            "After ${first_fraction}$ of an hour {pastime}, {name} carries on for ${second_fraction}$ of an hour more.",
            first_fraction=number(a),
            pastime=doing,
            name=name,
            second_fraction=number(b),
        ),
        _("How many hours is that in all? Give a fraction in its simplest form."),
        _("No other time is counted."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x={a}+{b}",
        a + b,
        form="lowest_terms",
        unit="h",
        hints=[COMMON_DENOMINATOR],
        solution=[(COMMON_DENOMINATOR, f"{number(a)}+{number(b)}={number(a + b)}")],
        mistakes=[ADDED_DENOMINATORS.gives(_tops_and_bottoms(a, b))],
    )


@adding.difficulty(2)
def the_fraction_left(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (a, b), ground = _unlike(draw), hobby.ground
    draw.require(a + b < 1)
    story = Story(
        _(
            "{name} tidies ${first_fraction}$ of the {ground}, and {friend} tidies ${second_fraction}$ of it.",
            name=name,
            first_fraction=number(a),
            ground=ground,
            friend=friend,
            second_fraction=number(b),
        ),
        _(
            "The {ground} needs tidying. "
            "{friend} does ${second_fraction}$ of the job, and {name} does ${first_fraction}$ of the job.",
            ground=ground,
            friend=friend,
            second_fraction=number(b),
            name=name,
            first_fraction=number(a),
        ),
        _("What fraction is still to do?"),
        _("They work on different parts."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x+{a}+{b}=1",
        1 - a - b,
        form="lowest_terms",
        hints=[_("The whole job is one whole."), COMMON_DENOMINATOR],
        solution=[
            (_("Add what is done."), f"{number(a)}+{number(b)}={number(a + b)}"),
            (_("Take it from the whole."), f"1-{number(a + b)}={number(1 - a - b)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(a + b), ADDED_DENOMINATORS.gives(1 - _tops_and_bottoms(a, b))],
    )


@adding.difficulty(3)
def there_and_further(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    (a, b), place, unit = _unlike(draw), hobby.club, draw.unit_name("km")
    story = Story(
        _(
            "{name} walks ${first_fraction}$ {unit} to the {place}. The way back is ${second_fraction}$ {unit} longer.",
            name=name,
            first_fraction=number(a),
            unit=unit,
            place=place,
            second_fraction=number(b),
        ),
        _(
            "{name}'s walk to the {place} is ${first_fraction}$ {unit}, which is ${second_fraction}$ {unit} shorter "
            "than the way back.",
            name=name,
            place=place,
            first_fraction=number(a),
            unit=unit,
            second_fraction=number(b),
        ),
        _("How long is the whole walk? Give a fraction in its simplest form."),
        _("There is no other walking."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"y={a}+{b}; x={a}+y",
        2 * a + b,
        form="lowest_terms",
        others={"y": "positive"},
        unit=draw.unit("km"),
        hints=[_("Find the way back first."), COMMON_DENOMINATOR],
        solution=[
            (_("Find the way back."), f"{number(a)}+{number(b)}={number(a + b)}"),
            (_("Add the way there."), f"{number(a)}+{number(a + b)}={number(2 * a + b)}"),
        ],
        mistakes=[STOPPED_EARLY.gives(a + b), WRONG_OPERATION.gives(2 * a - b if a > b else None)],
    )


multiples = story_skill(
    "common-multiple-problems",
    pgettext_lazy("skill", "Common multiples in stories"),
    "number",
    6,
    "6.NS.B.4",
    "hcf-and-lcm",
    theme="numbers-and-operations",
)


def _in_groups(draw: Draw, sizes: list[int], spare: int) -> Problem:
    hobby, name, _friend = scene(draw)
    lowest, things = math.lcm(*sizes), hobby.collectable
    draw.require(max(sizes) < lowest <= 120)
    bound = (lowest + spare) // 10 * 10 + 10
    draw.require(bound <= 2 * lowest)
    piles = [
        pgettext_lazy(
            "size of a pile",
            # Translators: you may also use {things}.
            "{size}",
            size=size,
            things=things,
        )
        for size in sizes
    ]
    ways = Listed(piles, before_last=pgettext_lazy("before the last size of pile", " or "))
    left = (
        pgettext_lazy(
            "after making piles",
            # Translators: you may also use {things}.
            "exactly {spare} left over",
            spare=spare,
            things=things,
        )
        if spare
        else pgettext_lazy("after making piles", "none left over")
    )
    story = Story(
        _(
            # Translators: you may also use {bound} and {things}.
            "{name} has fewer than {bound_things}. They can be put in piles of {sizes}, each time with {left}.",
            name=name,
            bound_things=draw.count(bound, things),
            sizes=ways,
            left=left,
            things=things,
            bound=bound,
        ),
        _(
            "Whether {name} packs some {things.many} in bags of {sizes}, there are {left}. "
            "There are fewer than {bound} in all.",
            name=name,
            things=things,
            sizes=ways,
            left=left,
            bound=bound,
        ),
        pgettext_lazy("to make piles of", "How many {things.many} are there?", things=things),
        _("There is always at least one full group."),
        age_of(draw, name),
    )
    letters = "abc"[: len(sizes)]
    equations = ";".join(
        f"x={size}*{letter}" + f"+{spare}" * bool(spare) for size, letter in zip(sizes, letters, strict=True)
    )
    extra = [(_("Add the ones left over."), f"{lowest}+{spare}={lowest + spare}")] * bool(spare)
    return word_problem(
        draw,
        story,
        equations,
        lowest + spare,
        domain=WHOLE,
        others=dict.fromkeys(letters, WHOLE),
        constraints=[f"x<{bound}"],
        hints=[
            *[_("Set the leftovers aside first.")] * bool(spare),
            _("Look for a number that every group size goes into."),
        ],
        solution=[*common_multiple_steps(*sizes), *extra],
        mistakes=[
            EXTRA_IGNORED.gives(lowest, _("Remember the ones left over.")),
            FACTOR_OR_MULTIPLE.gives(math.gcd(*sizes) + spare),
        ],
    )


@multiples.difficulty(1)
def two_group_sizes(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample(range(4, 16), 2)), 0)


@multiples.difficulty(2)
def some_left_over(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample(range(4, 16), 2)), draw.integer(2, 3))


@multiples.difficulty(3)
def three_group_sizes(draw: Draw) -> Problem:
    return _in_groups(draw, sorted(draw.sample((4, 5, 6, 8, 9, 10, 12, 15), 3)), draw.integer(2, 3))
