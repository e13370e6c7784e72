"""Finding the answer that some working ends on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise, permutations

from mathcore import tree
from mathcore.algebra.statements import joined
from mathcore.judging.verdicts import Verdict
from mathcore.printing import to_plain
from mathcore.question_numbers import Given
from mathcore.tree import Node
from mathcore.working.cues import Cue
from mathcore.working.findings import LineFinding, Status, Working
from mathcore.working.shapes import has_decimal, is_equation, is_plain_number, is_solved, is_statement, relations
from mathcore.working.word_problems import WordProblem, numbers_in, stated_values

Judge = Callable[[str], Verdict]

_PREFERENCE = (Verdict.CORRECT, Verdict.UNDECIDED, Verdict.WRONG_FORM, Verdict.INCORRECT, Verdict.INVALID)
_MAX_VALUES = 4


@dataclass(frozen=True)
class FinalAnswer:
    """`line` is where it was stated."""

    response: str
    verdict: Verdict
    line: int
    has_unit: bool = False


@dataclass(frozen=True)
class Asked:
    """With `has_own_letters` the student chooses what to call things, except for the `named_letters`."""

    needs_unit: bool
    has_own_letters: bool
    named_letters: frozenset[str]
    problem: WordProblem | None
    text: str = ""
    # The letter or expression that the question ends on, as in "Find x + y".
    subject: Node | None = None


def final_answer(working: Working, judge: Judge, asked: Asked) -> FinalAnswer:
    """A closing sentence counts first, and otherwise the result of the working."""
    numbered = [(n, each) for n, each in enumerate(working.lines) if each.maths or each.line.mentions]
    number, last = next(
        (pair for pair in reversed(numbered) if not pair[1].is_check), (len(working.lines) - 1, working.lines[-1])
    )
    if len(working.lines) == 1 or not last.maths:
        sentence = FinalAnswer(last.text, judge(last.text), number, _ends_in_words(last))
        mentions = last.line.mentions
        is_meant = len(mentions) == 1 and (
            Cue.CONCLUDES in last.line.cues
            # Then only its unit is wrong, as in 24p for £24.
            or (asked.needs_unit and judge(to_plain(mentions[0])) is Verdict.CORRECT)
        )
        if sentence.verdict is Verdict.CORRECT or (is_meant and sentence.verdict is not Verdict.INVALID):
            return sentence
    else:
        sentence = FinalAnswer("", Verdict.INVALID, number)
    found = [sentence]
    for response in _responses(working, last, asked):
        unit = _unit_beside(response, working) or _unit_of(last)
        with_unit = f"{response} {unit}" if asked.needs_unit and unit else response
        if (verdict := judge(with_unit)) is Verdict.INVALID:
            with_unit, verdict = response, judge(response)
        found.append(FinalAnswer(with_unit, verdict, number, _ends_in_words(last)))
        if verdict is Verdict.CORRECT:
            break
    return min(found, key=lambda each: _PREFERENCE.index(each.verdict))


def _unit_of(last: LineFinding) -> str:
    return last.line.claims[-1].closing_words.strip("() .,") if last.maths else ""


def _unit_beside(value: str, working: Working) -> str:
    """On the latest line that ends in the value, for the working may go on to another quantity."""
    for line in reversed(working.lines):
        if line.maths and isinstance(last := line.maths[-1], tree.Relation) and to_plain(last.sides[-1]) == value:
            return _unit_of(line)
    return ""


def _ends_in_words(last: LineFinding) -> bool:
    """A unit, or a sign of money."""
    return (
        bool(_unit_of(last)) or (not last.maths and last.line.has_words) or any(sign in last.text for sign in "£$¥€°")
    )


def _responses(working: Working, last: LineFinding, asked: Asked) -> Iterator[str]:
    if working.result is None or any(_ends_on(working.result, each) for each in last.line.denies):
        return
    stated = _values_in_sentence(working, last, asked)
    is_overruled = asked.has_own_letters and _is_overruled(working, last, asked)
    if is_overruled:
        yield from map(to_plain, stated)
        return
    yield to_plain(working.result)
    ending = last.maths[-1] if last.maths else None
    if isinstance(ending, tree.Relation) and _ends_in_a_rounding(ending):
        yield to_plain(ending.sides[-2])
    if isinstance(ending, tree.Relation) and is_solved(ending) and len(tree.variables(ending)) > 1:
        # A formula, below the values of its constants.
        yield to_plain(ending)
    if not asked.has_own_letters:
        if working.solutions and not tree.variables(working.result):
            # Arithmetic below the solution is a check of it.
            yield to_plain(joined(tree.Listing, working.solutions))
        yield from map(to_plain, _before_postscripts(working))
        if any(map(has_decimal, working.solutions)):
            yield to_plain(joined(tree.Listing, [_exactly(each, working) for each in working.solutions]))
        if isinstance(ending, tree.SetBuilder | tree.Interval):
            yield to_plain(ending)
        return
    yield from map(to_plain, _value_of_subject(working, asked.subject))
    if named := {name: value for name, value in stated_values(working).items() if name in asked.named_letters}:
        yield ", ".join(f"{name}={to_plain(value)}" for name, value in named.items())
        return
    values = [*_values_worked_out(working), *stated]
    texts = list(dict.fromkeys(map(to_plain, values)))[-_MAX_VALUES:]
    names = list(asked.problem.answer) if asked.problem else []
    if len(names) < 2:
        is_a_closing_number = last.line.is_bare and ending is not None and is_plain_number(ending)
        yield from () if is_a_closing_number else reversed(texts)
        yield from [", ".join(texts)] if len(texts) > 1 else []
        return
    for chosen in permutations(texts, len(names)):
        yield ", ".join(chosen)
        yield ", ".join(f"{name}={text}" for name, text in zip(names, chosen, strict=True))


def _value_of_subject(working: Working, subject: Node | None) -> list[Node]:
    """The last one that the working gives it."""
    claims = (claim for line in working.lines for claim in line.line.claims if not claim.is_supposed)
    chains = [(claim, each) for claim in claims for each in relations(claim.node) if each.sides[0] == subject]
    return [
        each.sides[-1]
        for claim, each in chains[-1:]
        if is_equation(each) and is_plain_number(each.sides[-1]) and not claim.is_rejected
    ]


def _before_postscripts(working: Working) -> Iterator[Node]:
    """An exact answer stands though a decimal for it, or a check with numbers, comes after."""
    claims = [(line, claim) for line in working.lines for claim in line.line.claims if not claim.is_supposed]
    has_letters = any(tree.variables(claim.node) for _, claim in claims)
    for (line, claim), (_, above) in pairwise(reversed(claims)):
        is_a_sum = has_letters and is_statement(claim.node) and not tree.variables(claim.node)
        is_rounded = has_decimal(claim.node) and (claim.is_approximate or _is_irrational(above.node))
        takes_it_back = claim.is_rejected or claim.node == tree.SetOf(())
        if takes_it_back or not (line.is_check or is_a_sum or is_rounded):
            return
        yield above.node


def _exactly(solution: Node, working: Working) -> Node:
    """x = √2 for the x ≈ 1.41 that is kept of x = √2 ≈ 1.41."""
    if not isinstance(solution, tree.Relation):
        return tree.map_children(solution, lambda each: _exactly(each, working))
    for chain in (each for line in working.lines for node in line.maths for each in relations(node)):
        if (chain.sides[0], chain.sides[-1]) == solution.sides and len(chain.sides) > 2 and _ends_in_a_rounding(chain):
            return tree.Relation((chain.sides[0], chain.sides[-2]), ("=",))
    return solution


def _ends_in_a_rounding(chain: tree.Relation) -> bool:
    """Of an exact value, as x = 10/7 = 1.43 does."""
    exact, last = chain.sides[-2:]
    is_finished = not tree.variables(exact) and (is_plain_number(exact) or _is_irrational(exact))
    return is_equation(chain) and is_finished and has_decimal(last) and len(chain.sides) > 2


def _is_irrational(node: Node) -> bool:
    return any(isinstance(part, tree.Root | tree.Constant) for part in tree.walk(node))


def _values_worked_out(working: Working) -> list[Node]:
    """Any letter that was solved for may be the one asked for. Of those merely stated, only the last may."""
    stated = stated_values(working)
    solved_for = {
        name
        for line in working.lines
        if line.status is not Status.GIVEN
        for node in line.maths
        for name in tree.variables(node)
    }
    values = [value for name, value in stated.items() if name in solved_for]
    claim = next(line for line in reversed(working.lines) if line.maths).line.claims[-1]
    last = claim.node
    if claim.is_rejected:
        return values
    # In an angle chase each line names the next angle and works it out, and none is solved for.
    is_calculated = any(
        len(each.sides) > 2 for line in working.lines for node in line.maths for each in relations(node)
    )
    if isinstance(last, tree.Relation) and is_equation(last) and (solved_for or len(stated) < 2 or is_calculated):
        is_a_value = not tree.variables(last.sides[-1]) and (
            is_solved(last) or len(last.sides) > 2 or stated or _is_a_sum_of_powers(last.sides[0])
        )
        values += [last.sides[-1]] if is_a_value else []
    elif claim.continues and is_plain_number(last):
        values.append(last)
    return values


def _is_a_sum_of_powers(side: Node) -> bool:
    """Such as x² + y², whose value may be asked for though the letters are never found."""
    return isinstance(side, tree.Sum) and all(tree.Power in map(type, tree.walk(term)) for term in side.terms)


def _values_in_sentence(working: Working, last: LineFinding, asked: Asked) -> list[Node]:
    """Those of "3 coaches carry 150 students". One may have been worked out in the head, but several are guesses."""
    new = _new_values(working, last, asked)
    nodes = [node for line in working.lines for node in line.maths]
    quantities = set(asked.problem.quantities) if asked.problem else set()
    found = (
        each
        for each in last.line.mentions
        if each in new or numbers_in(each) <= quantities or any(_ends_on(node, each) for node in nodes)
    )
    return [each for each in found if each not in last.line.denies] if len(new) < 2 else []


def _ends_on(node: Node, value: Node) -> bool:
    return node == value or any(each.sides[-1] == value for each in relations(node))


def _new_values(working: Working, last: LineFinding, asked: Asked) -> list[Node]:
    if not last.line.mentions:
        return []
    known = {number for line in working.lines for node in line.maths for number in numbers_in(node)}
    known |= {*asked.problem.quantities, *asked.problem.numbers} if asked.problem else set()
    known |= Given(asked.text).stated
    return [each for each in last.line.mentions if not numbers_in(each) <= known]


def _is_overruled(working: Working, last: LineFinding, asked: Asked) -> bool:
    """Whether the closing sentence gives a number of its own, and none that the working ends on."""
    if len(last.line.mentions) != 1 or not _new_values(working, last, asked) or working.result is None:
        return False
    return is_plain_number(last.line.mentions[0])
