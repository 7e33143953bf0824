"""How the pocket games have gone, for each game and level."""

from dataclasses import asdict, dataclass

from engine.game import Json
from firmware.records.store import Store

REMEMBERED = 8  # ids of counted games, for a save that falls back to an older copy


@dataclass
class Record:
    """The counts for one game at one level."""

    played: int = 0
    won: int = 0
    idiot: int = 0
    streak: int = 0
    best_streak: int = 0
    retried: int = 0  # games with a retry or a hint are counted only in these two
    retried_won: int = 0
    given_up: int = 0  # of those played


def parse_stats(data: Json) -> dict[str, Record]:
    every = {
        key: Record(**{name: int(n) for name, n in counts.items()}) for key, counts in data["records"].items()
    }
    for key, games in data.get("given_up", {}).items():
        every[key].given_up = int(games)
    return every


def _written(every: dict[str, Record]) -> Json:
    """``given_up`` stands apart, so that the first release can still read the rest."""
    counts = {key: asdict(record) for key, record in every.items()}
    return {"records": counts, "given_up": {key: each.pop("given_up") for key, each in counts.items()}}


def _parse_all(data: Json) -> tuple[dict[str, Record], dict[str, list[str]]]:
    """The records, and the ids of the latest games of each kind that they count."""
    return parse_stats(data), {game: [*map(str, ids)] for game, ids in data.get("counted", {}).items()}


def records(store: Store) -> dict[str, Record]:
    """By game and level: "idiot normal"."""
    return (store.load("stats", _parse_all) or ({}, {}))[0]


def count_game(
    store: Store,
    game: str,
    level: str,
    *,
    won: bool,
    idiot: bool,
    retried: bool,
    game_id: str | None = None,
    given_up: bool = False,
) -> None:
    """A game with an id is counted once, however often this is called."""
    every, counted = store.load("stats", _parse_all) or ({}, {})
    if game_id in counted.get(game, []):
        return
    if game_id:
        counted[game] = [*counted.get(game, []), game_id][-REMEMBERED:]
    record = every.setdefault(f"{game} {level}", Record())
    if retried:
        record.retried += 1
        record.retried_won += won
        record.streak = record.streak if won else 0  # or a hint would save a streak
    else:
        record.played += 1
        record.won += won
        record.idiot += idiot
        record.given_up += given_up
        record.streak = record.streak + 1 if won else 0
        record.best_streak = max(record.best_streak, record.streak)
    store.save("stats", _written(every) | {"counted": counted})
