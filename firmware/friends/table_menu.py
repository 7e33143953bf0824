"""The list that B opens at a table of phones."""

from collections.abc import Callable
from functools import partial

from display.font import capitals
from display.names import LIST_WIDTH, SEAT_WIDTH, short_names
from engine.errors import GameError
from engine.games import GAMES
from firmware.config.options import LONGEST_NAME
from firmware.friends.party import Member, Party
from firmware.games import SHORT_TITLES
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.house_rules.rule_sets import RuleSets, title
from firmware.pocket.setups import LENGTHS
from firmware.scorekeeper.book import book_of
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu, Menu, choice
from firmware.ui.pages import Confirm, Notice
from firmware.ui.screen import HOME, Close, Go
from firmware.ui.speller import Speller


class TableMenu(Menu):
    """The choices for the next deal or, during a game, what a party may need."""

    title = "THE TABLE"

    def __init__(self, context: Context, party: Party, network_rows: Callable[[], list[Item]]) -> None:
        self._context, self._party, self._network_rows = context, party, network_rows
        self._rule_sets = RuleSets(context.store)

    def items(self) -> list[Item]:
        party, rows = self._party, []
        if not party.in_play:
            rows += self._next_deal()
        if party.members:
            rows.append(Item("SOMEONE HAS GONE", self._who_has_gone, "CHOOSE WHO"))
        if not (mine := party.on_the_device) or party.is_replaced(mine):
            rows.append(Item("I PLAY ON THIS DEVICE", self._who_am_i, "TAKE A SEAT"))
        rows += self._network_rows()
        if party.in_play:
            ask = partial(
                Confirm, "END THIS GAME?", "NOBODY WINS IT. EVERYONE KEEPS THEIR SEAT.", "END IT", self._end
            )
            rows.append(Item("END THIS GAME", ask, "END IT"))
        return [*rows, Item("CLOSE THE TABLE", lambda: HOME, "SAVE AND GO HOME")]

    def _next_deal(self) -> list[Item]:
        party, choices, sets = self._party, self._party.choices, self._rule_sets
        people, bots = len(party.members), len(choices.bots)
        level = next(iter(choices.bots), "normal")

        def choose(game: str, bots: int, level: str) -> None:
            party.choose(game, [level] * min(bots, GAMES[game].players[-1] - max(people, 1)))

        def play_by(name: str) -> None:
            sets.choose(name)
            choices.rules, party.changes = sets.tonight, party.changes + 1

        def last_for(rounds: int) -> None:
            choices.rounds, party.changes = rounds, party.changes + 1

        games = [game for game in GAMES if people <= GAMES[game].players[-1]]
        return [
            choice(
                "GAME", games, choices.game, lambda game: choose(game, bots, level), SHORT_TITLES.__getitem__
            ),
            choice("RULES", list(sets.sets), sets.name, play_by, title)
            if choices.game == LiveIdiot.game
            else choice("ROUNDS", LENGTHS, choices.rounds, last_for),
            choice(
                "BOTS",
                range(choices.seats[-1] - max(people, 1) + 1),
                bots,
                lambda n: choose(choices.game, n, level),
            ),
            *(
                [choice("LEVEL", [*GAMES[choices.game].bots], level, partial(choose, choices.game, bots))]
                if bots
                else []
            ),
        ]

    def _unless_refused(self, change: Callable[[], object]) -> Go:
        try:
            change()
        except GameError as error:
            return Notice("THAT CANNOT BE", capitals(f"{error}."))
        return Close(self)

    def _end(self) -> Go:
        return self._unless_refused(self._party.end_the_game)

    def _who_has_gone(self) -> Go:
        party = self._party

        def send_away(member: Member) -> Go:
            return self._unless_refused(partial(party.send_away, member))

        playing = [member for member in party.members if not (party.in_play and party.is_replaced(member))]
        names = short_names(dict(enumerate(member.name for member in playing)), LIST_WIDTH)
        verb = "BRING A BOT" if party.in_play else "FREE THEIR SEAT"
        return ListMenu(
            "WHO HAS GONE?",
            [Item(names[n], partial(send_away, each), verb) for n, each in enumerate(playing)],
        )

    def _who_am_i(self) -> Go:
        party = self._party
        if mine := party.on_the_device:
            return self._unless_refused(partial(party.take_back, mine))

        def join(name: str) -> Go:
            return self._unless_refused(partial(party.join, name, on_the_device=True))

        known = {
            person: name
            for person, name in book_of(self._context).roster.named().items()
            if not party.called(name)
        }
        rows = [
            Item(shown, partial(join, known[person]), "SIT")
            for person, shown in short_names(known, SEAT_WIDTH).items()
        ]
        typing = partial(Speller, "YOUR NAME", LONGEST_NAME, join)
        return ListMenu("WHO ARE YOU?", [*rows, Item("TYPE A NAME", typing, "TYPE")]) if rows else typing()
