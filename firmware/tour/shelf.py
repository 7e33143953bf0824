"""Looking at souvenirs: those that are carried, and the scrapbook of all that have been found."""

from collections.abc import Sequence
from functools import partial

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH, Sprite, enlarged, faint, outline, tile
from firmware.tour import pictures
from firmware.tour.art import SOUVENIR_PICTURES, TOWN_PICTURES
from firmware.tour.run import Run
from firmware.tour.saved import SavedTour
from firmware.tour.souvenirs import SOUVENIRS, THEIRS
from firmware.tour.towns import SHOWN_AS, TOWNS
from firmware.ui.menu import Item
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import Says, called, joined, page_of, plain
from input.keys import Key


class Shelf(Screen):
    """A row of souvenirs under a title, and what the one under the cursor does."""

    name = "souvenirs"
    title = "MY SOUVENIRS"
    verb, way_out = "DONE", "BACK"

    def __init__(self, run: Run) -> None:
        self.run, self.cursor = run, 0

    @property
    def names(self) -> Sequence[str]:
        return self.run.carried

    def line(self, name: str) -> str:
        return SOUVENIRS[name].twice if self.run.strength(name) > 1 else SOUVENIRS[name].line

    @property
    def is_polished(self) -> bool:
        return self.names[self.cursor] in self.run.polished

    def note(self) -> str:
        return "POLISHED" if self.is_polished else f"POCKETS {len(self.run.carried)}/{self.run.pockets}"

    def choose(self, name: str) -> Go:
        return BACK

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self.choose(self.names[self.cursor])
        if key is Key.B:
            return BACK
        self.cursor = (self.cursor + step(key)) % len(self.names)
        return None

    def says(self) -> Says:
        name = self.names[self.cursor]
        yield f"{plain(self.title).rstrip('?')}: {joined(f'the {each.lower()}' for each in self.names)}"
        yield pictures.says_of_the_purse(self.run)
        yield f"your pockets hold {len(self.run.carried)} of {self.run.pockets}"
        yield "Left and Right choose"
        yield f"you are on the {name.lower()}"
        yield self.line(name)
        yield "it is polished" if self.is_polished else ""

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self.title)
        pictures.draw_purse(canvas, self.run.lives, self.run.coins)
        for place, name in enumerate(self.names):
            if place == self.cursor:
                canvas.draw(tile(15, 15), 16 * place, 12)
            canvas.invert(SOUVENIR_PICTURES[name], 16 * place + 2, 14)
        name = self.names[self.cursor]
        canvas.text(name, 16 * len(self.names) + 2, 16, SMALL if len(self.names) > 4 else LARGE)
        pages.lines(canvas, LARGE.wrap(self.line(name).upper(), WIDTH), y=30)
        pages.footer(canvas, self.verb, self.way_out, self.note())


class TheirShelf(Shelf):
    """What the rivals at the chosen table carry."""

    title = "THEY CARRY"
    is_polished = False

    @property
    def names(self) -> Sequence[str]:
        return self.run.stop.theirs

    def line(self, name: str) -> str:
        return THEIRS[name]

    def note(self) -> str:
        return ""


class OmasShelf(TheirShelf):
    """What she will carry at the last table."""

    title = "OMA CARRIES"

    @property
    def names(self) -> Sequence[str]:
        return self.run.omas_kit


def souvenirs_row(run: Run) -> list[Item]:
    return [Item("MY SOUVENIRS", partial(Shelf, run), "LOOK")] if run.carried else []


def their_row(run: Run) -> list[Item]:
    return [Item("THEIR SOUVENIRS", partial(TheirShelf, run), "LOOK")] if run.stop.theirs else []


def omas_row(run: Run) -> list[Item]:
    is_ahead = run.omas_kit and not run.at_the_master
    return [Item("OMA'S SOUVENIRS", partial(OmasShelf, run), "LOOK AHEAD")] if is_ahead else []


class Scrapbook(Screen):
    """A page for each souvenir and each town. Those that are still to be found are blank."""

    name = "scrapbook"

    def __init__(self, saved: SavedTour) -> None:
        self._saved, self._page = saved, 0
        self._names = sorted([*SOUVENIRS, *TOWNS], key=lambda name: name not in saved.found)

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return BACK
        self._page = (self._page + (1 if key is Key.A else step(key))) % len(self._names)
        return None

    def _entry(self, name: str) -> tuple[Sprite, str]:
        if name not in self._saved.found:
            return faint(
                outline(11, 11)
            ), f"A {'town' if name in TOWNS else 'souvenir'} that is still to be found."
        if name in SOUVENIRS:
            return SOUVENIR_PICTURES[name], SOUVENIRS[name].line
        town = TOWNS[name]
        return TOWN_PICTURES[
            name
        ], f"{town.known_for}: {town.custom.words}.\n{SHOWN_AS.get(town.rule, town.rule)}."

    def says(self) -> Says:
        name = self._names[self._page]
        yield page_of(self._page, len(self._names))
        yield called(name) if name in self._saved.found else ""
        yield from self._entry(name)[1].splitlines()
        yield "you have won with it" if name in self._saved.won_with else ""

    def draw(self, canvas: Canvas) -> None:
        name = self._names[self._page]
        picture, text = self._entry(name)
        pages.heading(
            canvas, name if name in self._saved.found else "?", pages.page_mark(self._page, len(self._names))
        )
        canvas.draw(enlarged(picture, 2), 15 - picture.width, 30 - picture.height)
        pages.lines(canvas, LARGE.wrap(text.upper(), WIDTH - 34), x=34)
        pages.footer(canvas, "NEXT", note="WON WITH IT!" if name in self._saved.won_with else "")
