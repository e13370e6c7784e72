"""Stories about sharing in a ratio."""

import math

from curriculum.generators import Draw, Problem
from curriculum.generators.number.ratios import ADDED_IN_PROPORTION, ONE_SHARE, coprime_pair
from curriculum.generators.stories.asides import (
    COLLECTION,
    GROUND,
)
from curriculum.generators.stories.mistakes import (
    HALF_THE_EDGE,
    ONE_PART_MISSED,
    OTHER_QUANTITY,
)
from curriculum.generators.stories.settings import GROUNDS, HOBBIES
from curriculum.generators.stories.sketches import bars, equal
from curriculum.generators.stories.story import Aside, Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure

ratio = story_skill(
    "ratio-problems",
    pgettext_lazy("skill", "Ratio in stories"),
    "ratio",
    6,
    "6.RP.A.3",
    "sharing-in-a-ratio",
    "dividing-problems",
    also_called=pgettext_lazy(
        "also called", "ratio word problems, tape diagrams, bar models, sharing in a ratio, changing ratios"
    ),
)


@ratio.lesson(
    _(
        "A ratio counts equal parts. Draw a bar for each amount, and find how many parts the number you are given "
        "covers: one bar, both bars, or the difference. Divide to find one part. Then you can find any amount."
    ),
    drag=_("Change the size of one part"),
    values=(2, 4, 6, 8, 10),
)
def two_parts_to_five(draw: Draw, part: int) -> tuple[Figure, Message]:
    figure = bars(draw, equal(2, part, shaded=2), equal(5, part, shaded=2))
    return figure, _("In the ratio $2:5$, the total is {total} and the difference is {gap}.").with_values(
        total=7 * part, gap=3 * part
    )


A_BAR_EACH = _("Draw a bar for each, in parts of one size.")
DRINK = Aside(_("Nothing is spilt."), _("Each glass holds {spare.ml}."), 150, 250)


def _two_people(draw: Draw) -> Story:
    s = Story(draw, HOBBIES)
    s.few, s.many = coprime_pair(draw, 7)
    s.part = draw.integer(6, 18)
    s.note(A_BAR_EACH, equal(s.few, name=s.name, shaded=s.few), equal(s.many, name=s.friend, shaded=s.few))
    return s


@ratio.difficulty(1)
def one_part_known(draw: Draw) -> Problem:
    s = Story(draw)
    s.few, s.many = coprime_pair(draw, 7)
    s.juice = s.few * 10 * draw.integer(3, 12)
    s.tell(
        _("{name} mixes juice and water in the ratio ${few}:{many}$, and uses {juice.ml} of juice."),
        _("A drink has {few} parts of juice to {many} parts of water. {name} pours in {juice.ml} of juice."),
        _("How much water is needed?"),
        DRINK,
    )
    s.note(A_BAR_EACH, equal(s.few, total=s.juice, shaded=s.few), equal(s.many, total="?"))
    s.step(_("The juice is {few} parts. Find one part."), "part: juice÷few")
    s.step(_("The water is {many} of those parts."), "part*many")
    return s.problem(
        "few*x=many*juice",
        ONE_SHARE.gives("part"),
        ADDED_IN_PROPORTION.gives("juice+many-few"),
        ONE_PART_MISSED.gives("juice*many/(few+many)"),
        unit="mL",
    )


@ratio.difficulty(1)
def shared_between_two(draw: Draw) -> Problem:
    s = _two_people(draw)
    s.total = s.part * (s.few + s.many)
    s.tell(
        _("{name} and {friend} share {total.things} in the ratio ${few}:{many}$."),
        _("{name} and {friend} have {total.things} in all. The ratio of {name}'s to {friend}'s is ${few}:{many}$."),
        _("How many {things.many} does {friend} have?"),
        COLLECTION,
    )
    s.step(_("The total covers both bars. Find one part."), "total÷(few+many)")
    s.step(_("{friend} has {many} of those parts."), "part*many")
    return s.problem(
        "x+y=total; few*x=many*y",
        ONE_SHARE.gives("part"),
        OTHER_QUANTITY.gives("part*few"),
        ONE_PART_MISSED.gives("total/many"),
    )


