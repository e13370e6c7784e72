"""Written out here because every question's page has a square for every question."""

from collections.abc import Iterable

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from assignments.models import IssuedQuestion
from assignments.question_links import QuestionLink, links_of

register = template.Library()


@register.simple_tag
def step_items(steps: Iterable[QuestionLink], issued: IssuedQuestion | None, is_swapped: bool = False) -> SafeString:
    swap, html = ' hx-swap-oob="true"' * is_swapped, []
    for step in steps:
        square, words = step.square, escape(step.square.words)
        current = ' aria-current="page"' if issued and step.exercise_id == issued.pk else ""
        html.append(
            f'<li id="step-{step.exercise_id}"{swap}>'
            f'<a class="square {square.state}" href="{step.get_absolute_url()}"{current} title="{words}">'
            f'{escape(step.label)}<small aria-hidden="true">{square.sign}</small>'
            f'<span class="visually-hidden">: {words}</span></a></li>\n'
        )
    return mark_safe("".join(html))


@register.simple_tag
def changed_step(issued: IssuedQuestion) -> SafeString:
    return step_items(links_of(issued.sitting, only=issued.pk), issued, is_swapped=True)
