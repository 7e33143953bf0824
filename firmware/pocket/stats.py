"""How the pocket games have gone, for each game and level."""

from dataclasses import dataclass

from engine.game import Json
from firmware.storage.holders import own
from firmware.storage.store import Store

RECORD = "stats"
REMEMBERED = 8  # ids of counted games, for a save that falls back to an older copy


@dataclass
class Record:
    """The counts for one game at one level."""

    played: int = 0
    won: int = 0
    idiot: int = 0
    streak: int = 0
    best_streak: int = 0
    helped: int = 0  # of those played: with a hint, or an undo after a bot's reply
    helped_won: int = 0
    given_up: int = 0  # of those played


def parse_stats(data: Json) -> dict[str, Record]:
    """In the file, games with help are called ``retried``, and ``played`` and ``won`` leave them out."""
    every = {}
    for key, stored in data["records"].items():
        counts = {name: int(n) for name, n in stored.items()}
        helped, helped_won = counts.pop("retried", 0), counts.pop("retried_won", 0)
        record = every[key] = Record(**counts, helped=helped, helped_won=helped_won)
        record.played, record.won = record.played + helped, record.won + helped_won
    for key, games in data.get("given_up", {}).items():
        every[key].given_up = int(games)
    return every


def _written(every: dict[str, Record]) -> Json:
    counts = {
        key: {
            "played": record.played - record.helped,
            "won": record.won - record.helped_won,
            "idiot": record.idiot,
            "streak": record.streak,
            "best_streak": record.best_streak,
            "retried": record.helped,
            "retried_won": record.helped_won,
        }
        for key, record in every.items()
    }
    return {"records": counts, "given_up": {key: record.given_up for key, record in every.items()}}


def _parse_all(data: Json) -> tuple[dict[str, Record], dict[str, list[str]]]:
    """The records, and the ids of the latest games of each kind that they count."""
    return parse_stats(data), {game: [*map(str, ids)] for game, ids in data.get("counted", {}).items()}


def records(store: Store) -> dict[str, Record]:
    """By game and level: "idiot normal"."""
    return (store.load(own(store, RECORD), _parse_all) or ({}, {}))[0]


def is_counted(store: Store, game: str, game_id: str) -> bool:
    return game_id in (store.load(own(store, RECORD), _parse_all) or ({}, {}))[1].get(game, [])


def count_game(
    store: Store,
    game: str,
    level: str,
    *,
    won: bool,
    idiot: bool,
    helped: bool = False,
    game_id: str | None = None,
    given_up: bool = False,
) -> None:
    """From now on ``is_counted`` knows the game by its id."""
    every, counted = store.load(own(store, RECORD), _parse_all) or ({}, {})
    if game_id:
        counted[game] = [*counted.get(game, []), game_id][-REMEMBERED:]
    record = every.setdefault(f"{game} {level}", Record())
    record.played += 1
    record.won += won
    record.idiot += idiot
    record.helped += helped
    record.helped_won += helped and won
    record.given_up += given_up
    record.streak = record.streak + 1 if won else 0
    record.best_streak = max(record.best_streak, record.streak)
    store.save(own(store, RECORD), _written(every) | {"counted": counted})