@ratio.difficulty(2)
def the_difference_is_known(draw: Draw) -> Problem:
    s = _two_people(draw)
    s.gap = s.part * (s.many - s.few)
    draw.require(s.many - s.few > 1)
    s.tell(
        _("The ratio of {name}'s {things.many} to {friend}'s is ${few}:{many}$. {friend} has {gap} more than {name}."),
        _(
            "{name} and {friend} share some {things.many} in the ratio ${few}:{many}$. {name} gets {gap} fewer than "
            "{friend}."
        ),
        _("How many {things.many} do they have between them?"),
        COLLECTION,
    )
    s.step(_("The difference covers only the extra parts. Find one part."), "gap÷(many-few)")
    s.step(_("The total is all the parts of both bars."), "part*(few+many)")
    return s.problem(
        "x=y+z; z-y=gap; few*z=many*y",
        ONE_SHARE.gives("part"),
        ONE_PART_MISSED.gives("gap*(few+many)"),
        OTHER_QUANTITY.gives("part*many"),
    )


@ratio.difficulty(2)
def sides_from_a_perimeter(draw: Draw) -> Problem:
    s = Story(draw, GROUNDS)
    s.few, s.many = coprime_pair(draw, 7)
    part = draw.integer(2, 20)
    draw.require(s.many < 2 * s.few)
    s.require_between(part * s.few, s.shortest, s.longest)
    s.require_between(part * s.many, s.shortest, s.longest)
    s.edge = 2 * part * (s.few + s.many)
    s.tell(
        _(
            "A rectangular {ground} has a perimeter of {edge.m}. The ratio of its length to its width is "
            "${many}:{few}$."
        ),
        _(
            "A fence {edge.m} long goes all round a rectangular {ground}, whose length and width are in the ratio "
            "${many}:{few}$."
        ),
        _("How long is the {ground}?"),
        GROUND,
    )
    s.step(_("The ratio is of one length and one width, which make half of the perimeter."), "half: edge÷2")
    s.step(
        _("Share that half among all the parts."),
        "part: half÷(many+few)",
        equal(s.many + s.few, total=s.half, shaded=s.many),
    )
    s.step(_("The length is {many} parts."), "part*many")
    return s.problem(
        "x+x+y+y=edge; few*x=many*y",
        HALF_THE_EDGE.gives("2*key"),
        OTHER_QUANTITY.gives("part*few"),
        ONE_SHARE.gives("part"),
        unit="m",
    )


@ratio.difficulty(3)
def evened_out(draw: Draw) -> Problem:
    s = _two_people(draw)
    s.given = s.value("part*(many-few)/2")
    draw.require(s.given.denominator == 1)
    s.tell(
        _(
            "The ratio of {name}'s {things.many} to {friend}'s is ${few}:{many}$. After {friend} gives {name} "
            "{given}, they have the same number."
        ),
        _(
            "{friend} evens things out by passing {given.things} to {name}. Before that, the ratio of {name}'s to "
            "{friend}'s was ${few}:{many}$."
        ),
        _("How many {things.many} did {name} have at first?"),
        COLLECTION,
    )
    s.step(_("One loses what the other gains, so the gap was twice the gift."), "gap: given*2")
    s.step(_("The difference covers only the extra parts. Find one part."), "gap÷(many-few)")
    s.step(_("{name} had {few} parts."), "part*few")
    return s.problem("many*x=few*y; x+given=y-given", ONE_PART_MISSED.gives("key/2"), OTHER_QUANTITY.gives("part*many"))


@ratio.difficulty(3)
def the_ratio_changes(draw: Draw) -> Problem:
    s = _two_people(draw)
    s.later = draw.integer(s.few + 1, 9)
    draw.require(math.gcd(s.later, s.many) == 1)
    s.gained = s.part * (s.later - s.few)
    s.tell(
        _(
            "The ratio of {name}'s {things.many} to {friend}'s is ${few}:{many}$. {name} gets {gained} new ones, and "
            "the ratio becomes ${later}:{many}$."
        ),
        _(
            "When {name} buys {gained} more {things.many}, the ratio of {name}'s to {friend}'s changes from "
            "${few}:{many}$ to ${later}:{many}$."
        ),
        _("How many {things.many} does {friend} have?"),
        COLLECTION,
    )
    s.step(
        _("{friend}'s bar does not change, so a part stays the same size. The new ones are the added parts."),
        "gained÷(later-few)",
        equal(s.later, name=s.name, shaded=s.few),
        equal(s.many, name=s.friend),
    )
    s.step(_("{friend} has {many} of those parts."), "part*many")
    return s.problem(
        "many*y=few*x; many*(y+gained)=later*x",
        ONE_SHARE.gives("part"),
        OTHER_QUANTITY.gives("part*later"),
        ONE_PART_MISSED.gives("gained*many/later"),
    )
