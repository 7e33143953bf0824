"""A whole game of Village Idiot: its rounds, the reseating between them, and the Mayor's rules."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Self

from engine.errors import GameError
from engine.game import Json
from engine.match import Match, Player
from engine.village import scores
from engine.village.position import Village
from firmware.games.village.rituals import DONE_TO, MAY_BE_COMPOSED, RITUALS, Ritual, compose, unused_deeds

ON_OFFER = 3
OFTEN_OWED = MAY_BE_COMPOSED[1:6]  # but not at every turn


def _written(ritual: Ritual) -> str | list[str | None]:
    """A ready-made one is its name alone. Gestures follow from the order of the rules."""
    ready_made = RITUALS[ritual.name]
    if (ritual.when, ritual.binds) == (ready_made.when, ready_made.binds):
        return ritual.name
    return [ritual.name, ritual.when, ritual.binds]


class Evening:
    """``rounds`` holds a match for each round so far; the last is on the table."""

    def __init__(
        self, first: Match[Village], length: int, with_rituals: bool, points: Sequence[int] = scores.POINTS
    ) -> None:
        self.rounds = [first]
        self.length, self.with_rituals, self.points = length, with_rituals, tuple(points)
        self.rituals: list[Ritual] = []
        self.typed_rules: list[str] = []  # in the Mayors' own words
        self.joining: list[Player] = []  # at the next round, just before the Village Idiot

    @classmethod
    def deal(
        cls,
        players: Sequence[Player],
        rng: Random,
        length: int = scores.ROUNDS,
        with_rituals: bool = True,
        points: Sequence[int] = scores.POINTS,
    ) -> Self:
        """A new game, with its first round dealt."""
        return cls(
            Match(Village.deal(len(players), rng), players, rng.getrandbits(32)), length, with_rituals, points
        )

    @property
    def match(self) -> Match[Village]:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.match.turn is None and len(self.rounds) >= self.length

    def finishes(self) -> list[list[Player]]:
        """The finishing order of each round that is over. It is also the next round's seating."""
        return [
            [match.players[seat] for seat in match.view(None).out]
            for match in self.rounds
            if match.turn is None
        ]

    def totals(self) -> dict[Player, int]:
        return scores.totals(self.finishes(), self.points)

    def flips(self) -> list[dict[Player, int]]:
        """The cards that tied leaders flip, one dict for each try."""
        return scores.flips(scores.leaders(self.totals()), self.match.rng_for("flips"))

    def on_offer(self) -> list[Ritual]:
        """Ready-made rules for the new Mayor."""
        ready = [
            RITUALS[deed] for deed in unused_deeds(self.rituals) if RITUALS[deed].when in MAY_BE_COMPOSED
        ]
        drawn = self.match.rng_for("rituals").sample(ready, ON_OFFER) if self.with_rituals else []
        return [compose(each.name, each.when, each.binds, self.rituals) for each in drawn]

    def aimed(self) -> Ritual:
        """A bot Mayor's rule binds everyone. For a person, it is a draft aimed at whoever else has the most points."""
        seated, totals, rng = self.finishes()[-1], self.totals(), self.match.rng_for("rituals")
        leader = max(seated[1:], key=totals.__getitem__)
        title = None if seated[0].level else scores.title(seated.index(leader), len(seated))
        # Nobody is made to high-five themselves.
        deeds = [deed for deed in unused_deeds(self.rituals) if deed not in DONE_TO]
        return compose(rng.choice(deeds), rng.choice(OFTEN_OWED), title, self.rituals)

    def decreed(self, action: str) -> Ritual | None:
        """The rule whose ``decree`` this is, if a Mayor may make it now."""
        verb, _, parts = action.partition(":")
        if verb != "decree" or parts.count("/") != 2 or not self.with_rituals:
            return None
        (deed, when, binds), seats = parts.split("/"), len(self.match.players)
        titles = ["", *(scores.title(place, seats) for place in range(seats))]
        sound = deed in unused_deeds(self.rituals) and when in MAY_BE_COMPOSED and binds in titles
        return compose(deed, when, binds or None, self.rituals) if sound else None

    def next_round(self, ritual: Ritual | None = None) -> None:
        """Reseat and deal, with the Mayor's new ritual if there is one."""
        if self.match.turn is not None or self.over:
            raise GameError("no round is due")
        (*players, last), rng = self.finishes()[-1], self.match.rng_for("deal")
        players, self.joining = [*players, *self.joining, last], []
        if ritual:
            self._add(ritual.name, ritual.when, ritual.binds)
        self.rounds.append(
            Match(Village.deal(len(players), rng, first_round=False), players, rng.getrandbits(32))
        )

    def _add(self, deed: str, when: str, binds: str | None) -> None:
        self.rituals.append(compose(deed, when, binds, self.rituals))

    def to_json(self) -> Json:
        seldom = {"typed_rules": self.typed_rules, "joining": [player.name for player in self.joining]}
        return {key: value for key, value in seldom.items() if value} | {
            "length": self.length,
            "points": list(self.points),
            "rituals": [*map(_written, self.rituals)] if self.with_rituals else None,
            "rounds": [match.to_json() for match in self.rounds],
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        first, *later = (Match.from_json(match, Village) for match in data["rounds"])
        evening = cls(first, int(data["length"]), data["rituals"] is not None, [*map(int, data["points"])])
        for written in data["rituals"] or []:
            ready_made = RITUALS[written] if isinstance(written, str) else None
            evening._add(*((written, ready_made.when, ready_made.binds) if ready_made else written))
        evening.rounds += later
        evening.typed_rules = [*map(str, data.get("typed_rules", []))]
        evening.joining = [Player(str(name)) for name in data.get("joining", [])]
        seated = [
            [each for each in after.players if each in before.players]
            for before, after in pairwise(evening.rounds)
        ]
        if evening.finishes()[: len(later)] != seated:
            raise GameError("the seating does not follow from the rounds before")
        return evening
