"""A sheet's results as the rows of a score board, and as text to share."""

from collections.abc import Callable, Mapping

from display import pages
from display.canvas import Canvas
from display.font import LARGE, SMALL
from display.sprite import WIDTH
from firmware.games.village.scoreboard import IN_TWO_COLUMNS, Places, ScoreBoard
from firmware.games.village.scores import Score, placed
from firmware.scorekeeper import results
from firmware.scorekeeper.sheet import NO_PLACE, Points, Sheet
from firmware.scorekeeper.teams import team_name
from firmware.ui.pages import Way
from firmware.ui.screen import Go

BESIDE_A_RANK = WIDTH - 20  # the room on a board's row for a name and its figures
LONGEST_IN_TWO_COLUMNS = 5  # characters of a total that leave room for a name


class PointsPlaces(Places):
    """The board for any game. It scrolls in one column if two would cut a name or hide who missed a round."""

    def draw(self, canvas: Canvas) -> None:
        is_long = any(len(row.total) > LONGEST_IN_TWO_COLUMNS for row in self.scores)
        if is_long or any(row.note for row in self.scores):
            ScoreBoard.draw(self, canvas)
        else:
            super().draw(canvas)


def board(sheet: Sheet, title: str, verb: str, on: Callable[[], Go], back: Way) -> Places:
    """An empty board of the right kind for this sheet."""
    kind = PointsPlaces if sheet.scoring.points else Places
    return kind(title, verb, on, back)


def _note(sheet: Sheet, player: str) -> str:
    if player not in sheet.players:
        return "LEFT"
    if sheet.result.get(player) == NO_PLACE:
        return "NO WIN"
    if player in sheet.teams:
        return team_name(sheet.teams[player])
    if sheet.forgot.get(player):
        return f"FORGOT {sheet.forgot[player]}"
    return "PART-TIME" if results.rounds_missed(sheet, player) else ""


def _total(sheet: Sheet, totals: Mapping[str, Points], player: str) -> str:
    """An imported game may have no scores."""
    has_none = (
        sheet.result and sheet.scoring.points and all(player not in each.scores for each in sheet.rounds)
    )
    return "" if has_none else str(totals[player])


def _is_crowded(row: Score) -> bool:
    return LARGE.width(row.name + row.total) + SMALL.width(f"{row.gained} {row.note}".strip()) > BESIDE_A_RANK


def round_scores(sheet: Sheet, names: Mapping[str, str]) -> list[Score]:
    """The rows for the last round: places or titles, points and totals."""
    played, totals = sheet.rounds[-1], sheet.totals()
    if sheet.titled:
        return placed([(names[player], int(totals[player])) for player in played.order], sheet.points)
    rows = []
    for player, place in results.ranking(sheet).places.items():
        if player in played.scores:
            gained, total = f"{played.scores[player]:+}", str(totals[player])
            rows.append(Score(None, names[player], _note(sheet, player), gained, total, str(place)))
    return [row._replace(gained="") for row in rows] if any(map(_is_crowded, rows)) else rows


def standings(sheet: Sheet, names: Mapping[str, str]) -> tuple[list[Score], str]:
    """The rows for the whole sheet so far, and a heading for their numbers."""
    places, totals = results.ranking(sheet).places, sheet.totals()
    firsts, lasts = results.firsts(sheet), results.lasts(sheet)
    two_columns = len(totals) > pages.LINES  # which have room for one figure each
    rows = []
    for player in dict.fromkeys([*places, *sheet.players]):
        if sheet.has_points:
            gained, total = "", _total(sheet, totals, player)
        elif two_columns:
            gained, total = "", f"{firsts[player]}/{lasts[player]}"
        else:
            gained, total = str(firsts[player]), str(lasts[player])
        rows.append(
            Score(None, names[player], _note(sheet, player), gained, total, str(places.get(player) or "-"))
        )
    if sheet.has_points:
        return rows, "TOTAL"
    return rows, "WON/IDIOT" if two_columns else f"WON{IN_TWO_COLUMNS}IDIOT"


def as_text(sheet: Sheet, names: Mapping[str, str]) -> list[str]:
    """An entry for each place, such as ``3.CY 15 MISSED 2``."""
    totals, firsts, lasts = sheet.totals(), results.firsts(sheet), results.lasts(sheet)
    entries = []
    for player, place in results.ranking(sheet).places.items():
        tally = (
            _total(sheet, totals, player)
            if sheet.has_points
            else f"WON {firsts[player]} LOST {lasts[player]}"
        )
        entry, missed = (
            f"{place or '-'}.{names[player]} {tally}".strip(),
            results.rounds_missed(sheet, player),
        )
        entries.append(f"{entry} MISSED {missed}" if missed else entry)
    return entries
