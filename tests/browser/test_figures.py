from pathlib import Path

from curriculum.generators import catalogue, propose
from questions.request import Conventions, GenerationRequest
from questions.richtext import clean_svg

FIND_COLLISIONS = Path(__file__).with_name("label_collisions.js").read_text()
READERS = (("en", Conventions(us_units=True)), ("zh-hans", Conventions()))


def collisions(browser, drawings):
    page = browser.new_page()
    page.set_content("".join(f'<figure id="{name}">{clean_svg(svg)}</figure>' for name, svg in drawings.items()))
    found = page.evaluate(FIND_COLLISIONS)
    page.close()
    return found


def test_no_label_of_any_generator_touches_a_line_another_label_or_the_edge(browser):
    drawings = {}
    for skill, generator in catalogue().items():
        for level in generator.difficulties if generator.has_figures else ():
            for seed, (language, conventions) in enumerate(READERS * 2):
                request = GenerationRequest(skill, level, language, conventions=conventions)
                if figure := propose(request, seed).question.figure:
                    drawings[f"{skill}/{level}/{seed}"] = figure.svg
    assert len(drawings) > 300
    assert collisions(browser, drawings) == []


def test_the_check_sees_each_kind_of_collision(browser):
    svg = (
        '<svg viewBox="0 0 100 100" width="100"><path d="M0 16L100 16" stroke="black"/><text x="50" y="20">A</text>'
        '<text x="50" y="50">B</text><text x="54" y="52">C</text><text x="99" y="80">D</text></svg>'
    )
    assert collisions(browser, {"bad": svg}) == ["bad: A touches a line", "bad: B touches C", "bad: D is cut off"]
