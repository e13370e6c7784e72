"""The year's end, in three steps: the classes that end, next year's classes, and a check of who is who."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.access import SignedInRequest, ids_in, teacher_required
from accounts.models import Classroom
from accounts.pages.rosters import RosterForm, answers_in, sealed, unsealed, warn
from accounts.rosters.grades import name_next_year
from accounts.rosters.matching import LONGEST_HOLIDAY
from accounts.rosters.planning import Plan, UnansweredRows
from accounts.rosters.reading import LONGEST, Roster, checked
from accounts.year_end import YearEnd, carried_into_two_classes, end_year, plan_year_end, with_loose_ends


class NextYearForm(RosterForm):
    class_name = forms.CharField(
        label=gettext_lazy("The class, if the roster names none"), required=False, max_length=LONGEST["class_name"]
    )

    def __init__(self, *arguments: Any, finished: Sequence[Classroom]) -> None:
        super().__init__(*arguments)
        self.finished = finished
        for each in finished:
            self.fields[f"carry-{each.pk}"] = forms.BooleanField(required=False)
            self.fields[f"name-{each.pk}"] = forms.CharField(
                required=False, max_length=LONGEST["class_name"], initial=name_next_year(each.name)
            )

    def classes(self) -> list[tuple[Classroom, forms.BoundField, forms.BoundField]]:
        return [(each, self[f"carry-{each.pk}"], self[f"name-{each.pk}"]) for each in self.finished]

    def carried(self) -> dict[Classroom, str]:
        typed = self.cleaned_data
        names = {each: typed[f"name-{each.pk}"] for each in self.finished if typed[f"carry-{each.pk}"]}
        if not all(names.values()):
            raise ValidationError(_("Give each class a name of its own."))
        return names

    def roster(self) -> Roster:
        typed = self.cleaned_data
        if not (typed["file"] or typed["pasted"].strip()):
            return Roster([])
        read = super().roster()
        entries = [replace(each, class_name=each.class_name or typed["class_name"]) for each in read.entries]
        return replace(read, entries=checked(entries))


@teacher_required
def year_end(request: SignedInRequest) -> HttpResponse:
    taught = Classroom.objects.visible_to(request.user).filter(is_demo=False)
    if request.method == "GET" and "next" not in request.GET:
        running = with_loose_ends(list(taught.current()), teacher=request.user)
        return render(request, "accounts/year_end/ending.html", {"running": running})
    ending = list(taught.filter(pk__in=ids_in(request.GET.getlist("end"))))
    lately = Q(archived_at__gt=timezone.now() - LONGEST_HOLIDAY)
    finished = list(taught.filter(Q(pk__in=[each.pk for each in ending]) | lately))
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = NextYearForm(*sent, finished=finished)
    if form.is_valid():
        try:
            if "previewed" in request.POST:
                return _confirm(request)
            read = form.roster()
            job = YearEnd(ending, form.carried(), read.entries)
            if not (job.ending or job.carried or job.entries):
                raise ValidationError(_("There is nothing to do. Choose a class to end or carry up, or a roster."))
            return _preview(request, job, plan_year_end(job, teacher=request.user), read.notes)
        except ValidationError as error:
            form.add_error(None, error)
    return render(request, "accounts/year_end/next_year.html", {"form": form, "ending": ending})


def _preview(request: SignedInRequest, job: YearEnd, plan: Plan, notes: Sequence[str] = ()) -> HttpResponse:
    ending, carried = [each.pk for each in job.ending], [(each.pk, name) for each, name in job.carried.items()]
    context = {
        "plan": plan,
        "notes": [*notes, *carried_into_two_classes(job)],
        "ending": with_loose_ends(job.ending, teacher=request.user),
        "carried": job.carried.items(),
        "previewed": sealed(job.entries, ending=ending, carried=carried),
    }
    return render(request, "accounts/year_end/check.html", context)


def _confirm(request: SignedInRequest) -> HttpResponse:
    entries, sent = unsealed(request)
    ending, names = sent.get("ending", []), dict(sent.get("carried", []))
    taught = Classroom.objects.visible_to(request.user).in_bulk([*ending, *names])
    if len(taught) < len({*ending, *names}):
        raise ValidationError(_("One of these classes is no longer yours. Start again."))
    job = YearEnd([taught[pk] for pk in ending], {taught[pk]: name for pk, name in names.items()}, entries)
    try:
        plan = end_year(job, teacher=request.user, answers=answers_in(request))
    except UnansweredRows as error:
        return _preview(request, job, error.plan)
    said = _("The year is ended. Classes archived: %(ended)d. Carried up: %(carried)d. New students: %(new)d.")
    messages.success(request, said % {"ended": len(ending), "carried": len(names), "new": plan.counts["new"]})
    if plan.left_behind:
        left_behind = ", ".join(map(str, plan.left_behind))
        messages.info(request, _("These are now in no class: %(names)s") % {"names": left_behind})
    warn(request, plan.warnings)
    return redirect("accounts:classrooms")
