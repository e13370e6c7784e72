import pytest
from django.template.loader import render_to_string

from curriculum.languages import language_for
from curriculum.solutions import laid_out
from questions.content import Conditions, Figure, Key, Question, Step
from questions.parts import ExpressionPart, NumericPart

CONDITIONS = Conditions(unknowns={"x": "positive"}, equations=("2*x=36",), answer={"x": "18"})
SYSTEM = ExpressionPart(
    given=r"\begin{cases}x+y=5\\x-y=1\end{cases}",
    key=Key(answers=("x=3, y=2",)),
    solution=(Step(text="第一个方程加第二个方程。", maths="2x=6"), Step(maths="x=3, y=2")),
)


def test_a_chinese_solution_numbers_its_system_and_cites_the_numbers():
    solution = laid_out(Question(language="zh-hans", parts=(SYSTEM,)), SYSTEM)
    assert (solution.opening, solution.closing) == ("解：", "")
    assert solution.system == r"\begin{cases}x + y = 5&\text{①}\\x - y = 1&\text{②}\end{cases}"
    assert solution.steps == (Step(text="方程①加方程②。", maths="2x=6"), Step(maths="x=3, y=2"))


def test_a_word_problem_names_its_unknown_shows_its_figure_and_is_answered_in_a_sentence():
    figure = Figure(svg='<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>', alt="两段")
    steps = (Step(maths="2x=36", figure=figure), Step(maths="x=18"))
    part = NumericPart(key=Key(answers=("18",), unit="¥"), conditions=CONDITIONS, solution=steps)
    question = Question(language="zh-hans", stem="两本书共36元。每本多少钱？", parts=(part,))
    page = render_to_string("grading/solution.html", {"question": question, "part": part, "key": "18"})
    places = [page.index(each) for each in ("解：", "设所求的量为", 'aria-label="两段"', "<rect", "答：每本", "元。")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("asked", "unit", "sentence"),
    [
        ("他有9元。最多能买多少本？", "", "答：最多能买5本。"),
        ("几年后老师的年龄是小雨的3倍？", "", "答：5年后老师的年龄是小雨的3倍。"),
        ("老师说：“我比你大。”老师多少岁？", "", "答：老师5岁。"),
        ("灯塔有多高？", "米", "答：灯塔高5米。"),
        ("一共是多少小时？（用最简分数表示）", "小时", "答：一共是5小时。"),
        ("到期可得多少利息？", "¥", "答：到期可得5元利息。"),
        ("出勤率是百分之几？", "%", "答：出勤率是5%。"),
        ("求它的面积。", "平方米", "答：5平方米。"),
    ],
)
def test_the_closing_sentence_says_the_question_back(asked, unit, sentence):
    assert language_for("zh-hans").answer_sentence(asked, "5", unit) == sentence
