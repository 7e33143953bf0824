"""What a phone is told. All that it learns of the cards comes from one seat's view, or from an onlooker's."""

from collections.abc import Container
from functools import lru_cache
from typing import Any

from engine.game import Event, Json
from engine.games import GAMES, write_position
from engine.idiot.position import Idiot
from engine.idiot.rules import IDIOT, Rules
from firmware.config.options import LEVELS
from firmware.friends import idiot_page, village_page
from firmware.friends.party import LONGEST_NAME, Member, Party, Said
from firmware.friends.wording import with_names
from firmware.games import TITLES
from firmware.games.idiot.live_idiot import IdiotView
from firmware.games.kinds import kind_of
from firmware.games.village.village_view import VillageView
from firmware.table.live_game import LiveGame
from firmware.table.views import HINT, View


def core(view: View[Any]) -> Json:
    """All that a bot needs."""
    actions = [action for action in view.actions if action != HINT]
    return {
        "at": view.at,
        "position": write_position(view.position),
        "legal": view.legal,
        "seat": view.seat,
        "jumps": [action for action in actions if action.startswith("@")],
        "actions": [action for action in actions if not action.startswith("@")],
    }


def names_at(party: Party, view: View[Any]) -> list[str]:
    return [member.name if (member := party.tagged(tag)) else tag.title() for tag in view.names]


@lru_cache(maxsize=1)
def _rules_name(rules: Rules) -> str:
    return f"the {name} rules" if isinstance(name := rules.to_json(), str) else "house rules"


def lobby(party: Party, here: Container[str]) -> Json:
    """Who has joined, and what will be dealt next. ``here`` has the names of those who are connected."""
    choices = party.choices
    return {
        "people": [
            {"name": each.name, "away": each.name not in here, "waiting": party.seat_of(each) is None}
            for each in party.members
        ],
        "host": party.host and party.host.name,
        "game": choices.game,
        "games": {game: TITLES[game].title() for game in GAMES},
        "rules": "" if choices.game != Idiot.game or choices.rules == IDIOT else _rules_name(choices.rules),
        "bots": choices.bots,
        "levels": LEVELS,
        "empty_seats": party.empty_seats,
        "room": choices.seats[-1] - len(party.members) - len(choices.bots),
        "longest_name": LONGEST_NAME,
    }


def table(party: Party, game: LiveGame[Any], here: Container[str], since: int, now: int) -> Json:
    """What everybody can see, with what has happened after the state whose ``at`` is ``since``."""
    view = game.view(None)
    names, position = names_at(party, view), view.position
    players = [
        {
            "name": name,
            "bot": view.players[seat].level,
            "away": bool(party.tagged(view.names[seat])) and name not in here,
            "place": position.out.index(seat) + 1 if seat in position.out else None,
        }
        for seat, name in enumerate(names)
    ]
    told: Json = {"title": TITLES[game.game].title(), "over": game.over, "players": players}
    if isinstance(view, IdiotView):
        told |= idiot_page.middle(view)
        details = [idiot_page.player(view, seat) for seat in range(len(names))]
        choosing = [seat for seat in view.people if game.legal(seat)] if position.swapping else [view.chooser]
    else:
        assert isinstance(view, VillageView)
        told |= village_page.middle(view, names, now)
        details, choosing = [village_page.player(view, seat) for seat in range(len(names))], [view.chooser]
    for seat, each in enumerate(players):
        each |= details[seat] | {"choosing": seat in choosing}
    told["news"] = [_news(game, event, names) for event in game.events(None, since)]
    if position.turn is None:
        told["result"] = _result(game, view, names)
    if vote := party.vote:
        caller, accused = (names[view.names.index(tag)] for tag in (vote.caller, vote.accused))
        told["vote"] = {"caller": caller, "accused": accused, "rule": vote.rule, "ms": vote.closes - now}
    return told


def _news(game: LiveGame[Any], event: Any, names: list[str]) -> Json:
    if isinstance(event, Said):
        return {"text": event.text, "loud": True}
    if not isinstance(event, Event):
        return {"text": village_page.news(event, names), "loud": True}
    taker, taken = (event.seat, event.taken) if event.victim is None else (event.victim, event.given)
    return {
        "text": with_names(lambda names: kind_of(game.game).sentence(event, names), names) + ".",
        "seat": event.seat,
        "played": len(event.played),
        "taker": taker if taken else None,
        "cleared": bool(event.cleared),
    }


def _result(game: LiveGame[Any], view: View[Any], names: list[str]) -> Json:
    out = view.position.out
    places = [(seat, place) for place, seat in enumerate(out, 1)]
    if game.over:
        places = [(view.players.index(player), place) for player, place in game.ranking().places.items()]
        title, idiot = f"{names[places[0][0]]} wins!", game.ranking().idiot
        last = f"{names[view.players.index(idiot)]} is the Idiot." if idiot else ""
    else:
        title, last = f"{names[out[0]]} is the Mayor!", f"{names[out[-1]]} is the Village Idiot."
    if isinstance(view, VillageView) and view.interval and view.interval.flips:
        flipped = ", ".join(
            f"{names[view.players.index(player)]} {card}" for player, card in view.interval.flips[-1]
        )
        last = f"The leaders flipped cards: {flipped}. {last}"
    return {"title": title, "last": last, "places": places}


def mine(party: Party, member: Member, view: View[Any] | None) -> Json:
    """``view`` is that of their own seat, if they have one."""
    told: Json = {"name": member.name, "replaced": party.is_replaced(member)}
    if party.vote:
        told["may_vote"] = member.tag in party.vote.voters and member.tag not in party.vote.guilty
    if isinstance(view, IdiotView) and view.seat is not None:
        told |= idiot_page.mine(view, view.seat)
    elif isinstance(view, VillageView) and view.seat is not None:
        told |= village_page.mine(view, view.seat)
    return told
