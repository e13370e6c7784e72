"""A photographed answer: its pages, the lines read from them, and every correction made to those."""

from functools import partial
from typing import Any
from uuid import uuid4

from django.core.files.storage import default_storage
from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly
from accounts.language_choices import language_choices
from accounts.models import User
from grading.models.exercise import Exercise
from grading.models.submission import Submission
from questions.content import Part


def private_name(instance: object, filename: str) -> str:
    name = uuid4().hex
    return f"photos/{name[:2]}/{name}.jpg"


class PhotoAnswerQuerySet(models.QuerySet["PhotoAnswer"]):
    def visible_to(self, user: User) -> "PhotoAnswerQuerySet":
        return self.filter(Exercise.objects.visible_to(user).includes("exercise"))

    def markable_by(self, teacher: User) -> "PhotoAnswerQuerySet":
        return self.filter(Exercise.objects.markable_by(teacher).includes("exercise"))

    def pending(self) -> "PhotoAnswerQuerySet":
        """The student's own photos that are not handed in yet."""
        return self.filter(status__in=[PhotoAnswer.Status.READING, PhotoAnswer.Status.READ], pile_page=None)


class PhotoAnswer(models.Model):
    """It costs no try until it is handed in, and only then has a submission."""

    class Status(models.TextChoices):
        READING = "reading", _("Being read")
        READ = "read", _("Waiting to be confirmed")
        HANDED_IN = "handed_in", _("Handed in")
        SET_ASIDE = "set_aside", _("Already answered")
        # The last two are for scanned boxes only.
        BLANK = "blank", _("Blank sheet")
        HELD = "held", _("Not used yet")

    class Trouble(models.TextChoices):
        UNREAD = "unread", _("The photo could not be read automatically.")
        EMPTY = "empty", _("No writing was found.")
        CUT_OFF = "cut_off", _("Some of the writing may lie outside the box.")
        ASKED = "asked", _("The student asked for a teacher to read the photo.")
        CHANGED_LATE = "changed_late", _("The reading was corrected after the question had closed.")

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="photos", verbose_name=_("exercise"))
    part = models.PositiveSmallIntegerField(_("part"))
    attempt = models.PositiveSmallIntegerField(_("try"), default=1)
    language = models.CharField(_("language"), max_length=10, choices=language_choices)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.READING, db_index=True)
    trouble = models.CharField(_("trouble"), max_length=12, choices=Trouble, blank=True)
    # The files not yet decoded into pages, each as [its own name, its name in storage].
    waiting_files = models.JSONField(_("files waiting"), default=list, blank=True)
    # Why the student is asked to take it again, in their language. It is empty once they send it anyway.
    problem = models.TextField(_("problem"), blank=True)
    is_confirmed = models.BooleanField(_("reading confirmed"), default=False)
    submission = models.OneToOneField(
        Submission, models.CASCADE, null=True, blank=True, related_name="photo", verbose_name=_("submission")
    )
    pile_page = models.ForeignKey(
        "grading.PilePage",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="answers",
        verbose_name=_("scanned page"),
    )
    # There everybody saw the options in their author's order.
    is_on_own_paper = models.BooleanField(_("on the teacher’s own paper"), default=False)
    # For a page of several answers: each part that it may answer, by its label, as [exercise, part, try].
    numbered = models.JSONField(_("questions on the page"), default=dict, blank=True)
    # What was written on the screen, as handwriting/strokes.py reads it. The page is then a picture of these.
    strokes = models.TextField(_("pen strokes"), blank=True)
    is_being_written = models.BooleanField(_("still being written"), default=False)
    taken_at = models.DateTimeField(_("uploaded"), default=timezone.now)

    objects = PhotoAnswerQuerySet.as_manager()

    class Meta:
        verbose_name = _("photographed answer")
        verbose_name_plural = _("photographed answers")

    def __str__(self) -> str:
        return f"{self.exercise_id}.{self.part}.{self.attempt}"

    @property
    def question_part(self) -> Part:
        return self.exercise.revision.question.parts[self.part]

    @property
    def needs_retaking(self) -> bool:
        return bool(self.problem) and self.status in (self.Status.READING, self.Status.READ)

    @property
    def may_be_sent_anyway(self) -> bool:
        return self.needs_retaking and self.trouble != self.Trouble.UNREAD

    def earlier_photos(self) -> PhotoAnswerQuerySet:
        """Those that this one would replace."""
        return PhotoAnswer.objects.pending().filter(exercise=self.exercise_id, part=self.part, pk__lt=self.pk)

    def on_the_same_page(self) -> PhotoAnswerQuerySet:
        """The other answers that came from this upload, and are not handed in yet."""
        own = PhotoAnswer.objects.pending().filter(exercise__student=self.exercise.student_id, taken_at=self.taken_at)
        return own.exclude(pk=self.pk).order_by("pk") if self.numbered else own.none()

    @property
    def label(self) -> str:
        return next((label for label, place in self.numbered.items() if place[:2] == [self.exercise_id, self.part]), "")

    def has_unchecked_retake(self) -> bool:
        later = PhotoAnswer.objects.pending().filter(exercise=self.exercise_id, part=self.part, pk__gt=self.pk)
        return any(later.values_list("waiting_files", flat=True))

    def lines(self) -> list["PhotoLine"]:
        return list(
            PhotoLine.objects.filter(page__photo=self).select_related("page").order_by("page__number", "number")
        )


