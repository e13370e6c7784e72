"""Ready-made schemes, one for each year of each curriculum."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from curriculum.syllabuses import CURRICULA, named_skills
from i18n import Message
from i18n import gettext_lazy as _
from questions.models import Skill

EARLIER_YEARS = _("Earlier years")


@dataclass(frozen=True)
class PlannedUnit:
    term: str
    name: str
    skill_ids: list[str]
    holds_earlier_years: bool = False


@dataclass(frozen=True)
class Starter:
    curriculum: str
    grade: int
    name: Message

    @property
    def key(self) -> str:
        return f"{self.curriculum}-{self.grade}"

    @property
    def has_earlier_years(self) -> bool:
        return self.grade > CURRICULA[self.curriculum][0].grade

    def units(self, language: str) -> list[PlannedUnit]:
        """This year's, after one unit that holds all the years before it."""
        listed = [
            (year.grade, PlannedUnit(term.say(language), name.say(language), skills.split()))
            for year in CURRICULA[self.curriculum]
            for term, units in year.terms.items()
            for name, skills in units.items()
        ]
        _fit_to_catalogue(listed, {skill.pk: skill for skill in _generated_skills()})
        earlier = [skill_id for grade, unit in listed if grade < self.grade for skill_id in unit.skill_ids]
        opening = [PlannedUnit("", EARLIER_YEARS.say(language), list(dict.fromkeys(earlier)), holds_earlier_years=True)]
        return opening[: self.has_earlier_years] + [unit for grade, unit in listed if grade == self.grade]


def starters() -> dict[str, Starter]:
    listed = [Starter(name, year.grade, year.name) for name, years in CURRICULA.items() for year in years]
    return {starter.key: starter for starter in listed}


def _generated_skills() -> Iterable[Skill]:
    return Skill.objects.filter(is_generated=True).prefetch_related("prerequisites")


def _fit_to_catalogue(listed: list[tuple[int, PlannedUnit]], skills: Mapping[str, Skill]) -> None:
    """A skill that no curriculum names, such as a new one, joins a unit on its topic after all that it needs."""
    places: dict[str, int] = {}
    for place, (_grade, unit) in enumerate(listed):
        unit.skill_ids[:] = [skill_id for skill_id in unit.skill_ids if skill_id in skills]
        places = dict.fromkeys(unit.skill_ids, place) | places

    wanted = places.keys() | (skills.keys() - named_skills())

    def place_of(skill: Skill) -> int:
        if skill.pk not in places:
            needed = [place_of(skills[each.pk]) for each in skill.prerequisites.all() if each.pk in wanted]
            later = range(max(needed, default=0), len(listed))
            places[skill.pk] = min(later, key=lambda place: _misfit(skill, *listed[place], skills))
            listed[places[skill.pk]][1].skill_ids.append(skill.pk)
        return places[skill.pk]

    for skill in skills.values():
        if skill.pk in wanted:
            place_of(skill)


def _misfit(skill: Skill, grade: int, unit: PlannedUnit, skills: Mapping[str, Skill]) -> int:
    is_on_topic = any(skills[skill_id].topic == skill.topic for skill_id in unit.skill_ids)
    return abs(grade - skill.grade) + (0 if is_on_topic else 3)
