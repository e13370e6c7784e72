"""How likely something is: in words, on a scale, and from an experiment."""

from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Listed, Mistake, Problem, china, conditions, task
from curriculum.generators.data.probability import (
    ODDS_FOR_PROBABILITY,
    OPPOSITE_EVENT,
    bag_of,
    spun,
)
from curriculum.generators.draw import Text
from curriculum.generators.filling import order
from curriculum.generators.notation import decimal, number, worked
from curriculum.generators.problem import SolutionLine, WrongAnswer
from i18n import Message, pgettext_lazy
from i18n import gettext_lazy as _
from questions.content import Figure
from questions.figures import pictures
from questions.validator.tasks.chance import CERTAIN, EVEN_CHANCE, IMPOSSIBLE, LIKELY, UNLIKELY

LIKELIHOOD_MISJUDGED = Mistake(
    "likelihood-misjudged",
    _("Does not compare the wanted outcomes with half of all the outcomes"),
    _("Count the outcomes that you want. Is that none, under half, half, over half or all of them?"),
)
OFF_THE_SCALE = Mistake(
    "probability-scale-misread",
    _("Does not know that probabilities run from 0 to 1"),
    _("Every number from 0 to 1 can be a probability, both ends included. No other can."),
)
COUNT_FOR_SHARE = Mistake(
    "count-for-relative-frequency",
    _("Gives how often it happened, not the fraction of the trials"),
    _("Divide how often it happened by the number of trials."),
)
ASSUMED_FAIR = Mistake(
    "assumed-fair",
    _("Ignores the results and assumes equal chances"),
    _("The outcomes may not be equally likely. Use what happened in the trials."),
)
FEW_TRIALS = Mistake(
    "trusts-too-few-trials",
    _("Estimates from only some of the trials"),
    _("The more trials, the better the estimate. Use them all."),
)

scale = Generator(
    "probability-scale",
    pgettext_lazy("skill", "The probability scale"),
    topic="probability",
    grade=6,
    common_core="7.SP.C.5",
    china_standard=china(4, "probability"),
    prerequisites=("fractions-decimals-percentages",),
    also_called=pgettext_lazy("also called", "likelihood, chance, impossible, certain, language of probability"),
    has_figures=True,
)


@scale.lesson(
    _(
        r"Some things are impossible, some are certain, and most are in between. We place them on a scale from 0 "
        r"to 1. An even chance, like heads on a coin, is at $\frac{1}{2}$. Below that is unlikely, and above it "
        r"is likely. A probability can be a fraction, a decimal or a percentage."
    )
)
def from_impossible_to_certain(draw: Draw) -> tuple[Figure, Message]:
    figure = pictures.jumps([0, Fraction(1, 2), 1], [], draw.language)
    return figure, _("Impossible is at 0, an even chance is in the middle, and certain is at 1.")


@scale.difficulty(1)
def in_words(draw: Draw) -> Problem:
    (numbers, figure), limit = spun(draw, 6), draw.integer(0, 9)
    wanted = sum(value > limit for value in numbers)
    words = (IMPOSSIBLE, UNLIKELY, UNLIKELY, EVEN_CHANCE, LIKELY, LIKELY, CERTAIN)
    return Problem(
        _("This fair spinner is spun once. How likely is it to land on a number greater than {limit}?", limit=limit),
        figure=figure,
        answer=words[wanted],
        check=task("likelihood", event="a>n", outcomes=numbers, n=limit),
        hints=[LIKELIHOOD_MISJUDGED.feedback],
        solution=[
            _("The sectors are the same size, so each is equally likely."),
            _(
                "The number is greater than {limit} in {wanted} of the {sectors} sectors.",
                limit=limit,
                wanted=wanted,
                sectors=6,
            ),
            _("Compare that with 3, which is half of the sectors."),
        ],
        mistakes=[
            LIKELIHOOD_MISJUDGED.gives(other)
            for other in sorted(set(words), key=lambda each: (abs(words.index(each) - wanted), words.index(each)))
        ],
    )


@scale.difficulty(1)
def not_a_probability(draw: Draw) -> Problem:
    odd = draw.pick((1 + draw.proper_fraction((3, 4, 5)), -draw.proper_fraction((2, 5, 10))))
    others = [Fraction(draw.integer(0, 1)), *draw.sample([Fraction(top, 20) for top in range(1, 20)], 2)]
    return Problem(
        _("Which of these cannot be a probability?"),
        answer=odd,
        as_choice=True,
        check=task("not-a-probability", offered=[str(each) for each in sorted([odd, *others])]),
        solution=[
            _("Nothing is less likely than impossible, which is 0."),
            _("Nothing is more likely than certain, which is 1."),
            _("${value}$ is outside that range.", value=number(odd)),
        ],
        mistakes=[OFF_THE_SCALE.gives(each) for each in others],
    )