class PhotoPageQuerySet(models.QuerySet["PhotoPage"]):
    def visible_to(self, user: User) -> "PhotoPageQuerySet":
        return self.filter(Exercise.objects.visible_to(user).includes("photo__exercise"))


class PhotoPage(models.Model):
    photo = models.ForeignKey(PhotoAnswer, models.CASCADE, related_name="pages", verbose_name=_("photographed answer"))
    number = models.PositiveSmallIntegerField(_("page"))
    original = models.FileField(_("as uploaded"), upload_to=private_name)
    straightened = models.FileField(_("straightened"), upload_to=private_name, blank=True)
    # What is read, where the writing lies among print.
    without_print = models.FileField(_("without the print"), upload_to=private_name, blank=True)
    # Of `shown`.
    width = models.PositiveIntegerField(_("width"))
    height = models.PositiveIntegerField(_("height"))
    reader = models.CharField(_("read by"), max_length=20, blank=True)

    objects = PhotoPageQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        verbose_name = _("photographed page")
        verbose_name_plural = _("photographed pages")

    def __str__(self) -> str:
        return f"{self.photo_id}/{self.number}"

    @property
    def shown(self) -> models.fields.files.FieldFile:
        return self.straightened or self.original


class PhotoLine(models.Model):
    class Aside(models.TextChoices):
        CROSSED_OUT = "crossed_out", _("Left out: it seems to be crossed out")
        DRAWING = "drawing", _("Left out: it seems to be a drawing")
        SIDE_WORKING = "side_working", _("Left out: it seems to be rough work")
        OTHER_QUESTION = "other_question", _("Left out: it seems to answer another question")

    page = models.ForeignKey(PhotoPage, models.CASCADE, related_name="lines", verbose_name=_("photographed page"))
    number = models.PositiveSmallIntegerField(_("line"))
    as_read = models.TextField(_("as read"), blank=True)
    # As it stands. It is empty for a line that is left out, and holds several where the reader missed one.
    text = models.TextField(_("text"), blank=True)
    place = models.JSONField(_("place"))
    confidence = models.FloatField(_("confidence"))
    is_sure = models.BooleanField(_("sure"))
    aside = models.CharField(_("why it was left out"), max_length=20, choices=Aside, blank=True)
    # The ink of each symbol as read. With the confirmed text, it teaches the reader this student's hand.
    glyphs = models.JSONField(_("symbols as written"), default=list, blank=True)
    # Likely readings that would change the mark. While there are any, a person must choose.
    rivals = models.JSONField(_("other readings"), default=list, blank=True)

    class Meta:
        ordering = ["number"]
        verbose_name = _("line read")
        verbose_name_plural = _("lines read")

    def __str__(self) -> str:
        return self.text


class LineCorrection(AppendOnly):
    line = models.ForeignKey(PhotoLine, models.CASCADE, related_name="corrections", verbose_name=_("line read"))
    before = models.TextField(_("before"), blank=True)
    after = models.TextField(_("after"), blank=True)
    made_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("corrected by"))
    made_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("correction of a reading")
        verbose_name_plural = _("corrections of readings")

    def __str__(self) -> str:
        return f"{self.before} → {self.after}"


def delete_files_on_commit(*files: models.fields.files.FieldFile) -> None:
    for file in filter(None, files):
        transaction.on_commit(partial(file.storage.delete, str(file.name)))


@receiver(post_delete, sender="grading.Pile")
@receiver(post_delete, sender=PhotoAnswer)
def delete_waiting_files(instance: Any, **details: Any) -> None:
    names = [stored for _own_name, stored in instance.waiting_files]

    def delete() -> None:
        for name in names:
            default_storage.delete(name)

    # If storage fails now, `delete_stray_uploads` deletes them later.
    transaction.on_commit(delete, robust=True)


@receiver(post_delete, sender=PhotoPage)
def delete_page_files(instance: PhotoPage, **details: Any) -> None:
    delete_files_on_commit(instance.original, instance.straightened, instance.without_print)
