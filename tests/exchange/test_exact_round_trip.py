"""What we export comes back as it was, unless someone has changed it since."""

import base64
import io
import json
import random
import re
from functools import cache

import pytest
from django.urls import reverse
from PIL import Image

from authoring.importing import carry_out_import, confirm_import, hold_import
from curriculum.generators import catalogue, generate
from exchange.gift_export import write_gift
from exchange.originals import Original
from exchange.outgoing import BY_HAND, ONE_VERSION
from exchange.qti.export import write_qti
from exchange.reading import read_questions
from exchange.xml_export import write_moodle_xml
from mathcore import parse, to_plain
from questions.bank import add_question
from questions.content import Key, Question, RandomNumbers
from questions.figures.axes import number_line
from questions.models import Item, Skill
from questions.parts import PART_TYPES, BlanksPart, EssayPart, NumericPart
from questions.parts.written import Criterion, KeyPoint
from questions.picture_files import picture_name, prepare_picture
from questions.request import GenerationRequest
from tests.cast import signed_in
from tests.exchange.exported import edited, moodle_boxes, moodle_marks, without_our_copy
from tests.exchange.imported import imported, only
from tests.questions.test_answer_types import example
from userfiles.photos import as_jpeg

every_format = pytest.mark.parametrize("write", [write_moodle_xml, write_gift, write_qti])
AWKWARD = ["A pen costs $3 and a book costs $5.", r"$\frac{1}{2} < x$", "2*3*4", "{a} ~ #1 = b::c", "]]> & <b>", "面积"]
AWKWARD += ["\n\n", "// no comment", "[blank1]", "\\", "e\u0301\u00a0\x0b", "**bold**", "\r\n", "{1:SA:=x}"]
QUARTERS = NumericPart(prompt="Three of four equal shares?", key=Key(answers=("3/4",), form="lowest_terms"))
MARKED_ESSAY = EssayPart(
    prompt="Explain.", key_points=(KeyPoint(text="Equal sides"),), rubric=(Criterion(name="Clarity", marks=0.5),)
)


@cache
def generated():
    draw = random.Random(16)
    requests = [
        GenerationRequest(skill, draw.choice(each.difficulties), draw.choice(["en", "zh-hans"]))
        for skill, each in catalogue().items()
    ]
    return [
        Original(generate(each, draw.randrange(10**6)).question, skill=each.skill, difficulty=each.difficulty)
        for each in requests
    ]


def written():
    draw = random.Random(5)

    def text():
        return " ".join(draw.sample(AWKWARD, 3))

    for kind in [*PART_TYPES] * 3:
        parts = [example(each) for each in (kind, *draw.sample(list(PART_TYPES), draw.randrange(3)))]
        parts = [part.model_copy(update={"hints": (text(),), "marks": draw.randint(1, 5)}) for part in parts]
        figure = draw.choice([None, number_line(-3, 3, 1, "en")])
        question = Question(stem=text(), figure=figure, parts=(*parts, *draw.choice([(), (QUARTERS, MARKED_ESSAY)])))
        yield Original(question, title=draw.choice(["", "A: $1 {x}"]), name="Untitled", difficulty=draw.randint(1, 3))
    # Drafts may lack anything.
    yield from (Original(Question(parts=(kind(),)), name="Empty") for kind in PART_TYPES.values())


def export(write, *parts, pictures=None, stem=""):
    return write([Original(Question(stem=stem, parts=parts), "Title")], pictures or {}).content


@every_format
def test_every_type_and_every_generator_comes_back_exactly(write):
    originals = [*generated(), *written()]
    entries = read_questions(write(originals, {}).content).entries
    assert [(each.question, each.title, each.skill, each.difficulty, each.problems) for each in entries] == [
        (each.question, each.title, each.skill, each.difficulty, []) for each in originals
    ]


