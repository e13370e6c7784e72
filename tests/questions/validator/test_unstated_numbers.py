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


@pytest.mark.parametrize(
    ("text", "equation", "answer"),
    [
        ("Share 63 in the ratio 2:7. Find one part.", "9*x=63", "7"),
        ("A jug is 2/7 full, and 10 more fill it.", "5/7*x=10", "14"),
        ("A plank of 3 feet 4 inches is cut in 8.", "8*x=40", "5"),
        ("A 37½% share is 6.", "0.375*x=6", "16"),
        ("A pay of $30k is split in 4.", "4*x=30000", "7500"),
        ("A bag has 9 balls, 2 of them red. Find the probability of red.", "x=2/9", "2/9"),
        ("A square has area 30. Find its side to 1 d.p.", "x^2=30", "5.5"),
        ("Find 7 lots of 468 to the nearest hundred.", "x=7*468", "3300"),
    ],
)
def test_a_draft_may_use_what_any_reader_would_take_from_its_text(text, equation, answer):
    assert not codes(text, [equation], {"x": answer})


@pytest.mark.parametrize(
    ("text", "equation", "answer", "code"),
    [
        ("She runs round a 300 m track in 70 s.", "70*x=300", "4", "WRONG_ANSWER"),
        ("A square has area 30. Find its side to 2 decimal places.", "x^2=30", "5.5", "WRONG_ANSWER"),
        ("A box has 20 pens, and 5 are lost.", "x=20-6", "14", "TEXT_MISMATCH"),
        ("有足球15个，篮球比足球多6个。", "x=15+4", "19", "TEXT_MISMATCH"),
        ("Tickets cost 4. How many tickets cost 30?", "4*x=30", "7.5", "OUT_OF_DOMAIN"),
        ("An isosceles triangle has perimeter 20 and legs of 4.", "2*4+x=20", "12", "OUT_OF_DOMAIN"),
    ],
)
def test_a_word_in_another_sense_excuses_no_fault(text, equation, answer, code):
    assert codes(text, [equation], {"x": answer}) == {code}


def test_a_total_is_proved_though_its_parts_are_free():
    equations = ["2*a+5*b+c=19", "3*a+9*b+c=30", "x=a+b+c"]
    assert not codes("2, 5 and 1 cost 19. 3, 9 and 1 cost 30.", equations, {"x": "8"}, "abcx")
