import json

import cv2
import numpy as np
import pytest
from django.core.management import CommandError, call_command
from PIL import Image, ImageFilter

from handwriting.cleaning import clean
from handwriting.local import reader
from handwriting.local.blots import blots_in
from handwriting.local.grammar import tokens_of
from handwriting.local.layout import places_of
from handwriting.local.lines import lines_in
from handwriting.local.network import BAR, PARTS, known_symbols
from handwriting.local.orientation import upright
from handwriting.local.reader import LocalReader
from handwriting.local.sureness import is_ambiguous
from handwriting.quality import Flaw, flaw_in
from handwriting.reading import Expectation, words_as_latex
from tests.handwritten import INK, shadowed, write, written_page

WORKING = ["3(x+2)=21", "3x+6=21", "3x=27", "x=9"]


def read(page, letters=""):
    return LocalReader().read(upright(clean(page)), Expectation(letters, has_question=True))


def latex(page, letters=""):
    return [line.latex for line in read(page, letters)]


def on_a_desk(page):
    corners = np.array([[0, 0], [page.width, 0], page.size, [0, page.height]], np.float32)
    seen = np.array([[170, 90], [1000, 130], [1080, 830], [90, 800]], np.float32)
    desk = np.random.default_rng(0).normal((90, 60, 35), 12, (900, 1200, 3)).clip(0, 255).astype(np.uint8)
    matrix = cv2.getPerspectiveTransform(corners, seen)
    return Image.fromarray(
        cv2.warpPerspective(np.asarray(page), matrix, (1200, 900), desk, borderMode=cv2.BORDER_TRANSPARENT)
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda page: shadowed(page).rotate(90, expand=True),
        lambda page: page.rotate(180),
        lambda page: page.rotate(6, Image.BICUBIC, expand=True, fillcolor=(246, 246, 246)),
        on_a_desk,
    ],
    ids=["sideways and shadowed", "upside down", "skewed", "on a desk"],
)
def test_a_ruled_page_reads_the_same_however_it_was_photographed(spoil):
    assert latex(spoil(written_page(*WORKING, ruled=True))) == WORKING


@pytest.mark.parametrize("degrees", [90, 270])
def test_a_sideways_page_is_turned_although_its_columns_of_digits_can_be_read(degrees):
    lines = ["8x-12-2x=3x+14", "6x-12-10=3x+14", "6x-22=3x+14", "6x-3x=14+22", "3x=14+22", "3x=36", "x=12"]
    page = written_page(*lines, size=(900, 1100), pitch=140)
    assert latex(page.rotate(degrees, expand=True), "x") == lines


def test_a_fraction_can_hold_a_root():
    page = np.array(written_page())
    write(page, "2+√{3}", 100, 80)
    cv2.line(page, (90, 145), (280, 145), INK, 3)
    write(page, "5", 170, 160)
    assert latex(Image.fromarray(page)) == [r"\frac{2+\sqrt{3}}{5}"]


@pytest.mark.parametrize(
    ("holders", "places"),
    [
        ([None, (0, "above"), (0, "below")], [None, (0, "above"), (0, "below")]),
        ([None, (0, "above"), (0, "above")], [None, None, None]),
        ([(1, "above"), (0, "above"), (2, "below")], [None, None, None]),
    ],
    ids=["whole", "no denominator", "each holds the other"],
)
def test_a_fraction_is_made_only_with_both_its_parts(holders, places):
    symbols = lines_in(clean(written_page("474")).ink)[0].symbols
    chances = np.zeros((3, 13))
    chances[:, 0] = 0.1
    for own, holder in zip(chances, holders, strict=True):
        own[1 + 4 * holder[0] + PARTS.index(holder[1]) if holder else 0] = 0.9
    for symbol in symbols:
        symbol.chances = np.eye(len(symbol.chances))[known_symbols().index(BAR)]
    assert places_of(symbols, chances) == places


def test_a_short_line_is_sure_only_where_a_question_says_which_letters_to_expect():
    page = clean(written_page("-35"))
    assert [LocalReader().read(page, Expectation(has_question=has))[0].sure for has in (False, True)] == [False, True]


