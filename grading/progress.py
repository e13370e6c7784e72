"""Where a student has got to in an exercise, and what they may see of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from accounts.sql import places_for, select_rows
from grading.calculators import allows_a_calculator
from grading.current_answers import shown_answer
from grading.graders import grader_for
from grading.graders.protocol import Grader
from grading.hints import words_led_to
from grading.models import Exercise, Grade, Submission
from grading.outcomes import Verdict
from grading.policy import ReleasePolicy, policy_for
from grading.said import active_language
from grading.said import gettext as _
from i18n import Message
from i18n.languages import writing_of
from questions.answers import Answer
from questions.content import Part, Question

MOST_HINTS_ON_WORKING = 20


def _share_of(submission: Submission) -> float | None:
    return submission.grade.share if submission.grade else None


@dataclass(frozen=True)
class PartProgress:
    """As things stood when it was made. After a change, call `progress_of` again."""

    exercise: Exercise
    policy: ReleasePolicy
    number: int
    submissions: Sequence[Submission]

    @property
    def part(self) -> Part:
        return self.exercise.question.parts[self.number]

    @property
    def shown_part(self) -> Part:
        return self.exercise.shown_question.parts[self.number]

    @property
    def grader(self) -> Grader:
        return grader_for(self.part)

    @property
    def letter(self) -> str:
        return chr(ord("a") + self.number)

    @property
    def latest(self) -> Submission | None:
        return self.submissions[-1] if self.submissions else None

    @property
    def next_attempt(self) -> int:
        return self.latest.attempt + 1 if self.latest else 1

    @cached_property
    def _best(self) -> Submission | None:
        """The try that counts, where that is the best one. Of equals it is the later."""
        if not (self.policy.shows_marks and self.policy.best_try_counts):
            return None
        marked = [each for each in self.submissions if _share_of(each) is not None]
        return max(reversed(marked), key=lambda each: _share_of(each) or 0, default=None)

    @cached_property
    def shown(self) -> Submission | None:
        """The try whose mark is shown: the latest, until the part is closed and an earlier one is what counts."""
        best, latest = self._best, self.latest
        if best is None or latest is None or self.is_open:
            return latest
        return best if _share_of(best) == 1 or _share_of(latest) is not None else latest

    @cached_property
    def shown_grade(self) -> Grade | None:
        return self.shown.standing_grade if self.shown and self.policy.shows_marks else None

    @property
    def tries_left(self) -> int | None:
        if self.policy.tries is None:
            return None
        verdicts = [submission.grade.verdict for submission in self.submissions if submission.grade]
        forgiven = self.policy.forgives_form and Verdict.WRONG_FORM in verdicts
        return max(self.policy.tries + forgiven - len(self.submissions), 0)

    @cached_property
    def is_open(self) -> bool:
        if not self.part.is_answered or not self.policy.accepts_answers or self.tries_left == 0:
            return False
        if str(self.number) in self.exercise.given_up or self.exercise.withdrawn_at:
            return False
        if self.was_key_shown:
            return False
        # Where marks are withheld, closing on a right answer would give the mark away.
        if self.latest is None or not self.policy.shows_marks:
            return True
        grade = (self._best if self._best and _share_of(self._best) == 1 else self.latest).grade
        return grade is not None and grade.is_settled and grade.verdict != Verdict.CORRECT

    @cached_property
    def is_right(self) -> bool:
        grade = self.shown_grade
        return grade is not None and grade.is_settled and grade.verdict == Verdict.CORRECT

    @property
    def is_being_marked(self) -> bool:
        return self.latest is not None and self.latest.grade is None

    @property
    def shows_solution(self) -> bool:
        return self._is_time_for_key and not self.key_waits

    @property
    def was_key_shown(self) -> bool:
        return str(self.number) in self.exercise.keys_shown

    @property
    def key_waits(self) -> bool:
        return self._is_time_for_key and self.policy.holds_keys_back(self.exercise)

    @property
    def _is_time_for_key(self) -> bool:
        if self.is_open or not self.policy.shows_solutions or self.exercise.withdrawn_at:
            return False
        # A mark typed in the wrong row may be all that has closed the part.
        if self.policy.accepts_answers and any(each.grade and each.grade.was_entered for each in self.submissions):
            return False
        # An answer still with the marker or the teacher may come back for another try.
        is_pending = self.latest is not None and not (self.latest.grade and self.latest.grade.is_settled)
        return not (is_pending and self.policy.accepts_answers and self.tries_left != 0)

    @property
    def shown_key(self) -> str:
        """Every page that shows a student a solution reads this, so this is where the showing is recorded."""
        if not self.shows_solution:
            return ""
        if self.policy.may_reopen and not self.is_right:
            self.exercise.note_key_shown(self.number)
        return self.grader.shown_key(self.shown_part)

    @property
    def hints(self) -> Sequence[str]:
        return self.part.hints[: self.exercise.hints_taken_on(self.number)]

    @property
    def shown_hints(self) -> Sequence[str]:
        return self.shown_part.hints[: len(self.hints)]

    @property
    def has_another_hint(self) -> bool:
        return self.is_open and self.policy.offers_hints and len(self.hints) < len(self.part.hints)

    @property
    def hints_on_working(self) -> list[dict[str, Any]]:
        return [*self.exercise.hints_on_working.get(str(self.number), ())]

    @property
    def shown_hint_on_working(self) -> str:
        """The latest. The others were about lines that may have changed."""
        match self.hints_on_working[-1:]:
            case [{"message": message} as hint]:
                said = (Message.from_json(message).say(active_language()), words_led_to(hint, self.shown_part))
                return writing_of(active_language()).between_sentences.join(filter(None, said))
            case [{"step": step}] if step < len(self.shown_part.solution):
                return _("Your working has got you part of the way. Next: %(reason)s") % {
                    "reason": self.shown_part.solution[step].text
                }
        return ""

    @property
    def offers_hint_on_working(self) -> bool:
        is_offered = self.is_open and self.policy.offers_hints and self.part.takes_working
        return is_offered and len(self.hints_on_working) < MOST_HINTS_ON_WORKING

    @property
    def help_taken(self) -> int:
        """In hints, which is how the profile counts every kind."""
        other = self.exercise.other_help_on(self.number) + self.exercise.crosses_on(self.number)
        return len(self.hints) + len(self.hints_on_working) + other

    @property
    def ticks_lines(self) -> bool:
        key = self.part.single_key
        has_working = self.part.takes_working and bool(key and key.answers and not key.is_text)
        return has_working and self.policy.ticks_lines and self.is_open

    @property
    def allows_a_calculator(self) -> bool:
        return allows_a_calculator(self.exercise.revision.question, self.part)

    @property
    def draft(self) -> Answer:
        return self.exercise.draft_of(self.number) or (shown_answer(self.latest) if self.latest else Answer())

    @property
    def has_unsent_draft(self) -> bool:
        draft, latest = self.exercise.draft_of(self.number), self.latest
        if draft is None or draft.is_empty or str(self.number) in self.exercise.given_up | self.exercise.keys_shown:
            return False
        # The box starts out holding the last try, which for a photo is a reading that may be wrong.
        return latest is None or (latest.medium != Submission.Medium.PAPER and shown_answer(latest) != draft)

    @property
    def has_unsent_edit(self) -> bool:
        return self.latest is not None and self.has_unsent_draft

    @property
    def input_context(self) -> dict[str, Any]:
        return self.grader.input_context(self.part, self.draft)


@dataclass(frozen=True)
class Progress:
    exercise: Exercise
    policy: ReleasePolicy
    parts: Sequence[PartProgress]

    @property
    def question(self) -> Question:
        return self.exercise.shown_question

    @property
    def keys_are_held_back(self) -> bool:
        return self.policy.holds_keys_back(self.exercise)

    @property
    def first_open(self) -> PartProgress | None:
        return next((part for part in self.parts if part.is_open), None)

    @property
    def is_finished(self) -> bool:
        return self.first_open is None

    @property
    def tries_made(self) -> int:
        return sum(len(part.submissions) for part in self.parts)

    @property
    def shown_parts(self) -> Sequence[PartProgress]:
        first_open = self.first_open
        return self.parts[: first_open.number + 1] if first_open and self.policy.one_part_at_a_time else self.parts


def _submissions_to(exercise: Exercise) -> list[Submission]:
    tries = "SELECT * FROM grading_submission WHERE exercise_id = %s AND NOT is_cleared ORDER BY attempt"
    submissions = select_rows(Submission, tries, exercise.pk)
    if graded := {each.grade_id: each for each in submissions if each.grade_id}:
        grades = f"SELECT * FROM grading_grade WHERE id IN ({places_for(graded)})"
        for grade in select_rows(Grade, grades, *graded):
            graded[grade.pk].grade = grade
    return submissions


def progress_of(
    exercise: Exercise, policy: ReleasePolicy | None = None, submissions: Sequence[Submission] | None = None
) -> Progress:
    policy = policy or policy_for(exercise)
    # Asked once, however many parts have a key to show.
    policy = replace(policy, holds_keys_back=cache(policy.holds_keys_back))
    if submissions is None:
        submissions = _submissions_to(exercise)
    for submission in submissions:
        submission.exercise, submission.revision = exercise, exercise.revision
    parts = [
        PartProgress(exercise, policy, number, [submission for submission in submissions if submission.part == number])
        for number in range(len(exercise.revision.question.parts))
    ]
    return Progress(exercise, policy, parts)
