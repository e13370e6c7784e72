from playwright.sync_api import expect

from grading.models import PhotoAnswer, Submission
from jobs.running import run_waiting_jobs
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import practise
from tests.handwritten import on_the_pad
from tests.photographed import SOLVE


def write_with_a_finger(page, strokes):
    page.locator("canvas").evaluate("canvas => canvas.scrollIntoView()")
    box, screen = page.locator("canvas").bounding_box(), page.context.new_cdp_session(page)
    for stroke in strokes.split(";"):
        values = [int(value) * box["width"] / 1000 for value in stroke.split()]
        points = [{"x": box["x"] + x, "y": box["y"] + y} for x, y in zip(values[::2], values[1::2], strict=True)]
        for number, point in enumerate([*points[:: max(1, len(points) // 12)], points[-1]]):
            kind = "touchMove" if number else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_writing_outlives_a_lost_connection_is_read_and_goes_in_with_one_tap(cast, visit):
    practise(cast.student, SOLVE)
    page = visit(cast.student, "/practice/", width=360, has_touch=True)
    page.get_by_role("link", name="Write it by hand").click()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.context.set_offline(True)
    write_with_a_finger(page, on_the_pad("x=5", size=130) + ";800 100 900 200")
    for name in ("Undo", "Clear", "Undo"):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_text("Keep writing: it is kept here")).to_be_visible()
    assert not PhotoAnswer.objects.exists()

    address = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(address)
    page.wait_for_function("() => !keptWork.hasUnsent()")
    run_waiting_jobs()
    expect(page.locator(".pad-reading annotation")).to_contain_text(["x = 5"])
    assert_fits_and_is_accessible(page, "pad")
    page.get_by_role("button", name="Yes, hand it in").click()
    expect(page.get_by_text("is being marked")).to_be_visible()
    assert (Submission.objects.get().answer.lines, PhotoAnswer.objects.get().is_confirmed) == (("x=5",), True)
