import pytest

from grading.graders import grader_for
from grading.graders.protocol import Marking
from questions.answers import Answer
from questions.content import Misconception, Question, Task
from questions.geometry.sheet import Sheet
from questions.parts import ConstructionPart, TransformPart
from questions.validator import Code, Standing, validate

POINTS = {"A": (3, 4), "B": (7, 4), "C": (4.5, 6.5)}
ARCS = "circle (3, 4) (5.5, 4); again (7, 4)"
L_SHAPE = "corner (0, 0); corner (2, 0); corner (2, 1); corner (1, 1); corner (1, 2); corner (0, 2)"


def constructing(loci, *instruments, **fields):
    sheet = Sheet(points=POINTS, lines=("CAB",), instruments=instruments or ("compasses",))
    return ConstructionPart(sheet=sheet, loci=loci, **fields)


def marking(part, text):
    return Marking(Question(parts=(part,)), part, Answer(text=text), "en")


def marked(part, text):
    assert not grader_for(part).problem(marking(part, text))
    return grader_for(part).mark(marking(part, text))


@pytest.mark.parametrize(
    "steps",
    [
        f"{ARCS}; line (5, 5.5) (5, 2.5)",
        "circle (3, 4) (7, 4); circle (7, 4) (3, 4); line (5, 7.464102) (5, 0.535898); line (1, 1) (2, 2)",
        # One crossing from each of two pairs of arcs.
        f"{ARCS}; copy (3, 4) (7, 4) (3, 4); again (7, 4); line (5, 5.5) (5, 7.464102)",
    ],
)
def test_any_true_construction_is_right(steps):
    assert marked(constructing("perpendicular-bisector AB"), steps).marks == 1


@pytest.mark.parametrize(
    "steps",
    [
        "line (5, 5.5) (5, 2.5)",
        f"{ARCS}; line (5, 5.5) (5, 4)",
    ],
)
def test_a_line_placed_by_eye_is_no_construction_even_in_exactly_the_right_place(steps):
    outcome = marked(constructing("perpendicular-bisector AB"), steps)
    assert outcome.marks == 0
    assert "by eye" in outcome.message


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        (
            "circle (3, 4) (5.5, 4); circle (7, 4) (4.4, 4); line (4.93625, 5.581435) (4.93625, 2.418565)",
            "different radii",
        ),
        ("circle (3, 4) (6, 4); circle (7, 4) (5, 4); line (5.625, 5.452369) (5.625, 2.547631)", "Same radius"),
        (ARCS, "only arcs"),
        ("line (6, 1) (6, 7)", "does not cut AB into two equal parts"),
        ("line (4, 2) (6, 6)", "not at right angles to AB"),
    ],
)
def test_a_wrong_construction_is_told_what_it_lacks(steps, reason):
    outcome = marked(constructing("perpendicular-bisector AB"), steps)
    assert outcome.marks == 0
    assert reason in outcome.message


def test_a_measured_angle_may_be_two_degrees_out_on_either_side_and_only_the_last_line_counts():
    wrong_scale = Misconception(name="wrong-scale", response="angle AB 135", feedback="Other scale.")
    part = constructing("angle AB 45", "protractor", misconceptions=(wrong_scale,))
    assert marked(part, "line (3, 4) (5, 6.1)").marks == 1
    assert marked(part, "line (5, 2) (3, 4)").marks == 1
    assert marked(part, "line (3, 4) (5, 6.3)").marks == 0
    assert marked(part, "line (3, 4) (5, 6); line (3, 4) (5, 7)").marks == 0
    assert marked(part, "line (3, 4) (1, 6)").misconception == "wrong-scale"


def test_a_triangle_from_three_sides_needs_its_arcs():
    part = constructing("distance A 2.5; distance B 2.5", "ruler", "compasses", marks_point=True, joined_to="AB")
    finish = "mark (5, 5.5); line (3, 4) (5, 5.5); line (7, 4) (5, 5.5)"
    assert marked(part, f"{ARCS}; {finish}").marks == 1
    assert marked(part, finish).marks == 0
    assert grader_for(part).problem(marking(part, f"{ARCS}; mark (5, 5.5)")) == "Join your point to A."


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("", "first"),
        ("again (3, 4)", "could not be read"),
        ("line (3, 4) (3.001, 4)", "could not be read"),
        ("corner (3, 4)", "could not be read"),
        ("line (3, 4) (30, 4)", "on the sheet"),
        ("line (1, 1) (2, 2);" * 61, "at most 60"),
    ],
)
def test_an_unfinished_or_unreadable_drawing_is_turned_back(steps, reason):
    part = constructing("perpendicular-bisector AB")
    assert reason in grader_for(part).problem(marking(part, steps))


