from django.core.files.base import ContentFile
from PIL import Image

from grading.models import Pile, PilePage
from tests.access.expectations import SIGNED_IN, STUDENT, TEACHER, TEACHERS, Route
from tests.assignments.homework import do, exercises_of
from tests.assignments.paper import printed, scanned
from tests.cast import practise
from tests.handwritten import as_file
from tests.photographed import SOLVE, WITH_A_SLIP, already_read, confirmed


def a_photo(cast, **options):
    return already_read(practise(cast.student, SOLVE), *WITH_A_SLIP, **options)


def to_confirm(cast):
    return [a_photo(cast, is_sure=False, rivals=["x=4"]).pk]


def handed_in(cast):
    return [confirmed(a_photo(cast)).photo.pk]


def a_page(cast):
    return [a_photo(cast).pages.get().pk]


def a_scan(cast):
    pile = Pile.objects.create(teacher=cast.teacher, name="7A fractions.pdf")
    image = ContentFile(as_file(Image.new("RGB", (210, 297), "silver")), "page.jpg")
    return pile.pages.create(file_name=pile.name, number=1, image=image, status=PilePage.Status.NO_CODE)


def a_pile_with_loose_ends(cast):
    assignment, exercises = printed(cast)
    do(assignment, cast.student, "12")
    blank = [(exercise, "") for exercise in exercises_of(assignment, cast.classmate)]
    pile = scanned(cast.teacher, [(exercises[0], "11")], blank)
    image = a_scan(cast).image
    pile.pages.create(file_name=pile.name, number=3, image=image.name, status=PilePage.Status.NO_CODE)
    return [pile.pk]


ROUTES = [
    Route("grading:take_photo", STUDENT, lambda cast: [cast.exercise.pk, 0]),
    Route("grading:take_photo", STUDENT, lambda cast: [cast.exercise.pk, 0], "post"),
    Route("grading:write_on_pad", STUDENT, lambda cast: [cast.exercise.pk, 0]),
    Route("grading:write_on_pad", STUDENT, lambda cast: [cast.exercise.pk, 0], "post"),
    Route("grading:pad_reading", STUDENT, lambda cast: [cast.exercise.pk, 0], is_page=False),
    Route("grading:confirm_photo", STUDENT, to_confirm),
    Route("grading:confirm_photo", STUDENT, to_confirm, "post"),
    Route("grading:photo_progress", STUDENT, to_confirm, is_page=False),
    Route("grading:mend_photo", TEACHER, handed_in),
    Route("grading:mend_photo", TEACHER, handed_in, "post"),
    Route("grading:photo_image", STUDENT | TEACHER, a_page, is_page=False),
    Route("grading:photo_original", STUDENT | TEACHER, a_page, is_page=False),
    Route("grading:preview_line", SIGNED_IN, method="post"),
    Route("grading:piles", TEACHERS),
    Route("grading:piles", TEACHERS, method="post"),
    Route("grading:pile", TEACHER, a_pile_with_loose_ends),
    Route("grading:decide_scans", TEACHER, lambda cast: [a_scan(cast).pile_id], "post"),
    Route("grading:pile_image", TEACHER, lambda cast: [a_scan(cast).pk], is_page=False),
]
