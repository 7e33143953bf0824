"""A pocket game that saves itself at every move, and counts itself when it ends."""

import os
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Self

from engine.game import Event, Json, Move
from engine.games import GAMES
from engine.match import Match, Player
from engine.seal import is_sealed, sealed
from firmware.storage.jobs import Job
from firmware.storage.store import Store
from firmware.table.ranking import Ranking, by_order

if TYPE_CHECKING:
    from firmware.coach.review import Review
    from firmware.table.rivals import Rival


def _new_id() -> str:
    return os.urandom(6).hex()


class SavedGame(ABC):
    """There is one save for each kind of game, and a new game takes its place."""

    game: ClassVar[str]  # the engine's name for it, and the name of its save

    def __init__(self, store: Store) -> None:
        self.store = store
        self.retried = False  # a move was taken back with knowledge of what followed
        self.hinted = False
        self.with_rivals = False  # bots that bear a rival's name have that rival's face, habit and record
        self._review: Review | None = None
        self._notes: list[list[Any]] = []  # the review's, as they were saved, until it is asked for
        self._noted: int | None = None  # the seed of the deal that they are of
        self.id = _new_id()  # for the statistics to know it by; empty if it is not to be counted

    @classmethod
    @abstractmethod
    def from_json(cls, store: Store, data: Json) -> Self: ...

    @abstractmethod
    def to_json(self) -> Json: ...

    @property
    @abstractmethod
    def match(self) -> Match[Any]:
        """The deal on the table."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def ranking(self) -> Ranking[Player]:
        """Once the game is over."""

    def finish(self) -> list[Player]:
        """The players from the winner down."""
        return list(self.ranking().places)

    @abstractmethod
    def rewind(self, moves: int) -> None:
        """Go back to just after this many moves of the deal on the table."""

    @abstractmethod
    def moved(self) -> None:
        """Called after each move, before the save."""

    @classmethod
    def opens_at_once(cls, data: Json) -> bool:
        """False for a save that has no checkpoint, as the first release's have not."""
        return True

    @classmethod
    def brought_up_to_date(cls, data: Json) -> Generator[float, None, Json]:
        """A job whose result is the same save with its checkpoints."""
        yield 1
        return data

    def is_final(self, event: Event) -> bool:
        """Whether this move bars the undoing of itself and of all before it."""
        return event.blind

    def chooser(self) -> int | None:
        """The seat that the game is waiting for."""
        return self.match.turn

    @classmethod
    def parse(cls, store: Store, data: Json) -> Self:
        """The game in a save. Raises if the save is not sound."""
        saved = cls.from_json(store, data)
        saved.retried, saved.hinted = bool(data.get("retried")), bool(data.get("hinted"))
        saved.with_rivals = bool(data.get("rivals"))
        if is_sealed(data.get("review"), saved.match.seed):
            saved._notes, saved._noted = data["review"]["notes"], saved.match.seed
        saved.id = str(data.get("id", "" if saved.over else saved.match.seed))
        if not saved.match.people:
            raise ValueError("no person plays")
        return saved

    @classmethod
    def load(cls, store: Store) -> Self | None:
        """The game in the store. It is the same object each time, until something else is saved in its place."""
        saved = store.loaded.get(cls.game)
        if not isinstance(saved, cls):
            saved = store.loaded[cls.game] = store.load(cls.game, partial(cls.parse, store))
            if saved:
                saved._count()  # in case the power went between its last save and the statistics
        return saved

    @classmethod
    def upgrade(cls, store: Store) -> Job:
        """Replay a save that needs it, and store it with checkpoints. Any damage is left for ``load`` to report."""
        with suppress(Exception):
            if (data := store.peek(cls.game)) and not cls.opens_at_once(data):
                store.save(cls.game, (yield from cls.brought_up_to_date(data)))

    def save(self) -> None:
        # A game that is over must be in the statistics before another takes its place.
        after = None if "stats" in self.store.unreadable else "stats"  # but those might never be written
        self.store.save(self.game, self.written(), after=after)
        self.store.loaded[self.game] = self

    def written(self) -> Json:
        """What ``parse`` reads."""
        marks = {"retried": self.retried, "hinted": self.hinted, "rivals": self.with_rivals, "id": self.id}
        return (
            self.to_json()
            | marks
            | {"review": sealed({"notes": self._notes_of_this_deal()}, self.match.seed)}
        )

    @property
    def is_current(self) -> bool:
        """Whether no other game has taken its place."""
        return self.store.loaded.get(self.game) is self

    def _notes_of_this_deal(self) -> list[list[Any]]:
        notes: list[list[Any]] = [[*note] for note in self._review.notes] if self._review else self._notes
        return [note for note in notes if note[0] < len(self.match)] if self._noted == self.match.seed else []

    @property
    def review(self) -> "Review":
        """Of the first person's moves in the deal on the table."""
        from firmware.coach.review import Note, Review  # a resumed game starts sooner without it

        if not self._review or self._review.match is not self.match:
            notes = [Note(*fields) for fields in self._notes_of_this_deal()]
            self._review, self._noted = Review(self.match, self.match.people[0], notes), self.match.seed
        return self._review

    def review_work(self) -> Iterator[object]:
        """The review's work. Its notes are saved with the next move, or at once if there will be none."""
        review = self.review
        notes = len(review.notes)
        yield from review.work()
        if self.match.turn is None and len(review.notes) > notes and self.is_current:
            self.save()

    def play(self, move: Move) -> Event:
        event = self.match.play(move)
        self.moved()
        self.save()
        self._count()
        return event

    def _count(self) -> None:
        if self.over and self.id and len(self.match.people) == 1:
            self._record(self.ranking())

    @property
    def is_at_stake(self) -> bool:
        """Whether to deal over it would count as giving up."""
        return bool(self.id) and len(self.match.people) == 1 and not self.over and self.has_begun

    @property
    def has_begun(self) -> bool:
        """Whether there has been a move for each seat, besides any swap."""
        return len(self.match) >= len(self.match.players)

    def note_a_hint(self) -> None:
        if not self.hinted:
            self.hinted = True
            self.save()

    def give_up(self) -> None:
        if self.is_at_stake:
            me_last = sorted(self.match.players, key=lambda player: not player.level)
            self._record(by_order(me_last), given_up=True)

    @property
    def helped(self) -> bool:
        return self.retried or self.hinted

    def _record(self, ranking: Ranking[Player], given_up: bool = False) -> None:
        from firmware.pocket.stats import count_game, is_counted  # a resumed game starts sooner without it

        if is_counted(self.store, self.game, self.id):
            return
        self._record_form(ranking)  # first, so that a power cut between the two loses neither
        me, levels = self.match.players[self.match.people[0]], {player.level for player in ranking.places}
        # At a mixed table, the easiest.
        level = next(level for level in GAMES[self.game].bots if level in levels)
        count_game(
            self.store,
            self.game,
            level,
            won=ranking.winner == me,
            idiot=ranking.idiot == me and not given_up,
            helped=self.helped,
            game_id=self.id,
            given_up=given_up,
        )

    def _record_form(self, ranking: Ranking[Player]) -> None:
        from firmware.pocket.form import count_form

        me, rivals = self.match.players[self.match.people[0]], filter(self.rival, ranking.places)
        count_form(self.store, self.id, ranking, me, rivals, self.helped)

    def rival(self, player: Player) -> "Rival | None":
        """The rival that this player is, in a game that has them."""
        if not self.with_rivals:
            return None
        from firmware.table.rivals import rival_in

        return rival_in(player)

    def undo_point(self, seat: int) -> int | None:
        """The number of this seat's last move, if it drew no card and none has been turned over since."""
        for moves_ago, event in enumerate(reversed(self.match.recent(seat)), 1):
            if self.is_final(event):
                break
            if event.seat in self.match.people:
                return len(self.match) - moves_ago if event.seat == seat and not event.drawn else None
        return None

    def go_back(self, moves: int, seat: int) -> None:
        """Undo for this seat. If that unsees anyone else's move, the game is marked as helped."""
        if any(event.seat != seat for event in self.match.log(None, since=moves)):
            self.retried = True
        self.rewind(moves)
        self._notes, self._review = self._notes_of_this_deal(), None
