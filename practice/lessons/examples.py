"""The two examples of a lesson. They are generated, proved and shown, and never stored."""

import zlib
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from accounts.models import User
from accounts.sql import array_length, select
from curriculum import pool
from curriculum.generators import catalogue, generate
from curriculum.generators.generating import CannotGenerate, Generated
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
    sql = f"""
        SELECT MIN(i.fingerprint) FROM grading_exercise x CROSS JOIN questions_revision r CROSS JOIN questions_item i
        LEFT JOIN grading_submission s ON s.exercise_id = x.id AND NOT x.withholds_marks
        LEFT JOIN grading_grade g ON g.id = s.grade_id
        WHERE x.student_id = %s AND r.id = x.revision_id AND i.id = r.item_id AND i.skill_id = %s GROUP BY x.id
        HAVING COUNT(DISTINCT s.part) FILTER (WHERE g.verdict = %s) < MIN({array_length("r.content", "parts")})
        UNION SELECT fingerprint FROM questions_item WHERE skill_id = %s AND status = %s"""
    hidden = select(sql, user.pk, skill, Verdict.CORRECT.value, skill, Item.Status.WITHDRAWN.value)
    return reserved_fingerprints(user.pk, skill).union(fingerprint for (fingerprint,) in hidden)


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
