import re

from django.urls import reverse
from playwright.sync_api import expect

from assignments.models import Assignment
from tests.browser.looking import assert_fits_and_is_accessible


def test_a_teacher_finds_a_misspelt_skill_reads_its_samples_and_sets_it(cast, visit):
    page = visit(cast.teacher, reverse("assignments:new", args=[cast.classroom.pk, "generated"]))
    page.get_by_label("Find a skill").fill("pythagorus")
    found = page.locator("[data-found-skills] .skill-line").first
    found.get_by_text("Sample questions").click()
    expect(found).to_contain_text("Answer:")
    found.get_by_role("checkbox").check()
    skill = found.get_by_role("checkbox").get_attribute("value")
    page.get_by_label("Number of questions").fill("1")
    page.get_by_role("button", name="Set it").click()
    expect(page.get_by_text("The assignment is set.")).to_be_visible()
    assert Assignment.objects.get().questions.get().skill_id == skill


def test_a_drop_down_of_skills_is_searched_by_any_name(cast, visit):
    page = visit(cast.teacher, reverse("authoring:bank"), width=360)
    page.locator("details:has(select[name=skill]) > summary").click()
    search = page.get_by_placeholder("Look one up")
    search.fill("zzqqxx")
    expect(page.get_by_text("Nothing matches that.")).to_be_visible()
    search.fill("pythagorus")
    expect(page.locator(".skill-search button").first).to_be_visible()
    assert_fits_and_is_accessible(page, "skill-search")
    search.press("Enter")
    expect(page.locator("select[name=skill]")).to_have_value(re.compile("pythagoras"))
