"""Skills, grouped as a class's scheme groups them."""

from collections.abc import Sequence

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import Classroom, User
from curriculum.browsing import SkillGroup, by_year
from i18n import SOURCE_LANGUAGE, closest
from practice.languages import LANGUAGES
from practice.models import SchemeOfWork
from practice.schemes.places import place_of
from questions.models import Skill
from questions.own_skills import skills_for


def curriculum_of(scheme: SchemeOfWork | None) -> str:
    usual = LANGUAGES[closest(get_language() or SOURCE_LANGUAGE, LANGUAGES)].usual_curriculum
    return (scheme and scheme.curriculum) or usual


def groups_for(classroom: Classroom, skills: Sequence[Skill]) -> list[SkillGroup]:
    """The current unit, the year's other units, and then the rest of the skills by year."""
    place, by_id = place_of(classroom), {skill.pk: skill for skill in skills}
    if place is None:
        return by_year(skills, curriculum_of(None))
    groups = [
        SkillGroup(
            unit.name, listed, _("Current unit") if unit.is_current else unit.term or place.scheme.name, unit.is_current
        )
        for unit in sorted(place.own_year, key=lambda unit: not unit.is_current)
        if (listed := [by_id[skill] for skill in unit.skill_ids if skill in by_id])
    ]
    in_units = {skill for group in groups for skill in group.skills}
    rest = [skill for skill in skills if skill not in in_units]
    return groups + by_year(rest, curriculum_of(place.scheme), heading=_("Other skills"))


def choices_for(classroom: Classroom, teacher: User) -> list[tuple[str, list[tuple[str, str]]]]:
    """The same groups, for a drop-down list."""
    groups = groups_for(classroom, list(skills_for(teacher)))
    return [(group.name, [(skill.pk, skill.name) for skill in group.skills]) for group in groups]
