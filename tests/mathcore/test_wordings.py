"""Words, habits and notes round the mathematics. Table rows are `key ¦ unit ¦ response ‖ response`."""

import pytest

from mathcore import check_answer, read_answer
from mathcore.working import check_working


def rows(table):
    lines = [[cell.strip() for cell in line.split("¦")] for line in table.strip().splitlines()]
    return [(key, unit or None, each.strip()) for key, unit, responses in lines for each in responses.split("‖")]


@pytest.mark.parametrize(
    ("key", "unit", "response"),
    rows(r"""
    41 ¦ ¦ The 10th term is 41 ‖ 第10项是41 ‖ The mean score of the class is 41 ‖ 答：没有参加的有41人。
    41 ¦ ¦ a total of 41 ‖ 41 minutes ‖ 41st ‖ (b) 41 ‖ 41 ✓ ‖ 答：6周一共读了41页。 ‖ **41**
    2/7 ¦ ¦ The probability that it is not blue is 2/7 ‖ 摸到的不是蓝球的概率是2/7 ‖ 2 in 7
    18 ¦ $ ¦ 3 tickets cost $18 ‖ The cost of 3 tickets is $18 ‖ The price of 3 tickets is 18 dollars
    48 ¦ cm^2 ¦ △DEF的面积为48平方厘米 ‖ 48*cm^2
    (3,4) ¦ ¦ 点Q的坐标是(3,4)
    x=3, y=4 ¦ ¦ {x=3 y=4
    x<=6 ¦ ¦ x is at most 6 ‖ x is no more than 6 ‖ ]-∞,6]
    0.7 ¦ ¦ 七折 ‖ 打7折 ‖ 七成
    6.5 ¦ 折 ¦ 六五折 ‖ 6.5折 ‖ 6.5
    2/3 ¦ ¦ 0.6r
    r/4 ¦ ¦ 0.25r
    4.25 ¦ ¦ 4 and 1/4 ‖ 4.25 (2 d.p.) ‖ 4.25 to 3sf
    x=4 or x=1/4 ¦ ¦ 4 and 1/4
    -8 ¦ °C ¦ 8 degrees below zero
    9 R 4 ¦ ¦ 商是9，余数是4 ‖ 9 with 4 left over
    50000 ¦ ¦ 5 0000
    y^3 ¦ ¦ y的立方
    4pi ¦ ¦ 4派
    15 ¦ ¦ 6C2 ‖ C_6^2
    1.42 ¦ m ¦ 1米42 ‖ 1m42
    90 ¦ min ¦ 1h30 ‖ an hour and a half
    16:45 ¦ ¦ 4:45 pm ‖ 4.45p.m. ‖ 下午4:45 ‖ 下午四点四十五分 ‖ 16点45分
    7:30 ¦ ¦ 7点半 ‖ 7:30am
    1/cosh(t) ¦ ¦ sech(t)
    ln(t+sqrt(t^2+1)) ¦ ¦ arcsinh(t)
    n ¦ ¦ log_a(a^n)
    """),
)
def test_a_right_answer_is_accepted_however_it_is_worded(key, unit, response):
    judgement = check_answer(key, response, unit=unit)
    assert judgement.verdict == "correct", (judgement.message, judgement.reading)


@pytest.mark.parametrize(
    ("key", "unit", "response"),
    rows(r"""
    7 ¦ ¦ negitive 7 ‖ 7 sqared ‖ 7 millon ‖ 7 persent ‖ a multiple of 7 ‖ cosine of 7 ‖ 7 upwards ‖ it wont be 7
    7 ¦ ¦ 7派 ‖ 7打 ‖ 一7 ‖ 七折 ‖ 结果不可能是7 ‖ I don't think it is 7 ‖ 6 or it is 7 ‖ The answer is not 7
    x=7 ¦ ¦ The value of y is 7
    f(x)=2x ¦ ¦ g(x)=2x
    2 ¦ mg ¦ 2 Mg
    4:45 pm ¦ ¦ 4:45 am ‖ 5:45 pm
    sqrt(3) ¦ ¦ 1.7320508075688772935274463415058723669428052538103806
    """),
)
def test_words_and_signs_that_change_an_answer_are_not_dropped(key, unit, response):
    assert check_answer(key, response, unit=unit).verdict in ("incorrect", "invalid")


@pytest.mark.parametrize(("key", "response"), [("2:20", "3:30"), ("2:20", "2:20 pm")])
def test_a_teacher_decides_what_may_be_a_ratio_or_either_half_of_the_day(key, response):
    assert check_answer(key, response).verdict == "undecided"


def test_the_expression_that_was_set_may_stand_before_its_value():
    assert check_answer("11", "3n-4=3×5-4=11", given="3n-4").verdict == "correct"
    assert check_answer("11", "3n-4=12", given="3n-4").verdict == "incorrect"
    assert check_answer("11", "a^2+b^2=11").verdict == "wrong_form"


def test_a_function_that_latex_has_no_command_for_is_still_shown():
    assert read_answer("sech(x)").latex.startswith(r"\operatorname{sech}")


@pytest.mark.parametrize(
    "script",
    [
        "4y+5=17 ; 4y=12 (-5) ; y=3 (÷4)",
        "4y+5=17 ; !4y=22 (-5)",
        "4y+5=17 ; -5 -5 ; 4y=12 ; ÷4 ÷4 ; y=3",
        "4y+5=17 ; =4y=12 ; =y=3",
        "b=3a, a=-5 ; b=3 (-5) ; b=-15",
        "9y=7 ; y=0.777...",
        "y=√6 ; y=2.4494... ; y≈2.4",
        "y=√6 ; !y=2.649...",
        "5a-1 when a=3 ; =5×3-1 ; =14",
        "4 km = 4000 m ; !2.5 h = 250 min ; !3 m + 20 cm = 23 cm ; 2时15分=135分",
        "1 cm = 2 km ; 10 miles = 16 km ; 40 min = 0.67 h",
    ],
)
def test_notes_conversions_and_unfinished_decimals_in_working(script):
    lines = script.split(" ; ")
    working = check_working([line.removeprefix("!") for line in lines])
    assert working.wrong_lines == [number for number, line in enumerate(lines) if line.startswith("!")]
    assert not working.unsure_lines
