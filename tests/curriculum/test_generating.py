from fractions import Fraction

import pytest

from curriculum.generators import (
    CannotGenerate,
    Draw,
    Noun,
    Variation,
    generate,
    misconception_label,
    notation,
    propose,
)
from questions.request import Conventions, GenerationRequest

STORIES = "linear-equation-problems"


def test_the_recorded_seed_makes_the_same_question_again():
    first = generate(GenerationRequest("two-step-equations", 2), 5)
    second = generate(GenerationRequest("two-step-equations", 2, avoid=frozenset({first.fingerprint})), 5)
    assert second.fingerprint != first.fingerprint
    assert generate(GenerationRequest("two-step-equations", 2), second.seed) == second


def test_a_translation_counts_as_the_same_question():
    english, chinese = (generate(GenerationRequest(STORIES, 2, language), 3) for language in ("en", "zh-hans"))
    assert english.fingerprint == chinese.fingerprint
    assert english.question.stem != chinese.question.stem


def test_a_student_who_has_seen_everything_still_gets_a_question():
    class Everything(frozenset):
        def __contains__(self, fingerprint):
            return True

    assert generate(GenerationRequest("two-step-equations", avoid=Everything()), 1).skill == "two-step-equations"


def test_a_story_is_set_in_one_of_the_students_interests():
    request = GenerationRequest(STORIES, interests=("space", "music", "knitting"))
    assert {generate(request, seed).interest for seed in range(20)} == {"space", "music"}
    assert "rocket" in generate(request, 1, Variation(interest="space", shape="price_and_delivery")).question.stem


def test_a_recent_mistake_is_put_to_the_test():
    request = GenerationRequest("two-step-equations", 2, recent_mistakes=("negative-coefficient-lost",))
    for seed in range(8):
        part = generate(request, seed).question.parts[0]
        assert "negative-coefficient-lost" in {wrong.name for wrong in part.known_errors}


def test_misconceptions_become_the_wrong_options():
    part = generate(
        GenerationRequest("two-step-equations"), 1, Variation(as_choice=True, shape="multiplied_then_added")
    ).question.parts[0]
    assert part.type == "choice"
    assert sorted(bool(option.misconception and option.feedback) for option in part.options) == [0, 1, 1, 1]


def test_a_difficulty_out_of_range_becomes_the_nearest():
    assert [generate(GenerationRequest("two-step-equations", level), 1).difficulty for level in (0, 9)] == [1, 3]


def test_an_unknown_skill_is_named():
    with pytest.raises(CannotGenerate, match="juggling"):
        generate(GenerationRequest("juggling"), 1)


def test_a_misconception_has_a_label_even_if_no_generator_knows_it():
    assert misconception_label("sign-kept-when-moving-term", "zh-hans") == "移项没有变号"
    assert misconception_label("forgot-the-units", "en") == "Forgot the units"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (notation.polynomial(1, -1, 0), "x^2-x"),
        (notation.polynomial(0, 0), "0"),
        (notation.terms((-1, "a"), (Fraction(1, 2), "b")), r"-a+\frac{1}{2}b"),
        (notation.mixed(Fraction(-7, 2)), r"-3\frac{1}{2}"),
        (notation.decimal(Fraction(1, 80)), "0.0125"),
        (notation.decimal(Fraction(-5, 8), 2), "-0.63"),
        (notation.decimal(Fraction(-1, 1000), 1), "0.0"),
        (notation.plain(Fraction(-2, 3)), "(-2/3)"),
        (notation.surd(72), r"6\sqrt{2}"),
        (notation.power("x", 12), "x^{12}"),
    ],
)
def test_mathematics_is_written_as_a_textbook_would(written, expected):
    assert written == expected


@pytest.mark.parametrize(
    ("language", "conventions", "expected"),
    [
        ("en", Conventions(), [r"\$2.50", "3 cm²", "1 postcard"]),
        ("en", Conventions(currency="GBP", us_units=True), ["£2.50", "3 square inches", "1 postcard"]),
        ("zh-hans", Conventions(), ["2.5元", "3平方厘米", "1张明信片"]),
        ("zh-hans", Conventions(currency="€"), ["2.5欧元", "3平方厘米", "1张明信片"]),
    ],
)
def test_quantities_follow_the_language_and_the_schools_conventions(language, conventions, expected):
    draw = Draw(GenerationRequest(STORIES, language=language, conventions=conventions), 1, Variation())
    postcard = Noun("postcard")
    assert [draw.money(Fraction(5, 2)), draw.measure(3, "cm^2"), draw.count(1, postcard)] == expected


def test_a_seed_that_finds_no_numbers_is_passed_over(monkeypatch):
    def unlucky(request, seed, variation):
        if seed == 1:
            raise CannotGenerate
        return propose(request, seed, variation)

    monkeypatch.setattr("curriculum.generators.generating.propose", unlucky)
    assert generate(GenerationRequest("two-step-equations"), 1).seed != 1


def test_chinese_answers_hold_no_english():
    two_answers = Variation(shape="both_sides_of_a_point")
    both_sides = generate(GenerationRequest("absolute-value", 3, "zh-hans"), 1, two_answers).question.parts[0]
    assert r"\text{或}" in both_sides.key.answers[0]
    minutes = generate(GenerationRequest("time-problems", 1, "zh-hans"), 1, Variation(as_choice=True)).question.parts[0]
    assert {option.text.rpartition(" ")[2] for option in minutes.options} == {"分钟"}
