"""Putting the papers to a model. Each finished script is handed over at once, so that a run can be resumed."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from authoring.exam.papers import COACH, Paper, coach_paper, similar_to_the_coach_problem
from authoring.exam.problems import Problem
from authoring.exam.scoring import Scores, Solution, score
from llmgateway.asking import ask
from llmgateway.errors import BadReply, Declined
from llmgateway.models import LanguageModel, Trace
from llmgateway.roles import Role
from questions.content import Value

PROMPTS = {"checkpoints": "authoring/exam_checkpoints", "plain": "authoring/exam_plain"}
SIMILAR = "similar"
SIMILAR_PROBLEMS = 100
# Repeats at temperature 0 would agree whatever the model.
REPEAT_TEMPERATURE = 0.7


class Task(Value):
    paper: str
    variant: str
    number: int
    prompt: str
    repeat: int
    problem: Problem

    @property
    def key(self) -> str:
        # Sorted, because PostgreSQL does not keep the order of a stored object's keys.
        return hashlib.sha256(json.dumps(self.model_dump(mode="json"), sort_keys=True).encode()).hexdigest()[:24]


class Script(Value):
    """One reply of one model, with its scores."""

    model: str
    task: Task
    reply: Solution | None
    scores: Scores
    tokens: int
    seconds: float

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.model} {self.task.key}".encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Exam:
    """The coach paper is always sat. The gates are judged with the first of the `prompts`."""

    language: str
    other_papers: Mapping[str, Paper]
    prompts: Sequence[str] = ("checkpoints",)
    repeats: int = 1

    def paper_tasks(self) -> list[Task]:
        papers = {COACH: coach_paper(self.language), **self.other_papers}
        return [
            Task(paper=name, variant=variant, number=number, prompt=prompt, repeat=repeat, problem=problem)
            for name, paper in papers.items()
            for prompt in self.prompts
            for repeat in range(1, self.repeats + 1)
            for variant, problems in paper.items()
            for number, problem in enumerate(problems, 1)
        ]

    def similar_tasks(self) -> list[Task]:
        return [
            Task(paper=SIMILAR, variant=SIMILAR, number=number, prompt=self.prompts[0], repeat=1, problem=problem)
            for number, problem in enumerate(similar_to_the_coach_problem(self.language, SIMILAR_PROBLEMS), 1)
        ]

    @property
    def most_scripts(self) -> int:
        return len(self.paper_tasks()) + SIMILAR_PROBLEMS


def sit(
    exam: Exam, model: LanguageModel, done: Mapping[str, Script], keep: Callable[[Script], None]
) -> Iterator[Script]:
    """Yields every script of this model. `done` holds its earlier ones by their task's key.

    A model that fails the coach paper is spared the similar problems. A GatewayError means that the endpoint failed
    rather than the model, and ends the sitting.
    """

    def answered(task: Task) -> Script:
        if task.key in done:
            return done[task.key]
        script = answer_task(task, model)
        keep(script)
        return script

    has_passed = True
    for task in exam.paper_tasks():
        script = answered(task)
        has_passed &= script.scores.is_full or (task.paper, task.prompt) != (COACH, exam.prompts[0])
        yield script
    if has_passed:
        yield from map(answered, exam.similar_tasks())


def answer_task(task: Task, model: LanguageModel) -> Script:
    temperature = 0 if task.repeat == 1 else REPEAT_TEMPERATURE
    reply: Solution | None
    trace: Trace | None
    try:
        asked = ask(
            Role.SOLVER,
            PROMPTS[task.prompt],
            Solution,
            data={"problem": task.problem.text},
            model=model,
            temperature=temperature,
            about="exam",
        )
        reply, trace = asked.value, asked.trace
    except (BadReply, Declined) as error:
        reply, trace = None, error.trace
    tokens, seconds = (trace.tokens, trace.seconds) if trace else (0, 0.0)
    scores = score(task.problem, reply)
    return Script(model=str(model), task=task, reply=reply, scores=scores, tokens=tokens, seconds=seconds)
