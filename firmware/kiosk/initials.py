"""Three initials for the board, as an arcade machine asks for them."""

from collections.abc import Callable
from string import ascii_uppercase

from display import pages
from display.canvas import Canvas
from display.font import HUGE, SMALL, capitals
from firmware.kiosk.rude_initials import is_rude
from firmware.ui.screen import Entry, Go, Screen, step
from firmware.ui.speech import Says, spelled
from input.keys import Key


class Initials(Screen):
    """Up and Down turn a letter, and A goes on to the next."""

    name = "initials"
    must_be_read = True

    def __init__(self, streak: int, sign: Callable[[str], Go], skip: Go) -> None:
        self._streak, self._sign, self._skip = streak, sign, skip
        self._refused = False
        self._letters, self._place = ["A"] * 3, 0
        self._settled = 0  # letters, by a keyboard

    @property
    def entry(self) -> Entry:
        return Entry("YOUR INITIALS", len(self._letters), "".join(self._letters[: self._settled]))

    def fill(self, text: str) -> None:
        typed = [letter for letter in capitals(text) if letter in ascii_uppercase][:3]
        self._letters, self._settled, self._place = (
            [*typed, "A", "A", "A"][:3],
            len(typed),
            min(len(typed), 2),
        )

    def take(self, text: str) -> Go:
        """Until something is typed, Enter is A, so that the arrows still do."""
        self._place = 2 if text else self._place
        return self.press(Key.A)

    def press(self, key: Key) -> Go:
        self._refused = False
        if key in (Key.UP, Key.DOWN):
            turned = ascii_uppercase.index(self._letters[self._place]) + step(key)
            self._letters[self._place] = ascii_uppercase[turned % len(ascii_uppercase)]
            self._settled = self._settled and max(self._settled, self._place + 1)
        elif key is Key.B and not self._place:
            return self._skip
        elif key in (Key.LEFT, Key.B):
            self._place = max(self._place - 1, 0)
        elif self._place < len(self._letters) - 1:
            self._place += 1
        elif key is Key.A and is_rude("".join(self._letters)):
            self.fill("")
            self._refused = True
        elif key is Key.A:
            return self._sign("".join(self._letters))
        return None

    def says(self) -> Says:
        yield (
            "other letters, please!"
            if self._refused
            else f"you won {self._streak} in a row, so sign the board"
        )
        yield f"your initials are {spelled(''.join(self._letters))}"
        yield f"Up and Down change letter {self._place + 1}"

    def draw(self, canvas: Canvas) -> None:
        if self._refused:
            pages.heading(canvas, "OTHER LETTERS, PLEASE!")
        else:
            pages.heading(canvas, "YOUR INITIALS?", f"{self._streak} IN A ROW")
        for place, letter in enumerate(self._letters):
            canvas.text(letter, 44 + 20 * place, 25, HUGE, "centre")
        for arrow, y in (("↑", 17), ("↓", 42)):
            canvas.text(arrow, 44 + 20 * self._place, y, SMALL, "centre")
        pages.footer(
            canvas,
            "SIGN" if self._place == len(self._letters) - 1 else "NEXT",
            "BACK" if self._place else "SKIP",
        )
