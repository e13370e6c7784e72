from dataclasses import replace

import pytest

from grading import policy
from grading.graders.protocol import Marking
from grading.line_signs import ticks_of
from mathcore.working import check_working
from questions.answers import Answer
from questions.content import Key, Question
from questions.parts import CalculationPart, NumericPart
from tests.cast import answer, practise, signed_in

SOLVE = CalculationPart(prompt="$2(x+3)=14$", marks=3, given="2(x+3)=14", key=Key(answers=("x=4",)))
SIGNS = {"right": "✓", "wrong": "✗", "note": "."}


def ticks(exercise, *lines):
    reply = signed_in(exercise.student).post(f"/exercises/{exercise.pk}/parts/0/ticks/", {"lines": lines})
    exercise.refresh_from_db()
    return "".join(SIGNS[line["status"]] for line in reply.json()["lines"])


def test_ticks_are_free_and_each_different_cross_counts_as_a_hint(cast):
    unhelped, helped, guessed = (practise(student, SOLVE) for student in (cast.student, cast.classmate, cast.student))
    assert ticks(unhelped, "2x+6=14", "take away six", "2x=8") == "✓.✓"
    assert [ticks(helped, "2x+3=14"), ticks(helped, "2x + 3 = 14", "2x=11")] == ["✗", "✗✓"]
    assert {ticks(guessed, f"x={guess}") for guess in range(5, 10)} == {"✗"}
    assert [answer(each, "x=4").hints_used for each in (unhelped, helped, guessed)] == [0, 1, 3]


@pytest.mark.parametrize(
    "rules",
    [
        {"offers_hints": False},
        {"shows_marks": False},
        {"allows_giving_up": False, "tries": 2},
        {"holds_keys_back": lambda exercise: True},
    ],
)
def test_no_line_is_ticked_where_that_would_be_a_free_try(cast, monkeypatch, rules):
    exercise = practise(cast.student, SOLVE)
    strict = replace(policy.policy_for(exercise), **rules)
    monkeypatch.setitem(policy._POLICIES, "practice", lambda _: strict)
    assert (ticks(exercise, "x=5", "x=4"), exercise.crossed_lines) == ("", {})


@pytest.mark.parametrize(
    ("lines", "slip"),
    [(("7^2=48",), "arithmetic"), (("√74=8.7",), "rounding"), (("c^2=74", "c=37"), "does-not-follow")],
)
def test_only_a_near_miss_is_put_down_to_rounding(lines, slip):
    assert check_working(lines, story=True, may_round=True).lines[-1].slip == slip


@pytest.mark.parametrize(("last", "wrong"), [("C=5/9×(5-32)=-15", []), ("C=-15", []), ("C=5/9×(6-32)", [2])])
def test_a_value_that_the_question_gives_may_be_put_into_a_formula(last, wrong):
    lines, text = ["F-32=9/5C", "C=5/9(F-32)", last], "F=9/5C+32. Find C when F=5."
    assert check_working(lines, story=True, text=text).wrong_lines == wrong


@pytest.mark.parametrize(
    ("given", "key", "lines", "signs"),
    [
        ("", "72", "72", "."),
        ("", "72", "27", "."),
        ("2/3+1/4", "11/12", "12 ‖ 8/12", ".."),
        ("2/3+1/4", "11/12", "3/7", "✗"),
        ("x^2-5x+6=0", "x=2 or x=3", "(x-2)(x-3)=0 ‖ x-2=0", "✓✓"),
        ("", "8.6", "25+49 ‖ 75", ".✗"),
        ("", "13.8", "tan36=x/19 ‖ x=19xtan36 ‖ x=13.8", ".✓✓"),
        ("", "25.1", "C=2xπx4 ‖ C=25.1", ".✓"),
        ("", "32.2", "sin x=8/15 ‖ sin x=0.533 ‖ x=sin-1(0.533) ‖ x=32.2", ".✓✓✓"),
        ("", "32.2", "sin x=8/15 ‖ sin x=0.533 ‖ x=cos-1(0.533)", ".✓✗"),
        ("", "32.2", "arcsin(0.5333)=32.2", "✓"),
        ("", "13", "10x≤135 ‖ x=13", ".✓"),
        ("", "13", "10x≤135 ‖ x=14", ".✗"),
    ],
)
def test_unfinished_working_is_crossed_only_where_it_is_surely_wrong(given, key, lines, signs):
    part = NumericPart(key=Key(answers=(key,), tolerance={"decimal_places": 1} if "." in key else None), given=given)
    marking = Marking(Question(parts=(part,)), part, Answer(lines=tuple(lines.split(" ‖ "))), "en")
    assert "".join(SIGNS[each.status] for each in ticks_of(marking)) == signs
