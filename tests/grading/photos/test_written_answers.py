import pytest

from grading.photos.notation import as_typed, typeset
from grading.photos.written_answers import answer_from, expectation_of, with_unit
from mathcore import check_answer
from questions.content import Key, Option, Question
from questions.parts import BlanksPart, MultipleChoicePart, NumericPart, TrueFalsePart

OPTIONS = tuple(Option(text=text) for text in "1234")
NUMBER = NumericPart(key=Key(answers=("987",)), prompt=r"Find $V$ when $\frac{r}{2}=3$.")
BLANKS = BlanksPart(blanks=(Key(answers=("1",)), Key(answers=("2",))))


@pytest.mark.parametrize(
    ("line", "choices"),
    [("B", (1,)), ("(c)", (2,)), ("A,D", (0, 3)), (r"\text{答}:B", (1,)), ("E", ()), ("13", ()), ("B+2", ())],
)
def test_a_choice_is_its_letter_and_anything_else_is_no_choice(line, choices):
    assert answer_from(MultipleChoicePart(options=OPTIONS), ["2+2", line]).choices == choices


@pytest.mark.parametrize(("line", "choices"), [("T", (0,)), (r"\text{错}", (1,)), (r"\times", (1,)), ("A", (0,))])
def test_true_or_false_may_be_a_word_a_sign_or_a_letter(line, choices):
    assert answer_from(TrueFalsePart(options=OPTIONS[:2]), [line]).choices == choices


@pytest.mark.parametrize(
    ("lines", "blanks"),
    [
        (["3", "4"], ("3", "4")),
        (["(1)3", "(2)-4"], ("3", "-4")),
        (["1+2", "(1,2),4"], ("(1,2)", "4")),
        (["3", "", "4"], ("3", "4")),
        (["3", "4", "5"], ()),
    ],
)
def test_blanks_are_never_guessed_at(lines, blanks):
    assert answer_from(BLANKS, lines).blanks == blanks


@pytest.mark.parametrize(
    ("lines", "key"),
    [(["2x=8", "x=4", r"\text{check}:2\times 4=8"], "4"), (["(x-2)(x-3)=0", "x=2", "x=3"], "x=2 or x=3")],
)
def test_the_final_answer_is_where_the_working_ends(lines, key):
    assert check_answer([key], answer_from(NUMBER, lines).text).verdict == "correct"


@pytest.mark.parametrize(
    ("answer", "unit"),
    [("A=12cm^{2}", "cm²"), (r"=5(\text{元})", "元"), ("60km/h", "km/h"), ("y=2x", ""), ("3ab", ""), (r"2\pi", "")],
)
def test_a_unit_is_told_from_an_unknown(answer, unit):
    assert with_unit(answer)[1] == unit


def test_a_reader_is_told_the_questions_letters_and_nothing_of_the_key():
    assert vars(expectation_of(Question(parts=(NUMBER,)), NUMBER)) == {
        "letters": "Vr",
        "is_prose": False,
        "hand": None,
        "has_question": True,
    }


@pytest.mark.parametrize(
    ("latex", "typed"),
    [
        (r"\frac{x+1}{2}=3\times 4", "(x+1)/2=3×4"),
        (r"\frac{1}{2}x^{2}y", "(1/2)x^(2)y"),
        (r"2\frac{1}{3}\div \frac{2}{3}", "2 1/3÷(2/3)"),
        (r"\frac{\sqrt{3}}{2^{n-1}}", "(√(3))/(2^(n-1))"),
        (r"30^{\circ}", "30°"),
    ],
)
def test_a_line_is_edited_in_school_notation_that_means_the_same(latex, typed):
    assert as_typed(latex) == typed
    assert check_answer([latex], typed).verdict == "correct"


def test_what_a_person_types_is_typeset_with_its_words():
    assert (typeset("=3/4"), typeset("so x=5")) == (r"=\frac{3}{4}", r"\text{ so }x=5")
