from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import ClassGroup, Classroom, User
from questions.content import Question
from questions.models import Item, Revision, Skill


class Kind(models.TextChoices):
    GENERATED = "generated", _("Different numbers for each student")
    CHOSEN = "chosen", _("Chosen questions")
    MASTERY = "mastery", _("Practise until mastered")
    PAPER = "paper", _("Paper homework")


class Release(models.TextChoices):
    AT_ONCE = "at_once", _("Straight away")
    HANDED_IN = "handed_in", _("When the student hands in")
    AFTER_DUE = "after_due", _("After the due time")
    BY_HAND = "by_hand", _("When I release them")


def marks_by_part(question: Question) -> list[int]:
    return [part.marks if part.is_answered else 0 for part in question.parts]


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def visible_to(self, user: User) -> "AssignmentQuerySet":
        if user.is_student:
            return self.filter(sittings__student=user, opens_at__lte=timezone.now())
        return self.filter(classroom__in=Classroom.objects.visible_to(user))


class Assignment(models.Model):
    """Who it is set to is told by its sittings. `is_for_whole_class` and `group` say which newcomers get one."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments", verbose_name=_("class"))
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    title = models.CharField(_("title"), max_length=120)
    instructions = models.TextField(_("instructions"), max_length=4000, blank=True)
    textbook_page = models.CharField(_("textbook and page"), max_length=200, blank=True)
    is_for_whole_class = models.BooleanField(_("for the whole class"), default=True)
    group = models.ForeignKey(
        ClassGroup, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("group")
    )
    follows = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="follow_up", verbose_name=_("follow-up to")
    )
    # The Monday of the week whose weekly homework this is.
    week = models.DateField(_("weekly homework"), null=True, blank=True, editable=False)

    opens_at = models.DateTimeField(_("opens"), default=timezone.now)
    due_at = models.DateTimeField(_("due"))
    time_limit_minutes = models.PositiveSmallIntegerField(
        _("time limit in minutes"), null=True, blank=True, validators=[MinValueValidator(1), MaxValueValidator(600)]
    )
    late_days = models.PositiveSmallIntegerField(
        _("days for which late work is accepted"), default=7, validators=[MaxValueValidator(365)]
    )
    late_penalty_percent = models.PositiveSmallIntegerField(
        _("per cent taken off late answers"), default=0, validators=[MaxValueValidator(100)]
    )
    tries = models.PositiveSmallIntegerField(
        _("tries at each question"), default=2, validators=[MinValueValidator(1), MaxValueValidator(10)]
    )
    offers_hints = models.BooleanField(_("offer hints"), default=True)
    marks_release = models.CharField(_("show marks"), max_length=10, choices=Release, default=Release.AT_ONCE)
    solutions_release = models.CharField(_("show solutions"), max_length=10, choices=Release, default=Release.AFTER_DUE)
    marks_released_at = models.DateTimeField(_("marks released"), null=True, blank=True)
    solutions_released_at = models.DateTimeField(_("solutions released"), null=True, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        verbose_name = _("assignment")
        verbose_name_plural = _("assignments")
        ordering = ["-due_at", "-pk"]
        constraints = [models.UniqueConstraint(fields=["classroom", "week"], name="one_weekly_homework_a_week")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("assignments:live", args=[self.pk])

    def clean(self) -> None:
        if self.opens_at and self.due_at and self.due_at <= self.opens_at:
            raise ValidationError({"due_at": _("The due time must be after the opening time.")})
        for name, time in (("opens_at", self.opens_at), ("due_at", self.due_at)):
            if time and not 2000 <= time.year < 2200:
                raise ValidationError({name: _("Check the year of this date.")})

    @property
    def is_until_mastered(self) -> bool:
        return self.kind == Kind.MASTERY

    @property
    def best_try_counts(self) -> bool:
        """While marks are withheld an answer can be changed freely, so only the last one may count."""
        return self.marks_release == Release.AT_ONCE

    @property
    def holds_solutions_back(self) -> bool:
        is_all_at_once = self.marks_release == self.solutions_release == Release.AT_ONCE
        return not (self.solutions_released_at or self.is_until_mastered or is_all_at_once)

    @property
    def may_be_closed(self) -> bool:
        return not self.classroom.archived_at and bool(self.late_days or not self.is_past_due)

    @property
    def has_opened(self) -> bool:
        return self.opens_at <= timezone.now()

    @property
    def is_past_due(self) -> bool:
        return self.due_at <= timezone.now()


class AssignedQuestionQuerySet(models.QuerySet["AssignedQuestion"]):
    def chosen(self, item: Item) -> "AssignedQuestionQuerySet":
        """Where the item itself is set, and is not just a sample of a skill."""
        return self.filter(item=item, skill=None)


class AssignedQuestion(models.Model):
    """A bank question (`item`), a skill to master (`skill`), or a generated question: a skill and a sample item."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="questions", verbose_name=_("assignment"))
    position = models.PositiveSmallIntegerField(_("position"))
    label = models.CharField(_("Question number"), max_length=20)
    item = models.ForeignKey(Item, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("question"))
    skill = models.ForeignKey(Skill, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("skill"))
    # Each student is asked about a gap or a due review of their own. `skill` is for those who have none.
    is_personal = models.BooleanField(_("personal to each student"), default=False)
    # The name of a misconception that each student's numbers should put to the test.
    misconception = models.CharField(_("misconception"), max_length=80, blank=True)
    # Repeats what the question holds, so that a gradebook need not read every question.
    part_marks = models.JSONField(_("marks for each part"), default=list)
    # Set once the item has had an edit that this assignment does not follow.
    held_revision = models.ForeignKey(
        Revision, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("revision")
    )
    # A generated question is withdrawn only from the students who were issued those numbers.
    withdrawn_at = models.DateTimeField(_("withdrawn"), null=True, blank=True)

    objects = AssignedQuestionQuerySet.as_manager()

    class Meta:
        verbose_name = _("assigned question")
        verbose_name_plural = _("assigned questions")
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["assignment", "position"], name="one_question_a_position")]

    def __str__(self) -> str:
        return self.label

    @property
    def is_generated(self) -> bool:
        return bool(self.skill_id and self.item_id)

    @property
    def differs_by_student(self) -> bool:
        return self.item_id is not None and (self.is_generated or self.revision.has_random_numbers)

    @property
    def is_withdrawn(self) -> bool:
        return self.withdrawn_at is not None

    @property
    def may_be_set_again(self) -> bool:
        """Its class may keep a question that has left the bank, but new work may not have it."""
        is_in_the_bank = self.item is None or bool(self.skill_id) or self.item.status == Item.Status.PUBLISHED
        return is_in_the_bank and not self.is_withdrawn

    @property
    def revision(self) -> Revision:
        """What the students who have yet to start are issued."""
        if self.held_revision:
            return self.held_revision
        assert self.item and self.item.live
        if self.item.live.standing == Revision.Standing.REFUSED:
            return self.item.revisions.written().exclude(standing=Revision.Standing.REFUSED).latest("number")
        return self.item.live


class AttachedPageQuerySet(models.QuerySet["AttachedPage"]):
    def visible_to(self, user: User) -> "AttachedPageQuerySet":
        if user.is_student:
            started = user.sittings.exclude(started_at=None)
            return self.filter(assignment__in=started.values("assignment"))
        return self.filter(assignment__in=Assignment.objects.visible_to(user))


class AttachedPage(models.Model):
    """One page of a teacher's PDF or photo, as a JPEG without metadata. Copies of an assignment share the file."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="pages", verbose_name=_("assignment"))
    image = models.FileField(_("image"), upload_to="assignments/%Y/")

    objects = AttachedPageQuerySet.as_manager()

    class Meta:
        verbose_name = _("attached page")
        verbose_name_plural = _("attached pages")
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.pk)
