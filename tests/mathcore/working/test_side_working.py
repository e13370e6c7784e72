from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathcore.working import Calculation, Scheme, Status, check_working
from tests.mathcore.working.scripts import assert_judged_as_marked, marked, marks, scripts


def assert_judged_from_the_first_line(script):
    question, _, working = script.partition(" ; ")
    assert_judged_as_marked(working, given=question)


@scripts(r"""
    47-90÷(6+4)×3 ; 10 ; 9 ; 27 ; 20
    47-90÷(6+4)×3 ; 90÷10 ; =9 ; 9×3 ; =27 ; 47-27 ; =20
    47-90÷(6+4)×3 ; Step 1: 10 ; Step 2: 27 ; answer 20
    23×47 ; 800 ; 140 ; 120 ; 21 ; 1081
    23×47 ; 161 ; 920 ; 1081
    3.6×0.25 ; 36×25 ; 900 ; 0.9
    15%×80 ; 10%=8 ; 5%=4 ; 12
    2/3+1/4 ; 12 ; 8/12 ; 3/12 ; 8+3 ; 11/12
    3/4÷2/5 ; KFC ; 3/4×5/2 ; 15/8
    √125+√20 ; 25×5 ; 5√5 ; √20 ; =2√5 ; 7√5
    √175+√112 ; root 175 = 5 root 7 ; 9 root 7
    1/√3 ; ×√3/√3 ; √3/3
    (x+3)(x+5) ; F: x^2 ; O: 5x ; I: 3x ; L: 15 ; x^2+8x+15
    (x+5)(x^2-2x-6) ; x^3-2x^2-6x ; +5x^2-10x-30 ; ------ ; =x^3+3x^2-16x-30
    5(3n-5)-2(2n-5) ; 15n-25 ; 4n-10 ; 11n ; -15 ; 11n-15
    (4x-7)^2-(x+3)(x-3) ; (4x-7)(4x-7) ; 16x^2-56x+49 ; (x+3)(x-3) ; x^2-9 ; 15x^2-56x+58
    6x^2+9x ; HCF=3x ; 3x(2x+3)
    (x^2-x-20)/(x^2-3x-28) ; 分子=(x-5)(x+4) ; 分母=(x-7)(x+4) ; 原式=(x-5)/(x-7)
    (x^2-x-20)/(x^2-3x-28) ; (x-5)(x+4)/(x-7)(x+4) ; (x-5)/(x-7), x≠-4
    (9x-3)/(x^2-9)-5/(x+3) ; (x+3)(x-3) ; 9x-3-5(x-3) ; 4x+12 ; 4/(x-3)
""")
def test_the_pieces_of_an_expression_may_be_worked_out_on_lines_of_their_own(script):
    assert_judged_from_the_first_line(script)


@scripts(r"""
    2(x+3)+4 ; !2x+6
    2(x+3)+4 ; !2x+6 ; 2(x+3)
    47-90÷(6+4)×3 ; 10 ; 9 ; 27 ; !21
    3+4×(7-2)^2 ; 5 ; 25 ; !175
    6x^2+9x ; HCF=3x ; !3x(2x+4)
    5(3n-5)-2(2n-5) ; 15n-25 ; 4n-10 ; !15n-25-4n-10 ; 11n-35
""")
def test_side_working_hides_no_slip_and_is_no_place_to_stop(script):
    assert_judged_from_the_first_line(script)


@scripts(r"""
    5(3n-5)-2(2n-5) ; 15n-25 ; !-4n-10 ; 11n-35
    5(3n-5)-2(2n-5) ; 5(3n-5)=15n-25 ; !-2(2n-5)=-4n-10 ; 11n-35
    (x+3)(x+5) ; x^2 ; 5x ; 3x ; !8 ; x^2+8x+8
    (x+3)(x+5) ; !3×5=8 ; x^2+8x+8
    23×47 ; 161 ; !92 ; 253
    81-108÷9×4 ; !108÷9=13 ; 81-13×4 ; 29
""")
def test_a_slip_in_side_working_is_crossed_once(script):
    assert_judged_from_the_first_line(script)


