"""A teacher's request, in their own words. What is chosen under it overrides what the words say."""

from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts.language_choices import language_choices
from accounts.models import Classroom, User
from authoring.drafting.brief import Brief
from authoring.drafting.instructions import read_instruction
from authoring.drafting.names import without_names
from authoring.drafting.runs import MOST_DRAFTS, start_run
from authoring.editor.question_form import DIFFICULTIES
from authoring.models import DraftingRun
from authoring.models.drafting import MAX_INSTRUCTION_CHARACTERS
from curriculum.pool import conventions_of
from questions.own_skills import skill_choices, skills_for
from questions.skill_select import SkillSelect

FROM_THE_WORDS = ("", _("As I wrote above"))


class AskForm(forms.Form):
    instruction = forms.CharField(
        label=_("What would you like?"),
        max_length=MAX_INSTRUCTION_CHARACTERS,
        widget=forms.Textarea({"rows": 2, "placeholder": _("Five problems on ratio, about our school trip")}),
    )
    classroom = forms.ModelChoiceField(Classroom.objects.none(), label=_("For the class"), empty_label=None)
    skill = forms.ChoiceField(label=_("Skill"), required=False, widget=SkillSelect)
    count = forms.IntegerField(label=_("Number of questions"), required=False, min_value=1, max_value=MOST_DRAFTS)
    difficulty = forms.TypedChoiceField(
        label=_("Difficulty"), required=False, choices=[FROM_THE_WORDS, *DIFFICULTIES.items()], coerce=int
    )
    language = forms.ChoiceField(label=_("Language of the question"), choices=language_choices, initial=get_language)
    budget_tokens = forms.IntegerField(
        label=_("Budget in tokens"),
        help_text=_("If left empty, 30,000 for each question."),
        required=False,
        min_value=1,
        max_value=10_000_000,
    )

    def __init__(self, data: Any, *, teacher: User) -> None:
        super().__init__(data)
        self.teacher = teacher
        if isinstance(classroom := self.fields["classroom"], forms.ModelChoiceField):
            classroom.queryset = Classroom.objects.visible_to(teacher).current()
        if isinstance(skill := self.fields["skill"], forms.ChoiceField):
            skill.choices = [FROM_THE_WORDS, *skill_choices(teacher)]

    @property
    def details(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in ("instruction", "classroom")]

    def start(self) -> DraftingRun:
        """With no difficulty named, the questions rise from easy to hard."""
        chosen = self.cleaned_data
        classroom = chosen["classroom"]
        words = without_names(chosen["instruction"], classroom)
        instruction = read_instruction(chosen["instruction"], list(skills_for(self.teacher)), classroom.grade)
        skill, count = (
            chosen["skill"] or (instruction.skill and instruction.skill.pk),
            chosen["count"] or instruction.count,
        )
        if not skill:
            raise forms.ValidationError(_("It is not clear which skill you mean. Choose it below."))
        briefs = [
            Brief(
                skill=skill,
                difficulty=chosen["difficulty"] or instruction.difficulty or 1 + (2 * place + 1) * 3 // (2 * count),
                language=chosen["language"],
                interest=instruction.interest,
                instruction=words,
                conventions=conventions_of(self.teacher.school),
            )
            for place in range(min(count, MOST_DRAFTS + 1))
        ]
        return start_run(
            classroom, briefs, teacher=self.teacher, instruction=words, budget_tokens=chosen["budget_tokens"]
        )
