"""``idiot host``: a table for phones, on any computer."""

import json
import os
import select
import signal
import sys
from argparse import Namespace
from contextlib import closing
from random import Random

from engine.errors import GameError
from engine.games import GAMES
from engine.idiot.position import Idiot
from firmware.commands.stop import Stop
from firmware.config.options import OPTIONS, PACES
from firmware.config.rule_files import find_rules
from firmware.device.machine import today
from firmware.errors import Refusal, say
from firmware.friends.link import Link, Orders
from firmware.friends.party import Choices, Party
from firmware.friends.phones import Phones
from firmware.games import TITLES
from firmware.shells.common import clock, locked_store, seconds_until, what_is_unsaved
from firmware.storage.store import Store

NOBODY_FOR = 60_000  # ms, after which it says why that may be
WHY_NOBODY = (
    "nobody has come yet. The phones must be on the same Wi-Fi as this computer, and its firewall must let them in. "
    "A café's or a hotel's Wi-Fi often keeps its guests apart: use a phone's hotspot."
)


def _party(store: Store, args: Namespace) -> Party:
    """The table that was here last, with whatever the flags change for its next deal."""
    party = (not args.new and Party.load(store)) or Party(store, Choices())
    game = args.game or party.choices.game
    if game not in GAMES:
        raise Refusal(f"there is no game {game!r}; choose {' or '.join(GAMES)}")
    if args.rules and game != Idiot.game:
        raise Refusal(f"--rules are for Idiot, and not for {TITLES[game].title()}")
    if args.rules:
        party.choices.rules = find_rules(args.rules)
    bots = (
        party.choices.bots
        if args.bots is None
        else [each.strip() for each in args.bots.split(",") if each.strip()]
    )
    if len(bots) >= GAMES[game].players[-1]:
        raise Refusal(f"{len(bots)} bots leave no seat for a person")
    try:
        party.choose(game, bots)
    except GameError as error:
        raise Refusal(f"{error}; --new clears the table" if party.members else error) from None
    party.pace = PACES[args.pace]
    return party


def _announce(join: str, party: Party, as_json: bool) -> None:
    links = {"join": join, "table": f"{join}/table", "socket": f"ws{join.removeprefix('http')}/socket"}
    if as_json:
        print(json.dumps(links), flush=True)
        return
    import segno

    segno.make_qr(join).terminal(compact="utf" in (sys.stdout.encoding or "").lower(), border=2)
    print(f"Scan the code, or open  {join}\nFor a television, open  {links['table']}")
    if party.members:
        print("The last table is still set. For an empty one, start again with --new.")
    print("Ctrl-C closes the table, and keeps the game.", flush=True)


def _wait(link: Link, stop: Stop, due: int | None) -> None:
    link.flush()
    to_write = [link.socket] if link.is_behind else []
    select.select([link.socket, stop.socket], to_write, [], seconds_until(due, 5))


def _serve(store: Store, party: Party, link: Link, stop: Stop, args: Namespace) -> None:
    phones, lonely_at = Phones(party, link, Random(args.seed), today, clock()), clock() + NOBODY_FOR
    is_announced, fault = False, None
    while not (link.fault or stop.number()):
        for phone, message in link.receive():
            phones.hear(phone, message, clock())
            party.tick(clock())  # which saves it, before anybody is told
            phones.tell(clock())
        if link.join and not is_announced:
            party.port, party.changes, is_announced = link.port, party.changes + 1, True
            party.tick(clock())
            _announce(link.join, party, args.json)
        if is_announced:
            party.tick(clock())
            phones.tell(clock())
        if store.fault not in (None, fault):
            say(f"the game goes on, but is not being saved: {str(store.fault).lower()}")
        fault = store.fault
        if phones.phones:
            lonely_at = 0
        elif lonely_at and clock() >= lonely_at:
            lonely_at = 0
            say(WHY_NOBODY)
        if not link.fault:
            _wait(link, stop, party.due if is_announced else None)
    if not stop.number():  # the same signal may have ended the relay
        raise Refusal(link.fault)


def run(args: Namespace) -> int:
    os.umask(0o077)  # the save has the table's secret, and everybody's cards
    with locked_store(args) as store:
        party = _party(store, args)
        for news in store.news:
            say(news)
        usual = OPTIONS["phones.port"].default if args.port is None else 0
        # On its old port, the phones find it again by themselves.
        orders = Orders(party.secret, args.bind, args.port or party.port or usual, any_port=not args.port)
        with Stop(signal.SIGINT, signal.SIGTERM, signal.SIGHUP) as stop, closing(Link(orders)) as link:
            _serve(store, party, link, stop, args)
    if unsaved := what_is_unsaved(store):
        raise Refusal(unsaved)
    return 0
