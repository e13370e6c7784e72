"""Range, quartiles and box plots."""

from itertools import accumulate

from curriculum.generators import Draw, Generator, Mistake, Problem, china, task
from curriculum.generators.data.averages import NOT_ORDERED, list_of, ordered
from mathcore.wording import Words
from questions.figures.charts import box_plot

RANGE_OR_INTERQUARTILE = Mistake(
    "range-or-interquartile-range",
    Words("Confuses the range and the interquartile range", "混淆极差与四分位距"),
    Words(
        "The range covers all the data. The interquartile range covers the middle half.",
        "极差反映全部数据的跨度，四分位距只看中间一半的数据。",
    ),
)
VALUE_FOR_SPREAD = Mistake(
    "value-instead-of-spread",
    Words("Gives a value instead of a spread", "把某个数据当作离散程度"),
    Words("A spread is the difference between two values.", "要求的是两个值的差，而不是其中的某一个值。"),
)

_QUARTILE_RULE = Words(
    "The interquartile range is the upper quartile minus the lower quartile.", "四分位距＝上四分位数−下四分位数。"
)

spread = Generator(
    "range-and-quartiles",
    Words("Range, quartiles and box plots", "极差、四分位数与箱线图"),
    topic="statistics",
    grade=8,
    common_core="6.SP.B.4",
    china_standard=china(4, "抽样与数据分析"),
    prerequisites=("median-and-mode",),
    has_figures=True,
)


@spread.difficulty(1)
def range_of_a_list(draw: Draw) -> Problem:
    values = draw.sample(range(8, 45), draw.integer(6, 8))
    answer = max(values) - min(values)
    rule = Words("The range is the greatest value minus the least.", "极差＝最大值−最小值。")
    return Problem(
        draw.sentences(list_of(draw, values), Words("Find the range.", "求这组数据的极差。")),
        answer=answer,
        check=task("statistic", name="range", data=values),
        hints=[Words("Find the greatest value and the least.", "先找出最大值和最小值。"), rule],
        solution=[(rule, f"{max(values)}-{min(values)}={answer}")],
        mistakes=[VALUE_FOR_SPREAD.gives(max(values)), NOT_ORDERED.gives(abs(values[-1] - values[0]))],
    )


@spread.difficulty(2)
def from_a_box_plot(draw: Draw) -> Problem:
    summary = [2 * steps for steps in accumulate([draw.integer(11, 26), *(draw.integer(2, 5) for _ in range(4))])]
    least, lower, median, upper, greatest = summary
    return Problem(
        Words(
            "The box plot shows a class's marks in a test. Find the interquartile range.",
            "下面的箱线图表示某班一次测验的成绩，求成绩的四分位距（上、下四分位数之差）。",
        ),
        figure=box_plot(summary, 2, draw.language, draw.say(Words("Marks", "成绩"))),
        answer=upper - lower,
        check=task("box plot", name="interquartile range", summary=summary),
        hints=[
            Words("The ends of the box are the quartiles.", "箱体的两端分别是下四分位数和上四分位数。"),
            _QUARTILE_RULE,
        ],
        solution=[(_QUARTILE_RULE, f"{upper}-{lower}={upper - lower}")],
        mistakes=[RANGE_OR_INTERQUARTILE.gives(greatest - least), VALUE_FOR_SPREAD.gives(median)],
    )


@spread.difficulty(3)
def quartiles_of_a_list(draw: Draw) -> Problem:
    # With 7 or 11 values, each half has a middle value of its own, so nothing is interpolated.
    values = draw.sample(range(8, 45), draw.pick((7, 11)))
    place = len(values) // 4
    lower, upper = sorted(values)[place], sorted(values)[-1 - place]
    halves = Words(
        "The quartiles are the middles of the values below and above the median.",
        "中位数两侧的数据各自的中位数，就是下、上四分位数。",
    )
    return Problem(
        draw.sentences(
            list_of(draw, values),
            Words("Find the interquartile range.", "求这组数据的四分位距（上、下四分位数之差）。"),
        ),
        answer=upper - lower,
        check=task("statistic", name="interquartile range", data=values),
        hints=[NOT_ORDERED.feedback, halves],
        solution=[ordered(draw, values), halves, (_QUARTILE_RULE, f"{upper}-{lower}={upper - lower}")],
        mistakes=[
            RANGE_OR_INTERQUARTILE.gives(max(values) - min(values)),
            NOT_ORDERED.gives(abs(values[-1 - place] - values[place])),
            VALUE_FOR_SPREAD.gives(upper),
        ],
    )
