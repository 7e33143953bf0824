"""A call under a rule that the Mayor typed. No machine can judge that, so the table does."""

from dataclasses import dataclass

LENGTH = 15_000  # ms


@dataclass
class Vote:
    """Everyone who plays has a vote, the accused too. Those who say nothing do not count, and a tie acquits."""

    caller: str  # names at the table
    accused: str
    rule: str
    voters: list[str]
    closes: int
    guilty: dict[str, bool]

    @property
    def lead(self) -> int:
        return sum(1 if guilty else -1 for guilty in self.guilty.values())

    def is_settled(self, now: int) -> bool:
        still_to_vote = len(self.voters) - len(self.guilty)
        return now >= self.closes or self.lead > still_to_vote or self.lead + still_to_vote <= 0

    @property
    def convicts(self) -> bool:
        """The caller's word alone is not enough."""
        return self.lead > 0 and sum(self.guilty.values()) > 1
