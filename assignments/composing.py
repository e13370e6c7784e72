"""The questions of each kind of assignment, made ready for `set_assignment`."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

import mathcore
from accounts.models import User
from assignments.models import AssignedQuestion
from assignments.models.assignment import marks_by_part
from curriculum import pool
from curriculum.generators import catalogue
from curriculum.generators.generating import shapes_testing
from grading.languages import WORDS
from i18n.languages import UNSPACED
from questions.bank import add_question
from questions.content import Key, Part, Question
from questions.models import Item, Skill
from questions.parts import ExpressionPart, ShortAnswerPart
from questions.request import GenerationRequest
from questions.richtext import as_literal
from userfiles.errors import UnreadableFile

MOST_QUESTIONS = 100
MOST_PAGES = 20
PAGE_SIDE_PIXELS = 2200
OPTION_LETTERS = re.compile(r"[A-E](?:[ ,，、]{0,2}[A-E]){0,4}")
ONLY_WORDS = re.compile(f"(?i){WORDS.short_word}|[a-z ,.'’]*[a-z]{{4}}[a-z ,.'’]*|[{UNSPACED}，。]+")


def chosen_question(item: Item) -> AssignedQuestion:
    if item.status != Item.Status.PUBLISHED or item.live is None:
        raise ValidationError(_("Question %(number)d is not published, so it cannot be set.") % {"number": item.pk})
    question = AssignedQuestion(item=item)
    question.part_marks = marks_by_part(question.revision.question)
    return question


def generated_questions(
    skills: Sequence[Skill],
    *,
    count: int,
    teacher: User,
    difficulty: int | None = None,
    personal: int = 0,
    misconception: str = "",
) -> list[AssignedQuestion]:
    """Shared out among the skills. With no difficulty given, each skill's questions rise from easy to hard.

    The last `personal` of them are on those skills only for a student who has no gap or review of their own.
    """
    if not len(skills) <= count <= MOST_QUESTIONS:
        message = _("Set at least one question for each skill, and at most %(most)d in all.")
        raise ValidationError(message % {"most": MOST_QUESTIONS})
    if personal and not len(skills) <= count - personal and personal != count:
        raise ValidationError(_("Leave a question for each skill, or make all of them personal."))
    questions: list[AssignedQuestion] = []
    for is_personal, size in ((False, count - personal), (True, personal)):
        for place, skill in enumerate(skills):
            levels = _generator_levels(skill)
            share = size // len(skills) + (place < size % len(skills))
            for step in range(share):
                level = difficulty or levels[step * len(levels) // max(share, len(levels)) if share > 1 else 1]
                question = generated_question(
                    skill, level, teacher=teacher, beside=questions, misconception=misconception
                )
                question.is_personal = is_personal
                questions.append(question)
    return questions


def generated_question(
    skill: Skill, difficulty: int, *, teacher: User, beside: Sequence[AssignedQuestion] = (), misconception: str = ""
) -> AssignedQuestion:
    shape, level = _next_shape(skill, difficulty, beside, misconception)
    request = GenerationRequest(
        skill.pk,
        level,
        get_language() or "en",
        recent_mistakes=(misconception,) if misconception else (),
        avoid=frozenset(other.item.fingerprint for other in beside if other.item),
        conventions=pool.conventions_of(teacher.school),
        shape=shape,
    )
    try:
        sample = pool.question_for(request)
    except pool.NoSoundQuestionError as error:
        raise ValidationError(_("The questions on “%(skill)s” have been withdrawn.") % {"skill": skill.name}) from error
    return AssignedQuestion(
        skill=skill, item=sample.item, misconception=misconception, part_marks=marks_by_part(sample.question)
    )


def _next_shape(
    skill: Skill, difficulty: int, beside: Sequence[AssignedQuestion], misconception: str
) -> tuple[str, int]:
    """With its difficulty: of those nearest to the one wanted, the shape that the other questions use least."""
    _generator_levels(skill)
    levels = catalogue()[skill.pk].shapes
    used = Counter(pool.shape_of(other.item) for other in beside if other.item and other.skill_id == skill.pk)
    shapes = (misconception and shapes_testing(skill.pk, misconception)) or tuple(levels)
    shape = min(shapes, key=lambda each: (abs(levels[each] - difficulty), used[each], random.random()))
    return shape, levels[shape]


def skill_to_master(skill: Skill) -> AssignedQuestion:
    _generator_levels(skill)
    return AssignedQuestion(skill=skill, part_marks=[1])


def _generator_levels(skill: Skill) -> tuple[int, ...]:
    if skill.pk not in catalogue():
        raise ValidationError(_("Stepmark cannot generate questions on “%(skill)s”.") % {"skill": skill.name})
    return catalogue()[skill.pk].difficulties


def paper_question(
    label: str, *, marks: int, source: str, teacher: User, skill: Skill | None = None, key: str = ""
) -> AssignedQuestion:
    """Its text is on the paper, which `source` names. It joins the teacher's bank, where its key can be mended."""
    title = _("%(source)s, question %(label)s") % {"source": source, "label": label}
    part = paper_part(as_literal(title), marks, key.strip())
    try:
        question = Question(language=get_language() or "en", parts=(part,))
        item = add_question(question, source=Item.Source.TEACHER, author=teacher, skill=skill, title=title[:200])
    except ValidationError as error:
        problem = {"label": label, "problem": " ".join(error.messages)}
        raise ValidationError(_("Question %(label)s: %(problem)s") % problem) from error
    return AssignedQuestion(label=label, item=item, part_marks=[marks])


def paper_part(prompt: str, marks: int, key: str) -> Part:
    """A key in words has too many right wordings to mark by, so it only guides the teacher."""
    if OPTION_LETTERS.fullmatch(key):
        letters = sorted(filter(str.isalpha, key))
        spellings = dict.fromkeys([key, *(between.join(letters) for between in ("", " ", ",", ", ", "、"))])
        return ExpressionPart(prompt=prompt, marks=marks, key=Key(answers=tuple(spellings), is_text=True))
    if not key or ONLY_WORDS.fullmatch(key) or mathcore.read_answer(key).problem:
        return ShortAnswerPart(prompt=prompt, marks=marks, reference=as_literal(key))
    return ExpressionPart(prompt=prompt, marks=marks, key=Key(answers=(key,)))


def pages_of(files: Sequence[IO[bytes]]) -> list[bytes]:
    """Every page of the PDFs and photos, as JPEG."""
    from userfiles import photos

    pages: list[bytes] = []
    for file in files:
        try:
            for page in photos.open_pages(file.read(photos.MAX_BYTES + 1), max_pages=MOST_PAGES):
                page.thumbnail((PAGE_SIDE_PIXELS, PAGE_SIDE_PIXELS))
                pages.append(photos.as_jpeg(page))
        except UnreadableFile as error:
            raise ValidationError(f"{file.name}: {error.say(get_language() or 'en')}") from error
        if len(pages) > MOST_PAGES:
            raise ValidationError(_("Attach at most %(most)d pages.") % {"most": MOST_PAGES})
    return pages
