"""Idiot in the kiosk."""

from collections.abc import Sequence
from random import Random

from engine.bots.idiot import plain_move
from engine.game import Event
from engine.idiot.position import Idiot
from engine.match import Match, Player
from firmware.games.idiot import tips, words
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.kiosk.shows import Commentary, Show
from firmware.table.cards import Face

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
    if event.blind:
        news = "FLIPS BLIND..."
    else:
        news = f"PLAYS {words.group(event.played)}" if event.cleared else words.brief(event, roomy=True)
    return Commentary(pile, news, tips.lesson(event, view))


def _as_it_lands(event: Event, before: Idiot) -> list[Face]:
    return [Face(words.FACES[rank]) for rank in (before.pile + event.played)[-2:]]


def _visit(rng: Random, players: Sequence[Player], short: bool) -> LiveIdiot:
    deal = short_deal(rng) if short else Idiot.deal(2, rng)
    return LiveIdiot(Match(deal, players[:2], rng.getrandbits(32)))


IDIOT = Show(short_deal, _commentary, _visit, _as_it_lands, burns=True)
