"""Drafting with a weak model: a generator makes and proves the mathematics, and the model sets it in a theme."""

from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import create_model

from authoring.drafting.brief import Brief
from authoring.drafting.gate import validator_objections
from authoring.drafting.instructions import theme_in
from authoring.drafting.replies import Named, Objection, Story
from authoring.drafting.result import Result
from authoring.drafting.retelling import people_in, props_of, retold, story_objections
from authoring.drafting.transcript import Speaker, Transcript
from authoring.drafting.without_models import fairness_by_rule, generate_draft
from authoring.models import Draft

TRIES = 3


def tell_story(draft: Draft, transcript: Transcript) -> Result:
    """If no story passes, the generator's own stands."""
    # With nothing to rename, the theme would end at the opening sentence.
    plain = generate_draft(draft, transcript, is_preferred=props_of)
    if not (made := plain.generated):
        return plain
    brief, props = Brief.model_validate(draft.brief), props_of(made)
    asked = {
        "theme": theme_in(brief.instruction) or brief.interest or made.interest,
        "language": brief.language,
        "people": people_in(made.question),
        "wanted": {field: prop.wanted for field, prop in props.items()},
        "teacher_remark": brief.remark,
    }

    def judge(story: Story) -> list[Objection]:
        if objections := story_objections(story, made.question, props):
            return objections
        question = retold(made.question, story, props)
        return fairness_by_rule(question) or validator_objections(question)

    objections: list[Any] = []
    for tried in range(TRIES):
        data = {name: told for name, told in (asked | {"objections": objections}).items() if told}
        step = transcript.ask(2 + tried, Speaker.STORYTELLER, _story_with(*props), data, judge)
        if not step.objections:
            question = retold(made.question, Story.model_validate(step.reply), props)
            return replace(plain, question=question, revisions=tried, is_retold=True)
        objections = [objection["advice"] for objection in step.objections]
    return replace(plain, revisions=TRIES - 1)


@cache
def _story_with(*fields: str) -> type[Story]:
    """A small model does better when it must give these, and can give no others."""

    def only_these(schema: dict[str, Any]) -> None:
        schema["properties"] = {name: schema["properties"][name] for name in ("opening", *fields)}

    class Asked(Story, json_schema_extra=only_these):
        pass

    required: dict[str, Any] = dict.fromkeys(fields, (Named, ...))
    return create_model("Story", __base__=Asked, **required)
