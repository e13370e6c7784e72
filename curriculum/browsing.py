"""The skills that a teacher may choose from: found by name, or listed by year."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from django.utils.translation import get_language

from accounts.models import User
from curriculum.search import LONGEST_TERM, search
from curriculum.syllabuses import CURRICULA
from i18n import SOURCE_LANGUAGE
from questions.models import Skill
from questions.own_skills import grade_name, skills_for


@dataclass(frozen=True)
class SkillGroup:
    name: str
    skills: list[Skill]
    heading: str = ""
    is_current: bool = False


def find_skills(teacher: User, term: str) -> list[str]:
    """Ids: the school's own skills that have every word in their names, and then the built-in ones, best first."""
    words = term[:LONGEST_TERM].casefold().split()
    if not words:
        return []
    own = [
        skill.pk
        for skill in skills_for(teacher).filter(is_generated=False)
        if all(word in " ".join([*skill.names.values(), skill.subject, skill.topic]).casefold() for word in words)
    ]
    return list(dict.fromkeys(own + search(term, get_language() or SOURCE_LANGUAGE)))


def by_year(skills: Collection[Skill], curriculum: str = "", *, heading: str = "") -> list[SkillGroup]:
    """By the year in which the curriculum first teaches each, under its own names. Other subjects come last."""
    years = [year.grade for year in CURRICULA.get(curriculum, ())]
    groups = defaultdict(list)
    for skill in skills:
        grade = _first_grades(curriculum).get(skill.pk) or min(
            years, key=lambda grade: abs(grade - skill.grade), default=skill.grade
        )
        groups[skill.subject, 0 if skill.subject else grade].append(skill)
    return [
        SkillGroup(subject or year_name(curriculum, grade), groups[subject, grade], heading)
        for subject, grade in sorted(groups)
    ]


def year_name(curriculum: str, grade: int) -> str:
    year = next((year for year in CURRICULA.get(curriculum, ()) if year.grade == grade), None)
    return year.name.say(get_language() or SOURCE_LANGUAGE) if year else grade_name(grade)


@cache
def _first_grades(curriculum: str) -> dict[str, int]:
    return {
        skill: year.grade
        for year in reversed(CURRICULA.get(curriculum, ()))
        for units in year.terms.values()
        for skills in units.values()
        for skill in skills.split()
    }
