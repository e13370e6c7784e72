from urllib.parse import urlsplit

from django import template

register = template.Library()


@register.filter
def is_only_for_this_computer(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")
