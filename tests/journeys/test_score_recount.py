"""Random evenings, played through the screens: all that tells a result agrees with a plain recount."""

import re
from random import Random

import pytest

from firmware.scorekeeper.book import Book
from firmware.scorekeeper.league import League, person_page
from tests.support.command import ROOT
from tests.support.player import Person
from tests.support.recount import Recount, assert_scores_agree
from tests.support.scoring import number

NAMES = ["ANN", "BEA", "CY", "DEE", "ED", "FLO", "GUS", "HAL"]
SCORES = [-3, 0, 1, 1, 2, 5]


def labels(me):
    return me.app.screen.labels()


def keeper_of(me):
    """Back at wherever the book stands, as read afresh from the store."""
    me.do("hold:b").choose("KEEP SCORE")
    assert me.screen != "notice"
    return (me.app.screen if me.screen == "score" else me.do("b").app.screen)._keeper


def begin(me, rng):
    keeper = keeper_of(me)
    kind = rng.choice(["village", "idiot", "any"])
    keeper.book.roster.other_game = keeper.book.roster.other_game._replace(
        lowest_wins=rng.random() < 0.5, target=rng.choice([0, 0, 6])
    )
    players = rng.sample(list(keeper.book.names), rng.choice([3, 3, 4] + [2] * (kind != "village")))
    keeper.book.open_sheet(
        kind, players, kind != "idiot" or rng.random() < 0.5, rng.choice([[2, 1], [3, -2]])
    )
    me.go(keeper.screen())


def correct(me, rng):
    me.do(" ".join(rng.choices(["down", "left"], k=rng.randrange(4))))
    if rng.random() < 0.2:
        me.do("hold:a").choose("DELETE").do("a a")
        return
    me.do("a")
    steps = {"number": number(rng.choice(SCORES)), "menu": "choose:1ST", "grid": "down a"}
    me.do(steps[me.screen]).until("grid", "b").do("b")


def from_the_menu(me, rng):
    wanted = ("UNDO", "SOMEONE", "RECORD", "ALL ROUNDS", "REDO", "PLAY ON", "END THE")
    has_extras = any(label.startswith(wanted) for label in labels(me.from_the_menu("MORE")))
    if not has_extras or rng.random() < 0.6:
        me.do("b")
    row = rng.choice([label for label in labels(me) if label.startswith(wanted)])
    me.choose(row)
    if row.startswith("ALL ROUNDS"):
        correct(me, rng)
    elif row.startswith("SOMEONE"):
        me.choose(rng.choice([label for label in labels(me) if label != "A NEW NAME"]))
    if me.screen == "confirm":
        me.do("a")
    me.do("hold:b").choose("KEEP SCORE")


def play_on(me, rng):
    if me.screen == "points":
        me.do(number(rng.choice(SCORES)))
    elif me.screen in ("marks", "flip"):
        me.do(rng.choice(["a", "right a", "right right a", "up a"]))
    else:
        me.do("a")


def check_the_result(me):
    """The last screen and its QR codes."""
    recount, board = Recount(me.store), me.app.screen
    result = recount.open
    places = {recount.name(result, player): place for player, place in result.places.items()}
    assert {row.name: int(row.rank) for row in board.scores if row.rank != "-"} == places
    if not places:
        return
    winners = [recount.name(result, player) for player in result.winners]
    assert board.title == (f"{winners[0]} WINS!" if len(winners) == 1 else "THE WIN IS SHARED")
    text = " ".join(me.do("b").choose("MORE", "SHARE").app.screen._texts)
    for player, place in result.places.items():
        tally = f"WON {result.firsts[player]} LOST {result.lasts[player]}"
        figure = tally if result.kind == "idiot" else result.totals[player]
        assert re.search(rf" {place}\.{recount.name(result, player)} {figure}\b", text)
    assert text.count(".") == len(places)
    me.do("b b b")


