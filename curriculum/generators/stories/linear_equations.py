"""Stories that lead to one linear equation."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Problem, china, conditions
from curriculum.generators.algebra.linear import SIGN_KEPT, linear_steps
from curriculum.generators.stories.mistakes import EXTRA_IGNORED, FIXED_COST_IGNORED, OTHER_QUANTITY
from curriculum.generators.stories.settings import HOBBIES
from curriculum.generators.stories.telling import age_of
from i18n import gettext_lazy as _
from i18n import pgettext_lazy

stories = Generator(
    "linear-equation-problems",
    pgettext_lazy("skill", "Word problems with linear equations"),
    topic="equations",
    grade=7,
    common_core="7.EE.B.4a",
    china_standard=china(4, "equations-and-inequalities"),
    prerequisites=("two-step-equations",),
    is_word_problem=True,
)


@stories.difficulty(1)
def price_and_delivery(draw: Draw) -> Problem:
    hobby, name = draw.for_interest(HOBBIES), draw.person()
    goods = hobby.goods
    count, price, delivery = draw.integer(3, 9), draw.integer(hobby.cheapest, hobby.dearest), draw.integer(3, 9)
    total = count * price + delivery
    bought, fee, paid = draw.count(count, goods), draw.money(delivery), draw.money(total)
    facts = draw.wording(
        _(
            "{name} orders {bought}. Delivery costs {fee}, and the total is {paid}.",
            name=name,
            bought=bought,
            fee=fee,
            paid=paid,
        ),
        _(
            "{name} pays {paid} for {bought}, including {fee} for delivery.",
            name=name,
            paid=paid,
            bought=bought,
            fee=fee,
        ),
    )
    return Problem(
        draw.story(
            facts,
            _(
                # Translators: you may also use {currency}.
                "How much does one {goods} cost?",
                goods=goods,
                currency=draw.currency.written,
            ),
            constraint=_("All the {goods.many} cost the same.", goods=goods),
            unneeded=age_of(draw, name),
        ),
        answer=price,
        form="decimal",
        unit=draw.currency.symbol,
        check=conditions(f"{count}*x+{delivery}={total}", unknowns={"x": "positive"}, answer={"x": price}),
        hints=[
            _(
                # Translators: you may also use {currency}.
                "Call the price of one {goods} $x$.",
                goods=goods,
                currency=draw.currency.written,
            ),
            _("The cost of the {goods.many} plus delivery makes the total.", goods=goods),
        ],
        solution=[
            (
                _(
                    # Translators: you may also use {currency}.
                    "Let one {goods} cost $x$.",
                    goods=goods,
                    currency=draw.currency.written,
                ),
                f"{count}x+{delivery}={total}",
            ),
            *linear_steps(count, delivery, 0, total),
        ],
        mistakes=[FIXED_COST_IGNORED.gives(Fraction(total, count)), SIGN_KEPT.gives(Fraction(total + delivery, count))],
    )


@stories.difficulty(2)
def two_collections(draw: Draw) -> Problem:
    things, (first, second) = draw.for_interest(HOBBIES).collectable, draw.people(2)
    fewer, times, extra = draw.integer(6, 30), draw.integer(2, 5), draw.integer(2, 12)
    total = fewer + times * fewer + extra
    multiple = (
        pgettext_lazy("as many", "twice") if times == 2 else pgettext_lazy("as many", "{times} times", times=times)
    )
    facts = draw.wording(
        _(
            # Translators: you may also use {things}.
            "{name} and {friend} have {total_things} between them. "
            "{friend} has {extra} more than {multiple} as many as {name}.",
            name=first,
            friend=second,
            total_things=draw.count(total, things),
            extra=extra,
            multiple=multiple,
            things=things,
        ),
        _(
            "{friend} has {extra} more than {multiple} as many {things.many} as {name}. Together they have {total}.",
            friend=second,
            extra=extra,
            multiple=multiple,
            things=things,
            name=first,
            total=total,
        ),
    )
    naming = _(
        "Let {name} have $x$ {things.many}.",
        name=first,
        things=things,
    )
    return Problem(
        draw.story(
            facts,
            _("How many {things.many} does {name} have?", things=things, name=first),
            constraint=_("Each of them has a whole number."),
            unneeded=age_of(draw, second),
        ),
        answer=fewer,
        check=conditions(f"x+{times}*x+{extra}={total}", unknowns={"x": "positive_integer"}, answer={"x": fewer}),
        hints=[
            naming,
            _(
                # Translators: you may also use {things}.
                "Then {friend} has ${times}x+{extra}$.",
                friend=second,
                times=times,
                extra=extra,
                things=things,
            ),
        ],
        solution=[
            (naming, f"x+{times}x+{extra}={total}"),
            (_("Collect like terms."), f"{times + 1}x+{extra}={total}"),
            *linear_steps(times + 1, extra, 0, total),
        ],
        mistakes=[OTHER_QUANTITY.gives(total - fewer), EXTRA_IGNORED.gives(Fraction(total, times + 1))],
    )


@stories.difficulty(3)
def two_ways_to_pay(draw: Draw) -> Problem:
    club, name = draw.for_interest(HOBBIES).club, draw.person()
    visits, member_price, saving = draw.integer(4, 15), draw.integer(4, 12), draw.integer(2, 6)
    full_price, joining = member_price + saving, visits * saving
    full, reduced, fee = draw.money(full_price), draw.money(member_price), draw.money(joining)
    facts = draw.wording(
        _(
            "A visit to the {club} costs {full}. Members pay {fee} to join, and then {reduced} a visit.",
            club=club,
            full=full,
            fee=fee,
            reduced=reduced,
        ),
        _(
            "{name} can pay {full} a visit at the {club}, or buy a pass for {fee} and pay {reduced} a visit.",
            name=name,
            full=full,
            club=club,
            fee=fee,
            reduced=reduced,
        ),
    )
    hour = draw.integer(8, 10)
    naming = _("Let the number of visits be $x$.")
    return Problem(
        draw.story(
            facts,
            _("For how many visits do both ways cost the same?"),
            constraint=_("The prices do not change."),
            unneeded=_("The {club} opens at {hour} a.m.", club=club, hour=hour),
        ),
        answer=visits,
        check=conditions(
            f"{full_price}*x={member_price}*x+{joining}", unknowns={"x": "positive_integer"}, answer={"x": visits}
        ),
        hints=[naming, _("Write the total cost of each way, and make them equal.")],
        solution=[
            (naming, f"{full_price}x={member_price}x+{joining}"),
            *linear_steps(full_price, 0, member_price, joining),
        ],
        mistakes=[
            OTHER_QUANTITY.gives(visits * full_price),
            SIGN_KEPT.gives(Fraction(joining, full_price + member_price)),
        ],
    )
