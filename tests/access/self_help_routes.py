from django.core.files.base import ContentFile

from practice.models import AskingClass
from tests.access.expectations import STUDENT, STUDENTS, TEACHER, Route
from tests.handwritten import as_file, written_page


def checked(cast):
    return [cast.student.working_checks.create(stage="checked", problem="Solve 3x+5=20", working="3x=25").pk]


def photographed(cast):
    line = {"as_read": "3x=25", "text": "3x=25", "place": [0, 0, 1, 1], "is_sure": True, "rivals": []}
    photo = ContentFile(as_file(written_page("3x=25", size=(300, 160))), "page.jpg")
    reading = {"width": 300, "height": 160, "lines": [line]}
    return [cast.student.working_checks.create(stage="read", photo=photo, reading=reading).pk]


def asked_about(cast):
    AskingClass.objects.get_or_create(classroom=cast.classroom)
    withheld = [{"text": "It is $5/6$.", "reason": "gives_key"}]
    cast.exercise.asked_questions.create(
        part=0, text="How?", language="en", reply="Use sixths.", withheld=withheld, is_waiting=False
    )
    return [cast.exercise.pk]


def the_class(cast):
    asked_about(cast)
    return [cast.classroom.pk]


def some_working(cast):
    return {"problem": "Solve 2x=8", "working": "x=4"}


ROUTES = [
    Route("practice:check", STUDENTS),
    Route("practice:check", STUDENTS, method="post", data=some_working),
    Route("practice:check_by_photo", STUDENTS),
    Route("practice:checked", STUDENT, checked),
    Route("practice:checked", STUDENT, checked, "post", some_working),
    Route("practice:check_progress", STUDENT, checked, is_page=False),
    Route("practice:check_photo", STUDENT, photographed, is_page=False),
    Route("practice:delete_check", STUDENT, checked, "post"),
    Route("practice:ask", STUDENT, asked_about),
    Route("practice:ask", STUDENT, asked_about, "post", lambda cast: {"text": "Why?"}),
    Route("practice:reply_progress", STUDENT, asked_about, is_page=False),
    Route("practice:class_questions", TEACHER, the_class),
    Route("practice:allow_asking", TEACHER, the_class, "post", lambda cast: {"allow": ""}),
]
