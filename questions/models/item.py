from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.append_only import AppendOnly
from accounts.language_choices import language_choices
from accounts.models import User
from questions.content import Question
from questions.models.skill import Skill
from questions.random_numbers.filling import sample_of
from questions.richtext import as_literal


class ItemQuerySet(models.QuerySet["Item"]):
    def visible_to(self, user: User) -> "ItemQuerySet":
        """Items hold their keys, so a student reaches one only through an exercise."""
        if user.is_admin:
            return self
        if user.is_student:
            return self.none()
        generated = Q(source=Item.Source.GENERATOR, author=None)
        # Anyone may open the demo, so it is shown nothing that real teachers have shared.
        shared = Q(is_shared=True, author__is_demo=user.is_demo)
        return self.filter(generated | shared | Q(author=user))

    def published(self) -> "ItemQuerySet":
        return self.filter(status=Item.Status.PUBLISHED)


class Item(models.Model):
    """A question through all its edits. The fields beside `live` repeat what searches and the pool filter on."""

    class Source(models.TextChoices):
        GENERATOR = "generator", _("Generated")
        TEACHER = "teacher", _("Written by a teacher")
        IMPORT = "import", _("Imported")
        MODEL = "model", _("Drafted by a model")

    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        PUBLISHED = "published", _("Published")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    skill = models.ForeignKey(Skill, models.PROTECT, null=True, blank=True, verbose_name=_("skill"))
    difficulty = models.PositiveSmallIntegerField(_("difficulty"), default=1)
    language = models.CharField(_("language"), max_length=10, choices=language_choices)
    source = models.CharField(_("source"), max_length=10, choices=Source)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.DRAFT)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author"))
    is_shared = models.BooleanField(_("shared within the school"), default=False)
    live = models.ForeignKey("Revision", models.SET_NULL, null=True, related_name="+", verbose_name=_("live revision"))
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    title = models.CharField(_("title"), max_length=200, blank=True)
    type = models.CharField(_("type"), max_length=20, blank=True)
    text = models.TextField(_("text"), blank=True)
    interest = models.CharField(_("interest"), max_length=30, blank=True)
    has_figure = models.BooleanField(_("has a figure"), default=False)
    misconceptions = models.JSONField(_("misconceptions"), default=list, blank=True)

    generator_version = models.CharField(_("generator version"), max_length=20, blank=True)
    seed = models.BigIntegerField(_("seed"), null=True, blank=True)
    shape = models.CharField(_("shape of question"), max_length=100, blank=True, default="", db_default="")
    fingerprint = models.CharField(_("fingerprint"), max_length=64, blank=True)
    # Names the skill, difficulty, language, conventions and version that it was generated for.
    shelf = models.CharField(_("pool shelf"), max_length=160, blank=True)

    objects = ItemQuerySet.as_manager()

    class Meta:
        verbose_name = _("question")
        verbose_name_plural = _("questions")
        indexes = [models.Index(fields=["shelf", "-id"]), models.Index(fields=["source", "-id"])]
        constraints = [
            models.UniqueConstraint(fields=["fingerprint", "shelf"], condition=~Q(shelf=""), name="generated_once")
        ]

    def __str__(self) -> str:
        return self.text[:80]

    @property
    def is_pooled(self) -> bool:
        return self.source == self.Source.GENERATOR and self.author_id is None

    @property
    def has_only_a_title(self) -> bool:
        """As when its text is on paper, which the title names."""
        return bool(self.title) and self.text in (self.title, as_literal(self.title))

    @property
    def is_drafted(self) -> bool:
        """Made for one class, by models or by a generator."""
        return self.source in (self.Source.MODEL, self.Source.GENERATOR) and not self.is_pooled


class RevisionQuerySet(models.QuerySet["Revision"]):
    def written(self) -> "RevisionQuerySet":
        """Without the versions that were drawn for students."""
        return self.filter(version_of=None)


class Revision(AppendOnly):
    """A question as it was written or, where that has random numbers, one version of it."""

    class Standing(models.TextChoices):
        PROVED = "proved", _("Proved sound")
        NOT_CHECKABLE = "not_checkable", _("Not checkable")
        OVERRULED = "overruled", _("Text mismatch overruled")
        REFUSED = "refused", _("Refused")

    item = models.ForeignKey(Item, models.CASCADE, related_name="revisions", verbose_name=_("question"))
    number = models.PositiveIntegerField(_("number"), default=1)
    content = models.JSONField(_("content"))
    standing = models.CharField(_("standing"), max_length=15, choices=Standing)
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author"))
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    withdrawn_at = models.DateTimeField(_("withdrawn"), null=True, blank=True)
    version_of = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="versions", verbose_name=_("revision")
    )
    # A version's values by name, as JSON.
    drawn = models.TextField(_("Random numbers"), blank=True, default="", db_default="")

    objects = RevisionQuerySet.as_manager()

    bookkeeping_fields = frozenset({"withdrawn_at"})

    class Meta:
        verbose_name = _("revision")
        verbose_name_plural = _("revisions")
        constraints = [
            models.UniqueConstraint(
                fields=["item", "number"], condition=Q(version_of=None), name="one_revision_a_number"
            ),
            models.UniqueConstraint(fields=["version_of", "drawn"], name="one_version_a_draw"),
        ]

    def __str__(self) -> str:
        return f"{self.item_id}.{self.number}"

    @cached_property
    def written(self) -> Question:
        """With its placeholders, if it has any."""
        return Question.from_json(self.content)

    @cached_property
    def question(self) -> Question:
        """In place of one with placeholders, a sample for teachers to see."""
        return sample_of(self.written)

    @property
    def source(self) -> "Revision":
        """The one that was written."""
        return self.version_of or self

    @property
    def has_random_numbers(self) -> bool:
        return self.version_of_id is not None or "numbers" in self.content

    @cached_property
    def translations(self) -> dict[str, Question]:
        """By language, those that `curriculum.translations` has made so far."""
        return {}

    @property
    def has_passed_the_gate(self) -> bool:
        return self.standing != self.Standing.REFUSED

    @property
    def may_be_set(self) -> bool:
        return self.has_passed_the_gate and self.withdrawn_at is None

    def skill_of(self, part: int) -> str | None:
        return self.question.parts[part].skill or self.item.skill_id
