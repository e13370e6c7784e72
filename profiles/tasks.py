from jobs.registry import job, periodic
from profiles.calibrating import has_enough_new_answers, refresh_snapshot
from profiles.recording import forget_answers_to, recall_answers


@periodic(every_seconds=3600)
def calibrate_if_due() -> None:
    if has_enough_new_answers():
        calibrate.enqueue(key="school")


@job(queue="slow")
def calibrate() -> None:
    refresh_snapshot()


@job()
def forget_withdrawn_revision(*, revision_id: int) -> None:
    forget_answers_to(revision_id)


@job()
def recall_restored_answers(*, exercise_ids: list[int]) -> None:
    recall_answers(exercise_ids)
