"""Somebody with the device in their hands, who has mishaps, and checks the records after each errand."""

from contextlib import contextmanager
from random import Random

from firmware.games.village.village_screen import VillageScreen
from firmware.ui.menu import Menu
from firmware.ui.speller import Speller
from tests.explorer.device import CONFIG, Device, Fault
from tests.explorer.ledger import Ledger
from tests.explorer.secrets import Secrets
from tests.support.player import may_choose, presses_for
from tests.support.recount import assert_scores_agree

ARROWS = ("up", "down", "left", "right")
TO_READ, TO_MOVE = 1100, 120  # ms before a press that answers, and between two that move a cursor
TAPS = (60, 120, 300, 460)  # ms between those of a fast tapper
KEPT_WAITING = (
    "result",
    "curtain",
    "confirm",
    "scores",
    "decree",
    "initials",
    "tour",
    "souvenir",
    "tour's end",
)
MOST_PRESSES = 30_000  # in one errand
MISHAPS = 0.004  # for each press


class Player:
    def __init__(self, folder, seed, atlas, config=CONFIG):
        self.rng, self.atlas = Random(seed), atlas
        self.device = device = Device(folder, seed, config)
        self.ledger, self._secrets = Ledger(device), Secrets(device, Random(seed))
        device.watchers += [self.ledger, self._secrets, lambda: atlas.note_screen(device.screen)]
        self.tapping = self.has_mishaps = self._disk_is_full = self._lost_count = False
        self._mode, self._last_allowed = "play", MOST_PRESSES
        device.switch_on()

    @property
    def screen(self):
        return self.device.screen

    # Pressing

    def press(self, *keys, long=False):
        """Deliberately, each after a look."""
        for key in keys:
            self.device.wait(TO_MOVE if key in ARROWS and not self.screen.must_be_read else TO_READ)
            self.press_at_once(key, long)

    def press_at_once(self, key, long=False):
        device, screen = self.device, self.screen
        if device.presses > self._last_allowed:
            raise Fault("this never ends")
        if isinstance(screen, Menu) and key == "a" and not long:
            self.atlas.note_press(screen, screen.items()[screen.cursor])
        elif key == "b" and isinstance(screen, Menu):
            self.atlas.turned_back()
        device.press(key, long)
        if device.app.finished:
            self.restart()

    def tap_until_it_waits(self, done):
        """A once after a look, and then blindly. Nothing that must be read may be lost that way."""
        read = self.screen
        self.press("a")
        gap, self._secrets.reading = self.rng.choice(TAPS), False
        for _ in range(self.rng.randrange(1, 200)):
            self.device.wait(gap)
            screen = self.screen
            if done() and screen.name not in KEPT_WAITING:
                break
            self.press_at_once("a")
            if screen.name in KEPT_WAITING and screen is not read:
                if self.screen is not screen:
                    raise Fault(f"a tap dismissed the screen {screen.name}")
                if self.rng.random() < 0.2:
                    break
        self._secrets.reading = True

    def point_at(self, place):
        menu = self.screen
        rows = len(menu.items())
        down = (place - menu.cursor) % rows
        self.press(*(["down"] * down if down <= rows // 2 else ["up"] * (rows - down)))

    def has_row(self, label):
        return isinstance(self.screen, Menu) and any(row.startswith(label) for row in self.screen.labels())

    def find(self, label):
        if not self.has_row(label):
            raise Fault(f"there is no row {label}")
        self.point_at(next(n for n, row in enumerate(self.screen.labels()) if row.startswith(label)))

    def choose(self, *labels):
        for label in labels:
            self.find(label)
            self.press("a")
            self.settle()

    def set(self, label, value):
        self.find(label)
        while self.screen.items()[self.screen.cursor].value != str(value).upper():
            self.press("right")

    def spell(self, text):
        speller = self.screen
        for letter in text:
            if not speller.full():
                self.press(*presses_for(letter, speller.group).split())
        self.press("a", long=True)

    def settle(self):
        """Wait for a progress bar, and read whatever was news."""
        for _ in range(2000):
            if self.screen.name == "working":
                self.device.wait(100)
            elif "TROUBLE WITH A SAVE" in self.device.text:
                raise Fault("a save is damaged")
            else:
                return
        raise Fault("a progress bar never ends")

    # Playing

    def play_until(self, done):
        """Whatever is on the screen, as someone who wants to get to its end."""
        while not done():
            if self.has_mishaps and self.rng.random() < MISHAPS * (20 if self.tapping else 1):
                self._have_a_mishap()
            elif self.tapping:
                self.tap_until_it_waits(done)
            else:
                self.take_a_turn(done)

    def take_a_turn(self, done=bool):
        screen, rng = self.screen, self.rng
        if hasattr(screen, "table") and not may_choose(screen) and screen.due is not None:
            self.device.wait(400)
            if rng.random() < 0.03 and self.screen is screen and screen.name == "table":
                self.press_at_once(rng.choice(["a", "up", "b"]))  # a jump, a call, or the menu
                self._back_to(screen)
            return
        if may_choose(screen):
            self.press(*rng.choices(ARROWS, k=rng.choice([0, 0, 0, 0, 1, 2])))
            if gestures := [key for key in (*ARROWS, "a") if key in {each.value for each in screen.holds}]:
                self.press(*rng.sample(gestures, rng.random() < 0.3), long=True)
        self.device.wait(TO_READ)
        if not done():
            self.press_at_once("a")

    def _back_to(self, screen):
        while screen in self.device.app.stack[:-1]:
            self.press("b")

    def look_around(self):
        """One curious press, or a few that belong together."""
        screen, rng = self.screen, self.rng
        if isinstance(screen, Menu):
            if rng.random() < (0.03 if self.atlas.has_more(screen) else 0.3):
                self.press("b")
                return
            self.point_at(self.atlas.most_promising(screen, rng))
            self.press(*rng.choices(["left", "right"], k=rng.choice([0, 0, 0, 1, 3])), "a")
        elif isinstance(screen, Speller) and rng.random() < 0.5:
            self.press(*rng.choices([*ARROWS, "a"], k=rng.randrange(2, 12)))
            self.press("a", long=True)
        else:
            key = rng.choice(["a", "a", "a", "b", "b", *ARROWS])
            self.press(key, long=rng.random() < (0.3 if self.in_a_kiosk and key == "b" else 0.05))

    # Mishaps

    @property
    def in_a_kiosk(self):
        return self.device.app.stack[0].unattended

    def _have_a_mishap(self):
        if self._disk_is_full or self.in_a_kiosk or self.rng.random() < 0.4:
            self.set_disk_full(not self._disk_is_full)
            return
        was_at_a_table, position = self.screen.name in ("table", "swap"), self.screen.position()
        will_pay_at_once = isinstance(self.screen, VillageScreen) and self.screen.table.view.paying
        if was_at_a_table and position.turn is not None and not will_pay_at_once:
            was_saved = not self.device.store.behind  # the disk may have been full a moment ago
            self.restart(cleanly=self.rng.random() < 0.5)
            if was_saved and self.screen.name != "curtain" and self.screen.position() != position:
                raise Fault(f"a restart lost the table {position}")

    def set_disk_full(self, full):
        self.device.set_disk_full(full)
        self._disk_is_full = full

    def restart(self, cleanly=True, mode=None):
        self._lost_count |= self.device.store.behind
        self.device.switch_off(cleanly)
        self._mode = mode or self._mode  # by the flag, since a stroll may have locked the kiosk
        self.device.switch_on(self._mode)
        self.atlas.modes.add(self._mode)
        self.settle()
        while self.screen.name in ("backup", "notice"):  # what has come on the card
            self.press("b")

    # Errands

    def go_home(self):
        """By holding B or, in a kiosk, by walking away."""
        self.atlas.turned_back()
        for _ in range(5):
            if self.in_a_kiosk and self._mode != "kiosk" and len(self.device.app.stack) == 1:
                self.restart()  # a stroll has locked it
            elif len(self.device.app.stack) == 1:
                return
            elif self.in_a_kiosk:
                settings = self.device.app.context.settings
                self.device.wait(1000 * (settings["kiosk.ask_after"] + settings["kiosk.leave_after"] + 1))
            else:
                self.press("b", long=True)
        raise Fault("there is no way home")

    @contextmanager
    def errand(self, mode="play"):
        """It begins and ends at home, and then the records must agree with a recount."""
        self._last_allowed, restores = self.device.presses + MOST_PRESSES, self.device.restores()
        self.restart(mode=mode)
        if mode != "score":
            self.go_home()
        yield
        self.go_home()
        self.set_disk_full(False)
        if self.device.store.behind:
            self.device.wait(11_000)
        if self.device.store.behind:
            raise Fault("there is room again, and still something is not saved")
        if self._lost_count or self.device.restores() != restores:
            self._lost_count = False
            self.ledger.start_afresh()
        self.ledger.check()
        assert_scores_agree(self.device.data)
