"""One device's life: a new folder, a seed, and every errand in some order."""

from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.explorer.device import Fault
from tests.explorer.errands import ERRANDS
from tests.explorer.player import Player

MOST_ATTEMPTS, LOOKS = 12, 150  # at one corner, and in each attempt


@contextmanager
def new_player(seed, atlas):
    """Any fault comes out as an ``AssertionError`` that tells what led to it."""
    with TemporaryDirectory() as folder:
        me = Player(Path(folder), seed, atlas)
        try:
            yield me
        except (Fault, Exception) as fault:
            lately = "\n".join(me.device.lately)
            raise AssertionError(
                f"seed {seed}: {fault}\nafter\n{lately}\non {me.screen.name}, last drawn: {me.device.text}"
            ) from fault
        finally:
            me.device.set_disk_full(False)
            me.device.put_away()


def live(seed, atlas, quick=False, errands=ERRANDS, tapping=None):
    """Gives the player, as they ended. Unless told, they tap through about half of the errands."""
    with new_player(seed, atlas) as me:
        for errand in me.rng.sample(errands, len(errands)):
            me.tapping = me.rng.random() < 0.5 if tapping is None else tapping
            me.has_mishaps = me.rng.random() < 0.6
            me.device.lately.append(f"{errand.__name__}, {'tapping' if me.tapping else 'patiently'}")
            errand(me, quick)
    return me


def sweep(corner, seed, atlas):
    """Go to a corner and look around there, on one new device after another, until nothing in it is untried."""
    for attempt in range(MOST_ATTEMPTS):
        tried = len(atlas.pressed)
        with new_player(seed + attempt, atlas) as me, me.errand():
            me.device.lately.append(corner.__name__)
            corner(me)
            menu = me.screen
            for _ in range(LOOKS):
                if menu in me.device.app.stack and (me.screen is not menu or atlas.has_more(menu)):
                    me.look_around()
            if not atlas.has_more(menu) or (len(atlas.pressed) == tried and atlas.has_tried(menu)):
                return