@pytest.mark.parametrize(("levels", "is_doubtful"), [(" ^ ", False), (" ^^", True)])
def test_a_power_of_several_symbols_is_never_sure(levels, is_doubtful):
    assert is_ambiguous(list(tokens_of("21x", levels)), "x") == is_doubtful


def test_fractions_powers_and_roots_are_read_from_their_layout():
    page = written_page("{3x|4}+{5|6}=2", "x^2-4x=32", "y=2√{35}", pitch=190)
    assert latex(page) == [r"\frac{3x}{4}+\frac{5}{6}=2", "x^{2}-4x=32", r"y=2\sqrt{35}"]


def test_symbols_that_touch_are_parted_and_each_keeps_its_box():
    page = np.array(written_page("5"))
    write(page, "8", 117, 80)
    ink = clean(Image.fromarray(page)).ink
    assert len(blots_in(ink)) == 1
    five, eight = sorted(lines_in(ink)[0].symbols, key=lambda symbol: symbol.left)
    assert (five.name, eight.name) == ("5", "8")
    assert (five.left, eight.left) == pytest.approx((90, 117), abs=8)
    assert five.mask.sum() + eight.mask.sum() == ink.sum()


def test_like_symbols_have_like_features():
    first, other, second = sorted(lines_in(clean(written_page("474")).ink)[0].symbols, key=lambda symbol: symbol.left)
    assert np.linalg.norm(first.features - second.features) < 0.6 * np.linalg.norm(first.features - other.features)


def test_long_fraction_bars_in_a_close_crop_are_not_taken_for_rules():
    page = written_page(*["{24x+36-58|4}"] * 3, size=(560, 620), pitch=190)
    assert latex(page, "x") == [r"\frac{24x+36-58}{4}"] * 3


def test_a_minus_sign_between_close_lines_is_no_fraction_bar():
    lines = ["2345+678", "63-25=38", "4567+892"]
    assert latex(written_page(*lines, pitch=58)) == lines


def test_a_false_line_is_read_as_written_and_as_surely_as_a_true_one():
    true, false = read(written_page("7×8=56", "7×8=58"))
    assert (true.latex, false.latex) == (r"7\times 8=56", r"7\times 8=58")
    assert true.sure and false.sure


def test_each_line_has_its_place_on_the_page():
    places = [line.place for line in read(written_page("2+3", "45-6"))]
    assert [place.top * 700 for place in places] == pytest.approx([80, 200], abs=10)
    assert [place.left * 900 for place in places] == pytest.approx([90, 90], abs=8)


def test_noise_leaves_no_scrap_of_a_rule_to_be_read_as_a_minus_sign():
    dim = np.array(shadowed(written_page("3x+6=21", "3x-2=15", "x=5", ruled=True))) * 0.6 + 70
    noisy = (dim + np.random.default_rng(0).normal(0, 7, (700, 900, 1))).clip(0, 255).astype(np.uint8)
    assert latex(Image.fromarray(noisy), "x") == ["3x+6=21", "3x-2=15", "x=5"]


def test_lines_past_the_limit_are_shown_as_unread(monkeypatch):
    monkeypatch.setattr(reader, "MAX_LINES", 1)
    assert [(line.latex, line.sure) for line in read(written_page("2+3", "4+5", "6+7"))] == [("2+3", True), ("", False)]


def test_a_scribble_is_never_sure():
    canvas = np.full((400, 700, 3), 250, np.uint8)
    scrawl = np.random.default_rng(1).integers((100, 150), (420, 215), (25, 2)).astype(np.int32)
    cv2.polylines(canvas, [scrawl], False, (30, 30, 30), 3)
    assert [line.sure for line in read(Image.fromarray(canvas))] == [False]


def test_neat_working_is_sure():
    page = written_page("3(x+2)=21", "{3x|4}=2.5", "x^2=√{35}", "18÷9=2", size=(900, 820), pitch=180, ruled=True)
    assert [line.sure for line in read(page, "x")] == [True] * 4


@pytest.mark.parametrize(
    ("text", "stroke"),
    [
        ("25+3", [(100, 150), (200, 150)]),
        ("25+3", [(232, 100), (233, 100)]),
        ("25+3", [(250, 0), (250, 699)]),
    ],
    ids=["a bar below", "a dot after", "a stroke across the page"],
)
def test_a_line_with_ink_that_its_reading_leaves_out_is_never_sure(text, stroke):
    page = np.array(written_page(text, "", "", "46-7"))
    assert [line.sure for line in read(Image.fromarray(page))] == [True, True]
    cv2.line(page, *stroke, INK, 3)
    assert not read(Image.fromarray(page))[0].sure


