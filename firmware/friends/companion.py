"""A phone beside the device: it types, follows a score sheet, takes a download, and gives the date."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from engine.errors import GameError
from engine.game import Json
from firmware.backups.backup import backup_pieces, each_record, no_progress, personal_settings
from firmware.friends.codes import LONELY_AFTER, Codes
from firmware.friends.link import Heard, Link, made_up
from firmware.friends.listener import POLL, Listener
from firmware.friends.party import one_line
from firmware.friends.sheet_page import sheet_for_a_phone
from firmware.scorekeeper.book import book_of
from firmware.scorekeeper.export import exported
from firmware.scorekeeper.past_games import PastGames
from firmware.ui.context import Context
from firmware.ui.dates import LAST_DATE, YEARS, as_date, in_words
from firmware.ui.menu import Item, ListMenu
from firmware.ui.pages import Confirm, go_back
from firmware.ui.screen import BACK, STILL, Close, Go, Screen
from input.keys import Key

FORGOTTEN_AFTER = 600_000  # ms with no phone, as when one lies locked between two rounds
MOST_WAITING = 50  # messages
PIECE = 24_000  # characters of a download in one message
FILES = {"scores": "idiot-scores.csv", "backup": "idiot-backup.json"}


def use_a_phone(context: Context) -> Screen:
    """The code. A phone that has scanned it already stays."""
    listening = context.listening
    return CompanionCode(context, listening if isinstance(listening, Companion) else Companion(context))


class CompanionCode(Codes):
    """It gives way as soon as a phone has scanned it."""

    def __init__(self, context: Context, companion: "Companion") -> None:
        super().__init__(context, companion.listener)
        self._companion = companion

    @property
    def verb(self) -> str:
        return "MORE" if self.network_rows() else ""

    def show(self) -> Go:
        self._context.listen(self._companion)
        return None

    def press(self, key: Key) -> Go:
        if key is Key.A and self._listener.link and self.verb:
            return ListMenu("THE NETWORK", [Item("LEAVE IT AS IT IS", go_back, "BACK"), *self.network_rows()])
        return super().press(key)

    def beside(self) -> Sequence[str]:
        return "A PHONE CAN", "THEN TYPE,", "FOLLOW A SHEET", "AND DOWNLOAD."


class Companion:
    """It listens until the device goes home or to a game."""

    def __init__(self, context: Context) -> None:
        self._context, self.listener = context, Listener(context, made_up(), 0, by_hotspot=False)
        self.next_poll = context.now + 1
        self._link: Link | None = None
        self._inbox: deque[Heard] = deque()
        self._told: dict[int, object] = {}  # each phone, and the mark of the state that it has
        self._downloads: dict[int, Iterator[Json]] = {}
        self._opened_at, self._last_seen = context.now, 0
        self._top: Screen | None = None
        self._number = 0  # of the screen on top, so that a text cannot land on the next one
        self._picture: object = None
        self._question: Screen | None = None

    def close(self) -> None:
        self.listener.close()

    def is_wanted(self, stack: Sequence[Screen]) -> bool:
        if any(isinstance(screen, CompanionCode) for screen in stack):
            return True
        is_in_use = self._last_seen and self._context.now < self._last_seen + FORGOTTEN_AFTER
        return bool(is_in_use) and len(stack) > 1 and not stack[-1].position()

    def poll(self, stack: Sequence[Screen]) -> Go:
        """One message at a time, since each may lead to another screen."""
        now, top = self._context.now, stack[-1]
        if self._link:
            self._link.flush()
        if len(self._inbox) < MOST_WAITING:
            self._inbox += self.listener.poll()
        if self._link is not self.listener.link:
            self._link, self._told, self._downloads = self.listener.link, {}, {}
        if top is not self._top:
            self._top, self._number = top, self._number + 1
        go: Go = STILL
        is_busy = bool(self._inbox)
        if self._inbox:
            phone, message = self._inbox.popleft()
            try:
                go = self._hear(phone, message, stack)
            except GameError as error:
                self._send(phone, {"error": str(error)})
        elif self._told:
            self._last_seen = now
            self._tell(stack)
        self.next_poll = now + (1 if is_busy or (self._link and self._link.is_behind) else POLL)
        if isinstance(top, CompanionCode):
            top.is_lonely = not self._told and now >= self._opened_at + LONELY_AFTER
            if self._picture != (picture := (self.listener.stage, top.is_lonely)):
                self._picture, go = picture, None if go is STILL else go
        return go

    def _send(self, phone: int, message: Json) -> None:
        if self._link:
            self._link.send(phone, json.dumps(message))

    def _hear(self, phone: int, message: Json | None, stack: Sequence[Screen]) -> Go:
        top = stack[-1]
        if message is None:
            self._told.pop(phone, None)
            self._downloads.pop(phone, None)
        elif "watch" in message or "resume" in message:
            self._told[phone], self._last_seen = None, self._context.now
            return Close(top) if isinstance(top, CompanionCode) else STILL
        elif phone not in self._told:
            raise GameError("send watch first")
        elif "type" in message:
            if not top.entry or message.get("into") != self._number:
                raise GameError("the device has gone on to something else")
            self._context.wake()
            return top.take(one_line(message["type"], top.entry.longest, "that"))
        elif "more" in message and phone in self._downloads:
            self._send(phone, next(self._downloads[phone], {"error": "there is no more"}))
        elif self._question in stack:
            raise GameError("answer the question on the device first")
        else:
            self._context.wake()
            self._question = self._question_for(phone, message)
            return self._question
        return STILL

    def _question_for(self, phone: int, message: Json) -> Screen:
        if (want := str(message.get("want"))) in FILES:
            text = "A PHONE ASKS FOR IT. SAY YES ONLY IF THAT WAS YOU."
            return Confirm(
                f"SEND THE {want.upper()}?", text, "SEND", partial(self._begin_sending, phone, want)
            )
        if (day := as_date(str(message.get("date")))) and day.year in YEARS:
            return Confirm(
                "IS IT THIS DAY?",
                f"A PHONE SAYS:\n{in_words(day)}",
                "YES",
                partial(self._set, day.isoformat()),
            )
        raise GameError("a message has one of watch, type, want, more, date")

    def _set(self, today: str) -> Go:
        self._context.date_by_hand, self._context.settings[LAST_DATE] = (today, self._context.now), today
        return BACK

    def _begin_sending(self, phone: int, want: str) -> Go:
        store = self._context.store
        if want == "scores":
            pieces = exported(store, "spreadsheet", no_progress)
        else:
            pieces = backup_pieces(each_record(store), personal_settings(store))
        self._downloads[phone] = _in_messages(FILES[want], pieces)
        self._send(phone, {"file": FILES[want], "piece": "", "done": False})
        return BACK

    def _tell(self, stack: Sequence[Screen]) -> None:
        context, entry = self._context, stack[-1].entry
        mark = self._number, context.store.saves.total()
        if waiting := [phone for phone, told in self._told.items() if told != mark]:
            book = book_of(context)
            sheet = next((screen.sheet for screen in stack if isinstance(screen, PastGames)), book.sheet)
            state = {
                "entry": entry and entry._asdict() | {"number": self._number},
                "sheet": sheet and sheet_for_a_phone(book, sheet),
                "knows_the_date": bool(context.today()),
            }
            for phone in waiting:
                self._told[phone] = mark
                self._send(phone, {"companion": state})


def _in_messages(name: str, pieces: Iterator[bytes]) -> Iterator[Json]:
    """The phone asks for each in turn, so a long history neither fills the memory nor holds up the buttons."""
    text = ""
    for piece in pieces:
        text += piece.decode()
        while len(text) >= PIECE:
            yield {"file": name, "piece": text[:PIECE], "done": False}
            text = text[PIECE:]
    yield {"file": name, "piece": text, "done": True}
