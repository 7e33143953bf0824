"""Who won is what the file says."""

import pytest

from firmware.importing.bg_stats import worked_out
from tests.support.past_games import bg_stats, play, seat
from tests.support.player import Person

PLAYS = {
    "sums": (
        play("Catan", seat("Ann", "9-4"), seat("Bea", "87+77", True), seat("Cy", "3.5")),
        "Bea",
        [("Bea", 1, 164), ("Ann", 2, 5), ("Cy", 3, 3.5)],
    ),
    "the lowest wins": (
        play("Golf", seat("Ann", "9"), seat("Bea", "2", True), seat("Cy", "5")),
        "Bea",
        [("Bea", 1, 2), ("Cy", 2, 5), ("Ann", 3, 9)],
    ),
    "a winner without the best score": (
        play("Catan", seat("Ann", "9"), seat("Bea", "7", True), seat("Cy", "5"), manualWinner=True),
        "Bea",
        [("Bea", 1, 7), ("Ann", 2, 9), ("Cy", 3, 5)],
    ),
    "a tie that was broken": (
        play("Catan", seat("Ann", "9"), seat("Bea", "9", True)),
        "Bea",
        [("Bea", 1, 9), ("Ann", 2, 9)],
    ),
    "no scores": (
        play("Codenames", seat("Ann", ""), seat("Bea", None, True), seat("Cy")),
        "Bea",
        [("Bea", 1, None), ("Ann", 2, None), ("Cy", 2, None)],
    ),
    "ranks": (
        play("Codenames", seat("Ann", rank=3), seat("Bea", None, True, rank=1), seat("Cy", rank=2)),
        "Bea",
        [("Bea", 1, None), ("Cy", 2, None), ("Ann", 3, None)],
    ),
    "no winner": (
        play("Catan", seat("Ann", "9"), seat("Bea", "2")),
        None,
        [("Ann", None, 9), ("Bea", None, 2)],
    ),
    "teams": (
        play(
            "Catan",
            *(seat("Ann", "9", team="0"), seat("Bea", "4", True, team="1")),
            *(seat("Cy", "1", team="0"), seat("Dee", "7", True, team="1")),
            usesTeams=True,
        ),
        ["Bea", "Dee"],
        [("Bea", 1, 4), ("Dee", 1, 7), ("Ann", 2, 9), ("Cy", 2, 1)],
    ),
    "won together": (
        play("Pandemic", seat("Ann", None, True), seat("Bea", None, True)),
        ["Ann", "Bea"],
        [("Ann", 1, None), ("Bea", 1, None)],
    ),
    "lost together": (
        play("Pandemic", seat("Ann"), seat("Bea")),
        None,
        [("Ann", None, None), ("Bea", None, None)],
    ),
    "lost alone": (play("Catan", seat("Ann", "40")), None, [("Ann", None, 40)]),
    "won alone": (play("Catan", seat("Ann", "40", True)), "Ann", [("Ann", 1, 40)]),
    "anonymous players": (
        play("Catan", seat("", "3", True), seat("Ann", "2"), seat("", "1")),
        "Guest 1",
        [("Guest 1", 1, 3), ("Ann", 2, 2), ("Guest 2", 3, 1)],
    ),
}
ALL = bg_stats(*(each[0] for each in PLAYS.values()))


@pytest.mark.parametrize(("written", "winner", "entries"), PLAYS.values(), ids=PLAYS)
def test_a_play(shell, written, winner, entries):
    shell.take(bg_stats(written))
    assert [(day, won, round) for day, _, won, round in shell.results()] == [("2000-01-01", winner, entries)]


@pytest.mark.parametrize("form", ["json", "spreadsheet", "csv"])
def test_they_come_through_each_of_our_exports_unchanged(shell, new_shell, form):
    shell.take(ALL)
    exported, other = shell.run("export", "--format", form), new_shell()
    assert "Added 0 games" in shell.take(exported)
    other.take(exported)
    assert other.run("export", "--format", form) == exported


def test_what_is_passed_over_is_counted_and_a_play_with_an_odd_score_is_kept(shell):
    good = play("Catan", seat("Ann", "lots", True), seat("Bea", "1/0"))
    said = shell.take(bg_stats(good | {"ignored": True}, good, play("Catan"), good | {"playerScores": [7]}))
    assert "Added 1 game." in said and "2 scores could not be read" in said
    assert (
        "  1 marked as ignored (game 1)\n  1 with no players (game 3)\n  1 with a part that is missing"
        in said
    )


def test_a_play_is_known_by_its_id_though_it_was_edited_and_two_that_are_alike_are_two(shell):
    game = play("Catan", seat("Ann", "1", True), seat("Bea", "0"), playDate="2020-01-01 10:00:00")
    shell.take(bg_stats(game))
    assert "Added 1 game.\nAlready there: 1" in shell.take(bg_stats(game | {"playDate": "2021-01-01"}, game))


@pytest.mark.parametrize(
    ("typed", "score"), [("-3-4+10", 3), ("9+9+", 18), ("2*3+1", 7), ("7/2", 3.5), ("5+-2", 3), (".5", 0.5)]
)
def test_a_sum_is_worked_out(typed, score):
    assert worked_out(typed) == score


def test_each_game_has_its_own_standings_with_no_row_for_the_anonymous(shell):
    shell.take(ALL)
    me = Person(shell.data, mode="score").choose("LEAGUE")
    assert (me.text[0], me.app.screen.labels()[:-1]) == ("← CATAN →", ["1.BEA", "1.DEE", "3.ANN", "4.CY"])
    assert me.do("right").text[:4] == ["← PANDEMIC →", "GAMES WON", "50%", "1.ANN"]


def test_every_past_game_can_be_looked_at_and_a_files_result_cannot_be_reopened(shell):
    shell.take(ALL)
    me = Person(shell.data, mode="score").choose("PAST GAMES")
    for _ in PLAYS:
        me.do("right a").choose("ALL ROUNDS").do("b").choose("SHARE").do("wait:100 b b")
    assert me.do("right a").choose("REOPEN").text[0] == "IT WAS IMPORTED"
