"""Importing a roster: choose a file or paste, see what would change, say who is who, confirm."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, find_classroom, running_class_required, teacher_required
from accounts.models import Classroom
from accounts.rosters.importing import import_roster
from accounts.rosters.planning import Plan, UnansweredRows, plan_import
from accounts.rosters.reading import Entry, Roster, read_roster
from userfiles.errors import UnreadableFile
from userfiles.limits import read_bytes

SALT = "stepmark.roster"
MOST_WARNINGS_SHOWN = 5


class RosterForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A file from the school office"),
        required=False,
        help_text=gettext_lazy("Excel (.xlsx), CSV or text, with a column of names. Numbers and classes are optional."),
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt,.zip"}),
    )
    pasted = forms.CharField(
        label=gettext_lazy("Or paste it here"),
        required=False,
        strip=False,
        help_text=gettext_lazy("Cells copied from a spreadsheet, or one name on each line."),
        widget=forms.Textarea({"rows": 6}),
    )

    def roster(self) -> Roster:
        file, pasted = self.cleaned_data["file"], self.cleaned_data["pasted"]
        if bool(file) == bool(pasted.strip()):
            raise ValidationError(_("Either choose a file or paste a list."))
        try:
            return read_roster(read_bytes(file) if file else pasted)
        except UnreadableFile as error:
            raise ValidationError(error.say(get_language() or "en")) from error


def sealed(entries: Sequence[Entry], **more: Any) -> str:
    """The rows travel with the page, so that nothing is stored until the teacher agrees."""
    return signing.dumps({"rows": list(map(astuple, entries)), **more}, salt=SALT, compress=True)


def unsealed(request: SignedInRequest) -> tuple[list[Entry], dict[str, Any]]:
    try:
        sent = signing.loads(request.POST["previewed"], salt=SALT)
        return [Entry(*row) for row in sent["rows"]], sent
    except (signing.BadSignature, TypeError) as error:
        raise ValidationError(_("Either choose a file or paste a list.")) from error


def answers_in(request: SignedInRequest) -> dict[str, str]:
    return {name.removeprefix("who-"): said for name, said in request.POST.dict().items() if name.startswith("who-")}


def warn(request: SignedInRequest, warnings: Sequence[str]) -> None:
    for warning in warnings[:MOST_WARNINGS_SHOWN]:
        messages.warning(request, warning)
    if more := warnings[MOST_WARNINGS_SHOWN:]:
        messages.warning(request, _("Further students in two running classes: %(count)d.") % {"count": len(more)})


@teacher_required
@running_class_required
def roster(request: SignedInRequest, classroom_id: int | None = None) -> HttpResponse:
    classroom = None if classroom_id is None else find_classroom(request, classroom_id)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        try:
            if "previewed" in request.POST:
                return _confirm(request, classroom)
            read = form.roster()
            plan = plan_import(read.entries, teacher=request.user, classroom=classroom)
            return _preview(request, plan, sealed(read.entries), read.notes)
        except UnansweredRows as error:
            return _preview(request, error.plan, request.POST["previewed"])
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "accounts/roster.html", {"form": form, "classroom": classroom})


def _preview(request: SignedInRequest, plan: Plan, previewed: str, notes: Sequence[str] = ()) -> HttpResponse:
    return render(request, "accounts/roster_preview.html", {"plan": plan, "previewed": previewed, "notes": notes})


def _confirm(request: SignedInRequest, classroom: Classroom | None) -> HttpResponse:
    plan = import_roster(unsealed(request)[0], teacher=request.user, classroom=classroom, answers=answers_in(request))
    messages.success(request, _("The roster is imported. New students: %(new)d.") % plan.counts)
    warn(request, plan.warnings)
    if classroom and all(each.classroom == classroom for each in plan.placements):
        return redirect("accounts:students", classroom.pk)
    return redirect("accounts:classrooms")
