"""Asking for questions, watching a run, and deciding on its drafts."""

from itertools import groupby
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.db.models import Count, Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, showing_refusal, teacher_required
from accounts.models import Classroom
from authoring.drafting.approval import approve_draft, reject_draft, send_back, set_class_drafting, take_charge
from authoring.drafting.forms import AskForm
from authoring.drafting.referrals import close_referral, withdraw_referred
from authoring.drafting.runs import carry_on, draft_next, stop_run, tokens_added_by_carrying_on
from authoring.drafting.team import missing_roles
from authoring.models import ClassDrafting, Draft, DraftingRun, DraftStep, Referral
from jobs.health import lacks_a_worker
from llmgateway.asking import is_configured
from llmgateway.roles import Role
from questions.models import Item

RUNS_A_PAGE = 10
MOST_SHOWN = 20


def waiting_drafts(request: SignedInRequest) -> dict[str, Any] | None:
    waiting = {
        "draft_count": Draft.objects.visible_to(request.user).awaiting_approval().count(),
        "referral_count": Referral.objects.visible_to(request.user).open().count(),
    }
    return waiting if any(waiting.values()) else None


@teacher_required
def ask(request: SignedInRequest) -> HttpResponse:
    teacher = request.user
    form = AskForm(request.POST if request.method == "POST" else None, teacher=teacher)
    if form.is_valid():
        try:
            return redirect(form.start())
        except ValidationError as error:
            form.add_error(None, error)
    classrooms = Classroom.objects.visible_to(teacher).current().select_related("drafting")
    runs = DraftingRun.objects.visible_to(teacher).select_related("classroom").annotate(size=Count("drafts"))
    referrals = Referral.objects.visible_to(teacher).open().select_related("classroom", "revision__item")
    context = {
        "form": form,
        "missing_roles": missing_roles(),
        "has_a_storyteller": is_configured(Role.STORYTELLER),
        "class_settings": [getattr(each, "drafting", None) or ClassDrafting(classroom=each) for each in classrooms],
        "drafts": Draft.objects.visible_to(teacher).awaiting_approval().with_details().order_by("pk")[:MOST_SHOWN],
        "referrals": [
            (each, each.revision.question.parts[each.part], each.students.count())
            for each in referrals.order_by("pk")[:MOST_SHOWN]
        ],
        "page": Paginator(runs.order_by("-pk"), RUNS_A_PAGE).get_page(request.GET.get("page")),
        "comes_back": True,
    }
    return render(request, "authoring/drafting/ask.html", context)


@teacher_required
@require_POST
def class_settings(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    set_class_drafting(
        find_classroom(request, classroom_id),
        teacher=request.user,
        drafts_ahead="drafts_ahead" in request.POST,
        approves_automatically="approves_automatically" in request.POST,
    )
    messages.success(request, _("Saved."))
    return redirect("authoring:ask")


@teacher_required
def run(request: SignedInRequest, run_id: int) -> HttpResponse:
    shown = get_object_or_404(DraftingRun.objects.visible_to(request.user).select_related("classroom"), pk=run_id)
    if request.method == "POST":
        with showing_refusal(request):
            (carry_on if "carry_on" in request.POST else stop_run)(shown, teacher=request.user)
        return redirect(shown)
    drafts = list(shown.drafts.with_details().order_by("pk"))
    steps = DraftStep.objects.filter(draft__run=shown)
    finished = [draft for draft in drafts if draft.outcome != Draft.Outcome.UNFINISHED]
    context = {
        "run": shown,
        "drafts": finished,
        "size": len(drafts),
        "skills": dict.fromkeys(draft.skill.name for draft in drafts).keys(),
        "without_models": not all(draft.uses_models or draft.has_a_storyteller for draft in drafts),
        "methods": dict.fromkeys(draft.get_method_display() for draft in drafts if not draft.uses_models).keys(),
        "in_experiment": any(draft.experiment_id for draft in drafts),
        "spent": {"tokens": shown.tokens_spent(), **steps.aggregate(cost=Sum("cost"))},
        "tokens_added": tokens_added_by_carrying_on(shown),
        "lacks_a_worker": lacks_a_worker(draft_next.latest(str(shown.pk))),
        "latest_step": steps.filter(draft__outcome=Draft.Outcome.UNFINISHED).order_by("pk").last(),
    }
    return render(request, "authoring/drafting/run.html", context)


@teacher_required
def draft(request: SignedInRequest, draft_id: int) -> HttpResponse:
    shown = get_object_or_404(Draft.objects.visible_to(request.user).with_details(), pk=draft_id)
    if request.method == "POST":
        with showing_refusal(request):
            return _decide(request, shown)
        return redirect(shown)
    steps = shown.steps.order_by("version", "pk")
    versions = [list(taken) for _number, taken in groupby(steps, key=lambda step: step.version)]
    return render(request, "authoring/drafting/draft.html", {"draft": shown, "versions": versions, "is_opened": True})


def _decide(request: SignedInRequest, shown: Draft) -> HttpResponse:
    teacher = request.user
    match request.POST.get("decision"):
        case "approve":
            approve_draft(shown, teacher=teacher)
            messages.success(request, _("The question is approved. The class may now meet it in practice."))
        case "reject":
            reject_draft(shown, teacher=teacher)
            messages.success(request, _("The draft is rejected."))
        case "edit":
            return redirect("authoring:edit_question", take_charge(shown, teacher=teacher).pk)
        case "send_back":
            return redirect(send_back(shown, teacher=teacher, remark=request.POST.get("remark", "")))
        case _:
            raise BadRequest
    return redirect("authoring:ask") if request.POST.get("comes_back") else redirect(shown.run)


@teacher_required
@require_POST
def referral(request: SignedInRequest, referral_id: int) -> HttpResponse:
    referred = get_object_or_404(Referral.objects.visible_to(request.user), pk=referral_id)
    item = referred.revision.item
    is_reachable = Item.objects.visible_to(request.user).filter(pk=item.pk).exists()
    if "withdraw" not in request.POST:
        close_referral(referred, teacher=request.user)
    elif is_reachable or Draft.objects.visible_to(request.user).filter(item=item).exists():
        withdraw_referred(referred, teacher=request.user)
        messages.success(request, _("The question is withdrawn. In your classes, the answers to it no longer count."))
    else:
        messages.error(request, _("Its author has not shared it, so only they or an admin can withdraw it."))
    return redirect("authoring:ask")
