"""Which screen goes with a game of Idiot."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from engine.game import Event
from engine.idiot.moves import parse
from engine.idiot.position import Idiot
from engine.idiot.rules import Rules
from engine.match import Match, Player
from firmware.games.idiot import words
from firmware.games.idiot.live import SavedIdiot
from firmware.games.idiot.table import IdiotTable
from firmware.games.idiot.tally import Tally
from firmware.house_rules.rule_sets import RuleSets
from firmware.table.pass_and_play import Sitting
from firmware.ui.context import Context
from firmware.ui.menu import Item, choice
from firmware.ui.screen import Screen


class IdiotSitting(Sitting[SavedIdiot]):
    """Leads from the swap to the table to the result."""

    game = Idiot.game

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        sets = RuleSets(context.store)
        return [choice("RULES", list(sets.sets), sets.name, sets.choose)]

    @classmethod
    def help_rows(cls, context: Context) -> list[Item]:
        from firmware.games.idiot.help import idiot_help
        from firmware.tutorials.idiot import tutorial

        return [
            Item("LEARN IDIOT BY PLAYING", partial(tutorial, context), "A SHORT TUTORIAL"),
            Item("IDIOT", partial(idiot_help, RuleSets(context.store).tonight), "READ THE RULES"),
        ]

    @classmethod
    def referee_rows(cls, context: Context) -> list[Item]:
        from firmware.games.idiot.powers import Glance
        from firmware.referee.questions import IdiotReferee, ruling_rows
        from firmware.referee.wording import idiot_rulings

        rules = RuleSets(context.store).tonight
        return [
            Item("CAN THIS GO ON THAT?", partial(IdiotReferee, rules), "ASK"),
            *ruling_rows(idiot_rulings(rules)),
            Item("TONIGHT'S POWERS", partial(Glance, rules)),
        ]

    @classmethod
    def remark(cls, context: Context, players: int) -> str:
        rules = RuleSets(context.store).tonight
        if players > rules.most_players:
            return "TWO DECKS"
        return "" if len(rules.cards) > players * rules.dealt_to_each else "ALL, NO STOCK"

    @classmethod
    def deal(
        cls,
        context: Context,
        players: Sequence[Player],
        rules: Rules | None = None,
        tally: Tally | None = None,
    ) -> Self:
        """A second deck is shuffled in if one would not go round."""
        rules, seats = rules or RuleSets(context.store).tonight, len(players)
        if seats > rules.most_players:
            rules = replace(rules, decks=2)
        tally = tally or Tally.fresh(seats, context.rng.randrange(seats) if rules.starter == "dealer" else -1)
        deal = Idiot.deal(seats, context.rng, rules, tally.dealer)
        saved = SavedIdiot(context.store, Match(deal, players, context.rng.getrandbits(32)))
        saved.tally = tally
        return cls(context, saved)

    def curtain_note(self) -> str:
        return "ONLY THE HOLDER JUMPS IN" if self.match.view(None).rules.jump_in else ""

    def on_leaving(self, seat: int) -> Callable[[], Screen]:
        def take_over() -> Screen:
            self.saved.hand_to_a_bot(seat)
            return self.open()

        return take_over

    def own_screen(self) -> Screen:
        if self.saved.over:
            from firmware.pocket.result import Result

            return Result(self, self._rematch, self._same_deal)
        if self.saved.match.view(None).swapping:
            from firmware.games.idiot.swap import Swap

            return Swap(self)
        return self.table()

    def table(self) -> IdiotTable:
        return IdiotTable(self)

    def copy_at(self, moves: int) -> "IdiotSitting":
        scratch = self.context.scratch()
        then = SavedIdiot(scratch.store, self.match.rewound(moves))
        then.with_rivals = self.saved.with_rivals
        return IdiotSitting(scratch, then)

    def sentence(self, event: Event) -> str:
        return words.sentence(event, self.names)

    def is_news(self, event: Event) -> bool:
        return parse(event.move).kind != "up"

    def _rematch(self) -> Screen:
        again = self.deal(
            self.context, self.match.players, self.match.view(None).rules, self.saved.final_tally
        )
        again.saved.with_rivals = self.saved.with_rivals
        return again.start()

    def _same_deal(self) -> Screen:
        """Its cards are known now, so only the tally counts it."""
        again = SavedIdiot(self.context.store, self.match.rewound(0))
        again.id, again.tally = "", self.saved.final_tally._replace(dealer=self.saved.tally.dealer)
        again.with_rivals = self.saved.with_rivals
        return type(self)(self.context, again).start()
