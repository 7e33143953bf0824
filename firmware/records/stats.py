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
    retried: int = 0  # games with a retry are counted only in these two
    retried_won: int = 0


def parse_stats(data: Json) -> dict[str, Record]:
    return {
        key: Record(**{name: int(n) for name, n in counts.items()}) for key, counts in data["records"].items()
    }


def _parse_all(data: Json) -> tuple[dict[str, Record], dict[str, list[str]]]:
    """The records, and the ids of the latest games of each kind that they count."""
    return parse_stats(data), {game: [*map(str, ids)] for game, ids in data.get("counted", {}).items()}


def records(store: Store) -> dict[str, Record]:
    """By game and level: "idiot normal"."""
    return (store.load("stats", _parse_all) or ({}, {}))[0]


def count_game(
    store: Store, game: str, level: str, *, won: bool, idiot: bool, retried: bool, game_id: str | None = None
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
    else:
        record.played += 1
        record.won += won
        record.idiot += idiot
        record.streak = record.streak + 1 if won else 0
        record.best_streak = max(record.best_streak, record.streak)
    store.save("stats", {"records": {key: asdict(each) for key, each in every.items()}, "counted": counted})
