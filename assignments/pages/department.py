from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, head_required
from assignments.department import HOMEWORK_DAYS, classes_compared_by, compare
from curriculum.browsing import year_name

CLASSES_A_PAGE = 12


@head_required
@require_safe
def department(request: SignedInRequest) -> HttpResponse:
    classes = classes_compared_by(request.user)
    followed = classes.order_by("grade", "following__scheme__curriculum").values_list(
        "grade", "following__scheme__curriculum"
    )
    curricula = {grade: curriculum for grade, curriculum in followed if curriculum}
    grades = {grade: year_name(curricula.get(grade, ""), grade) for grade, _ in followed}
    grade = next((each for each in grades if str(each) == request.GET.get("grade")), min(grades, default=0))
    of_grade = classes.filter(grade=grade).prefetch_related("teachers")
    page = Paginator(of_grade, CLASSES_A_PAGE).get_page(request.GET.get("page"))
    context = {"grades": grades, "grade": grade, "page": page, "tables": compare(list(page)), "days": HOMEWORK_DAYS}
    return render(request, "assignments/department.html", context)