def test_every_generated_key_earns_its_marks_in_moodle_or_is_listed_for_the_teacher():
    marked = 0
    for original in generated():
        exported = write_moodle_xml([original], {})
        keys = [key for part in original.question.parts if getattr(part, "has_one_key", True) for key in part.box_keys]
        if not all(part.box_keys or part.option_texts for part in original.question.parts):
            assert BY_HAND in exported.notes[0]
        if keys and not list(moodle_boxes(exported.content)):
            assert BY_HAND in exported.notes[0]
            continue
        for key, box in zip(keys, moodle_boxes(exported.content), strict=True):
            typed = key.answers[0] if key.is_text else to_plain(parse(key.answers[0]))
            if original.question.language != "en" and " or " in typed:
                typed = typed.replace(" or ", "或").replace(" ", "")
            assert (moodle_marks(box, typed), moodle_marks(box, "98765")) == (1, 0), (key, box)
            assert not any(re.search(r"\\[a-z]", answer) for answer, *_rest in box[2])
            marked += 1
    assert marked > 100


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (Key(answers=("3/4",)), ["3/4", "0.75"], ["3", "3/5"]),
        (Key(answers=(r"\frac{7}{4}",), form="mixed_number"), ["1 3/4"], ["13/4", "1.75", "7/4"]),
        (Key(answers=(r"x=2\text{ or }x=-1",)), ["x=-1 or x=2", "2, -1"], ["2", "x=2"]),
        (Key(answers=(r"2^2\times3",), form="factored"), ["2^2*3", "3 x 2^2", "2²×3"], ["12", "2^2+3"]),
        (Key(answers=(r"5\pi",), unit="cm"), ["5pi", "5π cm"], ["5"]),
        (Key(answers=("1 h 20 min",)), ["1 h 20 min", "1h 20min", "1h20min"], ["1", "20"]),
        (Key(answers=(r"x=\pm3",)), ["x=3 or x=-3", "3 or -3", "3, -3", "±3"], ["3", "x=3"]),
        (Key(answers=("12 kg",), tolerance={"absolute": 0.5}), ["12.4", "12 kg"], ["13"]),
        (Key(answers=("2/3",), tolerance={"decimal_places": 2}), ["0.67"], ["0.66", "2"]),
    ],
)
def test_moodle_accepts_a_key_as_students_type_it(key, right, wrong):
    (box,) = moodle_boxes(export(write_moodle_xml, NumericPart(prompt="Find it.", key=key)))
    assert [moodle_marks(box, each) for each in right + wrong] == [1] * len(right) + [0] * len(wrong)


def test_a_draft_with_an_empty_key_does_not_accept_everything_in_moodle():
    assert list(moodle_boxes(export(write_moodle_xml, NumericPart(key=Key(answers=("",)))))) == []


def test_the_formats_own_fields_keep_prices_blanks_in_formulas_and_the_marks_of_blanks():
    keys = (Key(answers=("2",)), Key(answers=("5",)))
    part = BlanksPart(prompt="A pen costs $3 and a book costs $5. $3 + _____ = _____$", blanks=keys, marks=4)
    content = without_our_copy(export(write_moodle_xml, part))
    assert rb"costs $3 and a book costs $5. \(3 + \){2:NUMERICAL:%100%2:0}\( = \){2:NUMERICAL:%100%5:0}" in content


def test_parts_stay_one_question_in_moodle_with_each_gap_in_its_place_and_its_own_weight():
    source = "A {2:MC:kite~=square} has {3:NM:=4} sides."
    question = only(
        f'<quiz><question type="cloze"><questiontext><text>{source}</text></questiontext></question></quiz>'
    ).question
    assert only(without_our_copy(export(write_moodle_xml, *question.parts, stem=question.stem))).question == question


@every_format
def test_what_a_teacher_changed_in_the_file_wins(write):
    content = write([Original(Question(parts=(QUARTERS,)), "Title", skill="own", difficulty=3)], {}).content
    (entry,) = read_questions(edited(content, lambda file: file.replace(b"3/4", b"3/5"))).entries
    assert (entry.question.parts[0].box_keys[0].answers, entry.skill, entry.difficulty) == (("3/5",), "own", 3)
    assert "has changed since" in entry.problems[0].message.say("en")


@every_format
def test_a_change_to_a_later_part_is_noticed_and_new_line_endings_are_not(write):
    content = export(write, QUARTERS, MARKED_ESSAY)
    assert len(imported(edited(content, lambda file: file.replace(b"Explain", b"Describe")))) == 2
    assert only(edited(content, lambda file: file.replace(b"\n", b"\r\n"))).question.parts == (QUARTERS, MARKED_ESSAY)


@pytest.mark.parametrize("write", [write_gift, write_qti])
def test_random_numbers_come_back_and_other_programs_get_one_version(write):
    part = NumericPart(prompt="Double [[a]].", key=Key(answers=("[[2*a]]",)))
    question = Question(numbers=RandomNumbers(definitions=("a = 2..9",)), parts=(part,))
    exported = write([Original(question)], {})
    assert (only(exported.content).question, only(exported.content).status) == (question, "published")
    version = only(without_our_copy(exported.content))
    assert version.earns(str(2 * int(re.findall(r"\d", version.text)[0]))) == [1]
    assert ONE_VERSION in exported.notes[0]


