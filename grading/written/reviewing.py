"""What written answers add to the review queue: its order, its groups, its blind checks and a card on learning."""

from collections import defaultdict
from typing import Any

from accounts.models import User
from grading.accuracy.agreement import MarkPair, agreement_of
from grading.models import Learning, Submission, Suggestion
from grading.review.hooks import ReviewAids, set_review_aids
from grading.written.learning import FEWEST_MARKS
from grading.written.offering import is_blind_check
from grading.written.scheme import WRITTEN_TYPES
from grading.written.tasks import learn_from_marks, learning_key


def arrange(answers: list[Submission]) -> list[list[Submission]]:
    """Most informative first. Similar answers go together only where the same marks are suggested for them."""
    suggestions = Suggestion.objects.in_bulk([each.pk for each in answers])
    groups: dict[object, list[Submission]] = defaultdict(list)
    for answer in sorted(answers, key=lambda each: -suggestions.get(each.pk, Suggestion()).priority):
        found = suggestions.get(answer.pk)
        if found and found.group and answer.needs_review and answer.grade and not found.is_blind:
            groups[found.group, answer.grade.marks].append(answer)
        else:
            groups[answer.pk].append(answer)
    return list(groups.values())


def learning_card(teacher: User, submission: Submission) -> dict[str, Any]:
    revision_id = submission.exercise.revision_id
    learning = Learning.objects.visible_to(teacher).filter(revision=revision_id, part=submission.part).first()
    out_of = submission.exercise.revision.question.parts[submission.part].marks
    pairs = [MarkPair(machine, given, out_of) for machine, given in (learning.held_out if learning else ())]
    job = learn_from_marks.latest(learning_key(revision_id, submission.part))
    return {
        "submission": submission,
        "marks_used": learning.marks_used if learning else 0,
        "fewest_marks": FEWEST_MARKS,
        "agreement": agreement_of(pairs) if pairs else None,
        "is_learning": job is not None and not job.is_finished,
    }


set_review_aids(WRITTEN_TYPES, ReviewAids(arrange, is_blind_check))
