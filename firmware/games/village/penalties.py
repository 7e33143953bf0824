"""Who forgets the Mayor's rules, who notices, and who has to pay."""

from collections.abc import Collection, Container, Iterable
from typing import NamedTuple

from engine.bots.village import gift
from engine.cards import HIDDEN, ONE
from engine.errors import GameError
from engine.game import Json, Move
from engine.match import Player
from engine.village.moves import FORGET, TAKE, forget_with
from engine.village.position import Village
from firmware.games.village.evening import Evening
from firmware.games.village.rituals import Gesture, Ritual, owed

# The chance that a bot forgets its rituals on one move, and that the sharpest bot notices a lapse.
FORGETS = {"easy": 0.3, "normal": 0.15, "hard": 0.08, "expert": 0.04, "master": 0.02}
NOTICES = {"easy": 0.5, "normal": 0.75, "hard": 0.9, "expert": 1.0, "master": 1.0}
LEAVES_TO_A_PERSON = 0.5  # of the lapses of bots that another bot would notice
IMAGINES = 0.15  # times its own forgetfulness, the chance that a bot calls a person's move that was right
ANNOUNCED = 0.2  # of the moves in which a bot keeps a rule
REMINDED_AFTER = 2  # times caught at one rule, in one round
PITIED_AFTER = 3  # times caught at any


class Lapse(NamedTuple):
    """A ritual that was left out or, if it was not ``owed``, done out of place."""

    ritual: Ritual
    caught_by: Player | None  # None at a table with no bots
    owed: bool = True


class Call(NamedTuple):
    """Somebody called the mover out. With no lapse, the call was false."""

    caller: Player | None
    lapse: Lapse | None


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
        self._caught: list[
            tuple[int | None, str]
        ] = []  # a seat and a ritual's name, for each catch in this round

    def rituals(self, move: Move) -> list[Ritual]:
        """What the mover owes before this move."""
        return owed(self._evening.rituals, self._evening.match.view(None), move)

    def bot_forgets(self) -> bool:
        """Whether the bot to move leaves its rituals out this time."""
        match = self._evening.match
        return match.rng_for("forget").random() < FORGETS[str(match.players[match.view(None).mover].level)]

    def bots_gestures(self, move: Move) -> list[Gesture]:
        """What the bot to move does before this move. When it slips, it leaves one out, adds one, or both."""
        done = [ritual.gesture for ritual in self.rituals(move)]
        if not self.bot_forgets():
            return done
        rng = self._evening.match.rng_for("slip")
        others = [ritual.gesture for ritual in self._evening.rituals if ritual.gesture not in done]
        wrong = [rng.choice(others)] if others and rng.random() < 0.3 else []
        if done:
            done.remove(rng.choice(done))
        return done + wrong

    def fault(
        self, move: Move, gestures: Container[Gesture], caught_by: Player | None = None
    ) -> Lapse | None:
        """What is wrong with these gestures before this move, if anything."""
        owing = self.rituals(move)
        wrong = [
            ritual
            for ritual in [*owing, *self._evening.rituals]
            if (ritual in owing) != (ritual.gesture in gestures)
        ]
        return Lapse(wrong[0], caught_by, wrong[0] in owing) if wrong else None

    def is_worth_watching(self, move: Move, gestures: Collection[Gesture]) -> bool:
        """Whether to announce a bot's move: every slip, and a few right moves under a rule, so that one must look."""
        if self.fault(move, gestures):
            return move != TAKE
        return bool(gestures) and self._evening.match.rng_for("announce").random() < ANNOUNCED

    def _bots_watching(self) -> list[Player]:
        match = self._evening.match
        view = match.view(None)
        return [match.players[seat] for seat in view.opponents(view.mover) if match.players[seat].level]

    def lapse(self, move: Move, gestures: Container[Gesture], people_watch: bool = False) -> Lapse | None:
        """What the table catches the mover at. If neither bots nor people watch, no person gets by.

        Nobody calls a taker out, as the penalty would spare them the discards; nor one who has paid enough.
        """
        match, bots = self._evening.match, self._bots_watching()
        seat, rng = match.view(None).mover, match.rng_for("notice")
        unwatched = seat in match.people and not people_watch
        sureness = max((NOTICES[str(bot.level)] for bot in bots), default=float(unwatched))
        if seat not in match.people:
            sureness *= 1 - LEAVES_TO_A_PERSON
        pitied = sum(caught == seat for caught, _ in self._caught) >= PITIED_AFTER
        if move == TAKE or pitied or rng.random() >= sureness:
            return None
        return self.fault(move, gestures, rng.choice(bots) if bots else None)

    def judge(
        self, move: Move, gestures: Container[Gesture], caller: int | None = None, people_watch: bool = False
    ) -> Call | None:
        """Let this seat call the mover out, or else anyone who will. The move stands unless it is then ``due``."""
        match = self._evening.match
        if caller is not None:
            call = Call(match.players[caller], self.fault(move, gestures, match.players[caller]))
        elif lapse := self.lapse(move, gestures, people_watch):
            call = Call(lapse.caught_by, lapse)
        elif mistaken := self._mistaken_bot(move, gestures):
            call = Call(mistaken, None)
        else:
            return None
        if call.lapse:
            self.due = True
            self._caught.append((match.view(None).mover, call.lapse.ritual.name))
        elif call.caller:
            self.fine(match.players.index(call.caller))
        return call

    def _mistaken_bot(self, move: Move, gestures: Container[Gesture]) -> Player | None:
        bots, rng = self._bots_watching(), self._evening.match.rng_for("imagine")
        is_a_persons = self._evening.match.turn in self._evening.match.people
        if (
            not (bots and is_a_persons and self._evening.rituals)
            or move == TAKE
            or self.fault(move, gestures)
        ):
            return None
        bot = rng.choice(bots)
        return bot if rng.random() < IMAGINES * FORGETS[str(bot.level)] else None

    def reminders(self, moves: Iterable[Move]) -> dict[Move, list[Ritual]]:
        """What the table tells the mover that each move owes: all against ``easy``, and else what they keep missing."""
        match = self._evening.match
        view, is_easy = match.view(None), any(player.level == "easy" for player in match.players)
        told = [
            ritual
            for ritual in self._evening.rituals
            if is_easy or self._caught.count((view.turn, ritual.name)) >= REMINDED_AFTER
        ]
        return {move: owed(told, view, move) for move in moves} if told else {}

    def fine(self, seat: int) -> None:
        """This seat called somebody out who had kept the rules, or has lost a vote."""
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
            self._caught.clear()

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
        return {"due": self.due, "false_calls": self._false_calls, "caught": self._caught}

    def load(self, data: Json) -> None:
        """Take up what ``to_json`` stored."""
        self.due, self._false_calls = bool(data["due"]), [*map(int, data["false_calls"])]
        self._caught = [(int(seat), str(name)) for seat, name in data.get("caught", [])]
        match = self._evening.match
        if (self.due or self._false_calls) and (match.turn is None or match.view(None).mayor is None):
            raise GameError("a penalty with no Mayor")
