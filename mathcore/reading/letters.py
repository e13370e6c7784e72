"""Whether a run of Latin letters is a word or a product of variables: "at" is one in "at 5" and the other in u + at."""

import re

from mathcore import words
from mathcore.languages.shape import Role
from mathcore.reading.context import Context
from mathcore.reading.tokens import INSIDE_A_RUN, NOTATION_WORDS

_OPERATOR_BEFORE = re.compile(r"(?:[+*/÷^_√±]|(?<![a-zA-Z]{3})-) *$")
_OPERATOR_AFTER = re.compile(r" *[+*/÷^_±]|-(?![a-zA-Z]{3})| - ")
_RELATION_BEFORE, _RELATION_AFTER = re.compile(r"[=<>≤≥≠] *$"), re.compile(r" *[=<>≤≥≠]")
_FUNCTIONS = re.compile(f"(?i:{INSIDE_A_RUN})")
_NEXT_WORD = re.compile(r" +([a-zA-Z']{2,}|[\d£$])")
_SOUNDS_LIKE_A_WORD = re.compile("[aeiouy]")
_FOLLOWS_A_VARIABLE = (Role.IS, Role.AND, Role.OR, Role.TO, Role.AT_LEAST, Role.AT_MOST)
_LONGEST_PRODUCT = 4


def is_algebra(run: str, before: str, after: str, context: Context) -> bool:
    word = run.lower()
    if len(run) == 1:
        return word not in words.ROLES or not _is_a_word_of_one_letter(run, before, after, context)
    if word in NOTATION_WORDS:
        return word not in words.ROLES
    if word[0] == "a" and word[1:] in NOTATION_WORDS and after.startswith("("):
        return True
    if "'" in run or word in words.SIGNS:
        return False
    is_in_a_sum = bool(_OPERATOR_BEFORE.search(before) or _OPERATOR_AFTER.match(after))
    is_a_side = bool(_RELATION_BEFORE.search(before) or _RELATION_AFTER.match(after))
    has_a_coefficient = before[-1:].isdigit() or before.endswith((")", "}", "π"))
    is_alone = not before.strip() and not after.strip()
    is_known = words.is_known(word)
    # The side BC is not the "bc" that children write for "because".
    is_a_segment = len(run) == 2 and run.isupper() and not _SOUNDS_LIKE_A_WORD.search(word)
    if is_a_segment and words.role_of(word) is Role.BECAUSE and (is_in_a_sum or is_a_side or before.endswith("{")):
        return True
    # What is left of "sinx" or "2hrpi".
    letters = run if word in ("and", "or") else _FUNCTIONS.sub("", run)
    if context.letters is not None and set(letters.lower()) <= context.letters_in_either_case | {"e"}:
        return not is_known or is_in_a_sum or is_a_side or has_a_coefficient or is_alone or letters not in (run, "e")
    if is_known:
        if context.letters is not None or words.role_of(word) in (Role.AND, Role.OR, Role.MORNING, Role.AFTERNOON):
            return False
        stands_as_a_term = has_a_coefficient or is_alone or (is_a_side and not _NEXT_WORD.match(after))
        return (len(letters) < 4 and is_in_a_sum) or (len(letters) < 3 and stands_as_a_term)
    if letters != run and len(letters) < 3:
        # The "abs" of "crabs" is no function.
        is_plainly_one = context.letters is None and (len(letters) < 2 or bool(_FUNCTIONS.match(run)))
        return is_in_a_sum or has_a_coefficient or is_a_side or is_plainly_one
    if len(run) > _LONGEST_PRODUCT:
        return context.letters is None and (list(word) == sorted(word) or not _SOUNDS_LIKE_A_WORD.search(word))
    if context.letters is not None:
        names_points = run.isupper() and (len(run) < 4 or list(run) == sorted(run)) and not re.search(r"\d *$", before)
        return names_points or (is_in_a_sum and not (len(run) > 2 and context.has_word(word)))
    is_spoken = len(run) > 3 and _SOUNDS_LIKE_A_WORD.search(word) and list(word) != sorted(word) and not run.isupper()
    return not is_spoken or is_in_a_sum or is_a_side or has_a_coefficient


def _is_a_word_of_one_letter(letter: str, before: str, after: str, context: Context) -> bool:
    """As "a" is in "a total of 5", and "I" in "I think"."""
    following = _NEXT_WORD.match(after)
    if not following or before[-1:].isdigit() or _OPERATOR_BEFORE.search(before):
        return False
    word = following[1].lower().replace("'", "")
    is_a_variable = letter in (context.letters or ())
    if not word.isalpha():
        return not is_a_variable and (context.letters is not None or bool(re.search("[a-z]{3}", before + after)))
    role = words.role_of(word)
    if role in (Role.UNIT_NAME, Role.NOT):
        return not is_a_variable
    is_a_sign = word in NOTATION_WORDS or (word in words.SIGNS and word not in words.ROLES)
    is_a_comparison = word in words.OPENINGS and role is Role.COMPARATIVE
    return not (is_a_sign or is_a_comparison or role in _FOLLOWS_A_VARIABLE) and (len(word) > 2 or role is not None)
