from collections.abc import Iterator

from django.utils.translation import gettext_lazy

from i18n import gettext_lazy as _
from mathcore.working import Scheme, check_working, read_working, starting_line
from questions.content import Question
from questions.parts.typed import TypedPart
from questions.validator.report import Code, Unsound


class CalculationPart(TypedPart):
    type = "calculation"
    label = gettext_lazy("Calculation with working")

    scheme: Scheme | None = None

    @property
    def takes_working(self) -> bool:
        return True

    @property
    def mark_scheme(self) -> Scheme:
        return self.scheme or Scheme()

    def faults(self, question: Question) -> Iterator[Unsound]:
        yield from super().faults(question)
        if self.scheme:
            yield from self._scheme_faults(self.scheme)

    def _scheme_faults(self, scheme: Scheme) -> Iterator[Unsound]:
        if not scheme.fits(self.marks):
            yield Unsound(Code.INCOMPLETE, _("The mark scheme gives more marks than the part has."))
        if scheme.findings and not self.conditions:
            yield Unsound(Code.INCOMPLETE, _("Marks for the findings of a word problem need the problem's equations."))
        given = starting_line(self.given, self.key.answers[0]) if self.key and self.key.answers else ""
        for number, milestone in enumerate(scheme.milestones, 1):
            if not read_working([milestone.line])[0].maths:
                yield Unsound(Code.UNREADABLE, _("Milestone {number} cannot be read.", number=number))
            # The answer comes after it, since a milestone may gain a root that is dropped later.
            elif (
                given
                and self.key
                and check_working([milestone.line, self.key.answers[0]], given=given).first_wrong == 0
            ):
                yield Unsound(
                    Code.SOLUTION_DOES_NOT_FOLLOW,
                    _("Milestone {number} does not follow from the question.", number=number),
                )
