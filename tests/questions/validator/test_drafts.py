import pytest

from questions.validator import Code, Standing, validate_draft


def draft(text, equations, answer, domain="positive", constraints=(), others=""):
    unknowns = dict.fromkeys([*answer, *others], domain)
    return {"text": text, "unknowns": unknowns, "equations": equations, "constraints": constraints, "answer": answer}


def isosceles(one, other, perimeter):
    return draft(
        f"An isosceles triangle has sides {one} and {other}. Find its perimeter.",
        [f"p={one}+{other}+c"],
        {"p": perimeter},
        constraints=[f"c={one} or c={other}", f"triangle({one},{other},c)"],
        others="c",
    )


SOUND = {
    "the triangle inequality picks the side": isosceles(4, 9, 22),
    "lengths are positive": draft("A lawn of area 60 is 7 longer than wide.", ["w*(w+7)=60"], {"w": 5}),
    "a number is not needed": draft("A 3 m post 8 m away has a 2 m shadow; a mast's is 10 m.", ["h/10=3/2"], {"h": 15}),
    "only the total is fixed": draft("4 cups and 4 mugs cost 36.", ["4*c+4*m=36", "t=c+m"], {"t": 9}, others="cm"),
    "whole numbers leave one way": draft(
        "Stamps of 4 and 9 make 30.", ["4*a+9*b=30"], {"a": 3}, "positive_integer", others="b"
    ),
    "a product has one factoring": draft(
        "Two whole numbers multiply to 17.", ["a*b=17"], {"b": 17}, "positive_integer", ["a<b"], "a"
    ),
    "inequalities alone": draft(
        "Vans hold 8. How few carry 50?", [], {"n": 7}, "positive_integer", ["8*n>=50", "8*(n-1)<50"]
    ),
    "inequalities pin a real number": draft("At least 4, and at most 4.", [], {"x": 4}, "real", ["4<=x<=4"]),
    "digits": draft(
        "The digits of a two-digit number add to 18.", ["t+u=18"], {"t": 9}, "integer", ["digit(t,u)"], "u"
    ),
    "an irrational answer": draft("A square has area 12.", ["s^2=12"], {"s": "2*sqrt(3)"}),
    "rounding that is asked for": draft("Area 12. Give the side to the nearest tenth.", ["s^2=12"], {"s": "3.5"}),
    "a bound that does not matter": draft("Ann is 3 more than 9.", ["a-3=9"], {"a": 12}, constraints=["a<130"]),
    "equal sides in one term": draft(
        "An isosceles triangle of perimeter 24 has a base 3 longer than a leg.", ["2*x+x+3=24"], {"x": 7}
    ),
    "a mean counts its values": draft(
        "Marks of 70, 80, 86 and one more have mean 82.", ["(70+80+86+x)/4=82"], {"x": 92}
    ),
    "long names": draft("3 pens cost 12.", ["3*pen_price=12"], {"pen_price": 4}),
    "an angle sum by rule": draft("Two angles are 50 and 60.", [], {"a": 70}, constraints=["triangle_angles(50,60,a)"]),
    "a false root": draft("Its square over 2 less than it is 4 over that.", ["x^2/(x-2)=4/(x-2)"], {"x": -2}, "real"),
}

