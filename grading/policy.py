"""The rules under which an exercise is done. The app that set the exercise supplies them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from grading.models import Exercise


@dataclass(frozen=True)
class ReleasePolicy:
    page_url: str
    next_url: str = ""
    # None allows any number.
    tries: int | None = 2
    # Otherwise the last one does.
    best_try_counts: bool = True
    # The first right value in the wrong form costs no try.
    forgives_form: bool = False
    accepts_answers: bool = True
    offers_hints: bool = True
    shows_marks: bool = True
    # Shown for a part once the student can no longer answer it.
    shows_solutions: bool = True
    # Asked just before a key would be shown: someone may still earn marks by it.
    holds_keys_back: Callable[[Exercise], bool] = field(default=lambda exercise: False, compare=False)
    # The work could be opened again, so a key that has been shown must be remembered.
    may_reopen: bool = False
    # The student may give up and see the solution.
    allows_giving_up: bool = False
    one_part_at_a_time: bool = False
    # The exercises set along with this one, itself included, by the numbers that the student sees.
    numbered: Callable[[], Mapping[str, Exercise]] = field(default=dict, compare=False)
    # Called when a page that was fetched ahead is put on the screen, with the time. Says whether it may stay.
    note_shown: Callable[[datetime], bool] = field(default=lambda at: True, compare=False)
    # Sent with each marked answer, to replace whatever else on the page has changed with it.
    beside_template: str = ""
    beside_context: Mapping[str, object] = field(default_factory=dict, compare=False)

    @property
    def ticks_lines(self) -> bool:
        """A tick can confirm an answer, so it is given only where tries are not what limits the marks."""
        return self.offers_hints and self.shows_marks and (self.allows_giving_up or self.tries is None)


_POLICIES: dict[str, Callable[[Exercise], ReleasePolicy]] = {}


def register_policy(origin: str, policy_of: Callable[[Exercise], ReleasePolicy]) -> None:
    _POLICIES[origin] = policy_of


def policy_for(exercise: Exercise) -> ReleasePolicy:
    return _POLICIES[exercise.origin](exercise)
