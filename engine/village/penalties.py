"""Who forgets the Mayor's rules, who notices, and who has to pay."""

from collections.abc import Container
from typing import NamedTuple

from engine.cards import HIDDEN, ONE
from engine.errors import GameError
from engine.game import Json, Move
from engine.match import Player
from engine.village.bots import gift
from engine.village.evening import Evening
from engine.village.moves import FORGET, TAKE, forget_with
from engine.village.position import Village
from engine.village.rituals import Gesture, Ritual, owed

# The chance that a bot forgets its rituals on one move, and that the sharpest bot notices a person's lapse.
FORGETS = {"easy": 0.3, "normal": 0.15, "hard": 0.08, "expert": 0.04, "master": 0.02}
NOTICES = {"easy": 0.5, "normal": 0.75, "hard": 0.9, "expert": 1.0, "master": 1.0}


class Lapse(NamedTuple):
    """A ritual that a person left out, and was caught at."""

    ritual: Ritual
    caught_by: Player | None  # None at a table with no bots


def giver_among(seats: int, village_idiot: int, forgetter: int, out: tuple[int, ...]) -> int | None:
    """Who gives the card at a table of real cards, if the discard pile is empty. The Mayor is in seat 0."""
    game = Village([ONE[HIDDEN]] * seats)
    game.mayor, game.village_idiot, game.turn, game.out = 0, village_idiot, forgetter, out
    return game.giver()


class Penalties:
    """What is owed in the round on the table."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.due = False  # the mover must pay instead of playing
        self._false_calls: list[int] = []  # a seat for each that is not paid yet

    def rituals(self, move: Move) -> list[Ritual]:
        """What the mover owes before this move."""
        return owed(self._evening.rituals, self._evening.match.view(None), move)

    def bot_forgets(self) -> bool:
        """Whether the bot to move leaves its rituals out this time."""
        match = self._evening.match
        return match.rng_for("forget").random() < FORGETS[str(match.players[match.view(None).mover].level)]

    def lapse(self, move: Move, gestures: Container[Gesture]) -> Lapse | None:
        """What the person to move is caught at, if anything. With no bots at the table, nothing gets by."""
        missed = [ritual for ritual in self.rituals(move) if ritual.gesture not in gestures]
        bots = [player for player in self._evening.match.players if player.level]
        rng = self._evening.match.rng_for("notice")
        if not missed or rng.random() >= max((NOTICES[str(bot.level)] for bot in bots), default=1):
            return None
        return Lapse(missed[0], rng.choice(bots) if bots else None)

    def false_call(self, seat: int) -> None:
        """This seat called a bot out that had kept the rules."""
        self._false_calls.append(seat)

    def collect(self) -> bool:
        """Make the mover pay for a false call. It waits for a turn worth losing: it never spares them the pile."""
        match = self._evening.match
        if self.due or match.turn not in self._false_calls or match.view(match.turn).legal_moves() == [TAKE]:
            return False
        self._false_calls.remove(match.turn)
        self.due = True
        return True

    def settle(self) -> None:
        """Call after every move."""
        self.due = False
        if self._evening.match.turn is None:
            self._false_calls.clear()

    def choosing_mayor(self) -> int | None:
        """The Mayor's seat, while a person in it must choose the card to hand over."""
        match = self._evening.match
        if not self.due:
            return None
        view = match.view(None)
        return view.mayor if view.giver() == view.mayor and view.mayor in match.people else None

    def payment(self) -> Move:
        """The penalty as a move, where no person has a choice in it."""
        view = self._evening.match.view(self._evening.match.view(None).mayor)
        if view.mayor is not None and view.giver() == view.mayor:
            return forget_with(gift(view.hands[view.mayor]))
        return FORGET

    def to_json(self) -> Json:
        return {"due": self.due, "false_calls": self._false_calls}

    def load(self, data: Json) -> None:
        """Take up what ``to_json`` stored."""
        self.due, self._false_calls = bool(data["due"]), [*map(int, data["false_calls"])]
        match = self._evening.match
        if (self.due or self._false_calls) and (match.turn is None or match.view(None).mayor is None):
            raise GameError("a penalty with no Mayor")
