"""What is shown of each move of Idiot."""

from functools import partial
from typing import Protocol

from display.canvas import Canvas
from engine.cards import bundle
from engine.game import Event
from engine.idiot.moves import GAMBLE, parse
from engine.idiot.position import Idiot
from firmware.device.sounds import Cue
from firmware.games.idiot import middle, words
from firmware.games.idiot.live_idiot import IdiotView
from firmware.table import scenes
from firmware.table.animation import Scene, going_out
from firmware.table.flights import Box

LANDING_STEPS = 4  # while the card is in the air
NEWS_STEPS = 12
WORTH_A_DRUM_ROLL = 4  # cards in the pile, when a bot gambles

# By whether it is the only person who does it.
_GAMBLES = {True: "{} GAMBLE", False: "{} GAMBLES"}
_FLIPS = {True: "{} FLIP", False: "{} FLIPS"}
_MISSES = {True: "NO!\nTAKE {}", False: "NO!\nTAKES {}"}


class Stage(Protocol):
    """The table that the scenes are played on."""

    pile_box: Box
    celebrates: bool
    facts_at: int
    view: IdiotView

    def draw_cards(self, canvas: Canvas, position: Idiot) -> None: ...
    def place_of(self, seat: int) -> tuple[int, int]: ...


class MoveScenes:
    """The scenes of one move, which the stage's view already has in it."""

    def __init__(self, stage: Stage, move: Event, before: Idiot) -> None:
        self._stage, self._move, self._before = stage, move, before
        self._view, self._names = stage.view, stage.view.names
        self._landing = _as_they_land(move, before, stage.view.position)

    def scenes(self) -> list[Scene]:
        shown = [*self._turning_over(), *self._what_follows(), *self._going_out()]
        if shown and self._move.played and not (self._move.blind and shown[0].fills_the_screen):
            shown.insert(0, Scene(LANDING_STEPS, self._draw_landing, is_a_landing=True))
        return shown

    def _going_out(self) -> list[Scene]:
        seat, view = self._move.seat, self._view
        if not (self._move.went_out and self._stage.celebrates):
            return []
        if seat in view.people:
            return [going_out(view, seat)]
        return [self._news(f"{self._names[seat]}\nIS OUT!", view.position)]

    def _turning_over(self) -> list[Scene]:
        move, before, shown = self._move, self._before, []
        if move.blind and self._has_a_stake():
            cues: dict[int, Cue] = {0: "roll", scenes.REVEALED: "misses" if move.taken else "fits"}
            shown.append(Scene(scenes.FLIP_STEPS, self._draw_flip, cues, fills_the_screen=True))
        elif move.blind:
            news = "GAMBLED:\n{}" if move.move == GAMBLE else "FLIPPED:\n{}"
            shown.append(self._news(news.format(words.group(move.played)), self._landing))
        if move.taken and move.played and before.rules.goes_on(move.played[0], before.to_beat()):
            news = f"NO GOING OUT\nON {words.spoken(move.played[0])}!"
            shown.append(self._news(news, self._landing, 2 * NEWS_STEPS))
        return shown

    def _what_follows(self) -> list[Scene]:
        move, after = self._move, self._view.position
        if move.cleared:
            return [Scene(scenes.BURN_STEPS, self._draw_burn, {0: "burn"})]
        if move.victim is not None:
            news = self._news(f"PICK UP!\n{self._names[move.victim]}", self._landing)
            return [news, self._picking_up(move.victim, len(move.given))]
        if move.taken:
            return [self._picking_up(move.seat, len(move.taken))]
        power = words.power_shown(move, after, self._names)
        return [self._news(power, after)] if power else []

    def _has_a_stake(self) -> bool:
        """Whether an unseen card is worth the whole screen: it is a last card, or it may fail and that matters."""
        move, before = self._move, self._before
        if before.cards_left(move.seat) == 1 and not before.stock:
            return True
        if all(before.rules.goes_on(rank, before.to_beat()) for rank in before.rules.ranks):
            return False
        return move.seat == self._view.seat or move.move != GAMBLE or len(before.pile) >= WORTH_A_DRUM_ROLL

    def _news(self, news: str, position: Idiot, steps: int = NEWS_STEPS) -> Scene:
        return Scene(steps, lambda canvas, _: self._draw_news(canvas, news, position))

    def _picking_up(self, seat: int, cards: int) -> Scene:
        return Scene(scenes.PICK_UP_STEPS, partial(self._draw_pick_up, seat, cards), {0: "pickup"})

    def _draw_landing(self, canvas: Canvas, step: int) -> None:
        self._stage.draw_cards(canvas, self._landing)

    def _draw_news(self, canvas: Canvas, news: str, position: Idiot) -> None:
        self._stage.draw_cards(canvas, position)
        scenes.caption(canvas, news, self._stage.facts_at, middle.MIDDLE)

    def _draw_flip(self, canvas: Canvas, step: int) -> None:
        move, is_you = self._move, self._view.is_you(self._move.seat)
        who = (_GAMBLES if move.move == GAMBLE else _FLIPS)[is_you].format(self._names[move.seat])
        if move.taken:
            verdict = _MISSES[is_you].format(len(move.taken))
        else:
            verdict = f"{'BURN!' if move.cleared else 'YES!'}\n{'AND OUT' if move.went_out else ''}"
        face = middle.face(move.played[0], self._view.last_suit, self._before.rules)
        scenes.flip(canvas, step, face, who, words.requirement(self._before), verdict)

    def _draw_burn(self, canvas: Canvas, step: int) -> None:
        move, landing = self._move, self._landing
        if parse(move.move).jumper is not None:
            news = f"JUMP IN!\nBY {self._names[move.seat]}"
        elif move.played[0] in landing.rules.burn:
            news = f"BURN!\n{move.cleared} GONE"
        else:
            news = f"{words.group(move.played[:1] * landing.run())} BURN!\n{move.cleared} GONE"
        self._draw_news(canvas, news, landing)
        scenes.burn(canvas, step, self._stage.pile_box[0], middle.MIDDLE)

    def _draw_pick_up(self, seat: int, cards: int, canvas: Canvas, step: int) -> None:
        self._draw_news(canvas, f"{self._names[seat]}\nTOOK {cards}", self._view.position)
        scenes.pick_up(
            canvas, step, cards, (self._stage.pile_box[0], middle.MIDDLE), self._stage.place_of(seat)
        )


def _as_they_land(move: Event, before: Idiot, after: Idiot) -> Idiot:
    """The table in the moment between the cards landing and the pile going. No card is in two places."""
    moment = after.copy()
    moment.pile, moment.burnt, moment.turn = before.pile + move.played, before.burnt, move.seat
    moment.hands[move.seat] -= bundle(move.taken)
    if move.victim is not None:
        moment.hands[move.victim] -= bundle(move.given)
    return moment
