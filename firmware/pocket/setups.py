"""What differs between the two games as pocket games: their rows on the new-game screen, the deal, and the result."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.match import Player
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.pass_and_play import last_view
from firmware.games.village.between_rounds import the_end
from firmware.games.village.evening import Evening
from firmware.games.village.live_village import LiveVillage
from firmware.house_rules.rule_sets import RuleSets, title
from firmware.pocket.result import Result
from firmware.table.live_game import LiveGame
from firmware.table.surroundings import Surroundings
from firmware.ui.context import Context
from firmware.ui.menu import Item, choice, on_off, remembered
from firmware.ui.screen import Screen

Start = Callable[[LiveGame[Any]], Screen]

LENGTHS = (1, 3, 6)  # of a game of Village Idiot, in rounds


class Setup(NamedTuple):
    """Each game has one."""

    usual_opponents: int
    rows: Callable[[Context], list[Item]]
    deal: Callable[[Context, Sequence[Player]], LiveGame[Any]]
    result: Callable[[Context, Any, Surroundings, Start], Screen]
    remark: Callable[[Context, int], str] = lambda context, players: ""  # on anything unexpected about a deal


def _idiot_rows(context: Context) -> list[Item]:
    sets = RuleSets(context.store)
    return [choice("RULES", list(sets.sets), sets.name, sets.choose, title)]


def _deal_idiot(context: Context, players: Sequence[Player]) -> LiveIdiot:
    return LiveIdiot.deal(players, context.rng, RuleSets(context.store).tonight)


def _idiot_result(context: Context, game: LiveIdiot, coach: Surroundings, start: Start) -> Screen:
    return Result(
        context.clock,
        last_view(game),
        game.match.log(None),
        coach,
        lambda: start(game.rematch(context.rng)),
        lambda: start(game.same_deal()),
    )


def _idiot_remark(context: Context, players: int) -> str:
    rules = RuleSets(context.store).tonight
    if players > rules.most_players:
        return "TWO DECKS"
    return "" if len(rules.cards) > players * rules.dealt_to_each else "ALL, NO STOCK"


def _village_rows(context: Context) -> list[Item]:
    return [
        remembered(context, "ROUNDS", "village.rounds", LENGTHS, 6),
        remembered(context, "MAYOR'S RULES", "village.rituals", (False, True), True, on_off),
    ]


def _deal_village(context: Context, players: Sequence[Player]) -> LiveVillage:
    settings = context.settings
    length = settings.recall("village.rounds", LENGTHS, 6)
    with_rules = settings.recall("village.rituals", (False, True), True)
    return LiveVillage(Evening.deal(players, context.rng, length, with_rules, settings["score.points"]))


def _village_result(context: Context, game: LiveVillage, coach: Surroundings, start: Start) -> Screen:
    return the_end(context, last_view(game), coach, lambda: start(game.rematch(context.rng)))


SETUPS = {
    LiveIdiot.game: Setup(1, _idiot_rows, _deal_idiot, _idiot_result, _idiot_remark),
    LiveVillage.game: Setup(3, _village_rows, _deal_village, _village_result),
}
