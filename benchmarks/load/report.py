from dataclasses import dataclass, field


@dataclass
class Report:
    """Says each figure as it is measured, and the judged ones again at the end."""

    verdicts: list[tuple[bool, str]] = field(default_factory=list)

    def say(self, line: str) -> None:
        print(line, flush=True)

    def judge(self, is_met: bool, figure: str) -> None:
        self.verdicts.append((is_met, figure))
        self.say(f"  => {figure}")

    def close(self, title: str) -> int:
        self.say(f"\n{title}")
        for is_met, figure in self.verdicts:
            self.say(f"{'met ' if is_met else 'MISS'}  {figure}")
        return int(not all(is_met for is_met, _ in self.verdicts))
