"""A lone player's latest results, and their record against each rival."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.game import Json
from engine.match import Player
from firmware.pocket.stats import REMEMBERED
from firmware.storage.holders import own
from firmware.storage.shapes import by_name, many, one
from firmware.storage.store import Store
from firmware.table.live_game import LiveGame
from firmware.table.ranking import Ranking

RECORD = "form"
LATEST = 60  # results


class Meetings(NamedTuple):
    """The games against one rival, by where the player finished."""

    ahead: int = 0
    behind: int = 0
    level: int = 0
    helped: int = 0  # of all those

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass
class Form:
    """Over both games, and the tour."""

    results: list[int] = field(default_factory=list)  # oldest first: 1 for a win, -1 for the Idiot, else 0
    rivals: dict[str, Meetings] = field(default_factory=dict)
    counted: list[str] = field(default_factory=list)  # the ids of the latest games

    def against(self, name: str) -> Meetings:
        return self.rivals.get(name, Meetings())


def parse_form(data: Json) -> Form:
    level, helped = by_name(int, data.get("level", {})), by_name(int, data.get("helped", {}))
    rivals = {}
    for name, counts in one(dict, data["rivals"]).items():
        ahead, behind = many(int, counts)
        rivals[name] = Meetings(ahead, behind, level.get(name, 0), helped.get(name, 0))
    return Form(many(int, data["results"]), rivals, many(str, data["counted"]))


def _written(form: Form) -> Json:
    return {
        "results": form.results,
        "rivals": {name: [met.ahead, met.behind] for name, met in form.rivals.items()},
        "level": {name: met.level for name, met in form.rivals.items() if met.level},
        "helped": {name: met.helped for name, met in form.rivals.items() if met.helped},
        "counted": form.counted,
    }


def load_form(store: Store) -> Form:
    return store.load(own(store, RECORD), parse_form) or Form()


def count_form(store: Store, game: LiveGame[Any], ranking: Ranking[Player]) -> None:
    """A game that is among the latest is not counted again."""
    form, players = load_form(store), game.match.players
    if game.id in form.counted:
        return
    me = players[game.match.people[0]]
    form.results = [*form.results, (ranking.winner == me) - (ranking.idiot == me)][-LATEST:]
    form.counted = [*form.counted, game.id][-3 * REMEMBERED :]
    for rival in (players[seat] for seat in game.rivals):
        met = form.against(rival.name)
        form.rivals[rival.name] = Meetings(
            met.ahead + ranking.ahead(me, rival),
            met.behind + ranking.behind(me, rival),
            met.level + ranking.level(me, rival),
            met.helped + game.helped,
        )
    store.save(own(store, RECORD), _written(form))
