"""A student's answer comes of one of the generator's known mistakes. Which?"""

from collections import Counter, defaultdict

from curriculum.generators.problem import task
from curriculum.generators.reasoning.source import Source
from i18n import gettext_lazy as _
from questions.content import Misconception, Option, Question, Step
from questions.parts import ChoicePart

MOST_OPTIONS = 4
# Their labels could fairly describe another mistake's answer too, so none is offered as a wrong option.
BROAD = frozenset(
    {
        "answered-another-quantity",
        "decimal-point-misplaced",
        "moved-the-wrong-way",
        "percent-not-out-of-hundred",
        "signs-in-factors",
        "stopped-a-step-early",
        "two-signs-misread",
        "wrong-angle-total",
        "wrong-conversion-factor",
        "wrong-factor-left",
        "wrong-operation-for-story",
        "wrong-place-value",
        "wrong-sign-of-sum",
        "wrong-trigonometric-ratio",
        "wrong-values-from-chart",
    }
)


def name_the_slip(source: Source) -> Question | None:
    part, draw = source.part, source.draw
    if part.single_key is None or part.single_key.is_text:
        return None
    errors = _told_apart(source)
    possible = [name for name in errors if errors.keys() - BROAD - {name}]
    if not possible:
        return None
    made = draw.pick(errors[draw.pick(possible)])
    others = draw.shuffled(name for name in errors if name != made.name and name not in BROAD)
    names = draw.shuffled([made.name, *others[: MOST_OPTIONS - 1]])
    labels = {wrong.mistake.name: draw.say(wrong.mistake.label) for wrong in source.problem.mistakes}
    if len({labels[name] for name in names}) < len(names):
        return None

    def option(name: str) -> Option:
        if name == made.name:
            return Option(text=labels[name], credit=1, feedback=made.feedback)
        instead = _("That mistake would give ${answer}$ here.", answer=errors[name][0].response)
        return Option(text=labels[name], feedback=draw.say(instead))

    asked = _(
        "A student answers ${answer}$, which is wrong. What is their mistake?",
        answer=made.response,
    )
    choice = ChoicePart(
        prompt=draw.say(asked),
        skill=part.skill,
        options=tuple(map(option, names)),
        task=task(
            "slip-behind",
            answer=made.response,
            answers_by_option=[[each.response for each in errors[name]] for name in names],
        ),
        hints=(draw.say(_("Try making each mistake yourself. Which one gives their answer?")),),
        solution=(Step(text=made.feedback),),
    )
    # Listing only this one lets practice ask for a question about the mistake that a student keeps making.
    return source.asking(choice, source.to_put_right(misconceptions=tuple(errors[made.name])))


def _told_apart(source: Source) -> dict[str, list[Misconception]]:
    """By name. A mistake that lost an answer to another, because both give it, cannot be offered beside it."""
    listed = Counter(wrong.mistake.name for wrong in source.problem.mistakes if wrong.answer is not None)
    kept = defaultdict(list)
    for error in source.part.known_errors:
        kept[error.name].append(error)
    return {name: errors for name, errors in kept.items() if len(errors) == listed[name]}
