"""A game of Idiot in play: the swap, jumping in, the suits, and the tally of its rematches."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from engine.bots import Bot
from engine.cards import Rank, ranks
from engine.game import Event, Json, Move
from engine.idiot.moves import face_up, parse
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.match import Match, Player
from engine.seal import is_sealed, sealed
from firmware.games.idiot.glimpses import Glimpse, Sight, glimpse
from firmware.games.idiot.habits import HABITS, Style
from firmware.games.idiot.suits import Suit, Suits
from firmware.games.idiot.tally import Tally
from firmware.table.live_game import LiveGame, Turn
from firmware.table.ranking import Ranking, by_order
from firmware.table.views import Action, View

PAUSE = 700  # ms that a bot's turn takes at least
LONGEST_THOUGHT = 2000
# The ms that a person has in which to jump in, by the best bot at the table; and that a bot leaves before it does.
FAIR_MOMENT = {"easy": 3000, "normal": 2300, "hard": 1700, "expert": 1300, "master": 1100}


@dataclass
class Jump:
    """A play that this seat may make out of turn, and the time that the table is held for it."""

    move: Move
    opened: int
    closes: int


@dataclass
class IdiotView(View[Idiot]):
    """``suits`` has those of this seat's own cards, by rank, with those in the hand first."""

    suits: dict[Rank, list[Suit]]
    last_suit: Suit  # of the card that was played last
    jump: Jump | None
    tally: Tally  # with this game, once it is over
    glimpse: Glimpse
    by_habit: bool  # the latest move was a rival's, and their level would have made another


