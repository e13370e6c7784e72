from functools import cached_property

from django.db import models
from django.db.models import Q, Sum
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.append_only import AppendOnly
from accounts.models import Classroom, User
from authoring.models.experiment import Experiment
from llmgateway.roles import Role
from questions.content import Question
from questions.models import Item, Skill

MAX_INSTRUCTION_CHARACTERS = 1_000


class ClassDrafting(models.Model):
    """A class with no row has the defaults."""

    classroom = models.OneToOneField(
        Classroom, models.CASCADE, primary_key=True, related_name="drafting", verbose_name=_("class")
    )
    drafts_ahead = models.BooleanField(_("Draft ahead for what students need"), default=True)
    approves_automatically = models.BooleanField(
        _("Approve automatically, unless a draft needs my judgement"), default=False
    )

    class Meta:
        verbose_name = verbose_name_plural = _("drafting for a class")

    def __str__(self) -> str:
        return str(self.classroom)

    @classmethod
    def of(cls, classroom: Classroom) -> "ClassDrafting":
        return cls.objects.filter(classroom=classroom).first() or cls(classroom=classroom)


class RunQuerySet(models.QuerySet["DraftingRun"]):
    def visible_to(self, user: User) -> "RunQuerySet":
        return self.filter(classroom__in=Classroom.objects.visible_to(user)) if user.is_teacher else self.none()


