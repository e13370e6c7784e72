"""Stories about ages and averages."""

from fractions import Fraction

from curriculum.generators import Draw, Listed, Mistake, Problem
from curriculum.generators.algebra.linear import linear_steps
from curriculum.generators.stories.mistakes import AVERAGES_AVERAGED, OTHER_QUANTITY, STOPPED_EARLY
from curriculum.generators.stories.telling import WHOLE, Story, age_of, founding_of, scene, story_skill, word_problem
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _

ONLY_ONE_AGES = Mistake(
    "only-one-person-ages", _("Lets only one person grow older"), _("The years pass for both of them.")
)

WHOLE_YEARS = _("Ages are whole numbers of years.")

ages = story_skill(
    "age-problems",
    pgettext_lazy("skill", "Age problems"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-both-sides",
    "linear-equation-problems",
)


def _pupil_and_leader(draw: Draw) -> tuple[str, Message, Message]:
    hobby, name, _friend = scene(draw)
    society = hobby.society
    return name, _("the teacher who runs the {society}", society=society), founding_of(draw, society)


@ages.difficulty(1)
def sum_of_ages(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, gap = draw.integer(9, 15), draw.integer(14, 38)
    total = 2 * age + gap
    story = Story(
        _(
            "{name} is {gap} years younger than {leader}. Their ages add up to {total}.",
            name=name,
            gap=gap,
            leader=leader,
            total=total,
        ),
        _(
            "The ages of {name} and {leader} total {total}, and the teacher is older by {gap} years.",
            name=name,
            leader=leader,
            total=total,
            gap=gap,
        ),
        _("How old is {name}?", name=name),
        WHOLE_YEARS,
        aside,
    )
    naming = _("Let {name} be $x$ years old.", name=name)
    return word_problem(
        draw,
        story,
        f"x+(x+{gap})={total}",
        age,
        domain=WHOLE,
        hints=[naming, _("Write the teacher's age with $x$.")],
        solution=[(naming, f"x+(x+{gap})={total}"), f"2x+{gap}={total}", *linear_steps(2, gap, 0, total)],
        mistakes=[OTHER_QUANTITY.gives(age + gap), STOPPED_EARLY.gives(2 * age)],
    )


@ages.difficulty(2)
def years_until(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, years, times = draw.integer(9, 14), draw.integer(2, 12), draw.integer(2, 3)
    older = times * (age + years) - years
    draw.require(25 <= older <= 60)
    story = Story(
        _("{name} is {age}, and {leader} is {teacher_age}.", name=name, age=age, leader=leader, teacher_age=older),
        _(
            "This year {leader} turns {teacher_age}, and {name} turns {age}.",
            leader=leader,
            teacher_age=older,
            name=name,
            age=age,
        ),
        _("In how many years will the teacher be {times} times as old as {name}?", times=times, name=name),
        WHOLE_YEARS,
        aside,
    )
    naming = _("Let it be in $x$ years.")
    return word_problem(
        draw,
        story,
        f"{older}+x={times}*({age}+x)",
        years,
        domain=WHOLE,
        marks=3,
        hints=[naming, _("Both ages go up by the same amount.")],
        solution=[
            (naming, f"{times}({age}+x)={older}+x"),
            f"{times}x+{times * age}=x+{older}",
            *linear_steps(times, times * age, 1, older),
        ],
        mistakes=[ONLY_ONE_AGES.gives(Fraction(older, times) - age), OTHER_QUANTITY.gives(age + years)],
    )


@ages.difficulty(3)
def now_and_later(draw: Draw) -> Problem:
    name, leader, aside = _pupil_and_leader(draw)
    age, now = draw.integer(8, 16), draw.integer(3, 5)
    later = draw.integer(2, now - 1)
    years = Fraction(age * (now - later), later - 1)
    draw.require(years.denominator == 1 and age * now <= 64 and years <= 30)
    story = Story(
        _(
            "Today {leader} is {times_now} times as old as {name}. "
            "In {years} years the teacher will be {times_later} times as old.",
            leader=leader,
            times_now=now,
            name=name,
            years=years,
            times_later=later,
        ),
        _(
            "In {years} years, {leader} will be {times_later} times as old as {name}. "
            "At present it is {times_now} times.",
            years=years,
            leader=leader,
            times_later=later,
            name=name,
            times_now=now,
        ),
        _("How old is {name} now?", name=name),
        WHOLE_YEARS,
        aside,
    )
    naming = _("Let {name} be $x$ years old now.", name=name)
    return word_problem(
        draw,
        story,
        f"{now}*x+{years}={later}*(x+{years})",
        age,
        domain=WHOLE,
        marks=3,
        hints=[naming, _("Write both ages at the later time.")],
        solution=[
            (naming, f"{now}x+{years}={later}(x+{years})"),
            f"{now}x+{years}={later}x+{later * years}",
            *linear_steps(now, int(years), later, int(later * years)),
        ],
        mistakes=[OTHER_QUANTITY.gives(age * now), ONLY_ONE_AGES.gives(later * years / (now - later))],
    )


averages = story_skill(
    "average-problems",
    pgettext_lazy("skill", "Averages in stories"),
    "statistics",
    6,
    "6.SP.B.5c",
    "mean",
    "dividing-problems",
    theme="handling-data",
)
TOTAL_FIRST = _("The total is the mean times how many there are.")
EXACT_MEANS = _("No mean has been rounded.")


@averages.difficulty(1)
def mean_of_three_days(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    times, doing = draw.sample(range(15, 60), 3), hobby.pastime
    draw.require(sum(times) % 3 == 0)
    listed = Listed(times)
    story = Story(
        _("On 3 days, {name} spends {times} minutes {pastime}.", name=name, times=listed, pastime=doing),
        _(
            "{name} keeps a record of time spent {pastime}. For 3 days it shows {times} minutes.",
            name=name,
            pastime=doing,
            times=listed,
        ),
        _("What is the mean time a day, in minutes?"),
        _("No other days are counted."),
        age_of(draw, name),
    )
    added = "+".join(map(str, times))
    return word_problem(
        draw,
        story,
        f"3*x={added}",
        sum(times) // 3,
        unit="min",
        hints=[_("Share the total equally among the days.")],
        solution=[(_("Find the total."), f"{added}={sum(times)}"), rf"{sum(times)}\div3={sum(times) // 3}"],
        mistakes=[STOPPED_EARLY.gives(sum(times))],
    )


@averages.difficulty(2)
def score_needed(draw: Draw) -> Problem:
    hobby, name, _friend = scene(draw)
    rounds, mean, rise, society = draw.integer(3, 5), draw.integer(62, 82), draw.integer(2, 3), hobby.society
    story = Story(
        _(
            "In {rounds} rounds of the {society}'s quiz, {name} has a mean score of {mean}. "
            "After one more round the mean is {new_mean}.",
            rounds=rounds,
            society=society,
            name=name,
            mean=mean,
            new_mean=mean + rise,
        ),
        _(
            "One more round of the {society}'s quiz lifts {name}'s mean score to {new_mean}. "
            "Over the first {rounds} rounds it was {mean}.",
            society=society,
            name=name,
            new_mean=mean + rise,
            rounds=rounds,
            mean=mean,
        ),
        _("What was the score in the last round?"),
        EXACT_MEANS,
        age_of(draw, name),
    )
    last = mean + rise * (rounds + 1)
    return word_problem(
        draw,
        story,
        f"{rounds}*{mean}+x=({rounds}+1)*{mean + rise}",
        last,
        hints=[TOTAL_FIRST, _("Compare the totals before and after.")],
        solution=[(TOTAL_FIRST, rf"{mean + rise}\times{rounds + 1}-{mean}\times{rounds}={last}")],
        mistakes=[AVERAGES_AVERAGED.gives(mean + 2 * rise)],
    )


@averages.difficulty(3)
def two_groups(draw: Draw) -> Problem:
    society = scene(draw)[0].society
    (few, many), low, high = sorted(draw.sample(range(4, 17), 2)), draw.integer(60, 75), draw.integer(78, 94)
    total = few * low + many * high
    draw.require(total % (few + many) == 0)
    story = Story(
        _(
            "In the {society}'s quiz, {first_size} new members have a mean score of {first_mean}, and {second_size} "
            "old members have a mean of {second_mean}.",
            society=society,
            first_size=few,
            first_mean=low,
            second_size=many,
            second_mean=high,
        ),
        _(
            "The {society} splits into teams of {first_size} and {second_size} for a quiz. "
            "Their mean scores are {first_mean} and {second_mean}, in that order.",
            society=society,
            first_size=few,
            second_size=many,
            first_mean=low,
            second_mean=high,
        ),
        _("What is the mean score of them all?"),
        EXACT_MEANS,
        founding_of(draw, society),
    )
    mean = total // (few + many)
    return word_problem(
        draw,
        story,
        f"({few}+{many})*x={few}*{low}+{many}*{high}",
        mean,
        hints=[TOTAL_FIRST],
        solution=[(TOTAL_FIRST, rf"{low}\times{few}+{high}\times{many}={total}"), rf"{total}\div({few}+{many})={mean}"],
        mistakes=[AVERAGES_AVERAGED.gives(Fraction(low + high, 2)), STOPPED_EARLY.gives(total)],
    )
