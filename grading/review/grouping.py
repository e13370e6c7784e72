"""Putting together the answers that one decision can mark."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import mathcore
from grading.graders import grader_for
from grading.models import Grade, Submission
from grading.older_keys import is_marked_by_an_older_key
from grading.review.hooks import aids_for
from questions.content import Key


@dataclass(frozen=True)
class AnswerGroup:
    members: Sequence[Submission]

    @property
    def first(self) -> Submission:
        return self.members[0]

    @property
    def out_of(self) -> int:
        return self.first.grade.max_marks if self.first.grade else self.first.question_part.marks

    @property
    def is_blind(self) -> bool:
        hides = aids_for(self.first.question_part).hides_suggestion
        return any(member.needs_review and hides(member) for member in self.members)

    @property
    def shown_grade(self) -> Grade | None:
        return None if self.is_blind else self.first.grade

    @property
    def findings_quote_the_answer(self) -> bool:
        """Line for line, so that it need not be shown twice."""
        quoted = [finding.text for finding in self.shown_grade.findings] if self.shown_grade else []
        is_typed = self.first.medium == Submission.Medium.TYPED
        return bool(self.first.answer.lines) and is_typed and quoted == self.first.answer.all_lines

    @cached_property
    def has_an_older_key(self) -> bool:
        return any(map(is_marked_by_an_older_key, self.members))

    @property
    def offered_marks(self) -> float | None:
        """The suggested or current marks, where every member has the same."""
        marks = {member.grade.marks if member.grade else None for member in self.members}
        return None if self.is_blind or len(marks) > 1 or self.has_an_older_key else marks.pop()


def load_for_grouping(ids: Sequence[int]) -> list[Submission]:
    """Oldest first, with only what `group_answers` reads. They are to one question."""
    of_grade = ("grade__marks", "grade__max_marks", "grade__review_reason")
    answers = Submission.objects.filter(pk__in=ids).select_related("grade").order_by("pk")
    loaded = list(answers.only("revision", "part", "content", "medium", "needs_review", *of_grade))
    for submission in loaded:
        submission.revision = loaded[0].revision
    return loaded


def group_answers(submissions: Sequence[Submission]) -> list[AnswerGroup]:
    """Of one part of one question. The commonest answer comes first, unless the type's aids say otherwise."""
    if not submissions:
        return []
    equal: dict[Hashable, list[Submission]] = defaultdict(list)
    read: dict[str, Hashable] = {}
    for submission in submissions:
        if not _may_be_grouped(submission):
            equal[submission.pk].append(submission)
            continue
        grade, written = submission.grade, repr(submission.content)
        if written not in read:
            read[written] = _likeness(submission)
        marks = (grade.marks, grade.max_marks) if grade and grade.is_settled else None
        equal[marks, read[written]].append(submission)
    by_first = {members[0].pk: members for members in sorted(equal.values(), key=len, reverse=True)}
    arranged = aids_for(submissions[0].question_part).arrange([members[0] for members in by_first.values()])
    groups = []
    for similar in arranged:
        together = [member for each in similar if _may_be_grouped(each) for member in by_first.pop(each.pk)]
        alone = [by_first.pop(each.pk) for each in similar if not _may_be_grouped(each)]
        groups += [members for members in (together, *alone) if members]
    return [AnswerGroup(members) for members in (*groups, *by_first.values())]


def _may_be_grouped(submission: Submission) -> bool:
    """A photo may have been misread, and a follow-through answer depends on its student's earlier ones."""
    return submission.medium == Submission.Medium.TYPED and not submission.question_part.follow_through_rule


def _likeness(submission: Submission) -> Hashable:
    part, answer = submission.question_part, submission.answer
    keys = dict(enumerate(part.box_keys))
    return (
        _value_of(answer.text, part.single_key if grader_for(part).last_line_counts else None),
        tuple(_value_of(blank, keys.get(number)) for number, blank in enumerate(answer.blanks)),
        tuple(_value_of(line, None) for line in answer.lines),
        frozenset(answer.choices),
        answer.matches,
    )


def _value_of(text: str, key: Key | None) -> str:
    spaced = " ".join(text.split())
    if key is None or not spaced:
        return spaced
    if key.is_text:
        return spaced if key.case_matters else spaced.casefold()
    # Where the form earns the mark, equal values are not equal answers.
    if key.form or key.tolerance:
        return mathcore.read_answer(text, unit=key.unit).latex or spaced
    return mathcore.answer_signature(text, unit=key.unit)
