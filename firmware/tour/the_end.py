"""The end of the road."""

from display import art, pages
from display.canvas import Canvas
from display.font import HUGE, LARGE
from display.sprite import WIDTH, enlarged
from engine.game import Json
from firmware.table.faces import rival_face
from firmware.table.rivals import MASTER
from firmware.tour import pictures
from firmware.tour.art import SOUVENIR_PICTURES, TOWN_PICTURES
from firmware.tour.route import TIERS, tier_of
from firmware.tour.run import Run
from firmware.tour.souvenirs import found_first_at
from firmware.ui.screen import HOME, Go, Screen
from firmware.ui.speech import Says, called, joined, spelled
from input.keys import Key

# What Oma says, at each tier.
FAREWELLS = (
    "Well! Nobody has done that since 1974. Sit down, dear. There is cake.",
    "Twice is no accident. You may use the good cups.",
    "I told them all to try harder, and here you are again.",
    "So little in your pockets, and so much in your head.",
    "I stacked every deck from here to the sea. I am so proud.",
    "Take my chair, dear, and my cards. You are the master now.",
)


class EndOfTheRoad(Screen):
    """How far the run came, and its code. The journey comes first, and with a win Oma's words and the next tier."""

    name = "tour's end"
    must_be_read = True

    def __init__(self, run: Run) -> None:
        self._run, self._tier, self._page = run, tier_of(run.code), 0
        self.link = run.link
        ending = [(self._draw_the_journey, self._says_of_the_journey)] if run.carried else []
        if run.won:
            ending = [
                (self._draw_oma, self._says_of_oma),
                *ending,
                (self._draw_what_opens, self._says_what_opens),
            ]
        self._pages = [*ending, (self._draw_the_code, self._says_of_the_code)]

    @property
    def asking(self) -> object:
        return "page", self._page

    def facts(self) -> Json:
        return self._run.facts()

    def press(self, key: Key) -> Go:
        if key in (Key.A, Key.B):
            if self._page == len(self._pages) - 1:
                return HOME
            self._page += 1
        return None

    def draw(self, canvas: Canvas) -> None:
        draw, _ = self._pages[self._page]
        draw(canvas)
        pages.footer(canvas, "HOME" if self._page == len(self._pages) - 1 else "NEXT", b="")

    def says(self) -> Says:
        _, says = self._pages[self._page]
        return says()

    def _says_of_oma(self) -> Says:
        return "Oma lays down her cards", f'she says, "{FAREWELLS[self._tier - 1]}"'

    def _says_of_the_journey(self) -> Says:
        yield f"you came through {joined(map(called, self._run.visited)) or 'no town'}"
        yield pictures.says_of_souvenirs("you", self._run.carried)

    def _says_what_opens(self) -> Says:
        if self._tier == len(TIERS):
            return ["you have beaten the last tier"]
        found = (f"the {name.lower()} is now to be found" for name in found_first_at(self._tier + 1))
        return f"tier {self._tier + 1} is open, and it is harder", TIERS[self._tier].hardship, *found

    def _says_of_the_code(self) -> Says:
        yield "you beat the master!" if self._run.won else f"the tour ends at stop {self._run.stop_number}"
        yield f"dare a friend with the code {spelled(self._run.code)}"

    def _draw_oma(self, canvas: Canvas) -> None:
        pages.heading(canvas, "OMA LAYS DOWN HER CARDS")
        canvas.draw(enlarged(rival_face(MASTER, "glad"), 2), 0, 20)
        pages.lines(canvas, LARGE.wrap(f'"{FAREWELLS[self._tier - 1].upper()}"', WIDTH - 27), x=27)

    def _draw_the_journey(self, canvas: Canvas) -> None:
        pages.heading(canvas, "THE WAY THAT YOU CAME")
        for place, town in enumerate(self._run.visited):
            row, column = divmod(place, 5)
            canvas.draw(TOWN_PICTURES[town], 12 + 22 * column, 12 + 16 * row)
            if place in self._run.lost_at:
                canvas.draw(pictures.CROSS, 26 + 22 * column, 11 + 16 * row)
        pictures.draw_souvenirs(canvas, self._run.carried, 65 - 7 * len(self._run.carried), 44)

    def _draw_what_opens(self, canvas: Canvas) -> None:
        if self._tier == len(TIERS):
            pages.heading(canvas, "THE LAST TIER IS BEATEN")
            canvas.draw(enlarged(art.CROWN, 2), WIDTH // 2 - art.CROWN.width, 33 - art.CROWN.height)
            return
        pages.heading(canvas, f"TIER {self._tier + 1} IS OPEN")
        hardship = TIERS[self._tier].hardship.upper()
        pages.lines(canvas, LARGE.wrap(f"IT IS HARDER: {hardship}", WIDTH))
        for name in found_first_at(self._tier + 1):
            canvas.draw(enlarged(SOUVENIR_PICTURES[name], 2), 0, 32)
            pages.lines(canvas, ["NOW TO BE FOUND:", f"THE {name}"], 26, 35)

    def _draw_the_code(self, canvas: Canvas) -> None:
        run = self._run
        pages.heading(canvas, "YOU BEAT THE MASTER!" if run.won else f"IT ENDS AT STOP {run.stop_number}")
        pictures.draw_road(canvas, run, 13)
        picture = art.CROWN if run.won else art.JESTER
        canvas.draw(picture, 16 - picture.width // 2, 38 - picture.height // 2)
        canvas.text("DARE A FRIEND:", 42, 26)
        canvas.text(run.code, 42, 37, HUGE)
