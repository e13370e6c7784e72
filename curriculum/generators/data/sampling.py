"""Choosing a sample, and estimating a population from it."""

from collections.abc import Sequence
from fractions import Fraction

from curriculum.generators import Draw, Generator, Mistake, Problem, china, conditions, filling, task
from curriculum.generators.data.charts import SURVEYS
from curriculum.generators.data.datasets import (
    OTHER_SIDE,
    TOTAL_FOR_MEAN,
    about,
    divided,
    dots,
    in_a_row,
    mean_worked,
    minus,
    summed,
    table,
    times,
)
from curriculum.generators.draw import Text
from curriculum.generators.filling import Gap
from curriculum.generators.notation import worked
from curriculum.generators.problem import SolutionLine
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.figures.charts import bar_chart
from questions.validator.tasks import surveys

SAMPLE_FOR_POPULATION = Mistake(
    "sample-or-population",
    _("Confuses the sample and the population"),
    _("The population is everything that we want to know about. The sample is the part that is checked."),
)
BIASED = Mistake(
    "biased-sample",
    _("Trusts a biased sample"),
    _("In a fair sample, everyone has the same chance of being picked."),
)
TOO_SMALL = Mistake(
    "sample-too-small",
    _("Trusts a very small sample"),
    _("A small sample can be far out just by chance."),
)
WRONG_SURVEY = Mistake(
    "census-or-sample",
    _("Confuses when to sample and when to check all"),
    _(
        "Check all if there are few, or if each one matters. Sample if there are very many, or if checking destroys "
        "them."
    ),
)
NOT_IN_PROPORTION = Mistake(
    "sample-not-in-proportion",
    _("Does not keep a sample in proportion"),
    _("A group is the same fraction of the sample as of the population."),
)
UNUSABLE_NUMBER = Mistake(
    "random-number-not-skipped",
    _("Uses a random number that should be skipped"),
    _("Skip numbers that are too big, and numbers that repeat."),
)
_STUDENTS = pgettext_lazy("heading", "Students")
_IN_SAMPLE = pgettext_lazy("heading", "In the sample")

sampling = Generator(
    "sampling",
    pgettext_lazy("skill", "Populations and samples"),
    topic="statistics",
    grade=7,
    common_core="7.SP.A.1",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("percentage-of-amount",),
    also_called=pgettext_lazy(
        "also called", "random sampling, bias, census, stratified sampling, representative sample"
    ),
)


@sampling.lesson(
    _(
        "The population is everything that we want to know about. A census checks all of it. Often that is too slow, "
        "so we check a sample. A sample speaks for the population only if it is large enough and picked at random, so "
        "that everyone has the same chance."
    )
)
def part_of_the_whole(draw: Draw) -> tuple[Figure, Message]:
    return pictures.squares(10, 6, draw.language, shaded=10), _(
        "The front row is a sample of 10 from 60 students. It is not random: those at the back have no chance."
    )


@sampling.difficulty(1)
def population_or_sample(draw: Draw) -> Problem:
    everyone, picked, wants_all = 20 * draw.integer(25, 90), 10 * draw.integer(4, 12), draw.chance()
    parts = surveys.SOME_HEIGHTS.with_values(count=picked), surveys.ALL_HEIGHTS.with_values(count=everyone)
    story = _(
        "To study the heights of its {everyone} students, a school measures {picked} of them, picked at random.",
        everyone=everyone,
        picked=picked,
    )
    return Problem(
        draw.sentences(story, _("What is the population?") if wants_all else _("What is the sample?")),
        answer=parts[wants_all],
        check=task("part of a survey", name="population" if wants_all else "sample", counts=[everyone, picked]),
        solution=[
            SAMPLE_FOR_POPULATION.feedback,
            _("The school wants to know about everyone, but measures only some."),
            parts[wants_all],
        ],
        mistakes=[SAMPLE_FOR_POPULATION.gives(parts[not wants_all])],
        other_options=[_("The height of one student"), _("The heights of the students who are not picked")],
    )


_DESTROYS = _("The test uses up whatever is tested.")
_TOO_MANY = _("There are too many to ask them all, and an estimate will do.")
_EACH_MATTERS = _("Missing even one could be dangerous.")
_FEW = _("There are few, and each one's answer is needed.")
_ENQUIRIES = (
    (_("A factory wants to know how long its {count} new batteries last."), 500, _DESTROYS),
    (_("A grower wants to know how sweet {count} melons taste."), 30, _DESTROYS),
    (_("A city wants to know roughly how long its {count} students sleep."), 5000, _TOO_MANY),
    (_("An airport wants to be sure that none of {count} bags holds anything dangerous."), 100, _EACH_MATTERS),
    (_("Before a launch, engineers want to be sure that a rocket's {count} parts are sound."), 1000, _EACH_MATTERS),
    (_("A coach needs shirt sizes for a team of {count}."), 3, _FEW),
)


