"""From a request and a seed to a question that the validator has proved."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial

from curriculum.generators.assembly import assemble
from curriculum.generators.discovery import catalogue
from curriculum.generators.draw import Draw, Redraw, Variation
from curriculum.generators.problem import Generator, Problem, SeveralParts
from curriculum.generators.reasoning import RECASTS
from curriculum.generators.reasoning.source import Source
from i18n import SOURCE_LANGUAGE
from questions.content import Question
from questions.figures.canvas import Crowded
from questions.request import Asking, GenerationRequest
from questions.validator import Standing, validate

MOST_REDRAWS = 500
MOST_SEEDS = 60
TRIAL_SEEDS = 5
# How many fresh questions to look through for one that suits the student.
SHORTLIST = 8
_SEED_RANGE = 2**31
_SEED_STRIDE = 1_000_000_007
_UNVARIED = Variation()


class CannotGenerate(LookupError):
    """There is no such skill, or its generator gave nothing that could be proved."""


@dataclass(frozen=True)
class Generated:
    """`seed` is the one that makes this question, which is not the one asked for if that was passed over."""

    question: Question
    skill: str
    difficulty: int
    seed: int
    version: int
    fingerprint: str
    interest: str
    shape: str


def generate(request: GenerationRequest, seed: int, variation: Variation = _UNVARIED) -> Generated:
    """A proved question. One to avoid comes again only when the generator has no other."""
    faults = ""
    for candidate in _best_first(request, seed, variation):
        report = validate(candidate.question)
        if report.standing is Standing.PROVED:
            return candidate
        faults = " ".join(fault.message for fault in report.faults)
    raise CannotGenerate(f"No question on {request.skill} could be proved. {faults}")


def propose(request: GenerationRequest, seed: int, variation: Variation = _UNVARIED) -> Generated:
    """The question that this very seed makes, before the validator has seen it."""
    generator = _generator_for(request.skill)
    difficulty = min(max(request.difficulty, 1), max(generator.difficulties))
    draw = Draw(replace(request, difficulty=difficulty), seed, variation)
    setters = [each for each in generator.setters[difficulty] if variation.shape in ("", each.__name__)]
    for _ in range(MOST_REDRAWS):
        setter = draw.shape(setters)
        if request.shape not in ("", setter.__name__):
            raise CannotGenerate(f"Seed {seed} does not give the shape {request.shape}.")
        try:
            problem = setter(draw)
            question = assemble(problem, draw, generator.skill)
        except (Redraw, Crowded):
            draw.restart_story()
            continue
        fingerprint = _fingerprint(generator.skill, question)
        if request.asking:
            ordinary = replace(request, language=SOURCE_LANGUAGE, asking=Asking.ANSWER)
            question = _recast(request, problem, question, draw, partial(propose, ordinary, seed, variation))
        return Generated(
            question, generator.skill, difficulty, seed, generator.version, fingerprint, draw.interest, setter.__name__
        )
    raise CannotGenerate(f"{request.skill} found no numbers for difficulty {difficulty} with seed {seed}.")


def _recast(
    request: GenerationRequest,
    problem: Problem | SeveralParts,
    question: Question,
    draw: Draw,
    in_english: Callable[[], Generated],
) -> Question:
    source = isinstance(problem, Problem) and Source(problem, question, draw, lambda: in_english().question)
    if source and (recast := RECASTS[request.asking](source)):
        return recast
    raise CannotGenerate(f"This question on {request.skill} cannot ask for a {request.asking}.")


@cache
def shapes_testing(skill: str, mistake: str) -> tuple[str, ...]:
    """Those in which a student could make this mistake, and be told so."""

    def tests_it(shape: str, level: int, seed: int) -> bool:
        with suppress(CannotGenerate):
            parts = propose(GenerationRequest(skill, level), seed, Variation(shape=shape)).question.parts
            return any(wrong.name == mistake for part in parts for wrong in part.known_errors)
        return False

    shapes = _generator_for(skill).shapes
    return tuple(shape for shape, level in shapes.items() if any(tests_it(shape, level, seed) for seed in range(3)))


@cache
def can_ask(skill: str, difficulty: int, asking: Asking) -> bool:
    """Whether it is worth trying: one of the first few seeds gives a proved question."""
    for seed in range(TRIAL_SEEDS):
        with suppress(CannotGenerate):
            made = propose(GenerationRequest(skill, difficulty, asking=asking), seed)
            if validate(made.question).standing is Standing.PROVED:
                return True
    return False


def _generator_for(skill: str) -> Generator:
    if skill not in catalogue():
        raise CannotGenerate(f"There is no generator for the skill “{skill}”.")
    return catalogue()[skill]


def _best_first(request: GenerationRequest, seed: int, variation: Variation) -> Iterator[Generated]:
    wants_figure = request.prefers_figures and _generator_for(request.skill).has_figures

    def wishes_missed(candidate: Generated) -> int:
        question = candidate.question
        tested = {wrong.name for part in question.parts for wrong in part.known_errors}
        misses_mistakes = bool(request.recent_mistakes) and tested.isdisjoint(request.recent_mistakes)
        return 2 * misses_mistakes + (wants_figure and question.figure is None)

    shortlist: list[Generated] = []
    repeats: list[Generated] = []
    for attempt in range(MOST_SEEDS):
        try:
            candidate = propose(request, (seed + attempt * _SEED_STRIDE) % _SEED_RANGE if attempt else seed, variation)
        except CannotGenerate:
            # This seed's story suits none of the numbers drawn for it.
            continue
        if candidate.fingerprint in request.reserved:
            continue
        if candidate.fingerprint in request.avoid:
            repeats.append(candidate)
        elif not wishes_missed(candidate):
            yield candidate
        else:
            shortlist.append(candidate)
        if len(shortlist) == SHORTLIST:
            yield from sorted(shortlist, key=wishes_missed)
            shortlist = []
    yield from sorted(shortlist, key=wishes_missed)
    yield from repeats


def _fingerprint(skill: str, question: Question) -> str:
    """The same for the same mathematics, whatever the language or the story."""
    mathematics: list[object] = [{"task": part.task, "conditions": part.conditions} for part in question.parts]
    mathematics += filter(None, (part.own_values for part in question.parts))
    return hashlib.sha256(json.dumps([skill, mathematics], sort_keys=True, default=dict).encode()).hexdigest()[:32]
