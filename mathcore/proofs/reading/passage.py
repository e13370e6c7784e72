"""Reads the lines of a proof together, since a line break does not part a step from its reason."""

from collections.abc import Sequence
from itertools import pairwise

from i18n import gettext_lazy as _
from mathcore.errors import Unreadable
from mathcore.proofs.figure import Figure
from mathcore.proofs.problem import MOST_LINES
from mathcore.proofs.reading.equations import Vocabulary
from mathcore.proofs.reading.lines import ReadLine, read_line
from mathcore.proofs.rules import Rule

MOST_STATEMENTS = 150
MOST_CHARACTERS = 8000
_TOO_MANY = _("The proof is too long to check from here on.")


def read_passage(lines: Sequence[str], figure: Figure) -> list[ReadLine]:
    vocabulary, read = Vocabulary(figure), list[ReadLine]()
    for text in lines:
        is_too_long = len(read) >= MOST_LINES or sum(len(line.facts) for line in read) > MOST_STATEMENTS
        is_too_long |= sum(map(len, lines[: len(read)])) > MOST_CHARACTERS
        above = next((line for line in reversed(read) if not line.is_blank), None)
        read.append(ReadLine(problem=Unreadable(_TOO_MANY)) if is_too_long else read_line(text, vocabulary, above))
    written = [line for line in read if not line.is_blank]
    _attach_lone_reasons(written)
    _lend_grounds(written)
    return read


def _attach_lone_reasons(lines: Sequence[ReadLine]) -> None:
    """Where it is not plain which neighbour a reason is for, it may serve either, and is wrong for neither."""
    for number, line in enumerate(lines):
        reasons = [reason for reason in line.reasons if Rule.GIVEN not in reason.rules and not line.statements]
        above, below = lines[:number][-1:], lines[number + 1 :][:1]
        owner = below if line.leads_on else above if all(reason.is_set_apart for reason in reasons) else []
        for neighbour in owner or (*above, *below):
            if neighbour.statements and owner and not line.problem:
                neighbour.reasons += reasons
            elif neighbour.statements:
                neighbour.grounds |= {rule for reason in reasons for rule in reason.rules}


def _lend_grounds(lines: Sequence[ReadLine]) -> None:
    """In "△ABC≅△DEF, so AB=DE" the first statement is the reason for the second, on one line or two."""
    carried = set[Rule]()
    for above, line in pairwise([ReadLine(), *lines]):
        if above.leads_on:
            line.grounds |= above.cited
        if line.concludes:
            line.grounds |= carried
        worded = {rule for statement in line.statements for rule in statement.names}
        worded |= {rule for reason in line.reasons if not reason.is_set_apart for rule in reason.rules} - {
            Rule.LIKEWISE
        }
        is_a_step_of_its_own = bool(line.cited - {Rule.GIVEN} or (line.concludes and worded))
        carried = worded if is_a_step_of_its_own else carried | worded
