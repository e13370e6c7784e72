import pytest
from defusedxml import ElementTree

from questions.figures.canvas import Crowded
from questions.figures.diagram import Diagram, NotToScale
from questions.figures.plane import polar
from questions.figures.solids import cone


def triangle():
    return Diagram({"A": (0, 0), "B": (4, 0), "C": (0, 3)}).polygon("ABC").name("ABC")


def labels(figure):
    texts = ElementTree.fromstring(figure.svg).findall(".//{*}text")
    return {text.text: (float(text.get("x")), float(text.get("y"))) for text in texts}


def test_the_text_alternative_states_every_mark_in_the_question_s_language():
    diagram = triangle().right_angle("BAC").length("AB", "4 cm").angle("ABC", "x")
    assert diagram.figure("zh-hans", "三角形 ABC。").alt == "三角形 ABC。 ∠BAC 是直角。 AB 标有 4 cm。 ∠ABC 标有 x。"


def test_a_length_is_written_outside_its_shape():
    found = labels(triangle().length("AB", "4 cm").length("AC", "3 cm").figure("en", "A triangle."))
    assert found["4 cm"][1] > 0
    assert found["3 cm"][0] < 0


@pytest.mark.parametrize(
    "mark",
    [
        lambda diagram: diagram.length("BC", "6 cm"),
        lambda diagram: diagram.angle("ABC", "40°"),
        lambda diagram: diagram.right_angle("ABC"),
        lambda diagram: diagram.equal_sides("AB", "AC"),
        lambda diagram: diagram.equal_angles("ABC", "ACB"),
        lambda diagram: diagram.parallel("AB", "CB"),
    ],
)
def test_a_mark_that_is_untrue_of_the_points_is_refused(mark):
    with pytest.raises(NotToScale):
        mark(triangle())


def test_a_label_with_no_clear_place_is_refused_rather_than_drawn_over_a_line():
    sliver = Diagram({"O": 0j, "A": 1 + 0j, "B": polar(1, 4)}).lines("AOB").angle("AOB", "4°")
    with pytest.raises(Crowded):
        sliver.figure("en", "An angle.")


def test_markup_in_a_label_or_description_stays_text():
    figure = triangle().length("AB", "<b>&").figure("en", '"><script>')
    assert "<b>&" in labels(figure)
    assert ElementTree.fromstring(figure.svg).get("aria-label").startswith('"><script>')


def test_a_cone_s_slant_height_is_written_outside_it_and_not_beside_its_height():
    x, y = labels(cone(18, 24).length("VA", "30 cm").figure("en", "A cone."))["30 cm"]
    apex_height = 140
    assert x > (apex_height + y) * 18 / 24
