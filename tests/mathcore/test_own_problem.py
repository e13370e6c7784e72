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
        ("Make x the subject of y=2x+1", "y-1=2x; x=(y-1)/2", "✓✓", "unknown"),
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
