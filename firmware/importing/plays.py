"""A game as a file tells it, and the sheet that it becomes. Who won is what the file says."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from firmware.importing.source import LONGEST_TEXT, MOST_ROUNDS, PassOver, Source
from firmware.scorekeeper import results
from firmware.scorekeeper.kinds import ANY_GAME, SHEETS
from firmware.scorekeeper.sheet import GUEST, LARGEST_TABLE, NO_PLACE, Points, Round, Sheet, spelling
from firmware.table.ranking import rank

_GUESTS = r"guest [0-9]+|bot \w+"  # as our exports name them
IDIOT, VILLAGE = "idiot", "village"


class Entry(NamedTuple):
    """One player in one round."""

    name: str
    score: Points | None = None
    place: int | None = None


@dataclass
class Play:
    """Players are names, as they were written."""

    rounds: list[list[Entry]]
    kind: str = ANY_GAME
    title: str = ""
    date: str = ""
    season: str = ""
    label: str = ""
    key: str = ""
    number: int = 0  # in one of our own files
    finished: bool = True
    winners: list[str] | None = None  # None if the file does not say, and empty if it says that nobody won
    teams: dict[str, str] = field(default_factory=dict)
    lowest_wins: bool | None = None  # None if the file does not say
    losers_are_level: bool = False  # as when all play against the game


def clean(text: str) -> str:
    """One line, with nothing invisible in it."""
    visible = (c for c in " ".join(text.split()) if c.isprintable() or c in "\u200c\u200d")
    return unicodedata.normalize("NFC", "".join(visible)).strip()


@lru_cache(maxsize=1024)
def id_of(name: str) -> str:
    """It stands for a player until they are found on the roster."""
    name = spelling(name)
    return f"{GUEST}{name}" if re.fullmatch(_GUESTS, name) else f"name {name}"


def with_other_ids(sheet: Sheet, ids: Mapping[str, str]) -> Sheet:
    def each(players: list[str]) -> list[str]:
        return [ids[player] for player in players]

    by_player = {
        name: {ids[player]: value for player, value in getattr(sheet, name).items() if player in ids}
        for name in ("names", "forgot", "flipping", "entered", "teams", "result")
    }
    return replace(
        sheet,
        players=each(sheet.players),
        marks=each(sheet.marks),
        fix_marks=each(sheet.fix_marks),
        rounds=[
            Round(each(played.order), played.ranked, {ids[player]: n for player, n in played.scores.items()})
            for played in sheet.rounds
        ],
        flips=[{ids[player]: card for player, card in flip.items()} for flip in sheet.flips],
        **by_player,  # type: ignore[arg-type]
    )


def sheet_of(source: Source, play: Play) -> Sheet:
    """Raises ``PassOver``."""
    names, source.is_undecided = _names(play), False
    sheet = Sheet(
        play.number, play.kind, [], names, [], ended=play.finished or bool(play.winners), key=play.key
    )
    sheet.title, sheet.label, sheet.season = (
        text[:LONGEST_TEXT] for text in (play.title, play.label, play.season)
    )
    sheet.date = play.date
    teams = list(dict.fromkeys(sorted(play.teams.values())))
    if 1 < len(teams) <= len(ascii_uppercase) or len(play.teams) < len(names):
        sheet.teams = {
            id_of(name): ascii_uppercase[teams.index(team) % 26] for name, team in play.teams.items()
        }
    winners = None if play.winners is None else {*map(id_of, play.winners)}
    if winners and not winners <= names.keys():
        raise PassOver("whose winner is not one of the players")
    if sheet.scoring.points:
        _fill_with_scores(source, sheet, play, winners)
    else:
        _fill_with_places(sheet, play, winners)
    return sheet


def _names(play: Play) -> dict[str, str]:
    names: dict[str, str] = {}
    if len(play.rounds) > MOST_ROUNDS:
        raise PassOver(f"with more than {MOST_ROUNDS:,} rounds")
    for entries in play.rounds:
        playing = {id_of(entry.name): entry.name for entry in entries}
        if len(playing) < len(entries):
            raise PassOver("with one player twice in a round")
        names = names | playing | names
    if not (names and all(play.rounds) and all(names.values())):
        raise PassOver("with no players")
    if len(names) > LARGEST_TABLE:
        raise PassOver(f"with more than {LARGEST_TABLE} players")
    if max(map(len, names.values())) > LONGEST_TEXT:
        raise PassOver(f"with a name of more than {LONGEST_TEXT} characters")
    return names


# Idiot and Village Idiot


def points_table(rounds: list[list[Entry]]) -> list[int] | None:
    """What each place earned, if these are rounds of Village Idiot."""
    table: dict[int, Points | None] = {}
    for entries in rounds:
        if {entry.place for entry in entries} != set(range(1, len(entries) + 1)):
            return None
        for _, score, place in entries:
            if score != (0 if place == len(entries) else table.setdefault(place or 0, score)):
                return None
    points = [table[place] for place in sorted(table)]
    return (
        [each for each in points if isinstance(each, int)]
        if all(type(each) is int for each in points)
        else None
    )


def _fill_with_places(sheet: Sheet, play: Play, winners: set[str] | None) -> None:
    for entries in play.rounds:
        order = [id_of(entry.name) for entry in sorted(entries, key=lambda entry: entry.place or 0)]
        sheet.rounds.append(Round(order, ranked=all(entry.place for entry in entries)))
    sheet.players, sheet.ranked = sheet.rounds[-1].order[:], sheet.rounds[-1].ranked
    if sheet.titled:
        if (table := points_table(play.rounds)) is None:
            raise PassOver("whose places and points disagree")
        sheet.points, sheet.ended = table, sheet.ended or winners is None
        sheet.length = len(sheet.rounds) if play.finished and len(sheet.rounds) != sheet.scoring.rounds else 0
    if not all(len(each.order) in sheet.scoring.players for each in sheet.rounds):
        raise PassOver("with too many or too few players for that game")
    ranking = results.ranking(sheet)
    sheet.shared = sheet.titled and sheet.ended and len(ranking.winners) > 1
    if winners and winners != {*ranking.winners}:
        sheet.result = _places(sheet, winners, ranking.places)


def kind_by_its_looks(rounds: list[list[Entry]], finished: bool) -> str:
    """For our ``csv``, which does not say."""
    entries = [entry for each in rounds for entry in each]
    if all(entry.score == 0 for entry in entries) and all(
        max(e.place or 0 for e in each) == len(each) > 1 for each in rounds
    ):
        return IDIOT
    village = SHEETS[VILLAGE].scoring
    fits = all(len(each) in village.players for each in rounds) and finished == (
        len(rounds) == village.rounds
    )
    return VILLAGE if fits and points_table(rounds) else ANY_GAME


# Any game


def _lowest_wins(play: Play, totals: Mapping[str, Points], winners: set[str] | None) -> bool | None:
    """What the file's places or winners show, or else what it says."""
    for entries in play.rounds:
        placed = sorted((each.place, each.score) for each in entries if each.place and each.score is not None)
        if placed and placed[0][0] != placed[-1][0] and placed[0][1] != placed[-1][1]:
            return placed[0][1] < placed[-1][1]
    if winners and winners <= totals.keys() and min(totals.values()) < max(totals.values()):
        for lowest, best in ((True, min(totals.values())), (False, max(totals.values()))):
            if all(totals[player] == best for player in winners):
                return lowest
    return play.lowest_wins


