"""Who won a sheet. The boards, the QR code, the league and the export all ask here."""

from collections import Counter
from collections.abc import Iterable

from firmware.scorekeeper.sheet import NO_PLACE, Round, Sheet
from firmware.table.ranking import Ranking, by_deals, by_order, by_points, rank


def _by_player(sheet: Sheet, sides: Ranking[str], players: Iterable[str]) -> Ranking[str]:
    """Each player has their side's place, so two teams of two come 1, 1, 2, 2."""
    order = list(sides.places)
    best_first = sorted(players, key=lambda player: order.index(sheet.side(player)))
    return Ranking({player: sides.places[sheet.side(player)] for player in best_first})


def _as_given(sheet: Sheet) -> Ranking[str]:
    return Ranking(dict(sorted(sheet.result.items(), key=lambda entry: entry[1])))


def round_ranking(sheet: Sheet, played: Round) -> Ranking[str]:
    """The places in one round. Where only the Idiot was recorded, the others are level."""
    if sheet.result and sheet.scoring.points and len(sheet.rounds) == 1:
        return _as_given(sheet)
    if sheet.scoring.points:
        scores = {sheet.side(player): score for player, score in played.scores.items()}
        return _by_player(sheet, by_points([scores], lowest_wins=sheet.lowest_wins), played.scores)
    if played.ranked:
        return by_order(played.order)
    return rank({player: [player != played.order[-1]] for player in played.order})


def recorded_places(sheet: Sheet, played: Round) -> dict[str, int]:
    """The places that were recorded in one round: all of them, or just the Idiot's."""
    places, idiot = round_ranking(sheet, played).places, played.order[-1]
    if not played.ranked:
        return {idiot: places[idiot]}
    return {player: place for player, place in places.items() if place != NO_PLACE}


def ranking(sheet: Sheet) -> Ranking[str]:
    """The places on the whole sheet so far. Whoever has played no round has none."""
    if sheet.result:
        return _as_given(sheet)
    if sheet.has_points:
        sides = by_points(
            sheet.points_by_round(), sheet.flips, lowest_wins=sheet.lowest_wins, target=sheet.target
        )
        return _by_player(
            sheet, sides, dict.fromkeys(player for each in sheet.rounds for player in each.order)
        )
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
