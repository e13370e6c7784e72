"""Looks over a generated question as a proofreader would, and spoils its key."""

import re

IN_MATHEMATICS = {
    "a coefficient of 1": r"(?<![\d.^_a-z])(?<![\^_]\{)1[a-z](?![a-z])",
    "two signs together": r"[+-]\s*[+-]|\\(?:times|div)\s*-",
    "a floating-point number": r"\d\.\d{9}",
}
IN_PROSE = {
    "a plural after 1": r"(?<![\d.,/:-])\b1 (?!has|was|gives|means|makes|does|goes)[a-z]+[^siu\W]s\b",
    "a Python value": r"(?:Message|Fraction|Noun|Listed)\(|\{[a-z_.]{2,}\}|\d\.\d{9}",
    "an unpaired dollar sign": r"\$",
    "LaTeX outside dollar signs": r"\\[a-z]{3,}",
    "the wrong article": r"\b[Aa] (?!one|and|are|eur)(?:[aeio][a-z]{2}|8\b|11\b|18\b)",
}
FORMULA = re.compile(r"\$\$?([^$]+)\$\$?")
# What "\times" and "\frac" become in a string that is not raw.
CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f]")


def everything_said(question):
    texts = [question.stem, question.figure.alt if question.figure else ""]
    for part in question.parts:
        texts += [part.prompt, *part.hints, *(wrong.feedback for wrong in part.known_errors)]
        texts += [text for option in getattr(part, "options", ()) for text in (option.text, option.feedback)]
        texts += [f"{step.text} ${step.maths}$" if step.maths else step.text for step in part.solution]
        texts += [f"${key.answers[0]}$" for key in part.box_keys]
    return [text for text in texts if text]


def blemishes(question):
    found = []
    for text in everything_said(question):
        unescaped = text.replace(r"\$", "£")
        formulas, prose = " ; ".join(FORMULA.findall(unescaped)), FORMULA.sub("X", unescaped)
        found += [(name, text) for name, pattern in IN_MATHEMATICS.items() if re.search(pattern, formulas)]
        found += [(name, text) for name, pattern in IN_PROSE.items() if re.search(pattern, prose)]
        found += [("a control character", text)] if CONTROL_CHARACTER.search(text) else []
    return found


def with_wrong_key(question, place):
    part = question.parts[place]
    if hasattr(part, "options"):
        credits = [option.credit for option in part.options]
        moved = zip(part.options, credits[1:] + credits[:1], strict=True)
        change = {"options": tuple(option.model_copy(update={"credit": credit}) for option, credit in moved)}
    elif part.type == "blanks":
        change = {"blanks": (*part.blanks[:-1], _spoiled_key(part.blanks[-1]))}
    elif part.single_key:
        change = {"key": _spoiled_key(part.key)}
    elif part.type in ("grid", "proof"):
        change = {part.type: _spoiled_layout(getattr(part, part.type))}
    else:
        change = dict(part.with_key(part.wrong_answers()[0]))
    parts = list(question.parts)
    parts[place] = part.model_copy(update=change)
    return question.model_copy(update={"parts": tuple(parts)})


def _spoiled(answer):
    spoiled, changes = re.subn(r"\d+", lambda digits: str(2 * int(digits[0]) + 7), answer, count=1)
    return spoiled if changes else f"{answer}+7" if re.search("[a-z]$", answer) else "7"


def _spoiled_key(key):
    return key.model_copy(update={"answers": (_spoiled(key.answers[0]),)})


def _spoiled_layout(layout):
    """A grid or a proof holds its key as text, under one of these names."""
    name = next(name for name in ("key", "answer", "goal") if name in dict(layout))
    return layout.model_copy(update={name: _spoiled(getattr(layout, name))})