@scripts(r"""
    6(y-2)=-30 ; -30÷6 ; -5 ; y-2=-5 ; y=-3
    6(y-2)=-30 ; -30÷6 ; !-4 ; y=-3
    6(y-2)=-30 ; y → -2 → ×6 → -30 ; y=-3
    5(2y+6)-2(y-6)=2y+72 ; 10y+30 ; -2y+12 ; 8y+42=2y+72 ; 6y=30 ; /6 ; y=5
    x^2+3x-28=0 ; 1, 28 ; 2×14 ; 7 and -4 ; (x+7)(x-4)=0 ; -7 and 4
    x^2+3x-28=0 ; x^2+7x-4x-28 ; !(x-4)(x+6) ; (x+7)(x-4)=0
    x^2+3x-28=0 ; x1+x2=-3 ; x1x2=-28 ; x1=-7, x2=4
    x^2+10x+21=0 ; (x+3)(x+7)=0 ; -3 ; -7
    5x^2+6x-2=0 ; b^2=36 ; 4ac=-40 ; 36+40 ; 76 ; x=(-6±√76)/10
    2x^2-8x-1=0 ; !(8±√56)/4 ; x=(4±√14)/2
    2x=10 ; !4 ; x=4
    7(4a-4)=-84 ; a=-1 gives -56 ; a=-2 gives -84 ; so a=-2
    3(n-3)>4n-8 ; n<-1 ; e.g. n=-2: -15>-16
    x^2/(x+2)=(2x+8)/(x+2) ; x+2≠0 ; x^2-2x-8=0 ; x=4或x=-2 ; 经检验，x=-2是增根 ; x=4
    7x+2y=6, 3x+5y=-14 ; (7x+2y=6)×5 ; -2(3x+5y=-14) ; 6x+10y=-28 (-) ; 29x=58
    7x+2y=6, 3x+5y=-14 ; 7x+2y=6 [1] ; 3x+5y=-14 [2] ; [1]×5: 35x+10y=30 [3] ; [3]-[2]×2: 29x=58
""")
def test_jottings_between_equations_claim_nothing(script):
    assert_judged_from_the_first_line(script)


@scripts(r"""
    65×3 ; 195 ; 80-65 ; 15 ; 13
    65×3 ; !185 ; 80-65 ; 15
    (80-65)×3 ; !25×3 ; 75
    52+x ; 10+x ; 52+x=3(10+x) ; x=11
    rope=h+3 ; (h+3)^2=h^2+6h+9 ; h^2+144=h^2+6h+9 ; h=22.5
    3n+3=48 ; n=15 ; 15, 16, 17
    2 books + 4 pens = 50 ; 4 books + 8 pens = 100
    3=210 ; 1=70 ; 70×8=560p=£5.60
    210÷3=70p ; !70p×8=560p=£56.00
    90=120% ; 75=100%
    !0.5=5%
    100-15=85% ; 80×0.85=68
    P(RR)=3/5×2/4=3/10 ; P(B,B)=1/10
    y∝x ; x̄=32/4=8
    x+1/x=3 ; (x+1/x)^2=9 ; x^2+1/x^2=7
    √(x+6)=x ; !(√(x+6))^2=x^2 ; x^2-x=6
""")
def test_a_word_problem_may_be_worked_in_shorthand(script):
    assert_judged_as_marked(script, story=True)


@pytest.mark.parametrize(
    ("question", "key", "script"),
    [
        ("y=3x-3, x+5y=33", "x=3, y=6", "16x=48 ; x=3 ; y=3x-3 ; y=9-3 ; y=6"),
        ("x^2+10x+21=0", "x=-3 or x=-7", "(x+3)(x+7)=0 ; x+3=0, x=-3 ; x+7=0, x=-7"),
        ("x/(x+5)=8/9", "x=40", "9x=8(x+5) ; x=40 ; 40/45=8/9"),
        ("5x^2+6x=2", "x=(-3±√19)/5", "x=(-6±√76)/10 ; x=(-3±√19)/5 ; x≈0.27 or x≈-1.47"),
        ("√175+√112", "9√7", "5√7+4√7 ; 9√7 ; ≈23.8"),
        ("3(n-5)-2n", "n-15", "3n-15-2n ; n-15 ; check n=1: 3(-4)-2=-14 ; 1-15=-14"),
        ("x^2+2x=6", "x=-1±√7", "(x+1)^2=7 ; x=-1+√7≈1.65 ; x=-1-√7≈-3.65"),
        ("x^2+2x=6", "x=-1±√7", "(x+1)^2=7 ; x=-1+-sqrt7"),
        ("4x^2+15x=4", "x=1/4 or x=-4", "(4x-1)(x+4)=0 ; x={1/4,-4}"),
        ("2(x+3)=14", "x=4", "2x=8 ; S={4}"),
        ("26+2×(19-11)", "42", "19-11 is 8 ; 2 times 8 is 16 ; 26 plus 16 is 42"),
        ("26+2×(19-11)", "42", "26+2×8= ; 26+16= ; 42"),
        ("", "y=2x+1", "y=2x+c ; 3=2+c ; c=1 ; y=2x+1"),
        ("", "7", "x+1/x=3 ; (x+1/x)^2=9 ; x^2+1/x^2=7"),
    ],
)
def test_the_answer_is_found_wherever_sound_working_leaves_it(question, key, script):
    assert marks(Calculation(key=key, marks=3, given=question), script) == (2, 1)


