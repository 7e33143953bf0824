"""Village Idiot in the kiosk."""

from collections.abc import Sequence
from functools import partial

from display.cards import Face
from display.village import table, words
from engine.game import Event
from engine.match import Player
from engine.village.evening import Evening
from engine.village.position import Village
from engine.village.scores import ROUNDS
from firmware.records.saved_village import SavedVillage
from firmware.screens.context import Context
from firmware.screens.kiosk.attraction import Attraction, Commentary
from firmware.screens.village.flow import VillageSitting

PLAYERS = 3


def _commentary(event: Event, view: Village) -> Commentary:
    return Commentary([table.laid_face(laid) for laid in view.pile[-3:]], *words.lesson(event, view))


def _as_it_lands(event: Event, before: Village) -> list[Face]:
    return [*map(table.laid_face, before.pile[-2:]), *map(table.face, event.played)][-2:]


def _visit(context: Context, players: Sequence[Player], short: bool) -> VillageSitting:
    evening = Evening.deal(players[:PLAYERS], context.rng, 1 if short else ROUNDS)
    return VillageSitting(context, SavedVillage(context.store, evening))


ATTRACTION = Attraction(partial(Village.deal, PLAYERS), _commentary, _visit, words.tips, _as_it_lands)
