"""Notes of what is being done to both sides, which look like mathematics: "2x = 8 (-3)", or "-3  -3" underneath."""

import re

_UNDER_BOTH_SIDES = re.compile(r" *\(?([-+*/÷] ?[\w.]+)\)? +\(?\1\)? *")
_AT_THE_END = re.compile(r"(?P<line>[^=<>≤≥]*[a-zA-Z][^=<>≤≥]*[=<>≤≥][^=]*\w) \((?P<note>[-+] ?[\w.]+)\) *")
_ADDED = re.compile(r" *[-+] ?(?:[\d.]+[a-z]?|[a-z]) *")
_UNSOLVED = re.compile(r"^(?=.*[a-z]).*\w.*[-+].*[=<>≤≥]|[a-z].*[=<>≤≥].*[a-z]")
_HAS_SIDES = re.compile(r"[^ =].*[=<>≤≥]")


def without_margin_note(line: str, above: str, *, equation_follows: bool) -> str:
    """Both are `spelt`. After x = -3, the bracket of "y = 2 (-3)" is a factor."""
    if _UNDER_BOTH_SIDES.fullmatch(line) and _HAS_SIDES.search(above):
        return "both sides"
    if _ADDED.fullmatch(line) and equation_follows and _UNSOLVED.search(above.rpartition("\n")[2]):
        return "both sides"
    found = _AT_THE_END.fullmatch(line)
    if found and not re.search(rf"[a-zA-Z] *= *{re.escape(found['note'])}(?![\w.])", above):
        is_a_formula = re.match(r" *[a-zA-Z] *=.*(?:[a-zA-Z]|[\w)] *[-+] *\w)", found["line"])
        return line if is_a_formula else found["line"]
    return line