@scale.difficulty(2)
def least_to_most_likely(draw: Draw) -> Problem:
    chances = sorted(Fraction(top, 20) for top in draw.sample(range(1, 20), 4))
    writers = draw.shuffled((decimal, decimal, number, lambda value: rf"{value * 100}\%"))
    shown = [write(value) for write, value in zip(writers, chances, strict=True)]
    return Problem(
        _("These are the probabilities of four events. Put them in order, the least likely first."),
        part=order(draw, [f"${each}$" for each in shown]),
        check=task("order", descending=False),
        hints=[_("Write each one as a decimal.")],
        solution=[
            *(
                (_("Write each one as a decimal."), f"{each}={decimal(value)}")
                for each, value in zip(shown, chances, strict=True)
                if each != decimal(value)
            ),
            (_("The nearer to 0, the less likely."), "<".join(map(decimal, chances))),
        ],
    )


@scale.difficulty(2)
def the_chance_that_it_does_not(draw: Draw) -> Problem:
    percent = 5 * draw.integer(1, 19, but=(10,))
    chance = Fraction(percent, 100)
    return Problem(
        _(
            "The forecast gives rain a chance of {percent}%. What is the probability that it does not rain? Write "
            "it as a decimal.",
            percent=percent,
        ),
        answer=1 - chance,
        form="decimal",
        asks_for_decimal=True,
        check=conditions(f"{percent}/100+p=1", unknowns={"p": "positive"}, answer={"p": 1 - chance}),
        solution=[
            (_("A percentage is out of 100."), worked(rf"{percent}\div100")),
            _("It either rains or does not, so the two probabilities add up to 1."),
            (_("Take that from 1."), worked(f"1-{decimal(chance)}")),
        ],
        mistakes=[OPPOSITE_EVENT.gives(chance), OFF_THE_SCALE.gives(100 - percent)],
    )


@scale.difficulty(3)
def making_it_an_even_chance(draw: Draw) -> Problem:
    counts = [draw.integer(2, 6), draw.integer(4, 9), draw.integer(4, 9)]
    red, blue, green = counts
    question = _("How many red balls must be added to give red an even chance?")
    return Problem(
        draw.sentences(bag_of(counts), question),
        answer=blue + green - red,
        check=conditions(
            f"({red}+n)/({red}+{blue}+{green}+n)=1/(1+1)",
            unknowns={"n": "positive_integer"},
            answer={"n": blue + green - red},
        ),
        solution=[
            _("For an even chance, there must be as many red balls as all the others."),
            (_("Count the others."), worked(f"{blue}+{green}")),
            (_("Take away the red balls that are already there."), worked(f"{blue + green}-{red}")),
        ],
        mistakes=[LIKELIHOOD_MISJUDGED.gives(blue + green, _("Some red balls are in the bag already."))],
    )


frequency = Generator(
    "relative-frequency",
    pgettext_lazy("skill", "Relative frequency"),
    topic="probability",
    grade=7,
    common_core="7.SP.C.6",
    china_standard=china(4, "probability"),
    prerequisites=("probability-of-an-event",),
    also_called=pgettext_lazy("also called", "experimental probability, estimating probability, biased, simulation"),
)
RELATIVE = COUNT_FOR_SHARE.feedback
AS_ESTIMATE = _("With many trials, the relative frequency is a good estimate of the probability.")


@frequency.lesson(
    _(
        "We cannot always count equally likely outcomes: a drawing pin does not land each way equally often. So "
        "try it many times. The fraction of the trials in which something happens is its relative frequency. "
        "With more trials it settles down, close to the probability."
    )
)
def settling_with_more_trials(draw: Draw) -> tuple[Figure, Message]:
    rows: list[list[Any]] = [
        [draw.say(_("Trials")), 10, 100, 1000],
        [draw.say(_("Point up")), 8, 57, 604],
        ["÷", "0.8", "0.57", "0.604"],
    ]
    return pictures.table(rows, draw.language, head_column=True), _(
        "In this example the relative frequency settles near 0.6."
    )


def _estimate(
    text: Text,
    expression: str,
    value: Fraction,
    steps: list[SolutionLine],
    mistakes: list[WrongAnswer],
    figure: Figure | None = None,
) -> Problem:
    return Problem(
        text,
        figure=figure,
        answer=value,
        form="decimal",
        check=task("calculate", expression=expression),
        solution=steps,
        mistakes=mistakes,
    )


