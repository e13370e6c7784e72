from django.utils.translation import get_language

from practice.schemes.editing import create_scheme
from practice.schemes.following import follow_scheme, mark_taught_up_to
from practice.schemes.starters import starters
from tests.access.expectations import ADMIN, TEACHER, TEACHERS, Route


def followed_scheme(cast):
    scheme = create_scheme("Year 8", starters()["england-7"].units(get_language()), teacher=cast.teacher)
    follow_scheme(cast.classroom, scheme, teacher=cast.teacher)
    mark_taught_up_to(cast.classroom.following, scheme.units.all()[1], teacher=cast.teacher)
    return scheme


def the_class(cast):
    return [followed_scheme(cast).followers.get().classroom_id]


def the_scheme(cast):
    return [followed_scheme(cast).pk]


def the_unit(cast):
    unit = followed_scheme(cast).units.all()[2]
    return [unit.scheme_id, unit.pk]


def a_unit_of_the_class(cast):
    return [cast.classroom.pk, the_unit(cast)[1]]


WEEKLY = {"save": "", "weekday": 0, "days_to_do": 7, "count": 3}
ROUTES = [
    Route("assignments:unit", TEACHER, a_unit_of_the_class),
    Route("assignments:unit", TEACHER, a_unit_of_the_class, "post"),
    Route("assignments:weekly", TEACHER, the_class),
    Route("assignments:weekly", TEACHER, the_class, "post", lambda cast: WEEKLY),
    Route("assignments:department", ADMIN, lambda cast: the_class(cast)[:0]),
    Route("authoring:find_skills", TEACHERS, data=lambda cast: {"term": "ratio"}, is_page=False),
    Route("authoring:skill_samples", TEACHERS, data=lambda cast: {"skill": "adding-negatives"}, is_page=False),
    Route("practice:class_scheme", TEACHER, the_class),
    Route("practice:class_scheme", TEACHER, the_class, "post", lambda cast: {"stop": ""}),
    Route("practice:taught_so_far", TEACHER, the_class, "post", lambda cast: {"unit": "none"}),
    Route("practice:scheme", TEACHER, the_scheme),
    Route("practice:all_standards", TEACHERS),
    Route("practice:standards", TEACHERS, lambda cast: ["renjiao"]),
    Route("practice:new_unit", TEACHER, the_scheme),
    Route("practice:unit", TEACHER, the_unit),
    Route("practice:unit", TEACHER, the_unit, "post", lambda cast: {"delete": ""}),
]
