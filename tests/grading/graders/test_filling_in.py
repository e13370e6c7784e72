"""Tables, trees, Venn diagrams, charts and orders, as a generator declares them."""

from fractions import Fraction

import pytest
from django.template import Context, Template

from authoring.editor.parts import part_forms
from curriculum.generators import Draw, Variation, filling, propose, task
from curriculum.generators.filling import Axis, Fork, Gap
from exchange.outgoing import _part as exported
from grading.graders import grader_for
from grading.graders.protocol import Marking
from questions.answers import Answer
from questions.content import Misconception, Question
from questions.request import GenerationRequest
from questions.validator import Code, Standing, validate
from tests.curriculum.proofreading import with_wrong_key

DRAW = Draw(GenerationRequest("bar-charts", 1), 0, Variation())
DATA = [12, 14, 18, 20, 26, 28, 36]
SAID = f"y=2x+1. Of 40, 25% and 3 and 2. {DATA} in 10, 20, 30, 40. 10 in A, 8 in B, 15 in either, 30 in all. 5"
HALVES = [Fork("Red", Gap(Fraction(1, 2))), Fork("Blue", Gap(Fraction(1, 2)))]
RED, BLUE = Fork("Red", Gap(Fraction(3, 4))), Fork("Blue", Gap(Fraction(1, 4)))


def asked(part, kind, **arguments):
    return part.model_copy(update={"prompt": SAID, "marks": 4, "task": task(kind, **arguments)})


def table(*rows, heads="side"):
    return filling.table(DRAW, rows, heads)


def factors(number, *pair):
    return Fork("", number, *(each if isinstance(each, Fork) else Fork("", each) for each in pair))


PARTS = {
    "values": asked(
        table(["$x$", -1, 0, Gap(2), 3], ["$y$", Gap(-1), Gap(1), 5, Gap(7)]), "table of values", rule="y=2x+1"
    ),
    "ratio": asked(table(["Flour (g)", 200, Gap(50), 300], ["Eggs", 4, 1, Gap(6)]), "ratio table"),
    "two-way": asked(
        table(
            ["", "Walk", "Bus", "Total"],
            ["Boys", Gap(10), Gap(8), 18],
            ["Girls", 9, Gap(13), Gap(22)],
            ["Total", Gap(19), Gap(21), 40],
            heads="both",
        ),
        "two-way table",
        stated={1: "25/100*40"},
    ),
    "grid": asked(
        table([r"$\times$", "$x$", 3], ["$2x$", Gap("2x^2"), Gap("6x")], heads="both"), "operation table", rule="a*b"
    ),
    "probabilities": asked(
        filling.tree(
            DRAW,
            Fork("", "", Fork("Red", Fraction(3, 5), *HALVES), Fork("Blue", Gap(Fraction(2, 5)), RED, BLUE)),
            "probabilities",
        ),
        "tree",
        counts=[3, 2],
        replaced=False,
    ),
    "frequencies": asked(
        filling.tree(
            DRAW,
            Fork("Pupils", 40, Fork("Boys", Gap(10), Fork("Late", 3), Fork("On time", Gap(7))), Fork("Girls", Gap(30))),
            "frequencies",
        ),
        "tree",
        stated={1: "25/100*40"},
    ),
    "factors": asked(
        filling.tree(DRAW, factors(60, factors(Gap(6), Gap(2), Gap(3)), factors(Gap(10), Gap(2), Gap(5))), "factors"),
        "tree",
    ),
    "venn": asked(
        filling.venn(DRAW, ["French", "German"], [Gap(7), Gap(3), Gap(5), Gap(15)]),
        "venn",
        totals={"A": 10, "B": 8, "A or B": 15, "all": 30},
    ),
    "members": asked(
        filling.venn(DRAW, ["Even", "Prime"], [Gap([4, 6, 8]), Gap([2]), Gap([3, 5, 7]), Gap([1])]),
        "sort into sets",
        sets=["even", "prime"],
    ),
    "three sets": asked(
        filling.venn(
            DRAW,
            ["Even", "Multiples of 3", "Square"],
            list(map(Gap, [[2, 8], [3], [1], [6, 12], [4], [9], [], [5, 7]])),
        ),
        "sort into sets",
        sets=["even", "multiple of 3", "square"],
    ),
    "histogram": asked(
        filling.histogram(
            DRAW,
            [10, 20, 40],
            [Gap(Fraction(3, 10)), Gap(Fraction(1, 5))],
            Axis("Frequency density", 1, Fraction(1, 10)),
            "Age",
        ),
        "frequencies",
        data=DATA,
        bounds=[10, 20, 40],
        find="density",
    ),
    "line": asked(
        filling.line_graph(DRAW, ["May", "June", "July"], [8, Gap(12), Gap(18)], Axis("°C", 20, 2)),
        "calculate each",
        expressions=[12, 18],
    ),
    "scatter": asked(
        filling.scatter_graph(DRAW, [(1, 8), Gap((2, 12)), Gap((2, 14))], Axis("Hours"), Axis("Score", 20, 2)),
        "calculate each",
        expressions=[[2, 12], [2, 14]],
    ),
    "box": asked(filling.box_plot(DRAW, [12, 14, 20, 28, 36], Axis("Age", 40, 2)), "five numbers", data=DATA),
    "order": asked(filling.order(DRAW, [-2, Fraction(1, 3), r"$40\%$", r"$\sqrt{2}$"]), "order"),
}
every_part = pytest.mark.parametrize("name", PARTS)


def marking(part, answer):
    return Marking(Question(parts=(part,)), part, answer, "en")


