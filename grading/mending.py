"""Which exercises follow an edit of their question.

A mended key reaches them at once, for the answers still to come. Marks already given, the marks to be had and the
wording that a student has been shown change only by an act of the class's own teacher.
"""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import Signal, receiver
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Classroom, User
from grading.differences import answers_still_fit, has_the_same_key, has_the_same_marks, is_marked_alike, reads_the_same
from grading.models import Exercise, Submission
from grading.outcomes import Source
from grading.tasks import raise_marks, regrade_question
from grading.withdrawing import exercises_restored
from questions.models import Item, QuestionNotice, Revision, Withdrawal
from questions.notices import tell
from questions.signals import question_revised

EDITED = QuestionNotice.Kind.EDITED

# With `item`, `before`, `teacher` and that teacher's running `classrooms`, once exercises have followed the edit.
edit_followed = Signal()
# With `item`, `classrooms` and `even_if_reworded`, once those classes' exercises have taken up the live revision.
edit_taken_up = Signal()


@receiver(question_revised)
def follow_edit(item: Item, before: Revision, teacher: User | None, **signal: Any) -> None:
    own = teacher.taught_classrooms.current() if teacher else Classroom.objects.none()
    is_urgent = False
    if item.status == Item.Status.PUBLISHED and item.live:
        after = item.live.question
        for revision in item.revisions.exclude(pk=item.live.pk):
            _follow(revision, item, own, teacher)
            is_urgent |= not has_the_same_key(revision.question, after) and _awaits_new_marks(revision, item, own)
        is_urgent |= not Submission.objects.filter(exercise__in=Exercise.objects.of(item).done_in(own)).exists()
    edit_followed.send(Item, item=item, before=before, teacher=teacher, classrooms=own)
    # New marks wait for a regrade, so that totals stay level, unless that would keep a wrong key in use.
    if is_urgent:
        _take_up(item, own, even_if_reworded=False)


def _follow(revision: Revision, item: Item, own: QuerySet[Classroom], teacher: User | None) -> None:
    assert item.live
    before, after, exercises = revision.question, item.live.question, Exercise.objects.filter(revision=revision)
    is_level = has_the_same_marks(before, after)
    follows = is_level and reads_the_same(before, after)
    if not (is_level and has_the_same_key(before, after)):
        concerned = exercises.filter(withdrawn_at=None, classroom__isnull=False)
        marked = Submission.objects.filter(revision__item=item).exclude(grade__source=Source.TEACHER)
        is_marked = Q(pk__in=marked.values("exercise"))
        # One teacher's allowance in a generated question's key is no reason to trouble those with no answers.
        concerned = concerned.filter(is_marked) if follows or item.is_pooled else concerned
        tell(concerned.values_list("classroom", flat=True).distinct(), item, EDITED, by=teacher)
    if follows:
        # A generated key is proved, so what one teacher adds to it is for their own classes.
        following = exercises.done_in(own) if item.is_pooled else exercises
        following.filter(Q(classroom__archived_at=None) | Q(submissions=None)).update(revision=item.live)


@receiver(exercises_restored)
def tell_of_edits_missed(withdrawal: Withdrawal, exercise_ids: list[int], **signal: Any) -> None:
    """The key may have been mended while these answers did not count."""
    live = Item.objects.get(pk=withdrawal.item_id).live
    assert live
    revisions = withdrawal.item.revisions.exclude(pk=live.pk)
    mended = [each for each in revisions if not has_the_same_key(each.question, live.question)]
    marked = Submission.objects.filter(exercise__in=exercise_ids, revision__in=mended).exclude(exercise__classroom=None)
    marked = marked.filter(grade__created_at__lt=live.created_at).exclude(grade__source=Source.TEACHER)
    tell(marked.values_list("exercise__classroom", flat=True), withdrawal.item, EDITED, by=live.author)


def _awaits_new_marks(revision: Revision, item: Item, own: QuerySet[Classroom]) -> bool:
    assert item.live
    is_in_use = Exercise.objects.filter(revision=revision).done_in(own).exists()
    return is_in_use and reads_the_same(revision.question, item.live.question)


@transaction.atomic
def apply_edit(item: Item, *, teacher: User, even_if_reworded: bool = False, only_raises: bool = False) -> None:
    """Bring the live revision to the teacher's running classes and their students' practice, and mark by it again.

    `even_if_reworded` is the teacher's word that the new wording asks what the old one did.
    """
    item = Item.objects.select_for_update(no_key=True).get(pk=item.pk)
    if item.live is None or not item.live.has_passed_the_gate or item.status == Item.Status.DRAFT:
        raise ValidationError(_("This question is a draft at present, so nothing can be marked by it."))
    own = teacher.taught_classrooms.current()
    _take_up(item, own, even_if_reworded=even_if_reworded)
    behind = Exercise.objects.of(item).filter(classroom__in=own, withdrawn_at=None).exclude(revision=item.live)
    settled = own if even_if_reworded else own.exclude(pk__in=behind.values("classroom"))
    item.notices.filter(kind=EDITED, classroom__in=settled).delete()
    audit.record(audit.Action.ANSWERS_REGRADED, by=teacher, detail=f"#{item.live}")
    regrade = raise_marks if only_raises else regrade_question
    regrade.enqueue(key=regrade_key(item, teacher), item_id=item.pk, teacher_id=teacher.pk)


def has_changed_its_marking(item: Item) -> bool:
    assert item.live
    return not all(is_marked_alike(each.question, item.live.question) for each in item.revisions.all())


def regrade_key(item: Item, teacher: User) -> str:
    return f"{item.pk}:{teacher.pk}"


def _take_up(item: Item, classrooms: QuerySet[Classroom], *, even_if_reworded: bool) -> None:
    assert item.live
    may_move = answers_still_fit if even_if_reworded else reads_the_same
    earlier = [each for each in item.revisions.exclude(pk=item.live.pk) if may_move(each.question, item.live.question)]
    Exercise.objects.filter(revision__in=earlier).done_in(classrooms).update(revision=item.live)
    edit_taken_up.send(Item, item=item, classrooms=classrooms, even_if_reworded=even_if_reworded)
    in_use = Exercise.objects.of(item).filter(classroom__in=classrooms)
    concerned = in_use.filter(Q(submissions__isnull=False) | ~Q(revision=item.live))
    had_it = item.notices.filter(kind=EDITED, classroom__in=in_use.values("classroom"))
    had_it.exclude(classroom__in=concerned.values("classroom")).delete()


def left_behind(item: Item, teacher: User) -> QuerySet[Exercise]:
    """The teacher's students' exercises that count, and keep an earlier revision."""
    own = Exercise.objects.of(item).done_in(teacher.taught_classrooms.current())
    return own.filter(withdrawn_at=None).exclude(revision=item.live_id)
