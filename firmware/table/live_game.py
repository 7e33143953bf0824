"""A game in play, with no screen. It alone holds the true position, runs the bots and the timers, and saves."""

import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any, ClassVar, Generic, Self

from engine.bots import Bot
from engine.errors import IllegalMove, quote
from engine.game import Event, Json, Move
from engine.match import Match, Player
from engine.seal import is_sealed, sealed
from firmware.storage.shapes import by_name, one
from firmware.table.ranking import Ranking
from firmware.table.rivals import rival_in
from firmware.table.room import Room
from firmware.table.views import HINT, HURRY, UNDO, Action, P, View

Turn = Iterator[int]  # the game's own part in a turn. It yields each time at which it wants to go on.

KEPT_EVENTS = 100


class LiveGame(ABC, Generic[P]):
    """Give it ``submit`` for each action, and ``tick`` whenever it is ``due``. Then ask for ``view`` and ``events``.

    Times are in ms. A game that nobody ticks stands still, which is how a screen holds it during an animation.
    """

    game: ClassVar[str]  # the engine's name for it

    def __init__(self) -> None:
        self.id = os.urandom(6).hex()  # the statistics know it by this; empty if it is not to be counted
        self.save: Callable[[Any], object] = lambda game: None  # called after each change that must last
        self.pace = 1.0  # the bots' pauses are multiplied by it
        self.allows_undo = True
        self.apart = (
            False  # each person has a screen of their own, so people watch each other and race to jump in
        )
        self.with_rivals = False  # bots that bear a rival's name have that rival's face, habit and record
        self.hinted = self.retried = False
        self.notes: list[Any] = []  # the review's, on the deal that is on the table
        self.tips: list[str] = []  # that a beginner has been given
        self.people: dict[str, str] = {}  # each named person's id on the roster, by their name at the table
        self.league_key = ""  # the history will know it by this; empty if it is not to go there, or has gone
        self.date = ""  # of the deal, for the history
        self.at = 0
        self.due: int | None = 0
        self._now = 0
        self._turn: Turn | None = None
        self._events: deque[tuple[int, Any]] = deque(maxlen=KEPT_EVENTS)
        self._room = Room()

    # What each game fills in

    @property
    @abstractmethod
    def match(self) -> Match[P]:
        """The deal on the table. It is for saves and for the coach; a screen gets a ``Seat``."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def has_begun(self) -> bool:
        """Whether everyone has had a turn, so that to leave would be to give up."""

    @abstractmethod
    def ranking(self) -> Ranking[Player]:
        """Once the game is over."""

    @abstractmethod
    def view(self, seat: int | None) -> View[P]: ...

    @abstractmethod
    def copy_at(self, moves: int) -> Self:
        """The deal on the table after so many moves. The copy is not saved."""

    @abstractmethod
    def _play_a_turn(self) -> Turn: ...

    @abstractmethod
    def _act(self, seat: int, action: Action) -> None:
        """Carry out a move or an action of this game's own, which has been found legal."""

    @abstractmethod
    def _rewind(self, moves: int) -> None: ...

    @abstractmethod
    def _bars_undo(self, event: Event) -> bool: ...

    @abstractmethod
    def _to_json(self) -> Json: ...

    @classmethod
    @abstractmethod
    def _from_json(cls, data: Json) -> Self: ...

    # For its clients

    @property
    def chooser(self) -> int | None:
        """The seat that the game is waiting for."""
        return self.match.turn

    def legal(self, seat: int) -> list[Move]:
        return self.match.view(seat).legal_moves() if seat == self.chooser else []

    def actions(self, seat: int) -> list[Action]:
        """All that this seat may do besides its legal moves."""
        return [HURRY, HINT, *([UNDO] if self._last_move_of(seat) is not None else [])]

    def is_holding_for(self, seat: int) -> bool:
        """Whether the table is being held, for this seat to play out of turn."""
        return False

    def events(self, seat: int | None, since: int) -> list[Any]:
        """What has happened after the view whose ``at`` this is, as the seat saw it."""
        new = (event for at, event in self._events if at > since)
        return [event.seen_by(seat) if isinstance(event, Event) else event for event in new]

    def submit(self, seat: int, action: Action, now: int, at: int | None = None) -> None:
        """Raises ``GameError``, and changes nothing, unless this person may do that.

        ``at`` is that of the view in which it was chosen, if the game may have gone on since.
        """
        if seat not in self.match.people:
            raise IllegalMove(f"no person sits in seat {seat}")
        if at not in (None, self.at) and not self._may_come_late(action):
            raise IllegalMove("the game has gone on since then")
        if not self._allows(seat, action):
            choices = " ".join(self.legal(seat))
            raise IllegalMove(
                f"{quote(action)} is not legal: {f'the moves are {choices}' if choices else 'wait'}"
            )
        self._now = now
        if action == HURRY:
            self._hurry(seat)
        elif action == UNDO:
            self._undo(seat)
        elif action != HINT:
            self._act(seat, action)
        elif not self.hinted:
            self.hinted = True
            self.save(self)

    def tick(self, now: int) -> bool:
        """Do whatever is due, for one slice. True if the game has changed."""
        if self.due is None or now < self.due:
            return False
        before, self._now, self.due = self.at, now, None
        self._turn = turn = self._turn or self._play_a_turn()
        due = next(turn, None)
        if self._turn is turn:  # or it has ended in a change, and the next turn is due
            self.due = due
        return self.at != before

    def announce(self, event: object) -> None:
        """Count a change that was made around the game, such as a vote."""
        self._tell(event)

    def restart_the_turn(self) -> None:
        """Drop the timers. The turn begins afresh at the next tick."""
        self._turn, self.due = None, 0

    def attend(self, present: Iterable[Player]) -> None:
        """Only these people are looking. Nothing is held open for the others, and no bot jumps in before them."""
        self._room.admit_only(self.match, present)
        self.restart_the_turn()

    def hand_over(self, seat: int, player: Player) -> None:
        """Give a seat to a bot, or back to a person. The game is then nobody's own, so it is not counted."""
        self.match.hand_over(seat, player)
        self.id = ""
        self._changed()
        self.save(self)

    @property
    def helped(self) -> bool:
        return self.hinted or self.retried

    @property
    def rivals(self) -> list[int]:
        return [
            seat for seat, player in enumerate(self.match.players) if self.with_rivals and rival_in(player)
        ]

    def to_json(self) -> Json:
        marks: Json = {
            "retried": self.retried,
            "hinted": self.hinted,
            "rivals": self.with_rivals,
            "id": self.id,
        }
        if self.people or self.league_key:
            marks |= {"people": self.people, "league_key": self.league_key, "date": self.date}
        review = sealed({"notes": self.notes}, self.match.seed)
        return self._to_json() | marks | {"review": review, "at": self.at, "tips": self.tips[:]}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """Raises if the save is not sound."""
        game = cls._from_json(data)
        game.retried, game.hinted = bool(data.get("retried")), bool(data.get("hinted"))
        game.with_rivals, game.at = bool(data.get("rivals")), int(data.get("at", 0))
        if is_sealed(data.get("review"), game.match.seed):
            game.notes = data["review"]["notes"]
        game.tips = [*map(str, data.get("tips", []))]
        game.people = by_name(str, data.get("people", {}))
        game.league_key, game.date = one(str, data.get("league_key", "")), one(str, data.get("date", ""))
        game.id = str(data.get("id", "" if game.over else game.match.seed))
        if not game.match.people:
            raise ValueError("no person plays")
        return game

    # For each game

    def _shared_view(self, seat: int | None) -> Json:
        """The fields of ``View``."""
        match, is_a_person = self.match, seat in self.match.people
        return {
            "at": self.at,
            "seat": seat,
            "players": match.players[:],
            "rivals": self.rivals,
            "position": match.view(seat),
            "moves_made": len(match),
            "recent": match.recent(seat),
            "chooser": self.chooser,
            "legal": self.legal(seat) if seat is not None and is_a_person else [],
            "actions": self.actions(seat) if seat is not None and is_a_person else [],
            "apart": self.apart,
            "hurried": seat in self._room.hurrying,
        }

    def _allows(self, seat: int, action: Action) -> bool:
        return action in self.legal(seat) or action in self.actions(seat)

    def _may_come_late(self, action: Action) -> bool:
        return False

    def _hurry(self, seat: int) -> None:
        self._room.hurrying.add(seat)
        if self.due is not None:
            self.due = min(self.due, self._now)

    def _tell(self, *events: Any) -> None:
        """Count a change. The turn goes on."""
        self.at += 1
        self._events.extend((self.at, event) for event in events)

    def _changed(self, *events: Any) -> None:
        """Count a change that ends the turn."""
        self._tell(*events)
        self.restart_the_turn()

    def _think(self, pause: int, longest: float, bot: Bot | None = None) -> Generator[int, None, Move]:
        """A slice at a time, so that the buttons stay live. The pause lets people follow the game."""
        ready, deadline = self._now + round(pause * self.pace), self._now + longest
        thoughts, best = self.match.think(bot), ""
        yield self._now + 1
        for move in thoughts:
            best = move or best
            yield self._now + 1
            if best and self._now >= deadline:
                break
        while self._now < ready and not self._room.all_hurry(self.match):
            yield ready
        return best

    def _last_move_of(self, seat: int) -> int | None:
        """Its number, if it may be taken back: it drew no card, and none has been turned over since."""
        for moves_ago, event in enumerate(reversed(self.match.recent(seat) if self.allows_undo else []), 1):
            if self._bars_undo(event):
                break
            if event.seat in self.match.people:
                return len(self.match) - moves_ago if event.seat == seat and not event.drawn else None
        return None

    def _undo(self, seat: int) -> None:
        """If that unsees anyone else's move, the game is marked as helped."""
        moves = self._last_move_of(seat) or 0
        self.retried |= any(event.seat != seat for event in self.match.log(None, since=moves))
        self._rewind(moves)
        self.notes = [note for note in self.notes if note[0] < moves]
        self._changed()
        self.save(self)
