"""Going straight to some point of a tour."""

from engine.game import Event
from engine.idiot.position import Idiot
from firmware.tour.plain_run import new_run
from firmware.tour.saved import SavedTour
from firmware.tour.stops import where_it_stands
from tests.support.player import Person


def run_at(code="WKDRM1", **fields):
    run = new_run(code)
    vars(run).update(fields)
    return run


def on_tour(folder=None, code="ACDEF", **fields):
    me = Person(folder).choose("ALL GAMES", "THE TOUR", "ENTER A CODE").spell(code).until("tour", "a")
    vars(run_of(me)).update(fields)
    return me.go(where_it_stands(me.app.context))


def run_of(me):
    return SavedTour.load(me.store).run


class ended:
    """Stands for a match whose seats went out in this order."""

    def __init__(self, *out, moves: tuple[Event, ...] = ()):
        self._position, self._moves = Idiot([0] * len(out), [], []), moves
        self._position.out = out

    def view(self, seat):
        return self._position

    def log(self, seat):
        return self._moves
