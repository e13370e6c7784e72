"""Marks suggested by a language model. It proposes marks line by line; code checks, bounds and adds them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, create_model

from grading.accuracy.agreement import SURE, MarkPair
from grading.graders.protocol import Marking
from grading.outcomes import Outcome, Source
from grading.said import gettext as _
from grading.written.by_words import suspicion_about
from grading.written.question_images import question_images
from grading.written.scheme import SchemeLine, answer_text, finding_for, question_text, scheme_of
from grading.written.suspicion import Suspicion
from grading.written.wording import share_found, terms, tokens
from i18n import joined
from llmgateway.asking import ask, is_configured
from llmgateway.errors import GatewayError
from llmgateway.models import LanguageModel, Trace
from llmgateway.redaction import Redactor
from llmgateway.roles import Role
from llmgateway.schemas import reply_of

WRITING_PROMPT, CHECKING_PROMPT, PAGES_PROMPT = "grading/mark_writing", "grading/check_writing", "grading/mark_pages"
DOUBTED = 0.5
LONGEST_REMARK = 300
LONGEST_EXAMPLE = 4000
NO_NAMES = Redactor(())
# A server that follows the schema ends the text there. From any other, a longer one is cut and not refused.
_Remark = Annotated[str, Field(json_schema_extra={"maxLength": LONGEST_REMARK})]


class LineMarks(BaseModel):
    number: int
    marks: float = Field(allow_inf_nan=False)
    why: _Remark = ""


class QuotedLine(LineMarks):
    quote: _Remark = ""


class PlacedLine(LineMarks):
    where: _Remark = ""


@reply_of(Role.MARKING, Role.SECOND_MARKER)
class MarkedWriting(BaseModel):
    lines: list[QuotedLine] = Field(min_length=1)
    is_improper: bool = False


@reply_of(Role.VISION)
class MarkedPages(BaseModel):
    lines: list[PlacedLine] = Field(min_length=1)
    is_improper: bool = False


Marked = TypeVar("Marked", MarkedWriting, MarkedPages)


@cache
def _with_lines(schema: type[Marked], count: int) -> type[Marked]:
    """A small model goes on numbering lines unless the schema ends the list. Another count is read as a fault."""
    exactly = Field(min_length=1, json_schema_extra={"minItems": count, "maxItems": count})
    fields: dict[str, Any] = {"lines": (schema.model_fields["lines"].annotation, exactly)}
    return create_model(schema.__name__, __base__=schema, **fields)


@dataclass(frozen=True)
class Example:
    answer: str
    marks: float


@dataclass(frozen=True)
class _Reading:
    """One marker's checked marks, with what was amiss in its reply."""

    outcome: Outcome
    faults: list[str] = field(default_factory=list)


def mark_writing(
    marking: Marking,
    examples: Sequence[Example] = (),
    *,
    redact: Redactor = NO_NAMES,
    about: str = "",
    model: LanguageModel | None = None,
    version: int | None = None,
) -> Outcome:
    """Always a suggestion. It is sure only if two readings agree and nothing is amiss. Raises GatewayError."""
    shown = [{"answer": each.answer[:LONGEST_EXAMPLE], "marks": each.marks} for each in examples]
    redact = redact.beside(question_brief(marking))
    asked: dict[str, Any] = {"data": _brief(marking) | {"examples": shown}, "redact": redact, "about": about}
    schema = _with_lines(MarkedWriting, len(scheme_of(marking.part)))
    reply = ask(Role.MARKING, WRITING_PROMPT, schema, model=model, version=version, **asked)
    first = _checked_writing(reply.value, reply.trace, marking, redact)
    suspicion = suspicion_about(marking) or (Suspicion.PLEADING if reply.value.is_improper else None)
    if suspicion and (first.outcome.marks or 0) > (most := suspicion.most_marks(marking.part.marks)):
        # The model's own marks stay in view, as a sound answer in unusual words can look off the topic.
        first.faults.append(_("The model gave %(marks)g.") % {"marks": first.outcome.marks})
        first = replace(first, outcome=_outcome(most, marking, reply.trace))
    if suspicion:
        said = suspicion_about(marking) and suspicion.say(marking.language)
        first.faults.insert(0, said or _("The model found this answer improper, or beside the point."))
    faults = first.faults or _second_markers_doubts(first, marking, model, asked)
    if faults := faults + _doubts_about_names(marking, redact):
        return replace(first.outcome, review_reason=joined(" ", faults))
    return replace(first.outcome, certainty=SURE, review_reason=_("Suggested by a model. A second reading agrees."))


def mark_pages(
    marking: Marking,
    pages: Sequence[bytes],
    *,
    redact: Redactor = NO_NAMES,
    about: str = "",
    model: LanguageModel | None = None,
    version: int | None = None,
) -> Outcome:
    """Always a suggestion, and never sure: nothing can check what a model says that it sees. Raises GatewayError."""
    figures, redact = question_images(marking.question, marking.part), redact.beside(question_brief(marking))
    reply = ask(
        Role.VISION,
        PAGES_PROMPT,
        _with_lines(MarkedPages, len(scheme_of(marking.part))),
        data=_brief(marking) | {"question_images": len(figures)},
        images=[*figures, *pages],
        redact=redact,
        about=about,
        model=model,
        version=version,
    )
    scheme, findings = scheme_of(marking.part), []
    faults = _faults_of_shape(reply.value.lines, scheme) + _doubts_about_names(marking, redact)
    for number, line in enumerate(scheme, 1):
        given = next((each for each in reply.value.lines if each.number == number), PlacedLine(number=number, marks=0))
        remark = ": ".join(filter(None, [given.where, given.why]))
        findings.append(finding_for(line, _bounded(given, line), remark=_without_key(remark, marking)))
    if reply.value.is_improper:
        faults.append(_("The model found this answer improper, or beside the point."))
    reason = joined(" ", [_("Suggested by a vision model. Please check each criterion."), *faults])
    outcome = _outcome(sum(finding.marks or 0 for finding in findings), marking, reply.trace)
    return replace(outcome, findings=tuple(findings), review_reason=reason)