class DraftingRun(models.Model):
    """Some drafts, made one after another within one budget. With no instruction, it was begun ahead of need."""

    class Status(models.TextChoices):
        RUNNING = "running", pgettext_lazy("drafting", "Drafting")
        FINISHED = "finished", pgettext_lazy("drafting", "Finished")
        STOPPED = "stopped", pgettext_lazy("drafting", "Stopped")
        BUDGET_SPENT = "budget_spent", pgettext_lazy("drafting", "Budget spent")
        FAILED = "failed", pgettext_lazy("drafting", "Interrupted")

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="drafting_runs", verbose_name=_("class"))
    teacher = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("teacher")
    )
    instruction = models.TextField(_("what was asked for"), max_length=MAX_INSTRUCTION_CHARACTERS, blank=True)
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.RUNNING)
    budget_tokens = models.PositiveIntegerField(_("budget in tokens"))
    # Calls that failed leave no step, but may have been charged for.
    tokens_lost = models.PositiveIntegerField(_("tokens spent on failed calls"), default=0)
    problem = models.TextField(_("why it was interrupted"), blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = RunQuerySet.as_manager()

    class Meta:
        verbose_name = _("drafting run")
        verbose_name_plural = _("drafting runs")

    def __str__(self) -> str:
        return self.instruction[:80] or str(_("Drafted ahead for the class"))

    def get_absolute_url(self) -> str:
        return reverse("authoring:run", args=[self.pk])

    def tokens_spent(self) -> int:
        on_steps = DraftStep.objects.filter(draft__run=self).aggregate(spent=Sum("tokens"))["spent"]
        return self.tokens_lost + int(on_steps or 0)


class DraftQuerySet(models.QuerySet["Draft"]):
    def visible_to(self, user: User) -> "DraftQuerySet":
        return self.filter(run__in=DraftingRun.objects.visible_to(user))

    def unfinished(self) -> "DraftQuerySet":
        return self.filter(outcome=Draft.Outcome.UNFINISHED)

    def awaiting_approval(self) -> "DraftQuerySet":
        return self.filter(item__status=Item.Status.DRAFT, run__classroom__archived_at=None)

    def with_details(self) -> "DraftQuerySet":
        return self.select_related("run__classroom", "skill", "item__live")


class Draft(models.Model):
    """One question that was asked for. It has an item only if it is sound, and is approved when that is published."""

    class Outcome(models.TextChoices):
        UNFINISHED = "unfinished", pgettext_lazy("drafting", "Not finished")
        PASSED = "passed", pgettext_lazy("drafting", "Passed every check")
        SETTLED = "settled", pgettext_lazy("drafting", "Accepted by the arbiter")
        DISPUTED = "disputed", pgettext_lazy("drafting", "Sound, but a reviewer objects")
        UNSOUND = "unsound", pgettext_lazy("drafting", "No sound question was made")
        DUPLICATE = "duplicate", pgettext_lazy("drafting", "Dropped as a near-duplicate")

    class Veto(models.TextChoices):
        REJECTED = "rejected", pgettext_lazy("drafting", "Rejected")
        SENT_BACK = "sent_back", pgettext_lazy("drafting", "Sent back")

    class Method(models.TextChoices):
        """How it is made. Where that is with no model, the label tells the teacher why."""

        TEAM = "team", _("The team of models")
        STORY = (
            "story",
            _(
                "A generator made and proved the mathematics. A model set the scene and named the things in it, so "
                "check that they make sense."
            ),
        )
        DEMO = "demo", _("The demo never uses the school's models.")
        NO_MODELS = (
            "no_models",
            _("Drafting needs a model for the storyteller, or for the proposer, the blind solver and both reviewers."),
        )
        NOT_A_NUMBER = (
            "not_a_number",
            _(
                "Models write only word problems with one number for an answer and no figure, and this skill's "
                "questions are not of that kind."
            ),
        )
        NO_STORIES = (
            "no_stories",
            _(
                "The storyteller needs a generator's word problem to retell, and this skill has none. Choose a "
                "word-problem skill under “Choose exactly”."
            ),
        )

    run = models.ForeignKey(DraftingRun, models.CASCADE, related_name="drafts", verbose_name=_("drafting run"))
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="+", verbose_name=_("skill"))
    brief = models.JSONField(_("what was asked for"))
    uses_models = models.BooleanField(_("drafted by models"))
    # As chosen when it was asked for. An experiment may then give it to the generators.
    method = models.CharField(_("how it is drafted"), max_length=12, choices=Method, blank=True)
    outcome = models.CharField(_("outcome"), max_length=10, choices=Outcome, default=Outcome.UNFINISHED)
    revisions = models.PositiveSmallIntegerField(_("revisions"), default=0)
    content = models.JSONField(_("content"), null=True, blank=True)
    objections = models.JSONField(_("objections"), default=list, blank=True)
    item = models.OneToOneField(
        Item, models.SET_NULL, null=True, blank=True, related_name="draft", verbose_name=_("question")
    )
    veto = models.CharField(_("teacher's veto"), max_length=10, choices=Veto, blank=True)
    remark = models.TextField(_("teacher's remark"), max_length=MAX_INSTRUCTION_CHARACTERS, blank=True)
    approved_automatically = models.BooleanField(_("approved automatically"), default=False)
    experiment = models.ForeignKey(
        Experiment, models.SET_NULL, null=True, blank=True, related_name="drafts", verbose_name=_("experiment")
    )
    arm = models.CharField(_("side of the experiment"), max_length=1, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = DraftQuerySet.as_manager()

    class Meta:
        verbose_name = _("drafted question")
        verbose_name_plural = _("drafted questions")

    def __str__(self) -> str:
        return f"{self.skill_id} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("authoring:draft", args=[self.pk])

    @cached_property
    def question(self) -> Question | None:
        """With any edits that a teacher has made."""
        if self.item and self.item.live:
            return self.item.live.question
        return Question.from_json(self.content) if self.content else None

    @property
    def has_a_storyteller(self) -> bool:
        return self.method == self.Method.STORY

    @property
    def awaits_approval(self) -> bool:
        return self.item is not None and self.item.status == Item.Status.DRAFT

    @property
    def may_be_sent_back(self) -> bool:
        is_over = self.outcome != self.Outcome.UNFINISHED
        return is_over and not self.veto and (self.item is None or self.awaits_approval)


class DraftStep(AppendOnly):
    """One turn of the exchange behind a draft. It is stored as it ends, so that a resumed run reads it back."""

    class Speaker(models.TextChoices):
        PROPOSER = Role.PROPOSER.value, Role.PROPOSER.label
        SOLVER = Role.SOLVER.value, Role.SOLVER.label
        PEDAGOGY = Role.PEDAGOGY.value, Role.PEDAGOGY.label
        FAIRNESS = Role.FAIRNESS.value, Role.FAIRNESS.label
        PERSONALISER = Role.PERSONALISER.value, Role.PERSONALISER.label
        ARBITER = Role.ARBITER.value, Role.ARBITER.label
        STORYTELLER = Role.STORYTELLER.value, Role.STORYTELLER.label
        VALIDATOR = "validator", pgettext_lazy("drafting", "Validator")
        GENERATOR = "generator", pgettext_lazy("drafting", "Generator")

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="steps", verbose_name=_("drafted question"))
    version = models.PositiveSmallIntegerField(_("version of the draft"))
    speaker = models.CharField(_("role"), max_length=12, choices=Speaker)
    sent = models.JSONField(_("data sent"), default=dict, blank=True)
    # Empty where a model's reply could not be used.
    reply = models.JSONField(_("reply"), default=dict, blank=True)
    objections = models.JSONField(_("objections"), default=list, blank=True)
    model = models.CharField(_("language model"), max_length=200, blank=True)
    prompt_version = models.PositiveIntegerField(_("prompt version"), null=True, blank=True)
    # Of the model, the prompt and the data, where the reply may serve again.
    digest = models.CharField(_("fingerprint"), max_length=64, blank=True)
    is_reused = models.BooleanField(_("reused"), default=False)
    tokens = models.PositiveIntegerField(_("tokens"), default=0)
    cost = models.DecimalField(_("cost"), max_digits=18, decimal_places=8, default=0)
    seconds = models.FloatField(_("seconds"), default=0)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("step in drafting")
        verbose_name_plural = _("steps in drafting")
        constraints = [models.UniqueConstraint(fields=["draft", "version", "speaker"], name="a_step_is_taken_once")]
        indexes = [models.Index(fields=["digest"], condition=~Q(digest=""), name="reusable_replies")]

    def __str__(self) -> str:
        return f"{self.draft_id}.{self.version} {self.speaker}"
