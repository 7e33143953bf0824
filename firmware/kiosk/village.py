"""Village Idiot in the kiosk."""

from collections.abc import Sequence
from functools import partial

from engine.game import Event
from engine.match import Player
from engine.village.position import Village
from engine.village.scores import ROUNDS
from firmware.games.village import drawing, words
from firmware.games.village.evening import Evening
from firmware.games.village.live import SavedVillage
from firmware.games.village.screens import VillageSitting
from firmware.kiosk.shows import Attraction, Commentary
from firmware.table.cards import Face
from firmware.ui.context import Context

PLAYERS = 3


def _commentary(event: Event, view: Village) -> Commentary:
    return Commentary([drawing.laid_face(laid) for laid in view.pile[-3:]], *words.lesson(event, view))


def _as_it_lands(event: Event, before: Village) -> list[Face]:
    return [*map(drawing.laid_face, before.pile[-2:]), *map(drawing.face, event.played)][-2:]


def _visit(context: Context, players: Sequence[Player], short: bool) -> VillageSitting:
    evening = Evening.deal(players[:PLAYERS], context.rng, 1 if short else ROUNDS)
    return VillageSitting(context, SavedVillage(context.store, evening))


ATTRACTION = Attraction(partial(Village.deal, PLAYERS), _commentary, _visit, words.tips, _as_it_lands)
