from django.urls import reverse
from playwright.sync_api import expect

from assignments.models import Assignment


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
