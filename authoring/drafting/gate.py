"""From a model's proposal to a question, and the checks by exact code that it must pass."""

import re

from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from authoring.drafting.brief import Brief
from authoring.drafting.keys import is_a_percentage_without_its_unit, key_of
from authoring.drafting.prose_checks import prose_objections
from authoring.drafting.replies import BlindSolution, Objection, Proposal
from authoring.languages import LANGUAGES
from i18n import closest
from i18n.languages import UNSPACED, language_by_script, writing_of
from llmgateway.redaction import PLACEHOLDER
from mathcore import Verdict, check_answer
from questions.content import Conditions, Key, Misconception, Question, Step
from questions.parts import NumericPart
from questions.validator import Standing, validate

_LINK = re.compile(r"\]\s*[(:]|://|www\.|<\w[^\s>]*[@:]")
_WORD_IN_MATHS = re.compile(rf"(?<![\\A-Za-z])[A-Za-z]{{3}}|[{UNSPACED}]")


def question_from(proposal: Proposal, brief: Brief) -> Question:
    written = proposal.model_dump_json()
    names = LANGUAGES[closest(brief.language, LANGUAGES)].stand_ins
    hero = next((name for name in names if name not in written), "") if PLACEHOLDER in written else ""
    told = Proposal.model_validate_json(written.replace(PLACEHOLDER, hero or names[0]))
    part = NumericPart(
        skill=brief.skill,
        key=key_of(told),
        conditions=Conditions(
            unknowns=dict(told.unknowns),
            equations=tuple(told.equations),
            constraints=tuple(told.constraints),
            answer=told.answer,
        ),
        hints=tuple(filter(None, told.hints)),
        solution=tuple(Step(text=line.text, maths=line.maths) for line in told.solution),
        misconceptions=tuple(
            Misconception(
                name=slugify(error.name, allow_unicode=True)[:80], response=error.answer, feedback=error.feedback
            )
            for error in told.likely_errors
        ),
    )
    return Question(language=brief.language, stem=told.text, hero=hero, parts=(part,))


def words_shown(question: Question) -> list[str]:
    """All the prose that a student may come to read."""
    words = [question.stem]
    for part in question.parts:
        words += [part.prompt, *part.hints, *(step.text for step in part.solution)]
        words += [(part.single_key.unit or "") if part.single_key else "", *part.option_texts]
        words += [text for slip in part.known_errors for text in (slip.name.replace("-", " "), slip.feedback)]
        words += [step.maths for step in part.solution if _WORD_IN_MATHS.search(step.maths)]
    return list(filter(None, words))


def text_of(question: Question) -> str:
    return "\n".join(filter(None, [question.stem, *(part.prompt for part in question.parts)]))


def validator_objections(question: Question) -> list[Objection]:
    report = validate(question, language=get_language() or question.language)
    objections = [Objection(code=fault.code, advice=fault.message[:2_000]) for fault in report.faults]
    if report.standing is not Standing.PROVED and not objections:
        return [Objection(code="NOT_PROVED", advice=_("The validator could not prove this question sound."))]
    return objections


def proposal_objections(question: Question) -> list[Objection]:
    """What a model's question needs beyond the validator's proof."""
    part, objections = question.parts[0], []
    if not (part.conditions and len(part.conditions.answer) == 1):
        return [Objection(code="INCOMPLETE", advice=_("Ask for exactly one number."))]
    if not any(step.maths for step in part.solution):
        objections.append(Objection(code="INCOMPLETE", advice=_("Give a worked solution, with its mathematics.")))
    if part.single_key and any(_has_its_value(part.single_key, slip.response) for slip in part.known_errors):
        advice = _("One of the likely errors has the value of the answer. Leave it out.")
        objections.append(Objection(code="MISCONCEPTION_IS_RIGHT", advice=advice))
    if part.single_key and is_a_percentage_without_its_unit(part.single_key, question.stem):
        advice = _("For a percentage, let the unknown be the number of per cent, with the per cent sign as its unit.")
        objections.append(Objection(code="INCOMPLETE", advice=advice))
    if any(_LINK.search(words) for words in words_shown(question)):
        objections.append(Objection(code="LINK", advice=_("Leave out links and pictures.")))
    objections += language_objections(question.stem, question.language)
    return objections + (validator_objections(question) or prose_objections(question))


def language_objections(text: str, language: str) -> list[Objection]:
    if writing_of(language_by_script(text)).unspaced == writing_of(language).unspaced:
        return []
    return [Objection(code="WRONG_LANGUAGE", advice=_("Write in the language that was asked for."))]


def solver_objections(question: Question, solution: BlindSolution) -> list[Objection]:
    """The solver's answer is marked by the code that marks students."""
    key = question.parts[0].single_key
    if key is None or solution.finding != "solved":
        advice = _("A solver who read only the text found no single answer. Make the text complete and clear.")
        return [Objection(code="AMBIGUOUS", advice=advice)]
    if _has_its_value(key, solution.answer):
        return []
    advice = _(
        "A solver who read only the text reached %(theirs)s, not %(key)s. Make the text and the equations say the same."
    )
    return [Objection(code="SOLVER_DISAGREES", advice=advice % {"theirs": solution.answer, "key": key.answers[0]})]


def _has_its_value(key: Key, answer: str) -> bool:
    return check_answer(key.answers, answer, unit=key.unit).verdict in (Verdict.CORRECT, Verdict.WRONG_FORM)
