"""What the demo shows, one picture after another."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from display import qr
from display.canvas import Canvas
from display.font import capitals
from engine.bots import choose
from engine.game import Event, Position
from engine.games import GAMES
from firmware.games import TITLES
from firmware.games.idiot.words import FACES
from firmware.kiosk import pictures
from firmware.kiosk.games import SHOWS
from firmware.kiosk.numbers import Numbers
from firmware.kiosk.shows import Show
from firmware.puzzles.collection import Puzzle, for_a_passer_by
from firmware.table.faces import rival_face
from firmware.table.rivals import RIVALS
from firmware.ui.context import Context

DRIFT = 250  # ms for each step of a picture
LONGEST_GAME = 150  # moves
HIGHLIGHTS = 3  # from one game
WORTH_SHOWING = 4  # cards that burn or are picked up


class Shot(NamedTuple):
    """A picture, and what is in it."""

    draw: Callable[[Canvas, int], None]  # is given a number that grows with each step
    view: Position | None = None
    puzzle: Puzzle | None = None
    words: str = ""


def _lasting(seconds: int, shot: Shot) -> list[Shot]:
    return [shot] * (1000 * seconds // DRIFT)


class Reel:
    """Endless. Each picture wanders, and says what a press will start."""

    def __init__(self, context: Context, numbers: Numbers) -> None:
        self._context, self._numbers = context, numbers
        self._invitation = f"PRESS TO PLAY {TITLES[context.settings['kiosk.game']]}"

    def shots(self) -> Iterator[Shot]:
        game = self._context.settings["kiosk.game"]
        for showing in count(6 * self._context.rng.randrange(4)):
            yield from _lasting(6, Shot(partial(pictures.draw_title, invitation=self._invitation)))
            yield from self._owners_line(showing)
            yield from self._highlights(SHOWS[game])
            yield from self._rivals()
            yield from self._puzzle(for_a_passer_by(self._context.rng))
            yield from self._tally()
            for name, show in SHOWS.items():
                if name != game:
                    yield from self._words(4, f"ALSO HERE:\n{TITLES[name]}")
                    yield from self._highlights(show)

    def _words(self, seconds: int, text: str) -> list[Shot]:
        return _lasting(
            seconds, Shot(partial(pictures.draw_words, text=text, invitation=self._invitation), words=text)
        )

    def _owners_line(self, showing: int) -> Iterator[Shot]:
        if line := self._context.settings["kiosk.message"]:
            yield from self._words(5, capitals(line))
            if (
                self._context.settings["kiosk.qr"] and qr.fits(line) and showing % 3 < 2
            ):  # its ground is all lit
                yield from _lasting(
                    7, Shot(lambda canvas, _: pictures.draw_code(canvas, showing, line, self._invitation))
                )

    def _tally(self) -> Iterator[Shot]:
        today = self._numbers.days(self._context.now)[-1]
        if today.wins or today.losses:
            yield from self._words(5, f"WINS TODAY\nVISITORS {today.wins}\nTHE MACHINE {today.losses}")
        if self._numbers.board and self._context.settings["kiosk.streaks"]:
            yield from self._words(6, f"BEST STREAKS\n{self._numbers.board_in_words(3)}")

    def _rivals(self) -> Iterator[Shot]:
        for rival in self._context.rng.sample(list(RIVALS.values()), 2):
            text = f"CAN YOU BEAT {rival.name}, {rival.title}?".upper()
            draw = partial(
                pictures.draw_face, face=rival_face(rival.name), text=text, invitation=self._invitation
            )
            yield from _lasting(4, Shot(draw, words=text))

    def _puzzle(self, puzzle: Puzzle) -> list[Shot]:
        view = puzzle.position()
        own, theirs = ([FACES[rank] for rank in view.hand(seat)] for seat in (0, 1))
        draw = partial(pictures.draw_puzzle, own=own, top=FACES[view.pile[-1]], theirs=theirs)
        return _lasting(10, Shot(draw, puzzle=puzzle))

    def _highlights(self, show: Show) -> Iterator[Shot]:
        """A game is played out of sight, and its best moments are shown, ending with the winning move."""
        rng = self._context.rng
        game = show.demo_deal(rng)
        names, bot = rng.sample(list(RIVALS), len(game.hands)), GAMES[game.game].bots["normal"]
        moments: list[tuple[Event, Position, Position]] = []
        for _ in range(LONGEST_GAME):
            before, event = game.view(None), game.play(choose(bot, game, rng)).seen_by(None)
            if event.went_out or max(event.cleared, len(event.taken)) >= WORTH_SHOWING:
                moments.append((event, before, game.view(None)))
            if game.out:
                break
        for event, before, after in moments[-HIGHLIGHTS:]:
            name, (pile, news, lesson) = names[event.seat], show.commentary(event, after)
            faces = (
                rival_face(name, "tense" if event.blind else "calm"),
                rival_face(name, "glum" if event.taken else "glad"),
            )
            pile = show.as_it_lands(event, before) or pile
            highlight = pictures.Highlight(
                *faces, pile, f"{name} {news}", lesson, event.blind, show.burns and bool(event.cleared)
            )
            for step in range(3 * pictures.REVEALED + 2):
                yield Shot(
                    partial(
                        pictures.draw_highlight, step=step, highlight=highlight, invitation=self._invitation
                    ),
                    after,
                )
