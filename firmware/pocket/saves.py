"""The pocket games' saves. Each person has one for each game, and a new game takes its place."""

from contextlib import suppress
from functools import partial
from typing import Any

from engine.game import Json
from engine.games import GAMES
from engine.match import Player
from firmware.games import TITLES
from firmware.games.kinds import kind_of
from firmware.pocket.form import count_form
from firmware.pocket.stats import RECORD as STATS
from firmware.pocket.stats import count_game, is_counted
from firmware.storage.holders import own
from firmware.storage.jobs import Job
from firmware.storage.store import Store
from firmware.table.live_game import LiveGame
from firmware.table.ranking import Ranking, by_order


def parse(name: str, data: Json) -> LiveGame[Any]:
    return kind_of(name).live.from_json(data)


def load(store: Store, name: str) -> LiveGame[Any] | None:
    """It is the same object each time, until another game is saved in its place."""
    record = own(store, name)
    game = store.loaded.get(record)
    if isinstance(game, LiveGame):
        return game
    if not (store.has(record) and (game := store.load(record, partial(parse, name)))):
        return None
    store.loaded[record], game.save = game, partial(save, store)
    _count(store, game)  # in case the power went between its last save and the statistics
    return game


def unfinished(store: Store, name: str) -> LiveGame[Any] | None:
    game = load(store, name)
    return game if game and not game.over else None


def save(store: Store, game: LiveGame[Any]) -> None:
    """From now on it saves itself, and is counted when it ends."""
    # A game that is over must be in the statistics before another takes its place, unless they cannot be written.
    counts = own(store, STATS)
    _write(store, game, after=None if counts in store.unreadable else counts)
    _count(store, game)


def _write(store: Store, game: LiveGame[Any], after: str | None) -> None:
    record = own(store, game.game)
    store.save(record, game.to_json(), after=after)
    store.loaded[record], game.save = game, partial(save, store)


def upgrade(store: Store) -> Job:
    """Give an earlier release's saves their checkpoints. Any damage is left for ``load`` to report."""
    for name in filter(store.has, TITLES):
        with suppress(Exception):
            if (data := store.peek(name)) and (data := (yield from kind_of(name).with_checkpoints(data))):
                store.save(name, data)


def _counts(game: LiveGame[Any]) -> bool:
    return bool(game.id) and len(game.match.people) == 1


def is_at_stake(game: LiveGame[Any]) -> bool:
    """Whether to deal over it would count as giving up."""
    return _counts(game) and game.has_begun and not game.over


def give_up(store: Store, game: LiveGame[Any]) -> None:
    if is_at_stake(game):
        _record(store, game, by_order(sorted(game.match.players, key=lambda player: not player.level)))


def _count(store: Store, game: LiveGame[Any]) -> None:
    if game.over and _counts(game):
        _record(store, game, game.ranking())
    if game.over and game.league_key and store.unreadable.isdisjoint(("roster", "sheet")):
        from firmware.pocket.league_entry import file_the_game  # a resumed game starts sooner without it

        filed, game.league_key = file_the_game(store, game), ""
        _write(store, game, after=filed)


def _record(store: Store, game: LiveGame[Any], ranking: Ranking[Player]) -> None:
    if is_counted(store, game.game, game.id):
        return
    count_form(store, game, ranking)  # first, so that a power cut between the two loses neither
    me, levels = game.match.players[game.match.people[0]], {player.level for player in ranking.places}
    count_game(
        store,
        game.game,
        next(level for level in GAMES[game.game].bots if level in levels),  # at a mixed table, the easiest
        won=ranking.winner == me,
        idiot=ranking.idiot == me and game.over,
        helped=game.helped,
        game_id=game.id,
        given_up=not game.over,
    )
