"""The ways in which reading and evaluating can fail."""

from mathcore.wording import ENGLISH, Words

_PLACE = Words(" Look at character {number}: {excerpt}", "请看第 {number} 个字符：{excerpt}")
_EXCERPT_REACH = 10


class Unreadable(ValueError):
    """Text that is not mathematics. `position` counts characters of the text as typed, from 0."""

    def __init__(self, problem: Words, position: int = 0, **values: object) -> None:
        super().__init__(problem, position)
        self.problem = problem
        self.position = position
        self.values = values
        self.text = ""

    def message(self, language: str = ENGLISH) -> str:
        said = self.problem.say(language, **self.values)
        if not self.text.strip():
            return said
        before = self.text[max(0, self.position - _EXCERPT_REACH) : self.position]
        after = self.text[self.position : self.position + _EXCERPT_REACH]
        excerpt = "".join(char if char.isprintable() else " " for char in f"{before}▸{after}")
        return said + _PLACE.say(language, number=self.position + 1, excerpt=excerpt)

    def __str__(self) -> str:
        return self.message()


class Undefined(ArithmeticError):
    """There is no real value: 1/0, the root of a negative, a set, a letter with no value given."""


class TooLarge(ArithmeticError):
    """There is a value, but it is beyond the limits."""


class Imprecise(TooLarge):
    """The value depends on more digits than are carried."""
