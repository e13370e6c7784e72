from django.db import models
from django.utils.translation import gettext_lazy as _

from grading.models.exercise import Exercise


class OptionOrder(models.Model):
    """The order in which one student is shown an exercise's options. An exercise without one shows the author's.

    It is stored, not worked out again, because a letter that was printed or handwritten must keep its meaning.
    """

    exercise = models.OneToOneField(
        Exercise, models.CASCADE, primary_key=True, related_name="option_order", verbose_name=_("exercise")
    )
    # By the number of the part: the author's index of each option, from the one shown first.
    by_part = models.JSONField(_("order of the options"))

    class Meta:
        verbose_name = _("order of the options")
        verbose_name_plural = _("orders of options")

    def __str__(self) -> str:
        return str(self.pk)
