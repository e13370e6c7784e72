"""Questions that set work is using. Practice neither serves them nor shows their keys."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from accounts.models import User
from grading.models import Exercise


@dataclass(frozen=True)
class Reserver:
    # Takes a student's id and a skill.
    fingerprints: Callable[[int, str], frozenset[str]]
    holds: Callable[[Exercise], bool]
    # Takes a student's id and some of their exercises, and gives the ids of those that it holds.
    holds_among: Callable[[int, Collection[Exercise]], set[int]]
    # Takes a student's id.
    is_testing: Callable[[int], bool]
    wordings: Callable[[int], list[str]]


_RESERVERS: list[Reserver] = []


def register_reserver(reserver: Reserver) -> None:
    _RESERVERS.append(reserver)


def reserved_fingerprints(student_id: int, skill: str) -> frozenset[str]:
    return frozenset[str]().union(*(each.fingerprints(student_id, skill) for each in _RESERVERS))


def is_reserved(exercise: Exercise) -> bool:
    return any(each.holds(exercise) for each in _RESERVERS)


def reserved_among(student_id: int, exercises: Collection[Exercise]) -> set[int]:
    return set[int]().union(*(each.holds_among(student_id, exercises) for each in _RESERVERS))


def is_sitting_a_test(user: User) -> bool:
    """While they are, lessons and all other help are closed to them."""
    return user.is_student and any(each.is_testing(user.pk) for each in _RESERVERS)


def questions_being_answered(student_id: int) -> list[str]:
    """The wording of each part that the student has been given, in set work that they have yet to hand in."""
    return [wording for each in _RESERVERS for wording in each.wordings(student_id)]
