"""Importing a roster: choose a file or paste, see what would change, confirm."""

from dataclasses import astuple

from django import forms
from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, find_classroom, teacher_required
from accounts.models import Classroom
from accounts.rosters.importing import import_roster
from accounts.rosters.planning import plan_import
from accounts.rosters.reading import Entry, Roster, read_roster
from userfiles.errors import UnreadableFile
from userfiles.limits import read_bytes

SALT = "stepmark.roster"


class RosterForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A file from the school office"),
        required=False,
        help_text=gettext_lazy("Excel (.xlsx), CSV or text, with a column of names. Numbers and classes are optional."),
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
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


@teacher_required
def roster(request: SignedInRequest, classroom_id: int | None = None) -> HttpResponse:
    classroom = None if classroom_id is None else find_classroom(request, classroom_id)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        try:
            if "previewed" in request.POST:
                return _confirm(request, classroom)
            read = form.roster()
            context = {
                "classroom": classroom,
                "plan": plan_import(read.entries, teacher=request.user, classroom=classroom),
                "notes": read.notes,
                # The rows travel with the page, so that nothing is stored until the teacher agrees.
                "previewed": signing.dumps(list(map(astuple, read.entries)), salt=SALT, compress=True),
            }
            return render(request, "accounts/roster_preview.html", context)
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "accounts/roster.html", {"form": form, "classroom": classroom})


def _confirm(request: SignedInRequest, classroom: Classroom | None) -> HttpResponse:
    try:
        entries = [Entry(*row) for row in signing.loads(request.POST["previewed"], salt=SALT)]
    except signing.BadSignature as error:
        raise ValidationError(_("Either choose a file or paste a list.")) from error
    plan = import_roster(entries, teacher=request.user, classroom=classroom)
    messages.success(request, _("The roster is imported. New students: %(new)d.") % plan.counts)
    if classroom and all(each.classroom == classroom for each in plan.placements):
        return redirect("accounts:students", classroom.pk)
    return redirect("accounts:classrooms")
