"""How often a hint names a move, and a wrong answer gets a reason, over every shape of question. --show prints them."""

import argparse
import os
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from curriculum.generators import Variation, catalogue, propose  # noqa: E402
from grading import keys  # noqa: E402
from grading.giving_away import numbers_written  # noqa: E402
from grading.graders.protocol import Marking  # noqa: E402
from grading.hints import first_step, hint_on_working  # noqa: E402
from grading.objections import objection_to  # noqa: E402
from grading.objections.attempt import latex_of  # noqa: E402
from grading.outcomes import Verdict  # noqa: E402
from i18n import Message  # noqa: E402
from mathcore import parse_answer, to_latex, tree  # noqa: E402
from mathcore.next_move import next_move_after  # noqa: E402
from mathcore.working import check_working  # noqa: E402
from questions.answers import Answer  # noqa: E402
from questions.content import Key  # noqa: E402
from questions.parts.typed import TypedPart  # noqa: E402
from questions.request import GenerationRequest  # noqa: E402
from questions.validator.teaching import hint_faults  # noqa: E402
from tests.mathcore.routes import ROUTES  # noqa: E402

WRONG_ANSWERS_EACH = 4


def typed_parts(seeds: range) -> Iterator[tuple[str, Marking[TypedPart]]]:
    for skill, generator in catalogue().items():
        for shape, difficulty in generator.shapes.items():
            for seed in seeds:
                question = propose(GenerationRequest(skill, difficulty, "en"), seed, Variation(shape=shape)).question
                for part in question.parts:
                    if isinstance(part, TypedPart) and part.key and not part.key.is_text:
                        yield skill, Marking(question, part, Answer(), "en")


def leaks(said: str, marking: Marking[TypedPart], written: str) -> bool:
    """By the validator's rule for hints, or by a number of the key's that the student has not met."""
    part, seen = marking.part, f"{marking.text} {written}"
    assert part.key
    is_stated = any(hint_faults(part.model_copy(update={"hints": (said,)}), part.key, seen))
    return is_stated or bool(numbers_written(said) & numbers_written(part.key.answers[0]) - numbers_written(seen))


def hints_along_the_solution(marking: Marking[TypedPart]) -> Iterator[tuple[str, str, str]]:
    """After each line, until the one that has the answer."""
    part = marking.part
    lines = [step.maths for step in part.solution if step.maths]
    for count in range(1, len(lines)):
        if keys.judge_final_answer(marking, lines[count - 1].rpartition("=")[2]).verdict == Verdict.CORRECT:
            return
        hint = hint_on_working(replace(marking, answer=Answer(lines=tuple(lines[:count]))), may_judge=True) or {}
        said, kind = "", "nothing"
        if "step" in hint:
            said, kind = part.solution[hint["step"]].text, "next step's reason"
        elif hint:
            said = Message.from_json(hint["message"]).say("en")
            openings = {
                "Look again": "a sound line blamed",
                "Line ": "unreadable",
                "There is nothing": "nothing",
                "Now check": "nothing",
            }
            kind = next((name for start, name in openings.items() if said.startswith(start)), "move")
        yield kind, said, " ; ".join(lines[:count])


def wrong_answer(key: Key, chance: random.Random) -> str:
    """The key with one number changed: by a little, to any of its size, by a power of ten or in sign."""
    node = parse_answer(key.answers[0])
    numbers = [each for each in tree.walk(node) if isinstance(each, tree.Number)]
    if not numbers:
        return "7"
    old = chance.choice(numbers)
    near, any_size = old.value + chance.choice((-3, -2, -1, 1, 2, 3)), chance.randint(1, 2 * int(old.value) + 10)
    new = chance.choices(
        (near, any_size, old.value * Fraction(10) ** chance.choice((-1, 1)), -old.value), (4, 4, 1, 1)
    )[0]
    written = parse_answer(latex_of(Fraction(new)))
    return to_latex(tree.replaced(node, old, tree.Brackets(written) if new < 0 and old is not node else written))


def reasons_for_wrong_answers(marking: Marking[TypedPart], chance: random.Random) -> Iterator[tuple[str, str, str]]:
    assert marking.part.key
    for _ in range(WRONG_ANSWERS_EACH):
        try:
            response = wrong_answer(marking.part.key, chance)
        except (ValueError, OverflowError):
            continue
        outcome = keys.judge_final_answer(marking, response)
        if outcome.verdict != Verdict.INCORRECT or outcome.message or outcome.misconception:
            continue
        if objection := objection_to(response, marking.question, marking.part):
            yield "why it cannot be right", objection.say("en"), response
        elif step := first_step(marking.question, marking.part):
            yield "first step", step.say("en"), response
        else:
            yield "nothing", "", response


def other_routes() -> Counter[str]:
    counts = Counter[str]()
    for form, route in ROUTES:
        given, *lines = (line for line, _name in route)
        for count in range(len(lines)):
            move = next_move_after(check_working(lines[:count], given=given), given=given, form=form)
            counts["move" if move and not move.is_finished else "nothing"] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--show", action="store_true")
    options = parser.parse_args()
    chance, leaked = random.Random(options.first_seed), 0
    counts = {"Hints": Counter[str](), "Wrong answers": Counter[str](), "Other routes": other_routes()}
    for skill, marking in typed_parts(range(options.first_seed, options.first_seed + options.seeds)):
        found = {
            "Hints": hints_along_the_solution(marking),
            "Wrong answers": reasons_for_wrong_answers(marking, chance),
        }
        for title, each in found.items():
            for kind, said, written in each:
                counts[title][kind] += 1
                is_leak = leaks(said, marking, written)
                leaked += is_leak
                if options.show or is_leak:
                    print(f"{'LEAK ' * is_leak}{title}|{kind}|{skill}|{marking.part.given}|{written}|{said}")
    for title, count in counts.items():
        shares = (f"{kind} {number / count.total():.1%}" for kind, number in count.most_common())
        print(f"{title} ({count.total()}): {', '.join(shares)}")
    print(f"{leaked} state a key.")
    return bool(leaked)


if __name__ == "__main__":
    sys.exit(main())
