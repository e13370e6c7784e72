from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, teacher_required
from accounts.models import Classroom, User
from curriculum.browsing import by_year
from i18n import SOURCE_LANGUAGE
from practice.models import ClassScheme, SchemeOfWork, Unit
from practice.schemes import editing
from practice.schemes.following import follow_scheme, follow_starter, mark_taught_up_to
from practice.schemes.picking import curriculum_of
from practice.schemes.starters import starters
from questions.own_skills import skills_for

EMPTY = "empty"
NONE = "none"


class ChooseForm(forms.Form):
    scheme = forms.ChoiceField(label=_("Scheme of work"))

    def __init__(self, data: Any, *, teacher: User, classroom: Classroom) -> None:
        super().__init__(data, initial={"scheme": f"{curriculum_of(None)}-{classroom.grade}"})
        saved = SchemeOfWork.objects.visible_to(teacher).select_related("author")
        fields: Any = self.fields
        fields["scheme"].choices = [
            (
                _("Start from"),
                [
                    *((key, each.name.say(get_language() or SOURCE_LANGUAGE)) for key, each in starters().items()),
                    (EMPTY, _("An empty scheme")),
                ],
            ),
            *([(_("Our school's"), [(each.pk, f"{each} · {each.author or ''}") for each in saved])] if saved else []),
        ]


class SchemeForm(forms.ModelForm):
    class Meta:
        model = SchemeOfWork
        fields = ["name"]


class UnitForm(forms.ModelForm):
    class Meta:
        model = Unit
        fields = ["name", "term", "skills"]
        widgets = {"term": forms.TextInput({"list": "terms"})}

    def __init__(self, data: Any, *, instance: Unit, teacher: User) -> None:
        super().__init__(data, instance=instance)
        fields: Any = self.fields
        fields["skills"].queryset = skills_for(teacher)


def _posted(request: SignedInRequest) -> Any:
    return request.POST if request.method == "POST" else None


@teacher_required
def class_scheme(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    following = ClassScheme.objects.filter(classroom=classroom).select_related("scheme__author").first()
    form = ChooseForm(_posted(request), teacher=request.user, classroom=classroom)
    if following and "stop" in request.POST:
        follow_scheme(classroom, None, teacher=request.user)
    elif following and "copy" in request.POST:
        scheme = editing.copy_scheme(following.scheme, teacher=request.user)
        follow_scheme(classroom, scheme, teacher=request.user)
        return redirect("practice:scheme", scheme.pk)
    elif form.is_valid():
        _follow(request.user, classroom, form.cleaned_data["scheme"])
    else:
        context: dict[str, Any] = {"classroom": classroom, "form": form, "following": following}
        if following:
            context["units"] = following.scheme.units.prefetch_related("skills")
            context["taught"] = list(following.taught.values_list("pk", flat=True))
            context["may_edit"] = editing.may_edit_scheme(request.user, following.scheme)
        return render(request, "practice/schemes/class_scheme.html", context)
    return redirect("practice:class_scheme", classroom.pk)


@transaction.atomic
def _follow(teacher: User, classroom: Classroom, choice: str) -> None:
    if starter := starters().get(choice):
        follow_starter(classroom, starter, teacher=teacher)
    elif choice == EMPTY:
        follow_scheme(classroom, editing.create_scheme(classroom.name, [], teacher=teacher), teacher=teacher)
    else:
        follow_scheme(classroom, SchemeOfWork.objects.get(pk=choice), teacher=teacher)


@teacher_required
@require_POST
def taught_so_far(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    following = get_object_or_404(ClassScheme, classroom=find_classroom(request, classroom_id))
    unit = next((each for each in following.scheme.units.all() if str(each.pk) == request.POST.get("unit")), None)
    if unit or request.POST.get("unit") == NONE:
        mark_taught_up_to(following, unit, teacher=request.user)
    return redirect(reverse("practice:class_scheme", args=[classroom_id]) + (f"#unit-{unit.pk}" if unit else ""))


def _own_scheme(request: SignedInRequest, scheme_id: int) -> SchemeOfWork:
    scheme = get_object_or_404(SchemeOfWork.objects.visible_to(request.user), pk=scheme_id)
    if not editing.may_edit_scheme(request.user, scheme):
        raise PermissionDenied
    return scheme


@teacher_required
def edit_scheme(request: SignedInRequest, scheme_id: int) -> HttpResponse:
    scheme = _own_scheme(request, scheme_id)
    form = SchemeForm(_posted(request), instance=scheme)
    if "delete" in request.POST:
        try:
            editing.delete_scheme(scheme, teacher=request.user)
        except ValidationError as error:
            messages.warning(request, error.messages[0])
            return redirect("practice:scheme", scheme_id)
        return redirect("accounts:classrooms")
    if form.is_valid():
        editing.rename_scheme(scheme, form.cleaned_data["name"], teacher=request.user)
        return redirect("practice:scheme", scheme_id)
    context = {
        "scheme": scheme,
        "form": form,
        "units": scheme.units.prefetch_related("skills"),
        "classrooms": Classroom.objects.visible_to(request.user).filter(following__scheme=scheme),
    }
    return render(request, "practice/schemes/scheme.html", context)


@teacher_required
def edit_unit(request: SignedInRequest, scheme_id: int, unit_id: int | None = None) -> HttpResponse:
    scheme = _own_scheme(request, scheme_id)
    unit = Unit(scheme=scheme) if unit_id is None else get_object_or_404(scheme.units, pk=unit_id)
    form = UnitForm(_posted(request), instance=unit, teacher=request.user)
    try:
        if unit.pk and "move" in request.POST:
            editing.move_unit(unit, teacher=request.user, earlier=request.POST["move"] == "earlier")
        elif unit.pk and "delete" in request.POST:
            editing.delete_unit(unit, teacher=request.user)
        elif form.is_valid():
            editing.save_unit(unit, teacher=request.user, skills=form.cleaned_data["skills"])
    except ValidationError as error:
        form.add_error(None, error)
    if request.method == "POST" and (request.POST.keys() & {"move", "delete"} or form.is_valid()):
        return redirect(reverse("practice:scheme", args=[scheme_id]) + f"#unit-{unit.pk}")
    context = {
        "scheme": scheme,
        "unit": unit,
        "form": form,
        "terms": dict.fromkeys(scheme.units.exclude(term="").values_list("term", flat=True)),
        "groups": by_year(skills_for(request.user), curriculum_of(scheme)),
        "ticked": {str(each) for each in form["skills"].value() or ()},
    }
    return render(request, "practice/schemes/unit.html", context)


urlpatterns = [
    path("classes/<int:classroom_id>/scheme/", class_scheme, name="class_scheme"),
    path("classes/<int:classroom_id>/scheme/taught/", taught_so_far, name="taught_so_far"),
    path("schemes/<int:scheme_id>/", edit_scheme, name="scheme"),
    path("schemes/<int:scheme_id>/units/new/", edit_unit, name="new_unit"),
    path("schemes/<int:scheme_id>/units/<int:unit_id>/", edit_unit, name="unit"),
]
