"""A student's working has one slip, and carries on soundly from it. Which line?"""

from itertools import islice

from curriculum.generators.problem import task
from curriculum.generators.reasoning.source import Source, numbered
from i18n import gettext_lazy as _
from mathcore import Verdict
from mathcore.miswork import miswork
from mathcore.working import Slip, Working, check_working, starting_line
from questions.calculations import final_key
from questions.content import Key, Option, Question, Step
from questions.parts import ChoicePart
from questions.validator.marking import verdict_on
from questions.validator.tasks.reasoning import LINE

MOST_LINES = 6
TRIES_AT_A_LINE = 4


def find_the_wrong_line(source: Source) -> Question | None:
    part, key = source.part, source.part.single_key
    lines = [step.maths for step in part.solution if step.maths]
    if key is None or key.is_text or key.tolerance or not 2 <= len(lines) <= MOST_LINES:
        return None
    given = starting_line(part.given, key.answers[0])
    for place in source.draw.shuffled(range(len(lines))):
        if any(_verdict(key, line) == Verdict.CORRECT for line in lines[:place]):
            continue
        for miswritten in islice(miswork(lines, place, given, source.draw.shuffled), TRIES_AT_A_LINE):
            working = check_working(miswritten, given=given, language=source.draw.language)
            is_named = working.lines[place].slip not in (None, Slip.UNKNOWN)
            is_alone = working.wrong_lines == [place] and not working.unsure_lines
            if is_named and is_alone and _verdict(key, miswritten[-1]) == Verdict.INCORRECT:
                return source.asking(_choice(source, miswritten, given, working), source.to_put_right())
    return None


def _verdict(key: Key, line: str) -> Verdict:
    return verdict_on(final_key(key), line if "=" in key.answers[0] else line.rpartition("=")[2])


def _choice(source: Source, lines: list[str], given: str, working: Working) -> ChoicePart:
    say, wrong = source.draw.say, working.wrong_lines[0]
    why = say(
        _(
            "Line {number} goes wrong. You could tell them: “{advice}”",
            number=wrong + 1,
            advice=working.lines[wrong].message,
        )
    )

    def option(place: int) -> Option:
        text = say(LINE.with_values(number=place + 1))
        if place == wrong:
            return Option(text=text, credit=1, feedback=why)
        sound = _("That line is right.")
        too_late = _("Something has gone wrong before that line.")
        return Option(text=text, feedback=say(sound if place < wrong else too_late))

    asked = _(
        "A student wrote this.\n\n{lines}\n\nWhich is the first wrong line?",
        lines=numbered(f"${line}$" for line in lines),
    )
    return ChoicePart(
        prompt=say(asked),
        skill=source.part.skill,
        options=tuple(map(option, range(len(lines)))),
        keeps_order=True,
        task=task("wrong-line", lines=lines, given=given),
        hints=(say(_("Start at the top. Work out each line yourself before you read it.")),),
        solution=(Step(text=why),),
    )
