"""Uploading a scanned pile of worksheets, and seeing where each page went."""

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch
from django.http import FileResponse, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from accounts.access import SignedInRequest, teacher_required
from grading.handwriting.piles import MAX_FILE_BYTES, MAX_FILES, MAX_PAGES_A_FILE, accept_pile
from grading.models import PhotoAnswer, Pile, PilePage
from grading.pages.uploads import go_on, is_in_background, private_image
from userfiles.photos import ACCEPTED_TYPES


@teacher_required
def piles(request: SignedInRequest) -> HttpResponse:
    problem = ""
    if request.method == "POST":
        try:
            accepted = accept_pile(request.user, request.FILES.getlist("pages"))
        except ValidationError as error:
            problem = error.messages[0]
            if is_in_background(request):
                return JsonResponse({"problem": problem}, status=400)
        else:
            return go_on(request, reverse("grading:pile", args=[accepted.pk]))
    earlier = Pile.objects.visible_to(request.user).annotate(page_count=Count("pages")).order_by("-pk")
    context = {
        "page": Paginator(earlier, 20).get_page(request.GET.get("page")),
        "problem": problem,
        "types": ACCEPTED_TYPES,
        "megabytes": MAX_FILE_BYTES // 1_000_000,
        "most_pages": MAX_PAGES_A_FILE,
        "most_files": MAX_FILES,
    }
    return render(request, "grading/photos/piles.html", context)


@teacher_required
@require_GET
def pile(request: SignedInRequest, pile_id: int) -> HttpResponse:
    pile = get_object_or_404(Pile.objects.visible_to(request.user), pk=pile_id)
    visible = PhotoAnswer.objects.visible_to(request.user).select_related("submission__grade").order_by("pk")
    pages = list(pile.pages.select_related("student").prefetch_related(Prefetch("answers", visible)))
    answers = [answer for page in pages for answer in page.answers.all()]
    unfinished = {answer.pile_page_id for answer in answers if is_being_marked(answer)}
    done = [page for page in pages if page.status != PilePage.Status.WAITING and page.pk not in unfinished]
    context = {
        "pile": pile,
        "is_busy": bool(pile.waiting_files) or len(done) < len(pages),
        "done_count": len(done),
        "page_count": len(pages) + len(pile.waiting_files),
        "unmatched": [(page, page.cause.get(request.LANGUAGE_CODE, "")) for page in pages if page.needs_attention],
        "matched": [page for page in pages if page.student],
        "to_check": sum(bool(answer.submission and answer.submission.needs_review) for answer in answers),
    }
    return render(request, "grading/photos/pile.html", context)


def is_being_marked(answer: PhotoAnswer) -> bool:
    return answer.status != PhotoAnswer.Status.SET_ASIDE and not (answer.submission and answer.submission.grade)


@teacher_required
@require_GET
def image(request: SignedInRequest, page_id: int) -> FileResponse:
    return private_image(get_object_or_404(PilePage.objects.visible_to(request.user), pk=page_id).image)
