"""The errors that questions on angles share."""

from curriculum.generators import Mistake
from i18n import Message
from i18n import gettext_lazy as _

WRONG_TOTAL = Mistake(
    "wrong-angle-total", _("Uses the wrong angle total"), _("Check what these angles add up to before you subtract.")
)
SUPPLEMENT = Mistake(
    "equal-or-supplementary",
    _("Confuses equal and supplementary angles"),
    _("Look again at where the angles lie. Are they equal, or do they make a straight angle together?"),
)
ASSUMED_EQUAL = Mistake(
    "assumes-equal-angles",
    _("Assumes that angles are equal"),
    _("Nothing shows that this angle equals the one that is marked."),
)


def find_angle(name: str) -> Message:
    return _(r"Find $\angle {angle}$.", angle=name)
