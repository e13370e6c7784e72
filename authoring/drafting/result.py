"""How the work on a draft ended."""

from dataclasses import dataclass

from authoring.drafting.replies import Objection
from authoring.models import Draft
from curriculum.generators import Generated
from questions.content import Question


@dataclass(frozen=True)
class Result:
    """`objections` are those that still stand against the best version."""

    outcome: Draft.Outcome
    question: Question | None
    revisions: int
    objections: tuple[Objection, ...] = ()
    generated: Generated | None = None
    # A model has put its own story round the generated question.
    is_retold: bool = False

    @property
    def is_sound(self) -> bool:
        return self.outcome in (Draft.Outcome.PASSED, Draft.Outcome.SETTLED, Draft.Outcome.DISPUTED)
