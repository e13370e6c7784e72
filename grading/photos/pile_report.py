"""What a teacher must know about a scanned pile, as it stands now: a later scan or mark takes a sheet off its lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Prefetch

from accounts.models import User
from grading.models import PhotoAnswer, Pile, PilePage, Submission
from grading.photos.sheets import PrintedBox, PrintedSheet, sheets_with

Status = PhotoAnswer.Status


@dataclass(frozen=True)
class SheetInPile:
    sheet: PrintedSheet
    scans: Sequence[PhotoAnswer]

    @property
    def blank(self) -> list[PhotoAnswer]:
        return [scan for scan in self.scans if scan.status == Status.BLANK]

    @property
    def held(self) -> list[PhotoAnswer]:
        return [scan for scan in self.scans if scan.status == Status.HELD]

    @property
    def held_boxes(self) -> list[PrintedBox]:
        held = {(scan.exercise_id, scan.part) for scan in self.held}
        return [box for box in self.sheet.boxes if (box.exercise_id, box.part) in held]

    @property
    def missing_boxes(self) -> list[PrintedBox]:
        found = {(scan.exercise_id, scan.part) for scan in self.scans}
        return [box for box in self.sheet.boxes if not box.is_answered and (box.exercise_id, box.part) not in found]

    @property
    def is_answered_elsewhere(self) -> bool:
        return bool(self.sheet.boxes) and all(box.is_answered for box in self.sheet.boxes)


@dataclass(frozen=True)
class PileReport:
    pages: Sequence[PilePage]
    pages_done: int
    files_waiting: int
    sheets: Sequence[SheetInPile]
    answers_to_check: set[int]

    @property
    def page_count(self) -> int:
        return len(self.pages) + self.files_waiting

    @property
    def is_busy(self) -> bool:
        return self.pages_done < self.page_count

    @property
    def matched(self) -> list[PilePage]:
        return [page for page in self.pages if page.answers.all()]

    @property
    def unmatched(self) -> list[PilePage]:
        return [page for page in self.pages if page.needs_attention]

    @property
    def unnamed(self) -> list[PilePage]:
        return [page for page in self.pages if page.status == PilePage.Status.UNNAMED]

    @property
    def blank(self) -> list[SheetInPile]:
        return [each for each in self.sheets if each.blank]

    @property
    def held(self) -> list[SheetInPile]:
        return [each for each in self.sheets if each.held]

    @property
    def missing(self) -> list[SheetInPile]:
        return [each for each in self.sheets if each.missing_boxes]

    @property
    def has_loose_ends(self) -> bool:
        has_blank = any(not each.is_answered_elsewhere for each in self.blank)
        return has_blank or bool(self.held or self.missing or self.unmatched or self.unnamed)


def report_on(pile: Pile, teacher: User) -> PileReport:
    visible = PhotoAnswer.objects.markable_by(teacher).select_related("submission__grade").order_by("pk")
    pages = list(pile.pages.select_related("student").prefetch_related(Prefetch("answers", visible)))
    scans = [scan for page in pages for scan in page.answers.all()]
    # By the part, since a scan that repeats an earlier one has no submission of its own.
    parts = {(scan.exercise_id, scan.part) for scan in scans if scan.status in (Status.HANDED_IN, Status.SET_ASIDE)}
    tries = Submission.objects.filter(exercise__in=visible.filter(pile_page__pile=pile).values("exercise"))
    unmarked = parts.intersection(tries.filter(grade=None).values_list("exercise", "part"))
    # A grade that came after the rows were read is not in them, so the page must ask again.
    unmarked |= {(scan.exercise_id, scan.part) for scan in scans if scan.submission and not scan.submission.grade}
    waiting = tries.awaiting_review().values_list("pk", "exercise", "part")
    unfinished = {page.pk for page in pages if page.status == PilePage.Status.WAITING} | {
        scan.pile_page_id
        for scan in scans
        if scan.status in (Status.READING, Status.READ) or (scan.exercise_id, scan.part) in unmarked
    }
    return PileReport(
        pages,
        pages_done=len(pages) - len(unfinished),
        files_waiting=len(pile.waiting_files),
        # Until the last page is read, no sheet can be called blank or missing.
        sheets=[] if unfinished or pile.waiting_files else _by_sheet(scans),
        answers_to_check={pk for pk, exercise_id, part in waiting if (exercise_id, part) in parts},
    )


def _by_sheet(scans: Sequence[PhotoAnswer]) -> list[SheetInPile]:
    sheets = sheets_with({scan.exercise_id for scan in scans}, with_classmates=True)
    sheets.sort(key=lambda each: each.student.name)
    return [SheetInPile(each, [scan for scan in scans if scan.exercise_id in each.exercise_ids]) for each in sheets]
