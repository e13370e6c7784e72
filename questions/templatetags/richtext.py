from django import template
from django.utils.safestring import SafeString, mark_safe

from questions.richtext import maths_html, to_html

register = template.Library()


@register.filter
def rich(text: str) -> SafeString:
    return mark_safe(to_html(str(text)))


@register.filter
def rich_inline(text: str) -> SafeString:
    return mark_safe(to_html(str(text), inline=True))


@register.filter
def maths(latex: str) -> SafeString:
    return mark_safe(maths_html(str(latex)))