BROKEN = [
    (Code.NO_UNIQUE_SOLUTION, isosceles(6, 9, 21)),
    (Code.NO_UNIQUE_SOLUTION, draft("A number times 7 more than itself is 60.", ["w*(w+7)=60"], {"w": 5}, "real")),
    (Code.NO_UNIQUE_SOLUTION, draft("3 and 4 make 38.", ["3*a+4*b=38"], {"a": 2}, "positive_integer", others="b")),
    (Code.INSUFFICIENT_CONDITION, draft("They add to 9.", ["a+b=9"], {"a": 4}, others="b")),
    (Code.INSUFFICIENT_CONDITION, draft("They differ by 9.", ["a-b=9"], {"a": 10}, "positive_integer", others="b")),
    (Code.INSUFFICIENT_CONDITION, draft("The area is 24.", ["l*w=24"], {"l": 6}, others="w")),
    (Code.INSUFFICIENT_CONDITION, draft("3 pens cost 12.", ["3*p=12"], {"q": 4}, others="p")),
    (Code.CONTRADICTION, draft("They add to 9, and to 8.", ["a+b=9", "a+b=8"], {"a": 4}, others="b")),
    (Code.CONTRADICTION, draft("Its square plus 4 is 0.", ["x^2+4=0"], {"x": 2}, "real")),
    (Code.OUT_OF_DOMAIN, draft("Rows of 30 less 8, or of 32.", ["30*n-8=32*n"], {"n": 4}, "positive_integer")),
    (Code.OUT_OF_DOMAIN, draft("4 and 6 make 15.", ["4*a+6*b=15"], {"a": 1}, "positive_integer", others="b")),
    (Code.OUT_OF_DOMAIN, draft("The total is -3.", ["a+b=-3", "t=a+b"], {"t": -3}, "real", ["a>0", "b>0"], "ab")),
    (Code.OUT_OF_DOMAIN, draft("4 equal teams have 30. How many people are in each?", ["4*n=30"], {"n": 7.5})),
    (Code.OUT_OF_DOMAIN, draft("4个小组共30人，每组有多少人？", ["4*n=30"], {"n": 7.5})),
    (Code.OUT_OF_DOMAIN, draft("9 of 6 are red. What is the probability of red?", ["6*p=9"], {"p": 1.5})),
    (Code.OUT_OF_DOMAIN, draft("9 of 6 are red.", ["6*p=9"], {"p": 1.5}, constraints=["probability(p)"])),
    (Code.OUT_OF_DOMAIN, draft("A triangle of perimeter 20 has sides 4 and 5.", ["4+5+c=20"], {"c": 11})),
    (Code.WRONG_ANSWER, draft("2 to the 9000.", ["x=2^9000"], {"x": 1})),
    (Code.WRONG_ANSWER, draft("3 pens cost 12.", ["3*p=12"], {"p": 5})),
    (Code.WRONG_ANSWER, draft("3 pens cost 10.", ["3*p=10"], {"p": "3.33"})),
    (Code.WRONG_ANSWER, draft("Area 12. Give the side to the nearest tenth.", ["s^2=12"], {"s": "3.4"})),
    (Code.TEXT_MISMATCH, draft("3 pens cost 15.", ["3*p=12"], {"p": 4})),
    (Code.TEXT_MISMATCH, draft("Its square is 49.", ["x^2=49"], {"x": 7}, "real", ["x>5"])),
    (Code.ANSWER_IN_CONDITIONS, draft("4 pens cost 16.", ["p=4"], {"p": 4})),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*p="], {"p": 4})),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*p"], {"p": 4})),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*q=12"], {"p": 4})),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*p=12"], {"p": "four pounds"})),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*p=12"], {"p": 4}, "natural")),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["3*p=12"], {"p": 4}, constraints=["lucky(p)"])),
    (Code.UNREADABLE, draft("3 pens cost 12.", ["__import__('os').getcwd()=p"], {"p": 4})),
    (Code.UNREADABLE, {"text": "3 pens cost 12.", "unknowns": ["p"]}),
    (Code.UNDECIDED, draft("9 to the 9 to the 9.", ["x=9^9^9^9"], {"x": 1})),
    (Code.UNDECIDED, draft("Squares, with 61.", ["a^2-61*b^2=1"], {"a": 1}, "positive_integer", others="b")),
]


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_draft_is_proved(name):
    report = validate_draft(SOUND[name])
    assert (report.standing, report.faults) == (Standing.PROVED, ())


@pytest.mark.parametrize(("code", "broken"), BROKEN)
def test_a_broken_draft_is_refused_with_its_code(code, broken):
    report = validate_draft(broken)
    assert report.standing is Standing.REFUSED
    assert code in report.codes


def test_every_fault_is_reported_with_what_an_author_needs():
    report = validate_draft(draft("3 pens cost 15.", ["3*p=12"], {"p": 5}))
    assert report.codes == [Code.TEXT_MISMATCH, Code.WRONG_ANSWER]
    assert "uses 12" in report.faults[0].message
    assert report.faults[1].message == "The conditions give p = 4, but the stated answer is 5."


def test_messages_come_in_the_readers_language():
    report = validate_draft(draft("3 pens cost 12.", ["3*p=12"], {"p": 5}), "zh-hans")
    assert report.faults[0].message == "由条件得p = 4，但所给答案是5。"


def test_a_verdict_is_not_reused_for_another_text():
    assert validate_draft(draft("3 pens cost 12.", ["3*p=12"], {"p": 4})).standing is Standing.PROVED
    assert validate_draft(draft("3 pens cost 13.", ["3*p=12"], {"p": 4})).standing is Standing.REFUSED
