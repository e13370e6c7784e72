import pytest

from mathcore import parse
from mathcore.prose import first_unproved, gives_away, repeats_question

SOLVE, ADD, EXPAND = "Solve $3x+6=21$.", r"Work out $\frac{1}{2}+\frac{1}{3}$.", "Expand $3(x+2)$."


@pytest.mark.parametrize("text", ["So $3x=15$.", "所以3x＝15。", "$2(x+1)=2x+2$, and 3×4=12", r"$10/3\approx3.33$"])
def test_arithmetic_identities_and_what_follows_from_the_question_are_proved(text):
    assert first_unproved(text, facts=[parse("3x+6=21")]) == ""


@pytest.mark.parametrize("text", ["So 3x = 16.", r"$A=\pi r^2$", "area = 12", "$3+4=7=8$", "$1/0=2$", "$2>3$", "$x=$"])
def test_anything_else_is_not(text):
    assert first_unproved(text, facts=[parse("3x+6=21")])


def test_nothing_follows_from_an_impossible_equation():
    assert first_unproved("$x=7$", facts=[parse("x+1=x")]) == "x=7"


@pytest.mark.parametrize(
    ("key", "question", "leaks", "harmless"),
    [
        ("x=5", SOLVE, ["x is five", "答案是五", r"$15\div3$", "10/2", "5.0", "x＝５"], "Take 6 away: $3x=15$."),
        (
            "5/6",
            ADD,
            ["five sixths", "六分之五", "10/12", "0.83", "83.3%", "five over six"],
            "In $1/2+1/3$ use sixths.",
        ),
        ("3x+6", EXPAND, ["6+3x", "three x plus six"], "Multiply each term of $3(x+2)$ by 3."),
        ("x=3", "Solve $3x+6=15$.", ["$x=3$", "Try 3."], "So $3x=9$."),
        ("122", r"One angle is $122^\circ$.", [r"$122^\circ$", r"$122\,\text{km}$", "122 m"], "Look for a Z."),
        ("x=1±√2", "Solve $x^2=2x+1$.", [r"$x=1\pm\sqrt2$", "2.41"], "Move every term to one side."),
        ("1", "Solve $2x=2$.", ["It is one.", "x等于一"], "Go one step further, 一步一步来"),
        ("no solution", "Solve $x+1=x$.", ["There is no solution.", "这个方程无解。"], "Take x away."),
    ],
)
def test_a_key_is_found_in_any_form(key, question, leaks, harmless):
    assert [text for text in [*leaks, harmless] if gives_away(text, [key], question=question)] == leaks


def test_a_key_is_found_in_another_unit():
    assert gives_away("About 150 cm.", ["1.5"], unit="m")


def test_a_copied_question_is_recognised_but_its_answer_is_not():
    texts = ["3y + 6 = 21", "21=6+3x", "解方程 3x+6=21", "x=5", "3x+7=21"]
    assert [repeats_question([text], SOLVE) for text in texts] == [True, True, True, False, False]
