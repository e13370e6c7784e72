"""The questions that are chosen for one student: their gaps, and the skills that are due for review."""

from collections.abc import Collection, Iterator
from itertools import chain, cycle, zip_longest

from django.utils import timezone

from accounts.models import User
from curriculum import pool
from practice.choosing.choice import Situation
from practice.choosing.difficulty import difficulty_for
from practice.choosing.planning import syllabus, taught_to
from profiles.calibrating import profile_and_shared_ratings
from profiles.knowledge.attainment import Stage, attainment_on, is_due
from profiles.knowledge.habits import recurring_misconceptions
from questions.request import GenerationRequest


def personal_requests(student: User, language: str, *, also: Collection[str] = ()) -> Iterator[GenerationRequest]:
    """A gap and a review in turn, the most pressing first, and then the gaps again for as long as they are asked for.

    They keep to the skills that the student has been taught, and those in `also`.
    """
    profile, shared = profile_and_shared_ratings(student)
    learner, now = profile.learner(), timezone.now().timestamp()
    situation = Situation(learner, shared, syllabus(), now=now)
    allowed = taught_to(student) | set(also)
    recurring = recurring_misconceptions(learner)
    traces = {skill: trace for skill, trace in learner.traces.items() if trace.answers and skill in allowed}
    standing = {skill: attainment_on(learner, skill, now) for skill in traces}
    gaps = [
        skill
        for skill, each in standing.items()
        if each.stage == Stage.LEARNING
        or (traces[skill].misses and each.stage != Stage.MASTERED)
        or any(error.skill == skill for error in recurring)
    ]
    gaps.sort(key=lambda skill: (not standing[skill].is_stuck, traces[skill].level))
    reviews = [skill for skill, trace in traces.items() if skill not in gaps and is_due(trace, now)]
    reviews.sort(key=lambda skill: -traces[skill].days_idle(now) / traces[skill].review_days)
    for skill in chain(filter(None, chain(*zip_longest(gaps, reviews))), cycle(gaps)):
        yield GenerationRequest(
            skill,
            difficulty_for(situation, skill),
            language,
            interests=tuple(profile.interests),
            recent_mistakes=tuple(each.name for each in recurring),
            conventions=pool.conventions_of(student.school),
        )
