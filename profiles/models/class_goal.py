from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom

FEWEST_QUESTIONS, MOST_QUESTIONS = 5, 200


class ClassGoal(models.Model):
    """A class with no row has no goal."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="goal", verbose_name=_("class"))
    questions_each = models.PositiveSmallIntegerField(
        _("questions a week for each student"),
        default=20,
        validators=[MinValueValidator(FEWEST_QUESTIONS), MaxValueValidator(MOST_QUESTIONS)],
    )

    class Meta:
        verbose_name = _("class goal")
        verbose_name_plural = _("class goals")

    def __str__(self) -> str:
        return str(self.classroom)
