"""Judging each line of some working against those before it."""

from collections.abc import Sequence
from dataclasses import replace

from mathcore import tree
from mathcore.algebra.effort import TooHard, allowance
from mathcore.algebra.scanning import TRIGONOMETRY
from mathcore.errors import TooLarge, Undefined
from mathcore.printing import to_latex
from mathcore.wording import ENGLISH, Words
from mathcore.working.findings import COULD_NOT_CHECK, SLIP_MESSAGES, LineFinding, Slip, Status, Working
from mathcore.working.following import Follower
from mathcore.working.lines import Claim, Line, read_lines
from mathcore.working.shapes import in_degrees, is_solved, is_statement

MAX_LINES = 60
CPU_SECONDS = 1.3
TOO_MANY_LINES = Words("Working can have at most {limit} lines.", "解题过程最多 {limit} 行。")

_SERIOUSNESS = (Status.NOTE, Status.GIVEN, Status.RIGHT, Status.UNSURE, Status.WRONG)
_LARGEST_ANGLE_IN_RADIANS = 7


def check_working(
    lines: Sequence[str], *, given: str = "", language: str = ENGLISH, story: bool | None = None
) -> Working:
    """`given` is the expression or equation that was set, which the first line must follow from.

    `story` says whether the unknowns are quantities, so that a root may be dropped as impossible. By default the
    words of the working decide, unless there is a `given`.
    """
    with allowance(CPU_SECONDS):
        question, *written = read_lines([given, *lines[:MAX_LINES]])
        findings, result = _follow([question, *written], story)
    too_many = TOO_MANY_LINES.say(language, limit=MAX_LINES)
    return Working(
        (
            *(_finding(line, *found, language) for line, found in zip(written, findings[1:], strict=True)),
            *(LineFinding(text, Status.UNREADABLE, message=too_many) for text in lines[MAX_LINES:]),
        ),
        result,
    )


def _follow(lines: list[Line], story: bool | None) -> tuple[list[tuple[Status, Slip | None, bool]], tree.Node | None]:
    if _measures_in_degrees(lines):
        lines = [
            replace(line, claims=tuple(replace(c, node=in_degrees(c.node)) for c in line.claims)) for line in lines
        ]
    follower = Follower(lines, story)
    findings: list[tuple[Status, Slip | None, bool]] = []
    for number in range(len(lines)):
        outcomes = follower.take(number)
        slip = next((each for each in outcomes if isinstance(each, Slip)), None)
        statuses = [Status.WRONG if isinstance(each, Slip) else each for each in outcomes]
        findings.append((max(statuses, key=_SERIOUSNESS.index, default=Status.NOTE), slip, follower.is_checking))
    try:
        follower.argument.finish()
    except (TooHard, TooLarge, Undefined):
        findings[-1] = findings[-1] if findings[-1][1] else (Status.UNSURE, None, False)
    for number, slip in follower.argument.blamed.items():
        findings[number] = (Status.WRONG, findings[number][1] or slip, False)
    return findings, follower.result


def _measures_in_degrees(lines: Sequence[Line]) -> bool:
    """Whether sin 30 and sin x are to be read in degrees, as they are when no π is about."""
    nodes = [claim.node for line in lines for claim in line.claims]
    parts = [part for node in nodes for part in tree.walk(node)]
    calls = [part for part in parts if isinstance(part, tree.Call) and part.name.removeprefix("arc") in TRIGONOMETRY]
    if not calls or tree.Constant("pi") in parts:
        return False
    angles = [
        *(call for call in calls if call.name in TRIGONOMETRY),
        *(n for n in nodes if is_statement(n) and is_solved(n)),
    ]
    numbers = [part.value for angle in angles for part in tree.walk(angle) if isinstance(part, tree.Number)]
    return any(isinstance(part, tree.Degrees) for part in parts) or max(numbers, default=0) > _LARGEST_ANGLE_IN_RADIANS


def _finding(line: Line, status: Status, slip: Slip | None, is_check: bool, language: str) -> LineFinding:
    if line.problem:
        return LineFinding(line.text, Status.UNREADABLE, message=line.problem.message(language))
    message = SLIP_MESSAGES[slip] if slip else COULD_NOT_CHECK if status is Status.UNSURE else Words("", "")
    maths = tuple(claim.node for claim in line.claims)
    return LineFinding(line.text, status, reading_of(line, language), slip, message.say(language), maths, is_check)


def reading_of(line: Line, language: str) -> str:
    return r"\qquad ".join(_latex(claim, language) for claim in line.claims)


def _latex(claim: Claim, language: str) -> str:
    latex = to_latex(claim.node, language)
    if claim.is_rejected:
        return rf"\cancel{{{latex}}}"
    return {"=": "{}=", "~=": r"{}\approx ", "": ""}[claim.continues] + latex
