"""Stories about ratios, and direct and inverse proportion."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION, ONE_SHARE, coprime_pair
from curriculum.generators.stories.mistakes import OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.telling import (
    SAME_PRICE,
    WHOLE,
    WHOLE_THINGS,
    Story,
    age_of,
    founding_of,
    scene,
    story_skill,
    word_problem,
)
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

SCALED_DIRECTLY = Mistake(
    "inverse-treated-as-direct",
    pgettext_lazy("in a word problem", "Treats inverse proportion as direct"),
    _("With more people the job takes less time, not more."),
)

FIND_A_SHARE = _("Find the size of one share.")

ratio = story_skill(
    "ratio-problems",
    pgettext_lazy("skill", "Ratio in stories"),
    "ratio",
    6,
    "6.RP.A.3",
    "sharing-in-a-ratio",
    "dividing-problems",
)


@ratio.difficulty(1)
def one_part_known(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    (a, b), share = draw.shuffled(coprime_pair(draw, 7)), draw.integer(3, 9)
    story = Story(
        _(
            "In the {society}, the ratio of new members to old members is ${first_share}:{second_share}$. "
            "There are {new_members} new members.",
            society=society,
            first_share=a,
            second_share=b,
            new_members=a * share,
        ),
        _(
            "The {society} has {first_share} new members for every {second_share} old members, and {new_members} new "
            "members in all.",
            society=society,
            first_share=a,
            second_share=b,
            new_members=a * share,
        ),
        _("How many old members are there?"),
        WHOLE_THINGS,
        founding_of(draw, society),
    )
    return word_problem(
        draw,
        story,
        f"{a * share}/x={a}/{b}",
        b * share,
        domain=WHOLE,
        hints=[FIND_A_SHARE],
        solution=[(FIND_A_SHARE, rf"{a * share}\div{a}={share}"), rf"{share}\times{b}={b * share}"],
        mistakes=[ADDED_IN_PROPORTION.gives(a * share + b - a), ONE_SHARE.gives(share)],
    )


@ratio.difficulty(2)
def shared_between_two(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, (a, b), share = hobby.collectable, coprime_pair(draw), draw.integer(4, 15)
    total = draw.count((a + b) * share, things)
    story = Story(
        _(
            "{name} and {friend} share {total} in the ratio ${first_share}:{second_share}$.",
            name=name,
            friend=friend,
            total=total,
            first_share=a,
            second_share=b,
        ),
        _(
            # Translators: you may also use {things}.
            "{name} takes {first_share} for every {second_share} that {friend} takes, until all {total} are gone.",
            name=name,
            first_share=a,
            second_share=b,
            friend=friend,
            total=total,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "How many more does {friend} get than {name}?",
            friend=friend,
            name=name,
            things=things,
        ),
        WHOLE_THINGS,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"({a}+{b})*y={(a + b) * share}; x=({b}-{a})*y",
        (b - a) * share,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[FIND_A_SHARE, _("How many more shares is that?")],
        solution=[
            (FIND_A_SHARE, rf"{(a + b) * share}\div({a}+{b})={share}"),
            rf"{share}\times({b}-{a})={(b - a) * share}",
        ],
        mistakes=[OTHER_QUANTITY.gives(b * share), ONE_SHARE.gives(share)],
    )


@ratio.difficulty(3)
def evened_out(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    things, (a, b), share = hobby.collectable, coprime_pair(draw), 2 * draw.integer(2, 8)
    moved = (b - a) * share // 2
    story = Story(
        _(
            "{name} and {friend} have {things.many} in the ratio ${first_share}:{second_share}$. "
            "When {friend} gives {name} {moved} of them, they have the same number.",
            name=name,
            friend=friend,
            things=things,
            first_share=a,
            second_share=b,
            moved=moved,
        ),
        _(
            "{friend} evens things out by passing {moved_things} to {name}. "
            "Before that, the ratio of {name}'s to {friend}'s was ${first_share}:{second_share}$.",
            friend=friend,
            moved_things=draw.count(moved, things),
            name=name,
            first_share=a,
            second_share=b,
        ),
        _(
            # Translators: you may also use {things}.
            "How many did {name} have at first?",
            name=name,
            things=things,
        ),
        WHOLE_THINGS,
        age_of(draw, friend),
    )
    return word_problem(
        draw,
        story,
        f"{a}*y+{moved}={b}*y-{moved}; x={a}*y",
        a * share,
        domain=WHOLE,
        others={"y": WHOLE},
        hints=[_("One gains what the other loses. How big was the gap at first?"), FIND_A_SHARE],
        solution=[
            (_("The gap was twice the gift."), rf"{moved}\times2={2 * moved}"),
            (FIND_A_SHARE, rf"{2 * moved}\div({b}-{a})={share}"),
            rf"{share}\times{a}={a * share}",
        ],
        mistakes=[OTHER_QUANTITY.gives(b * share), ONE_SHARE.gives(share), WRONG_OPERATION.gives(a * share // 2)],
    )


direct = story_skill(
    "direct-proportion-problems",
    pgettext_lazy("skill", "Direct proportion in stories"),
    "ratio",
    6,
    "6.RP.A.3b",
    "ratio-problems",
)
FIND_ONE = _("Work it out for just one first.")
STEADY_RATE = _("Everyone works at the same steady rate.")


@direct.difficulty(1)
def more_of_the_same(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    goods, (few, many), price = hobby.goods, coprime_pair(draw, 12), draw.integer(hobby.cheapest, hobby.dearest)
    bought, paid = draw.count(few, goods), draw.money(few * price)
    story = Story(
        _("{name} pays {paid} for {bought}.", name=name, paid=paid, bought=bought),
        _("In a shop, {bought} cost {paid}.", bought=bought, paid=paid),
        _(
            # Translators: you may also use {goods}.
            "How much do {new_count} cost?",
            new_count=many,
            goods=goods,
        ),
        SAME_PRICE,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"x/{many}={few * price}/{few}",
        many * price,
        unit=draw.currency.symbol,
        hints=[FIND_ONE],
        solution=[(FIND_ONE, rf"{few * price}\div{few}={price}"), rf"{price}\times{many}={many * price}"],
        mistakes=[ADDED_IN_PROPORTION.gives(few * price + many - few), STOPPED_EARLY.gives(price)],
    )


@direct.difficulty(2)
def how_much_longer(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    things, rate, (spent, more) = hobby.collectable, draw.integer(6, 15), coprime_pair(draw, 12)
    done, total = rate * spent, rate * (spent + more)
    story = Story(
        _(
            # Translators: you may also use {things}.
            "{name} has {total_things} to sort, and sorts {done} in the first {minutes} minutes.",
            name=name,
            total_things=draw.count(total, things),
            done=done,
            minutes=spent,
            things=things,
        ),
        _(
            # Translators: you may also use {things}.
            "It takes {name} {minutes} minutes to sort {done} out of {total_things}.",
            name=name,
            minutes=spent,
            done=done,
            total_things=draw.count(total, things),
            things=things,
        ),
        _("At this rate, how many more minutes are needed?"),
        _("There are no breaks."),
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"({total}-{done})/x={done}/{spent}",
        more,
        unit="min",
        hints=[_("How many are sorted each minute?"), _("How many are left to sort?")],
        solution=[(FIND_ONE, rf"{done}\div{spent}={rate}"), rf"({total}-{done})\div{rate}={more}"],
        mistakes=[OTHER_QUANTITY.gives(spent + more), STOPPED_EARLY.gives(total - done)],
    )


@direct.difficulty(3)
def people_and_minutes(draw: Draw) -> Problem:
    hobby, _name, _friend = scene(draw)
    things, society, rate = hobby.collectable, hobby.society, draw.integer(2, 6)
    (few, many), (short, long) = coprime_pair(draw, 8), coprime_pair(draw, 10)
    packed = draw.count(rate * few * short, things)
    story = Story(
        _(
            "In the {society}, {people} people pack {packed} in {minutes} minutes.",
            society=society,
            people=few,
            packed=packed,
            minutes=short,
        ),
        _(
            "Packing {packed} takes {people} members of the {society} {minutes} minutes.",
            packed=packed,
            people=few,
            society=society,
            minutes=short,
        ),
        _(
            # Translators: you may also use {things}.
            "At this rate, how many would {new_count} people pack in {new_minutes} minutes?",
            new_count=many,
            new_minutes=long,
            things=things,
        ),
        STEADY_RATE,
        founding_of(draw, society),
    )
    answer = rate * many * long
    return word_problem(
        draw,
        story,
        f"x/({many}*{long})={rate * few * short}/({few}*{short})",
        answer,
        domain=WHOLE,
        hints=[_("How many does one person pack in one minute?")],
        solution=[
            (FIND_ONE, rf"{rate * few * short}\div{few}\div{short}={rate}"),
            rf"{rate}\times{many}\times{long}={answer}",
        ],
        mistakes=[STOPPED_EARLY.gives(rate * many * short), STOPPED_EARLY.gives(rate * few * long)],
    )


inverse = story_skill(
    "inverse-proportion-problems",
    pgettext_lazy("skill", "Inverse proportion in stories"),
    "ratio",
    7,
    "7.RP.A.2",
    "direct-proportion-problems",
    theme="functions",
)
ONE_PERSON = _("How long would one person take alone?")


def _crew(draw: Draw, *, head_start: int = 0) -> tuple[int, int, int, Message, Message]:
    """Crews of two sizes, the minutes that the smaller needs after any head start, and two ways to say so."""
    ground = scene(draw)[0].ground
    few, many = sorted(draw.sample(range(3, 11), 2))
    minutes = many * draw.integer(4, 12)
    planned = minutes + head_start
    return (
        few,
        many,
        minutes,
        _(
            "It takes {people} people {minutes} minutes to tidy the {ground}.",
            people=few,
            minutes=planned,
            ground=ground,
        ),
        _("A team of {people} can tidy the {ground} in {minutes} minutes.", people=few, ground=ground, minutes=planned),
    )


def _start_time(draw: Draw) -> Message:
    hour = draw.integer(8, 10)
    return _("Work starts at {hour} a.m.", hour=hour)


@inverse.difficulty(1)
def a_bigger_team(draw: Draw) -> Problem:
    few, many, minutes, facts, reworded = _crew(draw)
    question = _("How many minutes would {new_count} people take?", new_count=many)
    answer = few * minutes // many
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"{many}*x={few}*{minutes}",
        answer,
        unit="min",
        hints=[ONE_PERSON],
        solution=[
            (_("Find the total work."), rf"{few}\times{minutes}={few * minutes}"),
            rf"{few * minutes}\div{many}={answer}",
        ],
        mistakes=[SCALED_DIRECTLY.gives(Fraction(minutes * many, few)), STOPPED_EARLY.gives(few * minutes)],
    )


@inverse.difficulty(2)
def extra_helpers(draw: Draw) -> Problem:
    few, many, minutes, facts, reworded = _crew(draw)
    sooner = few * minutes // many
    question = _("How many more people are needed to do it in {minutes} minutes?", minutes=sooner)
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"({few}+x)*{sooner}={few}*{minutes}",
        many - few,
        domain=WHOLE,
        hints=[ONE_PERSON, _("Some of the people are there already.")],
        solution=[
            (_("Find the people needed."), rf"{few}\times{minutes}\div{sooner}={many}"),
            f"{many}-{few}={many - few}",
        ],
        mistakes=[STOPPED_EARLY.gives(many)],
    )


@inverse.difficulty(3)
def help_arrives(draw: Draw) -> Problem:
    start = 5 * draw.integer(2, 5)
    few, many, minutes, facts, reworded = _crew(draw, head_start=start)
    draw.require(many - few > 1)
    question = _(
        "After {minutes} minutes, {more} more people join in. How many more minutes does the job take?",
        minutes=start,
        more=many - few,
    )
    answer = few * minutes // many
    return word_problem(
        draw,
        Story(facts, reworded, question, STEADY_RATE, _start_time(draw)),
        f"{few}*{start}+({few}+{many - few})*x={few}*{minutes + start}",
        answer,
        unit="min",
        hints=[_("How much work is left when the others arrive?")],
        solution=[
            (_("Find the work that is left."), rf"{few}\times({minutes + start}-{start})={few * minutes}"),
            rf"{few * minutes}\div({few}+{many - few})={answer}",
        ],
        mistakes=[OTHER_QUANTITY.gives(answer + start), SCALED_DIRECTLY.gives(Fraction(minutes * many, few))],
    )
