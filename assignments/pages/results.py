"""A teacher's pages on one assignment's work: the live view, its questions, and one student's answers."""

from collections import defaultdict

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, find_classroom, find_student, ids_in, showing_refusal, teacher_required
from assignments.analysis import analyse, most_missed
from assignments.deadlines import settle_overdue
from assignments.editing import make_allowance
from assignments.follow_up import set_follow_up
from assignments.forms.settings import AllowanceForm
from assignments.live_view import live_view_of, square_for
from assignments.models import Assignment, Sitting
from assignments.pages.lookup import (
    ASSIGNMENTS_A_PAGE,
    find_assignment,
    find_sitting,
    page_of_sittings,
    render_tab,
)
from assignments.release import still_working_on, students_holding_up_keys
from assignments.scores import Status, score_of, scores_of, status_counts
from grading.models import Submission


@teacher_required
def assignment_list(request: SignedInRequest, classroom_id: int) -> HttpResponse:
    classroom = find_classroom(request, classroom_id)
    page = Paginator(classroom.assignments.select_related("group"), ASSIGNMENTS_A_PAGE).get_page(
        request.GET.get("page")
    )
    settle_overdue(Sitting.objects.filter(assignment__in=list(page)))
    statuses = status_counts(Sitting.objects.all(), page)
    rows = []
    for assignment in page:
        count = statuses[assignment.pk]
        finished = count[Status.MARKED] + count[Status.AWAITING]
        set_to = count.total() - count[Status.EXCUSED] - count[Status.NOT_COUNTED]
        rows.append((assignment, finished, set_to, count))
    return render(request, "assignments/list.html", {"classroom": classroom, "page": page, "rows": rows})


@teacher_required
def live(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    grid = live_view_of(assignment, list(assignment.questions.select_related("skill")))
    if "HX-Request" in request.headers:
        return render_tab(request, assignment, "live_grid", grid=grid)
    return render_tab(request, assignment, "live", grid=grid, keys_wait_for=students_holding_up_keys(assignment))


@teacher_required
def questions(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    results = analyse(assignment)
    can_follow_up = any(result.missed_by for result in results)
    follow_up = Assignment.objects.filter(follows=assignment).first()
    withdrawn = assignment.questions.exclude(withdrawn_at=None)
    context = {"results": results, "can_follow_up": can_follow_up, "follow_up": follow_up, "withdrawn": withdrawn}
    return render_tab(request, assignment, "questions", **context)


@teacher_required
@require_POST
def follow_up(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    replacing = next(iter(ids_in(request.POST.getlist("rebuild"))), None)
    with showing_refusal(request):
        following = set_follow_up(assignment, teacher=request.user, replacing=replacing)
        messages.success(request, _("The follow-up is set, for the students who lost marks on these questions."))
        return redirect(following)
    return redirect("assignments:questions", assignment.pk)


@teacher_required
def projector(request: SignedInRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    missed = [result for result in most_missed(analyse(assignment)) if result.question.item]
    page = Paginator(missed, 1).get_page(request.GET.get("page"))
    context = {"assignment": assignment, "page": page}
    if missed:
        result = page[0]
        # The solution must be to the numbers that the commonest wrong answer was given to.
        revision = result.wrong_answers[0].example.exercise.revision if result.wrong_answers else None
        context |= {"result": result, "revision": revision or result.question.revision}
    still_working = still_working_on(assignment).count()
    return render(request, "assignments/projector.html", context | {"still_working": still_working})


@teacher_required
def work(request: SignedInRequest, sitting_id: int) -> HttpResponse:
    sitting = find_sitting(request, sitting_id)
    # The teacher of a class that the student has moved to may look, but it is not their assignment.
    is_own = Assignment.objects.visible_to(request.user).filter(pk=sitting.assignment_id).exists()
    form = AllowanceForm(request.POST or None, sitting=sitting)
    if form.is_valid():
        with showing_refusal(request):
            make_allowance(sitting, teacher=request.user, **form.cleaned_data)
            messages.success(request, _("The changes are saved."))
            return redirect("assignments:work", sitting.pk)
        sitting.refresh_from_db()
    score, answers = score_of(sitting), defaultdict(list)
    tries = Submission.objects.filter(exercise__issuedquestion__sitting=sitting).with_details()
    for submission in tries.select_related("appeal").order_by("part", "attempt"):
        answers[submission.exercise_id].append(submission)
    issued = sitting.issued.select_related("question__skill", "exercise__revision__item").order_by("pk")
    rows = [(each, tally := score.on(each.question), square_for(tally), answers[each.pk]) for each in issued]
    context = {"sitting": sitting, "score": score, "rows": rows, "form": form if is_own else None}
    return render(request, "assignments/work.html", context)


@teacher_required
def of_student(request: SignedInRequest, student_id: int) -> HttpResponse:
    student = find_student(request, student_id)
    settle_overdue(student.sittings.all())
    page = page_of_sittings(request, student.sittings.all())
    scores = sorted(
        scores_of(Sitting.objects.filter(pk__in=list(page))), key=lambda score: score.sitting.due_at, reverse=True
    )
    return render(request, "assignments/of_student.html", {"student": student, "scores": scores, "page": page})
