"""How each question of an assignment turned out."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

import mathcore
from assignments.models import AssignedQuestion, Assignment
from assignments.scores import Score, Status, Tally, scores_of
from assignments.student_questions import questions_of
from curriculum.generators import misconception_label
from grading.models import Submission
from grading.outcomes import Verdict
from questions.answers import Answer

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
        return _name_of(self.example.grade.misconception if self.example.grade else "")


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


class _Given(NamedTuple):
    """As much of a wrong answer as says which others it is like."""

    pk: int
    student: int
    part: int
    content: dict[str, Any]
    grade__misconception: str | None
    revision__item: int
    revision__drawn: str

    @property
    def asked(self) -> tuple[int, str, int]:
        return self.revision__item, self.revision__drawn, self.part


def analyse(assignment: Assignment) -> list[QuestionResult]:
    counting = [score for score in scores_of(assignment.sittings.all()) if score.status not in _STATUSES_WITHOUT_WORK]
    remaining = [question for question in questions_of(assignment) if not question.is_withdrawn]
    wrong = _common_wrong_answers(counting)
    return [_result(question, counting, wrong.get(question.pk, [])) for question in remaining]


def most_missed(results: Sequence[QuestionResult]) -> list[QuestionResult]:
    """A question that needed a second try was missed too."""
    missed = [result for result in results if result.right_first_time < result.students]
    return sorted(missed, key=lambda result: (result.facility, result.right_first_time / result.students))


def _result(question: AssignedQuestion, scores: Sequence[Score], wrong: Sequence[WrongAnswer]) -> QuestionResult:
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
        wrong_answers=wrong,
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


def _common_wrong_answers(scores: Sequence[Score]) -> dict[int, list[WrongAnswer]]:
    """By question. Only the examples are loaded whole."""
    parts = [part for score in scores for part in score.parts]
    asked_by = {each.submission_id: part.question_id for part in parts for each in part.wrong_tries}
    wrong = Submission.objects.filter(pk__in=asked_by).exclude(grade__verdict=Verdict.CORRECT)
    given = {row[0]: _Given(*row) for row in wrong.values_list(*_Given._fields)}
    times_asked = Counter(each.asked for each in given.values() if not each.grade__misconception)
    alike: dict[int, dict[Hashable, list[_Given]]] = defaultdict(lambda: defaultdict(list))
    for submission_id, question_id in asked_by.items():
        if (each := given.get(submission_id)) and each.content:
            alike[question_id][_likeness(each, is_alone=times_asked[each.asked] == 1)].append(each)
    commonest = {pk: sorted(groups.values(), key=_rarity)[:WRONG_ANSWERS_SHOWN] for pk, groups in alike.items()}
    examples = Submission.objects.select_related("grade", "revision__item").in_bulk(
        [group[0].pk for groups in commonest.values() for group in groups]
    )
    return {
        pk: [WrongAnswer(examples[group[0].pk], frozenset(each.student for each in group)) for group in groups]
        for pk, groups in commonest.items()
    }


def _rarity(group: Sequence[_Given]) -> tuple[int, bool]:
    return -len({each.student for each in group}), not _name_of(group[0].grade__misconception)


def _name_of(misconception: str | None) -> str:
    return misconception_label(misconception, get_language() or "en") if misconception else ""


def _likeness(given: _Given, *, is_alone: bool) -> Hashable:
    """A known error is the same error whatever numbers the student had. One `is_alone` need not be read."""
    if given.grade__misconception:
        return given.part, given.grade__misconception
    if is_alone:
        return given.asked
    answer = Answer.model_validate(given.content)
    boxes = answer.blanks or ((answer.text,) if answer.text else answer.lines[-1:]) or ("",)
    values = tuple(mathcore.answer_signature(box) for box in boxes if box)
    return given.asked, values, frozenset(answer.choices), answer.matches
