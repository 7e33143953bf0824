"""Which screen goes with a game of Idiot."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from display.idiot import words
from engine.game import Event
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.match import Match, Player
from firmware.records.rule_sets import RuleSets
from firmware.records.saved_idiot import SavedIdiot
from firmware.screens.base import Screen
from firmware.screens.context import Context
from firmware.screens.idiot.table import IdiotTable
from firmware.screens.parts.menu import Item, choice
from firmware.screens.play.flow import Sitting


class IdiotSitting(Sitting[SavedIdiot]):
    """Leads from the swap to the table to the result."""

    game = Idiot.game

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        sets = RuleSets(context.store)
        return [choice("RULES", list(sets.sets), sets.name, sets.choose)]

    @classmethod
    def help_rows(cls, context: Context) -> list[Item]:
        from firmware.screens.coach.tutorial import Tutorial
        from firmware.screens.idiot.help import idiot_help

        return [
            Item("LEARN IDIOT BY PLAYING", partial(Tutorial, context), "A SHORT TUTORIAL"),
            Item("IDIOT", partial(idiot_help, RuleSets(context.store).tonight), "READ THE RULES"),
        ]

    @classmethod
    def referee_rows(cls, context: Context) -> list[Item]:
        from firmware.screens.rules.referee import Glance, IdiotReferee

        rules = RuleSets(context.store).tonight
        return [
            Item("TONIGHT'S POWERS", partial(Glance, rules)),
            Item("CAN THIS GO ON THAT?", partial(IdiotReferee, rules), "ASK ABOUT IDIOT"),
        ]

    @classmethod
    def deal(cls, context: Context, players: Sequence[Player], rules: Rules | None = None) -> Self:
        deal = Idiot.deal(len(players), context.rng, rules or RuleSets(context.store).tonight)
        return cls(context, SavedIdiot(context.store, Match(deal, players, context.rng.getrandbits(32))))

    def own_screen(self) -> Screen:
        if self.saved.over:
            from firmware.screens.idiot.result import Result

            return Result(self, self._rematch)
        if self.saved.match.view(None).swapping:
            from firmware.screens.idiot.swap import Swap

            return Swap(self)
        return IdiotTable(self)

    def sentence(self, event: Event) -> str:
        return words.sentence(event, self.names)

    def is_news(self, event: Event) -> bool:
        return parse(event.move).kind != "up"

    def _rematch(self) -> Screen:
        return self.deal(self.context, self.match.players, self.saved.match.view(None).rules).start()
