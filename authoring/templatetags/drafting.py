import json
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from authoring.experiments.report import Measure
from grading.accuracy.intervals import Estimate

register = template.Library()

OBJECTION_NAMES = {
    "SKILL_MISMATCH": _("Not what was asked for"),
    "BLOOM_LEVEL": _("Level of thinking"),
    "COGNITIVE_LOAD": _("Too much at once"),
    "READING_LEVEL": _("Reading level"),
    "NOT_YET_TAUGHT": _("Not yet taught"),
    "UNCLEAR": _("Unclear"),
    "AMBIGUOUS": _("Unclear"),
    "STEREOTYPE": _("Stereotype"),
    "CULTURAL_ASSUMPTION": _("Cultural assumption"),
    "UNSAFE": _("Unsafe"),
    "LINK": _("Unsafe"),
    "NOT_FOR_THE_AGE": _("Not for this age"),
    "SOLVER_DISAGREES": _("A different answer"),
    "DUPLICATE": _("Near-duplicate"),
    "WRONG_LANGUAGE": _("Not what was asked for"),
    "STORY": _("Not what was asked for"),
    "BAD_REPLY": _("No usable reply"),
    "INTERRUPTED": pgettext_lazy("drafting", "Interrupted"),
}
DECISION_NAMES = {
    "accept": _("Would accept it"),
    "start_afresh": _("Would start afresh"),
    "hand_to_teacher": _("Hands it to the teacher"),
}


@register.filter
def objection_name(code: str) -> str:
    """Any other code is the validator's."""
    return str(OBJECTION_NAMES.get(code, _("Unsound")))


@register.filter
def decision_name(decision: str) -> str:
    return str(DECISION_NAMES[decision])


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


@register.simple_tag
def estimate(estimated: Estimate, measure: Measure) -> SafeString:
    style = f"z,.{measure.places}{'%' if measure.is_percent else 'f'}"
    shown = (format(number, style).replace("-", "−") for number in (estimated.value, estimated.low, estimated.high))
    return format_html('<strong>{}</strong> <span class="small">[{}; {}]</span>', *shown)
