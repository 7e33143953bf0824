"""A puzzle's game and its table. Both hands show, and the solver plays the other side."""

from collections.abc import Iterator
from random import Random

from display.canvas import Canvas
from engine.bots.solver import Solver, Step, outcomes
from engine.game import Move
from engine.idiot.moves import flip, parse
from engine.idiot.position import Idiot
from engine.match import Match, Player
from firmware.games.idiot import aloud, middle, players
from firmware.games.idiot.idiot_table import IdiotTable
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.puzzles.collection import Puzzle
from firmware.table.cursor import Stop
from firmware.ui.speech import Says


class OpenMatch(Match[Idiot]):
    """Both hands show, and a face-down card may be chosen as it is turned."""

    def view(self, seat: int | None) -> Idiot:
        view = super().view(seat)
        view.hands = self._position.hands[:]
        return view

    def rig(self, step: Step, place: int = 0) -> None:
        """Let the mover's face-down card at this place be the one that the step turns."""
        game = self._position
        if step.card:
            others = [card for row in game.downs for card in row]
            others.remove(step.card)
            others.insert(sum(map(len, game.downs[: game.mover])) + place, step.card)
            dealt = iter(others)
            game.downs = [tuple(next(dealt) for _ in row) for row in game.downs]


class Try:
    """One try at a puzzle. Any move that still wins in time stands, and every flip finds the worst card."""

    def __init__(self, puzzle: Puzzle, solver: Solver) -> None:
        self._solver = solver
        self._match = OpenMatch(puzzle.position(), [Player("YOU"), Player("RIVAL", "master")], 0)
        self.game = LiveIdiot(self._match, bot=self._reply)
        self.turns_left, self.has_gone_wrong = puzzle.turns, False

    def weigh(self, position: Idiot, move: Move) -> Iterator[object]:
        """Work to do before the player's move is made."""
        action = parse(move)
        same = flip(0) if action.kind == "flip" else move
        if not self.has_gone_wrong:
            self.has_gone_wrong = not (yield from self._solver.wins_with(position, same, self.turns_left))
        self.turns_left -= 1
        self._match.rig(
            (yield from self._solver.hardest(outcomes(position, same), self.turns_left)), action.place
        )

    def _reply(self, position: Idiot, rng: Random) -> Iterator[Move]:
        replies = sorted(self._solver.replies(position), key=lambda step: parse(step.move).kind == "take")
        work = self._solver.hardest(replies, self.turns_left)
        try:
            while next(work):
                yield replies[0].move
        except StopIteration as end:
            self._match.rig(end.value)
            yield end.value.move


class OpenTable(IdiotTable):
    """Taking is a move like any other here, and the cursor gives nothing away."""

    pile_box = (0, middle.MIDDLE, 35, 18)
    celebrates = False
    facts_at = middle.OPEN_FACTS

    def stops(self) -> list[Stop]:
        stops = super().stops()
        offered = {move for stop in stops for move in stop.moves}
        takes = [move for move in self.view.legal if parse(move).kind == "take" and move not in offered]
        return [*stops, *(Stop("take", [move]) for move in takes)]

    def sensible_move(self) -> Move:
        first = self.stops()[0]
        return first.moves[first.usual]

    def says_in_public(self) -> Says:
        position = self.view.position
        yield from aloud.player(position, 1, self.view.names[1], shows_the_hand=True)
        if any(position.downs):
            yield f"the blind cards, between both players, are {aloud.cards(position.unseen(), position.rules)}"
        if len(position.pile) > position.run():
            yield f"from the bottom, the pile is {', '.join(map(aloud.name, position.pile))}"
        yield from aloud.middle(position)

    def draw_others(self, canvas: Canvas, position: Idiot) -> None:
        players.draw_open_hand(canvas, position, 1)
        self.draw_pile(canvas, self.showing(position))
        middle.draw_open_facts(canvas, position)
