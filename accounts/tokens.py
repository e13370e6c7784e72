"""Tokens with which a program uses the API as one person."""

import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import ApiToken, User
from accounts.models.credentials import digest_of

MOST_TOKENS = 20


@transaction.atomic
def issue_token(owner: User, *, name: str, is_read_only: bool) -> str:
    """Returns the secret, which cannot be read again."""
    if owner.api_tokens.count() >= MOST_TOKENS:
        raise ValidationError(_("You can have at most %(most)d tokens. Revoke one first.") % {"most": MOST_TOKENS})
    secret = f"stepmark_{secrets.token_urlsafe(32)}"
    token = owner.api_tokens.create(name=name, is_read_only=is_read_only, digest=digest_of(secret))
    audit.record(audit.Action.TOKEN_ISSUED, by=owner, detail=f"#{token.pk}")
    return secret


@transaction.atomic
def revoke_token(token: ApiToken) -> None:
    audit.record(audit.Action.TOKEN_REVOKED, by=token.owner, detail=f"#{token.pk}")
    token.delete()


def use_token(secret: str) -> ApiToken | None:
    tokens = ApiToken.objects.filter(digest=digest_of(secret), owner__is_active=True)
    token, today = tokens.select_related("owner__school").first(), timezone.localdate()
    if token and token.last_used_on != today:
        ApiToken.objects.filter(pk=token.pk).update(last_used_on=today)
    return token
