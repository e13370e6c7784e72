from playwright.sync_api import expect

from grading.models import PhotoPage
from jobs.running import run_waiting_jobs
from tests.browser.looking import assert_fits_and_is_accessible
from tests.cast import practise
from tests.handwritten import as_file, shadowed, written_page
from tests.photographed import SOLVE, WITH_A_SLIP


def jpeg(picture):
    return {"name": "IMG_0412.jpg", "mimeType": "image/jpeg", "buffer": as_file(picture)}


def test_the_cross_lands_on_the_third_line_of_a_sideways_shadowed_photo(cast, visit):
    practise(cast.student, SOLVE)
    photo = shadowed(written_page(*WITH_A_SLIP, ruled=True)).rotate(90, expand=True)
    page = visit(cast.student, "/practice/", width=360)
    page.get_by_role("link", name="Photograph my work").click()

    page.get_by_label("Take a photo").set_input_files(jpeg(photo.point(lambda level: level // 8)))
    page.get_by_role("button", name="Send the photo").click()
    expect(page.get_by_role("alert")).to_contain_text("too dark")
    page.get_by_role("button", name="Remove this page").click()

    page.get_by_label("Choose files").set_input_files(jpeg(photo))
    for _ in range(2):
        page.get_by_role("button", name="Rotate").click()
    page.get_by_role("button", name="Bottom right corner").hover()
    canvas = page.locator("canvas").bounding_box()
    page.mouse.down()
    page.mouse.move(canvas["x"] + canvas["width"] + 5, canvas["y"] + 0.8 * canvas["height"])
    page.mouse.up()
    assert_fits_and_is_accessible(page, "photo-framing")
    page.get_by_role("button", name="Send the photo").click()
    expect(page.get_by_role("heading", name="Reading your photo")).to_be_visible()
    assert_fits_and_is_accessible(page, "photo-reading")
    assert 700 < PhotoPage.objects.get().height < 740
    run_waiting_jobs()

    expect(page.locator(".read-line")).to_have_count(4)
    expect(page.locator(".photo-mark")).to_have_count(0)
    page.get_by_text("Change this line").last.click()
    page.get_by_label("Line 4 as written").fill("x=27/3")
    expect(page.locator(".read-line").last.locator(".mfrac")).to_be_visible()
    assert_fits_and_is_accessible(page, "photo-confirming")
    page.get_by_label("Line 4 as written").fill("x=9")
    page.get_by_role("button", name="Yes, hand it in").click()
    expect(page.get_by_text("is being marked")).to_be_visible()
    run_waiting_jobs()

    cross = page.locator(".photo-mark.wrong")
    expect(cross).to_have_count(1)
    # The third line was written between 320 and 360 pixels down the upright page.
    assert 320 < cross.evaluate("mark => mark.transform.baseVal[0].matrix.f") < 360
    expect(page.locator(".photo-mark.right")).to_have_count(3)
    assert_fits_and_is_accessible(page, "photo-marked")

    submission = PhotoPage.objects.get().photo.submission
    teacher = visit(cast.teacher, f"/answers/{submission.pk}/")
    assert_fits_and_is_accessible(teacher, "photo-beside-reading")
    teacher.get_by_role("link", name="Mend the reading").click()
    for number, text in ((3, "3x=15"), (4, "x=5")):
        teacher.get_by_text("Change this line").nth(number - 1).click()
        teacher.get_by_label(f"Line {number} as written").fill(text)
    teacher.get_by_role("button", name="Confirm and mark again").click()
    expect(teacher.get_by_text("3 / 3").first).to_be_visible()
    expect(teacher.locator(".photo-mark.wrong")).to_have_count(0)
