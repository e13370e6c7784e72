"""One form for the questions of each kind of assignment."""

from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Classroom, User
from assignments import composing
from assignments.models import AssignedQuestion, Kind
from assignments.units import MOST_SKILLS
from authoring.bank_search import BankSearch, bank_of
from authoring.editor.question_form import DIFFICULTIES
from curriculum.browsing import SkillGroup
from practice.schemes.picking import choices_for, groups_for
from profiles.topics import in_teaching_order
from questions.models import Item, Skill
from questions.skill_select import SkillSelect

SEARCH_RESULTS = 20
FIRST_PAPER_ROWS = 3


class QuestionsForm(forms.Form):
    template: str

    def __init__(self, data: Any, files: Any = None, *, teacher: User, classroom: Classroom, **options: Any) -> None:
        super().__init__(data, files, **options)
        self.teacher, self.classroom = teacher, classroom

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        raise NotImplementedError

    def usual_title(self, settings: dict[str, Any]) -> str:
        return _("Homework")

    def pages(self) -> list[bytes]:
        return []


class MasteryForm(QuestionsForm):
    template = "assignments/choose_skills.html"
    skills = forms.ModelMultipleChoiceField(
        Skill.objects.filter(is_generated=True), error_messages={"required": gettext_lazy("Tick at least one skill.")}
    )

    def clean_skills(self) -> list[Skill]:
        if len(self.cleaned_data["skills"]) > MOST_SKILLS:
            raise forms.ValidationError(_("Tick at most %(most)d skills.") % {"most": MOST_SKILLS})
        return in_teaching_order(self.cleaned_data["skills"])

    @property
    def groups(self) -> list[SkillGroup]:
        return groups_for(self.classroom, in_teaching_order(Skill.objects.filter(is_generated=True)))

    @property
    def ticked(self) -> list[str]:
        return self["skills"].value() or []

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        return [composing.skill_to_master(skill) for skill in self.cleaned_data["skills"]]

    def usual_title(self, settings: dict[str, Any]) -> str:
        first, *others = self.cleaned_data["skills"]
        return _("%(skill)s and more") % {"skill": first.name} if others else first.name


class GeneratedForm(MasteryForm):
    count = forms.IntegerField(
        label=gettext_lazy("Number of questions"), initial=8, min_value=1, max_value=composing.MOST_QUESTIONS
    )
    difficulty = forms.TypedChoiceField(
        label=gettext_lazy("Difficulty"),
        required=False,
        coerce=int,
        empty_value=None,
        choices=[("", gettext_lazy("From easy to hard")), *DIFFICULTIES.items()],
    )
    personal = forms.IntegerField(
        label=gettext_lazy("How many of them are personal?"),
        help_text=gettext_lazy("These go to each student’s own gaps, and to skills that are due for review."),
        required=False,
        initial=0,
        min_value=0,
        max_value=composing.MOST_QUESTIONS,
    )
    misconception = forms.CharField(required=False, max_length=80, widget=forms.HiddenInput)

    def clean_personal(self) -> int:
        return self.cleaned_data["personal"] or 0

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        return composing.generated_questions(teacher=self.teacher, **self.cleaned_data)

    def usual_title(self, settings: dict[str, Any]) -> str:
        is_all_personal = self.cleaned_data["personal"] == self.cleaned_data["count"]
        return _("Questions chosen for you") if is_all_personal else super().usual_title(settings)


class ChosenForm(QuestionsForm):
    template = "assignments/choose_questions.html"
    items = forms.Field(
        widget=forms.MultipleHiddenInput, error_messages={"required": gettext_lazy("Tick at least one question.")}
    )

    # The ids, between spaces, as the page's script saw them ticked.
    tick_order = forms.CharField(required=False, widget=forms.HiddenInput)

    @cached_property
    def ticked(self) -> list[Item]:
        """In the order in which they were ticked, or else as the page lists them."""
        listed = self["items"].value() or []
        in_order = [text for text in (self["tick_order"].value() or "").split() if text in listed]
        ids = [int(text) for text in (*in_order, *listed) if text.isdecimal() and len(text) < 10]
        found = bank_of(self.teacher).select_related("live", "skill", "author").in_bulk(ids)
        return [found[pk] for pk in dict.fromkeys(ids) if pk in found]

    @cached_property
    def search(self) -> BankSearch:
        return BankSearch(self.data if self.is_bound else {"skill": self.initial.get("skill")}, teacher=self.teacher)

    @cached_property
    def found(self) -> list[Item]:
        published = self.search.items().filter(status=Item.Status.PUBLISHED)
        return list(published.exclude(pk__in=[item.pk for item in self.ticked])[:SEARCH_RESULTS])

    @property
    def has_found_more(self) -> bool:
        return len(self.found) == SEARCH_RESULTS

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        return [composing.chosen_question(item) for item in self.ticked]


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


