"""A tour of every screen, with everyday content or the worst. The gallery and the snapshots come from it."""

from display.wiring import Wiring
from firmware.device.installer.panel import picture, waiting_for_wifi
from firmware.shells.questions import Questions
from tests.support.scenes import card, games, house_rules, kiosk, scorekeeper

PARTS = (
    games.pocket,
    games.idiot,
    games.tables,
    games.challenges,
    games.village,
    games.battery,
    house_rules.SCREENS,
    scorekeeper.SCREENS,
    kiosk.kiosk,
    card.card,
)


def _before_the_app():
    """Pictures that no app draws."""
    yield "installing", picture("INSTALLING IDIOT", "Copying the game", 0.4)
    yield (
        "installing: no network",
        waiting_for_wifi(),
    )
    yield "installing: waiting for apt", picture("INSTALLING IDIOT", "Waiting for the system", 0.1)
    questions = Questions(Wiring("sh1106"))
    for name, pins in (("up", []), ("a slip", [17, 17]), ("a", [22, 27, 23]), ("the frame", [5, 6])):
        for pin in pins:
            questions.tap(pin)
        yield f"first start: {name}", questions.frame()
    questions = Questions(Wiring("sh1106"))
    questions.busy_pins = {17}
    yield "first start: a busy pin", questions.frame()


def _journeys(screens, worst):
    """A journey returns None if it has no screen for this content."""
    for name, journey in screens.items():
        if person := journey(worst):
            yield name, person


def stops(worst=False):
    """Each screen's name, and the person who is looking at it."""
    for part in PARTS:
        if isinstance(part, dict):
            yield from _journeys(part, worst)
        else:
            yield from part(worst)


def tour(worst=False):
    """Each screen's name and frame."""
    for name, person in stops(worst):
        yield name, person.app.frame()
    yield from _before_the_app()