@sampling.difficulty(1)
def census_or_sample(draw: Draw) -> Problem:
    story, unit, reason = draw.pick(_ENQUIRIES)
    size = unit * draw.integer(4, 9)
    right, wrong = (
        (surveys.SAMPLE, surveys.CENSUS) if reason in (_DESTROYS, _TOO_MANY) else (surveys.CENSUS, surveys.SAMPLE)
    )
    return Problem(
        draw.sentences(story.with_values(count=size), _("Which is more suitable?")),
        answer=right,
        check=task("census or sample", size=size, destroys=reason is _DESTROYS, each_matters=reason is _EACH_MATTERS),
        hints=[WRONG_SURVEY.feedback],
        solution=[WRONG_SURVEY.feedback, reason, right],
        mistakes=[WRONG_SURVEY.gives(wrong)],
    )


@sampling.difficulty(2)
def the_best_plan(draw: Draw) -> Problem:
    plans = ["whole school", "whole school", draw.pick(("sports clubs", "youngest")), "volunteers"]
    sizes = [10 * draw.integer(5, 8), draw.integer(4, 6), 10 * draw.integer(5, 10), 10 * draw.integer(5, 10)]
    best, small, *biased = (
        surveys.PLANS[plan][0].with_values(count=size) for plan, size in zip(plans, sizes, strict=True)
    )
    return Problem(
        _("A school wants to know how much exercise its students take. Which plan gives the best sample?"),
        answer=best,
        check=task("best sample", plans=plans, sizes=sizes),
        solution=[
            BIASED.feedback,
            _("Volunteers, or students from one group, may differ from the rest."),
            _("Of the two fair plans, take the larger: {plan}", plan=best),
        ],
        mistakes=[TOO_SMALL.gives(small), *map(BIASED.gives, biased)],
    )


@sampling.difficulty(2)
def using_random_numbers(draw: Draw) -> Problem:
    size = 10 * draw.integer(4, 6)
    picked, too_big = draw.sample(range(10, size), draw.integer(4, 7)), draw.sample(range(size + 1, 100), 2)
    numbers = [picked[0], *draw.shuffled([*picked[:3], *too_big]), *picked[3:]]
    kept = list(dict.fromkeys(each for each in numbers if each <= size))
    return Problem(
        _(
            "Students are numbered from 1 to {size}. Four different students are picked by using these random numbers "
            "in order: {numbers} What is the number of the last one picked?",
            size=size,
            numbers=in_a_row(numbers),
        ),
        answer=kept[3],
        check=task("picked by random numbers", numbers=numbers, population=size, size=4),
        solution=[
            _("Skip any number that no student has."),
            _("Skip any number that has come up already."),
            (_("The first three are {numbers} The next is", numbers=in_a_row(kept[:3])), str(kept[3])),
        ],
        mistakes=[
            UNUSABLE_NUMBER.gives(numbers[3]),
            UNUSABLE_NUMBER.gives([each for each in numbers if each <= size][3]),
        ],
    )


def _year_groups(draw: Draw) -> tuple[list[int], int, list[Message]]:
    """How many are picked from each, and one in how many that is."""
    names = [pgettext_lazy("heading", "Age {age}", age=age) for age in (12, 13, 14)]
    return draw.sample(range(9, 25), 3), draw.pick((5, 8, 10, 12, 15, 20)), names


