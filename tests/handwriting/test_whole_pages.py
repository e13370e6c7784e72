import subprocess

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from handwriting.cleaning import clean
from handwriting.local.orientation import upright
from handwriting.pages.numbers import sections_of
from handwriting.pages.reader import PageReader
from handwriting.reading import Aside, Expectation
from tests.handwritten import INK, write, written_page

WORKING = ["3x+6=21", "3x=15", "x=5"]


def page_of(*lines, beside=()):
    canvas = np.array(written_page(*lines, size=(1100, 600)))
    for text, left, top in beside:
        write(canvas, text, left, top)
    return canvas


def stroke(canvas, *points):
    cv2.polylines(canvas, [np.array(points, np.int32)], False, INK, 2, cv2.LINE_AA)


def read(canvas):
    return PageReader().read(clean(Image.fromarray(canvas)), Expectation("x"))


def kept(lines):
    return [line.latex for line in lines if not line.aside]


@pytest.mark.parametrize(
    "points",
    [
        [(80, 224), (170, 218), (280, 221)],
        [(85 + 9 * (at // 2) + 30 * (at % 2), 198 + 44 * (at % 2)) for at in range(36)],
    ],
    ids=["struck through", "scribbled over"],
)
def test_a_crossed_out_line_is_left_out_but_listed_in_its_place(points):
    canvas = page_of("3x+6=21", "3x=27", "3x=15", "x=5")
    stroke(canvas, *points)
    lines = read(canvas)
    assert (kept(lines), lines[1].aside, lines[1].sure) == (WORKING, Aside.CROSSED_OUT, False)


def test_an_underlined_answer_is_not_crossed_out():
    canvas = page_of("3x=750", "x=250")
    stroke(canvas, (80, 240), (290, 241))
    assert not any(line.aside for line in read(canvas))


def test_two_columns_are_read_one_after_the_other_and_the_join_is_not_sure():
    lines = read(page_of("3(x+2)=21", "3x+6=21", beside=[("3x=15", 650, 95), ("x=5", 650, 215)]))
    assert (kept(lines), lines[2].sure) == (["3(x+2)=21", *WORKING], False)


def test_a_gap_before_each_equals_sign_makes_no_columns():
    lines = read(page_of("3x+6", "3x", beside=[("=21", 360, 80), ("=15", 360, 200)]))
    assert kept(lines) == WORKING[:2]


def test_a_sum_in_the_margin_and_a_labelled_diagram_are_left_out():
    canvas = page_of(*WORKING, beside=[("21", 930, 60), ("-6", 915, 125), ("15", 930, 215), ("8", 640, 510)])
    stroke(canvas, (900, 190), (1000, 190))
    stroke(canvas, (520, 490), (780, 490), (520, 290), (520, 490))
    lines = read(canvas)
    assert (kept(lines), {line.aside for line in lines}) == (WORKING, {None, Aside.DRAWING, Aside.SIDE_WORKING})
    assert not any(line.sure for line in lines if line.aside)


def test_a_page_is_cut_at_the_numbers_of_its_questions_in_either_column():
    numbers = [("1)", 30, 80), ("2", 30, 320), ("3)", 560, 80)]
    answers = [("3x=15", 140, 80), ("x=5", 140, 200), ("2.5x=4", 140, 320), ("4+5", 680, 80), ("2", 680, 200)]
    page = clean(Image.fromarray(page_of(beside=numbers + answers)))
    sections = sections_of(page, ["1", "2", "3"], "1")
    assert {label: kept(PageReader().read(own, Expectation("x"))) for label, own in sections} == {
        "1": ["3x=15", "x=5"],
        "2": ["2.5x=4"],
        "3": ["4+5", "2"],
    }


def test_chinese_on_a_sideways_page_is_not_taken_apart():
    found = subprocess.run(["fc-match", "-f", "%{file}", "sans:lang=zh-cn"], capture_output=True, text=True, check=True)
    page = written_page("", "3x=15")
    for text, top in (("解：设3年后有x人", 60), ("答：x=5 后", 320)):
        ImageDraw.Draw(page).text((90, top), text, INK, ImageFont.truetype(found.stdout, 44))
    lines = PageReader().read(upright(clean(page.rotate(90, expand=True))), Expectation("x"))
    assert ["后" in line.latex for line in lines] == [True, False, True]
    assert "答" in lines[2].latex
