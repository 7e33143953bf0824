"""Teams, halves and dates on a score sheet, and standings for each named game."""

from tests.support.player import Person
from tests.support.scoring import TEN, any_game, end, export, number, table, totals


def partners(folder=None):
    me = Person(folder, mode="score", config={"score.players": TEN[:4]})
    return me.choose("ANY GAME", "TEAMS", "PARTNERS OPPOSITE").do("b").choose("START")


def test_a_team_has_one_score_one_place_and_one_win(tmp_path):
    me = partners(tmp_path)
    assert me.text[:2] == ["ROUND 1: ANN+CY", "TEAM A"]
    me = me.do(number(9)).do("down").do(number(3)).restart().do(f"{number(5)} a")
    assert totals(me) == {"Ann": 3, "Bea": 5, "Cy": 3, "Dee": 5}
    me.do("b").choose("ALL ROUNDS").do(f"a {number(2)} b")
    assert end(me).text[0] == "TEAM A WINS!"
    (game,) = export(me.do("a"))
    assert (game["shared_by"], [each["place"] for each in game["rounds"][0]]) == (["Ann", "Cy"], [1, 1, 2, 2])
    assert game["teams"] == {"Ann": "A", "Bea": "B", "Cy": "A", "Dee": "B"}
    assert me.choose("SAME AS").text[1] == "TEAM A"


def test_undo_takes_back_a_whole_teams_score_and_a_latecomer_has_their_teams_total():
    me = partners().do(f"{number(4)} {number(1)} b").choose("UNDO")
    assert me.text[1] == "TEAM B"
    me.do(f"{number(1)} a b").choose("MORE", "SOMEONE JOINS", "A NEW NAME").spell("ED").choose("TEAM A")
    me.do(f"{number(1)} {number(2)} a")
    assert sorted(export(end(me))[0]["shared_by"]) == ["Ann", "Cy", "ED"] and totals(me)["ED"] == 5


def test_one_team_alone_cannot_start():
    me = Person(mode="score", config={"score.players": TEN[:2]}).choose("ANY GAME", "TEAMS")
    assert me.set("ANN", "TEAM A").set("BEA", "TEAM A").do("a").choose("START").text[0] == "ALL IN ONE TEAM"


def test_halves_add_up_at_any_size(tmp_path):
    me = any_game(folder=tmp_path)
    for _ in range(2):
        me = (
            me.do(f"hold:up {number(999_999_999)} hold:up {number(-2)} hold:up down {number(1)}")
            .restart()
            .do("a")
        )
    assert totals(me) == {"Ann": 1_999_999_999, "Bea": -5, "Cy": 2}
    assert [row["points"] for row in export(me, "csv")[:3]] == ["999999999.5", "1", "-2.5"]


def test_each_named_game_has_its_own_standings_and_the_league_opens_on_the_latest():
    me = (
        end(any_game([1, 2, 3])).do("a").choose("ANY GAME", "GAME").do("b " * 6).spell("GOLF").choose("START")
    )
    end(me.do(f"{number(9)} {number(2)} {number(1)} a")).do("a").choose("LEAGUE")
    assert (me.text[0], me.app.screen.labels()[0]) == ("← GOLF →", "1.ANN")
    assert (me.do("right").text[0], me.app.screen.labels()[0]) == ("← HEARTS →", "1.CY")


def test_a_night_of_idiot_has_its_headings_also_as_a_past_game():
    me = table(game="IDIOT").out("ANN", "BEA", "CY")
    assert "WON  IDIOT" in me.text
    assert "WON  IDIOT" in end(me.do("a")).until("score", "a").choose("PAST GAMES").text


def test_a_date_that_is_set_by_hand_dates_the_games_and_is_asked_for_again_after_a_power_off(tmp_path):
    me = Person(tmp_path).choose("MORE", "SETTINGS", "DATE").do("down right up right down a")
    assert "2026-02-28" in me.text and me.app.context.today() == "2026-02-28"
    me.app.context.clock.now += 25 * 3_600_000
    me = end(me.do("a hold:b").choose("KEEP SCORE", "IDIOT", "START").until("scores", "a").do("a")).until(
        "score", "a"
    )
    me = me.restart().choose("KEEP SCORE", "SAME AS")
    assert me.text[0] == "WHAT IS TODAY'S DATE?"
    me.do("b").until("scores", "a")
    assert [game.get("date") for game in export(me)] == ["2026-03-01", None]


def test_a_clock_that_is_right_needs_no_row():
    me = Person()
    me.app.context.clock_date = lambda: "2026-12-29"
    assert "DATE" not in me.choose("MORE", "SETTINGS").app.screen.labels()


def test_the_date_of_an_open_or_a_past_game_can_be_changed_and_ends_the_spreadsheet_with_its_season(tmp_path):
    me = Person(tmp_path, mode="score").choose("A NEW SEASON").spell("FALL").choose("IDIOT", "START")
    me = end(me.until("scores", "a").do("a b").choose("MORE", "DATE").do("a")).until("score", "a")
    assert "2027-01-02" in me.choose("PAST GAMES").do("a").choose("DATE").do("up a").text
    row = export(me.restart(), "spreadsheet")[0]
    assert list(row.items())[-3:-1] == [("date", "2027-01-02"), ("season", "FALL")]
    assert list(row)[-1] == "game_name"
