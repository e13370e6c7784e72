"""Drafting with no model: the generators propose, and rules review."""

import re
import time
from collections.abc import Callable

from django.utils.translation import gettext as _

from accounts.models import Classroom
from authoring.drafting.brief import Brief, taught_to
from authoring.drafting.duplicates import earlier_items
from authoring.drafting.gate import text_of, validator_objections, words_shown
from authoring.drafting.replies import Objection
from authoring.drafting.result import Result
from authoring.drafting.transcript import Speaker, Transcript, objections_in
from authoring.languages import WORDS
from authoring.models import Draft, DraftStep
from curriculum.generators import Generated, catalogue, generate, propose
from i18n.languages import UNSPACED
from questions.content import Question

SEEDS_APART = 1_009
SEEDS_TRIED = 12
_FORMULA = re.compile(r"(?<!\\)\$[^$]+\$")
_WORD = re.compile(f"[A-Za-z]+|[{UNSPACED}]{{1,2}}")
_NOT_FOR_CHILDREN = re.compile(WORDS.not_for_children, re.I)


def generate_draft(
    draft: Draft, transcript: Transcript, *, is_preferred: Callable[[Generated], object] = lambda made: True
) -> Result:
    brief, started = Brief.model_validate(draft.brief), time.monotonic()
    vetoed = Draft.objects.filter(run__classroom=draft.run.classroom_id, skill=draft.skill_id).exclude(veto="")
    made_before = DraftStep.objects.filter(draft__in=vetoed, speaker=Speaker.GENERATOR).values_list("reply", flat=True)
    known = {
        *earlier_items(draft).values_list("fingerprint", flat=True),
        *(each["fingerprint"] for each in made_before),
    }
    on_record = transcript.steps.get((1, Speaker.GENERATOR))
    if on_record:
        made = propose(brief.request(), on_record.reply["seed"])
    else:
        for tried in range(SEEDS_TRIED):
            made = generate(brief.request(frozenset(known)), draft.pk * SEEDS_APART + tried)
            if is_preferred(made):
                break
        reply = {"text": text_of(made.question), "seed": made.seed, "fingerprint": made.fingerprint}
        transcript.keep(
            DraftStep(version=1, speaker=Speaker.GENERATOR, reply=reply, seconds=time.monotonic() - started), []
        )
    question, classroom = made.question, draft.run.classroom
    if made.fingerprint in known:
        return Result(Draft.Outcome.DUPLICATE, question, 0)
    if transcript.check(1, Speaker.VALIDATOR, lambda: validator_objections(question)).objections:
        return Result(Draft.Outcome.UNSOUND, question, 0)
    objections = objections_in(
        transcript.check(1, Speaker.PEDAGOGY, lambda: pedagogy_by_rule(question, brief.skill, classroom)),
        transcript.check(1, Speaker.FAIRNESS, lambda: fairness_by_rule(question)),
    )
    return Result(Draft.Outcome.DISPUTED if objections else Draft.Outcome.PASSED, question, 0, tuple(objections), made)


def pedagogy_by_rule(question: Question, skill: str, classroom: Classroom) -> list[Objection]:
    objections, taught = [], taught_to(classroom)
    if (skill not in taught) if taught else (catalogue()[skill].grade > classroom.grade):
        objections.append(Objection(code="NOT_YET_TAUGHT", advice=_("The class may not have met this skill yet.")))
    sentences = [len(_WORD.findall(each)) for each in re.split(r"[.?!。？！]", _FORMULA.sub("x", text_of(question)))]
    if max(sentences) > 20 + 2 * classroom.grade:
        objections.append(Objection(code="READING_LEVEL", advice=_("One sentence is long for this grade.")))
    if sum(sentences) > 40 + 10 * classroom.grade:
        objections.append(Objection(code="COGNITIVE_LOAD", advice=_("There is a lot to read for this grade.")))
    return objections


def fairness_by_rule(question: Question) -> list[Objection]:
    if found := _NOT_FOR_CHILDREN.search(" ".join(words_shown(question))):
        return [Objection(code="NOT_FOR_THE_AGE", advice=_("It mentions “%(word)s”.") % {"word": found[0]})]
    return []
