from typing import Any, NamedTuple

from django import template
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from curriculum.generators import misconception_label
from mathcore.working import SLIP_MESSAGES, Slip
from profiles.insights.growth import Week
from profiles.insights.heat_map import HeatMap
from profiles.knowledge.attainment import Stage
from profiles.wording import STAGE_NAMES

register = template.Library()

CHART_WIDTH = 360
CHART_FLOOR = 130
TALLEST_BAR = 108
WIDEST_BAR = 44


class Bar(NamedTuple):
    """Coordinates are whole numbers, which no language writes with a separator at this size."""

    week: Week
    value: float | None
    left: int
    middle: int
    width: int
    top: int
    height: int
    is_dated: bool


@register.filter
def misconception(name: str) -> str:
    """A slip found in a line of working is described by the advice that it brings."""
    if name in set(Slip):
        return SLIP_MESSAGES[Slip(name)].say(get_language() or "en")
    return misconception_label(name, get_language() or "en")


@register.filter
def percentage(share: float) -> str:
    return f"{int(100 * share)}%"


@register.inclusion_tag("profiles/chart.html")
def weekly_chart(weeks: list[Week], measure: str, title: str, unit: str = "") -> dict[str, Any]:
    values = [getattr(week, measure) for week in weeks]
    top = 100 if unit == "%" else max([1, *filter(None, values)])
    pitch = CHART_WIDTH // len(weeks)
    width = min(pitch - 6, WIDEST_BAR)
    bars = []
    for place, (week, value) in enumerate(zip(weeks, values, strict=True)):
        height, middle = round(TALLEST_BAR * (value or 0) / top), place * pitch + pitch // 2
        is_dated = len(weeks) <= 7 or (len(weeks) - place) % 2 == 1
        bars.append(Bar(week, value, middle - width // 2, middle, width, CHART_FLOOR - height, height, is_dated))
    return {"bars": bars, "title": title, "unit": unit}


@register.simple_tag
def heat_map_rows(heat_map: HeatMap) -> SafeString:
    """Written out here because a template loop over five thousand cells takes most of a second."""
    stages = {stage: escape(str(name)) for stage, name in STAGE_NAMES.items()}
    stuck = escape(_("Stuck"))
    skills = [(escape(skill.pk), escape(skill.name)) for skill in heat_map.skills]
    html = []
    for student, attainments in heat_map.rows:
        profile, answers = (reverse(name, args=[student.pk]) for name in ("profiles:student", "profiles:answers"))
        html.append(f'<tr><th scope="row"><a href="{profile}">{escape(student)}</a></th>')
        for (slug, name), attainment in zip(skills, attainments, strict=True):
            if attainment.stage == Stage.UNTRIED:
                html.append("<td></td>")
                continue
            kind, label = ("stuck", stuck) if attainment.is_stuck else (attainment.stage, stages[attainment.stage])
            shown = "?" if attainment.percent is None else attainment.percent
            link = f'<a class="heat {kind}" href="{answers}?skill={slug}" title="{name}: {label}">{shown}</a>'
            html.append(f"<td>{link}</td>")
        html.append("</tr>")
    return mark_safe("".join(html))
