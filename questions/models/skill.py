from django.db import models
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class Skill(models.Model):
    """Built-in skills mirror the generators, and are rewritten from them at each migration."""

    id = models.SlugField(_("identifier"), primary_key=True, max_length=80)
    name_en = models.CharField(_("English name"), max_length=160, blank=True)
    name_zh = models.CharField(_("Chinese name"), max_length=160, blank=True)
    subject = models.CharField(_("subject"), max_length=60, blank=True, help_text=_("Empty for mathematics."))
    topic = models.CharField(_("topic"), max_length=60, blank=True)
    grade = models.PositiveSmallIntegerField(_("grade"), default=7)
    common_core = models.CharField(_("Common Core"), max_length=60, blank=True)
    china_standard = models.CharField(_("China's 2022 standard"), max_length=200, blank=True)
    prerequisites = models.ManyToManyField(
        "self", symmetrical=False, related_name="leads_to", blank=True, verbose_name=_("prerequisites")
    )
    is_generated = models.BooleanField(_("has a generator"), default=False, editable=False)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author"))

    class Meta:
        verbose_name = _("skill")
        verbose_name_plural = _("skills")
        ordering = ["grade", "topic", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """A language with no column of its own reads its catalogue, or else the first name that there is."""
        own = getattr(self, f"name_{(get_language() or '').partition('-')[0]}", "")
        return own or pgettext("skill", self.name_en) or self.name_zh
