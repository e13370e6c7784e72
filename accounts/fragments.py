from collections.abc import Hashable
from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language


def fragment(template: str, **values: Hashable) -> SafeString:
    """A template that depends only on these values and the language, rendered once. Nothing in it may be private."""
    return (_rendered.__wrapped__ if settings.DEBUG else _rendered)(template, get_language(), **values)


@lru_cache(maxsize=2048)
def _rendered(template: str, language: str | None, /, **values: Hashable) -> SafeString:
    return render_to_string(template, values)
