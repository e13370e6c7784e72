import pytest
from django.utils import translation

from grading.objections import objection_to
from questions.content import Conditions, Key, Option, Question, Step, Task
from questions.parts import ChoicePart, ExpressionPart
from tests.assignments.homework import assign, do
from tests.cast import answer, practise


def part(key, given="", prompt="", unit=None, **fields):
    return ExpressionPart(prompt=prompt or f"${given}$", given=given, key=Key(answers=(key,), unit=unit), **fields)


def task(kind, **arguments):
    return Task(kind=kind, arguments=arguments)


def story(key, *equations, prompt):
    unknowns = {name: "positive_integer" for name in "xy" if name in "".join(equations)}
    return part(key, prompt=prompt, conditions=Conditions(unknowns=unknowns, equations=equations, answer={"x": key}))


def said(asked, response):
    objection = objection_to(response, Question(parts=(asked,)), asked)
    return objection.say("en") if objection else ""


LEGS = story("7", "x+y=10", "2*x+4*y=26", prompt="10 hens and goats have 26 legs. How many are hens?")
HYPOTENUSE = part(
    "13", task=task("measure", figure="right triangle", find="hypotenuse", given={"opposite": 5, "adjacent": 12})
)
ANGLE = part("124", unit="°", task=task("measure", figure="straight line", find="second", given={"first": 56}))
AREA = part(
    "45", prompt="Find the area.", solution=(Step(text="Multiply the length by the width.", maths="5\\times9=45"),)
)


@pytest.mark.parametrize(
    ("asked", "response", "words"),
    [
        (part("x=7", "2x+1=15"), "5", "the left side is $11$, but the right side is $15$"),
        (part("x=4, y=1", "x+y=5, x-y=3"), "x=3, y=2", "they are not equal"),
        (part("x>3", "2x>6"), "x<3", "Put that into the question: it does not work"),
        (part("3x+6", "3(x+2)"), "3x+2", "comes to $12$, but yours comes to $8$"),
        (part("47", "83-36"), "53", "$53 + 36$ does not bring you back to $83$"),
        (part("72", "180\\times0.4"), "720", "only a part of $180$"),
        (LEGS, "4", "where the question says"),
        (LEGS, "4.5", "must be a whole number"),
        (HYPOTENUSE, "11", "must be longer than $12$"),
        (ANGLE, "134°", "add up to $190$°"),
        (part("2/3", task=task("probability", event="a>4")), "1.5", "cannot be $1.5$"),
        (part("6", task=task("statistic", name="mean", data=[4, 5, 9])), "18", "larger than every value"),
        (part("105", "10.5 cm", unit="mm"), "1.05 m", "too large"),
        (part("-63"), "60", "positive, and it should not be"),
    ],
    ids=range(14),
)
def test_a_wrong_answer_is_shown_why_it_cannot_be_right(asked, response, words):
    assert words in said(asked, response)


def test_putting_an_answer_back_never_works_the_key_out():
    assert "7" not in said(part("x=7", "x=15-8"), "5")
    assert said(story("225", "x=60*3+45", prompt="3 hours and 45 minutes"), "200") == ""


def test_a_check_that_the_key_fails_is_not_used():
    assert said(part("3", "3x+5", prompt="What is the gradient of $3x+5$?"), "5") == ""


def test_a_task_that_is_spelt_otherwise_does_not_stop_marking():
    assert said(part("9", task=task("highest-common-factor", numbers=["36", "45"])), "8") == ""


def test_the_keys_own_digits_get_the_same_words_as_any_others():
    assert said(AREA, "450") == said(AREA, "612") != ""
    assert said(AREA, "-45") == said(AREA, "-2") != ""


def test_feedback_gives_the_reason_in_the_readers_language(cast):
    grade = answer(practise(cast.student, part("x=7", "2x+1=15")), "5").grade
    assert grade.feedback.endswith("the left side is $11$, but the right side is $15$.")
    with translation.override("zh-hans"):
        assert "左边是 $11$" in grade.shown_feedback


def test_with_no_reason_to_give_the_first_step_is_named_unless_hints_are_off(cast):
    feedback = answer(practise(cast.student, AREA), "28").grade.feedback
    assert feedback == "Good try. Try writing your first step. Here is a start: Multiply the length by the width."
    (tested,) = do(assign(cast, AREA, offers_hints=False), cast.student, "28")
    assert tested.grade.feedback == "Good try."


def test_an_answer_that_does_not_come_from_the_working_is_still_told_its_size(cast):
    solution = (Step(text="Add the angles.", maths="50+60=110"), Step(text="Subtract.", maths="180-110=70"))
    prompt = "Two angles of a triangle are 50° and 60°. Find the third."
    asked = part("70", prompt=prompt, unit="°", solution=solution, offers_working=True)
    grade = answer(practise(cast.student, asked), lines=["50+60=110"], text="200").grade
    assert "half a turn or more" in grade.feedback


@pytest.mark.parametrize(
    ("hints", "reason", "feedback"),
    [
        (("Which fraction is near?",), "", "Good try. Start here: Which fraction is near?"),
        ((), "Round both numbers.", "Good try. Start here: Round both numbers."),
        ((), "It is about 200.", "Good try."),
    ],
)
def test_a_wrong_choice_gets_a_start_that_names_no_option(cast, hints, reason, feedback):
    options = (Option(text="20"), Option(text="200", credit=1))
    solution = (Step(text=reason), Step(maths="800/4=200"))
    asked = ChoicePart(prompt="Estimate 26% of 806.", options=options, hints=hints, solution=solution)
    assert answer(practise(cast.student, asked), choices=[0]).grade.feedback == feedback
