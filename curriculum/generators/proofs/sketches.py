"""Turns a sketch and its proof into a problem, with the figure reshaped and its points renamed."""

import re
from collections.abc import Mapping, Sequence

from curriculum.generators import Draw, Listed, Mistake, Problem, task
from curriculum.generators.draw import Redraw, Text
from i18n import SOURCE_LANGUAGE, Message, pgettext_lazy
from i18n import gettext_lazy as _
from mathcore import proofs
from mathcore.proofs import FLAW_LABELS, Flaw, Rule
from mathcore.proofs.facts import size_of, turns
from mathcore.proofs.findings import MESSAGES
from mathcore.proofs.typesetting import as_markdown
from questions.figures.plane import polar
from questions.proofs import figure_of, line_as_markdown, statement_of, written_reason

# Each stands for A to H. O is kept for centres and crossings.
_ALPHABETS = ("ABCDEFGH", "ABCDEFGH", "ABCDMNPQ", "PQRSTUVW", "KLMNPQRS", "DEFGMNPQ", "WXYZPQMN")
_NARROWEST_DEGREES = 11
_CONGRUENT = pgettext_lazy("the sign for congruent triangles", "≅")


def _habit(flaw: Flaw) -> Mistake:
    return Mistake(
        flaw.value, FLAW_LABELS[flaw], MESSAGES[flaw].with_values(text=pgettext_lazy("a step of a proof", "This"))
    )


MISSING_REASON, WRONG_REASON = _habit(Flaw.MISSING_REASON), _habit(Flaw.WRONG_REASON)
SKIPS_STEPS, READ_FROM_FIGURE = _habit(Flaw.SKIPS_STEPS), _habit(Flaw.READ_FROM_FIGURE)
CIRCULAR, SSA, WRONG_ORDER = _habit(Flaw.CIRCULAR), _habit(Flaw.SSA), _habit(Flaw.WRONG_ORDER)


def midpoint(point: str, side: str) -> Message:
    return pgettext_lazy("statement in a proof", "{point} is the midpoint of {side}", point=point, side=side)


def bisects(ray: str, angle: str) -> Message:
    return pgettext_lazy("statement in a proof", "{ray} bisects ∠{angle}", ray=ray, angle=angle)


def lies_on(point: str, side: str) -> Message:
    return pgettext_lazy("statement in a proof", "{point} lies on {side}", point=point, side=side)


def meet_at(one: str, other: str, point: str) -> Message:
    return pgettext_lazy("statement in a proof", "{one} and {other} meet at {point}", one=one, other=other, point=point)


def parallelogram(corners: str) -> Message:
    return pgettext_lazy("statement in a proof", "{corners} is a parallelogram", corners=corners)


def diameter(ends: str) -> Message:
    return pgettext_lazy("statement in a proof", "{ends} is a diameter of the circle", ends=ends)


def tangent(line: str) -> Message:
    return pgettext_lazy("statement in a proof", "{line} is a tangent to the circle", line=line)


def on_circle(points: str) -> Message:
    listed = Listed(points, before_last=pgettext_lazy("before the last of several points", " and "))
    return pgettext_lazy("statement in a proof", "{points} lie on circle O", points=listed)


def join(ends: str) -> tuple[Message, None]:
    return pgettext_lazy("statement in a proof", "Join {ends}", ends=ends), None


def prove(
    draw: Draw,
    sketch: Mapping[str, tuple[float, float]],
    lines: str,
    *,
    givens: Sequence[Text],
    steps: Sequence[tuple[Text, Rule | None]],
    hint: Message,
    angles: Sequence[str] = (),
    circle: str = "",
    needs_reasons: bool = False,
) -> Problem:
    """The last step states the goal. `angles` are numbered from 1, and `circle` is the points on the one about O."""
    alphabet = dict(zip("ABCDEFGH", draw.pick(_ALPHABETS), strict=True))

    def said(text: Text, language: str = draw.language) -> str:
        words = text if isinstance(text, str) else text.say(language)
        words = words.replace("≅", _CONGRUENT.say(language))
        return re.sub("[A-H](?![a-z])", lambda letter: alphabet[letter[0]], words)

    problem = proofs.Problem(
        points={said(name): place for name, place in _reshaped(sketch, draw, is_round=bool(circle)).items()},
        lines=tuple(said(lines).split()),
        circles={"O": said(circle)} if circle else {},
        angles={str(number): said(angle) for number, angle in enumerate(angles, 1)},
        givens=tuple(map(said, givens)),
        goal=said(steps[-1][0]),
        solution=tuple(said(text) + written_reason(rule, draw.language) for text, rule in steps),
        needs_reasons=needs_reasons,
    )
    _require_clear(problem, draw)
    first_step = next(as_markdown(said(text)) for text, rule in steps if rule is not Rule.GIVEN)
    return Problem(
        statement_of(problem, draw.language),
        check=task(
            "prove", givens=[said(given, SOURCE_LANGUAGE) for given in givens], goal=said(steps[-1][0], SOURCE_LANGUAGE)
        ),
        proof=problem,
        figure=figure_of(problem, draw.language),
        marks=min(5, max(3, sum(rule is not Rule.GIVEN for _, rule in steps))),
        hints=[hint, _("One way starts: {first_step}.", first_step=first_step)],
        solution=[(line_as_markdown(line), "") for line in problem.solution],
    )


def _reshaped(
    sketch: Mapping[str, tuple[float, float]], draw: Draw, *, is_round: bool
) -> dict[str, tuple[float, float]]:
    """A sketch is about ten units wide. The checker then moves the points to where the givens hold."""
    stretch = draw.pick((1, -1)) * (1 if is_round else draw.integer(90, 112) / 100)
    turn = polar(1, draw.integer(-40, 40) if is_round else draw.pick((0, 0, 0, 0, 180, 12, -12)))
    moved = {
        name: complex(across * stretch + draw.integer(-25, 25) / 100, up + draw.integer(-12, 12) / 100) * turn
        for name, (across, up) in sketch.items()
    }
    return {name: (round(place.real, 2), round(place.imag, 2)) for name, place in moved.items()}


def _require_clear(problem: proofs.Problem, draw: Draw) -> None:
    try:
        figure = proofs.exact_problem(problem).figure
    except proofs.Impossible as error:
        raise Redraw from error
    corners = (turn for triangle in figure.triangles for turn in turns(triangle))
    draw.require(all(size_of(corner, figure.at) > _NARROWEST_DEGREES for corner in corners))
