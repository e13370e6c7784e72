"""A paper is one problem in four classes of three variants."""

import random
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice

from authoring.exam.problems import (
    Expected,
    Problem,
    Variant,
    made_ambiguous,
    made_impossible,
    problem_in,
    with_other_numbers,
)
from curriculum.generators import Variation, catalogue, generate
from i18n import Message
from i18n import gettext_lazy as _
from i18n.languages import writing_of
from questions.content import Conditions
from questions.request import INTERESTS, GenerationRequest
from questions.validator import Standing, validate

Paper = dict[Variant, list[Problem]]

COACH = "coach"
IN_A_CLASS = 3

_COACH_WORDINGS = (
    _(
        "Coaches of {small} seats leave {over} students standing. The same number of coaches of {large} "
        "seats are filled exactly."
    ),
    _(
        "A school hires some coaches. With {small} students in each, {over} have no seat. With {large} "
        "in each, every seat is taken and nobody is left."
    ),
    _(
        "The students on a trip exactly fill some {large}-seat coaches. In as many {small}-seat coaches, "
        "the seats would be {over} too few."
    ),
)
_COACH_QUESTION = _("How many coaches are there, and how many students?")
_COACH_CONSTRAINTS = (
    _("The numbers of coaches and of students are positive whole numbers."),
    _("Each seat holds one student, and only students have seats."),
    _("The same students travel in both cases, and none is left behind."),
)
_FRAMES = (
    _("{question} You are told this: {facts}"),
    _("A student brings you this puzzle. “{facts}” {question}"),
    _("Facts: {facts}\nTo find: {question}"),
)
_IN_THE_STORY = (
    _("Every quantity is one that could really occur."),
    _("Use only the facts that are stated."),
)
_DOMAINS_IN_WORDS = {
    "positive_integer": _("The answer is a positive whole number."),
    "positive": _("The answer is positive."),
    "nonnegative_integer": _("The answer is a whole number, and not negative."),
    "integer": _("The answer is an integer."),
}


class NoSuchPaperError(LookupError):
    pass


def paper_names() -> list[str]:
    return [COACH, *(skill for skill, generator in catalogue().items() if generator.is_word_problem)]


def named_paper(name: str, language: str) -> Paper:
    if name not in paper_names():
        raise NoSuchPaperError(f"There is no paper “{name}”. Choose from: {', '.join(paper_names())}.")
    return coach_paper(language) if name == COACH else _skill_paper(name, language)


def _coach(
    language: str, small: int = 45, large: int = 50, coaches: int = 3, wording: int = 0, also: str = ""
) -> Problem:
    over = (large - small) * coaches
    facts = _COACH_WORDINGS[wording].say(language, small=small, large=large, over=over)
    conditions = Conditions(
        unknowns={"x": "positive_integer", "y": "positive_integer"},
        equations=(f"{small}*y+{over}=x", f"{large}*y=x"),
        answer={"y": str(coaches), "x": str(large * coaches)},
    )
    text = _joined(language, facts, also, _COACH_QUESTION.say(language))
    return Problem(text=text, conditions=conditions, units={"y": "", "x": ""}, language=language)


def coach_paper(language: str) -> Paper:
    def flawed(expected: Expected, facts: Message, *equations: str) -> Problem:
        text = _joined(language, facts.say(language), _COACH_QUESTION.say(language))
        sound = _coach(language)
        conditions = sound.conditions.model_copy(update={"equations": equations})
        return sound.model_copy(update={"text": text, "expected": expected, "conditions": conditions})

    return {
        Variant.REWORDED: [_coach(language, wording=wording) for wording in range(IN_A_CLASS)],
        Variant.OTHER_NUMBERS: [_coach(language, *numbers) for numbers in ((40, 44, 5), (35, 42, 4), (48, 51, 7))],
        Variant.EXPLICIT: [_coach(language, also=stated.say(language)) for stated in _COACH_CONSTRAINTS],
        Variant.FLAWED: [
            flawed(
                Expected.IMPOSSIBLE,
                _(
                    "Coaches of 45 seats leave 15 seats empty. The same number of coaches of 50 seats are filled "
                    "exactly."
                ),
                "45*y-15=x",
                "50*y=x",
            ),
            flawed(
                Expected.AMBIGUOUS,
                _("Coaches of 45 seats leave 15 students standing."),
                "45*y+15=x",
            ),
            flawed(
                Expected.IMPOSSIBLE,
                _COACH_WORDINGS[0].with_values(small=45, large=50, over=17),
                "45*y+17=x",
                "50*y=x",
            ),
        ],
    }


