import pytest
from django.urls import reverse

from practice.models import SchemeOfWork
from practice.schemes import taught_skill_ids
from practice.schemes.editing import create_scheme
from practice.schemes.starters import CURRICULA, PlannedUnit, starters
from questions.models import Skill
from tests.cast import signed_in


@pytest.fixture
def scheme(cast):
    for name in "abc":
        Skill.objects.create(id=name, names={"en": name})
    units = [
        PlannedUnit("Autumn", "One", ["a"]),
        PlannedUnit("Autumn", "Two", ["b"]),
        PlannedUnit("Spring", "Three", ["c"]),
    ]
    scheme = create_scheme("Ours", units, teacher=cast.teacher)
    follow(cast.teacher, cast.classroom, scheme=scheme.pk)
    return scheme


def follow(teacher, classroom, **data):
    return signed_in(teacher).post(reverse("practice:class_scheme", args=[classroom.pk]), data)


def teach_up_to(teacher, classroom, unit):
    signed_in(teacher).post(reverse("practice:taught_so_far", args=[classroom.pk]), {"unit": unit.pk})


def outline(scheme):
    return list(scheme.units.values_list("term", "name"))


def test_one_click_marks_a_unit_and_all_before_it_as_taught(cast, scheme, django_assert_num_queries):
    assert taught_skill_ids(cast.classroom) is None
    teach_up_to(cast.teacher, cast.classroom, scheme.units.get(name="Three"))
    teach_up_to(cast.teacher, cast.classroom, scheme.units.get(name="Two"))
    with django_assert_num_queries(1):
        assert taught_skill_ids(cast.classroom) == {"a", "b"}
    follow(cast.teacher, cast.classroom, stop="")
    assert taught_skill_ids(cast.classroom) is None


def test_editing_a_scheme_keeps_what_a_class_has_been_taught(cast, scheme):
    one = scheme.units.get(name="One")
    teach_up_to(cast.teacher, cast.classroom, one)
    client = signed_in(cast.teacher)
    client.post(reverse("practice:new_unit", args=[scheme.pk]), {"name": "New", "term": "Autumn", "skills": ["c"]})
    for _ in range(3):
        client.post(reverse("practice:unit", args=[scheme.pk, one.pk]), {"move": "later"})
    assert outline(scheme) == [("Autumn", "Two"), ("Autumn", "New"), ("Spring", "One"), ("Spring", "Three")]
    assert taught_skill_ids(cast.classroom) == {"a"}


def test_a_colleague_follows_a_scheme_at_their_own_pace_and_edits_only_a_copy(cast, scheme):
    follow(cast.other_teacher, cast.other_classroom, scheme=scheme.pk)
    teach_up_to(cast.other_teacher, cast.other_classroom, scheme.units.get(name="Two"))
    follow(cast.other_teacher, cast.other_classroom, copy="")
    assert outline(SchemeOfWork.objects.get(author=cast.other_teacher)) == outline(scheme)
    assert (taught_skill_ids(cast.classroom), taught_skill_ids(cast.other_classroom)) == (None, {"a", "b"})


def test_a_scheme_that_a_class_follows_cannot_be_deleted(cast, scheme):
    response = signed_in(cast.teacher).post(reverse("practice:scheme", args=[scheme.pk]), {"delete": ""}, follow=True)
    assert "A class follows this scheme" in response.text


def test_a_starter_begins_with_the_earlier_years_taught(cast):
    follow(cast.teacher, cast.classroom, scheme="renjiao-7")
    assert "adding-fractions" in taught_skill_ids(cast.classroom)
    assert "two-step-equations" not in taught_skill_ids(cast.classroom)


@pytest.mark.parametrize("curriculum", CURRICULA)
def test_a_new_skill_joins_every_curriculum_after_its_prerequisites(db, curriculum):
    new = Skill.objects.create(id="new", topic="equations", grade=4, is_generated=True)
    new.prerequisites.add("two-step-equations")
    units = starters()[f"{curriculum}-9"].units("en")
    assert any("new" in unit.skill_ids for unit in units)
    assert all("new" not in unit.skill_ids for unit in starters()[f"{curriculum}-5"].units("en"))


def test_a_starter_leaves_out_what_only_other_curricula_teach(db):
    assert all("arcs-and-sectors" not in unit.skill_ids for unit in starters()["common-core-9"].units("en"))


def test_a_standards_page_names_the_skills_that_teach_each_statement(cast):
    teacher = signed_in(cast.teacher)
    page = teacher.get(reverse("practice:standards", args=["common-core"])).text
    assert "Midpoints and distances" in page.split("8.G.B.8")[1].split("8.G.C.9")[0]
    assert teacher.get(reverse("practice:standards", args=["atlantis"])).status_code == 404
