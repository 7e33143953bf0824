"""Proves endgames of Idiot, under any rules: two players, no stock, and luck as bad as it can be.

The search works on views. A card that nobody has seen becomes some unseen rank only as it is played, and every
rank is tried. So a proof holds however the cards lie, and never relies on knowing where they are.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from engine.bots.idiot import options
from engine.cards import HIDDEN, ONE, Rank, bundle, count, known_size, ranks, size
from engine.game import Move
from engine.idiot.moves import CARDS_OF, flip
from engine.idiot.position import Idiot

T = TypeVar("T")
Work: TypeAlias = Generator[object, None, T]  # yields something true between slices, and returns its answer

SLICE = 20  # positions
_FLIP = flip(0)


class Step(NamedTuple):
    """A move, the card that it turned over if it was a flip, and the view after it."""

    move: Move
    card: Rank
    after: Idiot


class Proof(NamedTuple):
    """The quickest sure way out, and its line against the hardest resistance."""

    turns: int
    line: tuple[Step, ...]


def is_endgame(view: Idiot) -> bool:
    return not (view.stock or view.swapping) and len(view.hands) - len(view.out) == 2


def outcomes(view: Idiot, move: Move) -> Iterator[Step]:
    """The one result of a move; or of a flip, one for each rank that the card may be."""
    for card in ranks(bundle(view.unseen())) if move == _FLIP else (HIDDEN,):
        after = view.copy()
        if card:
            after.downs[view.mover] = (card, *view.downs[view.mover][1:])
        after.push(move)
        yield Step(move, card, after)


def fewest_turns(view: Idiot, seat: int) -> int:
    """How many turns the seat would need to go out, if nothing were in its way."""
    hand, up, rules = view.hands[seat], view.ups[seat], view.rules
    if not rules.groups:
        return view.cards_left(seat)
    joined = bool(rules.join_face_up and hand and up)
    return len(ranks(hand)) + len(ranks(up)) + len(view.downs[seat]) - joined


class Solver:
    """Can the mover of this view go out first within so many moves of their own?

    Its methods also take any later view of the same game, and remember what they have proved.
    """

    def __init__(self, view: Idiot) -> None:
        if not is_endgame(view):
            raise ValueError("the solver needs two players and no stock")
        self._view, self._seat = view, view.mover
        (self._rival,) = view.opponents(self._seat)
        self._known: dict[object, bool] = {}
        self._visited = 0

    def solve(self, most: int) -> Work[Proof | None]:
        """None if there is no sure way out within ``most`` turns."""
        view, line = self._view, list[Step]()
        if not (found := (yield from self.quickest(view, most))):
            return None
        turns = left = found[1]
        while view.turn is not None:
            steps = self.replies(view)
            if view.turn == self._seat:
                move, left = (yield from self.quickest(view, left)) or found
                steps, left = outcomes(view, move), left - 1
            line.append((yield from self.hardest(steps, left)))
            view = line[-1].after
        return Proof(turns, tuple(line))

    def quickest(self, view: Idiot, most: int, moves: Sequence[Move] = ()) -> Work[tuple[Move, int] | None]:
        """Of these moves, or else of all, the first that is out soonest; and in how many turns."""
        moves = moves or options(view)
        for turns in range(max(fewest_turns(view, self._seat), 1), most + 1):
            for move in moves:
                if (yield from self.wins_with(view, move, turns)):
                    return move, turns
        return None

    def wins_with(self, view: Idiot, move: Move, turns: int) -> Work[bool]:
        """Whether this move is sure to go out within so many turns, itself included."""
        return (yield from self._all_win(outcomes(view, move), turns - 1))

    def hardest(self, steps: Iterable[Step], turns: int) -> Work[Step]:
        """The step that puts the win off longest, or beyond so many turns."""
        longest, hardest = -1, None
        for step in steps:
            needed = 0
            while needed <= turns and not (yield from self.wins(step.after, needed)):
                needed += 1
            if needed > longest:
                longest, hardest = needed, step
        assert hardest
        return hardest

    def replies(self, view: Idiot) -> Iterator[Step]:
        """All that the rival might do, with any cards that their hand may hide. Out of turn, that is their jumps."""
        tried = set[Move]()
        for guess in self._guesses(view):
            for move in options(guess) if view.turn == self._rival else guess.jumps():
                if move not in tried:
                    tried.add(move)
                    yield from outcomes(guess, move)

    def _guesses(self, view: Idiot) -> Iterator[Idiot]:
        """The view itself, and then with more and more of the rival's hidden cards being of each one rank."""
        yield view
        hand = view.hands[self._rival]
        if hidden := size(hand) - known_size(hand):
            unseen = bundle(view.unseen())
            for rank in ranks(unseen):
                for copies in range(1, min(hidden, count(unseen, rank)) + 1):
                    guess = view.copy()
                    guess.hands[self._rival] += copies * (ONE[rank] - ONE[HIDDEN])
                    yield guess

    def wins(self, view: Idiot, turns: int) -> Work[bool]:
        """Whether the win is sure from here, whoever is to move."""
        if view.turn is None:
            return not view.cards_left(self._seat)
        if fewest_turns(view, self._seat) > turns:
            return False
        key = (turns, view.turn, view.pile, view.burnt, view.idle, *view.hands, *view.ups, *view.downs)
        if key not in self._known:
            self._visited += 1
            if self._visited % SLICE == 0:
                yield self._visited
            self._known[key] = yield from self._search(view, turns)
        return self._known[key]

    def _search(self, view: Idiot, turns: int) -> Work[bool]:
        if view.turn == self._rival:
            # The replies that leave the fewest answers come first, as one of them is likeliest to hold out.
            return (yield from self._all_win(sorted(self.replies(view), key=self._answers), turns))
        # A jump is a race, so the rival's are feared and one's own are not counted on.
        if view.rules.jump_in and not (yield from self._all_win(self.replies(view), turns)):
            return False
        for move in sorted(options(view), key=lambda move: -len(CARDS_OF.get(move, ()))):
            if (yield from self.wins_with(view, move, turns)):
                return True
        return False

    def _answers(self, step: Step) -> int:
        return known_size(step.after.playable()) if step.after.turn == self._seat else 0

    def _all_win(self, steps: Iterable[Step], turns: int) -> Work[bool]:
        for step in steps:
            if not (yield from self.wins(step.after, turns)):
                return False
        return True
