"""Stories about working together."""

from fractions import Fraction

from curriculum.generators import Draw, Mistake, Problem
from curriculum.generators.notation import fraction, number
from curriculum.generators.stories.mistakes import (
    OTHER_QUANTITY,
)
from curriculum.generators.stories.telling import (
    Story,
    age_of,
    scene,
    story_skill,
    word_problem,
)
from mathcore.wording import Words

TIMES_COMBINED = Mistake(
    "times-combined-instead-of-rates",
    Words("Adds or averages times instead of rates", "把时间直接相加减或平均"),
    Words(
        "Work with the fraction of the job that each does in a minute.",
        "要用每人每分钟完成的工作量（工作效率）来计算。",
    ),
)

work = story_skill(
    "work-rate-problems",
    Words("Working together", "工程问题"),
    "equations",
    8,
    "8.EE.C.7b",
    "equations-with-fractions",
    "inverse-proportion-problems",
)
EACH_MINUTE = Words("What fraction of the job does each do in one minute?", "把工作总量看作1，每人每分钟完成几分之几？")
UNHINDERED = Words("Each works at a steady rate, alone or together.", "无论单独做还是合作，每人的效率都不变。")


def _job(draw: Draw) -> tuple[int, int, int]:
    """The minutes that the quicker and the slower take alone, and that they take together."""
    together = draw.integer(6, 40)
    quick = draw.pick([each for each in range(together + 2, 2 * together) if each * together % (each - together) == 0])
    slow = quick * together // (quick - together)
    draw.require(slow <= 120)
    return quick, slow, together


def _each_alone(draw: Draw, quick: int, slow: int, question: Words) -> Story:
    hobby, name, friend = scene(draw)
    things = hobby.collectable
    return Story(
        Words(
            f"{name} can sort a box of {things.many} in {quick} minutes, and {friend} can sort it in {slow} minutes.",
            f"整理一箱{things.zh}，{name}单独做要{quick}分钟，{friend}单独做要{slow}分钟。",
        ),
        Words(
            f"Working alone, {name} needs {quick} minutes to label a set of {things.many}, and {friend} needs {slow}.",
            f"给一批{things.zh}贴标签，{name}一个人要用{quick}分钟，{friend}一个人要用{slow}分钟。",
        ),
        question,
        UNHINDERED,
        age_of(draw, name),
    )


@work.difficulty(1)
def both_together(draw: Draw) -> Problem:
    quick, slow, together = _job(draw)
    story = _each_alone(draw, quick, slow, Words("How many minutes do they take together?", "两人合作需要多少分钟？"))
    return word_problem(
        draw,
        story,
        f"x/{quick}+x/{slow}=1",
        together,
        unit="min",
        hints=[EACH_MINUTE],
        solution=[
            (
                Words("Add their rates.", "把两人的效率相加。"),
                f"{fraction(1, quick)}+{fraction(1, slow)}={fraction(1, together)}",
            ),
            rf"1\div{fraction(1, together)}={together}",
        ],
        mistakes=[TIMES_COMBINED.gives(Fraction(quick + slow, 2)), TIMES_COMBINED.gives(quick + slow)],
    )


@work.difficulty(2)
def the_other_alone(draw: Draw) -> Problem:
    hobby, name, friend = scene(draw)
    (quick, slow, together), things = _job(draw), hobby.collectable
    story = Story(
        Words(
            f"{name} and {friend} sort a box of {things.many} together in {together} minutes. Alone, "
            f"{name} takes {quick} minutes.",
            f"整理一箱{things.zh}，{name}和{friend}合作要{together}分钟，{name}单独做要{quick}分钟。",
        ),
        Words(
            f"{name} takes {quick} minutes to label a set of {things.many}, "
            f"but only {together} minutes with help from {friend}.",
            f"给一批{things.zh}贴标签，{name}一个人要{quick}分钟，有{friend}帮忙只要{together}分钟。",
        ),
        Words(f"How many minutes would {friend} take alone?", f"{friend}单独做要多少分钟？"),
        UNHINDERED,
        age_of(draw, name),
    )
    return word_problem(
        draw,
        story,
        f"1/{quick}+1/x=1/{together}",
        slow,
        unit="min",
        hints=[EACH_MINUTE],
        solution=[
            (
                Words("Subtract the rates.", "用效率和减去已知的效率。"),
                f"{fraction(1, together)}-{fraction(1, quick)}={fraction(1, slow)}",
            ),
            rf"1\div{fraction(1, slow)}={slow}",
        ],
        mistakes=[TIMES_COMBINED.gives(quick - together), TIMES_COMBINED.gives(2 * together)],
    )


@work.difficulty(3)
def one_leaves_early(draw: Draw) -> Problem:
    quick, slow, together = _job(draw)
    shared = draw.integer(2, together - 2)
    rest = 1 - Fraction(shared, together)
    draw.require((rest * slow).denominator == 1)
    question = Words(
        f"They work together for {shared} minutes, and then the slower one finishes alone. "
        f"How many more minutes does that take?",
        f"两人合作{shared}分钟后，剩下的由较慢的一人单独完成，还要多少分钟？",
    )
    return word_problem(
        draw,
        _each_alone(draw, quick, slow, question),
        f"{shared}/{quick}+({shared}+x)/{slow}=1",
        rest * slow,
        unit="min",
        hints=[EACH_MINUTE, Words("What fraction is left when one of them stops?", "合作结束时还剩几分之几？")],
        solution=[
            (
                Words("Find the fraction left.", "先求剩下的工作量。"),
                rf"1-{shared}\times\left({fraction(1, quick)}+{fraction(1, slow)}\right)={number(rest)}",
            ),
            rf"{number(rest)}\div{fraction(1, slow)}={rest * slow}",
        ],
        mistakes=[TIMES_COMBINED.gives(slow - shared), OTHER_QUANTITY.gives(rest * slow + shared)],
    )
