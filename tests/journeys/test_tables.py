"""Idiot for up to six, under any rules: jumping in, the list that B opens, and an evening of rematches."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from engine.bots import jumping
from engine.idiot.rules import IDIOT, KEYS, NUMBERS, PRESETS, RANK_KEYS, STARTERS, STEERING_POWERS, Rules
from firmware.games.idiot.differences import differences
from firmware.games.idiot.live_idiot import FAIR_MOMENT
from firmware.games.idiot.marks import POWER_MARKS
from firmware.games.idiot.middle import face
from firmware.games.idiot.rule_card import rule_card
from firmware.games.idiot.words import highlight
from firmware.home.links import screens_for
from firmware.house_rules.changes import with_power, with_setting
from firmware.house_rules.rule_sets import RuleSets
from firmware.house_rules.sections import COMMON, SECTIONS
from firmware.pocket.stats import records
from firmware.ui.attention import PAUSE
from tests.support.command import ROOT
from tests.support.player import Person
from tests.support.positions import SWITCHES, random_rules
from tests.support.scenes.names import WORST_NAMES

JUMP = {"jump_in": True}


def seats(*hands):
    return [{"hand": hand} for hand in hands]


def dealing(rules=IDIOT, opponents=1, **options):
    me = Person(**options)
    RuleSets(me.store).use(rules)
    return me.choose("IDIOT").set("OPPONENTS", str(opponents))


def log(me):
    return [event.move for event in me.store.loaded["idiot"].match.log(None)]


# Any table


@pytest.mark.parametrize("seed", range(6))
def test_any_rules_at_any_table_play_to_the_end_and_every_page_fits(seed):
    me = dealing(random_rules(Random(seed)), seed % 5 + 1, seed=seed, config={"score.players": WORST_NAMES})
    if seed % 2:
        me.choose("WHO PLAYS").set("SEAT 2", "PERSON").do("a a").choose("SEAT 1", "WOLF.W").do("b")
    me.choose("OPPONENTS")
    for number in range(3000):
        if me.screen == "result":
            break
        if number % 25 == 0 and me.screen == "table" and me.may_choose:
            me.do("b a right right right right b b")
        me.do("a wait:1000")
    assert me.from_the_menu("WINS").screen == "tally"


def test_six_get_a_second_deck_only_if_one_will_not_go_round():
    me = dealing(opponents=5)
    assert ("A DEAL TWO DECKS" in me.text, me.do("a").position["rules"]) == (True, {"decks": 2})
    me = dealing(PRESETS["party"], 5)
    assert ("A DEAL ALL, NO STOCK" in me.text, me.do("a").position["rules"]) == (True, "party")


def single_changes():
    for key in RANK_KEYS:
        for rank in range(2, 15):
            yield key, with_power(IDIOT, key, getattr(IDIOT, key) ^ {rank})
    for key, values in (NUMBERS | dict.fromkeys(SWITCHES, (False, True)) | {"starter": STARTERS}).items():
        yield from (
            (key, with_setting(IDIOT, key, value)) for value in values if value != getattr(IDIOT, key)
        )


def test_every_rule_has_a_row_and_changes_the_rule_card():
    assert set(KEYS) <= {key for keys in (COMMON, *SECTIONS.values()) for key in keys}
    glassy = Rules(glass=frozenset({3}), low=frozenset({7}), always=frozenset({2, 10}))
    for key in (*SWITCHES, *NUMBERS, "starter"):
        other = next(rules for changed, rules in single_changes() if changed == key)
        assert rule_card(with_setting(glassy, key, getattr(other, key))) != rule_card(glassy), key


def test_any_change_is_among_what_differs():
    changed = {rules for _, rules in single_changes()}
    assert len({tuple(differences(rules)) for rules in changed} - {()}) >= len(changed) - len(STEERING_POWERS)
    assert differences(IDIOT) == []


def test_a_rule_set_a_link_and_a_table_all_show_what_differs():
    me = dealing(PRESETS["palace"])
    link = next(screens_for(me.app.context, {"rules": "palace"}))
    at_the_table = me.do("a a").from_the_menu("HOUSE RULES").read_all()
    in_the_editor = me.do("hold:b").choose("MORE", "HOUSE RULES", "RULES").read_all()
    for text in (at_the_table, in_the_editor, me.go(link).read_all()):
        assert "NO LOW CARD" in text and "NO GAMBLING" in text and "FIRST PLAYER OUT" in text


def test_a_card_carries_the_mark_of_its_power_under_the_rules_in_force():
    assert (face(8, 0, PRESETS["hostel"]).powers, face(8, 0, IDIOT).powers) == ((POWER_MARKS["skip"],), ())
    frames = [
        Person().sit(*seats(hand, "6"), rules=rules).app.frame().bits
        for hand in ("8", "8 8 4 4 6 6 7 7")
        for rules in ({}, {"skip": ["8"]})
    ]
    assert len(set(frames)) == 4


# Reading the table


def test_a_name_a_count_and_a_row_never_run_together():
    crowd = [{"hand": "3 3 3 4 4 4 6 6 6 7 7 7 8 8 8 9 9"}, {"up": "2 2 K"}, {"down": "Q Q"}]
    me = Person().sit({"hand": "A"}, *crowd)
    assert me.text[:6] == ["ADA", "17", "BOB", "3", "CAL", "2"]
    assert {"ADA", "17", "BOB", "0", "2", "K", "CAL"} <= set(me.from_the_menu("EVERYONE").text)


def test_the_next_player_is_the_one_shown_in_full():
    crowd = [{"hand": "3", "up": "Q"}, {"hand": "4", "up": "K"}]
    assert ["Q" in Person().sit({"hand": "9"}, *crowd, direction=way).text for way in (1, -1)] == [
        True,
        False,
    ]


def test_a_crowded_table_keeps_the_last_pick_up_and_names_the_face_up_row():
    me = Person().sit({"up": "A K"}, *seats("3 4", "6 6 7", "8 9")).do("a wait:9000")
    assert {"ADA TOOK 1", "FACE UP"} <= set(me.text)


def test_an_ace_is_never_a_lone_a_in_a_sentence():
    assert {"A PLAY ACE", "ACE OR HIGHER"} <= set(Person().sit(*seats("A", "4"), pile="A").text)


@pytest.mark.parametrize(("pile", "rolls"), [("", False), ("K", False), ("3 4 6 K", True)])
def test_a_bots_gamble_has_a_drum_roll_only_if_something_is_at_stake(pile, rolls):
    me = Person().sit(*seats("A", "3 3 4"), pile=pile, stock="7 8", turn=1)
    me.game._play("stock")
    me.app.screen.table._catch_up()
    assert ("roll" in me.app.take_cues()) == rolls


def test_a_press_in_the_first_moment_of_my_turn_plays_nothing():
    me = Person(seed=12).choose("IDIOT").set("LEVEL", "EASY").do("a a a wait:700 a")
    assert (me.position["turn"], "A PLAY J" in me.text) == (0, True)
    assert me.do("wait:250 a").position["turn"] == 1
    moves = len(log(me.do("a wait:100")))
    assert len(log(me.do("wait:300 a"))) == moves  # longer, after hurrying
    assert len(log(me.do("wait:200 a"))) == moves + 1


@pytest.mark.parametrize(("pace", "wait"), [("fast", 280), ("normal", 700), ("slow", 1400)])
def test_the_bots_pace_is_a_setting(pace, wait):
    me = Person().choose("MORE", "SETTINGS").set("BOTS' PACE", pace.upper()).sit(*seats("3 4", "6 7")).do("a")
    assert (len(log(me.do(f"wait:{wait - 1}"))), len(log(me.do("wait:1")))) == (1, 2)


# After B


@pytest.mark.parametrize("hand", ["A", "3"])
def test_taking_gambling_and_the_hint_are_each_a_named_row(hand):
    def table():
        return Person().sit(*seats(hand, "6"), pile="9 K", stock="7 8")

    assert (
        log(table().from_the_menu("TAKE")),
        log(table().from_the_menu("GAMBLE")),
        table().from_the_menu("HINT").screen,
    ) == (
        ["take"],
        ["stock"],
        "hint",
    )


@pytest.mark.parametrize(
    ("position", "rows"),
    [
        ({}, set()),
        ({"stock": "4", "pile": "4"}, {"TAKE THE PILE", "GAMBLE ON THE STOCK"}),
        ({"stock": "4", "pile": "4", "rules": {"free_gamble": False}}, {"TAKE THE PILE"}),
        ({"stock": "4", "pile": "4", "rules": {"free_take": False}}, {"GAMBLE ON THE STOCK"}),
    ],
)
def test_a_move_has_a_row_only_while_it_may_be_made(position, rows):
    me = Person().sit(*seats("A", "6"), **position).do("b")
    assert {"TAKE THE PILE", "GAMBLE ON THE STOCK"}.intersection(me.text) == rows


@pytest.mark.parametrize(("keys", "card"), [("", "9"), ("right", "K"), ("left", "3")])
def test_taking_on_the_face_up_row_brings_the_card_under_the_cursor(keys, card):
    me = Person().sit({"up": "3 9 K"}, {"hand": "6"}, pile="4", rules="classic").do(f"{keys} b")
    assert f"A TAKE PILE + {card}" in me.point_at("TAKE").text
    assert (log(me.do("a")), me.screen) == ([f"take:{card}"], "table")


def test_everyones_rows_can_be_seen_while_the_bots_move_and_they_wait():
    me = Person().sit(*seats("4 A", "6 7", "8 9"), {"hand": "K", "up": "Q"}, turn=1).do("b wait:5000")
    assert ("HINT" in me.text, "CAL" in me.do("a").text, log(me)) == (False, True, [])
    assert log(me.do("b b wait:9000")) == ["6", "8", "K"]


def test_looking_around_does_not_lose_the_outcome_of_my_gamble():
    me = (
        Person()
        .sit(*seats("3", "6"), pile="9 K", stock="7 8")
        .from_the_menu("GAMBLE")
        .do("wait:100 b wait:5000 b")
    )
    assert any("TAKE 3" in me.do("wait:100").words for _ in range(30))


def test_looking_around_does_not_cut_a_bots_thought_short():
    def moves(keys):
        me = Person(real_time=True).sit(
            *seats("4 9 A", "3 3 6 7 7 K 2"), turn=1, pile="3", stock="8 9 J Q 4 6", levels=[None, "hard"]
        )
        return log(me.do(f"{keys} wait:5000"))

    assert moves("wait:1 b wait:5000 b") == moves("")


def test_cards_seen_has_what_is_burnt_and_what_is_unseen():
    burnt = " ".join(rank for rank in "23456789JQ" for _ in range(4))
    pages = (
        Person().sit(*seats("K K", "A"), burnt=f"{burnt} 10", pile="10").from_the_menu("EVERYONE").read_all()
    )
    assert "BURNT: 41" in pages and "9x4 10 Jx4" in pages
    assert "STILL HIDDEN: 8 " in pages and "10x2 Kx2 Ax4" in pages


def test_the_swap_shows_the_rows_that_have_been_chosen():
    me = dealing(opponents=2).choose("WHO PLAYS").set("SEAT 3", "PERSON").do("b").choose("OPPONENTS").do("a")
    assert "ADA" not in me.words
    me.do("a a")
    rows = [seat["up"] for seat in me.position["seats"]]
    assert {f"P1 UP {rows[0]}", f"ADA UP {rows[1]}"} <= set(me.text)


# Jumping in


@pytest.mark.parametrize("level", FAIR_MOMENT)
def test_the_bots_leave_me_a_fair_moment_and_one_press_jumps(level):
    def table():
        position = {"pile": "9 9 9", "turn": 1, "rules": JUMP, "levels": [None, level, "easy"]}
        return Person(config={"pace": "fast"}).sit(*seats("9 4", "J 6", "4"), **position)

    assert log(table().do(f"wait:{FAIR_MOMENT[level] - 1} a")) == ["@0:9"]
    assert log(table().do(f"wait:{FAIR_MOMENT[level] + 300}"))[:1] in (["J"], ["take"])
    assert list(FAIR_MOMENT.values()) == sorted(FAIR_MOMENT.values(), reverse=True)


def test_hurrying_neither_skips_my_moment_nor_jumps_for_me_and_b_passes():
    me = (
        Person()
        .sit(*seats("9 4", "9 K", "J 6"), pile="9 9", turn=1, rules=JUMP)
        .do("a wait:100 a wait:300 a")
    )
    assert (log(me), "A JUMP IN WITH 9!" in me.text) == (["9"], True)
    assert log(me.do("b wait:50")) == ["9", "J"]


def test_a_quick_jump_counts_though_my_own_move_was_just_before_it():
    me = Person(config={"pace": "fast"}).sit(*seats("4 9 K", "9 9 9 K", "3 5"), rules=JUMP).do("a")
    for _ in range(20):
        if "A JUMP IN WITH 9!" not in me.text:
            me.do("wait:50")
    assert me.app.context.now - me.app.attention.last_press < PAUSE
    assert "@0:9" in log(me.do("wait:250 a"))


def test_nothing_shows_that_a_bot_could_jump_and_i_can_beat_it(monkeypatch):
    monkeypatch.setitem(jumping.SURENESS, "normal", 1)

    def table(third):
        return Person().sit(*seats("K 4", "J 6", third), pile="9 9 9", rules=JUMP)

    could, could_not = (table(third).do(f"wait:{FAIR_MOMENT['normal'] - 1}") for third in ("9 4", "8 4"))
    assert could.app.frame().bits == could_not.app.frame().bits
    assert log(could.do("wait:1")) == ["@2:9"]
    assert log(table("9 4").do("wait:900 a")) == ["K"]


def test_a_bot_jumps_before_another_at_the_usual_moment(monkeypatch):
    monkeypatch.setitem(jumping.SURENESS, "normal", 1)
    me = Person().sit(*seats("K 4", "J 6", "9 4"), pile="9 9 9", turn=1, rules=JUMP)
    assert (log(me.do("wait:699")), log(me.do("wait:1"))) == ([], ["@2:9"])


def test_in_pass_and_play_the_holder_can_jump_before_passing_and_the_curtain_says_so():
    me = Person().sit(*seats("9 9 4", "J 6"), pile="9 9", rules=JUMP, levels=[None, None])
    assert "ONLY THE HOLDER JUMPS IN" in me.text
    assert log(me.do("a down a wait:2000 a")) == ["9", "@0:9"]


def test_a_game_with_a_jump_and_a_pick_up_resumes(tmp_path):
    me = Person(tmp_path).sit(*seats("9 X 4", "J 6", "4 4"), pile="9 9 9", turn=1, rules="party")
    me.do("wait:500 a wait:2000 a wait:300").until("table")
    assert (again := me.restart()).position == me.position
    assert "YOU JUMPED IN WITH 9" in again.do("wait:9000 b").choose("THE MOVES").read_all()


# An evening


def test_the_tally_runs_over_rematches_and_restarts_and_the_deal_moves_on(tmp_path):
    me, winners, starters = dealing(replace(IDIOT, starter="dealer"), 2, folder=tmp_path).do("a"), [], []
    for _ in range(3):
        starters.append(me.position["starter"])
        me = me.restart().until("result")
        winners.append(me.position["out"][0])
        tally = me.from_the_menu("WINS").text
        me.do("b b a")
    assert sorted(starters) == [0, 1, 2]
    assert [int(tally[tally.index(name) + 1]) for name in ("YOU", "ADA", "BOB")] == [
        winners.count(seat) for seat in range(3)
    ]


def test_the_same_deal_has_the_same_cards_and_only_the_tally_counts_it():
    me = dealing().do("a")
    dealt = me.position
    assert me.until("result").from_the_menu("THE SAME").do("a").position == dealt
    record = records(me.until("result").store)["idiot normal"]
    assert (record.played, "GAME 2" in me.text) == (1, True)


def test_the_result_says_something_true():
    me = Person().sit({"down": "K"}, {"hand": "4"}, pile="9").until("result")
    assert "YOU FLIPPED K TO END IT" in me.text
    me = Person().sit(*seats("3", "A"), pile="9 Q K").until("result")
    assert "YOU TOOK 3 AT ONCE" in me.text
    assert highlight([], []) == "NOBODY TOOK A CARD"


def test_a_win_a_middle_place_and_a_loss_look_different():
    tables = (("A", "3 3 4", "4 6 6"), ("3 A", "K", "4 6 6"), ("3 3 4 6 7", "K", "A"))
    results = [Person().sit(*seats(*hands)).until("result") for hands in tables]
    assert [me.position["out"].index(0) for me in results] == [0, 1, 2]
    assert len({me.app.frame().image().crop((0, 11, 32, 38)).tobytes() for me in results}) == 3


def test_seats_have_their_own_levels_and_people_their_names():
    me = dealing(opponents=3, config={"score.players": ["Émile", "Ada"]}).choose("WHO PLAYS")
    me.set("SEAT 2", "EXPERT BOT").set("SEAT 4", "PERSON").do("a").choose("ADA", "SEAT 1", "EMILE").do(
        "b"
    ).choose("OPPONENTS")
    players = me.store.loaded["idiot"].match.players
    assert players == [("EMILE", None), ("MAX", "expert"), ("BOB", "normal"), ("ADA", None)]


def test_a_mixed_table_counts_as_its_easiest_bot_and_the_level_row_resets_it():
    me = dealing(opponents=2).choose("WHO PLAYS").set("SEAT 3", "EASY BOT").do("b")
    assert list(records(me.choose("OPPONENTS").until("result").store)) == ["idiot easy"]
    assert "YOU, MIXED" in me.do("hold:b").choose("IDIOT").text
    assert "YOU, MIXED" not in me.set("LEVEL", "HARD").text


@pytest.mark.parametrize("people", [2, 3])
def test_a_bot_takes_over_from_someone_who_leaves(tmp_path, people):
    me = dealing(opponents=2, folder=tmp_path).choose("WHO PLAYS")
    for seat in range(2, people + 1):
        me.set(f"SEAT {seat}", "PERSON")
    me.do("b").choose("OPPONENTS").do("a a")
    assert "HAS P2 LEFT?" in me.from_the_menu("P2").text
    me = me.do("a").restart()
    assert (me.store.loaded["idiot"].match.players[1], records(me.until("result").store)) == (
        ("P2", "normal"),
        {},
    )


def test_names_fit_village_idiot_too():
    me = (
        Person(config={"score.players": WORST_NAMES})
        .choose("ALL GAMES", "VILLAGE")
        .set("ROUNDS", "1")
        .choose("WHO PLAYS")
    )
    me.set("SEAT 2", "PERSON").do("a a").choose("SEAT 1", "WOLF.W").do("b").choose("OPPONENTS")
    assert "WOLF" in me.until("result").words


def test_a_save_with_later_rules_a_jump_and_a_tally_opens(tmp_path):
    shutil.copy(ROOT / "tests/samples/format-1-party.idiot.json", tmp_path / "idiot.json")
    me = Person(tmp_path)
    assert (me.position["rules"], len(me.position["seats"]), any("@" in move for move in log(me))) == (
        "party",
        5,
        True,
    )
    assert "2 GAMES" in me.until("result").from_the_menu("WINS").text