@sampling.difficulty(3)
def a_stratified_sample(draw: Draw) -> Problem:
    picked, every, names = _year_groups(draw)
    size, groups = sum(picked), [count * every for count in picked]
    rows = zip(names, groups, map(Gap, picked), strict=True)
    return Problem(
        _(
            "A sample of {size} is to be taken from these students, with each age in proportion. How many of each age "
            "should be picked?",
            size=size,
        ),
        part=filling.table(draw, [["", _STUDENTS, _IN_SAMPLE], *rows], heads="both"),
        marks=2,
        check=task(
            "calculate each", expressions=[f"{group}*{size}/({'+'.join(map(str, groups))})" for group in groups]
        ),
        solution=[
            (_("Find the size of the population."), summed(groups)),
            (_("Find how many students each one in the sample stands for."), divided(sum(groups), size)),
            *((_("Divide this group by that."), divided(group, every)) for group in groups),
        ],
        mistakes=[NOT_IN_PROPORTION.gives([size // 3] * 3 if size % 3 == 0 else None)],
    )


@sampling.difficulty(3)
def size_of_a_stratified_sample(draw: Draw) -> Problem:
    (boys, girls, _other), every, _names = _year_groups(draw)
    return Problem(
        _(
            "A school has {boys} boys and {girls} girls. A sample has boys and girls in the same proportion as the "
            "school, and {picked} of those in it are girls. How many students are in the sample?",
            boys=boys * every,
            girls=girls * every,
            picked=girls,
        ),
        answer=boys + girls,
        check=conditions(
            f"{girls}/n={girls * every}/({boys * every}+{girls * every})",
            unknowns={"n": "positive_integer"},
            answer={"n": boys + girls},
        ),
        solution=[
            (_("Find how many students each one in the sample stands for."), divided(girls * every, girls)),
            (_("The boys are picked at the same rate."), divided(boys * every, every)),
            (_("Add the boys and the girls."), summed([boys, girls])),
        ],
        mistakes=[NOT_IN_PROPORTION.gives(2 * girls), SAMPLE_FOR_POPULATION.gives((boys + girls) * every)],
    )


estimating = Generator(
    "estimating-from-samples",
    pgettext_lazy("skill", "Estimating from a sample"),
    topic="statistics",
    grade=7,
    common_core="7.SP.A.2",
    china_standard=china(4, "sampling-and-analysis"),
    prerequisites=("sampling", "mean"),
    also_called=pgettext_lazy(
        "also called", "making inferences, capture-recapture, sampling variability, sample proportion"
    ),
    has_figures=True,
)
_ALIKE = _("A random sample should look like its population.")
_SHARE = _("Find the share in the sample.")
_SCALE_UP = _("Take the same share of the population.")


@estimating.lesson(
    _(
        "A random sample should look like its population. So find the share, or the mean, in the sample, and use it "
        "for the whole. It is only an estimate: another sample would give a slightly different one. Larger samples "
        "vary less."
    ),
    drag=_("Change how many in the sample walk"),
    values=range(2, 9),
)
def scaling_up(draw: Draw, walkers: int) -> tuple[Figure, Message]:
    bars = [
        pictures.Bar([walkers * each, (10 - walkers) * each], [walkers, 10 - walkers], shaded=1, total=10 * each)
        for each in (5, 80)
    ]
    caption = _(
        "{some} of a sample of 50 walk to school, so about {many} of all 800 students do.",
        some=5 * walkers,
        many=80 * walkers,
    )
    return pictures.bar_model(bars, draw.language), caption


def _scaled_up(
    text: Text,
    hits: Sequence[int],
    sizes: Sequence[int],
    whole: int,
    first: Sequence[SolutionLine],
    figure: Figure | None = None,
) -> Problem:
    hit, size = sum(hits), sum(sizes)
    return Problem(
        text,
        figure=figure,
        answer=Fraction(hit * whole, size),
        check=conditions(
            f"n/{whole}=({'+'.join(map(str, hits))})/({'+'.join(map(str, sizes))})",
            unknowns={"n": "positive_integer"},
            answer={"n": Fraction(hit * whole, size)},
        ),
        solution=[*first, (_SHARE, divided(hit, size)), (_SCALE_UP, times(whole, Fraction(hit, size)))],
        mistakes=[
            SAMPLE_FOR_POPULATION.gives(hit),
            NOT_IN_PROPORTION.gives(Fraction(hit * whole, 100)),
            OTHER_SIDE.gives(whole - Fraction(hit * whole, size)),
        ],
    )


@estimating.difficulty(1)
def faulty_in_a_batch(draw: Draw) -> Problem:
    size, faulty, batch = draw.pick((40, 50, 80, 200)), draw.integer(2, 7), 400 * draw.integer(3, 15)
    text = _(
        "In a random sample of {size} light bulbs, {faulty} are faulty. Estimate how many are faulty in the whole "
        "batch of {batch}.",
        size=size,
        faulty=faulty,
        batch=batch,
    )
    return _scaled_up(text, [faulty], [size], batch, [_ALIKE])


@estimating.difficulty(2)
def from_a_chart_of_the_sample(draw: Draw) -> Problem:
    survey, counts = draw.for_interest(SURVEYS), [2 * each for each in draw.sample(range(2, 11), 4)]
    draw.require(sum(counts) in (40, 50))
    school, place = 200 * draw.integer(3, 9), draw.integer(0, 3)
    text = _(
        "A random sample of a school's {school} students each chose their favourite {subject}. Estimate how many in "
        "the whole school would choose “{choice}”.",
        school=school,
        subject=survey.subject,
        choice=survey.choices[place],
    )
    figure = bar_chart(
        list(zip(map(draw.say, survey.choices), counts, strict=True)), 2, draw.language, draw.say(_STUDENTS)
    )
    return _scaled_up(
        text,
        [counts[place]],
        counts,
        school,
        [(_("Add the bars, to find the size of the sample."), summed(counts))],
        figure,
    )


@estimating.difficulty(2)
def total_from_a_sample_mean(draw: Draw) -> Problem:
    values, trees = about(draw, mean := draw.integer(30, 60), 5, 8), 20 * draw.integer(4, 15)
    return Problem(
        _(
            "An orchard has {trees} apple trees. Five are picked at random, and their crops in kilograms are: "
            "{values} Estimate the whole orchard's crop, in kilograms.",
            trees=trees,
            values=in_a_row(values),
        ),
        answer=mean * trees,
        check=task("calculate", expression=f"({'+'.join(map(str, values))})/5*{trees}"),
        solution=[
            _ALIKE,
            (_("Find the mean crop of a tree in the sample."), mean_worked(values)),
            (_("Use that mean for every tree."), times(mean, trees)),
        ],
        mistakes=[TOTAL_FOR_MEAN.gives(sum(values) * trees), SAMPLE_FOR_POPULATION.gives(sum(values))],
    )


@estimating.difficulty(3)
def pooling_samples(draw: Draw) -> Problem:
    sizes = draw.shuffled(draw.pick(((20, 30, 50), (40, 60, 100), (10, 30, 40))))
    hits, seeds = [size * 4 // 5 + draw.integer(-3, 1) for size in sizes], 400 * draw.integer(2, 9)
    rows: list[list[Text | int]] = [
        [pgettext_lazy("heading", "Seeds sown"), *sizes],
        [pgettext_lazy("heading", "Seeds that grew"), *hits],
    ]
    text = _(
        "Three random samples were taken from a sack of seeds. Use all the results together to estimate how many of "
        "{seeds} more seeds will grow.",
        seeds=seeds,
    )
    first = [
        (_("One large sample is more reliable, so put them together."), summed(sizes)),
        (_("Add the seeds that grew."), summed(hits)),
    ]
    return _scaled_up(text, hits, sizes, seeds, first, table(draw, rows))


@estimating.difficulty(3)
def capture_and_recapture(draw: Draw) -> Problem:
    tagged, again, every = 10 * draw.integer(4, 12), draw.integer(3, 9), draw.pick((10, 15, 20, 25))
    caught = again * every
    return Problem(
        _(
            "{tagged} fish in a lake are tagged and put back. After they have mixed with the rest, {caught} fish are "
            "caught, and {again} of them have tags. Estimate the number of fish in the lake.",
            tagged=tagged,
            caught=caught,
            again=again,
        ),
        answer=tagged * every,
        check=conditions(
            f"{tagged}/n={again}/{caught}", unknowns={"n": "positive_integer"}, answer={"n": tagged * every}
        ),
        solution=[
            _("Tagged fish should be the same share of the catch as of the lake."),
            (_("Find how many fish were caught for each tagged one."), divided(caught, again)),
            (_("Each tagged fish in the lake stands for that many."), times(tagged, every)),
        ],
        mistakes=[SAMPLE_FOR_POPULATION.gives(tagged + caught - again), NOT_IN_PROPORTION.gives(tagged * caught)],
    )


@estimating.difficulty(3)
def how_far_samples_differ(draw: Draw) -> Problem:
    values, size, school = about(draw, draw.integer(7, 12), 10, 3), draw.pick((20, 25)), 100 * draw.integer(6, 12)
    gap, title = max(values) - min(values), pgettext_lazy("axis", "Walkers in the sample")
    reason = _("Scale up the sample with {count} walkers.")
    return Problem(
        _(
            "Ten random samples of {size} were taken from a school of {school}. Each gives an estimate of how many in "
            "the school walk there. How far apart are the highest and lowest estimates?",
            size=size,
            school=school,
        ),
        figure=dots(draw, values, title),
        answer=gap * school // size,
        check=task("calculate", expression=f"({max(values)}-{min(values)})/{size}*{school}"),
        solution=[
            *(
                (reason.with_values(count=count), worked(rf"{count}\div{size}\times{school}"))
                for count in (max(values), min(values))
            ),
            (
                _("The difference shows how much an estimate can vary by chance."),
                minus(max(values) * school // size, min(values) * school // size),
            ),
        ],
        mistakes=[SAMPLE_FOR_POPULATION.gives(gap)],
    )
