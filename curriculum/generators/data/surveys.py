"""Asking a statistical question, and recording the answers in a frequency table."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, conditions, filling, task
from curriculum.generators.data.charts import SURVEYS
from curriculum.generators.data.datasets import (
    AS_PERCENTAGE,
    COUNT_FOR_SHARE,
    COUNT_THEM,
    COUNTS,
    FREQUENCY,
    FREQUENCY_IGNORED,
    ON_A_BOUND,
    OTHER_SIDE,
    WRONG_END,
    divided,
    dots,
    grouped,
    in_a_row,
    minus,
    ordered,
    raw_data,
    repeated,
    summed,
    table,
    tailing_off,
    with_bounds_in_the_class_below,
)
from curriculum.generators.filling import Gap
from curriculum.generators.notation import decimal, worked
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures.distributions import tally_chart
from questions.validator.tasks import surveys
from questions.validator.tasks.distributions import CLASS

VARIATION_MISSED = Mistake(
    "variability-overlooked",
    _("Does not ask whether the answers would vary"),
    _("Imagine collecting the data. Would you get one value, or many different ones?"),
)
KIND_OF_DATA = Mistake(
    "kinds-of-data-confused",
    _("Confuses the kinds of data"),
    _("Names are categorical, counts are discrete, and measurements are continuous."),
)
FIVES_AS_FOURS = Mistake(
    "tally-misread",
    _("Miscounts a full group of tally marks"),
    _("A full group has five strokes."),
)

asking = Generator(
    "statistical-questions",
    pgettext_lazy("skill", "Statistical questions"),
    topic="statistics",
    grade=6,
    common_core="6.SP.A.1",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts",),
    also_called=pgettext_lazy(
        "also called", "types of data, discrete and continuous, qualitative and quantitative, questionnaires"
    ),
    has_figures=True,
)
_VARY = _("A statistical question is answered with data that vary.")


@asking.lesson(
    _(
        "“How many pets do I have?” has one answer. “How many pets do students in my class have?” needs many answers, "
        "and we expect them to vary. That makes it a statistical question. Its data may be names (categorical), "
        "counts (discrete) or measurements (continuous)."
    )
)
def answers_that_vary(draw: Draw) -> tuple[Figure, Message]:
    figure = dots(draw, repeated(range(5), (4, 6, 3, 1, 1)), pgettext_lazy("axis", "Pets"))
    return figure, _("Each dot is one student's answer.")


@asking.difficulty(1)
def is_it_statistical(draw: Draw) -> Problem:
    question = surveys.QUESTIONS[topic := draw.integer(0, 11)][0]
    right, wrong = (surveys.VARIES, surveys.FIXED) if topic < 6 else (surveys.FIXED, surveys.VARIES)
    return Problem(
        _("Is this a statistical question? “{question}”", question=question),
        answer=right,
        check=task("statistical question", question=topic),
        solution=[_VARY, VARIATION_MISSED.feedback, right],
        mistakes=[VARIATION_MISSED.gives(wrong)],
    )


@asking.difficulty(2)
def which_is_statistical(draw: Draw) -> Problem:
    topics = [draw.integer(0, 5), *draw.sample(range(6, 12), 3)]
    wanted, *others = (surveys.QUESTIONS[topic][0] for topic in topics)
    return Problem(
        _("Which of these is a statistical question?"),
        answer=wanted,
        check=task("which is statistical", questions=sorted(topics)),
        solution=[
            _VARY,
            _("Three of these are each answered by one fact."),
            _("“{question}” needs many values, which will differ.", question=wanted),
        ],
        mistakes=[VARIATION_MISSED.gives(option) for option in others],
    )


@asking.difficulty(1)
def number_of_observations(draw: Draw) -> Problem:
    what, _counted, across, _up = draw.for_interest(COUNTS)
    counts = [draw.integer(1, 6) for _value in range(5)]
    return Problem(
        _("The dot plot shows how many {subject}. How many values were collected?", subject=what),
        figure=dots(draw, repeated(range(5), counts), across),
        answer=sum(counts),
        check=task("statistic", name="count", data=repeated(range(5), counts)),
        solution=[
            _("Each dot is one value, even a dot above 0."),
            (_("Count the dots in each column, and add."), summed(counts)),
        ],
        mistakes=[FREQUENCY_IGNORED.gives(5), WRONG_END.gives(sum(counts[1:]), _("An answer of 0 is a value too."))],
    )


@asking.difficulty(2)
def kind_of_data(draw: Draw) -> Problem:
    survey = draw.for_interest(SURVEYS)
    names, counts, lengths = (
        draw.sample(survey.choices, 3),
        draw.sample(range(6), 3),
        [decimal(draw.decimal(15, 21)) for _each in range(3)],
    )
    kinds: Sequence[tuple[Message, Message, Sequence[Message | int | str], Message]] = (
        (
            surveys.CATEGORICAL,
            _("their favourite {subject}", subject=survey.subject),
            names,
            _("These are names, not numbers."),
        ),
        (
            surveys.DISCRETE,
            _("how many books they read last month"),
            counts,
            _("These are counted, so only whole numbers can occur."),
        ),
        (
            surveys.CONTINUOUS,
            _("their hand span in centimetres"),
            lengths,
            _("These are measured, so any value in between can occur."),
        ),
    )
    kind, what, answers, reason = draw.pick(kinds)
    return Problem(
        _(
            "Students are asked {what}. The first answers are {answers}. What kind of data is this?",
            what=what,
            answers=Listed(answers),
        ),
        answer=kind,
        check=task("kind of data", answers=[each.text if isinstance(each, Message) else each for each in answers]),
        hints=[_("Are the answers names, counts or measurements?")],
        solution=[KIND_OF_DATA.feedback, reason, kind],
        mistakes=[KIND_OF_DATA.gives(each) for each in (surveys.CATEGORICAL, surveys.DISCRETE, surveys.CONTINUOUS)],
    )


@asking.difficulty(3)
def boxes_of_a_questionnaire(draw: Draw) -> Problem:
    width, faulty, fault = draw.integer(3, 6), draw.integer(0, 2), draw.pick((-1, 0, 1))
    ends = [width * place for place in (1, 2, 3)]
    starts = [0, *(end + 1 + fault * (place == faulty) for place, end in enumerate(ends))]
    boxes = list(zip(starts, ends, strict=False))
    verdict, reason = {
        -1: (surveys.OVERLAP, _("Someone who read {count} could tick two boxes.", count=ends[faulty])),
        0: (surveys.SOUND, _("Each box starts just after the one before it ends.")),
        1: (surveys.HOLE, _("Someone who read {count} has no box to tick.", count=ends[faulty] + 1)),
    }[fault]
    shown = [*(_("“{low} to {high}”", low=low, high=high) for low, high in boxes), _("“{low} or more”", low=starts[-1])]
    return Problem(
        _(
            "A questionnaire asks how many books you read last year. Its boxes are {boxes}. Which is true?",
            boxes=Listed(shown),
        ),
        answer=verdict,
        check=task("response boxes", boxes=boxes, last_from=starts[-1]),
        solution=[
            _("A good question has just one box for each possible answer."),
            _("Try the numbers where one box ends and the next begins."),
            reason,
        ],
        mistakes=[WRONG_END.gives(each) for each in (surveys.OVERLAP, surveys.SOUND, surveys.HOLE)],
    )


tables = Generator(
    "frequency-tables",
    pgettext_lazy("skill", "Tally charts and frequency tables"),
    topic="statistics",
    grade=6,
    common_core="6.SP.B.5a",
    china_standard=china(3, "handling-data"),
    prerequisites=("bar-charts",),
    also_called=pgettext_lazy("also called", "tally marks, grouped data, class intervals, frequency distribution"),
    has_figures=True,
)
_TALLY = _("Go through the list once, making a tally mark for each value.")
_CHECK = _("Check that the frequencies add up to the number of values.")


def _tallies(draw: Draw, names: tuple[Message, ...], counts: list[int]) -> Figure:
    rows = list(zip(map(draw.say, names), counts, strict=True))
    return tally_chart(rows, draw.language)


@tables.lesson(
    _(
        "A frequency is how many times something occurs. Go through the data once, making one mark for each value, in "
        "groups of five. The frequencies must add up to the number of values. Where there are many different values, "
        "group them into classes that do not overlap."
    ),
    drag=_("Add votes"),
    values=range(3, 13),
)
def marks_in_fives(draw: Draw, votes: int) -> tuple[Figure, Message]:
    names = SURVEYS["food"].choices[:2]
    return _tallies(draw, names, [votes, 7]), _("The frequencies are {votes} and 7.", votes=votes)


@tables.difficulty(1)
def reading_tallies(draw: Draw) -> Problem:
    survey, counts = draw.for_interest(SURVEYS), draw.sample([6, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18], 4)
    first, second = draw.sample(range(4), 2)
    rows = [(survey.choices[place], *divmod(counts[place], 5)) for place in (first, second)]
    reason = _("Count “{choice}” in fives, then add the single marks.")
    return Problem(
        _(
            "Some students each chose their favourite {subject}. How many chose either “{first}” or “{second}”?",
            subject=survey.subject,
            first=rows[0][0],
            second=rows[1][0],
        ),
        figure=_tallies(draw, survey.choices, counts),
        answer=counts[first] + counts[second],
        check=task("calculate", expression="+".join(f"5*{fives}+{ones}" for _name, fives, ones in rows)),
        solution=[
            *((reason.with_values(choice=name), worked(rf"{fives}\times5+{ones}")) for name, fives, ones in rows),
            (_("Add the two frequencies."), summed([counts[first], counts[second]])),
        ],
        mistakes=[FIVES_AS_FOURS.gives(sum(each * fives + ones for _name, fives, ones in rows)) for each in (4, 1)],
    )


@tables.difficulty(1)
def table_from_a_list(draw: Draw) -> Problem:
    what, _counted, across, _up = draw.for_interest(COUNTS)
    counts = [draw.integer(2, 6) for _value in range(4)]
    values = draw.shuffled(repeated(range(4), counts))
    return Problem(
        _(
            "The list shows how many {subject}: {values} Complete the frequency table.",
            subject=what,
            values=in_a_row(values),
        ),
        part=filling.table(draw, [[across, *range(4)], [FREQUENCY, *map(Gap, counts)]]),
        marks=2,
        check=task("frequencies", data=values, values=list(range(4))),
        hints=[_TALLY],
        solution=[
            (_TALLY, "", tally_chart([(str(value), count) for value, count in enumerate(counts)], draw.language)),
            (_CHECK, summed(counts)),
        ],
    )


@tables.difficulty(2)
def at_least_so_many(draw: Draw) -> Problem:
    what, _counted, across, _up = draw.for_interest(COUNTS)
    counts, least = tailing_off(draw, 6), draw.integer(2, 3)
    return Problem(
        _(
            "The table shows how many {subject}. How many of the values are at least {least}?",
            subject=what,
            least=least,
        ),
        figure=table(draw, [[across, *range(6)], [FREQUENCY, *counts]]),
        answer=sum(counts[least:]),
        check=task("count where", event=f"x>={least}", data=list(range(6)), frequencies=counts),
        solution=[
            _("“At least {least}” means {least} or more.", least=least),
            _("The top row has the values. The bottom row says how often each occurs."),
            (_("Add the frequencies of those columns."), summed(counts[least:])),
        ],
        mistakes=[
            WRONG_END.gives(sum(counts[least + 1 :])),
            OTHER_SIDE.gives(sum(counts[: least + 1])),
            FREQUENCY_IGNORED.gives(6 - least),
        ],
    )


@tables.difficulty(2)
def grouping_a_list(draw: Draw) -> Problem:
    story, data, values = raw_data(draw)
    names = [CLASS.with_values(low=low, high=high) for low, high in data.classes]
    return Problem(
        draw.sentences(story, _("Complete the frequency table.")),
        part=filling.table(
            draw, [[data.title, FREQUENCY], *zip(names, map(Gap, data.counts), strict=True)], heads="top"
        ),
        marks=2,
        check=task("frequencies", data=values, bounds=data.bounds),
        hints=[_TALLY, ON_A_BOUND],
        solution=[ordered(values), ON_A_BOUND, (_CHECK, summed(data.counts))],
        mistakes=[WRONG_END.gives(with_bounds_in_the_class_below(values, data))],
    )


@tables.difficulty(3)
def share_below_a_bound(draw: Draw) -> Problem:
    data, place = grouped(draw, 4, draw.pick((20, 25, 40))), draw.integer(2, 3)
    below, total = sum(data.counts[:place]), sum(data.counts)
    return Problem(
        draw.sentences(data.story, _("What percentage of the values are less than {bound}?", bound=data.bounds[place])),
        figure=data.table(draw),
        answer=Fraction(100 * below, total),
        form="decimal",
        unit="%",
        check=task(
            "count where",
            event=f"x<{data.bounds[place]}",
            data=data.bounds[:-1],
            frequencies=data.counts,
            find="percentage",
        ),
        solution=[
            (COUNT_THEM, summed(data.counts)),
            (_("Add the classes that lie below that value."), summed(data.counts[:place])),
            (AS_PERCENTAGE, worked(rf"{below}\div{total}\times100")),
        ],
        mistakes=[COUNT_FOR_SHARE.gives(below), OTHER_SIDE.gives(100 - Fraction(100 * below, total))],
    )


@tables.difficulty(3)
def missing_frequency_from_a_share(draw: Draw) -> Problem:
    data = grouped(draw, 4, total := draw.pick((20, 25, 40)))
    known, hidden = draw.sample(range(4), 2)
    others, share = (
        [count for place, count in enumerate(data.counts) if place != hidden],
        Fraction(100 * data.counts[known], total),
    )
    shown = data._replace(counts=[count * (place != hidden) for place, count in enumerate(data.counts)])
    low, high = data.classes[known]
    question = _(
        "The class {name} holds {share}% of the values. Find the missing frequency.",
        name=CLASS.with_values(low=low, high=high),
        share=decimal(share),
    )
    return Problem(
        draw.sentences(data.story, question),
        figure=shown.table(draw),
        answer=data.counts[hidden],
        check=conditions(
            f"{decimal(share)}/100*(n+{'+'.join(map(str, others))})={data.counts[known]}",
            unknowns={"n": "positive_integer"},
            answer={"n": data.counts[hidden]},
        ),
        solution=[
            (
                _("Divide that class's frequency by its share, to find the total."),
                divided(data.counts[known], share / 100),
            ),
            (_("Add the frequencies that are shown."), summed(others)),
            (_("The missing class holds the rest."), minus(total, sum(others))),
        ],
        mistakes=[COUNT_FOR_SHARE.gives(100 - sum(others))],
    )
