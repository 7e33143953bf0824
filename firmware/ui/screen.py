"""What a screen is, and the places that it can send the player."""

from collections.abc import Callable, Container
from typing import NamedTuple, TypeAlias

from display.battery import Charge
from display.canvas import Canvas
from engine.game import Json, Position
from firmware.ui.idle import Timeouts
from firmware.ui.speech import Says
from input.keys import Key


class Entry(NamedTuple):
    """Something that a screen wants typed."""

    title: str
    longest: int
    text: str = ""  # so far
    is_a_number: bool = False
    is_on_the_pad: bool = False  # the arrows have opened a group, so Enter is A


class Shareable(NamedTuple):
    """What a browser offers to share. ``query`` leads a friend to the same thing, and may be empty."""

    what: str  # such as "this tour"
    text: str
    query: str = ""


class Screen:
    """A screen returned from any of these methods goes on top of this one."""

    due: int | None = None  # when ``tick`` is called, once
    error: str | None = None
    # If it is secret, this draws what a monitor shows in place of it and of all that is above it.
    for_a_monitor: Callable[[Canvas], None] | None = None
    link: Shareable | None = None
    must_be_read = False  # a result, a curtain or a question, which waits for any tapping to pause
    name = "page"
    stays_on = False  # while it is open, idleness does not power off
    unattended = False  # as home, it means that nobody is there to read a notice or to wake the panel

    @property
    def is_a_race(self) -> bool:
        """What it asks must be answered quickly, and A is nearly always the right answer."""
        return False

    @property
    def holds(self) -> Container[Key]:
        """The keys whose long press means something here."""
        return (Key.B,)

    @property
    def asking(self) -> object:
        """It changes whenever the screen asks something new, and is false while a press can do no harm."""
        return True

    @property
    def is_waiting(self) -> bool:
        """While others play, only the ``News`` in what it says is announced."""
        return False

    @property
    def entry(self) -> Entry | None:
        """What a keyboard or a phone may type here."""
        return None

    def fill(self, text: str) -> None:
        """That entry so far, as a keyboard has typed it."""
        raise NotImplementedError

    def take(self, text: str) -> "Go":
        """The whole of that entry. Raises ``GameError`` if it will not do."""
        raise NotImplementedError

    def show(self) -> "Go":
        """Called whenever this screen comes to the top."""
        return None

    def press(self, key: Key) -> "Go":
        return None

    def hold(self, key: Key) -> "Go":
        return HOME

    def tick(self) -> "Go":
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def says(self) -> Says:
        """What ``draw`` shows. The app adds what A and B do, from the bottom line, unless this has said it."""
        raise NotImplementedError

    def draw_battery(self, canvas: Canvas, charge: Charge) -> None:
        """Called after ``draw``, if there is a battery."""

    def position(self) -> Position | None:
        """The holder's view of the game on screen."""
        return None

    def facts(self) -> Json:
        """What it adds to a script's line, also while another screen is above it."""
        return {}

    def timeouts(self) -> Timeouts:
        """Asked only of the screen that is home."""
        return Timeouts()

    def still_there(self) -> "Go":
        """Asked of the screen that is home, when its ``ask`` time-out passes."""
        return None


class Close(NamedTuple):
    """Close this screen, or else the top one, with all that is above it. ``then`` leads on from the one beneath."""

    screen: Screen | None = None
    then: "Go" = None


class BackTo(NamedTuple):
    """Close all that is above the nearest screen of this kind, or else above home."""

    kind: type | None = None
    then: Screen | None = None


class NewHome(NamedTuple):
    """Start afresh with this screen as home, or else with the usual one."""

    screen: Screen | None = None
    then: Screen | None = None


class PowerOff:
    """Save and stop."""


class Still:
    """Stay, with nothing to redraw."""


Go: TypeAlias = Screen | Close | BackTo | NewHome | PowerOff | Still | None

BACK = Close()
HOME = BackTo()
STILL = Still()


def instead(screen: Screen) -> Go:
    """Put this screen in place of the top one."""
    return Close(then=screen)


def from_home(screen: Screen) -> Go:
    """Close all but home, and open this screen."""
    return BackTo(then=screen)


def step(key: Key) -> int:
    """1 for Right and Down, -1 for Left and Up."""
    return 1 if key in (Key.RIGHT, Key.DOWN) else -1
