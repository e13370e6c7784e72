"""Stories for adding and subtracting whole numbers."""

from curriculum.generators import Draw, Problem
from curriculum.generators.stories.asides import COLLECTION, READING, TICKETS
from curriculum.generators.stories.mistakes import COMPARISON_REVERSED, OTHER_QUANTITY, STOPPED_EARLY, WRONG_OPERATION
from curriculum.generators.stories.settings import HOBBIES, OUTINGS
from curriculum.generators.stories.sketches import bar, bars
from curriculum.generators.stories.story import Story
from curriculum.generators.stories.telling import story_skill
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.pictures import machine

adding = story_skill(
    "adding-problems",
    pgettext_lazy("skill", "Adding and subtracting in stories"),
    "number",
    4,
    "4.OA.A.3",
    "place-value",
    has_figures=True,
    also_called=pgettext_lazy(
        "also called",
        "addition and subtraction word problems, bar models, part-whole model, comparison problems, multi-step "
        "problems",
    ),
)


@adding.lesson(
    _(
        "Draw a bar for each amount before you calculate. To find a whole, add its parts. To find a part or a "
        "difference, subtract. The word “more” does not always mean add: look at which bar is longer."
    ),
    drag=_("Change the difference"),
    values=(20, 30, 40, 50),
)
def two_bars_compared(draw: Draw, gap: int) -> tuple[Figure, Message]:
    figure = bars(draw, bar(60, shaded=1), bar(60, gap, shaded=1, total=60 + gap))
    return figure, _("The longer bar is $60+{gap}={total}$. The difference is ${total}-60={gap}$.").with_values(
        gap=gap, total=60 + gap
    )


ALTOGETHER = _("How many {things.many} do they have between them?")
AT_FIRST = _("How many {things.many} did {name} have at first?")


