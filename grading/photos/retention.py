"""Photos show a child's hand and home, so they go after a time. The lines read from them, and the marks, stay."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from grading.models import PhotoAnswer, PhotoPage, Pile, Submission
from jobs.registry import periodic

MOST_PAGES_AN_HOUR = 2000


@periodic(every_seconds=3600)
def delete_old_photos() -> None:
    oldest_kept = timezone.now() - timedelta(days=settings.PHOTO_DAYS)
    old = PhotoAnswer.objects.filter(taken_at__lt=oldest_kept)
    # A teacher cannot mark what they cannot see.
    unmarked = old.filter(
        Q(submission__in=Submission.objects.awaiting_review()) | Q(submission__isnull=False, submission__grade=None)
    )
    old.filter(submission=None).delete()
    old.exclude(pk__in=unmarked).exclude(strokes="").update(strokes="")
    pages = PhotoPage.objects.filter(photo__in=old).exclude(photo__in=unmarked).exclude(original="")
    for page in pages[:MOST_PAGES_AN_HOUR]:
        # The files go first, so that a storage fault leaves the page to be tried again.
        page.straightened.delete(save=False)
        page.without_print.delete(save=False)
        page.original.delete(save=False)
        page.lines.update(glyphs=[])
        PhotoPage.objects.filter(pk=page.pk).update(original="", straightened="", without_print="")
    Pile.objects.filter(uploaded_at__lt=oldest_kept).exclude(pages__answers__in=unmarked).delete()
