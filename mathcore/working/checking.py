"""Judging each line of some working against those before it."""

from collections.abc import Sequence
from dataclasses import replace

from i18n import SOURCE_LANGUAGE
from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.algebra.scanning import TRIGONOMETRY
from mathcore.errors import TooLarge, Undefined
from mathcore.printing import to_latex
from mathcore.working.claims import Claim
from mathcore.working.findings import COULD_NOT_CHECK, SLIP_MESSAGES, LineFinding, Slip, Status, Working
from mathcore.working.following import Follower
from mathcore.working.lines import Line, Question, read_lines
from mathcore.working.shapes import in_degrees, is_solved, is_statement

MAX_LINES = 60
MAX_CHARACTERS_IN_ALL = 6000
CPU_SECONDS = 1.0

_TOO_MUCH = _("Working can have at most {lines} lines, and {characters} characters in all.")
_NOT_FROM_THE_QUESTION = _("This line does not follow from the question.")
_NOT_TRUE = _("Something in this line is not true. Check it.")
_SERIOUSNESS = (Status.NOTE, Status.GIVEN, Status.RIGHT, Status.UNSURE, Status.WRONG)
_LARGEST_ANGLE_IN_RADIANS = 7


def read_working(
    lines: Sequence[str], *, given: str = "", language: str = SOURCE_LANGUAGE, story: bool = False, key: str = ""
) -> list[LineFinding]:
    """How each line will be read, with nothing judged: each is a `NOTE`, or `UNREADABLE`."""
    return _read(lines, given, language, Question("", key, story))[1:]


def check_working(
    lines: Sequence[str],
    *,
    given: str = "",
    language: str = SOURCE_LANGUAGE,
    story: bool | None = None,
    may_round: bool = False,
    text: str = "",
    key: str = "",
    is_finished: bool = True,
) -> Working:
    """`given` is the expression or equation that was set, which the first line must follow from.
    `text` is the question's wording. `key` only tells whether a letter such as m is a variable or a unit.

    `story` says whether the unknowns are quantities, so that a root may be dropped as impossible. By default the
    words of the working decide, unless there is a `given`. With `may_round`, a rounded value needs no ≈.
    Until it `is_finished`, no line is blamed for a root or a case that a later one may yet deal with.
    """
    with allowance(CPU_SECONDS):
        findings = _read(lines, given, language, Question(text, key, bool(story)))
        measured = _with_angles_measured([each.line for each in findings], text, is_a_story=bool(story))
        follower = Follower(measured, story, may_round, f"{text} {given}")
        for number, finding in enumerate(findings):
            if outcomes := follower.take(number):
                findings[number] = replace(_judged(finding, outcomes, language), is_check=follower.is_checking)
        try:
            if is_finished:
                follower.argument.finish()
        except (TooHard, TooLarge, Undefined):
            last = max(number for number, each in enumerate(findings) if each.maths)
            findings[last] = _judged(findings[last], [findings[last].slip or Status.UNSURE], language)
    for number, slip in follower.argument.blamed.items():
        findings[number] = _judged(findings[number], [findings[number].slip or slip], language)
    _reword_first_line(findings, language)
    return Working(tuple(findings[1:]), follower.result, tuple(follower.solutions), tuple(follower.links.sums))


def _reword_first_line(findings: list[LineFinding], language: str) -> None:
    """It has no line before it to follow from."""
    number = next((number for number, each in enumerate(findings) if number and each.maths), None)
    if number and findings[number].slip is Slip.UNKNOWN:
        message = _NOT_FROM_THE_QUESTION if findings[0].maths else _NOT_TRUE
        findings[number] = replace(findings[number], message=message.say(language))


def _read(texts: Sequence[str], given: str, language: str, question: Question) -> list[LineFinding]:
    count = characters = 0
    while count < min(len(texts), MAX_LINES) and characters <= MAX_CHARACTERS_IN_ALL:
        characters += len(texts[count])
        count += 1
    findings = [
        LineFinding(line, Status.UNREADABLE, message=line.problem.message(language))
        if line.problem
        else LineFinding(line, Status.NOTE, r"\qquad ".join(_latex(claim, language) for claim in line.claims))
        for line in read_lines([given, *texts[:count]], question)
    ]
    too_much = _TOO_MUCH.say(language, lines=MAX_LINES, characters=MAX_CHARACTERS_IN_ALL)
    return findings + [LineFinding(Line(text), Status.UNREADABLE, message=too_much) for text in texts[count:]]


def _latex(claim: Claim, language: str) -> str:
    latex = to_latex(claim.node, language)
    if claim.is_rejected:
        return rf"\cancel{{{latex}}}"
    return {"=": "{}=", "~=": r"{}\approx ", "": ""}[claim.continues] + latex


def _judged(finding: LineFinding, outcomes: Sequence[Status | Slip], language: str) -> LineFinding:
    if slip := next((each for each in outcomes if isinstance(each, Slip)), None):
        return replace(finding, status=Status.WRONG, slip=slip, message=SLIP_MESSAGES[slip].say(language))
    status = max(map(Status, outcomes), key=_SERIOUSNESS.index)
    return replace(finding, status=status, message=COULD_NOT_CHECK.say(language) if status is Status.UNSURE else "")


def _with_angles_measured(lines: list[Line], text: str, *, is_a_story: bool) -> list[Line]:
    """Angles are in degrees if no π is about, and some are marked so, are too large for radians or are in a story."""
    nodes = [claim.node for line in lines for claim in line.claims]
    parts = [part for node in nodes for part in tree.walk(node)]
    calls = [part for part in parts if isinstance(part, tree.Call) and part.name.removeprefix("arc") in TRIGONOMETRY]
    if not calls or tree.Constant("pi") in parts:
        return lines
    angles = [*calls, *(node for node in nodes if is_statement(node) and is_solved(node))]
    numbers = [part.value for angle in angles for part in tree.walk(angle) if isinstance(part, tree.Number)]
    is_marked = any(isinstance(part, tree.Degrees) for part in parts) or "°" in text or r"\circ" in text
    is_marked |= is_a_story and any(call.name.startswith("arc") for call in calls)
    if not is_marked and max(numbers, default=0) <= _LARGEST_ANGLE_IN_RADIANS:
        return lines
    return [replace(line, claims=tuple(replace(c, node=in_degrees(c.node)) for c in line.claims)) for line in lines]
