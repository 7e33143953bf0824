import re
from random import Random

import pytest

from engine.games import deal
from engine.match import Match, Player
from firmware.coach.advice import advise
from firmware.coach.appraisal import Appraisal
from firmware.coach.review import Review
from firmware.pocket.stats import Record, records
from firmware.storage.jobs import finish
from firmware.tutorials.idiot import LESSONS
from tests.support.player import Person

OTHER = {"hand": "8 8 9", "up": "J J J", "down": "3 4 6"}


def test_a_hint_is_shown_at_the_table_with_the_cursor_on_its_move():
    me = (
        Person()
        .sit({"hand": "4 K"}, {"hand": "6 9"}, pile="3", endgame=True)
        .from_the_menu("HINT")
        .do("wait:2000")
    )
    assert {"3 OR HIGHER", "WIN 100%"} <= set(me.text) and "PROVEN: OUT IN 2 TURNS" in me.words
    me = (
        Person()
        .sit({"hand": "4 K"}, {"hand": "6"}, pile="3", endgame=True)
        .from_the_menu("HINT")
        .do("wait:2000")
    )
    assert "A PLAY K" in me.text and "A PLAY K" in me.do("b").text


def test_a_on_a_hint_makes_its_move():
    me = (
        Person()
        .sit({"hand": "4 K"}, {"hand": "6"}, pile="3", endgame=True)
        .from_the_menu("HINT")
        .do("wait:2000 a")
    )
    assert (me.screen, me.position["pile"]) == ("table", "3 K")


def test_a_hint_in_the_swap_arranges_the_cards():
    me = Person().sit({"hand": "2 5 10", "up": "3 4 6"}, OTHER, phase="swap", rules={"face_down": 4})
    assert "A 5 2 10 FACE UP" in me.do("down b").choose("HINT").do("wait:3000").text
    assert (me.do("a").screen, me.position["seats"][0]["up"]) == ("table", "2 5 10")


def test_a_hint_in_village_idiot():
    me = Person().sit_in_village("3", "9 10", "4 5", pile="6").do("b").choose("HINT").do("wait:2000")
    assert "IT GETS YOU OUT" in me.text
    assert me.do("a").position["out"] == [0]


def test_a_win_with_a_hint_counts_and_is_marked_even_after_a_restart(tmp_path):
    me = (
        Person(tmp_path)
        .sit({"hand": "K"}, {"hand": "A"})
        .from_the_menu("HINT")
        .do("wait:900")
        .restart()
        .until("result")
    )
    assert records(me.store) == {
        "idiot normal": Record(played=1, won=1, streak=1, best_streak=1, helped=1, helped_won=1)
    }
    assert "PLAYED 1 WON 1 (100%)" in me.do("hold:b").choose("MORE", "STATISTICS").read_all()


def test_a_hint_does_not_save_a_streak():
    me = Person().sit({"hand": "K"}, {"hand": "A"}).until("result")
    me.sit({"hand": "3 4 6"}, {"hand": "A"}).from_the_menu("HINT").do("wait:900").until("result")
    assert records(me.store)["idiot normal"] == Record(played=2, won=1, idiot=1, best_streak=1, helped=1)


@pytest.mark.parametrize("game", ["IDIOT", "VILLAGE"])
def test_dealing_over_a_game_that_has_begun_gives_it_up(game):
    me = Person().choose("ALL GAMES", game).do("a hold:b").choose("ALL GAMES", game, "OPPONENTS")
    assert "GIVEN UP" not in me.words and not records(me.do("a").store)
    me.do("a wait:9000 " * 4 + "hold:b").choose("ALL GAMES", game, "OPPONENTS")
    assert "GIVEN UP" in me.words
    assert records(me.do("a").store) == {f"{game.lower()} normal": Record(played=1, given_up=1)}


def test_a_slip_can_be_taken_back_unless_it_showed_a_hidden_card():
    me = Person().sit({"hand": "3 4 K K"}, OTHER, stock="Q")
    before = me.position
    assert "UNDO" in me.do("a wait:5000 b").words
    assert me.choose("UNDO").position == before
    me = Person().sit({"hand": "3 4 K"}, OTHER, stock="Q").do("a wait:5000 b")
    assert "UNDO" not in me.words
    assert not any(item.label.startswith("UNDO") for item in me.app.screen.items())


