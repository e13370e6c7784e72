"""Finds every answer that a problem's conditions allow, without looking at the answer that it states."""

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain, count, islice

from mathcore.algebra import Real, Solutions, is_true, polynomial_of, solve_system
from mathcore.errors import TooLarge, Undefined
from mathcore.evaluation import close, evaluate
from mathcore.reals import context
from mathcore.tree import Negative, Relation, Sum
from questions.validator.bounds import Inequality, Range, range_of
from questions.validator.elimination import candidates_for
from questions.validator.report import undecided
from questions.validator.rules import Domain
from questions.validator.statement import Case, Statement

Values = Mapping[str, Real]

# Work is bounded by counts and CPU time, so that a busy machine reaches the same verdict.
MOST_CPU_SECONDS = 3
MOST_SOLVES = 3000
TRIED_WHEN_UNBOUNDED = 120


@dataclass
class Findings:
    # Up to two solutions that differ in what is asked.
    solutions: list[Values] = field(default_factory=list)
    # A solution of the equations that breaks a domain or a constraint.
    excluded: Values | None = None
    equations_can_be_met: bool = False
    has_free_unknowns: bool = False
    is_exhaustive: bool = True


def search(statement: Statement) -> Findings:
    searcher = _Search(statement)
    for case in statement.cases:
        searcher.explore(case, {})
    return searcher.findings


class _Search:
    def __init__(self, statement: Statement) -> None:
        self.statement = statement
        self.findings = Findings()
        self.solves = 0
        self.deadline = time.thread_time() + MOST_CPU_SECONDS

    def explore(self, case: Case, known: Values) -> None:
        solutions = self._solve(case, known)
        if not solutions.free:
            for point in solutions.points:
                self._consider(case, {**known, **point})
            return
        self.findings.equations_can_be_met = self.findings.has_free_unknowns = True
        family = solutions.family
        unsettled = [name for name in self.statement.asked if name not in known]
        if family is None and unsettled and self._tries_each_candidate(case, known, unsettled[0]):
            return
        free = [name for name in family if family[name].letters] if family else list(solutions.free)
        inequalities = list(self._linear_limits(case, known))
        ranges = {name: span for name in free if (span := range_of(name, inequalities))}
        if len(ranges) < len(free):
            return
        name = min(free, key=lambda each: _breadth(ranges[each], self.statement.domains[each]))
        # Where what is asked cannot vary, one allowed solution shows that the problem has its answer.
        needs_one_example = not unsettled or (family is not None and not set(unsettled) & set(free))
        for value in _values_in(ranges[name], self.statement.domains[name]):
            self.explore(case, {**known, name: value})
            if len(self.findings.solutions) > 1 or (needs_one_example and self._has_found(solutions, known)):
                return
        if math.isinf(_breadth(ranges[name], self.statement.domains[name])[0]):
            self.findings.is_exhaustive = False

    def _tries_each_candidate(self, case: Case, known: Values, name: str) -> bool:
        """An average speed is fixed though the distance is not."""
        domains = self.statement.domains
        never_zero = [each for each, domain in domains.items() if not _in_domain(Fraction(0), domain)]
        candidates = candidates_for(name, case.equations, known, never_zero)
        for value in candidates or ():
            if _in_domain(value, domains[name]):
                self.explore(case, {**known, name: value})
        return candidates is not None

    def _solve(self, case: Case, known: Values) -> Solutions:
        self.solves += 1
        unknowns = [name for name in self.statement.domains if name not in known]
        may_go_on = self.solves <= MOST_SOLVES and time.thread_time() < self.deadline
        solutions = solve_system(case.equations, unknowns, known) if may_go_on else None
        if solutions is None:
            raise undecided()
        return solutions

    def _has_found(self, solutions: Solutions, known: Values) -> bool:
        return any(self._same_answer(found, {**known, **solutions.points[0]}) for found in self.findings.solutions)

    def _consider(self, case: Case, values: Values) -> None:
        findings = self.findings
        findings.equations_can_be_met = True
        if not self._allows(case, values):
            findings.excluded = findings.excluded or values
        elif len(findings.solutions) < 2 and not any(self._same_answer(values, old) for old in findings.solutions):
            findings.solutions.append(values)

    def _same_answer(self, one: Values, other: Values) -> bool:
        return all(close(one[name], other[name]) for name in self.statement.asked)

    def _allows(self, case: Case, values: Values) -> bool:
        try:
            return (
                all(_in_domain(values[name], domain) for name, domain in self.statement.domains.items())
                and all(is_true(inequality, values) for inequality in case.inequalities)
                and all(_is_whole(evaluate(node, values)) for node in self.statement.must_be_whole)
            )
        except Undefined:
            return False
        except TooLarge as error:
            raise undecided() from error

    def _linear_limits(self, case: Case, known: Values) -> Iterator[Inequality]:
        """Whatever is linear in the conditions. Leaving the rest out can only widen a range."""
        for name, domain in self.statement.domains.items():
            if name in known and isinstance(known[name], Fraction):
                yield Inequality({name: Fraction(1)}, -known[name])
                yield Inequality({name: Fraction(-1)}, known[name])
            if domain.least is not None:
                yield Inequality({name: Fraction(1)}, Fraction(-domain.least), domain.excludes_least)
        for relation in case.equations + case.inequalities:
            yield from _limits_of(relation, self.statement.domains)


