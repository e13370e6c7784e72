from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.routes import path_to
from grading.models import Exercise
from questions.models import Revision


class TurnQuerySet(models.QuerySet["Turn"]):
    def visible_to(self, user: User) -> "TurnQuerySet":
        return self.filter(student__in=User.objects.visible_to(user))

    def shown(self) -> "TurnQuerySet":
        return self.filter(is_ahead=False)

    def with_details(self) -> "TurnQuerySet":
        return self.select_related("exercise__revision__item__skill")


class Turn(models.Model):
    """One question of a student's practice, and why it was chosen."""

    exercise = models.OneToOneField(Exercise, models.CASCADE, primary_key=True, verbose_name=_("exercise"))
    student = models.ForeignKey(User, models.CASCADE, related_name="turns", verbose_name=_("student"))
    reason = models.CharField(_("why it was chosen"), max_length=20, blank=True)
    topic = models.CharField(_("chosen topic"), max_length=80, blank=True)
    place_in_run = models.PositiveSmallIntegerField(_("place in its run"), default=1)
    # Sent to a browser before it was asked for, and not yet shown. If it never is, another is chosen in its place.
    is_ahead = models.BooleanField(_("not yet shown"), default=False)
    # Only turns from before there were lessons have one.
    example = models.ForeignKey(
        Revision, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("worked example")
    )

    objects = TurnQuerySet.as_manager()

    class Meta:
        verbose_name = _("practice question")
        verbose_name_plural = _("practice questions")
        indexes = [models.Index(fields=["student", "-exercise"])]

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return path_to("practice:turn", self.pk)