def typed(name, texts):
    return grader_for(PARTS[name]), marking(PARTS[name], Answer(blanks=texts.split(";")))


@every_part
def test_the_validator_derives_the_key_and_refuses_another(name):
    part = PARTS[name]
    question = Question(parts=(part,))
    assert validate(question).standing is Standing.PROVED, validate(question)
    assert validate(with_wrong_key(question, 0)).standing is Standing.REFUSED
    right = marking(part, part.right_answer())
    assert (grader_for(part).problem(right), grader_for(part).mark(right).marks) == ("", 4)


def test_gaps_that_can_be_filled_in_two_ways_are_refused():
    part = PARTS["two-way"].model_copy(update={"task": task("two-way table")})
    assert validate(Question(parts=(part,))).codes == [Code.NO_UNIQUE_SOLUTION]


@pytest.mark.parametrize(
    ("name", "texts", "marks"),
    [
        ("values", "4/2;−1;1.0;7", 4),
        ("values", "2;-1;-;8", 2),
        ("values", "2;-1;1;2*3+1", 3),
        ("grid", "2x²;6x", 4),
        ("probabilities", "2/4;0.5;40%;3/4;3/4", 3.2),
        ("factors", "15;5;3;4;2;2", 4),
        ("factors", "15;5;3;4;1;4", 2.67),
        ("factors", "30;15;2;2;1;2", 1.33),
        ("members", "8 6，4;2;7,5,3;1", 4),
        ("members", "2,4,6,8;;3,5,7;1", 3.5),
        ("members", ";".join(["1,2,3,4,5,6,7,8"] * 4), 0),
        ("scatter", "(2, 14);(2, 12)", 4),
        ("scatter", "(2, 14);(2, 14)", 2),
        ("box", "12;14;22;28;36", 3.2),
    ],
)
def test_each_gap_earns_its_share_however_its_value_is_written(name, texts, marks):
    grader, given = typed(name, texts)
    assert (grader.problem(given), grader.mark(given).marks) == ("", marks)


@pytest.mark.parametrize(
    ("name", "texts", "problem"),
    [
        ("values", "2;-1;;7", "Fill every gap"),
        ("values", "-;-;-;-", "Fill every gap"),
        ("values", "2;-1;3+*(;7", "Gap 3: "),
        ("members", "4,6,8;2;3,5;", "Still to place: 1, 7"),
        ("members", "46,8;2;3,5,7;1", "“46” is not in the list"),
        ("box", "12;14;20", "3 of 5"),
        ("line", "12;13", "on a line of the chart"),
    ],
)
def test_an_unfinished_or_unreadable_answer_is_turned_back_with_the_cause(name, texts, problem):
    grader, given = typed(name, texts)
    assert problem in grader.problem(given)


def test_a_known_mistake_is_named_and_keeps_the_marks_of_the_other_gaps():
    slip = Misconception(name="sign", response=PARTS["values"].wrong_response([None, 3, None, None]), feedback="Sign.")
    part = PARTS["values"].model_copy(update={"misconceptions": (slip,)})
    outcomes = [grader_for(part).mark(marking(part, Answer(blanks=("2", y, "1", "7")))) for y in ("3.0", "4")]
    assert [(each.marks, each.misconception) for each in outcomes] == [(3, "sign"), (3, "")]
    assert part.wrong_response([2, -1, None, 7]) is None


@pytest.mark.parametrize(("places", "marks"), [("0123", 4), ("1230", 2), ("0213", 2), ("1032", 0), ("3210", 0)])
def test_an_order_with_one_item_out_of_place_earns_part_marks(places, marks):
    part = PARTS["order"]
    answer = Answer(text=" ".join(str(part.right_order[int(place)]) for place in places))
    assert grader_for(part).mark(marking(part, answer)).marks == marks


def test_letters_on_paper_are_read_in_the_order_that_the_sheet_showed():
    grader, part = grader_for(PARTS["order"]), PARTS["order"]
    assert grader.answer_from(part, ["b, A, D C"], [3, 1, 0, 2]).text == "1 3 2 0"
    assert grader.answer_from(part, ["B, A, D"], [3, 1, 0, 2]).is_empty


@every_part
def test_the_page_is_the_same_whatever_the_key(name):
    page = Template("{% load exercises %}{% answer_input part draft 0 %}{% unfilled part %}")
    parts = (PARTS[name], with_wrong_key(Question(parts=(PARTS[name],)), 0).parts[0])
    assert len({page.render(Context({"part": part, "draft": Answer()})) for part in parts}) == 1


@every_part
def test_the_editor_saves_a_part_as_it_opened_it(name):
    part = PARTS[name]
    form = part_forms()[part.type]
    assert form(form.data_for(part, "p0"), prefix="p0", kind=type(part), original=part).part() == part


@every_part
def test_an_export_keeps_the_marking_where_each_gap_has_one_answer(name):
    by_hand = ("factors", "members", "three sets", "histogram", "line", "scatter", "box")
    outgoing = exported(Question(parts=(PARTS[name],)), 0, "Title")
    assert outgoing.kind == ("essay" if name in by_hand else "matching" if name == "order" else "cloze")
    assert outgoing.reference or outgoing.pairs or outgoing.has_blanks


def test_questions_with_one_task_and_other_values_are_different_questions_in_every_language():
    def fingerprint(seed, language):
        request = GenerationRequest("comparing-fractions", 3, language)
        return propose(request, seed, Variation(shape="four_in_order")).fingerprint

    assert fingerprint(1, "en") == fingerprint(1, "zh-hans") != fingerprint(2, "en")
