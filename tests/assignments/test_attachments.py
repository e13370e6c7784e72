from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from assignments.models import Assignment
from tests.assignments.test_pages import PAPER, set_by_form
from tests.handwritten import as_file


def test_files_that_an_error_emptied_from_the_form_are_not_silently_left_out(cast):
    sheet = SimpleUploadedFile("sheet.png", as_file(Image.new("RGB", (60, 80)), "PNG"))
    assert 'name="had_attachments"' in set_by_form(cast, "paper", attachments=sheet, **PAPER, who="students").text
    again = set_by_form(cast, "paper", had_attachments="on", **PAPER).text
    assert ("Attach the files again, or" in again, 'name="had_attachments"' in again) == (True, True)
    assert not Assignment.objects.exists()
    set_by_form(cast, "paper", had_attachments="on", without_attachments="on", **PAPER)
    assert Assignment.objects.get().pages.count() == 0
