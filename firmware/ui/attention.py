"""A press belongs to the screen that the player saw. This tells those presses from the rest."""

from input.keys import Key

# All in ms.
UNSEEN = 200  # nobody can answer a screen sooner than this
DOUBLE_TAP = 550  # nor read a question sooner than this, so a second A is taken for a slow double tap
STOPPING = 500  # how long a thumb that was hurrying the bots takes to stop
READING = 1000  # the least that a result, a curtain or a question stays up for someone who is tapping
PAUSE = 700  # presses that are closer together than this are tapping

LONG_AGO = -(10**9)


class Attention:
    """The app tells it when the panel begins to ask something new, and asks it about every press."""

    def __init__(self) -> None:
        self.last_press = LONG_AGO
        self.take_as_read()

    def take_as_read(self) -> None:
        """The player has surely seen what is on the panel, so the next press counts."""
        self._tapped: set[Key] = set()  # since the last pause
        self._taps_of_a = 0  # in a row, since the last pause
        self._appeared = self._unseen_until = LONG_AGO
        self._must_be_read = self._waiting = False
        self._has_just_answered = False  # the last press was a single A that made a move, and no hurrying

    def appeared(
        self, now: int, opened_by: Key | None, must_be_read: bool, harmless: bool, is_a_race: bool
    ) -> None:
        """``opened_by`` is None for something that came by itself, such as a result or the player's turn."""
        self._appeared, self._must_be_read = now, must_be_read
        self._has_just_answered |= opened_by is Key.A and harmless and self._taps_of_a == 1
        if harmless or opened_by not in (None, Key.A):  # twice B, or twice an arrow, does no harm either
            tapping, unseen_for = False, 0
        elif opened_by is None:
            tapping = bool(self._tapped) and now - self.last_press < PAUSE
            tapping &= not (is_a_race and self._has_just_answered)
            unseen_for = STOPPING if tapping else UNSEEN
        elif self._taps_of_a > 1:  # a run of taps goes through ordinary screens as fast as it likes
            tapping, unseen_for = True, 0
        else:
            tapping, unseen_for = False, DOUBLE_TAP if must_be_read else UNSEEN
        self._unseen_until, self._waiting = now + unseen_for, must_be_read and tapping

    def heeds(self, key: Key, now: int) -> bool:
        """Note a press, and say whether it counts."""
        if now - self.last_press >= PAUSE:
            self._tapped, self._taps_of_a = set(), 0
        if now >= self._waits_until:
            self._waiting = False
        # To change to another key is to have looked.
        may_be_blind = key is Key.A or (self._must_be_read and key in self._tapped)
        ignored = may_be_blind and (self._waiting or now < self._unseen_until)
        self._waiting |= ignored and self._must_be_read
        self._tapped.add(key)
        self._taps_of_a = self._taps_of_a + 1 if key is Key.A else 0
        self.last_press, self._has_just_answered = now, False
        return not ignored

    @property
    def _waits_until(self) -> int:
        return max(self._appeared + READING, self.last_press + PAUSE)

    def asks_for_a_pause_until(self, now: int) -> int | None:
        """Someone who taps on after the first second is told why nothing happens."""
        tapping_on = self._waiting and self.last_press >= self._appeared + READING
        return self._waits_until if tapping_on and now < self._waits_until else None
