"""Who won a sheet. The boards, the QR code, the league and the export all ask here."""

from collections import Counter

from firmware.scorekeeper.sheet import Round, Sheet
from firmware.table.ranking import Ranking, by_deals, by_order, by_points, rank


def round_ranking(sheet: Sheet, played: Round) -> Ranking[str]:
    """The places in one round. Where only the Idiot was recorded, the others are level."""
    if played.scores:
        return by_points([played.scores], lowest_wins=sheet.lowest_wins)
    if played.ranked:
        return by_order(played.order)
    return rank({player: [player != played.order[-1]] for player in played.order})


def recorded_places(sheet: Sheet, played: Round) -> dict[str, int]:
    """The places that were recorded in one round: all of them, or just the Idiot's."""
    places, idiot = round_ranking(sheet, played).places, played.order[-1]
    return places if played.ranked else {idiot: places[idiot]}


def ranking(sheet: Sheet) -> Ranking[str]:
    """The places on the whole sheet so far. Whoever has played no round has none."""
    if sheet.has_points:
        points = sheet.points_by_round()
        return by_points(points, sheet.flips, lowest_wins=sheet.lowest_wins, target=sheet.target)
    return by_deals([round_ranking(sheet, each) for each in sheet.rounds])


def firsts(sheet: Sheet) -> Counter[str]:
    """How often each player was first alone in a round."""
    return Counter(player for each in sheet.rounds if (player := round_ranking(sheet, each).winner))


def lasts(sheet: Sheet) -> Counter[str]:
    """How often each player was last alone in a round."""
    return Counter(player for each in sheet.rounds if (player := round_ranking(sheet, each).idiot))


def rounds_missed(sheet: Sheet, player: str) -> int:
    return sum(player not in each.order for each in sheet.rounds)


def winners(sheet: Sheet) -> list[str]:
    """The winner, or those who share the win. There is none until the game is over and any tie is flipped."""
    best = ranking(sheet).winners if sheet.over else []
    waits_for_a_flip = sheet.titled and len(best) > 1 and not sheet.shared
    return [] if waits_for_a_flip else best


def idiots(sheet: Sheet) -> list[str]:
    """Whoever was last most often."""
    return rank({player: [times] for player, times in lasts(sheet).items()}).winners