def _limits_of(relation: Relation, domains: Mapping[str, Domain]) -> Iterator[Inequality]:
    left, right = relation.sides
    difference = polynomial_of(Sum((left, Negative(right))))
    if difference is None or not set(difference.letters) <= domains.keys():
        return
    operator = relation.operators[0]
    for sign in {"=": (1, -1), ">": (1,), ">=": (1,), "<": (-1,), "<=": (-1,)}.get(operator, ()):
        constant = sign * difference.constant_term
        if difference.degree() <= 1:
            coefficients = {name: sign * difference.coefficient(name) for name in difference.letters}
            yield Inequality(coefficients, constant, operator in ("<", ">"))
            continue
        # In xy + 2x = 12 with both at least 1, no term can pass 12, and so no unknown can.
        sizes = [-sign * coefficient for monomial, coefficient in difference.terms.items() if monomial]
        if min(sizes) > 0 and all((domains[name].least or 0) >= 1 for name in difference.letters):
            yield from (Inequality({name: Fraction(-1)}, constant / min(sizes)) for name in difference.letters)


def _breadth(span: Range, domain: Domain) -> tuple[float, bool]:
    """How many values there are to try. Among endless ranges, whole numbers come first."""
    if span.low is None or span.high is None or (not domain.is_whole and span.low != span.high):
        return math.inf, not domain.is_whole
    return float(min(span.high - span.low, Fraction(MOST_SOLVES))), False


def _values_in(span: Range, domain: Domain) -> Iterator[Fraction]:
    """Every value where there are finitely many, and a spread of them otherwise."""
    low, high = span
    if low is not None and high is not None:
        if domain.is_whole:
            return map(Fraction, range(math.ceil(low), math.floor(high) + 1))
        shares = [Fraction(top, 12) for top in (6, 4, 8, 3, 9, 1, 11, 0, 12)]
        return iter(dict.fromkeys(low + (high - low) * share for share in shares))
    steps: Iterator[int] = islice(count(), TRIED_WHEN_UNBOUNDED) if domain.is_whole else iter((1, 2, 3, 10, 100, 0))
    if low is not None:
        return (Fraction(math.ceil(low) + step) for step in steps)
    if high is not None:
        return (Fraction(math.floor(high) - step) for step in steps)
    return map(Fraction, chain.from_iterable((step, -step - 1) for step in steps))


def _is_whole(value: Real) -> bool:
    return value.denominator == 1 if isinstance(value, Fraction) else close(value, context.nint(value))


def _in_domain(value: Real, domain: Domain) -> bool:
    if domain.is_whole and not _is_whole(value):
        return False
    if domain.least is None:
        return True
    return not domain.excludes_least if close(value, Fraction(domain.least)) else value > domain.least
