from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models.classroom import Classroom
from accounts.models.user import User


class ClassGroupQuerySet(models.QuerySet["ClassGroup"]):
    def visible_to(self, user: User) -> "ClassGroupQuerySet":
        """A group's name may say how its students are doing, so they are never shown it."""
        return self.none() if user.is_student else self.filter(classroom__in=Classroom.objects.visible_to(user))


class ClassGroup(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups", verbose_name=_("class"))
    name = models.CharField(_("group name"), max_length=80)
    students = models.ManyToManyField(User, related_name="class_groups", blank=True, verbose_name=_("students"))

    objects = ClassGroupQuerySet.as_manager()

    class Meta:
        verbose_name = _("group")
        verbose_name_plural = _("groups")
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["classroom", "name"], name="one_group_a_name")]

    def __str__(self) -> str:
        return self.name
