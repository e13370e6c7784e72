"""Putting a model's words into a generator's question. They set the scene and name things, and can state no fact."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from authoring.drafting.gate import language_objections, words_shown
from authoring.drafting.replies import Named, Objection, Story
from authoring.languages import LANGUAGES, WORDS
from curriculum.generators import Generated, Noun
from curriculum.generators.stories.settings import HOBBIES, OUTINGS, VENUES
from curriculum.languages import NounForms, language_for
from i18n import closest
from i18n.languages import writing_of
from mathcore.words import UNIT_NAMES
from questions.content import Question

CODE = "STORY"
_SENTENCE = re.compile(r"(?:[^\W\d_]|[ ,'’，、-])+[^\W\d_][.!。！]?")
_NOUN = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")
_ABOUT_AMOUNTS = re.compile(WORDS.about_amounts, re.I)
_ARTICLE = re.compile(rf"^{WORDS.article}", re.I)
# The fields of a question that hold sentences or a unit. Its mathematics is in others.
_PROSE = frozenset(("stem", "prompt", "hints", "text", "feedback", "unit", "alt"))


@dataclass(frozen=True)
class Prop:
    """A noun of the generator's story, and what a model is told of the one that is to take its place."""

    forms: NounForms
    wanted: str


def props_of(made: Generated) -> dict[str, Prop]:
    """By the field of a Story that replaces each. A figure's labels cannot be reworded, so its nouns stay."""
    if made.question.figure or made.interest not in HOBBIES:
        return {}
    hobby = HOBBIES[made.interest]
    offered: list[tuple[str, Noun, str]] = [
        ("goods", hobby.goods, f"an object to buy, costing {hobby.cheapest} to {hobby.dearest}"),
        ("things", hobby.things, "a small, cheap object that a child could collect"),
        ("society", hobby.society, "a school club"),
        *(
            ("place", table[made.interest].place, "a place that charges for entry")
            for table in (OUTINGS, VENUES)
            if made.interest in table
        ),
    ]
    props = {}
    for field, noun, wanted in offered:
        forms = noun.say(made.question.language)
        if _pattern(forms).search(made.question.stem + made.question.parts[0].prompt):
            # The classifier also stands alone, as the answer's unit, so the new noun must take the same one.
            classifier = getattr(forms, "classifier", "")
            props[field] = Prop(forms, f"{wanted}, counted with {classifier}" if classifier else wanted)
    return props


def people_in(question: Question) -> list[str]:
    text = question.stem + question.parts[0].prompt
    return [name for name in language_for(question.language).people if _pattern(NounForms(name, name)).search(text)]


def story_objections(story: Story, question: Question, props: Mapping[str, Prop]) -> list[Objection]:
    advice = (
        [] if _SENTENCE.fullmatch(story.opening) else [_("Open with one plain sentence, with no number or question.")]
    )
    taken = " ".join(words_shown(question))
    for field, prop in props.items():
        named = _bare(getattr(story, field))
        advice += _faults_of_noun(named, _pattern(prop.forms).sub(" ", taken))
        taken += f" {named.one}"
    said = " ".join([story.opening, *(f"{(named := getattr(story, field)).one} {named.many}" for field in props)])
    if found := _ABOUT_AMOUNTS.search(said):
        advice.append(_("Leave out “%(word)s”, which could change the mathematics.") % {"word": found[0]})
    objections = [Objection(code=CODE, advice=each) for each in advice]
    return objections + language_objections(story.opening, question.language)


def retold(question: Question, story: Story, props: Mapping[str, Prop]) -> Question:
    """For a story that has met no objection."""
    new_nouns: dict[str, str] = {}
    for field, prop in props.items():
        named = _bare(getattr(story, field))
        new_nouns |= {prop.forms.many: named.many, prop.forms.one: named.one}
    any_noun = _pattern(*(prop.forms for prop in props.values()))
    language = LANGUAGES[closest(question.language, LANGUAGES)]

    def reworded(value: Any, field: str = "") -> Any:
        if isinstance(value, dict):
            return {name: reworded(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [reworded(each, field) for each in value]
        if not (props and field in _PROSE and isinstance(value, str)):
            return value
        text = any_noun.sub(lambda found: new_nouns[found[0]], value)
        for noun in new_nouns.values():
            text = language.with_agreeing_article(text, noun)
        return text

    content = reworded(question.model_dump(mode="json", exclude_defaults=True))
    opening = story.opening if story.opening[-1] in ".!。！" else story.opening + language.full_stop
    sentences = filter(None, [opening, content.get("stem")])
    return Question.from_json(content | {"stem": writing_of(question.language).between_sentences.join(sentences)})


def _faults_of_noun(named: Named, taken: str) -> Iterator[str]:
    is_one_noun = named.many.startswith(named.one[: max(len(named.one) - 3, 1)])
    if not (_NOUN.fullmatch(named.one) and _NOUN.fullmatch(named.many) and is_one_noun):
        yield _("Give one short noun and its own plural, not “%(noun)s”.") % {"noun": named.one}
        return
    # "Water bottle" would be mistaken for the bottle that the story has already, and "metre" for a measurement.
    head = NounForms(*(form.split()[-1].lower() for form in (named.one, named.many)))
    if head.one in UNIT_NAMES or _pattern(head).search(taken.lower()):
        yield _("“%(noun)s” would mean something else in this question. Choose another.") % {"noun": named.one}


def _bare(named: Named) -> Named:
    return Named(one=_ARTICLE.sub("", named.one), many=_ARTICLE.sub("", named.many))


def _pattern(*nouns: NounForms) -> re.Pattern[str]:
    forms = sorted((form for noun in nouns for form in (noun.one, noun.many)), key=len, reverse=True)
    return re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, forms))})(?![A-Za-z])")
