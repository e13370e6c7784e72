"""A teacher's view of one student."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from accounts.access import SignedInRequest, find_student, teacher_required
from accounts.models import Classroom, User
from grading.models import Submission
from profiles.insights.growth import first_monday, weeks_of
from profiles.insights.left_out import answers_left_out
from profiles.reports import by_topic, mastery_from, profile_of, summary_of
from profiles.wording import INTEREST_NAMES
from questions.models import Skill

ANSWERS_A_PAGE = 20


@teacher_required
def profile(request: SignedInRequest, student_id: int) -> HttpResponse:
    return render(request, "profiles/student.html", _portrait(request, find_student(request, student_id)))


@teacher_required
def report(request: SignedInRequest, student_id: int) -> HttpResponse:
    context = _portrait(request, find_student(request, student_id))
    answers, right = (sum(getattr(week, name) for week in context["weeks"]) for name in ("answers", "right"))
    totals = {"answers": answers, "percent_right": round(100 * right / max(answers, 1)), "today": timezone.localdate()}
    return render(request, "profiles/report.html", context | totals)


@teacher_required
def answers(request: SignedInRequest, student_id: int) -> HttpResponse:
    student = find_student(request, student_id)
    submissions = Submission.objects.filter(student=student).with_details().order_by("-pk")
    wanted = request.GET.get("skill", "")
    skill = Skill.objects.filter(pk=wanted).first() if wanted and wanted.isprintable() else None
    if skill:
        submissions = submissions.on_skill(skill)
    page = Paginator(submissions, ANSWERS_A_PAGE).get_page(request.GET.get("page"))
    markable = Submission.objects.markable_by(request.user).filter(pk__in=[each.pk for each in page])
    context = {"page": page, "skill": skill, "markable": set(markable.values_list("pk", flat=True))}
    return render(request, "profiles/answers.html", _heading(request, student) | context)


def _heading(request: SignedInRequest, student: User) -> dict[str, Any]:
    return {"student": student, "classrooms": Classroom.objects.visible_to(request.user).with_student(student.pk)}


def _portrait(request: SignedInRequest, student: User) -> dict[str, Any]:
    profile = profile_of(student.pk)
    learner = profile.learner()
    mastery = mastery_from(learner)
    topics = [topic for topic in by_topic(mastery) if topic.tried]
    return _heading(request, student) | {
        "topics": topics,
        "left_out": answers_left_out([student], since=first_monday() if topics else None),
        "summary": summary_of(learner, mastery),
        "weeks": weeks_of({student: learner}),
        "interests": [INTEREST_NAMES[interest] for interest in profile.interests],
    }
