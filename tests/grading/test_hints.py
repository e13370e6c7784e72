import pytest
from django.urls import reverse

from grading.progress import progress_of
from questions.content import Conditions, Key, Misconception, Step
from questions.parts import CalculationPart, NumericPart
from tests.assignments.homework import assign, do
from tests.cast import answer, practise, signed_in

EQUATION = CalculationPart(
    prompt="Solve $3(x+2)=39$.", given="3(x+2)=39", marks=2, key=Key(answers=("x=11",)), hints=("Undo each step.",)
)
SHOPPING = NumericPart(
    prompt="Ann buys 4 pens at 3 each, and pays with 20. How much change does she get?",
    key=Key(answers=("8",)),
    offers_working=True,
    conditions=Conditions(unknowns={"x": "positive"}, equations=("x+4*3=20",), answer={"x": "8"}),
    solution=(Step(text="Find the cost.", maths="4\\times3=12"), Step(text="Take it from the note.", maths="20-12=8")),
)


def press_hint(exercise, *lines, text="", number=1):
    sent = {"lines": lines, "text": text, "hint": number, "attempt": progress_of(exercise).parts[0].next_attempt}
    headers = {"HX-Request": "true"}
    page = signed_in(exercise.student).post(reverse("grading:answer", args=[exercise.pk, 0]), sent, headers=headers)
    exercise.refresh_from_db()
    return page.text


def test_a_hint_follows_the_students_own_route_keeps_their_lines_and_counts_as_help(cast):
    exercise = practise(cast.student, EQUATION)
    assert "Undo the addition" in (page := press_hint(exercise, "x+2=13"))
    assert "x+2=13" in page and "Undo each step." not in page
    assert "Undo the multiplication" in (page := press_hint(exercise, "3x=33"))
    assert "Undo the addition" not in page
    assert answer(exercise, lines=["3x=33", "x=11"]).hints_used == 2


def test_a_hint_points_at_a_wrong_line_first(cast):
    assert "Look again at line 2 first." in press_hint(practise(cast.student, EQUATION), "3x+6=39", "3x=45", "x=15")


def test_with_no_lines_or_nothing_new_to_say_the_questions_own_hints_are_given_and_then_none(cast):
    exercise = practise(cast.student, EQUATION)
    assert "Undo each step." in press_hint(exercise)
    press_hint(exercise, "x+2=13", number=2)
    assert "There is no new hint yet." in press_hint(exercise, "x+2=13", number=2)
    assert answer(exercise, lines=["x=11"]).hints_used == 2


def test_a_question_with_no_hints_of_its_own_gives_the_first_move(cast):
    assert "Multiply out" in press_hint(practise(cast.student, EQUATION.model_copy(update={"hints": ()})))


def test_a_piece_of_arithmetic_is_placed_in_the_solution_by_its_value(cast):
    assert "Take it from the note." in press_hint(practise(cast.student, SHOPPING), "3+3+3+3=12")


def test_a_reason_that_states_the_key_is_not_told(cast):
    solution = (SHOPPING.solution[0], Step(text="That leaves 8.", maths="20-12=8"))
    page = press_hint(practise(cast.student, SHOPPING.model_copy(update={"solution": solution})), "4*3=12")
    assert "That leaves" not in page and "needs a subtraction" in page


def test_in_homework_a_hint_does_not_tell_a_right_line_from_a_wrong_one(cast):
    (sent,) = do(assign(cast, EQUATION, marks_release="by_hand"), cast.student, "x=1")
    assert "Now check" in press_hint(sent.exercise, "x=11")
    sent.exercise.hints_on_working = {}
    sent.exercise.save()
    assert "Now check" in press_hint(sent.exercise, "x=12")


def test_work_with_hints_off_gives_none_on_working(cast):
    (sent,) = do(assign(cast, EQUATION, offers_hints=False, marks_release="by_hand"), cast.student, "x=1")
    assert "Undo the" not in press_hint(sent.exercise, "x+2=13")
    assert sent.exercise.hints_on_working == {}


REVERSE = NumericPart(
    prompt="40% of a number is 80. Find the number.",
    key=Key(answers=("200",)),
    offers_working=True,
    solution=(
        Step(text="Write the percentage as a decimal.", maths="40\\div100=0.4"),
        Step(text="Undo the multiplication.", maths="80\\div0.4=200"),
    ),
)
INTEREST = NumericPart(
    prompt="1400 is saved for 2 years at 1.5% a year. Find the simple interest.",
    key=Key(answers=("42",)),
    offers_working=True,
    solution=(
        Step(text="Find the interest for one year.", maths="1400\\times0.015=21"),
        Step(text="Multiply by the years.", maths="21\\times2=42"),
    ),
)


@pytest.mark.parametrize(
    ("part", "lines", "words"),
    [
        (REVERSE, ["80÷10=8", "8×4=32"], "do not seem to lead to what is asked. Write the percentage as a decimal."),
        (REVERSE, ["80÷4=20"], "do not give what is asked yet. Write the percentage"),
        (REVERSE, ["80÷4=20", "20×10=200"], "There is nothing left to work out"),
        (INTEREST, ["1400×1.5=2100"], "a percentage counts hundredths. Find the interest for one year."),
        (INTEREST, ["1400÷100=14"], "do not give what is asked yet."),
    ],
    ids=range(5),
)
def test_true_sums_are_called_astray_only_off_every_route_and_get_the_first_step(cast, part, lines, words):
    assert words in press_hint(practise(cast.student, part), *lines)


def test_a_result_that_a_known_error_gives_gets_its_feedback(cast):
    slip = Misconception(name="forwards", response="32", feedback="The 80 is the part, not the whole.")
    exercise = practise(cast.student, REVERSE.model_copy(update={"misconceptions": (slip,)}))
    assert "what is asked. The 80 is the part" in press_hint(exercise, "80×0.4=32")


def test_only_sums_on_the_way_are_praised(cast):
    astray = answer(practise(cast.student, REVERSE), lines=["80÷10=8", "8×4=32"], text="32").grade
    assert "right" not in astray.feedback and "too small" in astray.feedback
    slipped = answer(practise(cast.student, REVERSE), lines=["80÷4=20", "20×10=210"], text="210").grade
    assert "You have 1 step right." in slipped.feedback
