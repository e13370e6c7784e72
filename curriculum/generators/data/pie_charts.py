"""Reading pie charts."""

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.charts import SURVEYS, WRONG_VALUES_USED, Survey, survey_story
from mathcore.wording import Words
from questions.content import Figure
from questions.figures.charts import pie_chart

SHARE_AS_COUNT = Mistake(
    "share-taken-as-count",
    Words("Takes a percentage or an angle as a count", "把百分比或圆心角当作人数"),
    Words(
        "The chart shows each group's share of the whole, not the number in it.",
        "扇形统计图表示的是各部分占总体的比例，而不是人数。",
    ),
)

pies = Generator(
    "pie-charts",
    Words("Pie charts", "扇形统计图"),
    topic="statistics",
    grade=6,
    common_core="6.RP.A.3",
    china_standard=china(3, "数据的收集、整理与表达"),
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
        draw.sentences(
            survey_story(draw, survey), Words(f"What percentage chose “{names[-1]}”?", f"选“{names[-1]}”的占百分之几？")
        ),
        figure=figure,
        answer=last,
        unit="%",
        check=task("pie chart", find="rest", whole=100, sectors=known),
        hints=[
            Words("The whole circle stands for everyone who was asked.", "整个圆表示全部同学。"),
            Words("Take the percentages that you know away from the whole.", "从总体中减去已知的各个百分比。"),
        ],
        solution=[
            (
                Words("The percentages add up to 100.", "各部分的百分比之和是 100%。"),
                f"100-({'+'.join(map(str, known))})={last}",
            )
        ],
        mistakes=[WRONG_VALUES_USED.gives(100 - last), WRONG_VALUES_USED.gives(last + known[-1])],
    )


@pies.difficulty(2)
def count_from_a_percentage(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 100, 5)
    total, place = 20 * draw.integer(2, 15, but=(5,)), draw.integer(0, 3)
    count = total * sizes[place] // 100
    return Problem(
        draw.sentences(
            survey_story(draw, survey, total),
            Words(f"How many chose “{names[place]}”?", f"选“{names[place]}”的有多少人？"),
        ),
        figure=figure,
        answer=count,
        check=task("pie chart", find="count", whole=100, sectors=[sizes[place]], people=total),
        hints=[
            Words("Find that sector's percentage.", "先找出这一项所占的百分比。"),
            Words("Take that percentage of all the students.", "再求总人数的百分之几是多少。"),
        ],
        solution=[
            (
                Words("Multiply the total by the share.", "用总人数乘这一项的百分比。"),
                rf"{total}\times{sizes[place]}\%={count}",
            )
        ],
        mistakes=[SHARE_AS_COUNT.gives(sizes[place]), WRONG_VALUES_USED.gives(total - count)],
    )


@pies.difficulty(3)
def total_from_an_angle(draw: Draw) -> Problem:
    survey, names, sizes, figure = _pie(draw, 360, 6)
    total, place = 60 * draw.integer(1, 5), draw.integer(0, 3)
    angle = sizes[place]
    count = total * angle // 360
    question = Words(
        f"“{names[place]}” was chosen by {count} students. How many students were asked altogether?",
        f"已知选“{names[place]}”的有 {count} 人，一共有多少名同学参加了调查？",
    )
    return Problem(
        draw.sentences(survey_story(draw, survey), question),
        figure=figure,
        answer=total,
        check=task("pie chart", find="total", whole=360, sectors=[angle], people=count),
        hints=[
            Words("What fraction of a full turn is that sector?", "这个扇形的圆心角占周角的几分之几？"),
            Words("Those students are the same fraction of everyone.", "这些同学占总人数的比例与它相同。"),
        ],
        solution=[
            (
                Words("Divide by the sector's share of the circle.", "用这一项的人数除以它所占的比例。"),
                rf"{count}\div\frac{{{angle}}}{{360}}={total}",
            )
        ],
        mistakes=[SHARE_AS_COUNT.gives(360), WRONG_VALUES_USED.gives(4 * count)],
    )
