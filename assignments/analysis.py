"""How each question of an assignment turned out."""

import statistics
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from django.utils.translation import get_language
from django.utils.translation import gettext as _

import mathcore
from assignments.models import AssignedQuestion, Assignment
from assignments.scores import Score, Status, Tally, scores_of
from assignments.student_questions import questions_of
from curriculum.generators import misconception_label
from grading.models import Submission
from grading.outcomes import Verdict

STUDENTS_TO_DISCRIMINATE = 5
GOOD_DISCRIMINATION = 0.3
HARD_BELOW_PERCENT = 40
EASY_FROM_PERCENT = 80
WRONG_ANSWERS_SHOWN = 3
_STATUSES_WITHOUT_WORK = (Status.EXCUSED, Status.MISSING, Status.NOT_STARTED, Status.NOT_COUNTED)


@dataclass(frozen=True)
class WrongAnswer:
    example: Submission
    student_ids: frozenset[int]

    @property
    def students(self) -> int:
        return len(self.student_ids)

    @property
    def misconception(self) -> str:
        name = self.example.grade.misconception if self.example.grade else ""
        return name and misconception_label(name, get_language() or "en")


@dataclass(frozen=True)
class QuestionResult:
    """`facility` is the per cent of its marks that were earned, before late penalties."""

    question: AssignedQuestion
    students: int
    facility: int | None
    right_first_time: int
    discrimination: float | None
    missed_by: Sequence[Score]
    wrong_answers: Sequence[WrongAnswer]

    @property
    def how_hard(self) -> str:
        if self.facility is None:
            return ""
        if self.facility < HARD_BELOW_PERCENT:
            return _("Hard")
        return _("Easy") if self.facility >= EASY_FROM_PERCENT else _("Middling")

    @property
    def how_discriminating(self) -> str:
        if self.students < STUDENTS_TO_DISCRIMINATE:
            return _("Too few answers to tell")
        if self.discrimination is None:
            return _("The marks do not vary enough to tell")
        if self.discrimination < 0:
            return _("Stronger students did worse: check the question and its key")
        if self.discrimination < GOOD_DISCRIMINATION:
            return _("Says little about who understands")
        return _("Tells stronger students from weaker")


def analyse(assignment: Assignment) -> list[QuestionResult]:
    counting = [score for score in scores_of(assignment.sittings.all()) if score.status not in _STATUSES_WITHOUT_WORK]
    answers = Submission.objects.filter(exercise__issuedquestion__sitting__assignment=assignment)
    wrong = (
        answers.exclude(grade__verdict=Verdict.CORRECT).exclude(content={}).select_related("grade", "revision__item")
    )
    wrong_by_id = {submission.pk: submission for submission in wrong}
    remaining = [question for question in questions_of(assignment) if not question.is_withdrawn]
    return [_result(question, counting, wrong_by_id) for question in remaining]


def most_missed(results: Sequence[QuestionResult]) -> list[QuestionResult]:
    """A question that needed a second try was missed too."""
    missed = [result for result in results if result.right_first_time < result.students]
    return sorted(missed, key=lambda result: (result.facility, result.right_first_time / result.students))


def _result(question: AssignedQuestion, scores: Sequence[Score], wrong: dict[int, Submission]) -> QuestionResult:
    # A blank is a miss only once the student has finished.
    settled = [
        (score, tally)
        for score in scores
        if (tally := score.on(question)).parts
        and not tally.is_awaiting
        and (tally.is_complete or score.status not in (Status.WORKING, Status.INCOMPLETE))
    ]
    shares = [_earned(tally) / tally.out_of for _score, tally in settled]
    return QuestionResult(
        question,
        students=len(settled),
        facility=round(100 * statistics.fmean(shares)) if shares else None,
        right_first_time=sum(_was_right_first_time(tally) for _score, tally in settled),
        discrimination=_discrimination(settled),
        missed_by=[score for score, tally in settled if not tally.is_right],
        wrong_answers=_common_wrong_answers([score.on(question) for score in scores], wrong),
    )


def _earned(tally: Tally) -> float:
    return sum(part.counted.marks or 0 for part in tally.parts if part.counted)


def _was_right_first_time(tally: Tally) -> bool:
    return tally.is_right and not any(part.wrong_tries for part in tally.parts)


def _discrimination(settled: Sequence[tuple[Score, Tally]]) -> float | None:
    """The correlation of the question's marks with the rest of the assignment's, among finished work."""
    finished = [(score, tally) for score, tally in settled if score.status == Status.MARKED]
    pairs = [
        (round(_earned(tally) / tally.out_of, 6), round((_earned(score) - _earned(tally)) / rest, 6))
        for score, tally in finished
        if (rest := score.out_of - tally.out_of)
    ]
    here, elsewhere = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    if len(pairs) < STUDENTS_TO_DISCRIMINATE or len(set(here)) == 1 or len(set(elsewhere)) == 1:
        return None
    return round(statistics.correlation(here, elsewhere), 2)


def _common_wrong_answers(tallies: Sequence[Tally], wrong: dict[int, Submission]) -> list[WrongAnswer]:
    alike = defaultdict(list)
    for part in (part for tally in tallies for part in tally.parts):
        for each in part.wrong_tries:
            if submission := wrong.get(each.submission_id or 0):
                alike[_likeness(submission)].append(submission)
    answers = [WrongAnswer(group[0], frozenset(each.student_id for each in group)) for group in alike.values()]
    return sorted(answers, key=lambda answer: (-answer.students, not answer.misconception))[:WRONG_ANSWERS_SHOWN]


def _likeness(submission: Submission) -> Hashable:
    """A known error is the same error whatever numbers the student had."""
    answer = submission.answer
    if submission.grade and submission.grade.misconception:
        return submission.part, submission.grade.misconception
    boxes = answer.blanks or ((answer.text,) if answer.text else answer.lines[-1:]) or ("",)
    values = tuple(mathcore.answer_signature(box) for box in boxes if box)
    asked = submission.revision.item_id, submission.revision.drawn
    return submission.part, asked, values, frozenset(answer.choices), answer.matches
