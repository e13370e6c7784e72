import pytest

from curriculum.generators import catalogue
from curriculum.standards import STANDARDS
from curriculum.syllabuses import CURRICULA, named_skills

NOT_YET_TAUGHT = ("HSF-IF.C.7b", "HSS-ID.C.8")


@pytest.mark.parametrize("standards", STANDARDS.values(), ids=STANDARDS)
def test_every_statement_is_taught_by_skills_that_exist(standards):
    for statement in standards:
        skills = set(statement.skills.split())
        assert skills <= catalogue().keys(), statement.code
        assert skills or statement.code in NOT_YET_TAUGHT


def test_the_starters_name_every_skill_and_no_other():
    assert named_skills() == catalogue().keys()


@pytest.mark.parametrize("curriculum", CURRICULA)
def test_no_starter_teaches_a_skill_before_its_prerequisite(curriculum):
    units = [skills for year in CURRICULA[curriculum] for term in year.terms.values() for skills in term.values()]
    first = {skill: place for place, skills in reversed(list(enumerate(units))) for skill in skills.split()}
    too_soon = [
        (skill, needed)
        for skill, place in first.items()
        for needed in catalogue()[skill].prerequisites
        if first.get(needed, place) > place
    ]
    assert too_soon == []


def test_every_skill_has_four_shapes_a_lesson_and_its_other_names():
    lacking = [
        skill for skill, each in catalogue().items() if len(each.shapes) < 4 or not (each.lessons and each.also_called)
    ]
    assert lacking == []
