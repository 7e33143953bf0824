"""The score history counted again in the plainest way, from its JSON and without the product's ranking."""

import csv
import io
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from firmware.scorekeeper.book import Book
from firmware.scorekeeper.export import exported
from firmware.storage.store import Store


def points(game, played, player):
    if game["game"] == "any":
        return played["scores"][player]
    place = played["order"].index(player)
    earns = game["game"] == "village" and place < len(played["order"]) - 1 and place < len(game["points"])
    return game["points"][place] if earns else 0


def beat(game, played, one, other):
    """Whether one finished ahead of the other in this round."""
    if game["game"] == "any":
        lead = played["scores"][one] - played["scores"][other]
        return lead < 0 if game.get("lowest_wins") else lead > 0
    order = played["order"]
    return order.index(one) < order.index(other) and (played["ranked"] or other == order[-1])


def side(game, player):
    return game.get("teams", {}).get(player, player)


def round_place(game, played, player):
    return 1 + len({side(game, other) for other in played["order"] if beat(game, played, other, player)})


class Result:
    """One sheet, from its JSON."""

    def __init__(self, game):
        self.game, self.kind, self.rounds = game, game["game"], game["rounds"]
        self.totals, self.played, self.firsts, self.lasts = Counter(), Counter(), Counter(), Counter()
        self._sides = defaultdict(dict)  # each side's score in each round that it played
        for number, played in enumerate(self.rounds):
            for player in played["order"]:
                self._sides[side(game, player)][number] = points(game, played, player)
                others = [other for other in played["order"] if other != player]
                self.played[player] += 1
                self.firsts[player] += all(beat(game, played, player, other) for other in others)
                self.lasts[player] += all(beat(game, played, other, player) for other in others)
        self.totals.update({player: sum(self._sides[side(game, player)].values()) for player in self.played})
        self.places = self._places()
        target = game.get("target", 0)
        if self.kind == "village":
            self.finished = len(self.rounds) >= game.get("length", 6)
        else:
            self.finished = game["ended"] or any(0 < target <= total for total in self.totals.values())
        best = {player for player, place in self.places.items() if place == 1}
        waits = self.kind == "village" and len(best) > 1 and not game.get("shared")
        self.winners = best if (self.finished or game["ended"]) and not waits else set()

    def _merit(self, player):
        total, rounds = self.totals[player], self._sides[side(self.game, player)]
        if self.kind == "idiot":
            return self.firsts[player], self.played[player] - self.lasts[player], self.played[player]
        if self.game.get("lowest_wins"):
            return len(rounds), -total
        reached = 0 < self.game.get("target", 0) <= total
        for number, played in enumerate(self.rounds):
            if number not in rounds:
                total += min([0] + [points(self.game, played, other) for other in played["order"]])
        return reached, total

    def _places(self):
        merits = {player: self._merit(player) for player in self.played}
        sides = {side(self.game, player): merit for player, merit in merits.items()}
        places = {player: 1 + sum(other > own for other in sides.values()) for player, own in merits.items()}
        tied = leaders = {player for player in places if places[player] == 1}
        for flip in self.game["flips"]:
            if set(flip) == leaders:
                leaders = {player for player in flip if flip[player] == max(flip.values())}
        return places | dict.fromkeys(tied - leaders, 1 + len(leaders))