class PaperRow(forms.Form):
    label = forms.CharField(label=gettext_lazy("Question number"), max_length=20)
    marks = forms.IntegerField(label=gettext_lazy("Marks"), min_value=1, max_value=100)
    skill = forms.ChoiceField(label=gettext_lazy("Skill"), required=False, widget=SkillSelect)
    key = forms.CharField(label=gettext_lazy("Answer (optional)"), required=False, max_length=200)

    def __init__(self, data: dict[str, str], *, skills: list[Any]) -> None:
        super().__init__(data, auto_id=False)
        fields: Any = self.fields
        fields["skill"].choices = [("", _("No skill")), *skills]


class PaperForm(QuestionsForm):
    template = "assignments/list_paper_questions.html"
    attachments = forms.Field(
        label=gettext_lazy("A PDF or photos of the questions"),
        required=False,
        widget=SeveralFilesInput({"accept": "image/*,.heic,.pdf"}),
        help_text=gettext_lazy("Up to 20 pages. Or give only the textbook page."),
    )
    # A browser empties the file box when the form comes back with an error.
    had_attachments = forms.BooleanField(required=False)
    without_attachments = forms.BooleanField(label=gettext_lazy("Set it without the files"), required=False)

    @property
    def has_lost_attachments(self) -> bool:
        return bool(self.files or self["had_attachments"].data)

    @cached_property
    def rows(self) -> list[PaperRow]:
        skills = choices_for(self.classroom, self.teacher)
        if not isinstance(self.data, QueryDict) or not self.is_bound:
            return [PaperRow({"label": str(row + 1), "marks": "1"}, skills=skills) for row in range(FIRST_PAPER_ROWS)]
        columns = [self.data.getlist(name)[: composing.MOST_QUESTIONS + 1] for name in PaperRow.base_fields]
        return [
            PaperRow(dict(zip(PaperRow.base_fields, cells, strict=True)), skills=skills)
            for cells in zip(*columns, strict=False)
        ]

    def clean(self) -> dict[str, Any]:
        if self.has_lost_attachments and not (self.files or self.cleaned_data["without_attachments"]):
            self.add_error("attachments", _("Attach the files again, or choose to set it without them."))
        if not all(row.is_valid() for row in self.rows):
            raise forms.ValidationError(_("Check the list of questions."))
        labels = [row.cleaned_data["label"] for row in self.rows]
        if repeated := next((label for label in labels if labels.count(label) > 1), None):
            raise forms.ValidationError(_("Question %(label)s is listed twice.") % {"label": repeated})
        return self.cleaned_data

    def questions(self, settings: dict[str, Any]) -> list[AssignedQuestion]:
        skills = Skill.objects.in_bulk([row.cleaned_data["skill"] for row in self.rows])
        source = settings["textbook_page"] or settings["title"]
        rows: list[dict[str, Any]] = [
            row.cleaned_data | {"skill": skills.get(row.cleaned_data["skill"])} for row in self.rows
        ]
        return [composing.paper_question(source=source, teacher=self.teacher, **row) for row in rows]

    def usual_title(self, settings: dict[str, Any]) -> str:
        return settings["textbook_page"] or super().usual_title(settings)

    def pages(self) -> list[bytes]:
        return composing.pages_of(self.cleaned_data["attachments"] or [])


FORMS: dict[str, type[QuestionsForm]] = {
    Kind.GENERATED: GeneratedForm,
    Kind.CHOSEN: ChosenForm,
    Kind.MASTERY: MasteryForm,
    Kind.PAPER: PaperForm,
}
