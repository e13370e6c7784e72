"""The mark scheme of a calculation."""

from collections.abc import Iterator

from pydantic import ValidationError

from i18n import gettext_lazy as _
from mathcore.working import Scheme, check_working, read_working, starting_line
from questions.content import Part, PartType
from questions.validator.registry import checks_type
from questions.validator.report import Code, Unsound


@checks_type(PartType.CALCULATION)
def scheme_faults(part: Part) -> Iterator[Unsound]:
    if not part.scheme:
        return
    try:
        scheme = Scheme.model_validate(part.scheme)
    except ValidationError as error:
        raise Unsound(Code.UNREADABLE, _("The mark scheme cannot be read.")) from error
    if not scheme.fits(part.marks):
        yield Unsound(Code.INCOMPLETE, _("The mark scheme gives more marks than the part has."))
    if scheme.findings and not part.conditions:
        yield Unsound(Code.INCOMPLETE, _("Marks for the findings of a word problem need the problem's equations."))
    given = starting_line(part.given, part.key.answers[0]) if part.key and part.key.answers else ""
    for number, milestone in enumerate(scheme.milestones, 1):
        if not read_working([milestone.line])[0].maths:
            yield Unsound(Code.UNREADABLE, _("Milestone {number} cannot be read.", number=number))
        # The answer comes after it, since a milestone may gain a root that is dropped later.
        elif given and part.key and check_working([milestone.line, part.key.answers[0]], given=given).first_wrong == 0:
            yield Unsound(
                Code.SOLUTION_DOES_NOT_FOLLOW, _("Milestone {number} does not follow from the question.", number=number)
            )
