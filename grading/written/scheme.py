"""What a written part's marks are given for, and how marks for each are shown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from grading.graders.protocol import Marking
from grading.outcomes import Finding
from grading.written.key_points import points_in
from questions.content import Part, PartType

PROSE_TYPES = (PartType.SHORT_ANSWER, PartType.ESSAY)
WRITTEN_TYPES = (*PROSE_TYPES, PartType.DRAWING)


@dataclass(frozen=True)
class SchemeLine:
    """A key point or a criterion. A key point's `description` gives the answer away, and its `name` does not."""

    name: str
    description: str
    marks: float
    is_key_point: bool = False

    @property
    def label(self) -> str:
        return _("%(name)s (out of %(most)g)") % {"name": self.name, "most": round(self.marks, 2)}


def scheme_of(part: Part) -> list[SchemeLine]:
    """Its lines always add up to the part's marks."""
    points = [(point.text, point.marks) for point in part.key_points]
    if not (points or part.rubric) and part.type == PartType.SHORT_ANSWER:
        points = [(text, 1) for text in points_in(part.reference)]
    if points and (part.type == PartType.SHORT_ANSWER or not part.rubric):
        lines = [
            SchemeLine(_("Key point %(number)d") % {"number": number}, text, marks, is_key_point=True)
            for number, (text, marks) in enumerate(points, 1)
        ]
    else:
        lines = [SchemeLine(criterion.name, criterion.description, criterion.marks) for criterion in part.rubric]
    total = sum(line.marks for line in lines)
    if total <= 0:
        return [SchemeLine(_("The whole answer"), "", part.marks)]
    return [
        SchemeLine(each.name, each.description, each.marks * part.marks / total, each.is_key_point) for each in lines
    ]


def finding_for(line: SchemeLine, marks: float, *, quote: str = "", remark: str = "") -> Finding:
    """A key point is spelled out only once it is earned, since the student may have another try."""
    status: Literal["right", "partial", "wrong"] = (
        "right" if marks >= line.marks - 0.005 else "partial" if marks > 0 else "wrong"
    )
    text = f"{line.name}: {line.description}" if line.is_key_point and status == "right" else line.name
    said = [f"{round(marks, 2):g} / {round(line.marks, 2):g}", f"“{quote}”" if quote else "", remark]
    return Finding(status=status, text=text, message=" · ".join(filter(None, said)), marks=round(marks, 2))


def marks_by_line(findings: Sequence[Finding], scheme: Sequence[SchemeLine]) -> list[float] | None:
    marks = [finding.marks for finding in findings if finding.marks is not None]
    return marks if len(marks) == len(scheme) else None


def question_text(marking: Marking) -> str:
    return re.sub(r"\(picture:\w+\)", "", f"{marking.question.stem}\n{marking.part.prompt}").strip()


def reference_text(part: Part) -> str:
    return "\n".join(point.text for point in part.key_points) if not part.reference else part.reference


def has_nothing_to_mark_by(marking: Marking) -> bool:
    return marking.is_question_unseen and not (reference_text(marking.part) or marking.part.rubric)


def answer_text(marking: Marking) -> str:
    return "\n".join(filter(None, [*marking.answer.lines, marking.answer.text]))
