"""Secrets that stand in for a password. Only their hashes are stored."""

import hashlib

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.enrolment import Enrolment
from accounts.models.user import User


def digest_of(secret: str) -> str:
    """The secrets are long and random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class SignInCard(models.Model):
    student = models.OneToOneField(User, models.CASCADE, related_name="card", verbose_name=_("student"))
    digest = models.CharField(_("hash"), max_length=64, unique=True)
    issued_at = models.DateTimeField(_("issued"), default=timezone.now)

    class Meta:
        verbose_name = _("sign-in card")
        verbose_name_plural = _("sign-in cards")

    def __str__(self) -> str:
        return str(self.student_id)


class ParentLink(models.Model):
    """It belongs to one stay in a class, and so ends with it."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, related_name="parent_link", verbose_name=_("enrolment"))
    digest = models.CharField(_("hash"), max_length=64, unique=True)
    issued_at = models.DateTimeField(_("issued"), default=timezone.now)
    last_used_on = models.DateField(_("last used"), null=True, blank=True)

    class Meta:
        verbose_name = _("parent's link")
        verbose_name_plural = _("parents' links")

    def __str__(self) -> str:
        return str(self.enrolment_id)


class ApiTokenQuerySet(models.QuerySet["ApiToken"]):
    def visible_to(self, user: User) -> "ApiTokenQuerySet":
        return self.filter(owner=user)


class ApiToken(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, related_name="api_tokens", verbose_name=_("owner"))
    name = models.CharField(_("What is it for?"), max_length=80)
    is_read_only = models.BooleanField(_("may only read"), default=True)
    digest = models.CharField(_("hash"), max_length=64, unique=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    last_used_on = models.DateField(_("last used"), null=True, blank=True)

    objects = ApiTokenQuerySet.as_manager()

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