def test_the_review_finds_a_thrown_game_and_a_retry_plays_on_from_there():
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").from_the_menu("TAKE").until("result")
    assert "1 MISTAKE" in me.from_the_menu("REVIEW").do("wait:900").text
    assert {"IT GETS YOU OUT", "YOU: TAKE 2 CARDS", "BEST: K", "100%", "A RETRY"} <= set(me.do("a").text)
    assert me.do("a").position["pile"] == "6 7"
    assert "THIS TIME YOU CAME 1ST" in me.until("notice").text
    assert me.do("a").screen == "walk"
    assert records(me.store) == {"idiot normal": Record(played=1, idiot=1)}


def test_the_reviews_figures_leave_the_raised_card_whole():
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7")
    card = (57, 37, 74, 54)
    at_the_table = me.app.frame().image().crop(card)
    me.from_the_menu("TAKE").until("result").from_the_menu("REVIEW").do("wait:900 a")
    assert me.app.frame().image().crop(card) == at_the_table


def test_the_review_shortens_a_move_by_whole_words():
    me = (
        Person()
        .sit({"hand": "K"}, {"hand": "4"}, pile="3 3 3 6 6 6 7 7 7 8 8 9")
        .from_the_menu("TAKE")
        .until("result")
    )
    assert "YOU: TAKE" in me.from_the_menu("REVIEW").do("wait:900 a").text


def test_the_same_mistake_several_turns_running_counts_once():
    me = Person().do("a a a").until("result").from_the_menu("REVIEW").do("wait:9000")
    notes = me.app.screen.review.notes
    for place, note in enumerate(notes):
        notes[place] = note._replace(better="take" if place in (2, 3, 4, 7) else "")
    assert {"2 MISTAKES", "A SEE THEM"} <= set(me.do("right b").text)


def test_the_review_is_done_during_the_game_and_kept_with_its_save(tmp_path, monkeypatch):
    me = Person(tmp_path).do("a a a" + " wait:9000 a" * 10)
    kept = len(me.game.notes)
    me = me.restart()
    assert len(me.game.notes) == kept >= 5
    me.until("result", "wait:9000 a wait:1500")
    monkeypatch.delattr(Appraisal, "work")
    assert "MISTAKE" in me.from_the_menu("REVIEW").words and "THINKING" not in me.words


def test_left_and_right_walk_the_players_own_moves_on_the_table():
    me, seen = Person().do("a a a"), []
    while me.do("wait:9000").screen == "table":
        seen.append(me.position)
        me.do("a")
    me.from_the_menu("REVIEW")
    assert [me.do(words).position for words in ("wait:9000 right", "right", "left left")] == [
        *seen[:2],
        seen[-1],
    ]


def test_a_round_of_village_idiot_has_a_review_to_retry_from():
    me = Person().sit_in_village("2 14", "13", "12 4", pile="6").until("scores")
    assert me.from_the_menu("REVIEW").do("wait:3000").screen == "review"
    assert me.do("right a").position["seats"][0]["hand"] == "2 14"


def test_streaks():
    me = Person()
    for hand in ("K", "K", "3 4 6", "K"):
        me.sit({"hand": hand}, {"hand": "A"}).until("result")
    assert records(me.store)["idiot normal"] == Record(played=4, won=3, idiot=1, streak=1, best_streak=2)
    assert "WON 3 (75%)" in me.do("hold:b").choose("MORE", "STATISTICS").read_all()


def test_buttons_stay_live_while_the_expert_thinks():
    me = Person().sit({"hand": "3 4 K"}, OTHER, levels=[None, "expert"], stock="Q 7 7 2").do("a wait:2")
    assert me.do("hold:b").screen == "home"


