"""Points that satisfy a statement, found one letter at a time.

A letter that the equations fix takes each value that they allow. Any other takes a value at and between the places
where some watched comparison can change. That visits every region for one or two letters, and a sample for more.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice, product

from mathcore import tree
from mathcore.algebra.approximation import Values, ascending
from mathcore.algebra.critical import CriticalPoints, between, difference, guards
from mathcore.algebra.effort import check_allowance
from mathcore.algebra.elimination import eliminate, without_radicals
from mathcore.algebra.polynomial import Polynomial
from mathcore.algebra.rational import Translator
from mathcore.algebra.real_roots import real_roots
from mathcore.algebra.statements import holds_at
from mathcore.errors import Undefined
from mathcore.reals import Real
from mathcore.tree import Node, Relation

_SAMPLES = [Fraction(n, 16) for n in (37, -27, 7, 91, -5, 21, -75, 55, -43, 13, 171)]
_MAX_BRANCHES = 64


class Search:
    def __init__(self, case: Sequence[Relation], watched: Sequence[Relation] = ()) -> None:
        self.case = [(each, tree.variables(each)) for each in case]
        self.equations = [pair for pair in self.case if pair[0].operators == ("=",)]
        self.watched = [(difference(*each.sides), tree.variables(each)) for each in dict.fromkeys([*case, *watched])]
        self.finder = CriticalPoints()
        # The letters that were seen to range over an interval.
        self.free: set[str] = set()
        self.sampled = False
        self._turn = 0

    @property
    def is_exhaustive(self) -> bool:
        return not self.sampled and not self.finder.scanned

    def points(self, letters: Sequence[str], values: Values, depth: int = 0) -> Iterator[dict[str, Real]]:
        """`letters` are those still without a value, in the order in which free ones are given one."""
        check_allowance()
        if not all(holds_at(each, values) for each, names in self.case if names <= values.keys()):
            return
        if not letters:
            yield dict(values)
            return
        if fixed := self._fixed_by_one(values) or self._fixed_by_several(letters, values):
            name, allowed = fixed
            for value in allowed:
                yield from self.points([each for each in letters if each != name], {**values, name: value}, depth)
            return
        name, *rest = letters
        edges = self._edges(name, rest, values, depth)
        for value in self._inside(edges, bool(rest), depth):
            for point in self.points(rest, {**values, name: value}, depth + 1):
                self.free.add(name)
                yield point
        for value in edges:
            yield from self.points(rest, {**values, name: value}, depth + 1)

    def _fixed_by_one(self, values: Values) -> tuple[str, list[Real]] | None:
        for equation, names in self.equations:
            if len(unknown := names - values.keys()) == 1:
                (name,) = unknown
                candidates = self.finder.of(difference(*equation.sides), name, values)
                if not any(holds_at(equation, {**values, name: x}) for x in between(candidates)):
                    return name, candidates
        return None

    def _fixed_by_several(self, letters: Sequence[str], values: Values) -> tuple[str, list[Real]] | None:
        unsolved = [equation for equation, names in self.equations if names - values.keys()]
        if len(letters) < 2 or len(unsolved) < 2:
            return None
        forms = [_polynomials(difference(*equation.sides), values) for equation in unsolved]
        systems = list(islice(product(*filter(None, forms)), _MAX_BRANCHES + 1))
        if len(systems) > _MAX_BRANCHES:
            self.sampled = True
            return None
        for name in letters:
            roots: list[Real] = []
            for system in systems:
                if (consequence := _consequence(system, name, letters)) is None:
                    break
                roots += real_roots(consequence, name)
            else:
                return name, ascending(roots)
        return None

    def _edges(self, name: str, rest: Sequence[str], values: Values, depth: int) -> list[Real]:
        edges: list[Real] = []
        curves: list[Polynomial] = []
        for expression, names in self.watched:
            unknown = names - values.keys()
            if unknown == {name}:
                edges += self.finder.of(expression, name, values)
            elif len(rest) == 1 and depth < 2 and unknown:
                forms = [_polynomials(part, values) for part in (expression, *guards(expression))]
                self.sampled |= not all(forms)
                curves += [curve for form in forms for curve in form if curve.letters]
            elif name in unknown:
                self.sampled = True
        for shadow in _shadows(curves, rest[0]) if curves else ():
            edges += real_roots(shadow, name)
        return ascending(edges)

    def _inside(self, edges: Sequence[Real], others_remain: bool, depth: int) -> list[Fraction]:
        inside = between(edges) if edges or not others_remain else []
        if others_remain and (self.sampled or not edges):
            count = (3, 2, 2)[depth] if depth < 3 else 1
            inside += [_SAMPLES[(self._turn + step) % len(_SAMPLES)] for step in range(count)]
            self._turn += count
        return inside


def _polynomials(expression: Node, values: Values) -> list[Polynomial]:
    """Polynomials, one of which is zero wherever the expression is. None at all if it is not algebraic."""
    translator = Translator(values)
    try:
        branches = without_radicals(translator.translate(expression).numerator, translator.atoms)
    except Undefined:
        return [Polynomial.constant(1)]
    return [] if any(branch.letters & translator.atoms.keys() for branch in branches) else branches


def _consequence(system: Sequence[Polynomial], name: str, letters: Sequence[str]) -> Polynomial | None:
    """An equation in this letter alone that follows from the system."""
    equations = [each for each in system if each]
    others = [each for each in letters if each != name]
    while others:
        easiest = min(others, key=lambda other: min((e.degree(other) or 99 for e in equations), default=0))
        others.remove(easiest)
        equations = eliminate(equations, easiest)
    return min(equations, key=Polynomial.degree, default=None)


def _shadows(curves: Sequence[Polynomial], other: str) -> Iterator[Polynomial]:
    """Polynomials without `other` that are zero wherever the curves turn back, run off or meet."""
    for curve in curves:
        yield curve.coefficients(other)[-1]
        slope = curve
        while slope.degree(other) > 1:
            slope = slope.derivative(other)
            yield from eliminate([curve, slope], other)
    for pair in combinations(curves, 2):
        yield from eliminate(pair, other)
