import pytest

from mathcore.algebra import Overlap, compare, same_solutions
from mathcore.reading import parse


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("3x+5=20", "x=5"),
        ("-2x>6", "x<-3"),
        ("x^2=2", "x=±sqrt(2)"),
        ("x^2-2sqrt(2)x+2=0", "x=sqrt(2)"),
        ("x^4=2", "x=±2^(1/4)"),
        ("x^3-3x=-2", "x=1, x=-2"),
        ("|x-1/2|+|x+1/2|=2", "|x|=1"),
        ("|x-1|+|x+1|=2", "-1<=x<=1"),
        ("sqrt(x^2)=x", "x>=0"),
        ("2x/|x-1|<1", "x<1/3"),
        ("sqrt(3x+4)=2+sqrt(x+2)", "x=7"),
        ("(x^2-4)/(x-2)=0", "x=-2"),
        ("x^2-3≠1", "x<-2 or -2<x<2 or x>2"),
        ("log_3(x+17)-2=log_3(2x)", "x=1"),
        ("4^x-3*2^x+2=0", "x=0 or x=1"),
        ("2^(x+1)=5^x", "x=ln(2)/(ln(5)-ln(2))"),
        ("x*e^x>0", "x>0"),
        ("sin(x)=1 and 0<x<3", "x=pi/2"),
        ("y=2x-5", "(y+5)/2=x"),
        ("|x|=|y|", "x=y or x=-y"),
        ("a*x=a*y", "a=0 or x=y"),
        ("a*x=b", "x=b/a"),
        ("c^a=b", "a=ln(b)/ln(c)"),
        ("y=sin(2x)", "y/2=sin(x)cos(x)"),
        ("y=1.2^(2x)", "y=1.44^x"),
        ("a*x^2+b*x+c=0", "x=(-b±sqrt(b^2-4a*c))/(2a)"),
        ("(x-1)^2+|y+2|=0", "x=1, y=-2"),
        ("x^2+y^2=4 and y=x", "y=x and y^2=2"),
        ("3a+b-c=2 and a-b+2c=5 and b+c=5", "a=1 and b=2 and c=3"),
        ("90=v*t and 90=(v+5)(t-1/4)", "(v=40 and t=9/4) or (v=-45 and t=-2)"),
    ],
)
def test_statements_with_the_same_real_solutions_are_the_same(first, second):
    assert compare(parse(first), parse(second)) is Overlap.SAME


@pytest.mark.parametrize(
    ("narrow", "wide"),
    [
        ("x=5", "x^2=5x"),
        ("x>1", "x>=1"),
        ("sqrt(x+2)=x", "x+2=x^2"),
        ("2ln(x)=0", "ln(x^2)=0"),
        ("a=b", "a^2=b^2"),
        ("x=y", "a*x=a*y"),
        ("y=sqrt(1-x^2)", "x^2+y^2=1"),
        ("y=2ln(x)", "y=ln(x^2)"),
        ("x=1 and y=-1", "(x-1)(y+1)=0"),
        ("x+y>1000 and x-y>501", "x+y>1000 and x-y>500"),
        ("a+b<c-d", "a+b<=c-d"),
    ],
)
def test_lost_and_gained_solutions_are_told_apart(narrow, wide):
    assert compare(parse(narrow), parse(wide)) is Overlap.WIDER
    assert compare(parse(wide), parse(narrow)) is Overlap.NARROWER


@pytest.mark.parametrize(
    ("first", "second"),
    [("x>1", "y>1"), ("x^2=2", "x=±1.41421356237"), ("y=x", "y=-x"), ("(x-50)^2+y^2=1", "(x-50)^2+y^2=2")],
)
def test_other_solutions_are_different(first, second):
    assert compare(parse(first), parse(second)) is Overlap.DIFFERENT


def test_what_is_too_large_to_solve_is_undecided():
    assert same_solutions(parse("(a+b+c+x)^60=1"), parse("(a+b+c+x)^30=1")) is None
