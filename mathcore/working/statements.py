"""From a statement as it is written to a step of the argument."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from mathcore import tree
from mathcore.algebra import solution_set
from mathcore.algebra.approximation import value_or_none
from mathcore.algebra.comparison import implies
from mathcore.algebra.effort import TooHard
from mathcore.algebra.statements import FALSE, cases, comparison, holds_at, normalise
from mathcore.errors import TooLarge
from mathcore.question_numbers import Given
from mathcore.reading import parse
from mathcore.tree import And, Listing, Node, Or, Relation
from mathcore.working import jottings, premises, shapes
from mathcore.working.argument import Argument
from mathcore.working.calculations import NEAR_ENOUGH_TO_BE_ROUNDED, Links, are_equal
from mathcore.working.cues import Cue
from mathcore.working.entailment import has_free_letter, is_possible, is_same
from mathcore.working.findings import Slip, Status
from mathcore.working.lines import Line
from mathcore.working.named_values import Coefficients
from mathcore.working.rounding import as_range, rounded_decimals, with_leeway, with_school_pi
from mathcore.working.splits import StatementLine

_WHOLE_NUMBERS = range(-200, 201)
_MOST_ROUNDED_VALUES = 3
_DISCRIMINANT = parse("b^2-4ac")


class StatementFollower:
    def __init__(self, lines: Sequence[Line], argument: Argument, links: Links, question: str) -> None:
        self._question = question
        self.lines = lines
        self.argument = argument
        self.links = links
        # The condition of the case being worked through, as in "when x < 1".
        self.case: Node | None = None
        self._is_fresh = True
        # Such as n > 0, stated before the work begins.
        self._signs: list[Node] = []
        self._coefficients = Coefficients(lines)
        # Letters that were given a value, and not solved for.
        self._only_stated: set[str] = set()

    def take(self, number: int, statement: Node) -> Status | Slip:
        is_misnamed = not self._coefficients.agree_with(statement, number)
        outcome = self._take(number, self._without_needless_percent_sign(statement))
        return Slip.ARITHMETIC if is_misnamed else outcome

    def _take(self, number: int, statement: Node) -> Status | Slip:
        if self._quotes_a_formula(statement) or self._is_about_coefficients(statement):
            return Status.NOTE
        statement = _each_relation(statement, self._without_formulas)
        slips = [self._slip_in_arithmetic(each) for each in shapes.relations(statement)]
        if slip := next(filter(None, slips), None):
            written = _each_relation(statement, _ends_only)
            self.argument.carry_on_from(StatementLine(number, normalise(written), written))
            return slip
        written = _each_relation(statement, _ends_only)
        step = StatementLine(
            number, normalise(_each_relation(statement, _exact_part)), written, self._opens_a_case(number)
        )
        try:
            return self._judge(step, statement)
        except (TooHard, TooLarge):
            self.argument.restart_from(step)
            return Status.UNSURE

    def extend(self, number: int, chain: Relation) -> Status | Slip:
        """`chain` is the statement above, with one more side from a line that starts with = or ≈."""
        *_, before, after = chain.sides
        written = (
            _ends_only(chain) if shapes.is_equation(chain) else Relation((chain.sides[0], after), chain.operators[:1])
        )
        step = StatementLine(number, normalise(written), written)
        if tree.variables(before) or tree.variables(after):
            if not are_equal(before, after):
                return self.take(number, written)
        elif slip := self.links.slip_between(before, chain.operators[-1], after):
            self.argument.carry_on_from(step)
            return slip
        self.argument.restate(step)
        return Status.RIGHT

    def reject(self, number: int, statement: Node) -> Status | Slip:
        return self.argument.reject(StatementLine(number, normalise(statement), statement)) or Status.RIGHT

    def _opens_a_case(self, number: int) -> bool:
        return self.case is not None or Cue.OPENS_A_CASE in self.lines[number].cues

    def _judge(self, step: StatementLine, statement: Node) -> Status | Slip:
        argument, known = self.argument, self.argument.known
        if self._is_fresh and self._only_gives_signs(step):
            self._signs.append(step.normal)
            return Status.GIVEN
        if known is not None and self.links.in_a_story and self._uses_a_letter_afresh(known, step, statement):
            argument.start_again()
            known = None
        if known is None or self._is_a_premise(known, step):
            if not tree.variables(step.normal) & argument.letters:
                self._only_stated |= shapes.assigned_values(step.written).keys()
            argument.assume(step)
            return Status.GIVEN
        if self.links.in_a_story and self._evaluates(known, step):
            return Status.RIGHT
        self._is_fresh = False
        if self._solves_the_rounded_line(step):
            argument.restate(step)
            return Status.RIGHT
        if (
            self._puts_in_the_questions_values(known, step)
            or self._relies_on_signs(known, step)
            or (self.links.in_a_story and self._takes_pi_as_at_school(known, step))
        ):
            argument.restart_from(step)
            return Status.RIGHT
        if self.links.in_a_story and self._is_plainly_rounded(known, step):
            self.links.has_rounded |= shapes.is_equation(step.normal)
            argument.restate(step)
            return Status.RIGHT
        if (rounded := self._as_rounding(known, step, statement)) is not None:
            if not all(is_possible(And((known, *case))) for case in cases(rounded)):
                if not self._is_nearest_whole(known, step):
                    argument.carry_on_from(step)
                    return Slip.UNKNOWN if _is_far_from(known, step) else Slip.ROUNDING
                argument.restart_from(step)
                return Status.RIGHT
            self.links.has_rounded = True
            step = replace(step, normal=And((known, rounded)))
        elif (self.links.in_a_story and self._is_nearest_whole(known, step)) or self._lists_whole_numbers(known, step):
            argument.restart_from(step)
            return Status.RIGHT
        elif isinstance(statement, Listing) and not shapes.has_equation(statement) and not is_possible(step.normal):
            either = Or(statement.items)
            step = replace(step, normal=normalise(either), written=either) if is_possible(known) else step
        return argument.follow(self._within_case(step)) or Status.RIGHT

    def _solves_the_rounded_line(self, step: StatementLine) -> bool:
        """As x = sin⁻¹(0.533) does below sin x = 0.533, which was only nearly true."""
        values = shapes.assigned_values(step.written)
        above = next((line.claims[-1].node for line in reversed(self.lines[: step.line]) if line.claims), None)
        if not (self.links.has_rounded and values and isinstance(above, Relation)) or self.argument.split:
            return False
        if not shapes.is_equation(above) or shapes.is_solved(above) or tree.variables(above) != values.keys():
            return False
        if all(map(shapes.is_plain_number, values.values())) or not shapes.has_decimal(above):
            return False
        return are_equal(*(tree.substitute(side, values) for side in (above.sides[0], above.sides[-1])))

    def _puts_in_the_questions_values(self, known: Node, step: StatementLine) -> bool:
        """Only into a lone formula: in a system, a letter's value has to be found."""
        if not self.links.in_a_story or not isinstance(known, Relation) or len(tree.variables(known)) < 2:
            return False
        return premises.puts_in_stated_values(known, step.normal, Given(self._question).stated)

    def _values_found(self) -> dict[str, Node]:
        results = self.argument.results
        return {name: value for result in results for name, value in shapes.assigned_values(result).items()}

    def _uses_a_letter_afresh(self, known: Node, step: StatementLine, statement: Node) -> bool:
        """In a word problem, a letter whose value is settled may go on to stand for something else."""
        found, letters = self._values_found(), tree.variables(step.normal)
        if len(letters) != 1 or not letters <= found.keys() or not isinstance(statement, Relation):
            return False
        if not shapes.is_equation(statement) or is_possible(And((known, step.normal))):
            return False
        (name,) = letters
        if not shapes.is_solved(statement):
            return jottings.goes_on_to_solve(self.lines[step.line + 1 :]) and len(self.argument.letters) == 1
        is_a_trial = name in self._only_stated and shapes.is_plain_number(found[name]) and self._is_fresh
        return is_a_trial or premises.is_converted(found[name], statement.sides[1])

    def _evaluates(self, known: Node, step: StatementLine) -> bool:
        """As x² = 9 does below x = 3, where there is nothing left to solve."""
        is_settled = tree.variables(step.normal) <= self._values_found().keys()
        return is_settled and not shapes.is_solved(step.written) and implies(known, step.normal)

    def _only_gives_signs(self, step: StatementLine) -> bool:
        """As n > 0 does above the work on n. It narrows nothing until a later line relies on it."""
        known, bounds = self.argument.known, shapes.relations(step.written)
        if shapes.has_equation(step.written) or not bounds or not shapes.is_solved(step.written) or not step.line:
            return False
        if any(each.sides[1:] != (tree.number(0),) or each.operators[0] not in (">", ">=") for each in bounds):
            return False
        later = [claim.node for line in self.lines[step.line + 1 :] for claim in line.claims]
        work = [node for node in later if shapes.is_statement(node) and tree.variables(node)]
        if known is None:
            return any(map(shapes.has_equation, work)) or (bool(work) and self.links.in_a_story)
        is_borne_out = self.links.in_a_story or self.argument.keeps_true_roots(step.normal)
        return not is_borne_out and not all(map(shapes.is_solved, work))

    def _relies_on_signs(self, known: Node, step: StatementLine) -> bool:
        if not self._signs or self.argument.kind.is_bare_algebra or len(self.argument.letters) > 1:
            return False
        if self.argument.split or is_same(known, step.normal):
            return False
        return is_same(And((known, *self._signs)), And((step.normal, *self._signs)))

    def _is_plainly_rounded(self, known: Node, step: StatementLine) -> bool:
        """As x = 24.78 is below 1.13x = 28."""
        decimals = rounded_decimals(step.normal)[-_MOST_ROUNDED_VALUES:]
        if not decimals or not isinstance(step.normal, Relation) or has_free_letter(_edge(known)):
            return False
        known_edge, edge = _edge(known), _edge(step.normal)
        if is_possible(And((known_edge, edge))) or not any(
            is_possible(And((known_edge, with_leeway(edge, each)))) for each in decimals
        ):
            return False
        return shapes.is_equation(step.normal) or implies(known, step.normal) or implies(step.normal, known)

    def _takes_pi_as_at_school(self, known: Node, step: StatementLine) -> bool:
        """As r = 7 does below 2πr = 44."""
        if tree.Constant("pi") not in tree.walk(known) or is_possible(And((known, step.normal))):
            return False
        return any(is_possible(And((each, step.normal))) for each in with_school_pi(known))

    def _without_needless_percent_sign(self, statement: Node) -> Node:
        """Below 400 × r% = 40, the sign of r = 10% is a unit."""
        match statement:
            case Relation((tree.Symbol() as letter, tree.Percent(amount)), ("=",)):
                known, plain = self.argument.known, comparison(letter, "=", amount)
                return plain if known and self.links.in_a_story and implies(known, plain) else statement
        return statement

    def _within_case(self, step: StatementLine) -> StatementLine:
        split = self.argument.split
        if self.case is None:
            return step
        is_supposed_here = any(claim.is_supposed for claim in self.lines[step.line].claims)
        if (
            not is_supposed_here
            and shapes.is_solved(step.written)
            and (split.sums_up(step) if split else is_same(self.argument.known or step.normal, step.normal))
        ):
            self.case = None
            return replace(step, opens_a_case=False)
        within = And((normalise(self.case), step.normal))
        return replace(step, normal=within, written=step.written if is_possible(within) else FALSE, is_conditional=True)

    def _is_a_premise(self, known: Node, step: StatementLine) -> bool:
        statement, later = step.normal, self.lines[step.line + 1 :]
        line, is_set = self.lines[step.line], bool(self.lines[0].claims)
        if new := tree.variables(statement) - self.argument.letters:
            is_a_stray = tree.variables(statement) == new and len(new) == 1 and not self.argument.results
            is_used = any(new & tree.variables(claim.node) for each in later for claim in each.claims)
            is_explained = is_used or self.links.in_a_story or line.has_words or self._coefficients.are_in_use(new)
            return (is_explained or not is_a_stray) and (not is_possible(known) or is_possible(And((known, statement))))
        if premises.is_a_condition(known, statement) and not self.argument.has_critical_values:
            return self.case is None and (
                not is_set or self.links.in_a_story or self.argument.keeps_true_roots(statement)
            )
        if self.links.in_a_story and premises.picks_a_solution(known, step.written):
            return True
        are_numbered = line.is_numbered and self.lines[step.line - 1].is_numbered
        is_next_of_a_system = are_numbered and any(each.cites_a_number for each in later)
        if (
            self._is_fresh
            and not is_set
            and premises.is_another_inequality(known, statement, later, is_next_of_a_system)
        ):
            return not is_same(known, statement)
        return premises.completes_a_system(
            known, statement, later, is_fresh=self._is_fresh, in_a_story=self.links.in_a_story
        )

    def _as_rounding(self, known: Node, step: StatementLine, statement: Node) -> Node | None:
        """The statement with each rounded value as the range that it stands for. None if it rounds nothing."""
        is_implied = self.links.line_says_rounded or self.links.has_rounded
        if is_implied and implies(known, step.normal):
            return None
        changed = False

        def widen(relation: Relation) -> Node:
            nonlocal changed
            exact = _exact_part(relation)
            left, right = exact.sides[0], exact.sides[-1]
            is_rounded = "~=" in exact.operators or (
                is_implied and shapes.is_equation(exact) and _may_be_rounded(exact)
            )
            if is_rounded and (wide := as_range(left, right, is_loose=self.links.has_rounded)):
                changed = True
                return wide
            return exact

        options = [_each_relation(option, widen) for option in shapes.alternatives(statement)]
        return normalise(Or(tuple(options))) if changed else None

    def _is_nearest_whole(self, known: Node, step: StatementLine) -> bool:
        """As in "5n ≥ 16, so n = 4", or "n = 3.2, so n ≈ 4", where the story counts things."""
        letters = tree.variables(known)
        bounds = shapes.relations(step.written)
        if len(letters) != 1 or len(bounds) != 1 or not shapes.is_solved(step.written) or not self.links.in_a_story:
            return False
        is_solved = shapes.is_solved(self.argument.previous or known) and self.argument.results
        if not is_solved and shapes.has_equation(known):
            return False
        (name,) = letters
        whole, solutions = value_or_none(bounds[0].sides[-1], {}), solution_set(known, name)
        if whole is None or solutions is None or whole != int(whole):
            return False
        if solutions.points is not None:
            has_reason = self.lines[step.line].has_words or "~=" in bounds[0].operators
            return has_reason and any(0 < abs(float(point) - float(whole)) < 1 for point in solutions.points)
        ends = whole in solutions and (whole - 1 not in solutions or whole + 1 not in solutions)
        inward = whole + 1 if whole + 1 in solutions else whole - 1
        return (
            ends
            and (shapes.has_equation(step.written) or holds_at(step.normal, {name: inward}))
            and holds_at(step.normal, {name: whole})
        )

    def _lists_whole_numbers(self, known: Node, step: StatementLine) -> bool:
        """As "x = 0, 1, 2" does below "-1 < x ≤ 2". The line may say that it wants only some kind of them."""
        previous, line = self.argument.previous, self.lines[step.line]
        if previous is None or shapes.has_equation(previous) or not shapes.is_solved(previous):
            return False
        options = [shapes.assigned_values(option) for option in shapes.alternatives(step.written)]
        letters = tree.variables(known)
        if len(letters) != 1 or any(option.keys() != letters for option in options):
            return False
        (name,) = letters
        solutions = solution_set(known, name)
        listed = {value_or_none(option[name], {}) for option in options}
        if solutions is None or not listed <= set(_WHOLE_NUMBERS):
            return False
        if len(listed) == 1 and Cue.ASKS_FOR_WHOLE_NUMBERS not in self.argument.kind.cues:
            return False
        wholes = [whole for whole in _WHOLE_NUMBERS if Fraction(whole) in solutions]
        if not (line.has_words or self.links.in_a_story or Cue.ASKS_FOR_WHOLE_NUMBERS in self.argument.kind.cues):
            return listed == set(wholes)
        kinds = (wholes, [n for n in wholes if n > 0], [n for n in wholes if n >= 0], [n for n in wholes if n < 0])
        return any(listed in (set(kind), set(kind[:1]), set(kind[-1:])) for kind in kinds)

    def _quotes_a_formula(self, statement: Node) -> bool:
        """As "x = (-b ± √(b² - 4ac))/2a" does, in working that has no a, b or c."""
        known = self.argument.letters
        if not known or not isinstance(statement, Relation) or len(statement.sides) != 2:
            return False
        if statement.sides[0] == _DISCRIMINANT and not known >= set("abc"):
            return not known & set("abc") and statement.sides[1] == tree.number(0)
        unexplained = tree.variables(statement.sides[1]) - known
        return len(unexplained) > 2 and shapes.is_solved(statement)

    def _is_about_coefficients(self, statement: Node) -> bool:
        """As b² = 36 and 4ac = -40 are, on the way to the quadratic formula."""
        letters, known = tree.variables(statement), self.argument.letters
        is_a_part = isinstance(statement, Relation) and len(statement.sides) == 2 and not shapes.is_solved(statement)
        is_foreign = bool(known and letters) and letters <= set("abc") and not known & set("abc")
        return is_a_part and is_foreign and not self.links.in_a_story and bool(self.lines[0].claims)

    def _without_formulas(self, chain: Relation) -> Relation:
        if len(chain.sides) < 3 or not shapes.is_equation(chain) or tree.variables(chain.sides[-1]):
            return chain
        known = self.argument.letters
        first = chain.sides[0]
        names = known | (tree.variables(first) if isinstance(first, tree.Symbol) else frozenset())
        kept = [place for place, side in enumerate(chain.sides) if tree.variables(side) <= names]
        if len(kept) < 2 or not (known or isinstance(first, tree.Symbol)) or (len(kept) == 2 and not known):
            return chain
        return Relation(
            tuple(chain.sides[place] for place in kept), tuple(chain.operators[place - 1] for place in kept[1:])
        )

    def _slip_in_arithmetic(self, chain: Relation) -> Slip | None:
        if not tree.variables(chain):
            return None
        links = zip(chain.sides, chain.operators, chain.sides[1:], strict=False)
        numeric = [
            (a, sign, b) for a, sign, b in links if sign in shapes.EQUALS and not tree.variables(comparison(a, sign, b))
        ]
        return next(filter(None, [self.links.slip_between(*link) for link in numeric]), None)


