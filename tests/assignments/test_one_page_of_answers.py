import numpy as np
from django.urls import reverse
from PIL import Image

from grading.models import PhotoAnswer
from jobs.running import run_waiting_jobs
from tests.assignments.homework import assign, begin, sum_to
from tests.cast import answer, signed_in
from tests.handwritten import write, written_page
from tests.photographed import already_read, upload


def send_page(exercise, *answers):
    canvas = np.array(written_page(size=(600, 500)))
    for row, (number, text) in enumerate(answers):
        write(canvas, number, 50, 60 + 130 * row)
        write(canvas, text, 170, 60 + 130 * row)
    client, address = signed_in(exercise.student), reverse("grading:take_photo", args=[exercise.pk, 0])
    assert 'name="several"' in client.get(address).text
    confirming = client.post(address, {"pages": upload(Image.fromarray(canvas)), "several": "on"}).url
    run_waiting_jobs()
    return client, confirming


def test_one_page_answers_three_questions_with_a_tap_for_each(cast):
    exercises = begin(assign(cast, sum_to(24), sum_to(35), sum_to(46)), cast.student)
    client, address = send_page(exercises[0], ("1)", "24"), ("3)", "46"), ("2)", "36"))
    for _tap in range(3):
        choices = {f"choice-{line.pk}": line.text for photo in PhotoAnswer.objects.all() for line in photo.lines()}
        address = client.post(address, choices).url
    run_waiting_jobs()
    tries = [exercise.submissions.get() for exercise in exercises]
    assert [(each.answer.text, each.grade.marks) for each in tries] == [("24", 1), ("36", 0), ("46", 1)]


def test_a_page_replaces_no_work_that_was_done_on_another_question(cast):
    first, second, third = begin(assign(cast, sum_to(24), sum_to(35), sum_to(46)), cast.student)
    own = already_read(second, "35")
    answer(third, "40")
    send_page(first, ("1)", "24"), ("2)", "36"), ("3)", "46"))
    photo = first.photos.get()
    assert (list(photo.numbered), list(second.photos.all())) == (["1", "2"], [own])
    assert [(line.text, line.as_read, line.aside) for line in photo.lines()] == [
        ("24", "24", ""),
        ("", "36", "other_question"),
        ("", "46", "other_question"),
    ]
