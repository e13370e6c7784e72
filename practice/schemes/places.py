"""How far classes have got in their schemes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import Classroom
from practice.models import ClassScheme, SchemeOfWork, Unit
from profiles.topics import teaching_place
from profiles.units import ClassUnit


@dataclass(frozen=True)
class Place:
    scheme: SchemeOfWork
    units: list[ClassUnit]

    @property
    def current(self) -> ClassUnit | None:
        return next((unit for unit in self.units if unit.is_current), None)

    @property
    def own_year(self) -> list[ClassUnit]:
        return [unit for unit in self.units if not unit.holds_earlier_years]

    @property
    def taught(self) -> list[ClassUnit]:
        return [unit for unit in self.own_year if unit.is_taught]


def place_of(classroom: Classroom) -> Place | None:
    return places_of([classroom]).get(classroom.pk)


def units_of(classroom: Classroom) -> list[ClassUnit]:
    place = place_of(classroom)
    return place.units if place else []


def places_of(classrooms: Iterable[Classroom]) -> dict[int, Place]:
    """By the id of each class that follows a scheme. Its current unit is the last one ticked, or else the first."""
    followers = list(ClassScheme.objects.filter(classroom__in=list(classrooms)).select_related("scheme"))
    if not followers:
        return {}
    schemes = {each.scheme_id for each in followers}
    ticks = set(ClassScheme.taught.through.objects.filter(classscheme__in=followers).values_list("classscheme", "unit"))
    units, skills = defaultdict(list), defaultdict(list)
    for unit in Unit.objects.filter(scheme__in=schemes):
        units[unit.scheme_id].append(unit)
    links = Unit.skills.through.objects.filter(unit__scheme__in=schemes)
    for unit_id, skill_id in sorted(links.values_list("unit", "skill"), key=lambda link: teaching_place(link[1])):
        skills[unit_id].append(skill_id)
    places = {}
    for following in followers:
        own_year = [unit for unit in units[following.scheme_id] if not unit.holds_earlier_years]
        current = [unit for unit in own_year if (following.pk, unit.pk) in ticks][-1:] or own_year[:1]
        listed = [
            ClassUnit(
                unit.pk,
                unit.term,
                unit.name,
                skills[unit.pk],
                is_taught=(following.pk, unit.pk) in ticks,
                is_current=unit in current,
                holds_earlier_years=unit.holds_earlier_years,
            )
            for unit in units[following.scheme_id]
        ]
        places[following.classroom_id] = Place(following.scheme, listed)
    return places