@pytest.mark.parametrize(
    ("loci", "fact"),
    [
        ("perpendicular-bisector AB", "XA=XB"),
        ("angle-bisector CAB", "X|AB=X|AC"),
        ("angle AB 90", "<XAB=90"),
        ("parallel CAB", "X|AB=C|AB"),
        ("angle AB 30", "<XAB=30"),
        ("angle AB 45", "<XAB=45"),
        ("angle BACAB", "<XBA=<CAB"),
        ("distance CAB", "XC=AB"),
    ],
)
def test_the_validator_proves_a_key_by_measuring_what_it_constructs(loci, fact):
    part = constructing(loci, task=Task(kind="construct", arguments={"points": POINTS, "facts": [fact]}))

    def report(part):
        return validate(Question(stem="30, 45, 90", figure=part.sheet.figure("en"), parts=(part,)))

    assert report(part).standing is Standing.PROVED
    assert report(part.asking_for("perpendicular CAB")).codes == [Code.WRONG_ANSWER]


@pytest.mark.parametrize("loci", ["angle AB 20", "distance A 3", "parallel CAZ", "angle-bisector AAB", "riddle AB", ""])
def test_a_key_that_cannot_be_constructed_is_refused(loci):
    part = constructing(loci)
    assert validate(Question(figure=part.sheet.figure("en"), parts=(part,))).standing is Standing.REFUSED


def test_a_mark_may_be_two_millimetres_out_only_once_its_loci_are_constructed():
    part = constructing("perpendicular-bisector AB; line AB", marks_point=True)
    bisector = f"{ARCS}; line (5, 5.5) (5, 2.5)"
    assert marked(part, f"{bisector}; mark (5.1, 4.1)").marks == 1
    assert marked(part, f"{bisector}; mark (5.3, 4)").marks == 0
    assert marked(part, "line (5, 5.5) (5, 2.5); mark (5.1, 4.1)").marks == 0
    assert marked(part, f"{ARCS}; mark (5, 4)").marks == 0


def test_a_step_on_the_way_may_be_a_mistake_but_the_key_itself_may_not():
    def with_mistake(loci):
        wrong = Misconception(name="not-halved", response=loci, feedback="Halve it.")
        return constructing("angle AB 30", misconceptions=(wrong,))

    def codes(part):
        return validate(Question(stem="Construct it.", figure=part.sheet.figure("en"), parts=(part,))).codes

    part = with_mistake("angle AB 60")
    assert Code.MISCONCEPTION_IS_RIGHT not in codes(part)
    assert marked(part, part.right_answer().text).marks == 1
    assert marked(part, part.wrong_answers()[0].text).misconception == "not-halved"
    assert Code.MISCONCEPTION_IS_RIGHT in codes(with_mistake("angle AB 30"))


def test_a_shape_may_start_anywhere_and_go_either_way_but_its_sides_matter():
    part, corners = TransformPart(answer=L_SHAPE), L_SHAPE.split("; ")
    assert marked(part, "; ".join([*corners[2::-1], *corners[:2:-1]])).marks == 1
    assert marked(part, "; ".join([corners[0], "corner (1, 0)", *corners[1:]])).marks == 1
    assert "wrong order" in marked(part, "; ".join([corners[1], corners[0], *corners[2:]])).message
    assert grader_for(part).problem(marking(part, "; ".join(corners[:5]))) == "Place all 6 corners of the shape."


def test_mirror_lines_are_right_through_any_of_their_points_when_all_are_there():
    part = TransformPart(draws_lines=True, answer="line (0, 0) (1, 0); line (0, 0) (1, 1)")
    assert marked(part, "line (3, 3) (-2, -2); line (5, 0) (4, 0)").marks == 1
    assert "not all" in marked(part, "line (3, 3) (-2, -2)").message
    assert marked(part, f"{part.answer}; line (0, 0) (0, 1)").marks == 0
