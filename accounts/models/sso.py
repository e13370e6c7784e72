import re
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User

GOOGLE_ISSUER = "https://accounts.google.com"
MICROSOFT_HOSTS = ("login.microsoftonline.com", "login.microsoftonline.us", "login.partner.microsoftonline.cn")
PERSONAL_MICROSOFT_ACCOUNTS = "9188040d-6c67-4c5b-b112-36a304b66dad"
TENANT_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
DOMAIN = re.compile(r"[a-z0-9-]+(?:\.[a-z0-9-]+)+")


def host_of(address: str) -> str:
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def is_protected(address: str) -> bool:
    """TLS is what proves that a token came from the provider."""
    host = host_of(address)
    is_on_this_machine = address.startswith("http://") and host in ("localhost", "127.0.0.1", "::1")
    return is_on_this_machine or (bool(host) and address.startswith("https://"))


class SignInProvider(models.Model):
    class Kind(models.TextChoices):
        GOOGLE = "google", "Google Workspace"
        MICROSOFT = "microsoft", "Microsoft Entra ID"
        OTHER = "other", _("Another OpenID Connect provider")

    kind = models.CharField(_("kind of provider"), max_length=10, choices=Kind)
    name = models.CharField(_("name"), max_length=40, help_text=_("Shown on the sign-in page."))
    slug = models.SlugField(
        _("short name"), max_length=30, unique=True, help_text=_("Part of the redirect URI, such as “google”.")
    )
    issuer = models.CharField(
        _("issuer URL"),
        max_length=255,
        blank=True,
        help_text=_("For Google, leave it empty. For Microsoft, enter the Directory (tenant) ID."),
    )
    client_id = models.CharField(_("client ID"), max_length=255)
    secret = models.CharField(_("client secret"), max_length=500)
    domains = models.CharField(
        _("the school's email domains"),
        max_length=500,
        blank=True,
        help_text=_(
            "Such as “school.example pupils.school.example”. Only addresses in these are matched with the roster."
        ),
    )
    asks_every_time = models.BooleanField(
        _("ask who it is every time"),
        default=True,
        help_text=_("Keep this on if devices are shared: signing out of Stepmark does not sign out of the provider."),
    )
    is_enabled = models.BooleanField(_("Switched on"), default=True)

    class Meta:
        verbose_name = _("sign-in provider")
        verbose_name_plural = _("sign-in providers")
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        # Google's and Microsoft's claims need their own rules, whichever kind was chosen.
        if host_of(self.issuer) == host_of(GOOGLE_ISSUER):
            self.kind = self.Kind.GOOGLE
        elif host_of(self.issuer) in (*MICROSOFT_HOSTS, "sts.windows.net"):
            self.kind = self.Kind.MICROSOFT
        self.issuer = self._checked_issuer()
        domains = re.findall(r"[^\s,;，；@]+", self.domains.lower())
        if not all(map(DOMAIN.fullmatch, domains)):
            raise ValidationError({"domains": _("Enter domains such as school.example, with spaces between them.")})
        if self.kind == self.Kind.GOOGLE and not domains:
            raise ValidationError({"domains": _("Anybody can have a Google account, so name the school's domain.")})
        self.domains = " ".join(domains)

    def covers(self, email: str) -> bool:
        name, _at, domain = email.partition("@")
        return bool(name) and domain in self.domains.split()

    def _checked_issuer(self) -> str:
        if self.kind == self.Kind.GOOGLE:
            return GOOGLE_ISSUER
        if self.kind == self.Kind.MICROSOFT:
            tenant, host = TENANT_ID.search(self.issuer.lower()), host_of(self.issuer)
            if not tenant or tenant[0] == PERSONAL_MICROSOFT_ACCOUNTS:
                problem = _(
                    "Enter your school's Directory (tenant) ID. “common”, “organizations” and “consumers” would let "
                    "in other people's accounts."
                )
                raise ValidationError({"issuer": problem})
            return f"https://{host if host in MICROSOFT_HOSTS else MICROSOFT_HOSTS[0]}/{tenant[0]}/v2.0"
        if not is_protected(self.issuer) or "/.well-known/" in self.issuer:
            problem = _("Enter the provider's issuer: an https:// address, without /.well-known/….")
            raise ValidationError({"issuer": problem})
        return self.issuer


class ConnectedAccount(models.Model):
    """Who a person is at a provider."""

    user = models.ForeignKey(User, models.CASCADE, related_name="connected_accounts", verbose_name=_("person"))
    issuer = models.CharField(_("issuer URL"), max_length=255)
    subject = models.CharField(_("ID at the provider"), max_length=255)
    # Empty where the person connected it themselves.
    matched_email = models.CharField(_("matched by"), max_length=254, blank=True)
    connected_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("connected account")
        verbose_name_plural = _("connected accounts")
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_person_for_an_outside_account"),
            models.UniqueConstraint(fields=["issuer", "user"], name="one_outside_account_for_a_person"),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"
