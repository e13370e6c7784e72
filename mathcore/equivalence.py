"""Whether two expressions are the same function of their letters, decided by evaluating them."""

import time
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from fractions import Fraction

from mathcore import sampling, tree
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import close, evaluate
from mathcore.limits import MAX_SAMPLING_CPU_SECONDS
from mathcore.reals import Real
from mathcore.sampling import Sample
from mathcore.tree import Node

_ENOUGH_AGREEMENTS = 3


class Agreement(Enum):
    SAME = auto()
    DIFFERENT = auto()
    # Equal wherever both have a value, but one has values over a stretch where the other has none.
    DOMAINS_DIFFER = auto()
    UNSURE = auto()


def same_value(first: Node, second: Node) -> bool | None:
    """None when it cannot be settled. Isolated gaps in a domain are ignored."""
    found = agreement(first, second)
    return None if found is Agreement.UNSURE else found is Agreement.SAME


def agreement(first: Node, second: Node) -> Agreement:
    parts = [*tree.walk(first), *tree.walk(second)]
    names = sorted({part.name for part in parts if type(part) is tree.Symbol})
    if not names:
        return _constant_agreement(first, second)
    trial = _Trial(first, second)
    curved = [part for part in parts if isinstance(part, tree.Power | tree.Root | tree.Call)]
    if any(map(sampling.is_piecewise, curved)):
        return _piecewise_agreement(trial, names, parts)
    if all(isinstance(part, tree.Power) and isinstance(part.exponent, tree.Number) for part in curved):
        trial.run(sampling.large_whole_samples(names))
        if trial.differs or trial.agreements == 2:
            return Agreement.DIFFERENT if trial.differs else Agreement.SAME
    trial.run(sampling.moderate_samples(names, _ENOUGH_AGREEMENTS))
    if not trial.differs and trial.agreements < _ENOUGH_AGREEMENTS:
        trial.run(sampling.spread_samples(names, parts))
    return trial.outcome()


class _Trial:
    """The tally of evaluating two expressions at samples, until they differ or the time is spent."""

    def __init__(self, first: Node, second: Node) -> None:
        self.pair = first, second
        self.deadline = time.thread_time() + MAX_SAMPLING_CPU_SECONDS
        self.agreements = 0
        self.differs = self.out_of_time = self.met_a_limit = False
        self.one_sided: list[Sample] = []

    def run(self, samples: Iterable[Sample]) -> None:
        for sample in samples:
            if self.differs or self.out_of_time:
                return
            try:
                first, second = _value_or_none(self.pair[0], sample), _value_or_none(self.pair[1], sample)
            except TooLarge:
                self.met_a_limit = True
            else:
                if first is not None and second is not None:
                    self.differs = not close(first, second)
                    self.agreements += 1
                elif first is not second:
                    self.one_sided.append(sample)
            self.out_of_time = time.thread_time() > self.deadline

    def outcome(self) -> Agreement:
        if self.differs or (self.one_sided and not self.agreements and not self.met_a_limit):
            return Agreement.DIFFERENT
        if self.out_of_time or self.agreements < _ENOUGH_AGREEMENTS:
            return Agreement.UNSURE
        return Agreement.SAME


def _value_or_none(node: Node, sample: Sample) -> Real | None:
    try:
        return evaluate(node, sample)
    except Undefined:
        return None


def _constant_agreement(first: Node, second: Node) -> Agreement:
    try:
        return Agreement.SAME if close(evaluate(first), evaluate(second)) else Agreement.DIFFERENT
    except Undefined:
        return Agreement.DIFFERENT
    except TooLarge:
        return Agreement.SAME if first == second else Agreement.UNSURE


def _piecewise_agreement(trial: _Trial, names: Sequence[str], parts: Sequence[Node]) -> Agreement:
    if counting := sampling.counting_letters(parts):
        trial.run(sampling.counting_samples(names, counting))
        return trial.outcome()
    trial.run(sampling.spread_samples(names, parts))
    bases = _letters_used_as_bases(parts)
    outcome, one_sided = trial.outcome(), [each for each in trial.one_sided if all(each[name] > 0 for name in bases)]
    # Steps, as in floor(x), differ only at whole numbers. A gap at one of these is isolated.
    trial.run(dict.fromkeys(names, Fraction(whole)) for whole in (0, 1, -2))
    if trial.differs:
        return Agreement.DIFFERENT
    if outcome is not Agreement.SAME or not one_sided:
        return outcome
    # The laws of logarithms and roots are taught for positive letters: ln(ab) = ln a + ln b.
    if len(names) > 1 and all(min(sample.values()) < 0 for sample in one_sided):
        both_restricted = all(any(map(sampling.is_piecewise, tree.walk(side))) for side in trial.pair)
        return Agreement.SAME if both_restricted else Agreement.DOMAINS_DIFFER
    logarithms = [sum(_is_logarithm(part) for part in tree.walk(side)) for side in trial.pair]
    # Whether ln(x+1) - ln(x-1) may stand for the logarithm of the quotient depends on the question.
    return Agreement.UNSURE if 0 < min(logarithms) < max(logarithms) else Agreement.DOMAINS_DIFFER


def _letters_used_as_bases(parts: Sequence[Node]) -> set[str]:
    """The b of b^x and of log_b x is positive without saying."""
    bases = [
        part.arguments[1] for part in parts if isinstance(part, tree.Call) and part.name == "log" and part.arguments[1:]
    ]
    bases += [part.base for part in parts if isinstance(part, tree.Power) and tree.variables(part.exponent)]
    return {base.name for base in bases if isinstance(base, tree.Symbol)}


def _is_logarithm(part: Node) -> bool:
    return isinstance(part, tree.Call) and part.name in ("ln", "log") and bool(tree.variables(part))
