"""An example whose last steps are left to the student. It is marked as any answer is, and nothing is recorded."""

from dataclasses import dataclass, replace
from functools import cached_property

import mathcore
from grading.calculators import allows_a_calculator
from grading.graders import grader_for
from grading.graders.protocol import Marking
from grading.outcomes import Outcome, Verdict
from questions.answers import Answer
from questions.calculations import final_key
from questions.content import Part, Question, Step
from questions.validator.marking import verdict_on


@dataclass(frozen=True)
class PartWorked:
    """Earlier parts are worked in full. `helped` is how many more steps of the last the student has asked for."""

    question: Question
    helped: int = 0

    @property
    def part(self) -> Part:
        return self.question.parts[-1]

    @property
    def earlier_parts(self) -> tuple[Part, ...]:
        return self.question.parts[:-1]

    @cached_property
    def _last_unspoilt(self) -> int:
        """The most steps that can be shown without giving the answer."""
        steps = self.part.solution
        giving = (place for place, step in enumerate(steps) if _gives_the_answer(step, self.part))
        return next(giving, max(len(steps) - 1, 0))

    @property
    def steps_shown(self) -> int:
        left = max(len(self.part.solution) // 3, 1)
        return min(max(self._last_unspoilt + 1 - left, 0) + self.helped, self._last_unspoilt)

    @property
    def has_another_step(self) -> bool:
        return self.steps_shown < self._last_unspoilt

    @property
    def begun(self) -> Part:
        return self.part.model_copy(update={"solution": self.part.solution[: self.steps_shown]})

    @property
    def cue(self) -> str:
        """The next step's reason. A step that is all words may be the answer itself, so a hint stands in for it."""
        following = self.part.solution[self.steps_shown :]
        if following and following[0].maths and following[0].text:
            return following[0].text
        return "" if self.steps_shown else next(iter(self.part.hints), "")

    @property
    def nudge(self) -> str:
        """After a wrong answer: the last hint that is not on the page already."""
        shown = {self.cue, *(step.text for step in self.begun.solution)}
        return next((hint for hint in reversed(self.part.hints) if hint not in shown), "")

    @property
    def allows_a_calculator(self) -> bool:
        return allows_a_calculator(self.question, self.part)

    def draft(self, typed: Answer) -> Answer:
        """A proof is marked as a whole, so its boxes open with the lines that are shown."""
        lines = self.part.right_answer().lines
        if self.part.box_keys or not grader_for(self.part).marks_each_line:
            return typed
        shown = [line for line in lines[: self.steps_shown] if line not in typed.lines]
        return Answer(lines=(*typed.lines, *shown, ""))

    def problem(self, answer: Answer) -> str:
        """Why it cannot be marked."""
        return grader_for(self.part).problem(self._marking(answer))

    def mark(self, answer: Answer) -> Outcome:
        outcome = grader_for(self.part).mark(self._marking(answer))
        is_sound = all(finding.status != "wrong" for finding in outcome.findings if finding.line is not None)
        # The marks for the method were lost only on the steps that we wrote.
        if outcome.verdict == Verdict.PARTIAL and outcome.answer_marks and is_sound:
            outcome = replace(outcome, verdict=Verdict.CORRECT, message="")
        return replace(outcome, findings=tuple(each for each in outcome.findings if each.marks is None))

    def _marking(self, answer: Answer) -> Marking:
        return Marking(self.question, self.part, answer, self.question.language)


def _gives_the_answer(step: Step, part: Part) -> bool:
    endings = {step.maths, step.maths.rpartition("=")[2], step.maths.rpartition(r"\approx")[2]} - {""}
    return any(
        ending in key.answers or verdict_on(final_key(key), ending) == mathcore.Verdict.CORRECT
        for key in part.box_keys
        if not key.is_text
        for ending in endings
    )
