"""One marked answer, and how much it says about the student."""

from dataclasses import dataclass

TOP_DIFFICULTY = 3
PASSING_CREDIT = 0.8
CREDIT_KEPT_PER_HINT = 0.7
RAPID_SECONDS = 3
# A second try follows feedback on the first, and a rapid guess says little about the skill.
LIGHT_WEIGHT = 0.3


@dataclass(slots=True)
class Answer:
    """For generated questions `item` names a skill at one difficulty. `at` is in seconds since the epoch."""

    skill: str
    item: str
    credit: float = 0
    at: float | None = None
    difficulty: int = 2
    attempt: int = 1
    hints_used: int = 0
    guess_chance: float = 0
    seconds_taken: float | None = None
    has_figure: bool = False
    misconception: str = ""
    prerequisites: tuple[str, ...] = ()

    @property
    def is_right(self) -> bool:
        return self.credit >= PASSING_CREDIT

    @property
    def is_unaided_success(self) -> bool:
        return self.is_right and self.attempt == 1 and not self.hints_used

    @property
    def is_rapid_guess(self) -> bool:
        is_quick = self.seconds_taken is not None and 0 < self.seconds_taken < RAPID_SECONDS
        return is_quick and self.attempt == 1 and not self.is_right

    @property
    def outcome(self) -> float:
        return self.credit * CREDIT_KEPT_PER_HINT**self.hints_used

    @property
    def weight(self) -> float:
        return LIGHT_WEIGHT if self.attempt > 1 or self.is_rapid_guess else 1.0


def generated_item(skill: str, difficulty: int) -> str:
    return f"{skill}@{difficulty}"
