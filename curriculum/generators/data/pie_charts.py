"""Reading pie charts, and working out their angles."""

from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, filling, task
from curriculum.generators.data.charts import SURVEYS, WRONG_VALUES_USED, Survey, survey_story
from curriculum.generators.data.datasets import FREQUENCY, divided, minus, summed, times
from curriculum.generators.filling import Gap
from curriculum.generators.notation import fraction, number, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.charts import pie_chart

SHARE_AS_COUNT = Mistake(
    "share-taken-as-count",
    _("Takes a percentage or an angle as a count"),
    _("The chart shows each group's share of the whole, not the number in it."),
)
PERCENTAGE_AS_ANGLE = Mistake(
    "percentage-taken-as-angle",
    _("Confuses a sector's percentage and its angle"),
    _("The percentages add up to 100, but the angles add up to 360°."),
)

pies = Generator(
    "pie-charts",
    pgettext_lazy("skill", "Pie charts"),
    topic="statistics",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts", "angles-at-a-point", "percentage-of-amount"),
    also_called=pgettext_lazy("also called", "circle graphs, pie graphs, sector angles"),
    version=3,
    has_figures=True,
)


def _pie(draw: Draw, whole: int, step: int, *, hides_last: bool = False) -> tuple[Survey, list[str], list[int], Figure]:
    """Four sectors, as percentages or as angles."""
    survey = draw.for_interest(SURVEYS)
    sizes = [step * draw.integer(whole * 3 // 20 // step + (whole == 360), whole * 2 // 5 // step) for _ in range(3)]
    sizes.append(whole - sum(sizes))
    draw.require(sizes[-1] >= whole * 0.15)
    names, texts = list(map(draw.say, survey.choices)), [f"{size}{'%' if whole == 100 else '°'}" for size in sizes]
    if hides_last:
        texts[-1] = "?"
    return survey, names, sizes, pie_chart(list(zip(names, sizes, texts, strict=True)), draw.language)


_TURN = _("Write the angle as a fraction of a full turn.")


@pies.lesson(
    _(
        "A pie chart shows how a whole is shared out. The full circle is everyone: 100%, or 360°. Each sector is the "
        "same fraction of the circle as its group is of the whole. It shows shares, so you need the total to find how "
        "many."
    ),
    drag=_("Change the share"),
    values=(20, 25, 40, 50, 75),
)
def share_and_angle(draw: Draw, share: int) -> tuple[Figure, Message]:
    sectors = [
        (draw.say(name), size, f"{size}%")
        for name, size in zip(SURVEYS["food"].choices, (share, 100 - share), strict=False)
    ]
    caption = _(
        "{share}% of the circle is {angle}°. Out of 60 students, it is {count}.",
        share=share,
        angle=share * 18 // 5,
        count=share * 3 // 5,
    )
    return pie_chart(sectors, draw.language), caption


@pies.difficulty(2)
def angle_from_a_percentage(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 100, 5, hides_last=True)
    *known, last = sizes
    return Problem(
        draw.sentences(survey_story(draw, survey), _("Find the angle of the sector for “{choice}”.", choice=names[-1])),
        figure=figure,
        answer=last * 18 // 5,
        unit="°",
        check=task("pie chart", find="angle of the rest", whole=100, sectors=known),
        solution=[
            (_("Add the percentages that you know."), summed(known)),
            (_("The percentages add up to 100."), minus(100, sum(known))),
            (_("Take that percentage of a full turn."), times(360, Fraction(last, 100))),
        ],
        mistakes=[PERCENTAGE_AS_ANGLE.gives(last), PERCENTAGE_AS_ANGLE.gives(360 - sum(known))],
    )


@pies.difficulty(2)
def angles_for_a_table(draw: Draw) -> Problem:
    survey, total = draw.for_interest(SURVEYS), draw.pick((30, 36, 40, 45, 60))
    counts = draw.sample(range(total // 6, total // 2), 2)
    counts.append(total - sum(counts))
    each, angle = 360 // total, pgettext_lazy("heading", "Angle (°)")
    rows = [(name, count, Gap(count * each)) for name, count in zip(survey.choices, counts, strict=False)]
    return Problem(
        _(
            "Some students each chose their favourite {subject}. Work out the angles for a pie chart.",
            subject=survey.subject,
        ),
        part=filling.table(draw, [["", FREQUENCY, angle], *rows], heads="both"),
        marks=2,
        check=task("frequencies", counts=counts, find="angle"),
        solution=[
            (_("Find how many were asked."), summed(counts)),
            (_("Share the full turn among them."), divided(360, total)),
            *((_("Multiply for “{choice}”.", choice=name), times(count, each)) for name, count, _gap in rows),
        ],
        mistakes=[SHARE_AS_COUNT.gives(counts)],
    )


@pies.difficulty(3)
def total_from_a_difference(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 100, 5)
    fewer, more = sorted(draw.sample(range(4), 2), key=sizes.__getitem__)
    total, gap = 20 * draw.integer(3, 15, but=(5,)), sizes[more] - sizes[fewer]
    extra = total * gap // 100
    draw.require(gap)
    question = _(
        "{count} more students chose “{popular}” than “{unpopular}”. How many were asked altogether?",
        count=extra,
        popular=names[more],
        unpopular=names[fewer],
    )
    return Problem(
        draw.sentences(survey_story(draw, survey), question),
        figure=figure,
        answer=total,
        check=conditions(
            f"{sizes[more]}/100*n-{sizes[fewer]}/100*n={extra}", unknowns={"n": "positive_integer"}, answer={"n": total}
        ),
        solution=[
            (_("Find the difference between the two percentages."), minus(sizes[more], sizes[fewer])),
            _("So the extra students are {share}% of everyone.", share=gap),
            (_("Divide by that share to find the whole."), divided(extra, Fraction(gap, 100))),
        ],
        mistakes=[
            WRONG_VALUES_USED.gives(100 * extra // sizes[more] if 100 * extra % sizes[more] == 0 else None),
            SHARE_AS_COUNT.gives(100),
        ],
    )


@pies.difficulty(1)
def missing_percentage(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 100, 1, hides_last=True)
    *known, last = sizes
    return Problem(
        draw.sentences(survey_story(draw, survey), _("What percentage chose “{choice}”?", choice=names[-1])),
        figure=figure,
        answer=last,
        unit="%",
        check=task("pie chart", find="rest", whole=100, sectors=known),
        hints=[
            _("The whole circle stands for everyone who was asked."),
            _("Take the percentages that you know away from the whole."),
        ],
        solution=[
            _("The whole circle stands for everyone who was asked."),
            (_("Add the percentages that you know."), summed(known)),
            (_("The percentages add up to 100."), minus(100, sum(known))),
        ],
        mistakes=[WRONG_VALUES_USED.gives(100 - last), WRONG_VALUES_USED.gives(last + known[-1])],
    )


@pies.difficulty(2)
def count_from_a_percentage(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 100, 5)
    total, place = 20 * draw.integer(2, 15, but=(5,)), draw.integer(0, 3)
    count = total * sizes[place] // 100
    return Problem(
        draw.sentences(survey_story(draw, survey, total), _("How many chose “{choice}”?", choice=names[place])),
        figure=figure,
        answer=count,
        check=task("pie chart", find="count", whole=100, sectors=[sizes[place]], people=total),
        hints=[_("Find that sector's percentage."), _("Take that percentage of all the students.")],
        solution=[
            _("That sector is {share}% of the circle.", share=sizes[place]),
            (_("Write the percentage as a decimal."), divided(sizes[place], 100)),
            (_("Multiply the total by the share."), times(total, Fraction(sizes[place], 100))),
        ],
        mistakes=[SHARE_AS_COUNT.gives(sizes[place]), WRONG_VALUES_USED.gives(total - count)],
    )


@pies.difficulty(3)
def total_from_an_angle(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 360, 6)
    total, place = 60 * draw.integer(1, 5), draw.integer(0, 3)
    angle = sizes[place]
    count = total * angle // 360
    question = _(
        "“{choice}” was chosen by {count} students. How many students were asked altogether?",
        choice=names[place],
        count=count,
    )
    return Problem(
        draw.sentences(survey_story(draw, survey), question),
        figure=figure,
        answer=total,
        check=task("pie chart", find="total", whole=360, sectors=[angle], people=count),
        hints=[
            _("What fraction of a full turn is that sector?"),
            _("Those students are the same fraction of everyone."),
        ],
        solution=[
            (_TURN, f"{fraction(angle, 360)}={number(Fraction(angle, 360))}"),
            _("Those students are the same fraction of everyone."),
            (_("Divide by the sector's share of the circle."), worked(rf"{count}\div{number(Fraction(angle, 360))}")),
        ],
        mistakes=[SHARE_AS_COUNT.gives(360), WRONG_VALUES_USED.gives(4 * count)],
    )
