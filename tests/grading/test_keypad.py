import re

import pytest
from django.template import Context

from grading.templatetags.exercises import keypad
from questions.content import Key
from questions.parts import ExpressionPart


@pytest.mark.parametrize(
    ("prompt", "letters"),
    [
        ("Simplify $2a + b$.", "abx"),
        ("Simplify 5m + 7m", "mxy"),
        ("化简：p + 3q", "pqx"),
        ("Is it a square? It's 4 across.", "xyn"),
    ],
)
def test_the_keypad_offers_the_questions_letters(prompt, letters):
    part = ExpressionPart(prompt=prompt, key=Key(answers=("z",)))
    assert "".join(re.findall(r">([a-z])</button>", keypad(Context(), part))) == letters
