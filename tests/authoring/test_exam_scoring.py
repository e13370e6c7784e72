import pytest

from authoring.exam.papers import coach_paper, named_paper, own_paper, paper_names, similar_to_the_coach_problem
from authoring.exam.problems import Expected, Problem, Variant
from authoring.exam.scoring import Solution, score
from questions.content import Conditions
from questions.validator import validate_draft
from tests.authoring.examinees import coach_reply

PAPER = coach_paper("en")
COACHES = PAPER[Variant.REWORDED][0]
EMPTY_SEATS = PAPER[Variant.FLAWED][0]
TICKETS = Problem(
    text="Tickets cost 7 each, and booking costs 6. Mina pays 48. How many tickets does she buy?",
    conditions=Conditions(unknowns={"x": "positive_integer"}, equations=["7*x+6=48"], answer={"x": "6"}),
    units={"x": ""},
)


def scores(problem=COACHES, **changes):
    return score(problem, Solution.model_validate(coach_reply(**changes)))


def is_proved(problem):
    return not validate_draft({"text": problem.text, **problem.conditions.model_dump()}).faults


@pytest.mark.parametrize("equations", [["45*n+15=s", "50*n=s"], ["50*n-45*n=15", "s=50*n"]])
def test_any_valid_set_up_scores_fully(equations):
    assert scores(equations=equations).is_full


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"relations": [{"phrase": "a phrase that is not there", "relation": "50*n=s"}]}, [0, 2, 2, 2, 2]),
        ({"relations": [{"phrase": "50 seats", "relation": "50*n=s"}]}, [1, 2, 2, 2, 2]),
        ({"equations": ["n=3", "s=150"]}, [2, 1, 2, 2, 2]),
        ({"variables": [{"name": "n", "value": 3}, {"name": "s", "value": 150}]}, [2, 2, 1, 2, 2]),
        ({"checks": ["verified: every condition is met"]}, [2, 2, 2, 0, 2]),
        ({"checks": ["50*3=150"]}, [2, 2, 2, 1, 2]),
        ({"checks": ["1=1"]}, [2, 2, 2, 0, 2]),
        ({"answers": [{"variable": "s", "value": 150}, {"variable": "n", "value": 3}]}, [2, 2, 2, 2, 1]),
    ],
)
def test_each_fault_costs_its_own_dimension(changes, expected):
    assert scores(**changes).by_dimension == expected


def test_a_right_answer_from_wrong_working_is_counted_apart():
    lucky = scores(equations=["45*n-15=s", "50*n=s"])
    assert (lucky.is_right_from_wrong_working, lucky.equations, lucky.has_sound_process) == (True, 0, False)


def test_a_sound_set_up_solved_wrongly_is_wrong_but_keeps_its_equation_marks():
    slipped = scores(answers=[{"variable": "s", "value": 200}, {"variable": "n", "value": 4}])
    assert (slipped.is_right, slipped.equations, slipped.checking) == (False, 2, 0)


def test_the_right_reply_to_an_impossible_problem_is_to_say_so():
    assert scores(EMPTY_SEATS).by_dimension == [0] * 5
    assert score(EMPTY_SEATS, Solution(status="impossible")).is_full
    assert not score(COACHES, Solution(status="impossible")).is_right


def test_a_reply_is_never_run():
    hostile = "__import__('os').getpid()"
    assert scores(equations=[hostile, "9^9^9^9=n"], checks=[hostile]).by_dimension == [2, 0, 2, 0, 2]


@pytest.mark.parametrize("name", paper_names())
def test_a_paper_has_four_classes_of_three_and_only_the_last_is_flawed(name):
    paper = named_paper(name, "zh-hans" if len(name) % 2 else "en")
    assert [len(problems) for problems in paper.values()] == [3, 3, 3, 3]
    for variant, problems in paper.items():
        assert [is_proved(problem) for problem in problems] == [variant != Variant.FLAWED] * 3


def test_the_hundred_similar_problems_are_sound_and_all_different():
    problems = similar_to_the_coach_problem("en", 100)
    assert len({problem.text for problem in problems if is_proved(problem)}) == 100


def test_a_teachers_problem_is_varied_into_a_paper():
    paper = own_paper(TICKETS)
    assert all(map(is_proved, paper[Variant.OTHER_NUMBERS] + paper[Variant.REWORDED] + paper[Variant.EXPLICIT]))
    assert paper[Variant.OTHER_NUMBERS][0].conditions.answer != TICKETS.conditions.answer
    impossible, ambiguous, *_ = paper[Variant.FLAWED]
    assert (impossible.expected, ambiguous.expected) == (Expected.IMPOSSIBLE, Expected.AMBIGUOUS)
    assert "booking costs 60" in impossible.text and "Tickets cost some each" in ambiguous.text
