"""A list of skills with a student's standing on each. A page may list every skill, and they have few looks."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from i18n import SOURCE_LANGUAGE
from profiles.knowledge.attainment import Attainment
from profiles.reports import SkillMastery
from questions.models import Skill

register = template.Library()


@register.simple_tag
def trail_steps(skills: Iterable[SkillMastery]) -> SafeString:
    language, html = get_language() or SOURCE_LANGUAGE, []
    for each in skills:
        skill = each.skill
        opening, name, closing = _frame(skill.pk, skill.name_in(language), skill.is_generated, language)
        stone, standing = _look(_as_shown(each.attainment), language)
        html.append(f"{opening}{stone}<span>{name} {standing}</span>{closing}")
    return mark_safe("".join(html))


@register.simple_tag
def pips(skills: Iterable[SkillMastery]) -> SafeString:
    return mark_safe("".join(f'<i class="{each.attainment.stage}"></i>' for each in skills))


def _as_shown(attainment: Attainment) -> Attainment:
    """Without what does not show, so that skills which look alike are equal."""
    level = None if attainment.percent is None else (attainment.percent + 0.5) / 100
    answers = min(attainment.answers, 1)
    return Attainment(attainment.stage, level, answers=answers, unaided=attainment.unaided, is_due=attainment.is_due)


@lru_cache(maxsize=2048)
def _frame(skill_id: str, name: str, is_generated: bool, language: str) -> tuple[str, str, str]:
    skill = {"pk": skill_id, "name": name, "is_generated": is_generated}
    return (
        format_html('<li><a href="{}">', reverse("profiles:skill", args=[skill_id])),
        format_html('<span class="trail-name">{}</span>', name),
        f"</a>{render_to_string('profiles/lesson_link.html', {'skill': skill})}</li>",
    )


@lru_cache(maxsize=2048)
def _look(attainment: Attainment, language: str) -> tuple[str, str]:
    context = {"attainment": attainment, "each": SkillMastery(Skill(), attainment), "shows_if_due": True}
    return render_to_string("profiles/stone.html", context), render_to_string("profiles/standing.html", context)
