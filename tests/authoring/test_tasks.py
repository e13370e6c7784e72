import io
from datetime import timedelta

from django.utils import timezone
from PIL import Image

from authoring import tasks
from authoring.models import Picture, QuestionImport
from authoring.pictures import keep_picture
from grading.tasks import regrade_question
from jobs.models import Job
from jobs.running import run_waiting_jobs
from questions.picture_files import prepare_picture
from tests.cast import make_revision


def upload(colour, teacher):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(file, "PNG")
    return keep_picture(*prepare_picture(file.getvalue()), teacher=teacher)


def test_a_job_whose_question_or_teacher_has_gone_ends_quietly(cast):
    gone, kept = make_revision().item, make_revision().item
    held = QuestionImport.objects.create(teacher=cast.other_teacher, entries=[])
    tasks.import_questions.enqueue(import_id=held.pk)
    regrade_question.enqueue(item_id=gone.pk, teacher_id=cast.teacher.pk)
    regrade_question.enqueue(item_id=kept.pk, teacher_id=cast.other_teacher.pk)
    gone.delete()
    cast.other_teacher.delete()
    run_waiting_jobs()
    assert [job.is_finished for job in Job.objects.all()] == [True] * 3


def test_a_picture_that_no_question_shows_is_deleted_after_a_time(cast):
    unused, shown, held, _again = (upload(colour, cast.teacher) for colour in ("red", "green", "blue", "white"))
    make_revision(stem=f"![A square](picture:{shown.name})", author=cast.teacher)
    QuestionImport.objects.create(teacher=cast.teacher, entries=[{"question": {"stem": f"![](picture:{held.name})"}}])
    Picture.objects.update(created_at=timezone.now() - timedelta(days=31))
    again, new = upload("white", cast.teacher), upload("black", cast.teacher)
    tasks.forget_unused_pictures()
    assert set(Picture.objects.all()) == {shown, held, again, new}
    assert not unused.file.storage.exists(unused.file.name)
