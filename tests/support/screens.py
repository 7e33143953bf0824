"""Every screen, with everyday content or the worst. The gallery and the snapshots come from these."""

from functools import cache
from typing import NamedTuple

from display.canvas import Canvas
from firmware.ui.speech import as_text
from tests.support.scenes import (
    battery,
    card,
    coach,
    daily,
    device,
    home,
    house_rules,
    idiot,
    kiosk,
    people,
    phones,
    pocket,
    puzzles,
    scorekeeper,
    tour,
    tutorials,
    village,
)

# In the order of the gallery.
FEATURES = (
    home,
    pocket,
    idiot,
    village,
    coach,
    tutorials,
    puzzles,
    daily,
    tour,
    house_rules,
    scorekeeper,
    people,
    phones,
    kiosk,
    battery,
    card,
    device,
)
JOURNEYS = {name: journey for feature in FEATURES for name, journey in feature.SCREENS.items()}


class Picture(NamedTuple):
    frame: Canvas
    kind: type | None  # of the screen, if an app drew it
    says: tuple[str, ...] = ()


@cache
def picture(name, worst):
    """Where this journey ends, or None if it has no screen for this content."""
    end = JOURNEYS[name](worst)
    if end is None:
        return None
    if isinstance(end, Canvas):
        return Picture(end, None)
    return Picture(end.app.frame(), type(end.app.screen), tuple(as_text([said]) for said in end.app.says()))


def every_screen(worst=False):
    """Each screen's name and frame."""
    return [(name, drawn.frame) for name in JOURNEYS if (drawn := picture(name, worst))]
