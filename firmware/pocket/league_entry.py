"""A game that named people played on the device becomes a sheet in the scorekeeper's history."""

from itertools import count
from typing import Any

from engine.match import Player
from firmware.games.village.live_village import LiveVillage
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.history import record_name
from firmware.scorekeeper.sheet import GUEST, Round, Sheet
from firmware.storage.store import Store
from firmware.table.live_game import LiveGame

LOOKED_BACK = 3  # games, for one that was filed just before a power cut


def _sheet(book: Book, game: LiveGame[Any]) -> Sheet:
    ids: dict[Player, str] = {}
    names, guests = {}, count(1)
    for seat, player in enumerate(game.match.players):
        if not player.level and (person := game.people.get(player.name)):
            ids[player], names[person] = person, book.roster.name_of(person, player.name)
        else:
            ids[player] = f"{GUEST}{seat}"
            names[ids[player]] = f"Bot {player.name.title()}" if player.level else f"Guest {next(guests)}"
    sheet = Sheet(book.next_number(), game.game, list(names), names, [], ended=True, on_device=True)
    sheet.key, sheet.date, sheet.season = game.league_key, game.date, book.roster.season
    finishes = [list(game.ranking().places)]
    if isinstance(game, LiveVillage):
        evening = game.evening
        finishes, sheet.points, sheet.length = evening.finishes(), list(evening.points), evening.length
        sheet.flips = [{ids[player]: card for player, card in flip.items()} for flip in evening.flips()]
    sheet.rounds = [Round([ids[player] for player in order]) for order in finishes]
    return sheet


def file_the_game(store: Store, game: LiveGame[Any], least_people: int = 2) -> str | None:
    """Return the name of its record. It has none if too few named people saw it through."""
    book = Book(store)
    if sum(not player.level and player.name in game.people for player in game.match.players) < least_people:
        return None
    for number in book.filed.numbers[-LOOKED_BACK:]:
        if (earlier := book.past(number)) and earlier.key == game.league_key:
            return record_name(number)
    sheet = _sheet(book, game)
    book.filed.add(sheet)
    book.roster.games = sheet.number
    book.roster.keep_for_good(sheet.players)
    book.save_roster()
    return record_name(sheet.number)
