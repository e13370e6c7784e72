"""Sets a finished proof with some of its reasons left for the student to choose."""

from collections.abc import Sequence
from itertools import islice

from curriculum.generators import Draw, Mistake, Problem, SeveralParts, task
from curriculum.generators.draw import Text
from curriculum.generators.lines.scene import Scene
from curriculum.generators.proofs.sketches import WRONG_REASON
from curriculum.generators.reasoning.source import numbered
from i18n import SOURCE_LANGUAGE, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore import proofs
from mathcore.proofs import Rule, Status
from questions.proofs import figure_of, line_as_markdown, statement_of, written_reason
from questions.validator.tasks.reasoning import status_with

TEST_OR_PROPERTY = Mistake(
    "test-or-property",
    _("Confuses a rule with its converse"),
    _("Check the direction: what was already known, and what does this line conclude?"),
)

MOST_ASKED = 3
WRONG_OPTIONS = 3
_CONVERSES = (
    (Rule.ALTERNATE, Rule.ALTERNATE_CONVERSE),
    (Rule.CORRESPONDING, Rule.CORRESPONDING_CONVERSE),
    (Rule.CO_INTERIOR, Rule.CO_INTERIOR_CONVERSE),
    (Rule.ISOSCELES, Rule.ISOSCELES_CONVERSE),
)
_CONVERSE_OF = {rule: converse for pair in _CONVERSES for rule, converse in (pair, pair[::-1])}
_CONGRUENT = pgettext_lazy("the sign for congruent triangles", "≅")


def give_the_reasons(
    draw: Draw, scene: Scene, *, givens: Sequence[Text], steps: Sequence[tuple[Text, Rule]], offered: Sequence[Rule]
) -> SeveralParts:
    """Only the steps whose rule is among those `offered` may be asked about. The last step states the goal."""

    def posed(language: str, blanks: Sequence[int]) -> proofs.Problem:
        def said(text: Text) -> str:
            return (text if isinstance(text, str) else text.say(language)).replace("≅", _CONGRUENT.say(language))

        return proofs.Problem(
            points={name: (round(x, 2), round(y, 2)) for name, (x, y) in scene.places.items()},
            lines=tuple(scene.lines.split()),
            angles=dict(scene.numbered),
            givens=tuple(map(said, givens)),
            goal=said(steps[-1][0]),
            needs_reasons=False,
            solution=tuple(
                said(text) + written_reason(None if place in blanks else rule, language)
                for place, (text, rule) in enumerate(steps)
            ),
        )

    places = [place for place, (_text, rule) in enumerate(steps) if rule in offered]
    asked = sorted(draw.sample(places, min(MOST_ASKED, len(places))))
    shown = posed(draw.language, asked)
    lines = numbered(map(line_as_markdown, shown.solution))
    working = _("Here is a proof, with reasons left out.")
    stem = "\n\n".join([statement_of(shown, draw.language), draw.say(working), lines])
    parts = [_reason_for(draw, posed(SOURCE_LANGUAGE, [place]), place, steps[place][1], offered) for place in asked]
    return SeveralParts(stem, parts, figure_of(shown, draw.language))


def _reason_for(draw: Draw, proof: proofs.Problem, place: int, rule: Rule, offered: Sequence[Rule]) -> Problem:
    converse = _CONVERSE_OF.get(rule)
    rivals = sorted(draw.shuffled(each for each in offered if each is not rule), key=lambda each: each is not converse)
    wrong = list(
        islice((each for each in rivals if status_with(proof, place, each) is Status.BAD_REASON), WRONG_OPTIONS)
    )
    look = _("Find that line's sides or angles in the figure. What do you already know about them?")
    return Problem(
        _("What is the reason for line ({number})?", number=place + 1),
        answer=rule.value,
        check=task(
            "reason-for",
            proof=proof.model_dump(mode="json"),
            place=place,
            rules=sorted(each.name for each in (rule, *wrong)),
        ),
        hints=[look],
        solution=[_("The reason for line ({number}) is: {reason}.", number=place + 1, reason=rule.value)],
        mistakes=[(TEST_OR_PROPERTY if each is converse else WRONG_REASON).gives(each.value) for each in wrong],
    )
