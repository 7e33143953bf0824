"""A game of Village Idiot in play: its rounds, the gestures that the Mayor's rules ask for, and calling out."""

from collections.abc import Generator, Iterable
from copy import copy
from random import Random
from typing import Self

from engine.game import Event, Json, Move
from engine.match import Match, Player
from engine.village.moves import is_penalty
from engine.village.position import Village
from firmware.games.village.evening import Evening
from firmware.games.village.pace import PAUSE, Lap, held_for
from firmware.games.village.penalties import Penalties
from firmware.games.village.rituals import Gesture
from firmware.games.village.village_view import (
    CALL,
    DEAL,
    OWN_RULE,
    Caught,
    FalseCall,
    Fined,
    HeldMove,
    Interval,
    VillageView,
    gesture_action,
)
from firmware.storage.jobs import part_of
from firmware.table.live_game import LiveGame, Turn
from firmware.table.ranking import Ranking, by_totals
from firmware.table.views import Action

LONGEST_RULE = 120  # that a Mayor may type


class LiveVillage(LiveGame[Village]):
    """All the rounds so far, and any penalty that is still owed."""

    game = Village.game

    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self.evening, self._penalties = evening, Penalties(evening)
        self._gestures: set[Gesture] = set()  # of the person whose turn it is
        self._held: HeldMove | None = None
        self._lap: Lap | None = None  # until the first tick

    def rematch(self, rng: Random) -> Self:
        old = self.evening
        again = type(self)(Evening.deal(old.rounds[0].players, rng, old.length, old.with_rituals, old.points))
        again.with_rivals = self.with_rivals
        return again

    def copy_at(self, moves: int) -> Self:
        evening = copy(self.evening)
        evening.rounds, evening.rituals = (
            [*evening.rounds[:-1], self.match.rewound(moves)],
            evening.rituals[:],
        )
        then = type(self)(evening)
        then.with_rivals = self.with_rivals
        return then

    @property
    def match(self) -> Match[Village]:
        return self.evening.match

    @property
    def over(self) -> bool:
        return self.evening.over

    @property
    def has_begun(self) -> bool:
        return len(self.evening.rounds) > 1 or len(self.match) >= len(self.match.players)

    @property
    def chooser(self) -> int | None:
        """Between rounds it is a person who is the new Mayor; after a catch, a Mayor who has a card to give."""
        if self.match.turn is None:
            mayor = self.match.view(None).out[0]
            return mayor if mayor in self.match.people and not self.over else None
        giver = self._penalties.choosing_mayor()
        return self.match.turn if giver is None else giver

    def ranking(self) -> Ranking[Player]:
        return _ranking(self.evening)

    def view(self, seat: int | None) -> VillageView:
        shared, evening = self._shared_view(seat), self.evening
        playing = [] if self._penalties.due or not evening.rituals else shared["legal"]
        return VillageView(
            **shared,
            round=len(evening.rounds),
            rounds=evening.length,
            totals=[*evening.totals().items()],
            rules=evening.rituals[:],
            typed_rules=evening.typed_rules[:],
            gestures=[rule for rule in evening.rituals if playing and rule.gesture in self._gestures],
            reminders=self._penalties.reminders(playing),
            paying=self._penalties.due,
            held=self._held,
            let_pass=bool(self._lap and self._lap.let_pass),
            leisurely=not self.apart and self._pause() == PAUSE,
            interval=_interval(evening) if self.match.turn is None else None,
        )

    def legal(self, seat: int) -> list[Move]:
        if self._held or self.match.turn is None:
            return []
        if self._penalties.due:
            return self.match.view(seat).penalties() if seat == self._penalties.choosing_mayor() else []
        return super().legal(seat)

    def actions(self, seat: int) -> list[Action]:
        own: list[Action] = []
        if self._held:
            own = [CALL] if seat in self._watchers() - {self._held.seat} else []
        elif self.match.turn is None:
            own = [DEAL] if not self.over and self.chooser is None else self._decrees(seat)
        elif seat == self.chooser and not self._penalties.due:
            own = [gesture_action(rule.gesture) for rule in self.evening.rituals]
        return [*own, *super().actions(seat)]

    def attend(self, present: Iterable[Player]) -> None:
        self._held, self._gestures, self._lap = None, set(), None
        super().attend(present)

    def hand_over(self, seat: int, player: Player) -> None:
        leaving = self.match.players[seat]
        for earlier in self.evening.rounds[:-1]:
            if leaving in earlier.players:
                earlier.hand_over(earlier.players.index(leaving), player)
        super().hand_over(seat, player)

    def fine(self, seat: int) -> None:
        """The table has found that this seat broke a typed rule. It pays instead of its next move."""
        if self._held and self._held.seat == seat:
            self._held = None
        self._penalties.fine(seat)
        self._changed()

    # Between rounds

    def _decrees(self, seat: int) -> list[Action]:
        """The ready-made rules are listed. The Mayor may also compose one."""
        if seat != self.chooser:
            return []
        return [rule.decree for rule in self.evening.on_offer()] or [DEAL]

    def _allows(self, seat: int, action: Action) -> bool:
        is_a_rule = self.evening.decreed(action) or (self.apart and action.startswith(OWN_RULE))
        may_make_one = self.match.turn is None and seat == self.chooser
        return bool(is_a_rule and may_make_one) or super()._allows(seat, action)

    def _deal(self, action: Action) -> None:
        evening = self.evening
        if action.startswith(OWN_RULE):
            evening.next_round()
            evening.typed_rules.append(action.removeprefix(OWN_RULE))
        else:
            evening.next_round(evening.decreed(action) or (evening.aimed() if evening.with_rituals else None))
        self.notes, self._lap = [], None
        self._room.hurrying.clear()
        self._changed()
        self.save(self)

    # A turn

    def _act(self, seat: int, action: Action) -> None:
        gestures = {gesture_action(rule.gesture): rule.gesture for rule in self.evening.rituals}
        if self.match.turn is None:
            self._deal(action)
        elif action in gestures:  # the same again takes it back
            self._gestures ^= {gestures[action]}
            self._tell()
        elif action == CALL:
            self._let_go(caller=seat)
        elif self._penalties.due:
            self._play(action)
        else:
            self._attempt(action, self._gestures)

    def _hurry(self, seat: int) -> None:
        super()._hurry(seat)
        if self._held and self._watchers() - {self._held.seat} <= self._room.hurrying:
            self._let_go()

    def _play_a_turn(self) -> Turn:
        mover = self.match.turn
        self._lap = self._lap or Lap(self._now)
        if held := self._held:
            while self._now < held.closes:
                yield held.closes
            self._let_go(in_silence=True)
        elif mover is None:
            return
        elif self._penalties.collect():
            self._changed(Fined(mover))
            self.save(self)
        elif self._penalties.due and self._penalties.choosing_mayor() is None:
            self._play(self._penalties.payment())
        elif self.chooser in self._room.present(self.match):
            self._room.hurrying.clear()
        elif self.chooser not in self.match.people:
            move = yield from self._think(self._pause(), self._pause())
            self._attempt(move, set(self._penalties.bots_gestures(move) if self.evening.rituals else []))

    def _watchers(self) -> set[int]:
        """The people for whom each move is held open. Those who are out have put the device down, but not a phone."""
        out = () if self.apart else self.match.view(None).out
        return self._room.present(self.match).difference(out) if self.evening.rituals else set()

    def _pause(self) -> int:
        lap, people = self._lap or Lap(self._now), self._room.present(self.match)
        return lap.pause(self.match.view(None), people, self._now)

    def _attempt(self, move: Move, gestures: set[Gesture]) -> None:
        """While anyone watches, every person's move is held open, and those of a bot that are worth it."""
        mover = self.match.view(None).mover
        if self.apart:  # to let one move pass is not to let all pass
            self._room.hurrying.clear()
        is_watched = not self._watchers() - {mover} <= self._room.hurrying
        if not (
            is_watched and (mover in self.match.people or self._penalties.is_worth_watching(move, gestures))
        ):
            if self._lap:
                self._lap.let_pass = False
            self._judge(move, gestures, None)
            return
        done = [rule for rule in self.evening.rituals if rule.gesture in gestures]
        self._held = HeldMove(
            mover, move, done, self._now, self._now + held_for(len(done), self.pace, self.apart)
        )
        self._changed()

    def _let_go(self, caller: int | None = None, in_silence: bool = False) -> None:
        assert self._held
        held, self._held = self._held, None
        if self._lap:
            self._lap.resume(self._now - held.opened, in_silence)
        self._judge(held.move, {rule.gesture for rule in held.done}, caller)

    def _judge(self, move: Move, gestures: set[Gesture], caller: int | None) -> None:
        """Whoever calls or is called sees it, even if they were hurrying."""
        mover, call = self.match.view(None).mover, self._penalties.judge(move, gestures, caller, self.apart)
        if not call:
            self._play(move)
            return
        caller = self.match.players.index(call.caller) if call.caller else None
        self._room.hurrying -= {mover, caller}
        if call.lapse:
            self._changed(Caught(mover, caller, call.lapse.ritual, call.lapse.owed))
            self.save(self)
        else:
            self._tell(FalseCall(mover, caller))
            self._play(move)

    def _play(self, move: Move) -> None:
        event = self.match.play(move)
        self._penalties.settle()
        self._gestures = set()
        if event.seat in self._room.present(self.match):
            self._lap = Lap(self._now)
        self._changed(event)
        self.save(self)

    # Undoing and saving

    def _last_move_of(self, seat: int) -> int | None:
        settled = not (self._penalties.due or self._held or self.match.turn is None)
        return super()._last_move_of(seat) if settled else None

    def _rewind(self, moves: int) -> None:
        self.evening.rounds[-1], self._gestures = self.match.rewound(moves), set()

    def _bars_undo(self, event: Event) -> bool:
        return is_penalty(event.move)

    def _to_json(self) -> Json:
        return {"evening": self.evening.to_json(), "penalties": self._penalties.to_json()}

    @classmethod
    def _from_json(cls, data: Json) -> Self:
        game = cls(Evening.from_json(data["evening"]))
        game._penalties.load(data["penalties"])
        return game


def _ranking(evening: Evening) -> Ranking[Player]:
    return by_totals(evening.totals(), evening.flips())


def _interval(evening: Evening) -> Interval:
    choosing = evening.with_rituals and not evening.over
    return Interval(
        order=evening.finishes()[-1],
        points=evening.points,
        on_offer=evening.on_offer() if choosing else [],
        aimed=evening.aimed() if choosing else None,
        flips=[[*flip.items()] for flip in evening.flips()] if evening.over else [],
        places=[*_ranking(evening).places.items()] if evening.over else [],
    )


def with_checkpoints(data: Json) -> Generator[float, None, Json | None]:
    """A job that replays a save which has no checkpoint, and gives it with them. None if it has them."""
    old, new = data["evening"]["rounds"], list[Json]()
    if all("checkpoint" in each for each in old):
        return None
    for each in old:
        match = yield from part_of(Match.replayed(each, Village), len(new), len(old))
        new.append(match.to_json())
    return data | {"evening": data["evening"] | {"rounds": new}}
