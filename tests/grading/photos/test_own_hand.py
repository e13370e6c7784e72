import io
import json
import zipfile
from datetime import timedelta

import pytest

from accounts.student_data import erase_student, export_student
from grading.models import PhotoAnswer, PhotoLine
from grading.photos.own_hand import with_hand_of
from grading.photos.retention import delete_old_photos
from handwriting import hands
from handwriting.reading import Expectation, Glyph
from tests.cast import practise
from tests.photographed import SOLVE, confirmed, photograph


def symbols_known(student):
    hand = with_hand_of(student.pk, Expectation()).hand
    return "".join(sorted(hand.shapes)) if hand else ""


@pytest.mark.parametrize(
    ("text", "learnt"),
    [(r"x=\frac{17}{4}", "x=174"), ("x = 11/4", "x=114"), ("x=1/4", "x=14"), ("y+2.5", "")],
    ids=["confirmed", "corrected", "a symbol fewer", "another answer"],
)
def test_glyphs_take_the_symbols_that_a_person_gave_them(text, learnt):
    glyphs = [Glyph(symbol, "ink") for symbol in "x=174"]
    assert "".join(sample.symbol for sample in hands.samples_in(glyphs, text)) == learnt


def test_a_correction_changes_only_that_students_next_reading_and_never_makes_it_sure(cast, monkeypatch):
    # This 9 is so clear that a hand of the usual weight would rightly be overruled.
    for name, value in {"WEIGHT": 1000, "FURTHEST_BEHIND": 100, "MOST_READINGS": 500}.items():
        monkeypatch.setattr(hands, name, value)
    photo = photograph(practise(cast.student, SOLVE), "x=49")
    assert symbols_known(cast.student) == ""
    confirmed(photo, {0: "x=4q"})
    own, other = (photograph(practise(each, SOLVE), "x=49").lines()[0] for each in (cast.student, cast.classmate))
    assert [(line.text, line.is_sure) for line in (own, other)] == [("x=4q", False), ("x=49", True)]


def test_a_hand_is_exported_and_goes_with_its_photos_or_its_student(cast):
    for student in (cast.student, cast.classmate):
        confirmed(photograph(practise(student, SOLVE), "x=5"))
    export_student(cast.student, file := io.BytesIO(), admin=cast.admin)
    (line,) = json.loads(zipfile.ZipFile(file).read("grading.photoline.json"))
    assert [symbol for symbol, picture in line["glyphs"] if hands.unpacked(picture).any()] == list("x=5")
    erase_student(cast.student, admin=cast.admin)
    assert (PhotoLine.objects.count(), symbols_known(cast.classmate)) == (1, "5=x")
    PhotoAnswer.objects.update(taken_at=PhotoAnswer.objects.get().taken_at - timedelta(days=400))
    delete_old_photos()
    assert symbols_known(cast.classmate) == ""
