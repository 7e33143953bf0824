"""The one person who plays on the device's own buttons while the others have phones."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from display.font import capitals
from engine.errors import GameError
from firmware.coach.coaching import Coach
from firmware.friends.listener import POLL
from firmware.friends.party import Member, Party, Said
from firmware.games.idiot.live_idiot import LiveIdiot
from firmware.games.kinds import kind_of
from firmware.games.village.live_village import LiveVillage
from firmware.table.live_game import LiveGame
from firmware.table.seat import Seat
from firmware.table.views import HINT, HURRY, Action
from firmware.ui.context import Context
from firmware.ui.menu import Item, ListMenu
from firmware.ui.screen import BACK, Go, Screen


class SharedSeat(Seat[Any]):
    """The game runs whether or not this seat's screen is up, so it only looks for changes."""

    def __init__(self, party: Party, member: Member, game: LiveGame[Any], context: Context) -> None:
        super().__init__(game, party.seat_of(member) or 0, context.clock)
        self._party, self._member = party, member
        self._seen = self._mark()

    def _mark(self) -> tuple[int, bool]:
        """A chance to jump in comes and goes with no change of ``at``."""
        return self._game.at, self._game.is_holding_for(self.number)

    def view(self) -> Any:
        self._seen = self._mark()
        return super().view()

    def events(self, since: int) -> list[Any]:
        return [event for event in super().events(since) if not isinstance(event, Said)]

    def submit(self, action: Action) -> None:
        with suppress(GameError):  # a phone was quicker, as the next view will show
            at = None if action in (HURRY, HINT) else self._seen[0]
            self._party.act(self._member, action, self._clock.now, at)

    @property
    def due(self) -> int | None:
        is_over = self._game.match.turn is None and self._seen == self._mark()
        return None if is_over else self._clock.now + POLL

    def tick(self) -> bool:
        return self._seen != self._mark()

    def restart_the_turn(self) -> None:
        """The others do not wait for this person's menu."""


class _Onward(Screen):
    """It gives way at once, so that the table beneath decides what comes next."""

    def show(self) -> Go:
        return BACK


def is_waiting_for_the_swap(game: LiveGame[Any], seat: int | None) -> bool:
    """They have chosen, and others have not."""
    return (
        isinstance(game, LiveIdiot)
        and seat is not None
        and game.match.view(None).swapping
        and not game.legal(seat)
    )


def own_screen(
    context: Context, party: Party, member: Member, table_rows: Callable[[], list[Item]]
) -> Screen | None:
    """Their hand, while there is anything for them to do with it."""
    game, seat = party.in_play, party.own_seat(member)
    if not game or seat is None or party.vote or game.match.turn is None:
        return None
    if is_waiting_for_the_swap(game, seat):
        return None
    surroundings = Coach(context, game).surroundings()
    surroundings.after_a_move = lambda: None
    surroundings.exits = lambda: [*_calling_rows(context, party, member), *table_rows()]
    return kind_of(game.game).screen(context, SharedSeat(party, member, game, context), surroundings, _Onward)


def _calling_rows(context: Context, party: Party, member: Member) -> list[Item]:
    game = party.in_play
    if not (isinstance(game, LiveVillage) and game.evening.typed_rules):
        return []

    def call(accused: Member, rule: int) -> Go:
        with suppress(GameError):  # they have just gone out, or a phone has called first
            party.accuse(member, accused, rule, context.now)
        return BACK

    def whom(rule: int) -> Go:
        out = (None, *game.match.view(None).out)
        others = [each for each in party.members if each is not member and party.own_seat(each) not in out]
        return ListMenu(
            "WHO BROKE IT?", [Item(each.tag, partial(call, each, rule), "CALL A VOTE") for each in others]
        )

    rules = [
        Item(capitals(text), partial(whom, rule), "CHOOSE")
        for rule, text in enumerate(game.evening.typed_rules)
    ]
    return [Item("CALL SOMEONE OUT", partial(ListMenu, "UNDER WHICH RULE?", rules), "CHOOSE")]
