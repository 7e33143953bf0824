"""Village Idiot in the kiosk."""

from collections.abc import Sequence
from functools import partial
from random import Random

from engine.game import Event
from engine.match import Player
from engine.village.position import Village
from engine.village.scores import ROUNDS
from firmware.games.village import drawing, words
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.kiosk.shows import Commentary, Show
from firmware.table.cards import Face

PLAYERS = 3


def _commentary(event: Event, view: Village) -> Commentary:
    return Commentary([drawing.laid_face(laid) for laid in view.pile[-3:]], *words.lesson(event, view))


def _as_it_lands(event: Event, before: Village) -> list[Face]:
    return [*map(drawing.laid_face, before.pile[-2:]), *map(drawing.face, event.played)][-2:]


def _visit(rng: Random, players: Sequence[Player], short: bool) -> LiveVillage:
    return LiveVillage(Evening.deal(players[:PLAYERS], rng, 1 if short else ROUNDS))


VILLAGE = Show(partial(Village.deal, PLAYERS), _commentary, _visit, _as_it_lands)
