"""Entering text with six buttons. One press picks a group of five, and the next a letter of it."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase, digits
from typing import TypeAlias

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL, capitals
from display.pad import ACCENTS, draw_accented, draw_pad
from display.sprite import WIDTH, block
from firmware.ui.screen import BACK, Entry, Go, Screen
from firmware.ui.speech import Says, plain, spelled
from input.keys import Key

LETTERS = ascii_uppercase + " -'." + digits + "@/:#!?&,()" + ACCENTS
PAD = (Key.LEFT, Key.UP, Key.A, Key.RIGHT, Key.DOWN)  # in the order of a group
ACROSS = len(PAD)

Group: TypeAlias = Sequence["Group"]  # a string of one letter is that letter


def grouped(letters: str) -> Group:
    """Five to a group. Whatever is too much for five groups goes under A, where it is grouped in the same way."""
    if len(letters) <= ACROSS:
        return letters
    fives: list[Group] = [letters[start : start + ACROSS] for start in range(0, len(letters), ACROSS)]
    if len(fives) <= ACROSS:
        return fives
    return [*fives[:2], grouped(letters[4 * ACROSS :]), *fives[2:4]]


def says_of_the_pad(choices: Iterable[str]) -> str:
    keys = ("Left", "Up", "A", "Right", "Down")
    return "; ".join(f"{key} is {choice}" for key, choice in zip(keys, choices, strict=False) if choice)


def _in_words(group: Group) -> str:
    if not isinstance(group, str):
        return "for the other letters and signs"
    return ", ".join(each if each.isalnum() else _name_of(each) for each in group)


def _name_of(sign: str) -> str:
    return unicodedata.name(sign).lower().removeprefix("combining ")


class Speller(Screen):
    """B rubs out, a long A is done, and a long Right takes the word that is offered."""

    name = "speller"
    by_phone: Callable[[], Screen] | None = None  # the app gives it this, where there can be one

    def __init__(
        self,
        title: str,
        longest: int,
        done: Callable[[str], Go],
        text: str = "",
        letters: str = LETTERS,
        optional: bool = False,
        words: Iterable[str] = (),
    ) -> None:
        """One of ``words`` is offered once its first letters are typed. An ``optional`` text may be empty."""
        self._title, self._longest, self._done = title, longest, done
        self.text, self._optional, self._words = text, optional, list(words)
        self._letters = letters
        self._all = self.group = grouped(letters)

    @property
    def entry(self) -> Entry:
        longest = self._longest if self._letters == LETTERS else 2 * self._longest  # a code has dashes
        return Entry(self._title, longest, self.text, is_on_the_pad=self.group is not self._all)

    def fill(self, text: str) -> None:
        """A name keeps its own letters. Of a code, only its letters count."""
        if self._letters != LETTERS:
            text = "".join(letter for letter in text.upper() if letter in self._letters)
        self.text, self.group = text.lstrip()[: self._longest], self._all

    def take(self, text: str) -> Go:
        self.fill(text)
        return self.hold(Key.A)

    def shown(self) -> str:
        return self.text.upper()

    def full(self) -> bool:
        return len(self.text) >= self._longest

    @property
    def _offer(self) -> str:
        begun = capitals(self.text)
        for word in self._words:
            if begun and capitals(word).startswith(begun) and word != self.text:
                return word
        return ""

    @property
    def holds(self) -> tuple[Key, ...]:
        return (Key.A, Key.B, *[Key.RIGHT] * bool(self._offer), *[Key.UP] * bool(self.by_phone))

    def hold(self, key: Key) -> Go:
        if key is Key.B:
            return super().hold(key)
        self.group = self._all
        if key is Key.UP and self.by_phone:
            return self.by_phone()
        if key is Key.RIGHT:
            self.text = self._offer
            return None
        text = " ".join(self.text.split())
        return self._done(text) if text or self._optional else None

    def press(self, key: Key) -> Go:
        if key is Key.B:
            if self.group is self._all:
                if not self.text:
                    return BACK
                self.text = self.text[:-1]
            self.group = self._all
        elif self.full():
            return self.hold(key) if key is Key.A else None
        elif PAD.index(key) < len(self.group):
            self.group = self.group[PAD.index(key)]
            if isinstance(self.group, str) and len(self.group) == 1:
                self.text, self.group = self._with(self.group), self._all
        return None

    def _with(self, letter: str) -> str:
        """An accent goes on the letter before it, if any language has the two together."""
        text = unicodedata.normalize("NFC", self.text + letter)
        return self.text if text[-1] in ACCENTS else text

    def _label(self, group: Group) -> str:
        if not isinstance(group, str):
            return "U-Z 1 ?" if self._all[2] is group and "U" in group[0] else "MORE"
        host = self.text[-1:] if self.text[-1:].isalpha() else "E"
        return "".join(host + each if each in ACCENTS else each.replace(" ", "_") for each in group)

    def says(self) -> Says:
        yield plain(self._title)
        typed = self.text if self._letters == LETTERS else spelled(self.text)
        yield f"you have typed {typed}" if typed else "nothing is typed yet"
        yield f"hold Right for {self._offer}" if self._offer else ""
        yield "type on the keyboard and press Enter, or hold A when you are done"
        if not self.full():
            yield says_of_the_pad(_in_words(group) for group in self.group)

    def draw(self, canvas: Canvas) -> None:
        offer, text = self._offer, self.shown()
        canvas.text(SMALL.fit(f"HOLD → FOR {capitals(offer)}" if offer else self._title, WIDTH), 0, 0, SMALL)
        while LARGE.width(capitals(text)) > WIDTH - 10:
            text = text[1:]
        canvas.draw(block(4, 1), draw_accented(canvas, text, 0, 9) + 1, 15)
        if self.full():
            pages.footer(canvas, "DONE", "RUB OUT")
            return
        draw_pad(canvas, [*map(self._label, self.group)], (WIDTH // 2, 36), 41)
        if self.by_phone:
            canvas.text("HOLD ↑:", WIDTH, 17, SMALL, "right")
            canvas.text("PHONE", WIDTH, 23, SMALL, "right")
        canvas.text("HOLD A:", 0, 51, SMALL)
        canvas.text("DONE", 0, 58, SMALL)
        pages.footer(canvas, b="RUB OUT" if self.text and self.group is self._all else "BACK")
