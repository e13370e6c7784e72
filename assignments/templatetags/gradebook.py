"""Written out here because a template takes as long over a gradebook's thousand cells as over reading their marks."""

from functools import lru_cache

from django import template
from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from assignments.gradebook import Row

register = template.Library()


@register.simple_tag
def gradebook_cells(row: Row) -> SafeString:
    language, work, html = get_language(), reverse("assignments:work", args=[0]).removesuffix("0/"), []
    not_set, late_word = escape(_("Not set")), escape(_("Late"))
    for entry in row.entries:
        if entry is None:
            html.append(f'<td><span class="muted small">{not_set}</span></td>')
            continue
        if entry.percent is None:
            about, shown = f'class="badge status-{entry.status.value}"', str(escape(entry.status.label))
        else:
            about = f'title="{_number(entry.marks, -2, language)} / {entry.out_of}"'
            shown = f"{_number(entry.percent, -1, language)}%"
        late = f' <span class="badge warning">{late_word}</span>' if entry.is_late else ""
        html.append(f'<td><a href="{work}{entry.sitting_id}/" {about}>{shown}</a>{late}</td>')
    return mark_safe("".join(html))


@lru_cache(maxsize=4096)
def _number(value: float, places: int, language: str) -> str:
    return floatformat(value, places)
