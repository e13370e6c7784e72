import random
from pathlib import Path

import pytest

from mathcore.working import Calculation, check_working
from mathcore.working.word_problems import WordProblem, set_up_of
from tests.mathcore.working.scripts import assert_judged_as_marked, marked, marks

SCRIPTS = Path(__file__).with_name("word_problems.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("script", [line for line in SCRIPTS if not line.startswith("#")])
def test_working_is_read_as_people_write_it(script):
    assert_judged_as_marked(script, story=True)


OPENINGS = [
    "", "So he needs", "There are", "On day 3 she had", "No, it costs", "In 2 weeks, Ann's shop sold", "Total:", "if",
    "that is about right, so", "for a total of", "I think its", "xqzt blorp", "check", "with", "Round two -", "Step 4.",
    "所以一共有", "第2天：", "答：", "不是每人都有，",
]  # fmt: skip
ENDINGS = [
    "", ".", " tune-ups", " more pens with no lids", " a day", " m", "m", " (kg)", " km/h", "$", '"', " wrong answers",
    " cents each, not counting tax", " - that is all", " of them", " times a week", " I think", "（个）",
    "元，不够买书",
]  # fmt: skip


def test_a_sum_is_ticked_or_crossed_whatever_prose_surrounds_it():
    chance = random.Random(15)
    for _ in range(300):
        first, second = chance.randint(2, 60), chance.randint(2, 60)
        sign, result = chance.choice([("+", first + second), ("×", first * second), ("x", first * second)])
        if chance.random() < 0.4:
            first, sign, result = result, "-" if sign == "+" else chance.choice("/÷"), first
        gap, money, error = chance.choice(["", " "]), chance.choice(["", "", "$"]), chance.choice([0, 1, 2, 9])
        the_sum = gap.join([f"{money}{first}", sign, str(second), "=", f"{money}{result + error}"])
        line = f"{chance.choice(OPENINGS)} {the_sum}{chance.choice(ENDINGS)}"
        assert check_working([line], story=True).lines[0].status == ("wrong" if error else "right"), line


EGGS = Calculation(key="57", marks=3, text="There are 6 boxes of 12 eggs, and 15 break. How many are left?")


@pytest.mark.parametrize(
    "ending",
    ["57", "= 57 eggs", "So there are 57 eggs left.", "A: 57", "57 are left in 6 boxes", "答：还剩57个"],
)
def test_sound_working_may_close_in_any_way(ending):
    assert marks(EGGS, f"6×12=72 ; 72-15=57 ; {ending}") == (2, 1)


@pytest.mark.parametrize("ending", ["58", "So 58 eggs are left.", "Answer: 58"])
def test_a_closing_number_is_the_answer_though_the_right_one_came_before(ending):
    assert marked(EGGS, f"x=6×12-15 ; x=57 ; {ending}").answer_marks == 0


@pytest.mark.parametrize("script", ["4×4 ; = 16 m", "4+4+4+4=16m", "4m×4=16m", "P=4×4=16 (m)"])
def test_a_unit_on_the_result_costs_nothing(script):
    assert marks(Calculation(key="16", marks=3, text="A square has sides of 4. Find its perimeter."), script) == (2, 1)


def test_a_letter_of_the_key_is_no_unit():
    perimeter = Calculation(key="12m", marks=3, text="Simplify 5m + 7m.")
    assert marks(perimeter, "5m+7m ; =12m") == (2, 1)
    assert marked(perimeter, "5m+7m ; =12").answer_marks == 0


def test_one_slip_keeps_its_follow_through_to_a_rounded_answer():
    chase = Calculation(key="26", marks=3, text="A bus at 65 km/h leaves 2 hours before a car at 70 km/h.")
    assert marks(chase, "65x2=130 ; 70-65=15 ; 130/15=8.67") == (1, 0)


def test_a_whole_number_may_be_rounded_the_way_that_the_story_needs():
    coaches = Calculation(key="5", marks=3, text="How many coaches of 45 seats do 200 people need?")
    assert marks(coaches, "200÷45=5 coaches") == (2, 1)
    assert marked(coaches, "200÷45=4 coaches").working.wrong_lines == [0]


def test_a_share_is_held_to_the_numbers_of_the_question():
    assert_judged_as_marked("!10% = 9 ; 20% = 18 ; 80-18=62", story=True, text="Take 20% off £80.")
    assert_judged_as_marked("10% = 8 ; 20% = 16 ; 80-16=64", story=True, text="Take 20% off £80.")


def test_an_equation_that_its_right_answer_does_not_fit_is_the_slip():
    pens = Calculation(key="4", marks=3, text="Three pens and a 2p clip cost 14p.")
    assert [line.slip for line in marked(pens, "3x+2=17 ; 3x=12 ; x=4").working.lines] == ["set-up", None, None]


@pytest.mark.parametrize(
    "script", ["6×12=57", "so 6×12=74-17=57 eggs", "x=57 is wrong", "6×12=72 ; not x=57", "72-15=57 ; it is not 57"]
)
def test_the_right_number_earns_no_answer_mark_from_a_false_or_denied_line(script):
    assert marked(EGGS, script).answer_marks == 0


def test_a_number_that_the_closing_sentence_only_repeats_from_the_question_is_no_answer():
    girls = Calculation(key="12", marks=3, text="A class of 24 has 12 boys. How many girls are there?")
    assert marked(girls, "26-12=14 ; so 14 girls and 12 boys").answer_marks == 0


FIND_B = Calculation(key="12", marks=3, text="$(x+a)(x+6)$ is $x^2+8x+b$. Find $b$.")
FIND_A_SUM = Calculation(key="6", marks=3, text="$2x+y=10$ and $x+2y=8$. Find $x+y$.")


@pytest.mark.parametrize(
    ("question", "script", "is_right"),
    [
        (FIND_B, ["a=2", "b=12"], True),
        (FIND_B, ["b=6*2=12", "a=8-6=2"], True),
        (FIND_B, ["a=12", "b=2"], False),
        (FIND_A_SUM, ["3x+3y=18", "x+y=6"], True),
        (FIND_A_SUM, ["3x+3y=21", "x+y=7"], False),
    ],
)
def test_the_value_given_to_what_the_question_asks_for_is_the_answer(question, script, is_right):
    assert bool(marked(question, " ; ".join(script)).answer_marks) is is_right


BISECTED = Calculation(key="115", marks=3, text="AOB is straight, ∠AOC = 50° and OD bisects ∠BOC. Find ∠AOD.")


@pytest.mark.parametrize("ending", ["∠AOD=50+65=115", "∠AOD=115"])
def test_a_chain_of_named_angles_ends_on_its_answer(ending):
    assert marks(BISECTED, f"∠BOC=180-50=130 ; ∠COD=130÷2=65 ; {ending}") == (2, 1)


def test_a_list_of_angles_with_nothing_worked_out_is_left_to_the_teacher():
    assert marked(BISECTED, "∠BOC=130 ; ∠COD=65 ; ∠AOD=115").is_unsure


def test_a_letter_that_the_question_names_is_not_a_unit():
    text = "It costs 14, plus 4 for each hour, and 26 for $h$ hours. Find $h$."
    assert not check_working(["4h+14=26", "4h=12"], story=True, text=text).wrong_lines
    assert check_working(["4h+14=26", "4h=40"], story=True, text=text).first_wrong == 1


@pytest.mark.parametrize(("line", "fits"), [("x(x+5)=57", True), ("x=(-5±√253)/2", True), ("x(x+5)=56", False)])
def test_a_set_up_is_judged_by_the_exact_solution_where_the_answer_is_rounded(line, fits):
    problem = WordProblem({"x": "positive"}, ["x*(x+5)=57"], [], {"x": "5.45"})
    assert set_up_of(check_working([line], story=True), problem).is_true is fits
