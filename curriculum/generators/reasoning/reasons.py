"""A proof, or the solving of an equation, is shown with reasons missing. What are they?"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, pairwise

from curriculum.generators.problem import task
from curriculum.generators.reasoning.source import Source, numbered
from i18n import gettext_lazy as _
from mathcore.algebra.approximation import value_or_none
from mathcore.printing import to_latex
from mathcore.proofs import Problem, Rule, Status
from mathcore.tree import Negative, Relation, Sum, variables
from questions.content import Option, Question, Step, Task
from questions.parts import ChoicePart, ProofPart
from questions.proofs import line_as_markdown, written_reason
from questions.validator.marking import read
from questions.validator.report import Unsound
from questions.validator.tasks.reasoning import OPERATIONS, operation_between, status_with

MOST_ASKED = 2
WRONG_OPTIONS = 3
# One of these could be argued to fit almost any step, so they are neither asked for nor offered.
_VAGUE = frozenset({Rule.GIVEN, Rule.CONSTRUCTION, Rule.ALGEBRA, Rule.SUBTRACTION, Rule.LIKEWISE})
_TELLING = [rule for rule in Rule if rule not in _VAGUE]


def give_the_reason(source: Source) -> Question | None:
    return _in_a_proof(source, source.part) if isinstance(source.part, ProofPart) else _in_an_equation(source)


def _choice(source: Source, place: int, options: list[str], right: str, check: Task, hint: str) -> ChoicePart:
    asked = _("What is the reason for line ({number})?", number=place + 1)
    return ChoicePart(
        prompt=source.draw.say(asked),
        skill=source.part.skill,
        options=tuple(Option(text=text, credit=int(text == right)) for text in options),
        task=check,
        hints=(hint,),
        solution=(Step(text=right),),
    )


def _in_a_proof(source: Source, part: ProofPart) -> Question | None:
    draw, english = source.draw, source.in_english().parts[0]
    assert isinstance(english, ProofPart)
    lines, parts = list(part.proof.solution), dict[int, ChoicePart]()
    hint = draw.say(_("Find that line's sides or angles in the figure. What do you already know about them?"))
    for place in draw.shuffled(range(len(lines))):
        written = list(english.proof.solution)
        rule = next((each for each in _TELLING if written[place].endswith(written_reason(each, "en"))), None)
        if rule is None or len(parts) == MOST_ASKED:
            continue
        written[place] = written[place].removesuffix(written_reason(rule, "en"))
        problem = english.problem.model_copy(update={"solution": tuple(written)})
        others = list(islice(_refused_rules(source, problem, place, rule), WRONG_OPTIONS))
        if len(others) == WRONG_OPTIONS and status_with(problem, place, rule) is Status.FOLLOWS:
            rules = draw.shuffled([rule, *others])
            check = task(
                "reason-for", proof=problem.model_dump(mode="json"), place=place, rules=[r.name for r in rules]
            )
            options = [each.say(draw.language) for each in rules]
            parts[place] = _choice(source, place, options, rule.say(draw.language), check, hint)
            lines[place] = lines[place].removesuffix(written_reason(rule, draw.language))
    return _with_lines(source, [line_as_markdown(line) for line in lines], parts)


def _refused_rules(source: Source, problem: Problem, place: int, rule: Rule) -> Iterator[Rule]:
    """Rules are listed by topic, so its neighbours are the ones that a student might take for it."""
    nearest = sorted(_TELLING, key=lambda each: abs(_TELLING.index(each) - _TELLING.index(rule)))[1:8]
    return (each for each in source.draw.shuffled(nearest) if status_with(problem, place, each) is Status.BAD_REASON)


def _in_an_equation(source: Source) -> Question | None:
    draw, part = source.draw, source.part
    lines = [part.given, *(step.maths for step in part.solution if step.maths)]
    if "=" not in part.given or any(line.startswith("=") or r"\text" in line for line in lines):
        return None
    hint = draw.say(_("Compare it with the line above, one side at a time."))
    parts: dict[int, ChoicePart] = {}
    for place, (before, after) in draw.shuffled(enumerate(pairwise(lines), 1)):
        for amount in _amounts(before, after) if len(parts) < MOST_ASKED else ():
            try:
                right = draw.say(operation_between(before, after, amount))
            except Unsound:
                continue
            options = [draw.say(wording.with_values(amount=amount)) for wording, _operate in OPERATIONS.values()]
            check = task("operation-between", before=before, after=after, amount=amount)
            parts[place] = _choice(source, place, options, right, check, hint)
            break
    return _with_lines(source, [f"${line}$" for line in lines], parts)


def _amounts(before: str, after: str) -> Iterator[str]:
    """What may have been added or taken away, and then what the sides may have been scaled by."""
    old, new = read(before), read(after)
    if not (isinstance(old, Relation) and isinstance(new, Relation)):
        return
    for side in (side for side in old.sides if isinstance(side, Sum)):
        yield from (to_latex(term.operand if isinstance(term, Negative) else term) for term in side.terms)
    point = dict.fromkeys(variables(old) | variables(new), Fraction(101))
    was, now = value_or_none(old.sides[0], point), value_or_none(new.sides[0], point)
    if isinstance(was, Fraction) and isinstance(now, Fraction) and was and now:
        yield from (str(scale) for scale in (was / now, now / was) if scale.denominator == 1)


def _with_lines(source: Source, lines: list[str], parts: dict[int, ChoicePart]) -> Question | None:
    if not parts:
        return None
    shown = _("Here is a solution, with reasons left out.\n\n{lines}", lines=numbered(lines))
    return source.asking(*(parts[place] for place in sorted(parts)), after_stem=source.draw.say(shown))
