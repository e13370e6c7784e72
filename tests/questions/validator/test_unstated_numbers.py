import pytest

from questions.validator.drafts import validate_draft


def codes(text, equations, answer, unknowns="x"):
    draft = {"text": text, "unknowns": dict.fromkeys(unknowns, "positive"), "equations": equations, "answer": answer}
    return {fault.code for fault in validate_draft(draft).faults}


@pytest.mark.parametrize(
    ("text", "equation", "answer"),
    [
        ("Four consecutive odd numbers total 40. Find the first.", "4*x+12=40", "7"),
        ("A bus covers 70 km in 1 hour 45 minutes. Find its speed.", "1.75*x=70", "40"),
        ("A walk of 6 km takes an hour and a half. Find the speed.", "1.5*x=6", "4"),
        ("原价50元的书卖40元，打了几折？", "50*x/10=40", "8"),
        ("小麦增产一成五后是230吨，原来多少吨？", "1.15*x=230", "200"),
    ],
)
def test_a_number_that_follows_at_sight_counts_as_given(text, equation, answer):
    assert not codes(text, [equation], {"x": answer})


@pytest.mark.parametrize(
    ("equations", "answer", "expected"),
    [
        (["x=2*a/(a/30+a/20)"], "24", set()),
        (["x=2*a/(a/30+a/20)"], "25", {"WRONG_ANSWER"}),
        (["a*b=20", "x=2*a*b"], "40", set()),
        (["a*b=20", "x=2*a+b"], "14", {"INSUFFICIENT_CONDITION", "NO_UNIQUE_SOLUTION"}),
        (["a*(x-20)*(x-30)=0"], "20", {"INSUFFICIENT_CONDITION", "NO_UNIQUE_SOLUTION"}),
    ],
)
def test_a_free_unknown_matters_only_if_the_answer_depends_on_it(equations, answer, expected):
    assert codes("Out at 30 and back at 20, over 2 legs. Find x.", equations, {"x": answer}, "abx") == expected


def test_an_unknown_that_may_be_zero_is_not_cancelled():
    draft = {"text": "Use 5.", "unknowns": {"a": "real", "x": "real"}, "equations": ["a*x=5*a"], "answer": {"x": "5"}}
    assert validate_draft(draft).faults
