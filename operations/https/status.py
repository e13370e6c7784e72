"""What the admin's home says about HTTPS."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from accounts.access import SignedInRequest

RENEW_WITHIN = timedelta(days=21)


def home_panel(request: SignedInRequest) -> dict[str, Any] | None:
    if not request.user.is_admin:
        return None
    if not settings.BEHIND_HTTPS:
        return {"is_off": True}
    ends_at = settings.CERTIFICATE_ENDS_AT
    return {"ends_at": ends_at} if ends_at and ends_at - timezone.now() < RENEW_WITHIN else None
