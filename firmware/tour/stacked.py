"""What the souvenirs have done to a deal."""

from collections.abc import Callable

from display import pages
from display.canvas import Canvas
from display.font import SMALL
from display.sprite import WIDTH
from engine.game import Json
from firmware.games.idiot import aloud
from firmware.games.idiot.words import FACES
from firmware.table import cards
from firmware.tour import pictures
from firmware.tour.dealing import PLAYER
from firmware.tour.run import Run
from firmware.ui.screen import Go, Screen, instead
from firmware.ui.speech import Says, some
from input.keys import Key


def is_stacked(run: Run) -> bool:
    return bool(run.stop.theirs) or any(souvenir.stacks for souvenir in run.souvenirs)


class Stacked(Screen):
    """Each side's souvenirs and blind cards. The player's gifts show, though not in their places."""

    name = "stacked"

    def __init__(self, run: Run, onward: Callable[[], Screen]) -> None:
        self._run, self._onward, (self._deal, _) = run, onward, run.stacked()

    def facts(self) -> Json:
        return self._run.facts()

    def press(self, key: Key) -> Go:
        return instead(self._onward()) if key in (Key.A, Key.B) else None

    def says(self) -> Says:
        run, deal = self._run, self._deal
        yield pictures.says_of_souvenirs("your rivals", run.stop.theirs)
        yield f"each rival has {some(len(deal.downs[PLAYER + 1]), 'blind card')}"
        yield pictures.says_of_souvenirs("you", run.carried)
        yield f"you have {some(len(deal.downs[PLAYER]), 'blind card')}"
        yield f"among yours you were given {aloud.cards(deal.laid.values())}" if deal.laid else ""

    def draw(self, canvas: Canvas) -> None:
        run, deal = self._run, self._deal
        pages.heading(canvas, "SOUVENIRS", "BLIND CARDS")
        theirs = run.stop.rivals[0] if len(deal.rivals) == 1 else "EACH RIVAL"
        for seat, y, who in ((PLAYER + 1, 12, theirs), (PLAYER, 34, "YOU")):
            row, shown = deal.downs[seat], sorted(deal.laid.values()) if seat == PLAYER else []
            canvas.text(who, 0, y, SMALL)
            canvas.text(str(len(row)), WIDTH, y, SMALL, "right")
            for place in range(len(row)):
                x = WIDTH + 1 - 11 * (len(row) - place)
                if place < len(shown):
                    cards.slim(canvas, FACES[shown[place]], x, y + 7, cards.MINI)
                else:
                    cards.back(canvas, x, y + 7, cards.MINI)
        pictures.draw_souvenirs(canvas, run.stop.theirs, 0, 19)
        pictures.draw_carried(canvas, run, 41)
        pages.footer(canvas, "GO TO THE SWAP", b="")
