"""One list of people: who holds the device, and the games on it that go into the league."""

import pytest

from firmware.backups.backup import each_record
from firmware.cli import main
from firmware.pocket.form import load_form
from firmware.pocket.stats import records
from firmware.puzzles.saved import SavedPuzzles
from firmware.scorekeeper.book import Book
from firmware.shells.script import obey
from firmware.tour.saved import SavedTour
from tests.support.disk import cut_at_each_system_call
from tests.support.player import Person
from tests.support.recount import assert_scores_agree
from tests.support.scoring import export

FAMILY = {"score.players": ["Ann", "Bea", "Cy"]}
ANN, BEA = "right left", "right up"


def win(me):
    return me.sit({"hand": "K"}, {"hand": "4"}, rivals=True).until("result").do("hold:b")


def own_records(me):
    store = me.store
    won = sum(record.won for record in records(store).values())
    return (
        won,
        len(load_form(store).results),
        SavedPuzzles.load(store).solved,
        bool(SavedTour.load(store).run),
    )


def played_by_the_owner(folder):
    me = win(Person(folder, config=FAMILY)).solve("3/4K///69//", 2).do("right a wait:3000 a wait:3000 hold:b")
    SavedTour.load(me.store).begin("BCDEF")
    return me.sit({"hand": "K 5"}, {"hand": "4 4"}).do("hold:b")


def test_a_lone_owner_meets_none_of_it():
    me = win(Person())
    assert "CHANGE" not in me.words and me.do("right left").screen == "home"


def test_what_was_stored_becomes_the_owners_and_each_person_has_their_own(tmp_path):
    me = played_by_the_owner(tmp_path).do(BEA)
    assert me.text[0] == "WHO HAS PLAYED SO FAR?"
    me = me.choose("ANN").do("a").restart()
    assert ("BEA" in me.text, "CONTINUE" in me.text, own_records(me)) == (True, False, (0, 0, 0, False))
    assert own_records(win(win(me))) == (2, 2, 0, False)
    me.do(ANN)
    assert (me.screen, "ANN" in me.text, own_records(me)) == ("home", True, (1, 1, 1, True))
    assert me.choose("CONTINUE").position["seats"][0]["hand"] == "5 K"


def test_any_of_five_is_two_presses_from_home():
    names = ["ANN", "BEA", "CY", "DEE", "ED"]
    me, reached = Person(config={"score.players": names}).do("right a").choose("ED"), set()
    for arrow in ("left", "up", "right", "down"):
        reached.add(me.do(f"right {arrow}").text[0])
        me.do("right a").choose("ED")
    assert reached == {*names[:4]}


def test_a_new_name_joins_the_one_list_and_a_rename_or_a_merge_keeps_the_records():
    me = win(Person().choose("MORE", "WHO IS PLAYING", "A NEW NAME").spell("AN"))
    me.choose("KEEP SCORE", "PLAYERS", "AN", "RENAME").spell("N").choose("ADD").spell("NAN")
    assert me.do("hold:b").text[0] == "ANN"
    me.choose("KEEP SCORE", "PLAYERS", "ANN", "MERGE", "NAN").do("a hold:b")
    assert (me.text[0], own_records(me)[0]) == ("NAN", 1)
    me.choose("KEEP SCORE", "PLAYERS", "NAN", "UNDO A MERGE").do("a a hold:b")
    assert (me.text[0], own_records(me)[0], own_records(me.do("right a").choose("NAN"))[0]) == ("ANN", 1, 0)


def test_everyones_records_go_through_a_backup_and_a_restore_replaces_them_all(tmp_path):
    win(win(played_by_the_owner(tmp_path / "old").do(BEA).choose("ANN").do("a"))).store.close()
    win(Person(tmp_path / "new", config=FAMILY).do(f"{ANN} {BEA} right right")).store.close()
    assert main(["backup", "--data", str(tmp_path / "old"), str(tmp_path / "b.json")]) == 0
    assert main(["restore", "--force", "--data", str(tmp_path / "new"), str(tmp_path / "b.json")]) == 0
    me = Person(tmp_path / "new")
    assert [own_records(me.do(who))[0] for who in ("", ANN, "right right")] == [2, 1, 0]


def friends(game, folder=None, bots=0):
    me = Person(folder, config=FAMILY)
    me.app.context.clock_date = lambda: "2026-12-29"
    me.choose("WITH FRIENDS", game).set("BOTS", str(bots))
    if game == "VILLAGE":
        me.set("ROUNDS", "1")
    me.choose("WHO PLAYS", "SEAT 1", "ANN", "SEAT 2")
    assert "ANN" not in me.app.screen.labels()
    return me.choose("TYPE A NAME").spell("DOROTHEA").do("b").choose("PEOPLE")


