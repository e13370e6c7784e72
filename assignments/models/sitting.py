from datetime import datetime, timedelta

from django.core.validators import MaxValueValidator
from django.db import models, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.routes import path_to
from assignments.models.assignment import AssignedQuestion, Assignment
from assignments.open_sittings import IsOpenAfter
from grading.models import Exercise
from grading.models.exercise import readable_by

# What was typed in the last second must have time to reach the server.
GRACE = timedelta(seconds=5)


def has_passed(deadline: datetime) -> bool:
    return deadline + GRACE <= timezone.now()


class SittingQuerySet(models.QuerySet["Sitting"]):
    def visible_to(self, user: User) -> "SittingQuerySet":
        if not user.is_student:
            return self.filter(readable_by(user, lambda classes: models.Q(assignment__classroom__in=classes)))
        now = timezone.now()
        opened_in_time = models.Q(stopped_at=None) | models.Q(assignment__opens_at__lte=F("stopped_at"))
        has_opened = (models.Q(assignment__opens_at__lte=now) & opened_in_time) | models.Q(started_at__isnull=False)
        return self.filter(has_opened, student=user)

    def enrolled(self) -> "SittingQuerySet":
        """Without those of students who have left the class."""
        return self.filter(
            student__enrolments__classroom=F("assignment__classroom"), student__enrolments__ended_at=None
        )

    def still_open(self, cutoff: datetime) -> "SittingQuerySet":
        """Those that can earn marks after `cutoff`. An archived class's are among them, as it may be restored."""
        return self.filter(IsOpenAfter(cutoff))

    def with_details(self) -> "SittingQuerySet":
        return self.select_related("assignment", "student")


class Sitting(models.Model):
    """One student's share of an assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="sittings", verbose_name=_("assignment"))
    student = models.ForeignKey(User, models.CASCADE, related_name="sittings", verbose_name=_("student"))
    extended_to = models.DateTimeField(_("extension until"), null=True, blank=True)
    extra_minutes = models.PositiveSmallIntegerField(_("extra minutes"), default=0, validators=[MaxValueValidator(600)])
    is_excused = models.BooleanField(_("excused"), default=False)
    version = models.PositiveSmallIntegerField(_("printed version"), null=True, blank=True)

    started_at = models.DateTimeField(_("started"), null=True, blank=True)
    timer_ends_at = models.DateTimeField(_("timer ends"), null=True, blank=True)
    handed_in_at = models.DateTimeField(_("handed in"), null=True, blank=True)
    was_collected = models.BooleanField(_("handed in by the deadline itself"), default=False)
    # When the student left the class, or it was archived. The work stands as it did then.
    stopped_at = models.DateTimeField(_("stopped"), null=True, blank=True)
    # Set once any of the work is on paper. Where the paper is what handed it in, the two times are equal.
    paper_received_at = models.DateTimeField(_("received on paper"), null=True, blank=True)
    # When each assigned skill was first seen to be mastered, in seconds since the epoch.
    mastered = models.JSONField(_("skills mastered"), default=dict, blank=True)
    # The next deadline at which drafts are to be handed in or marks released.
    settle_at = models.DateTimeField(_("next deadline"), null=True, blank=True, db_index=True)
    # The revision that was generated for each question before the start, by the assigned question's id.
    drawn_ahead = models.JSONField(_("questions drawn ahead"), null=True, blank=True)

    objects = SittingQuerySet.as_manager()

    class Meta:
        verbose_name = _("student's assignment")
        verbose_name_plural = _("students' assignments")
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_sitting_a_student")]
        indexes = [
            models.Index(fields=["student"], condition=models.Q(stopped_at__isnull=False), name="stopped_work"),
            models.Index(fields=["assignment"], condition=models.Q(handed_in_at=None), name="not_handed_in"),
        ]

    def __str__(self) -> str:
        return f"{self.assignment_id}.{self.student_id}"

    def get_absolute_url(self) -> str:
        return path_to("assignments:sitting", self.pk)

    @property
    def due_at(self) -> datetime:
        due_at = self.assignment.due_at
        return max(due_at, self.extended_to or due_at) + timedelta(minutes=self.extra_minutes)

    @property
    def ends_at(self) -> datetime:
        """After this, not even late work is taken."""
        last_chance = self.due_at + timedelta(days=self.assignment.late_days)
        return min(last_chance, self.timer_ends_at or last_chance)

    @property
    def is_past_due(self) -> bool:
        return has_passed(self.due_at)

    @property
    def is_closed(self) -> bool:
        return self.handed_in_at is not None or self.stopped_at is not None or has_passed(self.ends_at)

    @property
    def is_over(self) -> bool:
        """Whether what is unanswered counts against the student. For stopped work, time no longer passes."""
        if self.handed_in_at:
            return True
        deadline = (self.ends_at if self.timer_ends_at else self.due_at) + GRACE
        return deadline <= (self.stopped_at or timezone.now())

    @property
    def accepts_answers(self) -> bool:
        return self.started_at is not None and not self.is_closed

    @property
    def was_handed_in_on_paper(self) -> bool:
        return self.handed_in_at is not None and self.handed_in_at == self.paper_received_at

    @property
    def allowed_minutes(self) -> int | None:
        limit = self.assignment.time_limit_minutes
        return limit and limit + self.extra_minutes

    @property
    def start_by(self) -> datetime | None:
        """Timed work that is started after this has less than its time limit."""
        return self.ends_at - timedelta(minutes=self.allowed_minutes) if self.allowed_minutes else None

    @property
    def minutes_if_cut_short(self) -> int | None:
        """The whole minutes that a start at this moment would give, if they are fewer than the limit."""
        if self.start_by is None or timezone.now() <= self.start_by:
            return None
        return max(self.ends_at - timezone.now(), timedelta()) // timedelta(minutes=1)


class IssuedQuestion(models.Model):
    """The exercise that one student has for an assigned question. A skill to master has many."""

    exercise = models.OneToOneField(Exercise, models.CASCADE, primary_key=True, verbose_name=_("exercise"))
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="issued", verbose_name=_("student's assignment"))
    question = models.ForeignKey(AssignedQuestion, models.CASCADE, related_name="issued", verbose_name=_("question"))
    part_marks = models.JSONField(_("marks for each part"))
    opened_at = models.DateTimeField(_("last opened"), null=True, blank=True)

    class Meta:
        verbose_name = _("student's question")
        verbose_name_plural = _("students' questions")

    def __str__(self) -> str:
        return str(self.pk)

    def get_absolute_url(self) -> str:
        return path_to("assignments:question", self.sitting_id, self.pk)

    @transaction.atomic(savepoint=False)
    def note_opened(self, at: datetime) -> None:
        """Thinking time runs from the first sight of a question, not from the start of the assignment."""
        if self.opened_at is None:
            self.exercise.started_at = at
            self.exercise.save(update_fields=["started_at"])
        self.opened_at = at
        self.save(update_fields=["opened_at"])