class Recount:
    """All that a store holds of the scorekeeper's."""

    def __init__(self, store):
        self.roster = store.load("roster", dict) or {"names": {}}
        games = (store.load(f"history/{name}", dict) for name in sorted(store.names("history")))
        self.filed = [Result(game) for game in games if game]
        sheet = (store.load("sheet", dict) or {}).get("sheet")
        self.open = sheet and Result(sheet)

    def person(self, result, player):
        def merged(player):
            into = self.roster.get("merged", {}).get(player)
            return merged(into) if into else player

        others = {*result.played, *result.game["players"]} - {player}
        return player if merged(player) in map(merged, others) else merged(player)

    def name(self, result, player):
        names = self.roster.get("former", {}) | self.roster["names"]
        return names.get(self.person(result, player), result.game["names"][player])

    def league(self, season=""):
        table = defaultdict(Counter)
        for result in self.filed:
            if season in ("", result.game.get("season")):
                for player in (each for each in result.played if not each.startswith("guest ")):
                    self._add(table[self.person(result, player)], result, player)
        return table

    def _add(self, counts, result, player):
        kind, won = result.kind, player in result.winners
        game = f"[{result.game['title'].lower()}]" if result.game.get("title") else kind
        counts.update({"sheets": 1, "placed": 1, "sheets won": int(won), game: 1, f"{game} won": int(won)})
        counts["streak"] = counts["streak"] + 1 if won else 0
        counts["best streak"] = max(counts["best streak"], counts["streak"])
        counts["points"] += result.totals[player] if kind == "village" else 0
        counts["mayor"] += result.firsts[player] if kind == "village" else 0
        counts["times idiot"] += result.lasts[player] if kind != "any" else 0
        place = result.places[player]
        counts["places"] += place
        for other, theirs in result.places.items():
            counts[f"ahead of {self.person(result, other)}"] += place < theirs
            counts[f"{game} ahead"] += place < theirs
            counts[f"{game} behind"] += place > theirs

    def exported(self):
        """Each game once. The open sheet stands for a past game of its number, which it was reopened from."""
        games = {result.game["number"]: result for result in self.filed}
        if self.open:
            games.pop(self.open.game["number"], None)
            games[self.open.game["number"]] = self.open
        return {number: result for number, result in games.items() if result.rounds}

    def rows(self, result):
        """As the spreadsheet has them: round, player, place, points and total."""
        return [
            (
                number,
                self.name(result, player),
                round_place(result.game, played, player)
                if played["ranked"] or player == played["order"][-1]
                else None,
                points(result.game, played, player),
                result.totals[player],
            )
            for number, played in enumerate(result.rounds, 1)
            for player in played["order"]
        ]


def _figures(table, leaving_out):
    return {
        person: {key: n for key, n in counts.items() if n and not key.startswith(leaving_out)}
        for person, counts in table.items()
    }


def _check_the_league(store, recount):
    standings = Book(store).filed.standings()
    ignored = ("met ",) if standings.streaks_hold else ("met ", "streak", "best streak")
    for season in {"", *standings.seasons, *(result.game.get("season", "") for result in recount.filed)}:
        assert _figures(standings.table(season), ignored) == _figures(recount.league(season), ignored)


def _check_the_exports(store, recount):
    def text(form):
        return b"".join(exported(store, form, lambda *_: None)).decode("utf-8-sig")

    games, expected = json.loads(text("json"))["games"], recount.exported()
    narrow, wide = (list(csv.reader(io.StringIO(text(form))))[1:] for form in ("csv", "spreadsheet"))
    assert narrow == [row[:6] for row in wide]
    assert sorted(game["game"] for game in games) == sorted(expected)
    for game in games:
        result = expected[game["game"]]
        rows, winners = recount.rows(result), sorted(recount.name(result, each) for each in result.winners)
        assert game["winner"] == (winners[0] if len(winners) == 1 else None)
        assert sorted(game.get("shared_by", [])) == (winners if len(winners) > 1 else [])
        assert game["finished"] == result.finished
        assert [row[:4] for row in rows] == [
            (number, each["player"], each["place"], each["points"])
            for number, played in enumerate(game["rounds"], 1)
            for each in played
        ]
        lines = [row for row in wide if row[0] == str(game["game"])]
        for line, (number, name, place, gained, total) in zip(lines, rows, strict=True):
            assert line[2] in (name, f"'{name}")
            assert [line[1], line[3], line[4], line[8]] == [*map(str, (number, place or "", gained, total))]
            assert line[9].lstrip("'") == " & ".join(game.get("shared_by", winners)).lstrip("'")


def assert_scores_agree(source):
    """The league and all three exports say what a recount does. Give a Store, or a folder, which is only read."""
    if isinstance(source, Store):
        recount = Recount(source)
        _check_the_league(source, recount)
        _check_the_exports(source, recount)
        return
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(source, Path(scratch, "data"))
        with closing(Store(copy)) as store:
            assert_scores_agree(store)
