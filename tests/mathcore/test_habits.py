"""Habits of notation in three school systems. Table rows are `key ¦ unit ¦ response ‖ response`."""

import time

import pytest

from mathcore import check_answer
from tests.mathcore.test_wordings import rows


@pytest.mark.parametrize(
    ("key", "unit", "response"),
    rows(r"""
    1.25 ¦ h ¦ 1:15 ‖ 1:15:00 ‖ 1:15 h ‖ 1 hour, 15 minutes ‖ 1小时零15分 ‖ 1 h 5 min + 10 min
    210 ¦ s ¦ 3:30 ‖ 3 min 30 ‖ 3m 30s ‖ 三分半
    1:30 ¦ h ¦ 90 min
    12 ¦ m^2 ¦ 3 m*4 m ‖ 300 cm × 4 m ‖ 3m x 4m ‖ (2 m + 100 cm) × 4 m ‖ 3×(2 m)^2
    40 ¦ km/h ¦ 120 km / 3 h ‖ 20km÷30min ‖ 时速40公里 ‖ 40 k.p.h.
    7.2 ¦ £ ¦ 7 pounds 20 ‖ seven pounds twenty ‖ £7 20p ‖ £7 and 20p ‖ £7.20 per kg
    2500000 ¦ £ ¦ £2.5m
    62 ¦ in ¦ 5 ft. 2 in. ‖ 5 feet, 2 inches
    4 ¦ ohm ¦ 4 Ω ‖ 4 V/A
    45 ¦ ° ¦ tan⁻¹(1) ‖ m∠B = 45^o
    pi/6 ¦ ¦ arccsc(2) ‖ acot(sqrt(3)) ‖ sec^-1(2/√3) ‖ arccot(0)/3
    a*sin(t) ¦ ¦ asin(t)
    3/4 ¦ ¦ {3 \over 4} ‖ $1+2 \over 4$ ‖ \nicefrac{3}{4} ‖ 75 hundredths ‖ nought point seven five ‖ 0·75
    15 ¦ ¦ {6 \choose 2} ‖ ⁶C₂ ‖ C(6,2) ‖ half of 30 ‖ 25% of 60 is 15 ‖ 15 red pens ‖ 15 sq units ‖ Week 15
    4 ¦ ¦ at least 4 vans ‖ 答：至少要4辆车。 ‖ after 4 days ‖ HCF = 4 ‖ x = roughly 4
    2300000 ¦ ¦ two million three hundred thousand ‖ two point three million
    13/4 ¦ ¦ 3又四分之一 ‖ 3 and a quarter
    20% ¦ ¦ 8/40×100=20% ‖ a 20% rise
    2sqrt(3) ¦ ¦ 二倍根号三 ‖ 2根3 ‖ 2分之根号48
    t>=3 ¦ ¦ at least 3 ‖ 3 or more ‖ 至少3 ‖ t > = 3
    1<x<4 ¦ ¦ x>1 and <4 ‖ x大于1且小于4 ‖ x>1 but x<4
    1<=x<=4 ¦ ¦ x is at least 1 and at most 4
    70 ¦ min ¦ an hour and ten minutes
    x!=3 ¦ ¦ all real numbers except 3 ‖ R\{3} ‖ x is not 3
    x=2+sqrt(5) or x=2-sqrt(5) ¦ ¦ 2+-sqrt5 ‖ x₁,₂=2±√5
    1, 2, 4, 8 ¦ ¦ 1 2 4 8
    (1,5),(2,6) ¦ ¦ (x,y)=(2,6),(1,5)
    y=8/x ¦ ¦ y=8/x(x≠0) ‖ y=x分之8
    y=8-x, 0<x<8 ¦ ¦ y=8-x (0<x<8)
    5n-2 ¦ ¦ T(n)=5n-2 ‖ nth term = 5n-2
    sin(2x+2) ¦ ¦ sin2(x+1)
    2/(x+1) ¦ ¦ 2x÷x(x+1)/1 ‖ 2/(x+1), x≠-1
    16:15 ¦ ¦ quarter past four in the afternoon ‖ 下午四点一刻 ‖ 16时15分
    \begin{pmatrix}1&0\\2&5\end{pmatrix} ¦ ¦ [[1,0],[2,5]]
    """),
)
def test_a_right_answer_is_accepted_in_any_school_notation(key, unit, response):
    judgement = check_answer(key, response, unit=unit)
    assert judgement.verdict == "correct", (judgement.message, judgement.reading)


@pytest.mark.parametrize(
    ("key", "unit", "response"),
    rows(r"""
    1.5 ¦ h ¦ 1:50 ‖ 0:90
    12 ¦ m ¦ 3 m × 4 m ‖ 5 m 7 m ‖ 24 m / 2 m
    9 ¦ m ¦ (3 m)^2
    12 ¦ m^2 ¦ 3 m × 4 cm ‖ 3 m × 4 s
    7.02 ¦ £ ¦ 7 pounds 2
    8 ¦ ¦ half of 8 ‖ 8 tenths
    -1 ¦ ¦ 2-根3
    """),
)
def test_a_wrong_answer_is_not_rescued_by_its_notation(key, unit, response):
    assert check_answer(key, response, unit=unit).verdict in ("incorrect", "invalid")


@pytest.mark.parametrize(
    "response",
    ["至少6", "at most 6", "nearly 6", "将近6", "6出头", "less 6", "6 less one", "the number after 6", "6 is wrong"],
)
def test_a_qualified_number_is_sent_back_at_no_cost(response):
    assert check_answer("6", response).verdict == "invalid"


def test_a_completed_square_has_its_numbers_collected():
    assert check_answer("3(x-1)^2+2", "3((x-1)^2-1)+5", form="completed_square").verdict == "wrong_form"


@pytest.mark.parametrize("opening", ["x=", "5", "x=5", "5 m"])
def test_a_long_run_of_spaces_is_read_at_once(opening):
    started = time.process_time()
    check_answer("5", opening + " " * 980 + "(x>1")
    assert time.process_time() - started < 2


def test_a_student_is_asked_which_digits_recur():
    judgement = check_answer("5/11", "0.45 recurring")
    assert (judgement.verdict, "recurring" in judgement.message) == ("invalid", True)


@pytest.mark.parametrize("response", ["(-6, 0)", "(0, 5)"])
def test_a_point_on_an_axis_is_sent_back_where_an_intercept_is_wanted(response):
    assert check_answer("-6", response).verdict == "invalid"


@pytest.mark.parametrize("text", ["By how many percentage points is it higher?", "高多少个百分点？"])
def test_percentage_points_may_be_written_with_the_sign(text):
    assert check_answer("25", "25%", text=text).verdict == "correct"
