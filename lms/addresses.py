"""Which addresses Stepmark will call, send a browser to, or be framed by."""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

LONGEST_ADDRESS = 1000
# An origin is written into a header, so it holds nothing else.
_ORIGIN = re.compile(r"https?://[a-z0-9.-]+(:\d{1,5})?")


def origin_of(address: str) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        return ""
    origin = f"{parts.scheme}://{parts.netloc}".lower()
    return origin if _ORIGIN.fullmatch(origin) else ""


def check_address(address: str) -> None:
    if not origin_of(address) or len(address) > LONGEST_ADDRESS:
        message = _("“%(address)s” is not an address like https://moodle.example.org.")
        raise ValidationError(message % {"address": address[:100]})
    if settings.BEHIND_HTTPS and not origin_of(address).startswith("https://"):
        message = _("Stepmark uses HTTPS, so %(address)s must too.")
        raise ValidationError(message % {"address": origin_of(address)})


def check_addresses(text: str) -> None:
    for address in text.split():
        check_address(address)
