"""A whole score sheet, as a phone shows it."""

from engine.game import Json
from firmware.scorekeeper import results
from firmware.scorekeeper.book import Book
from firmware.scorekeeper.kinds import SHEETS
from firmware.scorekeeper.sheet import Round, Sheet


def _cell(sheet: Sheet, played: Round, player: str) -> object:
    if player not in played.order:
        return ""
    if sheet.scoring.points:
        return played.scores.get(player, "")
    return (
        sheet.gained(played, player)
        if sheet.titled
        else results.recorded_places(sheet, played).get(player, "")
    )


def sheet_for_a_phone(book: Book, sheet: Sheet) -> Json:
    names, places = book.names_on(sheet), results.ranking(sheet).places
    players = list(dict.fromkeys([*places, *sheet.players]))
    totals = sheet.totals() if sheet.has_points else results.firsts(sheet)
    rows = [
        [str(n), *(_cell(sheet, each, player) for player in players)]
        for n, each in enumerate(sheet.rounds, 1)
    ]
    if sheet.entered:
        rows.append(["Now", *(sheet.entered.get(player, "") for player in players)])
    winners = [names[player] for player in results.winners(sheet)]
    return {
        "title": sheet.label or sheet.title or SHEETS[sheet.game].title.title(),
        "caption": "Points" if sheet.has_points else "Each player's place",
        "date": sheet.date,
        "names": [names[player] for player in players],
        "rows": rows,
        "totals": ["Total" if sheet.has_points else "Won", *(totals[player] for player in players)],
        "winners": winners,
        "rules": [rule.text for rule in sheet.rules],
    }
