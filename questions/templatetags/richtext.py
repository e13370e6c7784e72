from django import template
from django.utils.safestring import SafeString, mark_safe

from questions.content import Figure
from questions.richtext import clean_svg, maths_html, to_html, with_typeset_formulas

register = template.Library()


@register.filter
def rich(text: str) -> SafeString:
    return mark_safe(to_html(str(text)))


@register.filter
def rich_inline(text: str) -> SafeString:
    return mark_safe(to_html(str(text), inline=True))


@register.filter
def with_formulas(text: str) -> SafeString:
    return mark_safe(with_typeset_formulas(str(text)))


@register.filter
def maths(latex: str) -> SafeString:
    return mark_safe(maths_html(str(latex)))


@register.filter
def drawn(figure: Figure) -> SafeString:
    """Only our own code draws figures, but a question may have come from anywhere, so the SVG is cleaned."""
    return mark_safe(clean_svg(figure.svg))
