"""Which screen goes with a game of Village Idiot."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from typing import Self

from engine.game import Event
from engine.match import Player
from engine.village.position import Village
from firmware.games.village import words
from firmware.games.village.evening import Evening
from firmware.games.village.live import SavedVillage
from firmware.games.village.table import VillageTable
from firmware.table.pass_and_play import Sitting
from firmware.ui.context import Context
from firmware.ui.menu import Item, on_off, remembered
from firmware.ui.screen import Screen

LENGTHS = (1, 3, 6)


class VillageSitting(Sitting[SavedVillage]):
    """Leads from the table to the interval between rounds, and back."""

    game = Village.game

    @property
    def evening(self) -> Evening:
        return self.saved.evening

    @classmethod
    def choices(cls, context: Context) -> list[Item]:
        return [
            remembered(context, "ROUNDS", "village.rounds", LENGTHS, 6),
            remembered(context, "MAYOR'S RULES", "village.rituals", (False, True), True, on_off),
        ]

    @classmethod
    def help_rows(cls, context: Context) -> list[Item]:
        from firmware.games.village.help import village_help
        from firmware.tutorials.village import village_tutorial

        return [
            Item("LEARN VILLAGE BY PLAYING", partial(village_tutorial, context), "A SHORT TUTORIAL"),
            Item("VILLAGE IDIOT", village_help, "READ THE RULES"),
        ]

    @classmethod
    def referee_rows(cls, context: Context) -> list[Item]:
        from firmware.referee.questions import VillageReferee, ruling_rows
        from firmware.referee.wording import VILLAGE_RULINGS

        return [Item("CAN THIS GO ON THAT?", VillageReferee, "ASK"), *ruling_rows(VILLAGE_RULINGS)]

    @classmethod
    def deal(cls, context: Context, players: Sequence[Player]) -> Self:
        settings = context.settings
        length = settings.recall("village.rounds", LENGTHS, 6)
        rituals = settings.recall("village.rituals", (False, True), True)
        evening = Evening.deal(players, context.rng, length, rituals, settings["score.points"])
        return cls(context, SavedVillage(context.store, evening))

    def own_screen(self) -> Screen:
        if self.match.turn is None:
            from firmware.games.village.between_rounds import round_over

            return round_over(self, self.evening, self._rematch)
        return self.table()

    def table(self) -> VillageTable:
        return VillageTable(self, self.evening, self.saved.penalties)

    def copy_at(self, moves: int) -> "VillageSitting":
        scratch, evening = self.context.scratch(), copy(self.evening)
        evening.rounds = [*evening.rounds[:-1], self.match.rewound(moves)]
        then = SavedVillage(scratch.store, evening)
        then.with_rivals = self.saved.with_rivals
        return VillageSitting(scratch, then)

    def sentence(self, event: Event) -> str:
        return words.sentence(event, self.names)

    def _rematch(self) -> Screen:
        old, context = self.evening, self.context
        fresh = Evening.deal(old.rounds[0].players, context.rng, old.length, old.with_rituals, old.points)
        again = SavedVillage(context.store, fresh)
        again.with_rivals = self.saved.with_rivals
        return VillageSitting(context, again).start()