@frequency.difficulty(1)
def from_two_counts(draw: Draw) -> Problem:
    trials = draw.pick((20, 25, 40, 50, 100, 200))
    up = draw.integer(trials * 11 // 20, trials * 3 // 4)
    text = _(
        "A drawing pin lands point up {up} times and point down {down} times. Estimate the probability that it "
        "lands point up.",
        up=up,
        down=trials - up,
    )
    steps: list[SolutionLine] = [
        (_("Count all the trials."), worked(f"{up}+{trials - up}")),
        AS_ESTIMATE,
        (RELATIVE, worked(rf"{up}\div{trials}")),
    ]
    return _estimate(
        text,
        f"{up}/({up}+{trials - up})",
        Fraction(up, trials),
        steps,
        [ASSUMED_FAIR.gives(Fraction(1, 2)), COUNT_FOR_SHARE.gives(up)],
    )


@frequency.difficulty(2)
def pooling_two_experiments(draw: Draw) -> Problem:
    first, second = draw.pick(((20, 80), (40, 160), (10, 40), (50, 150)))
    a, b = draw.integer(first // 5, first // 2), draw.integer(second // 4, second * 2 // 5)
    names = draw.people(2)
    text = _(
        "{one} spins a spinner {first} times, and gets red {a} times. {other} spins it {second} times, and gets "
        "red {b} times. What is the best estimate of the probability of red?",
        one=names[0],
        other=names[1],
        first=first,
        second=second,
        a=a,
        b=b,
    )
    steps: list[SolutionLine] = [
        (FEW_TRIALS.feedback, worked(f"{first}+{second}")),
        (_("Add up the reds too."), worked(f"{a}+{b}")),
        (RELATIVE, worked(rf"{a + b}\div{first + second}")),
    ]
    return _estimate(
        text,
        f"({a}+{b})/({first}+{second})",
        Fraction(a + b, first + second),
        steps,
        [FEW_TRIALS.gives(Fraction(a, first)), FEW_TRIALS.gives(Fraction(b, second))],
    )


@frequency.difficulty(2)
def predicting_a_count(draw: Draw) -> Problem:
    sown, more = draw.pick((20, 50, 100, 200)), 100 * draw.integer(4, 15)
    grew = draw.integer(sown * 7 // 10, sown * 19 // 20)
    draw.require(grew * more % sown == 0)
    text = _(
        "In a test, {grew} out of {sown} seeds grew. About how many of {more} such seeds would you expect to grow?",
        grew=grew,
        sown=sown,
        more=more,
    )
    rate = decimal(Fraction(grew, sown))
    steps: list[SolutionLine] = [
        (RELATIVE, worked(rf"{grew}\div{sown}")),
        AS_ESTIMATE,
        (_("Multiply the number of trials by the probability."), worked(rf"{more}\times{rate}")),
    ]
    return _estimate(
        text,
        f"{grew}/{sown}*{more}",
        Fraction(grew * more, sown),
        steps,
        [OPPOSITE_EVENT.gives(more - grew * more // sown), ASSUMED_FAIR.gives(more // 2)],
    )


@frequency.difficulty(3)
def what_is_in_the_bag(draw: Draw) -> Problem:
    chance, total = Fraction(draw.integer(2, 8, but=(10,)), 20), 20 * draw.integer(1, 4)
    red = int(chance * total)
    text = _(
        "A bag holds {red} red balls and some white ones. A ball is picked and put back, many times. The "
        "relative frequency of red settles at {chance}. About how many white balls are there?",
        red=red,
        chance=decimal(chance),
    )
    return Problem(
        text,
        answer=total - red,
        check=conditions(
            f"{red}/({red}+w)={decimal(chance)}", unknowns={"w": "positive_integer"}, answer={"w": total - red}
        ),
        solution=[
            AS_ESTIMATE,
            (_("Divide by the fraction to find how many there are in all."), worked(rf"{red}\div{decimal(chance)}")),
            (_("The rest are white."), worked(f"{total}-{red}")),
        ],
        mistakes=[ODDS_FOR_PROBABILITY.gives(total, _("That is all the balls, the red ones included."))],
    )


@frequency.difficulty(3)
def from_a_simulation(draw: Draw) -> Problem:
    top, runs = draw.integer(3, 6), [(draw.integer(0, 9), draw.integer(0, 9)) for _run in range(10)]
    hits = [f"{a}{b}" for a, b in runs if max(a, b) <= top]
    draw.require(1 < len(hits) < 8 and all(a for a, _b in runs))
    text = _(
        "To simulate two shots at goal, a computer picks two random digits. A digit from 0 to {top} stands for a "
        "goal. Ten runs give {runs}. Use them to estimate the probability that both shots score.",
        top=top,
        runs=Listed([f"{a}{b}" for a, b in runs]),
    )
    return Problem(
        text,
        answer=Fraction(len(hits), 10),
        form="decimal",
        check=task("runs-within", runs=[10 * a + b for a, b in runs], top=top),
        solution=[
            _("Both digits are at most {top} in {hits}.", top=top, hits=Listed(hits)),
            _("Each pair of digits is one trial."),
            (RELATIVE, worked(rf"{len(hits)}\div10")),
        ],
        mistakes=[COUNT_FOR_SHARE.gives(len(hits)), OPPOSITE_EVENT.gives(1 - Fraction(len(hits), 10))],
    )