def test_a_alone_gets_through_the_tutorial_and_into_a_game_and_only_that_is_saved(tmp_path):
    me, rng = Person(tmp_path).choose("HELP", "LEARN IDIOT"), Random(1)
    morals = set()
    while me.screen == "tutorial":
        assert not me.store.has("idiot")
        morals.update(lesson for lesson in LESSONS if lesson.moral.split("\n")[0] in me.text)
        me.do(rng.choice(["a", "wait:3000"]))
    assert (morals, me.screen, me.game.match.players[1].level) == (set(LESSONS), "swap", "easy")


def test_the_tutorial_teaches_the_real_keys_for_taking_and_for_the_swap():
    me = Person()
    assert "TWO 2'S AND AN ACE." in me.take_lesson("idiot", 9).from_the_menu("TAKE").do("wait:3000").text
    assert "THAT IS THE SWAP" in me.take_lesson("idiot", 12).do("left left left down left up a").text


def test_the_tutorial_deals_over_no_game():
    me = Person().do("a a a")
    assert "CONTINUE SAVED GAME" in me.take_lesson("idiot", 12).do("a a a").text


def test_a_result_gives_one_tip_from_the_costliest_mistake():
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").from_the_menu("TAKE").until("result")
    assert "YOU HAD A SURE WAY OUT." in me.words
    assert "NO CLEAR MISTAKE." in Person().sit({"hand": "K"}, {"hand": "4"}).until("result").text


def test_the_tip_comes_later_for_someone_who_left_the_coach_no_time():
    me = Person().do("a a").until("result", "a wait:100")
    assert "TIP" not in me.words and "MISTAKE" not in me.words
    assert "TIP: " in me.do("wait:30000").words


def test_no_undo_puts_a_card_back_that_has_been_turned_over():
    me = Person().sit({"hand": "9 K K K"}, {"hand": "3 3 4"}, pile="4", stock="10 6 7").do("a wait:9000 b")
    assert not any(item.label.startswith("UNDO") for item in me.app.screen.items())


def test_the_review_keeps_the_chance_of_a_move_with_a_long_name():
    me = Person().sit({"hand": "K"}, {"hand": "4"}, pile="6 7").from_the_menu("TAKE").until("result")
    assert re.search(r"↓ TAKE 2 CARDS \(\d+%\)", me.from_the_menu("REVIEW").do("wait:900 a down").words)


@pytest.mark.parametrize(
    ("seed", "players", "rules"), [(1, 2, "idiot"), (2, 2, "idiot"), (3, 2, "hostel"), (4, 3, "idiot")]
)
def test_a_hint_and_the_review_give_a_move_one_figure(seed, players, rules):
    seats = [Player("YOU"), Player("ADA", "normal"), Player("BOB", "normal")][:players]
    dealt = deal("idiot", players=players, seed=seed, rules=rules)
    dealt.stock = dealt.stock[:4]
    match, hinted = Match(dealt, seats, seed), {}
    while match.turn is not None and len(match) < 40:
        if match.turn == 0:
            advice = advise(match.view(0), "normal", match.rng_for("hint"))
            hinted[len(match)] = advice.chance
            match.play(advice.move)
        else:
            *_, move = match.think()
            match.play(move)
    finish((review := Review(match, 0)).work())
    assert len(review.notes) > 5
    assert [note.chance for note in review.notes] == [hinted[note.number] for note in review.notes]


@pytest.mark.parametrize(
    ("game", "row", "step"), [("idiot", "LEARN IDIOT", "STEP 5/12"), ("village", "LEARN VILLAGE", "STEP 5/8")]
)
def test_b_in_a_tutorial_asks_and_the_lessons_go_on_from_there(tmp_path, game, row, step):
    me = Person(tmp_path).choose("HELP", row)
    while step not in me.text:
        me.do("a wait:3000")
    assert "LEAVE THE LESSONS?" in me.do("b").text
    assert step in me.do("b").text
    assert me.do("b a").screen == "menu"
    assert step in me.restart().choose("HELP", row).text


def test_during_a_lessons_animation_b_says_what_it_does():
    me = Person().take_lesson("idiot", 5).do("a a wait:400")
    assert {"BURN!", "B QUIT"} <= set(me.text)
    assert me.do("b").screen == "confirm"
