"""Screens that are only words: a text to page through, a notice, a question and the error screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from display import pages
from display.canvas import Canvas
from display.font import LARGE, capitals
from firmware.ui.screen import BACK, Go, Screen, step
from firmware.ui.speech import News, Says, page_of, plain, sentences, split
from input.keys import Key

Topic = tuple[str, str]  # a title and its text


class Page(NamedTuple):
    """Those of a topic's lines that begin with the line ``first``."""

    title: str
    text: str
    all_lines: list[str]
    first: int

    @property
    def lines(self) -> list[str]:
        return self.all_lines[self.first : self.first + pages.LINES]

    def sentences(self) -> Iterator[str]:
        """One that runs over to another page is given whole."""

        def letters(lines: Iterable[str]) -> int:
            return len("".join("".join(lines).split()))

        start, at = letters(self.all_lines[: self.first]), 0
        for sentence in split(self.text):
            begins, at = at, at + letters([sentence])
            if at > start and begins < start + letters(self.lines):
                yield plain(sentence)


class Pages(Screen):
    """Each topic starts a new page, and runs on to more if it must."""

    def __init__(
        self,
        topics: Sequence[Topic],
        name: str = "page",
        leave: Go = BACK,
        last: tuple[str, Callable[[], Go]] | None = None,
    ) -> None:
        """``last`` is what A does on the last page, if it does not leave."""
        self.name, self._leave = name, leave
        self._last_verb, self._last_act = last or ("DONE", lambda: leave)
        self._pages: list[Page] = []
        for title, text in topics:
            lines = LARGE.wrap(text, pages.TEXT_WIDTH)
            self._pages += [Page(title, text, lines, first) for first in range(0, len(lines), pages.LINES)]
        self._page = 0

    @property
    def _last(self) -> bool:
        return self._page == len(self._pages) - 1

    def press(self, key: Key) -> Go:
        if key is Key.B:
            return self._leave
        if key is Key.A and self._last:
            return self._last_act()
        self._page = (self._page + (1 if key is Key.A else step(key))) % len(self._pages)
        return None

    def says(self) -> Says:
        page = self._pages[self._page]
        return plain(page.title), page_of(self._page, len(self._pages)), *page.sentences()

    def draw(self, canvas: Canvas) -> None:
        page = self._pages[self._page]
        pages.heading(canvas, page.title, pages.page_mark(self._page, len(self._pages)))
        pages.lines(canvas, page.lines)
        pages.footer(canvas, self._last_verb if self._last else "NEXT")


class EndlessPages(Screen):
    """Lines that may run to hundreds of pages. Each page is laid out only when it is turned to."""

    def __init__(self, title: str, texts: Iterable[str], name: str = "page") -> None:
        self.name, self._title = name, title
        self._coming = (
            (line, News(text, number))
            for number, text in enumerate(texts)
            for line in LARGE.wrap(text, pages.TEXT_WIDTH)
        )
        self._lines: list[tuple[str, News]] = []  # each with the text that it is part of
        self._page = 0
        self._lay_out()

    def _lay_out(self) -> None:
        """Lay out this page and the next, so that we know whether there is a next."""
        wanted = pages.LINES * (self._page + 2)
        self._lines += islice(self._coming, max(wanted - len(self._lines), 0))

    @property
    def _in_sight(self) -> list[tuple[str, News]]:
        return self._lines[pages.LINES * self._page :][: pages.LINES]

    @property
    def _last(self) -> bool:
        return len(self._lines) <= pages.LINES * (self._page + 1)

    def press(self, key: Key) -> Go:
        if key is Key.B or (key is Key.A and self._last):
            return BACK
        if key in (Key.LEFT, Key.UP):
            self._page = max(self._page - 1, 0)
        elif not self._last:
            self._page += 1
            self._lay_out()
        return None

    def says(self) -> Says:
        yield f"{plain(self._title)}, page {self._page + 1}"
        for text, number in dict.fromkeys(whole for _, whole in self._in_sight):
            if text.strip():
                yield News(plain(text), number)

    def draw(self, canvas: Canvas) -> None:
        before = "← " if self._page else ""
        after = "" if self._last else " →"
        pages.heading(canvas, self._title, f"{before}{self._page + 1}{after}" if before or after else "")
        pages.lines(canvas, [line for line, _ in self._in_sight])
        pages.footer(canvas, "DONE" if self._last else "NEXT")


class Notice(Pages):
    """One thing to read."""

    must_be_read = True

    def __init__(self, title: str, text: str) -> None:
        super().__init__([(title, text)], "notice")


class ErrorScreen(Pages):
    """Shown after an exception that nothing expected."""

    must_be_read = True

    def __init__(self, error: Exception) -> None:
        self.error = f"{type(error).__name__}: {error}"
        detail = LARGE.fit(capitals(self.error)[:40], pages.TEXT_WIDTH)
        text = f"YOUR GAMES ARE SAVED. THE DETAILS ARE IN ERRORS.LOG.\n\n{detail}"
        super().__init__([("SOMETHING WENT WRONG", text)], "error")


class Confirm(Screen):
    """A question. A does it, and B goes back."""

    name = "confirm"
    must_be_read = True

    def __init__(self, title: str, text: str, verb: str, act: Callable[[], Go]) -> None:
        self._title, self._text, self._verb, self._act = title, text, verb, act

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._act()
        return BACK if key is Key.B else None

    def says(self) -> Says:
        return plain(self._title), *sentences(self._text)

    def draw(self, canvas: Canvas) -> None:
        pages.heading(canvas, self._title)
        pages.lines(canvas, LARGE.wrap(self._text, pages.TEXT_WIDTH)[: pages.LINES])
        pages.footer(canvas, self._verb, "NO")


Way = tuple[str, Callable[[], Go]]  # the word for the bottom line, and what the key does


def go_back() -> Go:
    return BACK


GO_BACK: Way = ("BACK", go_back)


class Poster(Screen):
    """Something to look at. A goes on, and B goes back."""

    def __init__(
        self,
        title: str,
        verb: str = "DONE",
        on: Callable[[], Go] = go_back,
        back: Way = GO_BACK,
        note: str = "",
    ) -> None:
        self.title, self._verb, self._on, self._note = title, verb, on, note
        self._back_verb, self._back = back

    def press(self, key: Key) -> Go:
        if key is Key.A:
            return self._on()
        return self._back() if key is Key.B else None

    def draw_frame(self, canvas: Canvas, aside: str = "") -> None:
        pages.heading(canvas, self.title, aside)
        pages.footer(canvas, self._verb, self._back_verb, self._note)
