"""Looking back over a game for the moves that cost most, judged only on what the player could see."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.bots.search import Study, play_out
from engine.bots.strong import expert
from engine.bots.tactics import WIN
from engine.game import Move
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.match import Match

WORLDS = 300
# A game has some thirty choices, so two standard errors would accuse the innocent in most games.
SURE = 3
WORTH_TELLING = 0.03
MOST = 3


class Mistake(NamedTuple):
    """A move, and one that would clearly have done better."""

    number: int  # how many moves came before it
    view: Idiot
    played: Move
    better: Move
    chance: float  # of not ending as the Idiot, after the move that was played
    better_chance: float


def _escapes(world: Idiot, seat: int) -> tuple[int, int]:
    """A judge for which every place but the last is a win."""
    _, work = play_out(world, seat)
    escaped = seat in world.out[: len(world.hands) - 1] and not world.stalemate
    return WIN if escaped else 0, work


class Review:
    """One seat's moves in a finished game. Run ``work`` to its end, then read ``mistakes``."""

    def __init__(self, match: Match[Idiot], seat: int) -> None:
        self._match, self._seat = match, seat
        self._found: list[Mistake] = []
        self.progress = 0.0

    @property
    def mistakes(self) -> list[Mistake]:
        """The costliest first."""
        return sorted(self._found, key=lambda mistake: mistake.chance - mistake.better_chance)[:MOST]

    def work(self) -> Iterator[object]:
        """Yields between slices of work."""
        replay = self._match.rewound(0)
        for number, event in enumerate(self._match.log(self._seat)):
            self.progress = number / len(self._match)
            if event.seat == self._seat == replay.turn and parse(event.move).kind not in ("up", "flip"):
                yield from self._judge(number, replay.view(self._seat), event.move, replay.rng_for("hint"))
            replay.play(event.move)
        self.progress = 1.0

    def _judge(self, number: int, view: Idiot, played: Move, rng: Random) -> Iterator[object]:
        better = played
        for better in expert(view, rng):
            yield better
        if better == played:
            return
        # Fresh worlds, because those in which the move was chosen flatter it.
        study = Study(view, rng, [better, played], _escapes)
        for worlds in (WORLDS // 4, WORLDS - WORLDS // 4):
            yield from study.sample([better, played], worlds)
            lead, error = study.lead(better, played)
            if lead <= error / 2:  # no more trials are worth a Zero's time
                return
        if lead > max(SURE * error, WORTH_TELLING):
            self._found.append(
                Mistake(number, view, played, better, study.chance(played), study.chance(better))
            )
