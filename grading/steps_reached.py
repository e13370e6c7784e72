"""How far along a question's own solution some working has got, judged by the values that it has found."""

from fractions import Fraction
from itertools import permutations

from grading.giving_away import gives_a_key_away, numbers_written
from mathcore import tree
from mathcore.algebra.approximation import value_or_none
from mathcore.evaluation import close
from mathcore.reals import Real
from mathcore.working import LineFinding, Status, Working, read_working
from mathcore.working.shapes import is_equation, is_expression
from questions.content import Key, Part, Question

_MOST_NUMBERS = 12


def _results(line: LineFinding) -> list[Real]:
    """What its calculations come to. An equation that is still to be solved has none."""
    ends = []
    for node in line.maths:
        if is_expression(node):
            ends.append(node)
        elif isinstance(node, tree.Relation) and is_equation(node):
            is_worked_out = isinstance(node.sides[0], tree.Symbol) or not tree.variables(node.sides[0])
            ends += node.sides[-1:] if is_worked_out else ()
    return [value for end in ends if (value := value_or_none(end, {})) is not None]


def step_reached(working: Working, part: Part) -> int | None:
    """The furthest step whose result is in a sound line."""
    sound = [line for line in working.lines[: working.first_wrong] if line.status in (Status.RIGHT, Status.GIVEN)]
    found = [value for line in sound for value in _results(line)]
    steps = read_working([step.maths for step in part.solution])
    reached = (n for n, step in enumerate(steps) if any(close(a, b) for a in _results(step)[-1:] for b in found))
    return max(reached, default=None)


def may_be_told(words: str, question: Question, part: Part, *, written: str = "") -> bool:
    """Of a step's reason or a hint, while tries remain."""
    key = part.single_key
    if not words or key is None or key.is_text or gives_a_key_away(words, question, part, written=written):
        return False
    return not _is_one_sum_from(words, key, seen=numbers_written(f"{question.text_of(part)} {written}"))


def _is_one_sum_from(words: str, key: Key, *, seen: set[Fraction]) -> bool:
    """As "2 of the 8 sectors" is from a quarter, and "6 buses are full" from 7 buses."""
    values = [value for line in read_working(key.answers[:1]) for value in _results(line)]
    numbers = sorted(numbers_written(words))[:_MOST_NUMBERS]
    made = [each for a, b in permutations(numbers, 2) for each in (a + b, a - b, a * b, a / b if b else a)]
    made += [each + 1 for each in numbers if each not in seen]
    return any(close(each, value) for each in made for value in values)
