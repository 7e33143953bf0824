"""One seat's moves through a game, each judged only on what could be seen then."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.game import Move, Position
from engine.idiot.moves import flip
from engine.match import Match, Player
from firmware.coach.appraisal import SURE, Appraisal
from firmware.coach.chances import chance
from firmware.coach.reasons import Reason, proven_in, reason_for

WORTH_TELLING = 0.05  # of the chance
MOST = 3


class Note(NamedTuple):
    """One move, and the chance of not being the Idiot that it left. Saves hold the fields in this order."""

    number: int  # how many moves came before it
    played: Move
    chance: float
    better: Move = ""  # only if the move was a mistake
    better_chance: float = 0
    turns: int = 0  # in which another move was proven to go out, if this one was not


class Mistake(NamedTuple):
    """A move, and one that would clearly have done better."""

    number: int
    view: Any
    played: Move
    better: Move
    chance: float
    better_chance: float


def levels_against(players: Sequence[Player], view: Position) -> list[str]:
    """Of the mover's opponents. A person is taken to play as ``hard`` does."""
    return [players[seat].level or "hard" for seat in view.opponents(view.mover)]


class Review:
    """It can keep up with a game that is being played: ``work`` goes on from wherever it was last left."""

    def __init__(self, match: Match[Any], seat: int, notes: Sequence[Note] = ()) -> None:
        """``notes`` are those of an earlier review of the same moves."""
        self.match, self.seat = match, seat
        self.notes = [note for note in notes if note.number < len(match)]
        self._read = self.notes[-1].number + 1 if self.notes else 0  # moves
        self._in_hand: Iterator[object] = iter(())

    @property
    def progress(self) -> float:
        return self._read / len(self.match) if len(self.match) else 1.0

    @property
    def mistakes(self) -> list[Mistake]:
        """The costliest few, the worst first."""
        worst = sorted((note for note in self.notes if note.better), key=lambda n: n.chance - n.better_chance)
        return [
            Mistake(
                note.number, self.view_at(note), note.played, note.better, note.chance, note.better_chance
            )
            for note in worst[:MOST]
        ]

    def view_at(self, note: Note) -> Any:
        return self.match.rewound(note.number).view(self.seat)

    def reason(self, mistake: Note) -> Reason:
        """Why the better move beats the one that was played."""
        if mistake.turns:
            return proven_in(mistake.turns)
        return reason_for(self.view_at(mistake), mistake.better, mistake.played)

    def work(self) -> Iterator[object]:
        """Yields between slices of work, and ends when it has caught up."""
        while self._read < len(self.match):
            slice_done = next(self._in_hand, None)
            if slice_done is None:
                self._in_hand = self._read_on()
            else:
                yield slice_done

    def _read_on(self) -> Iterator[object]:
        yield from self.match.recall()
        event = self.match.event(self._read)
        if event.seat == self.seat and (before := self.match.rewound(self._read)).turn == self.seat:
            view = before.view(self.seat)
            played = flip(0) if event.move.startswith("flip") else event.move
            if played in view.legal_moves() and not getattr(view, "swapping", False):
                yield from self._weigh(before, view, played)
        self._read += 1
        yield self._read

    def _weigh(self, before: Match[Any], view: Position, played: Move) -> Iterator[object]:
        """The best move is weighed exactly as a hint weighs it, so that both give it one figure."""
        levels, hint = levels_against(before.players, view), Appraisal(view, before.rng_for("hint"))
        yield from hint.work()
        best, best_chance = hint.best, chance(hint, hint.best, levels)
        if played == best:
            self.notes.append(Note(self._read, played, best_chance))
            return
        both = Appraisal(view, before.rng_for("hint"), played)
        yield from both.work()
        turns = 0 if played in both.turns else both.turns.get(best, 0)
        note = Note(self._read, played, chance(both, played, levels), turns=turns)
        cost = min(best_chance, chance(both, both.best, levels)) - note.chance
        if cost >= WORTH_TELLING and (turns or both.gap.lead > SURE * both.gap.error):
            note = note._replace(better=best, better_chance=best_chance)
        self.notes.append(note)
