"""Lines such as 10% = 8, which are true or false only of some whole."""

from i18n import Message
from i18n import gettext_lazy as _
from mathcore import tree
from mathcore.methods.tracing import rounds_to, value_of
from mathcore.own_problem.last_results import BETWEEN_UNITS
from mathcore.own_problem.problem import OwnProblem
from mathcore.question_numbers import Given
from mathcore.working import LineFinding
from mathcore.working.shapes import is_equation, relations


def judge_share(problem: OwnProblem, line: LineFinding) -> tuple[bool, Message | None] | None:
    """Whether it is true, and what to say. None for any other line, or where the whole is in doubt."""
    chains = [each for node in line.maths for each in relations(node)]
    if not chains or any(claim.is_denied for claim in line.line.claims):
        return None
    verdicts = [_judged(problem, chain, has_words=line.line.has_words) for chain in chains]
    return min(filter(None, verdicts), key=lambda each: each[0]) if all(verdicts) else None


def _judged(problem: OwnProblem, chain: tree.Relation, *, has_words: bool) -> tuple[bool, Message | None] | None:
    first, *rest = chain.sides
    share, amounts = value_of(first), {value_of(side) for side in rest}
    if not (isinstance(first, tree.Percent) and is_equation(chain) and share and len(amounts) == 1):
        return None
    amount = amounts.pop()
    if not amount or amount == share or any(isinstance(side, tree.Percent) for side in rest):
        return None
    whole = problem.sought.whole if problem.sought else None
    if whole is None:
        taken = amount / share
        if problem.start is not None or taken not in Given(problem.text).stated - {1, 100}:
            return None
        return True, _("This is true if {whole} is the whole amount.", whole=f"{float(taken):.12g}")
    exact = share * whole
    if amount == exact or (amount % 1 and rounds_to(exact, amount)):
        return True, None
    is_rescaled = has_words and any(exact in (amount * scale, amount / scale) for scale in BETWEEN_UNITS)
    if is_rescaled or rounds_to(exact, amount):
        return None
    return False, _("This percentage of the whole is not that amount. Check which amount is the whole.")
