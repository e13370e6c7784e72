"""Reading pie charts."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.charts import SURVEYS, WRONG_VALUES_USED, Survey, survey_story
from i18n import gettext_lazy as _
from i18n import pgettext_lazy
from questions.content import Figure
from questions.figures.charts import pie_chart

SHARE_AS_COUNT = Mistake(
    "share-taken-as-count",
    _("Takes a percentage or an angle as a count"),
    _("The chart shows each group's share of the whole, not the number in it."),
)

pies = Generator(
    "pie-charts",
    pgettext_lazy("skill", "Pie charts"),
    topic="statistics",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts", "angles-at-a-point", "percentage-of-amount"),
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
        solution=[(_("The percentages add up to 100."), f"100-({'+'.join(map(str, known))})={last}")],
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
        solution=[(_("Multiply the total by the share."), rf"{total}\times{sizes[place]}\%={count}")],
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
        solution=[(_("Divide by the sector's share of the circle."), rf"{count}\div\frac{{{angle}}}{{360}}={total}")],
        mistakes=[SHARE_AS_COUNT.gives(360), WRONG_VALUES_USED.gives(4 * count)],
    )