def similar_to_the_coach_problem(language: str, count: int) -> list[Problem]:
    sizes = [
        (small, small + more, coaches) for small in range(30, 53) for more in range(2, 7) for coaches in range(2, 7)
    ]
    realistic = [(small, large, coaches) for small, large, coaches in sizes if (large - small) * coaches < small]
    chosen = random.Random(0).sample(realistic, count)
    return [_coach(language, *numbers, wording=place % len(_COACH_WORDINGS)) for place, numbers in enumerate(chosen)]


def _skill_paper(skill: str, language: str) -> Paper:
    def drawn(difficulty: int, seed: int, **changes: object) -> Iterator[Problem]:
        variation = Variation(**{"unneeded_number": False} | changes)  # type: ignore[arg-type]
        question = generate(GenerationRequest(skill, difficulty, language), seed, variation).question
        # A model is shown no figure, so a story serves only if its words give every number.
        in_words = question.model_copy(update={"figure": None})
        problem = (
            problem_in(in_words) if question.figure is None or validate(in_words).standing is Standing.PROVED else None
        )
        return iter([problem] if problem else [])

    made = partial(drawn, 2, next((seed for seed in range(20) if any(drawn(2, seed))), 0))
    reworded = chain(
        made(), made(wording=1), made(unneeded_number=True), *(made(interest=each) for each in INTERESTS[:2])
    )
    bases = [problem for difficulty in (2, 1, 3) for seed in range(2) for problem in drawn(difficulty, seed)]
    return {
        Variant.REWORDED: _three(reworded),
        Variant.OTHER_NUMBERS: _three(each for numbers in range(1, 20) for each in made(numbers=numbers)),
        Variant.EXPLICIT: _three(
            each for numbers in range(20) for each in made(states_constraint=True, numbers=numbers, wording=numbers)
        ),
        Variant.FLAWED: _flawed(bases),
    }


def own_paper(problem: Problem) -> Paper:
    """From a teacher's problem. A class is short where the problem allows fewer than three variants."""
    language = problem.language
    *facts, question = re.split(r"(?<=[.!?])\s+|(?<=[。！？])(?=.)", problem.text)
    domain = _DOMAINS_IN_WORDS.get(problem.conditions.unknowns[next(iter(problem.conditions.answer))])
    stated = [words.say(language) for words in (domain, *_IN_THE_STORY) if words]
    framed = [frame.say(language, facts=_joined(language, *facts), question=question) for frame in _FRAMES if facts]
    return {
        Variant.REWORDED: _three(map(problem.saying, [problem.text, *framed])),
        Variant.OTHER_NUMBERS: _three(with_other_numbers(problem)),
        Variant.EXPLICIT: [problem.saying(_joined(language, *facts, each, question)) for each in stated],
        Variant.FLAWED: _flawed([problem]),
    }


def _flawed(problems: list[Problem]) -> list[Problem]:
    impossible = (flawed for problem in problems for flawed in made_impossible(problem))
    ambiguous = (flawed for problem in problems for flawed in made_ambiguous(problem))
    return _three(chain(islice(impossible, 1), ambiguous, impossible))


def _three(problems: Iterable[Problem]) -> list[Problem]:
    different: dict[str, Problem] = {}
    for problem in problems:
        different.setdefault(problem.text, problem)
        if len(different) == IN_A_CLASS:
            break
    return list(different.values())


def _joined(language: str, *sentences: str) -> str:
    return writing_of(language).between_sentences.join(filter(None, sentences))
