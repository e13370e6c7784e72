from collections.abc import Sequence
from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly
from accounts.models import User
from curriculum.translations import with_shown_feedback
from grading.models.submission import Submission
from grading.outcomes import Finding, Source, Verdict
from grading.said import active_language
from i18n import Said, say

_WORDED = ("text", "message")


def translations_of(feedback: str, review_reason: str, findings: Sequence[Finding] = ()) -> dict[str, dict[str, str]]:
    """What a person or a model wrote has none."""
    texts = {"feedback": feedback, "review_reason": review_reason}
    texts |= {f"{number}.{name}": getattr(each, name) for number, each in enumerate(findings) for name in _WORDED}
    by_language = {
        code: {place: said for place, text in texts.items() if (said := say(text, code)) != text}
        for code, _name in settings.LANGUAGES
    }
    return {code: differing for code, differing in by_language.items() if differing}


class GradeQuerySet(models.QuerySet["Grade"]):
    def visible_to(self, user: User) -> "GradeQuerySet":
        """Whether a student may yet see the marks is for the exercise's release policy to say."""
        return self.filter(submission__in=Submission.objects.visible_to(user))


class Grade(AppendOnly):
    # The `grader` of a mark that a teacher typed in without opening the answer.
    ENTERED = "entered"

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="grades", verbose_name=_("submission"))
    source = models.CharField(_("given by"), max_length=10, choices=Source)
    grader = models.CharField(_("grader"), max_length=40, blank=True)
    version = models.CharField(_("model and prompt version"), max_length=200, blank=True)
    given_by = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("teacher")
    )
    verdict = models.CharField(_("verdict"), max_length=12, choices=Verdict)
    marks = models.FloatField(_("marks"), null=True, blank=True)
    max_marks = models.PositiveSmallIntegerField(_("out of"))
    step_marks = models.FloatField(_("method marks"), null=True, blank=True)
    answer_marks = models.FloatField(_("answer marks"), null=True, blank=True)
    certainty = models.FloatField(_("certainty"), default=1)
    # Set while the marks are only a suggestion.
    review_reason = models.TextField(_("why a teacher is needed"), blank=True)
    feedback = models.TextField(_("feedback"), blank=True)
    details = models.JSONField(_("findings"), default=list, blank=True)
    # By language, and then by place: the texts above that read differently there.
    translations = models.JSONField(_("translations"), default=dict, blank=True)
    misconception = models.CharField(_("misconception"), max_length=80, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = GradeQuerySet.as_manager()

    class Meta:
        verbose_name = _("mark given")
        verbose_name_plural = _("marks given")
        indexes = [models.Index(fields=["submission"], condition=models.Q(source="teacher"), name="given_by_teachers")]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(marks=None) & ~models.Q(review_reason="")
                | models.Q(marks__isnull=False, marks__gte=0, marks__lte=models.F("max_marks")),
                name="marks_in_range_or_with_a_teacher",
            )
        ]

    def __str__(self) -> str:
        return self.get_verdict_display()

    @property
    def is_settled(self) -> bool:
        return not self.review_reason

    @property
    def was_entered(self) -> bool:
        return self.grader == self.ENTERED

    @property
    def share(self) -> float | None:
        """The settled marks, from 0 to 1."""
        return self.marks / self.max_marks if self.is_settled and self.marks is not None and self.max_marks else None

    @cached_property
    def findings(self) -> list[Finding]:
        """Their texts keep their translations, in case a later grade takes them over."""
        return [
            Finding.model_validate(
                finding | {name: self._said(f"{number}.{name}", finding.get(name, "")) for name in _WORDED}
            )
            for number, finding in enumerate(self.details)
        ]

    @property
    def shown_feedback(self) -> str:
        """In the active language, as are the two below."""
        feedback = self._said("feedback", self.feedback).say(active_language())
        if not self.misconception and self.verdict != Verdict.INCORRECT:
            return feedback
        return with_shown_feedback(feedback, self.submission.revision, self.submission.part)

    @property
    def shown_review_reason(self) -> str:
        return self._said("review_reason", self.review_reason).say(active_language())

    @property
    def shown_findings(self) -> list[Finding]:
        return [
            each.model_copy(update={name: say(getattr(each, name), active_language()) for name in _WORDED})
            for each in self.findings
        ]

    def _said(self, place: str, text: str) -> Said:
        return Said(text, lambda language: self.translations.get(language, {}).get(place, text))

    def outranks(self, current: "Grade") -> bool:
        authority = Source.values.index
        return not current.is_settled or authority(self.source) >= authority(current.source)
