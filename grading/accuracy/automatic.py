"""When a suggestion may become a grade without the teacher."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from grading.accuracy.comparisons import Check, Comparison, Marker, comparisons_of, type_of_part
from grading.models import MarkingChoice, Submission
from grading.written.scheme import PROSE_TYPES

CLOSE_ENOUGH = 0.9
FEWEST_CHECKED, LATEST_CHECKED = 20, 40
FEWEST_BLIND, LATEST_BLIND = 5, 10
LEAST_BLIND_PERCENT = 10


@dataclass(frozen=True)
class TrackRecord:
    """Whether each of a marker's latest sure suggestions was close to the teacher's mark, newest first."""

    checked: Sequence[bool]
    blind: Sequence[bool]

    @property
    def has_fallen(self) -> bool:
        """One miss is no trend."""
        return any(each.count(False) > max(1, round((1 - CLOSE_ENOUGH) * len(each), 6)) for each in self._both)

    @property
    def supports_automatic(self) -> bool:
        is_enough = len(self.checked) >= FEWEST_CHECKED and len(self.blind) >= FEWEST_BLIND
        return is_enough and all(sum(each) >= CLOSE_ENOUGH * len(each) for each in self._both)

    @property
    def _both(self) -> tuple[Sequence[bool], Sequence[bool]]:
        return self.checked, self.blind


def sure_comparisons(teacher: User, question_type: str) -> list[Comparison]:
    marked = Submission.objects.filter(grade__given_by=teacher).alias(type=type_of_part()).filter(type=question_type)
    return [each for each in comparisons_of(marked) if each.was_sure]


def track_record(comparisons: Sequence[Comparison], marker: Marker) -> TrackRecord:
    """Each model and prompt version earns its own."""
    own = [each for each in comparisons if each.marker == marker]
    blind = [each.total.is_close for each in own if each.check == Check.BLIND]
    return TrackRecord([each.total.is_close for each in own[:LATEST_CHECKED]], blind[:LATEST_BLIND])


def may_mark_alone(teacher: User, marker: Marker) -> bool:
    if not teacher.marking_choices.filter(question_type=marker.question_type, allows_automatic=True).exists():
        return False
    return track_record(sure_comparisons(teacher, marker.question_type), marker).supports_automatic


def choose_marking(teacher: User, question_type: str, *, allows_automatic: bool, blind_percent: int) -> None:
    if allows_automatic and question_type not in PROSE_TYPES:
        raise ValidationError(_("A teacher always confirms the marks for this type of question."))
    blind_percent = max(blind_percent, LEAST_BLIND_PERCENT if allows_automatic else 0)
    chosen = {"allows_automatic": allows_automatic, "blind_percent": blind_percent, "switched_off_at": None}
    MarkingChoice.objects.update_or_create(teacher=teacher, question_type=question_type, defaults=chosen)


def switch_off_if_fallen(teacher: User, question_type: str, submission_id: int) -> None:
    """Only a fresh miss does it, so that a teacher who switches it on again is not overruled by the old ones."""
    allowed = teacher.marking_choices.filter(question_type=question_type, allows_automatic=True)
    comparisons = sure_comparisons(teacher, question_type) if allowed.exists() else []
    for each in comparisons:
        is_fresh_miss = each.submission_id == submission_id and not each.total.is_close
        if is_fresh_miss and track_record(comparisons, each.marker).has_fallen:
            allowed.update(allows_automatic=False, switched_off_at=timezone.now())
