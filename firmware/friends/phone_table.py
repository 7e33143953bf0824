"""The handheld as the table for a game on phones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from display import pages
from display.canvas import Canvas
from display.font import capitals
from display.names import short_names
from engine.errors import GameError
from firmware.config.options import PACES
from firmware.friends.codes import BESIDE, LONELY_AFTER, Codes
from firmware.friends.listener import POLL, WIFI_PATIENCE, Listener
from firmware.friends.on_the_device import is_waiting_for_the_swap, own_screen
from firmware.friends.party import Choices, Party
from firmware.friends.phones import Phones
from firmware.friends.public import draw_public, draw_vote, says_in_public
from firmware.friends.table_menu import TableMenu
from firmware.games import SHORT_TITLES
from firmware.games.village.decree import Decree
from firmware.games.village.live_village import LiveVillage
from firmware.games.village.rituals import Ritual
from firmware.games.village.village_view import DEAL
from firmware.house_rules.rule_sets import RuleSets
from firmware.storage.settings import OPEN, PHONES
from firmware.table.table_screen import TableScreen
from firmware.ui.context import Context
from firmware.ui.menu import Item
from firmware.ui.screen import BACK, STILL, BackTo, Go, Screen
from firmware.ui.speech import Says, called
from input.keys import Key


def open_the_table(context: Context, after_a_start: bool = False) -> Screen:
    """An unfinished game goes on. Otherwise it is a new table, with a new link, unless the power has only just gone."""
    last = Party.load(context.store)
    party = (
        last
        if last and (after_a_start or last.in_play)
        else Party(context.store, last.choices if last else Choices())
    )
    party.choices.rules, party.choices.points = (
        RuleSets(context.store).tonight,
        list(context.settings["score.points"]),
    )
    party.pace = PACES[context.settings["pace"]]
    return PhoneTable(context, party, WIFI_PATIENCE if after_a_start else 0)


class PhoneTable(Codes):
    """The code until the deal, and then the public table. It runs the game while any screen is above it, too."""

    name = "phones"
    way_out = "MENU"
    must_be_read = True

    def __init__(self, context: Context, party: Party, patience: int) -> None:
        super().__init__(context, Listener(context, party.secret, party.port, party.by_hotspot, patience))
        self.party = party
        self.phones: Phones | None = None
        self.next_poll, self._opened_at = context.now + 1, context.now
        self._phase, self._picture = self._phase_now(), self._picture_now()
        self.for_a_monitor = self.draw

    # Serving, as ``Context.listening``

    def close(self) -> None:
        self._listener.close()
        self._note_if_in_use(False)

    def _note_if_in_use(self, is_in_use: bool) -> None:
        """While it is, the device stays on, and a start after a power cut listens again."""
        settings, self.stays_on = self._context.settings, is_in_use
        if is_in_use:
            settings[OPEN] = PHONES
        elif settings.recall_text(OPEN) == PHONES:
            settings.forget([OPEN])

    def is_wanted(self, stack: Sequence[Screen]) -> bool:
        return self in stack

    def poll(self, stack: Sequence[Screen]) -> Go:
        context, party, listener = self._context, self.party, self._listener
        if listener.link:
            listener.link.flush()  # what the last step has saved by now
        heard, link = listener.poll(), listener.link
        if not link:
            self.phones = None
        elif not self.phones:
            self.phones, self._opened_at = (
                Phones(party, link, context.rng, context.today, context.now),
                context.now,
            )
            party.port, party.by_hotspot, party.changes = (
                listener.port,
                listener.by_hotspot,
                party.changes + 1,
            )
        self.next_poll = context.now + POLL
        if link and self.phones:
            for phone, message in heard:
                self.phones.hear(phone, message, context.now)
                party.tick(context.now)
                self.phones.tell(context.now)
            party.tick(context.now)
            self.phones.tell(context.now)
            soonest = context.now if link.is_behind else party.due
            self.next_poll = max(
                min(self.next_poll, self.next_poll if soonest is None else soonest), context.now + 1
            )
        self._note_if_in_use(bool(party.in_play or (self.phones and self.phones.phones)))
        self.is_lonely = (
            not (self.phones and self.phones.phones) and context.now >= self._opened_at + LONELY_AFTER
        )
        return self._keeping_up(stack[-1])

    def _phase_now(self) -> tuple[object, ...]:
        """When it changes, whatever was above this screen is out of date."""
        party, game = self.party, self.party.game
        mine = party.own_seat(party.on_the_device)
        stage = game and (game.match.turn is None, is_waiting_for_the_swap(game, mine))
        return (
            self._listener.stage == "open",
            party.dealt_at,
            game and game.match,
            mine,
            bool(party.vote),
            stage,
        )

    def _picture_now(self) -> tuple[object, ...]:
        here = self.phones and frozenset(self.phones.here)
        return self._listener.stage, self.party.at, self.party.changes, here, self.is_lonely

    def _keeping_up(self, top: Screen) -> Go:
        if self._picture == (picture := self._picture_now()):
            return STILL
        self._picture, was, self._phase = picture, self._phase, self._phase_now()
        self._context.wake()
        game = self.party.game
        sees_the_last_card = (
            isinstance(top, TableScreen) and was[:3] == self._phase[:3] and game and game.match.turn is None
        )
        has_a_hand = self.party.on_the_device and self.party.game
        return BackTo(PhoneTable) if was != self._phase and has_a_hand and not sees_the_last_card else None

    # As a screen

    @property
    def asking(self) -> object:
        return self._phase

    @property
    def _shows_the_code(self) -> bool:
        return not (self.party.game and self._listener.link)

    def show(self) -> Go:
        self._context.listen(self)
        self._phase, mine = self._phase_now(), self.party.on_the_device
        if not mine or self._shows_the_code:
            return None
        return own_screen(
            self._context, self.party, mine, lambda: [Item("THE TABLE", self._menu, "CODE, SEATS, CLOSE")]
        )

    def position(self) -> Any:
        return self.party.game.match.view(None) if self.party.game else None

    def _menu(self) -> Screen:
        def rows() -> list[Item]:
            code = Item("SHOW THE CODE", partial(Codes, self._context, self._listener), "SHOW")
            return [*([code] if self.party.game else []), *self.network_rows()]

        return TableMenu(self._context, self.party, rows)

    def press(self, key: Key) -> Go:
        party = self.party
        if key is Key.B:
            return self._menu()
        if self._may_vote and key in (Key.UP, Key.DOWN) and party.on_the_device:
            party.cast(party.on_the_device, key is Key.UP)
        elif key is Key.A and self._listener.link:
            return self._go_on() if self.verb else None
        return super().press(key) if self._shows_the_code else None

    @property
    def _may_vote(self) -> bool:
        vote, mine = self.party.vote, self.party.on_the_device
        return bool(vote and mine and mine.tag in vote.voters and mine.tag not in vote.guilty)

    @property
    def verb(self) -> str:
        party, game = self.party, self.party.in_play
        if not game:
            return "" if not party.members else "REMATCH" if party.game else "DEAL"
        if game.match.turn is not None:
            return ""
        if game.chooser is None:
            return "NEXT ROUND"
        return "MY RULE" if game.chooser == party.own_seat(party.on_the_device) else ""

    def _go_on(self) -> Go:
        party, game, now = self.party, self.party.in_play, self._context.now
        if not isinstance(game, LiveVillage):
            bots = party.choices.bots
            party.choose(party.choices.game, [*bots, *[next(iter(bots), "normal")] * party.empty_seats])
            assert self.phones
            with suppress(GameError):  # all who are left have gone
                self.phones.deal()
        elif game.chooser is None:
            game.submit(game.match.people[0], DEAL, now)
        elif (interval := game.view(None).interval) and (mine := party.on_the_device):

            def proclaim(rule: Ritual) -> Go:
                with suppress(GameError):
                    party.act(mine, rule.decree, self._context.now, None)
                return BACK

            return Decree("YOUR RULE", interval.on_offer, proclaim, interval.order)
        return self.show()

    def beside(self) -> Sequence[str]:
        party = self.party
        names = list(short_names(dict(enumerate(member.name for member in party.members)), BESIDE).values())
        bots = len(party.choices.bots) + (party.empty_seats if names else 0)
        if len(names) > 4:
            names = [*names[-3:], f"AND {len(names) - 3} MORE"]
        game = SHORT_TITLES[party.choices.game] + (f" +{bots} BOT{'S' * (bots > 1)}" if bots else "")
        return [game, *names] if names else ["WITH A PHONE,", "TO JOIN A GAME", f"OF {game}"]

    def says(self) -> Says:
        party = self.party
        if self._shows_the_code or not party.game:
            return super().says()
        if vote := party.vote:
            how = "Up is guilty, and Down is not" if self._may_vote else "vote on the phones"
            return f"is {called(vote.accused)} guilty?", vote.rule, how
        return says_in_public(self._context, party.game)

    def draw(self, canvas: Canvas) -> None:
        party = self.party
        if self._shows_the_code or not party.game:
            super().draw(canvas)
        elif party.vote:
            draw_vote(canvas, party.vote)
            pages.footer(canvas, b="MENU", note="↑ GUILTY  ↓ NOT" if self._may_vote else "VOTE ON THE PHONES")
        else:
            here = self.phones.here if self.phones else set()
            away = {member.tag for member in party.members if member.name not in here}
            note = draw_public(canvas, self._context, party.game, away)
            pages.footer(canvas, self.verb, "MENU", capitals(note))