def test_a_minus_sign_that_touches_a_root_sign_is_read():
    page = np.array(written_page("√{ 6}"))
    cv2.line(page, (110, 100), (132, 100), INK, 3)
    assert latex(Image.fromarray(page)) == [r"\sqrt{-6}"]


def test_a_letter_that_the_question_does_not_use_is_never_sure():
    page = written_page("3a+4=19")
    assert [line.sure for letters in ("a", "x") for line in read(page, letters)] == [True, False]


def test_a_digit_like_one_of_the_questions_letters_is_never_sure():
    page = written_page("x+5=18")
    assert [line.sure for letters in ("x", "xs") for line in read(page, letters)] == [True, False]


@pytest.mark.parametrize(("text", "is_doubtful"), [("x=2.75", False), ("x=2,75", True)])
def test_a_comma_between_digits_is_never_sure(text, is_doubtful):
    assert is_ambiguous(list(tokens_of(text, " " * len(text))), "x") == is_doubtful


def test_neat_long_lines_are_read_with_confidence():
    assert read(written_page("8x-12-2x-10=3x+14"), "x")[0].confidence > 0.9


def test_a_letter_with_a_look_alike_is_sure_only_where_the_question_settles_it():
    page = written_page("2n+3")
    assert [(line.latex, line.sure) for letters in ("n", "", "mn") for line in read(page, letters)] == [
        ("2n+3", True),
        ("2n+3", False),
        ("2n+3", False),
    ]


def test_the_questions_letters_settle_whether_one_is_a_capital():
    page = written_page("v=24")
    assert (latex(page, "v"), latex(page, "V")) == (["v=24"], ["V=24"])


def test_words_are_kept_apart_from_the_mathematics_among_them():
    assert words_as_latex("so x=5 apples") == r"\text{ so }x=5\text{ apples }"
    assert words_as_latex(r"答：\input{x}") == r"\text{ 答： input }x"


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda page: page, None),
        (shadowed, None),
        (lambda page: page.filter(ImageFilter.GaussianBlur(1.5)), None),
        (lambda page: page.filter(ImageFilter.GaussianBlur(7)), Flaw.BLURRED),
        (lambda page: page.point(lambda level: level // 8), Flaw.DARK),
        (lambda page: shadowed(written_page(ruled=True)), Flaw.BLANK),
    ],
)
def test_only_an_unreadable_photo_has_a_flaw(spoil, flaw):
    assert flaw_in(spoil(written_page(*WORKING, ruled=True))) == flaw


def test_a_large_photo_is_judged_whole_unless_a_sample_shows_sharp_writing():
    squared = Image.new("RGB", (2000, 1500), "white")
    for place in range(60, 2000, 250):
        squared.paste((120, 130, 170), (place, 0, place + 3, 1500))
        squared.paste((120, 130, 170), (0, place, 2000, place + 3))
    written = squared.copy()
    written.paste(written_page(*WORKING).crop((0, 0, 700, 600)), (1200, 800))
    photos = (squared, written, written.filter(ImageFilter.GaussianBlur(16)))
    assert [flaw_in(photo) for photo in photos] == [Flaw.BLANK, None, Flaw.BLURRED]


def test_the_command_gives_a_result_for_each_file_even_a_bad_one(tmp_path, capsys):
    written_page("2x=8").save(tmp_path / "good.png")
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    (tmp_path / "bad.png").write_text("no picture")
    call_command("read_photo", *(tmp_path / name for name in ("bad.png", "good.png", "dot.png", "gone.png")))
    bad, good, dot, gone = map(json.loads, capsys.readouterr().out.splitlines())
    assert [line["latex"] for line in good["lines"]] == ["2x=8"]
    assert good["final_answer"] == {"latex": "2x=8", "unit": ""}
    assert (dot["lines"], "not a photo" in bad["error"], "error" in gone) == ([], True, True)
    with pytest.raises(CommandError, match="not a photo"):
        call_command("read_photo", tmp_path / "bad.png")
