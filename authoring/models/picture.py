from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from grading.models import Exercise
from questions.models import Item, Revision


class PictureQuerySet(models.QuerySet["Picture"]):
    def visible_to(self, user: User) -> "PictureQuerySet":
        """A picture is seen by whoever added it, and with any question that shows it."""
        if user.is_admin:
            return self
        exercises = Exercise.objects.visible_to(user)
        if user.is_student:
            # From their own exercises, which are far fewer than the school's revisions.
            seen: models.QuerySet = exercises.exclude(revision__item__source=Item.Source.GENERATOR)
            content = "revision__content"
        else:
            is_seen = Exists(exercises.filter(revision=OuterRef("pk"))) | Q(item__in=Item.objects.visible_to(user))
            seen, content = Revision.objects.exclude(item__source=Item.Source.GENERATOR).filter(is_seen), "content"
        showing = seen.annotate(text=Cast(content, models.TextField())).filter(text__contains=OuterRef("name"))
        return self.filter(Q(name__in=user.pictures.values("name")) | Exists(showing))


class Picture(models.Model):
    """Named by its content, so that one copy serves every question and revision."""

    name = models.CharField(_("name"), primary_key=True, max_length=32)
    file = models.FileField(_("file"), upload_to="question-pictures")
    added_by = models.ManyToManyField(User, related_name="pictures", verbose_name=_("added by"))
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = PictureQuerySet.as_manager()

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")

    def __str__(self) -> str:
        return self.name

    def read(self) -> bytes:
        with self.file.open("rb") as file:
            return bytes(file.read())
