"""The messages of a table's phones: who is on each, what they may ask, and what each is sent."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from engine.errors import GameError
from engine.game import Json
from engine.games import GAMES
from firmware.friends import states
from firmware.friends.link import Link
from firmware.friends.party import Member, Party, one_line
from firmware.games.village.live_village import LONGEST_RULE, LiveVillage
from firmware.games.village.village_view import DEAL, OWN_RULE
from firmware.table.views import View

GRACE = 20_000  # ms that somebody must have been away before anyone but the host may replace them
DESERTED = 60_000  # ms with none of its people connected
KINDS = ("join", "resume", "watch", "move", "start", "choose", "replace", "back", "accuse", "vote")


@dataclass
class Phone:
    """One connection that has said who it is."""

    member: Member | None  # None is an onlooker
    token: str
    is_a_page: bool  # and not a bot, which is told only of changes to the game
    told: tuple[int, int] | None = None


class Phones:
    """Give it each message with ``hear``, and call ``tell`` once the party has been ticked."""

    def __init__(self, party: Party, link: Link, rng: Random, today: Callable[[], str], now: int) -> None:
        self._party, self._link, self._rng, self._today = party, link, rng, today
        self.phones: dict[int, Phone] = {}
        self._left_at: dict[str, int] = {}  # by name
        self._opened_at, self._told_at = now, party.at
        self._comings = 0  # and goings
        self._hosts_date = ""

    @property
    def here(self) -> set[str]:
        members = [phone.member for phone in self.phones.values()] + [
            m for m in self._party.members if not m.token
        ]
        return {member.name for member in members if member}

    def deal(self) -> None:
        party, here = self._party, self.here
        gone = tuple(member for member in party.members if member.name not in here)
        party.deal(self._rng, self._today() or self._hosts_date, gone)

    def hear(self, number: int, message: Json | None, now: int) -> None:
        if message is None:
            if (phone := self.phones.pop(number, None)) and phone.member:
                self._left_at[phone.member.name] = now
                self._comings += 1
            return
        try:
            self._obey(number, message, now)
        except GameError as error:
            self._link.send(number, json.dumps({"error": str(error)}))

    def _obey(self, number: int, message: Json, now: int) -> None:
        kinds, phone = [kind for kind in KINDS if kind in message], self.phones.get(number)
        if len(kinds) != 1:
            raise GameError(f"a message has one of {', '.join(KINDS)}")
        (kind,) = kinds
        if kind in ("watch", "start", "back") and message[kind] is not True:
            raise GameError(f"{kind} must be true")
        if kind in ("join", "resume", "watch"):
            if phone and (phone.member or kind == "watch"):
                raise GameError("this connection has its place already")
            self._welcome(number, kind, message, now)
        elif not (phone and phone.member):
            raise GameError("join the table first")
        elif kind == "move":
            self._move(phone.member, message, now)
        else:
            self._arrange(phone.member, kind, message, now)

    def _welcome(self, number: int, kind: str, message: Json, now: int) -> None:
        party, member = self._party, None
        if kind == "join":
            last_seen = max([self._opened_at, *self._left_at.values()])
            member = party.join(message[kind], is_deserted=not self.here and now - last_seen >= DESERTED)
        elif kind == "resume":
            if not (member := party.with_token(message[kind])):
                raise GameError("no seat has that token")
            if member.name not in self.here and party.is_replaced(member):
                party.take_back(member)
        phone = self.phones[number] = Phone(
            member, member.token if member else "", message.get("page") is True
        )
        if member:
            self._comings += 1
            self._link.send(number, json.dumps({"seat": party.seat_of(member), "token": member.token}))
        if kind == "join" and not (party.game or phone.is_a_page):
            phone.told = party.at, 0  # so the next thing that a bot hears is the deal
        if member and member is party.host:
            with suppress(ValueError):
                self._hosts_date = date.fromisoformat(str(message.get("today"))).isoformat()
        if kind == "watch" and message.get("code") is True:
            import segno  # it takes a Zero seconds

            rows = ["".join(map(str, row)) for row in segno.make_qr(self._link.join).matrix]
            self._link.send(number, json.dumps({"code": rows, "link": self._link.join}))

    def _move(self, member: Member, message: Json, now: int) -> None:
        move, at, gestures = message["move"], message.get("at"), message.get("gestures", [])
        if not isinstance(move, str) or type(at) is not int:
            raise GameError('a move is text, and comes with the "at" of its state')
        if not isinstance(gestures, list) or not all(isinstance(each, str) for each in gestures):
            raise GameError("gestures are a list of words")
        if move.startswith(OWN_RULE):
            move = OWN_RULE + one_line(move.removeprefix(OWN_RULE), LONGEST_RULE, "a rule")
        self._party.act(member, move, now, at, tuple(gestures))

    def _arrange(self, member: Member, kind: str, message: Json, now: int) -> None:
        party, value = self._party, message[kind]
        if kind == "accuse":
            party.accuse(member, party.called(value), message.get("rule"), now)
        elif kind == "vote":
            party.cast(member, value)
        elif kind == "back":
            if not party.is_replaced(member):
                raise GameError("no bot has your seat")
            party.take_back(member)
        elif kind == "replace":
            self._replace(member, party.called(value), now)
        elif member is not party.host:
            raise GameError("only the first to join may do that")
        elif kind == "choose":
            self._choose(value)
        elif isinstance(game := party.in_play, LiveVillage) and game.match.turn is None:
            party.act(member, DEAL, now, None)
        else:
            self.deal()

    def _choose(self, value: object) -> None:
        choices = self._party.choices
        given = {"game": choices.game, "bots": choices.bots} | (
            value if isinstance(value, dict) else {"": ""}
        )
        game, bots = given["game"], given["bots"]
        if (
            len(given) != 2
            or game not in [*GAMES]
            or not isinstance(bots, list)
            or {*map(type, bots)} - {str}
        ):
            raise GameError('choose takes a "game", or "bots" as a list of levels')
        self._party.choose(game, bots)

    def _replace(self, asker: Member, member: Member | None, now: int) -> None:
        if not member:
            raise GameError("nobody here has that name")
        is_gone = (
            member.name not in self.here and now - self._left_at.get(member.name, self._opened_at) >= GRACE
        )
        if not (is_gone or asker is member or asker is self._party.host):
            raise GameError(f"give {member.name} a moment to come back")
        self._party.send_away(member)

    def tell(self, now: int) -> bool:
        """Send each phone the state, if it has changed for them. True if any was sent."""
        party, game = self._party, self._party.game
        self._drop_those_with_no_place()
        marks = {True: (party.at, party.changes + self._comings + 1), False: (party.at, 0)}
        waiting = [
            (number, phone) for number, phone in self.phones.items() if phone.told != marks[phone.is_a_page]
        ]
        shared = ""
        views: dict[int | None, View[Any]] = {}
        for number, phone in waiting:
            phone.told, seat = marks[phone.is_a_page], party.own_seat(phone.member)
            if game and seat not in views:
                view = game.view(seat)
                views[seat] = replace(view, legal=[], actions=[]) if party.vote else view
            state = states.core(views[seat]) if game else {}
            if phone.is_a_page and phone.member:
                state["mine"] = states.mine(party, phone.member, views.get(seat))
            if phone.is_a_page or not game:
                shared = shared or self._shared(now)  # written once, for all of them
                self._link.send(number, f"{json.dumps(state)[:-1]}{', ' if state else ''}{shared[1:]}")
            else:
                self._link.send(number, json.dumps(state))
        self._told_at = party.at
        return bool(waiting)

    def _shared(self, now: int) -> str:
        party, here = self._party, self.here
        shared = {"lobby": states.lobby(party, here)}
        if party.game:
            shared["table"] = states.table(party, party.game, here, self._told_at, now)
        return json.dumps(shared)

    def _drop_those_with_no_place(self) -> None:
        """They have left the table, or another phone has their seat now."""
        for number, phone in list(self.phones.items()):
            if phone.member and (
                phone.member not in self._party.members or phone.member.token != phone.token
            ):
                del self.phones[number]
                self._link.send(number, json.dumps({"error": "you are no longer at this table"}))
                self._link.send(number, "closed")
