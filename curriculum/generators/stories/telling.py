"""What every word problem shares. The quantity asked for is always the unknown x of its conditions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from curriculum.generators import Draw, Generator, Noun, Problem, china, conditions
from curriculum.generators.notation import Number, decimal, terminates
from curriculum.generators.problem import Answer, SolutionLine, WrongAnswer
from curriculum.generators.stories.settings import HOBBIES, Hobby
from i18n import Message
from i18n import gettext_lazy as _

WHOLE = "positive_integer"
WHOLE_THINGS = _("The answer is a whole number.")
SAME_PRICE = _("Items of one kind all cost the same.")
STEADY_SPEED = _("Speeds are steady, with no stops.")


def story_skill(
    skill: str, name: Message, topic: str, grade: int, common_core: str, *prerequisites: str, theme: str = ""
) -> Generator:
    stage = 2 if grade == 4 else 3 if grade < 7 else 4
    return Generator(
        skill,
        name,
        topic=topic,
        grade=grade,
        common_core=common_core,
        china_standard=china(
            stage, theme or ("equations-and-inequalities" if stage == 4 else "quantitative-relations")
        ),
        prerequisites=prerequisites,
        is_word_problem=True,
    )


def scene(draw: Draw) -> tuple[Hobby, str, str]:
    """A setting for one of the student's interests, and two people."""
    first, second = draw.people(2)
    return draw.for_interest(HOBBIES), first, second


def age_of(draw: Draw, name: str) -> Message:
    years = draw.integer(11, 15)
    return _("{name} is {years} years old.", name=name, years=years)


def founding_of(draw: Draw, society: Noun) -> Message:
    years = draw.integer(3, 12)
    return _("The {society} began {years} years ago.", society=society, years=years)


@dataclass(frozen=True)
class Story:
    """The same facts in two phrasings, and the question. The last two are added only in a variation."""

    facts: Message
    reworded: Message
    question: Message
    constraint: Message
    unneeded: Message


def word_problem(
    draw: Draw,
    story: Story,
    equations: str,
    answer: Number,
    *,
    hints: Sequence[Message],
    solution: Sequence[SolutionLine],
    mistakes: Sequence[WrongAnswer],
    domain: str = "positive",
    others: Mapping[str, str] | None = None,
    constraints: Sequence[str] = (),
    **details: Any,
) -> Problem:
    """`equations` are separated by semicolons, and `others` gives the domains of unknowns other than x."""
    # A fraction in its lowest terms is as right as the decimal, unless the story asks for one of them.
    written = (lambda value: value) if "form" in details else _as_decimal
    facts = draw.wording(story.facts, story.reworded)
    unknowns = {"x": domain, **(others or {})}
    return Problem(
        draw.story(facts, story.question, constraint=story.constraint, unneeded=story.unneeded),
        answer=written(answer),
        check=conditions(
            *map(str.strip, equations.split(";")), unknowns=unknowns, answer={"x": answer}, constraints=constraints
        ),
        hints=hints,
        solution=solution,
        mistakes=[wrong._replace(answer=written(wrong.answer)) for wrong in mistakes],
        **details,
    )


def _as_decimal(value: Answer | None) -> Answer | None:
    return decimal(value, None if terminates(value) else 2) if isinstance(value, Fraction) else value
