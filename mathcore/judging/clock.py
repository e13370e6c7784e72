"""3:30 may be a ratio or a time of day."""

from math import gcd

from mathcore.judging.verdicts import UNSURE, WRONG, Finding
from mathcore.tree import Node, Number


def judge_if_times(wanted: tuple[Node, ...], given: tuple[Node, ...]) -> Finding | None:
    """For two ratios whose terms differ. None if they are to be compared as ratios."""
    key, response = _time_of_day(wanted), _time_of_day(given)
    if key and response:
        (hour, minutes), (other_hour, other_minutes) = key, response
        earlier = wanted if hour < other_hour else given
        if minutes == other_minutes and abs(hour - other_hour) == 12 and not _has_leading_zero(earlier[0]):
            return UNSURE  # 3:30 does not say which half of the day it is in.
    if any(map(_has_leading_zero, wanted)):
        return WRONG
    # A teacher would have cancelled a ratio, so 3:30 beside 4:40 is more likely a wrong time.
    return UNSURE if key and response and gcd(*key) > 1 and key[0] * response[1] == key[1] * response[0] else None


def _time_of_day(terms: tuple[Node, ...]) -> tuple[int, int] | None:
    match terms:
        case (Number(hour, written), Number(minutes, digits)) if (written + digits).isdigit() and len(digits) == 2:
            return (int(hour), int(minutes)) if hour < 24 and minutes < 60 else None
    return None


def _has_leading_zero(term: Node) -> bool:
    return isinstance(term, Number) and term.text[0] == "0" and term.text[1:].isdigit()
