"""Drawings and proofs on worksheets and answer keys."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from assignments.composing import chosen_question
from assignments.editing import set_assignment
from assignments.worksheets import issue_versions
from grading.models import PilePage, Submission
from grading.photos.box_finding import boxes_on
from questions.content import Question
from tests.assignments.homework import sum_to
from tests.assignments.paper import decide, listed
from tests.browser.test_drawn_answers import generated
from tests.cast import make_revision
from tests.grading.photos.test_piles import scan
from userfiles.photos import open_pages

CONSTRUCTION = ("ruler-and-compass-constructions", "copy_an_angle")
IMAGE = ("enlargements", "enlarge_from_another_centre")


def printout(cast, visit, name, *questions):
    made = [make_revision(*each.parts, stem=each.stem, figure=each.figure, author=cast.teacher) for each in questions]
    chosen = [chosen_question(revision.item) for revision in made]
    assignment = set_assignment(
        teacher=cast.teacher,
        classroom=cast.classroom,
        questions=chosen,
        title="Mixed",
        kind="chosen",
        students=[cast.student],
    )
    issue_versions(assignment, teacher=cast.teacher, versions=1, language="en")
    return visit(cast.teacher, reverse(f"assignments:{name}", args=[assignment.pk]))


def test_a_figure_is_printed_once_at_true_size_inside_its_box_and_its_scan_goes_to_the_teacher(cast, visit):
    page = printout(cast, visit, "sheets", generated(*CONSTRUCTION), generated(*IMAGE))
    expect(page.locator(".question-figure")).to_have_count(2)
    page.emulate_media(media="print")
    assert page.locator(".true-size svg").bounding_box()["width"] == pytest.approx(101.875 * 96 / 25.4, abs=1)
    [sheet] = open_pages(page.pdf(format="A4"))
    sheet = sheet.point(lambda shade: 0 if shade < 230 else 255)
    found = boxes_on(sheet)
    assert [(box.is_whole, box.is_empty) for box in found.boxes] == [(True, False)] * 2
    pile = scan(cast.teacher, sheet)
    assert pile.pages.get().status == PilePage.Status.MATCHED
    assert [each.grade.review_reason for each in Submission.objects.all()] == ["A teacher marks drawings."] * 2


def test_a_printed_figure_does_not_make_a_blank_sheet_count_and_is_never_given_0_unseen(cast, visit):
    page = printout(cast, visit, "sheets", generated(*IMAGE), Question(parts=(sum_to(24),)))
    pile = scan(cast.teacher, *open_pages(page.pdf(format="A4")))
    assert "Student" in listed(pile, "blank")
    assert not Submission.objects.exists()
    decide(pile, "blank")
    assert [each.grade.marks for each in Submission.objects.order_by("exercise")] == [None, 0]


def test_a_key_shows_the_model_proof_the_drawn_answers_and_on_request_each_step(cast, visit):
    proof = generated("proving-congruence", "kite_by_sides")
    page = printout(cast, visit, "answer_keys", generated(*CONSTRUCTION), generated(*IMAGE), proof)
    expect(page.locator(".key-figure")).to_have_count(2)
    expect(page.locator(".printed-key li")).to_have_count(len(proof.parts[0].proof.solution))
    page.get_by_role("link", name="With worked solutions").click()
    expect(page.locator(".step-figure").first).to_be_visible()
