"""Idiot in the kiosk."""

from collections.abc import Sequence
from random import Random

from engine.bots.idiot import plain_move
from engine.game import Event
from engine.idiot.position import Idiot
from engine.match import Match, Player
from firmware.games.idiot import words
from firmware.games.idiot.live import SavedIdiot
from firmware.games.idiot.screens import IdiotSitting
from firmware.kiosk import tips
from firmware.kiosk.shows import Attraction, Commentary
from firmware.table.cards import Face
from firmware.ui.context import Context

SHORT_STOCK = 6


def short_deal(rng: Random) -> Idiot:
    """Two players, a few cards of stock, and the swap made for both. The first seat leads."""
    game = Idiot.deal(2, rng)
    while game.swapping:
        game.push(plain_move(game))
    game.stock, game.turn = game.stock[:SHORT_STOCK], 0
    return game


def _commentary(event: Event, view: Idiot) -> Commentary:
    pile = [Face(words.FACES[rank]) for rank in view.pile[-3:]]
    news = "FLIPS BLIND..." if event.blind else words.brief(event, roomy=True).replace("BURNT WITH", "PLAYS")
    return Commentary(pile, news, tips.lesson(event, view))


def _as_it_lands(event: Event, before: Idiot) -> list[Face]:
    return [Face(words.FACES[rank]) for rank in (before.pile + event.played)[-2:]]


def _visit(context: Context, players: Sequence[Player], short: bool) -> IdiotSitting:
    deal = short_deal(context.rng) if short else Idiot.deal(2, context.rng)
    match = Match(deal, players[:2], context.rng.getrandbits(32))
    return IdiotSitting(context, SavedIdiot(context.store, match))


ATTRACTION = Attraction(short_deal, _commentary, _visit, tips.tips, _as_it_lands, burns=True)
