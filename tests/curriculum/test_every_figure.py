import pytest
from defusedxml import ElementTree

from curriculum.generators import Variation, catalogue, propose
from questions.figures.axes import Axes, number_line, square_size, step_size
from questions.figures.canvas import MAX_WIDTH
from questions.figures.charts import bar_chart
from questions.request import GenerationRequest


def parsed(figure):
    return ElementTree.fromstring(figure.svg)


def heights_of_labels(figure):
    return {text.text: float(text.get("y")) for text in parsed(figure).findall(".//{*}text")}


@pytest.mark.sweep(one_in=5)
@pytest.mark.parametrize("skill", [skill for skill, generator in catalogue().items() if generator.has_figures])
def test_a_figure_fits_a_phone_needs_no_inline_style_and_has_a_text_alternative(skill):
    questions = (
        propose(GenerationRequest(skill, level, "zh-hans"), 0, Variation(shape=shape)).question
        for shape, level in catalogue()[skill].shapes.items()
    )
    figures = [question.figure for question in questions if question.figure]
    assert figures
    for figure in figures:
        assert float(parsed(figure).get("width")) <= MAX_WIDTH
        assert "style" not in figure.svg.replace("font-style", "")
        assert parsed(figure).get("aria-label") == figure.alt
        assert "。" in figure.alt


def test_a_point_is_drawn_where_a_page_expects_its_coordinates_to_be():
    dot = parsed(Axes(-6, 6).points({"A": (2, -3)}).figure("en")).find(".//{*}circle")
    assert (float(dot.get("cx")), float(dot.get("cy"))) == (2 * square_size(-6, 6), 3 * square_size(-6, 6))


def test_a_number_line_has_each_number_where_a_page_expects_it():
    texts = parsed(number_line(3, 5, 5, "en")).findall(".//{*}text")
    assert {text.text: float(text.get("x")) for text in texts} == {str(n): n * 5 * step_size(10) for n in (3, 4, 5)}


def test_a_bar_reaches_its_value_on_the_scale():
    figure = bar_chart([("Tea", 20)], 5, "en", "Cups")
    bar = parsed(figure).find(".//{*}path[@fill-opacity]").get("d")
    top = float(bar.split("L")[1].split()[1])
    scale = heights_of_labels(figure)
    assert top == pytest.approx(scale["20"] - scale["0"], abs=0.2)
