from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    # The ready-made scheme that is offered first.
    usual_curriculum: str
