import json
from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from grading.graders import grader_for
from questions.answers import Answer
from questions.content import Part
from questions.geometry.steps import MOST_STEPS

register = template.Library()

_CENTRE = _("Choose the centre.")
# Each tool's name, and what it asks for at each of its picks.
_TOOLS = {
    "corner": (pgettext_lazy("tool", "Corner"), _("Place the corners in order. Choose one again to remove it.")),
    "line": (pgettext_lazy("tool", "Line"), _("Choose a point on the line."), _("Choose another point on it.")),
    "circle": (pgettext_lazy("tool", "Compasses"), _CENTRE, _("Choose a point for the circle to go through.")),
    "again": (pgettext_lazy("tool", "Same radius"), _("Choose a new centre. The compasses stay as they are.")),
    "copy": (
        pgettext_lazy("tool", "Copy a length"),
        _("Choose one end of the length."),
        _("Choose its other end."),
        _CENTRE,
    ),
    "mark": (pgettext_lazy("tool", "Mark"), _("Mark the point that is your answer.")),
    "ruler": (
        pgettext_lazy("tool", "Ruler"),
        _("Choose where the ruler's 0 goes."),
        _("Choose a point for it to lie along."),
    ),
    "protractor": (
        pgettext_lazy("tool", "Protractor"),
        _("Choose where the protractor's centre goes."),
        _("Choose a point for its 0° line to go through."),
    ),
}


@register.inclusion_tag("grading/drawing_board.html")
def drawing_board(part: Part, answer: Answer, field_id: str = "", *, is_answer: bool = True) -> dict[str, Any]:
    """With no `field_id` it only shows `answer`. Unless `is_answer`, it only lends its instruments."""
    grader = grader_for(part)
    given = grader.input_context(part, answer)
    return {
        "board": json.dumps(given["board"] | {"mostSteps": MOST_STEPS}),
        "tools": [
            {"name": name, "label": _TOOLS[name][0], "prompts": json.dumps([*map(str, _TOOLS[name][1:])])}
            for name in given["tools"]
        ],
        "has_instruments": bool({"ruler", "protractor"} & set(given["tools"])),
        "steps": answer.text if is_answer else "",
        "summary": "" if field_id else grader.summary(part, answer),
        "field_id": field_id,
        "is_answer": is_answer,
    }