def _fill_with_scores(source: Source, sheet: Sheet, play: Play, winners: set[str] | None) -> None:
    for entries in play.rounds:
        scores = {id_of(entry.name): entry.score for entry in entries if entry.score is not None}
        sheet.rounds.append(Round([id_of(entry.name) for entry in entries], scores=scores))
    sheet.players = sheet.rounds[-1].order[:]
    scored = {player for each in sheet.rounds for player in each.scores}
    totals = {player: sum(each.scores.get(player, 0) for each in sheet.rounds) for player in scored}
    given = (
        {id_of(each.name): each.place for each in play.rounds[0] if each.place}
        if len(play.rounds) == 1
        else {}
    )
    if winners is None and given:
        winners = {player for player, place in given.items() if place == min(given.values())}
    choices, game = source.choices, spelling(sheet.title)
    if (lowest := _lowest_wins(play, totals, winners)) is not None:
        source.votes_for_lowest[game] += 1 if lowest else -1
    elif choices.wins or game in choices.lowest_wins:
        lowest = choices.lowest_wins.get(game, choices.wins == "lowest")
    else:
        lowest = game in source.lowest_wins
        source.guessed.add(game)
        source.is_undecided = winners is None and len({*totals.values()}) > 1
    sheet.lowest_wins = lowest

    fits = all(_could_be_typed_in(sheet, each) for each in sheet.rounds)
    by_score = results.ranking(sheet).places if fits else _places_by_total(sheet, totals)
    if winners is None:
        winners = {player for player, place in by_score.items() if place == 1} if len(totals) > 1 else set()
    places = _places(sheet, winners, given or ({} if play.losers_are_level else by_score))
    if not fits or (sheet.ended and places != by_score):
        sheet.result = places
    for played in sheet.rounds:
        if played.scores.keys() == {*played.order} or len(sheet.rounds) == 1:
            played.order = list(results.round_ranking(sheet, played).places)


def _could_be_typed_in(sheet: Sheet, played: Round) -> bool:
    """On one of our sheets everyone has a score, and partners have the same."""
    scores = {(sheet.side(player), score) for player, score in played.scores.items()}
    return (
        len(played.scores) == len(played.order)
        and len(played.order) in sheet.scoring.players
        and len(scores) == len({*map(sheet.side, played.order)})
    )


def _places_by_total(sheet: Sheet, totals: Mapping[str, Points]) -> dict[str, int]:
    """A team has the sum of its players' totals."""
    sides: dict[str, float] = {}
    for player, total in totals.items():
        sides[sheet.side(player)] = sides.get(sheet.side(player), 0) + (
            -total if sheet.lowest_wins else total
        )
    places = rank({side: [round(total, 6)] for side, total in sides.items()}).places
    return {player: places[sheet.side(player)] for player in sheet.everyone() if sheet.side(player) in places}


def _places(sheet: Sheet, winners: set[str], order: Mapping[str, int]) -> dict[str, int]:
    """The winners are first, and the other sides follow in this order. Any that it leaves out are last."""
    everyone = sheet.everyone()
    if not winners:
        return dict.fromkeys(everyone, NO_PLACE)
    partners_agree = all(
        order.get(one) == order.get(other) for one in everyone for other in sheet.partners(one, everyone)
    )
    if (
        partners_agree
        and len(order) == len(everyone)
        and all((order[each] == 1) == (each in winners) for each in order)
    ):
        return dict(order)
    merits = {}
    for player in everyone:
        place = min(order.get(each, LARGEST_TABLE + 1) for each in sheet.partners(player, everyone))
        merits[sheet.side(player), player in winners] = [0 if player in winners else -place]
    places = rank(merits).places
    return {player: places[sheet.side(player), player in winners] for player in everyone}