@adding.difficulty(1)
def gains_and_gives(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.start, s.gained, s.given = draw.integer(120, 380), draw.integer(35, 95), draw.integer(16, 69)
    s.tell(
        _("{name} has {start.things}, gets {gained} more, and then gives {given} to {friend}."),
        _("{name} adds {gained} to a collection of {start.things}. Then {friend} is given {given} of them."),
        _("How many {things.many} does {name} have now?"),
        COLLECTION,
    )
    s.note(_("Follow the story one change at a time."), bar(s.start, s.gained, shaded=1))
    s.step(_("The new ones make the collection bigger, so add."), "most: start+gained")
    s.step(
        _("The gift makes it smaller, so subtract."),
        "most-given",
        bar(("?", s.most - s.given), s.given, total=s.most, shaded=1),
    )
    return s.problem("x=start+gained-given", WRONG_OPERATION.gives("most+given"), STOPPED_EARLY.gives("most"))


@adding.difficulty(1)
def a_part_of_the_whole(draw: Draw) -> Problem:
    s = Story(draw)
    s.pages, s.first, s.second = draw.integer(180, 320), draw.integer(25, 70), draw.integer(25, 70)
    s.tell(
        _("{name}'s book has {pages} pages. {name} reads {first} on Saturday and {second} on Sunday."),
        _("{name} reads {first} pages of a new book, and then {second} more. The book is {pages} pages long."),
        _("How many pages are left to read?"),
        READING,
    )
    s.step(_("Put together the two parts that have been read."), "done: first+second")
    s.step(_("The rest is the whole book less those parts."), "pages-done")
    s.check("first+second+key")
    figure = bars(draw, bar(s.first, s.second, ("?", s.key), total=s.pages, shaded=2))
    return s.problem(
        "first+second+x=pages", STOPPED_EARLY.gives("done"), WRONG_OPERATION.gives("pages-first+second"), figure=figure
    )


@adding.difficulty(2)
def fewer_than(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.own, s.gap = draw.integer(110, 290), draw.integer(17, 88)
    s.tell(
        _("{name} has {own.things}, which is {gap} fewer than {friend} has."),
        _("{name} has {own.things}, and needs {gap} more to have as many as {friend}."),
        ALTOGETHER,
        COLLECTION,
    )
    s.note(
        _("Draw a bar for each person. {friend}'s is the longer."),
        bar(s.own, name=s.name, shaded=1),
        bar(("", s.own), s.gap, name=s.friend, shaded=1),
    )
    s.step(_("{friend} has more, so add the difference."), "other: own+gap")
    s.step(_("Put the two collections together."), "own+other")
    return s.problem("y-gap=own; x=own+y", STOPPED_EARLY.gives("other"), COMPARISON_REVERSED.gives("2*own-gap"))


@adding.difficulty(2)
def back_to_the_start(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.now, s.gained, s.given = draw.integer(130, 320), draw.integer(25, 90), draw.integer(25, 90)
    s.tell(
        _("{name} gives away {given.things}, later gets {gained} new ones, and now has {now}."),
        _("{name} has {now.things} now, after giving {given} away and then getting {gained} more."),
        AT_FIRST,
        COLLECTION,
    )
    chain = machine(
        ["?", "", s.now], [f"-{s.given}", f"+{s.gained}"], draw.language, undo=[f"+{s.given}", f"-{s.gained}"]
    )
    s.note(_("You know the end, so undo the changes, the last one first."), chain)
    s.step(_("Take off the new ones."), "before: now-gained")
    s.step(_("Put back those that were given away."), "before+given")
    return s.problem("x-given+gained=now", WRONG_OPERATION.gives("now-given+gained"), STOPPED_EARLY.gives("before"))


@adding.difficulty(3)
def sum_and_difference(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    fewer, s.gap = draw.integer(44, 140), 2 * draw.integer(6, 22)
    s.total = 2 * fewer + s.gap
    s.tell(
        _("{name} and {friend} have {total.things} in all. {friend} has {gap} more than {name}."),
        _("{name} has {gap} fewer {things.many} than {friend}. Together they have {total}."),
        _("How many {things.many} does {name} have?"),
        COLLECTION,
    )
    s.note(
        _("Draw a bar for each person. They match, except for the extra."),
        bar(("?", fewer), name=s.name, shaded=1),
        bar(("?", fewer), s.gap, name=s.friend, shaded=1),
    )
    s.step(_("Take away the extra, which leaves two equal bars."), "both: total-gap")
    s.step(_("One of the two bars is {name}'s."), "both÷2")
    return s.problem(
        "x+(x+gap)=total",
        OTHER_QUANTITY.gives("key+gap"),
        STOPPED_EARLY.gives("both"),
        WRONG_OPERATION.gives("total/2-gap"),
    )


@adding.difficulty(3)
def giving_to_make_equal(draw: Draw) -> Problem:
    s = Story(draw, HOBBIES)
    s.other, s.given = draw.integer(60, 180), draw.integer(12, 35)
    s.tell(
        _("{friend} has {other.things}. If {name} gives {friend} {given} more, they will have the same number."),
        _("{name} passes {given.things} to {friend}, who had {other}. Now they have the same number."),
        AT_FIRST,
        COLLECTION,
    )
    s.note(
        _("What one gains the other loses, so the gap closes from both ends."),
        bar(("", s.other), s.given, s.given, name=s.name, shaded=2),
        bar(s.other, name=s.friend, shaded=1),
    )
    s.step(_("Find how many each has afterwards."), "level: other+given")
    s.step(_("Before that, {name} also had the ones that were given."), "level+given")
    return s.problem("x-given=other+given", STOPPED_EARLY.gives("level"), COMPARISON_REVERSED.gives("other-given"))


@adding.difficulty(3)
def three_days_compared(draw: Draw) -> Problem:
    s = Story(draw, OUTINGS)
    s.middle, s.more, s.fewer = draw.integer(260, 480), draw.integer(45, 130), draw.integer(25, 95)
    s.tell(
        _(
            "On Saturday the {place} has {middle} visitors. That is {more} more than on Friday, and {fewer} fewer "
            "than on Sunday."
        ),
        _(
            "Visitors to the {place} go up by {more} from Friday to Saturday, and by {fewer} from Saturday to Sunday. "
            "On Saturday there are {middle}."
        ),
        _("How many visitors are there over the three days?"),
        TICKETS,
    )
    s.step(
        _("Friday has fewer than Saturday, so subtract."),
        "first: middle-more",
        bar(("?", s.middle - s.more), s.more, total=s.middle, shaded=1),
    )
    s.step(
        _("Sunday has more than Saturday, so add."), "last: middle+fewer", bar(s.middle, s.fewer, total="?", shaded=1)
    )
    s.step(_("Add the three days."), "first+middle+last")
    return s.problem(
        "y+more=middle; z-fewer=middle; x=y+middle+z",
        COMPARISON_REVERSED.gives("3*middle+more-fewer"),
        STOPPED_EARLY.gives("first+last"),
    )
