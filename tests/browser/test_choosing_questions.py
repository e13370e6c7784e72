from django.urls import reverse
from playwright.sync_api import expect

from assignments.models import Assignment
from tests.cast import make_revision


def test_questions_are_set_in_the_order_of_their_ticks(cast, visit):
    one, two, three = (make_revision(author=cast.teacher).item.pk for _ in range(3))
    page = visit(cast.teacher, reverse("assignments:new", args=[cast.classroom.pk, "chosen"]))
    for item in (three, one, three, two, three):
        page.locator(f"[name=items][value='{item}']").click()
    page.get_by_role("button", name="Set it").click()
    expect(page.get_by_role("link", name="Enter marks")).to_be_visible()
    assert [question.item_id for question in Assignment.objects.get().questions.all()] == [one, two, three]
