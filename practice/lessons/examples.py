"""The two examples of a lesson. They are generated, proved and shown, and never stored."""

import zlib
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Count, Q

from accounts.models import User
from curriculum import pool
from curriculum.generators import catalogue, generate
from curriculum.generators.generating import CannotGenerate, Generated
from grading.models import Exercise
from grading.outcomes import Verdict
from practice.reserved import reserved_fingerprints
from profiles.reports import profile_of
from questions.models import Item
from questions.request import GenerationRequest


class Examples(NamedTuple):
    """Either is None where every question that is left must keep its key hidden."""

    worked: Generated | None
    to_finish: Generated | None

    @property
    def fingerprints(self) -> frozenset[str]:
        return frozenset(each.fingerprint for each in self if each)


def lesson_request(user: User, skill: str, *, difficulty: int, language: str) -> GenerationRequest:
    return GenerationRequest(
        skill,
        difficulty,
        language,
        interests=tuple(profile_of(user.pk).interests),
        reserved=_never_shown(user, skill),
        conventions=pool.conventions_of(user.school),
    )


def _never_shown(user: User, skill: str) -> frozenset[str]:
    """What set work is using, what the student has yet to get right, and what a teacher has withdrawn."""
    is_right = Q(submissions__grade__verdict=Verdict.CORRECT, withholds_marks=False)
    met = Exercise.objects.filter(student=user, revision__item__skill=skill).select_related("revision__item")
    unsolved = {
        each.revision.item.fingerprint
        for each in met.annotate(parts_right=Count("submissions__part", filter=is_right, distinct=True))
        if each.parts_right < len(each.revision.content["parts"])
    }
    withdrawn = Item.objects.filter(skill=skill, status=Item.Status.WITHDRAWN).values_list("fingerprint", flat=True)
    return reserved_fingerprints(user.pk, skill).union(unsolved, withdrawn)


@lru_cache(maxsize=128)
def examples_for(request: GenerationRequest, user_id: int, visit: int, shape: str = "") -> Examples:
    """Two of one shape. The same arguments give the same two, in every language."""
    seed = zlib.crc32(f"{user_id}/{visit}".encode()) // 4
    # A generator declares its plainest shape first, and each later visit takes the next.
    setters = catalogue()[request.skill].setters[request.difficulty]
    worked = _nearest(request, seed, shape or setters[visit % len(setters)].__name__)
    if worked is None:
        return Examples(None, None)
    other = replace(request, difficulty=worked.difficulty, reserved=request.reserved | {worked.fingerprint})
    return Examples(worked, _nearest(other, seed + 1, worked.shape))


def _nearest(request: GenerationRequest, seed: int, shape: str) -> Generated | None:
    if any(each.__name__ == shape for each in catalogue()[request.skill].setters[request.difficulty]):
        with suppress(CannotGenerate):
            return generate(replace(request, shape=shape), seed)
    for difficulty in sorted(catalogue()[request.skill].difficulties, key=lambda each: abs(each - request.difficulty)):
        with suppress(CannotGenerate):
            return generate(replace(request, difficulty=difficulty), seed)
    return None
