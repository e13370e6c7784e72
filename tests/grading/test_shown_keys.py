import pytest
from django.utils import translation

from grading import keys
from questions.content import Key


@pytest.mark.parametrize(
    ("key", "english", "chinese"),
    [
        (Key(answers=("x=0 or x=4",)), r"$x = 0 \text{ or } x = 4$", r"$x = 0 \text{ 或 } x = 4$"),
        (Key(answers=("6",), unit="min"), r"$6\,\text{min}$", r"$6\,\text{分钟}$"),
    ],
)
def test_a_key_is_shown_in_the_readers_language(key, english, chinese):
    for language, shown in (("en", english), ("zh-hans", chinese)):
        with translation.override(language):
            assert keys.shown(key) == shown
