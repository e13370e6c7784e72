import pytest

from mathcore import check_answer


@pytest.mark.parametrize(
    ("text", "key", "unit", "copied"),
    [
        ("Write $3.9$ m² in cm².", "39000", "cm^2", "3.9 m²"),
        ("3.9 m² 等于多少 cm²？", "39000", "cm^2", "3.9平方米"),
        ("Write 3800 cm³ in L.", "3.8", "L", "3800 cm³"),
        ("A train travels at 99 km/h. What is its speed in m/s?", "27.5", "m/s", "99 km/h"),
    ],
)
def test_an_area_a_volume_or_a_speed_copied_from_the_question_has_not_been_converted(text, key, unit, copied):
    assert check_answer(key, copied, unit=unit, text=text).verdict == "wrong_form"
    assert check_answer(key, f"{key} {unit}", unit=unit, text=text).verdict == "correct"


def test_an_area_worked_out_in_another_unit_is_right():
    text = "A rectangle is 2 m by 3 m. Find its area."
    assert check_answer("60000", "6 m²", unit="cm^2", text=text).verdict == "correct"


def test_a_ratio_does_not_give_one_letter_in_terms_of_the_other():
    assert check_answer("y=4x/5", "x:y=5:4", form="solved").verdict == "wrong_form"
    assert check_answer("x:y=5:4", "x:y=5:4", form="solved").verdict == "correct"
