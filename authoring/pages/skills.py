from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Count, Q
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, teacher_required
from accounts.models import User
from authoring.bank_search import bank_of
from authoring.editor.question_form import DIFFICULTIES
from curriculum.browsing import by_year, find_skills
from curriculum.samples import samples_of
from questions.models import Skill
from questions.own_skills import delete_own_skill, may_change_skill, save_own_skill, skills_for

LONGEST_NAME = 160


class SkillForm(forms.ModelForm):
    grade = forms.IntegerField(label=_("Grade"), min_value=1, max_value=12, initial=7)

    class Meta:
        model = Skill
        fields = ["subject", "grade", "prerequisites"]

    def __init__(self, data: Any, *, instance: Skill, teacher: User) -> None:
        super().__init__(data, instance=instance)
        fields: Any = self.fields
        fields["prerequisites"].queryset = skills_for(teacher)
        names = {
            f"name_{code}": forms.CharField(
                label=_("Name (%(language)s)") % {"language": language},
                initial=instance.names.get(code),
                max_length=LONGEST_NAME,
                required=False,
            )
            for code, language in settings.LANGUAGES
        }
        self.fields = names | fields

    def clean(self) -> None:
        super().clean()
        typed = {code: self.cleaned_data.get(f"name_{code}") for code, _language in settings.LANGUAGES}
        self.instance.names = {code: name for code, name in (self.instance.names | typed).items() if name}


@teacher_required
@require_safe
def skills(request: SignedInRequest) -> HttpResponse:
    own = skills_for(request.user).filter(is_generated=False).select_related("author")
    counted = own.annotate(question_count=Count("item", filter=Q(item__in=bank_of(request.user))))
    listed = [(skill, may_change_skill(request.user, skill)) for skill in counted.order_by("subject", "grade", "pk")]
    return render(request, "authoring/skills.html", {"skills": listed})


@teacher_required
def edit_skill(request: SignedInRequest, skill_id: str = "") -> HttpResponse:
    skill = get_object_or_404(skills_for(request.user), pk=skill_id) if skill_id else Skill()
    if skill_id and not may_change_skill(request.user, skill):
        raise PermissionDenied
    form = SkillForm(request.POST if request.method == "POST" else None, instance=skill, teacher=request.user)
    try:
        if skill_id and "delete" in request.POST:
            delete_own_skill(skill, teacher=request.user)
            return redirect("authoring:skills")
        if form.is_valid():
            save_own_skill(skill, teacher=request.user, prerequisites=form.cleaned_data["prerequisites"])
            messages.success(request, _("The skill is saved."))
            return redirect("authoring:skills")
    except ValidationError as error:
        form.add_error(None, error)
    ticked = {str(each) for each in form["prerequisites"].value() or ()}
    context = {"form": form, "skill_id": skill_id, "groups": by_year(skills_for(request.user)), "ticked": ticked}
    return render(request, "authoring/skill.html", context)


@teacher_required
@require_safe
def find(request: SignedInRequest) -> HttpResponse:
    return JsonResponse({"skills": find_skills(request.user, request.GET.get("term", ""))})


@teacher_required
@require_safe
def samples(request: SignedInRequest) -> HttpResponse:
    skill = get_object_or_404(skills_for(request.user), pk=request.GET.get("skill", "").replace("\0", ""))
    shown = [(DIFFICULTIES[level], question) for level, question in samples_of(skill.pk, request.user.school)]
    return render(request, "authoring/skill_samples.html", {"skill": skill, "samples": shown})