@pytest.mark.parametrize("script", ["2x=8 ; x=4 ; x=4.5", "2x=8 ; x=4 ; check: 2×4=8, so no solution"])
def test_an_answer_that_is_taken_back_does_not_stand(script):
    assert marked(Calculation(key="x=4", marks=3, given="2(x+3)=14"), script).answer.verdict != "correct"


def test_an_answer_keeps_its_own_unit_when_the_working_goes_on_to_another_quantity():
    width = Calculation(key="7", marks=3, has_unit=True)
    assert marks(width, "12w=84 ; w=7 m ; perimeter=3800 cm")[1] == 1


def test_a_piece_that_is_worked_out_is_method_and_one_that_is_copied_is_not():
    question = Calculation(key="103", marks=3, given="3+4×(7-2)^2", scheme=Scheme(bare_answer="answer_marks"))
    assert marks(question, "25 ; 100 ; 103") == (2, 1)
    assert marks(question, "7-2 ; 4 ; 103") == (0, 1)
    assert marks(replace(question, scheme=Scheme()), "4 ; 3 ; 99") == (0, 0)


def test_a_jotting_is_neither_ticked_nor_crossed_and_costs_no_credit_for_the_steps_after_it():
    assert check_working(["6", "2x+6=14"], given="2(x+3)=14").lines[0].status is Status.NOTE
    assert marks(Calculation(key="x=4", marks=3, given="2(x+3)=14"), "6 ; 2x+6=14 ; 2x=8 ; x=5") == (1, 0)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1, 9), st.integers(2, 9), st.integers(2, 9), st.permutations(range(4)), st.integers(1, 5))
def test_the_terms_of_a_grid_may_come_in_any_order_and_a_wrong_total_is_crossed(a, b, c, order, error):
    cells = [f"{a}x^2", f"{a * c}x", f"{b}x", f"{b * c}"]

    def wrong_lines(slip):
        total = f"{a}x^2+{a * c + b + slip}x+{b * c}"
        return check_working([*(cells[place] for place in order), total], given=f"({a}x+{b})(x+{c})").wrong_lines

    assert (wrong_lines(0), wrong_lines(error)) == ([], [4])


@scripts(r"""
    x^2-6x+4=0 ; !a=1, b=6, c=4 ; Δ=36-16=20
    x^2-6x+4=0 ; a=1, b=-6, c=4 ; !D=52
    2x^2=3x+5 ; 2x^2-3x-5=0 ; a=2 ; b=-3 ; !c=5
    5x^2+6x-2=0 ; b^2=36 ; !4ac=40
    x^2+5x+6=0 ; a+b=5 ; ab=6 ; (x+2)(x+3)=0
    2/3+1/4 ; LCM=12 ; 8/12+3/12 ; 11/12
    2/3+1/4 ; !LCM=7 ; 8/12+3/12 ; 11/12
    x/4+x/6=5 ; !LCD=10 ; 3x+2x=60
    6x^2+9x ; !HCF=6x ; 3x(2x+3)
    5(2y+6)=2y+70 ; !10y+11 ; 10y+30=2y+70 ; y=5
""")
def test_a_named_value_or_a_jotting_must_fit_the_question(script):
    assert_judged_from_the_first_line(script)


def test_a_pair_below_one_value_is_a_point_and_not_an_interval():
    assert not check_working(["2x-6=0", "x=3", "(3, 0)"]).wrong_lines


def test_a_pair_below_an_inequality_is_still_an_interval():
    assert list(check_working(["2<2x<6", "1<x<3", "(1, 4)"]).wrong_lines) == [2]
