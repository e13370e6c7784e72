import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from curriculum.generators import (
    TOPICS,
    Generator,
    Mistake,
    Variation,
    catalogue,
    misconception_label,
    propose,
)
from curriculum.generators.discovery import declared
from mathcore import check_answer
from mathcore.working import check_working
from questions.request import Conventions, GenerationRequest
from questions.validator import Code, Standing, validate
from tests.curriculum.proofreading import blemishes, everything_said, with_wrong_key

OTHER_CONVENTIONS = Conventions(currency="GBP", us_units=True, pi_is_3_14=True)
CHINESE = re.compile("[\u4e00-\u9fff]")


def mathematics_of(question):
    return [(part.type, part.task, part.conditions) for part in question.parts]


def assert_sound(question):
    """A hint can hit on the answer by chance, and `generate` then passes over that seed. No other fault may occur."""
    report = validate(question)
    assert report.standing is Standing.PROVED or report.codes == [Code.HINT_GIVES_ANSWER], (report, question)
    assert blemishes(question) == []


@pytest.mark.parametrize("skill", catalogue())
def test_a_generator_sets_sound_questions_and_a_wrong_key_is_refused(skill):
    generator = catalogue()[skill]
    assert generator.difficulties == tuple(range(1, max(3, len(generator.difficulties)) + 1))
    # One seed for each shape. `./scripts/bench questions` tries many.
    for seed, (shape, difficulty) in enumerate(generator.shapes.items()):
        conventions = OTHER_CONVENTIONS if seed % 3 == 2 else Conventions()
        requests = (GenerationRequest(skill, difficulty, each, conventions=conventions) for each in ("en", "zh-hans"))
        question, chinese = (propose(request, seed, Variation(shape=shape)).question for request in requests)
        assert_sound(question)
        assert_sound(chinese)
        assert mathematics_of(question) == mathematics_of(chinese)
        assert not any(CHINESE.search(text) for text in everything_said(question))
        assert CHINESE.search(chinese.stem + chinese.parts[0].prompt)
        assert generator.has_figures or question.figure is None

        for place, part in enumerate(question.parts):
            assert part.hints and part.solution
            if part.conditions and part.single_key and part.single_key.tolerance:
                # Another program must be able to check the stated answer exactly.
                assert part.single_key.answers[0] not in part.conditions.answer.values()
            assert part.conditions or not generator.is_word_problem or part.type == "choice"
            if part.type == "calculation":
                working = check_working([step.maths for step in part.solution if step.maths], given=part.given)
                assert (list(working.wrong_lines), list(working.unsure_lines)) == ([], [])
            names = [wrong.name for wrong in part.known_errors]
            assert all(CHINESE.search(misconception_label(name, "zh-hans")) for name in names if name)
            report = validate(with_wrong_key(question, place))
            assert report.standing is Standing.REFUSED
            assert {fault.code for fault in report.faults if fault.part == place} - {Code.SOLUTION_DOES_NOT_FOLLOW}


@pytest.mark.parametrize("skill", [skill for skill, generator in catalogue().items() if generator.is_word_problem])
def test_a_word_problem_varies_in_one_way_at_a_time(skill):
    for difficulty in catalogue()[skill].difficulties:

        def varied(unneeded_number=False, difficulty=difficulty, **changes):
            variation = Variation(unneeded_number=unneeded_number, **changes)
            return propose(GenerationRequest(skill, difficulty), 1, variation).question

        plain = varied()
        for other in (varied(wording=1), varied(states_constraint=True), varied(unneeded_number=True)):
            assert everything_said(other) != everything_said(plain)
            assert mathematics_of(other) == mathematics_of(plain)
            assert_sound(other)
        assert any(mathematics_of(varied(numbers=count)) != mathematics_of(plain) for count in (1, 2, 3))


def test_skills_form_a_graph_in_which_no_skill_needs_itself():
    graph = {skill: generator.prerequisites for skill, generator in catalogue().items()}
    assert set(TopologicalSorter(graph).static_order()) == set(catalogue())


def test_every_skill_has_its_place_in_both_curricula():
    for generator in catalogue().values():
        assert generator.topic in TOPICS
        assert 4 <= generator.grade <= 10
        assert re.match(r"([3-8]|HS[A-Z])[.-][A-Z]", generator.common_core), generator.skill
        assert "学段" in generator.china_standard


def test_no_skill_or_mistake_is_declared_twice():
    names = [generator.skill for generator in declared(Generator)] + [mistake.name for mistake in declared(Mistake)]
    assert [name for name, times in Counter(names).items() if times > 1] == []


@pytest.mark.parametrize("skill", catalogue())
def test_a_key_written_with_its_unit_is_marked_right(skill):
    for difficulty in catalogue()[skill].difficulties:
        for part in propose(GenerationRequest(skill, difficulty), 0).question.parts:
            if (key := part.single_key) and key.unit:
                written = f"{key.answers[0]} {key.unit}"
                marking = {"form": key.form, "tolerance": key.tolerance, "unit": key.unit, "given": part.given}
                assert check_answer(key.answers, written, **marking).verdict == "correct", written
