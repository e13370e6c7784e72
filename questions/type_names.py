from django.utils.translation import gettext_lazy as _

from questions.content import PartType

TYPE_NAMES = {
    PartType.CHOICE: _("Choice"),
    PartType.MULTIPLE_CHOICE: _("Multiple choice"),
    PartType.TRUE_FALSE: _("True or false"),
    PartType.BLANKS: _("Blanks"),
    PartType.NUMERIC: _("Numeric"),
    PartType.EXPRESSION: _("Expression"),
    PartType.CALCULATION: _("Calculation with working"),
    PartType.MATCHING: _("Matching"),
    PartType.GRID: _("Grid or number line"),
    PartType.PROOF: _("Proof"),
    PartType.SHORT_ANSWER: _("Short answer"),
    PartType.ESSAY: _("Essay"),
    PartType.DRAWING: _("Drawing"),
    PartType.DESCRIPTION: _("Unmarked text"),
}
