"""Deciding what kind of step each claim is, and handing it to the argument or to the chain of calculations."""

from collections.abc import Sequence

from mathcore import tree
from mathcore.algebra.comparison import implies
from mathcore.algebra.effort import TooHard, check_allowance
from mathcore.algebra.statements import comparison, joined, normalise
from mathcore.equivalence import same_value
from mathcore.errors import TooLarge, Undefined
from mathcore.tree import And, Listing, Node, Or, Relation
from mathcore.working import jottings, shapes
from mathcore.working.argument import Argument
from mathcore.working.calculations import Links, are_equal
from mathcore.working.claims import Claim
from mathcore.working.cues import Cue
from mathcore.working.entailment import is_possible
from mathcore.working.findings import Slip, Status
from mathcore.working.lines import Line
from mathcore.working.named_values import fits_its_name
from mathcore.working.problem_kinds import ProblemKind
from mathcore.working.shorthand import Shorthand
from mathcore.working.side_working import SideWorking
from mathcore.working.statements import StatementFollower
from mathcore.working.suppositions import Suppositions

Outcome = Status | Slip


class Follower:
    """Line 0 is the question's own line, which may be empty."""

    def __init__(self, lines: Sequence[Line], story: bool | None, may_round: bool, question: str) -> None:
        self.lines = lines
        self.kind = ProblemKind.of(lines, story)
        self._may_round = may_round
        self.links = Links(self.kind.is_a_story, has_rounded=may_round)
        self.argument = Argument(self.kind)
        self.statements = StatementFollower(lines, self.argument, self.links, question)
        self.is_checking = False
        self._suppositions = Suppositions(self.statements)
        self._aside = SideWorking(lines)
        self._shorthand = Shorthand(lines, self.kind, question)
        # The expression being worked on, and the end of the latest line, which may have been a side calculation.
        self._chain: Node | None = None
        self._end: Node | None = None
        self._label = ""
        self._open_statement: Relation | None = None
        self._rejected: list[Node] = []
        self._last_value: Node | None = None
        self._number = 0

    @property
    def solutions(self) -> list[Node]:
        """The solved statements that stand at the end, less rejected roots and formulas used on the way."""
        kept: list[Node] = []
        for result in self.argument.results:
            options = shapes.alternatives(result)
            if any(option in self._rejected for option in options):
                options = [option for option in options if option not in self._rejected]
                result = joined(Or, options) if options else tree.SetOf(())
            kept.append(result)
        asked = frozenset().union(*(tree.variables(claim.node) for claim in self.lines[0].claims))
        kept = [each for each in kept if not asked or tree.variables(each) <= asked] or kept
        numeric = [each for each in kept if all(len(tree.variables(r)) == 1 for r in shapes.relations(each))]
        return numeric or kept[-1:]

    @property
    def result(self) -> Node | None:
        if self._last_value is not None:
            return self._last_value
        return joined(Listing, solutions) if (solutions := self.solutions) else None

    @property
    def _later(self) -> Sequence[Line]:
        return self.lines[self._number + 1 :]

    def take(self, number: int) -> list[Outcome]:
        line = self.lines[number]
        self._number = number
        self.links.line_says_rounded = self._may_round or Cue.ROUNDS in line.cues
        self.links.has_rounded |= Cue.TRAILS_OFF in line.cues and any(c.is_approximate for c in line.claims)
        self.is_checking = self._is_announced_as_a_check(line)
        if self.kind.is_a_story and self.argument.results and line.defines & self.argument.letters:
            self.argument.start_again()
        try:
            self._suppositions.return_to_the_formula(number, line, is_checking=self.is_checking)
            if outcome := self._suppositions.take_pair_of_values(number, line):
                if outcome is not Status.GIVEN and isinstance(value := line.claims[-1].node, Relation):
                    self._last_value, self._open_statement = value, None
                    self._chain = self._end = value.sides[-1]
                return [outcome]
        except (TooHard, TooLarge, Undefined):
            return [Status.UNSURE]
        outcomes: list[Outcome] = []
        has_chain = self._chain is not None
        for claim in self._suppositions.claims_left(number, line, is_checking=self.is_checking, has_chain=has_chain):
            try:
                check_allowance()
                named = self._judge_name(claim)
                outcome = self._take(claim)
                outcomes.append(named if named and not isinstance(outcome, Slip) else outcome)
            except (TooHard, TooLarge, Undefined):
                outcomes.append(Status.UNSURE)
        return outcomes

    def _is_announced_as_a_check(self, line: Line) -> bool:
        """By its own words, or by a line above that only says "check"."""
        above = self.lines[self._number - 1]
        is_under_a_heading = Cue.CHECKS in above.cues and all(claim.is_supposed for claim in above.claims)
        has_a_result = self.result is not None
        return has_a_result and (Cue.CHECKS in line.cues or is_under_a_heading)

    def _judge_name(self, claim: Claim) -> Outcome | None:
        """Whether a named value is what its name says."""
        if not claim.label:
            return None
        if claim.is_unaccounted_for and not self._shorthand.is_in_the_question(claim.node):
            return Status.UNSURE
        value = claim.node.sides[-1] if isinstance(claim.node, Relation) else claim.node
        if claim.node is value and not shapes.is_plain_number(value) and not tree.variables(value):
            return None
        if slip := self._shorthand.slip_in_count(claim.label, value):
            return slip if claim.node is value else None
        whole = self._aside.left or self._chain or self.argument.previous
        fits = fits_its_name(claim.label, value, whole) if whole and not self.kind.is_a_story else None
        return Slip.ARITHMETIC if fits is False else None

    def _take(self, claim: Claim) -> Outcome:
        node = self._without_root_numbers(claim.node)
        if claim.is_rejected and tree.variables(node) and shapes.is_solved(node):
            self._rejected.append(node)
            return self.statements.reject(self._number, node)
        if claim.continues and self._only_means_so(node):
            return self._take_statement(node)
        if claim.continues and self.kind.is_a_story and isinstance(node, Relation) and self._sets_up(node):
            outcomes = self._continue(claim.continues, node.sides[0]), self._take_statement(node)
            return next((each for each in outcomes if isinstance(each, Slip)), outcomes[-1])
        if claim.continues or self._names_the_same(claim):
            return self._continue(claim.continues or "=", node)
        if claim.label and not self._label and self._chain and not (self.argument.known or self.kind.is_a_story):
            self._aside.leave(self._chain, node)
        self._label = claim.label
        if not shapes.is_statement(node):
            return self._start_named(node) if claim.label else self._take_bare(node)
        if (
            self._suppositions.trial
            and tree.variables(node) <= self._suppositions.trial.keys()
            and not shapes.assigned_values(node)
        ):
            node = tree.substitute(node, self._suppositions.trial)
        if not tree.variables(node):
            return self._take_arithmetic(node, claim)
        if self.kind.is_a_story and isinstance(node, Relation) and self._only_simplifies(node):
            self._start_named(node.sides[-1])
            return self.links.slip_in(node) or Status.RIGHT
        if isinstance(node, Relation) and shapes.is_equation(node) and (claim.label or self._is_an_identity(node)):
            is_main = not claim.label and self._chain is not None and are_equal(self._chain, node.sides[0])
            is_main = is_main or (not claim.label and self._aside.rejoins(node.sides[0]))
            if is_main or claim.label:
                self._start_named(node.sides[0])
                return self._continue(node.operators[0], _tail(node))
            self._end = node.sides[-1]
            if slip := self.links.slip_in(node):
                self._carry_slip(node)
            return slip or Status.RIGHT
        return self._take_statement(node)

    def _names_the_same(self, claim: Claim) -> bool:
        """In a word problem, a finished "total" may be followed by a new one."""
        is_finished = self.kind.is_a_story and self._end is not None and shapes.is_plain_number(self._end)
        return bool(claim.label) and claim.label == self._label and not self.is_checking and not is_finished

    def _only_simplifies(self, equation: Relation) -> bool:
        """As 7x + 5x = 12x and 60r/20r = 3 do, rightly or wrongly: there is nothing to solve them for."""
        first, last = equation.sides[0], equation.sides[-1]
        letters = tree.variables(equation)
        if not shapes.is_equation(equation) or not tree.children(first) or tree.variables(first) != letters:
            return False
        if same_value(first, last):
            return self.argument.known is None or not shapes.has_plain_term(first)
        if len(letters) > 1 or (self.argument.known is not None and letters <= self.argument.letters):
            return False
        doubled = {name: tree.Product((tree.number(2), tree.Symbol(name))) for name in letters}
        ratio = tree.Quotient(first, last)
        # The sides of 4x + 8 = 3x + 6 are in a fixed ratio too, but they are not plain multiples of a power of x.
        growth = tree.Quotient(tree.substitute(first, doubled), first)
        return all(same_value(each, tree.substitute(each, doubled)) is True for each in (ratio, growth))

    def _sets_up(self, equation: Relation) -> bool:
        """As "= 0.15x = 90" does below 0.1x + 0.05x, while x is still to be found."""
        letters = tree.variables(equation)
        is_unknown = bool(letters) and not letters & self.argument.letters and not shapes.is_solved(equation)
        return is_unknown and equation.operators == ("=",) and shapes.is_plain_number(equation.sides[1])

    def _carry_slip(self, side_calculation: Relation) -> None:
        if self._chain is not None:
            self._aside.carry(self._chain, side_calculation.sides[0], side_calculation.sides[-1])

    def _without_root_numbers(self, node: Node) -> Node:
        """Even below x₁ + x₂ = 5, the values of x₁ and x₂ are the roots of an equation in x alone."""
        letters = self.argument.letters
        opening = next((tree.variables(claim.node) for line in self.lines for claim in line.claims), letters)
        are_roots = len(opening) == 1 and len(shapes.assigned_values(node)) == 2
        return shapes.without_root_numbers(node, opening if are_roots else letters)

    def _only_means_so(self, node: Node) -> bool:
        """The first sign of "= 2x = 8", under 2x + 3 = 11."""
        above = self._open_statement
        is_an_equation = isinstance(node, Relation) and bool(tree.variables(node.sides[0]))
        return is_an_equation and above is not None and not tree.variables(above.sides[-1])

    def _is_an_identity(self, equation: Relation) -> bool:
        """While an expression is being simplified, an equals sign claims that two expressions are the same."""
        if self._chain is None or self.argument.known is not None or shapes.is_solved(equation):
            return False
        if self.kind.is_a_story and jottings.goes_on_to_solve(self._later) and not are_equal(*equation.sides[:2]):
            return False
        letters = tree.variables(self._aside.left or self._chain)
        is_set_to_a_number = not tree.variables(equation.sides[-1]) and not self.lines[0].claims
        return tree.variables(equation) <= letters and not is_set_to_a_number

    def _take_statement(self, node: Node) -> Outcome:
        last = node.items[-1] if isinstance(node, And | Or | Listing) else node
        self._open_statement = node if isinstance(node, Relation) else None
        self._end = last.sides[-1] if isinstance(last, Relation) else None
        if shapes.is_solved(node) or not self.is_checking:
            self._last_value = None if shapes.is_solved(node) else node
        if self.argument.known is not None:
            self._chain = None
            self._aside.forget()
        return self.statements.take(self._number, node)

    def _start_named(self, node: Node) -> Outcome:
        self._chain = self._end = node
        self._open_statement = None
        self._last_value = self._last_value if self.is_checking else node
        return Status.GIVEN

    def _take_bare(self, node: Node) -> Outcome:
        known, chain = self.argument.known, self._chain
        if self._is_a_jotting(node):
            follows = chain is not None and shapes.is_expression(node) and are_equal(chain, node)
            self._start_named(node)
            self._chain = node if shapes.is_expression(node) else None
            if follows:
                return Status.RIGHT
            is_stray = not self.kind.is_a_story and jottings.is_stray(node, self.lines[: self._number])
            return Slip.UNKNOWN if is_stray else Status.NOTE
        if self.kind.is_a_story and self._is_a_new_result(node):
            is_restated = self._end is not None and shapes.is_expression(self._end) and same_value(self._end, node)
            self._start_named(node)
            return Status.RIGHT if is_restated else Status.GIVEN
        is_an_answer = not shapes.is_expression(node) or not self.argument.results or shapes.is_plain_number(node)
        is_an_answer = is_an_answer and not self._is_a_point_found(node)
        if known is not None and chain is None and is_an_answer and not self._is_carried_on():
            statement = shapes.as_statement(node, self.argument.letters)
            is_a_result = shapes.is_plain_number(node) or isinstance(node, Listing)
            if statement and not (self.argument.results and is_a_result and self.kind.is_a_story):
                return self._take_statement(statement)
        if not shapes.is_expression(node):
            self._last_value = node
            self._end = node if isinstance(node, tree.Point) and known is None else self._end
            return Status.GIVEN
        if chain is None or self._starts_afresh(chain, node):
            self._aside.forget()
            return self._start_named(node)
        if outcome := self._take_aside(chain, node):
            return outcome
        self._end = chain
        return self._continue("=", node)

    def _is_a_point_found(self, node: Node) -> bool:
        """Below x = 3, the pair (3, 0) is a point and not an open interval."""
        above = self.argument.previous
        has_one_value = above is not None and len(self.argument.letters) == len(shapes.assigned_values(above)) == 1
        return has_one_value and isinstance(node, tree.Point)

    def _is_a_new_result(self, node: Node) -> bool:
        """A number alone in a word problem answers only to a sum, or an unsolved equation, just above it."""
        end = self._end
        if not shapes.is_plain_number(node) or end is None or not shapes.is_expression(end):
            return False
        if self._open_statement is not None:
            return bool(self.argument.results) and shapes.is_plain_number(end)
        if shapes.is_plain_number(end) or tree.variables(end):
            return True
        return same_value(end, tree.Percent(node)) is True

    def _is_a_jotting(self, node: Node) -> bool:
        known = self.argument.known
        if known is None and not self.kind.is_a_story:
            return False
        return jottings.is_a_jotting(node, self._chain, self.argument, self._later)

    def _starts_afresh(self, chain: Node, node: Node) -> bool:
        if self._aside.left is not None:
            return False
        if self.kind.is_a_story and self._is_carried_on():
            return True
        if self.kind.is_a_story and jottings.is_another_sum(chain, node):
            return not are_equal(chain, node)
        return shapes.is_plain_number(chain) and not shapes.is_plain_number(node) and self._number > 2

    def _take_aside(self, chain: Node, node: Node) -> Outcome | None:
        """None unless a bare line is side working, right or wrong."""
        aside, whole = self._aside, self._aside.left or chain
        follows = any(self._leads_to(each, node) for each in dict.fromkeys((chain, whole)))
        if follows or aside.ends_on(node) or aside.is_whole(node):
            return None
        outcome: Outcome | None = aside.as_piece(chain, node)
        if outcome is None and aside.left is not None:
            is_the_sum_above = shapes.is_result_under_a_sum(node, chain)
            aside.carry(chain, chain if is_the_sum_above else None, node)
            outcome = self.links.slip_between(chain, "=", node) if is_the_sum_above else Slip.UNKNOWN
        elif outcome is None and shapes.is_plain_number(node) and aside.ends_on(whole):
            # It may be a step of a method that is not known here.
            outcome = Slip.UNKNOWN
        if outcome:
            aside.leave(chain, node)
            self._start_named(node)
        return outcome

    def _is_carried_on(self) -> bool:
        return any(claim.continues for line in self._later[:1] for claim in line.claims[:1])

    def _continue(self, operator: str, node: Node) -> Outcome:
        if isinstance(node, Relation) and shapes.is_equation(node):
            steps = zip((operator, *node.operators), node.sides, strict=True)
            outcomes = [self._continue(sign, side) for sign, side in steps]
            return next((each for each in outcomes if isinstance(each, Slip)), outcomes[-1])
        end, chain, statement = self._end, self._chain, self._open_statement
        if isinstance(end, tree.Point) and isinstance(node, tree.Point):
            self._end = self._last_value = node
            return self.links.slip_between(tree.substitute(end, self._values()), operator, node) or Status.RIGHT
        if end is None or not shapes.is_expression(node):
            return self._take_statement(node) if shapes.is_statement(node) else self._start_named(node)
        self._end = node
        if statement is not None and (chain is None or not self._leads_to(chain, node)):
            extended = Relation((*statement.sides, node), (*statement.operators, operator))
            self._open_statement = extended
            return self.statements.extend(self._number, extended)
        self._open_statement = None
        self._chain = node
        self._last_value = self._last_value if self.is_checking else node
        if self._aside.rejoins(node):
            return Status.RIGHT
        has_letters = tree.variables(end) or tree.variables(chain or end)
        starts = dict.fromkeys((end, chain or end)) if has_letters else {chain or end} - {end}
        if any(self._leads_to(each, node) for each in starts):
            return Status.RIGHT
        if (whole := self._aside.left) is not None and self._aside.ends_on(node) and not self._label:
            self._aside.forget()
            end = whole
        slip = self.links.slip_between(tree.substitute(end, self._values()), operator, node)
        if slip and self._aside.left is not None:
            self._aside.carry(self._aside.left, end, node)
        return slip or Status.RIGHT

    def _values(self) -> dict[str, Node]:
        stated = [shapes.assigned_values(result) for result in self.argument.results]
        return {name: value for values in stated for name, value in values.items()} | self._suppositions.trial

    def _leads_to(self, before: Node, after: Node) -> bool:
        if are_equal(before, after):
            return True
        known, values = self.argument.known, self._values()
        if tree.variables(before) and tree.variables(before) <= values.keys():
            return are_equal(tree.substitute(before, values), tree.substitute(after, values))
        if known is not None and tree.variables(before) and is_possible(known):
            return implies(known, normalise(comparison(before, "=", after)))
        return shapes.is_substitution(before, after)

    def _take_arithmetic(self, node: Node, claim: Claim) -> Outcome:
        chains, slips = [], []
        for chain in shapes.relations(node):
            is_a_share = self._shorthand.names_a_share(chain, claim, self._chain)
            slip = self._shorthand.slip_in_share(chain.sides[0], chain.sides[1], claim) if is_a_share else None
            chains.append(Relation(chain.sides[1:], chain.operators[1:]) if is_a_share else chain)
            slips.append(slip or self.links.slip_in(chains[-1]))
        slip = None if isinstance(node, Or) and not all(slips) else next(filter(None, slips), None)
        known, first, last = self.argument.known, chains[0].sides[0], chains[-1].sides[-1]
        is_an_ending = known is not None and not (self.argument.results or self.is_checking or self.kind.is_a_story)
        if is_an_ending and all(map(shapes.is_plain_number, (first, last))) and (slip or first == last):
            return self._take_statement(node)
        self._end, self._open_statement = last, None
        if slip:
            self._carry_slip(chains[0])
        self.is_checking |= self._is_a_check(chains[0])
        if not self.is_checking and shapes.is_equation(chains[-1]):
            self._last_value = last
            is_main = self._chain is not None and not tree.variables(self._chain) and are_equal(self._chain, first)
            if self._aside.rejoins(first) or is_main:
                self._chain = last
        if slip and (claim.is_denied or (self.is_checking and self.argument.has_gained)):
            return Status.RIGHT
        return (self._shorthand.judge_false_equation(chains[0], claim) or slip) if slip else Status.RIGHT

    def _is_a_check(self, chain: Relation) -> bool:
        """Whether it is an equation from above, with numbers for the letters."""
        equations = [
            each for line in self.lines[: self._number] for c in line.claims for each in shapes.relations(c.node)
        ]
        return bool(self.argument.results) and any(
            shapes.is_substitution(side, chain.sides[0]) and not shapes.is_solved(equation)
            for equation in equations
            for side in equation.sides
            if not any(self.kind.is_a_story and tree.variables(other) for other in equation.sides if other is not side)
        )


def _tail(chain: Relation) -> Node:
    return chain.sides[1] if len(chain.sides) == 2 else Relation(chain.sides[1:], chain.operators[1:])