def between_games(me, rng):
    row = rng.choice(
        ["MERGE", "MERGE", "UNDO A MERGE", "REOPEN", "DELETE IT", "DELETED GAMES", "DELETE", "SEASON"]
    )
    book = keeper_of(me).book
    if row in ("REOPEN", "DELETE IT") and book.numbers():
        me.choose("PAST GAMES").do("right " * rng.randrange(3) + "a").choose(row)
    elif row == "DELETED GAMES" and row in labels(me):
        me.choose(row).do("a")
    elif row == "SEASON":
        me.choose("A NEW SEASON").spell(rng.choice("AB"))
    elif row == "DELETE":
        name = rng.choice(list(book.names.values()))
        me.choose("PLAYERS", name, "DELETE").do("a").choose("ADD A").spell(name)
    elif row == "MERGE" and len(book.names) > 4:
        me.choose("PLAYERS", rng.choice(list(book.names.values())), row).choose(rng.choice(labels(me)))
    elif row == "UNDO A MERGE" and (people := [each for each in book.names if book.roster.merged_into(each)]):
        me.choose("PLAYERS", book.names[rng.choice(people)], row).do("a")
    if me.screen == "confirm":
        me.do("a")
    me.do("hold:b").choose("KEEP SCORE")


def check_the_league(me):
    """Its rows for each kind of game, and each person's page."""
    keeper, league = keeper_of(me), Recount(me.store).league()
    names = keeper.book.gone() | keeper.book.names
    me.go(League(keeper))
    played = {what.removesuffix(" won") for n in league.values() for what in n if what.endswith(" won")}
    assert {each.game for each in me.app.screen._games} == played - {"sheets"}
    for _ in me.app.screen._games.copy():
        kind, rows = me.app.screen._games[0].game, me.app.screen.items()
        duels = {p: (n[f"{kind} ahead"], n[f"{kind} behind"]) for p, n in league.items() if n[kind]}
        shares = {
            p: round(100 * won / (won + lost)) if won + lost else 50 for p, (won, lost) in duels.items()
        }
        if not any(map(any, duels.values())):
            shares = {p: round(100 * league[p][f"{kind} won"] / league[p][kind]) for p in duels}
        assert {(row.label, row.value, row.verb) for row in rows if row.value} == {
            (
                f"{1 + sum(other > share for other in shares.values())}.{names[person]}",
                f"{share}%",
                f"WON {league[person][f'{kind} won']}/{league[person][kind]}: MORE",
            )
            for person, share in shares.items()
        }
        me.do("right")
    for person, counts in league.items():
        text = me.go(person_page(keeper, person)).text
        assert f"ALL GAMES {counts['sheets']}, WON {counts['sheets won']}" in text
        assert f"AVERAGE PLACE {counts['places'] / counts['sheets']:.1f}" in text
        assert f"STREAK {counts['streak']}, BEST {counts['best streak']}" in text


@pytest.mark.parametrize("seed", range(12))
def test_screen_qr_code_league_and_export_agree_with_a_recount(seed):
    rng, me = Random(seed), Person(mode="score", config={"score.players": NAMES})
    for _ in range(400):
        if me.screen == "score":
            assert_scores_agree(me.store)
            rng.choice([begin, between_games])(me, rng)
        elif me.screen == "result" and rng.random() < 0.7:
            check_the_result(me)
            assert_scores_agree(me.store)
            me.do("a")
        else:
            (from_the_menu if rng.random() < 0.15 else play_on)(me, rng)
    assert Book(me.store).numbers() or Book(me.store).deleted_games()
    assert_scores_agree(me.store)
    check_the_league(me)


@pytest.mark.parametrize("sample", ["format-1", "format-1-checkpoints", "format-1-challenges", "1.4.2/data"])
def test_what_earlier_releases_stored_agrees_with_a_recount(sample):
    assert_scores_agree(ROOT / "tests/samples" / sample)