class LiveIdiot(LiveGame[Idiot]):
    """One deal, from the swap to the Idiot."""

    game = Idiot.game

    def __init__(self, match: Match[Idiot], tally: Tally | None = None, bot: Bot | None = None) -> None:
        """``tally`` is of the games before this one. ``bot`` plays every bot's seat, and may think for any time."""
        super().__init__()
        self._match, self._bot = match, bot
        self._tally = tally or Tally.fresh(len(match.players))
        self._suits: Suits | None = None
        self._swaps: dict[int, Move] = {}  # chosen, and waiting for the seats before
        self._jumps: dict[int, Jump] = {}  # that the table is being held for
        self._habit_at = -1  # the number of moves, after the latest that a habit chose
        self.sights: set[Sight] = set()  # what the people may see besides
        self.habits: dict[str, Style] = HABITS
        self.stand_ins: dict[str, Bot] = {}  # they play for the rivals of these names
        self._make_the_swaps()

    @classmethod
    def deal(cls, players: Sequence[Player], rng: Random, rules: Rules, tally: Tally | None = None) -> Self:
        """A second deck is shuffled in if one would not go round."""
        seats = len(players)
        if seats > rules.most_players:
            rules = replace(rules, decks=2)
        tally = tally or Tally.fresh(seats, rng.randrange(seats) if rules.starter == "dealer" else -1)
        return cls(Match(Idiot.deal(seats, rng, rules, tally.dealer), players, rng.getrandbits(32)), tally)

    def rematch(self, rng: Random) -> Self:
        again = self.deal(self.match.players, rng, self.match.view(None).rules, self.tally)
        again.with_rivals = self.with_rivals
        return again

    def same_deal(self) -> Self:
        """Its cards are known now, so only the tally counts it."""
        again = type(self)(self.match.rewound(0), self.tally._replace(dealer=self._tally.dealer))
        again.id, again.with_rivals = "", self.with_rivals
        return again

    def copy_at(self, moves: int) -> Self:
        then = type(self)(self.match.rewound(moves))
        then.with_rivals, then.sights = self.with_rivals, self.sights
        then.habits, then.stand_ins = self.habits, self.stand_ins
        return then

    @property
    def match(self) -> Match[Idiot]:
        return self._match

    @property
    def over(self) -> bool:
        return self.match.turn is None

    @property
    def has_begun(self) -> bool:
        return len(self.match) >= 2 * len(self.match.players)  # the swap is a move too

    @property
    def tally(self) -> Tally:
        return self._tally.after(self.match.view(None).out) if self.over else self._tally

    @property
    def suits(self) -> Suits:
        self._suits = self._suits or Suits.at_the_deal(self.match)
        self._suits.catch_up(self.match)
        return self._suits

    def ranking(self) -> Ranking[Player]:
        return by_order(self.match.players[seat] for seat in self.match.view(None).out)

    def view(self, seat: int | None) -> IdiotView:
        shared, suits, own = self._shared_view(seat), self.suits, {}
        if seat is not None:
            position = shared["position"]
            if position.swapping and shared["legal"]:  # everyone chooses at once, so it is their turn too
                position.turn = seat
            own = {
                rank: suits.held(seat, rank)[:] for rank in ranks(position.hands[seat] + position.ups[seat])
            }
        jump = None if seat is None else self._jumps.get(seat)
        seen = (
            glimpse(self.match.peek(), seat, self.sights) if self.sights and seat is not None else Glimpse()
        )
        by_habit = self._habit_at == len(self.match)
        return IdiotView(
            **shared,
            suits=own,
            last_suit=suits.last,
            jump=jump,
            tally=self.tally,
            glimpse=seen,
            by_habit=by_habit,
        )

    def legal(self, seat: int) -> list[Move]:
        """In the swap, everyone chooses at the same time."""
        view = self.match.view(seat)
        if view.swapping and seat > view.mover and seat not in self._swaps:
            view.turn = seat
        return view.legal_moves() if view.turn == seat else []

    def actions(self, seat: int) -> list[Action]:
        jumps = [move for move in self.match.view(seat).jumps() if parse(move).jumper == seat]
        return [*jumps, *super().actions(seat)]

    def is_holding_for(self, seat: int) -> bool:
        return seat in self._jumps

    def restart_the_turn(self) -> None:
        self._jumps = {}
        super().restart_the_turn()

    def hand_over(self, seat: int, player: Player) -> None:
        if self.match.players[seat].level:  # a bot's cards have had no suits
            self._suits = None
        self.match.hand_over(seat, player)
        self._make_the_swaps()
        super().hand_over(seat, player)

    def _allows(self, seat: int, action: Action) -> bool:
        return super()._allows(seat, face_up(parse(action).cards) if _is_a_swap(action) else action)

    def _may_come_late(self, action: Action) -> bool:
        return _is_a_swap(action)

    def _act(self, seat: int, action: Action) -> None:
        if _is_a_swap(action):
            self._swaps[seat] = action
            self._make_the_swaps()
            self._changed()
            self.save(self)
        else:
            self._play(action)

    def _play(self, move: Move) -> None:
        event = self.match.play(move)
        self._changed(*self.match.log(event.seat, since=-1))  # with what was drawn, for the one who drew it
        self.save(self)

    def _make_the_swaps(self) -> None:
        """The rules take them in the order of the seats. Bots need no time for theirs."""
        match = self.match
        while (view := match.view(None)).swapping and (
            view.mover in self._swaps or view.mover not in match.people
        ):
            *_, move = [self._swaps.pop(view.mover)] if view.mover in self._swaps else match.think()
            self._changed(match.play(move))

    def _play_a_turn(self) -> Turn:
        yield from self._wait_for_jumps()
        if self.chooser in self._room.present(self.match):
            self._room.hurrying.clear()
            if jump := self.match.bots_jump():
                too_slow = self._now + self._fair_moment
                while self._now < too_slow:
                    yield too_slow
                self._play(jump)
        elif self.chooser is not None and self.chooser not in self.match.people:
            yield from self._play_for_a_bot(self.chooser)

    def _play_for_a_bot(self, seat: int) -> Turn:
        name = self.match.players[seat].name
        bot = self._bot or self.stand_ins.get(name)
        move = usual = yield from self._think(PAUSE, float("inf") if self._bot else LONGEST_THOUGHT, bot)
        if jump := self.match.bots_jump():
            move = jump
        elif not bot and seat in self.rivals and name in self.habits:
            move = self.habits[name](self.match.view(seat), usual)
            self._habit_at = len(self.match) + 1 if move != usual else -1
        self._play(move)

    def _wait_for_jumps(self) -> Turn:
        """Until everyone who could jump in has had a fair moment, or has let it go."""
        closes = self._now + self._fair_moment
        for seat in self._room.present(self.match):
            if own := [move for move in self.match.view(seat).jumps() if parse(move).jumper == seat]:
                self._jumps[seat] = Jump(own[-1], self._now, closes)
        if self._jumps:
            self._room.hurrying.clear()
            self._tell_of_jumps()
            while self._now < closes and self._jumps.keys() - self._room.hurrying:
                yield closes
            self._jumps = {}
            self._tell_of_jumps()

    def _tell_of_jumps(self) -> None:
        """Between phones, a change that everybody hears of would give away that somebody can jump in."""
        if not self.apart:
            self._tell()

    @property
    def _fair_moment(self) -> int:
        return min(FAIR_MOMENT[player.level or "easy"] for player in self.match.players)

    def _rewind(self, moves: int) -> None:
        self._match, self._suits, self._habit_at = self.match.rewound(moves), None, -1

    def _bars_undo(self, event: Event) -> bool:
        return event.blind or _is_a_swap(event.move)

    def _to_json(self) -> Json:
        match = self.match.to_json()
        suits = sealed(self.suits.to_json(), match)
        return {
            "match": match,
            "suits": suits,
            "tally": self._tally._asdict(),
            "swaps": [*self._swaps.items()],
        }

    @classmethod
    def _from_json(cls, data: Json) -> Self:
        match = Match.from_json(data["match"], Idiot)
        suits = Suits.from_json(data["suits"], match) if is_sealed(data.get("suits"), data["match"]) else None
        game = cls(match, Tally.from_json(data["tally"], len(match.players)) if "tally" in data else None)
        game._suits, game._swaps = suits, {int(seat): str(move) for seat, move in data.get("swaps", [])}
        return game


def with_checkpoints(data: Json) -> Generator[float, None, Json | None]:
    """A job that replays a save which has no checkpoint, and gives it with them. None if it has them."""
    if "checkpoint" in data["match"]:
        return None
    match = yield from Match.replayed(data["match"], Idiot)
    return data | LiveIdiot(match)._to_json()


def _is_a_swap(action: Action) -> bool:
    return action.startswith("up:")
