"""A player who holds the app: presses keys and reads the panel."""

import unicodedata
from unittest.mock import patch

from engine.cards import bundle
from engine.games import read_position
from engine.idiot.rules import PRESETS
from engine.match import Match, Player
from firmware.app import App
from firmware.device.letterbox import Letterbox
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.rituals import RITUALS, compose
from firmware.pocket import playing
from firmware.puzzles.collection import Puzzle
from firmware.puzzles.puzzle_screen import next_puzzle
from firmware.shells.script import describe, obey
from firmware.storage.store import Store
from firmware.table.rivals import BOT_NAMES
from firmware.tutorials.idiot import tutorial
from firmware.tutorials.village import village_tutorial
from firmware.ui.screen import from_home
from firmware.ui.speller import PAD
from tests.support.menus import NamesRows


def faults(canvas):
    """Text that is cut off by an edge, or lies on other text."""
    found = [
        f"clipped: {label.text}"
        for label in canvas.labels
        if min(label.x, label.y) < 0 or label.x + label.width > 128 or label.y + label.height > 64
    ]
    for number, label in enumerate(canvas.labels):
        found += [
            f"{label.text} over {other.text}" for other in canvas.labels[:number] if label.meets(*other[1:])
        ]
    return found


def game_behind(screen):
    return getattr(screen, "table", screen).seat._game


def may_choose(screen):
    return hasattr(screen, "table") and bool(screen.table.cursor)


def presses_for(letter, group):
    if group == letter:
        return ""
    key, part = next((key, part) for key, part in zip(PAD, group, strict=False) if letter in _letters(part))
    return f"{key.value} {presses_for(letter, part)}"


def _letters(group):
    return group if isinstance(group, str) else "".join(map(_letters, group))


class Person(NamesRows):
    """Every frame that it meets must be free of errors and of clipped or overlapping text."""

    def __init__(
        self,
        folder=None,
        seed=1,
        config=None,
        mode=None,
        careful=True,
        real_time=False,
        card=None,
        saves=(),
        can_listen=False,
    ):
        self.store = Store(folder)
        self.store.lock()
        for name, record in saves:
            self.store.save(name, record)
        self._again = (folder, seed, config, mode)
        self._card = card
        self.careful = careful
        self.app = App(
            self.store,
            config or {},
            seed=seed,
            mode=mode,
            report=self._crashed,
            real_time=real_time,
            letterbox=card and Letterbox(card),
            can_listen=can_listen,
        )

    def _crashed(self, traceback):
        assert not self.careful, traceback

    def restart(self):
        self.store.close()
        return Person(*self._again, card=self._card)

    def do(self, words):
        for word in words.split():
            obey(self.app, word)
            assert not faults(self.app.frame()), (self.screen, faults(self.app.frame()))
        return self

    def until(self, screen, words="a wait:3000", limit=3000):
        for _ in range(limit):
            for word in words.split():
                if self.screen == screen:
                    return self
                self.do(word)
        raise AssertionError(f"never reached {screen}")

    def sit(self, *seats, levels=None, endgame=False, rivals=False, **position):
        """Go straight to a table of Idiot. The first seat is this person's."""
        levels = levels or [None, "normal", "normal", "normal"]
        players = [*map(Player, ["YOU", "ADA", "BOB", "CAL"], levels)][: len(seats)]
        deal = read_position({"game": "idiot", "seats": list(seats), **position})
        if endgame:  # every card that is not written is burnt
            deal.burnt += bundle(deal.unseen()) - sum(map(bundle, deal.downs))
        match = Match(deal, players, 1)
        return self.start(LiveIdiot(match), rivals)

    def sit_in_village(self, *hands, rituals=(), levels=None, seed=1, **position):
        """Go straight to a round of Village Idiot in which seat 0 is the Mayor and the last the Village Idiot."""
        levels = levels or [None] + ["normal"] * 9
        alone = levels.count(None) == 1
        names = (
            BOT_NAMES["normal"][seat - 1] if level else "YOU" if alone else f"P{seat}"
            for seat, level in enumerate(levels)
        )
        titles = {"mayor": 0, "village_idiot": len(hands) - 1}
        deal = read_position(
            {"game": "village", "seats": [{"hand": hand} for hand in hands], **titles, **position}
        )
        evening = Evening(Match(deal, [*map(Player, names, levels)][: len(hands)], seed), 6, True)
        for ready_made in map(RITUALS.get, rituals):
            evening.rituals.append(
                compose(ready_made.name, ready_made.when, ready_made.binds, evening.rituals)
            )
        return self.start(LiveVillage(evening))

    def on_the_handheld(self):
        self.app.context.is_the_handheld = True
        return self

    def from_the_menu(self, label):
        return self.do("b").choose(label)

    def start(self, game, rivals=False, first=False):
        """``first`` is for a person who has never played that game."""
        game.with_rivals = rivals
        self.app.context.settings[f"{game.game}.played"] = not first
        self.go(playing.start(self.app.context, game))
        if hasattr(self.app.screen, "table"):  # a written position was not dealt
            self.app.screen.table.flights.stop()
            self.go(self.app.screen)
        return self

    def solve(self, cards, turns, rules="idiot", in_streak=False):
        """Go straight to this puzzle."""
        puzzle = Puzzle(700, turns, "order", "", cards, PRESETS[rules])
        with patch("firmware.puzzles.saved.near", return_value=puzzle):
            self.go(next_puzzle(self.app.context, in_streak))
        while self.screen == "puzzle help":
            self.do("a")
        return self

    def take_lesson(self, game, step):
        """Go straight to this step of a tutorial."""
        self.app.context.settings[f"{game}.lesson"] = step - 1
        return self.go({"idiot": tutorial, "village": village_tutorial}[game](self.app.context))

    def go(self, screen):
        self.app.act(lambda: from_home(screen))
        self.app.attention.take_as_read()
        assert not faults(self.app.frame())
        return self

    def spell(self, text):
        """Type, and finish."""
        for letter in unicodedata.normalize("NFD", text):
            self.do(presses_for(letter, self.app.screen.group))
        return self.do("hold:a")

    def out(self, *names):
        """Mark these people on the score sheet."""
        for name in names:
            for _ in range(10):
                if any(text.startswith((f"A {name} ", f"A {name}:")) for text in self.text):
                    break
                self.do("right")
            else:
                raise AssertionError(f"no {name} in {self.text}")
            self.do("a")
        return self

    def read_all(self):
        """The words of every page of a text."""
        pages = [self.words]
        while "A NEXT" in self.text:
            pages.append(self.do("a").words)
        return " ".join(pages)

    @property
    def screen(self):
        return self.app.screen.name

    @property
    def game(self):
        """The one behind the screen, which no screen may look into."""
        return game_behind(self.app.screen)

    @property
    def may_choose(self):
        return may_choose(self.app.screen)

    @property
    def text(self):
        return [label.text for label in self.app.frame().labels]

    @property
    def words(self):
        return " ".join(self.text)

    @property
    def says(self):
        return describe(self.app)["says"]

    @property
    def position(self):
        return describe(self.app)["position"]
