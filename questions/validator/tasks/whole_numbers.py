"""Tasks on whole numbers: the law that an equation shows, and what divides what."""

import math
import re

from i18n import Message
from i18n import gettext_lazy as _
from mathcore.evaluation import holds
from questions.validator.marking import read
from questions.validator.registry import derives_key
from questions.validator.report import Code, Unsound


@derives_key("law of arithmetic", verbatim=("statement",))
def law_of_arithmetic(statement: str) -> Message:
    """Told by the numbers on each side: more of them, the same in another order, or the same in the same order."""
    if not holds(read(statement)):
        raise Unsound(Code.CONTRADICTION, _("The two sides are not equal."))
    left, right = (re.findall(r"\d+", side) for side in statement.split("="))
    if len(left) != len(right):
        return _("The distributive law")
    return _("The associative law") if left == right else _("The commutative law")


@derives_key("multiplier for a square")
def multiplier_for_a_square(number: int) -> int:
    return next(each for each in range(1, number + 1) if math.isqrt(each * number) ** 2 == each * number)
