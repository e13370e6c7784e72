"""Finding questions in the bank."""

from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from authoring.editor.question_form import DIFFICULTIES
from curriculum.browsing import find_skills
from questions.models import Item
from questions.own_skills import skill_choices
from questions.parts import TYPE_NAMES
from questions.skill_select import SkillSelect

GENERATED = "generated"
MOST_WORDS = 10
MOST_SKILLS = 5


def bank_of(teacher: User) -> QuerySet[Item]:
    """A colleague's draft is not yet shared, whatever it will be once published."""
    return Item.objects.visible_to(teacher).exclude(live=None).exclude(~Q(author=teacher), status=Item.Status.DRAFT)


class BankSearch(forms.Form):
    words = forms.CharField(label=_("Words"), required=False, max_length=200, widget=forms.SearchInput)
    skill = forms.ChoiceField(label=_("Skill"), required=False, widget=SkillSelect)
    type = forms.ChoiceField(label=_("Type"), required=False, choices=[("", _("Any")), *TYPE_NAMES.items()])
    difficulty = forms.ChoiceField(
        label=_("Difficulty"), required=False, choices=[("", _("Any")), *DIFFICULTIES.items()]
    )
    author = forms.ChoiceField(label=_("Author"), required=False)
    status = forms.ChoiceField(
        label=_("Status"), required=False, choices=[("", _("Not withdrawn")), *Item.Status.choices]
    )

    def __init__(self, data: Any, *, teacher: User) -> None:
        super().__init__(data)
        self.teacher = teacher
        written = bank_of(teacher).exclude(source=Item.Source.GENERATOR, author=None)
        colleagues = User.objects.filter(pk__in=written.values("author")).exclude(pk=teacher.pk)
        fields: Any = self.fields
        fields["skill"].choices = [("", _("Any")), *skill_choices(teacher)]
        fields["author"].choices = [
            ("", _("Any teacher")),
            (teacher.pk, _("Me")),
            *colleagues.values_list("pk", "name"),
            (GENERATED, _("Generated")),
        ]

    def items(self) -> QuerySet[Item]:
        """Generated questions outnumber the rest by far, so they show only when asked for."""
        if not self.is_valid():
            return Item.objects.none()
        asked = {name: value for name, value in self.cleaned_data.items() if value}
        items = bank_of(self.teacher).select_related("live", "skill", "author").order_by("-pk")
        if asked.get("author") == GENERATED:
            items = items.filter(source=Item.Source.GENERATOR)
            del asked["author"]
        else:
            items = items.exclude(source=Item.Source.GENERATOR, author=None)
        if words := asked.pop("words", ""):
            in_text = Q(*(Q(text__icontains=word) | Q(title__icontains=word) for word in words.split()[:MOST_WORDS]))
            # Where the questions themselves have the words, those of a whole skill would bury them.
            with_words = items.filter(in_text)
            on_skills = items.filter(skill__in=find_skills(self.teacher, words)[:MOST_SKILLS])
            items = with_words if with_words.exists() else on_skills
        return (
            items.filter(**asked) if "status" in asked else items.filter(**asked).exclude(status=Item.Status.WITHDRAWN)
        )