def _brief(marking: Marking) -> dict[str, Any]:
    return question_brief(marking) | {"answer": answer_text(marking)}


def question_brief(marking: Marking) -> dict[str, Any]:
    scheme = [
        {"number": number, "name": line.name, "description": line.description, "most": round(line.marks, 2)}
        for number, line in enumerate(scheme_of(marking.part), 1)
    ]
    return {
        "language": marking.language,
        "question": question_text(marking),
        "figure": marking.question.figure.alt if marking.question.figure else "",
        "reference": marking.part.reference_text,
        "scheme": scheme,
    }


def _doubts_about_names(marking: Marking, redact: Redactor) -> list[str]:
    if redact.may_lose_meaning(answer_text(marking)):
        return [_("A word or number was hidden from the model, as it could identify the student. Check the marks.")]
    return []


def _checked_writing(marked: MarkedWriting, trace: Trace, marking: Marking, redact: Redactor) -> _Reading:
    sent = redact.text(answer_text(marking))
    scheme, findings = scheme_of(marking.part), []
    faults = _faults_of_shape(marked.lines, scheme)
    for number, line in enumerate(scheme, 1):
        given = next((each for each in marked.lines if each.number == number), QuotedLine(number=number, marks=0))
        marks, quote = _bounded(given, line), given.quote.strip(' "“”')
        if not _is_quoted_from(quote, sent):
            if marks:
                faults.append(_("The model's evidence for “%(line)s” is not in the answer.") % {"line": line.name})
            marks, quote = 0, ""
        # To say why a key point was missed is to state it.
        remark = "" if line.is_key_point else _without_key(given.why, marking)
        findings.append(finding_for(line, marks, quote=quote[:LONGEST_REMARK], remark=remark))
    outcome = _outcome(sum(finding.marks or 0 for finding in findings), marking, trace)
    return _Reading(replace(outcome, findings=tuple(findings)), faults)


def _second_markers_doubts(
    first: _Reading, marking: Marking, model: LanguageModel | None, asked: dict[str, Any]
) -> list[str]:
    role = Role.SECOND_MARKER if not model and is_configured(Role.SECOND_MARKER) else Role.MARKING
    schema = _with_lines(MarkedWriting, len(scheme_of(marking.part)))
    try:
        reply = ask(role, CHECKING_PROMPT, schema, model=model, **asked)
    except GatewayError:
        return [_("Suggested by a model. The second reading failed.")]
    second = _checked_writing(reply.value, reply.trace, marking, asked["redact"])
    pair = MarkPair(first.outcome.marks or 0, second.outcome.marks or 0, marking.part.marks)
    by_line = zip(first.outcome.findings, second.outcome.findings, strict=True)
    is_opposed = any({one.status, other.status} == {"right", "wrong"} for one, other in by_line)
    if pair.is_close and not (is_opposed or second.faults or reply.value.is_improper):
        return []
    return [_("Two readings disagree: they gave %(one)g and %(other)g.") % {"one": pair[0], "other": pair[1]}]


def _faults_of_shape(given: Sequence[LineMarks], scheme: Sequence[SchemeLine]) -> list[str]:
    if sorted(each.number for each in given) != list(range(1, len(scheme) + 1)):
        return [_("The model did not mark each line of the scheme once.")]
    if any(not 0 <= each.marks <= scheme[each.number - 1].marks + 0.005 for each in given):
        return [_("The model gave marks outside the range.")]
    return []


def _bounded(given: LineMarks, line: SchemeLine) -> float:
    return min(max(given.marks, 0), line.marks)


def _is_quoted_from(quote: str, answer: str) -> bool:
    """Case, spacing and punctuation aside. A word such as "the" is in every answer, and is no evidence."""
    is_telling = bool(terms(quote)) or tokens(quote) == tokens(answer) != ()
    return is_telling and f" {' '.join(tokens(quote))} " in f" {' '.join(tokens(answer))} "


def _without_key(remark: str, marking: Marking) -> str:
    secret = terms(marking.part.reference_text) - terms(question_text(marking)) - terms(answer_text(marking))
    return "" if share_found(secret, terms(remark)) > 0.6 else remark.replace("\0", "")[:LONGEST_REMARK]


def _outcome(marks: float, marking: Marking, trace: Trace) -> Outcome:
    out_of = marking.part.marks
    # Lines are rounded to two places, so three thirds may come to 0.99.
    total = out_of if marks > out_of - 0.03 else round(marks, 2)
    version = f"{trace.model} v{trace.prompt_version}"[-200:]
    return Outcome.scored(total, out_of, certainty=DOUBTED, source=Source.MODEL, version=version)
