"""Deciding what kind of step each claim is, and handing it to the argument or to the chain of calculations."""

from collections.abc import Sequence, Set
from dataclasses import replace

from mathcore import tree
from mathcore.algebra import is_true
from mathcore.algebra.comparison import implies
from mathcore.algebra.effort import TooHard, check_allowance
from mathcore.algebra.statements import comparison, joined, normalise
from mathcore.errors import TooLarge, Undefined
from mathcore.tree import And, Listing, Node, Or, Relation
from mathcore.working import shapes
from mathcore.working.argument import Argument
from mathcore.working.calculations import Links, are_equal
from mathcore.working.cues import Cue
from mathcore.working.entailment import equation_count, has_free_letter, is_possible
from mathcore.working.findings import Slip, Status
from mathcore.working.lines import Claim, Line
from mathcore.working.setting import Setting, measures_in
from mathcore.working.splits import Step
from mathcore.working.statements import StatementFollower

Outcome = Status | Slip


class Follower:
    """Line 0 is the question's own line, which may be empty."""

    def __init__(self, lines: Sequence[Line], story: bool | None, may_round: bool) -> None:
        self.lines = lines
        self.setting = Setting.of(lines, story)
        self._may_round = may_round
        self.links = Links(self.setting.is_a_story, has_rounded=may_round)
        self.argument = Argument(self.setting)
        self.statements = StatementFollower(lines, self.argument, self.links)
        self.is_checking = False
        # The expression being worked on, and the end of the latest line, which may have been a side calculation.
        self._chain: Node | None = None
        self._end: Node | None = None
        self._label = ""
        self._open_statement: Relation | None = None
        self._trial: dict[str, Node] = {}
        self._rejected: list[Node] = []
        self._last_value: Node | None = None
        self._number = 0
        # What was known before a value was put into a formula.
        self._formula: Node | None = None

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

    def take(self, number: int) -> list[Outcome]:
        line = self.lines[number]
        self._number = number
        self.links.line_says_rounded = self._may_round or Cue.ROUNDS in line.cues
        self.links.has_rounded |= Cue.TRAILS_OFF in line.cues and any(map(_is_approximate, line.claims))
        self.is_checking = self._is_announced_as_a_check(line)
        try:
            self._return_to_the_formula(line)
            if outcome := self._take_pair_of_values(line):
                return [outcome]
        except (TooHard, TooLarge, Undefined):
            return [Status.UNSURE]
        outcomes: list[Outcome] = []
        for claim in self._after_suppositions(line):
            try:
                check_allowance()
                outcomes.append(self._take(claim, line))
            except (TooHard, TooLarge, Undefined):
                outcomes.append(Status.UNSURE)
        if line.converts_truly is not None:
            return [Status.RIGHT if line.converts_truly else Slip.ARITHMETIC]
        return outcomes

    def _return_to_the_formula(self, line: Line) -> None:
        """Having put y = 0 into a formula, the working may go on to put x = 0 into it."""
        known, first = self.argument.known, line.claims[:1]
        if self._formula and known and first and first[0].is_supposed and shapes.assigned_values(first[0].node):
            supposed = normalise(first[0].node)
            if not is_possible(And((known, supposed))) and not self.is_checking:
                self.argument.restart_from(Step(self._number, self._formula, self._formula))

    def _take_pair_of_values(self, line: Line) -> Outcome | None:
        """Below y = kx, "when x = 2, y = 6" fixes k, and "when x = 5, y = 15" then uses it. Neither fixes x."""
        known, claims = self.argument.known, line.claims
        if known is None or len(claims) != 2 or not claims[0].is_supposed or claims[1].is_rejected:
            return None
        tried, stated = (shapes.assigned_values(claim.node) for claim in claims)
        values, chain = tried | stated, claims[1].node
        is_a_pair = tried and stated and len(values) > len(tried) and values.keys() <= tree.variables(known)
        if not is_a_pair or not isinstance(chain, Relation) or not has_free_letter(known):
            return None
        if has_free_letter(And((known, normalise(claims[0].node)))):
            fact = normalise(tree.substitute(known, values))
            if not tree.variables(fact) or not is_possible(fact):
                return None
            self.argument.assume(Step(self._number, fact, fact))
            return Status.GIVEN
        if not isinstance(chain.sides[0], tree.Symbol) or self.links.line_says_rounded or chain.operators[0] != "=":
            return None
        self._last_value, self._open_statement = chain, None
        self._chain = self._end = chain.sides[-1]
        if not is_possible(And((known, normalise(claims[0].node), comparison(chain.sides[0], "=", chain.sides[1])))):
            return Slip.ARITHMETIC
        return self.links.slip_in(Relation(chain.sides[1:], chain.operators[1:])) or Status.RIGHT

    def _is_announced_as_a_check(self, line: Line) -> bool:
        """By its own words, or by a line above that only says "check"."""
        above = self.lines[self._number - 1]
        is_under_a_heading = Cue.CHECKS in above.cues and all(claim.is_supposed for claim in above.claims)
        has_a_result = self.result is not None
        return has_a_result and (Cue.CHECKS in line.cues or is_under_a_heading)

    def _after_suppositions(self, line: Line) -> list[Claim]:
        """A phrase such as "when x = 2" either tries a value, or opens a case that the rest of the line belongs to."""
        supposed = [claim for claim in line.claims if claim.is_supposed]
        claims = [claim for claim in line.claims if not claim.is_supposed]
        self._trial = self._trial if self._chain or self.is_checking else {}
        for claim in supposed:
            node = shapes.without_root_numbers(claim.node, self.argument.letters)
            values = shapes.assigned_values(node)
            is_tried = all(tree.variables(other.node) <= values.keys() for other in claims)
            is_needed = self.argument.known is not None or self._chain is not None
            if values and is_needed and (is_tried or self.is_checking):
                self._trial |= values
                if Cue.DISCARDS in line.cues and not any(tree.variables(c.node) for c in claims if c.is_rejected):
                    claims = [*(replace(c, is_rejected=False) for c in claims), Claim(node, is_rejected=True)]
            elif values and claims and self._is_a_formula_in(values.keys()):
                self._formula = self._formula or self.argument.known
                self.argument.assume(Step(self._number, normalise(node), node))
            elif not shapes.has_equation(node) and self.argument.known is not None:
                self.statements.case = node
            elif Cue.OPENS_A_CASE in line.cues and claims and shapes.is_statement(claims[0].node) and is_needed:
                claims[0] = replace(claims[0], node=And((node, claims[0].node)))
            else:
                claims.insert(0, replace(claim, is_supposed=False))
        return claims

    def _is_a_formula_in(self, letters: Set[str]) -> bool:
        known = self.argument.known
        try:
            return bool(known and letters < tree.variables(known) and equation_count(known) and has_free_letter(known))
        except (TooHard, TooLarge, Undefined):
            return False

    def _take(self, claim: Claim, line: Line) -> Outcome:
        node = shapes.without_root_numbers(claim.node, self.argument.letters)
        if claim.is_rejected and tree.variables(node) and shapes.is_solved(node):
            self._rejected.append(node)
            return self.statements.reject(self._number, node)
        if claim.continues and self._only_means_so(node):
            return self._take_statement(node)
        if claim.continues or (claim.label and claim.label == self._label and not self.is_checking):
            return self._continue(claim.continues or "=", node)
        self._label = claim.label
        if not shapes.is_statement(node):
            return self._start_named(node) if claim.label else self._take_bare(node)
        if self._trial and tree.variables(node) <= self._trial.keys() and not shapes.assigned_values(node):
            node = tree.substitute(node, self._trial)
        if not tree.variables(node):
            return self._take_arithmetic(node, claim, line)
        if isinstance(node, Relation) and shapes.is_equation(node) and (claim.label or self._is_an_identity(node)):
            is_main = not claim.label and self._chain is not None and are_equal(self._chain, node.sides[0])
            if is_main or claim.label:
                self._start_named(node.sides[0])
                return self._continue(node.operators[0], _tail(node))
            self._end = node.sides[-1]
            return self.links.slip_in(node) or Status.RIGHT
        return self._take_statement(node)

    def _only_means_so(self, node: Node) -> bool:
        """The first sign of "= 2x = 8", under 2x + 3 = 11."""
        above = self._open_statement
        is_an_equation = isinstance(node, Relation) and bool(tree.variables(node.sides[0]))
        return is_an_equation and above is not None and not tree.variables(above.sides[-1])

    def _is_an_identity(self, equation: Relation) -> bool:
        """While an expression is being simplified, an equals sign claims that two expressions are the same."""
        if self._chain is None or self.argument.known is not None or shapes.is_solved(equation):
            return False
        letters = tree.variables(self._chain)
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
        return self.statements.take(self._number, node)

    def _start_named(self, node: Node) -> Outcome:
        self._chain = self._end = node
        self._open_statement = None
        self._last_value = self._last_value if self.is_checking else node
        return Status.GIVEN

    def _take_bare(self, node: Node) -> Outcome:
        known, chain = self.argument.known, self._chain
        is_an_answer = not shapes.is_expression(node) or not self.argument.results or shapes.is_plain_number(node)
        if known is not None and chain is None and is_an_answer and not self._is_carried_on():
            statement = shapes.as_statement(node, self.argument.letters)
            if statement and not (self.argument.results and shapes.is_plain_number(node) and self.setting.is_a_story):
                return self._take_statement(statement)
        if not shapes.is_expression(node):
            self._last_value = node
            self._end = node if isinstance(node, tree.Point) and known is None else self._end
            return Status.GIVEN
        starts_afresh = chain is None or (
            shapes.is_plain_number(chain) and not shapes.is_plain_number(node) and self._number > 2
        )
        if starts_afresh or (self.setting.is_a_story and self._is_carried_on()):
            return self._start_named(node)
        self._end = chain
        return self._continue("=", node)

    def _is_carried_on(self) -> bool:
        following = self.lines[self._number + 1 : self._number + 2]
        return any(claim.continues for line in following for claim in line.claims[:1])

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
        has_letters = tree.variables(end) or tree.variables(chain or end)
        starts = dict.fromkeys((end, chain or end)) if has_letters else {chain or end} - {end}
        if any(self._leads_to(each, node) for each in starts):
            return Status.RIGHT
        return self.links.slip_between(tree.substitute(end, self._values()), operator, node) or Status.RIGHT

    def _values(self) -> dict[str, Node]:
        stated = [shapes.assigned_values(result) for result in self.argument.results]
        return {name: value for values in stated for name, value in values.items()} | self._trial

    def _leads_to(self, before: Node, after: Node) -> bool:
        if are_equal(before, after):
            return True
        known, values = self.argument.known, self._values()
        if tree.variables(before) and tree.variables(before) <= values.keys():
            return are_equal(tree.substitute(before, values), tree.substitute(after, values))
        if known is not None and tree.variables(before) and is_possible(known):
            return implies(known, normalise(comparison(before, "=", after)))
        return shapes.is_substitution(before, after)

    def _take_arithmetic(self, node: Node, claim: Claim, line: Line) -> Outcome:
        chains = [self._without_naming_side(each) for each in shapes.relations(node)]
        slips = [self.links.slip_in(each) for each in chains]
        slip = None if isinstance(node, Or) and not all(slips) else next(filter(None, slips), None)
        known, first, last = self.argument.known, chains[0].sides[0], chains[-1].sides[-1]
        is_an_ending = known is not None and not self.argument.results and not self.is_checking
        if is_an_ending and all(map(shapes.is_plain_number, (first, last))) and (slip or first == last):
            return self._take_statement(node)
        self._end, self._open_statement = last, None
        self.is_checking |= self._is_a_check(chains[0])
        if not self.is_checking and shapes.is_equation(chains[-1]):
            self._last_value = last
            if self._chain is not None and not tree.variables(self._chain) and are_equal(self._chain, first):
                self._chain = last
        if slip and (Cue.DENIES in line.cues or (self.is_checking and self.argument.has_gained)):
            return Status.RIGHT
        return Status.UNSURE if slip and len(measures_in(claim)) > 1 else slip or Status.RIGHT

    def _without_naming_side(self, chain: Relation) -> Relation:
        """In "10% = 8" the left side names a share of something."""
        first = chain.sides[0]
        is_a_share = isinstance(first, tree.Percent) or (self.setting.is_a_story and isinstance(first, tree.Quotient))
        if self.setting.is_bare_algebra or not (is_a_share and shapes.is_plain_number(first)):
            return chain
        amount = chain.sides[1]
        is_far_larger = is_true(comparison(amount, ">", tree.Product((first, tree.number(2)))), {})
        is_an_amount = is_far_larger and shapes.is_equation(chain) and type(amount) is not type(first)
        return Relation(chain.sides[1:], chain.operators[1:]) if is_an_amount else chain

    def _is_a_check(self, chain: Relation) -> bool:
        """Whether it is an equation from above, with numbers for the letters."""
        equations = [
            each for line in self.lines[: self._number] for c in line.claims for each in shapes.relations(c.node)
        ]
        return bool(self.argument.results) and any(
            shapes.is_substitution(side, chain.sides[0]) and not shapes.is_solved(equation)
            for equation in equations
            for side in equation.sides
            if not any(
                self.setting.is_a_story and tree.variables(other) for other in equation.sides if other is not side
            )
        )


def _is_approximate(claim: Claim) -> bool:
    return claim.continues == "~=" or any("~=" in each.operators for each in shapes.relations(claim.node))


def _tail(chain: Relation) -> Node:
    return chain.sides[1] if len(chain.sides) == 2 else Relation(chain.sides[1:], chain.operators[1:])
