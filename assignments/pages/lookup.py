"""Finding what a page is about. Overdue work is collected on the way, so no page depends on the worker."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.access import SignedInRequest
from accounts.sql import find_row, get_row
from assignments.deadlines import settle, settle_overdue
from assignments.models import Assignment, Sitting
from assignments.question_changes import told_to

ASSIGNMENTS_A_PAGE = 20


def find_assignment(request: SignedInRequest, assignment_id: int) -> Assignment:
    visible = Assignment.objects.visible_to(request.user).select_related("classroom", "group")
    assignment = get_object_or_404(visible, pk=assignment_id)
    settle_overdue(assignment.sittings.all())
    return assignment


def find_sitting(request: SignedInRequest, sitting_id: int) -> Sitting:
    sitting = find_row(Sitting, sitting_id)
    # Each question's page comes here, and work that a student has started is always theirs to see.
    if not (sitting and sitting.student_id == request.user.pk and sitting.started_at and request.user.is_student):
        sitting = get_object_or_404(Sitting.objects.visible_to(request.user), pk=sitting_id)
    sitting.assignment = get_row(Assignment, sitting.assignment_id)
    if request.user.is_student:
        sitting.student = request.user
    settle(sitting)
    return sitting


def page_of_sittings(request: SignedInRequest, sittings: QuerySet[Sitting]) -> "Page[int]":
    """Their ids, latest due first."""
    ids = sittings.order_by("-assignment__due_at", "-pk").values_list("pk", flat=True)
    return Paginator(ids, ASSIGNMENTS_A_PAGE).get_page(request.GET.get("page"))


def render_tab(request: SignedInRequest, assignment: Assignment, tab: str, **context: Any) -> HttpResponse:
    # The grid is a fragment, fetched every few seconds.
    told = [] if tab == "live_grid" else told_to(request.user, assignment)
    return render(request, f"assignments/{tab}.html", {"assignment": assignment, "tab": tab, "told": told} | context)
