"""The one app that all four shells run. It never sleeps and never touches hardware."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from display import pages
from display.battery import Charge
from display.canvas import Canvas
from display.font import capitals
from firmware.backups.upkeep import upkeep
from firmware.device.letterbox import Letterbox
from firmware.device.sounds import Cue
from firmware.home.chores import chores
from firmware.home.going_back import upgrade_saves
from firmware.home.home_screen import Home, first_screens, use_a_phone
from firmware.storage.settings import OPEN, Settings
from firmware.storage.store import Store
from firmware.ui.attention import Attention
from firmware.ui.context import Clock, Context
from firmware.ui.idle import CONTRASTS, DIM, Idleness, Timeouts, in_words
from firmware.ui.narration import Announcer, narrated
from firmware.ui.pages import ErrorScreen, Notice
from firmware.ui.screen import STILL, BackTo, Close, Go, NewHome, PowerOff, Screen
from firmware.ui.speech import News, plain
from firmware.ui.speller import Speller
from firmware.ui.stack import Stack
from firmware.ui.working import after
from input.keys import Edge, Key, Keypad, Press

WARNING = 2500  # ms that a warning stays up
WARN_AGAIN = 120_000
SAVE_AGAIN = 10_000  # ms between tries, while the disk fails
QUIET = 250  # ms without a press before the chores go on
_STOP_TAPPING = "STOP TAPPING TO GO ON"
_DONE = object()


class App:
    """A stack of screens, and the timers. A shell calls ``step``, shows ``frame``, and waits until ``due``."""

    def __init__(
        self,
        store: Store,
        config: Mapping[str, Any],
        *,
        seed: int | None = None,
        mode: str | None = None,
        now: int = 0,
        report: Callable[[str], object] | None = None,
        real_time: bool = False,
        letterbox: Letterbox | None = None,
        can_listen: bool = False,
    ) -> None:
        """``report`` gets the traceback of an unexpected exception, as the data folder's log does.

        ``real_time`` says that somebody is waiting, so long work goes behind a progress bar.
        ``can_listen`` says that phones can reach this shell, if somebody chooses that.
        """
        self.context = Context(store, Settings(store, config), Random(seed), Clock(now), real_time=real_time)
        self.context.letterbox = letterbox
        self.context.wake, self._can_listen = self._wake, can_listen
        self.finished = False  # it is time to power off
        self.why_finished = ""
        self.idleness = Idleness(now)
        self._report, self._reported = report, ""
        self._keypad, self.attention, self._announcer = Keypad(), Attention(), Announcer()
        self._asking: tuple[Screen, object] | None = None
        self._pause_wanted_until: int | None = None
        self._asked = False  # whether anyone is there
        self._chores_due: int | None = None
        self._start_from(Home(self.context))
        self._frame: Canvas | None = None
        self._warning: tuple[str, int] | None = None  # its words, and when it ends
        self._warned_of_disk: int | None = None
        self._save_due = now
        self._letterbox_waits = False
        self.act(partial(self._start, mode or self.context.settings["mode"]))
        self.attention.take_as_read()

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def lit(self) -> bool:
        return not (self.finished or self._idle_for(self._timeouts.blank))

    @property
    def contrast(self) -> int:
        brightness: int = self.context.settings["brightness"]
        return DIM if self._idle_for(self._timeouts.dim) else CONTRASTS[brightness - 1]

    @property
    def due(self) -> int | None:
        """When ``step`` has work next, if no key moves."""
        timers = (
            self.screen.due,
            self._keypad.due,
            self._warning and self._warning[1],
            self._pause_wanted_until,
            self._chores_due,
            self.context.now if self._has_news else None,
            self.context.listening.next_poll if self.context.listening else None,
            self._save_due if self.context.store.behind else None,
            *self.idleness.timers(self._timeouts, self.context.now),
        )
        return min((timer for timer in timers if timer is not None), default=None)

    @property
    def _has_news(self) -> bool:
        """Drawing a frame may read a save for the first time, and find it damaged."""
        return bool(self.context.store.news) and not self._unattended

    def step(self, edges: Iterable[Edge], now: int) -> None:
        """Take the keys that moved, then fire the timers that are due."""
        waking = not (self.lit or self._unattended)
        self.context.clock.now = now
        self._save_what_is_behind()
        for edge in edges:
            if edge.kind != "release":
                self.idleness.last_press, self._asked = now, False
                self._chores_due = self._chores_due and now + QUIET
                only_wakes, waking = waking, False
                if only_wakes or not self.attention.heeds(edge.key, now):
                    continue
            self._deliver(self._keypad.feed(edge, now, self.screen.holds))
        self._fire_the_timers(now)

    def _fire_the_timers(self, now: int) -> None:
        self._deliver(self._keypad.tick(now))
        if self._has_news:
            self.act(self._tell_of_disk)
        if (listening := self.context.listening) and listening.next_poll <= now:
            self.act(partial(listening.poll, self.stack))
        if self.screen.due is not None and self.screen.due <= now:
            self.screen.due = None
            self.act(self.screen.tick)
        elif self._chores_due is not None and self._chores_due <= now:
            self.act(self._do_a_chore)
        if self.context.spare_work and self._chores_due is None:
            self._chores_due = max(now + 1, self.idleness.last_press + QUIET)
        if self._warning and self._warning[1] <= now:
            self._warning = self._frame = None
        if (until := self.attention.asks_for_a_pause_until(now)) != self._pause_wanted_until:
            self._pause_wanted_until, self._frame = until, None
        timeouts = self._timeouts
        if len(self.stack) > 1 and not self._asked and self._idle_for(timeouts.ask):
            self._asked = True
            self.act(self._home.still_there)
        if not self.finished and self.idleness.is_time_to_power_off(timeouts.off, now):
            self.finish(f"no press for {in_words(timeouts.off).lower()}")

    def _wake(self) -> None:
        self.idleness.last_press = self.context.now

    def note_a_keystroke(self, now: int) -> None:
        """Somebody has typed on a keyboard. That lights the panel, as a press does, and ends any warning."""
        self.context.clock.now = self.idleness.last_press = now
        self._asked, self._warning = False, None

    def finish(self, why: str) -> None:
        self.finished, self.why_finished = True, why

    @contextmanager
    def saving_afterwards(self) -> Iterator[None]:
        """Step and show the frame inside this. What the step saved is written as it ends."""
        store = self.context.store
        saves = store.saves.total()
        with store.deferred():
            yield
        if store.saves.total() > saves and not self._unattended:
            self._tell_of_disk()

    def warn(self, text: str, duration: int = WARNING) -> None:
        """Light the panel and show a line over whatever is there. Play goes on."""
        self._warning, self._frame = (text, self.context.now + duration), None
        self.idleness.last_press = self.context.now

    def take_cues(self) -> list[Cue]:
        """What should be sounded since the last call."""
        cues = list(self.context.cues) if self.context.settings["sound"] else []
        self.context.cues.clear()
        return cues

    def set_charge(self, charge: Charge | None) -> None:
        if charge != self.context.charge:
            self.context.charge, self._frame = charge, None

    def open(self, screen: Go) -> None:
        """Light the panel, and put a screen on top of whatever is there."""
        self.idleness.last_press = self.context.now
        self.act(lambda: screen)

    def tell(self, title: str, text: str) -> None:
        """Show a notice until it is read."""
        self.act(partial(Notice, title, capitals(text)))

    def frame(self) -> Canvas:
        """What the panel shows. It is the same object until something changes."""
        if self._frame is None:
            try:
                self._frame = self._drawn()
            except Exception as error:
                self._crashed(error)
                self._notice_what_is_asked(None)
                self._frame = self._drawn()
        return self._frame

    def says(self) -> list[str | News]:
        """The frame in whole sentences."""
        if not self.lit:
            return ["The panel is dark.", "Press any button."]
        try:
            return self._said()
        except Exception as error:
            self._crashed(error)
            self._notice_what_is_asked(None)
            return self._said()

    def _said(self) -> list[str | News]:
        warnings = [News(plain(self._warning[0]), self._warning[1])] if self._warning else []
        if self._pause_wanted_until:
            warnings.append(News(plain(_STOP_TAPPING)))
        keys = self.frame().keys  # first, since a fault in drawing changes the screen
        return narrated(self.screen.says(), keys, warnings)

    def announce(self) -> str:
        """What ``says`` has that is new since the last call."""
        return self._announcer.announce(self.says(), type(self.screen), self.screen.is_waiting)

    def public_frame(self) -> Canvas:
        """What a monitor shows. It is the panel's frame, unless that may have one of several people's hands on it."""
        draw = next((screen.for_a_monitor for screen in self.stack if screen.for_a_monitor), None)
        if not draw:
            return self.frame()
        draw(canvas := Canvas())
        return canvas

    def _drawn(self) -> Canvas:
        canvas = Canvas()
        self.screen.draw(canvas)
        if self.context.charge:
            self.screen.draw_battery(canvas, self.context.charge)
        if self._pause_wanted_until:
            pages.in_place_of_the_footer(canvas, _STOP_TAPPING)
        if self._warning:
            pages.banner(canvas, self._warning[0], 0)
        return canvas

    @property
    def _timeouts(self) -> Timeouts:
        timeouts = self._home.timeouts()
        return timeouts._replace(off=0) if any(screen.stays_on for screen in self.stack) else timeouts

    def _idle_for(self, seconds: int) -> bool:
        return self.idleness.has_lasted(seconds, self.context.now)

    def _save_what_is_behind(self) -> None:
        store, now = self.context.store, self.context.now
        if not store.behind:
            self._save_due = now + SAVE_AGAIN
        elif now >= self._save_due:
            self._save_due = now + SAVE_AGAIN
            store.flush()

    def _do_a_chore(self) -> Go:
        self._chores_due = None  # for good, if the chore fails
        work, self.context.spare_work = self.context.spare_work, None
        if next(chain(self._chores, work or ()), _DONE) is not _DONE:
            self._chores_due, self.context.spare_work = self.context.now + 1, work
        return STILL

    def _start(self, mode: str) -> Go:
        if mode == "kiosk":  # it leaves the owner's saves alone
            return self._open(mode)
        return after(self.context, "OPENING YOUR GAME", self._getting_ready(), partial(self._open, mode))

    def _getting_ready(self) -> Iterator[float]:
        yield from upkeep(self.context.store)
        self.context.settings.load()  # some may have come back
        yield from upgrade_saves(self.context.store)

    def _open(self, mode: str) -> Go:
        home, *above = first_screens(self.context, mode)
        self._letterbox_waits = not home.unattended  # a kiosk's visitor must not be offered a restore
        return NewHome(home, *above)

    def _open_letterbox(self) -> None:
        self._letterbox_waits = False
        if letterbox := self.context.letterbox:
            from firmware.letterbox.arrivals import arrivals

            for screen in arrivals(self.context, letterbox):
                self._go(screen)

    def _start_from(self, home: Screen) -> None:
        self._home, self.stack, self._unattended = home, Stack([home]), home.unattended
        self.context.listen(None)
        may_listen = self._can_listen and not home.unattended
        self.context.use_a_phone = partial(use_a_phone, self.context) if may_listen else None
        self._chores = chores(self.context, home.unattended)
        self._chores_due = self.context.now + QUIET

    def _deliver(self, press: Press | None) -> None:
        if press and not self.finished:
            action = self.screen.hold if press.long else self.screen.press
            self.act(partial(action, press.key), press.key)

    def act(self, action: Callable[[], Go], key: Key | None = None) -> None:
        """Run a screen's method, go where it says, and survive any exception in it. ``key`` is the cause, if any."""
        try:
            if (go := action()) is not STILL:
                self._frame = None
                self._go(go)
                if not self._unattended:
                    self._tell_of_disk()
            self._stop_listening_if_left()
        except Exception as error:
            self._crashed(error)
        self._notice_what_is_asked(key)

    def _notice_what_is_asked(self, key: Key | None) -> None:
        screen = self.screen
        if (screen, screen.asking) != self._asking:
            self._asking = screen, screen.asking
            self.attention.appeared(
                self.context.now,
                key,
                screen.must_be_read,
                harmless=not screen.asking,
                is_a_race=screen.is_a_race,
            )

    def _go(self, go: Go) -> None:
        while go is not None and go is not STILL:
            self._keypad.forget()
            if isinstance(go, PowerOff):
                self.finish("you chose it in the menu")
                return
            if isinstance(go, Screen):
                self.stack.append(go)
                if isinstance(go, Speller) and not isinstance(
                    self.context.listening, Screen
                ):  # a table has the relay
                    go.by_phone = self.context.use_a_phone
                go = None
            elif isinstance(go, NewHome):
                self._start_from(go.screen or Home(self.context))
                go = go.then
            elif isinstance(go, Close | BackTo):
                self.stack.close(go)
                go = None if go.then is STILL else go.then
            go = self.screen.show() if go is None else go
        if self._letterbox_waits:
            self._open_letterbox()

    def _stop_listening_if_left(self) -> None:
        if self.context.listening and not self.context.listening.is_wanted(self.stack):
            self.context.listen(None)

    def _tell_of_disk(self) -> None:
        store, now = self.context.store, self.context.now
        while store.news:
            self._frame = None
            self._go(Notice("TROUBLE WITH A SAVE", capitals(store.news.pop())))
        if not store.fault:
            self._warned_of_disk = None
        elif self._warned_of_disk is None or now - self._warned_of_disk >= WARN_AGAIN:
            self._warned_of_disk = now
            self.warn(f"NOT SAVED: {store.fault}")

    def _crashed(self, error: Exception) -> None:
        import traceback

        from firmware.device.stops import Stops

        text = "".join(traceback.format_exception(error))
        if text != self._reported:  # a kiosk that fails the same way all week must not wear the card out
            self._reported = text
            self.context.store.log(text)
            Stops(self.context.store.folder).survived(f"{type(error).__name__}: {error}")
            if self._report:
                with suppress(OSError):
                    self._report(text)
        self._frame = None
        if self._unattended:
            self._go(NewHome(self._home))
        else:
            # The game stays saved, but a restart goes home instead of into the same fault.
            self.context.settings[OPEN] = ""
            self._start_from(Home(self.context))
            self._go(ErrorScreen(error))