@pytest.mark.parametrize(("game", "bots"), [("IDIOT", 0), ("IDIOT", 1), ("VILLAGE", 1)])
def test_a_game_that_named_people_finish_goes_into_the_league_once(tmp_path, game, bots):
    me = friends(game, tmp_path, bots).until("result")
    order = [player.name for player in me.store.loaded[game.lower()].ranking().places]
    me = me.restart().do("hold:b")
    (filed,) = export(me)
    assert [each["player"].upper().removeprefix("BOT ")[:4] for each in filed["rounds"][0]] == [
        n[:4] for n in order
    ]
    assert (filed["played_on"], filed["date"], filed["finished"]) == ("device", "2026-12-29", True)
    assert "2026-12-29 ON DEVICE" in me.choose("KEEP SCORE", "PAST GAMES").text
    me.do("b").choose("LEAGUE")
    assert (me.text[0], sorted(row[2:] for row in me.app.screen.labels()[:-1])) == (game, ["ANN", "DOROTHEA"])
    me.do("b").choose("PAST GAMES").do("hold:a a")
    assert export(me.restart().do("hold:b").choose("ALL GAMES", "LAST RESULT")) == []


def test_a_rematch_counts_and_the_same_deal_again_does_not():
    me = friends("IDIOT").until("result").do("wait:900 b").choose("THE SAME DEAL").do("a").until("result")
    assert len(export(me)) == 1
    assert len(export(me.do("wait:900 a").until("result"))) == 2
    assert_scores_agree(me.store)


def test_people_with_no_names_leave_no_sheet():
    assert export(Person().choose("WITH FRIENDS", "IDIOT").do("a").until("result")) == []


def test_it_is_filed_once_wherever_the_power_goes(tmp_path):
    me = (
        Person(tmp_path / "data", config=FAMILY)
        .sit({"hand": "K"}, {"hand": "4"}, levels=[None, None])
        .do("a")
    )
    (book := Book(me.store, FAMILY["score.players"])).save_roster()
    me.game.people, me.game.league_key = dict(zip(("YOU", "ADA"), book.names, strict=False)), "key"
    me.game.save(me.game)
    me.store.close()

    def ready(copy):
        app = Person(copy).do("a").app
        return lambda: obey(app, "a")

    for copy in cut_at_each_system_call(tmp_path / "data", ready):
        me = Person(copy)
        if me.screen != "home":
            me.until("result")
        assert [game["winner"] for game in export(me)] == ["Ann"]
        me.store.close()


def test_a_seat_that_an_earlier_release_knew_by_its_name_is_that_person():
    seats = {"idiot.friends.name0": "ann", "idiot.friends.name1": "Zoe"}
    me = Person(config=FAMILY, saves=[("settings", seats)])
    assert {"ANN", "← ZOE →"} <= {*me.choose("WITH FRIENDS", "IDIOT", "WHO PLAYS").text}
    assert list(Book(me.store).names.values()) == ["Ann", "Bea", "Cy", "Zoe"]


def _with_both_copies_damaged(folder, record):
    me = win(win(played_by_the_owner(folder).do(BEA).choose("ANN").do("a")))
    me.store.close()
    for copy in me.store.copies(record):
        copy.write_text("{")
    return Person(folder, config=FAMILY).do("wait:2000 hold:b")


def test_after_a_damaged_roster_each_person_can_claim_their_saves(tmp_path):
    me = _with_both_copies_damaged(tmp_path, "roster").do(ANN)
    assert me.app.screen.labels() == ["1 GAME", "2 GAMES", "NONE IS MINE"]
    assert own_records(me.choose("1 GAME").do("a")) == (1, 1, 1, True)
    assert own_records(me.do(BEA).choose("2 GAMES").do("a").restart()) == (2, 2, 0, False)
    assert own_records(me.do("right right")) == (0, 0, 0, False) and me.screen == "home"


def test_after_a_damaged_list_of_holders_nobody_is_given_anothers_saves_and_a_backup_has_them(tmp_path):
    me = _with_both_copies_damaged(tmp_path, "holders")
    assert "stats_2" in dict(each_record(me.store))
    assert own_records(me.do("right right").choose("ANN").do("a").choose("NONE IS MINE")) == (0, 0, 0, False)
    assert own_records(me.do(BEA).choose("2 GAMES").do("a")) == (2, 2, 0, False)
    assert own_records(me.do(ANN)) == (1, 1, 1, True)


def test_nobody_is_renamed_to_a_deleted_person_who_has_saves():
    me = (
        Person(config={"score.players": ["Ann", "An"]})
        .do(ANN)
        .choose("KEEP SCORE", "PLAYERS", "ANN", "DELETE")
    )
    assert "STILL HAS SAVES" in me.do("a").choose("AN", "RENAME").spell("N").words