def _edge(statement: Node) -> Node:
    """An inequality as the equation of its end."""
    return comparison(statement.sides[0], "=", statement.sides[1]) if isinstance(statement, Relation) else statement


def _is_far_from(known: Node, step: StatementLine) -> bool:
    """As c = 37 is from every root of c² = 74. No rounding would give it."""
    stated = shapes.assigned_values(step.written)
    if len(stated) != 1 or tree.variables(known) != stated.keys():
        return False
    ((name, node),) = stated.items()
    value, solutions = value_or_none(node, {}), solution_set(known, name)
    if value is None or solutions is None or not solutions.points:
        return False
    points = [float(point) for point in solutions.points]
    return all(abs(point - float(value)) > max(abs(point) * NEAR_ENOUGH_TO_BE_ROUNDED, 1) for point in points)


def _may_be_rounded(equation: Relation) -> bool:
    return shapes.is_solved(equation) or shapes.has_decimal(equation.sides[-1])


def _each_relation(statement: Node, change: Callable[[Relation], Node]) -> Node:
    if isinstance(statement, Relation):
        return change(statement)
    return tree.map_children(statement, lambda item: _each_relation(item, change))


def _exact_part(chain: Relation) -> Relation:
    """A chain such as x = √2 ≈ 1.41, up to its first number."""
    if not shapes.is_equation(chain) or not tree.variables(chain.sides[0]):
        return chain
    end = max(place for place, side in enumerate(chain.sides) if tree.variables(side)) + 2
    return Relation(chain.sides[:end], chain.operators[: end - 1])


def _ends_only(chain: Relation) -> Relation:
    if not shapes.is_equation(chain) or len(chain.sides) == 2:
        return chain
    return comparison(chain.sides[0], "~=" if "~=" in chain.operators else "=", chain.sides[-1])
