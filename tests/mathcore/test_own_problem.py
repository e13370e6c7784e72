import pytest

from mathcore.own_problem import check_own_working, read_problem

SIGNS = {"right": "✓", "wrong": "✗", "unsure": "?", "note": "-"}


@pytest.mark.parametrize(
    ("problem", "working", "marks", "ending"),
    [
        ("1. Solve 3x+5=20", "3x=25; x=25/3", "✗-", "wrong_line"),
        ("3x+5=20", "3x=15; x=5", "✓✓", "finished"),
        ("3x+5=20", "3x=15", "✓", "unfinished"),
        ("（1）解方程：2x-3=7", "解：2x=10; x=5", "✓✓", "finished"),
        ("-2x>6", "x>-3", "✗", "wrong_line"),
        ("3x=10", "x=3.33", "?", "unknown"),
        ("3x=10", "x=3", "✗", "wrong_line"),
        ("23×14=", "=321", "✗", "wrong_line"),
        ("23×14", "230; 92; 322", "??✓", "finished"),
        ("23×14", "23×10=230; 23×3=69; 230+69=299", "✓✓✓", "unfinished"),
        ("1/2+1/3", "3/6+2/6", "✓", "unfinished"),
        ("3(x+2)", "=3x+6", "✓", "unknown"),
        ("Round 3.456 to 2 decimal places", "3.46", "✓", "finished"),
        ("Round 3.456 to 2 decimal places", "3.45", "✗", "wrong_line"),
        ("Make x the subject of y=2x+1", "y-1=2x; x=(y-1)/2", "✓✓", "finished"),
        ("已知y=2x+1，用含y的式子表示x", "y-1=2x", "✓", "unfinished"),
        ("Solve 3x+5=20", "20+5=25; 25÷3=8.33", "✓✓", "unfinished"),
        ("Solve 3x=10", "10÷3=3.33", "✓", "unknown"),
        ("Find 35% of 80", "80÷35=2.29", "✓", "unfinished"),
        ("Find 35% of 80", "0.35×80=28; 80-28=52", "✓✓", "unfinished"),
        ("Find 35% of £80", "10% = 8; 30% = 24; 5% = 4; 35% = £28", "✓✓✓✓", "finished"),
        ("Find 35% of £80", "10% = 80÷10 = 8; 30% = 26", "✓✗", "wrong_line"),
        ("Find 35% of £80", "=0.35×80; =28", "✓✓", "finished"),
        ("Increase 60 by 15%", "15% = 9; 15% + 60 = 69", "✓?", "finished"),
        ("Find 35% of £8", "10% = 80p; 35% = 280p", "??", "unknown"),
        ("40% of a number is 80. Find the number.", "10% = 20; 100% = 200; 200×0.4=80", "✓✓✓", "finished"),
        ("40% of a number is 80. Find the number.", "10% = 8", "✗", "wrong_line"),
        ("A coat costs £80. It is 35% off.", "10% = 8", "✓", "unknown"),
        ("Write 18 as a percentage of 40", "18÷40=0.45", "✓", "unfinished"),
        ("Write 18 as a percentage of 40", "18÷40=0.45; 0.45×100=45%", "✓✓", "finished"),
        ("Share £60 in the ratio 2:3", "60÷5=12; 2×12=24", "✓✓", "unfinished"),
        ("Share £60 in the ratio 2:3", "60÷5=12; 2×12=24; 3×12=36", "✓✓✓", "finished"),
        ("Find the inverse of y=2x+1", "x=2y+1", "?", "unknown"),
        ("Two pens and a £3 book cost £11.", "Let x be a pen; 2x+3=11; 2x=14; x=7", "-?✗-", "wrong_line"),
        ("A coach takes 45 of 200 children.", "200/45=5 coaches", "?", "unknown"),
        ("A coat costs £90.", "10% = 8", "?", "unknown"),
        ("A square has area 25.", "x^2=25; x=5", "?✓", "unknown"),
    ],
)
def test_a_line_is_ticked_or_crossed_only_where_that_is_certain(problem, working, marks, ending):
    report = check_own_working(read_problem(problem), working.split("; "))
    assert ("".join(SIGNS[line.mark] for line in report.lines), report.ending) == (marks, ending)


def test_the_hint_starts_from_the_last_sound_line_and_holds_no_answer():
    report = check_own_working(read_problem("Solve 3(x+2)=57"), ["3x+6=57", "3x=63"])
    assert "6" in report.hint
    assert not any(result in str(report) for result in ("51", "17"))


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("Increase £1,200 by 15%", "1380"),
        ("比60少15%的数是多少？", "51"),
        ("80元的35%是多少元？", "28"),
        ("Work out ¾ of 48 kg.", "36"),
        ("18是40的百分之几？", "45%"),
        ("Write 3/5 as a percentage", "60%"),
        ("Work out £3.50 × 4", "14"),
        ("求4，7，9，12的平均数", "8"),
        ("Find the median of 9, 4, 7, 12", "8"),
        ("Find the range of 9, -4 and 7", "13"),
        ("求12和18的最大公因数", "6"),
        ("Find the LCM of 4 and 6", "12"),
        ("Find the perimeter of a rectangle 8 cm by 5 cm", "26"),
        ("一个长方形的长是8厘米，宽是5厘米，它的面积是多少平方厘米？", "40"),
        ("Find the area of a triangle with base 10 cm and height 6 cm", "30"),
        ("一个圆的半径是6厘米，求它的面积。", "113.04"),
        ("Find the circumference of a circle of radius 5 cm", "31.4"),
        ("Convert 250 cm into metres", "2.5"),
        ("3.5千米=（ ）米", "3500"),
    ],
)
def test_a_textbook_problem_is_finished_by_its_answer_alone_which_is_never_told(problem, answer):
    assert check_own_working(read_problem(problem), [answer]).ending == "finished"
    report = check_own_working(read_problem(problem), ["97×97=9409"])
    assert report.ending == "unfinished" and "too large" in report.hint and answer not in report.hint


@pytest.mark.parametrize(
    "problem",
    [
        "Find 35% of £80 and add £2",
        "Find the area of a rectangle 1 m by 50 cm",
        "Find the mean of 1,200 and 300",
        "Convert 3 kg to metres",
        "Convert 3 apples to pears",
        "Write 5 as a percentage of 0",
        "Find 1/0 of £8",
    ],
)
def test_a_problem_that_is_not_wholly_understood_is_given_no_answer(problem):
    assert read_problem(problem).sought is None


def test_a_result_that_does_not_solve_the_equation_is_put_back_in():
    hint = check_own_working(read_problem("Solve 3x+5=20"), ["20+5=25", "25÷3=8.33"]).hint
    assert hint.startswith("Put $x = 8.33$ back in") and "Undo the addition" in hint