@every_format
def test_our_copy_passes_the_same_gate(write):
    copied = NumericPart(prompt="Simplify $2a + 5a$.", key=Key(answers=("2a + 5a",)))
    unkeyed = NumericPart(prompt="How many?")
    assert [only(export(write, part)).status for part in (copied, unkeyed, QUARTERS)] == ["draft", "draft", "published"]


@pytest.mark.parametrize(
    "change",
    [
        {"figure": {"svg": '<svg onload="go()"><script>go()</script></svg>', "alt": "A line"}},
        {"stem": f"![someone else's](picture:{'a' * 32})"},
        {"stem": "\x00"},
        {"stem": "\ud800"},
        {"language": "x" * 50},
        {"parts": [{"type": "essay", "marks": 10**12}]},
        {"parts": [{"type": "essay"}] * 101},
        {"parts": "none"},
    ],
)
def test_a_copy_that_we_could_not_have_written_is_not_used(change):
    def rewritten(found):
        copy = json.loads(base64.b64decode(found[0]))
        copy["content"] = json.dumps(json.loads(copy["content"]) | change)
        return base64.b64encode(json.dumps(copy).encode())

    content = export(write_moodle_xml, QUARTERS)
    question = only(re.sub(rb"(?<=<stepmark>)[^<]+", rewritten, content)).question
    assert question == only(without_our_copy(content)).question


@every_format
def test_drawings_and_photos_come_back_byte_for_byte(write):
    Image.new("RGB", (8, 8), "red").save(file := io.BytesIO(), "PNG")
    files = [prepare_picture(file.getvalue())[1], as_jpeg(Image.linear_gradient("L").convert("RGB"))]
    pictures = {picture_name(each): each for each in files}
    first, second = (f"![a square](picture:{name})" for name in pictures)
    parts = (EssayPart(prompt=second, hints=(first,)), EssayPart(prompt="And?"))
    batch = read_questions(export(write, *parts, pictures=pictures))
    assert (batch.entries[0].question.parts, batch.pictures) == (parts, pictures)


@every_format
def test_a_figure_outlasts_our_copy(write):
    question = Question(figure=number_line(-3, 3, 1, "en"), parts=(EssayPart(prompt="Describe it."),))
    assert only(without_our_copy(write([Original(question)], {}).content)).question == question


@pytest.mark.parametrize("name", ["xml", "gift", "qti"])
def test_a_bank_is_its_own_duplicate_and_reaches_a_colleague_whole(cast, name):
    skill = Skill.objects.first()
    mine = {"source": Item.Source.TEACHER, "author": cast.teacher}
    add_question(Question(parts=(QUARTERS,)), **mine, title="Shares", skill=skill, difficulty=3)
    add_question(Question(parts=(MARKED_ESSAY,)), **mine, status="draft")
    add_question(generated()[0].question, **mine)
    content = signed_in(cast.teacher).get(reverse("authoring:export"), {"format": name}).content

    def bank_after_importing(teacher):
        held = hold_import(read_questions(content), teacher=teacher, name="")
        confirm_import(held, skill=None, is_shared=False)
        carry_out_import(held.pk)
        items = Item.objects.filter(author=teacher).order_by("pk")
        return list(items.values_list("title", "skill", "difficulty", "status", "live__content"))

    own = bank_after_importing(cast.teacher)
    assert (len(own), own) == (3, bank_after_importing(cast.other_teacher))


def test_what_a_format_cannot_hold_is_listed_for_each_question_in_both_languages(cast):
    add_question(Question(parts=(MARKED_ESSAY,)), source="teacher", author=cast.teacher, title="Rhombus")
    client, address = signed_in(cast.teacher), reverse("authoring:export")
    assert "Rhombus</a><ul><li>The key points and the rubric become a note" in client.get(address).text
    assert "Rhombus</a><ul><li>得分点和评分标准" in client.get(address, headers={"Accept-Language": "zh-hans"}).text


def test_a_question_with_no_title_is_listed_by_its_words_as_students_see_them(cast):
    question = Question(stem=r"Is 6\*7 pens at \$2 over \$80?", parts=(MARKED_ESSAY,))
    add_question(question, source="teacher", author=cast.teacher)
    assert ">Is 6*7 pens at $2 over $80?" in signed_in(cast.teacher).get(reverse("authoring:export")).text
